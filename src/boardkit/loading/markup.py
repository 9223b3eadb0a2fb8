"""Reads XML with no entity expanded and nothing fetched, and turns HTML into text."""

from __future__ import annotations

import re
from html.parser import HTMLParser
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from boardkit.engine import limits

_BLOCK_TAGS = {"p", "div", "br", "li", "tr", "hr", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6"}
_INVISIBLE_TAGS = {"script", "style", "head", "title"}
_SUBSCRIPT_AND_SUPERSCRIPT = {
    "sup": str.maketrans("0123456789-+n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿ"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
_HTML_MARKUP = re.compile(
    r"</(?:[biup]|em|strong|span|div|sub|sup|font)>|<(?:br|hr|img)\b[^<>]*>|&(?:[a-z]{2,8}|#x?\w+);", re.I
)
LINE = "@line"
"""The attribute in which `read_xml` stores an element's line number. It cannot clash with a real XML name."""


class BadXml(Exception):
    def __init__(self, key: str, line: int) -> None:
        self.key, self.line = key, line


def read_xml(content: bytes | str) -> Element:
    """Parses XML, and drops the namespace prefixes from its names. Raises BadXml."""
    parser, builder, depth = expat.ParserCreate(), TreeBuilder(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > limits.NESTING:
            raise BadXml("bad_xml", parser.CurrentLineNumber)
        # If two attributes differ only by prefix, keep the first. LibreOffice writes `value-type` twice.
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
    return _HTML_MARKUP.search(text) is not None


def flatten(html: str) -> Flattened:
    reader = _HtmlToText()
    # Escape any "<" that does not start a complete tag, as in "a<b", so that it stays text.
    reader.feed(re.sub(r"<(?![a-zA-Z/][^<>]*>|!--)", "&lt;", html))
    reader.close()
    lines = (" ".join(line.split()) for line in "".join(reader.pieces).split("\n"))
    return Flattened("\n".join(filter(None, lines)), tuple(reader.pictures))


class _HtmlToText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.pictures: list[str] = []
        self._open_tag = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.pictures.append(dict(attrs).get("src") or "")
        elif tag in _INVISIBLE_TAGS or tag in _SUBSCRIPT_AND_SUPERSCRIPT:
            self._open_tag = tag
        self.pieces.append("\n" if tag in _BLOCK_TAGS else " " if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        self._open_tag = "" if tag == self._open_tag else self._open_tag
        self.pieces.append("\n" if tag in _BLOCK_TAGS else "")

    def handle_data(self, data: str) -> None:
        if self._open_tag not in _INVISIBLE_TAGS:
            self.pieces.append(data.replace("\n", " ").translate(_SUBSCRIPT_AND_SUPERSCRIPT.get(self._open_tag, {})))
