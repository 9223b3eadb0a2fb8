"""Exact chances, for games whose positions can be counted."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from math import fsum
from typing import Any

from boardkit.analysis.lineup import Lineup, check_count, refuse_a_clock, seated
from boardkit.analysis.messages import MESSAGES, number, require
from boardkit.analysis.positions import Chain
from boardkit.analysis.tables import Grid, as_text, columns
from boardkit.play.game import Pack

MAX_STATES = 100_000
_DECIMALS = 6


@dataclass(frozen=True)
class Solution:
    """The result of `solve`. `wins`, `draws` and `unfinished` add up to 1, and a shared win is split equally."""

    pack: Pack
    wins: list[float]
    draws: float
    unfinished: float
    """The probability that the game goes on for ever."""
    mean_turns: float | None
    """Among the games that end; None if none does."""
    states: int

    def summary(self, lang: str = "en") -> str:
        outcomes = [(MESSAGES("who.seat", name=seat + 1), wins) for seat, wins in enumerate(self.wins)]
        outcomes += [
            (MESSAGES("draws"), self.draws),
            *([(MESSAGES("endless"), self.unfinished)] if self.unfinished else []),
        ]
        rows = [[name, number(chance, _DECIMALS)] for name, chance in outcomes]
        grid = Grid(MESSAGES("title.seats"), columns("outcome", "probability"), rows)
        notes = []
        if self.mean_turns is not None:
            key = "solved.turns.ending" if self.unfinished else "solved.turns"
            notes.append(MESSAGES(key, turns=number(self.mean_turns, _DECIMALS)))
        title = MESSAGES("solved.heading", pack=self.pack.name, states=number(self.states))
        return as_text(title, {"seats": grid}, notes, lang)

    def to_dict(self) -> dict[str, Any]:
        """What `boardkit solve --json` prints."""
        return {
            "pack": self.pack.id,
            "wins": list(self.wins),
            "draws": self.draws,
            "unfinished": self.unfinished,
            "turns": {"mean": self.mean_turns},
            "states": self.states,
        }

    def __str__(self) -> str:
        return self.summary()


def solve(
    pack: Pack, players: Lineup = None, *, options: Mapping[str, object] | None = None, max_states: int = MAX_STATES
) -> Solution:
    """Computes each seat's chance of winning, and the mean length, by following every outcome of chance.

    `players` is as for `simulate`, and 2 by default. Wherever a player has a choice, their bot must decide from the
    position alone. Raises `AnalysisError` otherwise, or on meeting more than `max_states` positions.
    """
    require("analysis", "scipy")
    check_count("max_states", max_states)
    start = pack.new_game(seated(pack, players, usual=2), 0, options, manual_chance=True)
    refuse_a_clock(start)
    seats = range(len(start.players))
    chain = Chain(start, max_states)

    from boardkit.analysis.markov import fate_of

    endings, endless, mean_turns = fate_of(chain)
    wins = [fsum(chance / len(winners) for winners, chance in endings.items() if seat in winners) for seat in seats]
    return Solution(pack, wins, endings.get((), 0.0), endless, mean_turns, chain.size)
