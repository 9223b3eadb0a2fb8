"""The geometry of boxes and curves. Points and vectors are complex numbers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Generic, TypeVar

from boardkit.geography.plane import crosses
from boardkit.render.shapes import BBox

_Item = TypeVar("_Item")


def runs_through(start: complex, end: complex, box: BBox) -> bool:
    first, second, third, fourth = box.corners
    return crosses(start, end, first, third) or crosses(start, end, second, fourth) or box.distance(start) == 0


def bezier(a: complex, b: complex, c: complex, d: complex, steps: int = 24) -> list[complex]:
    shares = (step / steps for step in range(steps + 1))
    return [(1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d for t in shares]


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
