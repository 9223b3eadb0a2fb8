"""Lays a pack out as the tabs of one workbook, which `loading/sheets/whole_packs.py` reads back."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator, Mapping, Sequence

from boardkit.authoring.drafts import Draft, differences, in_own_languages, read_draft, record_changes
from boardkit.engine.model import PackData
from boardkit.errors import BoardkitError
from boardkit.loading.board_edits import AUTO
from boardkit.loading.plugins import named_packs
from boardkit.loading.shapes import definition
from boardkit.loading.sheets.boards import labelled
from boardkit.loading.sheets.columns import FieldPath, headers_for
from boardkit.loading.sheets.long_values import LONG_VALUE_TABS, LongValues
from boardkit.loading.sheets.tables import MAX_CELL_CHARACTERS, Grid
from boardkit.loading.sheets.whole_packs import (
    PATH_HEADER,
    SETTINGS,
    is_typed_as_yaml,
    labels,
    role_of,
    setting_shape,
    tab_names,
)
from boardkit.loading.sheets.workbook_writer import ColumnRange, DropDown, Worksheet, as_workbook
from boardkit.loading.sheets.writer import card_table
from boardkit.loading.vocabulary import synonyms
from boardkit.loading.yaml.writer import one_line
from boardkit.render.artwork import icon_names
from boardkit.text import fold, translate
from boardkit.text.catalogs import AUTHORING as MESSAGES
from boardkit.text.catalogs import LOADING, STUDIO
from boardkit.text.locales import main_part

_MAX_TAB_NAME_LENGTH = 28
_APPEARANCE_FIELDS = ("name", "legend", "symbol", "colour", "icon")
_DECK_COLUMNS = ("id", "card_name", "cards")
_RULE_COLUMNS = ("yaml", "effects", "on_pass", "on_stop", "keep", "nudge", "at", "pin")
_QUIZ_COLUMNS = [("challenge", name) for name in ("kind", "prompt", "answer", "wrong")]


def workbook(draft: Draft, base: str | None, suffix: str, lang: str, translations: Mapping[str, Grid] = {}) -> bytes:
    """Writes a draft as a workbook: as a variant of the installed pack `base`, or as a whole pack if that is None."""
    layout = _WorkbookBuilder(draft, base, "fr" if main_part(lang) == "fr" else "en")
    worksheets = [*layout.worksheets(), *(layout.translation(code, table) for code, table in translations.items())]
    for worksheet in worksheets:
        for row in worksheet.table:
            if max(map(len, row)) > MAX_CELL_CHARACTERS:
                raise BoardkitError(
                    MESSAGES("too_long_for_workbook", tab=worksheet.name, row=row[0][:60], limit=MAX_CELL_CHARACTERS)
                )
    return as_workbook(worksheets, suffix)


class _WorkbookBuilder:
    def __init__(self, draft: Draft, base: str | None, lang: str) -> None:
        whole = {} if base is None else read_draft(named_packs()[base])
        self._draft, self._base, self._lang = in_own_languages(draft), in_own_languages(whole, draft), lang
        self._changes_not_yet_in_a_tab: Draft = differences(whole, draft) | {"extends": base}
        """The draft's differences from its base that have not been written to a tab yet."""
        self._used_tab_names: set[str] = set()
        self._long_values = LongValues()

    def worksheets(self) -> list[Worksheet]:
        others = [*self._board_tabs(), *self._deck_tabs()]
        others += [*self._section_tab("kinds", "kind"), *self._section_tab("regions", "region")]
        tabs = [self._settings_tab(), *others]
        if pieces := self._long_values.rows():
            tabs.append(Worksheet(LONG_VALUE_TABS[self._lang], self._help_text("files"), [["#", "#"], *pieces]))
        return tabs

    def translation(self, code: str, table: Grid) -> Worksheet:
        return Worksheet(f"{self._tab_name('translation')} {code}", self._help_text("translation", code=code), table)

    def _tab_name(self, role: str) -> str:
        return tab_names(role)[self._lang != "fr"]

    def _help_text(self, role: str, **values: object) -> str:
        return MESSAGES(f"workbook.{role}", **values).render(self._lang)

    def _labels_by_id(self, members: Mapping[str, Draft]) -> dict[str, str]:
        main = self._draft["languages"][0]
        return {name: labelled(translate(one.get("name", ""), main), name) for name, one in members.items()}

    def _settings_tab(self) -> Worksheet:
        values = {setting: self._take_setting(setting.split(".")) for setting in SETTINGS}
        values["extends"] = self._changes_not_yet_in_a_tab.pop("extends")
        self._changes_not_yet_in_a_tab.pop("constants", None)
        constants = self._draft.get("constants", {})
        values |= {f"constants.{name}": value for name, value in constants.items()}
        inherited = self._base.get("constants", {}) if self._base else constants
        for name in constants.keys() - inherited.keys():
            values[f"constants.add.{name}"] = values.pop(f"constants.{name}")
        values |= {f"board.{key}": value for key, value in self._changes_not_yet_in_a_tab.pop("board", {}).items()}
        values |= {key: value for key, value in self._changes_not_yet_in_a_tab.items() if value != {}}
        table = [[self._help_text(word) for word in ("setting", "value", "help")] + [PATH_HEADER]]
        for setting, value in values.items():
            if value is not None or "." not in setting:
                table += self._setting_rows(setting, value)
        bases = DropDown(list(named_packs()), 1, 1)
        hidden = {at for at, row in enumerate(table) if row[0] == row[-1]}
        guidance = self._help_text("settings")
        return Worksheet(self._tab_name("settings"), guidance, table, [bases], hidden_rows=hidden, hidden_columns={3})

    def _take_setting(self, path: list[str]) -> PackData:
        """Returns a setting's value, even an inherited one, and marks the setting as written."""
        *section, name = path
        if section == ["board"]:
            return self._changes_not_yet_in_a_tab.get("board", {}).pop(name, None)
        if name != "extends":
            (self._changes_not_yet_in_a_tab.get(section[0], {}) if section else self._changes_not_yet_in_a_tab).pop(
                name, None
            )
        return (self._draft.get(section[0], {}) if section else self._draft).get(name)

    def _setting_rows(self, setting: str, value: PackData) -> Iterator[list[str]]:
        """Each row has a label, a value, some help, and its path unless the label is one that the reader knows."""
        shape, path = setting_shape(setting.split(".")), setting
        # An outline is for people to change only while it is a name, and not a list of points.
        if setting in SETTINGS and (setting != "board.outline" or "[[" not in one_line(value)):
            label, help_, path = labels(setting)[self._lang != "fr"], self._help_text(f"help.{setting}"), ""
        elif setting.startswith("constants."):
            name = setting.rpartition(".")[2]
            label = self._label(f"constants.{name}", "name") or name.replace("_", " ").capitalize()
            help_ = self._label(f"constants.{name}", "help") or self._help_text("help.constant")
        else:
            label, help_ = setting, self._help_text("help.other")
        if shape.name == "text" and isinstance(value, dict):
            for code, wording in value.items():
                yield [f"{label} ({code})", wording, help_, path and f"{path} ({code})"]
            return
        if setting == "languages":
            cell = ", ".join(value)
        elif isinstance(value, str) and not is_typed_as_yaml(shape):
            cell = value
        else:
            cell = "" if value is None else one_line(value)
        yield [label, self._long_values.fitted(cell) if path else cell, help_, path]

    def _table_tab(
        self, name: str, guide: str, rows: Sequence[Draft], of: str, fields: Mapping[str, str] = {}
    ) -> Worksheet:
        """Builds a tab from rows, with their pictures and a drop-down list for each column that has fixed choices."""
        inside = {at: row["picture"] for at, row in enumerate(rows, 1) if row.get("picture", "").startswith("data:")}
        shown = map(self._long_values.take_sound, self._in_words(rows, fields))
        bare = [{key: value for key, value in row.items() if key != "picture"} for row in shown]
        headers = headers_for(fields, of)
        is_quiz = of == "card" and (not rows or any("challenge" in row for row in rows))
        is_unplaced = guide == "towns" and any("lat" not in row for row in rows) and "outline" in self._draft["board"]
        table = card_table(bare, fields, self._lang, of, _QUIZ_COLUMNS if is_quiz else [("place",)] * is_unplaced)
        if ("picture",) in headers.shapes:
            table = [[*row, "" if at else headers.write(("picture",), self._lang)] for at, row in enumerate(table)]
        pictures = {at: base64.b64decode(uri.partition(",")[2]) for at, uri in inside.items()}
        worksheet = Worksheet(name, self._help_text(guide), table, [], pictures)
        for index, header in enumerate(table[0]):
            if (column := headers.read(header)) is None:
                continue
            field = column.path[0]
            if choices := self._drop_down_choices(column.path, of, fields):
                worksheet.drop_downs.append(DropDown(choices, index))
            if field in _RULE_COLUMNS or (of == "deck" and field not in (*_APPEARANCE_FIELDS, *_DECK_COLUMNS)):
                worksheet.hidden_columns.add(index)
            elif field in fields and (name := self._label(f"fields.{field}", "name")):
                plain = headers.write(column.path, "en", column.language, column.number)
                table[0][index] = plain.replace(field, f"{name} [{field}]", 1)
        return worksheet

    def _label(self, key: str, part: str) -> str:
        return translate(self._draft.get("labels", {}).get(key, {}).get(part, ""), self._lang)

    def _named_values(self, field: str, fields: Mapping[str, str]) -> dict[str, str]:
        """The ids that a field can hold, each with the words that stand for it in a cell."""
        if field == "icon" and field not in fields:
            return {name: labelled(STUDIO(f"page.icon.{name}").render(self._lang), name) for name in icon_names()}
        if field == "region":
            return self._labels_by_id(self._draft.get("regions", {}))
        if fields.get(field) == "card":
            return self._labels_by_id(self._stock_cards())
        messages, prefix = self._draft.get("messages", {}), f"field.{field}."
        is_labelled_word = fields.get(field) == "word" and self._label(f"fields.{field}", "name")
        words = [key.removeprefix(prefix) for key in messages if key.startswith(prefix) and is_labelled_word]
        return {word: labelled(translate(messages[prefix + word], self._lang), word) for word in words}

    def _in_words(self, rows: Sequence[Draft], fields: Mapping[str, str]) -> Iterator[Draft]:
        """The rows, with their ids and their true-or-false answers written in the workbook's language."""
        words = {key: self._named_values(key, fields) for key in {key for row in rows for key in row}}
        for row in rows:
            named = {key: words[key].get(one, one) for key, one in row.items() if isinstance(one, str)}
            challenge = row.get("challenge", {})
            if challenge.get("kind") == "true_false" and challenge.get("answer") in ("true", "false"):
                named["challenge"] = challenge | {"answer": STUDIO(f"page.{challenge['answer']}").render(self._lang)}
            yield row | named

    def _drop_down_choices(self, path: FieldPath, of: str, fields: Mapping[str, str]) -> list[str]:
        shape = headers_for(fields, of).shapes[path]
        if shape.choices:
            return [next(iter(synonyms(word)), word) if self._lang == "fr" else word for word in shape.choices]
        if shape.types == {"boolean"}:
            return [LOADING(word).render(self._lang) for word in ("yes", "no")]
        if of == "square" and path[0] in (choices := self._square_choices()):
            return list(choices[path[0]].values())
        return sorted(self._named_values(path[0], fields).values())

    def _stock_cards(self) -> dict[str, Draft]:
        """The cards that have a price or lie in a sorted deck. Squares and other cards usually refer to these."""
        decks = self._draft.get("decks", {}).values()
        return {card["id"]: card for deck in decks for card in deck["cards"] if "price" in card or deck.get("sorted")}

    def _square_choices(self) -> dict[str, dict[str, str]]:
        named = {"kind": {"plain": {}} | self._draft.get("kinds", {}), "region": self._draft.get("regions", {})}
        return {key: self._labels_by_id(members) for key, members in (named | {"card": self._stock_cards()}).items()}

    def _board_tabs(self) -> Iterator[Worksheet]:
        if "board" not in self._draft:
            return
        self._changes_not_yet_in_a_tab.pop("replace", None)
        board, known = dict(self._draft["board"]), self._square_choices()
        squares, roads, ferries = board.pop("squares"), board.pop("roads", []), board.pop("ferries", [])
        is_map = board.pop("type") == "graph" if board["type"] in ("graph", "track") else False
        board.pop("length", None)
        self._changes_not_yet_in_a_tab["board"] = board | ({"roads": AUTO} if roads == AUTO else {})
        has_roads, roads = roads != AUTO, [] if roads == AUTO else roads
        rows = [
            square | {key: known[key].get(square[key], labelled(key, square[key])) for key in known if key in square}
            for square in squares
        ]
        role = "towns" if is_map else "squares"
        towns = self._table_tab(self._tab_name(role), role, rows, "square", board.get("fields", {}))
        yield towns
        if is_map:
            names = [square.get("name") for square in squares]
            by_name = all(isinstance(name, str) for name in names) and len({*map(fold, names)}) == len(names)
            shown = {square["id"]: square["name" if by_name else "id"] for square in squares}
            column = towns.table[0].index(headers_for({}, "square").write(("name" if by_name else "id",), self._lang))
            lists = [DropDown(ColumnRange(towns.name, column), index) for index in range(4)]
            header = [self._help_text("from"), *[self._help_text("to")] * 3]
            on_land = [road for road in roads if {*road} not in [{*ferry} for ferry in ferries]]
            for kind, pairs in (("roads", on_land), ("ferries", ferries)):
                if pairs or (kind == "roads" and has_roads):
                    table = [header, *([*(shown.get(end, end) for end in pair), "", ""] for pair in pairs)]
                    yield Worksheet(self._tab_name(kind), self._help_text(kind), table, lists)

    def _section_rows(self, section: str, of: str) -> list[Draft]:
        """A row for each entry of a section, with its appearance and any other field that differs from the base's."""
        edits, rows = self._changes_not_yet_in_a_tab.pop(section, {}), []
        if section == "kinds" and self._base and "remove" in edits:
            self._changes_not_yet_in_a_tab[section] = {"remove": edits["remove"]}
        for name, member in self._draft.get(section, {}).items():
            changed = record_changes(self._base.get(section, {}).get(name, {}), member, definition(of))
            rows.append({"id": name, **changed, **{key: member[key] for key in _APPEARANCE_FIELDS if key in member}})
        return rows

    def _section_tab(self, section: str, of: str) -> Iterator[Worksheet]:
        if self._draft.get(section):
            yield self._table_tab(self._tab_name(section), section, self._section_rows(section, of), of)

    def _deck_tabs(self) -> Iterator[Worksheet]:
        if not self._draft.get("decks"):
            return
        rows, decks = self._section_rows("decks", "deck"), self._draft["decks"]
        for row in rows:
            row["cards"] = self._unused_tab_name(translate(row.get("name") or row["id"], self._draft["languages"][0]))
        yield self._table_tab(self._tab_name("decks"), "decks", rows, "deck")
        for row in rows:
            deck = decks[row["id"]]
            yield self._table_tab(row["cards"], "cards", deck["cards"], "card", deck.get("fields", {}))

    def _unused_tab_name(self, name: str) -> str:
        """A tab name that spreadsheets allow, that is not in use, and that is not reserved, as "settings" is."""
        stem = " ".join(re.sub(r"[\[\]:*?/\\#']", " ", name).split())[:_MAX_TAB_NAME_LENGTH].strip() or "1"
        candidates = (f"{stem} {number}" if number > 1 else stem for number in range(1, 100))
        free = next(one for one in candidates if role_of(one) is None and fold(one) not in self._used_tab_names)
        self._used_tab_names.add(fold(free))
        return free
