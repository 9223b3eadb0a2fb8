"""Winds a track of any length into a spiral: straight runs joined by ever tighter half circles."""

from __future__ import annotations

from bisect import bisect
from cmath import rect
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, pi

from boardkit.render.shapes import BBox

BAND = 132.0
"""The width of the track, in drawing units."""
GUTTER = 40.0
"""The gap between two coils of the track, where arrows run."""

_SQUARE_LENGTH = 122.0
_COIL_PITCH = BAND + GUTTER
_MIN_BEND_RADIUS = 156.0
# A bend's length is measured this far inside its centre line, so that squares on tight bends stay wide enough.
_BEND_INSET = 22.0
_PAGE_ASPECT_RATIO = 1.42
_BOARD_MARGIN = 62.0


@dataclass(frozen=True, slots=True)
class _Section:
    """One part of the spiral: a straight run if `radius` is 0, and otherwise a half circle."""

    start: complex
    heading: complex
    length: float
    radius: float = 0

    def point(self, along: float, inwards: float) -> complex:
        left = self.heading * -1j
        if not self.radius:
            return self.start + self.heading * along + left * inwards
        return self.start + left * self.radius - left * rect(self.radius - inwards, -pi * along / self.length)


class Spiral:
    """A spiral that starts at the bottom left and turns anticlockwise. Square n spans places n to n + 1.

    The last square, number `length`, fills the middle.
    """

    def __init__(self, length: int, top: float) -> None:
        self.length = length
        radii, self._run_length = _choose_dimensions(length)
        self._sections: list[_Section] = []
        at, heading = 0j, 1 + 0j
        for radius in radii:
            bend = _Section(at + heading * self._run_length, heading, pi * (radius - _BEND_INSET), radius)
            self._sections += [_Section(at, heading, self._run_length), bend]
            at, heading = bend.point(bend.length, 0), -heading
        self._section_ends = list(accumulate(section.length for section in self._sections))
        self._offset = 0j
        bounds = BBox.holding([*self.edge(0, length, -BAND / 2), *self.outline(length)])
        self._offset = complex(_BOARD_MARGIN - bounds.x, top + _BOARD_MARGIN / 2 - bounds.y)
        self.width, self.height = bounds.width + 2 * _BOARD_MARGIN, bounds.height + top + 1.5 * _BOARD_MARGIN

    @property
    def cell(self) -> float:
        """The length of one square along the track."""
        return self._section_ends[-1] / self.length

    def point(self, place: float, inwards: float = 0) -> complex:
        along = place * self.cell
        index = min(bisect(self._section_ends, along), len(self._section_ends) - 1)
        section = self._sections[index]
        return self._offset + section.point(along - self._section_ends[index] + section.length, inwards)

    def heading(self, place: float) -> complex:
        return (self.point(place, 1) - self.point(place)) * 1j

    def edge(self, start: float, end: float, inwards: float) -> list[complex]:
        """The points of a line that follows the track, `inwards` units from its centre line."""
        steps = max(ceil(abs(end - start) * self.cell / 16), 1)
        return [self.point(start + (end - start) * step / steps, inwards) for step in range(steps + 1)]

    def centre(self, square: int) -> complex:
        if square < self.length:
            return self.point(square + 0.5)
        last = self._sections[-1]
        inwards = self._run_length / 2 + 44 + 1j * (last.radius + _COIL_PITCH / 2)
        return self._offset + last.start - last.heading * inwards

    def radius(self, square: int) -> float:
        """The radius of a circle that fits inside a square."""
        if square < self.length:
            return min(self.cell * 0.96, BAND) / 2
        return min(_MIN_BEND_RADIUS - GUTTER, self._run_length / 2 + 44)

    def outline(self, square: int) -> list[complex]:
        if square < self.length:
            return [*self.edge(square, square + 1, -BAND / 2), *self.edge(square + 1, square, BAND / 2)]
        last = self._sections[-1]
        heading, hub = last.heading, self._offset + last.start - 1j * last.heading * last.radius
        far_hub = hub - heading * (self._run_length + 1j * _COIL_PITCH / 2)
        far = [far_hub + heading * rect(last.radius - GUTTER / 2, -pi / 2 - pi * step / 32) for step in range(33)]
        near = [hub + heading * rect(last.radius - BAND / 2 - GUTTER, pi / 2 - pi * step / 16) for step in range(17)]
        return [self.point(square, -BAND / 2), *far, *near, self.point(square, BAND / 2)]


def _choose_dimensions(length: int) -> tuple[list[float], float]:
    """The radius of each bend and the length of the straight runs that give the shape closest to a page's."""
    best: tuple[float, list[float], float] | None = None
    radii = [_MIN_BEND_RADIUS]
    while True:
        run = (length * _SQUARE_LENGTH - sum(pi * (radius - _BEND_INSET) for radius in radii)) / len(radii)
        if best is not None and run < _SQUARE_LENGTH / 2:
            return best[1], best[2]
        run = max(run, _SQUARE_LENGTH / 2)
        height = 2 * radii[0] + BAND
        misfit = abs((height + run - _COIL_PITCH / 2) / height - _PAGE_ASPECT_RATIO)
        if best is None or misfit < best[0]:
            best = misfit, radii, run
        radii = [radii[0] + _COIL_PITCH / 2, *radii]
