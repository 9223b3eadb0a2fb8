"""Plays a game between bots as fast as can be: on the fast path, keeping only what is asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from boardkit.engine.events import Event
from boardkit.engine.history import Input, Record
from boardkit.engine.runner import Runner
from boardkit.engine.setup import Setup
from boardkit.engine.state import State
from boardkit.engine.turns import schedule_start
from boardkit.errors import RuleError
from boardkit.fusion.programs import Events, Manner, fast_program
from boardkit.model import Value
from boardkit.play.game import Game, Situation
from boardkit.play.playout import drive
from boardkit.wording.decisions import move_id

_PLAYOUT = Input("playout")


class Unwatched(NamedTuple):
    game: Game
    """At its end, or between two turns if it ran out of rounds. Its whole log costs playing it again."""
    events: list[Event]
    """Those that were asked for, and perhaps others."""
    notes: dict[str, list[Value]]


class Dealer:
    """Plays games that differ from one only by their seed."""

    def __init__(self, like: Game, max_rounds: int, events: Events) -> None:
        self._pack, self._setup, self._max_rounds = like.pack, like._setup, max_rounds
        self._bots = [like.pack.bots[player.bot or ""] for player in like.players]
        self._start = State(like.pack.rules, len(like.players))
        self._program = fast_program(like._setup, Manner(False, events))
        self._noted = [kind for kind, field in events or () if field]
        self._keeps_all = events is None

    def play(self, seed: int, between_rounds: Callable[[Runner], object] | None = None) -> Unwatched:
        like, bots = self._setup, self._bots
        setup = Setup(like.rules, like.program, like.players, like.options, seed, like.lang)
        runner = _runner(setup, self._start.copy(), self._max_rounds)
        state, runner.program = runner.state, self._program
        runner.notes = notes = {kind: list[Value]() for kind in self._noted}
        past = _Past(setup, self._max_rounds)
        log = runner.events if self._keeps_all else past
        live = Game(self._pack, setup, state, Record(None, _PLAYOUT, log, ()), whole=False)

        def move() -> None:
            ask = state.pending[0]
            played = ask.moves[0] if len(ask.moves) == 1 else move_id(bots[ask.seat](Situation(live, ask)))
            past.moves.append(played)
            runner.take(ask, played)
            if between_rounds is not None:
                self._pass_rounds(runner, between_rounds)

        if between_rounds is not None:
            runner.last_round = 1
        try:
            schedule_start(runner, with_setup=True)
            runner.advance()
            if between_rounds is not None:
                self._pass_rounds(runner, between_rounds)
            if state.ending is None:
                drive(live, move, self._max_rounds, runner.events)
        except RuleError:
            # The ordinary path fails too, and names the right line.
            past.catch_up()
            raise
        return Unwatched(live, runner.events, notes)

    def _pass_rounds(self, runner: Runner, watch: Callable[[Runner], object]) -> None:
        state = runner.state
        while not state.pending and state.ending is None and state.round <= self._max_rounds:
            watch(runner)
            runner.last_round = state.round
            runner.advance()


def _runner(setup: Setup, state: State, max_rounds: int) -> Runner:
    runner = Runner(setup, state)
    runner.auto_roll, runner.last_round = True, max_rounds
    return runner


class _Past(Sequence[Event]):
    """All of a game's events, found by playing its moves on the ordinary path, if anybody reads them."""

    __slots__ = ("_max_rounds", "_played", "_runner", "_setup", "moves")

    def __init__(self, setup: Setup, max_rounds: int) -> None:
        self._setup, self._max_rounds = setup, max_rounds
        self._runner: Runner | None = None
        self._played = 0
        self.moves: list[str] = []

    def catch_up(self) -> list[Event]:
        if self._runner is None:
            setup = self._setup
            self._runner = _runner(setup, State(setup.rules, len(setup.players)), self._max_rounds)
            schedule_start(self._runner, with_setup=True)
            self._runner.advance()
        for move in self.moves[self._played :]:
            self._played += 1
            self._runner.take(self._runner.state.pending[0], move)
        return self._runner.events

    def __len__(self) -> int:
        return len(self.catch_up())

    def __getitem__(self, index: Value) -> Value:
        return self.catch_up()[index]
