"""`boardkit new`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Literal

import click

from boardkit.apps.cli.options import echo, lang_option
from boardkit.authoring import new_pack
from boardkit.text.catalogs import AUTHORING as MESSAGES
from boardkit.text.plain import command_line


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from", "base", metavar="PACK", help="Make a variant of this pack: an installed one, or a folder.")
@click.option(
    "--board",
    type=click.Choice(["track", "map"]),
    help="Without --from: numbered squares, or towns with latitudes and longitudes.  [default: track]",
)
@click.option("--sheet", type=click.Choice(["csv", "xlsx"]), default="csv", show_default=True, help="The cards' file.")
@click.option("--plugin", is_flag=True, help="Make it installable with pip, with one Python effect and its test.")
@lang_option
def command(
    folder: Path,
    base: str | None,
    board: Literal["track", "map"] | None,
    sheet: Literal["csv", "xlsx"],
    plugin: bool,
    lang: str,
) -> None:
    """Start a pack in a new folder.

    It is small, commented in the language of --lang, and already plays. Its cards are in a spreadsheet.
    """
    if base is not None and board is not None:
        raise click.UsageError(MESSAGES("board_with_base").render(lang))
    written = new_pack(folder, base=base, board=board or "track", plugin=plugin, sheet=sheet, lang=lang)
    echo(MESSAGES("written"))
    for file in written:
        if file.parent.name != ".schemas":
            echo(f"  {file}")
    echo(MESSAGES("next"))
    # The leading "./" makes pip treat the name as a local folder, and not as a package to download.
    local = os.path.join(os.curdir, folder)  # noqa: PTH118 (Path drops the dot)
    commands = [["boardkit", verb, str(folder)] for verb in ("check", "test", "play")]
    for words in [["pip", "install", "-e", local]] * plugin + commands:
        echo("  " + command_line(words))
