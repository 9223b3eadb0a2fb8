"""Records the parser's events for a text, and plays them back. The studio's page holds those of its own packs.

A recording is named after a hash of its text, so an edited text is simply parsed.
"""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Any

import yaml

from boardkit.loading.yaml.parsers import PARSER

_FOLDER = Path(__file__).parent
_FIELDS = ("anchor", "tag", "value", "style", "flow_style")


def _name_of(text: str) -> str:
    return f"recorded/{hashlib.sha256(text.encode(errors='surrogatepass')).hexdigest()}.json"


def recording(text: str) -> tuple[str, bytes] | None:
    """The path, from this folder, and the content of a text's recording. None if the text is not valid YAML."""
    try:
        rows = list(map(_row_of, yaml.parse(text, PARSER)))
    except yaml.YAMLError:
        return None
    return _name_of(text), json.dumps(rows, separators=(",", ":")).encode()


def played_back(text: str) -> list[yaml.Event] | None:
    """The events of a text, or None if it has no recording."""
    file = _FOLDER / _name_of(text)
    return [_event_of(*row) for row in json.loads(file.read_bytes())] if file.exists() else None


def _row_of(event: Any) -> list[object]:
    marks = [(mark.line, mark.column) for mark in (event.start_mark, event.end_mark)]
    return [type(event).__name__, marks, {field: getattr(event, field) for field in _FIELDS if hasattr(event, field)}]


def _event_of(kind: str, marks: list[tuple[int, int]], fields: dict[str, object]) -> yaml.Event:
    event: yaml.Event = object.__new__(getattr(yaml, kind))
    event.start_mark, event.end_mark = (yaml.Mark("", 0, line, column, None, 0) for line, column in marks)
    vars(event).update(fields)
    return event
