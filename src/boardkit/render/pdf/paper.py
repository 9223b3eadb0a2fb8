"""Paper sizes, and the layout of pieces on a sheet for cutting out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from boardkit.render.colours import GREY, INK
from boardkit.render.shapes import BBox, Drawing, Group, Label, Paint, Path, Shape, line
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, fit_text, wrap

MM = 72 / 25.4
MARGIN = 10 * MM
"""The page margin, which is wider than any office printer needs."""
CUT = Paint(None, INK, 0.6)
FOLD = Paint(None, GREY, 0.6, (2.5, 2.5))
SMALLEST_TEXT = 6.5
"""The smallest font size, in points. Text that does not fit at this size is reported."""

# This is the margin that is left when three rows of playing cards are printed on Letter paper.
_MIN_SHEET_MARGIN = 7.5 * MM
_CROP_MARK_START_AND_END = (1.2 * MM, 5 * MM)


@dataclass(frozen=True, slots=True)
class Paper:
    name: str
    width: float
    height: float

    @property
    def turned(self) -> Paper:
        return Paper(self.name, self.height, self.width)

    @property
    def box(self) -> BBox:
        return BBox(0, 0, self.width, self.height)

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


class CuttingSheet:
    """A grid of equal pieces, edge to edge. It is centred, so that fronts and backs line up when printed two-sided."""

    def __init__(self, paper: Paper, width: float, height: float) -> None:
        self._paper, self._piece_width, self._piece_height = paper, width, height
        self._columns = int((paper.width - 2 * _MIN_SHEET_MARGIN) // width)
        self._rows = int((paper.height - 2 * _MIN_SHEET_MARGIN) // height)
        self._grid_box = BBox.around(paper.box.centre, self._columns * width, self._rows * height)

    def batches(self, count: int) -> list[slice]:
        """Splits `count` pieces into one slice for each sheet."""
        room = self._columns * self._rows
        return [slice(first, first + room) for first in range(0, count, room)]

    def page(self, pieces: Sequence[Drawing], note: str, *, backs: bool = False) -> Drawing:
        """Draws one sheet. Backs are placed from right to left, because the sheet is flipped on its long edge."""
        shapes: list[Shape] = [Path("".join(self._crop_marks()), Paint(None, INK, 0.4))]
        for index, piece in enumerate(pieces):
            row, column = divmod(index, self._columns)
            column = self._columns - 1 - column if backs else column
            corner = complex(self._grid_box.x + column * self._piece_width, self._grid_box.y + row * self._piece_height)
            shapes.append(Group(piece.shapes, corner, title=piece.title))
        beside = complex(self._grid_box.x - 2.2 * MM, self._grid_box.y + self._piece_height - 2 * MM)
        return self._paper.page([*shapes, Group([Label(0, note, 6, GREY)], beside, turn=-90)])

    def _crop_marks(self) -> Iterator[str]:
        grid = self._grid_box
        for column in range(self._columns + 1):
            x = grid.x + column * self._piece_width
            yield from (crop_mark(complex(x, grid.y), -1j), crop_mark(complex(x, grid.bottom), 1j))
        for row in range(self._rows + 1):
            y = grid.y + row * self._piece_height
            yield from (crop_mark(complex(grid.x, y), -1), crop_mark(complex(grid.right, y), 1))


def with_bleed(page: Drawing, bleed: float) -> Drawing:
    """Adds a bleed around a page, so that whatever is drawn past its edges is printed too."""
    width, height = page.width + 2 * bleed, page.height + 2 * bleed
    return Drawing(width, height, [Group(page.shapes, complex(bleed, bleed), title=page.title or None)], bleed=bleed)


def crop_mark(at: complex, way: complex) -> str:
    return line(at + way * _CROP_MARK_START_AND_END[0], at + way * _CROP_MARK_START_AND_END[1])


def fit_or_report(
    style: PackStyle, paragraphs: Sequence[Paragraph], box: BBox, size: float, where: str, hyphens: bool = False
) -> list[Label]:
    """Shrinks text to fit in the middle of a box, and reports a problem at `where` if it still has to be cut."""
    block = fit_text(paragraphs, box, size, SMALLEST_TEXT, 0.5, hyphens)
    if block.cut:
        style.note("problem.long", where=where)
    return block.labels


def headed(style: PackStyle, paper: Paper, heading: str, advice: str, shapes: Iterable[Shape]) -> Drawing:
    """A page of things to cut out, with a heading and instructions in its top 35 mm."""
    left, width = 1.5 * MARGIN, paper.width - 3 * MARGIN
    size = next((size for size in (18, 14, 11) if len(wrap(heading, size, width, True)) <= 1), 8)
    titles = wrap(heading, size, width, True)
    if len(titles) > 2:
        style.note("problem.long", where=titles[0])
    labels = [
        Label(complex(left, 20 * MM - (len(titles[:2]) - 1 - row) * 10), text, size, style.dark, True)
        for row, text in enumerate(titles[:2])
    ]
    for row, text in enumerate(wrap(advice, 10, width)):
        labels.append(Label(complex(left, 26 * MM + row * 12), text, 10, GREY))
    return paper.page([*labels, *shapes])
