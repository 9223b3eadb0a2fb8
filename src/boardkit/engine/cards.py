"""How cards move between hands, stores and decks."""

from __future__ import annotations

from bisect import bisect_left

from boardkit.components.deck import without
from boardkit.engine.model import CardRef, Holder, Material
from boardkit.engine.state import State

DECK_SOURCE = "deck:"
"""A deck's source of chance is named by this prefix and the deck's id."""


def cards_of(rules: Material, state: State, holder: Holder, deck: str | None) -> tuple[CardRef, ...]:
    held = state.hands.get(holder)
    if held is None:
        held = tuple(sorted(state.piles[str(holder)].cards))
    if deck is None:
        return held
    if holder in rules.zones:
        return tuple([ref for ref in held if rules.cards[ref].deck == deck])
    # A hand is sorted, so one deck's refs form a slice. It ends before `deck + "0"`, since "0" follows "/" in ASCII.
    return held[bisect_left(held, deck + "/") : bisect_left(held, deck + "0")]


def take(rules: Material, state: State, ref: CardRef, source: Holder) -> bool:
    """Removes a card from a holder, and returns whether it was there."""
    if source in state.hands:
        if ref not in state.hands[source]:
            return False
        if source in rules.zones:
            _take_from_zone(state, str(source), ref)
        else:
            state.hands[source] = without(state.hands[source], ref)
        return True
    deck = rules.cards[ref].deck
    pile = state.piles[deck].less(ref) if source == deck else None
    if pile is not None:
        state.piles[deck] = pile
    return pile is not None


def _take_from_zone(state: State, zone: str, ref: CardRef) -> None:
    """Removes a card from a zone, preferring a face-up copy. The later cards, and their face-up marks, shift down."""
    held = state.hands[zone]
    gone = held.index(ref)
    if state.turned:
        gone = min((at for at, one in enumerate(held) if one == ref), key=lambda at: (zone, at) not in state.turned)
    state.hands[zone] = held[:gone] + held[gone + 1 :]
    if state.turned:
        others = state.turned - {(zone, gone)}
        state.turned = frozenset((name, at - (name == zone and at > gone)) for name, at in others)


def put(rules: Material, state: State, ref: CardRef, target: Holder, discard: bool) -> None:
    if target in state.hands:
        held = (*state.hands[target], ref)
        state.hands[target] = held if target in rules.zones else tuple(sorted(held))
        return
    deck = rules.decks[str(target)]
    pile = state.piles[deck.id]
    state.piles[deck.id] = pile.discarding(ref) if discard else pile.mixing_in(ref) if deck.sorted else pile.under(ref)
