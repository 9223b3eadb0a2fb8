"""Draws special dice to make. The number of faces decides between a cube's net, a spinner, and lots to draw."""

from __future__ import annotations

from cmath import rect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, pi, tan, tau

from boardkit.engine import limits
from boardkit.engine.model import DiceSpec
from boardkit.game.internals import compiled
from boardkit.render.artwork import draw_icon
from boardkit.render.colours import GREY, INK, WHITE, deepened
from boardkit.render.pdf.paper import CUT, FOLD, MM, Paper, fit_or_report, headed
from boardkit.render.shapes import BBox, Circle, Drawing, Group, Paint, Path, Rect, Shape, line, polygon
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import centred, headline
from boardkit.rules.queries import most_thrown

_CUBE_FACES = 6
_MAX_SPINNER_SIDES = 12
_FACE_SIZE = 28 * MM
_TAB_DEPTH = 7 * MM
_SPINNER_RADIUS = 52 * MM
_LOT_COLUMNS_AND_ROWS = (6, 7)

# A cube's net is a cross. These are the top left corners of its faces, then the seven edges that get a glue tab.
_NET_FACE_CORNERS = (1j, 1 + 1j, 2 + 1j, 3 + 1j, 1, 1 + 2j)
_EDGES_WITH_TAB = ((1j, 1 + 1j), *pairwise((2 + 1j, 3 + 1j, 4 + 1j, 4 + 2j, 3 + 2j, 2 + 2j)), (1 + 2j, 2j))
_EDGES_WITHOUT_TAB = ((1 + 1j, 1, 2, 2 + 1j), (2 + 2j, 2 + 3j, 1 + 3j, 1 + 2j), (2j, 1j))


def is_ordinary(die: DiceSpec) -> bool:
    return Counter(die.faces) == Counter(range(1, _CUBE_FACES + 1)) and not die.labels


def die_count(style: PackStyle, die: DiceSpec) -> int:
    return min(most_thrown(compiled(style.pack).tree, die.id, die.count), limits.DICE_PER_ROLL)


def die_name(style: PackStyle, die: DiceSpec) -> str:
    return style.text(die.name) or die.id


def dice_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    special = [die for die in style.pack.rules.dice.values() if not is_ordinary(die)]
    return [page for die in special for page in _pages_for_die(style, paper, die)]


