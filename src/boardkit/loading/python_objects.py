"""Turns the Python objects in a pack given as a mapping into the data that YAML would give, and one plugin."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import count

from boardkit.components import Deck, Dice, Graph, Track
from boardkit.engine import limits
from boardkit.engine.table import Table
from boardkit.errors import DataPath
from boardkit.game.situation import Bot
from boardkit.hookspecs import hookimpl
from boardkit.rules.effect import Action, Effect, Primitive, primitive

PYTHON_PLUGIN = "python-functions"
"""The name of the plugin that holds a pack's functions. A save records only this name, and none of their code."""
_VALID_ID = re.compile(r"\w[\w-]{0,63}")


class PythonObjects:
    """Converts a pack's objects one by one. It is also the plugin through which the pack's functions are called."""

    def __init__(self) -> None:
        self.functions: dict[str, Callable[[Table], object]] = {}
        self.bots: dict[str, Bot] = {}

    def as_data(self, value: object, path: DataPath) -> object:
        """The plain data that an object stands for. Any other value is returned as it is."""
        match value:
            case Dice():
                return {"faces": value.faces, "count": value.count}
            case Track():
                return {"length": value.length, "overshoot": value.overshoot}
            case Graph():
                return _board_of(value)
            case Deck():
                deck = _deck_of(value.cards)
                return deck["cards"] if path[-1:] == ("cards",) else deck
            case range():
                # One item past the limit is enough for the loader to refuse a range that is too long.
                return list(value[: limits.VALUES + 1])
        if hasattr(value, "tolist"):
            # NumPy's numbers and arrays have this method, which gives Python's own.
            return value.tolist()
        if callable(value) and path[:1] == ("bots",) and len(path) == 2:
            self.bots[str(path[1])] = value
            return {}
        return self._registered_name_of_function(value) if callable(value) and not isinstance(value, type) else value

    def _registered_name_of_function(self, function: Callable[[Table], object]) -> str:
        """One name serves as a primitive and as a named formula, since only its place tells which is meant."""
        stem = "python_" + re.sub(r"\W", "", getattr(function, "__name__", "function"), flags=re.ASCII)[:40]
        candidates = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        name = next(name for name in candidates if self.functions.get(name, function) is function)
        self.functions[name] = function
        return name

    def named_formulas(self) -> dict[str, str]:
        return {name: f"call_{name}()" for name in self.functions}

    @hookimpl
    def boardkit_functions(self) -> Mapping[str, Callable[..., object]]:
        return {f"call_{name}": partial(_formula_value, function) for name, function in self.functions.items()}

    @hookimpl
    def boardkit_effects(self) -> Iterable[Primitive]:
        return [primitive(name)(partial(_function_as_effect, function)) for name, function in self.functions.items()]

    @hookimpl
    def boardkit_bots(self) -> Mapping[str, Bot]:
        return self.bots


def _formula_value(function: Callable[[Table], object], table: Table) -> object:
    value = function(table)
    value = value.tolist() if hasattr(value, "tolist") else value
    return tuple(value) if isinstance(value, list | range) else value


def _function_as_effect(function: Callable[[Table], object], effect: Effect) -> Action:
    def run(table: Table, _: None) -> None:
        function(table)

    return run


def _board_of(graph: Graph) -> dict[str, object]:
    links = [(at, to) for at in graph.squares for to in graph.neighbours(at)]
    order = {square: index for index, square in enumerate(graph.squares)}
    return {
        "type": "graph",
        "squares": {square: {} for square in graph.squares},
        "roads": [(at, to) for at, to in links if at in graph.neighbours(to) and order[at] < order[to]],
        "one_way": [(at, to) for at, to in links if at not in graph.neighbours(to)],
    }


def _deck_of(cards: Sequence[object]) -> dict[str, object]:
    """A card may be a mapping of its fields, a name, or a number, which rules then read as `card.number`."""
    listed: list[object] = [card for card in cards if isinstance(card, Mapping)]
    plain = Counter(card for card in cards if not isinstance(card, Mapping))
    for place, (card, copies) in enumerate(plain.items(), 1):
        card_id = card if isinstance(card, str) and _VALID_ID.fullmatch(card) else f"card{place}"
        number = {} if isinstance(card, str) else {"number": card}
        listed.append({"id": card_id, "name": str(card), "copies": copies, **number})
    has_numbers = any(not isinstance(card, str) for card in plain)
    return {"cards": listed, **({"fields": {"number": "number"}} if has_numbers else {})}
