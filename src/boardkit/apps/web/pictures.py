"""The pictures that a page shows (icons, markers on the board, cards' photos), and where its pieces are drawn."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache

from boardkit import Pack
from boardkit.apps.web.protocol import Message
from boardkit.render.artwork import draw_icon
from boardkit.render.colours import INK
from boardkit.render.layouts import layout_of
from boardkit.render.position import draw_marks, piece_spots
from boardkit.render.shapes import Drawing, Shape
from boardkit.render.style import PackStyle
from boardkit.render.svg import write_svg
from boardkit.render.typesetting import font_of

_ICON = 24


@lru_cache(maxsize=8)
def style_of(pack: Pack, lang: str) -> PackStyle:
    return PackStyle(pack, lang)


def _as_uri(width: float, height: float, shapes: Iterable[Shape]) -> str:
    return "data:image/svg+xml;base64," + b64encode(write_svg(Drawing(width, height, [*shapes]), "").encode()).decode()


def icon_picture(icon: str | None) -> str | None:
    return icon and _as_uri(_ICON, _ICON, [draw_icon(icon, _ICON * (0.5 + 0.5j), _ICON, INK)])


def placed_pieces(pack: Pack, view: Message) -> list[Message]:
    squares = {piece["id"]: piece["square"] for piece in view["pieces"]}
    spots = piece_spots(pack, len(view["players"]), squares) if squares else {}
    groups = pack.rules.piece_sets[len(view["players"])].group_of
    return [one | spots[one["id"]]._asdict() | {"home": groups[one["id"]].route.home} for one in view["pieces"]]


def marks_picture(pack: Pack, view: Message, lang: str) -> str | None:
    """A transparent SVG, the size of the board, that shows the squares' owners and counters."""
    if not view["squares"]:
        return None
    with font_of(pack):
        plan, marks = layout_of(pack), draw_marks(style_of(pack, lang), view["squares"], len(view["players"]))
        return _as_uri(plan.width, plan.height, marks)
