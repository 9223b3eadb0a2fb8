"""Running totals. They are exact, so they add up the same however a run is cut into batches."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from fractions import Fraction
from math import inf, sqrt
from typing import Self, TypeAlias

from boardkit.analysis.estimates import Estimate, student

Exact: TypeAlias = int | Fraction


@dataclass
class Addable:
    """A record whose numbers, lists, sets, and mappings of those, are added field by field."""

    def __add__(self, later: Self) -> Self:
        sums = {one.name: _added(getattr(self, one.name), getattr(later, one.name)) for one in fields(self)}
        return replace(self, **sums)


def _added(one: object, other: object) -> object:
    if isinstance(one, dict) and isinstance(other, dict):
        total = one.copy()
        for key, value in other.items():
            total[key] = total[key] + value if key in total else value
        return total
    return one | other if isinstance(one, set) else one + other  # type: ignore[operator]


@dataclass
class Mean(Addable):
    """Games are independent, and the values within one are not. So the interval comes from each game's total."""

    games: int = 0
    count: int = 0
    total: Exact = 0
    count_squares: int = 0
    products: Exact = 0
    total_squares: Exact = 0

    def note(self, total: Exact, count: int = 1) -> None:
        """One game, in which `count` values added up to `total`."""
        self.games += 1
        self.count += count
        self.total += total
        self.count_squares += count * count
        self.products += count * total
        self.total_squares += total * total

    def padded(self, games: int) -> Mean:
        """With a value of 0 for each of these games that was not noted."""
        missing = games - self.games
        return self + Mean(missing, missing, 0, missing)

    def estimate(self) -> Estimate | None:
        if not self.count:
            return None
        mean, games = Fraction(self.total) / self.count, self.games
        squares = self.total_squares - 2 * mean * self.products + mean * mean * self.count_squares
        half = student(games - 1) * sqrt(squares * games / (games - 1)) / self.count if games > 1 else inf
        return Estimate(float(mean), float(mean) - half, float(mean) + half, games)