def _pages_for_die(style: PackStyle, paper: Paper, die: DiceSpec) -> Iterator[Drawing]:
    name, faces = die_name(style, die), die.faces
    if len(faces) > _MAX_SPINNER_SIDES:
        columns, rows = _LOT_COLUMNS_AND_ROWS
        corner = complex(paper.width / 2 - columns * _FACE_SIZE / 2, 40 * MM)
        for first in range(0, len(faces), columns * rows):
            shapes: list[Shape] = []
            for index, face in enumerate(faces[first : first + columns * rows]):
                at = corner + complex(index % columns, index // columns) * _FACE_SIZE
                box = BBox(at.real, at.imag, _FACE_SIZE, _FACE_SIZE)
                shapes += [*_draw_face_tile(style, die, face, box), Rect(box, CUT)]
            yield headed(style, paper, name, style.say("make.lots"), shapes)
        return
    cube = _CUBE_FACES % len(faces) == 0
    # Repeat the faces evenly, to fill a cube or to give a spinner enough sides to turn well.
    repeats = _CUBE_FACES // len(faces) if cube else 1 + (len(faces) < _CUBE_FACES)
    piece = (_draw_cube_net if cube else _draw_spinner)(style, die, faces * repeats)
    count = die_count(style, die)
    for made in range(0, count, 2):
        places = [complex(paper.width / 2, (94 + 112 * row) * MM) for row in range(min(2, count - made))]
        advice = style.say("make.cube" if cube else "make.spinner")
        yield headed(style, paper, name, advice, [Group(piece, place, title=name) for place in places])


def _draw_cube_net(style: PackStyle, die: DiceSpec, faces: Sequence[int | str]) -> list[Shape]:
    def at(corner: complex) -> complex:
        return (corner - 2 - 1.5j) * _FACE_SIZE

    shapes: list[Shape] = []
    for face, corner in zip(faces, _NET_FACE_CORNERS, strict=True):
        shapes += _draw_face_tile(style, die, face, BBox.around(at(corner + 0.5 + 0.5j), _FACE_SIZE, _FACE_SIZE))
    for start, end in _EDGES_WITH_TAB:
        way = end - start
        out = -1j * way * _TAB_DEPTH
        tab = line(at(start), at(start) + out + way * _TAB_DEPTH, at(end) + out - way * _TAB_DEPTH, at(end))
        shapes += [Path(tab, Paint(style.wash(GREY), INK, CUT.width)), Path(line(at(start), at(end)), FOLD)]
    folds = polygon(at(1 + 1j), at(2 + 1j), at(2 + 2j), at(1 + 2j)) + line(at(3 + 1j), at(3 + 2j))
    return [*shapes, Path(folds, FOLD), Path("".join(line(*map(at, edge)) for edge in _EDGES_WITHOUT_TAB), CUT)]


def _draw_spinner(style: PackStyle, die: DiceSpec, faces: Sequence[int | str]) -> list[Shape]:
    half = pi / len(faces)
    reach = _SPINNER_RADIUS * cos(half)
    wedge = polygon(0, rect(_SPINNER_RADIUS, pi / 2 - half), rect(_SPINNER_RADIUS, pi / 2 + half))
    side = min(2 * reach * tan(half) / (1 + 2 * tan(half)) * 1.1, _FACE_SIZE)
    shapes: list[Shape] = []
    for index, face in enumerate(faces):
        colour = _face_colour(style, die, face)
        content = _draw_face_content(style, die, face, BBox.around(1j * (reach - side / 2), side, side))
        ground = Path(wedge, Paint(style.wash(colour, 0.25), GREY, 0.4))
        shapes.append(Group([ground, *content], turn=360 * index / len(faces)))
    corners = (rect(_SPINNER_RADIUS, pi / 2 - half + tau * index / len(faces)) for index in range(len(faces)))
    return [*shapes, Path(polygon(*corners), CUT), Circle(0, 1.2 * MM, Paint(WHITE, INK, 0.6))]


def _face_colour(style: PackStyle, die: DiceSpec, face: int | str) -> str:
    return style.die_face(die, face).colour or style.pack.rules.looks.dice[die.id].colour or style.colour


def _draw_face_tile(style: PackStyle, die: DiceSpec, face: int | str, box: BBox) -> list[Shape]:
    colour = _face_colour(style, die, face)
    ground = Rect(box.inset(1.2 * MM), Paint(style.wash(colour, 0.25), colour, 1.2), 3 * MM)
    return [ground, *_draw_face_content(style, die, face, box.inset(MM))]


def _draw_face_content(style: PackStyle, die: DiceSpec, face: int | str, box: BBox) -> list[Shape]:
    emblem, colour = style.die_face(die, face), _face_colour(style, die, face)
    words, ink, room = emblem.name, deepened(colour), box.inset(1.2 * MM)
    shapes: list[Shape] = []
    if emblem.icon:
        middle = complex(box.centre.real, box.y + 0.35 * box.height)
        shapes.append(draw_icon(emblem.icon, middle, 0.5 * box.height, ink, style.wash(colour, 0.7)))
        room = BBox(room.x, box.y + 0.62 * box.height, room.width, 0.36 * box.height)
    elif words in ("6", "9"):
        shapes.append(centred(box.centre + 0.36j * box.height, "•", 9, ink))
    size = 9 if emblem.icon else box.height * 0.55
    where = style.say("where.face", face=face, die=die.id)
    return [*shapes, *fit_or_report(style, [headline(words, ink)], room, size, where, hyphens=True)]
