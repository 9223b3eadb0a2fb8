"""Squares joined one way, from a start to a home."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from boardkit.components.graph import breadth_first
from boardkit.components.track import Overshoot

_Trail: TypeAlias = "tuple[str, _Trail | None]"
"""A square, and the way to it."""
_WAYS_KEPT = 20_000
_SHORT = 30


class Way(NamedTuple):
    """One way of moving: its count, negative if it ends going backwards, and the squares entered."""

    steps: int
    path: tuple[str, ...]


class Route:
    """The first chain runs from the start to the home, unless it closes on itself. The others are forks.

    A move past the home can `stop` there, `bounce` back, or be impossible (`stay`). Going back stops at the start.
    With `waits_outside`, the start is off the board: going back past the first square is like going past the home.
    """

    def __init__(
        self, chains: Sequence[Sequence[str]], overshoot: Overshoot = "stay", waits_outside: bool = False
    ) -> None:
        self.overshoot = overshoot
        self._ahead: dict[str, list[str]] = {square: [] for chain in chains for square in chain}
        self._behind: dict[str, list[str]] = {square: [] for square in self._ahead}
        for one, other in dict.fromkeys(pair for chain in chains for pair in pairwise(chain)):
            self._ahead[one].append(other)
            self._behind[other].append(one)
        self.start = chains[0][0]
        self.home = None if self._ahead[chains[0][-1]] else chains[0][-1]
        ends = self.start, self.home
        #: Where a piece is not in play: its home, and a start to which no square leads.
        self.resting = frozenset(end for end in ends if end and not (self._ahead[end] and self._behind[end]))
        #: The fewest steps from the start to each square that can be reached.
        self.from_start = breadth_first([self.start], self._ahead.__getitem__)
        self.to_home = {} if self.home is None else breadth_first([self.home], self._behind.__getitem__)
        self._needs_exact_count_back = waits_outside and overshoot == "stay"
        if waits_outside and self.start in self.resting:
            for square in self._ahead[self.start]:
                self._behind[square].remove(self.start)
        self._ways: dict[tuple[str, int], tuple[Way, ...]] = {}

    @property
    def squares(self) -> Mapping[str, Sequence[str]]:
        """Each square, with those that it leads to."""
        return self._ahead

    def ways(self, start: str, steps: int, stops_at: Callable[[str], object] | None = None) -> tuple[Way, ...]:
        """One way to each square on which a move can end. It ends early where `stops_at` says so."""
        if stops_at is not None or abs(steps) > _SHORT:
            return self._walk(start, steps, stops_at)
        ways = self._ways.get((start, steps))
        if ways is None:
            if len(self._ways) > _WAYS_KEPT:
                self._ways.clear()
            ways = self._ways[start, steps] = self._walk(start, steps, None)
        return ways

    def _walk(self, start: str, steps: int, stops_at: Callable[[str], object] | None) -> tuple[Way, ...]:
        if start == self.home and steps > 0:
            return ()
        going: dict[tuple[str, bool], _Trail | None] = {(start, steps < 0): None}
        ended: dict[tuple[str, bool], _Trail | None] = {}
        for _ in range(abs(steps)):
            before, going = going, {}
            for (at, backwards), trail in before.items():
                backwards |= at == self.home and self.overshoot == "bounce"
                onward = (self._behind if backwards else self._ahead)[at]
                if not onward and (not self._needs_exact_count_back if backwards else self.overshoot != "stay"):
                    ended.setdefault((at, backwards), trail)
                for square in onward:
                    (ended if stops_at and stops_at(square) else going).setdefault((square, backwards), (square, trail))
        ways: dict[str, Way] = {}
        for (at, backwards), trail in (*going.items(), *ended.items()):
            if trail is not None:
                ways.setdefault(at, Way(-abs(steps) if backwards else steps, _path(trail)))
        return tuple(ways.values())


def _path(trail: _Trail | None) -> tuple[str, ...]:
    squares = []
    while trail is not None:
        square, trail = trail
        squares.append(square)
    return tuple(reversed(squares))
