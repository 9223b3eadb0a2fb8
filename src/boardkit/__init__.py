"""A board-game rules library: one folder of YAML gives a playable game.

Public are the names in the `__all__` of this module and of `plugin`, `components`, `loading`, `authoring`,
`testing`, `analysis`, `adapters` and `render`. Everything else is private.
"""

from boardkit.components import Deck, Dice, Graph, Track, Wallet
from boardkit.engine.model import Option
from boardkit.engine.players import Player
from boardkit.engine.runner import Answer
from boardkit.errors import (
    BoardkitError,
    Fault,
    IllegalMove,
    PackError,
    PluginWarning,
    RuleError,
    RuleWarning,
    SaveError,
    SetupError,
    StaleDecision,
    UnreadableAnswer,
)
from boardkit.game.decisions import Chance, Decision, Move
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.game.playout import Playout, playout
from boardkit.game.situation import Situation
from boardkit.hookspecs import hookimpl
from boardkit.loading import check_pack, load_pack
from boardkit.loading.plugins import installed_packs
from boardkit.loading.saved_games import load_game, loads_game
from boardkit.text import translate

__version__ = "1.0.0"

__all__ = [
    "Answer",
    "BoardkitError",
    "Chance",
    "Decision",
    "Deck",
    "Dice",
    "Fault",
    "Game",
    "Graph",
    "IllegalMove",
    "Move",
    "Option",
    "Pack",
    "PackError",
    "Player",
    "Playout",
    "PluginWarning",
    "RuleError",
    "RuleWarning",
    "SaveError",
    "SetupError",
    "Situation",
    "StaleDecision",
    "Track",
    "UnreadableAnswer",
    "Wallet",
    "check_pack",
    "hookimpl",
    "installed_packs",
    "load_game",
    "load_pack",
    "loads_game",
    "playout",
    "translate",
]
