"""The whole box as a PDF. Its pages are drawn in `pdf`, which is imported only to print."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import accumulate
from typing import TYPE_CHECKING

from boardkit.errors import BoardkitError
from boardkit.game.pack import Pack
from boardkit.render.font import font_of
from boardkit.render.style import PackStyle
from boardkit.text import did_you_mean, printable
from boardkit.text.catalogs import RENDER as MESSAGES

if TYPE_CHECKING:
    from boardkit.render.pdf.box import Order

PARTS = ("guide", "rules", "legend", "answers", "cards", "board", "money", "pawns", "counters", "dice", "scores", "lid")
PAPERS = ("a4", "letter")
BOARDS = ("tiles", "sheet")
LARGEST_BLEED = 10
CARD_SIZES = ("standard", "large")


class PrintError(BoardkitError):
    """A box that cannot be printed as asked, or not in full."""


@dataclass(frozen=True, slots=True)
class Printout:
    pdf: bytes
    pages: dict[str, range]
    """The pages of each part, counted from 1."""
    directions: tuple[str, ...]
    """A sentence for each part, which says how to print it."""
    warnings: tuple[str, ...]
    """What was printed with a flaw, because of `force`."""


def box_pdf(
    pack: Pack,
    *,
    lang: str | None = None,
    paper: str = "a4",
    parts: Iterable[str] | None = None,
    board: str = "tiles",
    card_size: str = "standard",
    save_ink: bool = False,
    force: bool = False,
    bleed: float | None = None,
) -> Printout:
    """Everything needed to play away from a screen, or the `parts` named. It needs the `print` extra.

    `bleed`, in millimetres, makes it fit for a print shop: one card to a page, the board in one piece, and a lid.
    Raises `PrintError`, naming each card or square, if a text does not fit or the font lacks a character.
    With `force`, such flaws are marked on the page and listed in the result's `warnings`.
    """
    if bleed is not None and not 0 <= bleed <= LARGEST_BLEED:
        raise PrintError(MESSAGES("print.bleed", value=bleed, most=LARGEST_BLEED))
    # The lid is larger than an office printer's paper.
    usual = tuple(name for name in PARTS if name != "lid" or bleed is not None)
    asked = usual if parts is None else (parts,) if isinstance(parts, str) else tuple(parts)
    _check_choices({"parts": asked, "paper": [paper], "board": [board], "card_size": [card_size]})
    if find_spec("reportlab") is None:
        raise PrintError(MESSAGES("print.no_library"))
    from boardkit.render.pdf.box import Order
    from boardkit.render.pdf.paper import MM

    with font_of(pack):
        order = Order(paper, board, card_size, None if bleed is None else bleed * MM)
        return _printed(PackStyle(pack, lang, save_ink), asked, order, force)


def _printed(style: PackStyle, asked: tuple[str, ...], order: Order, force: bool) -> Printout:
    from boardkit.render.pdf.box import assemble, directions, proofread
    from boardkit.render.pdf.writer import Pictures, write_pdf

    pictures = Pictures()
    made = assemble(style, [name for name in PARTS if name in asked], order)
    if not made:
        raise PrintError(MESSAGES("print.nothing", pack=style.pack.name, parts=list(asked)))
    proofread(style, made, pictures)
    warnings = tuple(dict.fromkeys(printable(problem.render(style.lang)) for problem in style.problems))
    if warnings and not force:
        raise PrintError(MESSAGES("print.refused", problems="\n".join(warnings)))
    starts = accumulate((len(part.pages) for part in made), initial=1)
    pages = {part.name: range(at, at + len(part.pages)) for part, at in zip(made, starts, strict=False) if part.name}
    bookmarks = {numbers.start - 1: style.say(f"part.{name}") for name, numbers in pages.items()}
    pdf = write_pdf([page for part in made for page in part.pages], bookmarks, style.title, style.lang, pictures)
    steps = tuple(step for part, step in zip(made, directions(style, made), strict=True) if part.name)
    return Printout(pdf, pages, steps, warnings)


def _check_choices(given: dict[str, Collection[str]]) -> None:
    known = {"parts": PARTS, "paper": PAPERS, "board": BOARDS, "card_size": CARD_SIZES}
    for setting, values in given.items():
        for value in values:
            if value not in known[setting]:
                hint = did_you_mean(value, known[setting])
                raise PrintError(
                    MESSAGES("print.choice", setting=setting, value=value, known=known[setting], hint=hint)
                )
