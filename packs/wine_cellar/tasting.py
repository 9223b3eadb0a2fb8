"""The blind tasting: a host describes one of their bottles, and the taster must name it."""

from __future__ import annotations

from typing import NamedTuple

from boardkit.plugin import Action, Effect, Prompt, Table, Words, primitive

_FORMULA_SCHEMA_REF = "pack.schema.json#/$defs/expression"
_ARGUMENTS_SCHEMA = {
    "description": (
        "A player reads out the text and region of one of their cards, other than the prize. `me` wins the prize by "
        "naming that card, or else pays them its price. Nothing happens unless they hold the prize and another card."
    ),
    "type": "object",
    "properties": {
        "host": {"description": "The player who describes a card.", "$ref": _FORMULA_SCHEMA_REF},
        "prize": {"description": "The host's card that is played for.", "$ref": _FORMULA_SCHEMA_REF},
    },
    "required": ["host", "prize"],
    "additionalProperties": False,
}
_SECRET_BOTTLE_KEY = "described"


class _TastingState(NamedTuple):
    """The public facts of a tasting. The bottle being described is kept apart, as a secret of the `Table`."""

    taster: int
    host: int
    prize: str
    region: str | None = None
    clue: tuple[tuple[str, str], ...] = ()
    """The description that the host read out, as pairs of a language and a text."""


@primitive("blind_tasting", _ARGUMENTS_SCHEMA, reads=["cards", "cash"], changes=["cards", "cash"])
def blind_tasting(effect: Effect) -> Action:
    return _TastingEffect(effect).start


class _TastingEffect:
    def __init__(self, effect: Effect) -> None:
        self._host, self._prize = effect.player("host"), effect.card("prize")
        effect.offers(f"card:{ref}" for ref in effect.rules.cards)
        self._on_pick = effect.step(self._read_description)
        self._on_guess = effect.step(_mark_guess)
        self._on_skill = effect.step(_reveal_and_pay)
        self._show_scene = effect.step(_show_scene)
        self._host_prompt_step = effect.step(_host_prompt)
        self._taster_prompt_step = effect.step(_taster_prompt)

    def start(self, table: Table, _: None) -> None:
        host, prize = self._host(table), self._prize(table)
        if prize is None or host == table.me or prize not in table.cards_of(host):
            return
        tasting = _TastingState(table.me, host, prize)
        moves = tuple([f"card:{ref}" for ref in _hosts_other_bottles(table, tasting)])
        if moves:
            table.emit({"type": "tasting", "seat": table.me, "opponent": host, "prize": prize})
            table.show(self._show_scene, tasting, masked=(host,))
            table.ask(host, "describe", moves, self._on_pick, tasting, self._host_prompt_step)

    def _read_description(self, table: Table, tasting: _TastingState, move: str) -> None:
        rules = table.rules
        card = rules.cards[move.removeprefix("card:")]
        region, text = card.region, card.text
        tasting = tasting._replace(region=region, clue=(("en", text),) if isinstance(text, str) else (*text.items(),))
        same_region = [ref for ref in rules.decks[card.deck].cards if rules.cards[ref].region == region]
        possible = [ref for ref in _hosts_other_bottles(table, tasting) if ref in same_region]
        table.hide(_SECRET_BOTTLE_KEY, card.ref, [tasting.host], possible)
        event = {"type": "describe", "seat": tasting.host, "deck": card.deck, "card": card.id, "region": region}
        table.whisper(event | {"origin": _region_name(table, tasting), "text": text}, ["card"], [tasting.host])
        table.show(self._show_scene, tasting, masked=(tasting.host,))
        if table.players[tasting.taster].skill is None:
            moves = tuple([f"card:{ref}" for ref in dict.fromkeys(same_region)])
            table.ask(tasting.taster, "guess", moves, self._on_guess, tasting, self._taster_prompt_step)
        else:
            table.by_skill(tasting.taster, self._on_skill, tasting)


def _hosts_other_bottles(table: Table, tasting: _TastingState) -> list[str]:
    cellar = table.cards_of(tasting.host, table.rules.cards[tasting.prize].deck)
    return [ref for ref in dict.fromkeys(cellar) if ref != tasting.prize]


def _region_name(table: Table, tasting: _TastingState) -> object:
    return "–" if tasting.region is None else table.rules.regions[tasting.region]


def _mark_guess(table: Table, tasting: _TastingState, move: str) -> None:
    card = table.rules.cards[move.removeprefix("card:")]
    table.emit({"type": "guess", "seat": tasting.taster, "deck": card.deck, "card": card.id})
    _reveal_and_pay(table, tasting, card.ref == table.hidden(_SECRET_BOTTLE_KEY))


def _reveal_and_pay(table: Table, tasting: _TastingState, right: bool) -> None:
    card = table.rules.cards[table.hidden(_SECRET_BOTTLE_KEY)]
    table.hide(_SECRET_BOTTLE_KEY, card.ref, table.clockwise(0), [card.ref])
    table.show(None)
    table.emit({"type": "unmask", "seat": tasting.host, "deck": card.deck, "card": card.id})
    table.emit({"type": "verdict", "seat": tasting.taster, "right": right})
    if right:
        table.move_card(tasting.prize, tasting.host, tasting.taster)
    else:
        table.pay(tasting.taster, tasting.host, card.fields.get("price", 0), "rule:tasting")


def _clue_lines(table: Table, tasting: _TastingState, words: Words) -> list[str]:
    return [words.say("tasting.region", origin=_region_name(table, tasting)), words.text(dict(tasting.clue))]


def _host_prompt(table: Table, tasting: _TastingState, words: Words) -> Prompt:
    question = words.say("ask.describe", seat=words.holder(tasting.taster), prize=words.card(tasting.prize))
    return Prompt(question, private=True)


def _taster_prompt(table: Table, tasting: _TastingState, words: Words) -> Prompt:
    return Prompt(words.say("ask.guess"), _clue_lines(table, tasting, words))


def _show_scene(table: Table, tasting: _TastingState, words: Words, viewer: int | None) -> dict[str, object]:
    names = {"seat": words.holder(tasting.taster), "opponent": words.holder(tasting.host)}
    stake = words.say("event.tasting", prize=words.card(tasting.prize), **names)
    return {
        "kind": "tasting",
        "title": words.say("scene.tasting"),
        "lines": [stake, *(_clue_lines(table, tasting, words) if tasting.clue else [])],
        "seat": tasting.taster,
        "host": tasting.host,
        "prize": tasting.prize,
        "region": tasting.region,
    }
