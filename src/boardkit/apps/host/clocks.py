"""The game's stopwatch and the hourglasses of timed challenges. They stop during a pause or when nobody is there."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from boardkit import Decision
from boardkit.rules.effects.challenge import GIVE_UP
from boardkit.rules.effects.choices import DONE

_READING_WORDS_PER_SECOND = 2.5


class Stopwatch:
    def __init__(self, now: Callable[[], float], seconds: float = 0) -> None:
        self._clock = now
        self._accumulated_seconds = seconds
        self._started_at: float | None = None

    @property
    def running(self) -> bool:
        return self._started_at is not None

    @property
    def seconds(self) -> float:
        return self._accumulated_seconds + (0 if self._started_at is None else self._clock() - self._started_at)

    def run(self, running: bool) -> None:
        self._accumulated_seconds = self.seconds
        self._started_at = self._clock() if running else None


class Hourglass(NamedTuple):
    seat: int
    seconds: int
    ends: float
    """The reading of the host's stopwatch, in seconds, at which this hourglass runs out."""


def is_timed(decision: Decision) -> bool:
    return bool(decision.seconds) and any(move.id == GIVE_UP for move in decision.moves)


def move_when_out_of_time(decision: Decision) -> str:
    """The move to play on a timeout: a performance ends and goes to be judged, and any other challenge is given up."""
    return DONE if any(move.id == DONE for move in decision.moves) else GIVE_UP


def reading_time(decision: Decision) -> float:
    """The seconds allowed for reading a challenge before its hourglass starts."""
    return seconds_to_read([decision.prompt, *decision.details, *(move.label for move in decision.moves)])


def seconds_to_read(lines: Iterable[str]) -> float:
    return sum(len(line.split()) for line in lines) / _READING_WORDS_PER_SECOND
