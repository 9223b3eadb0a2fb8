"""What a pack is: frozen records of its material and its looks, made once at load."""

from boardkit.engine.model.looks import Appearance, Box, Looks
from boardkit.engine.model.material import (
    BANK,
    Board,
    Card,
    Cell,
    DeckSpec,
    DiceSpec,
    GoalCards,
    Holder,
    Material,
    Money,
    Option,
    OptionValue,
    PackData,
    Square,
    Variable,
    Zone,
)
from boardkit.engine.model.pieces import PieceGroup, PieceKind, PieceSet, RouteSpec

__all__ = [
    "BANK",
    "Appearance",
    "Board",
    "Box",
    "Card",
    "Cell",
    "DeckSpec",
    "DiceSpec",
    "GoalCards",
    "Holder",
    "Looks",
    "Material",
    "Money",
    "Option",
    "OptionValue",
    "PackData",
    "PieceGroup",
    "PieceKind",
    "PieceSet",
    "RouteSpec",
    "Square",
    "Variable",
    "Zone",
]
