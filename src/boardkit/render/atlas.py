"""Decides where a map's squares and coast go."""

from __future__ import annotations

from cmath import rect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import cos, radians, sqrt, tau

from boardkit.components import Graph
from boardkit.engine.model import Board
from boardkit.game.pack import Pack
from boardkit.render.artwork import proportions
from boardkit.render.geometry import Area, unit
from boardkit.render.shapes import Box
from boardkit.render.spreading import SPACING, spread, swell

RADIUS = 27.0
"""That of a square."""

_ROOM_PER_SQUARE = 160.0**2
_MARGIN = 90.0
_ROAD = 1.4 * SPACING
_MOST_LANDMARKS = 30
_PICTURE_SIDES = (1300, 3200)


@dataclass(frozen=True, slots=True)
class Atlas:
    width: float
    height: float
    places: Mapping[str, complex]
    coast: Sequence[Sequence[complex]]


def lay_out_map(pack: Pack, top: float) -> Atlas:
    board, squares = pack.rules.board, pack.rules.squares
    degrees = {
        name: complex(square.fields["lon"], square.fields["lat"])
        for name, square in squares.items()
        if "lon" in square.fields and "lat" in square.fields
    }
    rings = [[complex(*point) for point in ring] for ring in board.outline if ring]
    known, coast = _project(degrees, rings, len(squares))
    roads = list(board.roads)
    homes = _complete(Graph(roads, squares), known, coast)
    numbered = [(squares[one].number, squares[other].number) for one, other in roads]
    places = [homes[name] for name in squares]
    if known:
        places, coast = swell(places, coast)
    places = spread(places, numbered, Area(coast))
    shores = [point + side for ring in coast for point in ring for side in (-30 - 30j, 30 + 30j)]
    reach = [place + side * _MARGIN for place in places for side in (-1.2 - 1j, 1.2 + 1j)]
    bounds = Box.holding([*shores, *reach]).inset(-24)
    width = max(bounds.width, 760)
    shift = complex((width - bounds.width) / 2 - bounds.x, top - bounds.y)
    return Atlas(
        width,
        bounds.height + top,
        {name: place + shift for name, place in zip(squares, places, strict=True)},
        [[point + shift for point in ring] for ring in coast],
    )


def pin_on_picture(board: Board, top: float) -> Atlas:
    """No square is moved. The picture is made large enough for them not to touch, within reason."""
    shape = proportions(board.picture or "")
    places = {name: complex(x * shape, y) for name, (x, y) in board.pins.items()}
    across = sorted(places.values(), key=lambda place: place.real)
    gaps = (abs(one - other) for at, one in enumerate(across) for other in across[at + 1 : at + 40])
    wanted = 2.5 * RADIUS / max(min(gaps, default=1), 1e-6)
    least, most = (side / max(shape, 1) for side in _PICTURE_SIDES)
    height = min(max(wanted, least), most)
    width = max(height * shape, 760)
    corner = complex((width - height * shape) / 2, top)
    return Atlas(width, top + height, {name: corner + place * height for name, place in places.items()}, [])


def _project(
    degrees: Mapping[str, complex], rings: list[list[complex]], count: int
) -> tuple[dict[str, complex], list[list[complex]]]:
    """Flattens the globe around the middle of the map, at a scale that gives each square enough room."""
    points = [*degrees.values(), *(point for ring in rings for point in ring)]
    if not points:
        return {}, []
    # A map of the Pacific is narrower with its longitudes counted from 0 to 360.
    longitudes = [point.real for point in points]
    turned = [longitude % 360 for longitude in longitudes]
    over_the_date_line = max(turned) - min(turned) < min(max(longitudes) - min(longitudes) - 1, 180)
    squeeze = max(cos(radians(Box.holding(points).centre.imag)), 0.1)

    def flat(point: complex) -> complex:
        return complex((point.real % 360 if over_the_date_line else point.real) * squeeze, -point.imag)

    bounds = Box.holding(map(flat, points))
    longest = max(bounds.width, bounds.height)
    if longest < 1e-9:
        return dict.fromkeys(degrees, 0j), []
    scale = sqrt(max(count, 14) * _ROOM_PER_SQUARE / (longest * max(min(bounds.width, bounds.height), longest / 5)))
    return (
        {name: (flat(point) - bounds.centre) * scale for name, point in degrees.items()},
        [[(flat(point) - bounds.centre) * scale for point in ring] for ring in rings],
    )


