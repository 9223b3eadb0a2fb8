"""Reads the tabs of an ods workbook, which keeps each cell's text as it is shown."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from boardkit.loading.markup import read_xml
from boardkit.loading.nodes import FaultLog, Place
from boardkit.loading.raised_text import Run, Style, cell_text
from boardkit.loading.sheets.number_formats import as_stored
from boardkit.loading.sheets.tables import CellValue, NumberCell, Tab, UnreadableCell, clean

_MAX_ROWS, _MAX_COLUMNS, _MAX_SPACES = 2**20, 2**14, 1000
_MILLIMETRES_PER_UNIT = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72}

_Styles = dict[str | None, Element]


def read_tabs(archive: zipfile.ZipFile, at: Place, report: FaultLog) -> Iterator[tuple[str, Tab]]:
    content = read_xml(archive.read("content.xml"))
    styles = {style.get("name"): style[0] for style in content.iterfind("automatic-styles/style") if len(style)}
    if content.find("body/spreadsheet") is None:
        raise ValueError("not a spreadsheet")
    for table in content.iterfind("body/spreadsheet/table"):
        reader = _TabReader(archive, styles, at, report)
        reader.read(table)
        yield table.get("name", ""), reader.tab


class _TabReader:
    def __init__(self, archive: zipfile.ZipFile, styles: _Styles, at: Place, report: FaultLog) -> None:
        self.tab = Tab()
        self._archive, self._styles, self._place, self._report = archive, styles, at, report

    def _style_property(self, element: Element, name: str) -> str:
        return self._styles.get(element.get("style-name"), Element("")).get(name, "")

    def read(self, table: Element) -> None:
        tab, index, top = self.tab, 0, 0.0
        tab.hidden = self._style_property(table, "display") == "false"
        # A picture anchored to the page is assigned to the row that lies under its centre.
        frames = table.iterfind("shapes/frame")
        floating = [(_millimetres(frame.get("y")) + _millimetres(frame.get("height")) / 2, frame) for frame in frames]
        floating.sort(key=lambda placed: -placed[0])
        for row in table.iter("table-row"):
            repeats = _count_attribute(row, "number-rows-repeated")
            height = _millimetres(self._style_property(row, "row-height"))
            while height and floating and floating[-1][0] < top + height * repeats:
                middle, frame = floating.pop()
                self._collect_pictures(frame, index + int(max(0, middle - top) // height))
            if cells := self._read_cells(row, index):
                if index + repeats > _MAX_ROWS:
                    self._report.stop(self._place, "workbook_too_big")
                self._report.budget.spend(self._place, repeats * (1 + len(cells) // 10) + (index - len(tab)) // 20)
                tab += [[] for _ in range(index - len(tab))] + [list(cells) for _ in range(repeats)]
                if row.get("visibility", "visible") != "visible":
                    tab.hidden_rows += range(index, index + repeats)
            index, top = index + repeats, top + height * repeats

    def _read_cells(self, row: Element, index: int) -> list[CellValue]:
        cells: list[CellValue] = []
        column = 0
        for element in row:
            repeats = _count_attribute(element, "number-columns-repeated")
            self._collect_pictures(element, index)
            if (
                element.tag == "table-cell"
                and (cell := _cell_value(element, self._styles)) != ""
                and column < _MAX_COLUMNS
            ):
                cells += [""] * (column - len(cells)) + [cell] * min(repeats, _MAX_COLUMNS - column)
                if (depth := _count_attribute(element, "number-rows-spanned")) > 1:
                    self.tab.merged.append((index, index + depth, column))
            column += repeats
        return cells

    def _collect_pictures(self, holder: Element, index: int) -> None:
        for frame in holder.iter("frame"):
            links = (image.get("href") for image in frame.iterfind("image"))
            parts = [link for link in links if link in self._archive.NameToInfo]
            if parts:  # A frame's last image is a copy of the first in a more common format.
                self.tab.insert_picture(index, self._archive, str(parts[-1]))


def _count_attribute(element: Element, name: str) -> int:
    return max(1, int(element.get(name, "1")))


def _millimetres(written: str | None) -> float:
    found = re.fullmatch(r"(\d{1,9}(?:\.\d+)?)(mm|cm|in|pt)", written or "")
    return float(found[1]) * _MILLIMETRES_PER_UNIT[found[2]] if found else 0


def _cell_value(element: Element, styles: _Styles) -> CellValue:
    runs = [run for paragraph in element.iterfind("p") for run in (*_runs_in(paragraph, styles, ""), Run("\n"))]
    text = clean(cell_text(runs))
    kind = element.get("value-type")
    if kind in ("date", "time"):
        return UnreadableCell("cell_is_date", text or element.get(f"{kind}-value", ""))
    if kind == "boolean":
        return element.get("boolean-value") == "true"
    if kind in ("float", "percentage", "currency") and not text.startswith(("#", "Err:")):
        stored = text if re.fullmatch(r"0\d+", text) else as_stored(float(element.get("value", "0")), "")
        return NumberCell(text or stored, stored, text or stored)
    if kind is None and not text and "formula" in element.attrib and element.find("p") is None:
        return UnreadableCell("cell_not_calculated", element.attrib["formula"].removeprefix("of:"))
    return text or clean(element.get("string-value", ""))


def _runs_in(element: Element, styles: _Styles, style: Style) -> Iterator[Run]:
    style = _style_of(styles.get(element.get("style-name"), Element(""))) or style
    yield Run(element.text or "", style)
    for child in element:
        if child.tag == "s":
            yield Run(" " * min(_count_attribute(child, "c"), _MAX_SPACES), style)
        elif child.tag in ("tab", "line-break"):
            yield Run("\t" if child.tag == "tab" else "\n")
        elif child.tag not in ("annotation", "frame"):
            yield from _runs_in(child, styles, style)
        yield Run(child.tail or "", style)


def _style_of(properties: Element) -> Style:
    # The position is a word, or a percentage of the font's height that is negative below the line.
    position = properties.get("text-position", "0%")
    if not re.match(r"-?0+%", position):
        return "sub" if position.startswith(("sub", "-")) else "sup"
    if properties.get("text-underline-style", "none") != "none":
        return "underline"
    return "strike" if properties.get("text-line-through-style", "none") != "none" else ""
