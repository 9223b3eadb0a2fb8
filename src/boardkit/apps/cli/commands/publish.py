"""`boardkit publish`."""

from __future__ import annotations

from pathlib import Path

import click

from boardkit.apps.cli.options import (
    bot_pace_option,
    constants_set,
    echo,
    lang_for,
    lang_option,
    open_pack,
    pack_source_argument,
    runtime_option,
)
from boardkit.apps.cli.reporting import BAD_INPUT
from boardkit.apps.output_files import check_name, write_whole
from boardkit.apps.publishing.libraries import game_parts
from boardkit.apps.publishing.pages import game_page
from boardkit.apps.publishing.runtime import runtime_files
from boardkit.loading import check_pack, describe_faults
from boardkit.text import Figure
from boardkit.text.catalogs import PUBLISHING as MESSAGES


@click.command()
@pack_source_argument
@click.option("--output", "-o", metavar="FILE", help="The HTML file.  [default: ID.html]")
@click.option("--force", is_flag=True, help="Publish even if `boardkit check` finds a fault.")
@runtime_option
@bot_pace_option
@lang_option
def command(source: str, output: str | None, force: bool, runtime: Path | None, pace: float, lang: str) -> None:
    """Write the whole game as one page, which plays with no server and no network.

    The pack is checked first, as by `boardkit check`: warnings are shown, and a fault stops it.

    Anybody who has the file can read the answers. The first use downloads Pyodide, which runs Python in a browser.
    """
    pack = open_pack(source)
    path = Path(output or f"{pack.id}.html")
    check_name(path, ".html")
    if faults := check_pack(source, constants=constants_set()):
        click.echo(describe_faults(faults, lang), err=True)
    if not force and not all(fault.warning for fault in faults):
        click.get_current_context().exit(BAD_INPUT)
    parts = game_parts(runtime_files(runtime, echo), pack.languages, pack.rules.box.plugins)
    page = game_page(pack, lang_for(pack), parts, pace).encode()
    write_whole(path, page)
    echo(MESSAGES("published", file=str(path), size=Figure(len(page) / 1e6, "0.0")))
