"""Where a Markov chain ends, and how soon. This module needs numpy and scipy."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse  # type: ignore[import-untyped]
from scipy.sparse import csgraph, linalg  # type: ignore[import-untyped]

from boardkit.analysis.positions import Positions
from boardkit.analysis.strategies import End

Vector: TypeAlias = NDArray[np.float64]
# The probability that may be left in play when a sum stops.
_RESIDUAL = 1e-14
_DECIMALS = 13
"""Past these there is only the noise of rounding."""
_MOST_STEPS = 30_000


class Fate(NamedTuple):
    ends: dict[End, float]
    endless: float
    turns: tuple[float, float] | None
    """Their mean and their standard deviation, among the games that end."""

    def won(self, seat: int) -> float:
        return min(sum(chance for end, chance in self.ends.items() if seat in end.winners), 1.0)


def rows_of(positions: Positions) -> sparse.csr_matrix:
    parts = np.asarray(positions.chances), np.asarray(positions.targets), np.asarray(positions.bounds)
    return sparse.csr_matrix(parts, (len(positions.bounds) - 1, positions.size))


def fate_of(positions: Positions, step: sparse.csr_matrix, with_length: bool = True) -> Fate:
    """`step` has the chances of going from each position to each other."""
    ends = np.zeros(positions.size)
    ends[list(positions.ends.values())] = 1
    can_end = _reaching(step, ends)
    if not can_end[0]:
        return Fate({}, 1.0, None)
    if not can_end.all():
        # Play is followed no further once it can never end, which also makes the system regular.
        step = sparse.diags(can_end.astype(float)) @ step
    start = np.zeros(positions.size)
    start[0] = 1
    visits = _summed(step.T, start, np.sum)
    chances = {end: round(float(np.clip(visits[at], 0, 1)), _DECIMALS) for end, at in positions.ends.items()}
    endless = float(np.clip(visits[~can_end].sum(), 0, 1))
    if not with_length:
        return Fate(chances, endless, None)
    will_end = np.ones(positions.size) if can_end.all() else _summed(step, ends, np.max)
    begins = np.asarray(positions.turns)
    turns_left = _summed(step, begins * will_end, np.max)
    mean = turns_left[0] / will_end[0]
    # A length's square is the sum, over its turns, of twice the turns left, less one.
    square = np.sum(visits * begins * (2 * turns_left - will_end)) / will_end[0]
    return Fate(chances, endless, (float(mean), float(np.sqrt(max(round(square - mean * mean, 10), 0)))))


def _reaching(step: sparse.csr_matrix, goals: Vector) -> NDArray[np.bool_]:
    """Whether each position has a way to one of the goals."""
    reached = np.zeros(len(goals), dtype=bool)
    backwards = step.T.tocsr()
    for goal in np.flatnonzero(goals):
        reached[csgraph.breadth_first_order(backwards, goal, return_predecessors=False)] = True
    return reached


def _summed(step: sparse.csr_matrix, first: Vector, size: Callable[[Vector], np.float64]) -> Vector:
    """Solves `x = first + step @ x`.

    Following play step by step bounds its own error, and is many times faster than factorising, whose factors fill up
    when pawns move independently. Factorising is for games that last too long to follow.
    """
    total, left = first.copy(), first
    for _ in range(_MOST_STEPS):
        left = step @ left
        total += left
        if size(left) <= _RESIDUAL:
            return total
    return np.asarray(linalg.spsolve((sparse.identity(len(first)) - step).tocsc(), first))
