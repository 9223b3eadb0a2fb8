"""The one way for boardkit's own tools to get at what `Pack`, `Game` and `Situation` keep private.

Nothing here is public. It shows every secret of a game, so nothing that it gives may reach a player or a bot's author.
"""

from __future__ import annotations

from boardkit.engine.config import GameConfig
from boardkit.engine.history import PLAYOUT, START, Record, SeenEvents
from boardkit.engine.information_set import InformationSet
from boardkit.engine.runner import Runner
from boardkit.engine.state import State
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.game.saves.file import SaveFile
from boardkit.game.situation import Situation
from boardkit.rules.compiler import CompiledPack


def compiled(pack: Pack) -> CompiledPack:
    """A pack's tree of rules, their types, and the steps that run them."""
    return pack._compiled


def config_of(game: Game) -> GameConfig:
    return game._config


def state_of(game: Game) -> State:
    """The game's current state. Copies of the game share it, so it must not be changed."""
    return game._state


def history_of(game: Game) -> Record:
    """The latest record of the game's history."""
    return game._history


def snapshot(pack: Pack, config: GameConfig, state: State, history: Record) -> Game:
    """A game that shows this state and can be played on, but cannot be undone or saved."""
    return Game._snapshot(pack, config, state, history)


def keep_saving_to(game: Game, file: SaveFile) -> None:
    """Lets `Game.save` append to the file that the game was loaded from, instead of writing it again."""
    game._save_file = file


def information_set(situation: Situation) -> InformationSet:
    """What the built-in bots search with. It reveals no more than `Situation.sample`, but is quicker."""
    return situation._information_set


def imagined_game(situation: Situation, runner: Runner) -> Game:
    """Wraps a position that a bot has reached in its search as a `Game`, so that another bot can be asked about it."""
    seen = Record(None, START, SeenEvents(situation._game._history, situation.seat), ())
    return snapshot(situation.pack, runner.config, runner.state, Record(seen, PLAYOUT, runner.events, ()))


def has_payoff(pack: Pack) -> bool:
    return compiled(pack).program.payoff is not None
