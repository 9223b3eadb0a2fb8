"""A starter while a plugin adapts it to a region: its settings, its sheets, and the author's own lists."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Literal

import yaml

from boardkit.authoring.regions.region import Region, Site
from boardkit.authoring.starters import File, Starter
from boardkit.engine import limits
from boardkit.engine.model import PackData
from boardkit.errors import BoardkitError, Fault, PackError
from boardkit.game.pack import Pack
from boardkit.geography.gazetteer import PlaceError, without_whereabouts
from boardkit.geography.globe import kilometres
from boardkit.loading.files import Folder
from boardkit.loading.nodes import FaultLog, Node, Place, Source
from boardkit.loading.omissions import Omissions
from boardkit.loading.shapes import field_shape, with_fields
from boardkit.loading.sheets.boards import id_from, read_squares
from boardkit.loading.sheets.card_files import CardFileReader
from boardkit.loading.sheets.reader import SheetReader
from boardkit.loading.sheets.writer import as_sheet, card_table
from boardkit.loading.validation import Validator
from boardkit.loading.yaml.writer import as_yaml
from boardkit.text import Phrase, Text, translate, wordings
from boardkit.text.catalogs import AUTHORING as MESSAGES

Row = dict[str, PackData]

# Matches a top-level key of a YAML file, with its value and the comments that introduce it.
_TOP_LEVEL_YAML_SECTION = re.compile(r"^(?:#.*\n)*(\w+):.*\n(?:(?:[ -].*)?\n)*", re.MULTILINE)
_MAX_PLACES_IN_AUTHORS_LIST = 200


class RegionalDraft:
    """What a plugin's function is given, and edits, to make the variant for a region."""

    def __init__(
        self, base: Pack, starter: Starter, region: Region, sheet: Literal["csv", "xlsx"], own: Mapping[str, File]
    ) -> None:
        self.base, self.region, self.lang = base, region, starter.language
        self.settings: dict[str, PackData] = yaml.safe_load(starter.body)
        """The starter's `variant.yaml`, to be edited. A section that is left alone keeps its comments."""
        self.texts: Mapping[str, Text] = {}
        """The sentences that `say` draws on. The one called `comment.SECTION` is written above a changed section."""
        self._starter, self._sheet_format, self._authors_files_not_yet_read = starter, sheet, dict(own)
        self._original_settings = deepcopy(self.settings)
        self._files = dict(starter.files)
        self._ids_in_use: dict[str, set[str]] = {}
        self._faults: list[Fault] = []

    def say(self, key: str, /, **values: object) -> str:
        return Phrase(self.texts[key], region=self.region.name, **values).render(self.lang)

    def new_id(self, name: str, group: str = "") -> str:
        """An id made from a name, which no earlier one of this group has."""
        taken, stem = (
            self._ids_in_use.setdefault(group, {"add", "change", "remove", "replace"}),
            id_from(name)[:50] or "place",
        )
        free = next(one for n in range(1, len(taken) + 2) if (one := f"{stem}_{n}" if n > 1 else stem) not in taken)
        taken.add(free)
        return free

    def write_sheet(self, stem: str, rows: Sequence[Row], fields: Mapping[str, str] = {}, of: str = "card") -> str:
        """Writes a sheet of cards or of squares, and returns the name of its file."""
        name, columns = f"{stem}.{self._sheet_format}", [("place",)] if of == "square" else []
        self._files[name] = as_sheet(card_table(rows, fields, self.lang, of, columns), Path(name).suffix, self.lang)
        return name

    def starter_cards(self, stem: str, fields: Mapping[str, str]) -> list[Row]:
        """The cards in one of the starter's sheets."""
        name = f"{stem}.{self._sheet_format}"
        return [row.plain() for row in _read_rows(self._starter.files[name], Source(name), fields, "card", FaultLog())]

    def own_towns(self) -> list[Site]:
        """The towns that the author listed with `--towns`, if any. Raises PackError.

        If there is a sheet of cards too, `own_cards` raises the faults of both, so that they are seen all at once.
        """
        return self._read_authors_places("towns", {}, "square")

    def own_cards(self, fields: Mapping[str, str], towns: Sequence[Site] = ()) -> list[Site]:
        """The cards that the author listed with `--cards`, if any. Raises PackError.

        A card lies at the one of `towns` that names it as its `card`, or else at its own `place`.
        """
        homes = {id_from(town.fields["card"]): town for town in towns if "card" in town.fields}
        return self._read_authors_places("cards", {**fields, "place": "word"}, "card", homes)

    def _read_authors_places(
        self, option: str, fields: Mapping[str, str], of: str, homes: Mapping[str, Site] = {}
    ) -> list[Site]:
        if option not in self._authors_files_not_yet_read:
            return []
        file, report = Path(self._authors_files_not_yet_read.pop(option)), FaultLog()
        source = Source(str(file))
        content = Folder(file.resolve().parent).read(file.resolve().name, Place(source), report, limits.WORKBOOK_BYTES)
        rows = [] if content is None else _read_rows(content, source, fields, of, report)
        if all(fault.warning for fault in report.faults) and not 0 < len(rows) <= _MAX_PLACES_IN_AUTHORS_LIST:
            report.keep(
                Place(source).fault(MESSAGES("region.row_count", count=len(rows), limit=_MAX_PLACES_IN_AUTHORS_LIST))
            )
        sites = [site for row in rows[:_MAX_PLACES_IN_AUTHORS_LIST] if (site := self._locate_row(row, homes, report))]
        self._faults += report.faults
        if not self._authors_files_not_yet_read:
            self._raise_faults()
        return sites

    def _raise_faults(self) -> None:
        if not all(fault.warning for fault in self._faults):
            raise PackError(self._faults)

    def _locate_row(self, row: Node, homes: Mapping[str, Site], report: FaultLog) -> Site | None:
        fields, extent = row.plain(), self.region.extent
        sought = row.entries().get("place") or row.child("name")
        try:
            if "name" not in fields:
                raise PlaceError(MESSAGES("region.no_name"))
            if home := homes.get(id_from(fields.get("id") or translate(fields["name"], self.lang))):
                position, town = home.position, home.town
            elif "lat" in fields and "lon" in fields:
                position = complex(fields["lon"], fields["lat"])
                town = min(extent.towns, key=lambda town: kilometres(town.position, position))
            else:
                town = extent.gazetteer.find(*wordings(sought.plain()))
                position = town.position
                if "place" not in fields and isinstance(name := fields["name"], str) and name not in town.proper_names:
                    # In a name such as "Castro (Lecce)", the province only serves to find the town.
                    bare = without_whereabouts(name)
                    fields |= {"name": bare, "place": name} if bare != name else {}
        except PlaceError as error:
            report.keep(sought.at.fault(error.args[0]))
            return None
        return Site(translate(fields["name"], self.lang), position, town, fields)

    def finished(self) -> Starter:
        """The starter with the plugin's edits, and without the files that it no longer names."""
        self._raise_faults()
        for option in self._authors_files_not_yet_read:
            raise BoardkitError(MESSAGES("region.unused_file", option=option, base=self.base.id))
        written = {found[1]: found[0] for found in _TOP_LEVEL_YAML_SECTION.finditer(self._starter.body + "\n")}
        sections = []
        for key, value in self.settings.items():
            if key in written and value == self._original_settings[key]:
                sections.append(written[key].rstrip())
            else:
                comment = self.say(f"comment.{key}") if f"comment.{key}" in self.texts else ""
                lines = [f"# {line}\n" for part in comment.splitlines() for line in textwrap.wrap(part, 116)]
                sections.append("".join(lines) + as_yaml({key: value}).rstrip())
        body = "\n\n".join(sections)
        files = {name: content for name, content in self._files.items() if name in body}
        return self._starter._replace(body=body, files=files)


def _read_rows(content: bytes, source: Source, fields: Mapping[str, str], of: str, report: FaultLog) -> list[Node]:
    """A sheet's rows, with each value of its proper type. A region may be any name, since none is declared yet."""
    omissions = Omissions()
    if of == "square":
        sheet = read_squares(content, source, "", fields, report, omissions, on_track=True)
    else:
        sheet = CardFileReader(source, SheetReader(fields, report, omissions), report).read(content, "")
    shape = with_fields(of, fields)
    shape.properties = shape.properties | {"region": field_shape("word")}
    validator = Validator({}, report, omissions)
    rows: Iterable[Node | None] = (validator.value(row, shape, (of,)) for row in (sheet.items() if sheet else ()))
    return [row for row in rows if row]
