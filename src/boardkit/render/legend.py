"""The legend: what each sign on the board means."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from boardkit.render.arrows import draw_arrow
from boardkit.render.colours import INK, WHITE, deepened, heat_colour
from boardkit.render.heat import Heat
from boardkit.render.icons import draw_icon
from boardkit.render.look import OWN_WORDS, Emblem, Look
from boardkit.render.pawns import draw_pawn
from boardkit.render.roadmap import draw_ferry, draw_road
from boardkit.render.shapes import Box, Circle, Drawing, Group, Paint, Rect, Shape, line
from boardkit.render.typesetting import Paragraph, set_text

SIZE = 16.0
"""The size of its text."""

_SIGN = 42.0
_GAP = 12.0
_COLUMN = 380.0


@dataclass(frozen=True, slots=True)
class Entry:
    sign: Sequence[Shape]
    """Drawn around the origin."""
    name: str
    text: str = ""

    def draw(self, width: float) -> Drawing:
        paragraphs = [Paragraph(self.name, 1.06, True), Paragraph(self.text, above=0.1)]
        text = partial(set_text, paragraphs, width=width - _SIGN - _GAP, size=SIZE)
        height = text(0).height
        words = text(complex(_SIGN + _GAP, max(0, (_SIGN - height) / 2))).labels
        return Drawing(width, max(height, _SIGN) + _GAP, [Group(self.sign, _SIGN * (0.5 + 0.5j)), *words], self.name)


def board_entries(look: Look) -> Iterator[Entry]:
    rules, board = look.pack.rules, look.pack.rules.board
    squares = rules.squares.values()
    used = {square.kind for square in squares}
    for key, kind in rules.looks.kinds.items():
        if key in used:
            emblem = look.kinds[key]
            yield Entry(_kind_sign(look, emblem), emblem.name, look.text(kind.legend))
    # Squares with words of their own, those that say the same together.
    own: dict[tuple[str, str], list[str]] = {}
    for square in squares:
        if "text" in square.fields:
            name = look.square_name(square)
            called = f"{square.id} {name}".strip() if rules.track else name or square.id
            own.setdefault((square.kind, look.text(square.legend)), []).append(called)
    for (key, text), names in own.items():
        emblem = replace(look.kinds[key], icon=look.kinds[key].icon or OWN_WORDS)
        yield Entry(_kind_sign(look, emblem), ", ".join(names), text)
    yield from _lines(look, bool(board.roads), bool(board.ferries))
    shown = {square.fields.get("region") for square in squares}
    for key, region in look.regions.items():
        if key in shown:
            yield Entry(_region_sign(look, region), region.name)


def _kind_sign(look: Look, kind: Emblem) -> list[Shape]:
    """A small copy of its squares."""
    ground, ink = look.kind_inks(kind)
    if look.pack.rules.track:
        square: Shape = Rect(Box.around(0, 40, 40), Paint(ground, look.dark, 1.2), 6)
    else:
        square = Circle(0, 20, Paint(ground, deepened(kind.colour), 2))
    shade = WHITE if look.pack.rules.track else ground
    return [square, draw_icon(kind.icon, 0, 28, ink, shade)] if kind.icon else [square]


def _region_sign(look: Look, region: Emblem) -> list[Shape]:
    return [
        Circle(0, 20, Paint(look.band(region.colour)[0], deepened(region.colour), 2)),
        *look.region_tag(region, 0, 13),
    ]


def _lines(look: Look, roads: bool, ferries: bool) -> Iterator[Entry]:
    sample = line(-17, 17)
    ways: list[tuple[bool, Callable[[str], list[Shape]], str]] = [
        (roads, draw_road, "road"),
        (ferries, draw_ferry, "ferry"),
    ]
    yield from (Entry(draw(sample), look.say(f"legend.{name}")) for shown, draw, name in ways if shown)
    squares = look.pack.rules.squares
    jumps = [(square, squares[square.fields["to"]]) for square in squares.values() if "to" in square.fields]
    if look.pack.rules.track:
        for back in sorted({end.number < start.number for start, end in jumps}):
            arrow = draw_arrow([-30 + step * 6 for step in range(11)], INK, back)
            yield Entry([Group(arrow, scale=0.66)], look.say("legend.back" if back else "legend.forward"))


def player_entries(names: Sequence[str]) -> Iterator[Entry]:
    return (Entry([draw_pawn(seat, 0, 16)], name) for seat, name in enumerate(names))


def heat_entry(look: Look, heat: Heat) -> Entry:
    scale = [Rect(Box(-21 + 7 * step, -14, 7.2, 28), Paint(heat_colour(step / 5))) for step in range(6)]
    return Entry(scale, look.say("legend.heat", lowest=heat.written(heat.lowest), highest=heat.written(heat.highest)))


def draw_legend(entries: Sequence[Entry], width: float) -> Drawing:
    """The entries in columns of about the same height."""
    count = max(1, int(width // _COLUMN))
    pitch = (width + 2 * _GAP) / count
    drawn = [entry.draw(pitch - 2 * _GAP) for entry in entries]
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
    """Fills one column after another. Each item comes with its distance from the top."""
    columns: list[list[tuple[float, Drawing]]] = []
    used = 0.0
    for item in items:
        if not columns or used + item.height > height:
            columns.append([])
            used = 0
        columns[-1].append((used, item))
        used += item.height
    return columns
