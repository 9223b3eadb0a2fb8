"""Reads the tabs of an xlsx or ods workbook, with the pictures inserted in them."""

from __future__ import annotations

import io
import posixpath
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from datetime import date, time, timedelta
from typing import Any
from xml.etree.ElementTree import Element

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from boardkit.engine import limits
from boardkit.errors import PackError
from boardkit.loading.markup import read_xml
from boardkit.loading.nodes import FaultLog, Place, Source
from boardkit.loading.photos import JPEG, PNG
from boardkit.loading.sheets import opendocument
from boardkit.loading.sheets.number_formats import as_shown, as_stored
from boardkit.loading.sheets.tables import CellValue, NumberCell, Rows, Tab, UnreadableCell, clean, tab_named
from boardkit.loading.sheets.xlsx_rewriting import readable_xlsx
from boardkit.text import fold

_MERGED_CELL_TAG = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_FORMULA_TAG = re.compile(rb"<(?:\w+:)?f[ >]")
_ROW_TAG = re.compile(rb'<row r="(\d{1,15})"')
_HIDDEN_ROW_TAG = re.compile(rb'<row r="(\d{1,7})"[^<>]*? hidden="(?:1|true)"')
_ESCAPED_CHARACTER = re.compile("_x(000[9AaDd]|00[2-7][0-9A-Fa-f])_")
_COST_PER_STYLE_TAG = 8

_PICTURE_CELL_TAG = re.compile(rb'<c r="([A-Z]{1,3}\d{1,7})"[^<>]*? vm="(\d{1,7})"')
_ROW_HEIGHT_TAG = re.compile(rb'<row r="(\d{1,7})"[^<>]*? ht="([\d.]{1,12})"')
_EMU_PER_POINT, _DEFAULT_ROW_POINTS = 12_700, 15.0

_PicturePlace = tuple[int, int | None, str]
"""A picture's row index, its column index (None if it floats over the row), and its file name in the archive."""


def read_workbook(content: bytes, source: Source, report: FaultLog, also: str = "") -> dict[str, Tab] | None:
    """Reads every visible tab, by name. The tab named `also` is included even if it is hidden."""
    at, (last, known) = Place(source), report.workbook
    if last == content and isinstance(known, dict) and also in known:
        return known
    try:
        # openpyxl warns of features that it skips, such as drop-down lists. None of them holds a cell.
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings(action="ignore"):
            if not _is_within_limits(archive, len(content), at, report):
                report.stop(at, "workbook_too_big")
            if "mimetype" in archive.NameToInfo:
                found = opendocument.read_tabs(archive, at, report)
            else:
                found = _xlsx_tabs(archive, content, also, at, report)
            tabs = {name: tab for name, tab in found if not tab.hidden or fold(name) == fold(also)}
            for tab in tabs.values():
                _fill_merged_cells(tab, at, report)
            report.workbook = content, tabs
            return tabs
    except PackError:
        raise
    except Exception:  # A damaged file can make openpyxl, zipfile or zlib raise nearly anything.
        report.add(at, "not_a_workbook")
        return None


def read_tab(content: bytes, source: Source, name: str, score: Callable[[Rows], int], report: FaultLog) -> Tab | None:
    """Reads the named tab or, if `name` is empty, the first tab whose rows get a `score` above 0."""
    tabs = read_workbook(content, source, report, also=name)
    if tabs is None:
        return None
    return tab_named(name, tabs, source, report) if name else next(filter(score, tabs.values()), Tab())


