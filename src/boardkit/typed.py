"""The types of what a game gives out, for a program's annotations."""

from boardkit.engine.events import Event
from boardkit.engine.views import Holdings, PieceView, PlayerView
from boardkit.game.decisions import DecisionView, MoveView
from boardkit.game.views import DeckView, Glance, View, ZoneView

__all__ = [
    "DecisionView",
    "DeckView",
    "Event",
    "Glance",
    "Holdings",
    "MoveView",
    "PieceView",
    "PlayerView",
    "View",
    "ZoneView",
]
