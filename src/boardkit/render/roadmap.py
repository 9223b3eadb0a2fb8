"""Draws a map."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from boardkit.engine.model import Square
from boardkit.render.arrows import Router, draw_arrow, draw_chevron
from boardkit.render.atlas import RADIUS, Atlas
from boardkit.render.cell_plan import steps_between
from boardkit.render.colours import INK, PAPER, WHITE, deepened, ink_on, mix
from boardkit.render.font import text_width
from boardkit.render.geometry import unit
from boardkit.render.heat import Heat
from boardkit.render.icons import draw_icon
from boardkit.render.labelling import LINE_HEIGHT, Caption, Labeller, Segment
from boardkit.render.shapes import Box, Circle, Group, Paint, Path, Rect, Shape, line, pair, polygon
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import centred
from boardkit.text.catalogs import RENDER as MESSAGES

_SEA = "#cfe6f2"
_SHORE = "#5f93b3"
_VERGE = "#6b5b45"
_TAG = RADIUS * (0.62 + 0.72j)


def draw_road(data: str) -> list[Shape]:
    return [Path(data, Paint(None, _VERGE, 9)), Path(data, Paint(None, "#fffaf0", 5))]


def draw_ferry(data: str) -> list[Shape]:
    return [Path(data, Paint(None, "#1f5f96", 5, (2, 11)))]


def draw_map(style: PackStyle, atlas: Atlas, frame: Box, heat: Heat | None) -> list[Shape]:
    board, squares, places = style.pack.rules.board, style.pack.rules.squares, atlas.places
    ferries = {frozenset(ends) for ends in board.ferries}
    shapes = [*([] if heat or board.pins else _regions(style, atlas)), *_sea(style, atlas, frame)]
    segments: list[Segment] = []
    for by_sea, draw in ((True, draw_ferry), (False, draw_road)):
        roads = [(places[a], places[b]) for a, b in board.roads if (frozenset((a, b)) in ferries) == by_sea]
        shapes += draw("".join(line(*road) for road in roads)) if roads else []
        segments += roads
    for (start, end), colour in (dict.fromkeys(board.one_way) | steps_between(style.pack.rules)).items():
        one, other = places[start], places[end]
        if {(start, end), (end, start)}.isdisjoint(board.roads):
            shapes += draw_road(line(one, other))
            segments.append((one, other))
        chevron = draw_chevron((one + other) / 2, unit(other - one), deepened(colour) if colour else INK)
        shapes.append(Group([chevron], data={"step": start, "towards": end}))
    for square, points in _jumps(style, atlas, frame):
        arrow = draw_arrow(points, deepened(style.kinds[square.kind].colour))
        shapes.append(Group(arrow, data={"from": square.id, "to": square.fields["to"]}))
        segments += pairwise(points[::3])

    labeller = Labeller(places, RADIUS + 1, segments, frame.inset(8))
    for square in squares.values():
        if style.region_of(square):
            labeller.keep_clear(Box.around(places[square.id] + _TAG, 25, 16))
    names = {square.id: name for square in squares.values() if (name := _name(style, square))}
    captions = labeller.place(names)
    style.problems += [MESSAGES("problem.square_name", square=square) for square in names if square not in captions]
    for square in squares.values():
        place, caption = places[square.id], captions.get(square.id)
        colour = INK if heat else deepened((style.region_of(square) or style.kinds[square.kind]).colour)
        face = [
            *(_pointer(place, caption, colour) if caption else ()),
            *_disc(style, square, place, heat),
            *_caption(caption),
        ]
        shapes.append(Group(face, title=style.describe(square), data={"square": square.id}))
    return shapes


def _name(style: PackStyle, square: Square) -> str:
    """A square with rules of its own needs a name, for the legend to call it by."""
    name = style.square_name(square)
    if style.shows_ids and style.square_icon(square):
        return f"{square.id} {name}".strip()
    return name or (square.id if "text" in square.fields and not style.shows_ids else "")


def _regions(style: PackStyle, atlas: Atlas) -> Iterator[Shape]:
    """A patch of colour around each region's squares, stretched between those that are close."""
    for key, region in style.regions.items():
        members = [
            atlas.places[name] for name, at in style.pack.rules.squares.items() if at.fields.get("region") == key
        ]
        links = [
            line(one, other + 0.1)
            for one in members
            for other in sorted(members, key=lambda other: abs(other - one))[:4]
            if abs(other - one) < 235
        ]
        if links and not style.save_ink:
            yield Path("".join(links), Paint(None, region.colour, 112, opacity=0.22))


