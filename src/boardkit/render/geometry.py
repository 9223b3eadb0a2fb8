"""Plane geometry. Points and vectors are complex numbers."""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Generic, TypeVar

from boardkit.render.shapes import BBox

_Item = TypeVar("_Item")


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def nearest_on(start: complex, end: complex, point: complex) -> complex:
    """The point of a segment that is nearest to `point`."""
    if start == end:
        return start
    share = ((point - start) / (end - start)).real
    return start if share <= 0 else end if share >= 1 else start + share * (end - start)


def crosses(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether two segments cross. Sharing an end is not crossing."""
    if a in (c, d) or b in (c, d):
        return False
    first, second = (b - a).conjugate(), (d - c).conjugate()
    return (first * (c - a)).imag * (first * (d - a)).imag < 0 and (second * (a - c)).imag * (second * (b - c)).imag < 0


def runs_through(start: complex, end: complex, box: BBox) -> bool:
    first, second, third, fourth = box.corners
    return crosses(start, end, first, third) or crosses(start, end, second, fourth) or box.distance(start) == 0


def bezier(a: complex, b: complex, c: complex, d: complex, steps: int = 24) -> list[complex]:
    shares = (step / steps for step in range(steps + 1))
    return [(1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d for t in shares]


class Area:
    """The area inside some polygons, by the even-odd rule. Heights are rounded to whole units, and cached by row."""

    def __init__(self, rings: Iterable[Sequence[complex]]) -> None:
        self._edges = [side for ring in rings for side in pairwise([*ring, *ring[:1]])]
        self._crossings_by_row: dict[int, list[float]] = {}

    def __contains__(self, point: complex) -> bool:
        return bisect(self._crossings_at(point.imag), point.real) % 2 == 1

    def span(self, point: complex) -> tuple[float, float]:
        """The x of the area's left and right edges, along the horizontal line through a point."""
        row = self._crossings_at(point.imag)
        at = bisect(row, point.real)
        return (row[at - 1], row[at]) if at % 2 else (point.real, point.real)

    def _crossings_at(self, height: float) -> list[float]:
        y = round(height)
        if y not in self._crossings_by_row:
            self._crossings_by_row[y] = sorted(
                a.real + (y - a.imag) / (b.imag - a.imag) * (b.real - a.real)
                for a, b in self._edges
                if (a.imag > y) != (b.imag > y)
            )
        return self._crossings_by_row[y]


class SpatialHash(Generic[_Item]):
    """A spatial hash, which finds the items near a box without looking at all of them."""

    def __init__(self, cell: float) -> None:
        self._cell_size = cell
        self._items_by_cell: defaultdict[tuple[int, int], list[_Item]] = defaultdict(list)

    def add(self, item: _Item, box: BBox) -> None:
        for key in self._cells_touching(box):
            self._items_by_cell[key].append(item)

    def remove(self, item: _Item, box: BBox) -> None:
        for key in self._cells_touching(box):
            self._items_by_cell[key].remove(item)

    def near(self, box: BBox) -> list[_Item]:
        items = (item for key in self._cells_touching(box) for item in self._items_by_cell.get(key, ()))
        return list(dict.fromkeys(items))

    def _cells_touching(self, box: BBox) -> Iterator[tuple[int, int]]:
        for column in range(int(box.x // self._cell_size), int(box.right // self._cell_size) + 1):
            for row in range(int(box.y // self._cell_size), int(box.bottom // self._cell_size) + 1):
                yield column, row
