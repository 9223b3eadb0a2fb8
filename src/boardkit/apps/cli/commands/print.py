"""`boardkit print`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from boardkit import Pack
from boardkit.apps.cli.options import Command, echo, lang_option, pack_argument, require_extra
from boardkit.apps.output_files import check_name, write_whole
from boardkit.render import box_pdf
from boardkit.render.printing import BOARDS, CARD_SIZES, LARGEST_BLEED, PAPERS, PARTS
from boardkit.text.catalogs import RENDER as MESSAGES


def _parse_parts_flag(ctx: click.Context, param: click.Parameter, lists: tuple[str, ...]) -> list[str] | None:
    choice = click.Choice(PARTS, case_sensitive=False)
    return [choice.convert(name.strip(), param, ctx) for names in lists for name in names.split(",")] or None


def _choice_option(flag: str, choices: tuple[str, ...], help: str) -> Callable[[Command], Command]:
    kind = click.Choice(choices, case_sensitive=False)
    return click.option(flag, type=kind, default=choices[0], show_default=True, help=help)


@click.command()
@pack_argument
@click.option("--output", "-o", metavar="FILE", help="The PDF file, or - for standard output.  [default: ID.pdf]")
@_choice_option("--paper", PAPERS, "The paper in the printer.")
@_choice_option("--board", BOARDS, "The board across several sheets to glue together, or on one large sheet.")
@_choice_option("--card-size", CARD_SIZES, "63 × 88 mm, nine to a sheet, or 92 × 128 mm, four to a sheet.")
@click.option(
    "--parts",
    metavar="LIST",
    multiple=True,
    callback=_parse_parts_flag,
    help=f"Print only these, separated by commas: {', '.join(PARTS)}.",
)
@click.option(
    "--bleed",
    metavar="MM",
    type=click.FloatRange(0, LARGEST_BLEED),
    help="For a print shop: this much bleed, often 3, one card to a page, the board in one piece, and a lid.",
)
@click.option("--save-ink", is_flag=True, help="Draw outlines on white, with no coloured grounds.")
@click.option("--force", is_flag=True, help="Print even if some text does not fit, or the font lacks a character.")
@lang_option
def command(pack: Pack, output: str | None, **settings: Any) -> None:
    """Make a PDF of the whole box: board, cards, money, pawns, dice and rules.

    Text on a card shrinks to fit, down to 6.5 points. Past that, the card is named and nothing is written.
    """
    require_extra("print", "reportlab")
    path = Path(output or f"{pack.id}.pdf")
    if output != "-":
        check_name(path, ".pdf")
    printout = box_pdf(pack, **settings)
    for warning in printout.warnings:
        echo(warning, err=True)
    if output == "-":
        click.echo(printout.pdf, nl=False)
        return
    write_whole(path, printout.pdf)
    echo(MESSAGES("file.written", file=path))
    for direction in printout.directions:
        echo(f"  {direction}")
