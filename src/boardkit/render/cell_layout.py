"""Where the squares of a grid, a ring or a board of coordinates lie, and how they are joined."""

from __future__ import annotations

from collections import defaultdict
from itertools import pairwise

from boardkit.components.route import Route
from boardkit.engine.model import Material, RouteSpec, Square
from boardkit.geography.plane import unit
from boardkit.render.shapes import BBox

UNIT = 120.0
"""The side of an ordinary square, in drawing units."""
BAND = 27.0
"""The height of the strip at the top of a square, which shows its number and its region's colour."""

_BOARD_MARGIN = 34.0
_MIN_BOARD_WIDTH = 760.0
_MIN_CELL_SIDE = 0.6 * UNIT


def steps_between(rules: Material) -> dict[tuple[str, str], str | None]:
    """Maps each step between two squares of a route or a track to its route's colour, or to None if it is shared."""
    steps: dict[tuple[str, str], str | None] = {}
    for one in rules.board.routes.values():
        for step in ((square, onward) for square, ahead in one.route.squares.items() for onward in ahead):
            steps[step] = None if step in steps else one.colour
    if rules.track and (rules.start is not None or not steps):
        ids = rules.square_ids
        steps |= dict.fromkeys(pairwise([*ids, *ids[:1] * (rules.track.overshoot == "wrap")]))
    return steps


def jumps(rules: Material) -> list[tuple[Square, Square]]:
    """The two ends of each ladder, chute or arrow."""
    squares = rules.squares
    return [(start, squares[start.to]) for start in squares.values() if start.to and start.to != start.id]


def resting_word(rules: Material, square: str) -> str | None:
    """The message key that names a start or home square of pieces, or None for any other square."""
    routes = [one.route for one in rules.board.routes.values() if square in one.route.squares]
    if not routes or not all(square in route.resting for route in routes):
        return None
    return "square.start" if any(route.start == square for route in routes) else "square.home"


def facing(one: BBox, other: BBox) -> tuple[complex, complex]:
    """The closest pair of points on two boxes. Where two sides face each other, the middle of their overlap is used."""

    def ends(low: float, high: float, other_low: float, other_high: float) -> tuple[float, float]:
        if high <= other_low or other_high <= low:
            return (high, other_low) if high <= other_low else (low, other_high)
        middle = (max(low, other_low) + min(high, other_high)) / 2
        return middle, middle

    xs, ys = ends(one.x, one.right, other.x, other.right), ends(one.y, one.bottom, other.y, other.bottom)
    return complex(xs[0], ys[0]), complex(xs[1], ys[1])


def side_at(box: BBox, point: complex) -> complex:
    """The outward direction at a point on a box's edge: perpendicular to a side, or diagonal at a corner."""
    away = point - box.centre
    across, down = (
        (part > 0) - (part < 0) if abs(part) > size / 2 - 0.01 else 0
        for part, size in ((away.real, box.width), (away.imag, box.height))
    )
    return unit(complex(across, down) or away)


class CellLayout:
    def __init__(self, rules: Material, top: float) -> None:
        cells = {
            name: BBox(UNIT * x, UNIT * y, max(UNIT * width, _MIN_CELL_SIDE), max(UNIT * height, _MIN_CELL_SIDE))
            for name, (x, y, width, height) in rules.board.cells.items()
        }
        bounds = BBox.holding(corner for box in cells.values() for corner in box.corners)
        self.width = max(bounds.width + 2 * _BOARD_MARGIN, _MIN_BOARD_WIDTH)
        self.height = top + bounds.height + 2 * _BOARD_MARGIN
        self.bounds = BBox((self.width - bounds.width) / 2, top + _BOARD_MARGIN, bounds.width, bounds.height)
        across, down = self.bounds.x - bounds.x, self.bounds.y - bounds.y
        self.boxes = {name: box._replace(x=box.x + across, y=box.y + down) for name, box in cells.items()}
        self.routes: dict[str, list[RouteSpec]] = defaultdict(list)
        """The routes that pass through each square."""
        for one in rules.board.routes.values():
            for square in one.route.squares:
                self.routes[square].append(one)
        #: These are the start and home squares, where pieces rest off the playing track.
        self.resting = {square for square in self.routes if resting_word(rules, square)}

    def is_large(self, square: str) -> bool:
        return min(self.boxes[square][2:]) >= 1.9 * UNIT

    def own_colour(self, square: str) -> str | None:
        """The colour of the route that passes through a square, if there is exactly one."""
        routes = self.routes.get(square, ())
        return routes[0].colour if len(routes) == 1 else None

    def gates(self, square: str) -> dict[complex, RouteSpec]:
        """If each coloured route enters a home square by its own side, maps each side's direction to its route."""
        box, routes, sides = self.boxes[square], self.routes.get(square, ()), {}
        for one in routes:
            if one.colour and one.route.home == square:
                before = next(at for at, ahead in one.route.squares.items() if square in ahead)
                sides[side_at(box, facing(box, self.boxes[before])[0])] = one
        return sides if len(sides) == len(routes) > 1 and set(sides) <= {1, -1, 1j, -1j} else {}

    def berth(self, square: str, route: Route | None = None) -> BBox:
        """The part of a square where pawns stand, or where the pieces of `route` do."""
        box = self.boxes[square]
        if square not in self.resting:
            return BBox(box.x + 0.2 * UNIT, box.y + 0.26 * UNIT, box.width - 0.24 * UNIT, box.height - 0.3 * UNIT)
        for side, one in self.gates(square).items():
            if one.route is route:
                middle = box.centre + 0.32 * complex(side.real * box.width, side.imag * box.height)
                return BBox.around(middle, 0.33 * box.width, 0.33 * box.height)
        if self.is_large(square):
            return box.inset(0.2 * min(box.width, box.height))
        return BBox(box.x + 12, box.y + 36, box.width - 24, box.height - 48) if box.height > 60 else box

    def tray(self, square: str) -> BBox:
        """The part of a square where counters are drawn."""
        box = self.boxes[square]
        if self.is_large(square):
            side = 0.52 * min(box.width, box.height)
            return BBox.around(box.centre - 0.1j * box.height, 1.2 * side, side)
        return BBox(box.x + 0.27 * box.width, box.y + 1, 0.72 * box.width, BAND + 2)

    def hollow(self) -> BBox | None:
        """The empty middle of a ring of squares, or None if there is not enough room to write there."""
        inside = self.bounds.inset(UNIT + 1)
        is_free = min(inside.width, inside.height) > 2.9 * UNIT and not any(map(inside.meets, self.boxes.values()))
        return inside if is_free else None
