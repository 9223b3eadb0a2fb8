"""Catanatron's side, with four of its own random players."""

from functools import cache

from catanatron import Color, Game, RandomPlayer
from timing import seconds_each, seconds_to_copy

SEEDS = range(1, 9)


def _new_game(seed):
    return Game([RandomPlayer(colour) for colour in Color], seed=seed)


def _actions_in(seed):
    game = _new_game(seed)
    game.play()
    return len(game.state.actions)


def action():
    return seconds_each(lambda: sum(map(_actions_in, SEEDS)))


@cache
def _halfway():
    half, game = _actions_in(1) // 2, _new_game(1)
    while len(game.state.actions) < half:
        game.play_tick()
    return game


def copy_halfway():
    action = _halfway().state.playable_actions[0]
    return seconds_to_copy(_halfway(), lambda game: game.execute(action))
