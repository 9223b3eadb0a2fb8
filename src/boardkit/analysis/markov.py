"""Solves a game's positions as a Markov chain, finding the best moves first. It needs numpy and scipy."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import fsum
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse  # type: ignore[import-untyped]
from scipy.sparse import csgraph, linalg  # type: ignore[import-untyped]

from boardkit.analysis.lineup import End
from boardkit.analysis.messages import MESSAGES, AnalysisError, number
from boardkit.analysis.positions import NOBODY, Positions

Vector: TypeAlias = NDArray[np.float64]
# Iteration stops once no more than this much probability is still in play.
_MAX_RESIDUAL = 1e-14
_DECIMALS_KEPT = 13
"""Probabilities are rounded to this many decimals, because further digits are only floating-point noise."""
_MAX_ITERATIONS = 30_000
Indices: TypeAlias = NDArray[np.intp]
_CONVERGENCE_TOLERANCE = 1e-13
_MIN_IMPROVEMENT_RATIO = 1 + 1e-12
_MAX_SWEEPS = 500_000
_SWEEPS_PER_PROGRESS_CALL = 16


class ChainOutcome(NamedTuple):
    ends: dict[End, float]
    endless: float
    turns: tuple[float, float] | None
    """The mean and the standard deviation of the number of turns, among the games that end."""

    def won(self, seat: int) -> float:
        return min(sum(chance for end, chance in self.ends.items() if seat in end.winners), 1.0)

    def payoff(self, seat: int) -> float:
        return round(fsum(chance * end.payoff(seat) for end, chance in self.ends.items()), _DECIMALS_KEPT) + 0


def rows_of(positions: Positions) -> sparse.csr_matrix:
    parts = np.asarray(positions.chances), np.asarray(positions.targets), np.asarray(positions.bounds)
    return sparse.csr_matrix(parts, (len(positions.bounds) - 1, positions.size))


def solve_chain(positions: Positions, step: sparse.csr_matrix, with_length: bool = True) -> ChainOutcome:
    """Computes how a game ends and how long it lasts. `step` is the matrix of transition probabilities."""
    ends = np.zeros(positions.size)
    ends[list(positions.ends.values())] = 1
    can_end = _can_reach(step, ends)
    if not can_end[0]:
        return ChainOutcome({}, 1.0, None)
    if not can_end.all():
        # Drop the transitions out of positions that can never end. That also makes the linear system non-singular.
        step = sparse.diags(can_end.astype(float)) @ step
    start = np.zeros(positions.size)
    start[0] = 1
    visits = _solve_by_iteration(step.T, start, np.sum)
    chances = {end: round(float(np.clip(visits[at], 0, 1)), _DECIMALS_KEPT) for end, at in positions.ends.items()}
    endless = float(np.clip(visits[~can_end].sum(), 0, 1))
    if not with_length:
        return ChainOutcome(chances, endless, None)
    will_end = np.ones(positions.size) if can_end.all() else _solve_by_iteration(step, ends, np.max)
    begins = np.asarray(positions.turns)
    turns_left = _solve_by_iteration(step, begins * will_end, np.max)
    mean = turns_left[0] / will_end[0]
    # This gives the mean squared length, since n² is the sum of 2k - 1 for the k turns left at each turn.
    square = np.sum(visits * begins * (2 * turns_left - will_end)) / will_end[0]
    return ChainOutcome(chances, endless, (float(mean), float(np.sqrt(max(round(square - mean * mean, 10), 0)))))


def _can_reach(step: sparse.csr_matrix, goals: Vector) -> NDArray[np.bool_]:
    """For each position, whether some path leads from it to one of the goals."""
    if not goals.any():
        return np.zeros(len(goals), dtype=bool)
    distances: Vector = csgraph.dijkstra(step.T.tocsr(), indices=np.flatnonzero(goals), unweighted=True, min_only=True)
    return np.isfinite(distances)


def _solve_by_iteration(step: sparse.csr_matrix, first: Vector, size: Callable[[Vector], np.float64]) -> Vector:
    """Solves `x = first + step @ x`.

    Iterating bounds its own error, and is much faster than LU factorisation, which suffers heavy fill-in here.
    Factorisation is the fallback for games that converge too slowly.
    """
    total, left = first.copy(), first
    for _ in range(_MAX_ITERATIONS):
        left = step @ left
        total += left
        if size(left) <= _MAX_RESIDUAL:
            return total
    return np.asarray(linalg.spsolve((sparse.identity(len(first)) - step).tocsc(), first))


def _are_opposed(ends: Iterable[End], camps: Sequence[tuple[int, ...]]) -> bool:
    """Whether two camps play only to win, or for payoffs that always have the same sum."""
    return len({round(sum(end.payoff(camp[0]) for camp in camps), 9) for end in ends if end.payoffs}) <= 1


class PerfectPlay:
    """Finds the best move in each position by value iteration. Each of `camps` maximises its expected payoff."""

    def __init__(self, positions: Positions, camps: Sequence[tuple[int, ...]], tick: Callable[[], object]) -> None:
        self._positions, self._move_rows, self._report_progress = positions, rows_of(positions), tick
        self._first_rows: Indices = np.asarray(positions.first_rows, dtype=np.intp)
        self._move_counts: Indices = np.diff(self._first_rows, append=self._move_rows.shape[0])
        self._chooser_by_position = np.asarray(positions.choosers)
        self.chosen = self._first_rows.copy()
        if len(camps) == 2 and not _are_opposed(positions.ends, camps):
            self._induce_backwards(camps)
            return
        worths = [self._iterate_values(camp) for camp in camps]
        if len(camps) == 2:
            # Where a side cannot force a win, it plays for a draw by minimising its rival's chance of winning.
            for camp, own, rival in zip(camps, worths, reversed(worths), strict=True):
                hopeless = np.isin(self._chooser_by_position, camp) & (own[self.chosen] == 0)
                self._pick_best_moves(np.flatnonzero(hopeless), -rival)

    def _iterate_values(self, camp: tuple[int, ...]) -> Vector:
        """Picks a camp's moves, and returns its worth after each move, against a rival `@best`'s best play.

        A move is replaced only by a strictly better one. So a pass, which merely ties, cannot stall the game.
        """
        own = np.isin(self._chooser_by_position, camp)
        signs = np.where(own | (self._chooser_by_position == NOBODY), 1.0, -1.0)
        row_signs, mine = np.repeat(signs, self._move_counts), np.flatnonzero(own)
        ends, payoffs = self._scaled_payoffs(camp)
        chances = np.zeros(len(own))
        chances[ends] = payoffs
        for sweep in range(_MAX_SWEEPS):
            if not sweep % _SWEEPS_PER_PROGRESS_CALL:
                self._report_progress()
            worth: Vector = self._move_rows @ chances
            before, chances = chances, np.maximum.reduceat(worth * row_signs, self._first_rows) * signs
            chances[ends] = payoffs
            self._pick_best_moves(mine[chances[mine] > worth[self.chosen[mine]] * _MIN_IMPROVEMENT_RATIO], worth)
            if np.max(chances - before) < _CONVERGENCE_TOLERANCE:
                return worth
        raise AnalysisError(MESSAGES("error.best.slow", limit=number(_MAX_SWEEPS)))

    def _scaled_payoffs(self, camp: tuple[int, ...]) -> tuple[list[int], Vector]:
        """The final positions, and a camp's payoff in each, scaled from 0 to 1 so that the values can only rise."""
        payoffs = np.array([end.payoff(camp[0]) for end in self._positions.ends])
        payoffs -= payoffs.min(initial=0)
        return list(self._positions.ends.values()), payoffs / (payoffs.max(initial=0) or 1)

    def _induce_backwards(self, camps: Sequence[tuple[int, ...]]) -> None:
        """Picks the moves where one camp's gain is not the other's loss: each maximises its own payoff in turn."""
        values = np.zeros((len(camps), self._positions.size))
        finals = [self._scaled_payoffs(camp) for camp in camps]
        for _ in range(_MAX_ITERATIONS):
            self._report_progress()
            before, worths = values, (self._move_rows @ values.T).T
            for camp, worth in zip(camps, worths, strict=True):
                self._pick_best_moves(np.flatnonzero(np.isin(self._chooser_by_position, camp)), worth)
            values = worths[:, self.chosen]
            for own, (ends, payoffs) in zip(values, finals, strict=True):
                own[ends] = payoffs
            if np.max(np.abs(values - before)) < _CONVERGENCE_TOLERANCE:
                return
        raise AnalysisError(MESSAGES("error.best.slow", limit=number(_MAX_ITERATIONS)))

    def _pick_best_moves(self, places: Indices, worth: Vector) -> None:
        move = 0
        while len(places := places[self._move_counts[places] > move]):
            rows = self._first_rows[places] + move
            is_better = worth[rows] > worth[self.chosen[places]]
            self.chosen[places[is_better]] = rows[is_better]
            move += 1

    def moves(self) -> Indices:
        """For each position, the index of its best move among the legal moves."""
        return self.chosen - self._first_rows

    def steps(self, at_random: tuple[int, ...] = ()) -> sparse.csr_matrix:
        """The matrix of transition probabilities if the seats `at_random` play randomly, and the others perfectly."""
        if not at_random:
            return self._move_rows[self.chosen]
        is_even = np.isin(self._chooser_by_position, at_random)
        weights = np.repeat(is_even / self._move_counts, self._move_counts)
        weights[self.chosen[~is_even]] = 1
        rows = np.arange(len(weights))
        mixing = sparse.csr_matrix((weights, rows, np.append(self._first_rows, len(rows))))
        mixing.eliminate_zeros()
        return mixing @ self._move_rows
