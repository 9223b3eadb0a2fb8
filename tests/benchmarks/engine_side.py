"""boardkit's side of each race. Each function returns the CPU seconds for one game, move or copy."""

import random
from functools import cache
from operator import methodcaller
from statistics import mean

from timing import seconds_each, seconds_to_copy

import boardkit

WINE = boardkit.load_pack("wine_cellar")
SEEDS = range(1, 9)
# Random players are slow to complete a mission. Catanatron cuts its own games off too, at 1,000 turns.
MOST_MOVES = 3_000


def _wine_at_random(seed, moves=MOST_MOVES):
    game, rng, played = WINE.new_game(4, seed), random.Random(seed), 0
    while played < moves and not game.over:
        game.play(rng.choice(game.decision.moves))
        played += 1
    return game, played


def wine_move():
    return seconds_each(lambda: sum(_wine_at_random(seed)[1] for seed in SEEDS))


@cache
def _longest():
    return max((_wine_at_random(seed)[1], seed) for seed in SEEDS)


@cache
def _wine_at(part):
    """The longest of the games, stopped when this part of it has been played."""
    length, seed = _longest()
    return _wine_at_random(seed, int(length * part))[0]


def _copy_at(part):
    """Some moves cost far more than others, so this is the mean of five positions."""
    games = [_wine_at(part - step / 200) for step in range(5)]
    return mean(seconds_to_copy(game, methodcaller("play", game.decision.moves[0].id)) for game in games)


def copy_halfway():
    return _copy_at(0.5)


def copy_late():
    return _copy_at(0.99)
