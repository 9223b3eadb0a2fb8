"""Lays each pack of a chain over the one that it extends, reading the files that it names."""

from __future__ import annotations

from collections import ChainMap
from pathlib import PureWindowsPath
from typing import NamedTuple

from boardkit.engine import limits
from boardkit.errors import DataPath
from boardkit.loading import board_edits
from boardkit.loading.files import QUIZ_SUFFIXES, SHEET_SUFFIXES, WORKBOOK_SUFFIXES, split_tab
from boardkit.loading.nodes import Node, Place, Report, Roster, Source, brief
from boardkit.loading.omissions import Damage
from boardkit.loading.shapes import Shape, pack_shape
from boardkit.loading.yaml.reader import read_yaml

_YAML = (".yaml", ".yml", ".json")
# What the others are read in the light of comes first.
_FIRST = ("deck_defaults", "fields", "type", "length", "constants", "routes")
_ROADS = ("roads", "ferries")
_VERBS = ("remove", "replace", "change", "add")


class Removal(NamedTuple):
    """Something that a variant took away, and where it says so."""

    name: str
    at: Place


class Overlay:
    """The pack so far. Its values are not typed yet, since a variant may declare their fields anew."""

    def __init__(self, report: Report, damage: Damage) -> None:
        self.pack = Node({})
        self.removals: list[Removal] = []
        self._report = report
        self._damage = damage
        self._variant = False
        self._shared_fields: dict[str, Node] = {}
        self._own_fields: dict[str, Node] = {}
        self._on_track = self._on_routes = False
        self._constants = Node({})
        self._routed: dict[str, Node] = {}
        """On an inherited board of routes, the squares that a variant may change, though nothing is written on them."""
        self._squares = Node({})
        self._lang = ""

    def lay(self, layer: Node) -> None:
        if "languages" in layer.entries():
            languages = layer.child("languages").items() or [layer.child("languages")]
            self._lang = str(languages[0].value) if len(languages) == 1 else ""
        self.pack = self._record(self.pack, layer, pack_shape(), ())
        self._variant = True

    def _value(self, base: Node | None, node: Node, shape: Shape, path: DataPath) -> Node | None:
        if shape.name == "text":
            translated = base is not None and base.entries() and node.entries().keys().isdisjoint(base.value)
            return node.holding(base.value | node.value) if base and translated and node.entries() else node
        if path == ("known_names",):
            return self._open(node, shape, path)
        if not shape.verbs:
            return node
        if "add" in shape.verbs:
            return self._collection(base, node, shape, path)
        opened = self._open(node, shape, path)
        if opened is None or not isinstance(opened.value, dict):
            return base if opened is None or (opened.value is None and base) else opened
        return self._record(base or Node({}), opened, shape, path)

    def _open(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        """The node itself, or the content of the file that it names."""
        if not isinstance(node.value, str) or "string" not in shape.types:
            return node
        name, source = node.value, node.at.source
        file, tab = split_tab(name)
        suffix = PureWindowsPath(file).suffix.lower()
        content = None
        limit = limits.WORKBOOK_FILE_BYTES if suffix in WORKBOOK_SUFFIXES else limits.FILE_BYTES
        of_board = path[0] == "board" and path[1:] in [("squares",), *((key,) for key in _ROADS)]
        sheets = SHEET_SUFFIXES + QUIZ_SUFFIXES if path[-1] == "cards" else SHEET_SUFFIXES if of_board else ()
        if suffix not in _YAML + sheets:
            fault = "not_cards_file" if path[-1] == "cards" else "not_board_file" if of_board else "not_yaml_file"
            self._report.add(node.at, fault, path, file=brief(name))
        elif source is None or source.folder is None:
            self._report.add(node.at, "no_folder", path, file=brief(name))
        elif (raw := source.folder.read(file, node.at, self._report, limit)) is not None:
            # Reading costs too, so that naming a file over and over comes to an end.
            is_zipped = suffix in WORKBOOK_SUFFIXES and raw.startswith(b"PK\x03\x04")
            cost = len(raw) // 10_000 if is_zipped else len(raw) // 100 + (raw.count(b"\n") + raw.count(b"\r")) // 10
            self._report.budget.spend(node.at, 50 + cost)
            opened = source.folder.source(file)
            if suffix in _YAML:
                content = read_yaml(raw, opened, self._report)
            elif of_board:
                content = self._board_sheet(raw, opened, tab, path[-1] == "squares")
            else:
                from boardkit.loading.sheets.card_files import read_cards

                fields = {key: str(kind.value) for key, kind in (self._shared_fields | self._own_fields).items()}
                content = read_cards(raw, opened, tab, fields, self._report, self._damage, self._lang)
        if content is not None and not isinstance(content.value, dict | list | None):
            self._report.add(content.at, "not_a_mapping", path)
            content = None
        if content is None:
            self._damage.lose_file(path)
        return content

    def _board_sheet(self, content: bytes, source: Source, tab: str, of_squares: bool) -> Node | None:
        from boardkit.loading.sheets.boards import read_roads, read_squares

        if not of_squares:
            return read_roads(content, source, tab, self._squares, self._report)
        fields = {key: str(kind.value) for key, kind in self._own_fields.items()}
        return read_squares(content, source, tab, fields, self._report, self._damage, self._on_track)

    def _record(self, base: Node, node: Node, shape: Shape, path: DataPath) -> Node:
        """Fields that are written replace or change the base's; the others are kept."""
        fields, written = dict(base.entries()), dict(node.value)
        if self._variant:
            self._remove(fields, written.pop("remove", None), path)
            anew = self._entries(written.pop("replace", Node(None)), (*path, "replace"))
            for key in () if path else sorted(anew.keys() & {"extends", "plugins"}):
                self._report.add(anew[key].head, "never_replaced", ("replace", key), field=key)
            fields = {key: value for key, value in fields.items() if key not in anew}
            written |= anew
        if shape.name == "board":
            fields = self._prepare_board(fields, written)
        road_files = {key for key in _ROADS if key in written and isinstance(written[key].value, str)}
        for key in sorted(written, key=lambda key: (key not in _FIRST, key in road_files)):
            if not path and key == "decks":
                self._shared_fields = Node(fields).child("deck_defaults").child("fields").entries()
            if not path and key == "board":
                self._constants = Node(fields).child("constants")
            if shape.name == "board" and key == "squares":
                routes = Node(fields).child("routes") if self._on_routes else Node({})
                self._routed = board_edits.routed_squares(routes, self._constants, self._report)
            if key in ("cards", "squares"):
                self._own_fields = Node(fields).child("fields").entries()
            inner = shape.properties.get(key)
            if inner is not None and inner.name == "roads":
                self._squares = Node(fields).child("squares")
                roads = self._open(written[key], inner, (*path, key)) or written[key].holding([])
                board_edits.edit_roads(fields, key, roads, self._report, self._variant)
            elif value := self._value(fields.get(key), written[key], inner, (*path, key)) if inner else written[key]:
                fields[key] = value
        if shape.name == "board" and self._variant:
            board_edits.forget_roads(fields, base)
        return node.holding(fields)

    def _prepare_board(self, fields: dict[str, Node], written: dict[str, Node]) -> dict[str, Node]:
        """What is left of the inherited board, given the new one's type and length."""
        if "type" in written and board_edits.board_type(written) != board_edits.board_type(fields):
            fields = {}
        self._on_track = board_edits.board_type(fields or written) == "track"
        self._on_routes = board_edits.board_type(fields) == "routes"
        if self._on_track and "squares" in fields:
            # An inherited track keeps its length, so that a mistyped square does not lengthen it.
            fields.setdefault("length", fields["squares"].holding(board_edits.track_length(fields)))
            if "length" in written:
                dropped = board_edits.fit_track(fields, written["length"])
                self.removals += [Removal(name, written["length"].at) for name in dropped]
        return fields

    def _collection(self, base: Node | None, node: Node, shape: Shape, path: DataPath) -> Node | None:
        """Things by id. In a variant, a bare id changes one that the base has."""
        opened = self._open(node, shape, path)
        if opened is None:
            return None
        if not isinstance(opened.value, dict | None) and not (opened.items() and "array" in shape.types):
            return opened.holding({}) if opened.value == [] else opened
        verbs = {verb: opened.value[verb] for verb in _VERBS if self._variant and verb in opened.entries()}
        whole = not verbs and (isinstance(opened.value, list) or (opened is not node and path[-1] == "cards"))
        members = {} if whole or base is None else dict(base.entries())
        if whole and base is not None:
            self.removals += [Removal(name, node.at) for name in base.entries()]
        self._remove(members, verbs.get("remove"), path)
        rest = opened
        if verbs:
            rest = opened.holding({key: value for key, value in opened.value.items() if key not in verbs})
        # With nothing inherited, a new id cannot be a slip of the pen.
        is_routed = path == ("board", "squares") and self._on_routes and not whole
        steps = [("change" if members or is_routed else "add", rest)]
        if isinstance(opened, Roster):
            steps = self._roster_steps(rest, members, opened.is_complete)
        steps += [(verb, verbs[verb]) for verb in _VERBS[1:] if verb in verbs]
        entry = shape.entry or Shape(True)
        touched: dict[str, Place] = {}
        for verb, written in steps:
            for name, member in self._members(written, shape, path, members).items():
                if name in touched:
                    self._report.add(member.head, "edited_twice", path, id=brief(name), line=touched[name].line or "?")
                elif self._may(verb, name, member, members, shape, path):
                    touched[name] = member.head
                    old = members.get(name) if verb == "change" else None
                    members[name] = self._value(old, member, entry, (*path, name)) or member
        return opened.holding(members)

    def _roster_steps(self, listed: Node, members: dict[str, Node], is_complete: bool) -> list[tuple[str, Node]]:
        inherited = {name: members.pop(name) for name in list(members) if is_complete}
        self.removals += [Removal(name, listed.at) for name in inherited if name not in listed.value]
        members |= {name: inherited[name] for name in listed.value if name in inherited}
        old = {name: member for name, member in listed.value.items() if name in members}
        new = {name: member for name, member in listed.value.items() if name not in members}
        return [("change", listed.holding(old)), ("add", listed.holding(new))]

    def _may(self, verb: str, name: str, member: Node, members: dict[str, Node], shape: Shape, path: DataPath) -> bool:
        if verb == "add" and name in members:
            self._report.add(member.head, "already_there", (*path, name), id=brief(name))
            return False
        # On a track or a route, a square exists without being written.
        on_track = path[-1] == "squares" and self._on_track
        known = ChainMap(members, self._routed) if path == ("board", "squares") else members
        if verb != "add" and name not in known and not on_track and not shape.schema.get("x-open"):
            hint = self._report.suggest(name, known)
            self._report.add(member.head, "not_in_base", (*path, name), id=brief(name), section=path[-1], hint=hint)
            self._damage.lose(member, (*path, name))
            return False
        return True

    def _members(self, node: Node, shape: Shape, path: DataPath, taken: dict[str, Node]) -> dict[str, Node]:
        """The things that a mapping, a list or a file holds, by id."""
        opened = self._open(node, shape, path) or Node(None)
        if isinstance(opened.value, list) and "array" in shape.types:
            named = self._name_items(opened.value, path, taken)
        else:
            named = list(self._entries(opened, path).items())
        most = {"cards": limits.CARDS, "squares": limits.SQUARES}.get(str(path[-1]))
        if most is not None and len(named) > most:
            self._report.stop(named[most][1].head, f"too_many_{path[-1]}", limit=most)
        members: dict[str, Node] = {}
        for name, member in named:
            if path[-1] == "squares" and self._on_track:
                name = board_edits.square_number(name)
            if name not in members:
                members[name] = member
            elif member.head.line is None:
                self._report.add(member.head, "duplicate_id", path, id=brief(name))
            else:
                lines = {"first": members[name].head.line, "line": member.head.line}
                self._report.add(member.head, "duplicate_key", path, key=brief(name), **lines)
        return members

    def _name_items(self, items: list[Node], path: DataPath, taken: dict[str, Node]) -> list[tuple[str, Node]]:
        """An item with no id is numbered: a square from 0, a card after its deck."""
        used = {str(item.child("id").value) for item in items} | taken.keys()
        named, number = [], 0
        for index, item in enumerate(items):
            given = item.child("id")
            if isinstance(given.value, str | int):
                fields = {key: value for key, value in item.value.items() if key != "id"}
                named.append((str(given.value), Node(fields, item.at, given.at)))
                continue
            name = str(index)
            while path[-1] == "cards" and (name := f"{path[-2]}_{(number := number + 1):02}") in used:
                pass
            named.append((name, item))
        return named

    def _entries(self, node: Node, path: DataPath) -> dict[str, Node]:
        if not isinstance(node.value, dict | None):
            self._report.add(node.at, "not_a_mapping", path)
            self._damage.lose(node, path)
        return node.entries()

    def _remove(self, members: dict[str, Node], node: Node | None, path: DataPath) -> None:
        if node is None or node.value is None:
            return
        if node.value == "all":
            self.removals += [Removal(name, node.at) for name in members]
            members.clear()
            return
        for item in node.value if isinstance(node.value, list) else [node]:
            name = str(item.value) if isinstance(item.value, str | int) else None
            if name is not None and path[-1:] == ("squares",) and self._on_track:
                name = board_edits.square_number(name)
            if name is None:
                self._report.add(item.at, "bad_remove", (*path, "remove"))
            elif members.pop(name, None) is None:
                hint = self._report.suggest(name, members)
                self._report.add(item.at, "nothing_to_remove", (*path, "remove"), id=brief(name), hint=hint)
            else:
                self.removals.append(Removal(name, item.at))
