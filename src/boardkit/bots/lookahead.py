"""Scores each move by searching what it can lead to before the turn ends (expectimax)."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from math import isclose, sqrt
from operator import mul
from typing import NamedTuple, TypeVar

from boardkit.bots.keeping import ScoreTable, UseWorths, can_foresee, throws_of
from boardkit.engine import limits
from boardkit.engine.history import START
from boardkit.engine.information_set import InformationSet
from boardkit.engine.model import PluginData, Seat
from boardkit.engine.program import Block
from boardkit.engine.runner import Runner
from boardkit.engine.state import OpenChance, OpenDecision, State
from boardkit.engine.table import Table
from boardkit.errors import RuleError, RuleWarning
from boardkit.game.internals import information_set
from boardkit.game.situation import Situation
from boardkit.rules.effects.at_once import CHOOSING
from boardkit.rules.effects.dice import Faces
from boardkit.rules.effects.rerolls import STOP, Keeping, dice_names

_Item = TypeVar("_Item")

# The moves of one decision share these budgets of chance outcomes and of later choices, each with a minimum.
_OUTCOME_BUDGET, _MIN_OUTCOMES_PER_MOVE = 72, 6
_CHOICE_BUDGET, _MIN_CHOICES_PER_MOVE = 32, 3
_MAX_MOVES_IN_QUICK_GUESS = 12
_SIMULTANEOUS_DEALS, _SIMULTANEOUS_CHOICES = 7, 4
_MAX_FORCED_MOVES = 20
_MAX_CACHED_POSITIONS = 20_000
# Multiples of the square roots of primes spread evenly between 0 and 1, and independently of each other.
_QUASI_RANDOM_STRIDES = [sqrt(prime) for prime in (2, 3, 5, 7, 11, 13, 17, 19)]


class _MoveWorth(NamedTuple):
    mean: float
    sure: bool
    """Whether the worth is certain, because no chance is involved."""
    is_cut_short: bool = False
    """Whether the look ahead stopped at a choice, for lack of budget."""


class MoveChooser:
    """Picks the move with the best expected worth. Among equals it prefers a certain one, then picks at random."""

    def __init__(self, worth: Callable[[Table], float]) -> None:
        self._evaluate = worth
        # The best moves are cached, because a search or a simulation meets the same positions many times.
        self._best_moves_cache: dict[Hashable, Sequence[str]] = {}
        # This caches each final throw's worth in the last position where dice were kept, which often comes again.
        self._final_throw_worths: tuple[Hashable, list[float]] = None, []
        self._score_tables: dict[Hashable, ScoreTable | None] = {}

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
        game = knowledge.imagine(for_one_turn=True)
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
        totals, hopeful = dict.fromkeys(moves, 0.0), list(moves)
        for deal in range(1, max(_SIMULTANEOUS_DEALS - len(moves) // 4, 2) + 1):
            game = _copy_pausing_at_chance(knowledge.imagine(afresh=True, for_one_turn=True))
            ask = knowledge.decision_in(game.state)
            for other in game.state.pending:
                if other is not ask:
                    game.take(other, knowledge.random.choice(other.moves))
            for move in hopeful:
                ahead = _Lookahead(ask.seat, self._evaluate, weighs_rivals=False)
                totals[move] += ahead.after(game, ask, move, _MIN_OUTCOMES_PER_MOVE, _SIMULTANEOUS_CHOICES).mean
            # The worst third is dropped after each deal but the first, so that the later ones go to the close contest.
            hopeful.sort(key=totals.__getitem__, reverse=True)
            del hopeful[max(2 * len(hopeful) // 3, 2) if deal > 1 else len(hopeful) :]
        return {move: _MoveWorth(totals[move], False) for move in hopeful}

    def _weigh_dice_to_keep(self, game: Runner, ask: OpenDecision, moves: Sequence[str]) -> dict[str, _MoveWorth]:
        keeping = ask.data
        throws = throws_of(game.rules.dice[keeping.dice].faces, len(keeping.faces))
        use_worths = self._worths_of_scoring_choices(game, ask)
        _make_faces_final(game, ask, throws.finals[0])
        position = game.players, *game.config.options.values(), game.state.key(True)
        known, finals = self._final_throw_worths
        if position != known:
            table = self._score_table(game, ask, throws.finals)
            estimated = table and table.final_worths(use_worths)
            finals = estimated or [max(use_worths(faces, None).values()) for faces in throws.finals]
            self._final_throw_worths = position, finals
        worths = throws.worth_of_keeping(keeping, finals)
        return {move: _MoveWorth(worths[move], move == STOP) for move in moves}

    def _worths_of_scoring_choices(self, game: Runner, ask: OpenDecision) -> UseWorths:
        def use_worths(faces: Faces, only: str | None) -> dict[str, float]:
            stop = _make_faces_final(game, ask, faces)
            stopped = _copy_pausing_at_chance(game)
            with suppress(RuleError):
                stopped.take(stop, STOP)
                use = next(iter(stopped.state.pending), None)
                if use and use.seat == ask.seat and use.kind != "roll":
                    moves = [only] if only and only in use.moves else evenly_spaced(use.moves, _CHOICE_BUDGET)
                    worths = weigh(stopped, use, moves, self._evaluate, _MIN_CHOICES_PER_MOVE)
                    return {move: worth.mean for move, worth in worths.items()}
            return {STOP: weigh(game, stop, [STOP], self._evaluate)[STOP].mean}

        return use_worths

    def _score_table(self, game: Runner, ask: OpenDecision, finals: Sequence[Faces]) -> ScoreTable | None:
        """Measures the table where a fixed game first meets this decision, so that it depends on no other game."""
        key = game.players, *game.config.options.values(), ask.then, len(ask.data.faces)
        if key not in self._score_tables:
            reference = Runner(game.config.imagine(0), State(game.rules, len(game.players)))
            self._score_tables[key] = None
            with suppress(RuleError):
                reference.apply(START)
                for _ in range(_MAX_FORCED_MOVES):
                    for first in reference.state.pending[:1]:
                        if first.then == ask.then and len(first.data.faces) == len(ask.data.faces):
                            table = self._score_tables[key] = ScoreTable(
                                finals, self._worths_of_scoring_choices(reference, first)
                            )
                            return table
                        reference.take(first, first.moves[0])
        return self._score_tables[key]


def _make_faces_final(game: Runner, ask: OpenDecision, faces: Faces) -> OpenDecision:
    """Changes a decision about keeping dice into one in which these faces are final."""
    game.state.locals.update(dice_names(game.rules.dice[ask.data.dice], faces))
    stop = ask._replace(data=ask.data._replace(faces=faces, throws_left=0), moves=(STOP,))
    game.state.pending = (stop,)
    return stop


def _best_moves(weighed: dict[str, _MoveWorth]) -> list[str]:
    top = max(one.mean for one in weighed.values())
    best = [move for move, one in weighed.items() if isclose(one.mean, top, rel_tol=1e-13, abs_tol=1e-13)]
    return [move for move in best if weighed[move].sure] or best


def _copy_pausing_at_chance(game: Runner) -> Runner:
    """A copy of a game that stops at each chance event, and before the next turn begins."""
    paused = game.branch()
    paused.manual, paused.auto_roll, paused.last_round = True, True, 0
    paused.remembers = paused.may_be_home = False
    paused.throws_by_total = not game.program.reads_faces
    return paused


def worth_of_effects(game: Runner, effects: Block, worth: Callable[[Table], float]) -> float:
    """The expected worth, for `me`, of running some effects now."""
    start = _copy_pausing_at_chance(game)
    start.run(effects)
    try:
        start.advance()
    except RuleError:
        return -limits.NUMBER
    return _Lookahead(game.me, worth).worth_of(start, _MIN_OUTCOMES_PER_MOVE, _CHOICE_BUDGET).mean


def weigh(
    game: Runner, ask: OpenDecision, moves: Sequence[str], worth: Callable[[Table], float], choices: int = 0
) -> dict[str, _MoveWorth]:
    start, ahead = _copy_pausing_at_chance(game), _Lookahead(ask.seat, worth)
    outcomes = max(_OUTCOME_BUDGET // len(moves), _MIN_OUTCOMES_PER_MOVE)
    choices = choices or max(_CHOICE_BUDGET // len(moves), _MIN_CHOICES_PER_MOVE)
    if ask.kind == "roll" and "roll" in moves:
        # The player will roll anyway, so ignore the dice and pick another action only if it beats doing nothing.
        return {move: _MoveWorth(ahead.after(start, ask, move, 1, choices).mean, move == "roll") for move in moves}
    return {move: _Lookahead(ask.seat, worth).after(start, ask, move, outcomes, choices) for move in moves}


def warn_of(error: RuleError) -> None:
    """Warns that a rule failed in an imagined game, and lets the real one go on. Python shows each warning once."""
    warnings.warn(str(error), RuleWarning, stacklevel=1)


class _Lookahead:
    """Averages over the chance that a move triggers, then follows the players' choices until the next chance event.

    Following the choices lets it see the value of a roll whose points have yet to be banked.
    """

    def __init__(self, seat: Seat, worth: Callable[[Table], float], weighs_rivals: bool = True) -> None:
        self._seat = seat
        # If this is false, a rival who must choose is taken to play their first move.
        self._weighs_rivals = weighs_rivals
        self._evaluate = worth
        self._samples_drawn = 0

    def after(
        self, before: Runner, ask: OpenDecision | None, move: PluginData, outcomes: int, choices: int
    ) -> _MoveWorth:
        """The expected worth after a player's move or, if `ask` is None, after an outcome of chance."""
        game = before.branch()
        state = game.state
        try:
            game.settle(move) if ask is None else game.take(ask, move)
            if ask is None and outcomes <= 1 and state.chance is not None:
                self._finish_drawing(game)
            for _ in range(_MAX_FORCED_MOVES if state.pending else 0):
                if not state.pending or not self._is_forced(state.pending[0]):
                    break
                game.take(state.pending[0], state.pending[0].moves[0])
        except RuleError as error:
            warn_of(error)
            return _MoveWorth(-limits.NUMBER, False)
        return self.worth_of(game, outcomes, choices)

    def _is_forced(self, ask: OpenDecision) -> bool:
        return len(ask.moves) == 1 or (ask.seat != self._seat and not self._weighs_rivals)

    def _finish_drawing(self, game: Runner) -> None:
        """Samples the rest of a throw that has too many outcomes to list, since half a throw shows no risk."""
        self._samples_drawn += 1
        for step in _QUASI_RANDOM_STRIDES:
            if (draw := game.state.chance) is not None:
                game.settle(draw.outcome_at(self._samples_drawn * step % 1))

    def worth_of(self, game: Runner, outcomes: int, choices: int) -> _MoveWorth:
        state = game.state
        if state.chance is not None and outcomes > 1:
            odds = _outcome_odds(state.chance, outcomes)
            means = (self.after(game, None, outcome, outcomes // len(odds), choices).mean for outcome in odds)
            return _MoveWorth(sum(map(mul, odds.values(), means)), False)
        if state.chance is None and state.pending and len((ask := state.pending[0]).moves) > 1 and choices > 1:
            moves = ask.moves[:1] if ask.kind == "roll" else evenly_spaced(ask.moves, choices)
            worths = [self.after(game, ask, moves[0], 1, choices // len(moves))]
            game.me = self._seat
            if worths[0].is_cut_short and worths[0].mean == self._evaluate(game):
                # This choice only leads to another that is out of reach, and its other moves would do the same.
                return worths[0]
            worths += [self.after(game, ask, move, 1, choices // len(moves)) for move in moves[1:]]
            return max(worths) if ask.seat == self._seat else min(worths)
        game.me = self._seat
        return _MoveWorth(self._evaluate(game), True, bool(state.pending))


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
