"""Measures text in the current font, breaks it into lines, and shrinks it to fit."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache

from boardkit.game.pack import Pack
from boardkit.render.colours import INK
from boardkit.render.shapes import Anchor, BBox, Label
from boardkit.text import fonts
from boardkit.text.fonts import Font

CAP_HEIGHT = 0.7
"""The height of a capital letter, as a fraction of the font size."""

_PACK_FONTS: ContextVar[tuple[Font, Font] | None] = ContextVar("font", default=None)
LEADING = 1.2
CUT_MARK = "[…]"

# French puts a space before some punctuation and inside guillemets. A line must not break at such a space.
_BREAKABLE_SPACE = re.compile(r"(?<!«) (?![?!:;»€%](?:\W|$))")
_BREAK_AFTER_HYPHEN = re.compile(r"(?<=\w[-/])(?=\w)")
_INVISIBLE_CHARACTERS = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


@contextmanager
def font_of(pack: Pack) -> Iterator[None]:
    """Within this block, text is measured and drawn in the pack's own font, if it has one."""
    box = pack.rules.box
    token = _PACK_FONTS.set((fonts.embedded(box.font), fonts.embedded(box.bold_font or box.font)) if box.font else None)
    try:
        yield
    finally:
        _PACK_FONTS.reset(token)


def current_font(bold: bool) -> Font:
    own = _PACK_FONTS.get()
    return own[bold] if own else fonts.bundled(bold)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _width_in_ems(text, current_font(bold)) * size


def unprintable(text: str, bold: bool = False) -> list[str]:
    return fonts.unprintable(text, current_font(bold))


@lru_cache(maxsize=20_000)
def _width_in_ems(text: str, font: Font) -> float:
    # A browser draws a missing character in a fallback font, where it is seldom more than 1.1 em wide.
    return sum(font.widths.get(char, 1.1) for char in fonts.as_printed(text, font))


def tidy(text: str) -> str:
    """Puts text on one line, removes invisible characters, and joins accents to their letters."""
    visible = _INVISIBLE_CHARACTERS.sub("", unicodedata.normalize("NFC", text))
    return re.sub(r"[ \t\r\n\u2028\u2029]+", " ", visible).strip(" ")


def wrap(text: str, size: float, width: float, bold: bool = False, *, hyphens: bool = False) -> list[str]:
    """Wraps text into lines of at most `width`. A word is split only if it is too wide, or if `hyphens` allows."""
    lines: list[str] = []
    for paragraph in text.strip().splitlines():
        # Indentation is kept, for code. Its spaces are doubled, since a space is half as wide as a letter.
        indent = "\u00a0" * 2 * len(paragraph.removesuffix(paragraph.lstrip(" \t")).expandtabs(4))
        indent = indent[: int(width / 2 / max(text_width(" ", size, bold), 0.01))] if indent else ""
        current, used, room = "", 0.0, width - text_width(indent, size, bold)
        for joint, piece in _unbreakable_pieces(tidy(paragraph), size, room, bold, hyphens):
            more = text_width(joint, size, bold) + text_width(piece, size, bold)
            if current and used + more <= room:
                current, used = current + joint + piece, used + more
            else:
                lines += [indent + current] if current else []
                current, used = piece, text_width(piece, size, bold)
        lines += [indent + current] if current else []
    return lines


def _unbreakable_pieces(text: str, size: float, width: float, bold: bool, hyphens: bool) -> Iterator[tuple[str, str]]:
    """Yields each unbreakable piece of a text, after the space or empty string that joins it to the one before."""
    for word in _BREAKABLE_SPACE.split(text):
        joint = " "
        for part in _BREAK_AFTER_HYPHEN.split(word) if hyphens or text_width(word, size, bold) > width else (word,):
            for piece in part if text_width(part, size, bold) > width else (part,):
                yield joint, piece
                joint = ""


