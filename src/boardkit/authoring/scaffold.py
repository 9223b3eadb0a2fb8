"""Writes a new pack's folder, from templates or from the starter that its base ships."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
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
from boardkit.loading.nodes import Place, Report
from boardkit.loading.plugins import installed_packs, installed_plugins, named_packs
from boardkit.loading.sheets.tables import Rows, read_csv
from boardkit.loading.sheets.writer import as_sheet, card_table
from boardkit.loading.yaml.writer import one_line
from boardkit.text.catalogs import AUTHORING as say
from boardkit.text.locales import main_part

_SCHEMAS = ("pack.schema.json", "effects.schema.json", "scenarios.schema.json")
_PLUGIN_FILES = ("pyproject.toml", "plugin.py", "tests/test_plugin.py")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ß": "ss"})
_LONGEST_ID = 50

_BODY, _SCENARIOS = "variant.yaml", "scenarios.yaml"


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

    A base that ships a starter gives that one. The folder must be new or empty. Returns the files written.
    """
    path = Path(folder)
    title = Path(os.path.realpath(path)).name
    name, sheet_file = pack_id(title), f"questions.{sheet}"
    if plugin and (name in installed_packs() or name in installed_plugins()):
        raise BoardkitError(say("name_taken", name=name))
    values: dict[str, object] = {"id": name, "board": board, "sheet": sheet_file, "plugin": plugin, "base": None}
    values |= {"title": title_from(title), "language": lang, "starter": None}
    cards = yaml.safe_load(_filled("cards.yaml", lang, {}))
    if base is None:
        material = {sheet_file: as_sheet(card_table(cards, {}, lang), f".{sheet}", lang)}
    else:
        pack = load_pack(base)
        values["base"] = _base_reference(base, path, plugin)
        languages = [code for code in (lang, main_part(lang), "en", *pack.languages) if code in pack.languages]
        if starter := read_starter(find_pack(base).parent, languages, sheet):
            values |= {"starter": starter, "language": starter.language}
            material = starter.files
        else:
            variant = plan_variant(pack, cards, languages[0])
            steps, expected = first_scenario(pack, variant.taken_square)
            values |= {"rules": pack.rules, "variant": variant, "steps": steps, "expected": expected}
            values["language"] = languages[0]
            material = {sheet_file: as_sheet(card_table(variant.cards, variant.fields, lang), f".{sheet}", lang)}
    names = ["pack.yaml", "scenarios.yaml", *(_PLUGIN_FILES if plugin else ())]
    contents = {file: _filled(Path(file).name, lang, values).encode("utf-8") for file in names}
    contents |= {file: content for file, content in material.items() if file not in contents}
    # Copies, so that an editor finds them offline, and on any machine that the folder is sent to.
    contents |= {f".schemas/{file}": files("boardkit.schemas").joinpath(file).read_bytes() for file in _SCHEMAS}
    return write_folder(path, contents)


def _filled(template: str, lang: str, values: Mapping[str, object]) -> str:
    """In a template, `t(english, french)` picks a language."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader, fr = PackageLoader("boardkit.authoring"), main_part(lang) == "fr"
    jinja = Environment(trim_blocks=True, loader=loader, undefined=StrictUndefined, keep_trailing_newline=True)
    jinja.filters |= {"yaml": one_line, "key": lambda square: square if square.isdecimal() else one_line(square)}
    return jinja.get_template(f"{template}.jinja").render(values, fr=fr, t=lambda *both: both[fr])


def pack_id(title: str) -> str:
    """A name that suits a pack, a Python module and a pip package alike."""
    plain = unicodedata.normalize("NFKD", title.lower().translate(_LIGATURES))
    letters = "".join(letter for letter in plain if not unicodedata.combining(letter))
    return re.sub("[^a-z0-9]+", "_", letters)[:_LONGEST_ID].strip("_") or "game"


def title_from(folder_name: str) -> str:
    words = "".join(letter if letter.isprintable() else " " for letter in folder_name.replace("_", " ")).strip()
    return words[:1].upper() + words[1:] or "Game"


def _base_reference(base: str | PathLike[str], folder: Path, plugin: bool) -> str:
    """What `extends` must say, which can only be an installed pack or a folder beside this one."""
    main_file = find_pack(base).resolve()
    if main_file.stem == "pack" and main_file.suffix != ".json":
        if not plugin and main_file.parent.parent == folder.resolve().parent:
            return f"../{main_file.parent.name}"
        for name, installed in named_packs().items():
            if installed.resolve() == main_file.parent:
                return name
    raise BoardkitError(say("base_not_installed" if plugin else "base_too_far", base=os.fspath(base)))


class Starter(NamedTuple):
    language: str
    body: str
    """What follows `extends` in `pack.yaml`."""
    scenarios: str
    files: dict[str, bytes]
    """Its sheets and pictures."""


def read_starter(base: Path, languages: Iterable[str], sheet: Literal["csv", "xlsx"]) -> Starter | None:
    """The starter of the pack in this folder, in the first of these languages that it has. Raises PackError."""
    language = next((code for code in languages if (base / "starter" / code).is_dir()), None)
    if language is None:
        return None
    # Read as a pack's files are, so that a link cannot bring in a file from elsewhere.
    folder, report, inside = Folder(base), Report(), f"starter/{language}"

    def read(name: str) -> bytes:
        return folder.read(f"{inside}/{name}", Place(folder.source(inside)), report) or b""

    def text(name: str) -> str:
        return decode(read(name), folder.source(f"{inside}/{name}"), report) or ""

    body, scenarios, files = text(_BODY), text(_SCENARIOS), {}
    for file in sorted((base / inside).glob("[!.]*")):
        if file.suffix == ".csv" and sheet == "xlsx":
            rows = read_csv(read(file.name), folder.source(f"{inside}/{file.name}"), _width, report) or [[""]]
            width = max(map(len, rows))
            table = [[*map(str, row), *[""] * (width - len(row))] for row in rows]
            files[f"{file.stem}.xlsx"] = as_sheet(table, ".xlsx")
            body = re.sub(rf"(?<![\w./-])({re.escape(file.stem)})\.csv\b", r"\1.xlsx", body)
        elif file.name not in (_BODY, _SCENARIOS) and not file.is_dir():
            files[file.name] = read(file.name)
    if not all(fault.warning for fault in report.faults):
        raise PackError(report.faults)
    return Starter(language, body.strip("\n"), scenarios.strip("\n"), files)


def _width(rows: Rows) -> int:
    """The right delimiter is the one that splits the header most."""
    return len(rows[0]) if rows else 0
