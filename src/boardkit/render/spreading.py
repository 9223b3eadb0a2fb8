"""Moves a map's crowded squares apart, keeping each near its true place and keeping roads from crossing."""

from __future__ import annotations

from cmath import phase, rect
from collections.abc import Sequence
from itertools import combinations
from math import copysign, exp, tau

from boardkit.geography.plane import Area, crosses, nearest_on, unit
from boardkit.render.geometry import SpatialHash
from boardkit.render.shapes import BBox

SPACING = 104.0
"""The distance to aim for between two squares, which leaves room for a name between them."""

_SPACING_ALONG_ROAD = 90.0
_MIN_SQUARE_GAP = 62.0
_ROAD_CLEARANCE = 50.0
_MAX_STEP_LENGTH = 7.0
_ROAD_ANGLE_RADIANS = 1.9
_SWELL_STRENGTH = 0.09
_SWELL_RADIUS = 150.0
_GOLDEN_ANGLE = 2.39996

Road = tuple[int, int]


def swell(homes: Sequence[complex], coast: Sequence[Sequence[complex]]) -> tuple[list[complex], list[list[complex]]]:
    """Enlarges the crowded parts of a map a little, coast included, at the expense of its empty parts."""
    sources = homes[:: len(homes) // 150 + 1]
    strength = _SWELL_STRENGTH * len(homes) / len(sources)
    before = BBox.holding([*homes, *(point for ring in coast for point in ring)])

    def moved(point: complex) -> complex:
        offsets = (point - source for source in sources)
        push = sum(offset * exp(-((abs(offset) / _SWELL_RADIUS) ** 2) / 2) for offset in offsets) * strength
        return point + push / (1 + abs(push) / _SWELL_RADIUS)

    places, rings = [moved(home) for home in homes], [[moved(point) for point in ring] for ring in coast]
    after = BBox.holding([*places, *(point for ring in rings for point in ring)])
    shrink = (before.width + before.height + 1) / (after.width + after.height + 1)
    return [place * shrink for place in places], [[point * shrink for point in ring] for ring in rings]


def spread(homes: Sequence[complex], roads: Sequence[Road], land: Area) -> list[complex]:
    layout = _ForceLayout(homes, roads, land)
    # Run fewer rounds on a huge map, so that laying it out takes no longer.
    rounds = max(2, min(16, 4000 // (len(homes) + len(roads))))
    for done in range(rounds):
        layout.survey()
        for _ in range(7):
            layout.relax(min(1.0, (done + 2) / (0.6 * rounds)), 1 if done < rounds * 0.75 else 0.4)
        if done % 4 == 3 and done < rounds - 1:
            layout.untangle()
    layout.separate()
    return layout.places


class _ForceLayout:
    def __init__(self, homes: Sequence[complex], roads: Sequence[Road], land: Area) -> None:
        self._true_places, self._roads, self._land = homes, roads, land
        # Nudge each square in a different direction, so that squares at the same point can be pushed apart.
        self.places = [home + rect(0.5, index * _GOLDEN_ANGLE) for index, home in enumerate(homes)]
        self._neighbours: list[list[int]] = [[] for _ in homes]
        for one, other in roads:
            self._neighbours[one].append(other)
            self._neighbours[other].append(one)
        self._near_squares: list[list[int]] = []
        self._near_roads: list[list[Road]] = []
        self._crossable_roads: list[list[Road]] = []

    def survey(self) -> None:
        """Lists the squares and roads near each square, so that the next few steps need look only at those."""
        places, squares, roads = self.places, SpatialHash[int](2 * SPACING), SpatialHash[Road](2 * SPACING)
        boxes = {road: BBox.holding(places[end] for end in road) for road in self._roads}
        for index, place in enumerate(places):
            squares.add(index, BBox.around(place, 0, 0))
        for road, box in boxes.items():
            roads.add(road, box)
        self._near_squares, self._near_roads, self._crossable_roads = [], [], []
        for index, place in enumerate(places):
            reach = BBox.holding([place, *(places[other] for other in self._neighbours[index])]).inset(-SPACING)
            others = [other for other in squares.near(BBox.around(place, 3 * SPACING, 3 * SPACING)) if other != index]
            others.sort(key=lambda other: abs(places[other] - place))
            rivals = [road for road in roads.near(reach) if index not in road and boxes[road].meets(reach)]
            gaps = {road: abs(nearest_on(places[road[0]], places[road[1]], place) - place) for road in rivals}
            rivals = sorted(rivals, key=gaps.__getitem__)[:40]
            self._near_squares.append([other for other in others[:24] if abs(places[other] - place) < 1.6 * SPACING])
            self._near_roads.append([road for road in rivals if gaps[road] < 1.8 * _ROAD_CLEARANCE])
            self._crossable_roads.append(rivals)

    def relax(self, strength: float, pace: float) -> None:
        """Moves each square one small step along its force, unless that adds a crossing or takes it out to sea."""
        places = self.places
        for index, force in enumerate(self._compute_forces(strength)):
            if abs(force) < 0.15:
                continue
            here, step = places[index], unit(force) * min(abs(force), _MAX_STEP_LENGTH) * pace
            for turn in (1, 0.5 + 0.6j, 0.5 - 0.6j):
                there = here + step * turn
                if there not in self._land and here in self._land:
                    continue
                crossings = self._count_crossings(index, there)
                if not crossings or crossings <= self._count_crossings(index, here):
                    places[index] = there
                    break

    def _compute_forces(self, strength: float) -> list[complex]:
        places = self.places
        forces = [(home - place) * 0.024 for home, place in zip(self._true_places, places, strict=True)]
        for index, place in enumerate(places):
            joined = self._neighbours[index]
            for other in self._near_squares[index]:
                gap = place - places[other]
                lack = (_SPACING_ALONG_ROAD if other in joined else SPACING) * strength - abs(gap)
                if lack > 0:
                    forces[index] += unit(gap) * lack * (0.3 + lack / 60)
            for one, other in self._near_roads[index]:
                gap = place - nearest_on(places[one], places[other], place)
                lack = _ROAD_CLEARANCE * strength - abs(gap)
                if lack > 0:
                    push = unit(gap) * lack * 0.4
                    forces[index] += push
                    forces[one] -= push / 2
                    forces[other] -= push / 2
            self._widen_road_angles(index, forces)
        for one, other in self._roads:
            # Pull together the ends of a road that has stretched, or the route would turn into a zigzag.
            gap = places[other] - places[one]
            slack = abs(gap) - max(abs(self._true_places[other] - self._true_places[one]), SPACING)
            if slack > 0:
                forces[one] += unit(gap) * slack * 0.05
                forces[other] -= unit(gap) * slack * 0.05
        return forces

    def _widen_road_angles(self, index: int, forces: list[complex]) -> None:
        """Adds forces that widen the angles between a square's roads, which makes them easier to follow."""
        place = self.places[index]
        for one, other in combinations(self._neighbours[index][:6], 2):
            first, second = unit(self.places[one] - place), unit(self.places[other] - place)
            angle = phase(second / first)
            lack = _ROAD_ANGLE_RADIANS - abs(angle)
            if lack > 0:
                turn = copysign(lack * 5, angle) * 1j
                forces[one] -= first * turn
                forces[other] += second * turn
                forces[index] += (first - second) * turn

    def _count_crossings(self, index: int, place: complex) -> int:
        places = self.places
        return sum(
            crosses(place, places[end], places[one], places[other])
            for end in self._neighbours[index]
            for one, other in self._crossable_roads[index]
        )

    def untangle(self) -> None:
        """Moves each square that is crowded, or whose roads cross others, straight to a better place nearby."""
        tangled = [index for index, place in enumerate(self.places) if self._crowding_cost(index, place) > 60]
        for index in tangled[:40]:
            here = self.places[index]
            jumps = [here + rect(SPACING * far, tau * way / 12) for far in (0.3, 0.6, 1, 1.4) for way in range(12)]
            self.places[index] = min(
                [here, *(there for there in jumps if there in self._land or here not in self._land)],
                key=lambda there: self._crowding_cost(index, there) + abs(there - self._true_places[index]) / 5,
            )

    def _crowding_cost(self, index: int, place: complex) -> float:
        places, roads = self.places, self._crossable_roads[index]
        gaps = (abs(place - nearest_on(places[one], places[other], place)) for one, other in roads)
        return (
            200 * self._count_crossings(index, place)
            + sum(max(0, _SPACING_ALONG_ROAD - abs(place - places[other])) for other in self._near_squares[index])
            + sum(max(0, _ROAD_CLEARANCE - gap) for gap in gaps)
        )

    def separate(self) -> None:
        """As a final step, moves any square that still touches another to the nearest free place."""
        settled: SpatialHash[complex] = SpatialHash(SPACING)
        for index, start in enumerate(self.places):
            place, tries = start, 0
            while any(abs(place - other) < _MIN_SQUARE_GAP for other in settled.near(BBox.around(place, 130, 130))):
                tries += 1
                place = start + rect(max(6 * tries**0.5, tries / 2), tries * _GOLDEN_ANGLE)
            self.places[index] = place
            settled.add(place, BBox.around(place, 0, 0))
