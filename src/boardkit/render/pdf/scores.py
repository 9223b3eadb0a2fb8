"""Draws the printed score sheet."""

from __future__ import annotations

from boardkit.engine.model import Variable
from boardkit.render.colours import GREY, RULE
from boardkit.render.pawns import draw_pawn, seat_pawns
from boardkit.render.pdf.paper import MARGIN, MM, Paper, fit_or_report, headed
from boardkit.render.shapes import BBox, Drawing, Paint, Path, Rect, Shape, line
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph

_ROW_HEIGHT = 9 * MM
_MAX_BOX_HEIGHT = 15 * MM
_HEADER_HEIGHT = 20 * MM
_NAME_COLUMN_WIDTH = 34 * MM


def score_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    """Draws a row for each named variable, on as many sheets as that takes."""
    variables = [one for one in style.pack.rules.variables.values() if one.name and one.squares is None]
    table = BBox(1.5 * MARGIN, 36 * MM, paper.width - 3 * MARGIN, paper.height - 36 * MM - 1.5 * MARGIN)
    room = int((table.height - _HEADER_HEIGHT) // (0.7 * _ROW_HEIGHT))
    batches = [variables[first : first + room] for first in range(0, len(variables), room)]
    sheets = [_draw_score_table(style, batch, table) for batch in batches]
    return [headed(style, paper, style.say("part.scores"), style.say("make.scores"), shapes) for shapes in sheets]


def _draw_score_table(style: PackStyle, variables: list[Variable], table: BBox) -> list[Shape]:
    """Draws one sheet. A variable that starts blank gets one box, and the others share the remaining lines."""
    seats, room = style.pack.rules.max_players, table.height - _HEADER_HEIGHT
    boxes = sum(one.start is None for one in variables)
    box_height = min(_MAX_BOX_HEIGHT, room / len(variables))
    running_height = (room - boxes * box_height) / max(len(variables) - boxes, 1)
    pitch, strong = (table.width - _NAME_COLUMN_WIDTH) / seats, Paint(None, style.dark, 1.2)
    columns = [table.x + _NAME_COLUMN_WIDTH + seat * pitch for seat in range(seats)]

    def down(xs: list[float], box: BBox) -> Shape:
        return Path("".join(line(complex(x, box.y), complex(x, box.bottom)) for x in xs), Paint(None, GREY, 0.6))

    head, pawns = table._replace(height=_HEADER_HEIGHT), seat_pawns(style.pack.rules, seats)
    shapes: list[Shape] = [Rect(head, strong), down(columns, head)]
    for seat, x in enumerate(columns):
        shapes.append(draw_pawn(seat, complex(x + pitch / 2, table.y + 6 * MM), 3.6 * MM, pawn=pawns[seat]))
    top = head.bottom
    for variable in variables:
        block = BBox(table.x, top, table.width, box_height if variable.start is None else running_height)
        count, top = max(int(block.height // _ROW_HEIGHT), 1), block.bottom
        levels = (block.y + block.height * row / count for row in range(1, count))
        if rules := "".join(line(complex(columns[0], y), complex(block.right, y)) for y in levels):
            shapes.append(Path(rules, Paint(None, RULE, 0.6)))
        label = BBox(block.x, block.y, _NAME_COLUMN_WIDTH, min(block.height, _MAX_BOX_HEIGHT)).inset(1.2 * MM)
        title = Paragraph(style.text(variable.name), 1, True)
        shapes += [down(columns if variable.per_player else columns[:1], block), Rect(block, strong)]
        shapes += fit_or_report(style, [title], label, 11, style.say("part.scores"))
    return shapes
