"""The whole board: its title, its squares, the pawns and the legend."""

from __future__ import annotations

import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

from boardkit.errors import BoardkitError
from boardkit.play.game import Game, Pack
from boardkit.render.atlas import RADIUS, Atlas, lay_out_map
from boardkit.render.colours import PAPER, WHITE
from boardkit.render.heat import Heat
from boardkit.render.icons import draw_icon
from boardkit.render.legend import board_entries, draw_legend, heat_entry, player_entries
from boardkit.render.look import Look
from boardkit.render.messages import MESSAGES
from boardkit.render.pawns import draw_pawn, huddle
from boardkit.render.roadmap import draw_map
from boardkit.render.shapes import Box, Drawing, Group, Paint, Picture, Rect, Shape
from boardkit.render.spiral import Spiral
from boardkit.render.svg import write_svg
from boardkit.render.track import draw_track
from boardkit.render.typesetting import Paragraph, fit_text, set_text
from boardkit.text import printable

_TITLE_HEIGHT = 96.0
_PADDING = 36.0
_CARD_WIDTH = 760.0
_NOTEBOOK_WIDTH = 900

# Spreading out a map takes a moment, and a pack never changes.
_PLANS: WeakKeyDictionary[Pack, Spiral | Atlas] = WeakKeyDictionary()


class DrawingWarning(UserWarning):
    """A name that is too long to be drawn in full. It is still in its square's `<title>`."""


class Spot(NamedTuple):
    """The centre of a square, and the radius of a circle that fits in it."""

    x: float
    y: float
    radius: float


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
) -> str:
    """The board as SVG, with the pawns of a `game`. `heat` shades squares, by id, and writes its numbers on them.

    Each square is a `<g data-square="ID">` with a `<title>`, and each pawn a `<g data-seat="N">`.
    The result holds no script, style or outside resource, so it can be put straight into a web page.
    A pack with no board gets a title card.
    """
    look = Look(pack, lang or (game.lang if game else None))
    shading = None if heat is None else Heat(look, heat)
    svg = write_svg(draw_board(look, game, shading, legend) if pack.rules.squares else _title_card(look), look.lang)
    for problem in look.problems:
        warnings.warn(printable(problem.render(look.lang)), DrawingWarning, stacklevel=2)
    return svg


def board_layout(pack: Pack, *, lang: str | None = None, legend: bool = True) -> Layout:
    """The layout of `board_svg(pack, lang=lang, legend=legend)`. The legend adds to the height, and moves nothing."""
    if not pack.rules.squares:
        card = _title_card(Look(pack, lang))
        return Layout(card.width, round(card.height, 2), {})
    plan = _plan(pack)
    key = _key(Look(pack, lang), plan.width) if legend else None
    return Layout(round(plan.width, 2), round(plan.height + (key.height if key else 0), 2), _spots(pack))


def notebook_svg(pack: Pack, game: Game | None = None) -> str | None:
    """The board at a size that suits a notebook, or None if the pack has none."""
    if not pack.rules.squares:
        return None
    return board_svg(pack, game).replace("<svg ", f'<svg width="{_NOTEBOOK_WIDTH}" ', 1)


def draw_board(look: Look, game: Game | None = None, heat: Heat | None = None, legend: bool = True) -> Drawing:
    plan = _plan(look.pack)
    field = Box(0, _TITLE_HEIGHT, plan.width, plan.height - _TITLE_HEIGHT)
    key = _key(look, plan.width, game, heat) if legend else None
    page = Box(0, 0, plan.width, plan.height + (key.height if key else 0))
    ground = look.wash(look.colour, 0.26) if isinstance(plan, Spiral) or look.save_ink else PAPER
    shapes: list[Shape] = [Rect(page, Paint(WHITE)), Rect(field, Paint(ground))]
    if picture := look.pack.rules.board.picture:
        shapes.append(Picture(picture, field, 0.2 if look.save_ink else 0.6))
    shapes += draw_track(look, plan, field, heat) if isinstance(plan, Spiral) else draw_map(look, plan, field, heat)
    shapes += _title(look, plan.width)
    if key:
        shapes.append(Group(key.shapes, 1j * plan.height, data={"legend": ""}))
    edge = Paint(None, look.dark if look.save_ink else look.colour, 4)
    shapes += [Rect(field.inset(2), edge), Rect(page.inset(2), edge), *(_pawns(look, game) if game else ())]
    return Drawing(page.width, page.height, shapes, look.title)


