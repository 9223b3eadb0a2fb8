"""Finds squares that lie far off their map, as one does whose latitude and longitude are swapped."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from boardkit.engine.model import Material
from boardkit.errors import Fault
from boardkit.geography.globe import KM_PER_DEGREE, Projection
from boardkit.geography.plane import Land, Ring, box_ring, corners_of
from boardkit.text.catalogs import GEOGRAPHY as MESSAGES

# These are in the units of a `Projection`, on which the map's longer side is 2000. A ferry may lie well out at sea.
_MAX_DISTANCE_OUTSIDE_OUTLINE, _MAX_DISTANCE_ONCE_SWAPPED = 350, 60
_FEWEST_SQUARES_WITHOUT_OUTLINE = 5
_MAX_SQUARES_WITHOUT_OUTLINE = 300


def far_off_the_map(rules: Material) -> Iterator[Fault]:
    squares = [square for square in rules.squares.values() if square.lat is not None and square.lon is not None]
    positions = [complex(square.lon or 0, square.lat or 0) for square in squares]
    outline = [[complex(*point) for point in ring] for ring in rules.board.outline]
    if not outline and not _FEWEST_SQUARES_WITHOUT_OUTLINE <= len(squares) <= _MAX_SQUARES_WITHOUT_OUTLINE:
        return
    whole = _projection_and_land(outline) if outline else None
    for at, (square, position) in enumerate(zip(squares, positions, strict=True)):
        # With no outline, the map is taken to be the box that holds the other squares.
        flat, land = whole or _projection_and_land([box_ring(*corners_of(positions[:at] + positions[at + 1 :]))])
        distance = land.distance_to(flat(position))
        if distance > (_MAX_DISTANCE_OUTSIDE_OUTLINE if outline else 4 * _MAX_DISTANCE_OUTSIDE_OUTLINE):
            km = int(float(f"{distance / flat.units_per_degree * KM_PER_DEGREE:.2g}"))
            is_swapped = land.distance_to(flat(complex(position.imag, position.real))) < (
                _MAX_DISTANCE_ONCE_SWAPPED if outline else _MAX_DISTANCE_OUTSIDE_OUTLINE
            )
            if is_swapped or (outline and not square.off_road):
                key = "swapped" if is_swapped else "far_outside"
                message = MESSAGES(key, square=square.id, km=km, lat=square.lon, lon=square.lat)
                yield Fault(message, ("board", "squares", square.number, "lat"), warning=True)


def _projection_and_land(rings: Sequence[Ring]) -> tuple[Projection, Land]:
    flat = Projection([point for ring in rings for point in ring])
    return flat, Land(flat.rings(rings))
