"""`boardkit studio`."""

from __future__ import annotations

import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from boardkit.apps.cli.options import (
    constants_set,
    echo,
    file_option,
    lang_is_flag,
    lang_option,
    require_extra,
    runtime_option,
    set_option,
)
from boardkit.apps.output_files import check_name, write_whole
from boardkit.apps.publishing.runtime import runtime_files
from boardkit.apps.studio.page import studio_page, studio_server
from boardkit.text import Figure
from boardkit.text.catalogs import STUDIO as MESSAGES


@click.command()
@click.argument("source", metavar="[PACK]", required=False)
@file_option("--output", "-o", help="Write the page to a file, which works with nothing installed, and serve nothing.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8001,
    show_default=True,
    help="0 takes any free port. The browser keeps each port's work apart.",
)
@click.option("--open/--no-open", "opens", default=True, help="Whether to open the page in the browser.")
@set_option
@runtime_option
@lang_option
def command(source: str | None, output: Path | None, port: int, opens: bool, runtime: Path | None, lang: str) -> None:
    """Open the authors' page, where a game is made in forms.

    It works on a copy of PACK, which the browser keeps, and changes no file.
    """
    require_extra("print", "reportlab")
    if output is not None:
        check_name(output, ".html")
    page = studio_page(runtime_files(runtime, echo), source, lang if lang_is_flag() else None, constants_set()).encode()
    if output is not None:
        write_whole(output, page)
        echo(MESSAGES("written", file=str(output), size=Figure(len(page) / 1e6, "0.0")))
        return
    with studio_server(page, port) as server, suppress(KeyboardInterrupt):
        link = f"http://127.0.0.1:{server.server_port}/"
        echo(MESSAGES("served", link=link))
        if opens:
            webbrowser.open(link)
        server.serve_forever()
