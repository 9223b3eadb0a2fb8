"""Draws the board in the terminal: a track in rows, placed squares in a grid, or a map in Braille dots."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from math import ceil

from rich.cells import cell_len
from rich.text import Text

from boardkit.apps.cli.terminal.pack_display import PackDisplay
from boardkit.apps.cli.terminal.pieces import WANTED, rich_colour
from boardkit.apps.cli.terminal.wording import line
from boardkit.render.cell_layout import UNIT, CellLayout, facing, side_at, steps_between

_LonLat = tuple[float, float]
# A Braille character is a grid of 2 × 4 roughly square dots. These are their bits, by column and row.
_BRAILLE_DOT_BITS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_BRAILLE_BLANK = 0x2800
_NAMED_SQUARE_COLUMNS = 13
_MAX_NAMES_ON_MAP = 20
_MIN_CELL_COLUMNS, _MAX_CELL_COLUMNS = 4, 10
_ARROW_BY_DIRECTION = {(1, 0): "→", (-1, 0): "←", (0, 1): "↓", (0, -1): "↑"}


def has_grid(display: PackDisplay, width: int) -> bool:
    """Whether to draw the board as a grid. Tracks are drawn in rows, and a grid must fit the screen's width."""
    cells = display.rules.board.cells.values()
    if not cells or display.is_track:
        return False
    return _MIN_CELL_COLUMNS * (max(cell.x + cell.width for cell in cells) - min(cell.x for cell in cells)) <= width