def _complete(graph: Graph, known: Mapping[str, complex], coast: list[list[complex]]) -> dict[str, complex]:
    """Places the squares that have no coordinates, so that distances on paper follow distances by road."""
    places = dict(known)
    loose: list[dict[str, complex]] = []
    seen: set[str] = set()
    for first in graph.squares:
        if first in seen:
            continue
        part = list(graph.distances(first))
        seen.update(part)
        fixed = {name: known[name] for name in part if name in known}
        if fixed:
            places |= _between(graph, part, fixed)
        else:
            loose.append(_unfolded(graph, part))
    # Parts that touch nothing with a place go in rows, under the rest.
    taken = Box.holding([*places.values(), *(point for ring in coast for point in ring)] if places else [0j])
    row_width = max(taken.width, _ROAD * sqrt(2 * len(graph.squares)))
    x, y, row_height = 0.0, (taken.bottom + _ROAD if places else -_ROAD), 0.0
    for piece in loose:
        box = Box.holding(piece.values())
        if x and x + box.width > row_width:
            x, y, row_height = 0, y + row_height + _ROAD, 0
        corner = complex(taken.x + x - box.x, y - box.y) if known or len(loose) > 1 else -box.centre
        places |= {name: place + corner for name, place in piece.items()}
        x, row_height = x + box.width + _ROAD, max(row_height, box.height)
    return places


def _between(graph: Graph, part: list[str], fixed: Mapping[str, complex]) -> dict[str, complex]:
    """Strings squares evenly between the placed ones that their roads lead to. A dead end sticks out."""
    places, queue = dict(fixed), list(fixed)
    for name in queue:
        for other in graph.neighbours(name):
            if other not in places:
                places[other] = places[name] + rect(_ROAD, 2.4 * len(places))
                queue.append(other)
    free = [name for name in part if name not in fixed]
    for _ in range(min(200, 40_000 // (len(free) + 1) + 5)):
        for name in free:
            near = graph.neighbours(name)
            two_away = {far for other in near for far in graph.neighbours(other)[:6]} - {name, *near}
            wishes = [places[other] + unit(places[name] - places[other]) * _ROAD for other in near]
            away = sum(unit(places[name] - places[far]) for far in sorted(two_away))
            places[name] = sum(wishes) / len(wishes) + away * 8
    return places


def _unfolded(graph: Graph, part: list[str]) -> dict[str, complex]:
    """Stress majorisation, from a first guess made of each square's distances to four far-apart landmarks."""
    if len(part) == 1:
        return {part[0]: 0j}
    landmarks = [part[-1]]
    gaps = dict(graph.distances(part[-1]))
    while len(landmarks) < _MOST_LANDMARKS and any(gaps.values()):
        landmarks.append(max(gaps, key=gaps.__getitem__))
        gaps = {name: min(gap, graph.distances(landmarks[-1])[name]) for name, gap in gaps.items()}
    far = {landmark: graph.distances(landmark) for landmark in landmarks}
    west, east, north, south = (far[name] for name in (landmarks * 2)[:4])
    places = {
        name: complex(west[name] - east[name], north[name] - south[name]) * _ROAD / 2
        + rect(20, tau * index / len(part))
        for index, name in enumerate(part)
    }
    ties = {
        name: {other: 2 for near in graph.neighbours(name) for other in graph.neighbours(near)[:6] if other != name}
        | dict.fromkeys(graph.neighbours(name), 1)
        | {landmark: steps[name] for landmark, steps in far.items() if landmark != name}
        for name in part
    }
    for _ in range(max(3, min(120, 12_000 // len(part)))):
        for name, others in ties.items():
            here = places[name]
            pulls = sum((places[to] + unit(here - places[to]) * steps * _ROAD) / steps for to, steps in others.items())
            places[name] = pulls / sum(1 / steps for steps in others.values())
    return _compact(places)


def _compact(places: Mapping[str, complex]) -> dict[str, complex]:
    """Turned to take the least room, lying flat like a page. A long, thin map is then bent into a horseshoe."""

    def bulk(turn: complex) -> float:
        box = Box.holding(place * turn for place in places.values())
        return (box.width + _ROAD) * (box.height + _ROAD) * (1 if box.width >= box.height else 2)

    turn = min((rect(1, tau * step / 72) for step in range(36)), key=bulk)
    box = Box.holding(place * turn for place in places.values())
    flat = {name: place * turn - box.centre for name, place in places.items()}
    if box.width < 4 * (box.height + 2 * _ROAD):
        return flat
    radius = box.width / (0.85 * tau)
    return {name: -1j * rect(radius - place.imag, place.real / radius) for name, place in flat.items()}
