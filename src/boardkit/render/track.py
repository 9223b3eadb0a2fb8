"""Draws a track."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from boardkit.engine.model import Square
from boardkit.render.arrows import Router, draw_arrow
from boardkit.render.colours import INK, PAPER, WHITE, deepened, distinct, ink_on
from boardkit.render.font import text_width
from boardkit.render.geometry import Area, bezier
from boardkit.render.heat import Heat
from boardkit.render.icons import USUAL_COLOURS, draw_icon
from boardkit.render.shapes import Box, Group, Label, Paint, Path, Rect, Shape, polygon
from boardkit.render.spiral import BAND, GUTTER, Spiral
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import CUT_MARK, LEADING, Paragraph, centred, fit_text, label_box, widest_word, wrap

_NAME_SIZES = (17, 16, 15, 14, 13, 12, 11, 10, 9, 8)
_LONGEST_IN_A_GUTTER = 12


def draw_track(style: PackStyle, spiral: Spiral, frame: Box, heat: Heat | None) -> list[Shape]:
    squares = list(style.pack.rules.squares.values())
    targets = _targets(style, squares)
    commonest, count = Counter(square.kind for square in squares).most_common(1)[0]
    router = Router(frame, len(targets))
    shapes: list[Shape] = []
    for square in squares:
        ground = heat.colour(square.id) if heat else _ground(style, square, square.kind == commonest and count > 1)
        cell = Path(polygon(*spiral.outline(square.number)), Paint(ground, style.dark, 2.2))
        face = _Face(style, spiral, square, ink_on(ground) if heat else INK)
        face.draw(targets.get(square.number), heat.figure(square.id) if heat else "")
        for box in face.boxes:
            router.avoid(box)
        shapes.append(Group([cell, *face.shapes], title=style.describe(square), data={"square": square.id}))
    shapes.append(Path("".join(_chevrons(spiral)), Paint(style.dark)))
    # Where a kind's colour would not tell arrows apart, each has its own.
    one_kind = len({squares[start].kind for start in targets}) == 1
    for index, (start, end, points) in enumerate(_routes(spiral, targets, router)):
        colour = deepened(distinct(index % 5) if one_kind else style.kinds[squares[start].kind].colour)
        shapes.append(Group(draw_arrow(points, colour, dashed=end < start), data={"from": str(start), "to": str(end)}))
    return shapes


def _ground(style: PackStyle, square: Square, common: bool) -> str:
    """The commonest kind stays pale, so that the others stand out."""
    kind, region = style.kinds[square.kind], style.region_of(square)
    if region is not None:
        return style.wash(region.colour, 0.36)
    if kind.icon is None and square.number == len(style.pack.rules.squares) - 1:
        return style.wash(USUAL_COLOURS["trophy"], 0.36)
    if kind.icon is None and "text" not in square.fields:
        return PAPER if square.number % 2 and not style.save_ink else WHITE
    return (
        style.wash(kind.colour, 0.03 if square.number % 2 else 0.09)
        if common and kind.icon
        else style.kind_inks(kind)[0]
    )


def _chevrons(spiral: Spiral) -> Iterator[str]:
    """A small point on each border shows which way to go."""
    for place in range(1, spiral.length + 1):
        at, way = spiral.point(place), spiral.heading(place)
        yield polygon(at + 6j * way, at + 6 * way, at - 6j * way)


def _targets(style: PackStyle, squares: list[Square]) -> dict[int, int]:
    by_id, track = style.pack.rules.squares, style.pack.rules.track
    targets = {square.number: by_id[square.fields["to"]].number for square in squares if "to" in square.fields}
    if track is not None and track.overshoot == "wrap":
        targets.setdefault(track.length, 0)
    return {start: end for start, end in targets.items() if start != end}


def _routes(spiral: Spiral, targets: dict[int, int], router: Router) -> Iterator[tuple[int, int, list[complex]]]:
    """A short jump runs beside the track, on either side. A long one cuts across."""
    free_from, long_jumps = {-1: -1, 1: -1}, []
    for start, end in sorted(targets.items(), key=sorted):
        low, high = sorted((start, end))
        side = next((side for side, first_free in free_from.items() if first_free <= low), None)
        if side is not None and high - low <= _LONGEST_IN_A_GUTTER and high < spiral.length:
            free_from[side] = high
            points = _beside(spiral, start, end, side)
            router.follow(points)
            yield start, end, points
        else:
            long_jumps.append((start, end))

    for start, end in sorted(long_jumps, key=lambda ends: abs(spiral.centre(ends[0]) - spiral.centre(ends[1]))):
        clearances = (0.88 * spiral.radius(start), 0.72 * spiral.radius(end))
        yield start, end, router.route(spiral.centre(start), spiral.centre(end), clearances)


def _beside(spiral: Spiral, start: int, end: int, side: int) -> list[complex]:
    way = 1 if end > start else -1
    first, last = start + 0.5 + 0.2 * way, end + 0.5 - 0.25 * way
    edge, lane, turn = side * BAND / 2, side * (BAND / 2 + GUTTER * 0.31), 0.16 * way
    at = spiral.point
    return [
        *bezier(at(first, edge), at(first, lane), at(first, lane), at(first + turn, lane), 6),
        *spiral.edge(first + turn, last - turn, lane),
        *bezier(at(last - turn, lane), at(last, lane), at(last, lane), at(last + turn / 3, edge - 19 * side), 10),
    ]


class _Face:
    """What is written and drawn on a square, always upright."""

    def __init__(self, style: PackStyle, spiral: Spiral, square: Square, ink: str) -> None:
        self._style, self._square, self._ink = style, square, ink
        self._kind = style.kinds[square.kind]
        self._centre = spiral.centre(square.number)
        self._area = Area([spiral.outline(square.number)])
        self._spiral = spiral
        self.shapes: list[Shape] = []
        self.boxes: list[Box] = []

    def draw(self, target: int | None, figure: str) -> None:
        style, square, centre = self._style, self._square, self._centre
        name, icon = style.square_name(square) or self._kind.name, style.square_icon(square)
        heading = square.id if target is None else f"{square.id} → {target}"
        is_last = square.number == self._spiral.length
        if not name and square.id == style.pack.rules.start:
            name = style.say("square.start")
        elif not name and is_last and target is None:
            name = style.say("square.finish")
        if is_last:
            self._write(centred(centre - 88j, heading, 44, self._ink, True))
            if not figure:
                self._icon(icon or ("trophy" if target is None else "arrow"), centre - 6j, 104)
            room = Box.around(centre + 84j, 1.8 * self._spiral.radius(square.number), 64)
            block = fit_text([Paragraph(name, 1, True, self._ink, "middle")], room, 30, 8, 0.3)
            self._write(*block.labels, cut=block.cut)
        elif icon is None and not name:
            size = 34 if target is None else self._heading_size(heading, 104)
            self._write(centred(centre - (14j if figure else 0), heading, size, self._ink, True))
        else:
            if icon is None and target is None and not figure:
                self._write(centred(centre - 16j, heading, 30, self._ink, True))
            else:
                self._write(centred(centre - 42j, heading, self._heading_size(heading, 72), self._ink, True))
            if icon is not None and not figure:
                self._icon(icon, centre - 9j, 42, target)
            self._name(name)
        if figure:
            self._figure(figure, centre + (-10j if name or icon or is_last else 22j))
        if region := style.region_of(square):
            self.shapes += style.region_tag(region, centre - (80 if is_last else 42) - 16j, 11)

    @staticmethod
    def _heading_size(heading: str, width: float) -> float:
        return min(21, width / text_width(heading, 1, True))

    def _icon(self, icon: str, centre: complex, size: float, target: int | None = None) -> None:
        number, facing = self._square.number, 1 + 0j
        if icon == "arrow" and target is not None:
            facing = self._spiral.heading(number + 0.5) * (1 if target > number else -1)
        self.shapes.append(draw_icon(icon, centre, size, self._style.kind_inks(self._kind)[1], facing=facing))
        self.boxes.append(Box.around(centre, size, size))

    def _figure(self, figure: str, centre: complex) -> None:
        box = Box.around(centre, text_width(figure, 20, True) + 16, 28)
        self.shapes += [Rect(box, Paint(WHITE, INK, 1), 14), centred(centre, figure, 20, INK, True)]

    def _name(self, name: str) -> None:
        """At the largest size at which every line stays inside the square, whatever its slant."""
        for size in _NAME_SIZES:
            for width in (116, 100, 84, 68):
                if widest_word(name, size) > width and size > _NAME_SIZES[-1]:
                    break
                lines = wrap(name, size, width, hyphens=True)
                first = self._centre + 1j * (14 + size * (0.9 if len(lines) == 1 else 0.55))
                labels = [
                    self._inside(centred(first + 1j * row * size * LEADING * 0.93, text, size, self._ink))
                    for row, text in enumerate(lines)
                ]
                if all(labels):
                    self._write(*filter(None, labels))
                    return
        self._write(centred(self._centre + 28j, CUT_MARK, 14, self._ink), cut=True)

    def _inside(self, label: Label) -> Label | None:
        """The line, nudged sideways into the square if that is enough."""
        box = label_box(label).inset(-1)
        spans = [self._area.span(complex(label.at.real, y)) for y in (box.y, box.centre.imag, box.bottom)]
        push, pull = max(left for left, _ in spans) + 4 - box.x, min(right for _, right in spans) - 4 - box.right
        nudge = min(max(0, push), pull)
        return replace(label, at=label.at + nudge) if push <= pull and abs(nudge) <= 7 else None

    def _write(self, *labels: Label, cut: bool = False) -> None:
        self.shapes += labels
        self.boxes += map(label_box, labels)
        if cut:
            self._style.note("problem.square_name", square=self._square.id)
