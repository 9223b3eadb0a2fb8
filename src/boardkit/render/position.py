"""What a game has put on the board: pawns, pieces, owners' marks and counters."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from boardkit.engine.model import PackData
from boardkit.errors import BoardkitError
from boardkit.game.pack import Pack
from boardkit.game.views import View
from boardkit.render.cell_plan import BAND, UNIT, CellPlan
from boardkit.render.colours import INK, WHITE
from boardkit.render.icons import draw_icon
from boardkit.render.pawns import draw_pawn, draw_token, huddle, in_rows, seat_pawns
from boardkit.render.plans import Spot, plan_of, spots_of
from boardkit.render.shapes import Box, Circle, Group, Paint, Rect, Shape
from boardkit.render.style import Emblem, PackStyle
from boardkit.render.typesetting import centred
from boardkit.text.catalogs import RENDER as MESSAGES

LARGEST_PIECE = 0.32 * UNIT
_LARGEST_IN_A_YARD = 0.48 * UNIT
_MOST_COUNTERS = 12


def pawn_spots(pack: Pack) -> dict[str, Spot]:
    """Where pawns stand. On a tile, that is clear of its number and its name."""
    plan = plan_of(pack)
    if not isinstance(plan, CellPlan):
        return spots_of(pack)
    return {name: Spot.at(box.centre + 0.22j * box.height, 0.3 * UNIT) for name, box in plan.boxes.items()}


def resting_places(plan: CellPlan, pack: Pack, seats: int) -> dict[tuple[str, str], Spot]:
    """By piece and square. Off the board each piece has a place of its own, so that none shifts when another leaves."""
    berths = defaultdict[tuple[str, Box], list[str]](list)
    for group in pack.rules.piece_sets[seats].groups.values():
        for square in group.route.resting & plan.resting:
            berths[square, plan.berth(square, group.route)] += group.pieces
    return {
        (piece, square): Spot.at(*place)
        for (square, box), pieces in berths.items()
        for piece, place in zip(pieces, in_rows(len(pieces), box, _LARGEST_IN_A_YARD), strict=True)
    }


def piece_spots(pack: Pack, seats: int, squares: Mapping[str, str]) -> dict[str, Spot]:
    """Where to draw each piece, given its square."""
    plan, spots = plan_of(pack), spots_of(pack)
    resting = resting_places(plan, pack, seats) if isinstance(plan, CellPlan) else {}
    found = {piece: resting[piece, square] for piece, square in squares.items() if (piece, square) in resting}
    sharing = defaultdict(list)
    for piece, square in squares.items():
        if piece not in found:
            sharing[square].append(piece)
    for square, pieces in sharing.items():
        x, y, radius = spots[square]
        if isinstance(plan, CellPlan):
            places = in_rows(len(pieces), plan.berth(square), LARGEST_PIECE)
        else:
            places = in_rows(len(pieces), Box.around(complex(x, y), *[max(2 * radius, 70)] * 2), 26)
        found |= {piece: Spot.at(*place) for piece, place in zip(pieces, places, strict=True)}
    return found


def draw_position(style: PackStyle, view: View) -> Iterator[Shape]:
    pack, seats = style.pack, len(view["players"])
    _check_board(pack, [*(one["square"] for one in (*view["players"], *view["pieces"])), *view["squares"]])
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
    for piece, (x, y, radius) in piece_spots(pack, seats, squares).items() if squares else ():
        shape = draw_piece(style, piece, seats, complex(x, y), radius)
        yield Group([shape], data={"piece": piece, "on": squares[piece]})


def _check_board(pack: Pack, squares: Iterable[str | None]) -> None:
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
    """Counters that belong to a square from the start take its region's colour."""
    rules = style.pack.rules
    region = style.region_of(rules.squares[square]) if rules.variables[variable].start else None
    return (region or style.counters[variable]).colour


def draw_marks(style: PackStyle, variables: Mapping[str, Mapping[str, PackData]], seats: int) -> Iterator[Shape]:
    """Each square's owner and counters, from its variables."""
    rules, plan, spots = style.pack.rules, plan_of(style.pack), spots_of(style.pack)
    pawns = seat_pawns(rules, seats)
    for square, values in variables.items():
        x, y, radius = spots[square]
        is_tile = isinstance(plan, CellPlan)
        box = plan.boxes[square] if isinstance(plan, CellPlan) else Box.around(complex(x, y), 2 * radius, 2 * radius)
        owner = values.get(rules.ownership or "")
        if type(owner) is int and 0 <= owner < seats:
            colour, under_band = pawns[owner].colour, Box(box.x, box.y + BAND, box.width, box.height - BAND)
            frame: list[Shape] = [Circle(box.centre, radius, Paint(None, colour, 7))]
            if is_tile:
                frame = [
                    Rect(under_band, Paint(colour, opacity=0.25)),
                    Rect(under_band.inset(3), Paint(None, colour, 4)),
                ]
            sign = draw_pawn(owner, complex(box.x + 18, box.bottom - 36 * is_tile), 12, pawn=pawns[owner])
            yield Group([*frame, sign], data={"owned": square, "by": str(owner)})
        tray = plan.tray(square) if isinstance(plan, CellPlan) else Box.around(complex(x, box.y), 84, 28)
        counted = {name: int(values[name]) for name in style.counters if isinstance(values.get(name), int | float)}
        counted = {name: count for name, count in counted.items() if count}
        for index, (name, count) in enumerate(counted.items()):
            part = tray._replace(x=tray.x + index * tray.width / len(counted), width=tray.width / len(counted))
            shapes = _counters(style.counters[name], counter_colour(style, name, square), count, part)
            yield Group(shapes, data={"counters": square, "variable": name, "count": str(count)})


def _counters(emblem: Emblem, colour: str, count: int, tray: Box) -> list[Shape]:
    """Too many to take in at a glance are one, with their number."""
    places = in_rows(count, tray, 27) if 0 < count <= _MOST_COUNTERS else []
    if places and places[0][1] >= 9:
        # Small ones would be lost on a band of their own colour.
        grounds = [Circle(centre, 1.2 * radius, Paint(WHITE)) for centre, radius in places if radius < 16]
        return [*grounds, *(draw_counter(emblem, colour, *place) for place in places)]
    (first, radius), (second, _) = in_rows(2, tray, 27)
    size = 2 * radius * min(0.8, 1.5 / len(str(count)))
    figure: list[Shape] = [
        Circle(second, 1.15 * radius, Paint(WHITE, INK, 1)),
        centred(second, str(count), size, INK, True),
    ]
    return [draw_counter(emblem, colour, first, radius), *figure]
