"""Weighs each move by what it leads to before the turn is over."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Hashable, Sequence
from math import isclose
from operator import mul
from typing import NamedTuple, TypeVar

from boardkit.bots.keeping import can_foresee, worth_of_keeping
from boardkit.engine import limits
from boardkit.engine.information_set import InformationSet
from boardkit.engine.model import PackData
from boardkit.engine.runner import Runner
from boardkit.engine.state import OpenChance, OpenDecision
from boardkit.engine.table import Table
from boardkit.errors import RuleError, RuleWarning
from boardkit.game.internals import information_set
from boardkit.game.situation import Situation
from boardkit.rules.effects.at_once import CHOOSING
from boardkit.rules.effects.rerolls import STOP, Keeping, dice_names

_Item = TypeVar("_Item")

# How many outcomes of chance, and how many later choices, are shared among the moves of one decision.
_OUTCOMES, _FEWEST_OUTCOMES = 72, 6
_CHOICES, _FEWEST_CHOICES = 32, 3
_MOVES_IN_A_GUESS, _DEALT_MOVES = 12, 40
_FORCED_MOVES = 20
_POSITIONS_KEPT = 60_000


class _Worth(NamedTuple):
    mean: float
    sure: bool
    """Whether chance has no part in it."""


class Chooser:
    """Picks the move that is worth most on average. Of equals it takes a sure one, and only then one at random."""

    def __init__(self, worth: Callable[[Table], float]) -> None:
        self._worth = worth
        # A search, or a simulation of a small game, meets the same positions again and again.
        self._known: dict[Hashable, Sequence[str]] = {}
        # What each throw is worth to the player who last kept dice, who is likely to be asked again.
        self._finals: tuple[Hashable, dict[tuple[PackData, ...], float]] = None, {}

    def __call__(self, situation: Situation, moves: Sequence[str]) -> str:
        knowledge = information_set(situation)
        key = knowledge.key()
        key = key and (key, None if moves is situation.moves else tuple(moves))
        best = self._known.get(key)
        if best is None:
            best = _best_moves(self._weigh(knowledge, moves))
            if len(self._known) >= _POSITIONS_KEPT:
                self._known.clear()
            if key is not None:
                self._known[key] = best
        return best[0] if len(best) == 1 else situation.random.choice(best)

    def _weigh(self, knowledge: InformationSet, moves: Sequence[str]) -> dict[str, _Worth]:
        game = knowledge.imagine()
        ask, at_once = knowledge.decision_in(game.state), CHOOSING in game.state.locals
        if knowledge.is_imagined:
            # A search asks thousands of times, and needs only a quick guess.
            if at_once or STOP in moves:
                return dict.fromkeys(moves if at_once else [STOP], _Worth(0, True))
            moves = spread(moves, _MOVES_IN_A_GUESS)
        elif at_once:
            return self._against_unseen_picks(knowledge, moves)
        elif isinstance(ask.data, Keeping) and can_foresee(game.rules.dice[ask.data.dice], ask.data):
            return self._keeping(game, ask, moves)
        return weigh(game, ask, moves, self._worth)

    def _against_unseen_picks(self, knowledge: InformationSet, moves: Sequence[str]) -> dict[str, _Worth]:
        """Where all choose at once, the others are taken to pick at random, in several deals."""
        deals = max(_DEALT_MOVES // len(moves), 2)
        totals = dict.fromkeys(moves, 0.0)
        for _ in range(deals):
            game = knowledge.imagine(afresh=True)
            ask = knowledge.decision_in(game.state)
            for other in game.state.pending:
                if other is not ask:
                    game.take(other, knowledge.random.choice(other.moves))
            for move, worth in weigh(game, ask, moves, self._worth, choices=4).items():
                totals[move] += worth.mean
        return {move: _Worth(total / deals, False) for move, total in totals.items()}

    def _keeping(self, game: Runner, ask: OpenDecision, moves: Sequence[str]) -> dict[str, _Worth]:
        keeping, names = ask.data, game.state.locals
        dice = game.rules.dice[keeping.dice]

        def throw(faces: tuple[PackData, ...]) -> OpenDecision:
            names.update(dice_names(dice, faces))
            game.state.pending = (ask._replace(data=keeping._replace(faces=faces, throws_left=0), moves=(STOP,)),)
            return game.state.pending[0]

        throw(dice.faces[:1])
        if (position := (game.players, *game.config.options.values(), game.state.key(True))) != self._finals[0]:
            self._finals = position, {}
        finals = self._finals[1]

        def final(faces: tuple[PackData, ...]) -> float:
            if faces not in finals:
                finals[faces] = weigh(game, throw(faces), [STOP], self._worth)[STOP].mean
            return finals[faces]

        worths = worth_of_keeping(dice, keeping, final)
        return {move: _Worth(worths[move], move == STOP) for move in moves}


def _best_moves(weighed: dict[str, _Worth]) -> list[str]:
    top = max(one.mean for one in weighed.values())
    best = [move for move, one in weighed.items() if isclose(one.mean, top, rel_tol=1e-13, abs_tol=1e-13)]
    return [move for move in best if weighed[move].sure] or best


def weigh(
    game: Runner, ask: OpenDecision, moves: Sequence[str], worth: Callable[[Table], float], choices: int = 0
) -> dict[str, _Worth]:
    start = game.branch()
    # So that it stops at each decision of chance, and before the next turn begins.
    start.manual, start.auto_roll, start.last_round = True, True, 0
    ahead = _Lookahead(ask.seat, worth)
    outcomes = max(_OUTCOMES // len(moves), _FEWEST_OUTCOMES)
    choices = choices or max(_CHOICES // len(moves), _FEWEST_CHOICES)
    if ask.kind == "roll" and "roll" in moves:
        # The roll comes whatever is done first, so an action is weighed against doing nothing, and must gain.
        return {move: _Worth(ahead.after(start, ask, move, 1, choices).mean, move == "roll") for move in moves}
    return {move: ahead.after(start, ask, move, outcomes, choices) for move in moves}


def warn_of(error: RuleError) -> None:
    """A rule failed in an imagined game: the real one goes on. Python shows each message once."""
    warnings.warn(str(error), RuleWarning, stacklevel=1)


class _Lookahead:
    """Averages over the chance that a move sets off, then follows choices until chance comes up again.

    That second part is what lets it see the use of a roll whose gain is still to be banked.
    """

    def __init__(self, seat: int, worth: Callable[[Table], float]) -> None:
        self._seat = seat
        self._worth = worth

    def after(self, before: Runner, ask: OpenDecision | None, move: PackData, outcomes: int, choices: int) -> _Worth:
        """The worth of a player's move or, with no `ask`, of an outcome of chance."""
        game = before.branch()
        state = game.state
        try:
            game.settle(move) if ask is None else game.take(ask, move)
            for _ in range(_FORCED_MOVES):
                if len(state.pending) == 0 or len(state.pending[0].moves) > 1:
                    break
                game.take(state.pending[0], state.pending[0].moves[0])
        except RuleError as error:
            warn_of(error)
            return _Worth(-limits.NUMBER, False)
        if state.chance is not None and outcomes > 1:
            odds = _odds(state.chance, outcomes)
            means = (self.after(game, None, outcome, outcomes // len(odds), choices).mean for outcome in odds)
            return _Worth(sum(map(mul, odds.values(), means)), False)
        if state.chance is None and state.pending and len((ask := state.pending[0]).moves) > 1 and choices > 1:
            moves = ask.moves[:1] if ask.kind == "roll" else spread(ask.moves, choices)
            worths = [self.after(game, ask, move, 1, choices // len(moves)) for move in moves]
            return max(worths) if ask.seat == self._seat else min(worths)
        game.me = self._seat
        return _Worth(self._worth(game), True)


def _odds(draw: OpenChance, most: int) -> dict[PackData, float]:
    """The outcomes' probabilities or, where they are too many, those of a few that stand for all."""
    weighted = [pair for pair in zip(draw.outcomes, draw.weights or [1] * len(draw.outcomes), strict=True) if pair[1]]
    if len(weighted) > most and len(set(draw.outcomes)) > most:
        weighted = [weighted[(2 * part + 1) * len(weighted) // (2 * most)] for part in range(most)]
    total = sum(weight for _, weight in weighted)
    odds: dict[PackData, float] = {}
    for outcome, weight in weighted:
        odds[outcome] = odds.get(outcome, 0) + weight / total
    return odds


def spread(items: Sequence[_Item], most: int) -> Sequence[_Item]:
    """At most `most` items, evenly spaced, the first and the last included."""
    if len(items) <= most:
        return items
    return [items[part * (len(items) - 1) // (most - 1)] for part in range(most)]
