"""A seat's view as numbers, in an array whose size only the pack and the number of seats decide."""

from __future__ import annotations

import re
from collections.abc import Mapping
from math import copysign, log1p, prod
from typing import Any, TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from boardkit import Pack
from boardkit.game.internals import compiled

Array: TypeAlias = NDArray[np.float32]
View: TypeAlias = Mapping[str, Any]

LARGEST = 32.0
"""No feature is farther from 0."""

# What plugins and authors name freely has no list to number it by, so it is hashed into this many places.
_BUCKETS = 128
_NUMBERS_READ = 4
_WORD, _NUMBER = re.compile(r"[^\W\d_]+"), re.compile(r"\d{1,15}")
_PROSE = frozenset({"title", "lines", "name", "text"})


class Features:
    def __init__(self, pack: Pack, seats: int) -> None:
        rules = pack.rules
        self._squares, self._cards = _numbered(rules.squares), _numbered(rules.cards)
        self._decks, self._moves = _numbered(rules.decks), _numbered(pack.all_moves)
        self._own = _numbered(name for name, variable in rules.variables.items() if variable.per_player)
        self._shared = _numbered(name for name, variable in rules.variables.items() if variable.is_shared)
        self._on_squares = _numbered(name for name, variable in rules.variables.items() if variable.squares is not None)
        self._owners = {name for name in self._on_squares if rules.variables[name].holds_players}
        self._groups = _numbered(rules.piece_sets[seats].groups)
        self._zones = _numbered(zone.id for zone in rules.zones.values() if (zone.seat or 0) < seats)
        squares, cards, decks, holders = (
            len(self._squares),
            len(self._cards),
            len(self._decks),
            seats + len(rules.stores),
        )
        collects = rules.goal_cards is not None
        shapes: dict[str, tuple[int, ...]] = {
            "seat": (seats,),
            "turn": (seats,),
            "waiting": (seats,),
            "winners": (seats,),
            "round": (1,),
            "square": (seats, squares if rules.start else 0),
            "came_from": (seats, squares if rules.graph and rules.start else 0),
            "progress": (seats if rules.track and rules.start else 0,),
            "skips": (seats,),
            "cash": (holders if rules.money else 0,),
            "variables": (seats, len(self._own)),
            "shared_variables": (len(self._shared),),
            "other_variables": (_BUCKETS if rules.variables else 0,),
            "cards": (holders, cards),
            "hidden_cards": (holders, decks),
            "deck_sizes": (decks, 2),
            "on_top": (cards,),
            "in_stock": (cards if any(deck.sorted for deck in rules.decks.values()) else 0,),
            "goal_missing": (cards if collects else 0,),
            "goal_left": (int(collects),),
            "scene": (_BUCKETS,),
            "scene_cards": (cards,),
            "scene_square": (squares,),
            "moves": (len(self._moves),),
            "decision_words": (_BUCKETS,),
            "decision_numbers": (_NUMBERS_READ,),
            "pieces": (len(self._groups), squares),
            "square_variables": (len(self._on_squares), squares),
            "square_owners": (seats * bool(self._owners), squares),
            "zone_cards": (len(self._zones), cards),
            "zone_sizes": (len(self._zones),),
            "sides": (seats * (compiled(pack).program.sides is not None), seats),
            "order": (seats * any(node.reorders for node in compiled(pack).tree.effects),),
        }
        self._shapes = {name: shape for name, shape in shapes.items() if prod(shape)}
        self.size = sum(map(prod, self._shapes.values()))

    def parts(self, array: Array) -> dict[str, Array]:
        """The array's parts by name, in their own shapes. They share its memory."""
        parts, start = {}, 0
        for name, shape in self._shapes.items():
            end = start + prod(shape)
            parts[name], start = array[start:end].reshape(shape), end
        return parts

    def encode(self, view: View) -> Array:
        array = np.zeros(self.size, np.float32)
        parts = self.parts(array)
        self._order_of_play(parts, view)
        self._pawns(parts, view)
        self._variables(parts, view)
        self._holdings(parts, view)
        self._pieces_and_zones(parts, view)
        self._decks_and_goal(parts, view)
        if view["scene"] is not None:
            self._scene(parts, "", view["scene"])
        if view["decision"] is not None:
            self._decision(parts, view["decision"])
        return np.clip(array, -LARGEST, LARGEST, out=array)

    def _order_of_play(self, parts: dict[str, Array], view: View) -> None:
        if view["seat"] is not None:
            parts["seat"][view["seat"]] = 1
        parts["turn"][view["turn"]] = 1
        for name in ("waiting", "winners"):
            for seat in view[name]:
                parts[name][seat] = 1
        parts["round"][0] = _scaled(view["round"])
        for place, seat in enumerate(view["order"] if "order" in parts else ()):
            parts["order"][seat] = 1 / (1 + place)
        for player in view["players"] if "sides" in parts else ():
            parts["sides"][player["seat"], player["side"]] = 1

    def _pawns(self, parts: dict[str, Array], view: View) -> None:
        for seat, player in enumerate(view["players"]):
            parts["skips"][seat] = _scaled(player["skips"])
            for name in ("square", "came_from"):
                if name in parts and player[name] is not None:
                    parts[name][seat, self._squares[player[name]]] = 1
            if "progress" in parts:
                parts["progress"][seat] = self._squares[player["square"]] / (len(self._squares) - 1)

    def _variables(self, parts: dict[str, Array], view: View) -> None:
        def write(row: Array, at: int, name: str, value: Any) -> None:
            if isinstance(value, int | float):
                row[at] = _scaled(value)
            else:
                for item in value if isinstance(value, list) else [value]:
                    parts["other_variables"][_bucket(f"{name}={item}")] = 1

        for seat, player in enumerate(view["players"]):
            for name, value in player["variables"].items():
                write(parts["variables"][seat], self._own[name], f"{seat}.{name}", value)
        for name, value in view["variables"].items():
            write(parts["shared_variables"], self._shared[name], name, value)
        for square, values in view["squares"].items():
            for name, value in values.items():
                if name in self._owners and type(value) is int:
                    parts["square_owners"][value, self._squares[square]] += 1
                elif value is not None:
                    write(
                        parts["square_variables"][self._on_squares[name]], self._squares[square], square + name, value
                    )

    def _pieces_and_zones(self, parts: dict[str, Array], view: View) -> None:
        for piece in view["pieces"]:
            parts["pieces"][self._groups[piece["id"].rpartition(".")[0]], self._squares[piece["square"]]] += 1
        for name, zone in view["zones"].items():
            parts["zone_sizes"][self._zones[name]] = _scaled(len(zone["cards"]))
            # The last card counts 1, the one before it a half, and so on.
            for depth, ref in enumerate(reversed(zone["cards"]), 1):
                if ref is not None:
                    parts["zone_cards"][self._zones[name], self._cards[ref]] += 1 / depth

    def _holdings(self, parts: dict[str, Array], view: View) -> None:
        for holder, held in enumerate([*view["players"], *view["stores"].values()]):
            if "cash" in parts:
                parts["cash"][holder] = _scaled(held["cash"] or 0)
            for ref in held["cards"]:
                parts["cards"][holder, self._cards[ref]] += 1
            for deck, count in held["hidden"].items():
                parts["hidden_cards"][holder, self._decks[deck]] = _scaled(count)

    def _decks_and_goal(self, parts: dict[str, Array], view: View) -> None:
        for name, deck in view["decks"].items():
            parts["deck_sizes"][self._decks[name]] = _scaled(deck["count"]), _scaled(deck["discards"])
            if deck["top"] is not None:
                parts["on_top"][self._cards[deck["top"]["ref"]]] = 1
            for ref in deck["cards"] or ():
                parts["in_stock"][self._cards[ref]] += 1
        goal = view["goal"]
        if goal is not None:
            for ref in goal["missing"]:
                parts["goal_missing"][self._cards[ref]] = 1
            parts["goal_left"][0] = max(goal["need"] - len(goal["held"]), 0) / goal["need"]

    def _scene(self, parts: dict[str, Array], field: str, value: Any) -> None:
        """A scene's fields are up to its primitive, so each is taken for what its value looks like."""
        if isinstance(value, Mapping):
            if value.get("ref") in self._cards:
                self._scene(parts, field, value["ref"])
                return
            for name, inner in value.items():
                if name not in _PROSE:
                    self._scene(parts, f"{field}.{name}", inner)
        elif isinstance(value, list):
            for at, item in enumerate(value):
                self._scene(parts, field if isinstance(item, str) else f"{field}.{at}", item)
        elif isinstance(value, int | float):
            # One more than the number, so that seat 0 differs from nobody.
            parts["scene"][_bucket(field)] += _scaled(value + 1)
        elif value in self._cards:
            parts["scene_cards"][self._cards[value]] += 1
        elif field == ".square" and value in self._squares:
            parts["scene_square"][self._squares[value]] = 1
        elif value is not None:
            parts["scene"][_bucket(f"{field}={value}")] += 1

    def _decision(self, parts: dict[str, Array], decision: View) -> None:
        for move in decision["moves"]:
            if move["id"] in self._moves:
                parts["moves"][self._moves[move["id"]]] = 1
        # Only its words tell a card to give from one to take, or what was picked so far.
        text = " ".join([decision["prompt"], *decision["details"]])
        for word in (f"kind={decision['kind']}", *_WORD.findall(text)):
            parts["decision_words"][_bucket(word)] = 1
        for at, number in enumerate(_NUMBER.findall(text)[:_NUMBERS_READ]):
            parts["decision_numbers"][at] = _scaled(int(number))


def _numbered(names: Any) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def _scaled(number: float) -> float:
    return copysign(log1p(abs(number)), number)


def _bucket(text: str) -> int:
    return crc32(text.encode("utf-8", "replace")) % _BUCKETS
