"""Draws a board whose squares lie on a grid, round a ring, or at their own coordinates."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from boardkit.engine.model import Square
from boardkit.geography.plane import unit
from boardkit.render.arrows import ArrowRouter, draw_arrow, draw_chevron, draw_ladder, draw_slide
from boardkit.render.artwork import draw_icon
from boardkit.render.cell_layout import BAND, UNIT, CellLayout, facing, jumps, resting_word, side_at, steps_between
from boardkit.render.colours import GREY, INK, PAPER, RULE, WHITE, deepened, ink_on
from boardkit.render.facts import Fact, square_facts
from boardkit.render.legend import draw_legend, ring_entries
from boardkit.render.position import resting_places
from boardkit.render.roadmap import draw_ferry, draw_road
from boardkit.render.shapes import BBox, Circle, Group, Label, Paint, Path, Rect, Shape, line, polygon
from boardkit.render.style import Heat, PackStyle, draw_heat_figure
from boardkit.render.typesetting import centred, fit_text, headline, text_width

_INNER_LEGEND_WIDTH = 440.0
_MIN_FONT_SIZE = 8
_MAX_FACTS_ON_SQUARE = 2
_FACT_LINE_HEIGHT = 19


def draw_cells(style: PackStyle, layout: CellLayout, frame: BBox, heat: Heat | None) -> list[Shape]:
    facts = square_facts(style)
    under, over = _draw_connections(style, layout)
    squares = []
    for square in style.pack.rules.squares.values():
        face = CellFace(style, layout, square, heat)
        face.draw(facts.get(square.id, ()))
        under += face.ground
        squares.append(Group(face.shapes, title=style.describe(square), data={"square": square.id}))
    under += _draw_jumps(style, layout, frame)
    return [*under, *squares, *_draw_piece_slots(style, layout), *over, *_draw_inner_legend(style, layout)]


def _draw_connections(style: PackStyle, layout: CellLayout) -> tuple[list[Shape], list[Shape]]:
    """Draws what joins the squares. Returns the lines that go under them, and the chevrons that go over them."""
    board = style.pack.rules.board
    # Chevrons are bigger on a large board, because it is shown at a smaller scale.
    size = min(max(layout.width / 80, 14), 22)
    under: list[Shape] = []
    over: list[Shape] = []
    for ends in board.roads:
        draw = draw_ferry if ends in board.ferries else draw_road
        under += draw(line(*(layout.boxes[end].centre for end in ends)))
    steps = dict.fromkeys(board.one_way) | steps_between(style.pack.rules)
    for (start, end), colour in steps.items():
        one, other, ink = layout.boxes[start], layout.boxes[end], deepened(colour) if colour else INK
        leaving, entering = (one.centre, other.centre) if (start, end) in board.one_way else facing(one, other)
        gap = abs(entering - leaving)
        if gap <= 1 and (end, start) in steps:
            # Routes run both ways here, and two chevrons would only hide each other.
            continue
        if gap > 0.9 * UNIT and (start, end) not in board.one_way:
            over += draw_arrow([leaving + (entering - leaving) * step / 16 for step in range(17)], ink)
            continue
        if gap > 1 and (start, end) not in board.one_way:
            under.append(Path(line(leaving, entering), Paint(None, ink, 4)))
        way = unit(entering - leaving) if gap > 1 else side_at(one, leaving)
        chevron = draw_chevron((leaving + entering) / 2, way, ink, size)
        over.append(Group([chevron], data={"step": start, "towards": end}))
    return under, over


def _draw_piece_slots(style: PackStyle, layout: CellLayout) -> Iterator[Shape]:
    """Draws an empty circle for each piece, on the start and home squares that belong to a single player."""
    rules = style.pack.rules
    groups = rules.piece_sets[rules.max_players].group_of
    places = resting_places(layout, style.pack, rules.max_players)
    for (x, y, radius), (piece, square) in {spot: place for place, spot in places.items()}.items():
        if (colour := layout.own_colour(square)) and groups[piece].colour and groups[piece].seat is not None:
            yield Circle(complex(x, y), 1.1 * radius, Paint(style.wash(colour, 0.3), RULE, 1.5))


def _draw_jumps(style: PackStyle, layout: CellLayout, frame: BBox) -> Iterator[Shape]:
    pairs = jumps(style.pack.rules)
    router = ArrowRouter(frame, len(pairs))
    for square, target in pairs:
        kind = style.kinds[square.kind]
        start, end = (layout.boxes[one.id].centre + 14j for one in (square, target))
        if kind.icon in ("ladder", "chute"):
            shapes = (draw_ladder if kind.icon == "ladder" else draw_slide)(start, end, kind.colour)
        else:
            points = router.route(start, end, (0.3 * UNIT, 0.25 * UNIT))
            shapes = draw_arrow(points, deepened(kind.colour), dashed=target.number < square.number)
        yield Group(shapes, data={"from": square.id, "to": target.id})


def _draw_inner_legend(style: PackStyle, layout: CellLayout) -> Iterator[Shape]:
    """Draws a legend in the empty middle of a ring of squares, if it fits at a readable size."""
    hollow, entries = layout.hollow(), list(ring_entries(style))
    if hollow and entries:
        room, legend = hollow.inset(0.4 * UNIT), draw_legend(entries, _INNER_LEGEND_WIDTH)
        scale = min(room.width / legend.width, room.height / legend.height, 1.5)
        if scale >= 0.7:
            yield Group(legend.shapes, room.centre - scale * complex(legend.width, legend.height) / 2, scale)


class CellFace:
    """Draws one square of a grid or a ring. `ground` goes under any ladder or arrow, and `shapes` go over them."""

    def __init__(self, style: PackStyle, layout: CellLayout, square: Square, heat: Heat | None) -> None:
        self._style, self._layout, self._square, self._heat = style, layout, square, heat
        self._box, self._kind_emblem = layout.boxes[square.id], style.kinds[square.kind]
        self.ground: list[Shape] = []
        self.shapes: list[Shape] = []

    def draw(self, facts: Sequence[Fact]) -> None:
        square, heat = self._square, self._heat
        if square.id in self._layout.resting:
            self._draw_resting_square()
        else:
            self._draw_tile(facts)
        if heat and (figure := heat.figure(square.id)):
            self.shapes += draw_heat_figure(figure, self._box.centre + 12j, 24, 34)

    def _background_colour(self) -> str:
        style, layout, square = self._style, self._layout, self._square
        if self._heat:
            return self._heat.colour(square.id)
        if colour := layout.own_colour(square.id) or self._entry_colour():
            return style.wash(colour, 0.55)
        if region := style.region_of(square):
            return style.wash(region.colour, 0.1)
        if self._kind_emblem.icon:
            return style.kind_inks(self._kind_emblem)[0]
        return PAPER if square.number % 2 and not style.save_ink else WHITE

    def _entry_colour(self) -> str | None:
        """The colour of the route whose pieces enter the board on this square, if there is exactly one."""
        here = self._square.id
        entering = [one for one in self._layout.routes.get(here, ()) if one.route.from_start.get(here) == 1]
        is_entry = len(entering) == 1 and entering[0].route.start in entering[0].route.resting
        return entering[0].colour if is_entry else None

    def _draw_tile(self, facts: Sequence[Fact]) -> None:
        style, square, box, ground = self._style, self._square, self._box, self._background_colour()
        ink = ink_on(ground) if self._heat else INK
        name, icon, region = style.square_name(square), style.square_icon(square), style.region_of(square)
        is_large = self._layout.is_large(square.id)
        self.ground.append(Rect(box, Paint(ground, style.dark, 2.2)))
        # This invisible shape makes the whole square respond to the mouse.
        self.shapes.append(Path(polygon(*box.corners), Paint(WHITE, opacity=0)))
        heading_ink = ink
        if region:
            band, heading_ink = style.band(region.colour)
            self.shapes.append(Rect(box._replace(height=BAND), Paint(band, style.dark, 2.2)))
            self.shapes += style.region_tag(region, complex(box.right - 17, box.y + BAND / 2), 12)
        is_numbered = bool(style.square_number(square) and (style.pack.rules.track or not name))
        if not name and square.id == style.pack.rules.start:
            name = self._kind_emblem.name or style.say("square.start")
        elif not name and style.pack.rules.graph is not None:
            name = self._kind_emblem.name or square.id
        if is_numbered:
            self._draw_heading(heading_ink, 19 if region else 24 if name or facts else 34)
        room = BBox(box.x + 10, box.y + BAND + 3, box.width - 20, box.height - BAND - 8)
        for place, fact in reversed(list(enumerate(facts[:_MAX_FACTS_ON_SQUARE]))):
            size = min(17 - 3 * place, (room.width + 6) / text_width(fact.value, 1, not place))
            # Leave out a fact that is too long for the square. The legend still shows it.
            if size >= _MIN_FONT_SIZE:
                at = complex(room.centre.real, room.bottom - _FACT_LINE_HEIGHT * 0.6)
                self.shapes.append(centred(at, fact.value, size, ink, not place))
                room = room._replace(height=room.height - _FACT_LINE_HEIGHT)
        if icon and not (facts and name and not is_large):
            room = self._draw_icon(icon, room, bool(name), 44 if is_large else 22)
        if name:
            self._draw_name(name, room, 30 if is_large else 18, ink)

    def _draw_heading(self, ink: str, largest: float) -> None:
        square, box = self._square, self._box
        target = square.to or square.id
        words = square.id if target == square.id else f"{square.id} → {target}"
        size = min(largest, (box.width - 14) / text_width(words, 1, True))
        self.shapes.append(Label(complex(box.x + 7, box.y + 6 + 0.76 * size), words, size, ink, True))

    def _draw_icon(self, icon: str, room: BBox, is_named: bool, name_height: float) -> BBox:
        """Draws the square's icon, and returns the room that is left below it."""
        height = room.height - name_height * is_named
        size, (_, ink) = 0.94 * min(room.width, height), self._style.kind_inks(self._kind_emblem)
        is_large = self._layout.is_large(self._square.id)
        shade = self._style.wash(self._kind_emblem.colour, 0.5) if is_large else WHITE
        centre = complex(room.centre.real, room.y + height / 2)
        if self._square.to is None or icon not in ("ladder", "chute"):
            self.shapes.append(draw_icon(icon, centre, size if is_large else min(size, 74), ink, shade))
        return BBox(room.x, room.y + height, room.width, room.height - height)

    def _draw_name(self, name: str, room: BBox, size: float, ink: str) -> None:
        block = fit_text([headline(name, ink)], room, size, _MIN_FONT_SIZE, 0.4, hyphens=True)
        self.shapes += block.labels
        if block.cut:
            self._style.note("problem.square_name", square=self._square.id)

    def _draw_resting_square(self) -> None:
        style, layout, square, box = self._style, self._layout, self._square, self._box
        colour, gates = layout.own_colour(square.id), layout.gates(square.id)
        name = style.square_name(square) or self._kind_emblem.name
        name = name or style.say(resting_word(style.pack.rules, square.id) or "")
        icon = style.square_icon(square)
        if gates:
            self.shapes.append(Rect(box, Paint(WHITE, style.dark, 2.2)))
            for side, route in gates.items():
                ends = (side * (1 + turn) for turn in (1j, -1j))
                corners = (box.centre + complex(end.real * box.width, end.imag * box.height) / 2 for end in ends)
                ground = style.band(route.colour or GREY)[0]
                self.shapes.append(Path(polygon(box.centre, *corners), Paint(ground, style.dark, 2.2)))
            radius = 0.13 * min(box.width, box.height)
            self.shapes.append(Circle(box.centre, radius, Paint(WHITE, style.dark, 2.2)))
            self.shapes.append(draw_icon(icon or "trophy", box.centre, 1.4 * radius, INK))
        elif layout.is_large(square.id):
            ground, ink = style.band(colour or style.colour)
            inside = layout.berth(square.id).inset(-20)
            self.shapes += [Rect(box, Paint(ground, style.dark, 2.2)), Rect(inside, Paint(WHITE, ink, 2), 30)]
            self._draw_name(name, BBox(box.x, box.y + 4, box.width, inside.y - box.y - 4), 54, ink)
        else:
            ink = deepened(colour or style.colour)
            self.shapes.append(Rect(box.inset(7), Paint(style.wash(colour or GREY, 0.1), ink, 2.5, (8, 7)), 16))
            if name.isdecimal():
                self._draw_name(name, box.inset(12), 60, ink)
                return
            self._draw_name(name, BBox(box.x + 12, box.y + 10, box.width - 24, 28), 22, ink)
            if icon:
                berth = layout.berth(square.id)
                self.shapes.append(draw_icon(icon, berth.centre, 0.9 * min(berth.width, berth.height), ink))
