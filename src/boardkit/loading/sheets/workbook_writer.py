"""Writes a workbook of several tabs, with a line of guidance, drop-down lists and pictures, as xlsx or ods."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from boardkit.loading.photos import PNG, dimensions
from boardkit.loading.sheets.tables import Grid

_ODS_MIME_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
_ODS_HIDDEN = ' table:visibility="collapse"'
_CHOICES_TAB = "#lists"
_EMPTY_ROWS_WITH_DROP_DOWNS = 300
_MAX_COLUMN_WIDTH, _PICTURE_PIXELS = 50, 80
_ODS_PREFIXES = {name: name for name in ("office", "style", "table", "text", "manifest")}
_ODS_PREFIXES |= {"number": "datastyle", "fo": "xsl-fo-compatible", "draw": "drawing", "svg": "svg-compatible"}
_ODS_NAMESPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for prefix, name in _ODS_PREFIXES.items()
)


class ColumnRange(NamedTuple):
    """A column of another tab, used as the live choices of a drop-down list. `place` counts from 0."""

    tab: str
    place: int


class DropDown(NamedTuple):
    """A drop-down list on one cell or, if `row` is None, a whole column. The header row and first column are 0."""

    choices: Sequence[str] | ColumnRange
    column: int
    row: int | None = None


@dataclass
class Worksheet:
    """One tab to write: a line of guidance, unless that is empty, and then a table."""

    name: str
    guidance: str
    table: Grid
    drop_downs: list[DropDown] = field(default_factory=list)
    pictures: Mapping[int, bytes] = field(default_factory=dict)
    """The picture for each row, by the row's index in `table`. Pictures go in the last column."""
    hidden_rows: set[int] = field(default_factory=set)
    """The rows and the columns, counted from 0, that only somebody who writes YAML has a use for."""
    hidden_columns: set[int] = field(default_factory=set)

    @property
    def header_row(self) -> int:
        """The number of the row that holds the table's header, from 1."""
        return 2 if self.guidance else 1

    @property
    def widths(self) -> list[int]:
        columns = zip(*self.table, strict=True)
        return [min(_MAX_COLUMN_WIDTH, max(12, *(len(cell) + 3 for cell in cells))) for cells in columns]

    def lines_in(self, row: int) -> int:
        """The height that a row needs, in lines of text."""
        cells = zip(self.table[row], self.widths, strict=True)
        lines = max(sum(1 + len(line) // width for line in cell.split("\n")) for cell, width in cells)
        return min(20, max(lines, 5 if row in self.pictures else 1))


def as_workbook(worksheets: Sequence[Worksheet], suffix: str) -> bytes:
    """Writes xlsx or ods. Every cell is formatted as text, so that nothing turns into a formula or a date."""
    drop_downs = (drop_down for worksheet in worksheets for drop_down in worksheet.drop_downs)
    fixed = (choices for choices, _, _ in drop_downs if not isinstance(choices, ColumnRange))
    lists = list(dict.fromkeys(map(tuple, fixed)))
    return (_as_ods if suffix.lower() == ".ods" else _as_xlsx)(worksheets, lists)


def _choices_range(choices: Sequence[str] | ColumnRange, lists: list[tuple[str, ...]]) -> tuple[str, str, str]:
    """The cell range that holds a drop-down list's choices: its quoted tab name, first cell and last cell."""
    from openpyxl.utils import get_column_letter

    if isinstance(choices, ColumnRange):
        tab, column, first, last = choices.tab, choices.place, 3, 2000
    else:
        tab, column, first, last = _CHOICES_TAB, lists.index(tuple(choices)), 1, max(1, len(choices))
    letter = get_column_letter(column + 1)
    return "'" + tab.replace("'", "''") + "'", f"${letter}${first}", f"${letter}${last}"


def _choice_rows(lists: list[tuple[str, ...]]) -> Grid:
    return [[one[row] if row < len(one) else "" for one in lists] for row in range(max(map(len, lists), default=0))]


def _thumbnail_size(picture: bytes) -> tuple[int, int]:
    width, height = dimensions(picture) or (1, 1)
    scale = _PICTURE_PIXELS / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def _as_xlsx(worksheets: Sequence[Worksheet], lists: list[tuple[str, ...]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.drawing.image import Image
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation
    from openpyxl.worksheet.worksheet import Worksheet as XlsxSheet

    class Picture(Image):
        """Replaces openpyxl's `Image`, which needs Pillow. Pillow is not available inside a web page."""

        def __init__(self, content: bytes) -> None:
            self._content, self.format = content, "png" if content.startswith(PNG) else "jpeg"
            self.width, self.height = _thumbnail_size(content)

        def _data(self) -> bytes:
            return self._content

    wrapped = Alignment(wrap_text=True, vertical="top")

    def filled(name: str, table: Grid) -> XlsxSheet:
        sheet: XlsxSheet = book.create_sheet(name)
        for number, row in enumerate(table, 1):
            for index, text in enumerate(row, 1):
                if text:
                    # Excel reads `_x000D_` as a control character, unless its first underscore is escaped.
                    cell = sheet.cell(number, index, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text))
                    cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
        return sheet

    book = Workbook()
    book.remove(book.worksheets[0])
    for worksheet in worksheets:
        top, widths = worksheet.header_row, worksheet.widths
        sheet = filled(
            worksheet.name, [[worksheet.guidance], *worksheet.table] if worksheet.guidance else worksheet.table
        )
        if worksheet.guidance:
            sheet.merge_cells("A1:F1")
            sheet["A1"].font, sheet.row_dimensions[1].height = Font(italic=True, color="555555"), 50
        sheet.freeze_panes = "A3" if worksheet.guidance else "B2"
        for index, width in enumerate(widths, 1):
            column = sheet.column_dimensions[get_column_letter(index)]
            column.width, column.number_format, column.hidden = width, "@", index - 1 in worksheet.hidden_columns
            header = sheet.cell(top, index)
            header.font, header.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="2F5D50")
        for choices, index, row in worksheet.drop_downs:
            letter, (tab, first, last) = get_column_letter(index + 1), _choices_range(choices, lists)
            check = DataValidation("list", f"{tab}!{first}:{last}", allow_blank=True)
            check.add(
                f"{letter}{row + top}"
                if row
                else f"{letter}{top + 1}:{letter}{len(worksheet.table) + _EMPTY_ROWS_WITH_DROP_DOWNS}"
            )
            sheet.add_data_validation(check)
        for row in worksheet.hidden_rows:
            sheet.row_dimensions[row + top].hidden = True
        for row, picture in worksheet.pictures.items():
            sheet.row_dimensions[row + top].height = 15 * worksheet.lines_in(row)
            sheet.add_image(Picture(picture), f"{get_column_letter(len(widths))}{row + top}")
    if lists:
        filled(_CHOICES_TAB, _choice_rows(lists)).sheet_state = "hidden"
    book.save(file := io.BytesIO())
    return file.getvalue()


def _as_ods(worksheets: Sequence[Worksheet], lists: list[tuple[str, ...]]) -> bytes:
    checks: list[str] = []
    pictures: dict[str, bytes] = {}

    def check_for(choices: Sequence[str] | ColumnRange) -> str:
        condition = "of:cell-content-is-in-list([${}.{}:.{}])".format(*_choices_range(choices, lists))
        checks.append(
            f'<table:content-validation table:name="list{len(checks)}" table:condition={quoteattr(condition)}'
            ' table:allow-empty-cell="true" table:display-list="unsorted"/>'
        )
        return f' table:content-validation-name="list{len(checks) - 1}"'

    def framed(picture: bytes) -> str:
        name = f"Pictures/{len(pictures)}.{'png' if picture.startswith(PNG) else 'jpg'}"
        pictures[name], (width, height) = picture, _thumbnail_size(picture)
        return (
            f'<table:table-cell><draw:frame svg:width="{width * 0.75}pt" svg:height="{height * 0.75}pt" svg:x="0pt"'
            f' svg:y="0pt"><draw:image xlink:href="{name}" xlink:type="simple"/></draw:frame></table:table-cell>'
        )

    def tab(worksheet: Worksheet) -> str:
        listed = {(row, column): check_for(choices) for choices, column, row in worksheet.drop_downs}
        markup = [f"<table:table table:name={quoteattr(worksheet.name)}>"]
        markup += (
            f'<table:table-column table:style-name="wide{width}" table:default-cell-style-name="cell"'
            f"{_ODS_HIDDEN * (at in worksheet.hidden_columns)}/>"
            for at, width in enumerate(worksheet.widths)
        )
        if worksheet.guidance:
            guidance = _ods_cell(worksheet.guidance, ' table:style-name="guide" table:number-columns-spanned="6"')
            markup.append(f'<table:table-row table:style-name="tall">{guidance}</table:table-row>')
        spare_row = [""] * len(worksheet.table[0])
        for row, texts in enumerate([*worksheet.table, spare_row] if worksheet.drop_downs else worksheet.table):
            lists_here = [listed.get((row, at)) or listed.get((None, at), "") for at in range(len(texts))]
            extras = lists_here if row else [' table:style-name="header"'] * len(texts)
            cells = [_ods_cell(text, extra) for text, extra in zip(texts, extras, strict=True)]
            own = f' table:number-rows-repeated="{_EMPTY_ROWS_WITH_DROP_DOWNS}"' if row == len(worksheet.table) else ""
            if row in worksheet.pictures:
                cells[-1], own = framed(worksheet.pictures[row]), ' table:style-name="tall"'
            own += _ODS_HIDDEN * (row in worksheet.hidden_rows)
            markup.append(f"<table:table-row{own}>{''.join(cells)}</table:table-row>")
        return "".join(markup) + "</table:table>"

    tabs = "".join(map(tab, worksheets))
    choices = "".join(
        f"<table:table-row>{''.join(map(_ods_cell, row))}</table:table-row>" for row in _choice_rows(lists)
    )
    if lists:
        tabs += f'<table:table table:name="{_CHOICES_TAB}" table:style-name="hidden"><table:table-column/>{choices}'
        tabs += "</table:table>"
    validations = f"<table:content-validations>{''.join(checks)}</table:content-validations>" if checks else ""
    cell = '<style:style style:name="{}" style:family="table-cell" style:data-style-name="text">'
    cell += '<style:table-cell-properties fo:wrap-option="wrap" style:vertical-align="top" {}/>'
    cell += "<style:text-properties {}/></style:style>"
    styles = [
        '<number:text-style style:name="text"><number:text-content/></number:text-style>',
        cell.format("cell", "", ""),
        cell.format("guide", "", 'fo:font-style="italic" fo:color="#555555"'),
        cell.format("header", 'fo:background-color="#2f5d50"', 'fo:font-weight="bold" fo:color="#ffffff"'),
        '<style:style style:name="hidden" style:family="table"><style:table-properties table:display="false"/>'
        '</style:style><style:style style:name="tall" style:family="table-row">'
        '<style:table-row-properties style:row-height="64pt"/></style:style>',
        *(
            f'<style:style style:name="wide{width}" style:family="table-column">'
            f'<style:table-column-properties style:column-width="{2 * width}mm"/></style:style>'
            for width in sorted({width for worksheet in worksheets for width in worksheet.widths})
        ),
    ]
    content = (
        f'<office:document-content {_ODS_NAMESPACES} xmlns:xlink="http://www.w3.org/1999/xlink"'
        ' xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2" office:version="1.2">'
        f"<office:automatic-styles>{''.join(styles)}</office:automatic-styles><office:body><office:spreadsheet>"
        f"{validations}{tabs}</office:spreadsheet></office:body></office:document-content>"
    )
    kinds = {"/": _ODS_MIME_TYPE, "content.xml": "text/xml"}
    kinds |= {name: "image/png" if name.endswith("png") else "image/jpeg" for name in pictures}
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{name}" manifest:media-type="{kind}"/>'
        for name, kind in kinds.items()
    )
    manifest = f'<manifest:manifest {_ODS_NAMESPACES} manifest:version="1.2">{entries}</manifest:manifest>'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", _ODS_MIME_TYPE, zipfile.ZIP_STORED)
        for name, markup in (("META-INF/manifest.xml", manifest), ("content.xml", content)):
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>{markup}')
        for name, picture in pictures.items():
            archive.writestr(name, picture)
    return file.getvalue()


def _ods_cell(text: str, attributes: str = "") -> str:
    # OpenDocument collapses repeated spaces, as HTML does, unless each is written as `<text:s/>`.
    lines = (re.sub("(?:^|(?<= )) ", "<text:s/>", escape(line)) for line in text.split("\n"))
    paragraphs = "".join(f"<text:p>{line}</text:p>" for line in lines).replace("\t", "<text:tab/>")
    if not text:
        return f"<table:table-cell{attributes}/>"
    return f'<table:table-cell office:value-type="string"{attributes}>{paragraphs}</table:table-cell>'
