"""Writes a deck's cards as a sheet that reads back to the same cards."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence

from boardkit.engine.model import PackData
from boardkit.loading.nodes import MESSAGES, PackRecord
from boardkit.loading.sheets.columns import YAML_COLUMN, Column, FieldPath, Headers, headers_for
from boardkit.loading.sheets.reader import FORMULA_ERROR, ID_SEPARATOR, ITEM_SEPARATOR
from boardkit.loading.sheets.tables import FORMULA_START, Grid, clean
from boardkit.loading.sheets.workbook_writer import Worksheet, as_workbook
from boardkit.loading.vocabulary import synonyms
from boardkit.loading.yaml.writer import one_line
from boardkit.text.grammar import in_figures

_ColumnKey = tuple[FieldPath, int | None, str | None]
"""Identifies a column: the field's path, the item's number if the field is a list, and the language."""

_NEGATIVE_NUMBER = re.compile(r"-\d+(?:[.,]\d+)?", re.ASCII)


class _UnfitForCells(Exception):
    """Raised for a value that would not be read back from cells, such as an empty list or a trailing space."""


def card_table(
    cards: Sequence[PackRecord],
    fields: Mapping[str, str],
    lang: str = "en",
    of: str = "card",
    always: Sequence[FieldPath] = (),
) -> Grid:
    """A header in `lang`, then a row for each card. The columns of `always` are there even if they are empty."""
    headers = headers_for(fields, of)
    rows = [_card_row(card, headers, lang) for card in cards]
    order = {path: index for index, path in enumerate(headers.shapes)}
    used = dict.fromkeys([(("id",), None, None), *(slot for row in rows for slot in row)])
    used |= {(path, None, None): None for path in always if all(path != slot[0] for slot in used)}
    slots = sorted(used, key=lambda slot: (order[slot[0]], slot[1] or 0, slot[2] is not None))
    if len(slots) > 1 and of == "card":
        for row in rows:
            if len(row) == 1:  # The reader rejects a row that has only an id, so add an empty mapping.
                row[YAML_COLUMN, None, None] = "{}"
                slots += [] if (YAML_COLUMN, None, None) in slots else [(YAML_COLUMN, None, None)]
    header = [headers.write(path, lang, language, number) for path, number, language in slots]
    return [header, *([row.get(slot, "") for slot in slots] for row in rows)]


def _card_row(card: PackRecord, headers: Headers, lang: str) -> dict[_ColumnKey, str]:
    row: dict[_ColumnKey, str] = {}
    others = {}
    for name, value in card.items():
        try:
            cells = dict(_field_cells((name,), value, headers, lang))
            for path, number, language in cells:
                column = headers.read(headers.write(path, lang, language, number))
                if column is None or (column.path, column.number, column.language) != (path, number, language):
                    raise _UnfitForCells
            row |= cells
        except _UnfitForCells:
            others[name] = value
    return row | ({(YAML_COLUMN, None, None): one_line(others)} if others else {})


def _field_cells(path: FieldPath, value: PackData, headers: Headers, lang: str) -> Iterator[tuple[_ColumnKey, str]]:
    if value in ({}, []) or path == YAML_COLUMN:
        raise _UnfitForCells
    if path not in headers.shapes:
        if not any(known[: len(path)] == path for known in headers.shapes):
            raise _UnfitForCells
        for name, inner in value.items():
            yield from _field_cells((*path, name), inner, headers, lang)
        return
    column = Column(path, headers.shapes[path])
    if column.shape.name == "effects":
        yield (path, None, None), one_line(value[0] if len(value) == 1 else value)
    elif column.is_list:
        yield from _list_cells(column, [_texts_by_language(item, lang) for item in value])
    elif column.shape.choices and lang == "fr":
        yield (path, None, None), next(iter(synonyms(value)), value)
    else:
        yield from (((path, None, language), cell) for language, cell in _texts_by_language(value, lang).items())


def _list_cells(column: Column, items: list[dict[str | None, str]]) -> Iterator[tuple[_ColumnKey, str]]:
    """The cells for a list. Items share one cell, unless they are wrong answers or contain the separator."""
    blurred = ITEM_SEPARATOR if column.is_text else ID_SEPARATOR
    mixed = any(item.keys() != items[0].keys() for item in items)
    if column.path[-1] == "wrong" or any(blurred.search(cell) for item in items for cell in item.values()):
        for number, item in enumerate(items, 1):
            yield from (((column.path, number, language), cell) for language, cell in item.items())
        return
    for language in dict.fromkeys(language for item in items for language in item):
        joined = (" | " if column.is_text else ", ").join(item.get(language, "") for item in items)
        yield (column.path, None, language), joined.strip().rstrip("| ") if mixed else joined


def _texts_by_language(value: PackData, lang: str) -> dict[str | None, str]:
    if isinstance(value, bool):
        return {None: MESSAGES("yes" if value else "no").render(lang)}
    if not isinstance(value, str | Mapping):
        return {None: json.dumps(value)}
    wordings: dict[str | None, str] = {None: value} if isinstance(value, str) else dict(value.items())
    if any(not cell or clean(cell) != cell or FORMULA_ERROR.fullmatch(cell) for cell in wordings.values()):
        raise _UnfitForCells
    return wordings


def as_csv(table: Grid, lang: str = "en") -> bytes:
    """Writes CSV with a byte order mark, and with the delimiter that Excel expects in that language."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if in_figures(0.5, lang) == "0,5" else ",")
    writer.writerows([guarded(cell) for cell in row] for row in table)
    return file.getvalue().encode("utf-8-sig")


def guarded(cell: str) -> str:
    return f"'{cell}" if FORMULA_START.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def as_sheet(table: Grid, suffix: str, lang: str = "en") -> bytes:
    """A file that holds only this table. The suffix is `.csv`, `.xlsx` or `.ods`."""
    return as_csv(table, lang) if suffix.lower() == ".csv" else as_workbook([Worksheet("Sheet", "", table)], suffix)
