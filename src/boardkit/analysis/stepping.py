"""Runs a game from one position to the next. A position is the start of a turn, or a choice between moves."""

from __future__ import annotations

from collections.abc import Hashable, Sequence, Sized
from dataclasses import replace
from typing import NoReturn, cast

from boardkit.analysis.lineup import End, Strategy
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.engine import limits
from boardkit.engine.events import Event
from boardkit.engine.goals import payoffs
from boardkit.engine.history import START, Record
from boardkit.engine.model import PluginData
from boardkit.engine.program import BEGIN_TURN, Compiled
from boardkit.engine.runner import Runner
from boardkit.engine.state import OpenDecision, State, mentions_any
from boardkit.engine.table import Table
from boardkit.engine.turns import schedule_start
from boardkit.engine.visibility import hides_something
from boardkit.errors import first_few
from boardkit.game.decisions import move_id
from boardkit.game.game import Game
from boardkit.game.internals import compiled, config_of, information_set, snapshot, state_of
from boardkit.game.situation import Situation
from boardkit.rules.compiler import CompiledPack
from boardkit.rules.queries import Liveness, calls_plugin
from boardkit.rules.types import GamePart

_MAX_MOVES_LISTED = 4


class RoundIsNeeded(Exception):
    """A plugin read the round, which the positions found so far leave out."""


class Stepper:
    """Advances the states that it is given, in place. Without `keeps_round`, a position leaves out the round."""

    def __init__(self, like: Game, keeps_round: bool) -> None:
        self._template_game = like
        self.pack, self.config = like.pack, config_of(like)
        pack = compiled(like.pack)
        self._keeps_round = keeps_round
        self._keys_on_first_seat = pack.program.reads_round
        self._turn_names = frozenset(pack.types.given)
        self._liveness = Liveness(pack.tree, self._turn_names)
        self._round_watch = RoundWatch(pack)
        self._runner = runner = Runner(self.config, state_of(like))
        runner.manual, runner.auto_roll, runner.last_round = True, True, 0
        runner.throws_by_total = not pack.program.reads_faces
        runner.program = pack.program if keeps_round else self._round_watch.program
        self._begin_turn_step = self.config.program.steps[BEGIN_TURN]
        start = state_of(like)
        parts: list[Sized] = [start.squares, start.came_from, start.skips, start.cash, start.hands, start.piles]
        # Splitting the key at any index is correct. This index, after the pawns and cards, only affects memory.
        self._key_split_index = sum(map(len, parts)) + len(start.variables) + 1
        self._control_state_ids: dict[Hashable, int] = {}

    def _runner_for(self, state: State) -> Runner:
        self.check_round_unread()
        runner = self._runner
        runner.state, runner.me, runner.work, runner.events = state, state.me, 0, []
        runner.may_be_home = True
        return runner

    def __reduce__(self) -> tuple[object, ...]:
        # A solved bot takes its stepper to other processes. Compiled steps cannot go, but the keys must stay the same.
        return Stepper, (self._template_game, self._keeps_round), {"_control_state_ids": self._control_state_ids}

    def start(self) -> State:
        runner = self._runner_for(State(self.config.rules, len(self.config.players)))
        schedule_start(runner, with_setup=True)
        runner.advance()
        return runner.state

    def begin_turn(self, state: State) -> bool:
        """Starts the next turn. Returns False if the player has to miss it."""
        runner = self._runner_for(state)
        state.agenda.pop()
        runner.last_round = limits.NUMBER
        self._begin_turn_step(runner, None)
        runner.last_round = 0
        is_played = runner.events[-1]["type"] == "turn"
        runner.advance()
        return is_played

    def settle(self, state: State, outcome: PluginData) -> State:
        chance = state.chance
        assert chance is not None
        state.chance = None
        self._runner_for(state).advance(chance.then, chance.data, outcome)
        return state

    def play(self, state: State, move: str) -> State:
        self._runner_for(state).take(state.pending[0], move)
        return state

    def end_of(self, state: State) -> End:
        assert state.ending is not None
        runner = self._runner_for(state)
        with runner.locating_errors(runner.program.sections["payoff"]):
            amounts = () if runner.program.payoff is None else tuple(payoffs(runner))
        return End(state.ending.winners, state.ending.lost, amounts)

    def key(self, state: State) -> Hashable:
        """A position's key. The agenda and open decisions are interned: they are large, with few distinct values."""
        if state.pending and state.locals:
            self._drop_dead_names(state)
        whole = cast(tuple[Hashable, ...], state.key(self._keeps_round))
        control, control_ids = whole[self._key_split_index :], self._control_state_ids
        if self._keys_on_first_seat:
            control += (state.order.first,)
        return (*whole[: self._key_split_index], control_ids.setdefault(control, len(control_ids)))

    def _drop_dead_names(self, state: State) -> None:
        for name in (self._turn_names - self._liveness.live_names(state)).intersection(state.locals):
            # Keep a name that holds a piece. Without it, the key would let that piece swap places with an
            # identical one, although the agenda may still refer to it.
            if not mentions_any(state.locals[name], state.pieces):
                del state.locals[name]

    def strategy_at(self, strategies: Sequence[Strategy], state: State) -> Strategy:
        """The deciding seat's strategy. `@best` is refused while anything is hidden, because it would be cheating."""
        strategy = strategies[state.pending[0].seat]
        if strategy is Strategy.BEST and hides_something(self.config.rules, state):
            raise AnalysisError(MESSAGES("error.best.secrets"))
        return strategy

    def check_round_unread(self) -> None:
        if self._round_watch.was_read:
            raise RoundIsNeeded

    def fixed_choice(self, state: State) -> str:
        """Asks the deciding seat's bot for its move, and refuses a bot that draws random numbers."""
        ask = state.pending[0]
        bot = self.config.players[ask.seat].bot
        if bot is None:
            self.refuse("error.choice", ask)
        past = Record(None, START, _ForbiddenHistory(self, ask), ())
        situation = Situation(snapshot(self.pack, self.config, state, past), ask)
        move = move_id(self.pack.bots[bot](situation))
        if information_set(situation).has_drawn:
            self.refuse("error.random_bot", ask)
        return move

    def check_in_later_round(self, state: State, move: str, rounds: int) -> None:
        """Refuses a bot whose move depends on the round, if positions leave the round out."""
        if not self._keeps_round:
            later = state.copy()
            later.round = state.round + rounds
            if self.fixed_choice(later) != move:
                self.refuse("error.bot_remembers", state.pending[0])

    def refuse(self, key: str, ask: OpenDecision) -> NoReturn:
        player = self.config.players[ask.seat]
        shown = first_few(ask.moves, _MAX_MOVES_LISTED)
        raise AnalysisError(MESSAGES(key, name=player.name, bot=player.bot, moves=shown, bots=sorted(self.pack.bots)))


