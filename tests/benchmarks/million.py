"""Plays a million games across the shipped packs, or the share of those named, and runs the kit on a sample."""

import sys
import time

import boardkit
from boardkit.analysis import simulate
from boardkit.testing import run_kit

# The quicker a game, the more of it.
GAMES = {
    "chutes_and_ladders": 480_000,
    "orchard": 340_000,
    "goose": 150_000,
    "pig": 12_000,
    "ur": 4_000,
    "ludo": 1_500,
    "five_dice": 3_000,
    "kuhn": 3_000,
    "outbid": 300,
    "summit": 100,
    "backgammon": 100,
    "rows": 2_500,
    "estates": 1_000,
    "puydomoise": 4_000,
    "finistere": 3_000,
    "wine_cellar": 800,
    "rhone_wine_route": 800,
}
# Random players would take very long over these.
BOTS = {"pig": "hold20", "wine_cellar": "greedy", "rhone_wine_route": "greedy"}
KIT_GAMES = 20

for name in sys.argv[1:] or GAMES:
    games = GAMES[name]
    pack, start = boardkit.load_pack(name), time.process_time()
    counts, played, unfinished = pack.player_counts, 0, 0
    for seats in counts:
        result = simulate(pack, [BOTS.get(name, "random")] * seats, games // len(counts) + 1, seed=seats, workers=1)
        played, unfinished = played + result.games, unfinished + round(result.unfinished.value * result.games)
    report = run_kit(pack, games=KIT_GAMES, seed=1_000)
    failures = [failure.text() for failure in report.failures]
    print(f"{name}: {played} games, {unfinished} unfinished; kit: {failures or 'passed'}", end="; ")
    print(f"{time.process_time() - start:.0f} s", flush=True)