def _plan(pack: Pack) -> Spiral | Atlas:
    if pack not in _PLANS:
        track = pack.rules.track
        _PLANS[pack] = Spiral(track.length, _TITLE_HEIGHT + 16) if track else lay_out_map(pack, _TITLE_HEIGHT)
    return _PLANS[pack]


def _spots(pack: Pack) -> dict[str, Spot]:
    plan, spots = _plan(pack), {}
    for name, square in pack.rules.squares.items():
        if isinstance(plan, Spiral):
            centre, radius = plan.centre(square.number), plan.radius(square.number)
        else:
            centre, radius = plan.places[name], RADIUS
        spots[name] = Spot(round(centre.real, 2), round(centre.imag, 2), round(radius, 2))
    return spots


def _title(look: Look, width: float) -> list[Shape]:
    ground, ink = look.band(look.colour)
    band = Box(0, 0, width, _TITLE_HEIGHT + 2)
    title = fit_text([Paragraph(look.title, 1, True, ink, "middle")], band.inset(14), 56, 14, 0.5)
    if title.cut:
        look.note("problem.title")
    return [Rect(band, Paint(ground)), *title.labels]


def _title_card(look: Look) -> Drawing:
    """Stands in for a board: the game's name, what it is played with, and its description."""
    icons = ["die"] * bool(look.pack.rules.dice) + [deck.icon or "cards" for deck in look.decks.values()]
    pitch, middle = (
        min(130, (_CARD_WIDTH - 2 * _PADDING) / max(len(icons), 1)),
        _CARD_WIDTH / 2 + 1j * (_TITLE_HEIGHT + 90),
    )
    shapes = [
        draw_icon(icon, middle + pitch * (index - (len(icons) - 1) / 2), 0.85 * pitch, look.dark)
        for index, icon in enumerate(icons)
    ]
    description = Paragraph(look.text(look.pack.rules.box.description), anchor="middle")
    words = set_text([description], complex(_PADDING, middle.imag + 80), _CARD_WIDTH - 2 * _PADDING, 24)
    page = Box(0, 0, _CARD_WIDTH, middle.imag + 80 + words.height + _PADDING)
    ground = Rect(page.inset(2), Paint(look.wash(look.colour), look.colour, 4))
    return Drawing(page.width, page.height, [ground, *_title(look, page.width), *shapes, *words.labels], look.title)


def _key(look: Look, width: float, game: Game | None = None, heat: Heat | None = None) -> Drawing | None:
    entries = [
        *player_entries([player.name for player in game.players] if game else []),
        *([heat_entry(look, heat)] if heat else []),
        *board_entries(look),
    ]
    if not entries:
        return None
    legend = draw_legend(entries, width - 2 * _PADDING)
    return Drawing(width, legend.height + 1.4 * _PADDING, [Group(legend.shapes, _PADDING * (1 + 0.8j))])


def _pawns(look: Look, game: Game) -> Iterator[Shape]:
    spots = _spots(look.pack)
    sharing = defaultdict(list)
    for player in game.view()["players"]:
        if player["square"] not in spots:
            raise BoardkitError(MESSAGES("other_board", square=player["square"], pack=look.pack.name))
        sharing[player["square"]].append(player)
    for square, players in sharing.items():
        x, y, radius = spots[square]
        for player, (centre, size) in zip(players, huddle(len(players), complex(x, y), radius), strict=True):
            yield draw_pawn(player["seat"], centre, size, player["name"])
