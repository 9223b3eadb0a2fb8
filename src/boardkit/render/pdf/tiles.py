"""Prints the board on one large sheet, or tiled across several small ones."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from boardkit.errors import BoardkitError
from boardkit.render.board import draw_board
from boardkit.render.colours import GREY, INK, WHITE
from boardkit.render.pdf.paper import MARGIN, MM, Paper, crop_mark
from boardkit.render.shapes import CORNER_DIRECTIONS, BBox, Drawing, Group, Label, Paint, Path, Rect, Shape
from boardkit.render.style import PackStyle
from boardkit.text.catalogs import RENDER as MESSAGES

# These scales are in points per drawing unit. They make a track's square 28 mm long, and a map's 15 mm across.
_TRACK_SCALE = 0.23 * MM
_MAP_SCALE = 0.278 * MM
_CELL_SCALE = 0.19 * MM
"""This scale makes a grid's square 23 mm across. A grid whose squares show numbers uses the track's scale."""
_MAX_ENLARGEMENT = 1.5
_MAX_TILES = 1000


class Tiling(NamedTuple):
    paper: Paper
    columns: int
    rows: int
    scale: float


def poster_page(style: PackStyle, papers: list[Paper]) -> tuple[Drawing, Paper]:
    """Draws the board on the smallest of `papers` that is large enough, or else on a sheet of a custom size."""
    board, least = draw_board(style, legend=False), _min_scale(style)
    width, height = board.width * least + 2 * MARGIN, board.height * least + 2 * MARGIN
    own = Paper(f"{ceil(width / MM)} × {ceil(height / MM)} mm", width, height)

    def best_way(drawing: Drawing, paper: Paper) -> Paper:
        return max(paper, paper.turned, key=lambda way: _scale_to_fit(drawing, way))

    sheet = next((way for paper in papers if _scale_to_fit(board, way := best_way(board, paper)) >= least), own)
    # Include the legend too, if that does not make the squares too small.
    whole = draw_board(style)
    if _scale_to_fit(whole, best_way(whole, sheet)) >= max(least, 0.75 * _scale_to_fit(board, sheet)):
        board, sheet = whole, best_way(whole, sheet)
    scale = _scale_to_fit(board, sheet)
    frame = BBox.around(sheet.box.centre, board.width * scale, board.height * scale)
    picture = Group(board.shapes, complex(frame.x, frame.y), scale, title=style.say("part.board"))
    return sheet.page([picture, _draw_crop_marks(frame)]), sheet


def trimmed_page(style: PackStyle, papers: list[Paper], bleed: float) -> Drawing:
    """Draws the board at poster scale on a page of exactly its size, with its border extended into the bleed."""
    board = draw_board(style, legend=False)
    fits = (max(_scale_to_fit(board, paper), _scale_to_fit(board, paper.turned)) for paper in papers)
    scale = next((fit for fit in fits if fit >= _min_scale(style)), _min_scale(style))
    page = BBox(0, 0, board.width * scale, board.height * scale)
    picture = Group(board.shapes, scale=scale, title=style.say("part.board"))
    return Drawing(page.width, page.height, [Rect(page.inset(-bleed), Paint(style.band(style.colour)[0])), picture])


def tile_pages(style: PackStyle, paper: Paper) -> tuple[list[Drawing], Tiling]:
    board, least = draw_board(style, legend=False), _min_scale(style)
    tilings = [_plan_tiling(board, way, least) for way in (paper, paper.turned)]
    tiling = min(tilings, key=lambda each: (each.columns * each.rows, -each.scale))
    if tiling.columns * tiling.rows > _MAX_TILES:
        raise BoardkitError(MESSAGES("print.tiles", count=tiling.columns * tiling.rows, most=_MAX_TILES))
    width, height = board.width / tiling.columns, board.height / tiling.rows
    frame = BBox.around(tiling.paper.box.centre, width * tiling.scale, height * tiling.scale)
    pages = []
    for row in range(tiling.rows):
        for column in range(tiling.columns):
            part = BBox(column * width, row * height, width, height)
            # The picture runs a little past the cutting line, so that no white shows where two tiles meet.
            bleed = part.inset(-MM / tiling.scale)
            corner = complex(frame.x - part.x * tiling.scale, frame.y - part.y * tiling.scale)
            picture = Group(board.shapes, corner, tiling.scale, clip=bleed, title=style.say("part.board"))
            locator = _draw_tile_locator(style, tiling, frame, column, row)
            pages.append(tiling.paper.page([picture, _draw_crop_marks(frame), *locator]))
    return pages, tiling


def _min_scale(style: PackStyle) -> float:
    board = style.pack.rules.board
    return _MAP_SCALE if not style.has_tiles else _CELL_SCALE if board.cells and not board.fields else _TRACK_SCALE


def _scale_to_fit(board: Drawing, paper: Paper, columns: int = 1, rows: int = 1) -> float:
    room = paper.box.inset(MARGIN)
    return min(columns * room.width / board.width, rows * room.height / board.height)


def _plan_tiling(board: Drawing, paper: Paper, least: float) -> Tiling:
    room = paper.box.inset(MARGIN)
    columns, rows = ceil(board.width * least / room.width), ceil(board.height * least / room.height)
    return Tiling(paper, columns, rows, min(_scale_to_fit(board, paper, columns, rows), _MAX_ENLARGEMENT * least))


def _draw_crop_marks(frame: BBox) -> Shape:
    corners = zip(frame.corners, CORNER_DIRECTIONS, strict=True)
    marks = (crop_mark(corner, way) for corner, out in corners for way in (out.real, 1j * out.imag))
    return Path("".join(marks), Paint(None, INK, 0.4))


def _draw_tile_locator(style: PackStyle, tiling: Tiling, frame: BBox, column: int, row: int) -> Iterator[Shape]:
    """Draws a small diagram and a caption in the margin, which show where this tile goes."""
    cell = 3.6 * MM / tiling.rows
    corner = complex(frame.x + 3 * MM, frame.bottom + 1.8 * MM)
    for y in range(tiling.rows):
        for x in range(tiling.columns):
            paint = Paint(GREY if (x, y) == (column, row) else WHITE, GREY, 0.3)
            yield Rect(BBox(corner.real + x * cell, corner.imag + y * cell, cell, cell), paint)
    words = style.say("sheet.tile", row=row + 1, rows=tiling.rows, column=column + 1, columns=tiling.columns)
    yield Label(corner + tiling.columns * cell + (2 + 2.7j) * MM, words, 7, GREY)
