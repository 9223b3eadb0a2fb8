"""`boardkit export`."""

from __future__ import annotations

from typing import Literal

import click

from boardkit import Pack
from boardkit.apps.cli.options import echo, lang_option, pack_argument
from boardkit.loading import export_json, export_sheets


@click.command()
@pack_argument
@click.option(
    "--sheets",
    metavar="[DIR]",
    is_flag=False,
    flag_value="",
    help="Write the pack to a new folder, with each deck in a sheet to edit.  [default: ID-sheets]",
)
@click.option(
    "--format",
    type=click.Choice(["xlsx", "ods", "csv"], case_sensitive=False),
    help="The sheets' format.  [default: xlsx]",
)
@lang_option
def command(pack: Pack, sheets: str | None, format: Literal["xlsx", "ods", "csv"] | None, lang: str) -> None:
    """Print a pack as JSON, or write its decks as sheets.

    Either way its bases and its files are worked in, and the result loads as the same pack.
    """
    if sheets is not None:
        for path in export_sheets(pack, sheets or f"{pack.id}-sheets", format=format or "xlsx", lang=lang):
            echo(str(path))
    elif format is not None:
        raise click.UsageError("--format goes with --sheets.")
    else:
        click.echo(export_json(pack), nl=False)
