"""The types of what a game gives out, for a program's annotations."""

from typing import TYPE_CHECKING, TypedDict

from boardkit.engine.events import fields_of
from boardkit.engine.model import Card, CardRef, Material, PieceId, Seat, Square, SquareId, Value
from boardkit.engine.views import Holdings, PieceView, PlayerView
from boardkit.game.decisions import DecisionView, MoveView
from boardkit.game.views import DeckView, Glance, View, ZoneView

if TYPE_CHECKING:
    from boardkit.engine.events import Event
else:
    # Released programs can call `Event(...)` or subclass it, which a union does not allow at run time.
    class Event(TypedDict):
        """Something that happened. For a type checker this is a union, which a test of `type` narrows."""

        type: str


__all__ = [
    "Card",
    "CardRef",
    "DecisionView",
    "DeckView",
    "Event",
    "Glance",
    "Holdings",
    "Material",
    "MoveView",
    "PieceId",
    "PieceView",
    "PlayerView",
    "Seat",
    "Square",
    "SquareId",
    "Value",
    "View",
    "ZoneView",
    "fields_of",
]
