"""Writes a deck's cards as a sheet that reads back to the same cards."""

from __future__ import annotations

import csv
import io
import json
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import Any

from boardkit.loading.nodes import say
from boardkit.loading.sheets.columns import YAML_COLUMN, Column, FieldPath, Headers, headers_for
from boardkit.loading.sheets.reader import FORMULA_ERROR, ID_SEPARATOR, ITEM_SEPARATOR
from boardkit.loading.sheets.tables import FORMULA_START, clean
from boardkit.loading.vocabulary import synonyms
from boardkit.loading.yaml.writer import one_line

Table = list[list[str]]
_Slot = tuple[FieldPath, int | None, str | None]
"""A column: its field, the number of its item in a list, and its language."""

_NEGATIVE_NUMBER = re.compile(r"-\d+(?:[.,]\d+)?", re.ASCII)
_WIDEST_COLUMN = 60
ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
_ODS_NAMES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in {
        "number": "datastyle",
        "fo": "xsl-fo-compatible",
        **{name: name for name in ("office", "table", "text", "style", "manifest")},
    }.items()
)


class _NoColumn(Exception):
    """A value that cells would not give back, such as an empty list or a text that ends in a space."""


def card_table(
    cards: Sequence[Mapping[str, Any]],
    fields: Mapping[str, str],
    lang: str = "en",
    of: str = "card",
    always: Sequence[FieldPath] = (),
) -> Table:
    """A header in `lang`, then a row for each card. The columns of `always` are there even if they are empty."""
    headers = headers_for(fields, of)
    rows = [_row(card, headers, lang) for card in cards]
    order = {path: index for index, path in enumerate(headers.shapes)}
    used = dict.fromkeys([(("id",), None, None), *(slot for row in rows for slot in row)])
    used |= {(path, None, None): None for path in always if all(path != slot[0] for slot in used)}
    slots = sorted(used, key=lambda slot: (order[slot[0]], slot[1] or 0, slot[2] is not None))
    if len(slots) > 1 and of == "card":
        for row in rows:
            if len(row) == 1:  # A row with only an id is taken for a mistake.
                row[YAML_COLUMN, None, None] = "{}"
                slots += [] if (YAML_COLUMN, None, None) in slots else [(YAML_COLUMN, None, None)]
    header = [headers.write(path, lang, language, number) for path, number, language in slots]
    return [header, *([row.get(slot, "") for slot in slots] for row in rows)]


def _row(card: Mapping[str, Any], headers: Headers, lang: str) -> dict[_Slot, str]:
    row: dict[_Slot, str] = {}
    others = {}
    for name, value in card.items():
        try:
            cells = dict(_cells((name,), value, headers, lang))
            for path, number, language in cells:
                column = headers.read(headers.write(path, lang, language, number))
                if column is None or (column.path, column.number, column.language) != (path, number, language):
                    raise _NoColumn
            row |= cells
        except _NoColumn:
            others[name] = value
    return row | ({(YAML_COLUMN, None, None): one_line(others)} if others else {})


def _cells(path: FieldPath, value: Any, headers: Headers, lang: str) -> Iterator[tuple[_Slot, str]]:
    if value in ({}, []) or path == YAML_COLUMN:
        raise _NoColumn
    if path not in headers.shapes:
        if not any(known[: len(path)] == path for known in headers.shapes):
            raise _NoColumn
        for name, inner in value.items():
            yield from _cells((*path, name), inner, headers, lang)
        return
    column = Column(path, headers.shapes[path])
    if column.shape.name == "effects":
        yield (path, None, None), one_line(value[0] if len(value) == 1 else value)
    elif column.is_list:
        yield from _list_cells(column, [_wordings(item, lang) for item in value])
    elif column.shape.choices and lang == "fr":
        yield (path, None, None), next(iter(synonyms(value)), value)
    else:
        yield from (((path, None, language), cell) for language, cell in _wordings(value, lang).items())


