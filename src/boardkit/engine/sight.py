"""Who can see which cards, and what each seat remembers of those that it saw."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from boardkit.engine.state import Sighting, State
from boardkit.model import Holder, Rules


def can_see(rules: Rules, state: State, viewer: int | None, holder: Holder, ref: str) -> bool:
    """Whether a seat, or a spectator, can read a card where it lies."""
    return holder == viewer or not rules.decks[rules.cards[ref].deck].secret


def hides_something(rules: Rules, state: State) -> bool:
    """Whether any seat is unaware of any part of the state."""
    return bool(state.secrets) or any(
        rules.decks[deck].secret or len(pile.top) > pile.shown for deck, pile in state.piles.items()
    )


def follow_card(
    rules: Rules, state: State, ref: str, source: Holder, target: Holder, witnesses: Collection[int]
) -> None:
    """A secret card has moved. Witnesses know where it is. For the others, any card of its source may have gone."""
    deck, kept = rules.cards[ref].deck, []
    is_emptied = source in state.hands and not any(rules.cards[one].deck == deck for one in state.hands[source])
    to_forget = set(witnesses)
    # The surest sightings first, since that of the card which moved is dropped.
    for seat, holders, card in sorted(state.sightings, key=lambda one: len(one.holders)):
        if source in holders and rules.cards[card].deck == deck:
            if seat in to_forget and card == ref:
                to_forget.remove(seat)
                continue
            possible = {*holders} if seat in witnesses else {*holders, target}
            holders = tuple(sorted(possible - {source} if is_emptied and source != target else possible, key=str))
        kept.append(Sighting(seat, holders, card))
    seen = [Sighting(seat, (target,), ref) for seat in witnesses if not can_see(rules, state, seat, target, ref)]
    _keep(state, kept + seen)


def note_sighting(rules: Rules, state: State, seat: int, holder: Holder, ref: str) -> None:
    """A seat is shown a card that it cannot keep looking at, so its samples must leave it there."""
    if not can_see(rules, state, seat, holder, ref):
        older = [one for one in state.sightings if (one.seat, one.card) == (seat, ref) and holder in one.holders]
        others = list(state.sightings)
        if older:
            others.remove(min(older, key=lambda one: len(one.holders)))
        _keep(state, [*others, Sighting(seat, (holder,), ref)])


def forget_order(state: State, deck: str) -> None:
    """A deck is shuffled. A card that was seen to go in is now like any other there."""
    _keep(state, (one for one in state.sightings if deck not in one.holders))


def _keep(state: State, sightings: Iterable[Sighting]) -> None:
    state.sightings = tuple(sorted((one for one in sightings if one.holders), key=str))
