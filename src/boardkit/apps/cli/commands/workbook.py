"""`boardkit workbook`."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from boardkit import BoardkitError
from boardkit.apps.cli.options import constants_set, echo, lang_option, language_code, pack_source_argument
from boardkit.apps.output_files import write_whole
from boardkit.authoring.drafts import installed_base, read_draft, starter_draft, with_constants
from boardkit.authoring.scaffold import title_from
from boardkit.authoring.workbook import workbook
from boardkit.loading.plugins import named_packs
from boardkit.loading.translation_sheets import translation_sheet
from boardkit.text.catalogs import AUTHORING as MESSAGES
from boardkit.text.catalogs import RENDER as RENDER_MESSAGES


@click.command()
@pack_source_argument
@click.option(
    "--output", "-o", required=True, type=click.Path(path_type=Path), metavar="FILE", help="A new .xlsx or .ods file."
)
@click.option(
    "--translate",
    metavar="LANG",
    callback=lambda ctx, param, typed: typed and language_code(ctx, param, typed),
    help="Add a tab in which to translate every text into this language.",
)
@lang_option
def command(source: str, output: Path, translate: str | None, lang: str) -> None:
    """Write a whole game as one workbook, which is then a PACK like any other.

    For an installed pack it starts a variant, as `new --from` does. Its headers are in the language of --lang.
    """
    if output.suffix.lower() not in (".xlsx", ".ods"):
        raise BoardkitError(MESSAGES("workbook_suffix", file=str(output)))
    if output.exists():
        raise BoardkitError(MESSAGES("workbook_exists", file=str(output)))
    is_start = source in named_packs() and not Path(source).exists()
    draft = starter_draft(title_from(output.stem), lang, source) if is_start else read_draft(source)
    draft, base = with_constants(draft, constants_set()), installed_base(source)
    content = workbook(draft, base, output.suffix, lang)
    if translate:
        with TemporaryDirectory() as place:
            (plain := Path(place) / output.name).write_bytes(content)
            table = translation_sheet(plain, translate, Path(place) / "new.csv", lang).rows
        content = workbook(draft, base, output.suffix, lang, {translate: table})
    write_whole(output, content)
    echo(RENDER_MESSAGES("file.written", file=output))
