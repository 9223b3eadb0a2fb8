"""The seats' pawns, which differ by colour, by shape and by number."""

from __future__ import annotations

from cmath import rect
from dataclasses import dataclass, replace
from math import ceil, pi, tau

from boardkit.engine.model import Material, Seat
from boardkit.render.artwork import draw_icon
from boardkit.render.colours import INK, WHITE, ink_on
from boardkit.render.shapes import BBox, Circle, Group, Paint, Path, Shape, polygon
from boardkit.render.typesetting import centred

_PAWN_PATH_RADIUS = 10
_CIRCLE_PATH = "M10 0C10 5.5 5.5 10 0 10C-5.5 10 -10 5.5 -10 0C-10 -5.5 -5.5 -10 0 -10C5.5 -10 10 -5.5 10 0Z"
_CROSS_PATH = polygon(*(point * 1j**turn for turn in range(4) for point in (-5 - 10j, 5 - 10j, 5 - 5j)))


@dataclass(frozen=True, slots=True)
class Pawn:
    """A seat's pawn. `path` is its outline as SVG path data, about 10 units in radius around the origin."""

    colour: str
    shape: str
    path: str

    @property
    def ink(self) -> str:
        """A colour that can be read on the pawn."""
        return ink_on(self.colour)


def _star_path(corners: int, *radii: float, turn: float = 0) -> str:
    steps = corners * len(radii)
    return polygon(*(rect(radii[step % len(radii)], tau * (step / steps + turn) - pi / 2) for step in range(steps)))


PAWNS = (
    Pawn("#d62828", "circle", _CIRCLE_PATH),
    Pawn("#1565c0", "square", _star_path(4, 12, turn=1 / 8)),
    Pawn("#f6c90e", "triangle", polygon(-12j, 11.5 + 8j, -11.5 + 8j)),
    Pawn("#1b7f4b", "diamond", _star_path(4, 11.8)),
    Pawn("#7b3fa0", "star", _star_path(5, 12.5, 7)),
    Pawn("#f28c1e", "hexagon", _star_path(6, 10.8)),
    Pawn("#6ec6f0", "cross", _CROSS_PATH),
    Pawn("#f49ac2", "heart", "M0 11C-20 -2 -7 -16 0 -7C7 -16 20 -2 0 11Z"),
    Pawn("#6d4426", "pentagon", _star_path(5, 11)),
    Pawn("#30343a", "shield", "M-9 -9L9 -9C10 3 7 8 0 11.5C-7 8 -10 3 -9 -9Z"),
    Pawn("#a5d64c", "drop", "M0 -12.5C4 -6 9 -3 9 2C9 13 -9 13 -9 2C-9 -3 -4 -6 0 -12.5Z"),
    Pawn("#0e7f86", "sun", _star_path(10, 11.5, 8.3)),
)
"""The pawn of each seat, starting with seat 0."""


def seat_pawns(rules: Material, seats: int) -> list[Pawn]:
    """The pawn of each seat. A seat whose pieces follow a coloured route takes that route's colour."""
    pieces = rules.piece_sets.get(seats)
    colours = {group.seat: group.colour for group in pieces.groups.values() if group.colour} if pieces else {}
    return [replace(pawn, colour=colours.get(Seat(seat), pawn.colour)) for seat, pawn in enumerate(PAWNS)]


def draw_pawn(
    seat: int, centre: complex, radius: float, name: str | None = None, *, pawn: Pawn | None = None, plain: bool = False
) -> Shape:
    """Draws a seat's pawn. With `plain`, the seat's number is left off."""
    pawn = pawn or PAWNS[seat]
    shapes: list[Shape] = [Path(pawn.path, Paint(WHITE, WHITE, 4)), Path(pawn.path, Paint(pawn.colour, INK, 1.1))]
    shapes += [] if plain else [centred(0.3j, str(seat + 1), 11 if seat < 9 else 9, pawn.ink, True)]
    data = {} if name is None else {"seat": str(seat)}
    return Group(shapes, centre, radius / _PAWN_PATH_RADIUS, title=name, data=data)


def draw_token(icon: str, colour: str, centre: complex, radius: float) -> Shape:
    """Draws a piece as an icon on a coloured disc."""
    shapes = [
        Circle(0, 12, Paint(WHITE)),
        Circle(0, 10.5, Paint(colour, INK, 1.1)),
        draw_icon(icon, 0, 15.5, ink_on(colour), colour),
    ]
    return Group(shapes, centre, radius / _PAWN_PATH_RADIUS)


def in_rows(count: int, box: BBox, largest: float) -> list[tuple[complex, float]]:
    """Packs `count` circles into a box in rows, as large as they fit. Returns each one's centre and radius."""

    def pitch(columns: int) -> float:
        return min(box.width / columns, box.height / ceil(count / columns))

    if not count:
        return []
    columns = max(range(count, 0, -1), key=pitch)
    rows, radius = ceil(count / columns), min(pitch(columns) / 2.3, largest)
    step = min(pitch(columns), 3.4 * radius)
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        places.append((box.centre + step * complex(column - (in_row - 1) / 2, row - (rows - 1) / 2), radius))
    return places


def huddle(count: int, centre: complex, radius: float) -> list[tuple[complex, float]]:
    """The centre and radius of each of the pawns that share a square."""
    if count == 1:
        return [(centre, min(0.9 * radius, 26))]
    # On a small square, let the pawns spill over the edge, so that they stay large enough to tell apart.
    size = max(min(radius * (0.5 - 0.022 * count), 25), 17 - count / 3)
    reach = size * (0.62 + 0.22 * count)
    return [(centre + rect(reach, pi + tau * place / count), size) for place in range(count)]
