"""Special dice: the net of a cube, or a spinner, or lots to draw, by the number of faces."""

from __future__ import annotations

from cmath import rect
from collections import Counter
from collections.abc import Iterator, Sequence
from math import cos, pi, tan, tau

from boardkit.engine import limits
from boardkit.engine.model import DiceSpec
from boardkit.game.internals import compiled
from boardkit.render.colours import GREY, INK, WHITE, deepened
from boardkit.render.icons import draw_icon
from boardkit.render.pdf.faces import SMALLEST_TEXT
from boardkit.render.pdf.paper import CUT, FOLD, MM, Paper, headed
from boardkit.render.shapes import Box, Circle, Drawing, Group, Paint, Path, Rect, Shape, line, polygon
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, centred, fit_text
from boardkit.rules.queries import most_thrown

_CUBE = 6
_MOST_SPINNER_SIDES = 12
_SIDE = 28 * MM
_TAB = 7 * MM
_SPINNER = 52 * MM
_LOTS = (6, 7)

# A cross, by the top left corner of each face, and the seven edges that carry a tab: one for each seam.
_NET = (1j, 1 + 1j, 2 + 1j, 3 + 1j, 1, 1 + 2j)
_TABS = (
    (1j, 1 + 1j),
    (2 + 1j, 3 + 1j),
    (3 + 1j, 4 + 1j),
    (4 + 1j, 4 + 2j),
    (4 + 2j, 3 + 2j),
    (3 + 2j, 2 + 2j),
    (1 + 2j, 2j),
)
_BARE_EDGES = ((1 + 1j, 1, 2, 2 + 1j), (2 + 2j, 2 + 3j, 1 + 3j, 1 + 2j), (2j, 1j))


def is_ordinary(die: DiceSpec) -> bool:
    return Counter(die.faces) == Counter(range(1, _CUBE + 1)) and not die.labels


def die_count(style: PackStyle, die: DiceSpec) -> int:
    return min(most_thrown(compiled(style.pack).tree, die.id, die.count), limits.DICE_PER_ROLL)


def die_name(style: PackStyle, die: DiceSpec) -> str:
    return style.text(die.name) or die.id


def dice_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    return [
        page for die in style.pack.rules.dice.values() if not is_ordinary(die) for page in _pages(style, paper, die)
    ]


def _pages(style: PackStyle, paper: Paper, die: DiceSpec) -> Iterator[Drawing]:
    name, faces = die_name(style, die), die.faces
    if len(faces) > _MOST_SPINNER_SIDES:
        columns, rows = _LOTS
        corner = complex(paper.width / 2 - columns * _SIDE / 2, 40 * MM)
        for first in range(0, len(faces), columns * rows):
            shapes: list[Shape] = []
            for index, face in enumerate(faces[first : first + columns * rows]):
                at = corner + complex(index % columns, index // columns) * _SIDE
                box = Box(at.real, at.imag, _SIDE, _SIDE)
                shapes += [*_tile(style, die, face, box), Rect(box, CUT)]
            yield headed(style, paper, name, style.say("make.lots"), shapes)
        return
    cube = _CUBE % len(faces) == 0
    # A spinner needs six sides or so to turn well, and each face comes as often as any other.
    piece = (
        _net(style, die, faces * (_CUBE // len(faces)))
        if cube
        else _spinner(style, die, faces * (1 + (len(faces) < _CUBE)))
    )
    count = die_count(style, die)
    for made in range(0, count, 2):
        places = [complex(paper.width / 2, (94 + 112 * row) * MM) for row in range(min(2, count - made))]
        advice = style.say("make.cube" if cube else "make.spinner")
        yield headed(style, paper, name, advice, [Group(piece, place, title=name) for place in places])


def _net(style: PackStyle, die: DiceSpec, faces: Sequence[int | str]) -> list[Shape]:
    def at(corner: complex) -> complex:
        return (corner - 2 - 1.5j) * _SIDE

    shapes: list[Shape] = []
    for face, corner in zip(faces, _NET, strict=True):
        shapes += _tile(style, die, face, Box.around(at(corner + 0.5 + 0.5j), _SIDE, _SIDE))
    for start, end in _TABS:
        way = end - start
        out = -1j * way * _TAB
        tab = line(at(start), at(start) + out + way * _TAB, at(end) + out - way * _TAB, at(end))
        shapes += [Path(tab, Paint(style.wash(GREY), INK, CUT.width)), Path(line(at(start), at(end)), FOLD)]
    folds = polygon(at(1 + 1j), at(2 + 1j), at(2 + 2j), at(1 + 2j)) + line(at(3 + 1j), at(3 + 2j))
    return [*shapes, Path(folds, FOLD), Path("".join(line(*map(at, edge)) for edge in _BARE_EDGES), CUT)]


def _spinner(style: PackStyle, die: DiceSpec, faces: Sequence[int | str]) -> list[Shape]:
    half = pi / len(faces)
    reach, wedge = _SPINNER * cos(half), polygon(0, rect(_SPINNER, pi / 2 - half), rect(_SPINNER, pi / 2 + half))
    side = min(2 * reach * tan(half) / (1 + 2 * tan(half)) * 1.1, _SIDE)
    shapes: list[Shape] = []
    for index, face in enumerate(faces):
        colour = _colour(style, die, face)
        content = _face(style, die, face, Box.around(1j * (reach - side / 2), side, side))
        shapes.append(
            Group([Path(wedge, Paint(style.wash(colour, 0.25), GREY, 0.4)), *content], turn=360 * index / len(faces))
        )
    corners = (rect(_SPINNER, pi / 2 - half + tau * index / len(faces)) for index in range(len(faces)))
    return [*shapes, Path(polygon(*corners), CUT), Circle(0, 1.2 * MM, Paint(WHITE, INK, 0.6))]


def _colour(style: PackStyle, die: DiceSpec, face: int | str) -> str:
    return style.die_face(die, face).colour or style.pack.rules.looks.dice[die.id].colour or style.colour


def _tile(style: PackStyle, die: DiceSpec, face: int | str, box: Box) -> list[Shape]:
    colour = _colour(style, die, face)
    return [
        Rect(box.inset(1.2 * MM), Paint(style.wash(colour, 0.25), colour, 1.2), 3 * MM),
        *_face(style, die, face, box.inset(MM)),
    ]


def _face(style: PackStyle, die: DiceSpec, face: int | str, box: Box) -> list[Shape]:
    emblem = style.die_face(die, face)
    words, ink, room = emblem.name, deepened(_colour(style, die, face)), box.inset(1.2 * MM)
    shapes: list[Shape] = []
    if emblem.icon:
        middle = complex(box.centre.real, box.y + 0.35 * box.height)
        shapes.append(draw_icon(emblem.icon, middle, 0.5 * box.height, ink, style.wash(_colour(style, die, face), 0.7)))
        room = Box(room.x, box.y + 0.62 * box.height, room.width, 0.36 * box.height)
    elif words in ("6", "9"):
        shapes.append(centred(box.centre + 0.36j * box.height, "•", 9, ink))
    size = 9 if emblem.icon else box.height * 0.55
    block = fit_text([Paragraph(words, 1, True, ink, "middle")], room, size, SMALLEST_TEXT, 0.5, hyphens=True)
    if block.cut:
        style.note("problem.long", where=style.say("where.face", face=face, die=die.id))
    return [*shapes, *block.labels]
