"""Bends a map's roads round bays and borders, and its ferries round capes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

from boardkit.geography.plane import Area, crosses, curve, nearest_on
from boardkit.render.map_layout import RADIUS, MapLayout

Road = tuple[str, str]

# How far a road's middle may move aside, as a share of its length.
_BENDS_TRIED = (0.07, -0.07, 0.14, -0.14, 0.22, -0.22, 0.3, -0.3, 0.4, -0.4)
_POINTS_CHECKED_PER_ROAD = 16
_SQUARE_CLEARANCE = RADIUS + 14
_COST_OF_BEND = 9
_MAX_ROADS = 600


def road_courses(layout: MapLayout, roads: Sequence[Road], ferries: set[frozenset[str]]) -> dict[Road, list[complex]]:
    """The points along each road. It is straight, unless a curve that meets nothing keeps it on land, or at sea."""
    courses = {road: [layout.places[end] for end in road] for road in roads}
    land, abroad = Area(layout.coast), Area(layout.nearby_land)

    def cost(points: Sequence[complex], by_sea: bool) -> float:
        shown = [point for point in points if min(abs(point - points[0]), abs(point - points[-1])) > RADIUS]
        if by_sea:
            return sum(point in land or point in abroad for point in shown)
        return sum(0.5 if point in abroad else 1 for point in shown if point not in land)

    for road in roads if layout.coast and len(roads) <= _MAX_ROADS else ():
        (start, end), by_sea = courses[road], frozenset(road) in ferries
        least = cost(curve(start, end, 0, _POINTS_CHECKED_PER_ROAD), by_sea)
        for bend in _BENDS_TRIED if least else ():
            points = curve(start, end, bend, _POINTS_CHECKED_PER_ROAD)
            price = cost(points, by_sea) + _COST_OF_BEND * abs(bend)
            if price < least and _is_clear(points, road, courses, layout):
                courses[road], least = points, price
    return courses


def _is_clear(points: list[complex], road: Road, courses: Mapping[Road, list[complex]], layout: MapLayout) -> bool:
    if not all(8 < point.real < layout.width - 8 and point.imag < layout.height - 8 for point in points):
        return False
    squares = (place for name, place in layout.places.items() if name not in road)
    if any(abs(place - point) < _SQUARE_CLEARANCE for place in squares for point in points):
        return False
    others = [side for other, course in courses.items() if other != road for side in pairwise(course)]
    if any(crosses(*side, *other) for side in pairwise(points) for other in others):
        return False
    # A road that leaves a square must not run along another.
    shown = [point for point in points if min(abs(point - points[0]), abs(point - points[-1])) > 1.5 * RADIUS]
    return all(abs(nearest_on(*other, point) - point) > 12 for point in shown for other in others)
