"""Checks that what a formula gave is the sort of thing that an effect or a function needs."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import floor
from typing import TypeAlias

from boardkit.engine import limits
from boardkit.engine.model import Holder, Material, PackData
from boardkit.errors import MissingValue, RuleError
from boardkit.rules.faults import MESSAGES
from boardkit.text import did_you_mean

Reader: TypeAlias = Callable[[PackData, Material, int], PackData]
"""Takes a value, the rules and the number of seats, and returns the value in its usual form or raises RuleError."""


def wrong(sort: str, value: PackData, names: Iterable[str] = ()) -> RuleError:
    shown = "none" if value is None else repr(value)[:80]
    return (MissingValue if value is None else RuleError)(
        MESSAGES(f"expected.{sort}", value=shown, hint=did_you_mean(value, names))
    )


def bounded(value: PackData) -> PackData:
    if not -limits.NUMBER <= value <= limits.NUMBER:
        raise RuleError(MESSAGES("number_too_large", limit=limits.NUMBER))
    return value


def numeric(value: PackData) -> PackData:
    if isinstance(value, (int, float)):
        return value
    # A square of a track counts as its number.
    if isinstance(value, str) and value.isdecimal() and len(value) < 10:
        return int(value)
    raise wrong("number", value)


def items(value: PackData) -> tuple[PackData, ...]:
    """A list. Nothing counts as an empty one, and a single thing as a list of one."""
    return value if isinstance(value, tuple) else () if value is None else (value,)


def whole_number(value: PackData, rules: Material, seats: int) -> int:
    number: float = value if type(value) is int else numeric(value)
    return floor(number)


def player(value: PackData, rules: Material, seats: int) -> int:
    if type(value) is int and 0 <= value < seats:
        return value
    raise wrong("player", value)


def holder(value: PackData, rules: Material, seats: int) -> Holder:
    if (
        (type(value) is int and 0 <= value < seats)
        or value in rules.stores
        or value in rules.decks
        or value in rules.zones
    ):
        return value  # type: ignore[no-any-return]
    raise wrong("holder", value, [*rules.stores, *rules.decks, *rules.zones])


def account(value: PackData, rules: Material, seats: int) -> Holder:
    if (type(value) is int and 0 <= value < seats) or value in rules.stores or value in rules.zones:
        return value  # type: ignore[no-any-return]
    raise wrong("account", value, rules.stores)


def deck(value: PackData, rules: Material, seats: int) -> str:
    if value in rules.decks:
        return str(value)
    raise wrong("deck", value, rules.decks)


def square(value: PackData, rules: Material, seats: int) -> str:
    name = str(value)
    if name in rules.squares:
        return name
    raise wrong("square", value, rules.squares)


def square_or_none(value: PackData, rules: Material, seats: int) -> str | None:
    found: str | None = value if value is None or value in rules.squares else square(value, rules, seats)
    return found


def card(value: PackData, rules: Material, seats: int) -> str | None:
    ref = rules.card_refs.get(value)
    if ref is not None or value is None:
        return ref
    raise wrong("card", value, rules.card_refs)


def piece(value: PackData, rules: Material, seats: int) -> str:
    if value in rules.piece_sets[seats].group_of:
        return str(value)
    raise wrong("piece", value)


def zone(value: PackData, rules: Material, seats: int) -> str:
    if value in rules.zones:
        return str(value)
    raise wrong("zone", value, rules.zones)


TAKE_A_PLAYER = (player, holder, account)


def many(read: Reader) -> Reader:
    """A reader of a list of such things."""

    def read_all(value: PackData, rules: Material, seats: int) -> tuple[PackData, ...]:
        return tuple([read(item, rules, seats) for item in items(value) if item is not None])

    return read_all
