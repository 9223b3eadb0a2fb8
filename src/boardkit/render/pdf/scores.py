"""The score sheet."""

from __future__ import annotations

from boardkit.engine.model import Variable
from boardkit.render.colours import GREY, RULE
from boardkit.render.pawns import draw_pawn, seat_pawns
from boardkit.render.pdf.faces import SMALLEST_TEXT
from boardkit.render.pdf.paper import MARGIN, MM, Paper, headed
from boardkit.render.shapes import Box, Drawing, Paint, Path, Rect, Shape, line
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, fit_text

_ROW = 9 * MM
_TALLEST_BOX = 15 * MM
_HEAD = 20 * MM
_NAMES = 34 * MM


def score_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    """One sheet, unless it cannot hold a line for each value that players keep track of."""
    variables = [one for one in style.pack.rules.variables.values() if one.name and one.squares is None]
    table = Box(1.5 * MARGIN, 36 * MM, paper.width - 3 * MARGIN, paper.height - 36 * MM - 1.5 * MARGIN)
    room = int((table.height - _HEAD) // (0.7 * _ROW))
    sheets = (_sheet(style, variables[first : first + room], table) for first in range(0, len(variables), room))
    return [headed(style, paper, style.say("part.scores"), style.say("make.scores"), shapes) for shapes in sheets]


def _sheet(style: PackStyle, variables: list[Variable], table: Box) -> list[Shape]:
    """A value that starts blank is written once, and has one box. The others change, and share the lines left."""
    seats, room = style.pack.rules.max_players, table.height - _HEAD
    boxes = sum(one.start is None for one in variables)
    box_height = min(_TALLEST_BOX, room / len(variables))
    running_height = (room - boxes * box_height) / max(len(variables) - boxes, 1)
    pitch, strong = (table.width - _NAMES) / seats, Paint(None, style.dark, 1.2)
    columns = [table.x + _NAMES + seat * pitch for seat in range(seats)]

    def down(xs: list[float], box: Box) -> Shape:
        return Path("".join(line(complex(x, box.y), complex(x, box.bottom)) for x in xs), Paint(None, GREY, 0.6))

    head, pawns = table._replace(height=_HEAD), seat_pawns(style.pack.rules, seats)
    shapes: list[Shape] = [Rect(head, strong), down(columns, head)]
    for seat, x in enumerate(columns):
        shapes.append(draw_pawn(seat, complex(x + pitch / 2, table.y + 6 * MM), 3.6 * MM, pawn=pawns[seat]))
    top = head.bottom
    for variable in variables:
        block = Box(table.x, top, table.width, box_height if variable.start is None else running_height)
        count, top = max(int(block.height // _ROW), 1), block.bottom
        levels = (block.y + block.height * row / count for row in range(1, count))
        if rules := "".join(line(complex(columns[0], y), complex(block.right, y)) for y in levels):
            shapes.append(Path(rules, Paint(None, RULE, 0.6)))
        label = Box(block.x, block.y, _NAMES, min(block.height, _TALLEST_BOX)).inset(1.2 * MM)
        name = fit_text([Paragraph(style.text(variable.name), 1, True)], label, 11, SMALLEST_TEXT, 0.5)
        if name.cut:
            style.note("problem.long", where=style.say("part.scores"))
        shapes += [down(columns if variable.per_player else columns[:1], block), Rect(block, strong), *name.labels]
    return shapes
