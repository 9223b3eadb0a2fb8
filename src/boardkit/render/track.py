"""Draws a board that is a track, wound into a spiral."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardkit.engine.model import Material, Square
from boardkit.geography.plane import Area
from boardkit.render.arrows import ArrowRouter, draw_arrow
from boardkit.render.artwork import USUAL_COLOURS, draw_icon
from boardkit.render.cell_layout import jumps
from boardkit.render.colours import INK, PAPER, WHITE, deepened, distinct, ink_on
from boardkit.render.geometry import bezier
from boardkit.render.shapes import BBox, Group, Label, Paint, Path, Shape, polygon
from boardkit.render.spiral import BAND, GUTTER, Spiral
from boardkit.render.style import Heat, PackStyle, draw_heat_figure
from boardkit.render.typesetting import (
    CUT_MARK,
    LEADING,
    centred,
    fit_text,
    headline,
    label_box,
    text_width,
    widest_word,
    wrap,
)

_NAME_FONT_SIZES = (17, 16, 15, 14, 13, 12, 11, 10, 9, 8)
_CAPTION_FONT_SIZES = (13, 12, 11, 10, 9, 8)
_MAX_JUMP_BESIDE_TRACK = 12


def draw_track(style: PackStyle, spiral: Spiral, frame: BBox, heat: Heat | None) -> list[Shape]:
    squares = list(style.pack.rules.squares.values())
    targets = _jump_targets(style.pack.rules)
    commonest, count = Counter(square.kind for square in squares).most_common(1)[0]
    router = ArrowRouter(frame, len(targets))
    shapes: list[Shape] = []
    for square in squares:
        is_common = square.kind == commonest and count > 1
        ground = heat.colour(square.id) if heat else _background_colour(style, square, is_common)
        cell = Path(polygon(*spiral.outline(square.number)), Paint(ground, style.dark, 2.2))
        face = _TrackSquareDrawing(style, spiral, square, ink_on(ground) if heat else INK, is_common)
        face.draw(targets.get(square.number), heat.figure(square.id) if heat else "")
        for box in face.boxes:
            router.avoid(box)
        shapes.append(Group([cell, *face.shapes], title=style.describe(square), data={"square": square.id}))
    shapes.append(Path("".join(_chevron_paths(spiral)), Paint(style.dark)))
    # If all the jumps start on one kind of square, give each arrow its own colour to tell them apart.
    one_kind = len({squares[start].kind for start in targets}) == 1
    for index, (start, end, points) in enumerate(_route_jumps(spiral, targets, router)):
        colour = deepened(distinct(index % 5) if one_kind else style.kinds[squares[start].kind].colour)
        shapes.append(Group(draw_arrow(points, colour, dashed=end < start), data={"from": str(start), "to": str(end)}))
    return shapes


def _background_colour(style: PackStyle, square: Square, common: bool) -> str:
    """A square's background colour. The commonest kind stays pale, so that the others stand out."""
    kind, region = style.kinds[square.kind], style.region_of(square)
    if region is not None:
        return style.wash(region.colour, 0.36)
    if kind.icon is None and square.number == len(style.pack.rules.squares) - 1:
        return style.wash(USUAL_COLOURS["trophy"], 0.36)
    if kind.icon is None and square.text is None:
        return PAPER if square.number % 2 and not style.save_ink else WHITE
    if common and kind.icon:
        return style.wash(kind.colour, 0.03 if square.number % 2 else 0.09)
    return style.kind_inks(kind)[0]


def _chevron_paths(spiral: Spiral) -> Iterator[str]:
    """Yields the path of a small triangle on each border between squares, which shows the direction of play."""
    for place in range(1, spiral.length + 1):
        at, way = spiral.point(place), spiral.heading(place)
        yield polygon(at + 6j * way, at + 6 * way, at - 6j * way)


def _jump_targets(rules: Material) -> dict[int, int]:
    targets = {start.number: end.number for start, end in jumps(rules)}
    if rules.track is not None and rules.track.overshoot == "wrap":
        targets.setdefault(rules.track.length, 0)
    return targets


def _route_jumps(
    spiral: Spiral, targets: dict[int, int], router: ArrowRouter
) -> Iterator[tuple[int, int, list[complex]]]:
    """Yields each jump's ends and curve. A short jump runs beside the track, and a long one cuts across it."""
    free_from, long_jumps = {-1: -1, 1: -1}, []
    for start, end in sorted(targets.items(), key=sorted):
        low, high = sorted((start, end))
        side = next((side for side, first_free in free_from.items() if first_free <= low), None)
        if side is not None and high - low <= _MAX_JUMP_BESIDE_TRACK and high < spiral.length:
            free_from[side] = high
            points = _curve_beside_track(spiral, start, end, side)
            router.follow(points)
            yield start, end, points
        else:
            long_jumps.append((start, end))

    for start, end in sorted(long_jumps, key=lambda ends: abs(spiral.centre(ends[0]) - spiral.centre(ends[1]))):
        clearances = (0.88 * spiral.radius(start), 0.72 * spiral.radius(end))
        yield start, end, router.route(spiral.centre(start), spiral.centre(end), clearances)


def _curve_beside_track(spiral: Spiral, start: int, end: int, side: int) -> list[complex]:
    way = 1 if end > start else -1
    first, last = start + 0.5 + 0.2 * way, end + 0.5 - 0.25 * way
    edge, lane, turn = side * BAND / 2, side * (BAND / 2 + GUTTER * 0.31), 0.16 * way
    at = spiral.point
    return [
        *bezier(at(first, edge), at(first, lane), at(first, lane), at(first + turn, lane), 6),
        *spiral.edge(first + turn, last - turn, lane),
        *bezier(at(last - turn, lane), at(last, lane), at(last, lane), at(last + turn / 3, edge - 19 * side), 10),
    ]


