"""`boardkit translate`."""

from __future__ import annotations

from pathlib import Path

import click

from boardkit.apps.cli.options import echo, lang_option, language_code, pack_source_argument
from boardkit.apps.output_files import write_whole
from boardkit.loading.translation_sheets import translation_sheet
from boardkit.text.catalogs import CLI as MESSAGES


@click.command()
@pack_source_argument
@click.option(
    "--to",
    metavar="LANG",
    required=True,
    callback=language_code,
    help="The language to translate into, such as de, oc or pt-BR.",
)
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="The sheet, .xlsx or .csv.  [default: LANG.xlsx]",
)
@lang_option
def command(source: str, to: str, output: Path | None, lang: str) -> None:
    """Write a sheet of every text to translate.

    It holds all that players see, the interface's own words included, and keeps what is already translated.
    Fill it in a little at a time, and name it under `translations` in pack.yaml.
    """
    path = output or Path(f"{to}.xlsx")
    sheet = translation_sheet(source, to, path, lang)
    write_whole(path, sheet.content)
    echo(MESSAGES("translate.written", file=path, done=sheet.done, count=sheet.texts, lang=to))
    if sheet.set_aside:
        echo(MESSAGES("translate.set_aside", count=sheet.set_aside))
    if not sheet.is_named:
        echo(MESSAGES("translate.next", lang=to, file=path.name))
