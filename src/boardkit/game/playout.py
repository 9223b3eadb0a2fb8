"""Has bots play games quickly, keeping nothing for undo or saves."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Sized
from typing import Literal, NamedTuple

from boardkit.engine import limits
from boardkit.engine.config import GameConfig
from boardkit.engine.events import Event
from boardkit.engine.history import PLAYOUT, Record
from boardkit.engine.runner import Runner
from boardkit.engine.state import State
from boardkit.engine.turns import schedule_start
from boardkit.errors import SetupError
from boardkit.game.decisions import Move, move_id
from boardkit.game.game import Game
from boardkit.game.internals import config_of, history_of, snapshot, state_of
from boardkit.game.situation import Bot, Situation
from boardkit.text.catalogs import ENGINE as MESSAGES

MOVES_PER_ROUND = 2_000


class Playout(NamedTuple):
    """How a game went. `game` shows its last position, but cannot be undone or saved."""

    game: Game
    events: Sequence[Event]
    """The events since the playout began, secrets included. They are shared with `game`: do not change them."""


def drive(
    game: Game, move: Callable[[], object], max_rounds: int, events: Sized = ()
) -> Literal["over", "rounds", "moves", "stopped"]:
    """Calls `move` for each decision, until the game ends, runs too long or `move` returns False, and says which.

    `playout`, `simulate`, `solve` and the test kit all go through here, so that they agree on what is too long.
    `events` is a list that grows with the game, which is stopped before that list fills the memory.
    """
    round_, in_round = game.round, 0
    for _ in range(limits.UNATTENDED):
        state = state_of(game)
        if state.ending is not None:
            return "over"
        if state.round != round_:
            round_, in_round = state.round, 0
        if round_ > max_rounds:
            return "rounds"
        in_round += 1
        if in_round > MOVES_PER_ROUND or len(events) > limits.UNATTENDED:
            break
        if move() is False:
            return "stopped"
    return "moves"


def playout(game: Game, *, bots: Sequence[Bot] | None = None, max_rounds: int = 1_000) -> Playout:
    """Has bots play a copy of a game until it ends or `max_rounds` are over, exactly as `play_bots` would.

    `bots` has one for each seat, in place of the players' own.
    """
    if bots is None:
        if any(player.bot is None for player in game.players):
            raise SetupError(MESSAGES("setup.bots_only"))
        bots = [game.pack.bots[player.bot or ""] for player in game.players]
    if config_of(game).program.derives_from_secrets:
        return _recorded_playout(game.copy(manual_chance=False), bots, max_rounds)
    runner = Runner(config_of(game), state_of(game).copy())
    runner.auto_roll, runner.last_round = True, max_rounds
    state = runner.state
    live = snapshot(game.pack, runner.config, state, Record(history_of(game), PLAYOUT, runner.events, ()))

    def move() -> None:
        ask = state.pending[0]
        runner.take(ask, ask.moves[0] if len(ask.moves) == 1 else move_id(bots[ask.seat](Situation(live, ask))))

    if state.chance is not None:
        runner.settle()
    drive(live, move, max_rounds, runner.events)
    count = len(runner.events)
    if state.ending is None and not state.pending:
        # The runner stopped between two turns. Go on to the next decision, since a live game must have a legal move.
        runner.auto_roll, runner.last_round = False, state.round + max_rounds + 1
        runner.advance()
        return Playout(live, runner.events[:count])
    return Playout(live, runner.events)


def _recorded_playout(
    game: Game, bots: Sequence[Bot], max_rounds: int, between_rounds: Callable[[Runner], object] | None = None
) -> Playout:
    """The slower way to play, for a pack whose bots need the game's history to make their samples."""
    events: list[Event] = []

    def move() -> None:
        before = game.round
        game.play(game.bot_move(bots[state_of(game).pending[0].seat]))
        events.extend(history_of(game).events)
        if between_rounds and not game.over and before < game.round <= max_rounds:
            between_rounds(Runner(config_of(game), state_of(game)))

    drive(game, move, max_rounds, events)
    return Playout(game, events)


class Simulator:
    """Has bots play whole games that differ from one only by their seed, keeping nothing for undo or saves."""

    def __init__(self, like: Game, max_rounds: int) -> None:
        self._pack, self._config, self._max_rounds = like.pack, config_of(like), max_rounds
        self._bots = [like.pack.bots[player.bot or ""] for player in like.players]
        self._start = State(like.pack.rules, len(like.players))
        #: How many choices the last game had. Those that several players make at once count as one.
        self.choices = 0

    def _counting_choices(self, game: Game, bot: Bot) -> Bot:
        def counted(situation: Situation) -> Move | str:
            self.choices += len(state_of(game).pending) == 1
            return bot(situation)

        return counted

    def play(self, seed: int, between_rounds: Callable[[Runner], object] | None = None) -> Playout:
        """Plays to the end, or until the rounds run out. `between_rounds` is called after each round but the last."""
        like, bots, max_rounds = self._config, self._bots, self._max_rounds
        self.choices = 0
        if like.program.derives_from_secrets:
            game = self._pack.new_game(like.players, seed, like.options, lang=like.lang)
            _recorded_playout(game, [self._counting_choices(game, bot) for bot in bots], max_rounds, between_rounds)
            return Playout(game, history_of(game).events_since(0))
        config = GameConfig(like.rules, like.program, like.players, like.options, seed, like.lang)
        runner = Runner(config, self._start.copy())
        runner.auto_roll, runner.last_round = True, max_rounds if between_rounds is None else 1
        state = runner.state
        live = snapshot(self._pack, config, state, Record(None, PLAYOUT, runner.events, ()))

        def report_finished_rounds() -> None:
            while between_rounds and not state.pending and state.ending is None and state.round <= max_rounds:
                between_rounds(runner)
                runner.last_round = state.round
                runner.advance()

        def move() -> None:
            ask = state.pending[0]
            if len(ask.moves) == 1:
                runner.take(ask, ask.moves[0])
            else:
                self.choices += len(state.pending) == 1
                runner.take(ask, move_id(bots[ask.seat](Situation(live, ask))))
            if between_rounds:
                report_finished_rounds()

        schedule_start(runner, with_setup=True)
        runner.advance()
        report_finished_rounds()
        drive(live, move, max_rounds, runner.events)
        return Playout(live, runner.events)
