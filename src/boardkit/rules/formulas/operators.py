"""What the operators of formulas do, where Python's own are not enough."""

from __future__ import annotations

from typing import NoReturn

from boardkit.engine import limits
from boardkit.engine.model import PackData
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.values import items, numeric


def too_large() -> NoReturn:
    raise RuleError(MESSAGES("number_too_large", limit=limits.NUMBER))


def divisor(number: float) -> float:
    if not number:
        raise RuleError(MESSAGES("division_by_zero"))
    return number


def is_somebody(value: PackData) -> bool:
    """The truth of a value that may be a player: the first seat is 0, and yet somebody."""
    return type(value) is int or bool(value)


def equal(table: Table, left: PackData, right: PackData) -> bool:
    """A square of a track equals its number, and a card its id."""
    if type(left) is tuple:
        table.spend(len(left))
    if left == right:
        return True
    if type(left) is str:
        if type(right) is str:
            if "/" not in left and "/" not in right:
                return False
            return left.partition("/")[2] == right != "" or right.partition("/")[2] == left != ""
        return type(right) is int and left == str(right)
    return type(right) is str and type(left) is int and right == str(left)


def among(table: Table, item: PackData, things: PackData) -> bool:
    listed = items(things)
    table.spend(len(listed))
    return item in listed or any(equal(table, item, other) for other in listed if str in (type(item), type(other)))


def visited(table: Table, things: PackData, cost: int) -> tuple[PackData, ...]:
    """The items that a formula is about to go through."""
    listed = things if type(things) is tuple else items(things)
    table.spend(len(listed) * cost)
    return listed


def flattened(table: Table, parts: list[PackData]) -> tuple[PackData, ...]:
    """Lists never nest, so that a value's size stays in proportion to the work that made it."""
    listed: list[PackData] = []
    for part in parts:
        if type(part) is tuple:
            table.spend(len(part))
            listed += part
        elif part is not None:
            listed.append(part)
    return tuple(listed)


def item_at(things: PackData, place: PackData) -> PackData:
    """From 0, or from the end if negative. Past either end there is nothing."""
    listed, index = items(things), int(numeric(place) // 1)
    return listed[index] if -len(listed) <= index < len(listed) else None


def part_of(table: Table, things: PackData, start: PackData, stop: PackData) -> tuple[PackData, ...]:
    first, last = (None if end is None else int(numeric(end) // 1) for end in (start, stop))
    return visited(table, items(things)[first:last], 1)
