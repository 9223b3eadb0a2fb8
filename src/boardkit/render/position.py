"""Draws a game's position on the board: pawns, pieces, owners' marks and counters."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from boardkit.engine.model import PieceGroup
from boardkit.errors import BoardkitError
from boardkit.game.pack import Pack
from boardkit.game.views import View
from boardkit.render.artwork import draw_icon
from boardkit.render.cell_layout import BAND, UNIT, CellLayout
from boardkit.render.colours import INK, WHITE
from boardkit.render.layouts import Spot, layout_of, spots_of
from boardkit.render.pawns import draw_pawn, draw_token, huddle, in_rows, seat_pawns
from boardkit.render.shapes import BBox, Circle, Group, Paint, Rect, Shape
from boardkit.render.style import Emblem, PackStyle
from boardkit.render.typesetting import centred
from boardkit.text.catalogs import RENDER as MESSAGES

_MAX_PIECE_RADIUS = 0.32 * UNIT
_MAX_RESTING_RADIUS = 0.48 * UNIT
_MAX_COUNTERS_DRAWN = 12
_MAX_RESTING_SIDE_BY_SIDE = 7


def pawn_spots(pack: Pack) -> dict[str, Spot]:
    """Where pawns stand on each square. On a tile, they stand clear of its number and its name."""
    layout = layout_of(pack)
    if not isinstance(layout, CellLayout):
        return spots_of(pack)
    return {name: Spot.at(box.centre + 0.22j * box.height, 0.3 * UNIT) for name, box in layout.boxes.items()}


def resting_places(layout: CellLayout, pack: Pack, seats: int) -> dict[tuple[str, str], Spot]:
    """A fixed spot for each piece on its start and home squares, so that no piece shifts when another leaves."""
    berths = defaultdict[tuple[str, BBox], list[Sequence[str]]](list)
    for group in pack.rules.piece_sets[seats].groups.values():
        for square in sorted(group.route.resting & layout.resting):
            berths[square, layout.berth(square, group.route)].append(group.pieces)
    spots: dict[tuple[str, str], Spot] = {}
    for (square, box), stacks in berths.items():
        if max(map(len, stacks)) <= _MAX_RESTING_SIDE_BY_SIDE:
            stacks = [[piece] for stack in stacks for piece in stack]
        for stack, place in zip(stacks, in_rows(len(stacks), box, _MAX_RESTING_RADIUS), strict=True):
            spots |= {(piece, square): Spot.at(*place) for piece in stack}
    return spots


def piece_spots(pack: Pack, seats: int, squares: Mapping[str, str]) -> dict[str, Spot]:
    """Where to draw each piece, given its square. Identical pieces on one square share a spot, as a stack."""
    layout, spots = layout_of(pack), spots_of(pack)
    resting = resting_places(layout, pack, seats) if isinstance(layout, CellLayout) else {}
    found = {piece: resting[piece, square] for piece, square in squares.items() if (piece, square) in resting}
    groups = pack.rules.piece_sets[seats].group_of
    sharing = defaultdict[str, dict[PieceGroup, list[str]]](dict)
    for piece, square in squares.items():
        if piece not in found:
            sharing[square].setdefault(groups[piece], []).append(piece)
    for square, stacks in sharing.items():
        x, y, radius = spots[square]
        if isinstance(layout, CellLayout):
            places = in_rows(len(stacks), layout.berth(square), _MAX_PIECE_RADIUS)
        else:
            places = in_rows(len(stacks), BBox.around(complex(x, y), *[max(2 * radius, 70)] * 2), 26)
        for stack, place in zip(stacks.values(), places, strict=True):
            found |= dict.fromkeys(stack, Spot.at(*place))
    return found


def draw_position(style: PackStyle, view: View) -> Iterator[Shape]:
    pack, seats = style.pack, len(view["players"])
    _check_squares_exist(pack, [*(one["square"] for one in (*view["players"], *view["pieces"])), *view["squares"]])
    yield from draw_marks(style, view["squares"], seats)
    pawns, spots, sharing = seat_pawns(pack.rules, seats), pawn_spots(pack), defaultdict(list)
    for player in view["players"]:
        if player["square"] is not None and not player["out"]:
            sharing[player["square"]].append(player)
    for square, players in sharing.items():
        x, y, radius = spots[square]
        for player, (centre, size) in zip(players, huddle(len(players), complex(x, y), radius), strict=True):
            yield draw_pawn(player["seat"], centre, size, player["name"], pawn=pawns[player["seat"]])
    squares = {piece["id"]: piece["square"] for piece in view["pieces"]}
    placed = piece_spots(pack, seats, squares) if squares else {}
    for piece, (x, y, radius) in placed.items():
        shape = draw_piece(style, piece, seats, complex(x, y), radius)
        yield Group([shape], data={"piece": piece, "on": squares[piece]})
    for (x, y, radius), count in Counter(placed.values()).items():
        if count > 1:
            yield Group(_draw_stack_count(count), complex(x, y), radius / 10, data={"stack": str(count)})


def _draw_stack_count(count: int) -> list[Shape]:
    """Draws a tag at the foot of a piece whose radius is 10."""
    return [Rect(BBox.around(10j, 22, 11), Paint(INK, WHITE, 1), 5), centred(10j, f"×{count}", 9, WHITE, True)]


def _check_squares_exist(pack: Pack, squares: Iterable[str | None]) -> None:
    for square in squares:
        if square is not None and square not in pack.rules.squares:
            raise BoardkitError(MESSAGES("other_board", square=square, pack=pack.name))


def draw_piece(style: PackStyle, piece: str, seats: int, centre: complex, radius: float, plain: bool = False) -> Shape:
    group = style.pack.rules.piece_sets[seats].group_of[piece]
    kind = style.pieces[group.kind.id]
    if group.seat is None:
        return draw_token(kind.icon or "", group.colour or kind.colour, centre, radius)
    pawn = seat_pawns(style.pack.rules, seats)[group.seat]
    if kind.icon:
        return draw_token(kind.icon, pawn.colour, centre, radius)
    return draw_pawn(group.seat, centre, radius, pawn=pawn, plain=plain)


def draw_counter(emblem: Emblem, colour: str, centre: complex, radius: float) -> Shape:
    return draw_icon(emblem.icon or "", centre, 2.3 * radius, INK, colour)


def counter_colour(style: PackStyle, variable: str, square: str) -> str:
    """A counter's colour. Counters that lie on a square from the start take the colour of that square's region."""
    rules = style.pack.rules
    region = style.region_of(rules.squares[square]) if rules.variables[variable].start else None
    return (region or style.counters[variable]).colour


def draw_marks(style: PackStyle, variables: Mapping[str, Mapping[str, object]], seats: int) -> Iterator[Shape]:
    """Draws each square's owner and counters, given the squares' variables."""
    rules, layout, spots = style.pack.rules, layout_of(style.pack), spots_of(style.pack)
    pawns, tiles = seat_pawns(rules, seats), layout if isinstance(layout, CellLayout) else None
    for square, values in variables.items():
        x, y, radius = spots[square]
        box = tiles.boxes[square] if tiles else BBox.around(complex(x, y), 2 * radius, 2 * radius)
        owner = values.get(rules.ownership or "")
        if type(owner) is int and 0 <= owner < seats:
            colour, under_band = pawns[owner].colour, BBox(box.x, box.y + BAND, box.width, box.height - BAND)
            frame: list[Shape] = [Circle(box.centre, radius, Paint(None, colour, 7))]
            if tiles:
                tint = Rect(under_band, Paint(colour, opacity=0.25))
                frame = [tint, Rect(under_band.inset(3), Paint(None, colour, 4))]
            sign = draw_pawn(owner, complex(box.x + 18, box.bottom - (36 if tiles else 0)), 12, pawn=pawns[owner])
            yield Group([*frame, sign], data={"owned": square, "by": str(owner)})
        tray = tiles.tray(square) if tiles else BBox.around(complex(x, box.y), 84, 28)
        numbers = {name: int(value) for name in style.counters if isinstance(value := values.get(name), int | float)}
        counted = {name: count for name, count in numbers.items() if count}
        for index, (name, count) in enumerate(counted.items()):
            part = tray._replace(x=tray.x + index * tray.width / len(counted), width=tray.width / len(counted))
            shapes = _draw_counters(style.counters[name], counter_colour(style, name, square), count, part)
            yield Group(shapes, data={"counters": square, "variable": name, "count": str(count)})


def _draw_counters(emblem: Emblem, colour: str, count: int, tray: BBox) -> list[Shape]:
    """Draws `count` counters in a tray. If there are too many to count at a glance, draws one and a number."""
    places = in_rows(count, tray, 27) if 0 < count <= _MAX_COUNTERS_DRAWN else []
    if places and places[0][1] >= 9:
        # Put a white disc behind small counters, which would be hard to see on a band of their own colour.
        grounds = [Circle(centre, 1.2 * radius, Paint(WHITE)) for centre, radius in places if radius < 16]
        return [*grounds, *(draw_counter(emblem, colour, *place) for place in places)]
    (first, radius), (second, _) = in_rows(2, tray, 27)
    size = 2 * radius * min(0.8, 1.5 / len(str(count)))
    disc = Circle(second, 1.15 * radius, Paint(WHITE, INK, 1))
    return [draw_counter(emblem, colour, first, radius), disc, centred(second, str(count), size, INK, True)]
