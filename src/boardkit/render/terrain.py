"""Draws what lies under a map's roads: the sea, the land and the regions' tints."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterator, Sequence
from math import tau

from boardkit.geography.plane import Land, Ring, clip, cut, signed_area, unit
from boardkit.render.colours import PAPER
from boardkit.render.map_layout import MapLayout
from boardkit.render.shapes import BBox, Paint, Path, Rect, Shape, polygon
from boardkit.render.style import PackStyle

_SEA_COLOUR = "#cfe6f2"
_COAST_COLOUR = "#5f93b3"
_NEARBY_LAND_COLOUR = "#e2e0d8"
_NEARBY_COAST_COLOUR = "#b3c3cb"
_TINT_RADIUS = 62.0
_MAX_DISTANCE_JOINING_TINTS = 215.0
_POINTS_PER_TINT_DISC = 48
_CORNER_RADIUS = 14.0


def draw_terrain(style: PackStyle, layout: MapLayout, frame: BBox, with_tints: bool) -> Iterator[Shape]:
    coast = [_with_rounded_corners(ring) for ring in layout.coast]
    is_painted = bool(coast) and not style.save_ink and not style.pack.rules.board.picture
    if is_painted:
        yield Rect(frame, Paint(_SEA_COLOUR))
        if nearby := _svg_path_of_rings(clip(layout.nearby_land, frame.inset(1).corners)):
            yield Path(nearby, Paint(_NEARBY_LAND_COLOUR, _NEARBY_COAST_COLOUR, 1.5))
        yield Path(_svg_path_of_rings(coast), Paint(PAPER))
    if with_tints and not style.save_ink:
        for region, patches in region_patches(style, layout, coast, frame).items():
            yield Path(_svg_path_of_rings(patches), Paint(style.regions[region].colour, opacity=0.22))
    if coast:
        yield Path(_svg_path_of_rings(coast), Paint(None, _COAST_COLOUR, 2.2))


def region_patches(style: PackStyle, layout: MapLayout, coast: Sequence[Ring], frame: BBox) -> dict[str, list[Ring]]:
    """The land near each region's squares. Each point goes to the nearest square, as in a Voronoi diagram."""
    land, squares = Land(coast), style.pack.rules.squares
    members = {name: layout.places[name] for name, square in squares.items() if square.region in style.regions}
    islands = {name: land.island_near(place, _CORNER_RADIUS) for name, place in members.items()}
    lakes = [ring for at, ring in enumerate(coast) if at not in islands.values() and _is_hole(ring, coast)]
    patches: dict[str, list[Ring]] = {}
    for name, place in members.items():
        island = islands[name]
        if coast and island is None:
            continue
        gaps = {other: there - place for other, there in members.items() if islands[other] == island and there != place}
        # A patch stretches towards the nearby squares of its own region, so that together they make one shape.
        kin = [gap for other, gap in gaps.items() if squares[other].region == squares[name].region]
        cell = _hull_of_discs([place, *(place + gap for gap in kin if abs(gap) < _MAX_DISTANCE_JOINING_TINTS)])
        for gap in gaps.values():
            if abs(gap) < 2 * (_MAX_DISTANCE_JOINING_TINTS + _TINT_RADIUS):
                cell = cut(cell, place + gap / 2, place + gap / 2 + gap * 1j)
        if found := clip([frame.corners] if island is None else [coast[island], *lakes], cell):
            patches.setdefault(str(squares[name].region), []).extend(found)
    return patches


def _hull_of_discs(centres: Sequence[complex]) -> list[complex]:
    ways = [rect(_TINT_RADIUS, tau * corner / _POINTS_PER_TINT_DISC) for corner in range(_POINTS_PER_TINT_DISC)]
    return [max(centres, key=lambda centre: (centre / way).real) + way for way in ways]


def _is_hole(ring: Ring, rings: Sequence[Ring]) -> bool:
    larger = [other for other in rings if abs(signed_area(other)) > abs(signed_area(ring))]
    return sum(ring) / len(ring) in Land(larger)


def _svg_path_of_rings(rings: Sequence[Ring]) -> str:
    return "".join(polygon(*ring) for ring in rings)


def _with_rounded_corners(ring: Ring) -> Ring:
    """A ring with its corners rounded, which softens a coarse outline. Short sides are left as they are."""
    points = []
    for before, corner, after in zip([ring[-1], *ring[:-1]], ring, [*ring[1:], ring[0]], strict=True):
        enter, leave = (
            corner + unit(to - corner) * min(abs(to - corner) / 2, _CORNER_RADIUS) for to in (before, after)
        )
        shares = (0.1, 0.37, 0.63, 0.9) if abs(enter - corner) + abs(leave - corner) > _CORNER_RADIUS else ()
        points += [(1 - t) ** 2 * enter + 2 * t * (1 - t) * corner + t**2 * leave for t in shares] or [corner]
    return points
