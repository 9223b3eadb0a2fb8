"""A whole pack in one workbook: its tabs become the nodes that a `pack.yaml` naming them would give."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import reduce

from boardkit.loading.files import Folder
from boardkit.loading.nodes import Node, Place, Report, Roster, Source, brief
from boardkit.loading.omissions import Damage
from boardkit.loading.shapes import Shape, pack_shape
from boardkit.loading.sheets.boards import id_from, name_of, referred, with_id
from boardkit.loading.sheets.reader import SheetReader, show_rows, yaml_in_cell
from boardkit.loading.sheets.tables import HEADER_SEARCH, Cell, Number, Tab, Unreadable
from boardkit.loading.sheets.workbook_reader import read_workbook
from boardkit.loading.vocabulary import english_for, synonyms
from boardkit.text import fold
from boardkit.text.locales import normal_code

TABS = ("settings", "squares", "towns", "roads", "ferries", "decks", "kinds", "regions", "notes", "translation")
_PLAYER_SETTINGS = ("players.min", "players.max", "players.age", "players.minutes")
_GAME_SETTINGS = ("hourglass", "money.start", "board.start", "rules")
SETTINGS = ("extends", "name", "description", "credits", "languages", "colour", *_PLAYER_SETTINGS, *_GAME_SETTINGS)
"""Those that have a label. Any other is written as its path, such as `constants.decks_needed`."""
_ROSTERS = {"decks": "deck", "kinds": "kind", "regions": "region"}
_IN_LANGUAGE = re.compile(r"(.+?) ?\(([\w-]+)\)")


def tab_names(role: str) -> list[str]:
    """The French one, the English one, and then any others."""
    return synonyms(f"tab.{role}")


def labels(setting: str) -> list[str]:
    return synonyms(f"setting.{setting}")


def role_of(tab: str) -> str | None:
    """What a tab holds, by its name. None for a deck's cards."""
    if tab.startswith("#"):
        return "notes"
    first, _, last = tab.strip().rpartition(" ")
    name = first if fold(first) in map(fold, tab_names("translation")) and normal_code(last.strip("()")) else tab
    return next((role for role in TABS if fold(name) in map(fold, tab_names(role))), None)


def setting_shape(path: list[str]) -> Shape:
    return reduce(Shape.child, path, pack_shape())


def is_typed_as_yaml(shape: Shape) -> bool:
    return shape.name != "text" and not shape.types.isdisjoint({"object", "array"})


def read_whole_pack(content: bytes, folder: Folder, file: str, source: Source, report: Report) -> Node | None:
    tabs = read_workbook(content, source, report)
    return None if tabs is None else _Workbook(tabs, folder, file, source, report).pack()


