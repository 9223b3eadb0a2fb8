"""Makes a map's outline, and the land round it, from the atlas or from an author's own rings."""

from __future__ import annotations

from cmath import rect
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import cos, radians, tau
from typing import NamedTuple

from boardkit.geography import atlas
from boardkit.geography.atlas import Territory, Town
from boardkit.geography.gazetteer import Gazetteer
from boardkit.geography.globe import Projection, middle_longitude, unwrapped
from boardkit.geography.plane import Land, Ring, box_ring, clip, corners_of, nearest_on_ring, sides, signed_area
from boardkit.geography.rings import merge, simplify_together

# The lengths below are in the units of a `Projection`, on which the map's longer side is 2000.
_MARGIN_OF_NEARBY_LAND = 600
_SIMPLIFICATION_TOLERANCE = 1.5
_MIN_ISLAND_WIDTH = 7
_COAST_TOLERANCE = 12
_MAX_TOWN_DISTANCE_OFFSHORE = 40
_ISLET_RADIUS = 8
# A simplified coast is never this far from a real port.
_OFFSHORE_DEGREES = 0.15
# This many points fit in one cell of a workbook, and keep a save small.
_MAX_POINTS = 1400
_MAX_SIMPLIFICATIONS = 12
_TOWNS_SAMPLED_FOR_POPULATION = 400
_MAIN_ISLAND_SHARE, _MIN_SHARE_OF_POPULATION_ON_MAP = 0.08, 0.92
# This is a share of the width of the main islands together.
_MAX_SEA_CROSSING_SHARE = 0.1
_POINTS_SAMPLED = 40


class Coasts(NamedTuple):
    outline: list[Ring]
    nearby_land: list[Ring]


