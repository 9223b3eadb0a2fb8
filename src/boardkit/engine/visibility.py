"""Who can see which cards, and what each seat remembers of those that it saw."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from boardkit.engine.model import CardRef, Holder, Material
from boardkit.engine.state import Sighting, State

# These keys of `State.locals` tell a sample which of the turn's names hold secret cards.
SHOWN = "@shown"
"""The secret cards that everybody was shown this turn."""
PRIVATE_NAMES = "@private"
"""The names that hold a secret card which was not shown."""
SEEN_WITH = "@seen_with:"
"""Followed by a private name, the holder whose card that name refers to."""


def note_shown(state: State, ref: str) -> None:
    """Records that everybody saw this card, so a name that holds it stays public after the card is hidden again."""
    names = state.locals
    names[SHOWN] = frozenset({*names.get(SHOWN, ()), ref})
    private = ((name, names.get(name)) for name in names.get(PRIVATE_NAMES, ()))
    names[PRIVATE_NAMES] = frozenset(
        name for name, held in private if ref not in (held if type(held) is tuple else [held])
    )


def note_private(state: State, name: str, holder: Holder) -> None:
    """Records that a name holds a secret card, known only to the seats that can read this holder's cards."""
    state.locals[SEEN_WITH + name] = holder
    state.locals[PRIVATE_NAMES] = frozenset({*state.locals.get(PRIVATE_NAMES, ()), name})


def shows_all(rules: Material, viewer: int | None, holder: Holder) -> bool:
    """Whether a seat, or a spectator (None), can read all of a holder's cards, even the secret ones."""
    zone = rules.zones.get(holder) if isinstance(holder, str) else None
    if zone is None:
        return holder == viewer
    return zone.seen_by == "all" or (zone.seen_by == "owner" and zone.seat == viewer)


def can_see(rules: Material, state: State, viewer: int | None, holder: Holder, ref: str) -> bool:
    """Whether a seat, or a spectator, can read at least one copy of this card among the holder's cards."""
    if ref not in rules.secret_cards or shows_all(rules, viewer, holder):
        return True
    return holder in rules.zones and any(name == holder and state.hands[name][at] == ref for name, at in state.turned)


def in_sight(rules: Material, state: State, viewer: int | None, holder: Holder) -> list[CardRef | None]:
    """A holder's cards, with None for each that the viewer cannot read."""
    held = state.hands[holder]
    if shows_all(rules, viewer, holder):
        return list(held)
    secret = rules.secret_cards
    if not state.turned:
        return [None if ref in secret else ref for ref in held]
    return [None if ref in secret and (holder, at) not in state.turned else ref for at, ref in enumerate(held)]


def knows_variable(rules: Material, state: State, viewer: int | None, name: str, seat: int = 0) -> bool:
    """Whether the viewer may see the value of a variable. `seat` is its owner, or 0 for a shared variable."""
    if (name, seat) not in state.turned or not rules.variables[name].secret or state.ending is not None:
        return True
    return rules.variables[name].per_player and viewer == seat


def hides_something(rules: Material, state: State) -> bool:
    """Whether any part of the state is hidden from any seat."""
    for deck, pile in state.piles.items():
        if rules.decks[deck].secret or len(pile.top) > pile.shown:
            return True
    return bool(state.secrets or state.turned)


def follow_card(
    rules: Material, state: State, ref: CardRef, source: Holder, target: Holder, witnesses: Collection[int]
) -> None:
    """Updates each seat's memory after a secret card has moved.

    The witnesses know where it is now. For the other seats, any card that they remember at the source may have moved.
    """
    if not state.sightings and all(shows_all(rules, seat, target) for seat in witnesses):
        return
    deck, kept = rules.cards[ref].deck, []
    is_emptied = source in state.hands and not any(rules.cards[one].deck == deck for one in state.hands[source])
    to_forget = set(witnesses)
    # A witness drops one sighting of the moved card. Sorting makes that the one with the fewest possible holders.
    for seat, holders, card in sorted(state.sightings, key=lambda one: len(one.holders)):
        if source in holders and rules.cards[card].deck == deck:
            if seat in to_forget and card == ref:
                to_forget.remove(seat)
                continue
            possible = {*holders} if seat in witnesses else {*holders, target}
            holders = tuple(sorted(possible - {source} if is_emptied and source != target else possible, key=str))
        kept.append(Sighting(seat, holders, card))
    seen = [Sighting(seat, (target,), ref) for seat in witnesses if not shows_all(rules, seat, target)]
    _store_sightings(state, kept + seen)


def note_sighting(rules: Material, state: State, seat: int, holder: Holder, ref: CardRef) -> None:
    """Remembers that a seat briefly saw a secret card with this holder, so that its samples leave the card there."""
    if not can_see(rules, state, seat, holder, ref):
        older = [one for one in state.sightings if (one.seat, one.card) == (seat, ref) and holder in one.holders]
        others = list(state.sightings)
        if older:
            others.remove(min(older, key=lambda one: len(one.holders)))
        _store_sightings(state, [*others, Sighting(seat, (holder,), ref)])


def note_turned_up(state: State, zone: str, ref: str) -> None:
    """Drops the sightings of a card that is now face up, since everybody can see it."""
    note_shown(state, ref)
    _store_sightings(state, (one for one in state.sightings if one.card != ref or zone not in one.holders))


def forget_order(state: State, deck: str) -> None:
    """Drops the sightings of cards in a deck, because it has been shuffled."""
    _store_sightings(state, (one for one in state.sightings if deck not in one.holders))


# Sightings are kept in a fixed order, so that equal memories make equal states. Their holders may be seats or ids,
# which cannot be compared, so they are sorted by their text.
_text_of = tuple.__repr__


def _store_sightings(state: State, sightings: Iterable[Sighting]) -> None:
    state.sightings = tuple(sorted((one for one in sightings if one.holders), key=_text_of))
