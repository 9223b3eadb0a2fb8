"""Merges and simplifies the outlines of areas that share borders, without opening gaps between them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from boardkit.geography.plane import Ring, nearest_on, sides

_Arc = tuple[complex, ...]


def merge(rings: Iterable[Ring]) -> list[Ring]:
    """The outline of several areas together. Their rings must turn the same way, and share their borders' points."""
    # A border between two of the areas is walked once in each direction, so its sides cancel out.
    walked = Counter(side for ring in rings for side in sides(ring))
    onward: dict[complex, list[complex]] = defaultdict(list)
    for (start, end), count in walked.items():
        onward[start] += [end] * (count - walked[end, start])
    merged: list[Ring] = []
    for first in list(onward):
        while onward[first]:
            ring = [first]
            while (point := onward[ring[-1]].pop()) != first:
                ring.append(point)
            merged.append(ring)
    return [ring for ring in merged if len(ring) > 2]


def simplify_together(rings: Sequence[Ring], tolerances: Sequence[float]) -> list[Ring]:
    """Simplifies each ring by its tolerance. A shared border takes the finer one, and stays the same in both rings.

    A ring that is smaller than its tolerance may come back with fewer than three points.
    """
    neighbours: dict[complex, set[complex]] = defaultdict(set)
    for start, end in (side for ring in rings for side in sides(ring)):
        neighbours[start].add(end)
        neighbours[end].add(start)
    junctions = {point for point, others in neighbours.items() if len(others) > 2}
    arcs_by_ring = [list(_split_ring_at_junctions(ring, junctions)) for ring in rings]
    finest: dict[_Arc, float] = {}
    for arcs, tolerance in zip(arcs_by_ring, tolerances, strict=True):
        for arc in map(_in_usual_direction, arcs):
            finest[arc] = min(tolerance, finest.get(arc, tolerance))
    simple = {arc: _douglas_peucker(arc, tolerance) for arc, tolerance in finest.items()}

    def simplified(arc: _Arc) -> list[complex]:
        return simple[arc] if arc in simple else simple[arc[::-1]][::-1]

    return [[point for arc in arcs for point in simplified(arc)[:-1]] for arcs in arcs_by_ring]


def _coordinates(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def _split_ring_at_junctions(ring: Ring, junctions: set[complex]) -> Iterator[_Arc]:
    """Splits a ring wherever three borders meet."""
    cuts = [index for index, point in enumerate(ring) if point in junctions]
    cuts = cuts or [ring.index(min(ring, key=_coordinates))]
    twice = (*ring, *ring)
    for start, end in pairwise([*cuts, cuts[0] + len(ring)]):
        yield twice[start : end + 1]


def _in_usual_direction(arc: _Arc) -> _Arc:
    """The arc or its reverse, whichever both rings that share it will agree on."""
    return min(arc, arc[::-1], key=lambda way: (_coordinates(way[0]), _coordinates(way[1])))


def _douglas_peucker(arc: _Arc, tolerance: float) -> list[complex]:
    kept, spans = {0, len(arc) - 1}, [(0, len(arc) - 1)]
    while spans:
        first, last = spans.pop()
        errors = [abs(point - nearest_on(arc[first], arc[last], point)) for point in arc[first + 1 : last]]
        if errors and (worst := max(errors)) > tolerance:
            middle = first + 1 + errors.index(worst)
            kept.add(middle)
            spans += [(first, middle), (middle, last)]
    return [arc[index] for index in sorted(kept)]
