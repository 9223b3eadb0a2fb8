"""Lays a pack out as the tabs of one workbook, which `loading/sheets/whole_packs.py` reads back."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator, Mapping, Sequence

from boardkit.authoring.drafts import Draft, differences, in_own_languages, read_draft, record_changes
from boardkit.engine.model import PackData
from boardkit.errors import BoardkitError
from boardkit.loading.plugins import named_packs
from boardkit.loading.shapes import definition
from boardkit.loading.sheets.boards import labelled
from boardkit.loading.sheets.columns import FieldPath, headers_for
from boardkit.loading.sheets.whole_packs import SETTINGS, is_typed_as_yaml, labels, role_of, setting_shape, tab_names
from boardkit.loading.sheets.workbook_writer import (
    MAX_CELL_CHARACTERS,
    ColumnRange,
    DropDown,
    Grid,
    Worksheet,
    as_workbook,
)
from boardkit.loading.sheets.writer import card_table
from boardkit.loading.vocabulary import synonyms
from boardkit.loading.yaml.writer import one_line
from boardkit.render.artwork import icon_names
from boardkit.text import fold, translate
from boardkit.text.catalogs import AUTHORING as say
from boardkit.text.catalogs import LOADING
from boardkit.text.locales import main_part

_LONGEST_TAB = 28
_LOOKS = ("name", "legend", "symbol", "colour", "icon")
_QUIZ_COLUMNS = [("challenge", name) for name in ("kind", "prompt", "answer", "wrong")]


def workbook(draft: Draft, base: str | None, suffix: str, lang: str, translations: Mapping[str, Grid] = {}) -> bytes:
    """A variant of the installed pack `base` or, with none, a pack that has its rules in its settings."""
    layout = _Layout(draft, base, "fr" if main_part(lang) == "fr" else "en")
    worksheets = [*layout.worksheets(), *(layout.translation(code, table) for code, table in translations.items())]
    for worksheet in worksheets:
        for row in worksheet.table:
            if max(map(len, row)) > MAX_CELL_CHARACTERS:
                raise BoardkitError(
                    say("too_long_for_workbook", tab=worksheet.name, row=row[0][:60], limit=MAX_CELL_CHARACTERS)
                )
    return as_workbook(worksheets, suffix)


class _Layout:
    def __init__(self, draft: Draft, base: str | None, lang: str) -> None:
        whole = {} if base is None else read_draft(named_packs()[base])
        self._draft, self._base, self._lang = in_own_languages(draft), in_own_languages(whole, draft), lang
        self._rest: Draft = differences(whole, draft) | {"extends": base}
        """What no tab has told yet."""
        self._tabs: set[str] = set()

    def worksheets(self) -> list[Worksheet]:
        others = [*self._board(), *self._decks(), *self._roster("kinds", "kind"), *self._roster("regions", "region")]
        return [self._settings(), *others]

    def translation(self, code: str, table: Grid) -> Worksheet:
        return Worksheet(f"{self._tab('translation')} {code}", self._guide("translation", code=code), table)

    def _tab(self, role: str) -> str:
        return tab_names(role)[self._lang != "fr"]

    def _guide(self, role: str, **values: object) -> str:
        return say(f"workbook.{role}", **values).render(self._lang)

    def _choices(self, members: Mapping[str, Draft]) -> dict[str, str]:
        main = self._draft["languages"][0]
        return {name: labelled(translate(one.get("name", ""), main), name) for name, one in members.items()}

    def _settings(self) -> Worksheet:
        values = {setting: self._take(setting.split(".")) for setting in SETTINGS}
        values["extends"] = self._rest.pop("extends")
        self._rest.pop("constants", None)
        constants = self._draft.get("constants", {})
        values |= {f"constants.{name}": value for name, value in constants.items()}
        inherited = self._base.get("constants", {}) if self._base else constants
        for name in constants.keys() - inherited.keys():
            values[f"constants.add.{name}"] = values.pop(f"constants.{name}")
        values |= {f"board.{key}": value for key, value in self._rest.pop("board", {}).items()}
        values |= {key: value for key, value in self._rest.items() if value != {}}
        table = [[self._guide(word) for word in ("setting", "value", "help")]]
        for setting, value in values.items():
            if value is not None or "." not in setting:
                table += self._setting_rows(setting, value)
        return Worksheet(self._tab("settings"), self._guide("settings"), table, [DropDown(list(named_packs()), 1, 1)])

    def _take(self, path: list[str]) -> PackData:
        """A setting's value, even if the base has the same."""
        *section, name = path
        if section == ["board"]:
            return self._rest.get("board", {}).pop(name, None)
        if name != "extends":
            (self._rest.get(section[0], {}) if section else self._rest).pop(name, None)
        return (self._draft.get(section[0], {}) if section else self._draft).get(name)

    def _setting_rows(self, setting: str, value: PackData) -> Iterator[list[str]]:
        label = labels(setting)[self._lang != "fr"] if setting in SETTINGS else setting
        shape = setting_shape(setting.split("."))
        topic = setting if setting in SETTINGS else "constant" if setting.startswith("constants.") else "other"
        help_ = self._guide(f"help.{topic}")
        if shape.name == "text" and isinstance(value, dict):
            yield from ([f"{label} ({code})", wording, help_] for code, wording in value.items())
        elif setting == "languages":
            yield [label, ", ".join(value), help_]
        elif isinstance(value, str) and not is_typed_as_yaml(shape):
            yield [label, value, help_]
        else:
            yield [label, "" if value is None else one_line(value), help_]

    def _worksheet(
        self, name: str, guide: str, rows: Sequence[Draft], of: str, fields: Mapping[str, str] = {}
    ) -> Worksheet:
        """Rows with their pictures beside them, and a list for each column whose values the format fixes."""
        inside = {at: row["picture"] for at, row in enumerate(rows, 1) if row.get("picture", "").startswith("data:")}
        bare = [{key: value for key, value in row.items() if key != "picture"} for row in rows]
        headers = headers_for(fields, of)
        is_quiz = of == "card" and (not rows or any("challenge" in row for row in rows))
        table = card_table(bare, fields, self._lang, of, _QUIZ_COLUMNS if is_quiz else [])
        if ("picture",) in headers.shapes:
            table = [[*row, "" if at else headers.write(("picture",), self._lang)] for at, row in enumerate(table)]
        pictures = {at: base64.b64decode(uri.partition(",")[2]) for at, uri in inside.items()}
        worksheet = Worksheet(name, self._guide(guide), table, [], pictures)
        for index, header in enumerate(table[0]):
            if (column := headers.read(header)) and (choices := self._listed(column.path, of, fields)):
                worksheet.drop_downs.append(DropDown(choices, index))
        return worksheet

    def _listed(self, path: FieldPath, of: str, fields: Mapping[str, str]) -> list[str]:
        shape, draft = headers_for(fields, of).shapes[path], self._draft
        if shape.choices:
            return [next(iter(synonyms(word)), word) if self._lang == "fr" else word for word in shape.choices]
        if shape.types == {"boolean"}:
            return [LOADING(word).render(self._lang) for word in ("yes", "no")]
        if path == ("icon",):
            return sorted(icon_names())
        if of == "square":
            return list(self._square_references().get(path[0], {}).values())
        if path == ("region",):
            return list(draft.get("regions", ()))
        return list(self._goods()) if shape.name == "card_id" else []

    def _goods(self) -> dict[str, Draft]:
        """The cards that a square or another card is likely to name."""
        decks = self._draft.get("decks", {}).values()
        return {card["id"]: card for deck in decks for card in deck["cards"] if "price" in card or deck.get("sorted")}

    def _square_references(self) -> dict[str, dict[str, str]]:
        named = {"kind": {"plain": {}} | self._draft.get("kinds", {}), "region": self._draft.get("regions", {})}
        return {key: self._choices(members) for key, members in (named | {"card": self._goods()}).items()}

    def _board(self) -> Iterator[Worksheet]:
        if "board" not in self._draft:
            return
        self._rest.pop("replace", None)
        board, known = dict(self._draft["board"]), self._square_references()
        squares, roads, ferries = board.pop("squares"), board.pop("roads", []), board.pop("ferries", [])
        is_map = board.pop("type") == "graph" if board["type"] in ("graph", "track") else False
        board.pop("length", None)
        self._rest["board"] = board
        rows = [
            square | {key: known[key].get(square[key], labelled(key, square[key])) for key in known if key in square}
            for square in squares
        ]
        role = "towns" if is_map else "squares"
        towns = self._worksheet(self._tab(role), role, rows, "square", board.get("fields", {}))
        yield towns
        if is_map:
            names = [square.get("name") for square in squares]
            by_name = all(isinstance(name, str) for name in names) and len({*map(fold, names)}) == len(names)
            shown = {square["id"]: square["name" if by_name else "id"] for square in squares}
            column = towns.table[0].index(headers_for({}, "square").write(("name" if by_name else "id",), self._lang))
            lists = [DropDown(ColumnRange(towns.name, column), index) for index in range(4)]
            header = [self._guide("from"), *[self._guide("to")] * 3]
            on_land = [road for road in roads if {*road} not in [{*ferry} for ferry in ferries]]
            for kind, pairs in (("roads", on_land), ("ferries", ferries)):
                if pairs or kind == "roads":
                    table = [header, *([*(shown.get(end, end) for end in pair), "", ""] for pair in pairs)]
                    yield Worksheet(self._tab(kind), self._guide(kind), table, lists)

    def _rows_of(self, section: str, of: str) -> list[Draft]:
        """Each member's looks, and whatever else sets it apart from the base's."""
        edits, rows = self._rest.pop(section, {}), []
        if section == "kinds" and self._base and "remove" in edits:
            self._rest[section] = {"remove": edits["remove"]}
        for name, member in self._draft.get(section, {}).items():
            changed = record_changes(self._base.get(section, {}).get(name, {}), member, definition(of))
            rows.append({"id": name, **changed, **{key: member[key] for key in _LOOKS if key in member}})
        return rows

    def _roster(self, section: str, of: str) -> Iterator[Worksheet]:
        if self._draft.get(section):
            yield self._worksheet(self._tab(section), section, self._rows_of(section, of), of)

    def _decks(self) -> Iterator[Worksheet]:
        if not self._draft.get("decks"):
            return
        rows, decks = self._rows_of("decks", "deck"), self._draft["decks"]
        for row in rows:
            row["cards"] = self._free_tab(translate(row.get("name") or row["id"], self._draft["languages"][0]))
        yield self._worksheet(self._tab("decks"), "decks", rows, "deck")
        for row in rows:
            deck = decks[row["id"]]
            yield self._worksheet(row["cards"], "cards", deck["cards"], "card", deck.get("fields", {}))

    def _free_tab(self, name: str) -> str:
        """A name that a spreadsheet allows, and that no other tab has or could be taken for."""
        stem = " ".join(re.sub(r"[\[\]:*?/\\#']", " ", name).split())[:_LONGEST_TAB].strip() or "1"
        candidates = (f"{stem} {number}" if number > 1 else stem for number in range(1, 100))
        free = next(one for one in candidates if role_of(one) is None and fold(one) not in self._tabs)
        self._tabs.add(fold(free))
        return free
