"""The legend: what each sign on the board means."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from boardkit.engine.model import Square
from boardkit.render.arrows import draw_arrow, draw_chevron
from boardkit.render.artwork import draw_icon
from boardkit.render.cell_layout import jumps
from boardkit.render.colours import GREY, INK, WHITE, deepened, heat_colour
from boardkit.render.facts import square_facts
from boardkit.render.pawns import draw_pawn, draw_token, seat_pawns
from boardkit.render.roadmap import draw_ferry, draw_road
from boardkit.render.shapes import BBox, Circle, Drawing, Group, Paint, Rect, Shape, line
from boardkit.render.style import SEE_LEGEND_ICON, Emblem, Heat, PackStyle
from boardkit.render.typesetting import Paragraph, set_text

SIZE = 16.0
"""The font size of the legend's text."""

_SYMBOL_SIZE = 42.0
_ENTRY_GAP = 12.0
_MIN_COLUMN_WIDTH = 380.0


@dataclass(frozen=True, slots=True)
class Entry:
    sign: Sequence[Shape]
    """The symbol that the entry explains, drawn around the origin."""
    name: str
    text: str = ""

    def draw(self, width: float) -> Drawing:
        paragraphs = [Paragraph(self.name, 1.06, True), Paragraph(self.text, above=0.1)]
        text = partial(set_text, paragraphs, width=width - _SYMBOL_SIZE - _ENTRY_GAP, size=SIZE)
        height = text(0).height
        words = text(complex(_SYMBOL_SIZE + _ENTRY_GAP, max(0, (_SYMBOL_SIZE - height) / 2))).labels
        symbol = Group(self.sign, _SYMBOL_SIZE * (0.5 + 0.5j))
        return Drawing(width, max(height, _SYMBOL_SIZE) + _ENTRY_GAP, [symbol, *words], self.name)


def _kind_entries(style: PackStyle) -> Iterator[Entry]:
    used = {square.kind for square in style.pack.rules.squares.values()}
    for key, kind in style.pack.rules.looks.kinds.items():
        if key in used:
            emblem = style.kinds[key]
            yield Entry(_draw_kind_symbol(style, emblem), emblem.name, style.text(kind.legend))


def ring_entries(style: PackStyle) -> Iterator[Entry]:
    """The entries for the middle of a ring board: the kinds of square, and what a square's numbers mean."""
    yield from _kind_entries(style)
    for facts in list(square_facts(style).values())[:1]:
        sample = "\n".join(fact.worded(style) for fact in facts)
        yield Entry([draw_icon("book", 0, 30, INK)], style.say("legend.figures"), sample)


def _square_label(style: PackStyle, square: Square) -> str:
    name = style.square_name(square)
    return f"{square.id} {name}".strip() if style.pack.rules.track else name or square.id


def _fact_entries(style: PackStyle) -> Iterator[Entry]:
    """Yields entries for the squares' facts. Squares with the same facts share one entry."""
    squares, alike = style.pack.rules.squares, dict[str, list[Square]]()
    for name, facts in square_facts(style).items():
        alike.setdefault("\n".join(fact.worded(style) for fact in facts), []).append(squares[name])
    for text, members in alike.items():
        regions = {style.region_of(square) for square in members}
        region = regions.pop() if len(regions) == 1 else None
        sign = _draw_region_symbol(style, region) if region else _draw_kind_symbol(style, style.kinds[members[0].kind])
        yield Entry(sign, ", ".join(_square_label(style, square) for square in members), text)


def _equipment_entries(style: PackStyle) -> Iterator[Entry]:
    rules = style.pack.rules
    for key, kind in style.pieces.items():
        if kind.icon:
            yield Entry([draw_token(kind.icon, kind.colour if rules.pieces[key].shared else GREY, 0, 17)], kind.name)
    for key, counter in style.counters.items():
        start = rules.variables[key].squares and rules.variables[key].start
        text = style.say("legend.counters", count=start) if start else ""
        yield Entry([draw_icon(counter.icon or "", 0, 34, INK, counter.colour)], counter.name, text)
    for route in rules.board.routes.values():
        if route.name and route.colour:
            yield Entry([draw_chevron(0, 1, deepened(route.colour), 14)], style.text(route.name))