class _ForbiddenHistory(Sequence[Event]):
    """An event history that refuses to be read. A position has many pasts, so a solvable bot cannot use them."""

    def __init__(self, stepper: Stepper, ask: OpenDecision) -> None:
        self._stepper, self._decision = stepper, ask

    def __len__(self) -> int:
        return 0

    def __getitem__(self, index: object) -> NoReturn:
        self._stepper.refuse("error.bot_reads_past", self._decision)


class RoundWatch:
    """Notices when a plugin reads the round's number. Run `program` in place of the pack's own, and check `was_read`.

    The solver leaves the round out of a position, since otherwise no position would ever repeat. The tree tells whether
    a formula reads the round, but not whether a plugin does, and assuming that it does would make almost every game
    with a plugin unsolvable. So a plugin's steps are watched, and the solver starts again if one reads the round.
    """

    def __init__(self, pack: CompiledPack) -> None:
        self.was_read = False
        round_slot = vars(State)["round"]

        def read_round(state: State) -> object:
            self.was_read = True
            return round_slot.__get__(state)

        members = {"__slots__": (), "round": property(read_round, round_slot.__set__)}
        self._reporting_state_class = type("ReportingState", (State,), members)
        self.program = program = replace(pack.program, steps=list(pack.program.steps))
        for step, node in pack.tree.effect_of_step.items():
            if GamePart.ROUND in node.reads or any(map(calls_plugin, node.formulas)):
                program.steps[step] = self._noting_reads_of_round(program.steps[step])
        if any(map(calls_plugin, pack.tree.formulas)):
            program.stuck = program.stuck and self._noting_reads_of_round(program.stuck)
            program.payoff = program.payoff and self._noting_reads_of_round(program.payoff)
            if goal := program.goal:
                when, card = (formula and self._noting_reads_of_round(formula) for formula in (goal.when, goal.card))
                program.goal = goal._replace(when=when, card=card)

    def _noting_reads_of_round(self, function: Compiled) -> Compiled:
        def watched(table: Table, *arguments: PluginData) -> PluginData:
            state = table.state
            usual_class, state.__class__ = state.__class__, self._reporting_state_class
            try:
                return function(table, *arguments)
            finally:
                state.__class__ = usual_class

        return watched
