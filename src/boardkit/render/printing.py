"""Prints the whole box as a PDF. The `pdf` package draws the pages, and is imported only when printing."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import accumulate
from typing import TYPE_CHECKING

from boardkit.errors import BoardkitError
from boardkit.game.pack import Pack
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import font_of
from boardkit.text import did_you_mean, printable
from boardkit.text.catalogs import RENDER as MESSAGES

if TYPE_CHECKING:
    from boardkit.render.pdf.assembly import PrintSettings

PARTS = ("guide", "rules", "legend", "answers", "cards", "board", "money", "pawns", "counters", "dice", "scores", "lid")
PAPERS = ("a4", "letter")
BOARDS = ("tiles", "sheet")
LARGEST_BLEED = 10
CARD_SIZES = ("standard", "large")


class PrintError(BoardkitError):
    """Raised when a box cannot be printed as asked, or when some of its text would be lost."""


@dataclass(frozen=True, slots=True)
class Printout:
    pdf: bytes
    pages: dict[str, range]
    """The pages of each part, counted from 1."""
    directions: tuple[str, ...]
    """A sentence for each part, which says how to print it."""
    warnings: tuple[str, ...]
    """The flaws that were printed anyway because `force` was set."""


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
    # By default, print the lid only for a print shop, because it is larger than an office printer's paper.
    usual = tuple(name for name in PARTS if name != "lid" or bleed is not None)
    asked = usual if parts is None else (parts,) if isinstance(parts, str) else tuple(parts)
    _check_choices({"parts": asked, "paper": [paper], "board": [board], "card_size": [card_size]})
    if find_spec("reportlab") is None:
        raise PrintError(MESSAGES("print.no_library"))
    from boardkit.render.pdf.assembly import PrintSettings
    from boardkit.render.pdf.paper import MM

    with font_of(pack):
        settings = PrintSettings(paper, board, card_size, None if bleed is None else bleed * MM)
        return _print_parts(PackStyle(pack, lang, save_ink), asked, settings, force)


def _print_parts(style: PackStyle, asked: tuple[str, ...], settings: PrintSettings, force: bool) -> Printout:
    from boardkit.render.pdf.assembly import assemble, directions, proofread
    from boardkit.render.pdf.writer import Pictures, write_pdf

    pictures = Pictures()
    made = assemble(style, [name for name in PARTS if name in asked], settings)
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
    return Printout(pdf, pages, tuple(directions(style, made)), warnings)


def _check_choices(given: dict[str, Collection[str]]) -> None:
    known = {"parts": PARTS, "paper": PAPERS, "board": BOARDS, "card_size": CARD_SIZES}
    for name, values in given.items():
        for value in values:
            if value not in known[name]:
                hint = did_you_mean(value, known[name])
                raise PrintError(MESSAGES("print.choice", setting=name, value=value, known=known[name], hint=hint))