def _list_cells(column: Column, items: list[dict[str | None, str]]) -> Iterator[tuple[_Slot, str]]:
    """Wrong answers get a column each. Other lists share a cell, unless that would blur their items."""
    blurred = ITEM_SEPARATOR if column.is_text else ID_SEPARATOR
    mixed = any(item.keys() != items[0].keys() for item in items)
    if column.path[-1] == "wrong" or any(blurred.search(cell) for item in items for cell in item.values()):
        for number, item in enumerate(items, 1):
            yield from (((column.path, number, language), cell) for language, cell in item.items())
        return
    for language in dict.fromkeys(language for item in items for language in item):
        joined = (" | " if column.is_text else ", ").join(item.get(language, "") for item in items)
        yield (column.path, None, language), joined.strip().rstrip("| ") if mixed else joined


def _wordings(value: Any, lang: str) -> dict[str | None, str]:
    if isinstance(value, bool):
        return {None: say("yes" if value else "no").render(lang)}
    if not isinstance(value, str | Mapping):
        return {None: json.dumps(value)}
    wordings: dict[str | None, str] = {None: value} if isinstance(value, str) else dict(value.items())
    if any(not cell or clean(cell) != cell or FORMULA_ERROR.fullmatch(cell) for cell in wordings.values()):
        raise _NoColumn
    return wordings


def as_csv(table: Table, lang: str = "en") -> bytes:
    """With the byte order mark and the delimiter that Excel expects in that language."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if lang == "fr" else ",")
    writer.writerows([guarded(cell) for cell in row] for row in table)
    return file.getvalue().encode("utf-8-sig")


def guarded(cell: str) -> str:
    return f"'{cell}" if FORMULA_START.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def as_xlsx(table: Table) -> bytes:
    """Every cell is formatted as text, so that nothing in it, or typed later, turns into a formula or a date."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for index, cells in enumerate(zip(*table, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(index)]
        column.width = min(_WIDEST_COLUMN, max(map(len, cells)) + 3)
        column.number_format = "@"
        for number, text in enumerate(cells, 1):
            if text:
                cell = sheet.cell(number, index, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text))
                cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
        sheet.cell(1, index).font = bold
    sheet.freeze_panes = "B2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_ods(table: Table) -> bytes:
    """As in xlsx, every cell is formatted as text."""
    rows = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in table)
    parts = {
        "META-INF/manifest.xml": f'<manifest:manifest {_ODS_NAMES} manifest:version="1.2">'
        f'<manifest:file-entry manifest:full-path="/" manifest:media-type="{ODS_TYPE}"/>'
        '<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/></manifest:manifest>',
        "content.xml": f'<office:document-content {_ODS_NAMES} office:version="1.2"><office:automatic-styles>'
        '<number:text-style style:name="text"><number:text-content/></number:text-style>'
        '<style:style style:name="cell" style:family="table-cell" style:data-style-name="text">'
        '<style:table-cell-properties fo:wrap-option="wrap" style:vertical-align="top"/></style:style>'
        '<style:style style:name="column" style:family="table-column">'
        '<style:table-column-properties style:column-width="5cm"/></style:style></office:automatic-styles>'
        '<office:body><office:spreadsheet><table:table table:name="Sheet"><table:table-column table:style-name="column"'
        f' table:default-cell-style-name="cell" table:number-columns-repeated="{len(table[0])}"/>'
        f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>",
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", ODS_TYPE, zipfile.ZIP_STORED)
        for name, markup in parts.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>{markup}')
    return file.getvalue()


def ods_cell(text: str, attributes: str = "") -> str:
    # OpenDocument, like HTML, runs spaces together unless they are spelt out.
    lines = (
        re.sub("(?:^|(?<= )) ", "<text:s/>", escape(line)).replace("\t", "<text:tab/>") for line in text.split("\n")
    )
    paragraphs = "".join(f"<text:p>{line}</text:p>" for line in lines)
    return (
        f'<table:table-cell office:value-type="string"{attributes}>{paragraphs}</table:table-cell>'
        if text
        else f"<table:table-cell{attributes}/>"
    )
