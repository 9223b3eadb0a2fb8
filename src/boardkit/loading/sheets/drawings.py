"""Finds the pictures inserted in an xlsx tab: those that float over a row, and those placed in a cell."""

from __future__ import annotations

import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from openpyxl.utils.cell import coordinate_to_tuple

from boardkit.loading.markup import read_xml

_IN_A_CELL = re.compile(rb'<c r="([A-Z]{1,3}\d{1,7})"[^<>]*? vm="(\d{1,7})"')
_HEIGHT = re.compile(rb'<row r="(\d{1,7})"[^<>]*? ht="([\d.]{1,12})"')
_POINT, _USUAL_HEIGHT = 12_700, 15.0

Found = tuple[int, int | None, str]
"""The index of a picture's row, that of its column if it is the cell's value, and its part in the archive."""


def pictures_in(archive: zipfile.ZipFile, sheet: str, markup: bytes) -> Iterator[Found]:
    drawings = [part for part in _links(archive, sheet).values() if re.search(r"/drawings/[^/]*\.xml$", part)]
    heights = {int(row) - 1: float(height) for row, height in _HEIGHT.findall(markup)} if drawings else {}
    for drawing in dict.fromkeys(drawings):
        media = _links(archive, drawing)
        for anchor in _tree(archive, drawing):
            row, down = int(anchor.findtext("from/row", "-1")), int(anchor.findtext("from/rowOff", "0"))
            # A picture dropped by hand often starts in the last sliver of the row above.
            overlaps = int(anchor.findtext("to/row", str(row + 1))) > row
            row += overlaps and down > 0.7 * _POINT * heights.get(row, _USUAL_HEIGHT)
            yield from ((row, None, media[key]) for blip in anchor.iter("blip") if (key := blip.get("embed")) in media)
    if cells := _IN_A_CELL.findall(markup):
        parts = list(_rich_pictures(archive))
        for cell, number in cells:
            if 0 < int(number) <= len(parts) and (part := parts[int(number) - 1]):
                row, column = coordinate_to_tuple(cell.decode())
                yield row - 1, column - 1, part


def _rich_pictures(archive: zipfile.ZipFile) -> Iterator[str | None]:
    """The picture of each value of the workbook's metadata, which Excel reaches through three tables."""
    metadata, table = _tree(archive, "xl/metadata.xml"), "xl/richData/richValueRel.xml"
    blocks = metadata.findall("futureMetadata[@name='XLRICHVALUE']/bk")
    values, shapes = (
        _tree(archive, "xl/richData/rdrichvalue.xml"),
        _tree(archive, "xl/richData/rdrichvaluestructure.xml"),
    )
    links, media = _tree(archive, table), _links(archive, table)
    for record in metadata.iterfind("valueMetadata/bk/rc"):
        try:
            value = values[int(next(blocks[int(record.attrib["v"])].iter("rvb")).attrib["i"])]
            keys = [key.get("n") for key in shapes[int(value.attrib["s"])]]
            link = links[int(value[keys.index("_rvRel:LocalImageIdentifier")].text or "")]
            yield media.get(link.attrib["id"])
        except (LookupError, ValueError, StopIteration):
            yield None  # Some other kind of rich value.


def _tree(archive: zipfile.ZipFile, part: str) -> Element:
    return read_xml(archive.read(part)) if part in archive.NameToInfo else Element("")


def _links(archive: zipfile.ZipFile, part: str) -> dict[str | None, str]:
    """The parts that a part refers to, by id. What lies outside the archive is left there."""
    folder, name = posixpath.split(part)
    targets = {
        link.get("Id"): posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
        for link in _tree(archive, f"{folder}/_rels/{name}.rels")
    }
    return {key: target for key, target in targets.items() if target in archive.NameToInfo}