def _sea(style: PackStyle, atlas: Atlas, frame: Box) -> Iterator[Shape]:
    """Drawn over the land, which trims the regions' patches to the coast."""
    if atlas.coast:
        coast = "".join(_rounded(ring) for ring in atlas.coast)
        if not style.save_ink and not style.pack.rules.board.picture:
            yield Path(polygon(*frame.corners) + coast, Paint(_SEA))
        yield Path(coast, Paint(None, _SHORE, 2.2))


def _rounded(ring: Sequence[complex]) -> str:
    """The ring with its corners eased."""
    data = ""
    for before, corner, after in zip([ring[-1], *ring[:-1]], ring, [*ring[1:], ring[0]], strict=True):
        enter, leave = (corner + unit(to - corner) * min(abs(to - corner) / 2, 14) for to in (before, after))
        bend = " ".join(map(pair, ((enter + 2 * corner) / 3, (leave + 2 * corner) / 3, leave)))
        data += f"{'L' if data else 'M'}{pair(enter)}C{bend}"
    return data + "Z"


def _jumps(style: PackStyle, atlas: Atlas, frame: Box) -> Iterator[tuple[Square, list[complex]]]:
    squares = [
        square for square in style.pack.rules.squares.values() if square.fields.get("to", square.id) != square.id
    ]
    router = Router(frame, len(squares))
    for place in atlas.places.values() if squares else ():
        router.avoid(Box.around(place, 1.7 * RADIUS, 1.7 * RADIUS))
    for square in squares:
        yield square, router.route(atlas.places[square.id], atlas.places[square.fields["to"]], (RADIUS + 4, RADIUS + 2))


def _disc(style: PackStyle, square: Square, place: complex, heat: Heat | None) -> list[Shape]:
    kind, region = style.kinds[square.kind], style.region_of(square)
    colour = (region or kind).colour
    ground, ink = style.band(colour) if region else style.kind_inks(kind)
    if heat:
        ground, colour = heat.colour(square.id), INK
        ink = ink_on(ground)
    edge = Paint(ground, deepened(colour), 2.6)
    shapes: list[Shape] = [Circle(place, RADIUS, edge)]
    if square.fields.get("off_road"):
        shapes = [Rect(Box.around(place, 1.8 * RADIUS, 1.8 * RADIUS), edge, 9)]
    elif square.id == style.pack.rules.start:
        shapes = [Circle(place, RADIUS + 1, Paint(WHITE, INK, 2.6)), Circle(place, RADIUS - 3.5, edge)]
    icon, figure = style.square_icon(square), heat.figure(square.id) if heat else ""
    figure = figure or (square.id if style.shows_ids and not icon else "")
    if figure:
        shapes.append(
            centred(
                place + (8j if icon else 0),
                figure,
                min(17 if heat else 24, 42 / text_width(figure, 1, True)),
                ink,
                True,
            )
        )
    if icon:
        shapes.append(draw_icon(icon, place - (12j if figure else 0), 19 if figure else 35, ink, ground))
    return shapes + (style.region_tag(region, place + _TAG, 11) if region and not heat else [])


def _pointer(place: complex, caption: Caption, colour: str) -> Iterator[Shape]:
    """A point on the square, towards its name, so that no neighbour can claim it."""
    box = caption.box
    end = complex(min(max(place.real, box.x), box.right), min(max(place.imag, box.y), box.bottom))
    way = unit(end - place)
    yield Path(
        polygon(place + way * (RADIUS - 2 + 6j), end + 1.5 * way, place + way * (RADIUS - 2 - 6j)), Paint(colour)
    )


def _caption(caption: Caption | None) -> Iterator[Shape]:
    if caption is not None:
        yield Rect(caption.box, Paint(mix(PAPER, WHITE, 0.7), opacity=0.72), 5)
        for row, text in enumerate(caption.lines):
            down = (row - (len(caption.lines) - 1) / 2) * caption.size * LINE_HEIGHT
            yield centred(caption.box.centre + 1j * down, text, caption.size, INK, True)
