"""Makes a sample (a determinization): a state in which all that one seat does not know is dealt again at random."""

from __future__ import annotations

import random
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from boardkit.components.deck import Pile
from boardkit.engine.cards import DECK_SOURCE
from boardkit.engine.config import GameConfig
from boardkit.engine.goals import seat_at_goal
from boardkit.engine.model import CardRef, DeckSpec, Holder, PluginData
from boardkit.engine.runner import Runner
from boardkit.engine.state import Sighting, State
from boardkit.engine.table import Table
from boardkit.engine.visibility import PRIVATE_NAMES, SEEN_WITH, SHOWN, knows_variable, shows_all

_MAX_DEAL_ATTEMPTS = 100


class _HiddenSlot(NamedTuple):
    """The place of a card that the seat cannot read: index `at` in the list `cards`, which belongs to `holder`."""

    holder: Holder
    cards: list[CardRef]
    at: int


def sample_state(config: GameConfig, state: State, seat: int | None, rng: random.Random) -> State:
    """A state that the seat cannot tell from this one, and that depends on nothing else that is hidden."""
    if state.ending is not None:
        return state.copy()
    deals_hands = bool(state.turned) or any(deck.secret for deck in config.rules.decks.values())
    for _ in range(_MAX_DEAL_ATTEMPTS):
        table = Runner(config, state.copy())
        _redeal_secrets(table, seat, rng)
        # The seat knows that nobody has won yet, so reject a deal in which somebody has.
        if not deals_hands or seat_at_goal(table) is None:
            break
    _reopen_decisions(table, seat)
    return table.state


def _redeal_secrets(table: Table, seat: int | None, rng: random.Random) -> None:
    state = table.state
    state.sightings = tuple(sighting for sighting in state.sightings if sighting.seat == seat)
    for deck in table.rules.decks.values():
        pile = state.piles[deck.id]
        if len(pile.top) > pile.shown:
            pool = tuple(sorted(pile.top[pile.shown :] + pile.pool))
            state.piles[deck.id] = pile._replace(top=pile.top[: pile.shown], pool=pool)
        if deck.secret:
            _redeal_deck(table, deck, seat, rng)
    redraw_hidden_values(state, seat, rng)
    for name, owner in sorted(state.turned):
        if name in table.rules.variables and not knows_variable(table.rules, state, seat, name, owner):
            variable, held = table.rules.variables[name], state.variables[name]
            value = rng.choice(variable.secret)
            state.variables[name] = (*held[:owner], value, *held[owner + 1 :]) if variable.per_player else value
    chance = state.chance
    if chance is not None and chance.source.startswith(DECK_SOURCE):
        state.chance = chance._replace(outcomes=state.piles[chance.source.removeprefix(DECK_SOURCE)].pool)


def redraw_hidden_values(state: State, seat: int | None, rng: random.Random) -> None:
    """Replaces each value given to `Table.hide` that the seat does not know by one of its candidates."""
    state.secrets = tuple(
        secret if seat in secret.seats else secret._replace(value=rng.choice(secret.candidates))
        for secret in state.secrets
    )


