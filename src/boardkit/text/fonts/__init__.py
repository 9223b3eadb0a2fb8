"""The font that boards and cards are set in: the bundled one, or a pack's own, with a small font of signs."""

from __future__ import annotations

import io
import logging
import re
import unicodedata
from base64 import b64decode
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

from boardkit.components.graph import breadth_first

DATA_URI = "data:font/ttf;base64,"

_PRINT_SUBSTITUTES = str.maketrans(
    {"\u2011": "-", "\u2043": "-", "\u3000": " ", "\t": " "}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)
# Many fonts lack these spaces. They can be printed as ordinary ones, since lines are broken before printing.
_NARROW_SPACES = "\u00a0\u202f\u2009"
# The scripts of India and South-East Asia, Tibetan, Mongolian and Korean's loose letters join or reorder their letters.
# Thai, Lao and the Latin alphabet need shaping only to stack one mark on another.
_NEEDS_SHAPING = re.compile(
    "[\u0900-\u0dff\u0f00-\u109f\u1100-\u11ff\u1700-\u18af\u1900-\u1aaf\u1b00-\u1c4f\ua800-\uaaff\uabc0-\uabff"
    "\U00011000-\U00011fff]|[\u0300-\u0315]{2}|[\u0e31\u0e34-\u0e37\u0eb1\u0eb4-\u0eb7\u0ebb][\u0e48-\u0e4c\u0ec8-\u0ecc]"
)
_TRUETYPE_SIGNATURES = (b"\0\1\0\0", b"true")
_REQUIRED_TABLES = ("head", "hhea", "maxp", "OS/2", "hmtx", "cmap", "loca", "glyf", "post")
_OPTIONAL_TABLES = ("name", "cvt ", "fpgm", "prep", "gasp")
_EMBEDDING_FORBIDDEN = 2

# fontTools logs harmless oddities of a font, such as a strange date, which would otherwise be printed.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class Font:
    """A TrueType font. `widths` has the width of each of its characters, as a fraction of the font size."""

    def __init__(self, content: bytes, fallback: Font | None = None) -> None:
        """`fallback` supplies the characters that this font lacks.

        Raises `ValueError` for another format, a damaged file, or a font whose maker forbids embedding it.
        """
        from fontTools.ttLib import TTFont

        self.content, self._fallback = content, fallback
        try:
            font = TTFont(io.BytesIO(content))
            tables = {tag: font[tag] for tag in _REQUIRED_TABLES}
            units, metrics = tables["head"].unitsPerEm, tables["hmtx"]
            self._glyph_names: dict[str, str] = {chr(code): name for code, name in font.getBestCmap().items()}
            self.widths: dict[str, float] = {char: metrics[name][0] / units for char, name in self._glyph_names.items()}
        except Exception as error:  # A damaged file can make fontTools raise nearly anything.
            raise ValueError("damaged") from error
        if content[:4] not in _TRUETYPE_SIGNATURES or tables["OS/2"].fsType & 0xF == _EMBEDDING_FORBIDDEN:
            raise ValueError("not a TrueType font that may be embedded")
        self.widths = (fallback.widths if fallback else {}) | self.widths

    def runs(self, text: str) -> Iterator[tuple[Font, str]]:
        """Splits a text into the stretches that this font draws, and those that its fallback draws."""
        for is_own, characters in groupby(text, self._glyph_names.__contains__):
            yield self if is_own else self._fallback or self, "".join(characters)

    def subset(self, characters: Iterable[str]) -> bytes:
        """The font with every other glyph left blank, and no kerning, so that text is as wide as `widths` say."""
        # `fontTools.subset` is not used, because it imports most of fontTools, which every page would have to carry.
        from fontTools.ttLib import TTFont
        from fontTools.ttLib.tables._g_l_y_f import Glyph

        font = TTFont(io.BytesIO(self.content), recalcBBoxes=False, recalcTimestamp=False)
        glyphs = font["glyf"].glyphs
        needed = {font.getGlyphName(0), *(self._glyph_names[char] for char in characters if char in self._glyph_names)}
        # An accented letter is made of other glyphs, which are needed too.
        needed.update(breadth_first(needed, lambda name: glyphs[name].getComponentNames(font["glyf"])))
        glyphs.update({name: Glyph() for name in glyphs if name not in needed})
        font["post"].formatType = 3.0  # This version of the table leaves out the names of the glyphs.
        for tag in set(font.reader.keys()) - {*_REQUIRED_TABLES, *_OPTIONAL_TABLES}:
            del font[tag]
        font.save(file := io.BytesIO())
        return file.getvalue()


@cache
def bundled(bold: bool) -> Font:
    return Font(_read_bundled("LiberationSans", bold), _maths_signs_font(bold))


@cache
def _maths_signs_font(bold: bool) -> Font:
    """The powers, arrows and signs of school maths, many of which an ordinary font lacks."""
    return Font(_read_bundled("Signs", bold))


def _read_bundled(family: str, bold: bool) -> bytes:
    return files(__name__).joinpath(f"{family}-{'Bold' if bold else 'Regular'}.ttf").read_bytes()


@lru_cache(maxsize=8)
def embedded(uri: str) -> Font:
    """Reads a font from a data URI. Raises `ValueError` if it is not a usable TrueType font."""
    return Font(b64decode(uri.removeprefix(DATA_URI), validate=True), _maths_signs_font(False))


def as_printed(text: str, font: Font) -> str:
    """Removes invisible characters, and replaces special hyphens and spaces that the font may lack by plain ones."""
    return text.translate(
        _PRINT_SUBSTITUTES | {ord(space): " " for space in _NARROW_SPACES if space not in font.widths}
    )


def unprintable(text: str, font: Font) -> list[str]:
    """The characters that the font lacks, and those that print would misspell in any font."""
    used, misspelt = dict.fromkeys(as_printed(text, font)), unshaped(text)
    return [char for char in used if char not in font.widths or char in misspelt]


def unshaped(text: str) -> set[str]:
    """The characters that are written right to left or need shaping. Print only sets letters one after another."""
    if text.isascii():
        return set()
    backwards = {char for char in text if unicodedata.bidirectional(char) in ("R", "AL")}
    return backwards.union(*_NEEDS_SHAPING.findall(text)) - {"\u200f"}
