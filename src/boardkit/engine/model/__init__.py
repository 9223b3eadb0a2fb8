"""What a pack is: frozen records of its material and its looks, made once at load."""

from boardkit.engine.model.looks import Appearance, Box, Looks
from boardkit.engine.model.material import (
    BANK,
    Board,
    Card,
    Cell,
    DeckRules,
    DiceRules,
    GoalCards,
    Holder,
    Money,
    Option,
    Rules,
    Setting,
    Square,
    Value,
    Variable,
    Zone,
)
from boardkit.engine.model.pieces import PieceGroup, PieceRules, PieceSet, RouteRules

__all__ = [
    "BANK",
    "Appearance",
    "Board",
    "Box",
    "Card",
    "Cell",
    "DeckRules",
    "DiceRules",
    "GoalCards",
    "Holder",
    "Looks",
    "Money",
    "Option",
    "PieceGroup",
    "PieceRules",
    "PieceSet",
    "RouteRules",
    "Rules",
    "Setting",
    "Square",
    "Value",
    "Variable",
    "Zone",
]
