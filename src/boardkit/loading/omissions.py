"""Error recovery: records what was left out of a faulty pack, to suppress the faults that only follow from that."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import takewhile

from boardkit.errors import DataPath, Fault
from boardkit.loading.nodes import MESSAGES, Node
from boardkit.loading.shapes import Shape, effect_shape, pack_shape
from boardkit.loading.vocabulary import english_for
from boardkit.rules.faults import MESSAGES as RULE_MESSAGES
from boardkit.text import Catalog, Phrase

# Rules refer to these sections everywhere, so if one is left out, the pack is not compiled at all.
_ESSENTIAL_SECTIONS = frozenset(
    {"extends", "plugins", "options", "constants", "variables", "dice", "money", "stores", "regions", "kinds"}
    | {"decks", "deck_defaults", "board", "procedures"}
)
_WHOLE_GAME_MESSAGES = ("no_road_to", "no_roads", "never_landed", "no_ending")
_MISSING_CARD_MESSAGES = ("unknown.card", "expected.card", "unknown.name", "unknown.field", "unknown.card_list")
_MISSING_PLUGIN_MESSAGES = ("unknown.function", "unknown.name", "unknown.variable")
NAMES_SET_BY_EFFECTS = frozenset(
    {"bought", "buyer", "card", "chosen", "faces", "last_move", "owed", "paid", "piece", "player", "roll", "target"}
    | {"deck", "item", "number", "opponent", "place", "winner", "zone"}
)
"""The names that built-in effects set for later formulas to read."""
_COSMETIC_FIELDS = frozenset(
    {"name", "text", "legend", "colour", "icon", "picture", "back", "lat", "lon", "place", "challenge", "info"}
)


class Omissions:
    def __init__(self) -> None:
        self.exist = False
        self.plugin_missing = False
        self.are_fatal = False
        """Whether so much was left out that the rest cannot be compiled."""
        self._omitted_paths: set[DataPath] = set()
        self._ancestor_paths: set[DataPath] = set()
        self._omitted_names: set[str] = set()
        self._lacks_rules = False
        self._lacks_cards = False
        self._incomplete_sheets: set[str] = set()
        self._incomplete_rows: set[tuple[str, int | None]] = set()

    def add_value(self, node: Node, path: DataPath) -> None:
        """Records that a value was left out, along with every name that it declares."""
        self._record_path(path)
        self._omitted_names.update(_nested_keys(node))
        if path and isinstance(path[-1], str):
            self._omitted_names.add(path[-1])
        if path[:1] in (("board",), ("kinds",), ("dice",), ("goal",)) and _COSMETIC_FIELDS.isdisjoint(path):
            self._lacks_rules = True
        if len(path) == 1 and isinstance(path[0], str):
            meant = meant_by(path[0], pack_shape())
            self.are_fatal |= meant in _ESSENTIAL_SECTIONS
            self._lacks_rules |= meant in ("turn", "setup", "after_turn", "house_rules", "goal")
        if len(path) in (2, 3) and path[0] in ("decks", "board") and not _COSMETIC_FIELDS.intersection(path[1:]):
            self._lacks_cards |= path[0] == "decks"
            self.are_fatal |= path[0] == "board" and len(path) == 2 and path[1] not in ("roads", "ferries", "overshoot")
        if isinstance(node.value, dict | list) and _COSMETIC_FIELDS.isdisjoint(path) and _mentions_effect(node):
            self.add_effect(node, path)

    def add_effect(self, node: Node, path: DataPath) -> None:
        """Records that an effect was left out, along with every name that it might have set."""
        self.exist = self._lacks_rules = True
        self._omitted_names.update(_nested_keys(node), _nested_identifiers(node), NAMES_SET_BY_EFFECTS)

    def add_file(self, path: DataPath) -> None:
        self._record_path(path)
        if path[-1] == "cards":
            self._lacks_cards = True
        else:
            self.are_fatal |= path[0] in _ESSENTIAL_SECTIONS

    def add_column(self, file: str) -> None:
        self.exist = True
        self._incomplete_sheets.add(file)

    def add_cell(self, file: str, row: int | None) -> None:
        self.exist = True
        self._incomplete_rows.add((file, row))

    def _record_path(self, path: DataPath) -> None:
        self.exist = True
        # Cut the path at its first list index, because leaving out an item shifts the later indexes.
        whole = tuple(takewhile(lambda step: isinstance(step, str), path))
        self._ancestor_paths.update(whole[:length] for length in range(1, len(whole) + 1))
        if "challenge" in whole:
            self._omitted_paths.add(whole[: whole.index("challenge") + 1])
        elif whole == path:
            self._omitted_paths.add(path)

    def in_incomplete_row(self, file: str | None, row: int | None) -> bool:
        """Whether this row of a sheet lost a cell or a column to a fault that has been reported."""
        return file in self._incomplete_sheets or (file, row) in self._incomplete_rows

    def explains(self, fault: Fault, path: DataPath) -> bool:
        """Whether an omission may have caused this fault. `path` names cards and squares by id, not by index."""
        if not self.exist and not self.plugin_missing:
            return False
        if _has_message(fault, MESSAGES, _WHOLE_GAME_MESSAGES) or _has_message(fault, RULE_MESSAGES, ("no_turn",)):
            return self._lacks_rules or self.plugin_missing
        if path in self._ancestor_paths or any(path[:length] in self._omitted_paths for length in range(len(path))):
            return True
        if len(path) > 3 and self.in_incomplete_row(fault.file, fault.line) and "challenge" in path:
            return True
        if self._lacks_cards and _has_message(fault, RULE_MESSAGES, _MISSING_CARD_MESSAGES):
            return True
        if self.plugin_missing and _has_message(fault, RULE_MESSAGES, _MISSING_PLUGIN_MESSAGES):
            return True
        if self._lacks_rules and "keep" in path:
            return True  # The effect that lets a kept card be played may be among those left out.
        return not self._omitted_names.isdisjoint(named_in(fault.message))


def meant_by(key: str, shape: Shape) -> str:
    """The field that a key names or is probably a misspelling of. It is "" if no field is close."""
    fields = list(shape.properties)
    return english_for(key, fields) or next(iter(get_close_matches(key[:64], fields, 1)), "")


def _has_message(fault: Fault, catalog: Catalog, keys: tuple[str, ...]) -> bool:
    return any(fault.message.template is catalog.texts[key] for key in keys)


def named_in(message: Phrase) -> Iterator[str]:
    """Yields the ids and names that a message mentions, except in its "Did you mean" hint."""
    for key, value in message.values.items():
        for item in value if isinstance(value, list | tuple) else [value]:
            if isinstance(item, Phrase) and key != "hint":
                yield from named_in(item)
            elif isinstance(item, str | int):
                yield from {str(item), *str(item).split("/")}


def _nested_keys(node: Node) -> Iterator[str]:
    for key, child in node.entries().items():
        yield key
        yield from _nested_keys(child)
    for child in node.items():
        yield from _nested_keys(child)


def _nested_identifiers(node: Node) -> Iterator[str]:
    if isinstance(node.value, str) and node.value.isidentifier():
        yield node.value
    for child in (*node.entries().values(), *node.items()):
        yield from _nested_identifiers(child)


def _mentions_effect(node: Node) -> bool:
    return not effect_shape().properties.keys().isdisjoint((*_nested_keys(node), *_nested_identifiers(node)))
