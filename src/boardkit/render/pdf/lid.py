"""A lid, for a box that holds the printed sheets unfolded."""

from __future__ import annotations

from boardkit.render.artwork import covering, draw_logo
from boardkit.render.board import draw_board
from boardkit.render.colours import GREY
from boardkit.render.icons import draw_icon
from boardkit.render.pdf.faces import SMALLEST_TEXT
from boardkit.render.pdf.paper import CUT, FOLD, MM, Paper
from boardkit.render.plans import TITLE_HEIGHT
from boardkit.render.prose import facts
from boardkit.render.shapes import Box, Drawing, Group, Paint, Path, Rect, Shape, line
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, centred, fit_text

_PLAY = 6 * MM
_DEPTH = 30 * MM
_PADDING = 12 * MM


def lid_page(style: PackStyle, paper: Paper, bleed: float) -> Drawing:
    """The top, its four sides, and a tab in each corner."""
    top = Box(_DEPTH, _DEPTH, paper.width + _PLAY, paper.height + _PLAY)
    page, (ground, ink) = top.inset(-_DEPTH), style.band(style.colour)
    shapes: list[Shape] = [
        Rect(Box.around(top.centre, top.width + 2 * MM, page.height + 2 * bleed), Paint(ground)),
        Rect(Box.around(top.centre, page.width + 2 * bleed, top.height + 2 * MM), Paint(ground)),
        *_top(style, top, ink),
    ]
    # Each side reads the right way up once it is folded down.
    for turn, way in ((0, 1j), (90, -1), (180, -1j), (270, 1)):
        length, reach = (top.height, top.width) if way.real else (top.width, top.height)
        name = _fitted(
            style, [Paragraph(style.title, 1, True, ink, "middle")], Box.around(0, length - 20 * MM, 18 * MM), 34
        )
        shapes.append(Group(name, top.centre + way * (reach + _DEPTH) / 2, turn=turn))
    for corner, out in zip(top.corners, (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j), strict=True):
        shapes += [
            Path(line(corner, corner + 1j * out.imag * _DEPTH), CUT),
            Path(line(corner, corner + out.real * _DEPTH), FOLD),
            centred(corner + out * _DEPTH / 2, style.say("lid.glue"), 9, GREY),
        ]
    return Drawing(page.width, page.height, shapes, style.say("part.lid"))


def _top(style: PackStyle, top: Box, ink: str) -> list[Shape]:
    box, room = style.pack.rules.box, top.inset(_PADDING)
    heading = room._replace(height=40 * MM)
    foot = Box(room.x, room.bottom - 46 * MM, room.width, 46 * MM)
    picture = Box(top.x, heading.bottom + 6 * MM, top.width, foot.y - heading.bottom - 12 * MM)
    shapes = [
        *_picture(style, picture, ink),
        *_fitted(style, [Paragraph(style.title, 1, True, ink, "middle")], heading, 60),
    ]
    if box.logo:
        shapes += draw_logo(box.logo, Box(foot.right - 40 * MM, foot.y + 8 * MM, 40 * MM, 30 * MM))
        foot = foot._replace(width=foot.width - 46 * MM)
    words = [
        Paragraph(style.text(box.description), 1, False, ink, "middle"),
        Paragraph(facts(style.pack, style.lang), 1, True, ink, "middle"),
        Paragraph(style.text(box.notice), 0.65, False, ink, "middle", above=0.7),
    ]
    return [*shapes, *_fitted(style, words, foot, 17)]


def _picture(style: PackStyle, box: Box, ink: str) -> list[Shape]:
    """The cover, or else the board, or else what the game is played with."""
    rules = style.pack.rules
    if rules.box.cover and not style.save_ink:
        return [covering(rules.box.cover, box)]
    if not rules.squares:
        return [
            draw_icon("cards" if rules.decks else "die", box.centre, 0.7 * box.height, ink, style.band(style.colour)[0])
        ]
    board = draw_board(style, legend=False)
    field = Box(4, TITLE_HEIGHT + 4, board.width - 8, board.height - TITLE_HEIGHT - 8)
    scale = min((box.width - 2 * _PADDING) / field.width, box.height / field.height)
    return [Group(board.shapes, box.centre - scale * field.centre, scale, clip=field, title=style.say("part.board"))]


def _fitted(style: PackStyle, paragraphs: list[Paragraph], box: Box, size: float) -> list[Shape]:
    block = fit_text(paragraphs, box, size, SMALLEST_TEXT, 0.5)
    if block.cut:
        style.note("problem.long", where=style.say("part.lid"))
    return [*block.labels]
