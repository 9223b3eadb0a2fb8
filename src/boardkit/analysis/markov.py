"""Where a Markov chain ends, and how soon. This module needs numpy and scipy."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from scipy import sparse  # type: ignore[import-untyped]
from scipy.sparse import csgraph, linalg  # type: ignore[import-untyped]

from boardkit.analysis.positions import Chain

# The probability that may be left in play when the sum stops.
_RESIDUAL = 1e-14
_DECIMALS = 13
"""Past these there is only the noise of rounding."""
_MOST_STEPS = 30_000


class Fate(NamedTuple):
    endings: dict[tuple[int, ...], float]
    endless: float
    mean_turns: float | None
    """Among the games that end."""


def fate_of(chain: Chain) -> Fate:
    sources, targets, chances = np.asarray(chain.sources), np.asarray(chain.targets), np.asarray(chain.chances)
    ends = np.zeros(chain.size)
    ends[list(chain.endings.values())] = 1
    can_end = _reaching(sources, targets, ends)
    if not can_end[0]:
        return Fate({}, 1.0, None)
    # Play is followed no further once it can never end, which also makes the system regular.
    chances = chances * can_end[sources]
    step = sparse.csr_matrix((chances, (sources, targets)), (chain.size,) * 2)
    start = np.zeros(chain.size)
    start[0] = 1
    visits = _summed(step.T.tocsr(), start)
    will_end = np.ones(chain.size) if can_end.all() else _summed(step, ends)
    turns = np.sum(visits[sources] * chances * np.asarray(chain.turns) * will_end[targets]) / will_end[0]
    endings = {
        winners: round(float(np.clip(visits[position], 0, 1)), _DECIMALS) for winners, position in chain.endings.items()
    }
    return Fate(endings, float(np.clip(visits[~can_end].sum(), 0, 1)), chain.opening_turns + float(turns))


def _reaching(sources: Any, targets: Any, goals: Any) -> Any:
    """Whether each position has a way to one of the goals."""
    backwards = sparse.csr_matrix((np.ones(len(sources)), (targets, sources)), (len(goals),) * 2)
    if not goals.any():
        return np.zeros(len(goals), dtype=bool)
    return np.isfinite(csgraph.dijkstra(backwards, indices=np.flatnonzero(goals), unweighted=True, min_only=True))


def _summed(step: Any, first: Any) -> Any:
    """Solves `x = first + step @ x`.

    Following play step by step bounds its own error, and is many times faster than factorising, whose factors fill up
    when pawns move independently. Factorising is for games that last too long to follow.
    """
    total, left = first.copy(), first
    for _ in range(_MOST_STEPS):
        left = step @ left
        total += left
        if left.sum() <= _RESIDUAL:
            return total
    return linalg.spsolve((sparse.identity(len(first)) - step).tocsc(), first)
