"""Estimates with their 95% intervals, and tests of significance."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import erfc, inf, sqrt
from statistics import NormalDist

RISK = 0.05
_Z = NormalDist().inv_cdf(1 - RISK / 2)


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
    """Wilson's interval, which stays sound near 0 and 1."""
    value, spread = successes / count, _Z * _Z / count
    centre = (value + spread / 2) / (1 + spread)
    half = sqrt(spread * max(value * (1 - value), 0) + spread * spread / 4) / (1 + spread)
    # Rounding must not leave 0 or 1 outside its own interval.
    return Estimate(value, min(max(centre - half, 0.0), value), max(min(centre + half, 1.0), value), count)


@dataclass(frozen=True, slots=True)
class Length:
    """How long games lasted. `counts` gives the number of games of each length, shortest first."""

    counts: Mapping[int, int]

    @property
    def games(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> Estimate:
        games = self.games
        value = sum(length * count for length, count in self.counts.items()) / games
        half = student(games - 1) * self.deviation / sqrt(games) if games > 1 else inf
        return Estimate(value, max(value - half, 0.0), value + half, games)

    @property
    def deviation(self) -> float:
        """The standard deviation."""
        games = self.games
        total = sum(length * count for length, count in self.counts.items())
        squares = sum(length * length * count for length, count in self.counts.items())
        return sqrt((games * squares - total * total) / (games * (games - 1))) if games > 1 else 0.0

    @property
    def median(self) -> float:
        lengths, reached = list(self.counts), list(accumulate(self.counts.values()))
        half = reached[-1] / 2
        return (lengths[bisect_left(reached, half)] + lengths[bisect_right(reached, half)]) / 2

    def percentile(self, percent: float) -> int:
        """The length within which this percentage of the games ended."""
        reached = list(accumulate(self.counts.values()))
        return list(self.counts)[bisect_left(reached, reached[-1] * percent / 100)]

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


def student(freedom: int) -> float:
    """Student's 97.5% point, by its series in 1/freedom: within 0.2% from 3 degrees of freedom on."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    return _Z + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3 + 1.58953 / freedom**4


def _two_sided(gap: float, variance: float) -> float:
    if gap <= 0:
        return 1.0
    return erfc(gap / sqrt(2 * variance)) if variance > 0 else 0.0


def p_of_share(found: Estimate, expected: float) -> float:
    """The chance of a share at least this far from the expected one, with a continuity correction."""
    return _two_sided(abs(found.value - expected) - 0.5 / found.count, expected * (1 - expected) / found.count)


def p_of_shares(one: Estimate, other: Estimate) -> float:
    """The chance that two equal shares would look at least this different."""
    pooled = (one.value * one.count + other.value * other.count) / (one.count + other.count)
    scale = 1 / one.count + 1 / other.count
    return _two_sided(abs(one.value - other.value) - scale / 2, pooled * (1 - pooled) * scale)


def p_of_means(one: Estimate, other: Estimate) -> float:
    """The same for two means. Each variance is widened as its interval is, so a few games prove little."""
    if min(one.count, other.count) < 2:
        return 1.0
    return _two_sided(abs(one.value - other.value), sum(((mean.high - mean.value) / _Z) ** 2 for mean in (one, other)))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusts p-values so that, of all these tests together, even one is a false alarm only at the stated risk."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = adjusted[index] = max(floor, min(1.0, p_values[index] * (len(p_values) - rank)))
    return adjusted