def _redeal_deck(table: Table, deck: DeckSpec, seat: int | None, rng: random.Random) -> None:
    state, rules = table.state, table.rules
    pile = state.piles[deck.id]
    # Cards held in the turn's names are dealt first. Otherwise their replacement would depend on their sorted
    # position in the real hand, which is secret.
    named = [ref for value in state.locals.values() for ref in (value if isinstance(value, tuple) else (value,))]
    hands = {
        holder: sorted(hand, key=lambda ref: named.index(ref) if ref in named and holder not in rules.zones else inf)
        for holder, hand in state.hands.items()
    }
    parts = [list(pile.bottom), list(pile.discards), list(pile.pool)]
    slots = [
        _HiddenSlot(holder, refs, at)
        for holder, refs in hands.items()
        for at, ref in enumerate(refs)
        if rules.cards[ref].deck == deck.id and not shows_all(rules, seat, holder) and (holder, at) not in state.turned
    ] + [_HiddenSlot(deck.id, refs, at) for refs in parts for at in range(len(refs))]
    unknown = sorted(refs[at] for _, refs, at in slots)
    remembered = _place_remembered_cards([one for one in state.sightings if one.card in unknown], slots, rng)
    for ref in list(remembered.values()):
        unknown.remove(ref)
    rng.shuffle(unknown)
    fresh, replacements = iter(unknown), dict[str, str]()
    for number, (_, refs, at) in enumerate(slots):
        ref = remembered.get(number) or next(fresh)
        replacements.setdefault(refs[at], ref)
        refs[at] = ref
    state.hands.update(
        {holder: tuple(refs if holder in rules.zones else sorted(refs)) for holder, refs in hands.items()}
    )
    bottom, discards, pool = parts
    state.piles[deck.id] = Pile(pile.top, tuple(sorted(pool)), tuple(bottom), tuple(sorted(discards)), pile.shown)
    # A turn's name that holds a redealt card now holds its replacement, unless everybody was shown that card.
    unshown = {ref: other for ref, other in replacements.items() if ref not in state.locals.get(SHOWN, ())}
    private = state.locals.get(PRIVATE_NAMES, ())
    # A private name keeps its card if the seat can see that card, even though other copies of it were redealt.
    in_sight = {ref for holder, hand in state.hands.items() if shows_all(rules, seat, holder) for ref in hand}
    unseen = {ref: other for ref, other in replacements.items() if ref not in in_sight}
    for name, one in state.locals.items():
        holder = state.locals.get(SEEN_WITH + name)
        is_known = holder is not None and shows_all(rules, seat, holder)
        state.locals[name] = _with_cards_replaced(
            one, unshown if name not in private else unseen if is_known else replacements
        )
    state.agenda[:] = [(step, _with_cards_replaced(data, replacements)) for step, data in state.agenda]
    state.pending = tuple(
        ask if ask.seat == seat else ask._replace(data=_with_cards_replaced(ask.data, replacements))
        for ask in state.pending
    )


def _place_remembered_cards(
    sightings: Sequence[Sighting], slots: Sequence[_HiddenSlot], rng: random.Random
) -> dict[int, CardRef]:
    """Puts each card that the seat has seen in a slot of a holder that may have it, by random bipartite matching."""
    taken: dict[int, Sighting] = {}

    def place(sighting: Sighting, tried: set[int]) -> bool:
        fitting = [number for number, slot in enumerate(slots) if slot.holder in sighting.holders]
        fitting.sort(key=lambda _: rng.random())
        for number in sorted(fitting, key=taken.__contains__):
            if number not in tried:
                tried.add(number)
                if number not in taken or place(taken[number], tried):
                    taken[number] = sighting
                    return True
        return False

    copies = [refs[at] for _, refs, at in slots]
    for sighting in sightings:
        if sighting.card in copies and place(sighting, set()):
            copies.remove(sighting.card)
    return {number: sighting.card for number, sighting in taken.items()}


def _with_cards_replaced(value: PluginData, replacements: dict[str, str]) -> PluginData:
    if isinstance(value, tuple):
        # `tuple.__new__` keeps the subclass, so that a named tuple stays a named tuple.
        return tuple.__new__(type(value), [_with_cards_replaced(item, replacements) for item in value])
    return replacements.get(value, value) if isinstance(value, str) else value


def _reopen_decisions(table: Table, seat: int | None) -> None:
    """Reopens the other seats' decisions whose moves depend on the cards that were just redealt."""
    state = table.state
    pending, asked = state.pending, state.asked
    state.pending = ()
    for ask in pending:
        if ask.again is None or ask.seat == seat:
            state.pending += (ask,)
        else:
            state.asked = ask.serial - 1
            table.program.steps[ask.again](table, ask.data)
    state.asked = asked
