"""Reads XML with no entity expanded and nothing fetched, and turns HTML into text."""

from __future__ import annotations

import re
from html.parser import HTMLParser
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from boardkit.engine import limits

_BLOCKS = {"p", "div", "br", "li", "tr", "hr", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"script", "style", "head", "title"}
_RAISED = {"sup": str.maketrans("0123456789-+n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿ"), "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")}
_TAG = re.compile(
    r"</(?:[biup]|em|strong|span|div|sub|sup|font)>|<(?:br|hr|img)\b[^<>]*>|&(?:[a-z]{2,8}|#x?\w+);", re.I
)
LINE = "@line"
"""The attribute that holds an element's line. No XML name starts so."""


class BadXml(Exception):
    def __init__(self, key: str, line: int) -> None:
        self.key, self.line = key, line


def read_xml(content: bytes | str) -> Element:
    """The tree, with no prefix on its names. Raises BadXml."""
    parser, builder, depth = expat.ParserCreate(), TreeBuilder(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > limits.NESTING:
            raise BadXml("bad_xml", parser.CurrentLineNumber)
        # The first stays: LibreOffice repeats `office:value-type` under a prefix of its own.
        plain = {name.rpartition(":")[2]: value for name, value in reversed(attributes.items())}
        builder.start(tag.rpartition(":")[2], plain | {LINE: str(parser.CurrentLineNumber)})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag.rpartition(":")[2])

    def refuse(*_: object) -> None:
        raise BadXml("xml_entity", parser.CurrentLineNumber)

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.buffer_text = builder.data, True
    parser.EntityDeclHandler = parser.AttlistDeclHandler = parser.SkippedEntityHandler = refuse
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, ValueError, LookupError):
        raise BadXml("bad_xml", parser.CurrentLineNumber) from None
    return builder.close()


class Flattened(NamedTuple):
    text: str
    pictures: tuple[str, ...] = ()
    """The address of each `<img>`."""


def looks_like_html(text: str) -> bool:
    return _TAG.search(text) is not None


def flatten(html: str) -> Flattened:
    reader = _Flattener()
    # A "<" that opens no whole tag is text, as in "a<b".
    reader.feed(re.sub(r"<(?![a-zA-Z/][^<>]*>|!--)", "&lt;", html))
    reader.close()
    lines = (" ".join(line.split()) for line in "".join(reader.pieces).split("\n"))
    return Flattened("\n".join(filter(None, lines)), tuple(reader.pictures))


class _Flattener(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.pictures: list[str] = []
        self._within = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.pictures.append(dict(attrs).get("src") or "")
        elif tag in _UNSEEN or tag in _RAISED:
            self._within = tag
        self.pieces.append("\n" if tag in _BLOCKS else " " if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        self._within = "" if tag == self._within else self._within
        self.pieces.append("\n" if tag in _BLOCKS else "")

    def handle_data(self, data: str) -> None:
        if self._within not in _UNSEEN:
            self.pieces.append(data.replace("\n", " ").translate(_RAISED.get(self._within, {})))
