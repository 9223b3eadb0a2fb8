"""The font that text is being set in, and the room that it takes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from boardkit.game.pack import Pack
from boardkit.text import fonts
from boardkit.text.fonts import Font

CAP_HEIGHT = 0.7
"""The height of a capital, as a share of the size."""

_OWN: ContextVar[tuple[Font, Font] | None] = ContextVar("font", default=None)


@contextmanager
def font_of(pack: Pack) -> Iterator[None]:
    """Whatever is measured, drawn or written inside is in the pack's font, if it has one."""
    box = pack.rules.box
    token = _OWN.set((fonts.embedded(box.font), fonts.embedded(box.bold_font or box.font)) if box.font else None)
    try:
        yield
    finally:
        _OWN.reset(token)


def current_font(bold: bool) -> Font:
    own = _OWN.get()
    return own[bold] if own else fonts.bundled(bold)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _width(text, current_font(bold)) * size


def unprintable(text: str, bold: bool = False) -> list[str]:
    return fonts.unprintable(text, current_font(bold))


@lru_cache(maxsize=20_000)
def _width(text: str, font: Font) -> float:
    # A browser finds other characters in another font, where they are seldom much wider than they are high.
    return sum(font.widths.get(char, 1.1) for char in fonts.as_printed(text, font))
