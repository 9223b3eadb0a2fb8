"""Writes a new pack's folder, from templates or from the starter that its base ships."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Literal

import yaml

from boardkit.authoring.starters import File, Starter, read_starter
from boardkit.authoring.variant import first_scenario, plan_variant
from boardkit.errors import BoardkitError
from boardkit.game.pack import Pack
from boardkit.loading import find_pack, load_pack
from boardkit.loading.exporting import write_folder
from boardkit.loading.plugins import Plugins, installed_packs, installed_plugins, named_packs
from boardkit.loading.sheets.writer import as_sheet, card_table
from boardkit.loading.yaml.writer import one_line
from boardkit.text import fold
from boardkit.text.catalogs import AUTHORING as MESSAGES
from boardkit.text.locales import main_part

_SCHEMA_FILES = ("pack.schema.json", "effects.schema.json", "scenarios.schema.json")
_PLUGIN_FILES = ("pyproject.toml", "plugin.py", "tests/test_plugin.py")
_MAX_ID_LENGTH = 50


def new_pack(
    folder: str | PathLike[str],
    *,
    base: str | PathLike[str] | None = None,
    board: Literal["track", "map"] = "track",
    plugin: bool = False,
    sheet: Literal["csv", "xlsx"] = "csv",
    lang: str = "en",
    region: str | Sequence[str] = (),
    towns: File | None = None,
    cards: File | None = None,
) -> list[Path]:
    """Writes a pack that passes its checks and plays: a variant of `base`, or else a game on a `board` of its own.

    If `base` ships a starter variant, that is copied. The folder must be new or empty. Returns the files written.

    With `region`, the variant is set in that country, region or province, or in several. `towns` and `cards` are then
    sheets of the author's own, which take the place of the atlas's choice of towns and of the sample cards.
    """
    regions = [region] if isinstance(region, str) else list(region)
    own = {option: file for option, file in (("towns", towns), ("cards", cards)) if file is not None}
    if (regions and base is None) or (own and not regions):
        raise BoardkitError(MESSAGES("region.without_base" if regions else "region.missing"))
    path = Path(folder)
    title = Path(os.path.realpath(path)).name
    name, sheet_file = pack_id(title), f"questions.{sheet}"
    if plugin and (name in installed_packs() or name in installed_plugins()):
        raise BoardkitError(MESSAGES("name_taken", name=name))
    values: dict[str, object] = {"id": name, "board": board, "sheet": sheet_file, "plugin": plugin, "base": None}
    values |= {"title": title_from(title), "language": lang, "starter": None}
    samples = yaml.safe_load(_render_template("cards.yaml", lang, {}))
    if base is None:
        material = {sheet_file: as_sheet(card_table(samples, {}, lang), f".{sheet}", lang)}
    else:
        pack = load_pack(base)
        values["base"] = _extends_value(base, path, plugin)
        languages = [code for code in (lang, main_part(lang), "en", *pack.languages) if code in pack.languages]
        starter = read_starter(find_pack(base).parent, [lang, main_part(lang), *languages], sheet)
        if regions:
            starter = _starter_adapted_to_region(starter, pack, regions, sheet, own)
        if starter:
            values |= {"starter": starter, "language": starter.language}
            material = starter.files
        else:
            variant = plan_variant(pack, samples, languages[0])
            steps, expected = first_scenario(pack, variant.taken_square)
            values |= {"rules": pack.rules, "variant": variant, "steps": steps, "expected": expected}
            values["language"] = languages[0]
            material = {sheet_file: as_sheet(card_table(variant.cards, variant.fields, lang), f".{sheet}", lang)}
    names = ["pack.yaml", "scenarios.yaml", *(_PLUGIN_FILES if plugin else ())]
    contents = {file: _render_template(Path(file).name, lang, values).encode("utf-8") for file in names}
    contents |= {file: content for file, content in material.items() if file not in contents}
    # The schemas are copied into the pack, so that an editor finds them offline and on any machine.
    contents |= {f".schemas/{file}": files("boardkit.schemas").joinpath(file).read_bytes() for file in _SCHEMA_FILES}
    return write_folder(path, contents)


def _render_template(template: str, lang: str, values: Mapping[str, object]) -> str:
    """Renders a Jinja template. Inside a template, `t(english, french)` picks the text for `lang`."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader, fr = PackageLoader("boardkit.authoring"), main_part(lang) == "fr"
    jinja = Environment(trim_blocks=True, loader=loader, undefined=StrictUndefined, keep_trailing_newline=True)
    jinja.filters |= {"yaml": one_line, "key": lambda square: square if square.isdecimal() else one_line(square)}

    def t(english: str, french: str) -> str:
        return french if fr else _template_translations().get(english, {}).get(main_part(lang), english)

    return jinja.get_template(f"{template}.jinja").render(values, fr=fr, t=t)


@cache
def _template_translations() -> dict[str, dict[str, str]]:
    return dict(yaml.safe_load(files("boardkit.authoring.templates").joinpath("translations.yaml").read_text("utf-8")))


def pack_id(title: str) -> str:
    """Makes an id from a title. The id is valid as the name of a pack, a Python module and a pip package."""
    return re.sub("[^a-z0-9]+", "_", fold(title))[:_MAX_ID_LENGTH].strip("_") or "game"


def title_from(folder_name: str) -> str:
    words = "".join(letter if letter.isprintable() else " " for letter in folder_name.replace("_", " ")).strip()
    return words[:1].upper() + words[1:] or "Game"


def _extends_value(base: str | PathLike[str], folder: Path, plugin: bool) -> str:
    """The value for `extends`. The base must be an installed pack, or a folder beside the new one."""
    main_file = find_pack(base).resolve()
    if main_file.stem == "pack" and main_file.suffix != ".json":
        if not plugin and main_file.parent.parent == folder.resolve().parent:
            return f"../{main_file.parent.name}"
        for name, installed in named_packs().items():
            if installed.resolve() == main_file.parent:
                return name
    raise BoardkitError(MESSAGES("base_not_installed" if plugin else "base_too_far", base=os.fspath(base)))


def _starter_adapted_to_region(
    starter: Starter | None, base: Pack, region: Sequence[str], sheet: Literal["csv", "xlsx"], own: Mapping[str, File]
) -> Starter:
    """The starter, as the base's plugin adapts it to a region."""
    from boardkit.authoring.regions import Region, RegionalDraft

    plugins = {name: plugin for name, plugin in installed_plugins().items() if name in base.rules.box.plugins}
    adapt = Plugins(plugins).merged("boardkit_regional_variants").get(base.id)
    if adapt is None or starter is None:
        able = sorted(Plugins(installed_plugins()).merged("boardkit_regional_variants"))
        raise BoardkitError(MESSAGES("region.unsupported", base=base.id, packs=able or "–"))
    draft = RegionalDraft(base, starter, Region(region, starter.language), sheet, own)
    adapt(draft)
    return draft.finished()
