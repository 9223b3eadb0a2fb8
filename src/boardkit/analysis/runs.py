"""`simulate`: has bots play many games, in this process or in several."""

from __future__ import annotations

import multiprocessing
import secrets
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Executor
from contextlib import closing
from typing import Any

from boardkit.analysis.lineup import Lineup, check_count, refuse_a_clock, seated
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.run_spec import STUDY_FIRST, Measures, RunSpec
from boardkit.analysis.simulation import Simulation
from boardkit.analysis.tally import Tally
from boardkit.analysis.workers import PortableSpec, WorkersFailed, core_count, local_pool, tallies_from, tallies_here
from boardkit.game.pack import Pack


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
    measures: Mapping[str, str] | None = None,
    rows: Callable[[dict[str, Any]], object] | None = None,
    study: int = STUDY_FIRST,
) -> Simulation:
    """Has bots play many games. A seed gives the same result, whatever plays them.

    `players` is a number of `greedy` bots (4 by default), or a bot's name, a function or a `Player` for each
    seat. With `rotate`, they move one seat round after each game. A game
    still going after `max_rounds` counts as unfinished.

    `workers` is the number of processes, one for each core by default. With an `executor`, which is left open, it
    says how many workers to keep busy. `progress` is called with the number of games played so far.
    Ctrl-C returns the games played until then, with `interrupted` set.

    `measures` names formulas to work out for each seat as a game ends. `rows` is called with a mapping for each game
    and seat, in order. The first `study` games, and one in 50 after, are studied for what decides them.
    """
    check_count("games", games)
    check_count("max_rounds", max_rounds)
    check_count("study", study)
    check_count("workers", 1 if workers is None else workers)
    seed = secrets.randbelow(10**9) if seed is None else seed
    lineup = seated(pack, players, usual=4)
    trial = pack.new_game(lineup, seed, options)
    for player in trial.players:
        if player.bot is None:
            raise AnalysisError(MESSAGES("error.person", name=player.name, bots=sorted(pack.bots)))
    refuse_a_clock(trial)
    measures, keeps_rows = dict(measures or {}), rows is not None
    spec = RunSpec(pack, lineup, dict(trial.options), trial.seed, rotate, max_rounds, measures, keeps_rows, study)
    # Compile the measures now, so that a faulty one is reported before any game is played.
    Measures(pack, spec.measures)

    total = Tally()
    try:
        with closing(_play_batches(PortableSpec(spec), games, workers, executor)) as tallies:
            for tally in tallies:
                # Build a new total instead of adding in place, so that Ctrl-C can never leave it half updated.
                total = total + tally
                if rows is not None:
                    for row in tally.rows:
                        rows(row)
                if progress is not None:
                    progress(total.games)
    except KeyboardInterrupt:
        if not total.games:
            raise
    return Simulation(spec, total, games)


def _play_batches(
    portable: PortableSpec, games: int, workers: int | None, executor: Executor | None
) -> Generator[Tally, None, None]:
    count = min(workers or core_count(), games)
    if executor is not None:
        yield from tallies_from(executor, count, portable, games)
        return
    done = 0
    if count > 1 and (workers is not None or not multiprocessing.current_process().daemon):
        try:
            portable.pickled()
            with local_pool(count) as pool, closing(tallies_from(pool, count, portable, games)) as tallies:
                for tally in tallies:
                    done += tally.games
                    yield tally
        except WorkersFailed:
            # If the caller did not ask for workers and none could start, play the games in this process.
            if done or workers is not None:
                raise
    if not done:
        yield from tallies_here(portable, games)
