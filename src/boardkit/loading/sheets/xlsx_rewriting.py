"""Rewrites the parts of an xlsx file that openpyxl would misread: text in several styles, and Strict Open XML."""

from __future__ import annotations

import io
import re
import zipfile
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

from boardkit.loading.markup import read_xml
from boardkit.loading.raised_text import Run, Style, cell_text

_STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/": b"http://schemas.openxmlformats.org/spreadsheetml/2006/",
    b"http://purl.oclc.org/ooxml/officeDocument/": b"http://schemas.openxmlformats.org/officeDocument/2006/",
}
_MEANINGFUL_STYLE = re.compile(rb'<(?:\w+:)?(?:vertAlign val="su|u[ /]|strike[ /])')
_TEXT_ELEMENT_START = re.compile(rb"(?=<(?:\w+:)?(?:si|is)>)")
_TEXT_ELEMENT = re.compile(rb"<((?:\w+:)?)(si|is)>.*?</\1\2>", re.DOTALL)


def readable_xlsx(archive: zipfile.ZipFile, content: bytes) -> bytes:
    """The file for openpyxl to read the cells from. If it has to be rewritten, its pictures are left out."""
    parts = {name: archive.read(name) for name in archive.namelist() if name.endswith((".xml", ".rels"))}
    rewritten = {name: _readable_part(markup) for name, markup in parts.items()}
    if rewritten == parts:
        return content
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name, markup in rewritten.items():
            copy.writestr(name, markup)
    return file.getvalue()


def _readable_part(markup: bytes) -> bytes:
    for strict, usual in _STRICT_NAMESPACES.items():
        markup = markup.replace(strict, usual)
    if not _MEANINGFUL_STYLE.search(markup):
        return markup
    return b"".join(
        _TEXT_ELEMENT.sub(_flatten_styled_text, piece, count=1) for piece in _TEXT_ELEMENT_START.split(markup)
    )


def _flatten_styled_text(text: re.Match[bytes]) -> bytes:
    if not _MEANINGFUL_STYLE.search(text[0]):
        return text[0]
    runs = [Run(run.findtext("t", ""), _style_of(run)) for run in read_xml(text[0]).iterfind("r")]
    prefix, tag = text[1].decode(), text[2].decode()
    return (
        f'<{prefix}{tag}><{prefix}t xml:space="preserve">{escape(cell_text(runs))}</{prefix}t></{prefix}{tag}>'.encode()
    )


def _style_of(run: Element) -> Style:
    looks = {look.tag: look.get("val", "true") for look in run.iterfind("rPr/*")}
    if looks.get("vertAlign") in ("superscript", "subscript"):
        return "sup" if looks["vertAlign"] == "superscript" else "sub"
    if looks.get("u", "none") != "none":
        return "underline"
    return "strike" if looks.get("strike") in ("true", "1") else ""
