"""A position written as its differences from the one before, so that a save grows no faster than its game.

A change is `[path]` to delete, `[path, value]` to set, or `[path, start, end, items]` to replace part of a list.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from boardkit.engine.events import json_copy
from boardkit.engine.model import PackData

Position = dict[str, PackData]

# Only positions of this size are written as changes. A smaller one gains nothing, and a larger is slow to rebuild.
_MIN_CHARACTERS, _MAX_CHARACTERS = 400, 10_000
_MAX_ITEMS_REWRITTEN_WHOLE = 4


def _json_length(position: Position) -> int:
    return len(json.dumps(position))


def changes_between(old: Position | None, new: Position) -> list[Sequence[object]] | None:
    """The changes that turn one position into the next, or None if the new one should be written whole."""
    return (
        list(_diff(old, new, []))
        if old is not None and _MIN_CHARACTERS <= _json_length(new) <= _MAX_CHARACTERS
        else None
    )


def _diff(old: object, new: object, path: list[str]) -> Iterator[Sequence[object]]:
    # The values are compared as JSON text, since in Python True equals 1.
    if json.dumps(old) == json.dumps(new):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            yield from _diff(old[key], value, [*path, key]) if key in old else [[[*path, key], value]]
    elif isinstance(old, list) and isinstance(new, list) and len(new) > _MAX_ITEMS_REWRITTEN_WHOLE:
        edits = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new))).get_opcodes()
        yield from (
            [path, start, end, new[first:last]] for kind, start, end, first, last in reversed(edits) if kind != "equal"
        )
    else:
        yield [path, new]


def changed(old: Position | None, changes: list[PackData]) -> Position:
    """Applies changes to a copy of a position. Raises `ValueError` if they do not fit it."""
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
    if new is None or _json_length(new) > _MAX_CHARACTERS:
        raise ValueError("changes that do not fit the position before")
    return new