def draw_grid(display: PackDisplay, things: Mapping[str, Sequence[Text]], width: int, height: int) -> list[Text]:
    """Draws each square's name, its exit arrow and its pieces. Pieces get their own line if the height allows."""
    layout = CellLayout(display.rules, 0)
    bounds, arrows = layout.bounds, _exit_arrows(display, layout)
    across = min(int(width * UNIT // bounds.width), _MAX_CELL_COLUMNS) / UNIT
    down = (2 if 2 * ceil(bounds.height / UNIT) <= height else 1) / UNIT
    rows = defaultdict[int, list[tuple[int, Text]]](list)
    for square, box in layout.boxes.items():
        room = max(round(box.width * across) - 1, 1)
        label, held = _grid_label(display, layout, square, arrows.get(square, "")), Text().join(things.get(square, ()))
        if round(box.height * down) > 1:
            texts = [label, held or Text("·" * (square not in layout.resting), "dim")]
        else:
            # With only one line for the square, shorten its name to make room for the pieces on it.
            label.truncate(max(room - held.cell_len, 0))
            texts = [Text.assemble(label, " " * (label.cell_len + held.cell_len < room), held)]
        for row, text in enumerate(texts, round((box.y - bounds.y) * down)):
            text.truncate(room, overflow="ellipsis")
            rows[row].append((round((box.x - bounds.x) * across), text))
    lines = [_join_at_columns(rows[row]) for row in range(max(rows) + 1)]
    return [one for one, before in zip(lines, [Text(), *lines], strict=False) if one or before]


def _join_at_columns(texts: list[tuple[int, Text]]) -> Text:
    joined = Text(no_wrap=True)
    for column, text in sorted(texts, key=lambda placed: placed[0]):
        joined += Text.assemble(" " * (column - joined.cell_len), text)
    return joined


def _exit_arrows(display: PackDisplay, layout: CellLayout) -> dict[str, str]:
    """The direction arrow for each square that has exactly one exit."""
    ways = defaultdict[str, set[str]](set)
    for start, end in steps_between(display.rules):
        way = side_at(layout.boxes[start], facing(layout.boxes[start], layout.boxes[end])[0])
        ways[start].add(_ARROW_BY_DIRECTION.get((round(way.real), round(way.imag)), ""))
    return {square: found.pop() for square, found in ways.items() if len(found) == 1 and square not in layout.resting}


def _grid_label(display: PackDisplay, layout: CellLayout, square_id: str, arrow: str) -> Text:
    square = display.squares[square_id]
    colour = rich_colour(layout.own_colour(square_id) or "") or display.colour("regions", square.region)
    sign = display.signs[square.kind] * (not square.name and square_id not in layout.resting)
    sign_colour = display.colour("kinds", square.kind) or "yellow"
    return Text.assemble(line(display.square(square_id), colour), (sign, sign_colour), (arrow, "dim"))


def draw_track(display: PackDisplay, pawns: Mapping[str, Sequence[Text]], width: int, height: int) -> list[Text]:
    """Draws a track in rows, with names if they fit. If it is too long, only the rows near pawns are drawn."""
    ids = list(display.squares)
    named = any(square.name for square in display.squares.values())
    named = named and 3 * -(-len(ids) // max(width // _NAMED_SQUARE_COLUMNS, 1)) <= height
    cell = _NAMED_SQUARE_COLUMNS if named else max(len(ids[-1]) + 3, 5) + 2 * bool(display.style.counters)
    per_row = max(width // cell, 1)
    rows = [ids[start : start + per_row] for start in range(0, len(ids), per_row)]
    if 2 * len(rows) > height:
        occupied = [index for index, row in enumerate(rows) if any(square in pawns for square in row)]
        nearest = sorted(range(len(rows)), key=lambda index: min(abs(index - at - 0.4) for at in occupied or [0]))
        rows = [rows[index] for index in sorted({*occupied, *nearest[: height // 2]})]
    lines = []
    for row in rows:
        lines.append(Text().join(_pad_or_truncate(_track_square_heading(display, square), cell) for square in row))
        if named:
            names = (line(display.text(display.squares[square].name), "dim") for square in row)
            lines.append(Text().join(_pad_or_truncate(name, cell - 1) + " " for name in names))
        lines.append(Text().join(_track_pawn_row(display, square, pawns.get(square, ()), cell) for square in row))
    return lines


def _pad_or_truncate(text: Text, width: int) -> Text:
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def _track_square_heading(display: PackDisplay, square_id: str) -> Text:
    kind = display.squares[square_id].kind
    sign = display.signs[kind]
    return Text.assemble(line(square_id, "bold" if sign else ""), (sign, display.colour("kinds", kind) or "yellow"))


def _track_pawn_row(display: PackDisplay, square_id: str, pawns: Sequence[Text], width: int) -> Text:
    target = display.squares[square_id].to
    if pawns:
        ground = Text().join(pawns if len(pawns) <= width else [*pawns[: width - 1], Text("+")])
    else:
        ground = Text.assemble(line(f"→{target}", "yellow") if target is not None else ("┴", "dim"))
    return Text.assemble(ground, ("─" * (width - ground.cell_len), "dim"))


def has_map(display: PackDisplay) -> bool:
    return not display.is_track and 0 < len(_square_coordinates(display)) == len(display.squares)


def _square_coordinates(display: PackDisplay) -> dict[str, _LonLat]:
    points = {name: (square.lon, square.lat) for name, square in display.squares.items()}
    return {name: (lon, lat) for name, (lon, lat) in points.items() if lon is not None and lat is not None}


class _BrailleCanvas:
    def __init__(self, points: Sequence[_LonLat], width: int, height: int) -> None:
        longitudes, latitudes = zip(*points, strict=True)
        self._min_longitude, self._max_latitude = min(longitudes), max(latitudes)
        self._longitude_scale = math.cos(math.radians((self._max_latitude + min(latitudes)) / 2))
        across = max((max(longitudes) - self._min_longitude) * self._longitude_scale, 1e-9)
        down = max(self._max_latitude - min(latitudes), 1e-9)
        self._scale = min((2 * width - 1) / across, (4 * height - 1) / down)
        self._width, self._height = int(across * self._scale + 0.5) // 2 + 1, int(down * self._scale + 0.5) // 4 + 1
        self._cells: dict[tuple[int, int], Text] = {}

    def _project_to_dot(self, point: _LonLat) -> tuple[int, int]:
        x = (point[0] - self._min_longitude) * self._longitude_scale * self._scale
        return round(x), round((self._max_latitude - point[1]) * self._scale)

    def trace(self, segments: Sequence[tuple[_LonLat, _LonLat]], style: str) -> None:
        """Draws line segments, replacing whatever was in the character cells that they cross."""
        dots: dict[tuple[int, int], int] = {}
        for start, end in segments:
            (x0, y0), (x1, y1) = self._project_to_dot(start), self._project_to_dot(end)
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(steps + 1):
                x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
                dots[x // 2, y // 4] = dots.get((x // 2, y // 4), 0) | _BRAILLE_DOT_BITS[x % 2][y % 4]
        self._cells |= {cell: Text(chr(_BRAILLE_BLANK + bits), style) for cell, bits in dots.items()}

    def cell(self, point: _LonLat) -> tuple[int, int]:
        x, y = self._project_to_dot(point)
        return x // 2, y // 4

    def put(self, cell: tuple[int, int], sign: Text) -> None:
        self._cells[cell] = sign

    def label(self, cell: tuple[int, int], name: str, taken: set[tuple[int, int]]) -> None:
        """Writes a name to the right of a cell or to its left, unless both would cover a cell in `taken`."""
        x, y = cell
        for start in (x + 1, x - len(name)):
            cells = [(at, y) for at in range(start, start + len(name))]
            fits = 0 <= start <= self._width - len(name) and cell_len(name) == len(name)
            if fits and taken.isdisjoint(cells):
                self._cells |= {at: Text(letter) for at, letter in zip(cells, name, strict=True)}
                # Keep a gap on either side, so that two names do not run together.
                taken.update([*cells, (start - 1, y), (start + len(name), y)])
                return

    def lines(self) -> list[Text]:
        width = max(self._width, *(x + 1 for x, _ in self._cells))
        blank = Text(" ")
        return [Text().join(self._cells.get((x, y), blank) for x in range(width)) for y in range(self._height)]


def draw_map(
    display: PackDisplay, pawns: Mapping[str, Sequence[Text]], wanted: Collection[str], width: int, height: int
) -> list[Text]:
    """Draws the outline, the roads, the squares with a card, the pawns and names. `wanted` cards get a heart."""
    places = _square_coordinates(display)
    rings = [[(lon, lat) for lon, lat in ring] for ring in display.rules.board.outline]
    canvas = _BrailleCanvas([*places.values(), *(point for ring in rings for point in ring)], width, height)
    canvas.trace([segment for ring in rings for segment in pairwise([*ring, ring[0]])], "blue")
    roads = display.rules.board.roads
    canvas.trace([(places[one], places[other]) for road in roads for one, other in pairwise(road)], "dim")
    cards = {name: ref for name in places if (ref := display.squares[name].card)}
    for name in sorted(cards, key=lambda name: cards[name] in wanted):
        sign = WANTED if cards[name] in wanted else "•"
        canvas.put(canvas.cell(places[name]), Text(sign, display.group(cards[name]).colour))
    taken = set()
    for name, here in pawns.items():
        x, y = canvas.cell(places[name])
        for pawn in here:
            while (x, y) in taken:
                x += 1
            taken.add((x, y))
            canvas.put((x, y), pawn)
    # There is room for only some names: first where the pawns are, then what is wanted, then the other towns.
    sought = [name for name in cards if cards[name] in wanted]
    taken |= {canvas.cell(places[name]) for name in cards}
    for name in list(dict.fromkeys([*pawns, *sought, *cards]))[:_MAX_NAMES_ON_MAP]:
        canvas.label(canvas.cell(places[name]), display.square(name), taken)
    return canvas.lines()
