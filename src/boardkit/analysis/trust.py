"""Checks that the built-in `greedy` bot plays a pack better than chance, since a run's figures rest on its play."""

from __future__ import annotations

from math import sqrt
from statistics import fmean, stdev

from boardkit.analysis.run_spec import RunSpec
from boardkit.bots import greedy_bot, random_bot
from boardkit.components.randomness import key_of
from boardkit.game.internals import config_of
from boardkit.game.playout import playout

_MIN_GAMES_AGAINST_RANDOM, _MAX_GAMES_AGAINST_RANDOM = 10, 150
# The match is looked at after every game, so its lead must be larger than a single test would ask.
_STANDARD_ERRORS_TO_TRUST = 2.0


def games_without_beating_random(spec: RunSpec) -> int | None:
    """Plays `greedy` against `random` until it is clearly ahead. Returns the number of games if it never was.

    The seeds are fixed, so the verdict is the same for every run of a pack.
    """
    seats, leads = len(spec.players), []
    sides = config_of(spec.new_game(0)).sides
    for number in range(_MAX_GAMES_AGAINST_RANDOM):
        game = spec.pack.new_game(spec.players, key_of("trust", number) >> 11, spec.options)
        seat = number % seats
        bots = [greedy_bot if other in sides[seat] else random_bot for other in range(seats)]
        payoffs = playout(game, bots=bots, max_rounds=spec.max_rounds).game.payoffs or [0] * seats
        if len(set(payoffs)) == 1:
            # Nobody came out ahead, as in a cooperative game. Compare with the same game played at random.
            at_random = playout(game, bots=[random_bot] * seats, max_rounds=spec.max_rounds).game.payoffs or [0] * seats
            leads.append(payoffs[seat] - at_random[seat])
        else:
            leads.append(payoffs[seat] - fmean(payoffs))
        games = len(leads)
        if games >= _MIN_GAMES_AGAINST_RANDOM and fmean(leads) > _STANDARD_ERRORS_TO_TRUST * stdev(leads) / sqrt(games):
            return None
    return _MAX_GAMES_AGAINST_RANDOM
