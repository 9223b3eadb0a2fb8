"""The bundled font, and the widths of its characters. They are read here so that SVG needs no library."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from struct import unpack_from

CAP_HEIGHT = 0.7
"""The height of a capital, as a share of the size."""

_WINDOWS_UNICODE = (3, 1)
_STAND_INS = str.maketrans(
    {"\u2011": "-", "\u2043": "-", "\u3000": " ", "\t": " "}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)


def font_file(bold: bool) -> bytes:
    return files("boardkit.render").joinpath(f"fonts/LiberationSans-{'Bold' if bold else 'Regular'}.ttf").read_bytes()


def as_printed(text: str) -> str:
    """Without its invisible signs, and with the font's own hyphen and space for those that it lacks."""
    return text.translate(_STAND_INS)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _width(text, bold) * size


def unprintable(text: str) -> list[str]:
    """The characters that the font lacks, and those written right to left, which would come out backwards."""
    known, used = _widths(False), dict.fromkeys(as_printed(text))
    return [char for char in used if char not in known or unicodedata.bidirectional(char) in ("R", "AL")]


@lru_cache(maxsize=20_000)
def _width(text: str, bold: bool) -> float:
    # A browser finds other characters in another font, where they are seldom much wider than they are high.
    widths = _widths(bold)
    return sum(widths.get(char, 1.1) for char in as_printed(text))


@cache
def _widths(bold: bool) -> dict[str, float]:
    font = font_file(bold)
    (table_count,) = unpack_from(">H", font, 4)
    tables = dict(unpack_from(">4s4xI", font, 12 + 16 * index) for index in range(table_count))
    (units,) = unpack_from(">H", font, tables[b"head"] + 18)
    (count,) = unpack_from(">H", font, tables[b"hhea"] + 34)
    advances = unpack_from(">" + "H2x" * count, font, tables[b"hmtx"])
    return {chr(code): advances[min(glyph, count - 1)] / units for code, glyph in _glyphs(font, tables[b"cmap"])}


def _glyphs(font: bytes, table: int) -> Iterator[tuple[int, int]]:
    """Each character's glyph, from a `cmap` table in format 4."""
    records = (unpack_from(">HHI", font, table + 4 + 8 * at) for at in range(unpack_from(">H", font, table + 2)[0]))
    start = table + next(record[2] for record in records if record[:2] == _WINDOWS_UNICODE)
    (row,) = unpack_from(">H", font, start + 6)
    for at in range(start + 14, start + 14 + row, 2):
        last, first, shift, offset = (
            unpack_from(">H", font, at + step)[0] for step in (0, row + 2, 2 * row + 2, 3 * row + 2)
        )
        for code in range(first, min(last, 0xFFFE) + 1):
            glyph = unpack_from(">H", font, at + 3 * row + 2 + offset + 2 * (code - first))[0] if offset else code
            if glyph and (glyph + shift) & 0xFFFF:
                yield code, (glyph + shift) & 0xFFFF
