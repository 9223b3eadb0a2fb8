"""A position between two turns, as JSON: what a save keeps, and what a program can start from.

A field that is left out has the value that it has before the set-up. The bank gets the money that nobody holds, and
each deck the cards that nobody holds, so a position cannot create or lose anything.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import TypeVar

from boardkit.components.deck import Pile
from boardkit.engine import limits
from boardkit.engine.events import json_copy
from boardkit.engine.model import BANK, CardRef, Holder, Material, PackData, Seat, SquareId, Value
from boardkit.engine.state import Sighting, State
from boardkit.engine.turn_order import FIRST_SEAT
from boardkit.errors import SetupError
from boardkit.text import UNPRINTABLE, did_you_mean
from boardkit.text.catalogs import ENGINE as MESSAGES

_POSITION_FIELDS = (
    "turn", "first", "round", "squares", "came_from", "skips", "cash", "cards", "decks", "variables", "extra_turns",
    "time_up", "draws", "asked", "sightings", "order", "next", "out", "dropped", "pieces", "turned",
)  # fmt: skip
_PILE_PARTS = ("top", "bottom", "discards")
_Read = TypeVar("_Read")


def write_position(state: State, rules: Material) -> dict[str, PackData]:
    decks = {
        deck: {part: list(getattr(pile, part)) for part in _PILE_PARTS if getattr(pile, part)}
        | ({"shown": True} if pile.shown else {})
        for deck, pile in state.piles.items()
    }
    optional = {
        "squares": list(state.squares),
        "came_from": list(state.came_from) if rules.graph else None,
        "skips": list(state.skips) if any(state.skips) else None,
        "cash": {str(holder): cash for holder, cash in state.cash.items() if holder != BANK},
        "cards": {str(holder): list(hand) for holder, hand in state.hands.items() if hand},
        "decks": {deck: parts for deck, parts in decks.items() if parts},
        "variables": json_copy(state.variables),
        "order": list(state.order.seats) if list(state.order.seats) != sorted(state.order.seats) else None,
        "out": list(state.order.out),
        "dropped": list(state.order.dropped),
        "pieces": {
            name: [state.pieces[piece] for piece in group.pieces]
            for name, group in rules.piece_sets[len(state.skips)].groups.items()
        },
        "extra_turns": state.extra_turns,
        "time_up": state.time_up,
        "draws": dict(state.draws),
        "asked": state.asked,
        "sightings": [
            [seat, holders[0] if len(holders) == 1 else list(holders), card] for seat, holders, card in state.sightings
        ],
    }
    required: dict[str, PackData] = {"turn": state.current, "first": state.order.first, "round": state.round}
    if state.next_seat is not None:
        required["next"] = state.next_seat
    if state.turned or any(variable.secret for variable in rules.variables.values()):
        required["turned"] = json_copy(sorted(state.turned))
    return required | {name: value for name, value in optional.items() if value}


def read_position(position: Mapping[str, PackData], rules: Material, seats: int) -> State:
    """The state that a position describes. Raises `SetupError`, naming the field at fault."""
    return _PositionReader(rules, seats).read(position)


class _PositionReader:
    """Each method validates one kind of JSON value, and either returns it or stores it in `state`."""

    def __init__(self, rules: Material, seats: int) -> None:
        self.rules = rules
        self.seats = seats
        self.state = State(rules, seats)
        self.field = "position"

    def read(self, position: Mapping[str, PackData]) -> State:
        state = self.state
        given = {self.known(name, _POSITION_FIELDS): value for name, value in self.mapping(position).items()}

        def take(field: str, read: Callable[[object], _Read], default: _Read) -> _Read:
            self.field = field
            return read(given[field]) if field in given else default

        state.current = state.me = take("turn", self.seat, FIRST_SEAT)
        state.order = state.order.starting_with(take("first", self.seat, FIRST_SEAT)).rearranged(
            take("order", self.seats_in, ())
        )
        out: tuple[Seat, ...] = take("out", self.seats_in, ())
        for seat in out:
            if seat == state.current:
                raise self.refuse("playing", seat)
            state.order = state.order.without(seat)
        state.order = state.order.with_dropped(take("dropped", self.seats_in, ()))
        state.next_seat = take("next", lambda seat: state.order.first_playing_from(self.seat(seat)), None)
        take("pieces", self.pieces, None)
        state.round = take("round", self.count, 1) or 1
        state.extra_turns = take("extra_turns", self.count, 0)
        state.asked = take("asked", self.count, 0)
        state.time_up = take("time_up", bool, False)
        state.draws = take("draws", lambda draws: {str(s): self.count(n) for s, n in self.mapping(draws).items()}, {})
        take("squares", lambda value: self.fill(state.squares, value, self.square), None)
        take("came_from", lambda value: self.fill(state.came_from, value, self.square_or_none), None)
        take("skips", lambda value: self.fill(state.skips, value, self.count), None)
        take("variables", self.variables, None)
        state.sightings = take("sightings", lambda value: tuple(map(self.sighting, self.sequence(value))), ())
        for field, place in (("cash", self.cash), ("cards", self.hands), ("decks", self.decks)):
            self.field = field
            place(given.get(field, {}))
        marks = take("turned", lambda value: map(self.turned_entry, self.sequence(value)), self.secrets_already_set())
        state.turned = frozenset(marks)
        return state

    def refuse(self, key: str, value: object, **more: object) -> SetupError:
        cause = MESSAGES(f"position.{key}", value=repr(value)[:80], **more)
        return SetupError(MESSAGES("position.refused", field=self.field, cause=cause))

    def mapping(self, value: object) -> Mapping[object, object]:
        if not isinstance(value, Mapping):
            raise self.refuse("mapping", value)
        return value

    def sequence(self, value: object) -> list[object]:
        if not isinstance(value, list | tuple):
            raise self.refuse("list", value)
        return list(value)

    def known(self, value: object, names: Collection[str]) -> str:
        if not isinstance(value, str | int) or str(value) not in names:
            raise self.refuse("unknown", value, hint=did_you_mean(value, names))
        return str(value)

    def count(self, value: object) -> int:
        if type(value) is not int or not 0 <= value <= limits.SAVED_NUMBER:
            raise self.refuse("count", value)
        return value

    def seat(self, value: object) -> Seat:
        return Seat(int(self.known(value, [str(seat) for seat in range(self.seats)])))

    def seats_in(self, value: object) -> tuple[Seat, ...]:
        return tuple(dict.fromkeys(map(self.seat, self.sequence(value))))

    def holder(self, value: object) -> Holder:
        return value if isinstance(value, str) and value in self.state.hands else self.seat(value)

    def pieces(self, given: object) -> None:
        groups = self.rules.piece_sets[self.seats].groups
        for name, squares in self.mapping(given).items():
            group = groups[self.known(name, groups)]
            squares = self.sequence(squares)
            if len(squares) > len(group.pieces):
                raise self.refuse("pieces", name, count=len(group.pieces))
            self.state.pieces.update(dict.fromkeys(group.pieces, SquareId(group.route.start)))
            for piece, square in zip(group.pieces, squares, strict=False):
                self.state.pieces[piece] = SquareId(self.known(square, group.route.squares))

    def turned_entry(self, value: object) -> tuple[str, int]:
        value = self.sequence(value)
        if len(value) != 2:
            raise self.refuse("unknown", value, hint="")
        variables, hands = self.rules.variables, self.state.hands
        sizes = {name: self.seats if one.per_player else 1 for name, one in variables.items() if one.secret}
        sizes |= {zone: len(hands[zone]) for zone in self.rules.zones if zone in hands}
        name = self.known(value[0], sizes)
        return name, int(self.known(value[1], list(map(str, range(sizes[name])))))

    def secrets_already_set(self) -> Iterator[tuple[str, int]]:
        """If the position has no `turned`, a secret variable counts as hidden once it differs from its start."""
        for name, variable in self.rules.variables.items():
            held = self.state.variables[name]
            values = enumerate(held if variable.per_player else [held])
            yield from ((name, seat) for seat, value in values if variable.secret and value != variable.start)

    def square(self, value: object) -> SquareId:
        return SquareId(self.known(value, self.rules.squares))

    def square_or_none(self, value: object) -> SquareId | None:
        return None if value is None else self.square(value)

    def card(self, value: object) -> CardRef:
        return self.rules.card_refs[self.known(value, self.rules.card_refs)]

    def sighting(self, value: object) -> Sighting:
        value = self.sequence(value)
        if len(value) != 3:
            raise self.refuse("unknown", value, hint="")
        seat, holder, card = value
        holders = holder if isinstance(holder, list | tuple) else [holder]
        places = (one if isinstance(one, str) and one in self.rules.decks else self.holder(one) for one in holders)
        return Sighting(self.seat(seat), tuple(places), self.card(card))

    def by_holder(self, value: object) -> Mapping[object, object]:
        """Accepts either a mapping by holder, or a list with one item for each seat."""
        return dict(enumerate(value)) if isinstance(value, list | tuple) else self.mapping(value)

    def fill(self, target: list[_Read], value: object, read: Callable[[object], _Read]) -> None:
        for seat, item in self.by_holder(value).items():
            if not target:
                raise self.refuse("unknown", item, hint="")
            target[self.seat(seat)] = read(item)

    def value(self, value: object, depth: int = 0) -> Value:
        if isinstance(value, list | tuple) and depth < limits.NESTING:
            return tuple(self.value(item, depth + 1) for item in value)
        if isinstance(value, int | float) and abs(value) <= limits.SAVED_NUMBER:
            return value
        if value is None or (isinstance(value, str) and not UNPRINTABLE.search(value)):
            return value
        raise self.refuse("unknown", value, hint="")

    def variables(self, given: object) -> None:
        variables = self.state.variables
        for written, value in self.mapping(given).items():
            name = self.known(written, variables)
            if self.rules.variables[name].per_player:
                values = list(variables[name])
                self.fill(values, value, self.value)
                variables[name] = tuple(values)
            elif (where := self.rules.variables[name].squares) is not None:
                values, ids = list(variables[name]), self.rules.square_ids
                listed = zip(ids, value, strict=False) if isinstance(value, list | tuple) else None
                for square, item in listed or self.mapping(value).items():
                    if item is not None or str(square) in where:
                        values[self.rules.squares[self.known(square, where)].number] = self.value(item)
                variables[name] = tuple(values)
            else:
                variables[name] = self.value(value)

    def cash(self, given: object) -> None:
        money, cash = self.rules.money, self.state.cash
        for zone in self.rules.zones.keys() & self.by_holder(given).keys():
            raise self.refuse("unknown", zone, hint="")
        amounts = {self.holder(holder): self.count(amount) for holder, amount in self.by_holder(given).items()}
        if money is None:
            if amounts:
                raise self.refuse("unknown", given, hint="")
            return
        cash.update(dict.fromkeys(range(self.seats), money.start))
        cash.update(amounts | {BANK: 0})
        cash[BANK] = (money.total or 0) - sum(cash.values())
        if (money.total is not None and cash[BANK] < 0) or amounts.get(BANK, cash[BANK]) != cash[BANK]:
            raise self.refuse("money", sum(amounts.values()), total=money.total or 0)

    def hands(self, given: object) -> None:
        for holder, cards in self.by_holder(given).items():
            refs = tuple(map(self.card, self.sequence(cards)))
            self.state.hands[self.holder(holder)] = refs if holder in self.rules.zones else tuple(sorted(refs))

    def decks(self, given: object) -> None:
        rules = self.rules
        decks = {self.known(deck, rules.decks): self.mapping(parts) for deck, parts in self.mapping(given).items()}
        placed = Counter(ref for hand in self.state.hands.values() for ref in hand)
        for deck in rules.decks.values():
            parts = {self.known(part, (*_PILE_PARTS, "shown")): value for part, value in decks.get(deck.id, {}).items()}
            top, bottom, discards = (
                tuple(self.card_of(deck.id, card) for card in self.sequence(parts.get(part, ())))
                for part in _PILE_PARTS
            )
            placed.update(top + bottom + discards)
            pool = tuple((Counter(deck.cards) - placed).elements())
            shown = bool(top and parts.get("shown"))
            self.state.piles[deck.id] = Pile(top, pool, bottom, tuple(sorted(discards)), shown)
        for ref, count in placed.items():
            if count > rules.cards[ref].copies:
                raise self.refuse("copies", ref, count=count, copies=rules.cards[ref].copies)

    def card_of(self, deck: str, value: object) -> CardRef:
        ref = f"{deck}/{value}".replace(f"{deck}/{deck}/", f"{deck}/")
        if ref not in self.rules.cards:
            raise self.refuse("unknown", value, hint=did_you_mean(ref, self.rules.decks[deck].cards))
        return CardRef(ref)
