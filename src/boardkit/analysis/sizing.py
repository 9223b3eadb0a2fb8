"""Estimates from sampled games how many positions a game has, so that a hopeless one is refused in seconds."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from math import sqrt

from boardkit.analysis.lineup import End, Strategy, best_camps
from boardkit.analysis.messages import MESSAGES, AnalysisError, number
from boardkit.analysis.stepping import Stepper
from boardkit.engine.state import State

_MAX_POSITIONS_PER_GAME, _POSITIONS_KEPT_PER_GAME_PHASE = 200, 50
_MAX_STEPS_PER_GAME = 4_000
_MAX_POSITIONS_SAMPLED = 150_000
_TRIAL_GAMES_PER_SIZE_ESTIMATE = 10
# Sampling stops once it has seen this fraction of the estimate, as more games would hardly change it.
_SHARE_SEEN_TO_STOP_SAMPLING = 1 / 6
# Positions are sampled this far apart in a game, so that each is nearly independent of the last.
_POSITIONS_BETWEEN_SAMPLES = 15
# Each pair is a number of samples, and how many times the limit their estimate must be for a game to seem too large.
# The small sample underestimates, so it only serves to clear a small game quickly.
_COMBINATION_TESTS = (400, 1 / 50), (4_000, 2)


def refuse_if_seldom_repeated(stepper: Stepper, strategies: Sequence[Strategy], max_states: int) -> None:
    """Refuses a game whose sampled positions repeat so seldom that there must be more than `max_states`."""
    rng, ends, walked = random.Random(0), set[End](), 0
    # Games start alike and often end alike, so count their second quarter and their second half separately.
    stages = Counter[Hashable](), Counter[Hashable]()
    while walked < _MAX_POSITIONS_SAMPLED:
        for _ in range(_TRIAL_GAMES_PER_SIZE_ESTIMATE):
            keys = list(
                map(
                    stepper.key, islice(_states_of_random_game(stepper, strategies, rng, ends), _MAX_POSITIONS_PER_GAME)
                )
            )
            walked, half = walked + len(keys) + 1, len(keys) // 2
            for games_with, part in zip(stages, (keys[half // 2 : half], keys[half:]), strict=True):
                games_with.update(set(part[:: len(part) // _POSITIONS_KEPT_PER_GAME_PHASE or 1]))
        best_camps(strategies, ends)
        if any(_estimate_unseen(games_with, errors=3) > max_states for games_with in stages):
            raise AnalysisError(MESSAGES("error.hopeless", limit=number(max_states)))
        if all(len(seen) >= _estimate_unseen(seen, errors=0) * _SHARE_SEEN_TO_STOP_SAMPLING for seen in stages):
            return


def _estimate_unseen(games_with: Counter[Hashable], errors: int) -> float:
    """Chao's lower bound on the number of unseen positions, lowered by `errors` standard errors to be safe."""
    seen = Counter(games_with.values())
    return seen[1] ** 2 / (2 * (seen[2] + 1 + errors * sqrt(seen[2] + 1)))


def refuse_if_too_many_combinations(stepper: Stepper, strategies: Sequence[Strategy], max_states: int) -> None:
    if all(_count_combinations(stepper, strategies, size) > margin * max_states for size, margin in _COMBINATION_TESTS):
        raise AnalysisError(MESSAGES("error.hopeless", limit=number(max_states)))


def _count_combinations(stepper: Stepper, strategies: Sequence[Strategy], sample_size: int) -> float:
    """Estimates the number of positions as the product of the numbers of values that their parts take.

    Unlike repeats, this notices a game in which most positions are rare. Parts that move together, such as two purses
    with a fixed sum, must not be counted twice. A part is taken to follow from the earlier ones if positions
    coincide far more often than they do when that part is shuffled among them.
    """
    rng, samples = random.Random(0), list[Sequence[Hashable]]()
    for _ in range(sample_size):
        first = rng.randrange(_POSITIONS_BETWEEN_SAMPLES)
        samples += map(
            _state_components,
            islice(_states_of_random_game(stepper, strategies, rng, set()), first, None, _POSITIONS_BETWEEN_SAMPLES),
        )
        if len(samples) >= sample_size:
            break
    distinct = list(dict.fromkeys(samples))
    estimate, so_far = 1.0, list[Hashable]([None] * len(distinct))
    for column in zip(*distinct, strict=True):
        shuffled = _count_equal_pairs(list(zip(so_far, rng.sample(column, len(column)), strict=True)))
        so_far, values = list(zip(so_far, column, strict=True)), len(set(column))
        if _count_equal_pairs(so_far) < shuffled * sqrt(values):
            estimate *= values
    return estimate


def _state_components(state: State) -> Sequence[Hashable]:
    variables = [one for value in state.variables.values() for one in _one_value_per_seat(value, len(state.skips))]
    pieces = [tuple(sorted(map(state.pieces.__getitem__, group))) for group in state.piece_groups]
    return state.current, *state.squares, *pieces, *variables, *state.cash.values(), *state.hands.values()


def _one_value_per_seat(value: Hashable, seats: int) -> Sequence[Hashable]:
    return value if isinstance(value, tuple) and len(value) == seats else [value, *[None] * (seats - 1)]


def _count_equal_pairs(values: Sequence[Hashable]) -> int:
    """One more than the number of pairs of equal values."""
    return 1 + sum(count * (count - 1) // 2 for count in Counter(values).values())


def _states_of_random_game(
    stepper: Stepper, strategies: Sequence[Strategy], rng: random.Random, ends: set[End]
) -> Iterator[State]:
    """Plays one game at random, and yields its state at each position. The state is changed in place afterwards."""
    state = stepper.start()
    for _ in range(_MAX_STEPS_PER_GAME):
        if state.ending is not None:
            ends.add(stepper.end_of(state))
            return
        if state.chance is not None:
            stepper.settle(state, rng.choices(state.chance.outcomes, state.chance.weights)[0])
        elif state.pending and len(state.pending[0].moves) == 1:
            stepper.play(state, state.pending[0].moves[0])
        else:
            yield state
            if not state.pending:
                stepper.begin_turn(state)
            elif stepper.strategy_at(strategies, state) is Strategy.FIXED:
                stepper.play(state, stepper.fixed_choice(state))
            else:
                stepper.play(state, rng.choice(state.pending[0].moves))