def widest_word(text: str, size: float, bold: bool = False) -> float:
    parts = (part for word in _BREAKABLE_SPACE.split(tidy(text)) for part in _BREAK_AFTER_HYPHEN.split(word))
    return max(text_width(part, size, bold) for part in parts)


def centred(at: complex, text: str, size: float, colour: str = INK, bold: bool = False) -> Label:
    """A one-line label, placed so that the middle of its capital letters is at `at`."""
    return Label(at + 1j * size * CAP_HEIGHT / 2, text, size, colour, bold, "middle")


def label_box(label: Label) -> BBox:
    """The bounding box of a label, accents and descenders included."""
    width = text_width(label.text, label.size, label.bold)
    left = label.at.real - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
    return BBox(left, label.at.imag - 0.88 * label.size, width, 1.1 * label.size)


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    scale: float = 1
    """The paragraph's font size, as a multiple of the size of the surrounding text."""
    bold: bool = False
    colour: str = INK
    anchor: Anchor = "start"
    above: float = 0.45
    """The space above the paragraph, as a multiple of the size of the surrounding text."""
    bullet: str = ""
    bullet_colour: str = INK


def headline(text: str, colour: str) -> Paragraph:
    """A bold, centred paragraph."""
    return Paragraph(text, 1, True, colour, "middle")


@dataclass(frozen=True, slots=True)
class Block:
    """Typeset lines and their total height. `cut` says whether some text had to be left out."""

    labels: list[Label]
    height: float
    cut: bool = False


def set_text(
    paragraphs: Sequence[Paragraph], at: complex, width: float, size: float, smallest: float = 0, hyphens: bool = False
) -> Block:
    """Typesets paragraphs one below the other, starting from the top left corner `at`."""
    labels: list[Label] = []
    depth = 0.0
    for paragraph in paragraphs:
        own = max(size * paragraph.scale, smallest)
        indent = _bullet_indent(paragraph.bullet) * own
        lines = wrap(paragraph.text, own, width - indent, paragraph.bold, hyphens=hyphens)
        depth += paragraph.above * size if labels and lines else 0
        across = indent + (width - indent) * {"start": 0, "middle": 0.5, "end": 1}[paragraph.anchor]
        for index, text in enumerate(lines):
            baseline = at + 1j * (depth + 0.93 * own)
            if paragraph.bullet and index == 0:
                labels.append(Label(baseline, paragraph.bullet, own, paragraph.bullet_colour, True))
            labels.append(Label(baseline + across, text, own, paragraph.colour, paragraph.bold, paragraph.anchor))
            depth += LEADING * own
    return Block(labels, depth)


def _bullet_indent(bullet: str) -> float:
    """A bullet's indent in ems. It goes by the number of characters, so that the items of a list line up."""
    return 0.9 * len(bullet) - (0.4 if bullet.endswith(".") else 0)


def fit_text(
    paragraphs: Sequence[Paragraph], box: BBox, largest: float, smallest: float, down: float = 0, hyphens: bool = False
) -> Block:
    """Typesets text at the largest size that fits a box. The fraction `down` of any spare height goes above it.

    Text that does not fit even at the smallest size is replaced by a mark, and the block's `cut` is set.
    """
    size, corner = max(largest, smallest), complex(box.x, box.y)
    while True:
        whole_words = all(widest_word(each.text, size * each.scale, each.bold) <= box.width for each in paragraphs)
        block = set_text(paragraphs, corner, box.width, size, smallest, hyphens)
        if block.height <= box.height and (whole_words or size == smallest):
            corner += 1j * down * (box.height - block.height)
            return set_text(paragraphs, corner, box.width, size, smallest, hyphens) if down else block
        if size == smallest:
            break
        size = max(size * 0.95, smallest)
    kept = [label for label in block.labels if label_box(label).bottom <= box.bottom - LEADING * smallest]
    mark = Label(complex(box.centre.real, box.bottom - 0.27 * smallest), CUT_MARK, smallest, INK, True, "middle")
    return Block([*kept, mark], box.height, cut=True)
