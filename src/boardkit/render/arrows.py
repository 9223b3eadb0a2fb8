"""Draws and routes the arrows, ladders and slides that lead from one square to another."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product

from boardkit.geography.plane import unit
from boardkit.render.colours import WHITE
from boardkit.render.geometry import bezier
from boardkit.render.shapes import BBox, Circle, Paint, Path, Shape, line, polygon

_HEAD_LENGTH = 17.0
_CURVATURES = (0.0, 0.1, -0.1, 0.2, -0.2, 0.33, -0.33, 0.5, -0.5)
_COST_CELL_SIZE = 9.0
_COST_OF_CROSSING_TEXT = 14.0
_COST_OF_CROSSING_ARROW = 1.2


def draw_arrow(points: Sequence[complex], colour: str, dashed: bool = False) -> list[Shape]:
    """Draws an arrow from a dot to a head, with a white edge so that it stands out on any square."""
    tip = points[-1]
    shaft = list(points)
    while len(shaft) > 1 and abs(shaft[-1] - tip) < _HEAD_LENGTH:
        shaft.pop()
    way = unit(tip - shaft[-1])
    neck = tip - way * _HEAD_LENGTH
    head, data = polygon(tip, neck + 9j * way, neck - 9j * way), line(*shaft, neck)
    return [
        Path(data, Paint(None, WHITE, 8.5, opacity=0.85)),
        Path(head, Paint(WHITE, WHITE, 4)),
        Path(data, Paint(None, colour, 4.5, (9, 8) if dashed else ())),
        Path(head, Paint(colour, colour, 1)),
        Circle(points[0], 6.5, Paint(colour, WHITE, 2)),
    ]


class ArrowRouter:
    """Finds gentle curves for arrows, which cross as little text and as few other arrows as possible."""

    def __init__(self, frame: BBox, arrows: int) -> None:
        self._drawing_bounds = frame.inset(12)
        self._cell_costs: dict[tuple[int, int], float] = {}
        # Try fewer curves when there are many arrows, so that the drawing takes no longer.
        self._refinement_steps = (0.07, 0.03) if arrows <= 24 else ()
        self._curvatures = _CURVATURES if arrows <= 40 else _CURVATURES[:3] if arrows <= 400 else _CURVATURES[1:2]

    def avoid(self, box: BBox) -> None:
        box = box.inset(-3)
        columns = range(int(box.x // _COST_CELL_SIZE), int(box.right // _COST_CELL_SIZE) + 1)
        rows = range(int(box.y // _COST_CELL_SIZE), int(box.bottom // _COST_CELL_SIZE) + 1)
        self._cell_costs |= dict.fromkeys(product(columns, rows), _COST_OF_CROSSING_TEXT)

    def follow(self, points: Sequence[complex]) -> None:
        """Records an arrow's points, so that later arrows keep away from it."""
        for point, x, y in product(points, (-1, 0, 1), (-1, 0, 1)):
            cell = int(point.real // _COST_CELL_SIZE) + x, int(point.imag // _COST_CELL_SIZE) + y
            self._cell_costs.setdefault(cell, _COST_OF_CROSSING_ARROW)
        self.avoid(BBox.around(points[-1], _HEAD_LENGTH, _HEAD_LENGTH))

    def route(self, start: complex, end: complex, clearances: tuple[float, float]) -> list[complex]:
        """Finds the cheapest curve between two centres. `clearances` are the gaps to leave at its two ends."""
        span = end - start
        steps = min(max(int(abs(span) / _COST_CELL_SIZE), 24), 160)

        def curve(bends: tuple[complex, complex]) -> list[complex]:
            points = bezier(start, start + span * bends[0], end - span * bends[1], end, steps)
            clear = [at for at in points if abs(at - start) >= clearances[0] and abs(at - end) >= clearances[1]]
            return clear if len(clear) > 1 else points

        @cache
        def cost(bends: tuple[complex, complex]) -> float:
            return self._curve_cost(curve(bends))

        def improved(bends: tuple[complex, complex]) -> tuple[complex, complex]:
            for size in self._refinement_steps:
                ways = (0, size, -size, size * 1j, -size * 1j)
                bends = min(((bends[0] + one, bends[1] + other) for one, other in product(ways, repeat=2)), key=cost)
            return bends

        guesses = [(0.3 + one * 1j, 0.3 - other * 1j) for one, other in product(self._curvatures, repeat=2)]
        best = curve(min(map(improved, sorted(guesses, key=cost)[:3]), key=cost))
        self.follow(best)
        return best

    def _curve_cost(self, points: Sequence[complex]) -> float:
        cells = ((int(at.real // _COST_CELL_SIZE), int(at.imag // _COST_CELL_SIZE)) for at in points)
        covered = sum(self._cell_costs.get(cell, 0) for cell in cells)
        length = sum(abs(b - a) for a, b in pairwise(points))
        return covered + length / 12 + (0 if self._drawing_bounds.covers(BBox.holding(points)) else 10_000)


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
    """Draws a small triangle that points in the direction of travel."""
    back = at - 0.5 * size * way
    outline = polygon(back + 0.9j * size * way, at + 0.7 * size * way, back - 0.9j * size * way)
    return Path(outline, Paint(colour, WHITE, 1.5))
