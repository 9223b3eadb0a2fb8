"""The rows of a translation sheet: a key, the originals, the translation, and whatever else the translator adds."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from boardkit.loading.nodes import FaultLog, Place, Source
from boardkit.loading.rule_texts import CONDITION, is_path
from boardkit.loading.sheets.reader import read_table
from boardkit.loading.sheets.tables import MAX_HEADER_ROW, Rows, UnreadableCell
from boardkit.text import BLANK, fold
from boardkit.text.locales import normal_code

_KEY_HEADERS = ("key", "cle")


class PlacedCell(NamedTuple):
    text: str
    at: Place
    problem: str | None = None
    """The key of the error message for an unreadable cell, such as one that became a date."""


@dataclass(eq=False)
class Row:
    key: PlacedCell
    translation: PlacedCell
    others: dict[str, PlacedCell]
    """The other cells that are filled, by header: the originals, and notes."""

    def outdated(self, wordings: Mapping[str, str], languages: Collection[str]) -> PlacedCell | None:
        """The cell whose original text no longer matches the pack's, or None if the row is up to date."""
        current = {normalise_spaces(wording) for wording in wordings.values()}
        originals = (cell for header, cell in self.others.items() if header in languages and not cell.problem)
        return next((cell for cell in originals if not any(_is_same_wording(one, cell.text) for one in current)), None)


def _is_same_wording(wording: str, original: str) -> bool:
    """A text is the same with or without its conditions, and with a name spelt out in place of its path."""
    if wording == (original := normalise_spaces(original)):
        return True
    plain = normalise_spaces(CONDITION.sub("", wording))
    first, *rest = BLANK.sub(lambda blank: "\0" if is_path(blank[1]) else blank[0], plain).split("\0")
    left = normalise_spaces(CONDITION.sub("", original))
    if not rest or not left.startswith(first):
        return left == plain
    left = left.removeprefix(first)
    for piece in rest[:-1]:
        _, found, left = left.partition(piece) if piece else ("", "", left)
        if found != piece:
            return False
    return bool(first or any(rest)) and left.endswith(rest[-1])


def normalise_spaces(wording: str) -> str:
    """Normalises spaces and accents for comparison, because a spreadsheet trims cells and changes line ends."""
    return " ".join(unicodedata.normalize("NFC", wording).split())


def read_rows(content: bytes, source: Source, lang: str, report: FaultLog, tab: str = "") -> list[Row] | None:
    """The rows under the header, or None with a fault."""
    rows = read_table(content, source, tab, lambda rows: _header_index(rows) is not None, report)
    if rows is None:
        return None
    top = _header_index(rows)
    headers = [] if top is None else [_normal_header(str(cell)) for cell in rows[top]]
    if top is None or headers.count(lang) != 1:
        report.add(Place(source, (top or 0) + 1, 1), "translation_headers", lang=lang)
        return None
    found = []
    for number, row in enumerate(rows[top + 1 :], top + 2):
        cells = {}
        for column, cell in enumerate([*row, *[""] * (len(headers) - len(row))]):
            header = headers[column] if column < len(headers) and headers[column] else f"#{column + 1}"
            problem = cell.why if isinstance(cell, UnreadableCell) else None
            cells[header] = PlacedCell(str(cell), Place(source, number, column + 1), problem)
        key, translation = cells.pop("key"), cells.pop(lang)
        others = {header: cell for header, cell in cells.items() if cell.text}
        if translation.text or others:
            found.append(Row(key, translation, others))
    return found


def _normal_header(cell: str) -> str:
    return "key" if fold(cell) in _KEY_HEADERS else normal_code(cell) or cell


def _header_index(rows: Rows) -> int | None:
    found = (at for at, row in enumerate(rows[:MAX_HEADER_ROW]) if any(fold(str(cell)) in _KEY_HEADERS for cell in row))
    return next(found, None)
