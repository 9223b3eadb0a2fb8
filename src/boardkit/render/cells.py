"""Draws a board whose squares lie on a grid, round a ring, or at their own coordinates."""

from __future__ import annotations

from collections.abc import Iterator

from boardkit.render.arrows import Router, draw_arrow, draw_chevron, draw_ladder, draw_slide
from boardkit.render.cell_faces import CellFace
from boardkit.render.cell_plan import UNIT, CellPlan, facing, side_at, steps_between
from boardkit.render.colours import INK, RULE, deepened
from boardkit.render.geometry import unit
from boardkit.render.heat import Heat
from boardkit.render.legend import draw_legend, ring_entries
from boardkit.render.position import resting_places
from boardkit.render.roadmap import draw_ferry, draw_road
from boardkit.render.shapes import Box, Circle, Group, Paint, Path, Shape, line
from boardkit.render.square_facts import square_facts
from boardkit.render.style import PackStyle

_LEGEND_WIDTH = 440.0


def draw_cells(style: PackStyle, plan: CellPlan, frame: Box, heat: Heat | None) -> list[Shape]:
    facts = square_facts(style)
    under, over = _ways(style, plan)
    squares = []
    for square in style.pack.rules.squares.values():
        face = CellFace(style, plan, square, heat)
        face.draw(facts.get(square.id, ()))
        under += face.ground
        squares.append(Group(face.shapes, title=style.describe(square), data={"square": square.id}))
    return [*under, *_jumps(style, plan, frame), *squares, *_empty_places(style, plan), *over, *_middle(style, plan)]


def _ways(style: PackStyle, plan: CellPlan) -> tuple[list[Shape], list[Shape]]:
    """What joins the squares: lines that go under them, and chevrons that go over them."""
    board = style.pack.rules.board
    # A large board is seen from further off.
    size = min(max(plan.width / 80, 14), 22)
    under: list[Shape] = []
    over: list[Shape] = []
    for ends in board.roads:
        draw = draw_ferry if ends in board.ferries else draw_road
        under += draw(line(*(plan.boxes[end].centre for end in ends)))
    for (start, end), colour in (dict.fromkeys(board.one_way) | steps_between(style.pack.rules)).items():
        one, other, ink = plan.boxes[start], plan.boxes[end], deepened(colour) if colour else INK
        leaving, entering = (one.centre, other.centre) if (start, end) in board.one_way else facing(one, other)
        gap = abs(entering - leaving)
        if gap > 0.9 * UNIT and (start, end) not in board.one_way:
            over += draw_arrow([leaving + (entering - leaving) * step / 16 for step in range(17)], ink)
            continue
        if gap > 1 and (start, end) not in board.one_way:
            under.append(Path(line(leaving, entering), Paint(None, ink, 4)))
        way = unit(entering - leaving) if gap > 1 else side_at(one, leaving)
        over.append(
            Group([draw_chevron((leaving + entering) / 2, way, ink, size)], data={"step": start, "towards": end})
        )
    return under, over


def _empty_places(style: PackStyle, plan: CellPlan) -> Iterator[Shape]:
    """A ring for each piece, where only one player's wait or arrive."""
    rules = style.pack.rules
    groups = rules.piece_sets[rules.max_players].group_of
    for (piece, square), (x, y, radius) in resting_places(plan, style.pack, rules.max_players).items():
        if (colour := plan.own_colour(square)) and groups[piece].colour and groups[piece].seat is not None:
            yield Circle(complex(x, y), 1.1 * radius, Paint(style.wash(colour, 0.3), RULE, 1.5))


def _jumps(style: PackStyle, plan: CellPlan, frame: Box) -> Iterator[Shape]:
    squares = style.pack.rules.squares
    jumping = [square for square in squares.values() if square.fields.get("to", square.id) != square.id]
    router = Router(frame, len(jumping))
    for square in jumping:
        kind, target = style.kinds[square.kind], squares[square.fields["to"]]
        start, end = (plan.boxes[one.id].centre + 14j for one in (square, target))
        if kind.icon in ("ladder", "chute"):
            shapes = (draw_ladder if kind.icon == "ladder" else draw_slide)(start, end, kind.colour)
        else:
            points = router.route(start, end, (0.3 * UNIT, 0.25 * UNIT))
            shapes = draw_arrow(points, deepened(kind.colour), dashed=target.number < square.number)
        yield Group(shapes, data={"from": square.id, "to": target.id})


def _middle(style: PackStyle, plan: CellPlan) -> Iterator[Shape]:
    """A ring has room inside it to explain its squares."""
    hollow, entries = plan.hollow(), list(ring_entries(style))
    if hollow and entries:
        room, legend = hollow.inset(0.4 * UNIT), draw_legend(entries, _LEGEND_WIDTH)
        scale = min(room.width / legend.width, room.height / legend.height, 1.5)
        if scale >= 0.7:
            yield Group(legend.shapes, room.centre - scale * complex(legend.width, legend.height) / 2, scale)
