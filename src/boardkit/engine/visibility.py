"""Who can see which cards, and what each seat remembers of those that it saw."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from boardkit.engine.model import Holder, Material
from boardkit.engine.state import Sighting, State

# Among the turn's names: the secret cards that everybody has been shown, and the names of those that were not.
SHOWN, PRIVATE_NAMES, SEEN_WITH = "@shown", "@private", "@seen_with:"


def note_shown(state: State, ref: str) -> None:
    """Everybody knows a name that holds this card, even once the card is out of sight again."""
    names = state.locals
    names[SHOWN] = frozenset({*names.get(SHOWN, ()), ref})
    private = ((name, names.get(name)) for name in names.get(PRIVATE_NAMES, ()))
    names[PRIVATE_NAMES] = frozenset(
        name for name, held in private if ref not in (held if type(held) is tuple else [held])
    )


def note_private(state: State, name: str, holder: Holder) -> None:
    """A name is given a secret card, known to whoever reads the holder's. It may be a copy of one that was shown."""
    state.locals[SEEN_WITH + name] = holder
    state.locals[PRIVATE_NAMES] = frozenset({*state.locals.get(PRIVATE_NAMES, ()), name})


def shows_all(rules: Material, viewer: int | None, holder: Holder) -> bool:
    """Whether a seat, or a spectator, can read every card of a holder, however secret."""
    zone = rules.zones.get(holder) if isinstance(holder, str) else None
    if zone is None:
        return holder == viewer
    return zone.seen_by == "all" or (zone.seen_by == "owner" and zone.seat == viewer)


def can_see(rules: Material, state: State, viewer: int | None, holder: Holder, ref: str) -> bool:
    """Whether a seat, or a spectator, can read a card where it lies, or one of its copies there."""
    if ref not in rules.secret_cards or shows_all(rules, viewer, holder):
        return True
    return holder in rules.zones and any(name == holder and state.hands[name][at] == ref for name, at in state.turned)


def in_sight(rules: Material, state: State, viewer: int | None, holder: Holder) -> list[str | None]:
    """A holder's cards, with None for each that the viewer cannot read."""
    held = state.hands[holder]
    if shows_all(rules, viewer, holder):
        return list(held)
    secret = rules.secret_cards
    if not state.turned:
        return [None if ref in secret else ref for ref in held]
    return [None if ref in secret and (holder, at) not in state.turned else ref for at, ref in enumerate(held)]


def knows_variable(rules: Material, state: State, viewer: int | None, name: str, seat: int = 0) -> bool:
    """Whether the viewer knows a seat's variable, or the table's."""
    if (name, seat) not in state.turned or not rules.variables[name].secret or state.ending is not None:
        return True
    return rules.variables[name].per_player and viewer == seat


def hides_something(rules: Material, state: State) -> bool:
    """Whether any seat is unaware of any part of the state."""
    for deck, pile in state.piles.items():
        if rules.decks[deck].secret or len(pile.top) > pile.shown:
            return True
    return bool(state.secrets or state.turned)


def follow_card(
    rules: Material, state: State, ref: str, source: Holder, target: Holder, witnesses: Collection[int]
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
    seen = [Sighting(seat, (target,), ref) for seat in witnesses if not shows_all(rules, seat, target)]
    _keep(state, kept + seen)


def note_sighting(rules: Material, state: State, seat: int, holder: Holder, ref: str) -> None:
    """A seat is shown a card that it cannot keep looking at, so its samples must leave it there."""
    if not can_see(rules, state, seat, holder, ref):
        older = [one for one in state.sightings if (one.seat, one.card) == (seat, ref) and holder in one.holders]
        others = list(state.sightings)
        if older:
            others.remove(min(older, key=lambda one: len(one.holders)))
        _keep(state, [*others, Sighting(seat, (holder,), ref)])


def note_turned_up(state: State, zone: str, ref: str) -> None:
    """A card is now in plain sight, so nobody need remember that it is there."""
    note_shown(state, ref)
    _keep(state, (one for one in state.sightings if one.card != ref or zone not in one.holders))


def forget_order(state: State, deck: str) -> None:
    """A deck is shuffled. A card that was seen to go in is now like any other there."""
    _keep(state, (one for one in state.sightings if deck not in one.holders))


def _keep(state: State, sightings: Iterable[Sighting]) -> None:
    state.sightings = tuple(sorted((one for one in sightings if one.holders), key=str))
