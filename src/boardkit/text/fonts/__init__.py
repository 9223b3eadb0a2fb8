"""The font that boards and cards are set in: the bundled one, or a pack's own."""

from __future__ import annotations

import unicodedata
from base64 import b64decode
from functools import cache, lru_cache
from importlib.resources import files

from boardkit.text.fonts.truetype import Font

DATA_URI = "data:font/ttf;base64,"

_STAND_INS = str.maketrans(
    {"\u2011": "-", "\u2043": "-", "\u3000": " ", "\t": " "}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)
# Many fonts lack these, and a line has been broken by the time that they are printed.
_SPACES = "\u00a0\u202f\u2009"


@cache
def bundled(bold: bool) -> Font:
    return Font(files(__name__).joinpath(f"LiberationSans-{'Bold' if bold else 'Regular'}.ttf").read_bytes())


@lru_cache(maxsize=8)
def embedded(uri: str) -> Font:
    """Raises `ValueError` if it is no TrueType font that can be used."""
    return Font(b64decode(uri.removeprefix(DATA_URI), validate=True))


def as_printed(text: str, font: Font) -> str:
    """Without its invisible signs, and with the font's own hyphen and space for those that it lacks."""
    return text.translate(_STAND_INS | {ord(space): " " for space in _SPACES if space not in font.widths})


def unprintable(text: str, font: Font) -> list[str]:
    """The characters that the font lacks, and those written right to left, which would come out backwards."""
    used = dict.fromkeys(as_printed(text, font))
    return [char for char in used if char not in font.widths or unicodedata.bidirectional(char) in ("R", "AL")]
