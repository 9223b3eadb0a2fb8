"""Checks that a formula's value has the type that an effect or a function needs, and converts it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from math import floor
from typing import TypeAlias, TypeVar

from boardkit.engine import limits
from boardkit.engine.model import CardRef, Holder, Material, PieceId, Seat, SquareId, Value
from boardkit.errors import MissingValue, RuleError
from boardkit.rules.faults import MESSAGES
from boardkit.text import did_you_mean

_Checked = TypeVar("_Checked")
Reader: TypeAlias = Callable[[Value, Material, int], _Checked]
"""Takes a value, the material and the number of seats. Returns the value in its usual form, or raises `RuleError`."""


def wrong(expected: str, value: Value, names: Iterable[str] = ()) -> RuleError:
    shown = "none" if value is None else repr(value)[:80]
    error = MissingValue if value is None else RuleError
    return error(MESSAGES(f"expected.{expected}", value=shown, hint=did_you_mean(value, names)))


def bounded(number: float) -> float:
    if not -limits.NUMBER <= number <= limits.NUMBER:
        raise RuleError(MESSAGES("number_too_large", limit=limits.NUMBER))
    return number


def numeric(value: Value) -> float:
    if type(value) is int or isinstance(value, (int, float)):
        return value
    # A square of a track counts as its number.
    if isinstance(value, str) and value.isdecimal() and len(value) < 10:
        return int(value)
    raise wrong("number", value)


def items(value: Value) -> tuple[Value, ...]:
    """A value as a list: `none` counts as an empty list, and a single value as a list of one."""
    return value if isinstance(value, tuple) else () if value is None else (value,)


def whole_number(value: Value, rules: Material, seats: int) -> int:
    return value if type(value) is int else floor(numeric(value))


def player(value: Value, rules: Material, seats: int) -> Seat:
    if type(value) is int and 0 <= value < seats:
        return Seat(value)
    raise wrong("player", value)


def holder(value: Value, rules: Material, seats: int) -> Holder:
    if type(value) is int and 0 <= value < seats:
        return value
    if isinstance(value, str) and (value in rules.stores or value in rules.decks or value in rules.zones):
        return value
    raise wrong("holder", value, [*rules.stores, *rules.decks, *rules.zones])


def account(value: Value, rules: Material, seats: int) -> Holder:
    if type(value) is int and 0 <= value < seats:
        return value
    if isinstance(value, str) and (value in rules.stores or value in rules.zones):
        return value
    raise wrong("account", value, rules.stores)


def deck(value: Value, rules: Material, seats: int) -> str:
    if isinstance(value, str) and value in rules.decks:
        return value
    raise wrong("deck", value, rules.decks)


def square(value: Value, rules: Material, seats: int) -> SquareId:
    if found := rules.squares.get(value if type(value) is str else str(value)):
        return found.id
    raise wrong("square", value, rules.squares)


def square_or_none(value: Value, rules: Material, seats: int) -> SquareId | None:
    return None if value is None else square(value, rules, seats)


def card(value: Value, rules: Material, seats: int) -> CardRef:
    if isinstance(value, str) and value in rules.card_refs:
        return rules.card_refs[value]
    raise wrong("card", value, rules.card_refs)


def card_or_none(value: Value, rules: Material, seats: int) -> CardRef | None:
    return None if value is None else card(value, rules, seats)


def piece(value: Value, rules: Material, seats: int) -> PieceId:
    if isinstance(value, str) and value in rules.piece_sets[seats].group_of:
        return PieceId(value)
    raise wrong("piece", value)


def zone(value: Value, rules: Material, seats: int) -> str:
    if isinstance(value, str) and value in rules.zones:
        return value
    raise wrong("zone", value, rules.zones)


ACCEPT_ANY_SEAT = (player, holder, account)
"""The readers that need not be called on `me`, since it is always a valid seat."""
VALID_IDS: Mapping[Reader[object], Callable[[Material], Iterable[str]]] = {
    holder: lambda rules: [*rules.stores, *rules.decks, *rules.zones],
    account: lambda rules: [*rules.stores, *rules.zones],
    zone: lambda rules: rules.zones,
    deck: lambda rules: rules.decks,
    square: lambda rules: rules.squares,
    square_or_none: lambda rules: rules.squares,
    card: lambda rules: rules.cards,
    card_or_none: lambda rules: rules.cards,
}
"""For each reader of ids, those that it returns unchanged."""


@cache
def many(read: Reader[_Checked]) -> Reader[tuple[_Checked, ...]]:
    """Turns a reader of one value into a reader of a list, which skips `none`."""

    def read_all(value: Value, rules: Material, seats: int) -> tuple[_Checked, ...]:
        return tuple([read(item, rules, seats) for item in items(value) if item is not None])

    return read_all
