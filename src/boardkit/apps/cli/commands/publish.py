"""`boardkit publish`."""

from __future__ import annotations

from pathlib import Path

import click

from boardkit import Pack
from boardkit.apps.cli.options import bot_pace_option, echo, lang_option, pack_argument, runtime_option
from boardkit.apps.output_files import check_name, write_whole
from boardkit.apps.publishing.libraries import game_parts
from boardkit.apps.publishing.pages import game_page
from boardkit.apps.publishing.runtime import runtime_files
from boardkit.text import Figure
from boardkit.text.catalogs import PUBLISHING as MESSAGES


@click.command()
@pack_argument
@click.option("--output", "-o", metavar="FILE", help="The HTML file.  [default: ID.html]")
@runtime_option
@bot_pace_option
@lang_option
def command(pack: Pack, output: str | None, runtime: Path | None, pace: float, lang: str) -> None:
    """Write the whole game as one page, which plays with no server and no network.

    Anybody who has the file can read the answers. The first use downloads Pyodide, which runs Python in a browser.
    """
    path = Path(output or f"{pack.id}.html")
    check_name(path, ".html")
    parts = game_parts(runtime_files(runtime, echo), pack.languages, pack.rules.box.plugins)
    page = game_page(pack, lang, parts, pace).encode()
    write_whole(path, page)
    echo(MESSAGES("published", file=str(path), size=Figure(len(page) / 1e6, "0.0")))
