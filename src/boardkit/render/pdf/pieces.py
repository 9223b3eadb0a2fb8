"""Pawns to fold."""

from __future__ import annotations

from boardkit.render.colours import INK, deepened
from boardkit.render.pawns import PAWNS, draw_pawn
from boardkit.render.pdf.paper import CUT, FOLD, MARGIN, MM, Paper, headed
from boardkit.render.shapes import Box, Circle, Drawing, Group, Paint, Path, Rect, Shape, line
from boardkit.render.style import PackStyle

_WIDTH = 15 * MM
_SIDE = 26 * MM
_FOOT = 13 * MM
_ACROSS = 6


def pawn_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    """For each seat, a strip that folds into a standing pawn, and a flat counter."""
    if style.pack.rules.start is None:
        return []
    shapes: list[Shape] = []
    pitch = (paper.width - 3 * MARGIN) / _ACROSS
    for seat in range(style.pack.rules.max_players):
        row, column = divmod(seat, _ACROSS)
        middle = complex(1.5 * MARGIN + pitch * (column + 0.5), (81 + 112 * row) * MM)
        shapes.append(Group(_strip(style, seat), middle))
        counter = middle + 1j * (_SIDE + _FOOT + 14 * MM)
        ground = style.wash(PAWNS[seat].colour, 0.35)
        shapes += [Circle(counter, _WIDTH / 2, Paint(ground, INK, 0.6)), draw_pawn(seat, counter, 5 * MM)]
    return [headed(style, paper, style.say("part.pawns"), style.say("make.pawns"), shapes)]


def _strip(style: PackStyle, seat: int) -> list[Shape]:
    # Folds are marked beyond the strip too, where its colour does not hide them.
    colour, reach = PAWNS[seat].colour, _WIDTH / 2 + 3 * MM
    half: list[Shape] = [
        Rect(Box(-_WIDTH / 2, 0, _WIDTH, _SIDE), Paint(style.band(colour)[0])),
        Rect(
            Box(-_WIDTH / 2, _SIDE - 4 * MM, _WIDTH, 2 * MM),
            Paint(style.band(colour)[1] if not style.save_ink else deepened(colour)),
        ),
        draw_pawn(seat, 10.5j * MM, 5 * MM),
        Path(line(1j * _SIDE - reach, 1j * _SIDE + reach), FOLD),
    ]
    outline = Rect(Box.around(0, _WIDTH, 2 * (_SIDE + _FOOT)), CUT)
    return [*half, Group(half, turn=180), Path(line(-reach, reach), FOLD), outline]
