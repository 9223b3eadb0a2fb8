"""A position written as its differences from the one before, so that a save grows no faster than its game.

A change is `[path]` to delete, `[path, value]` to set, or `[path, start, end, items]` to replace part of a list.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from difflib import SequenceMatcher

from boardkit.engine.events import json_copy
from boardkit.engine.model import PackData

Position = dict[str, PackData]

# In characters. A small position is as short written whole, and a large one would cost too much to rebuild each turn.
_SMALLEST, _LARGEST = 400, 10_000
_SHORT_LIST = 4


def _size(position: Position) -> int:
    return len(json.dumps(position))


def changes_between(old: Position | None, new: Position) -> list[PackData] | None:
    """None where it is to be written whole."""
    return list(_changes(old, new, [])) if old is not None and _SMALLEST <= _size(new) <= _LARGEST else None


def _changes(old: PackData, new: PackData, path: list[str]) -> Iterator[list[PackData]]:
    # Compared as JSON, in which true is not 1.
    if json.dumps(old) == json.dumps(new):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            yield from _changes(old[key], value, [*path, key]) if key in old else [[[*path, key], value]]
    elif isinstance(old, list) and isinstance(new, list) and len(new) > _SHORT_LIST:
        edits = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new))).get_opcodes()
        yield from (
            [path, start, end, new[first:last]] for kind, start, end, first, last in reversed(edits) if kind != "equal"
        )
    else:
        yield [path, new]


def changed(old: Position | None, changes: list[PackData]) -> Position:
    """Raises `ValueError` for changes that do not fit."""
    new: Position = json_copy(old)
    try:
        for (*path, key), *change in changes:
            holder = new
            for step in path:
                holder = holder[step]
            if len(change) == 3:
                holder[key][change[0] : change[1]] = change[2]
            elif change:
                [holder[key]] = change
            else:
                del holder[key]
    except (LookupError, TypeError) as error:
        raise ValueError("changes that do not fit the position before") from error
    if new is None or _size(new) > _LARGEST:
        raise ValueError("changes that do not fit the position before")
    return new
