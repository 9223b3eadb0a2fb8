"""Scores each move by searching what it can lead to before the turn ends (expectimax)."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from math import comb, isclose
from operator import mul
from typing import NamedTuple, TypeVar

from boardkit.engine import limits
from boardkit.engine.information_set import InformationSet
from boardkit.engine.model import DiceSpec, PluginData, Seat
from boardkit.engine.runner import Runner
from boardkit.engine.state import OpenChance, OpenDecision
from boardkit.engine.table import Table
from boardkit.errors import RuleError, RuleWarning
from boardkit.game.internals import information_set
from boardkit.game.situation import Situation
from boardkit.rules.effects.at_once import CHOOSING
from boardkit.rules.effects.rerolls import STOP, Keeping, dice_names, in_order, ways_to_keep

_Item = TypeVar("_Item")

# The moves of one decision share these budgets of chance outcomes and of later choices, each with a minimum.
_OUTCOME_BUDGET, _MIN_OUTCOMES_PER_MOVE = 72, 6
_CHOICE_BUDGET, _MIN_CHOICES_PER_MOVE = 32, 3
_MAX_MOVES_IN_QUICK_GUESS, _SIMULTANEOUS_MOVE_BUDGET = 12, 40
_MAX_FORCED_MOVES = 20
_MAX_CACHED_POSITIONS = 60_000
_DiceFaces = tuple[int | str, ...]
_MAX_DISTINCT_THROWS = 500
_MAX_THROWS_AHEAD = 4


class _MoveWorth(NamedTuple):
    mean: float
    sure: bool
    """Whether the worth is certain, because no chance is involved."""


class MoveChooser:
    """Picks the move with the best expected worth. Among equals it prefers a certain one, then picks at random."""

    def __init__(self, worth: Callable[[Table], float]) -> None:
        self._evaluate = worth
        # The best moves are cached, because a search or a simulation meets the same positions many times.
        self._best_moves_cache: dict[Hashable, Sequence[str]] = {}
        # This caches each final throw's worth in the last position where dice were kept, which often comes again.
        self._final_throw_worths: tuple[Hashable, dict[tuple[int | str, ...], float]] = None, {}

    def __call__(self, situation: Situation, moves: Sequence[str]) -> str:
        knowledge = information_set(situation)
        key = knowledge.key()
        key = key and (key, None if moves is situation.moves else tuple(moves))
        best = self._best_moves_cache.get(key)
        if best is None:
            best = _best_moves(self._weigh_moves(knowledge, moves))
            if len(self._best_moves_cache) >= _MAX_CACHED_POSITIONS:
                self._best_moves_cache.clear()
            if key is not None:
                self._best_moves_cache[key] = best
        return best[0] if len(best) == 1 else situation.random.choice(best)

    def _weigh_moves(self, knowledge: InformationSet, moves: Sequence[str]) -> dict[str, _MoveWorth]:
        game = knowledge.imagine()
        ask, at_once = knowledge.decision_in(game.state), CHOOSING in game.state.locals
        if knowledge.is_imagined:
            # This position is inside a tree search, which asks thousands of times and needs only a quick guess.
            if at_once or STOP in moves:
                return dict.fromkeys(moves if at_once else [STOP], _MoveWorth(0, True))
            moves = evenly_spaced(moves, _MAX_MOVES_IN_QUICK_GUESS)
        elif at_once:
            return self._weigh_simultaneous_moves(knowledge, moves)
        elif isinstance(ask.data, Keeping) and can_foresee(game.rules.dice[ask.data.dice], ask.data):
            return self._weigh_dice_to_keep(game, ask, moves)
        return weigh(game, ask, moves, self._evaluate)

    def _weigh_simultaneous_moves(self, knowledge: InformationSet, moves: Sequence[str]) -> dict[str, _MoveWorth]:
        """Scores the moves of a simultaneous choice, over several deals in which the others pick at random."""
        deals = max(_SIMULTANEOUS_MOVE_BUDGET // len(moves), 2)
        totals = dict.fromkeys(moves, 0.0)
        for _ in range(deals):
            game = knowledge.imagine(afresh=True)
            ask = knowledge.decision_in(game.state)
            for other in game.state.pending:
                if other is not ask:
                    game.take(other, knowledge.random.choice(other.moves))
            for move, worth in weigh(game, ask, moves, self._evaluate, choices=4).items():
                totals[move] += worth.mean
        return {move: _MoveWorth(total / deals, False) for move, total in totals.items()}

    def _weigh_dice_to_keep(self, game: Runner, ask: OpenDecision, moves: Sequence[str]) -> dict[str, _MoveWorth]:
        keeping, names = ask.data, game.state.locals
        dice = game.rules.dice[keeping.dice]

        def throw(faces: tuple[int | str, ...]) -> OpenDecision:
            names.update(dice_names(dice, faces))
            game.state.pending = (ask._replace(data=keeping._replace(faces=faces, throws_left=0), moves=(STOP,)),)
            return game.state.pending[0]

        throw(dice.faces[:1])
        position = game.players, *game.config.options.values(), game.state.key(True)
        if position != self._final_throw_worths[0]:
            self._final_throw_worths = position, {}
        finals = self._final_throw_worths[1]

        def final(faces: tuple[int | str, ...]) -> float:
            if faces not in finals:
                finals[faces] = weigh(game, throw(faces), [STOP], self._evaluate)[STOP].mean
            return finals[faces]

        worths = worth_of_keeping(dice, keeping, final)
        return {move: _MoveWorth(worths[move], move == STOP) for move in moves}


def _best_moves(weighed: dict[str, _MoveWorth]) -> list[str]:
    top = max(one.mean for one in weighed.values())
    best = [move for move, one in weighed.items() if isclose(one.mean, top, rel_tol=1e-13, abs_tol=1e-13)]
    return [move for move in best if weighed[move].sure] or best


def weigh(
    game: Runner, ask: OpenDecision, moves: Sequence[str], worth: Callable[[Table], float], choices: int = 0
) -> dict[str, _MoveWorth]:
    start = game.branch()
    # Make the runner stop at each chance event, and before the next turn begins.
    start.manual, start.auto_roll, start.last_round = True, True, 0
    ahead = _Lookahead(ask.seat, worth)
    outcomes = max(_OUTCOME_BUDGET // len(moves), _MIN_OUTCOMES_PER_MOVE)
    choices = choices or max(_CHOICE_BUDGET // len(moves), _MIN_CHOICES_PER_MOVE)
    if ask.kind == "roll" and "roll" in moves:
        # The player will roll anyway, so ignore the dice and pick another action only if it beats doing nothing.
        return {move: _MoveWorth(ahead.after(start, ask, move, 1, choices).mean, move == "roll") for move in moves}
    return {move: ahead.after(start, ask, move, outcomes, choices) for move in moves}


def warn_of(error: RuleError) -> None:
    """Warns that a rule failed in an imagined game, and lets the real one go on. Python shows each warning once."""
    warnings.warn(str(error), RuleWarning, stacklevel=1)


class _Lookahead:
    """Averages over the chance that a move triggers, then follows the players' choices until the next chance event.

    Following the choices lets it see the value of a roll whose points have yet to be banked.
    """

    def __init__(self, seat: Seat, worth: Callable[[Table], float]) -> None:
        self._seat = seat
        self._evaluate = worth

    def after(
        self, before: Runner, ask: OpenDecision | None, move: PluginData, outcomes: int, choices: int
    ) -> _MoveWorth:
        """The expected worth after a player's move or, if `ask` is None, after an outcome of chance."""
        game = before.branch()
        state = game.state
        try:
            game.settle(move) if ask is None else game.take(ask, move)
            for _ in range(_MAX_FORCED_MOVES):
                if len(state.pending) == 0 or len(state.pending[0].moves) > 1:
                    break
                game.take(state.pending[0], state.pending[0].moves[0])
        except RuleError as error:
            warn_of(error)
            return _MoveWorth(-limits.NUMBER, False)
        if state.chance is not None and outcomes > 1:
            odds = _outcome_odds(state.chance, outcomes)
            means = (self.after(game, None, outcome, outcomes // len(odds), choices).mean for outcome in odds)
            return _MoveWorth(sum(map(mul, odds.values(), means)), False)
        if state.chance is None and state.pending and len((ask := state.pending[0]).moves) > 1 and choices > 1:
            moves = ask.moves[:1] if ask.kind == "roll" else evenly_spaced(ask.moves, choices)
            worths = [self.after(game, ask, move, 1, choices // len(moves)) for move in moves]
            return max(worths) if ask.seat == self._seat else min(worths)
        game.me = self._seat
        return _MoveWorth(self._evaluate(game), True)


def _outcome_odds(draw: OpenChance, most: int) -> dict[PluginData, float]:
    """Each outcome's probability. If there are more than `most` outcomes, an evenly spaced sample stands for them."""
    weighted = [pair for pair in zip(draw.outcomes, draw.weights or [1] * len(draw.outcomes), strict=True) if pair[1]]
    if len(weighted) > most and len(set(draw.outcomes)) > most:
        weighted = [weighted[(2 * part + 1) * len(weighted) // (2 * most)] for part in range(most)]
    total = sum(weight for _, weight in weighted)
    odds: dict[PluginData, float] = {}
    for outcome, weight in weighted:
        odds[outcome] = odds.get(outcome, 0) + weight / total
    return odds


def evenly_spaced(items: Sequence[_Item], most: int) -> Sequence[_Item]:
    """At most `most` items, evenly spaced, the first and the last included."""
    if len(items) <= most:
        return items
    return [items[part * (len(items) - 1) // (most - 1)] for part in range(most)]


def can_foresee(dice: DiceSpec, keeping: Keeping) -> bool:
    return comb(len(set(dice.faces)) + len(keeping.faces) - 1, len(keeping.faces)) <= _MAX_DISTINCT_THROWS


def worth_of_keeping(dice: DiceSpec, keeping: Keeping, final: Callable[[_DiceFaces], float]) -> Mapping[str, float]:
    """The expected worth of each way of keeping dice, assuming the best choice after every later throw."""
    odds = [(face, count / len(dice.faces)) for face, count in Counter(dice.faces).items()]

    @cache
    def thrown(faces: _DiceFaces, throws_left: int) -> float:
        """The expected worth of holding these faces, with the remaining dice still to be thrown."""
        if len(faces) < len(keeping.faces):
            return sum([chance * thrown(in_order(dice, (*faces, face)), throws_left) for face, chance in odds])
        rest = [thrown(kept, throws_left - 1) for kept in ways_to_keep(faces).values()] if throws_left else []
        return max([final(faces), *rest])

    stopping = {STOP: final(keeping.faces)}
    left = min(keeping.throws_left, _MAX_THROWS_AHEAD) - 1
    rethrows = {move: thrown(kept, left) for move, kept in ways_to_keep(keeping.faces).items()}
    return stopping | rethrows
