"""Runs a game from one position to the next. A position is the start of a turn, or a choice between moves."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence, Sized
from typing import NoReturn, cast

from boardkit.analysis.forgetting import GO_ON, ROUND, STOP, HiddenRound, forget_names, round_of
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.engine.events import Event
from boardkit.engine.history import START, Record
from boardkit.engine.model import PackData
from boardkit.engine.program import BEGIN_TURN
from boardkit.engine.runner import Runner
from boardkit.engine.state import OpenDecision, State
from boardkit.engine.turns import schedule_start
from boardkit.game.decisions import move_id
from boardkit.game.game import Game
from boardkit.game.internals import compiled, config_of, information_set, snapshot, state_of
from boardkit.game.situation import Situation

_MOVES_LISTED = 4


class Stepper:
    """Each method changes the state that it is given. `needed` is what must not be forgotten."""

    def __init__(self, like: Game, needed: Collection[str]) -> None:
        self.pack, self.config = like.pack, config_of(like)
        self.hides_round = self.config.program.reads_round and ROUND not in needed
        self._keeps_round = ROUND in needed
        self._reads_order = self.config.program.reads_round
        self._spent = compiled(self.pack).types.given.keys() - needed
        self._runner = runner = Runner(self.config, state_of(like))
        runner.manual, runner.auto_roll, runner.last_round = True, True, STOP
        self._begin_turn = self.config.program.steps[BEGIN_TURN]
        start = state_of(like)
        parts: list[Sized] = [start.squares, start.came_from, start.skips, start.cash, start.hands, start.piles]
        # Any cut of a key is right. This one falls after its pawns, cards, variables and pieces.
        self._material = sum(map(len, parts)) + len(start.variables) + 1
        self._courses: dict[Hashable, int] = {}

    def _on(self, state: State) -> Runner:
        runner = self._runner
        runner.state, runner.me, runner.work, runner.events = state, state.me, 0, []
        return runner

    def start(self) -> State:
        runner = self._on(State(self.config.rules, len(self.config.players)))
        schedule_start(runner, with_setup=True)
        runner.advance()
        return runner.state

    def begin_turn(self, state: State) -> bool:
        """Whether the turn is played, and not missed."""
        if self.hides_round and type(state.round) is int:
            state.round = cast(int, HiddenRound(state.round))
        runner = self._on(state)
        state.agenda.pop()
        runner.last_round = GO_ON
        self._begin_turn(runner, None)
        runner.last_round = STOP
        is_played = runner.events[-1]["type"] == "turn"
        runner.advance()
        return is_played

    def settle(self, state: State, outcome: PackData) -> State:
        chance = state.chance
        assert chance is not None
        state.chance = None
        self._on(state).advance(chance.then, chance.data, outcome)
        return state

    def play(self, state: State, move: str) -> State:
        self._on(state).take(state.pending[0], move)
        return state

    def key(self, state: State) -> Hashable:
        """Equal for equal positions. Where the turn has got to is numbered, since few differ and each is large."""
        if state.pending and state.locals:
            forget_names(state, self._spent)
        whole = cast(tuple[Hashable, ...], state.key(self._keeps_round))
        course, courses = whole[self._material :], self._courses
        if self._reads_order:
            course += (state.order.first,)
        return (*whole[: self._material], courses.setdefault(course, len(courses)))

    def fixed_choice(self, state: State) -> str:
        """The move of the deciding seat's bot, provided that it leaves its random numbers alone."""
        ask = state.pending[0]
        bot = self.config.players[ask.seat].bot
        if bot is None:
            self.refuse("error.choice", ask)
        if self.hides_round:
            state = state.copy()
            state.round = round_of(state)
        past = Record(None, START, _NoPast(self, ask), ())
        situation = Situation(snapshot(self.pack, self.config, state, past), ask)
        move = move_id(self.pack.bots[bot](situation))
        if information_set(situation).has_drawn:
            self.refuse("error.random_bot", ask)
        return move

    def check_in_later_round(self, state: State, move: str, rounds: int) -> None:
        """Refuses a bot that goes by the round, where positions leave it out."""
        if not self._keeps_round:
            later = state.copy()
            later.round = round_of(state) + rounds
            if self.fixed_choice(later) != move:
                self.refuse("error.bot_remembers", state.pending[0])

    def refuse(self, key: str, ask: OpenDecision) -> NoReturn:
        player = self.config.players[ask.seat]
        shown = [*ask.moves[:_MOVES_LISTED], *["…"] * (len(ask.moves) > _MOVES_LISTED)]
        raise AnalysisError(MESSAGES(key, name=player.name, bot=player.bot, moves=shown, bots=sorted(self.pack.bots)))


class _NoPast(Sequence[Event]):
    """A position has many pasts, so a bot that reads one cannot be followed."""

    def __init__(self, stepper: Stepper, ask: OpenDecision) -> None:
        self._stepper, self._ask = stepper, ask

    def __len__(self) -> int:
        return 0

    def __getitem__(self, index: object) -> NoReturn:
        self._stepper.refuse("error.bot_reads_past", self._ask)
