"""Encodes a seat's view as an array of numbers, whose size depends only on the pack and the number of seats."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from math import copysign, log1p, prod
from typing import TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from boardkit import Pack
from boardkit.engine.model import PluginData
from boardkit.game.internals import compiled
from boardkit.typed import DecisionView, Holdings, PlayerView, View

Array: TypeAlias = NDArray[np.float32]
Parts: TypeAlias = dict[str, Array]

LARGEST = 32.0
"""Every feature is clipped to between -LARGEST and LARGEST."""

# Free-form names have no fixed list to index, so they are hashed into this many slots (feature hashing).
_HASH_BUCKETS = 128
_MAX_PROMPT_NUMBERS = 4
_WORD_PATTERN, _NUMBER_PATTERN = re.compile(r"[^\W\d_]+"), re.compile(r"\d{1,15}")
_TEXT_FIELDS_SKIPPED = frozenset({"title", "lines", "name", "text"})


class ViewEncoder:
    def __init__(self, pack: Pack, seats: int) -> None:
        rules = pack.rules
        self._square_index, self._card_index = _index_by_name(rules.squares), _index_by_name(rules.cards)
        self._deck_index, self._move_index = _index_by_name(rules.decks), _index_by_name(pack.all_moves)
        variables = rules.variables.items()
        self._seat_variables = _index_by_name(name for name, each in variables if each.per_player)
        self._shared_variables = _index_by_name(name for name, each in variables if each.is_shared)
        self._square_variables = _index_by_name(name for name, each in variables if each.squares is not None)
        self._owner_variables = {name for name in self._square_variables if rules.variables[name].holds_players}
        self._piece_group_index = _index_by_name(rules.piece_sets[seats].groups)
        self._zone_index = _index_by_name(zone.id for zone in rules.zones.values() if (zone.seat or 0) < seats)
        squares, cards, decks = len(rules.squares), len(rules.cards), len(rules.decks)
        holders = seats + len(rules.stores)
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
            "variables": (seats, len(self._seat_variables)),
            "shared_variables": (len(self._shared_variables),),
            "other_variables": (_HASH_BUCKETS if rules.variables else 0,),
            "cards": (holders, cards),
            "hidden_cards": (holders, decks),
            "deck_sizes": (decks, 2),
            "on_top": (cards,),
            "in_stock": (cards if any(deck.sorted for deck in rules.decks.values()) else 0,),
            "goal_missing": (cards if collects else 0,),
            "goal_left": (int(collects),),
            "scene": (_HASH_BUCKETS,),
            "scene_cards": (cards,),
            "scene_square": (squares,),
            "moves": (len(self._move_index),),
            "decision_words": (_HASH_BUCKETS,),
            "decision_numbers": (_MAX_PROMPT_NUMBERS,),
            "pieces": (len(self._piece_group_index), squares),
            "square_variables": (len(self._square_variables), squares),
            "square_owners": (seats * bool(self._owner_variables), squares),
            "zone_cards": (len(self._zone_index), cards),
            "zone_sizes": (len(self._zone_index),),
            "sides": (seats * (compiled(pack).program.sides is not None), seats),
            "order": (seats * any(node.reorders for node in compiled(pack).tree.effects),),
        }
        self._part_shapes = {name: shape for name, shape in shapes.items() if prod(shape)}
        self.size = sum(map(prod, self._part_shapes.values()))

    def parts(self, array: Array) -> dict[str, Array]:
        """Splits the array into its named parts, each in its own shape. The parts share the array's memory."""
        parts, start = {}, 0
        for name, shape in self._part_shapes.items():
            end = start + prod(shape)
            parts[name], start = array[start:end].reshape(shape), end
        return parts

    def encode(self, view: View) -> Array:
        array = np.zeros(self.size, np.float32)
        parts = self.parts(array)
        self._encode_turn_order(parts, view)
        self._encode_pawns(parts, view)
        self._encode_variables(parts, view)
        self._encode_holdings(parts, view)
        self._encode_pieces_and_zones(parts, view)
        self._encode_decks_and_goal(parts, view)
        if view["scene"] is not None:
            self._encode_scene(parts, "", view["scene"])
        if view["decision"] is not None:
            self._encode_decision(parts, view["decision"])
        return np.clip(array, -LARGEST, LARGEST, out=array)

    def _encode_turn_order(self, parts: Parts, view: View) -> None:
        if view["seat"] is not None:
            parts["seat"][view["seat"]] = 1
        parts["turn"][view["turn"]] = 1
        for name in ("waiting", "winners"):
            for seat in view[name]:
                parts[name][seat] = 1
        parts["round"][0] = _log_scaled(view["round"])
        for place, seat in enumerate(view["order"] if "order" in parts else ()):
            parts["order"][seat] = 1 / (1 + place)
        for player in view["players"] if "sides" in parts else ():
            parts["sides"][player["seat"], player["side"]] = 1

    def _encode_pawns(self, parts: Parts, view: View) -> None:
        for seat, player in enumerate(view["players"]):
            parts["skips"][seat] = _log_scaled(player["skips"])
            for name in ("square", "came_from"):
                if name in parts and (square := player[name]) is not None:
                    parts[name][seat, self._square_index[square]] = 1
            if "progress" in parts and player["square"] is not None:
                parts["progress"][seat] = self._square_index[player["square"]] / (len(self._square_index) - 1)

    def _encode_variables(self, parts: Parts, view: View) -> None:
        def write(row: Array, at: int, name: str, value: object) -> None:
            if isinstance(value, int | float):
                row[at] = _log_scaled(value)
            else:
                for item in value if isinstance(value, list) else [value]:
                    parts["other_variables"][_hash_bucket(f"{name}={item}")] = 1

        for seat, player in enumerate(view["players"]):
            for name, value in player["variables"].items():
                write(parts["variables"][seat], self._seat_variables[name], f"{seat}.{name}", value)
        for name, value in view["variables"].items():
            write(parts["shared_variables"], self._shared_variables[name], name, value)
        for square, values in view["squares"].items():
            for name, value in values.items():
                if name in self._owner_variables and type(value) is int:
                    parts["square_owners"][value, self._square_index[square]] += 1
                elif value is not None:
                    row = parts["square_variables"][self._square_variables[name]]
                    write(row, self._square_index[square], square + name, value)

    def _encode_pieces_and_zones(self, parts: Parts, view: View) -> None:
        for piece in view["pieces"]:
            group = self._piece_group_index[piece["id"].rpartition(".")[0]]
            parts["pieces"][group, self._square_index[piece["square"]]] += 1
        for name, zone in view["zones"].items():
            parts["zone_sizes"][self._zone_index[name]] = _log_scaled(len(zone["cards"]))
            # A zone's last card adds 1, the one before it 1/2, then 1/3, so that the array records their order.
            for depth, ref in enumerate(reversed(zone["cards"]), 1):
                if ref is not None:
                    parts["zone_cards"][self._zone_index[name], self._card_index[ref]] += 1 / depth

    def _encode_holdings(self, parts: Parts, view: View) -> None:
        holders: list[PlayerView | Holdings] = [*view["players"], *view["stores"].values()]
        for holder, held in enumerate(holders):
            if "cash" in parts:
                parts["cash"][holder] = _log_scaled(held["cash"] or 0)
            for ref in held["cards"]:
                parts["cards"][holder, self._card_index[ref]] += 1
            for deck, count in held["hidden"].items():
                parts["hidden_cards"][holder, self._deck_index[deck]] = _log_scaled(count)

    def _encode_decks_and_goal(self, parts: Parts, view: View) -> None:
        for name, deck in view["decks"].items():
            parts["deck_sizes"][self._deck_index[name]] = _log_scaled(deck["count"]), _log_scaled(deck["discards"])
            if deck["top"] is not None:
                parts["on_top"][self._card_index[deck["top"]["ref"]]] = 1
            for ref in deck["cards"] or ():
                parts["in_stock"][self._card_index[ref]] += 1
        goal = view["goal"]
        if goal is not None:
            for ref in goal["missing"]:
                parts["goal_missing"][self._card_index[ref]] = 1
            parts["goal_left"][0] = max(goal["need"] - len(goal["held"]), 0) / goal["need"]

    def _encode_scene(self, parts: Parts, field: str, value: PluginData) -> None:
        """Encodes a scene's field by the type of its value, because each primitive chooses its own fields."""
        if isinstance(value, Mapping):
            if value.get("ref") in self._card_index:
                self._encode_scene(parts, field, value["ref"])
                return
            for name, inner in value.items():
                if name not in _TEXT_FIELDS_SKIPPED:
                    self._encode_scene(parts, f"{field}.{name}", inner)
        elif isinstance(value, list):
            for at, item in enumerate(value):
                self._encode_scene(parts, field if isinstance(item, str) else f"{field}.{at}", item)
        elif isinstance(value, int | float):
            # Add 1 to the number, so that seat 0 is encoded differently from no seat.
            parts["scene"][_hash_bucket(field)] += _log_scaled(value + 1)
        elif value in self._card_index:
            parts["scene_cards"][self._card_index[value]] += 1
        elif field == ".square" and value in self._square_index:
            parts["scene_square"][self._square_index[value]] = 1
        elif value is not None:
            parts["scene"][_hash_bucket(f"{field}={value}")] += 1

    def _encode_decision(self, parts: Parts, decision: DecisionView) -> None:
        for move in decision["moves"]:
            if move["id"] in self._move_index:
                parts["moves"][self._move_index[move["id"]]] = 1
        # The prompt's words are encoded too: only they show whether a card is given or taken, or what is picked.
        text = " ".join([decision["prompt"], *decision["details"]])
        for word in (f"kind={decision['kind']}", *_WORD_PATTERN.findall(text)):
            parts["decision_words"][_hash_bucket(word)] = 1
        for at, number in enumerate(_NUMBER_PATTERN.findall(text)[:_MAX_PROMPT_NUMBERS]):
            parts["decision_numbers"][at] = _log_scaled(int(number))


def _index_by_name(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def _log_scaled(number: float) -> float:
    return copysign(log1p(abs(number)), number)


def _hash_bucket(text: str) -> int:
    return crc32(text.encode("utf-8", "replace")) % _HASH_BUCKETS
