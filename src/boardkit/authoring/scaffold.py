"""Writes a new pack's folder, from templates or from the starter that its base ships."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

import yaml

from boardkit.authoring.variant import first_scenario, plan_variant
from boardkit.errors import BoardkitError, PackError
from boardkit.loading import find_pack, load_pack
from boardkit.loading.exporting import write_folder
from boardkit.loading.files import Folder, decode
from boardkit.loading.nodes import FaultLog, Place
from boardkit.loading.plugins import installed_packs, installed_plugins, named_packs
from boardkit.loading.sheets.tables import Rows, read_csv
from boardkit.loading.sheets.writer import as_sheet, card_table
from boardkit.loading.yaml.writer import one_line
from boardkit.text.catalogs import AUTHORING as MESSAGES
from boardkit.text.locales import main_part

_SCHEMA_FILES = ("pack.schema.json", "effects.schema.json", "scenarios.schema.json")
_PLUGIN_FILES = ("pyproject.toml", "plugin.py", "tests/test_plugin.py")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ß": "ss"})
_MAX_ID_LENGTH = 50

_VARIANT_FILE, _SCENARIOS_FILE = "variant.yaml", "scenarios.yaml"


def new_pack(
    folder: str | PathLike[str],
    *,
    base: str | PathLike[str] | None = None,
    board: Literal["track", "map"] = "track",
    plugin: bool = False,
    sheet: Literal["csv", "xlsx"] = "csv",
    lang: str = "en",
) -> list[Path]:
    """Writes a pack that passes its checks and plays: a variant of `base`, or else a game on a `board` of its own.

    If `base` ships a starter variant, that is copied. The folder must be new or empty. Returns the files written.
    """
    path = Path(folder)
    title = Path(os.path.realpath(path)).name
    name, sheet_file = pack_id(title), f"questions.{sheet}"
    if plugin and (name in installed_packs() or name in installed_plugins()):
        raise BoardkitError(MESSAGES("name_taken", name=name))
    values: dict[str, object] = {"id": name, "board": board, "sheet": sheet_file, "plugin": plugin, "base": None}
    values |= {"title": title_from(title), "language": lang, "starter": None}
    cards = yaml.safe_load(_render_template("cards.yaml", lang, {}))
    if base is None:
        material = {sheet_file: as_sheet(card_table(cards, {}, lang), f".{sheet}", lang)}
    else:
        pack = load_pack(base)
        values["base"] = _extends_value(base, path, plugin)
        languages = [code for code in (lang, main_part(lang), "en", *pack.languages) if code in pack.languages]
        if starter := read_starter(find_pack(base).parent, [lang, main_part(lang), *languages], sheet):
            values |= {"starter": starter, "language": starter.language}
            material = starter.files
        else:
            variant = plan_variant(pack, cards, languages[0])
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
    plain = unicodedata.normalize("NFKD", title.lower().translate(_LIGATURES))
    letters = "".join(letter for letter in plain if not unicodedata.combining(letter))
    return re.sub("[^a-z0-9]+", "_", letters)[:_MAX_ID_LENGTH].strip("_") or "game"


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


class Starter(NamedTuple):
    language: str
    body: str
    """The YAML that follows the `extends` line in the new `pack.yaml`."""
    scenarios: str
    files: dict[str, bytes]
    """The contents of the starter's sheets and pictures, by file name."""


def read_starter(base: Path, languages: Iterable[str], sheet: Literal["csv", "xlsx"]) -> Starter | None:
    """Reads the starter variant that a pack ships, in the first of `languages` that it has. Raises PackError."""
    language = next((code for code in languages if (base / "starter" / code).is_dir()), None)
    if language is None:
        return None
    # Reading through `Folder` stops a symbolic link from bringing in a file from outside the pack.
    folder, report, inside = Folder(base), FaultLog(), f"starter/{language}"

    def read(name: str) -> bytes:
        return folder.read(f"{inside}/{name}", Place(folder.source(inside)), report) or b""

    def text(name: str) -> str:
        return decode(read(name), folder.source(f"{inside}/{name}"), report) or ""

    body, scenarios, files = text(_VARIANT_FILE), text(_SCENARIOS_FILE), {}
    for file in sorted((base / inside).glob("[!.]*")):
        if file.suffix == ".csv" and sheet == "xlsx":
            rows = read_csv(read(file.name), folder.source(f"{inside}/{file.name}"), _header_width, report) or [[""]]
            width = max(map(len, rows))
            table = [[*map(str, row), *[""] * (width - len(row))] for row in rows]
            files[f"{file.stem}.xlsx"] = as_sheet(table, ".xlsx")
            body = re.sub(rf"(?<![\w./-])({re.escape(file.stem)})\.csv\b", r"\1.xlsx", body)
        elif file.name not in (_VARIANT_FILE, _SCENARIOS_FILE) and not file.is_dir():
            files[file.name] = read(file.name)
    if not all(fault.warning for fault in report.faults):
        raise PackError(report.faults)
    return Starter(language, body.strip("\n"), scenarios.strip("\n"), files)


def _header_width(rows: Rows) -> int:
    """Scores a CSV delimiter by the number of columns that it splits the first row into."""
    return len(rows[0]) if rows else 0
