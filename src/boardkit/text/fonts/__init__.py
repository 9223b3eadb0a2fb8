"""The font that boards and cards are set in: the bundled one, or a pack's own."""

from __future__ import annotations

import io
import logging
import unicodedata
from base64 import b64decode
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from boardkit.components.graph import breadth_first

DATA_URI = "data:font/ttf;base64,"

_PRINT_SUBSTITUTES = str.maketrans(
    {"\u2011": "-", "\u2043": "-", "\u3000": " ", "\t": " "}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)
# Many fonts lack these spaces. They can be printed as ordinary ones, since lines are broken before printing.
_NARROW_SPACES = "\u00a0\u202f\u2009"
_TRUETYPE_SIGNATURES = (b"\0\1\0\0", b"true")
_REQUIRED_TABLES = ("head", "hhea", "maxp", "OS/2", "hmtx", "cmap", "loca", "glyf", "post")
_OPTIONAL_TABLES = ("name", "cvt ", "fpgm", "prep", "gasp")
_EMBEDDING_FORBIDDEN = 2

# fontTools logs harmless oddities of a font, such as a strange date, which would otherwise be printed.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class Font:
    """A TrueType font. `widths` has the width of each of its characters, as a fraction of the font size."""

    def __init__(self, content: bytes) -> None:
        """Raises `ValueError` for another format, a damaged file, or a font whose maker forbids embedding it."""
        from fontTools.ttLib import TTFont

        self.content = content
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

    def subset(self, characters: Iterable[str]) -> bytes:
        """The font with every other glyph left blank, and no kerning, so that text is as wide as `widths` say."""
        # `fontTools.subset` is not used, because it imports most of fontTools, which every page would have to carry.
        from fontTools.ttLib import TTFont
        from fontTools.ttLib.tables._g_l_y_f import Glyph

        font = TTFont(io.BytesIO(self.content), recalcBBoxes=False, recalcTimestamp=False)
        glyphs = font["glyf"].glyphs
        needed = {font.getGlyphName(0), *(self._glyph_names[char] for char in characters if char in self.widths)}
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
    return Font(files(__name__).joinpath(f"LiberationSans-{'Bold' if bold else 'Regular'}.ttf").read_bytes())


@lru_cache(maxsize=8)
def embedded(uri: str) -> Font:
    """Reads a font from a data URI. Raises `ValueError` if it is not a usable TrueType font."""
    return Font(b64decode(uri.removeprefix(DATA_URI), validate=True))


def as_printed(text: str, font: Font) -> str:
    """Removes invisible characters, and replaces special hyphens and spaces that the font may lack by plain ones."""
    return text.translate(
        _PRINT_SUBSTITUTES | {ord(space): " " for space in _NARROW_SPACES if space not in font.widths}
    )


def unprintable(text: str, font: Font) -> list[str]:
    """The characters that the font lacks, and those written right to left, which would come out backwards."""
    used = dict.fromkeys(as_printed(text, font))
    return [char for char in used if char not in font.widths or unicodedata.bidirectional(char) in ("R", "AL")]
