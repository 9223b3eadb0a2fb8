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
    keeping,
    kept,
    money,
    movement,
    pieces,
    shops,
    subsets,
    trades,
    turns,
    variables,
    zones,
)

_FAMILIES = (
    flow, variables, dice, keeping, movement, pieces, money, cards, zones, shops, auctions, trades, kept, choices,
    subsets, challenge, turns, endings,
)  # fmt: skip
PRIMITIVES = [value for family in _FAMILIES for value in vars(family).values() if isinstance(value, Primitive)]
