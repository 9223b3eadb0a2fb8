"""Works out where each square lies: on a grid, round a ring, in rows that snake, or by its coordinates."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from math import ceil, sqrt

from boardkit.engine import limits
from boardkit.engine.model import Cell
from boardkit.loading.nodes import PackRecord
from boardkit.loading.scalars import expand_range
from boardkit.rules.faults import Faults

_EMPTY_CELL = "."
_MAX_GRID_CELLS = 4 * limits.SQUARES


def grid_rows(grid: str, constants: Mapping[str, object]) -> list[list[str]]:
    """Splits a `grid` into rows of square ids, expanding ranges. A bad range is kept, to be reported later."""
    rows, room = [], _MAX_GRID_CELLS + 1
    for line in filter(str.strip, grid.splitlines()):
        names = (name for word in line.split() for name in expand_range(word, constants) or [word])
        rows.append(list(islice(names, room)))
        room -= len(rows[-1])
    return rows


def lay_out(board: PackRecord, constants: Mapping[str, object], faults: Faults) -> dict[str, Cell]:
    squares = [square["id"] for square in board.get("squares", ())]
    placed = [] if "at" in board.get("fields", ()) else [one for one in board.get("squares", ()) if "at" in one]
    if sum(map(bool, (placed, "grid" in board, "layout" in board))) > 1:
        faults.report(("board", "layout" if "layout" in board else "grid"), "layout.twice")
    if "grid" in board:
        cells = _grid_cells(grid_rows(board["grid"], constants), squares, faults)
    elif placed:
        cells = _interpolate_cells({square["id"]: Cell(*square["at"]) for square in placed}, _square_chains(board))
    elif board.get("layout") == "ring":
        return _ring_cells(squares)
    else:
        return _snake_cells(squares) if board.get("layout") == "snake" or board.get("type") == "routes" else {}
    for number, square in islice(((at, one) for at, one in enumerate(squares) if one not in cells), 5):
        key = "layout.off_grid" if "grid" in board else "layout.unplaced"
        faults.report(("board", "squares", number), key, name=square)
    for number, square in enumerate(squares):
        if square in cells and min(cells[square][2:]) <= 0:
            faults.report(("board", "squares", number, "at"), "layout.flat")
    return {square: cells[square] for square in squares if square in cells}


def pin_squares(board: PackRecord, faults: Faults) -> dict[str, tuple[float, float]]:
    squares = board.get("squares", ())
    pinned = {} if "pin" in board.get("fields", ()) else {one["id"]: one["pin"] for one in squares if "pin" in one}
    if not pinned:
        return {}
    if "picture" not in board:
        first = next(number for number, one in enumerate(squares) if one["id"] in pinned)
        faults.report(("board", "squares", first, "pin"), "layout.no_picture")
    cells = _interpolate_cells({name: Cell(x / 100, y / 100) for name, (x, y) in pinned.items()}, _square_chains(board))
    for number, square in islice(((at, one) for at, one in enumerate(squares) if one["id"] not in cells), 5):
        faults.report(("board", "squares", number), "layout.unpinned", name=square["id"])
    return {name: (cell.x, cell.y) for name, cell in cells.items()}


def _square_chains(board: PackRecord) -> list[list[str]]:
    chains = [chain for route in board.get("routes", {}).values() for chain in chains_of(route)]
    return chains + [[square["id"] for square in board.get("squares", ())]] * (board.get("type") == "track")


def chains_of(route: PackRecord) -> list[list[str]]:
    return [route["squares"], *route.get("forks", ())]


def _grid_cells(rows: list[list[str]], squares: Sequence[str], faults: Faults) -> dict[str, Cell]:
    path, known = ("board", "grid"), set(squares)
    spots: dict[str, list[tuple[int, int]]] = {}
    if sum(map(len, rows)) > _MAX_GRID_CELLS:
        faults.report(path, "layout.too_large", limit=_MAX_GRID_CELLS)
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            faults.report(path, "layout.ragged", row=y + 1, count=len(row), first=len(rows[0]))
        for x, name in enumerate(row):
            if name != _EMPTY_CELL and (name in spots or faults.known(path, "square", name, known)):
                spots.setdefault(name, []).append((x, y))
    cells = {}
    for name, found in spots.items():
        xs, ys = zip(*found, strict=True)
        cells[name] = cell = Cell(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        if cell.width * cell.height != len(found):
            faults.report(path, "layout.scattered", name=name)
    return cells


def _interpolate_cells(cells: dict[str, Cell], chains: Sequence[Sequence[str]]) -> dict[str, Cell]:
    """Places each square that has no cell, by spacing it evenly between the placed squares on either side."""
    for chain in chains:
        for start, end in pairwise([at for at, square in enumerate(chain) if square in cells]):
            (x, y), (to_x, to_y) = (_centred_corner(cells[chain[at]]) for at in (start, end))
            for at in range(start + 1, end):
                share = (at - start) / (end - start)
                cells.setdefault(chain[at], Cell(x + (to_x - x) * share, y + (to_y - y) * share))
    return cells


def _centred_corner(cell: Cell) -> tuple[float, float]:
    return cell.x + (cell.width - 1) / 2, cell.y + (cell.height - 1) / 2


def _ring_cells(squares: Sequence[str]) -> dict[str, Cell]:
    """Lays squares round a rectangle, clockwise from the bottom right. With an odd count, the last one is doubled."""
    half = max(ceil(len(squares) / 2), 2)
    across, down = half - half // 2, half // 2

    def border() -> Iterator[Cell]:
        yield from (Cell(across - step, down) for step in range(across))
        yield from (Cell(0, down - step) for step in range(down))
        yield from (Cell(step, 0) for step in range(across))
        yield from (Cell(across, step) for step in range(down))

    cells = dict(zip(squares, border(), strict=False))
    if len(squares) % 2 and down > 1:
        cells[squares[-1]] = cells[squares[-1]]._replace(height=2)
    return cells


def _snake_cells(squares: Sequence[str]) -> dict[str, Cell]:
    """Lays squares in rows that zigzag up from the bottom left. If there is one square over, the first stands aside."""
    width = max(round(sqrt(len(squares))), 1)
    aside = int(len(squares) > width and len(squares) % width == 1)
    rows = ceil((len(squares) - aside) / width)
    cells = {squares[0]: Cell(0, rows - 1)} if aside else {}
    for number, square in enumerate(squares[aside:]):
        row, column = divmod(number, width)
        cells[square] = Cell(aside + (width - 1 - column if row % 2 else column), rows - 1 - row)
    return cells
