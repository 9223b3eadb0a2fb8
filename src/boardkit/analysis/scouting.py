"""Plays a few openings before a game is solved, to meet at once whatever would make the solver give up later."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import sqrt

from boardkit.analysis.messages import MESSAGES, AnalysisError, number
from boardkit.analysis.stepping import Stepper
from boardkit.analysis.strategies import End, Strategy, best_camps, end_of
from boardkit.engine.state import State
from boardkit.engine.visibility import hides_something

_POSITIONS_A_GAME, _KEPT_A_STAGE = 200, 50
_STEPS_A_GAME = 4_000
_MOST_POSITIONS = 150_000
_GAMES_BETWEEN_LOOKS = 10
# Once the sample holds this part of the estimate, more games would not raise it much.
_WELL_COVERED = 1 / 6


def scout(stepper: Stepper, strategies: Sequence[Strategy], max_states: int) -> None:
    """Refuses a game whose positions repeat too seldom for there to be only `max_states` of them."""
    luck, ends, walked = random.Random(0), set[End](), 0
    # All games start alike and many end alike, so two stages are counted apart.
    stages = Counter[Hashable](), Counter[Hashable]()
    while walked < _MOST_POSITIONS:
        for _ in range(_GAMES_BETWEEN_LOOKS):
            keys = list(_opening(stepper, strategies, luck, ends))
            walked, half = walked + len(keys) + 1, len(keys) // 2
            for games_with, part in zip(stages, (keys[half // 2 : half], keys[half:]), strict=True):
                games_with.update(set(part[:: len(part) // _KEPT_A_STAGE or 1]))
        best_camps(strategies, ends)
        if any(_unseen(games_with, doubt=3) > max_states for games_with in stages):
            raise AnalysisError(MESSAGES("error.hopeless", limit=number(max_states)))
        if all(len(games_with) >= _unseen(games_with, doubt=0) * _WELL_COVERED for games_with in stages):
            return


def _unseen(games_with: Counter[Hashable], doubt: int) -> float:
    """Chao's lower bound on the species yet unseen, lowered by some standard errors so that luck refuses no game."""
    seen = Counter(games_with.values())
    return seen[1] ** 2 / (2 * (seen[2] + 1 + doubt * sqrt(seen[2] + 1)))


def _opening(
    stepper: Stepper, strategies: Sequence[Strategy], luck: random.Random, ends: set[End]
) -> Iterator[Hashable]:
    state, left = stepper.start(), _POSITIONS_A_GAME
    for _ in range(_STEPS_A_GAME):
        if state.ending is not None:
            ends.add(end_of(state))
        if state.ending is not None or not left:
            return
        if state.chance is not None:
            stepper.settle(state, luck.choices(state.chance.outcomes, state.chance.weights)[0])
        elif state.pending and len(state.pending[0].moves) == 1:
            stepper.play(state, state.pending[0].moves[0])
        else:
            left -= 1
            yield stepper.key(state)
            if not state.pending:
                stepper.begin_turn(state)
            elif strategy_at(stepper, strategies, state) is Strategy.FIXED:
                stepper.play(state, stepper.fixed_choice(state))
            else:
                stepper.play(state, luck.choice(state.pending[0].moves))


def strategy_at(stepper: Stepper, strategies: Sequence[Strategy], state: State) -> Strategy:
    """That of the deciding seat. The best play of one who sees everything would be cheating."""
    strategy = strategies[state.pending[0].seat]
    if strategy is Strategy.BEST and hides_something(stepper.config.rules, state):
        raise AnalysisError(MESSAGES("error.best.secrets"))
    return strategy
