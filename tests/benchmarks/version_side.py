"""What is raced against the earlier release. Both versions run this file, on that release's example packs."""

import os
from functools import cache
from pathlib import Path

from timing import seconds_each

import boardkit
from boardkit.analysis import simulate, solve


@cache
def _pack(name):
    folder = Path(os.environ["BENCHMARK_EXAMPLES"], name)
    return boardkit.load_pack(folder if folder.exists() else name)


def _game(name, players, games):
    return seconds_each(lambda: simulate(_pack(name), players, games, seed=1, workers=1).games)


def chutes():
    return _game("chutes_and_ladders", 4, 10_000)


def goose():
    return _game("goose", 4, 3_000)


def pig():
    return _game("pig", ["hold20"] * 2, 1_500)


def puydomoise():
    return _game("puydomoise", 4, 1_000)


def wine_cellar():
    return _game("wine_cellar", 4, 80)


def solve_goose():
    return seconds_each(lambda: bool(solve(_pack("goose"), 2)))
