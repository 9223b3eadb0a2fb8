"""Reads a whole pack from one workbook, into the nodes that an equivalent `pack.yaml` would give."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import reduce

from boardkit.loading.files import Folder
from boardkit.loading.nodes import FaultLog, KeyedRows, Node, Place, Source, brief
from boardkit.loading.omissions import Omissions
from boardkit.loading.shapes import Shape, pack_shape
from boardkit.loading.sheets.boards import id_from, name_of, referenced_id, with_id
from boardkit.loading.sheets.long_values import read_long_values
from boardkit.loading.sheets.reader import SheetReader, show_rows, yaml_in_cell
from boardkit.loading.sheets.tables import MAX_HEADER_ROW, CellValue, NumberCell, Tab, UnreadableCell
from boardkit.loading.sheets.workbook_reader import read_workbook
from boardkit.loading.vocabulary import english_for, synonyms
from boardkit.text import fold
from boardkit.text.locales import normal_code

TABS = ("settings", "squares", "towns", "roads", "ferries", "decks", "kinds", "regions", "notes", "translation")
_PLAYER_SETTINGS = ("players.min", "players.max", "players.age", "players.minutes")
_GAME_SETTINGS = ("hourglass", "money.start", "board.start", "board.outline", "rules")
SETTINGS = ("extends", "name", "description", "credits", "languages", "colour", *_PLAYER_SETTINGS, *_GAME_SETTINGS)
"""The settings that have a readable label. Any other is written as its path, such as `constants.decks_needed`."""
PATH_HEADER = "#path"
"""Heads a fourth column of settings. A path in it names its row's setting, whatever label the pack gives that."""
_DEFINITION_BY_TAB = {"decks": "deck", "kinds": "kind", "regions": "region"}
_LABEL_WITH_LANGUAGE = re.compile(r"(.+?) ?\(([\w-]+)\)")


def tab_names(role: str) -> list[str]:
    """The accepted names of the tab with this role: French first, English second, then any others."""
    return synonyms(f"tab.{role}")


def labels(setting: str) -> list[str]:
    return synonyms(f"setting.{setting}")


def role_of(tab: str) -> str | None:
    """The role, one of `TABS`, that a tab's name gives it. None means that the tab holds a deck's cards."""
    if tab.startswith("#"):
        return "notes"
    first, _, last = tab.strip().rpartition(" ")
    name = first if fold(first) in map(fold, tab_names("translation")) and normal_code(last.strip("()")) else tab
    return next((role for role in TABS if fold(name) in map(fold, tab_names(role))), None)


def setting_shape(path: list[str]) -> Shape:
    return reduce(Shape.child, path, pack_shape())


def is_typed_as_yaml(shape: Shape) -> bool:
    return shape.name != "text" and not shape.types.isdisjoint({"object", "array"})


def read_whole_pack(content: bytes, folder: Folder, file: str, source: Source, report: FaultLog) -> Node | None:
    tabs = read_workbook(content, source, report)
    return None if tabs is None else _WorkbookPackReader(tabs, folder, file, source, report).pack()


