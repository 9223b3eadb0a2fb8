"""Running totals, estimates with their 95% intervals, and tests of significance."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from itertools import accumulate
from math import erfc, inf, sqrt
from statistics import NormalDist
from typing import Any, Self, TypeAlias

RISK = 0.05
_Z_95 = NormalDist().inv_cdf(1 - RISK / 2)
Exact: TypeAlias = int | Fraction


@dataclass(frozen=True, slots=True)
class Estimate:
    """A share or a mean, the ends of its 95% interval, and the number of observations behind it."""

    value: float
    low: float
    high: float
    count: int

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __float__(self) -> float:
        return self.value

    @property
    def interval(self) -> list[float]:
        return [self.low, self.high]


def share(successes: float, count: int) -> Estimate:
    """A share with Wilson's score interval, which stays accurate near 0 and 1."""
    value, spread = successes / count, _Z_95 * _Z_95 / count
    centre = (value + spread / 2) / (1 + spread)
    half = sqrt(spread * max(value * (1 - value), 0) + spread * spread / 4) / (1 + spread)
    # Clamp the ends, because rounding could otherwise leave a share of 0 or 1 outside its own interval.
    return Estimate(value, min(max(centre - half, 0.0), value), max(min(centre + half, 1.0), value), count)


@dataclass(frozen=True, slots=True)
class Length:
    """How long games lasted. `counts` gives the number of games of each length, shortest first."""

    counts: Mapping[Any, int]

    @property
    def games(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> Estimate:
        games = self.games
        value = sum(length * count for length, count in self.counts.items()) / games
        half = t_quantile(games - 1) * self.deviation / sqrt(games) if games > 1 else inf
        return Estimate(value, max(value - half, 0.0), value + half, games)

    @property
    def deviation(self) -> float:
        """The standard deviation."""
        games = self.games
        total = sum(length * count for length, count in self.counts.items())
        squares = sum(length * length * count for length, count in self.counts.items())
        return sqrt(max(games * squares - total * total, 0) / (games * (games - 1))) if games > 1 else 0.0

    @property
    def median(self) -> float:
        lengths, reached = list[float](self.counts), list(accumulate(self.counts.values()))
        half = reached[-1] / 2
        return (lengths[bisect_left(reached, half)] + lengths[bisect_right(reached, half)]) / 2

    def percentile(self, percent: float) -> float:
        """The length within which this percentage of the games ended."""
        reached = list(accumulate(self.counts.values()))
        lengths: list[float] = list(self.counts)
        return lengths[bisect_left(reached, reached[-1] * percent / 100)]

    def to_dict(self) -> dict[str, object]:
        mean = self.mean
        return {
            "mean": mean.value,
            "interval": mean.interval if mean.count > 1 else None,
            "median": self.median,
            "min": min(self.counts),
            "p10": self.percentile(10),
            "p90": self.percentile(90),
            "max": max(self.counts),
        }


def t_quantile(freedom: int) -> float:
    """The 97.5% quantile of Student's t, by a series that is within 0.2% from 3 degrees of freedom up."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    return _Z_95 + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3 + 1.58953 / freedom**4


def _two_sided_p_value(gap: float, variance: float) -> float:
    if gap <= 0:
        return 1.0
    return erfc(gap / sqrt(2 * variance)) if variance > 0 else 0.0


def p_of_share(found: Estimate, expected: float) -> float:
    """The p-value of a share against an expected one: a two-sided z-test with a continuity correction."""
    return _two_sided_p_value(abs(found.value - expected) - 0.5 / found.count, expected * (1 - expected) / found.count)


def p_of_shares(one: Estimate, other: Estimate) -> float:
    """The p-value of the difference between two shares: a two-sided z-test with a pooled variance."""
    pooled = (one.value * one.count + other.value * other.count) / (one.count + other.count)
    scale = 1 / one.count + 1 / other.count
    return _two_sided_p_value(abs(one.value - other.value) - scale / 2, pooled * (1 - pooled) * scale)


def p_of_means(one: Estimate, other: Estimate) -> float:
    """The p-value of the difference between two means. Each variance is derived from the interval."""
    if min(one.count, other.count) < 2:
        return 1.0
    variance = sum(((mean.high - mean.value) / _Z_95) ** 2 for mean in (one, other))
    return _two_sided_p_value(abs(one.value - other.value), variance)


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusts p-values by Holm's method, so that the stated risk covers any false alarm among all the tests."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = adjusted[index] = max(floor, min(1.0, p_values[index] * (len(p_values) - rank)))
    return adjusted


@dataclass
class Addable:
    """A record that is added field by field. Its totals are exact, so they do not depend on how a run is batched."""

    def __add__(self, later: Self) -> Self:
        sums = {one.name: _add_values(getattr(self, one.name), getattr(later, one.name)) for one in fields(self)}
        return replace(self, **sums)


def _add_values(one: object, other: object) -> object:
    if isinstance(one, dict) and isinstance(other, dict):
        total = one.copy()
        for key, value in other.items():
            total[key] = total[key] + value if key in total else value
        return total
    return one | other if isinstance(one, set) else one + other  # type: ignore[operator]


@dataclass
class Mean(Addable):
    """A running mean. Its interval is clustered by game, because the values within one game are not independent."""

    games: int = 0
    count: int = 0
    total: Exact = 0
    count_squares: int = 0
    products: Exact = 0
    total_squares: Exact = 0

    def note(self, total: Exact, count: int = 1) -> None:
        """Adds one game, in which `count` values added up to `total`."""
        self.games += 1
        self.count += count
        self.total += total
        self.count_squares += count * count
        self.products += count * total
        self.total_squares += total * total

    def padded(self, games: int) -> Mean:
        """A copy that covers `games` games, counting a value of 0 for each game that was never added."""
        missing = games - self.games
        return self + Mean(missing, missing, 0, missing)

    def estimate(self) -> Estimate | None:
        if not self.count:
            return None
        mean, games = Fraction(self.total) / self.count, self.games
        squares = self.total_squares - 2 * mean * self.products + mean * mean * self.count_squares
        half = t_quantile(games - 1) * sqrt(squares * games / (games - 1)) / self.count if games > 1 else inf
        return Estimate(float(mean), float(mean) - half, float(mean) + half, games)
