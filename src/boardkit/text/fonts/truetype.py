"""Reads a TrueType font, and cuts it down to some characters. It is done here so that SVG needs no library."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from struct import pack, unpack_from

_SIGNATURES = (b"\0\1\0\0", b"true")
_UNICODE_MAPS = ((3, 1), (0, 3))
_KEPT_WHOLE = (b"OS/2", b"cmap", b"hhea", b"maxp", b"name", b"cvt ", b"fpgm", b"prep", b"gasp")
_NOT_TO_BE_EMBEDDED = 2


class Font:
    def __init__(self, content: bytes) -> None:
        """Raises `ValueError` for another format, a damaged file, or a font whose maker forbids embedding it."""
        if content[:4] not in _SIGNATURES:
            raise ValueError("not TrueType")
        self.content = content
        try:
            self._read(memoryview(content))
        except (struct.error, LookupError, StopIteration, ZeroDivisionError) as error:
            raise ValueError("damaged") from error

    def _read(self, content: memoryview) -> None:
        records = (unpack_from(">4s4xII", content, 12 + 16 * at) for at in range(unpack_from(">H", content, 4)[0]))
        self._tables = tables = {tag: content[start : start + length] for tag, start, length in records}
        if unpack_from(">H", tables[b"OS/2"], 8)[0] & 0xF == _NOT_TO_BE_EMBEDDED:
            raise ValueError("not to be embedded")
        (units,), (is_long,) = unpack_from(">H", tables[b"head"], 18), unpack_from(">H", tables[b"head"], 50)
        (count,), (measured,) = unpack_from(">H", tables[b"maxp"], 4), unpack_from(">H", tables[b"hhea"], 34)
        starts = unpack_from(f">{count + 1}{'I' if is_long else 'H'}", tables[b"loca"])
        self._starts = starts if is_long else tuple(2 * start for start in starts)
        if (
            not count
            or sorted(starts) != list(starts)
            or self._starts[-1] > len(tables[b"glyf"])
            or not tables[b"post"]
        ):
            raise ValueError("damaged")
        advances = unpack_from(">" + "H2x" * measured, tables[b"hmtx"])
        self._glyphs = {chr(code): glyph for code, glyph in _character_map(tables[b"cmap"]) if glyph < count}
        #: Of each character that it has, as a share of the size.
        self.widths = {char: advances[min(glyph, measured - 1)] / units for char, glyph in self._glyphs.items()}

    def _outline(self, glyph: int) -> bytes:
        return bytes(self._tables[b"glyf"][self._starts[glyph] : self._starts[glyph + 1]])

    def subset(self, characters: Iterable[str]) -> bytes:
        """The font with every other glyph left blank, and no kerning, so that text is as wide as `widths` say."""
        count, tables = len(self._starts) - 1, self._tables
        kept = {0, *(self._glyphs[char] for char in characters if char in self._glyphs)}
        queue = list(kept)
        for glyph in queue:
            parts = {part for part in _components(self._outline(glyph)) if part < count} - kept
            kept |= parts
            queue += parts
        outlines = [_padded(self._outline(glyph)) if glyph in kept else b"" for glyph in range(count)]
        head = bytes(tables[b"head"])
        return _written(
            {tag: bytes(tables[tag]) for tag in (*_KEPT_WHOLE, b"hmtx") if tag in tables}
            | {
                b"glyf": b"".join(outlines),
                b"loca": pack(f">{count + 1}I", *accumulate(map(len, outlines), initial=0)),
                b"head": head[:8] + bytes(4) + head[12:50] + b"\0\1" + head[52:],
                # Version 3 has no names of glyphs.
                b"post": b"\0\3\0\0" + bytes(tables[b"post"][4:32]),
            }
        )


def _character_map(table: memoryview) -> Iterator[tuple[int, int]]:
    """Each character's glyph, from a `cmap` table in format 4."""
    records = (unpack_from(">HHI", table, 4 + 8 * at) for at in range(unpack_from(">H", table, 2)[0]))
    start = next(record[2] for record in records if record[:2] in _UNICODE_MAPS)
    layout, row = unpack_from(">H4xH", table, start)
    if layout != 4:
        raise ValueError("no map of characters")
    done = -1
    for at in range(start + 14, start + 14 + row, 2):
        last, first, shift, offset = (
            unpack_from(">H", table, at + step)[0] for step in (0, row + 2, 2 * row + 2, 3 * row + 2)
        )
        for code in range(max(first, done + 1), min(last, 0xFFFE) + 1):
            glyph = unpack_from(">H", table, at + 3 * row + 2 + offset + 2 * (code - first))[0] if offset else code
            if glyph and (glyph + shift) & 0xFFFF:
                yield code, (glyph + shift) & 0xFFFF
        done = max(done, last)


def _components(outline: bytes) -> Iterator[int]:
    """The glyphs that a composite one, such as an accented letter, is made of."""
    at, has_more = 10, outline[:1] >= b"\x80"
    while has_more and at + 4 <= len(outline):
        flags, glyph = unpack_from(">HH", outline, at)
        yield glyph
        offsets = 4 if flags & 0x01 else 2
        scales = 2 if flags & 0x08 else 4 if flags & 0x40 else 8 if flags & 0x80 else 0
        at, has_more = at + 4 + offsets + scales, bool(flags & 0x20)


def _padded(content: bytes) -> bytes:
    return content + bytes(-len(content) % 4)


def _written(tables: Mapping[bytes, bytes]) -> bytes:
    power = len(tables).bit_length() - 1
    directory = _SIGNATURES[0] + pack(">4H", len(tables), 16 << power, power, 16 * len(tables) - (16 << power))
    body = b""
    for tag, table in sorted(tables.items()):
        padded = _padded(table)
        checksum = sum(unpack_from(f">{len(padded) // 4}I", padded)) & 0xFFFFFFFF
        directory += pack(">4s3I", tag, checksum, 12 + 16 * len(tables) + len(body), len(table))
        body += padded
    return directory + body
