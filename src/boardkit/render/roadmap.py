"""Draws a map."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from boardkit.model import Square
from boardkit.render.arrows import Router, draw_arrow
from boardkit.render.atlas import RADIUS, Atlas
from boardkit.render.colours import INK, PAPER, WHITE, deepened, ink_on, mix
from boardkit.render.font import text_width
from boardkit.render.geometry import unit
from boardkit.render.heat import Heat
from boardkit.render.icons import draw_icon
from boardkit.render.labelling import LINE_HEIGHT, Caption, Labeller, Segment
from boardkit.render.look import Look
from boardkit.render.messages import MESSAGES
from boardkit.render.shapes import Box, Circle, Group, Paint, Path, Rect, Shape, line, pair, polygon
from boardkit.render.typesetting import centred

_SEA = "#cfe6f2"
_SHORE = "#5f93b3"
_VERGE = "#6b5b45"
_TAG = RADIUS * (0.62 + 0.72j)


def draw_road(data: str) -> list[Shape]:
    return [Path(data, Paint(None, _VERGE, 9)), Path(data, Paint(None, "#fffaf0", 5))]


def draw_ferry(data: str) -> list[Shape]:
    return [Path(data, Paint(None, "#1f5f96", 5, (2, 11)))]


def draw_map(look: Look, atlas: Atlas, frame: Box, heat: Heat | None) -> list[Shape]:
    board, squares, places = look.pack.rules.board, look.pack.rules.squares, atlas.places
    ferries = {frozenset(ends) for ends in board.ferries}
    shapes = [*([] if heat else _regions(look, atlas)), *_sea(look, atlas, frame)]
    segments: list[Segment] = []
    for by_sea, draw in ((True, draw_ferry), (False, draw_road)):
        roads = [(places[a], places[b]) for a, b in board.roads if (frozenset((a, b)) in ferries) == by_sea]
        shapes += draw("".join(line(*road) for road in roads)) if roads else []
        segments += roads
    for square, points in _jumps(look, atlas, frame):
        arrow = draw_arrow(points, deepened(look.kinds[square.kind].colour))
        shapes.append(Group(arrow, data={"from": square.id, "to": square.fields["to"]}))
        segments += pairwise(points[::3])

    labeller = Labeller(places, RADIUS + 1, segments, frame.inset(8))
    for square in squares.values():
        if look.region_of(square):
            labeller.keep_clear(Box.around(places[square.id] + _TAG, 25, 16))
    names = {square.id: name for square in squares.values() if (name := _name(look, square))}
    captions = labeller.place(names)
    look.problems += [MESSAGES("problem.square_name", square=square) for square in names if square not in captions]
    for square in squares.values():
        place, caption = places[square.id], captions.get(square.id)
        colour = INK if heat else deepened((look.region_of(square) or look.kinds[square.kind]).colour)
        face = [
            *(_pointer(place, caption, colour) if caption else ()),
            *_disc(look, square, place, heat),
            *_caption(caption),
        ]
        shapes.append(Group(face, title=look.describe(square), data={"square": square.id}))
    return shapes


def _name(look: Look, square: Square) -> str:
    """A square with rules of its own needs a name, for the legend to call it by."""
    return look.square_name(square) or (square.id if "text" in square.fields else "")


def _regions(look: Look, atlas: Atlas) -> Iterator[Shape]:
    """A patch of colour around each region's squares, stretched between those that are close."""
    for key, region in look.regions.items():
        members = [atlas.places[name] for name, at in look.pack.rules.squares.items() if at.fields.get("region") == key]
        links = [
            line(one, other + 0.1)
            for one in members
            for other in sorted(members, key=lambda other: abs(other - one))[:4]
            if abs(other - one) < 235
        ]
        if links and not look.save_ink:
            yield Path("".join(links), Paint(None, region.colour, 112, opacity=0.22))


def _sea(look: Look, atlas: Atlas, frame: Box) -> Iterator[Shape]:
    """Drawn over the land, which trims the regions' patches to the coast."""
    if atlas.coast:
        coast = "".join(_rounded(ring) for ring in atlas.coast)
        if not look.save_ink and not look.pack.rules.board.picture:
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


def _jumps(look: Look, atlas: Atlas, frame: Box) -> Iterator[tuple[Square, list[complex]]]:
    squares = [square for square in look.pack.rules.squares.values() if square.fields.get("to", square.id) != square.id]
    router = Router(frame, len(squares))
    for place in atlas.places.values() if squares else ():
        router.avoid(Box.around(place, 1.7 * RADIUS, 1.7 * RADIUS))
    for square in squares:
        yield square, router.route(atlas.places[square.id], atlas.places[square.fields["to"]], (RADIUS + 4, RADIUS + 2))


def _disc(look: Look, square: Square, place: complex, heat: Heat | None) -> list[Shape]:
    kind, region = look.kinds[square.kind], look.region_of(square)
    colour = (region or kind).colour
    ground, ink = look.band(colour) if region else look.kind_inks(kind)
    if heat:
        ground, colour = heat.colour(square.id), INK
        ink = ink_on(ground)
    edge = Paint(ground, deepened(colour), 2.6)
    shapes: list[Shape] = [Circle(place, RADIUS, edge)]
    if square.fields.get("off_road"):
        shapes = [Rect(Box.around(place, 1.8 * RADIUS, 1.8 * RADIUS), edge, 9)]
    elif square.id == look.pack.rules.start:
        shapes = [Circle(place, RADIUS + 1, Paint(WHITE, INK, 2.6)), Circle(place, RADIUS - 3.5, edge)]
    icon, figure = look.square_icon(square), heat.figure(square.id) if heat else ""
    if figure:
        shapes.append(
            centred(place + (8j if icon else 0), figure, min(17, 42 / text_width(figure, 1, True)), ink, True)
        )
    if icon:
        shapes.append(draw_icon(icon, place - (12j if figure else 0), 19 if figure else 35, ink, ground))
    return shapes + (look.region_tag(region, place + _TAG, 11) if region and not heat else [])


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
