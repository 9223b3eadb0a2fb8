"""Reads XML with no entity expanded and nothing fetched."""

from __future__ import annotations

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from boardkit.engine import limits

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
