"""Moves a map's crowded squares apart, keeping each near its true place and keeping roads from crossing."""

from __future__ import annotations

from cmath import phase, rect
from collections.abc import Sequence
from itertools import combinations
from math import copysign, exp, tau

from boardkit.geography.plane import Area, Land, Ring, crosses, nearest_on, unit
from boardkit.render.geometry import SpatialHash
from boardkit.render.shapes import BBox

SPACING = 104.0
"""The distance to aim for between two squares, which leaves room for a name between them."""

_SPACING_ALONG_ROAD = 90.0
_MIN_SQUARE_GAP = 62.0
_ROAD_CLEARANCE = 50.0
_MAX_STEP_LENGTH = 7.0
_ROAD_ANGLE_RADIANS = 1.9
_CROWD_EXPANSION_STRENGTH = 0.09
_CROWD_EXPANSION_RADIUS = 150.0
_WEAKEST_SPRING, _INLAND_SPRING, _PORT_SPRING = 0.024, 0.06, 0.25
_MAX_PORT_DISTANCE_OFFSHORE = 16.0
_TRIES_ON_ISLAND = 150
_GOLDEN_ANGLE = 2.39996

Road = tuple[int, int]


def swell(
    homes: Sequence[complex], coast: Sequence[Ring], nearby_land: Sequence[Ring]
) -> tuple[list[complex], list[Ring], list[Ring]]:
    """Enlarges the crowded parts of a map a little, coast included, at the expense of its empty parts."""
    sources = homes[:: len(homes) // 150 + 1]
    strength = _CROWD_EXPANSION_STRENGTH * len(homes) / len(sources)
    before = BBox.holding([*homes, *(point for ring in coast for point in ring)])

    def moved(point: complex) -> complex:
        offsets = (point - source for source in sources)
        push = sum(offset * exp(-((abs(offset) / _CROWD_EXPANSION_RADIUS) ** 2) / 2) for offset in offsets) * strength
        return point + push / (1 + abs(push) / _CROWD_EXPANSION_RADIUS)

    places, rings = [moved(home) for home in homes], [[moved(point) for point in ring] for ring in coast]
    after = BBox.holding([*places, *(point for ring in rings for point in ring)])
    shrink = (before.width + before.height + 1) / (after.width + after.height + 1)
    shrunk: list[Ring] = [[point * shrink for point in ring] for ring in rings]
    # A coast's straight sides do not bend with the map, so a port can end up just off it.
    was, land = Area(coast), Land(shrunk)
    places = [land.ashore(one * shrink, SPACING if home in was else 0) for home, one in zip(homes, places, strict=True)]
    return places, shrunk, [[moved(point) * shrink for point in ring] for ring in nearby_land]


def spread(homes: Sequence[complex], roads: Sequence[Road], land: Land) -> list[complex]:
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


def _pull_to_true_place_by_square(homes: Sequence[complex], land: Land) -> list[float]:
    """How hard each square is pulled back to its true place. One in a crowd has to give way."""
    near = SpatialHash[complex](2 * SPACING)
    for home in homes:
        near.add(home, BBox.around(home, 0, 0))

    def spring(home: complex) -> float:
        # A port is held more firmly than other towns, since anybody can see when it has left the coast.
        is_port = any(home + rect(_MAX_PORT_DISTANCE_OFFSHORE, tau * way / 8) not in land for way in range(8))
        crowd = sum(
            abs(other - home) < 1.5 * SPACING for other in near.near(BBox.around(home, 3 * SPACING, 3 * SPACING))
        )
        return max(_WEAKEST_SPRING, (_PORT_SPRING if is_port else _INLAND_SPRING) / (1 + (crowd / 4) ** 3))

    return [spring(home) if land.rings else _WEAKEST_SPRING for home in homes]


class _ForceLayout:
    def __init__(self, homes: Sequence[complex], roads: Sequence[Road], land: Land) -> None:
        self._true_places, self._roads, self._land = homes, roads, land
        self._islands = [land.island_at(home) for home in homes]
        self._pull_to_true_place_by_square = _pull_to_true_place_by_square(homes, land)
        # Nudge each square in a different direction, so that squares at the same point can be pushed apart.
        nudged = (home + rect(0.5, index * _GOLDEN_ANGLE) for index, home in enumerate(homes))
        self.places = [place if self._may_stand(index, place) else homes[index] for index, place in enumerate(nudged)]
        self._neighbours: list[list[int]] = [[] for _ in homes]
        for one, other in roads:
            self._neighbours[one].append(other)
            self._neighbours[other].append(one)
        self._near_squares: list[list[int]] = []
        self._near_roads: list[list[Road]] = []
        self._crossable_roads: list[list[Road]] = []

    def _may_stand(self, index: int, place: complex) -> bool:
        """Whether a place is on the square's own island, or else off the land if that is where the square belongs."""
        island = self._islands[index]
        return place not in self._land if island is None else self._land.is_on(island, place)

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
        """Moves each square one small step along its force, unless that adds a crossing or takes it off its island."""
        places = self.places
        for index, force in enumerate(self._compute_forces(strength)):
            if abs(force) < 0.15:
                continue
            here, step = places[index], unit(force) * min(abs(force), _MAX_STEP_LENGTH) * pace
            for turn in (1, 0.5 + 0.6j, 0.5 - 0.6j):
                there = here + step * turn
                if not self._may_stand(index, there):
                    continue
                crossings = self._count_crossings(index, there)
                if not crossings or crossings <= self._count_crossings(index, here):
                    places[index] = there
                    break

    def _compute_forces(self, strength: float) -> list[complex]:
        places = self.places
        forces = [
            (home - place) * k
            for home, place, k in zip(self._true_places, places, self._pull_to_true_place_by_square, strict=True)
        ]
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
                [here, *(there for there in jumps if self._may_stand(index, there))],
                key=lambda there: (
                    self._crowding_cost(index, there)
                    + abs(there - self._true_places[index]) * max(0.2, 4 * self._pull_to_true_place_by_square[index])
                ),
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
            # An island may be too small for all its squares. Those that find no room on it stand just off its coast.
            while any(abs(place - other) < _MIN_SQUARE_GAP for other in settled.near(BBox.around(place, 130, 130))) or (
                0 < tries < _TRIES_ON_ISLAND and not self._may_stand(index, place)
            ):
                tries += 1
                turn = tries if tries < _TRIES_ON_ISLAND else tries - _TRIES_ON_ISLAND
                place = start + rect(max(6 * turn**0.5, turn / 2), turn * _GOLDEN_ANGLE)
                if turn < tries < 2 * _TRIES_ON_ISLAND and place in self._land:
                    place = start
            self.places[index] = place
            settled.add(place, BBox.around(place, 0, 0))
