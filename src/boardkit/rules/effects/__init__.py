"""The built-in primitives, a family to a file. `effects.schema.json` states their arguments."""

from boardkit.rules.effect import Primitive
from boardkit.rules.effects import (
    auctions,
    cards,
    challenge,
    choices,
    dice,
    endings,
    flow,
    hands,
    kept_cards,
    money,
    movement,
    pieces,
    rerolls,
    shops,
    subsets,
    turns,
    variables,
    zones,
)

_MODULES = (
    flow, variables, dice, rerolls, movement, pieces, money, cards, zones, shops, auctions, kept_cards, choices,
    subsets, challenge, turns, hands, endings,
)  # fmt: skip
PRIMITIVES = [value for module in _MODULES for value in vars(module).values() if isinstance(value, Primitive)]
