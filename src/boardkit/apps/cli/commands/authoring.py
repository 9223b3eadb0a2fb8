"""The commands that write files for an author to edit."""

from __future__ import annotations

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import click
import yaml

from boardkit import BoardkitError, Pack
from boardkit.apps.cli import flags
from boardkit.apps.cli.flags import constants_set, echo, language_code
from boardkit.apps.output_files import write_whole
from boardkit.authoring import new_pack
from boardkit.authoring.drafts import installed_base, read_draft, starter_draft, with_constants
from boardkit.authoring.scaffold import title_from
from boardkit.authoring.workbook import workbook
from boardkit.loading import export_json, export_sheets
from boardkit.loading.plugins import named_packs
from boardkit.loading.translation_sheets import translation_sheet
from boardkit.text.catalogs import AUTHORING as MESSAGES
from boardkit.text.catalogs import CLI as CLI_MESSAGES
from boardkit.text.catalogs import RENDER as RENDER_MESSAGES
from boardkit.text.locales import main_part
from boardkit.text.plain import command_line

_region_option = click.option(
    "--region",
    multiple=True,
    metavar="NAME",
    help="Set the variant in this country, region or province: its name or ISO code. Can be repeated.",
)
_towns_option = click.option(
    "--towns", type=click.Path(path_type=Path), metavar="FILE", help="With --region: a sheet of your own towns."
)
_cards_option = click.option(
    "--cards",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="With --region: a sheet of your own cards that get a square, each with its place.",
)


def _note_other_language(written: str, lang: str) -> None:
    if main_part(written) != main_part(lang):
        echo(MESSAGES("other_language", written=written, lang=lang))


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from", "base", metavar="PACK", help="Make a variant of this pack: an installed one, or a folder.")
@_region_option
@_towns_option
@_cards_option
@click.option(
    "--board",
    type=click.Choice(["track", "map"]),
    help="Without --from: numbered squares, or towns with latitudes and longitudes.  [default: track]",
)
@click.option("--sheet", type=click.Choice(["csv", "xlsx"]), default="csv", show_default=True, help="The cards' file.")
@click.option("--plugin", is_flag=True, help="Make it installable with pip, with one Python effect and its test.")
@flags.lang_option
def new_command(
    folder: Path,
    base: str | None,
    region: tuple[str, ...],
    towns: Path | None,
    cards: Path | None,
    board: Literal["track", "map"] | None,
    sheet: Literal["csv", "xlsx"],
    plugin: bool,
    lang: str,
) -> None:
    """Start a pack in a new folder.

    It is small, in the language of --lang, and already plays. Its cards are in a spreadsheet. Its comments are in
    English, or in French with --lang fr.
    """
    if base is not None and board is not None:
        raise click.UsageError(MESSAGES("board_with_base").render(lang))
    written = new_pack(
        folder,
        base=base,
        board=board or "track",
        plugin=plugin,
        sheet=sheet,
        lang=lang,
        region=region,
        towns=towns,
        cards=cards,
    )
    echo(MESSAGES("written"))
    for file in written:
        if file.parent.name != ".schemas":
            echo(f"  {file}")
    _note_other_language(yaml.load((folder / "pack.yaml").read_bytes(), yaml.BaseLoader)["languages"][0], lang)
    echo(MESSAGES("next"))
    # The leading "./" makes pip treat the name as a local folder, and not as a package to download.
    local = os.path.join(os.curdir, folder)  # noqa: PTH118 (Path drops the dot)
    commands = [["boardkit", verb, str(folder)] for verb in ("check", "test", "play")]
    for words in [["pip", "install", "-e", local]] * plugin + commands:
        echo("  " + command_line(words))


@click.command("workbook")
@flags.pack_source_argument
@click.option(
    "--output", "-o", required=True, type=click.Path(path_type=Path), metavar="FILE", help="A new .xlsx or .ods file."
)
@click.option(
    "--translate",
    metavar="LANG",
    callback=lambda ctx, param, typed: typed and language_code(ctx, param, typed),
    help="Add a tab in which to translate every text into this language.",
)
@_region_option
@_towns_option
@_cards_option
@flags.lang_option
def workbook_command(
    source: str,
    output: Path,
    translate: str | None,
    region: tuple[str, ...],
    towns: Path | None,
    cards: Path | None,
    lang: str,
) -> None:
    """Write a whole game as one workbook, which is then a PACK like any other.

    For an installed pack it starts a variant, as `new --from` does. Its headers are in the language of --lang.
    """
    if output.suffix.lower() not in (".xlsx", ".ods"):
        raise BoardkitError(MESSAGES("workbook_suffix", file=str(output)))
    if output.exists():
        raise BoardkitError(MESSAGES("workbook_exists", file=str(output)))
    if region or towns or cards or (source in named_packs() and not Path(source).exists()):
        title = title_from(output.stem)
        draft = starter_draft(title, lang, source, region=region, towns=towns, cards=cards, by_name=True)
        _note_other_language(draft["languages"][0], lang)
    else:
        draft = read_draft(source, by_name=True)
    draft, base = with_constants(draft, constants_set()), installed_base(source)
    content = workbook(draft, base, output.suffix, lang)
    if translate:
        with TemporaryDirectory() as place:
            (plain := Path(place) / output.name).write_bytes(content)
            table = translation_sheet(plain, translate, Path(place) / "new.csv", lang).rows
        content = workbook(draft, base, output.suffix, lang, {translate: table})
    write_whole(output, content)
    echo(RENDER_MESSAGES("file.written", file=output))


@click.command("export")
@flags.pack_argument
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
@flags.lang_option
def export_command(pack: Pack, sheets: str | None, format: Literal["xlsx", "ods", "csv"] | None, lang: str) -> None:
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


@click.command("translate")
@flags.pack_source_argument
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
@flags.lang_option
def translate_command(source: str, to: str, output: Path | None, lang: str) -> None:
    """Write a sheet of every text to translate.

    It holds all that players see, the interface's own words included, and keeps what is already translated.
    Fill it in a little at a time, and name it under `translations` in pack.yaml.
    """
    path = output or Path(f"{to}.xlsx")
    sheet = translation_sheet(source, to, path, lang)
    write_whole(path, sheet.content)
    echo(CLI_MESSAGES("translate.written", file=path, done=sheet.done, count=sheet.texts, lang=to))
    if sheet.set_aside:
        echo(CLI_MESSAGES("translate.set_aside", count=sheet.set_aside))
    if not sheet.is_named:
        echo(CLI_MESSAGES("translate.next", lang=to, file=path.name))
