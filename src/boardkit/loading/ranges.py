"""`1..6`, `a1..a4` and `1..steps`, where a list of squares or of numbers is written."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

_RANGE = re.compile(r"(?P<stem>[\w-]*?)(?P<first>\d{1,9})\.\.(?:(?P=stem)(?P<last>\d{1,9})|(?P<name>\w+))", re.ASCII)


def expanded(written: str, constants: Mapping[str, object]) -> Iterable[str] | None:
    """The names that one word stands for, upwards or downwards; None if it has `..` and is no range."""
    if ".." not in written:
        return [written]
    found = _RANGE.fullmatch(written)
    last = found and (constants.get(found["name"]) if found["name"] else int(found["last"]))
    if not found or type(last) is not int or last < 0:
        return None
    return _counted(found["stem"], int(found["first"]), last)


def _counted(stem: str, first: int, last: int) -> Iterator[str]:
    way = 1 if first <= last else -1
    return (f"{stem}{number}" for number in range(first, last + way, way))