class _WorkbookPackReader:
    def __init__(self, tabs: dict[str, Tab], folder: Folder, file: str, source: Source, report: FaultLog) -> None:
        self._tabs = {name: rows for name, rows in tabs.items() if any(map(any, rows))}
        self._folder, self._file, self._source, self._report = folder, file, source, report
        self._tab_by_role: dict[str, str] = {}
        for name in self._tabs:
            role = role_of(name)
            if role not in (None, "notes", "translation") and self._tab_by_role.setdefault(str(role), name) != name:
                report.add(self._place_of_tab(name), "tab_twice", other=self._tab_by_role[str(role)])

    def _place_of_tab(self, tab: str) -> Place:
        source = Source(f"{self._source.name}#{tab}", folder=self._folder)
        show_rows(self._tabs[tab], source)
        return Place(source, 1, 1)

    def _tab_reference(self, tab: str) -> Node:
        """A node that refers to a tab as `FILE#TAB`, as a `pack.yaml` would."""
        return Node(f"{self._file}#{tab}", self._place_of_tab(tab))

    def pack(self) -> Node:
        if "settings" not in self._tab_by_role:
            self._report.stop(Place(self._source), "no_settings_tab", tabs=list(self._tabs) or "–")
        at = self._place_of_tab(self._tab_by_role["settings"])
        rosters = {role: self._read_keyed_rows(role) for role in _DEFINITION_BY_TAB if role in self._tab_by_role}
        pack = Node(rosters, at)
        if decks := self._attach_card_tabs(rosters.get("decks")):
            pack.value["decks"] = decks
        for path, value in self._read_settings(at):
            self._merge_at(pack, path, value)
        self._add_board(pack)
        for name in self._tabs:
            if role_of(name) == "translation":
                code = name.split()[-1].strip("()")
                self._merge_at(pack, ["translations", normal_code(code) or code], self._tab_reference(name))
        return pack

    def _merge_at(self, parent: Node, path: list[str], value: Node) -> None:
        """Stores a value at `path`. Two mappings are merged, and any other value given twice is a fault."""
        for step in reversed(path):
            value = value.holding({step: value})
        for key, node in value.entries().items():
            there = parent.value.setdefault(key, node)
            if there is not node and isinstance(there.value, dict) and isinstance(node.value, dict):
                self._merge_at(there, [], node)
            elif there is not node:
                self._report.add(node.at, "setting_twice", name=brief(key), place=there.at.file_and_line)

    def _read_settings(self, at: Place) -> Iterator[tuple[list[str], Node]]:
        rows = self._tabs[self._tab_by_role["settings"]]
        heads = (top for top, row in enumerate(rows[:MAX_HEADER_ROW]) if row and english_for(str(row[0]), ["setting"]))
        top = next(heads, -1) + 1
        known = {fold(label): setting for setting in SETTINGS for label in labels(setting)}
        has_paths, long_values = top > 0 and rows[top - 1][3:4] == [PATH_HEADER], read_long_values(self._tabs)
        for number, row in enumerate(rows[top:], top + 1):
            shown, cell, _, hidden = [*row, "", "", "", ""][:4]
            label, cell = str(hidden if has_paths and hidden else shown), long_values.get(str(cell), cell)
            if cell == "" or label.startswith("#"):
                continue
            spoken = _LABEL_WITH_LANGUAGE.fullmatch(label)
            language = spoken and normal_code(spoken[2])
            label = spoken[1] if spoken and language else label
            path = known.get(fold(label), label).split(".")[:10]
            key_at, value_at = Place(at.source, number, 1), Place(at.source, number, 2)
            if path[0] not in pack_shape().properties and path[0] not in pack_shape().verbs:
                hint = self._report.suggest(label, [one for setting in SETTINGS for one in labels(setting)])
                self._report.add(key_at, "unknown_setting", name=brief(label), hint=hint)
            elif value := self._setting_value(cell, path, value_at):
                yield [*path, *([language] if language else [])], value

    def _setting_value(self, cell: CellValue, path: list[str], at: Place) -> Node | None:
        shape = setting_shape(path)
        if isinstance(cell, UnreadableCell):
            self._report.add(at, cell.why, value=brief(cell))
            return None
        text = cell.stored if isinstance(cell, NumberCell) and shape.name != "text" else str(cell)
        text = text.lower() if isinstance(cell, bool) else text
        self._report.budget.spend(at, 1, len(text))
        if path == ["languages"]:
            return Node([Node(normal_code(code) or code, at) for code in re.findall(r"[^\s,;|]+", text)], at)
        if path == ["board", "start"]:
            return referenced_id(Node(text, at))
        if is_typed_as_yaml(shape) and not text.startswith("data:"):
            return yaml_in_cell(text, at, self._report)
        return Node(text, at, bare=len(shape.types) > 1 and shape.name != "text")

    def _read_keyed_rows(self, role: str) -> KeyedRows:
        name = self._tab_by_role[role]
        at = self._place_of_tab(name)
        assert at.source is not None
        reader = SheetReader({}, self._report, Omissions(), of=_DEFINITION_BY_TAB[role])
        rows = reader.cards(self._tabs[name], at.source)
        members: dict[str, Node] = {}
        for row in filter(None, (with_id(row, self._report) for row in (rows.items() if rows else ()))):
            given = row.value.pop("id")
            if members.setdefault(str(given.value), Node(row.value, row.at, given.at)).value is not row.value:
                self._report.add(given.at, "duplicate_id", id=brief(given.value))
        # Inherited kinds are kept even if the tab leaves them out, because a rule may still refer to them.
        return KeyedRows(members, at, is_complete=role != "kinds")

    def _attach_card_tabs(self, listed: KeyedRows | None) -> KeyedRows | None:
        """Links each tab of cards to the deck whose row names it. A tab that no row names becomes a new deck."""
        free = {fold(name): name for name in self._tabs if role_of(name) is None}
        if listed is None and not free:
            return None
        decks = listed or KeyedRows({}, Place(self._source))
        for name, deck in decks.entries().items():
            if named := deck.entries().get("cards"):
                free.pop(fold(str(named.value)), None)
                deck.value["cards"] = named.holding(f"{self._file}#{named.value}")
            elif tab := free.pop(fold(name), None) or free.pop(fold(name_of(deck)), None):
                deck.value["cards"] = self._tab_reference(tab)
        for tab in free.values():
            cards = self._tab_reference(tab)
            deck = cards.holding({"name": cards.holding(tab), "cards": cards})
            if decks.value.setdefault(id_from(tab) or "deck", deck) is not deck:
                self._report.add(cards.at, "duplicate_id", id=id_from(tab))
        return decks

    def _add_board(self, pack: Node) -> None:
        """Adds the board's tabs. A tab of squares replaces the base's board, and a tab of roads only its roads."""
        tab = self._tab_by_role.get("squares") or self._tab_by_role.get("towns")
        if "squares" in self._tab_by_role and "towns" in self._tab_by_role:
            self._report.add(self._place_of_tab(self._tab_by_role["towns"]), "tab_twice", other=tab)
        for role in ("roads", "ferries"):
            if role in self._tab_by_role:
                self._merge_at(pack, ["board", role], self._tab_reference(self._tab_by_role[role]))
        if tab is not None:
            self._merge_at(pack, ["board", "squares"], self._tab_reference(tab))
            if "extends" in pack.value:
                self._merge_at(pack, ["replace", "board"], pack.value.pop("board"))
