"""Chooses how a board is laid out, and says where its squares are."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from boardkit.game.pack import Pack
from boardkit.render.atlas import RADIUS, Atlas, lay_out_map, pin_on_picture
from boardkit.render.cell_plan import CellPlan
from boardkit.render.spiral import Spiral

Plan: TypeAlias = Spiral | Atlas | CellPlan

TITLE_HEIGHT = 96.0

# Spreading out a map takes a moment, and a pack never changes.
_PLANS: WeakKeyDictionary[Pack, Plan] = WeakKeyDictionary()


class Spot(NamedTuple):
    """The centre of a square, and the radius of a circle that fits in it."""

    x: float
    y: float
    radius: float

    @classmethod
    def at(cls, centre: complex, radius: float) -> Spot:
        return cls(round(centre.real, 2), round(centre.imag, 2), round(radius, 2))


def plan_of(pack: Pack) -> Plan:
    if pack not in _PLANS:
        rules = pack.rules
        if rules.board.pins:
            _PLANS[pack] = pin_on_picture(rules.board, TITLE_HEIGHT)
        elif rules.board.cells:
            _PLANS[pack] = CellPlan(rules, TITLE_HEIGHT)
        elif rules.track:
            _PLANS[pack] = Spiral(rules.track.length, TITLE_HEIGHT + 16)
        else:
            _PLANS[pack] = lay_out_map(pack, TITLE_HEIGHT)
    return _PLANS[pack]


def spots_of(pack: Pack) -> dict[str, Spot]:
    plan, squares = plan_of(pack), pack.rules.squares.values()
    if isinstance(plan, Spiral):
        return {square.id: Spot.at(plan.centre(square.number), plan.radius(square.number)) for square in squares}
    if isinstance(plan, CellPlan):
        return {name: Spot.at(box.centre, min(box.width, box.height) / 2) for name, box in plan.boxes.items()}
    return {square.id: Spot.at(plan.places[square.id], RADIUS) for square in squares}
