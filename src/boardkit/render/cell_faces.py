"""Draws one square of a grid or a ring."""

from __future__ import annotations

from collections.abc import Sequence

from boardkit.engine.model import Square
from boardkit.render.cell_plan import BAND, CellPlan, resting_word
from boardkit.render.colours import GREY, INK, PAPER, WHITE, deepened, ink_on
from boardkit.render.font import text_width
from boardkit.render.heat import Heat
from boardkit.render.icons import draw_icon
from boardkit.render.shapes import Box, Circle, Label, Paint, Path, Rect, Shape, polygon
from boardkit.render.square_facts import Fact
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, centred, fit_text

_SMALLEST = 8
_MOST_FACTS = 2
_FACT_LINE = 19


class CellFace:
    """`ground` goes under any ladder or arrow, and `shapes` over them."""

    def __init__(self, style: PackStyle, plan: CellPlan, square: Square, heat: Heat | None) -> None:
        self._style, self._plan, self._square, self._heat = style, plan, square, heat
        self._box, self._kind = plan.boxes[square.id], style.kinds[square.kind]
        self.ground: list[Shape] = []
        self.shapes: list[Shape] = []

    def draw(self, specs: Sequence[Fact]) -> None:
        square, heat = self._square, self._heat
        if square.id in self._plan.resting:
            self._off_the_board()
        else:
            self._tile(specs)
        if heat and (figure := heat.figure(square.id)):
            box = Box.around(self._box.centre + 12j, text_width(figure, 24, True) + 16, 34)
            self.shapes += [Rect(box, Paint(WHITE, INK, 1), 14), centred(box.centre, figure, 24, INK, True)]

    def _ground(self) -> str:
        style, plan, square = self._style, self._plan, self._square
        if self._heat:
            return self._heat.colour(square.id)
        if colour := plan.own_colour(square.id) or self._entry_colour():
            return style.wash(colour, 0.55)
        if region := style.region_of(square):
            return style.wash(region.colour, 0.1)
        if self._kind.icon:
            return style.kind_inks(self._kind)[0]
        return PAPER if square.number % 2 and not style.save_ink else WHITE

    def _entry_colour(self) -> str | None:
        """That of the only route whose pieces come in here."""
        here = self._square.id
        entering = [one for one in self._plan.routes.get(here, ()) if one.route.from_start.get(here) == 1]
        is_entry = len(entering) == 1 and entering[0].route.start in entering[0].route.resting
        return entering[0].colour if is_entry else None

    def _tile(self, specs: Sequence[Fact]) -> None:
        style, square, box, ground = self._style, self._square, self._box, self._ground()
        ink = ink_on(ground) if self._heat else INK
        name, icon, region = style.square_name(square), style.square_icon(square), style.region_of(square)
        is_large = self._plan.is_large(square.id)
        self.ground.append(Rect(box, Paint(ground, style.dark, 2.2)))
        # Unseen, so that all of the square answers to the pointer.
        self.shapes.append(Path(polygon(*box.corners), Paint(WHITE, opacity=0)))
        heading_ink = ink
        if region:
            band, heading_ink = style.band(region.colour)
            self.shapes.append(Rect(box._replace(height=BAND), Paint(band, style.dark, 2.2)))
            self.shapes += style.region_tag(region, complex(box.right - 17, box.y + BAND / 2), 12)
        is_named_by_id = style.shows_ids and bool(style.pack.rules.track or not name)
        if not name and square.id == style.pack.rules.start:
            name = self._kind.name or style.say("square.start")
        elif not name and not style.shows_ids:
            name = self._kind.name or square.id
        if is_named_by_id:
            self._heading(heading_ink, 19 if region else 24 if name or specs else 34)
        room = Box(box.x + 10, box.y + BAND + 3, box.width - 20, box.height - BAND - 8)
        for place, spec in reversed(list(enumerate(specs[:_MOST_FACTS]))):
            size = min(17 - 3 * place, (room.width + 6) / text_width(spec.value, 1, not place))
            # One that is too long for the square is still in the legend.
            if size >= _SMALLEST:
                at = complex(room.centre.real, room.bottom - _FACT_LINE * 0.6)
                self.shapes.append(centred(at, spec.value, size, ink, not place))
                room = room._replace(height=room.height - _FACT_LINE)
        if icon and not (specs and name and not is_large):
            room = self._icon(icon, room, bool(name), 44 if is_large else 22)
        if name:
            self._name(name, room, 30 if is_large else 18, ink)

    def _heading(self, ink: str, largest: float) -> None:
        square, box = self._square, self._box
        target = square.fields.get("to", square.id)
        words = square.id if target == square.id else f"{square.id} → {target}"
        size = min(largest, (box.width - 14) / text_width(words, 1, True))
        self.shapes.append(Label(complex(box.x + 7, box.y + 6 + 0.76 * size), words, size, ink, True))

    def _icon(self, icon: str, room: Box, is_named: bool, name_height: float) -> Box:
        """Draws it, and gives the room that is left under it."""
        height = room.height - name_height * is_named
        size, (_, ink) = 0.94 * min(room.width, height), self._style.kind_inks(self._kind)
        is_large = self._plan.is_large(self._square.id)
        shade = self._style.wash(self._kind.colour, 0.5) if is_large else WHITE
        centre = complex(room.centre.real, room.y + height / 2)
        if "to" not in self._square.fields or icon not in ("ladder", "chute"):
            self.shapes.append(draw_icon(icon, centre, size if is_large else min(size, 74), ink, shade))
        return Box(room.x, room.y + height, room.width, room.height - height)

    def _name(self, name: str, room: Box, size: float, ink: str) -> None:
        block = fit_text([Paragraph(name, 1, True, ink, "middle")], room, size, _SMALLEST, 0.4, hyphens=True)
        self.shapes += block.labels
        if block.cut:
            self._style.note("problem.square_name", square=self._square.id)

    def _off_the_board(self) -> None:
        style, plan, square, box = self._style, self._plan, self._square, self._box
        colour, gates = plan.own_colour(square.id), plan.gates(square.id)
        name = (
            style.square_name(square) or self._kind.name or style.say(resting_word(style.pack.rules, square.id) or "")
        )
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
        elif plan.is_large(square.id):
            ground, ink = style.band(colour or style.colour)
            inside = plan.berth(square.id).inset(-20)
            self.shapes += [Rect(box, Paint(ground, style.dark, 2.2)), Rect(inside, Paint(WHITE, ink, 2), 30)]
            self._name(name, Box(box.x, box.y + 4, box.width, inside.y - box.y - 4), 54, ink)
        else:
            ink = deepened(colour or style.colour)
            self.shapes.append(Rect(box.inset(7), Paint(style.wash(colour or GREY, 0.1), ink, 2.5, (8, 7)), 16))
            self._name(name, Box(box.x + 12, box.y + 10, box.width - 24, 28), 22, ink)
            if icon:
                berth = plan.berth(square.id)
                self.shapes.append(draw_icon(icon, berth.centre, 0.9 * min(berth.width, berth.height), ink))
