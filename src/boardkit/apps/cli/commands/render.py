"""`boardkit render`."""

from __future__ import annotations

import warnings
from pathlib import Path

import click

from boardkit import BoardkitError, Game, Pack, load_game
from boardkit.apps.cli.options import echo, lang_option, open_pack, pack_source_argument
from boardkit.apps.output_files import check_name, write_whole
from boardkit.render import DrawingWarning, board_svg
from boardkit.text.catalogs import RENDER as MESSAGES


@click.command()
@pack_source_argument
@click.option("--output", "-o", metavar="FILE", help="The SVG file, or - for standard output.  [default: ID.svg]")
@click.option("--save", metavar="FILE", help="Draw the pawns where they stand in this saved game.")
@click.option("--legend/--no-legend", default=True, help="Whether to explain the signs under the board.")
@click.option("--embed-font/--no-embed-font", default=True, help="Whether the file carries its font, in a style.")
@lang_option
def command(source: str, output: str | None, save: str | None, legend: bool, embed_font: bool, lang: str) -> None:
    """Draw a pack's board as SVG.

    PACK may also be a saved game, which is drawn with its pawns.
    """
    pack, game = _load_pack_and_game(source, save)
    path = Path(output or f"{pack.id}.svg")
    if output != "-":
        check_name(path, ".svg")
    with warnings.catch_warnings(record=True) as flaws:
        warnings.simplefilter("always", DrawingWarning)
        svg = board_svg(pack, game, lang=lang, legend=legend, embed_font=embed_font)
    for flaw in flaws:
        echo(str(flaw.message), err=True)
    if output == "-":
        click.echo(svg, nl=False)
    else:
        write_whole(path, svg.encode("utf-8"))
        echo(MESSAGES("file.written", file=path))


def _is_save_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix.lower() not in (".yaml", ".yml", ".json") or b'"boardkit_save":' in file.readline(100)


def _load_pack_and_game(source: str, save: str | None) -> tuple[Pack, Game | None]:
    if save is None and _is_save_file(Path(source)):
        game = load_game(source)
        return game.pack, game
    pack = open_pack(source)
    if save is None:
        return pack, None
    game = load_game(save)
    if game.pack.id != pack.id:
        raise BoardkitError(MESSAGES("file.other_pack", file=save, saved=game.pack.id, pack=pack.id))
    # Draw the copy of the pack inside the save, since the pack's board may have changed after the game began.
    return game.pack, game