def _xlsx_tabs(
    archive: zipfile.ZipFile, content: bytes, also: str, at: Place, report: FaultLog
) -> Iterator[tuple[str, Tab]]:
    content = readable_xlsx(archive, content)
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible" or fold(sheet.title) == fold(also):
            part = sheet._worksheet_path  # type: ignore[attr-defined]
            markup = archive.read(part)
            report.budget.spend(at, markup.count(b"<") // 20)
            tab = _read_rows(sheet, _last_filled_row(markup), at, report)
            if _FORMULA_TAG.search(markup):
                _mark_uncalculated(tab, sheet, content, b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml"))
            tab.hidden_rows = [int(row) - 1 for row in _HIDDEN_ROW_TAG.findall(markup)]
            for merged in _MERGED_CELL_TAG.findall(markup):
                left, top, _, bottom = (bound or 1 for bound in range_boundaries(merged.decode()))
                tab.merged.append((top - 1, bottom, left - 1))
            for row, column, picture in pictures_in(archive, part, markup):
                tab.insert_picture(row, archive, picture)
                if column is not None and row < len(tab) and column < len(tab[row]):
                    tab[row][column] = ""  # Excel stores an error value under a picture placed in a cell.
            yield sheet.title, tab


def _is_within_limits(archive: zipfile.ZipFile, packed: int, at: Place, report: FaultLog) -> bool:
    """Whether the workbook unpacks to a size that can be read in a few seconds."""
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES + 2 * packed:
        return False
    tags = size = 0
    for part in parts:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with archive.open(part) as file:
            markup = file.read(len(PNG))
            if markup.startswith((PNG, JPEG)):
                continue
            if (size := size + part.file_size) > limits.WORKBOOK_BYTES:
                return False
            markup += file.read(part.file_size + 1)  # The read is bounded, even if the stated size is false.
        if b"<!ENTITY" in markup.replace(b"\0", b""):
            return False
        is_cells = b"sheetData" in markup or "sharedStrings" in part.filename or part.filename == "content.xml"
        tags += markup.count(b"<") * (1 if is_cells or "/media/" in part.filename else _COST_PER_STYLE_TAG)
    if tags > limits.WORKBOOK_TAGS:
        return False
    report.budget.spend(at, tags // 20 + size // 1000)
    return True


def _last_filled_row(markup: bytes) -> int | None:
    """The number of the last row with a value. LibreOffice often writes an empty styled row a million rows down."""
    value = max(markup.rfind(tag) for tag in (b"</v>", b"</is>", b"</f>"))
    row = _ROW_TAG.match(markup, max(0, markup.rfind(b"<row", 0, max(0, value))))
    return int(row[1]) if row else None


def _read_rows(sheet: Any, last: int | None, at: Place, report: FaultLog) -> Tab:
    sheet.reset_dimensions()  # Some programs state a wrong size, which would cut rows off.
    rows = Tab()
    for row in sheet.iter_rows(max_row=last):
        report.budget.spend(at, len(row) // 10 + (len(rows) % 20 == 0))
        if len(rows) > 2**20:
            report.stop(at, "workbook_too_big")
        rows.append([_cell_value(cell) for cell in row])
    return rows


def _cell_value(cell: Any) -> CellValue:
    value = cell.value
    if value is None or isinstance(value, bool):
        return "" if value is None else value
    if isinstance(value, date | time | timedelta):
        return UnreadableCell("cell_is_date", str(value).removesuffix(" 00:00:00"))
    if isinstance(value, str):
        text = _ESCAPED_CHARACTER.sub(lambda code: chr(int(code[1], 16)), value)
        return clean(text.replace("\r\n", "\n").replace("\r", "\n"))
    style = cell.number_format or ""
    return NumberCell(as_shown(value, style), as_stored(value, style), as_shown(value, style, ","))


def _mark_uncalculated(tab: Tab, sheet: Any, content: bytes, awaits_calculation: bool) -> None:
    """Marks formulas that were never calculated. A script saves them with no result, or with a placeholder 0."""
    written: Any = openpyxl.load_workbook(io.BytesIO(content), read_only=True, keep_links=False)[sheet.title]
    written.reset_dimensions()
    for number, (row, formulas, values) in enumerate(zip(tab, written.iter_rows(), sheet.iter_rows(), strict=False)):
        for index, (formula, value) in enumerate(zip(formulas, values, strict=False)):
            if formula.data_type == "f" and value.value is None and value.data_type not in ("s", "str"):
                row[index] = UnreadableCell("cell_not_calculated", str(formula.value))
            elif formula.data_type == "f" and awaits_calculation and value.value == 0:
                tab.uncalculated[number, index] = str(formula.value)


def _fill_merged_cells(tab: Tab, at: Place, report: FaultLog) -> None:
    """Copies the value of a cell that is merged over several rows into each of those rows."""
    for top, bottom, column in tab.merged:
        if top < len(tab) and column < len(tab[top]):
            below = tab[top + 1 : bottom]
            report.budget.spend(at, len(below) * (1 + column // 10))
            for row in below:
                if any(cell != "" for cell in row):
                    row.extend([""] * (column + 1 - len(row)))
                    row[column] = tab[top][column]


def pictures_in(archive: zipfile.ZipFile, sheet: str, markup: bytes) -> Iterator[_PicturePlace]:
    drawings = [part for part in _linked_parts(archive, sheet).values() if re.search(r"/drawings/[^/]*\.xml$", part)]
    heights = {int(row) - 1: float(height) for row, height in _ROW_HEIGHT_TAG.findall(markup)} if drawings else {}
    for drawing in dict.fromkeys(drawings):
        media = _linked_parts(archive, drawing)
        for anchor in _read_xml_part(archive, drawing):
            row, down = int(anchor.findtext("from/row", "-1")), int(anchor.findtext("from/rowOff", "0"))
            # A picture placed by hand often starts at the very bottom of the row above. Assign it to the next row.
            overlaps = int(anchor.findtext("to/row", str(row + 1))) > row
            row += overlaps and down > 0.7 * _EMU_PER_POINT * heights.get(row, _DEFAULT_ROW_POINTS)
            yield from ((row, None, media[key]) for blip in anchor.iter("blip") if (key := blip.get("embed")) in media)
    if cells := _PICTURE_CELL_TAG.findall(markup):
        parts = list(_in_cell_pictures(archive))
        for cell, number in cells:
            if 0 < int(number) <= len(parts) and (part := parts[int(number) - 1]):
                row, column = coordinate_to_tuple(cell.decode())
                yield row - 1, column - 1, part


def _in_cell_pictures(archive: zipfile.ZipFile) -> Iterator[str | None]:
    """Yields the picture file of each value-metadata record, or None. Excel links the two through three tables."""
    metadata, table = _read_xml_part(archive, "xl/metadata.xml"), "xl/richData/richValueRel.xml"
    blocks = metadata.findall("futureMetadata[@name='XLRICHVALUE']/bk")
    values = _read_xml_part(archive, "xl/richData/rdrichvalue.xml")
    shapes = _read_xml_part(archive, "xl/richData/rdrichvaluestructure.xml")
    links, media = _read_xml_part(archive, table), _linked_parts(archive, table)
    for record in metadata.iterfind("valueMetadata/bk/rc"):
        try:
            value = values[int(next(blocks[int(record.attrib["v"])].iter("rvb")).attrib["i"])]
            keys = [key.get("n") for key in shapes[int(value.attrib["s"])]]
            link = links[int(value[keys.index("_rvRel:LocalImageIdentifier")].text or "")]
            yield media.get(link.attrib["id"])
        except (LookupError, ValueError, StopIteration):
            yield None  # This record is not a picture.


def _read_xml_part(archive: zipfile.ZipFile, part: str) -> Element:
    return read_xml(archive.read(part)) if part in archive.NameToInfo else Element("")


def _linked_parts(archive: zipfile.ZipFile, part: str) -> dict[str | None, str]:
    """The files in the archive that a part links to, by relationship id. External links are ignored."""
    folder, name = posixpath.split(part)
    targets = {
        link.get("Id"): posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
        for link in _read_xml_part(archive, f"{folder}/_rels/{name}.rels")
    }
    return {key: target for key, target in targets.items() if target in archive.NameToInfo}
