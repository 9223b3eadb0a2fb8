"""One run of games with a choice of settings, and how far it is from fair."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, log

from boardkit.analysis.balancing.settings import Values
from boardkit.analysis.estimates import Estimate
from boardkit.analysis.simulation import Simulation

FAIR_RATIOS = 0.8, 1.25
"""A seat or a mission is fair if it wins between these multiples of its fair share."""
LENGTH_TOLERANCE = 0.15
MAX_UNFINISHED_SHARE = 0.02


@dataclass(frozen=True)
class Trial:
    values: Values
    run: Simulation

    @property
    def minutes(self) -> float:
        """The median length with people. A game that often fails to end counts as endless."""
        run = self.run
        return run.minutes.median if run.minutes and run.unfinished.value <= MAX_UNFINISHED_SHARE else inf

    @property
    def seat_ratios(self) -> list[float]:
        """Each seat's share of wins, divided by the fair share."""
        wins = [seat.value for seat in self.run.wins]
        return [one * len(wins) / sum(wins) for one in wins] if sum(wins) else [1.0] * len(wins)

    @property
    def missions(self) -> Mapping[str, Estimate]:
        return self.run.missions if len(self.run.missions) > 1 else {}

    @property
    def mission_ratios(self) -> Mapping[str, float]:
        return self.run.mission_ratios if self.missions else {}

    def length_gap(self, minutes: float | None) -> float:
        """The logarithm of how many times too long the game is. It is negative if the game is too short."""
        return 0 if minutes is None else log(min(max(self.minutes / minutes, 0.01), 100))

    def has_length(self, minutes: float | None) -> bool:
        return self.minutes < inf if minutes is None else abs(self.minutes / minutes - 1) <= LENGTH_TOLERANCE

    def meets(self, minutes: float | None) -> bool:
        return self.has_length(minutes) and all(map(is_fair, (*self.seat_ratios, *self.mission_ratios.values())))

    def to_dict(self) -> dict[str, object]:
        length = self.run.minutes
        return {
            "games": self.run.games,
            "seed": self.run.seed,
            "minutes": {"median": length and length.median, "p90": length and length.percentile(90)},
            "seats": self.seat_ratios,
            "missions": dict(self.mission_ratios),
            "unfinished": self.run.unfinished.value,
        }


def is_fair(ratio: float) -> bool:
    return FAIR_RATIOS[0] <= ratio <= FAIR_RATIOS[1]
