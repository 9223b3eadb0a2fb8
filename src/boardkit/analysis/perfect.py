"""Finds the best move of each position, by value iteration. This module needs numpy and scipy."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse  # type: ignore[import-untyped]

from boardkit.analysis.markov import Vector, rows_of
from boardkit.analysis.messages import MESSAGES, AnalysisError, number
from boardkit.analysis.positions import NOBODY, Positions

Numbers: TypeAlias = NDArray[np.intp]
_SETTLED = 1e-13
_BETTER = 1 + 1e-12
_MOST_SWEEPS = 500_000
_SWEEPS_A_TICK = 16


class Choices:
    """The row that is played in each position, when each of `camps` makes its own chance of winning greatest."""

    def __init__(self, positions: Positions, camps: Sequence[tuple[int, ...]], tick: Callable[[], object]) -> None:
        self._positions, self._rows, self._tick = positions, rows_of(positions), tick
        self._first: Numbers = np.asarray(positions.first_rows, dtype=np.intp)
        self._counts: Numbers = np.diff(self._first, append=self._rows.shape[0])
        self._choosers = np.asarray(positions.choosers)
        self.chosen = self._first.copy()
        worths = [self._improve(camp) for camp in camps]
        if len(camps) == 2:
            # A side that cannot force a win still plays for a draw.
            for camp, own, rival in zip(camps, worths, reversed(worths), strict=True):
                hopeless = np.isin(self._choosers, camp) & (own[self.chosen] == 0)
                self._choose(np.flatnonzero(hopeless), -rival)

    def _improve(self, camp: tuple[int, ...]) -> Vector:
        """Chooses for a camp, and gives its chance after each row, against the worst that a rival `@best` can do.

        Chances only grow, and a move gives way only to a better one. So a pass, which is as good, is never chosen.
        """
        own = np.isin(self._choosers, camp)
        signs = np.where(own | (self._choosers == NOBODY), 1.0, -1.0)
        row_signs, mine = np.repeat(signs, self._counts), np.flatnonzero(own)
        wins = [position for end, position in self._positions.ends.items() if camp[0] in end.winners]
        chances = np.zeros(len(own))
        chances[wins] = 1
        for sweep in range(_MOST_SWEEPS):
            if not sweep % _SWEEPS_A_TICK:
                self._tick()
            worth: Vector = self._rows @ chances
            before, chances = chances, np.maximum.reduceat(worth * row_signs, self._first) * signs
            chances[wins] = 1
            self._choose(mine[chances[mine] > worth[self.chosen[mine]] * _BETTER], worth)
            if np.max(chances - before) < _SETTLED:
                return worth
        raise AnalysisError(MESSAGES("error.best.slow", limit=number(_MOST_SWEEPS)))

    def _choose(self, places: Numbers, worth: Vector) -> None:
        move = 0
        while len(places := places[self._counts[places] > move]):
            rows = self._first[places] + move
            is_better = worth[rows] > worth[self.chosen[places]]
            self.chosen[places[is_better]] = rows[is_better]
            move += 1

    def moves(self) -> Numbers:
        """For each position, the place of its best move among the legal ones."""
        return self.chosen - self._first

    def steps(self, at_random: tuple[int, ...] = ()) -> sparse.csr_matrix:
        """The chances of going from each position to each other, if these seats play at random instead."""
        if not at_random:
            return self._rows[self.chosen]
        is_even = np.isin(self._choosers, at_random)
        weights = np.repeat(is_even / self._counts, self._counts)
        weights[self.chosen[~is_even]] = 1
        rows = np.arange(len(weights))
        mixing = sparse.csr_matrix((weights, rows, np.append(self._first, len(rows))))
        mixing.eliminate_zeros()
        return mixing @ self._rows
