"""Chooses how a board is laid out, and says where its squares are."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from boardkit.game.pack import Pack
from boardkit.render.cell_layout import CellLayout
from boardkit.render.map_layout import RADIUS, MapLayout, lay_out_map, pin_on_picture
from boardkit.render.spiral import Spiral

AnyLayout: TypeAlias = Spiral | MapLayout | CellLayout

TITLE_HEIGHT = 96.0

# Layouts are cached, because laying out a map is slow and a pack never changes.
_LAYOUT_BY_PACK: WeakKeyDictionary[Pack, AnyLayout] = WeakKeyDictionary()


class Spot(NamedTuple):
    """The centre of a square, and the radius of a circle that fits in it."""

    x: float
    y: float
    radius: float

    @classmethod
    def at(cls, centre: complex, radius: float) -> Spot:
        return cls(round(centre.real, 2), round(centre.imag, 2), round(radius, 2))


def layout_of(pack: Pack) -> AnyLayout:
    if pack not in _LAYOUT_BY_PACK:
        rules = pack.rules
        if rules.board.pins:
            _LAYOUT_BY_PACK[pack] = pin_on_picture(rules.board, TITLE_HEIGHT)
        elif rules.board.cells:
            _LAYOUT_BY_PACK[pack] = CellLayout(rules, TITLE_HEIGHT)
        elif rules.track:
            _LAYOUT_BY_PACK[pack] = Spiral(rules.track.length, TITLE_HEIGHT + 16)
        else:
            _LAYOUT_BY_PACK[pack] = lay_out_map(pack, TITLE_HEIGHT)
        if isinstance(layout := _LAYOUT_BY_PACK[pack], MapLayout) and "nudge" not in rules.board.fields:
            nudges = {name: one.fields["nudge"] for name, one in rules.squares.items() if "nudge" in one.fields}
            _LAYOUT_BY_PACK[pack] = layout.nudged(nudges, TITLE_HEIGHT)
    return _LAYOUT_BY_PACK[pack]


def spots_of(pack: Pack) -> dict[str, Spot]:
    layout, squares = layout_of(pack), pack.rules.squares.values()
    if isinstance(layout, Spiral):
        return {square.id: Spot.at(layout.centre(square.number), layout.radius(square.number)) for square in squares}
    if isinstance(layout, CellLayout):
        return {name: Spot.at(box.centre, min(box.width, box.height) / 2) for name, box in layout.boxes.items()}
    return {square.id: Spot.at(layout.places[square.id], RADIUS) for square in squares}
