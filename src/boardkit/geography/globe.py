"""Distances and directions on the globe, and its projection onto a flat map."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import asin, cos, radians, sin, sqrt

from boardkit.geography.plane import Ring, corners_of

KM_PER_DEGREE = 111.2
_EARTH_RADIUS_KM = 6371.0
_MIN_LONGITUDE_SCALE = 0.1


def kilometres(one: complex, other: complex) -> float:
    """The distance as the crow flies, by the haversine formula."""
    across, up = radians(other.real - one.real), radians(other.imag - one.imag)
    haversine = sin(up / 2) ** 2 + cos(radians(one.imag)) * cos(radians(other.imag)) * sin(across / 2) ** 2
    return 2 * _EARTH_RADIUS_KM * asin(min(sqrt(abs(haversine)), 1))


def unwrapped(point: complex, middle: float) -> complex:
    """The same place, with its longitude within 180° of `middle`, so that a map may cross the 180th meridian."""
    return point + 360 * round((middle - point.real) / 360)


def middle_longitude(points: Iterable[complex]) -> float:
    """The longitude opposite the widest gap between these points. It is 0 for a map of most of the world."""
    longitudes = sorted(point.real % 360 for point in points)
    west, east = max(pairwise([*longitudes, longitudes[0] + 360]), key=lambda gap: gap[1] - gap[0])
    return (west + east) / 2 % 360 - 180 if east - west > 150 else 0


class Projection:
    """An equirectangular projection that fits some points. North is up, so y grows southwards, as on a page."""

    def __init__(self, points: Sequence[complex], size: float = 2000) -> None:
        """`size` is the length, on the map, of the longer side of the box that holds the points."""
        self._middle_longitude = middle_longitude(points)
        low, high = corners_of(unwrapped(point, self._middle_longitude) for point in points)
        self._centre = (low + high) / 2
        self._longitude_scale = max(cos(radians(self._centre.imag)), _MIN_LONGITUDE_SCALE)
        width, height = (high - low).real * self._longitude_scale, (high - low).imag
        self.units_per_degree = size / max(width, height, 1e-6)
        self.extent = complex(width, height) * self.units_per_degree

    def __call__(self, point: complex) -> complex:
        return self._project_without_wrapping(unwrapped(point, self._middle_longitude))

    def rings(self, rings: Iterable[Ring]) -> list[Ring]:
        return [[self(point) for point in ring] for ring in rings]

    def background(self, rings: Sequence[Ring]) -> list[Ring]:
        """Projects rings that may reach far round the globe. They are shifted together, so that none is torn."""
        if not rings:
            return []
        middle = sum(corners_of(point for ring in rings for point in ring)) / 2
        shift = unwrapped(middle, self._middle_longitude) - middle
        return [[self._project_without_wrapping(point + shift) for point in ring] for ring in rings]

    def window(self, margin: float) -> tuple[complex, complex]:
        """The south-west and north-east corners, in degrees, of the map with a margin round it."""
        reach = (self.extent / 2 + margin * (1 + 1j)) / self.units_per_degree
        reach = complex(min(reach.real / self._longitude_scale, 180), reach.imag)
        return self._centre - reach, self._centre + reach

    def _project_without_wrapping(self, point: complex) -> complex:
        offset = (point - self._centre) * self.units_per_degree
        return complex(offset.real * self._longitude_scale, -offset.imag)
