"""Draws the lid of a box that is large enough to hold the printed sheets flat."""

from __future__ import annotations

from boardkit.render.artwork import draw_covering, draw_icon, draw_logo
from boardkit.render.board import draw_board
from boardkit.render.colours import GREY
from boardkit.render.facts import facts
from boardkit.render.layouts import TITLE_HEIGHT
from boardkit.render.pdf.paper import CUT, FOLD, MM, Paper, fit_or_report
from boardkit.render.shapes import CORNER_DIRECTIONS, BBox, Drawing, Group, Paint, Path, Rect, Shape, line
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, centred, headline

_LID_CLEARANCE = 6 * MM
_LID_DEPTH = 30 * MM
_PADDING = 12 * MM


def lid_page(style: PackStyle, paper: Paper, bleed: float) -> Drawing:
    """Draws the lid's top, its four sides, and a glue tab in each corner."""
    top = BBox(_LID_DEPTH, _LID_DEPTH, paper.width + _LID_CLEARANCE, paper.height + _LID_CLEARANCE)
    page, (ground, ink) = top.inset(-_LID_DEPTH), style.band(style.colour)
    title = headline(style.title, ink)
    shapes: list[Shape] = [
        Rect(BBox.around(top.centre, top.width + 2 * MM, page.height + 2 * bleed), Paint(ground)),
        Rect(BBox.around(top.centre, page.width + 2 * bleed, top.height + 2 * MM), Paint(ground)),
        *_draw_lid_top(style, top, ink),
    ]
    # Rotate the title on each side, so that it is the right way up once that side is folded down.
    for turn, way in ((0, 1j), (90, -1), (180, -1j), (270, 1)):
        length, reach = (top.height, top.width) if way.real else (top.width, top.height)
        name = fit_or_report(style, [title], BBox.around(0, length - 20 * MM, 18 * MM), 34, style.say("part.lid"))
        shapes.append(Group(name, top.centre + way * (reach + _LID_DEPTH) / 2, turn=turn))
    for corner, out in zip(top.corners, CORNER_DIRECTIONS, strict=True):
        shapes += [
            Path(line(corner, corner + 1j * out.imag * _LID_DEPTH), CUT),
            Path(line(corner, corner + out.real * _LID_DEPTH), FOLD),
            centred(corner + out * _LID_DEPTH / 2, style.say("lid.glue"), 9, GREY),
        ]
    return Drawing(page.width, page.height, shapes, style.say("part.lid"))


def _draw_lid_top(style: PackStyle, top: BBox, ink: str) -> list[Shape]:
    box, room = style.pack.rules.box, top.inset(_PADDING)
    heading = room._replace(height=40 * MM)
    foot = BBox(room.x, room.bottom - 46 * MM, room.width, 46 * MM)
    picture = BBox(top.x, heading.bottom + 6 * MM, top.width, foot.y - heading.bottom - 12 * MM)
    shapes, where = _draw_lid_picture(style, picture, ink), style.say("part.lid")
    shapes += fit_or_report(style, [headline(style.title, ink)], heading, 60, where)
    if box.logo:
        shapes += draw_logo(box.logo, BBox(foot.right - 40 * MM, foot.y + 8 * MM, 40 * MM, 30 * MM))
        foot = foot._replace(width=foot.width - 46 * MM)
    words = [
        Paragraph(style.text(box.description), 1, False, ink, "middle"),
        headline(facts(style.pack, style.lang), ink),
        Paragraph(style.text(box.notice), 0.65, False, ink, "middle", above=0.7),
    ]
    return [*shapes, *fit_or_report(style, words, foot, 17, where)]


def _draw_lid_picture(style: PackStyle, box: BBox, ink: str) -> list[Shape]:
    """Draws the lid's picture: the pack's cover, or else its board, or else an icon of cards or a die."""
    rules = style.pack.rules
    if rules.box.cover and not style.save_ink:
        return [draw_covering(rules.box.cover, box)]
    if not rules.squares:
        icon, shade = "cards" if rules.decks else "die", style.band(style.colour)[0]
        return [draw_icon(icon, box.centre, 0.7 * box.height, ink, shade)]
    board = draw_board(style, legend=False)
    field = BBox(4, TITLE_HEIGHT + 4, board.width - 8, board.height - TITLE_HEIGHT - 8)
    scale = min((box.width - 2 * _PADDING) / field.width, box.height / field.height)
    return [Group(board.shapes, box.centre - scale * field.centre, scale, clip=field, title=style.say("part.board"))]
