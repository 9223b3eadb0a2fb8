"""One-way routes, along which pieces move from a start square to a home square."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from boardkit.components.graph import breadth_first
from boardkit.components.track import Overshoot

_LinkedPath: TypeAlias = "tuple[str, _LinkedPath | None]"
"""A path as a linked list: its last square, and the path that leads there."""
_MAX_CACHED_WAYS = 20_000
_MAX_CACHED_STEPS = 30


class Way(NamedTuple):
    """One possible move: its number of steps, negative if it ends going backwards, and the squares entered."""

    steps: int
    path: tuple[str, ...]


class Route:
    """A one-way route. Its first chain runs from the start to the home, or loops. The other chains are forks.

    A move past the home can `stop` there, `bounce` back, or be impossible (`stay`). Going back stops at the start.
    With `waits_outside`, the start is off the board: going back past the first square is like going past the home.
    Without `has_yard`, the start is an ordinary square. Without `has_home`, so is the end of each chain.
    """

    def __init__(
        self,
        chains: Sequence[Sequence[str]],
        overshoot: Overshoot = "stay",
        waits_outside: bool = False,
        *,
        has_yard: bool = True,
        has_home: bool = True,
    ) -> None:
        self.overshoot = overshoot
        self._successors: dict[str, list[str]] = {square: [] for chain in chains for square in chain}
        self._predecessors: dict[str, list[str]] = {square: [] for square in self._successors}
        for one, other in dict.fromkeys(pair for chain in chains for pair in pairwise(chain)):
            self._successors[one].append(other)
            self._predecessors[other].append(one)
        self.in_order = tuple(self._successors)
        self.start = chains[0][0]
        self.home = None if self._successors[chains[0][-1]] or not has_home else chains[0][-1]
        #: Where pieces wait before they come into play, or None if they start on an ordinary square.
        self.yard = self.start if has_yard else None
        ends = self.yard, self.home
        #: The squares on which a piece is out of play: the home, and the start if no square leads to it.
        self.resting = frozenset(end for end in ends if end and not (self._successors[end] and self._predecessors[end]))
        #: The fewest steps from the start to each square that can be reached.
        self.from_start = breadth_first([self.start], self._successors.__getitem__)
        self.to_home = {} if self.home is None else breadth_first([self.home], self._predecessors.__getitem__)
        last_squares = [square for square, onward in self._successors.items() if not onward]
        #: The fewest steps from each square to one from which the route goes no farther.
        self.to_end = breadth_first(last_squares, self._predecessors.__getitem__)
        self._needs_exact_count_back = waits_outside and overshoot == "stay"
        if waits_outside and self.start in self.resting:
            for square in self._successors[self.start]:
                self._predecessors[square].remove(self.start)
        self._ways_cache: dict[tuple[str, int], tuple[Way, ...]] = {}

    @property
    def squares(self) -> Mapping[str, Sequence[str]]:
        """Maps each square to the squares that come next on the route."""
        return self._successors

    def ways(self, start: str, steps: int, stops_at: Callable[[str], object] | None = None) -> tuple[Way, ...]:
        """One path to each square on which a move can end. A move ends early where `stops_at` returns true."""
        if stops_at is not None or abs(steps) > _MAX_CACHED_STEPS:
            return self._find_ways(start, steps, stops_at)
        ways = self._ways_cache.get((start, steps))
        if ways is None:
            if len(self._ways_cache) > _MAX_CACHED_WAYS:
                self._ways_cache.clear()
            ways = self._ways_cache[start, steps] = self._find_ways(start, steps, None)
        return ways

    def _find_ways(self, start: str, steps: int, stops_at: Callable[[str], object] | None) -> tuple[Way, ...]:
        if start == self.home and steps > 0:
            return ()
        going: dict[tuple[str, bool], _LinkedPath | None] = {(start, steps < 0): None}
        ended: dict[tuple[str, bool], _LinkedPath | None] = {}
        for _ in range(abs(steps)):
            before, going = going, {}
            for (at, backwards), trail in before.items():
                backwards |= at == self.home and self.overshoot == "bounce"
                onward = (self._predecessors if backwards else self._successors)[at]
                if not onward and (not self._needs_exact_count_back if backwards else self.overshoot != "stay"):
                    ended.setdefault((at, backwards), trail)
                for square in onward:
                    (ended if stops_at and stops_at(square) else going).setdefault((square, backwards), (square, trail))
        ways: dict[str, Way] = {}
        for (at, backwards), trail in (*going.items(), *ended.items()):
            if trail is not None:
                ways.setdefault(at, Way(-abs(steps) if backwards else steps, _unlink_path(trail)))
        return tuple(ways.values())


def _unlink_path(trail: _LinkedPath | None) -> tuple[str, ...]:
    squares = []
    while trail is not None:
        square, trail = trail
        squares.append(square)
    return tuple(reversed(squares))