class _Workbook:
    def __init__(self, tabs: dict[str, Tab], folder: Folder, file: str, source: Source, report: Report) -> None:
        self._tabs = {name: rows for name, rows in tabs.items() if any(map(any, rows))}
        self._folder, self._file, self._source, self._report = folder, file, source, report
        self._by_role: dict[str, str] = {}
        for name in self._tabs:
            role = role_of(name)
            if role not in (None, "notes", "translation") and self._by_role.setdefault(str(role), name) != name:
                report.add(self._place(name), "tab_twice", other=self._by_role[str(role)])

    def _place(self, tab: str) -> Place:
        source = Source(f"{self._source.name}#{tab}", folder=self._folder)
        show_rows(self._tabs[tab], source)
        return Place(source, 1, 1)

    def _naming(self, tab: str) -> Node:
        """What a `pack.yaml` would write to have that tab read."""
        return Node(f"{self._file}#{tab}", self._place(tab))

    def pack(self) -> Node:
        if "settings" not in self._by_role:
            self._report.stop(Place(self._source), "no_settings_tab", tabs=list(self._tabs) or "–")
        at = self._place(self._by_role["settings"])
        rosters = {role: self._roster(role) for role in _ROSTERS if role in self._by_role}
        pack = Node(rosters, at)
        if decks := self._decks(rosters.get("decks")):
            pack.value["decks"] = decks
        for path, value in self._settings(at):
            self._put(pack, path, value)
        self._add_board(pack)
        for name in self._tabs:
            if role_of(name) == "translation":
                code = name.split()[-1].strip("()")
                self._put(pack, ["translations", normal_code(code) or code], self._naming(name))
        return pack

    def _put(self, parent: Node, path: list[str], value: Node) -> None:
        """Mappings add up. Anything else may be given only once."""
        for step in reversed(path):
            value = value.holding({step: value})
        for key, node in value.entries().items():
            there = parent.value.setdefault(key, node)
            if there is not node and isinstance(there.value, dict) and isinstance(node.value, dict):
                self._put(there, [], node)
            elif there is not node:
                self._report.add(node.at, "setting_twice", name=brief(key), place=there.at.file_and_line)

    def _settings(self, at: Place) -> Iterator[tuple[list[str], Node]]:
        rows = self._tabs[self._by_role["settings"]]
        heads = (top for top, row in enumerate(rows[:HEADER_SEARCH]) if row and english_for(str(row[0]), ["setting"]))
        top = next(heads, -1) + 1
        known = {fold(label): setting for setting in SETTINGS for label in labels(setting)}
        for number, row in enumerate(rows[top:], top + 1):
            label, cell = str([*row, ""][0]), [*row, "", ""][1]
            if cell == "" or label.startswith("#"):
                continue
            spoken = _IN_LANGUAGE.fullmatch(label)
            language = spoken and normal_code(spoken[2])
            label = spoken[1] if spoken and language else label
            path = known.get(fold(label), label).split(".")[:10]
            key_at, value_at = Place(at.source, number, 1), Place(at.source, number, 2)
            if path[0] not in pack_shape().properties and path[0] not in pack_shape().verbs:
                hint = self._report.suggest(label, [one for setting in SETTINGS for one in labels(setting)])
                self._report.add(key_at, "unknown_setting", name=brief(label), hint=hint)
            elif value := self._value(cell, path, value_at):
                yield [*path, *([language] if language else [])], value

    def _value(self, cell: Cell, path: list[str], at: Place) -> Node | None:
        shape = setting_shape(path)
        if isinstance(cell, Unreadable):
            self._report.add(at, cell.why, value=brief(cell))
            return None
        text = cell.stored if isinstance(cell, Number) and shape.name != "text" else str(cell)
        text = text.lower() if isinstance(cell, bool) else text
        self._report.budget.spend(at, 1, len(text))
        if path == ["languages"]:
            return Node([Node(normal_code(code) or code, at) for code in re.findall(r"[^\s,;|]+", text)], at)
        if path == ["board", "start"]:
            return referred(Node(text, at))
        if is_typed_as_yaml(shape) and not text.startswith("data:"):
            return yaml_in_cell(text, at, self._report)
        return Node(text, at, bare=len(shape.types) > 1 and shape.name != "text")

    def _roster(self, role: str) -> Roster:
        name = self._by_role[role]
        at = self._place(name)
        assert at.source is not None
        rows = SheetReader({}, self._report, Damage(), of=_ROSTERS[role]).cards(self._tabs[name], at.source)
        members: dict[str, Node] = {}
        for row in filter(None, (with_id(row, self._report) for row in (rows.items() if rows else ()))):
            given = row.value.pop("id")
            if members.setdefault(str(given.value), Node(row.value, row.at, given.at)).value is not row.value:
                self._report.add(given.at, "duplicate_id", id=brief(given.value))
        # A kind that the tab leaves out may still be named by a rule.
        return Roster(members, at, is_complete=role != "kinds")

    def _decks(self, listed: Roster | None) -> Roster | None:
        """Any tab with no other use is a deck's: that of the row that names it, or else one of its own."""
        free = {fold(name): name for name in self._tabs if role_of(name) is None}
        if listed is None and not free:
            return None
        decks = listed or Roster({}, Place(self._source))
        for name, deck in decks.entries().items():
            if named := deck.entries().get("cards"):
                free.pop(fold(str(named.value)), None)
                deck.value["cards"] = named.holding(f"{self._file}#{named.value}")
            elif tab := free.pop(fold(name), None) or free.pop(fold(name_of(deck)), None):
                deck.value["cards"] = self._naming(tab)
        for tab in free.values():
            cards = self._naming(tab)
            deck = cards.holding({"name": cards.holding(tab), "cards": cards})
            if decks.value.setdefault(id_from(tab) or "deck", deck) is not deck:
                self._report.add(cards.at, "duplicate_id", id=id_from(tab))
        return decks

    def _add_board(self, pack: Node) -> None:
        """Squares make a board that owes nothing to the base's. Roads alone replace those of its map."""
        tab = self._by_role.get("squares") or self._by_role.get("towns")
        if "squares" in self._by_role and "towns" in self._by_role:
            self._report.add(self._place(self._by_role["towns"]), "tab_twice", other=tab)
        for role in ("roads", "ferries"):
            if role in self._by_role:
                self._put(pack, ["board", role], self._naming(self._by_role[role]))
        if tab is not None:
            self._put(pack, ["board", "squares"], self._naming(tab))
            if "extends" in pack.value:
                self._put(pack, ["replace", "board"], pack.value.pop("board"))
