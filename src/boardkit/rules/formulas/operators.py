"""What the operators of formulas do, where Python's own are not enough."""

from __future__ import annotations

from typing import NoReturn

from boardkit.engine import limits
from boardkit.engine.model import Value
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


def is_somebody(value: Value) -> bool:
    """The truth of a value that may be a player. Seat 0 is true, unlike the number 0."""
    return type(value) is int or bool(value)


def equal(table: Table, left: Value, right: Value) -> bool:
    """The `==` of formulas: a square of a track also equals its number, and a card's ref equals its id."""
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


def among(table: Table, item: Value, things: Value) -> bool:
    listed = items(things)
    table.spend(len(listed))
    if type(item) is int:
        return item in listed or str(item) in listed
    return item in listed or any(equal(table, item, other) for other in listed if str in (type(item), type(other)))


def visited(table: Table, things: Value, cost: int) -> tuple[Value, ...]:
    """The items that a formula is about to loop over, counted against the limit on work."""
    listed = things if type(things) is tuple else items(things)
    table.work += len(listed) * cost
    if table.work > limits.WORK:
        table.spend(0)
    return listed


def flattened(table: Table, parts: list[Value]) -> tuple[Value, ...]:
    """Joins values into one flat list, without `none`. Nesting would let a value grow faster than the work counted."""
    listed: list[Value] = []
    for part in parts:
        if type(part) is tuple:
            table.spend(len(part))
            listed += part
        elif part is not None:
            listed.append(part)
    return tuple(listed)


def item_at(things: Value, place: Value) -> Value:
    """The item at an index, counted from the end if it is negative. An index out of range gives `none`."""
    listed, index = items(things), int(numeric(place) // 1)
    return listed[index] if -len(listed) <= index < len(listed) else None


def part_of(table: Table, things: Value, start: Value, stop: Value) -> tuple[Value, ...]:
    first, last = (None if end is None else int(numeric(end) // 1) for end in (start, stop))
    return visited(table, items(things)[first:last], 1)
