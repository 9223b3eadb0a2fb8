"""Draws a board whose squares have coordinates as a map, using Braille characters as pixels."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from rich.text import Text

from boardkit.apps.cli.terminal.pack_display import Palette
from boardkit.apps.cli.terminal.pieces import WANTED

_Point = tuple[float, float]
# A Braille character is a grid of 2 × 4 roughly square dots. These are their bits, by column and row.
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_BRAILLE = 0x2800


def has_map(material: Palette) -> bool:
    squares = [square.fields for square in material.squares.values()]
    return not material.is_track and bool(squares) and all("lat" in one and "lon" in one for one in squares)


class _Canvas:
    def __init__(self, points: Sequence[_Point], width: int, height: int) -> None:
        longitudes, latitudes = zip(*points, strict=True)
        self._west, self._north = min(longitudes), max(latitudes)
        self._squeeze = math.cos(math.radians((self._north + min(latitudes)) / 2))
        across = max((max(longitudes) - self._west) * self._squeeze, 1e-9)
        down = max(self._north - min(latitudes), 1e-9)
        self._scale = min((2 * width - 1) / across, (4 * height - 1) / down)
        self._size = int(across * self._scale + 0.5) // 2 + 1, int(down * self._scale + 0.5) // 4 + 1
        self._cells: dict[tuple[int, int], Text] = {}

    def _dot(self, point: _Point) -> tuple[int, int]:
        x = (point[0] - self._west) * self._squeeze * self._scale
        return round(x), round((self._north - point[1]) * self._scale)

    def trace(self, segments: Sequence[tuple[_Point, _Point]], style: str) -> None:
        """Draws line segments, replacing whatever was in the character cells that they cross."""
        dots: dict[tuple[int, int], int] = {}
        for start, end in segments:
            (x0, y0), (x1, y1) = self._dot(start), self._dot(end)
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(steps + 1):
                x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
                dots[x // 2, y // 4] = dots.get((x // 2, y // 4), 0) | _DOTS[x % 2][y % 4]
        self._cells |= {cell: Text(chr(_BRAILLE + bits), style) for cell, bits in dots.items()}

    def cell(self, point: _Point) -> tuple[int, int]:
        x, y = self._dot(point)
        return x // 2, y // 4

    def put(self, cell: tuple[int, int], sign: Text) -> None:
        self._cells[cell] = sign

    def lines(self) -> list[Text]:
        width = max(self._size[0], *(x + 1 for x, _ in self._cells))
        blank = Text(" ")
        return [Text().join(self._cells.get((x, y), blank) for x in range(width)) for y in range(self._size[1])]


def draw_map(
    material: Palette, pawns: Mapping[str, Sequence[Text]], wanted: Collection[str], width: int, height: int
) -> list[Text]:
    """Draws the outline, the roads, the squares that have a card, and the pawns. `wanted` cards get a heart."""
    places = {name: (square.fields["lon"], square.fields["lat"]) for name, square in material.squares.items()}
    rings = [[(lon, lat) for lon, lat in ring] for ring in material.rules.board.outline]
    canvas = _Canvas([*places.values(), *(point for ring in rings for point in ring)], width, height)
    canvas.trace([segment for ring in rings for segment in pairwise([*ring, ring[0]])], "blue")
    roads = material.rules.board.roads
    canvas.trace([(places[one], places[other]) for road in roads for one, other in pairwise(road)], "dim")
    cards = {name: ref for name in places if (ref := material.square_card(name))}
    for name in sorted(cards, key=lambda name: cards[name] in wanted):
        sign = WANTED if cards[name] in wanted else "•"
        canvas.put(canvas.cell(places[name]), Text(sign, material.group(cards[name]).colour))
    taken = set()
    for name, here in pawns.items():
        x, y = canvas.cell(places[name])
        for pawn in here:
            while (x, y) in taken:
                x += 1
            taken.add((x, y))
            canvas.put((x, y), pawn)
    return canvas.lines()
