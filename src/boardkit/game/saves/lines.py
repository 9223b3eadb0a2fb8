"""Writes a game as the JSON Lines of a save. `save.schema.json` states the format.

A position is written as its changes from the one before, so that a save grows no faster than its game.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from difflib import SequenceMatcher
from typing import cast

from boardkit.engine.config import GameConfig
from boardkit.engine.events import json_copy
from boardkit.engine.history import Outcome, Record
from boardkit.engine.model import Material, PackData
from boardkit.engine.positions import write_position
from boardkit.errors import SaveError
from boardkit.game.saves.checks import check_notes
from boardkit.game.saves.pictures import with_pictures_shared
from boardkit.text.catalogs import SAVES as MESSAGES

FORMAT = 2
"""The version of the save format. Format 1 differs only in writing every position whole, and never as changes."""
# JSON allows these in a string, but some readers take them for the end of a line.
_UNICODE_LINE_BREAK_ESCAPES = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
Position = dict[str, PackData]

# Only positions of this size are written as changes. A smaller one gains nothing, and a larger is slow to rebuild.
_MIN_CHARACTERS, _MAX_CHARACTERS = 400, 10_000
_MAX_ITEMS_REWRITTEN_WHOLE = 4
_MIN_CHARACTERS_OF_EDITED_NOTES = 2_000


@dataclass(frozen=True)
class Tail:
    """What a writer must know about the end of a save in order to append to it."""

    format: int = FORMAT
    position: Position | None = None
    """The last position written, even if it was later undone. The next one is written as changes from it."""


def whole_save(
    pack: Mapping[str, object], config: GameConfig, manual: bool, head: Record, notes: Mapping[str, object]
) -> tuple[str, Tail]:
    header = {
        "type": "header",
        "boardkit_save": FORMAT,
        "players": [asdict(player) for player in config.players],
        "options": dict(config.options),
        "seed": config.seed,
        "lang": config.lang,
        "manual_chance": manual,
        "plugins": list(config.rules.box.plugins),
        "pack": with_pictures_shared(pack),
    }
    lines, tail = additions(config.rules, Tail(), None, head, {}, notes)
    return _as_json_lines([header]) + lines, tail


def additions(
    rules: Material,
    tail: Tail,
    written: Record | None,
    head: Record,
    written_notes: Mapping[str, object],
    notes: Mapping[str, object],
) -> tuple[str, Tail]:
    """The lines that bring a save whose last record is `written` up to `head`."""
    new: list[Record] = []
    kept = written
    for record in head.backwards():
        while kept is not None and kept.depth > record.depth:
            kept = kept.parent
        if kept is record:
            break
        new.append(record)
    else:
        kept = None
    lines: list[dict[str, object]] = []
    if kept is not written:
        lines.append({"type": "undo", "keep": 0 if kept is None else kept.depth})
    # The notes come before the moves, so that a crash never keeps a move and loses what a front end noted about it.
    if notes != written_notes:
        lines.append(_notes_line(written_notes if tail.format > 1 else {}, notes))
    for record in reversed(new):
        lines.extend(_record_lines(record, rules))
    for line in lines if tail.format > 1 else ():
        if line["type"] == "position":
            position = cast(Position, line["position"])
            if (changes := changes_between(tail.position, position)) is not None:
                del line["position"]
                line |= {"round": position["round"], "changes": changes, "events": line.pop("events")}
            tail = Tail(position=position)
    return _as_json_lines(lines), tail


def _notes_line(written: Mapping[str, object], notes: Mapping[str, object]) -> dict[str, object]:
    """Long notes are written as edits of the last ones, or notes that keep growing would fill the save."""
    try:
        check_notes(notes)
    except ValueError as error:
        raise SaveError(MESSAGES("save.notes", cause=str(error))) from error
    if len(json.dumps(written)) < _MIN_CHARACTERS_OF_EDITED_NOTES:
        return {"type": "notes", "notes": notes}
    return {"type": "notes", "edits": list(_diff(written, json.loads(_as_json_lines([notes])), []))}


def _record_lines(record: Record, rules: Material) -> Iterator[dict[str, object]]:
    kind, seat, value, decision, skip_failure = record.input
    line: dict[str, object] = {"type": kind}
    if kind == "start" and value is not None:
        line["position"] = write_position(value, rules)
    elif kind == "move":
        line |= {"seat": seat, "move": value}
    elif kind == "answer":
        line |= {"seat": seat, "text": value}
    elif kind == "chance":
        line = {"type": "settle", "outcome": value}
    line |= {"decision": decision} if decision else {}
    line |= {"skip_failure": True} if skip_failure else {}
    done = 0
    for entry in record.journal:
        yield line | {"events": record.events[done : entry.at]}
        done = entry.at
        if isinstance(entry, Outcome):
            line = {"type": "chance", "source": entry.source, "outcome": entry.value}
        else:
            line = {"type": "position", "position": write_position(entry.state, rules)}
    yield line | {"events": record.events[done:]}


def _as_json_lines(lines: Iterable[Mapping[str, object]]) -> str:
    try:
        text = "".join(
            json.dumps(line, ensure_ascii=False, separators=(",", ":"), allow_nan=False) + "\n" for line in lines
        )
    except (TypeError, ValueError) as error:
        raise SaveError(MESSAGES("save.not_json", cause=str(error))) from error
    for code, escape in _UNICODE_LINE_BREAK_ESCAPES.items():
        text = text.replace(chr(code), escape)
    return text


def _json_length(position: Position) -> int:
    return len(json.dumps(position))


def changes_between(old: Position | None, new: Position) -> list[Sequence[object]] | None:
    """The changes that turn one position into the next, or None if the new one should be written whole.

    A change is `[path]` to delete, `[path, value]` to set, or `[path, start, end, items]` to replace part of a list.
    """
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
    apply_changes(new, changes)
    if new is None or _json_length(new) > _MAX_CHARACTERS:
        raise ValueError("changes that do not fit the position before")
    return new


def apply_changes(data: dict[str, PackData], changes: list[PackData]) -> None:
    """Changes a position or some notes in place. Raises `ValueError` if the changes do not fit."""
    try:
        for (*path, key), *change in changes:
            holder = data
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
