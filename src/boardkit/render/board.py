"""The whole board: its title, its squares, the pawns and the legend."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from dataclasses import dataclass

from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.render.artwork import draw_logo
from boardkit.render.atlas import Atlas
from boardkit.render.cells import draw_cells
from boardkit.render.colours import PAPER, WHITE
from boardkit.render.font import font_of
from boardkit.render.heat import Heat
from boardkit.render.icons import draw_icon
from boardkit.render.legend import board_entries, draw_legend, heat_entry, player_entries
from boardkit.render.plans import TITLE_HEIGHT, Spot, plan_of, spots_of
from boardkit.render.position import draw_position
from boardkit.render.roadmap import draw_map
from boardkit.render.shapes import Box, Drawing, Group, Paint, Picture, Rect, Shape
from boardkit.render.spiral import Spiral
from boardkit.render.style import PackStyle
from boardkit.render.svg import write_svg
from boardkit.render.track import draw_track
from boardkit.render.typesetting import Paragraph, fit_text, set_text, tidy
from boardkit.text import printable

_PADDING = 36.0
_CARD_WIDTH = 760.0
_NOTEBOOK_WIDTH = 900


class DrawingWarning(UserWarning):
    """A name that is too long to be drawn in full. It is still in its square's `<title>`."""


@dataclass(frozen=True, slots=True)
class Layout:
    """The size of a board's drawing and where its squares are, by id, in the units of its `viewBox`."""

    width: float
    height: float
    squares: Mapping[str, Spot]


def board_svg(
    pack: Pack,
    game: Game | None = None,
    *,
    lang: str | None = None,
    heat: Mapping[str, float] | None = None,
    legend: bool = True,
    embed_font: bool = False,
) -> str:
    """The board as SVG, with the position of a `game`. `heat` shades squares, by id, and writes its numbers on them.

    Each square is a `<g data-square="ID">` with a `<title>`, each pawn a `<g data-seat="N">`, and each piece a
    `<g data-piece="ID">`.
    The result holds no script, style or outside resource, so it can be put straight into a web page.
    With `embed_font`, one `<style>` carries its font. A pack with no board gets a title card.
    """
    style = PackStyle(pack, lang or (game.lang if game else None))
    shading = None if heat is None else Heat(style, heat)
    with font_of(pack):
        drawing = draw_board(style, game, shading, legend) if pack.rules.squares else _title_card(style)
        svg = write_svg(drawing, style.lang, embed_font)
    for problem in style.problems:
        warnings.warn(printable(problem.render(style.lang)), DrawingWarning, stacklevel=2)
    return svg


def board_layout(pack: Pack, *, lang: str | None = None, legend: bool = True) -> Layout:
    """The layout of `board_svg(pack, lang=lang, legend=legend)`. The legend adds to the height, and moves nothing."""
    with font_of(pack):
        if not pack.rules.squares:
            card = _title_card(PackStyle(pack, lang))
            return Layout(card.width, round(card.height, 2), {})
        plan = plan_of(pack)
        key = _key(PackStyle(pack, lang), plan.width) if legend else None
    return Layout(round(plan.width, 2), round(plan.height + (key.height if key else 0), 2), spots_of(pack))


def notebook_svg(pack: Pack, game: Game | None = None) -> str | None:
    """The board at a size that suits a notebook, or None if the pack has none."""
    if not pack.rules.squares:
        return None
    return board_svg(pack, game, embed_font=True).replace("<svg ", f'<svg width="{_NOTEBOOK_WIDTH}" ', 1)


