"""The built-in primitives, a family to a file. `effects.schema.json` states their arguments."""

from boardkit.compiler.effect import Primitive
from boardkit.effects import (
    auctions,
    cards,
    challenge,
    choices,
    dice,
    endings,
    flow,
    kept,
    money,
    movement,
    shops,
    turns,
    variables,
)

_FAMILIES = (flow, variables, dice, movement, money, cards, shops, auctions, kept, choices, challenge, turns, endings)
PRIMITIVES = [value for family in _FAMILIES for value in vars(family).values() if isinstance(value, Primitive)]
