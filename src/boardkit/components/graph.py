"""Squares joined by roads."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from types import MappingProxyType
from typing import TypeVar

_Node = TypeVar("_Node")

_MAX_CACHED_DISTANCES = 1_000_000


def breadth_first(starts: Iterable[_Node], neighbours: Callable[[_Node], Iterable[_Node]]) -> dict[_Node, int]:
    """The fewest steps from any of `starts` to each square that can be reached, nearest first."""
    distances = dict.fromkeys(starts, 0)
    queue = list(distances)
    for square in queue:
        for neighbour in neighbours(square):
            if neighbour not in distances:
                distances[neighbour] = distances[square] + 1
                queue.append(neighbour)
    return distances


class Graph:
    """A road map. Each road is a pair of squares, or a longer chain. Roads in `one_way` run only as written."""

    def __init__(
        self, roads: Iterable[Sequence[str]], squares: Iterable[str] = (), *, one_way: Iterable[Sequence[str]] = ()
    ) -> None:
        joined: dict[str, dict[str, None]] = {square: {} for square in squares}
        arrows = [pair for road in one_way for pair in pairwise(road)]
        for one, other in (*(pair for road in roads for pair in pairwise(road)), *arrows):
            if one == other:
                raise ValueError(f"a road joins {one!r} to itself")
            joined.setdefault(one, {})[other] = None
            joined.setdefault(other, {})[one] = None
        for one, other in set(arrows) - {(end, start) for start, end in arrows}:
            joined[other].pop(one, None)
        self._neighbours = {square: tuple(others) for square, others in joined.items()}
        self._exits_cache: dict[tuple[str, str | None, bool], tuple[str, ...]] = {}
        self._distances_cache: dict[str, dict[str, int]] = {}

    @property
    def squares(self) -> tuple[str, ...]:
        return tuple(self._neighbours)

    def neighbours(self, square: str) -> tuple[str, ...]:
        """The squares one road away."""
        try:
            return self._neighbours[square]
        except KeyError:
            raise ValueError(f"the map has no square {square!r}") from None

    def exits(self, square: str, came_from: str | None = None, u_turns: bool = False) -> tuple[str, ...]:
        """Where a pawn can drive next: never back, except at a dead end or, with `u_turns`, at a crossroads."""
        key = square, came_from, u_turns
        if key not in self._exits_cache:
            roads = self.neighbours(square)
            free = len(roads) == 1 or (u_turns and len(roads) > 2)
            self._exits_cache[key] = roads if free else tuple(road for road in roads if road != came_from)
        return self._exits_cache[key]

    def ends(self, square: str, steps: int, came_from: str | None = None, u_turns: bool = False) -> tuple[str, ...]:
        """Every square on which a drive of `steps` squares can stop."""
        headings = {(square, came_from): None}
        for _ in range(steps):
            headings = {(to, at): None for at, behind in headings for to in self.exits(at, behind, u_turns)} or headings
        return tuple(dict.fromkeys(at for at, _ in headings))

    def distances(self, square: str) -> Mapping[str, int]:
        """The fewest roads to each square that can be reached, nearest first. Turning back is allowed."""
        if square not in self._distances_cache:
            found = breadth_first([square], self.neighbours)
            if len(self._distances_cache) * len(found) > _MAX_CACHED_DISTANCES:
                self._distances_cache.clear()
            self._distances_cache[square] = found
        return MappingProxyType(self._distances_cache[square])
