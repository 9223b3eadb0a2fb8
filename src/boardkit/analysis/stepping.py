"""Runs a game from one position to the next. A position is the start of a turn, or a choice between moves."""

from __future__ import annotations

from collections.abc import Hashable, Sequence, Sized
from typing import NoReturn, cast

from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.round_watch import RoundWatch
from boardkit.engine import limits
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
from boardkit.rules.liveness import Liveness

_MOVES_LISTED = 4


class RoundIsNeeded(Exception):
    """A plugin read the round, which the positions found so far leave out."""


class Stepper:
    """Each method changes the state that it is given. Without `keeps_round`, a position leaves out the round."""

    def __init__(self, like: Game, keeps_round: bool) -> None:
        self.pack, self.config = like.pack, config_of(like)
        pack = compiled(like.pack)
        self._keeps_round = keeps_round
        self._reads_order = pack.program.reads_round
        self._turn_names = frozenset(pack.types.given)
        self._liveness = Liveness(pack.tree, self._turn_names)
        self._round_watch = RoundWatch(pack)
        self._runner = runner = Runner(self.config, state_of(like))
        runner.manual, runner.auto_roll, runner.last_round = True, True, 0
        runner.program = pack.program if keeps_round else self._round_watch.program
        self._begin_turn = self.config.program.steps[BEGIN_TURN]
        start = state_of(like)
        parts: list[Sized] = [start.squares, start.came_from, start.skips, start.cash, start.hands, start.piles]
        # Splitting the key at any index is correct. This index, after the pawns and cards, only affects memory.
        self._material = sum(map(len, parts)) + len(start.variables) + 1
        self._courses: dict[Hashable, int] = {}

    def _on(self, state: State) -> Runner:
        self.check_round_unread()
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
        runner = self._on(state)
        state.agenda.pop()
        runner.last_round = limits.NUMBER
        self._begin_turn(runner, None)
        runner.last_round = 0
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
        """A position's key. The agenda and open decisions are interned: they are large, with few distinct values."""
        if state.pending and state.locals:
            self._drop_dead_names(state)
        whole = cast(tuple[Hashable, ...], state.key(self._keeps_round))
        course, courses = whole[self._material :], self._courses
        if self._reads_order:
            course += (state.order.first,)
        return (*whole[: self._material], courses.setdefault(course, len(courses)))

    def _drop_dead_names(self, state: State) -> None:
        for name in (self._turn_names - self._liveness.live_names(state)).intersection(state.locals):
            value = state.locals[name]
            # A name that may hold a piece stays, since it makes the key tell that piece from identical ones.
            if not (state.pieces and (type(value) is tuple or value in state.pieces)):
                del state.locals[name]

    def check_round_unread(self) -> None:
        if self._round_watch.was_read:
            raise RoundIsNeeded

    def fixed_choice(self, state: State) -> str:
        """The move of the deciding seat's bot, provided that it leaves its random numbers alone."""
        ask = state.pending[0]
        bot = self.config.players[ask.seat].bot
        if bot is None:
            self.refuse("error.choice", ask)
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
            later.round = state.round + rounds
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
