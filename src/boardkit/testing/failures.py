"""The kit's report, and the helpers that describe a failed check."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass

from boardkit.text import Phrase, printable
from boardkit.text.catalogs import TESTING as MESSAGES

CHECKS = ("rules", "ends", "cards", "money", "secrets", "illegal_moves", "copies", "samples", "saves", "repeatable")
_MAX_QUOTED_LENGTH = 120


class CheckFailed(Exception):
    """Raised by a check that fails. `key` names the message that explains why."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.message = MESSAGES(key, **values)


@dataclass(frozen=True)
class Failure:
    """A check that failed, in the game of this seed, after this many moves."""

    check: str
    message: Phrase
    seed: int
    move: int
    players: int
    options: Mapping[str, object]

    def text(self, lang: str = "en") -> str:
        options = "".join(f", {name}={value}" for name, value in self.options.items())
        game = {"seed": self.seed, "move": self.move, "count": self.players, "options": options}
        return printable(MESSAGES("failure", message=self.message, **game).render(lang))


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


def quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= _MAX_QUOTED_LENGTH else text[: _MAX_QUOTED_LENGTH - 1] + "…"


def difference(one: object, other: object, path: str = "") -> Phrase:
    """Describes the first place where two unequal nested values differ."""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            if one[key] != other[key]:
                return difference(one[key], other[key], f"{path}.{key}" if path else str(key))
    if isinstance(one, list) and isinstance(other, list):
        for index in range(max(len(one), len(other))):
            items = [listed[index] if index < len(listed) else None for listed in (one, other)]
            if items[0] != items[1]:
                return difference(items[0], items[1], f"{path}[{index}]")
    return MESSAGES("difference", path=path, one=quoted(one), other=quoted(other))
