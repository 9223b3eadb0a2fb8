"""What a pack is: frozen records of its material and its looks, made once at load."""

from boardkit.model.looks import Appearance, Box, Looks
from boardkit.model.material import (
    BANK,
    Board,
    Card,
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
)

__all__ = [
    "BANK",
    "Appearance",
    "Board",
    "Box",
    "Card",
    "DeckRules",
    "DiceRules",
    "GoalCards",
    "Holder",
    "Looks",
    "Money",
    "Option",
    "Rules",
    "Setting",
    "Square",
    "Value",
    "Variable",
]
