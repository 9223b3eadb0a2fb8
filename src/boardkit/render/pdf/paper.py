"""Sheets of paper, and pieces laid out on them to be cut."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from boardkit.render.colours import GREY, INK
from boardkit.render.shapes import Box, Drawing, Group, Label, Paint, Path, Shape, line
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import wrap

MM = 72 / 25.4
MARGIN = 10 * MM
"""More than any office printer needs."""
CUT = Paint(None, INK, 0.6)
FOLD = Paint(None, GREY, 0.6, (2.5, 2.5))

# What three rows of playing cards leave on Letter.
_LEAST_MARGIN = 7.5 * MM
_MARK = (1.2 * MM, 5 * MM)


@dataclass(frozen=True, slots=True)
class Paper:
    name: str
    width: float
    height: float

    @property
    def turned(self) -> Paper:
        return Paper(self.name, self.height, self.width)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def page(self, shapes: Iterable[Shape]) -> Drawing:
        return Drawing(self.width, self.height, list(shapes))


PAPERS = {"a4": Paper("A4", 210 * MM, 297 * MM), "letter": Paper("Letter", 612, 792)}
LARGE_PAPERS = {
    "a4": [
        Paper(name, width * MM, height * MM)
        for name, width, height in (("A3", 297, 420), ("A2", 420, 594), ("A1", 594, 841), ("A0", 841, 1189))
    ],
    "letter": [
        Paper(f"{width} × {height} in", width * 72, height * 72)
        for width, height in ((11, 17), (18, 24), (24, 36), (36, 48))
    ],
}


class Sheet:
    """A grid of equal pieces, edge to edge and centred, so that it falls in the same place on both sides."""

    def __init__(self, paper: Paper, width: float, height: float) -> None:
        self._paper, self._width, self._height = paper, width, height
        self._columns = int((paper.width - 2 * _LEAST_MARGIN) // width)
        self._rows = int((paper.height - 2 * _LEAST_MARGIN) // height)
        self._grid = Box.around(paper.box.centre, self._columns * width, self._rows * height)

    def batches(self, count: int) -> list[slice]:
        """Which pieces go on each sheet."""
        room = self._columns * self._rows
        return [slice(first, first + room) for first in range(0, count, room)]

    def page(self, pieces: Sequence[Drawing], note: str, *, backs: bool = False) -> Drawing:
        """Backs run from the right, since the sheet is turned over on its long edge."""
        shapes: list[Shape] = [Path("".join(self._crop_marks()), Paint(None, INK, 0.4))]
        for index, piece in enumerate(pieces):
            row, column = divmod(index, self._columns)
            column = self._columns - 1 - column if backs else column
            corner = complex(self._grid.x + column * self._width, self._grid.y + row * self._height)
            shapes.append(Group(piece.shapes, corner, title=piece.title))
        beside = complex(self._grid.x - 2.2 * MM, self._grid.y + self._height - 2 * MM)
        return self._paper.page([*shapes, Group([Label(0, note, 6, GREY)], beside, turn=-90)])

    def _crop_marks(self) -> Iterator[str]:
        grid = self._grid
        for column in range(self._columns + 1):
            x = grid.x + column * self._width
            yield from (crop_mark(complex(x, grid.y), -1j), crop_mark(complex(x, grid.bottom), 1j))
        for row in range(self._rows + 1):
            y = grid.y + row * self._height
            yield from (crop_mark(complex(grid.x, y), -1), crop_mark(complex(grid.right, y), 1))


def with_bleed(page: Drawing, bleed: float) -> Drawing:
    """The page with room round it, for whatever it draws past its edges."""
    width, height = page.width + 2 * bleed, page.height + 2 * bleed
    return Drawing(width, height, [Group(page.shapes, complex(bleed, bleed), title=page.title or None)], bleed=bleed)


def crop_mark(at: complex, way: complex) -> str:
    return line(at + way * _MARK[0], at + way * _MARK[1])


def headed(style: PackStyle, paper: Paper, heading: str, advice: str, shapes: Iterable[Shape]) -> Drawing:
    """A page of things to make, whose top 35 mm say what they are and what to do."""
    left, width = 1.5 * MARGIN, paper.width - 3 * MARGIN
    size = next((size for size in (18, 14, 11) if len(wrap(heading, size, width, True)) <= 1), 8)
    titles = wrap(heading, size, width, True)
    if len(titles) > 2:
        style.note("problem.long", where=titles[0])
    labels = [
        Label(complex(left, 20 * MM - (len(titles[:2]) - 1 - row) * 10), text, size, style.dark, True)
        for row, text in enumerate(titles[:2])
    ]
    labels += [
        Label(complex(left, 26 * MM + row * 12), text, 10, GREY) for row, text in enumerate(wrap(advice, 10, width))
    ]
    return paper.page([*labels, *shapes])
