"""Writes a game as the JSON Lines of a save. `save.schema.json` states the format."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import cast

from boardkit.engine.config import GameConfig
from boardkit.engine.history import Outcome, Record
from boardkit.engine.model import Material
from boardkit.engine.positions import write_position
from boardkit.errors import SaveError
from boardkit.game.saves.changes import Position, changes_between
from boardkit.game.saves.checks import check_notes
from boardkit.game.saves.pictures import with_pictures_shared
from boardkit.text.catalogs import SAVES as MESSAGES

FORMAT = 2
"""The version of the save format. Format 1 differs only in writing every position whole, and never as changes."""
# JSON allows these in a string, but some readers take them for the end of a line.
_UNICODE_LINE_BREAK_ESCAPES = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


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
    for record in reversed(new):
        lines.extend(_record_lines(record, rules))
    for line in lines if tail.format > 1 else ():
        if line["type"] == "position":
            position = cast(Position, line["position"])
            if (changes := changes_between(tail.position, position)) is not None:
                del line["position"]
                line |= {"round": position["round"], "changes": changes, "events": line.pop("events")}
            tail = Tail(position=position)
    if notes != written_notes:
        try:
            check_notes(notes)
        except ValueError as error:
            raise SaveError(MESSAGES("save.notes", cause=str(error))) from error
        lines.append({"type": "notes", "notes": notes})
    return _as_json_lines(lines), tail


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
