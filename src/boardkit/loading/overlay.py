"""Merges each pack of a chain over the pack that it extends, and reads the files that it names."""

from __future__ import annotations

from collections import ChainMap
from pathlib import PureWindowsPath
from typing import NamedTuple

from boardkit.engine import limits
from boardkit.errors import DataPath
from boardkit.loading import board_edits
from boardkit.loading.files import QUIZ_SUFFIXES, SHEET_SUFFIXES, WORKBOOK_SUFFIXES, split_tab
from boardkit.loading.nodes import FaultLog, KeyedRows, Node, Place, Source, brief
from boardkit.loading.omissions import Omissions
from boardkit.loading.shapes import Shape, pack_shape
from boardkit.loading.yaml.reader import read_yaml

_YAML_SUFFIXES = (".yaml", ".yml", ".json")
# These keys are merged before the others, because they determine how the others are read.
_KEYS_MERGED_FIRST = ("deck_defaults", "fields", "type", "length", "constants", "routes")
_ROAD_KEYS = ("roads", "ferries")
_EDIT_VERBS = ("remove", "replace", "change", "add")


class Removal(NamedTuple):
    """An entry that a variant removed from its base, and the position of that removal."""

    name: str
    at: Place


class Overlay:
    """Merges layers into `pack`. Values get their types later, since a variant may redeclare a field's type."""

    def __init__(self, report: FaultLog, omissions: Omissions) -> None:
        self.pack = Node({})
        self.removals: list[Removal] = []
        self._report = report
        self._parts_left_out = omissions
        self._is_variant = False
        self._shared_fields: dict[str, Node] = {}
        self._own_fields: dict[str, Node] = {}
        self._on_track = self._on_routes = False
        self._constants = Node({})
        self._routed_squares: dict[str, Node] = {}
        """The squares that inherited routes name. A variant may change them, although the base never declares them."""
        self._squares = Node({})
        self._sole_language_of_pack = ""

    def lay(self, layer: Node) -> None:
        if "languages" in layer.entries():
            languages = layer.child("languages").items() or [layer.child("languages")]
            self._sole_language_of_pack = str(languages[0].value) if len(languages) == 1 else ""
        self.pack = self._merge_record(self.pack, layer, pack_shape(), ())
        self._is_variant = True

    def _merge_value(self, base: Node | None, node: Node, shape: Shape, path: DataPath) -> Node | None:
        if shape.name == "text":
            translated = base is not None and base.entries() and node.entries().keys().isdisjoint(base.value)
            return node.holding(base.value | node.value) if base and translated and node.entries() else node
        if path == ("known_names",):
            return self._read_if_file(node, shape, path)
        if not shape.verbs:
            return node
        if "add" in shape.verbs:
            return self._merge_collection(base, node, shape, path)
        opened = self._read_if_file(node, shape, path)
        if opened is None or not isinstance(opened.value, dict):
            return base if opened is None or (opened.value is None and base) else opened
        return self._merge_record(base or Node({}), opened, shape, path)

    def _read_if_file(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        """If the node is a file name, reads and returns that file's content. Otherwise returns the node."""
        if not isinstance(node.value, str) or "string" not in shape.types:
            return node
        name, source = node.value, node.at.source
        file, tab = split_tab(name)
        suffix = PureWindowsPath(file).suffix.lower()
        content = None
        limit = limits.WORKBOOK_FILE_BYTES if suffix in WORKBOOK_SUFFIXES else limits.FILE_BYTES
        limit = limits.EXPORT_BYTES if suffix == ".xml" else limit  # Moodle XML holds its pictures and sounds.
        of_board = path[0] == "board" and path[1:] in [("squares",), *((key,) for key in _ROAD_KEYS)]
        sheets = SHEET_SUFFIXES + QUIZ_SUFFIXES if path[-1] == "cards" else SHEET_SUFFIXES if of_board else ()
        if suffix not in _YAML_SUFFIXES + sheets:
            fault = "not_cards_file" if path[-1] == "cards" else "not_board_file" if of_board else "not_yaml_file"
            self._report.add(node.at, fault, path, file=brief(name))
        elif source is None or source.folder is None:
            self._report.add(node.at, "no_folder", path, file=brief(name))
        elif (raw := source.folder.read(file, node.at, self._report, limit)) is not None:
            # Each read counts against the size limits, so that a pack cannot stall by naming a file many times.
            is_zipped = suffix in WORKBOOK_SUFFIXES and raw.startswith(b"PK\x03\x04")
            cost = len(raw) // 10_000 if is_zipped else len(raw) // 100 + (raw.count(b"\n") + raw.count(b"\r")) // 10
            cost = len(raw) // 10_000 if suffix == ".xml" else cost  # Its tags are counted when it is parsed.
            self._report.budget.spend(node.at, 50 + cost)
            opened = source.folder.source(file)
            if suffix in _YAML_SUFFIXES:
                content = read_yaml(raw, opened, self._report)
            elif of_board:
                content = self._read_board_sheet(raw, opened, tab, path[-1] == "squares")
            else:
                from boardkit.loading.sheets.card_files import CardFileReader
                from boardkit.loading.sheets.reader import SheetReader

                fields = {key: str(kind.value) for key, kind in (self._shared_fields | self._own_fields).items()}
                self._report.budget.spend(Place(opened), len(fields))
                sheets_reader = SheetReader(fields, self._report, self._parts_left_out, self._sole_language_of_pack)
                content = CardFileReader(opened, sheets_reader, self._report).read(raw, tab)
        if content is not None and not isinstance(content.value, dict | list | None):
            self._report.add(content.at, "not_a_mapping", path)
            content = None
        if content is None:
            self._parts_left_out.add_file(path)
        return content

    def _read_board_sheet(self, content: bytes, source: Source, tab: str, of_squares: bool) -> Node | None:
        from boardkit.loading.sheets.boards import read_roads, read_squares

        if not of_squares:
            return read_roads(content, source, tab, self._squares, self._report)
        fields = {key: str(kind.value) for key, kind in self._own_fields.items()}
        return read_squares(content, source, tab, fields, self._report, self._parts_left_out, self._on_track)

    def _merge_record(self, base: Node, node: Node, shape: Shape, path: DataPath) -> Node:
        """Merges a mapping with fixed fields. Written fields override the base's, and the others are inherited."""
        fields, written = dict(base.entries()), dict(node.value)
        if self._is_variant:
            self._remove_members(fields, written.pop("remove", None), path)
            anew = self._expect_mapping(written.pop("replace", Node(None)), (*path, "replace"))
            for key in () if path else sorted(anew.keys() & {"extends", "plugins"}):
                self._report.add(anew[key].head, "never_replaced", ("replace", key), field=key)
            fields = {key: value for key, value in fields.items() if key not in anew}
            written |= anew
        if shape.name == "board":
            fields = self._prepare_board(fields, written)
        road_files = {key for key in _ROAD_KEYS if key in written and isinstance(written[key].value, str)}
        for key in sorted(written, key=lambda key: (key not in _KEYS_MERGED_FIRST, key in road_files)):
            if not path and key == "decks":
                self._shared_fields = Node(fields).child("deck_defaults").child("fields").entries()
            if not path and key == "board":
                self._constants = Node(fields).child("constants")
            if shape.name == "board" and key == "squares":
                routes = Node(fields).child("routes") if self._on_routes else Node({})
                self._routed_squares = board_edits.routed_squares(routes, self._constants, self._report)
            if key in ("cards", "squares"):
                self._own_fields = Node(fields).child("fields").entries()
            inner = shape.properties.get(key)
            if inner is not None and inner.name == "roads":
                self._squares = Node(fields).child("squares")
                roads = written[key]
                if key != "roads" or not board_edits.is_auto(roads):
                    roads = self._read_if_file(roads, inner, (*path, key)) or roads.holding([])
                board_edits.edit_roads(fields, key, roads, self._report, self._is_variant)
            elif inner is None:
                fields[key] = written[key]
            elif value := self._merge_value(fields.get(key), written[key], inner, (*path, key)):
                fields[key] = value
        if shape.name == "board" and self._is_variant:
            board_edits.forget_roads(fields, base)
        return node.holding(fields)

    def _prepare_board(self, fields: dict[str, Node], written: dict[str, Node]) -> dict[str, Node]:
        """Returns the inherited board's fields, dropped if the variant changes its type and resized to a new length."""
        if "type" in written and board_edits.board_type(written) != board_edits.board_type(fields):
            fields = {}
        if "outline" in written:
            fields.pop("nearby_land", None)
        self._on_track = board_edits.board_type(fields or written) == "track"
        self._on_routes = board_edits.board_type(fields) == "routes"
        if self._on_track and "squares" in fields:
            # Fix the inherited track's length, so that a mistyped square number does not lengthen it.
            fields.setdefault("length", fields["squares"].holding(board_edits.track_length(fields)))
            if "length" in written:
                dropped = board_edits.fit_track(fields, written["length"])
                self.removals += [Removal(name, written["length"].at) for name in dropped]
        return fields

    def _merge_collection(self, base: Node | None, node: Node, shape: Shape, path: DataPath) -> Node | None:
        """Merges entries keyed by id, such as cards. In a variant, an id outside `add` changes an inherited entry."""
        opened = self._read_if_file(node, shape, path)
        if opened is None:
            return None
        if not isinstance(opened.value, dict | None) and not (opened.items() and "array" in shape.types):
            return opened.holding({}) if opened.value == [] else opened
        verbs = {verb: opened.value[verb] for verb in _EDIT_VERBS if self._is_variant and verb in opened.entries()}
        whole = not verbs and (isinstance(opened.value, list) or (opened is not node and path[-1] == "cards"))
        members = {} if whole or base is None else dict(base.entries())
        if whole and base is not None:
            self.removals += [Removal(name, node.at) for name in base.entries()]
        self._remove_members(members, verbs.get("remove"), path)
        rest = opened
        if verbs:
            rest = opened.holding({key: value for key, value in opened.value.items() if key not in verbs})
        # If nothing is inherited, a new id cannot be a misspelt inherited one, so it is simply added.
        is_routed = path == ("board", "squares") and self._on_routes and not whole
        steps = [("change" if members or is_routed else "add", rest)]
        if isinstance(opened, KeyedRows):
            steps = self._edits_for_rows(rest, members, opened.is_complete)
        steps += [(verb, verbs[verb]) for verb in _EDIT_VERBS[1:] if verb in verbs]
        entry = shape.entry or Shape(True)
        touched: dict[str, Place] = {}
        for verb, written in steps:
            for name, member in self._members_by_id(written, shape, path, members).items():
                if name in touched:
                    self._report.add(member.head, "edited_twice", path, id=brief(name), line=touched[name].line or "?")
                elif self._can_edit(verb, name, member, members, shape, path):
                    touched[name] = member.head
                    old = members.get(name) if verb == "change" else None
                    members[name] = self._merge_value(old, member, entry, (*path, name)) or member
        return opened.holding(members)

    def _edits_for_rows(self, listed: Node, members: dict[str, Node], is_complete: bool) -> list[tuple[str, Node]]:
        inherited = {name: members.pop(name) for name in list(members) if is_complete}
        self.removals += [Removal(name, listed.at) for name in inherited if name not in listed.value]
        members |= {name: inherited[name] for name in listed.value if name in inherited}
        old = {name: member for name, member in listed.value.items() if name in members}
        new = {name: member for name, member in listed.value.items() if name not in members}
        return [("change", listed.holding(old)), ("add", listed.holding(new))]

    def _can_edit(
        self, verb: str, name: str, member: Node, members: dict[str, Node], shape: Shape, path: DataPath
    ) -> bool:
        if verb == "add" and name in members:
            self._report.add(member.head, "already_there", (*path, name), id=brief(name))
            return False
        # A square of a track or a route can be changed even though the base never declares it.
        on_track = path[-1] == "squares" and self._on_track
        known = ChainMap(members, self._routed_squares) if path == ("board", "squares") else members
        if verb != "add" and name not in known and not on_track and not shape.schema.get("x-open"):
            hint = self._report.suggest(name, known)
            self._report.add(member.head, "not_in_base", (*path, name), id=brief(name), section=path[-1], hint=hint)
            self._parts_left_out.add_value(member, (*path, name))
            return False
        return True

    def _members_by_id(self, node: Node, shape: Shape, path: DataPath, taken: dict[str, Node]) -> dict[str, Node]:
        """The entries of a mapping, a list or a file, keyed by id. Reports duplicate ids."""
        opened = self._read_if_file(node, shape, path) or Node(None)
        if isinstance(opened.value, list) and "array" in shape.types:
            named = self._assign_ids(opened.value, path, taken)
        else:
            named = list(self._expect_mapping(opened, path).items())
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

    def _assign_ids(self, items: list[Node], path: DataPath, taken: dict[str, Node]) -> list[tuple[str, Node]]:
        """Pairs each list item with its id. By default a square gets its index, and a card `DECK_01` and so on."""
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

    def _expect_mapping(self, node: Node, path: DataPath) -> dict[str, Node]:
        if not isinstance(node.value, dict | None):
            self._report.add(node.at, "not_a_mapping", path)
            self._parts_left_out.add_value(node, path)
        return node.entries()

    def _remove_members(self, members: dict[str, Node], node: Node | None, path: DataPath) -> None:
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
