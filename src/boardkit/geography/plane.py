"""Plane geometry. Points and vectors are complex numbers, and a ring is a polygon's corners in order."""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import TypeAlias

Ring: TypeAlias = Sequence[complex]

_EDGE_INDEX_BAND_HEIGHT = 32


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


def curve(start: complex, end: complex, bend: float, steps: int) -> list[complex]:
    """The points of a parabola, whose middle lies to one side of the straight line by `bend` times its length."""
    shares = (step / steps for step in range(1, steps))
    return [start, *(start + (end - start) * complex(t, 4 * bend * t * (1 - t)) for t in shares), end]


def sides(ring: Ring) -> Iterator[tuple[complex, complex]]:
    return pairwise([*ring, *ring[:1]])


def signed_area(ring: Ring) -> float:
    """A ring's area, which is positive if the ring turns from the x axis towards the y axis."""
    return sum((start.conjugate() * end).imag for start, end in sides(ring)) / 2


def nearest_on_ring(ring: Ring, point: complex) -> complex:
    return min((nearest_on(start, end, point) for start, end in sides(ring)), key=lambda near: abs(near - point))


def corners_of(points: Iterable[complex]) -> tuple[complex, complex]:
    """The lowest and the highest corner of the box that holds these points."""
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def box_ring(low: complex, high: complex) -> list[complex]:
    return [low, complex(high.real, low.imag), high, complex(low.real, high.imag)]


def cut(ring: Ring, start: complex, end: complex) -> list[complex]:
    """The part of a ring on one side of a line: the inner side, if the line belongs to a ring of positive area."""
    across = (end - start).conjugate()
    kept = []
    for one, other in sides(ring):
        here, there = (across * (one - start)).imag, (across * (other - start)).imag
        if here >= 0:
            kept.append(one)
        if here * there < 0:
            kept.append(one + (other - one) * here / (here - there))
    return kept


def clip(rings: Iterable[Ring], window: Ring) -> list[Ring]:
    """The parts of rings that lie in a convex window of positive area, by the Sutherland–Hodgman algorithm."""
    parts = list(rings)
    for start, end in sides(window):
        parts = [part for ring in parts if len(part := cut(ring, start, end)) > 2]
    return parts


class Area:
    """The area inside some polygons, by the even-odd rule. Heights are rounded to whole units, and cached by row."""

    def __init__(self, rings: Iterable[Sequence[complex]]) -> None:
        self._rings = list(rings)
        self._crossings_by_row: dict[int, list[float]] = {}

    def __contains__(self, point: complex) -> bool:
        return bisect(self._edge_crossings_at_height(point.imag), point.real) % 2 == 1

    def span(self, point: complex) -> tuple[float, float]:
        """The x of the area's left and right edges, along the horizontal line through a point."""
        row = self._edge_crossings_at_height(point.imag)
        at = bisect(row, point.real)
        return (row[at - 1], row[at]) if at % 2 else (point.real, point.real)

    @cached_property
    def _edges_by_band(self) -> dict[int, list[tuple[complex, complex]]]:
        bands = defaultdict(list)
        for a, b in (side for ring in self._rings for side in sides(ring)):
            low, high = (a.imag, b.imag) if a.imag < b.imag else (b.imag, a.imag)
            for band in range(int(low // _EDGE_INDEX_BAND_HEIGHT), int(high // _EDGE_INDEX_BAND_HEIGHT) + 1):
                bands[band].append((a, b))
        return bands

    def _edge_crossings_at_height(self, height: float) -> list[float]:
        y = round(height)
        if y not in self._crossings_by_row:
            self._crossings_by_row[y] = sorted(
                a.real + (y - a.imag) / (b.imag - a.imag) * (b.real - a.real)
                for a, b in self._edges_by_band.get(y // _EDGE_INDEX_BAND_HEIGHT, ())
                if (a.imag > y) != (b.imag > y)
            )
        return self._crossings_by_row[y]


class Land:
    """The islands and mainlands of a map, each known by the index of its ring. A unit is about a pixel."""

    def __init__(self, rings: Sequence[Ring]) -> None:
        self.rings = rings
        self._all_land = Area(rings)
        self._island_areas = [Area([ring]) for ring in rings]
        self._island_bounding_boxes = [corners_of(ring) for ring in rings]
        self._islands_smallest_first = sorted(range(len(rings)), key=lambda index: abs(signed_area(rings[index])))

    def __contains__(self, point: complex) -> bool:
        return point in self._all_land

    def is_on(self, island: int, point: complex) -> bool:
        return point in self._island_areas[island] and point in self._all_land

    def island_at(self, point: complex) -> int | None:
        # An island in a lake also lies inside the rings of the lake and the mainland, so the smallest ring is meant.
        if point not in self._all_land:
            return None
        return next((index for index in self._islands_smallest_first if point in self._island_areas[index]), None)

    def island_near(self, point: complex, reach: float) -> int | None:
        """The island that a point is on, or else the nearest within `reach`."""
        return self.island_at(self.ashore(point, reach))

    def is_near(self, point: complex, reach: float) -> bool:
        """Whether there is land at a point, or at one of a few points round it. This is quicker than `distance_to`."""
        return any(point + reach * way in self for way in (0, 1, 1j, -1, -1j))

    def distance_to(self, point: complex) -> float:
        return 0 if point in self else abs(self.nearest_shore(point) - point)

    def nearest_shore(self, point: complex) -> complex:
        best = complex(inf)
        for ring, (low, high) in zip(self.rings, self._island_bounding_boxes, strict=True):
            gaps = (low.real - point.real, point.real - high.real, low.imag - point.imag, point.imag - high.imag)
            if max(gaps) < abs(best - point):
                best = min(best, nearest_on_ring(ring, point), key=lambda near: abs(near - point))
        return best

    def ashore(self, point: complex, reach: float) -> complex:
        """Brings a point to the nearest land within `reach`, since a simplified coast can leave a port in the sea."""
        if not self.rings or point in self or abs((shore := self.nearest_shore(point)) - point) > reach:
            return point
        inland = unit(shore - point)
        tries = (shore + inland * turn * depth for depth in (2, 1, 3) for turn in (1, 1 + 1j, 1 - 1j, 1j, -1j, -1))
        return next((there for there in tries if there in self), point)
