"""The components of a board game. Each can be used alone, with no pack and no turns."""

from boardkit.components.deck import Deck
from boardkit.components.dice import Dice
from boardkit.components.graph import Graph
from boardkit.components.track import Track, Walk
from boardkit.components.wallet import Wallet

__all__ = ["Deck", "Dice", "Graph", "Track", "Walk", "Wallet"]
