"""A board-game rules library: one folder of YAML gives a playable game.

Public are the names in the `__all__` of this module and of `plugin`, `components`, `loading`, `authoring`,
`testing`, `analysis`, `adapters` and `render`. Everything else is private.
"""

from boardkit.components import Deck, Dice, Graph, Track, Wallet
from boardkit.discovery import installed_packs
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
from boardkit.hookspecs import hookimpl
from boardkit.loading import check_pack, load_pack
from boardkit.loading.saved_games import load_game, loads_game
from boardkit.model import Option
from boardkit.play.game import Game, Pack, Situation
from boardkit.play.playout import Playout, playout
from boardkit.text import translate
from boardkit.wording.decisions import Chance, Decision, Move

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
