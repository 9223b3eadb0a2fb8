"""What was left out of a faulty pack, so that the rest is checked without being blamed for the gaps."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import takewhile

from boardkit.errors import DataPath, Fault
from boardkit.loading.nodes import Node, say
from boardkit.loading.shapes import Shape, effect_shape, pack_shape
from boardkit.loading.vocabulary import english_for
from boardkit.rules.faults import MESSAGES
from boardkit.text import Catalog, Phrase

# Rules lean on these sections everywhere, so without one of them nothing further can be trusted.
_FOUNDATIONS = frozenset(
    {"extends", "plugins", "options", "constants", "variables", "dice", "money", "stores", "regions", "kinds"}
    | {"decks", "deck_defaults", "board", "procedures"}
)
_ABOUT_THE_WHOLE = ("no_road_to", "never_landed", "no_ending")
_ABOUT_A_CARD = ("unknown.card", "expected.card", "unknown.name", "unknown.field", "unknown.card_list")
_ABOUT_A_PLUGIN = ("unknown.function", "unknown.name", "unknown.variable")
NAMES_SET_BY_EFFECTS = frozenset(
    {"bought", "buyer", "card", "chosen", "faces", "last_move", "owed", "paid", "piece", "player", "roll", "target"}
    | {"deck", "number", "opponent", "place", "winner", "zone"}
)
"""The names that built-in effects set for later formulas to read."""
_COSMETIC = frozenset(
    {"name", "text", "legend", "colour", "icon", "picture", "back", "lat", "lon", "challenge", "info"}
)


class Damage:
    def __init__(self) -> None:
        self.any = False
        self.plugin_missing = False
        self.total = False
        """Too much is missing for the rest to be compiled."""
        self._paths: set[DataPath] = set()
        self._above: set[DataPath] = set()
        self._names: set[str] = set()
        self._rules_cut = False
        self._cards_cut = False
        self._sheets: set[str] = set()
        self._rows: set[tuple[str, int | None]] = set()

    def lose(self, node: Node, path: DataPath) -> None:
        """A value is left out, with all that it declares."""
        self._mark(path)
        self._names.update(_keys(node))
        if path and isinstance(path[-1], str):
            self._names.add(path[-1])
        if path[:1] in (("board",), ("kinds",), ("dice",), ("goal",)) and _COSMETIC.isdisjoint(path):
            self._rules_cut = True
        if len(path) == 1 and isinstance(path[0], str):
            meant = meant_by(path[0], pack_shape())
            self.total |= meant in _FOUNDATIONS
            self._rules_cut |= meant in ("turn", "setup", "after_turn", "goal")
        if len(path) in (2, 3) and path[0] in ("decks", "board") and not _COSMETIC.intersection(path[1:]):
            self._cards_cut |= path[0] == "decks"
            self.total |= path[0] == "board" and len(path) == 2 and path[1] not in ("roads", "ferries", "overshoot")
        if isinstance(node.value, dict | list) and _COSMETIC.isdisjoint(path) and _mentions_effect(node):
            self.lose_effect(node, path)

    def lose_effect(self, node: Node, path: DataPath) -> None:
        """An effect is left out, and so is any name that it would have given a value."""
        self.any = self._rules_cut = True
        self._names.update(_keys(node), _words(node), NAMES_SET_BY_EFFECTS)

    def lose_file(self, path: DataPath) -> None:
        self._mark(path)
        if path[-1] == "cards":
            self._cards_cut = True
        else:
            self.total |= path[0] in _FOUNDATIONS

    def lose_column(self, file: str) -> None:
        self.any = True
        self._sheets.add(file)

    def lose_cell(self, file: str, row: int | None) -> None:
        self.any = True
        self._rows.add((file, row))

    def _mark(self, path: DataPath) -> None:
        self.any = True
        # The items after a gap move up, so a path stops at its first list.
        whole = tuple(takewhile(lambda step: isinstance(step, str), path))
        self._above.update(whole[:length] for length in range(1, len(whole) + 1))
        if "challenge" in whole:
            self._paths.add(whole[: whole.index("challenge") + 1])
        elif whole == path:
            self._paths.add(path)

    def in_damaged_row(self, file: str | None, row: int | None) -> bool:
        """Whether a card of a sheet lacks a cell that was reported already."""
        return file in self._sheets or (file, row) in self._rows

    def explains(self, fault: Fault, path: DataPath) -> bool:
        """Whether a gap may be the cause of a fault, whose `path` names cards and squares by id."""
        if not self.any and not self.plugin_missing:
            return False
        if _is_among(fault, say, _ABOUT_THE_WHOLE) or _is_among(fault, MESSAGES, ("no_turn",)):
            return self._rules_cut or self.plugin_missing
        if path in self._above or any(path[:length] in self._paths for length in range(len(path))):
            return True
        if len(path) > 3 and self.in_damaged_row(fault.file, fault.line) and "challenge" in path:
            return True
        if self._cards_cut and _is_among(fault, MESSAGES, _ABOUT_A_CARD):
            return True
        if self.plugin_missing and _is_among(fault, MESSAGES, _ABOUT_A_PLUGIN):
            return True
        if self._rules_cut and "keep" in path:
            return True  # A kept card is checked against the effects that let it be played.
        return not self._names.isdisjoint(named_in(fault.message))


def meant_by(key: str, shape: Shape) -> str:
    """The field that a key names, or was probably meant to."""
    fields = list(shape.properties)
    return english_for(key, fields) or next(iter(get_close_matches(key[:64], fields, 1)), "")


def _is_among(fault: Fault, catalog: Catalog, keys: tuple[str, ...]) -> bool:
    return any(fault.message.template is catalog.texts[key] for key in keys)


def named_in(message: Phrase) -> Iterator[str]:
    """The ids and names that a message speaks of, apart from its suggestions."""
    for key, value in message.values.items():
        for item in value if isinstance(value, list | tuple) else [value]:
            if isinstance(item, Phrase) and key != "hint":
                yield from named_in(item)
            elif isinstance(item, str | int):
                yield from {str(item), *str(item).split("/")}


def _keys(node: Node) -> Iterator[str]:
    for key, child in node.entries().items():
        yield key
        yield from _keys(child)
    for child in node.items():
        yield from _keys(child)


def _words(node: Node) -> Iterator[str]:
    if isinstance(node.value, str) and node.value.isidentifier():
        yield node.value
    for child in (*node.entries().values(), *node.items()):
        yield from _words(child)


def _mentions_effect(node: Node) -> bool:
    return not effect_shape().properties.keys().isdisjoint((*_keys(node), *_words(node)))