class Extent:
    """The part of the world that a map shows: some territories of the atlas, some rings of an author's, or both."""

    def __init__(self, territories: Sequence[Territory] = (), rings: Sequence[Ring] = ()) -> None:
        self.territories, self._authors_outline = territories, rings
        self._provinces = {province for territory in territories for province in territory.provinces}

    @cached_property
    def towns(self) -> list[Town]:
        """Its towns, the most populous first. They include those of distant islands."""
        towns = atlas.towns_in(self._provinces)
        if self._authors_outline:
            flat = Projection([point for ring in self._authors_outline for point in ring])
            land, around = (
                Land(flat.rings(self._authors_outline)),
                atlas.provinces_meeting(*flat.window(_COAST_TOLERANCE)),
            )
            others = atlas.towns_in(set(around) - self._provinces)
            towns += [town for town in others if land.is_near(flat(town.position), _COAST_TOLERANCE)]
        return sorted(towns, key=lambda town: -town.population)

    @cached_property
    def gazetteer(self) -> Gazetteer:
        return Gazetteer(self.towns)

    @cached_property
    def main_points(self) -> list[complex]:
        """The points of its coasts and borders, without those of distant islands."""
        rings = (ring for territory in self.territories for ring in _without_distant_islands(territory))
        return [point for ring in (*rings, *self._authors_outline) for point in ring]

    def coasts(self, squares: Sequence[complex] = ()) -> Coasts:
        """Its outline, without the distant islands on which none of `squares` lies, and the land round that."""
        main = self.main_points
        middle, flat = middle_longitude(main), Projection(main)
        islands = _merge_province_rings(self._provinces, middle)
        land = Land(flat.rings(islands))
        # A town on an islet just off the coast, as Venice is, counts as a town of the mainland.
        large = Land([ring for ring in land.rings if _side_of_square_of_same_area(ring) > _MIN_ISLAND_WIDTH])
        homes = [flat(square) for square in squares]
        homes = [large.ashore(home, _COAST_TOLERANCE) for home in homes]
        lived_on = {land.island_near(home, _MAX_TOWN_DISTANCE_OFFSHORE) for home in homes} - {None}
        flat = Projection([*main, *(point for at, ring in enumerate(islands) if at in lived_on for point in ring)])
        centre = sum(flat.window(0)) / 2
        shift = unwrapped(centre, middle) - centre
        low, high = (corner + shift for corner in flat.window(0))
        slack, degree = (high - low) / 50, 1 / flat.units_per_degree

        def is_shown(at: int, ring: Ring) -> bool:
            south_west, north_east = corners_of(ring)
            gaps = (south_west - low + slack, high + slack - north_east)
            is_inside = all(gap.real >= 0 and gap.imag >= 0 for gap in gaps)
            return at in lived_on or (is_inside and _side_of_square_of_same_area(ring) > _MIN_ISLAND_WIDTH * degree)

        outline = [ring for at, ring in enumerate(islands) if is_shown(at, ring)]
        outline += [[unwrapped(point, middle) for point in ring] for ring in self._authors_outline]
        south_west, north_east = (corner + shift for corner in flat.window(_MARGIN_OF_NEARBY_LAND))
        around = set(atlas.provinces_meeting(south_west, north_east)) - self._provinces
        hidden = [ring for at, ring in enumerate(islands) if not is_shown(at, ring)]
        nearby = clip([*_merge_province_rings(around, middle), *hidden], box_ring(south_west, north_east))
        return _simplify_rings(
            outline,
            [ring for ring in nearby if _side_of_square_of_same_area(ring) > _MIN_ISLAND_WIDTH * degree],
            degree,
        )

    @cached_property
    def is_real(self) -> bool:
        """Whether the author's rings follow real coasts and borders, as those of an imaginary land do not."""
        points = [point for ring in self._authors_outline for point in ring]
        flat, sample = Projection(points), points[:: len(points) // _POINTS_SAMPLED + 1]

        def is_on_a_border(point: complex) -> bool:
            reach = (1 + 1j) * _COAST_TOLERANCE / flat.units_per_degree
            near = atlas.provinces_meeting(point - reach, point + reach)
            rings = (ring for province in near for ring in _rings_shifted_near_longitude(province, point.real))
            return any(abs(nearest_on_ring(ring, point) - point) < reach.real for ring in rings)

        return sum(map(is_on_a_border, sample)) > 0.8 * len(sample)


def with_islets(coasts: Coasts, towns: Iterable[complex]) -> Coasts:
    """Adds a small island under each town that lies far out at sea, as one does on an atoll too small to be drawn."""
    towns, outline = list(towns), list(coasts.outline)
    flat = Projection([*towns, *(point for ring in outline for point in ring)] or [0j])
    land, nearby = Land(flat.rings(outline)), Land(flat.background(coasts.nearby_land))
    radius = _ISLET_RADIUS / flat.units_per_degree
    least_gap = max(2 * _ISLET_RADIUS, _OFFSHORE_DEGREES * flat.units_per_degree)
    for town in towns:
        if flat(town) not in nearby and (not outline or land.distance_to(flat(town)) > least_gap):
            corners = (town + rect(radius, tau * corner / 6) for corner in range(6))
            outline.append([complex(round(point.real, 4), round(point.imag, 4)) for point in corners])
            land = Land(flat.rings(outline))
    return coasts._replace(outline=outline)


def _side_of_square_of_same_area(ring: Ring) -> float:
    return float(abs(signed_area(ring)) ** 0.5)


def _rings_shifted_near_longitude(province: int, middle: float) -> list[Ring]:
    """A province's rings, each moved by whole turns of the globe to lie near the longitude `middle`."""
    rings = atlas.rings_of(province)
    shifts = (360 * round((middle - ring[0].real) / 360) for ring in rings)
    return [[point + shift for point in ring] if shift else ring for ring, shift in zip(rings, shifts, strict=True)]


def _merge_province_rings(provinces: Iterable[int], middle: float) -> list[Ring]:
    rings = [ring for province in sorted(provinces) for ring in _rings_shifted_near_longitude(province, middle)]
    # The atlas cuts land in two at the 180th meridian. The halves merge only if they have the same points along it.
    seam = sorted({point.imag for ring in rings for point in ring if abs(point.real) == 180})

    def along_seam(start: complex, end: complex) -> list[complex]:
        if start.real != end.real or abs(start.real) != 180:
            return [start]
        between = [complex(start.real, y) for y in seam if (y - start.imag) * (y - end.imag) < 0]
        return [start, *(between if start.imag < end.imag else between[::-1])]

    return merge([[point for side in sides(ring) for point in along_seam(*side)] for ring in rings] if seam else rings)


@lru_cache(maxsize=8)
def _without_distant_islands(territory: Territory) -> list[Ring]:
    """A territory without the distant islands that would enlarge its map by much, for the sake of few people."""
    towns = atlas.towns_in(territory.provinces)[:_TOWNS_SAMPLED_FOR_POPULATION]
    middle = (towns[0].position if towns else atlas.rings_of(territory.provinces[0])[0][0]).real
    islands = [ring for ring in _merge_province_rings(territory.provinces, middle) if signed_area(ring) > 0]
    flat = Projection([point for ring in islands for point in ring], 8000)
    land, people = Land(flat.rings(islands)), Counter[int]()
    for town in towns:
        if (island := land.island_near(flat(town.position), _MAX_TOWN_DISTANCE_OFFSHORE)) is not None:
            people[island] += town.population
    shares = [people[at] / (people.total() or 1) for at in range(len(islands))]
    largest = max(range(len(islands)), key=lambda at: (shares[at], _side_of_square_of_same_area(islands[at])))
    squeeze = cos(radians(islands[largest][0].imag))
    boxes = [corners_of(complex(point.real * squeeze, point.imag) for point in ring) for ring in islands]
    kept = [at for at in range(len(islands)) if at == largest or shares[at] >= _MAIN_ISLAND_SHARE]
    # Where people are scattered over many islands, the nearest are added until nearly everybody is on the map.
    for at in sorted(people.keys() - kept, key=lambda at: _distance_between_boxes(boxes[largest], boxes[at])):
        kept += [at] * (sum(shares[one] for one in kept) < _MIN_SHARE_OF_POPULATION_ON_MAP)
    core = [corner for at in kept for corner in boxes[at]]
    notable = [
        at
        for at, ring in enumerate(islands)
        if shares[at] or _side_of_square_of_same_area(ring) > _side_of_square_of_same_area(islands[largest]) / 8
    ]
    # An archipelago is followed from each notable island to the next, for as long as the crossings are short.
    for here in kept:
        near = (
            at
            for at in notable
            if _distance_between_boxes(boxes[here], boxes[at]) < _bounding_box_diagonal(core) * _MAX_SEA_CROSSING_SHARE
        )
        kept += [at for at in near if at not in kept]

    def is_worth_its_room(at: int) -> bool:
        growth = _bounding_box_diagonal([*core, *boxes[at]]) / _bounding_box_diagonal(core) - 1
        return growth <= (0.1 + 12 * shares[at] if at in notable else 0.03)

    return [ring for at, ring in enumerate(islands) if at in kept or is_worth_its_room(at)]


def _bounding_box_diagonal(points: Iterable[complex]) -> float:
    low, high = corners_of(points)
    return abs(high - low)


def _distance_between_boxes(one: tuple[complex, complex], other: tuple[complex, complex]) -> float:
    """The distance between two boxes, each given by its lowest and highest corners."""
    before, after = one[0] - other[1], other[0] - one[1]
    return abs(complex(max(before.real, after.real, 0), max(before.imag, after.imag, 0)))


def _simplify_rings(outline: list[Ring], nearby: list[Ring], degree: float) -> Coasts:
    """Simplifies the rings until they have few enough points. `degree` is the size of a map's unit, in degrees."""
    tolerances = [_SIMPLIFICATION_TOLERANCE * degree, 2 * _SIMPLIFICATION_TOLERANCE * degree]
    digits = 2 if degree > 0.005 else 3 if degree > 0.0005 else 5
    for _ in range(_MAX_SIMPLIFICATIONS):
        rings = simplify_together([*outline, *nearby], [tolerances[0]] * len(outline) + [tolerances[1]] * len(nearby))
        rings = [[complex(round(point.real, digits), round(point.imag, digits)) for point in ring] for ring in rings]
        parts = [[ring for ring in part if len(ring) > 2] for part in (rings[: len(outline)], rings[len(outline) :])]
        excess = [sum(map(len, part)) / _MAX_POINTS for part in parts]
        if max(excess) <= 1:
            break
        # A ring's border with another takes the finer of their tolerances, so the outline's may have to grow too.
        is_stuck = tolerances[1] > 20 * tolerances[0]
        tolerances[0] *= max(excess[0], 1.3) if excess[0] > 1 or is_stuck else 1
        tolerances[1] = max(tolerances[0], tolerances[1] * (max(excess[1], 1.3) if excess[1] > 1 else 1))
    return Coasts(*parts)
