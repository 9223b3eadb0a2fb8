"""Choosing among zones, and turning their cards over."""

from __future__ import annotations

from collections.abc import Callable

from boardkit.engine import limits, visibility
from boardkit.engine.events import json_copy
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, Effect, gives, typed
from boardkit.rules.effects.builtin import builtin, has_one_of
from boardkit.rules.effects.choices import choose_one
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas import values
from boardkit.rules.types import Tag


def _zones_argument(effect: Effect, key: str) -> Callable[[Table], tuple[str, ...]]:
    return typed(effect, key, None, values.many(values.zone), Tag.STORE | Tag.LIST)


@builtin("choose_zone", strict=True)
def choose_zone(effect: Effect) -> Action:
    effect.offers(f"zone:{zone}" for zone in effect.rules.zones)
    return choose_one(effect, "zone", "zone", Tag.STORE, _zones_argument(effect, "among"))


@builtin("choose_place", reads="cards", strict=True)
def choose_place(effect: Effect) -> Action:
    zone = typed(effect, "in", None, values.zone, Tag.STORE)
    most = min(sum(len(deck.cards) for deck in effect.rules.decks.values() if deck.secret), limits.ITEMS)
    effect.offers(f"place:{place}" for place in range(most))

    def face_down(table: Table) -> list[int]:
        cards = visibility.in_sight(table.rules, table.state, None, zone(table))
        if len(cards) > limits.ITEMS:
            raise RuleError(MESSAGES("too_many_choices", limit=limits.ITEMS))
        return [place for place, ref in enumerate(cards) if ref is None]

    return choose_one(effect, "place", "place", Tag.NUMBER, face_down, about=lambda table: {"zone": zone(table)})


@builtin("reveal", reads="cards variables", changes="cards", strict=True)
def reveal(effect: Effect) -> Action:
    has_one_of(effect, "zone", "variable")
    return _reveal_variable(effect) if "variable" in effect.arguments else _reveal_cards(effect)


def _reveal_cards(effect: Effect) -> Action:
    zones, at = _zones_argument(effect, "zone"), effect.number("at") if "at" in effect.arguments else None
    name = gives(effect, "card", Tag.CARD)

    def turn_up(table: Table, _: None) -> None:
        state = table.state
        state.locals[name] = None
        for zone in zones(table):
            held, seen = state.hands[zone], visibility.in_sight(table.rules, state, None, zone)
            table.spend(len(held))
            wanted = range(len(held)) if at is None else [at(table)]
            if places := [place for place in wanted if 0 <= place < len(held) and seen[place] is None]:
                state.turned |= {(zone, place) for place in places}
                for place in places:
                    visibility.note_turned_up(state, zone, held[place])
                state.locals[name] = held[places[-1]]
                table.emit(
                    {"type": "cards_turned", "zone": zone, "places": places, "cards": [held[one] for one in places]}
                )

    return turn_up


def _reveal_variable(effect: Effect) -> Action:
    name, variables, players = effect.arguments["variable"], effect.rules.variables, effect.players("player", "players")
    effect.known("variable", "secret", name, [name for name, variable in variables.items() if variable.secret])

    def show(table: Table, _: None) -> None:
        state, per_player = table.state, variables[name].per_player
        for seat in players(table) if per_player else [0]:
            if (name, seat) in state.turned:
                state.turned -= {(name, seat)}
                value = state.variables[name][seat] if per_player else state.variables[name]
                whose = {"seat": seat} if per_player else {}
                table.emit({"type": "variable", **whose, "variable": name, "value": json_copy(value)})

    return show


@builtin("conceal", changes="cards", strict=True)
def conceal(effect: Effect) -> Action:
    zones = _zones_argument(effect, "zone")

    def turn_down(table: Table, _: None) -> None:
        state = table.state
        for zone in zones(table):
            if places := sorted(place for name, place in state.turned if name == zone):
                state.turned -= {(zone, place) for place in places}
                for seat in range(len(table.players)):
                    for place in places:
                        visibility.note_sighting(table.rules, state, seat, zone, state.hands[zone][place])
                table.emit({"type": "cards_concealed", "zone": zone})

    return turn_down
