"""Samples a few games before solving, so that one with too many positions is refused at once."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import sqrt

from boardkit.analysis.lineup import End, Strategy, best_camps, end_of
from boardkit.analysis.messages import MESSAGES, AnalysisError, number
from boardkit.analysis.stepping import Stepper
from boardkit.engine.state import State
from boardkit.engine.visibility import hides_something

_MAX_POSITIONS_PER_GAME, _SAMPLES_PER_STAGE = 200, 50
_MAX_STEPS_PER_GAME = 4_000
_MAX_POSITIONS_SAMPLED = 150_000
_GAMES_PER_ESTIMATE = 10
# Sampling stops once it has seen this fraction of the estimate, as more games would hardly change it.
_ENOUGH_COVERAGE = 1 / 6


def refuse_if_too_large(stepper: Stepper, strategies: Sequence[Strategy], max_states: int) -> None:
    """Refuses a game whose sampled positions repeat so seldom that there must be more than `max_states`."""
    rng, ends, walked = random.Random(0), set[End](), 0
    # Games start alike and often end alike, so count their second quarter and their second half separately.
    stages = Counter[Hashable](), Counter[Hashable]()
    while walked < _MAX_POSITIONS_SAMPLED:
        for _ in range(_GAMES_PER_ESTIMATE):
            keys = list(_sample_position_keys(stepper, strategies, rng, ends))
            walked, half = walked + len(keys) + 1, len(keys) // 2
            for games_with, part in zip(stages, (keys[half // 2 : half], keys[half:]), strict=True):
                games_with.update(set(part[:: len(part) // _SAMPLES_PER_STAGE or 1]))
        best_camps(strategies, ends)
        if any(_estimate_unseen(games_with, errors=3) > max_states for games_with in stages):
            raise AnalysisError(MESSAGES("error.hopeless", limit=number(max_states)))
        if all(len(games_with) >= _estimate_unseen(games_with, errors=0) * _ENOUGH_COVERAGE for games_with in stages):
            return


def _estimate_unseen(games_with: Counter[Hashable], errors: int) -> float:
    """Chao's lower bound on the number of unseen positions, lowered by `errors` standard errors to be safe."""
    seen = Counter(games_with.values())
    return seen[1] ** 2 / (2 * (seen[2] + 1 + errors * sqrt(seen[2] + 1)))


def _sample_position_keys(
    stepper: Stepper, strategies: Sequence[Strategy], rng: random.Random, ends: set[End]
) -> Iterator[Hashable]:
    state, left = stepper.start(), _MAX_POSITIONS_PER_GAME
    for _ in range(_MAX_STEPS_PER_GAME):
        if state.ending is not None:
            ends.add(end_of(state))
        if state.ending is not None or not left:
            return
        if state.chance is not None:
            stepper.settle(state, rng.choices(state.chance.outcomes, state.chance.weights)[0])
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
                stepper.play(state, rng.choice(state.pending[0].moves))


def strategy_at(stepper: Stepper, strategies: Sequence[Strategy], state: State) -> Strategy:
    """The deciding seat's strategy. `@best` is refused while anything is hidden, because it would be cheating."""
    strategy = strategies[state.pending[0].seat]
    if strategy is Strategy.BEST and hides_something(stepper.config.rules, state):
        raise AnalysisError(MESSAGES("error.best.secrets"))
    return strategy
