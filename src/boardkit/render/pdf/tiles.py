"""The board, on one large sheet or across several small ones."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from boardkit.errors import BoardkitError
from boardkit.render.board import draw_board
from boardkit.render.colours import GREY, INK, WHITE
from boardkit.render.pdf.paper import MARGIN, MM, Paper, crop_mark
from boardkit.render.shapes import Box, Drawing, Group, Label, Paint, Path, Rect, Shape
from boardkit.render.style import PackStyle
from boardkit.text.catalogs import RENDER as MESSAGES

# Points to a unit of the drawing, at which a track's square is 28 mm long and a map's is 15 mm across.
_TRACK_SCALE = 0.23 * MM
_MAP_SCALE = 0.278 * MM
_CELL_SCALE = 0.19 * MM
"""A grid's square is 23 mm across, unless it has figures to bear."""
_MOST_GROWTH = 1.5
_MOST_TILES = 1000


class Tiling(NamedTuple):
    paper: Paper
    columns: int
    rows: int
    scale: float


def poster_page(style: PackStyle, papers: list[Paper]) -> tuple[Drawing, Paper]:
    """On the smallest of these papers that is large enough, or else on a sheet of its own size."""
    board, least = draw_board(style, legend=False), _least_scale(style)
    width, height = board.width * least + 2 * MARGIN, board.height * least + 2 * MARGIN
    own = Paper(f"{ceil(width / MM)} × {ceil(height / MM)} mm", width, height)

    def best_way(drawing: Drawing, paper: Paper) -> Paper:
        return max(paper, paper.turned, key=lambda way: _fit(drawing, way))

    sheet = next((way for paper in papers if _fit(board, way := best_way(board, paper)) >= least), own)
    # The legend comes too if it fits without the squares getting too small.
    whole = draw_board(style)
    if _fit(whole, best_way(whole, sheet)) >= max(least, 0.75 * _fit(board, sheet)):
        board, sheet = whole, best_way(whole, sheet)
    scale = _fit(board, sheet)
    frame = Box.around(sheet.box.centre, board.width * scale, board.height * scale)
    picture = Group(board.shapes, complex(frame.x, frame.y), scale, title=style.say("part.board"))
    return sheet.page([picture, _corner_marks(frame)]), sheet


def trimmed_page(style: PackStyle, papers: list[Paper], bleed: float) -> Drawing:
    """The board as large as on a poster, on a page of exactly its size. Its border runs on into the bleed."""
    board = draw_board(style, legend=False)
    fits = (max(_fit(board, paper), _fit(board, paper.turned)) for paper in papers)
    scale = next((fit for fit in fits if fit >= _least_scale(style)), _least_scale(style))
    page = Box(0, 0, board.width * scale, board.height * scale)
    picture = Group(board.shapes, scale=scale, title=style.say("part.board"))
    return Drawing(page.width, page.height, [Rect(page.inset(-bleed), Paint(style.band(style.colour)[0])), picture])


def tile_pages(style: PackStyle, paper: Paper) -> tuple[list[Drawing], Tiling]:
    board, least = draw_board(style, legend=False), _least_scale(style)
    tiling = min(
        (_tiling(board, way, least) for way in (paper, paper.turned)), key=lambda t: (t.columns * t.rows, -t.scale)
    )
    if tiling.columns * tiling.rows > _MOST_TILES:
        raise BoardkitError(MESSAGES("print.tiles", count=tiling.columns * tiling.rows, most=_MOST_TILES))
    width, height = board.width / tiling.columns, board.height / tiling.rows
    frame = Box.around(tiling.paper.box.centre, width * tiling.scale, height * tiling.scale)
    pages = []
    for row in range(tiling.rows):
        for column in range(tiling.columns):
            part = Box(column * width, row * height, width, height)
            # The picture runs a little past the cut, so that no white shows at a joint.
            bleed = part.inset(-MM / tiling.scale)
            corner = complex(frame.x - part.x * tiling.scale, frame.y - part.y * tiling.scale)
            picture = Group(board.shapes, corner, tiling.scale, clip=bleed, title=style.say("part.board"))
            pages.append(tiling.paper.page([picture, _corner_marks(frame), *_key(style, tiling, frame, column, row)]))
    return pages, tiling


def _least_scale(style: PackStyle) -> float:
    board = style.pack.rules.board
    return _MAP_SCALE if not style.has_tiles else _CELL_SCALE if board.cells and not board.fields else _TRACK_SCALE


def _fit(board: Drawing, paper: Paper, columns: int = 1, rows: int = 1) -> float:
    room = paper.box.inset(MARGIN)
    return min(columns * room.width / board.width, rows * room.height / board.height)


def _tiling(board: Drawing, paper: Paper, least: float) -> Tiling:
    room = paper.box.inset(MARGIN)
    columns, rows = ceil(board.width * least / room.width), ceil(board.height * least / room.height)
    return Tiling(paper, columns, rows, min(_fit(board, paper, columns, rows), _MOST_GROWTH * least))


def _corner_marks(frame: Box) -> Shape:
    outwards = (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)
    marks = (
        crop_mark(corner, way)
        for corner, out in zip(frame.corners, outwards, strict=True)
        for way in (out.real, 1j * out.imag)
    )
    return Path("".join(marks), Paint(None, INK, 0.4))


def _key(style: PackStyle, tiling: Tiling, frame: Box, column: int, row: int) -> Iterator[Shape]:
    """Says in the margin where a tile goes, with a little plan."""
    cell = 3.6 * MM / tiling.rows
    corner = complex(frame.x + 3 * MM, frame.bottom + 1.8 * MM)
    for y in range(tiling.rows):
        for x in range(tiling.columns):
            paint = Paint(GREY if (x, y) == (column, row) else WHITE, GREY, 0.3)
            yield Rect(Box(corner.real + x * cell, corner.imag + y * cell, cell, cell), paint)
    words = style.say("sheet.tile", row=row + 1, rows=tiling.rows, column=column + 1, columns=tiling.columns)
    yield Label(corner + tiling.columns * cell + (2 + 2.7j) * MM, words, 7, GREY)
