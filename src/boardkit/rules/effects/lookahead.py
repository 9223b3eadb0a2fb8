"""Rules of the kind "you must play as much as you can", which only looking ahead can enforce."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from boardkit.engine.model import Seat
from boardkit.engine.runner import Runner
from boardkit.engine.state import MOVE_FILTER, OpenDecision
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Effect
from boardkit.rules.faults import MESSAGES

_MAX_POSITIONS_TRIED = 20_000
_TRIAL_IN_PROGRESS_KEY = "@trying"
"""This key is in `State.locals` of a copy on which moves are only being tried out."""


def least_scope(effect: Effect, key: str) -> Callable[[Table], None]:
    """Returns a function that limits the moves of `me`, during whatever is put on the agenda next.

    A move stays legal only if the effects can then end with the formula at `key` as low as any move allows.
    """
    value = effect.number(key)

    @effect.step
    def leave(table: Table, outer_filter: tuple[int, Seat] | None) -> None:
        if table.state.locals.get(_TRIAL_IN_PROGRESS_KEY) == len(table.state.agenda):
            table.waiting = True
        elif outer_filter is None:
            table.state.locals.pop(MOVE_FILTER, None)
        else:
            table.state.locals[MOVE_FILTER] = outer_filter

    @effect.step
    def keep_best_moves(table: Table, seat: Seat) -> None:
        state, decision = table.state, table.state.pending[-1]
        if (
            decision.seat != seat
            or len(state.pending) > 1
            or len(decision.moves) < 2
            or _TRIAL_IN_PROGRESS_KEY in state.locals
        ):
            return
        scopes = [at for at, (step, _) in enumerate(state.agenda) if step == leave]
        if not scopes:
            # `end_turn` has dropped the rest of the loop.
            return
        trial = Runner(table.config, state.copy())
        # The trial stops at chance, at the end of the turn, and where the innermost `leave` is popped.
        trial.manual, trial.last_round, trial.me = True, 0, table.me
        trial.state.me = table.me
        trial.state.locals[_TRIAL_IN_PROGRESS_KEY] = scopes[-1]
        search = _LowestValue(value, seat)
        results = [search.after(trial, decision, move) for move in decision.moves]
        best = [move for move, result in zip(decision.moves, results, strict=True) if result == min(results)]
        state.pending = (decision._replace(moves=tuple(best)),)

    def enter(table: Table) -> None:
        table.push(leave, table.state.locals.get(MOVE_FILTER))
        table.state.locals[MOVE_FILTER] = keep_best_moves, table.me

    return enter


class _LowestValue:
    """A depth-first search through one seat's decisions. It stops at the first line of play that reaches 0."""

    def __init__(self, value: Callable[[Table], int], seat: Seat) -> None:
        self._value, self._seat = value, seat
        self._value_cache_by_position: dict[Hashable, int] = {}

    def after(self, before: Runner, decision: OpenDecision, move: str) -> int:
        game = before.branch()
        game.take(decision, move)
        state = game.state
        if state.ending is not None:
            return 0
        if not state.pending or state.pending[0].seat != self._seat:
            game.me = self._seat
            return max(self._value(game), 0)
        position = state.key(with_round=False)
        if position not in self._value_cache_by_position:
            if len(self._value_cache_by_position) >= _MAX_POSITIONS_TRIED:
                raise RuleError(MESSAGES("too_many_lines_of_play", limit=_MAX_POSITIONS_TRIED))
            results = []
            for next_move in state.pending[0].moves:
                results.append(self.after(game, state.pending[0], next_move))
                if not results[-1]:
                    break
            self._value_cache_by_position[position] = min(results)
        return self._value_cache_by_position[position]
