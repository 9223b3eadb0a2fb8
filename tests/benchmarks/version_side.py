"""What is raced against the earlier release. Both versions run this file, on that release's example packs."""

import os
from functools import partial
from pathlib import Path

from timing import seconds_each

import boardkit
from boardkit.analysis import simulate, solve


def _pack(name, **constants):
    """Loads it afresh, since a bot would remember its moves from an earlier run of the same games."""
    folders = Path(os.environ["BENCHMARK_EXAMPLES"], name), Path(__file__).with_name("packs") / name
    return boardkit.load_pack(next((folder for folder in folders if folder.exists()), name), constants=constants)


def _game(name, games, players=None):
    """By default 500 games of 1,000 are studied, so a shorter run studies half of its games too."""
    pack = _pack(name)

    def run():
        result = simulate(pack, players, games, seed=1, workers=1, study=games // 2)
        result.findings()
        return result.games

    return seconds_each(run)


five_dice = partial(_game, "five_dice", 20)
rows = partial(_game, "rows", 20)
estates = partial(_game, "estates", 200)
ludo = partial(_game, "ludo", 300)
ur = partial(_game, "ur", 1_000, ["random"] * 2)
wine_cellar = partial(_game, "wine_cellar", 200)
puydomoise = partial(_game, "puydomoise", 1_000)
chutes = partial(_game, "chutes_and_ladders", 1_000)
horses = partial(_game, "horses", 500)
market = partial(_game, "market", 500)
shedding = partial(_game, "shedding", 500)
fishing = partial(_game, "fishing", 20)


def greedy_wins(name, games):
    """The share of two-player games, or of the fewest players allowed, that `greedy` wins against `random`."""
    pack = _pack(name)
    players = ["greedy"] + ["random"] * (max(pack.player_counts[0], 2) - 1)
    return simulate(pack, players, games, seed=1, rotate=True, workers=1, study=1).bots["greedy"].value


def solve_ur():
    pack = _pack("ur", pieces=2)
    return seconds_each(lambda: bool(solve(pack, ["best"] * 2)))
