"""Measures boardkit beside its peers, and prints Markdown tables. It needs the `bench` extra.

python tests/benchmarks/run.py
"""

import multiprocessing
import os
import platform
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib import import_module
from importlib.metadata import version

import click
import processes
import release

PACKS = ("wine_cellar", "puydomoise")
MOST_MEGABYTES = 150
# What is raced, the two sides, and how many times faster than its peer boardkit is to be.
RACES = [
    *(
        (work, f"version_side.{name}", "the release", f"release.{name}", target)
        for work, name, target in (
            ("A game of `five_dice`", "five_dice", 10),
            ("A game of `rows`", "rows", 10),
            ("A game of `estates`", "estates", 4),
            ("A game of `ludo`", "ludo", 4),
            ("A game of `ur` at random", "ur", 4),
            ("A game of `wine_cellar`", "wine_cellar", 2.5),
            ("A game of `puydomoise`", "puydomoise", 2),
            ("A game of Chutes", "chutes", 1),
            ("A game of `horses` (pieces)", "horses", 2),
            ("A game of `market` (choices)", "market", 2),
            ("A game of `shedding` (zones, own hands)", "shedding", 2),
            ("A game of `fishing` (rivals' hands)", "fishing", 2),
            ("`solve` of `ur` with two pieces", "solve_ur", 6),
        )
    ),
    ("A game of Chutes", "version_side.chutes", "a plain loop", "chutes_side.loop_game", None),
    ("A game of Chutes", "version_side.chutes", "OpenSpiel", "chutes_side.open_spiel_game", None),
    ("A random move of wine", "engine_side.wine_move", "a Catanatron action", "catan_side.action", 1.5),
    ("A copy and its first move", "engine_side.copy_halfway", "Catanatron's", "catan_side.copy_halfway", None),
    ("The same, late in a game", "engine_side.copy_late", "one in mid-game", "engine_side.copy_halfway", None),
    *((f"Start of `play {pack}`", f"start.{pack}", "four imports", "start.", 1 / 5) for pack in PACKS),
]


MATCHES = {
    "five_dice": 100,
    "rows": 400,
    **dict.fromkeys(
        ("estates", "ludo", "ur", "pig", "wine_cellar", "puydomoise", "horses", "market", "shedding"), 1_000
    ),
    "fishing": 200,
}


def call(module, function, *arguments):
    return getattr(import_module(module), function)(*arguments)


@contextmanager
def library_processes():
    """Each library has a process, and a heap, to itself."""
    with ExitStack() as stack:
        new_pool = partial(ProcessPoolExecutor, 1, multiprocessing.get_context("spawn"))
        site, examples = release.install(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ["BENCHMARK_EXAMPLES"] = str(examples)
        pools = {
            name: stack.enter_context(new_pool())
            for name in ("version_side", "engine_side", "chutes_side", "catan_side")
        }
        yield pools | {"release": stack.enter_context(new_pool(release.use, (site,)))}


def best_times(repeats):
    """The sides take turns, so that a busy spell slows them all."""
    sides = list(dict.fromkeys(side for _, ours, _, theirs, _ in RACES for side in (ours, theirs)))
    with library_processes() as pools:

        def measure(side):
            module, _, name = side.partition(".")
            if module == "start":
                return processes.first_decision(name) if name else processes.bare_imports()
            return pools[module].submit(call, "version_side" if module == "release" else module, name).result()

        rounds = [[measure(side) for side in sides] for _ in range(repeats)]
    return dict(zip(sides, map(min, zip(*rounds, strict=True)), strict=True))


def duration(seconds):
    return f"{seconds * 1e3:.0f} ms" if seconds >= 0.01 else f"{seconds * 1e6:.{2 if seconds < 1e-5 else 1}f} µs"


def ratio(speed):
    return f"1/{1 / speed:.1f}" if speed < 0.5 else f"{speed:.2f}×"


def print_row(*cells):
    click.echo(f"| {' | '.join(map(str, cells))} |")


def print_head(*cells):
    click.echo()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def race(repeats):
    times = best_times(repeats)
    print_head("Work", "boardkit", "Beside", "Its time", "Relative speed", "Target", "Result")
    for work, ours, peer, theirs, target in RACES:
        speed = times[theirs] / times[ours]
        verdict = "" if target is None else "met" if speed >= target else f"missed by {target / speed:.2f}×"
        aim = "none" if target is None else ratio(target)
        print_row(work, duration(times[ours]), peer, duration(times[theirs]), ratio(speed), aim, verdict)


def strength():
    print_head("Pack", "Games", "`greedy` wins against `random`", "In the release")
    with library_processes() as pools:
        for name, games in MATCHES.items():
            sides = pools["version_side"], pools["release"]
            shares = [pool.submit(call, "version_side", "greedy_wins", name, games).result() for pool in sides]
            print_row(f"`{name}`", f"{games:,}", *(f"{share:.1%}" for share in shares))


def scale(games, workers):
    print_head("Pack", "Games", "Workers", "Seconds", "CPU seconds", "Speed-up", f"Peak MB (under {MOST_MEGABYTES})")
    for pack in PACKS:
        alone = processes.simulation(pack, games, 1)
        for count in dict.fromkeys((1, workers)):
            run = alone if count == 1 else processes.simulation(pack, games, count)
            if run.figures != alone.figures:
                raise click.ClickException(f"{pack} gave other figures with {count} workers than with one.")
            seconds, speed_up = (f"{run.seconds:.1f}", f"{run.cpu_seconds:.1f}"), alone.seconds / run.seconds
            print_row(f"`{pack}`", f"{games:,}", count, *seconds, f"{speed_up:.2f}×", f"{run.megabytes:.0f}")


@click.command(help=__doc__)
@click.option("--repeats", type=click.IntRange(0), default=3, show_default=True, help="0 leaves out the races.")
@click.option("--games", type=click.IntRange(0), default=10_000, show_default=True, help="0 leaves out the long runs.")
@click.option("--workers", type=click.IntRange(1), default=os.cpu_count(), show_default=True)
@click.option("--bots/--no-bots", default=True, help="Whether to compare the strength of the bots.")
def main(repeats, games, workers, bots):
    peers = ", ".join(f"{name} {version(name)}" for name in ("catanatron", "open_spiel"))
    click.echo(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, {peers}")
    if repeats:
        race(repeats)
    if games:
        scale(games, workers)
    if bots:
        strength()


if __name__ == "__main__":
    main()
