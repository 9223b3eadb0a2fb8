"""Arrows from one square to another."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product

from boardkit.render.colours import WHITE
from boardkit.render.geometry import bezier, unit
from boardkit.render.shapes import Box, Circle, Paint, Path, Shape, line, polygon

_HEAD = 17.0
_BOWS = (0.0, 0.1, -0.1, 0.2, -0.2, 0.33, -0.33, 0.5, -0.5)
_STEP = 9.0
_OVER_TEXT = 14.0
_OVER_ARROW = 1.2


def draw_arrow(points: Sequence[complex], colour: str, dashed: bool = False) -> list[Shape]:
    """From a dot to a head, edged with white so that it stands out on any square."""
    tip = points[-1]
    shaft = list(points)
    while len(shaft) > 1 and abs(shaft[-1] - tip) < _HEAD:
        shaft.pop()
    way = unit(tip - shaft[-1])
    neck = tip - way * _HEAD
    head, data = polygon(tip, neck + 9j * way, neck - 9j * way), line(*shaft, neck)
    return [
        Path(data, Paint(None, WHITE, 8.5, opacity=0.85)),
        Path(head, Paint(WHITE, WHITE, 4)),
        Path(data, Paint(None, colour, 4.5, (9, 8) if dashed else ())),
        Path(head, Paint(colour, colour, 1)),
        Circle(points[0], 6.5, Paint(colour, WHITE, 2)),
    ]


class Router:
    """Finds gentle curves between squares, which run over as little as they can."""

    def __init__(self, frame: Box, arrows: int) -> None:
        self._frame = frame.inset(12)
        self._costs: dict[tuple[int, int], float] = {}
        # A board with very many arrows is drawn less well, and not more slowly.
        self._nudges = (0.07, 0.03) if arrows <= 24 else ()
        self._bows = _BOWS if arrows <= 40 else _BOWS[:3] if arrows <= 400 else _BOWS[1:2]

    def avoid(self, box: Box) -> None:
        box = box.inset(-3)
        columns, rows = (
            range(int(a // _STEP), int(b // _STEP) + 1) for a, b in ((box.x, box.right), (box.y, box.bottom))
        )
        self._costs |= dict.fromkeys(product(columns, rows), _OVER_TEXT)

    def follow(self, points: Sequence[complex]) -> None:
        """Later arrows keep away from this one."""
        for point, x, y in product(points, (-1, 0, 1), (-1, 0, 1)):
            self._costs.setdefault((int(point.real // _STEP) + x, int(point.imag // _STEP) + y), _OVER_ARROW)
        self.avoid(Box.around(points[-1], _HEAD, _HEAD))

    def route(self, start: complex, end: complex, clearances: tuple[float, float]) -> list[complex]:
        """The curve begins and ends at these distances from the two centres."""
        span = end - start
        steps = min(max(int(abs(span) / _STEP), 24), 160)

        def curve(bends: tuple[complex, complex]) -> list[complex]:
            points = bezier(start, start + span * bends[0], end - span * bends[1], end, steps)
            clear = [at for at in points if abs(at - start) >= clearances[0] and abs(at - end) >= clearances[1]]
            return clear if len(clear) > 1 else points

        @cache
        def cost(bends: tuple[complex, complex]) -> float:
            return self._cost(curve(bends))

        def improved(bends: tuple[complex, complex]) -> tuple[complex, complex]:
            for size in self._nudges:
                ways = (0, size, -size, size * 1j, -size * 1j)
                bends = min(((bends[0] + one, bends[1] + other) for one, other in product(ways, repeat=2)), key=cost)
            return bends

        guesses = sorted(((0.3 + one * 1j, 0.3 - other * 1j) for one, other in product(self._bows, repeat=2)), key=cost)
        best = curve(min(map(improved, guesses[:3]), key=cost))
        self.follow(best)
        return best

    def _cost(self, points: Sequence[complex]) -> float:
        covered = sum(self._costs.get((int(at.real // _STEP), int(at.imag // _STEP)), 0) for at in points)
        length = sum(abs(b - a) for a, b in pairwise(points))
        return covered + length / 12 + (0 if self._frame.covers(Box.holding(points)) else 10_000)


def draw_ladder(foot: complex, top: complex, colour: str) -> list[Shape]:
    side, rungs = 11j * unit(top - foot), max(round(abs(top - foot) / 24), 2)
    levels = (foot + (top - foot) * (rung + 0.5) / rungs for rung in range(rungs))
    data = line(foot + side, top + side) + line(foot - side, top - side)
    data += "".join(line(level - side, level + side) for level in levels)
    return [Path(data, Paint(None, WHITE, 8, opacity=0.7)), Path(data, Paint(None, colour, 4.5))]


def draw_slide(top: complex, foot: complex, colour: str) -> list[Shape]:
    span = foot - top
    sway = 1j * unit(span) * min(0.3 * abs(span), 110)
    points = bezier(top, top + span / 3 + sway, foot - span / 3 - sway, foot, 40)
    way = unit(foot - points[-3])
    data, neck = line(*(point for point in points if abs(point - foot) > 16)), foot - 22 * way
    return [
        Path(data, Paint(None, colour, 20)),
        Path(polygon(foot + 6 * way, neck + 21j * way, neck - 21j * way), Paint(colour)),
        Path(data, Paint(None, WHITE, 10, opacity=0.6)),
    ]


def draw_chevron(at: complex, way: complex, colour: str, size: float = 14) -> Shape:
    """Shows which way to go."""
    back = at - 0.5 * size * way
    outline = polygon(back + 0.9j * size * way, at + 0.7 * size * way, back - 0.9j * size * way)
    return Path(outline, Paint(colour, WHITE, 1.5))
