"""The settings that a pack's `tuning` lets `balance` change, and the variant that a choice of values makes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from boardkit.analysis.balancing.tracks import ResizableTrack
from boardkit.analysis.messages import MESSAGES
from boardkit.engine.model import CardRef, PackData
from boardkit.game.pack import Pack
from boardkit.rules.words import amount_in_words
from boardkit.text import Phrase, translate
from boardkit.text.catalogs import WORDING

_TRACK_LENGTH_PATH = "board", "length"
_HEAD_START_KEY = "head_start"
_PLACE_IN_TURN_ORDER_FORMULA = "(player.seat - current.seat) % count(players)"
_HEAD_START_EFFECTS: dict[str, Callable[[int], PackData]] = {
    "squares": lambda size: {
        "go_to": {"square": f"{size} * ({_PLACE_IN_TURN_ORDER_FORMULA})", "player": "player", "land": False}
    },
    "money": lambda size: {
        "pay": {"amount": f"{size} * ({_PLACE_IN_TURN_ORDER_FORMULA})", "from": "bank", "to": "player"}
    },
}


@dataclass(frozen=True, eq=False)
class Setting:
    """One number that may be tuned. For a mission's list, the number is how many cards the list keeps."""

    path: tuple[str, ...]
    role: Literal["number", "need", "list", "head_start"]
    name: Phrase
    original: int
    allowed: tuple[int, ...]
    """The values within its bounds, and the original one, in order."""
    mission: str = ""
    """The ref of the goal card, for a `need` or a `list`."""
    square_constants: tuple[str, ...] = ()
    """For a track's length, the constants that hold the number of a square."""


Values: TypeAlias = Mapping[Setting, int]


def tunable_settings(pack: Pack) -> list[Setting]:
    """An entry whose path a variant no longer has is passed over."""
    found = {}
    for entry in pack.data.get("tuning", ()):
        steps = tuple(entry["setting"].split("."))
        is_head_start = steps[0] == _HEAD_START_KEY and steps[-1] in _HEAD_START_EFFECTS
        for path, value in [(steps, 0)] if is_head_start else _values_matching_path(pack.data, steps, ()):
            if setting := _build_setting(pack, path, value, entry):
                found[path] = setting
    return list(found.values())


def _values_matching_path(
    data: PackData, steps: tuple[str, ...], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], PackData]]:
    if not steps:
        yield path, data
        return
    if isinstance(data, list):
        data = {item["id"]: item for item in data if isinstance(item, Mapping) and "id" in item}
    for key in data if isinstance(data, Mapping) else ():
        if steps[0] in ("*", key):
            yield from _values_matching_path(data[key], steps[1:], (*path, key))


def _build_setting(pack: Pack, path: tuple[str, ...], value: PackData, entry: Mapping[str, PackData]) -> Setting | None:
    rules = pack.rules
    card = rules.cards.get(f"{path[1]}/{path[3]}") if path[:1] == ("decks",) and len(path) == 5 else None
    bounded = range(entry.get("min", 0), entry["max"] + 1, entry.get("step", 1))
    if card and card.collect and rules.goal_cards and path[-1] == rules.goal_cards.collect:
        # A list only gets shorter. Adding a card could make the mission's own text untrue.
        size = len(set(card.collect))
        sizes = tuple(sorted({size, *(one for one in bounded if one < size)}))
        return Setting(path, "list", MESSAGES("setting.list", mission=card.name), size, sizes, card.ref)
    if type(value) is not int:
        return None
    allowed = tuple(sorted({value, *bounded}))
    if card and card.collect and path[-1] == "need":
        return Setting(path, "need", MESSAGES("setting.need", mission=card.name), value, allowed, card.ref)
    known = f"setting.{'.'.join(path)}"
    name = Phrase("{name}", name=entry.get("name") or MESSAGES.texts.get(known, ".".join(path)))
    if path == _TRACK_LENGTH_PATH:
        constants = tuple(name for name in entry.get("square_constants", ()) if name in pack.data.get("constants", {}))
        shortest = _resizable_track(pack, constants).shortest
        return Setting(path, "number", name, value, tuple(one for one in allowed if one >= shortest), "", constants)
    return Setting(path, "head_start" if path[0] == _HEAD_START_KEY else "number", name, value, allowed)


def _resizable_track(pack: Pack, square_constants: tuple[str, ...]) -> ResizableTrack:
    return ResizableTrack(pack.data["board"], [pack.data["constants"][name] for name in square_constants])


def dropped_cards(pack: Pack, values: Values) -> dict[Setting, list[CardRef]]:
    """The cards that each shortened list loses. Those that most missions ask for go first, so all stay in use."""
    cards = pack.rules.cards
    missions_by_card = Counter(ref for card in cards.values() for ref in set(card.collect or ()))
    dropped = {}
    for setting, size in values.items():
        if setting.role == "list" and size < setting.original:
            listed = reversed(dict.fromkeys(cards[setting.mission].collect or ()))
            ranked = sorted(listed, key=lambda ref: -missions_by_card[ref])
            dropped[setting] = ranked[: setting.original - size]
    return dropped


def edits_for(pack: Pack, values: Values) -> dict[str, PackData]:
    """What a variant of the pack must say to have these values."""
    edits: dict[str, PackData] = {}
    rules, dropped = pack.rules, dropped_cards(pack, values)
    for setting, value in values.items():
        if value == setting.original:
            continue
        path = setting.path
        written: PackData
        if setting.role == "list":
            kept = [ref for ref in rules.cards[setting.mission].collect or () if ref not in dropped[setting]]
            written = [rules.cards[ref].id if rules.cards[ref].id in rules.card_refs else ref for ref in kept]
        elif setting.role == "head_start":
            path, written = ("house_rules", f"{_HEAD_START_KEY}_{path[-1]}"), _head_start_rule(pack, path[-1], value)
        elif path == _TRACK_LENGTH_PATH:
            track = _resizable_track(pack, setting.square_constants)
            path, written, numbers = ("replace", "board"), track.resized(value), track.new_numbers(value)
            for name in setting.square_constants:
                square = pack.data["constants"][name]
                edits.setdefault("constants", {})[name] = numbers.get(square, square)
        else:
            written = value
        place = edits
        for step in path[:-1]:
            place = place.setdefault(step, {})
        place[path[-1]] = written
    return edits


def _head_start_rule(pack: Pack, unit: str, size: int) -> dict[str, PackData]:
    def text(lang: str) -> str:
        return WORDING(f"head_start.{unit}", count=size, amount=amount_in_words(pack.rules, size, lang)).render(lang)

    return {
        "name": {str(lang): translate(WORDING.texts["head_start"], lang) for lang in pack.languages},
        "text": {str(lang): text(lang) for lang in pack.languages},
        "setup": {"for_each": {"in": "players", "do": _HEAD_START_EFFECTS[unit](size)}},
    }