class _TrackSquareDrawing:
    """Draws the number, icon and name on one square, upright whichever way the track runs."""

    def __init__(self, style: PackStyle, spiral: Spiral, square: Square, ink: str, is_common: bool) -> None:
        self._is_common = is_common
        self._style, self._square, self._text_colour = style, square, ink
        self._kind_emblem = style.kinds[square.kind]
        self._centre = spiral.centre(square.number)
        self._square_area = Area([spiral.outline(square.number)])
        self._spiral = spiral
        self.shapes: list[Shape] = []
        self.boxes: list[BBox] = []

    def draw(self, target: int | None, figure: str) -> None:
        style, square, centre = self._style, self._square, self._centre
        own, kind, icon = style.square_name(square), self._kind_emblem.name, style.square_icon(square)
        # The icon is enough for the ordinary squares, which would otherwise all read the same.
        name = own or ("" if self._is_common and icon else kind)
        is_special = icon and not self._is_common and target is None and square.id != style.pack.rules.start
        caption = kind if is_special and own and kind.casefold() not in own.casefold() else ""
        heading = square.id if target is None else f"{square.id} → {target}"
        is_last = square.number == self._spiral.length
        if not name and square.id == style.pack.rules.start:
            name = style.say("square.start")
        elif not name and is_last and target is None:
            name = style.say("square.finish")
        if is_last:
            self._add_labels(centred(centre - 88j, heading, 44, self._text_colour, True))
            if not figure:
                self._draw_icon(icon or ("trophy" if target is None else "arrow"), centre - 6j, 104)
            room = BBox.around(centre + 84j, 1.8 * self._spiral.radius(square.number), 64)
            block = fit_text([headline(name, self._text_colour)], room, 30, 8, 0.3)
            self._add_labels(*block.labels, cut=block.cut)
        elif icon is None and not name:
            size = 34 if target is None else self._heading_size(heading, 104)
            self._add_labels(centred(centre - (14j if figure else 0), heading, size, self._text_colour, True))
        else:
            if icon is None and target is None and not figure:
                self._add_labels(centred(centre - 16j, heading, 30, self._text_colour, True))
            else:
                self._add_labels(
                    centred(centre - 42j, heading, self._heading_size(heading, 72), self._text_colour, True)
                )
            has_caption = bool(caption and not figure) and self._draw_name_and_kind(name, caption)
            if icon is not None and not figure:
                at, size = (-16j, 30) if has_caption else (-9j, 42) if name else (4j, 52)
                self._draw_icon(icon, centre + at, size, target)
            if name and not has_caption:
                self._draw_name(name)
        if figure:
            self.shapes += draw_heat_figure(figure, centre + (-10j if name or icon or is_last else 22j), 20, 28)
        if region := style.region_of(square):
            self.shapes += style.region_tag(region, centre - (80 if is_last else 42) - 16j, 11)

    @staticmethod
    def _heading_size(heading: str, width: float) -> float:
        return min(21, width / text_width(heading, 1, True))

    def _draw_icon(self, icon: str, centre: complex, size: float, target: int | None = None) -> None:
        number, facing = self._square.number, 1 + 0j
        if icon == "arrow" and target is not None:
            facing = self._spiral.heading(number + 0.5) * (1 if target > number else -1)
        self.shapes.append(draw_icon(icon, centre, size, self._style.kind_inks(self._kind_emblem)[1], facing=facing))
        self.boxes.append(BBox.around(centre, size, size))

    def _draw_name(self, name: str) -> None:
        if labels := self._typeset_name_to_fit(name):
            self._add_labels(*labels)
        else:
            self._add_labels(centred(self._centre + 28j, CUT_MARK, 14, self._text_colour), cut=True)

    def _draw_name_and_kind(self, name: str, kind: str) -> bool:
        """Draws the kind's name in bold, and the square's own below it. Returns False if they do not both fit."""
        for size in _CAPTION_FONT_SIZES:
            caption = self._nudge_inside(centred(self._centre + 8j, kind, size, self._text_colour, True))
            if caption and (labels := self._typeset_name_to_fit(name, _NAME_FONT_SIZES[3:])):
                self._add_labels(caption, *labels)
                return True
        return False

    def _typeset_name_to_fit(self, name: str, sizes: Sequence[int] = _NAME_FONT_SIZES) -> list[Label]:
        """Sets the name at the largest size at which every line stays inside the square's slanted outline."""
        for size in sizes:
            for width in (116, 100, 84, 68):
                if widest_word(name, size) > width and size > sizes[-1]:
                    break
                lines = wrap(name, size, width, hyphens=True)
                first = self._centre + 1j * (14 + size * (0.9 if len(lines) == 1 else 0.55))
                labels = [
                    self._nudge_inside(centred(first + 1j * row * size * LEADING * 0.93, text, size, self._text_colour))
                    for row, text in enumerate(lines)
                ]
                if all(labels):
                    return list(filter(None, labels))
        return []

    def _nudge_inside(self, label: Label) -> Label | None:
        """The label, shifted sideways a little to fit inside the square, or None if that is not enough."""
        box = label_box(label).inset(-1)
        spans = [self._square_area.span(complex(label.at.real, y)) for y in (box.y, box.centre.imag, box.bottom)]
        push, pull = max(left for left, _ in spans) + 4 - box.x, min(right for _, right in spans) - 4 - box.right
        nudge = min(max(0, push), pull)
        return replace(label, at=label.at + nudge) if push <= pull and abs(nudge) <= 7 else None

    def _add_labels(self, *labels: Label, cut: bool = False) -> None:
        self.shapes += labels
        self.boxes += map(label_box, labels)
        if cut:
            self._style.note("problem.square_name", square=self._square.id)