def board_entries(style: PackStyle) -> Iterator[Entry]:
    squares = style.pack.rules.squares.values()
    yield from _kind_entries(style)
    # List the squares that have their own text. Squares of one kind with the same text share an entry.
    own: dict[tuple[str, str], list[str]] = {}
    for square in squares:
        if square.text is not None:
            own.setdefault((square.kind, style.text(square.legend)), []).append(_square_label(style, square))
    for (key, text), names in own.items():
        emblem = replace(style.kinds[key], icon=style.kinds[key].icon or SEE_LEGEND_ICON)
        yield Entry(_draw_kind_symbol(style, emblem), ", ".join(names), text)
    yield from _road_and_arrow_entries(style)
    shown = {square.region for square in squares}
    for key, region in style.regions.items():
        if key in shown:
            yield Entry(_draw_region_symbol(style, region), region.name)
    yield from _fact_entries(style)
    yield from _equipment_entries(style)


def _draw_kind_symbol(style: PackStyle, kind: Emblem) -> list[Shape]:
    """Draws a miniature square of this kind."""
    ground, ink = style.kind_inks(kind)
    if style.has_tiles:
        square: Shape = Rect(BBox.around(0, 40, 40), Paint(ground, style.dark, 1.2), 6)
    else:
        square = Circle(0, 20, Paint(ground, deepened(kind.colour), 2))
    shade = WHITE if style.has_tiles else ground
    return [square, draw_icon(kind.icon, 0, 28, ink, shade)] if kind.icon else [square]


def _draw_region_symbol(style: PackStyle, region: Emblem) -> list[Shape]:
    disc = Circle(0, 20, Paint(style.band(region.colour)[0], deepened(region.colour), 2))
    return [disc, *style.region_tag(region, 0, 13)]


def _road_and_arrow_entries(style: PackStyle) -> Iterator[Entry]:
    rules, sample = style.pack.rules, line(-17, 17)
    if rules.board.roads:
        yield Entry(draw_road(sample), style.say("legend.road"))
    if rules.board.ferries:
        yield Entry(draw_ferry(sample), style.say("legend.ferry"))
    if rules.board.one_way:
        yield Entry([*draw_road(sample), draw_chevron(0, 1, INK)], style.say("legend.one_way"))
    arrows = jumps(rules)
    if rules.board.cells and style.has_tiles:
        arrows = [ends for ends in arrows if style.kinds[ends[0].kind].icon not in ("ladder", "chute")]
    if rules.track and style.has_tiles:
        for back in sorted({end.number < start.number for start, end in arrows}):
            arrow = draw_arrow([-30 + step * 6 for step in range(11)], INK, back)
            yield Entry([Group(arrow, scale=0.66)], style.say("legend.back" if back else "legend.forward"))


def player_entries(style: PackStyle, names: Sequence[str]) -> Iterator[Entry]:
    pawns = seat_pawns(style.pack.rules, len(names))
    return (Entry([draw_pawn(seat, 0, 16, pawn=pawns[seat])], name) for seat, name in enumerate(names))


def heat_entry(style: PackStyle, heat: Heat) -> Entry:
    scale = [Rect(BBox(-21 + 7 * step, -14, 7.2, 28), Paint(heat_colour(step / 5))) for step in range(6)]
    return Entry(scale, style.say("legend.heat", lowest=heat.written(heat.lowest), highest=heat.written(heat.highest)))


def draw_legend(entries: Sequence[Entry], width: float) -> Drawing:
    """Draws the entries in columns of about equal height."""
    count = max(1, int(width // _MIN_COLUMN_WIDTH))
    pitch = (width + 2 * _ENTRY_GAP) / count
    drawn = [entry.draw(pitch - 2 * _ENTRY_GAP) for entry in entries]
    height = sum(entry.height for entry in drawn) / count
    while len(columns := in_columns(drawn, height)) > count:
        height *= 1.02
    shapes = [
        Group(entry.shapes, complex(index * pitch, top))
        for index, column in enumerate(columns)
        for top, entry in column
    ]
    return Drawing(width, max((top + entry.height for column in columns for top, entry in column), default=0), shapes)


def in_columns(items: Sequence[Drawing], height: float) -> list[list[tuple[float, Drawing]]]:
    """Fills columns of this height one after another. Each item is paired with its distance from the top."""
    columns: list[list[tuple[float, Drawing]]] = []
    used = 0.0
    for item in items:
        if not columns or used + item.height > height:
            columns.append([])
            used = 0
        columns[-1].append((used, item))
        used += item.height
    return columns
