"""What the kit reports."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from boardkit.text import Phrase, catalogs, printable

say = catalogs.TESTING

CHECKS = ("rules", "ends", "cards", "money", "secrets", "illegal_moves", "copies", "samples", "saves", "repeatable")
_QUOTED_LENGTH = 120


class Broken(Exception):
    """A check has failed."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.message = say(key, **values)


@dataclass(frozen=True)
class Failure:
    """A check that failed, in the game of this seed, after this many moves."""

    check: str
    message: Phrase
    seed: int
    move: int
    players: int
    options: Mapping[str, Any]

    def text(self, lang: str = "en") -> str:
        options = "".join(f", {name}={value}" for name, value in self.options.items())
        told = say("failure", message=self.message, seed=self.seed, move=self.move, count=self.players, options=options)
        return printable(told.render(lang))


@dataclass(frozen=True)
class KitReport:
    """How many games and moves were played, the first failure of each check, and the checks that could not run."""

    games: int
    moves: int
    failures: tuple[Failure, ...]
    skipped: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return not self.failures


def quoted(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"


def difference(one: Any, other: Any, path: str = "") -> Phrase:
    """The first place where two unequal values differ."""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            if one[key] != other[key]:
                return difference(one[key], other[key], f"{path}.{key}" if path else str(key))
    if isinstance(one, list) and isinstance(other, list):
        for index in range(max(len(one), len(other))):
            items = [listed[index] if index < len(listed) else None for listed in (one, other)]
            if items[0] != items[1]:
                return difference(items[0], items[1], f"{path}[{index}]")
    return say("difference", path=path, one=quoted(one), other=quoted(other))
