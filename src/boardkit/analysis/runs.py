"""Simulating many games."""

from __future__ import annotations

import multiprocessing
import secrets
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Executor
from contextlib import closing

from boardkit.analysis.lineup import Lineup, check_count, refuse_a_clock, seated
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.plan import Plan
from boardkit.analysis.simulation import Simulation
from boardkit.analysis.tally import Tally
from boardkit.analysis.workers import Parcel, core_count, local_pool, tallies_from, tallies_here
from boardkit.play.game import Pack


def simulate(
    pack: Pack,
    players: Lineup = None,
    games: int = 1_000,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    rotate: bool = False,
    max_rounds: int = 1_000,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Has bots play many games. A seed gives the same result, whatever plays them.

    `players` is a number of `greedy` bots (4 by default), or a bot's name or a `Player` for each seat. With `rotate`,
    they move one seat round after each game. A game still going after `max_rounds` counts as unfinished.

    `workers` is the number of processes, one for each core by default. With an `executor`, which is left open, it
    says how many workers to keep busy. `progress` is called with the number of games played so far.
    Ctrl-C returns the games played until then, with `interrupted` set.
    """
    check_count("games", games)
    check_count("max_rounds", max_rounds)
    check_count("workers", 1 if workers is None else workers)
    seed = secrets.randbelow(10**9) if seed is None else seed
    lineup = seated(pack, players, usual=4)
    trial = pack.new_game(lineup, seed, options)
    for player in trial.players:
        if player.bot is None:
            raise AnalysisError(MESSAGES("error.person", name=player.name, bots=sorted(pack.bots)))
    refuse_a_clock(trial)
    plan = Plan(pack, lineup, dict(trial.options), trial.seed, rotate, max_rounds)

    total = Tally()
    try:
        with closing(_tallies(Parcel(plan), games, workers, executor)) as tallies:
            for tally in tallies:
                # A new tally each time, so that Ctrl-C never finds one half added.
                total = total + tally
                if progress is not None:
                    progress(total.games)
    except KeyboardInterrupt:
        if not total.games:
            raise
    return Simulation(plan, total, games)


def _tallies(
    parcel: Parcel, games: int, workers: int | None, executor: Executor | None
) -> Generator[Tally, None, None]:
    count = min(workers or core_count(), games)
    if executor is not None:
        yield from tallies_from(executor, count, parcel, games)
    elif count == 1 or (workers is None and not _can_use_processes(parcel)):
        yield from tallies_here(parcel, games)
    else:
        parcel.seal()
        with local_pool(count) as pool:
            yield from tallies_from(pool, count, parcel, games)


def _can_use_processes(parcel: Parcel) -> bool:
    try:
        parcel.seal()
    except AnalysisError:
        return False
    return not multiprocessing.current_process().daemon
