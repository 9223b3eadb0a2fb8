"""A board whose squares have places, with the pieces on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import ceil

from rich.text import Text

from boardkit.apps.cli.terminal.pack_display import Palette
from boardkit.apps.cli.terminal.pieces import rich_colour
from boardkit.apps.cli.terminal.wording import line
from boardkit.render.cell_layout import UNIT, CellLayout, facing, side_at, steps_between

_NARROWEST, _WIDEST = 4, 10
_ARROWS = {(1, 0): "→", (-1, 0): "←", (0, 1): "↓", (0, -1): "↑"}


def has_grid(material: Palette, width: int) -> bool:
    """Whether to draw the board as a grid. Tracks are drawn in rows, and a grid must fit the screen's width."""
    cells = material.rules.board.cells.values()
    if not cells or material.is_track:
        return False
    return _NARROWEST * (max(cell.x + cell.width for cell in cells) - min(cell.x for cell in cells)) <= width


def draw_grid(material: Palette, things: Mapping[str, Sequence[Text]], width: int, height: int) -> list[Text]:
    """Draws each square's name, its exit arrow and its pieces. Pieces get their own line if the height allows."""
    plan = CellLayout(material.rules, 0)
    bounds, arrows = plan.bounds, _arrows(material, plan)
    across = min(int(width * UNIT // bounds.width), _WIDEST) / UNIT
    down = (2 if 2 * ceil(bounds.height / UNIT) <= height else 1) / UNIT
    rows = defaultdict[int, list[tuple[int, Text]]](list)
    for square, box in plan.boxes.items():
        room = max(round(box.width * across) - 1, 1)
        label, held = _label(material, plan, square, arrows.get(square, "")), Text().join(things.get(square, ()))
        if round(box.height * down) > 1:
            texts = [label, held or Text("·" * (square not in plan.resting), "dim")]
        else:
            # With only one line for the square, shorten its name to make room for the pieces on it.
            label.truncate(max(room - held.cell_len, 0))
            texts = [Text.assemble(label, " " * (label.cell_len + held.cell_len < room), held)]
        for row, text in enumerate(texts, round((box.y - bounds.y) * down)):
            text.truncate(room, overflow="ellipsis")
            rows[row].append((round((box.x - bounds.x) * across), text))
    lines = [_joined(rows[row]) for row in range(max(rows) + 1)]
    return [one for one, before in zip(lines, [Text(), *lines], strict=False) if one or before]


def _joined(texts: list[tuple[int, Text]]) -> Text:
    joined = Text(no_wrap=True)
    for column, text in sorted(texts, key=lambda placed: placed[0]):
        joined += Text.assemble(" " * (column - joined.cell_len), text)
    return joined


def _arrows(material: Palette, plan: CellLayout) -> dict[str, str]:
    """The direction arrow for each square that has exactly one exit."""
    ways = defaultdict[str, set[str]](set)
    for start, end in steps_between(material.rules):
        way = side_at(plan.boxes[start], facing(plan.boxes[start], plan.boxes[end])[0])
        ways[start].add(_ARROWS.get((round(way.real), round(way.imag)), ""))
    return {square: found.pop() for square, found in ways.items() if len(found) == 1 and square not in plan.resting}


def _label(material: Palette, plan: CellLayout, square_id: str, arrow: str) -> Text:
    square = material.squares[square_id]
    colour = rich_colour(plan.own_colour(square_id) or "") or material.colour("regions", square.fields.get("region"))
    sign = material.signs[square.kind] * (not square.name and square_id not in plan.resting)
    sign_colour = material.colour("kinds", square.kind) or "yellow"
    return Text.assemble(line(material.square(square_id), colour), (sign, sign_colour), (arrow, "dim"))