def draw_board(style: PackStyle, game: Game | None = None, heat: Heat | None = None, legend: bool = True) -> Drawing:
    plan = plan_of(style.pack)
    field = Box(0, TITLE_HEIGHT, plan.width, plan.height - TITLE_HEIGHT)
    key = _key(style, plan.width, game, heat) if legend else None
    page = Box(0, 0, plan.width, plan.height + (key.height if key else 0))
    ground = style.wash(style.colour, 0.26) if not isinstance(plan, Atlas) or style.save_ink else PAPER
    shapes: list[Shape] = [Rect(page, Paint(WHITE)), Rect(field, Paint(ground))]
    if picture := style.pack.rules.board.picture:
        is_artwork = bool(style.pack.rules.board.pins)
        shapes.append(Picture(picture, field, 0.2 if style.save_ink else 1 if is_artwork else 0.6))
    if isinstance(plan, Spiral):
        shapes += draw_track(style, plan, field, heat)
    elif isinstance(plan, Atlas):
        shapes += draw_map(style, plan, field, heat)
    else:
        shapes += draw_cells(style, plan, field, heat)
    shapes += _title(style, plan.width)
    if key:
        shapes.append(Group(key.shapes, 1j * plan.height, data={"legend": ""}))
    edge = Paint(None, style.dark if style.save_ink else style.colour, 4)
    shapes += [
        Rect(field.inset(2), edge),
        Rect(page.inset(2), edge),
        *(draw_position(style, game.view()) if game else ()),
    ]
    return Drawing(page.width, page.height, shapes, style.title)


def _title(style: PackStyle, width: float) -> list[Shape]:
    ground, ink = style.band(style.colour)
    band = Box(0, 0, width, TITLE_HEIGHT + 2)
    box, room = style.pack.rules.box, band.inset(14)
    shapes: list[Shape] = [Rect(band, Paint(ground))]
    if box.logo:
        shapes += draw_logo(box.logo, room._replace(width=2 * room.height))
        room = Box.around(room.centre, room.width - 4 * room.height - 20, room.height)
    # A notice that is too long for one line is left to the title page and the lid.
    foot = Box(room.x, room.bottom - 13, room.width, 22)
    notice = fit_text([Paragraph(tidy(style.text(box.notice)), 1, False, ink, "middle")], foot, 16, 10, 0.5)
    if notice.labels and not notice.cut:
        shapes += notice.labels
        room = Box(room.x, room.y - 8, room.width, room.height - 6)
    title = fit_text([Paragraph(style.title, 1, True, ink, "middle")], room, 56, 14, 0.5)
    if title.cut:
        style.note("problem.title")
    return [*shapes, *title.labels]


def _title_card(style: PackStyle) -> Drawing:
    """Stands in for a board: the game's name, what it is played with, and its description."""
    icons = ["die"] * bool(style.pack.rules.dice) + [deck.icon or "cards" for deck in style.decks.values()]
    pitch, middle = (
        min(130, (_CARD_WIDTH - 2 * _PADDING) / max(len(icons), 1)),
        _CARD_WIDTH / 2 + 1j * (TITLE_HEIGHT + 90),
    )
    shapes = [
        draw_icon(icon, middle + pitch * (index - (len(icons) - 1) / 2), 0.85 * pitch, style.dark)
        for index, icon in enumerate(icons)
    ]
    description = Paragraph(style.text(style.pack.rules.box.description), anchor="middle")
    words = set_text([description], complex(_PADDING, middle.imag + 80), _CARD_WIDTH - 2 * _PADDING, 24)
    page = Box(0, 0, _CARD_WIDTH, middle.imag + 80 + words.height + _PADDING)
    ground = Rect(page.inset(2), Paint(style.wash(style.colour), style.colour, 4))
    return Drawing(page.width, page.height, [ground, *_title(style, page.width), *shapes, *words.labels], style.title)


def _key(style: PackStyle, width: float, game: Game | None = None, heat: Heat | None = None) -> Drawing | None:
    entries = [
        *player_entries(style, [player.name for player in game.players] if game else []),
        *([heat_entry(style, heat)] if heat else []),
        *board_entries(style),
    ]
    if not entries:
        return None
    legend = draw_legend(entries, width - 2 * _PADDING)
    return Drawing(width, legend.height + 1.4 * _PADDING, [Group(legend.shapes, _PADDING * (1 + 0.8j))])
