"""`simulate`, which has bots play many games, and its result in words and as JSON."""

from __future__ import annotations

import multiprocessing
import secrets
from collections import Counter
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Executor
from contextlib import closing
from typing import TYPE_CHECKING, Any

from boardkit.analysis.estimates import Estimate, Length
from boardkit.analysis.figures import Figures, Source
from boardkit.analysis.findings import findings
from boardkit.analysis.lineup import Lineup, bot_label, check_count, refuse_a_clock, seated
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.run_spec import STUDY_EVERY, STUDY_FIRST, Measures, RunSpec
from boardkit.analysis.tally import Tally
from boardkit.analysis.text_tables import Sections, Summarised, as_text, data_frame, heading, simulation_tables
from boardkit.analysis.workers import PortableSpec, WorkersFailed, core_count, local_pool, tallies_from, tallies_here
from boardkit.game.pack import Pack
from boardkit.text import translate

if TYPE_CHECKING:
    from pandas import DataFrame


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

    `players` is a number of `greedy` bots (4 by default), or a bot's name, a function or a `Player` for each seat.
    With `rotate`, they move one seat round after each game. A game still going after `max_rounds` is unfinished.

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
    if count == 1 or (workers is None and multiprocessing.current_process().daemon):
        yield from tallies_here(portable, games)
        return
    done = 0
    # A worker that dies breaks its whole pool. Start another where the last stopped, as long as each gets further.
    while done < games:
        first = done
        try:
            portable.pickled()
            with local_pool(count) as pool, closing(tallies_from(pool, count, portable, games, first)) as tallies:
                for tally in tallies:
                    done += tally.games
                    yield tally
        except WorkersFailed:
            if not done and workers is not None:
                raise
            if not done:
                yield from tallies_here(portable, games)
            if done == first:
                return


def _mean_as_json(estimate: Estimate | None) -> dict[str, object]:
    return {"mean": estimate and estimate.value, "interval": _interval_as_json(estimate)}


def _interval_as_json(estimate: Estimate | None) -> list[float] | None:
    return estimate.interval if estimate and estimate.count > 1 else None


class Simulation(Figures, Summarised):
    """The result of `simulate`. Games are numbered from 0. `wins`, `draws` and `unfinished` add up to 1."""

    def findings(self, lang: str = "en") -> list[str]:
        """What the figures show, in plain words."""
        return [finding.text.render(lang) for finding in findings(self)]

    def summary(self, lang: str = "en", *, source: Source = None) -> str:
        """The tables and the findings, as plain text."""
        return as_text(*self._sections(source), lang)

    def _sections(self, source: Source = None) -> Sections:
        return Sections(heading(self), simulation_tables(self, source), [one.text for one in findings(self)])

    def to_dataframe(self) -> DataFrame:
        """One row for each seat: its share of `wins`, the `low` and `high` ends of its 95% interval, and `payoff`."""
        rows = (
            {"seat": seat, "wins": wins.value, "low": wins.low, "high": wins.high, "payoff": self.payoffs[seat].value}
            for seat, wins in enumerate(self.wins)
        )
        return data_frame(rows, "seat")

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """What `boardkit simulate --json` prints."""
        no_length = dict.fromkeys(Length({0: 1}).to_dict())
        seats, ratios = Counter(map(bot_label, self.players)), self.mission_ratios

        def example(number: int | None) -> dict[str, int] | None:
            return None if number is None else {"game": number, "seed": self.game_seed(number)}

        return {
            "pack": self.pack.id,
            "players": [bot_label(player) for player in self.players],
            "options": dict(self.options),
            "seed": self.seed,
            "rotate": self.rotate,
            "max_rounds": self.max_rounds,
            "games": self.games,
            "requested": self.requested,
            "interrupted": self.interrupted,
            "wins": [seat.value for seat in self.wins],
            "won": [seat.value for seat in self.won],
            "payoffs": [seat.value for seat in self.payoffs],
            "sides": [list(side) for side in self.sides],
            "draws": self.draws.value,
            "lost": self.lost.value,
            "unfinished": self.unfinished.value,
            "intervals": {
                "wins": [seat.interval for seat in self.wins],
                "won": [seat.interval for seat in self.won],
                "payoffs": [_interval_as_json(seat) for seat in self.payoffs],
                "draws": self.draws.interval,
                "lost": self.lost.interval,
                "unfinished": self.unfinished.interval,
            },
            "turns": self.turns.to_dict() if self.turns else no_length,
            "rounds": self.rounds.to_dict() if self.rounds else no_length,
            "minutes": self.minutes.to_dict() if self.minutes else no_length,
            "bots": {
                bot: {"seats": seats[bot], "wins": won.value, "interval": won.interval}
                | ({"payoff": self.bot_payoffs[bot].value} if bot in self.bot_payoffs else {})
                for bot, won in self.bots.items()
            },
            "missions": {
                card: {
                    "name": translate(self.pack.rules.cards[card].name, lang),
                    "held": won.count,
                    "wins": won.value,
                    "interval": won.interval,
                    "ratio": ratios.get(card),
                }
                for card, won in self.missions.items()
            },
            "landings": dict(self.landings),
            "measures": {
                name: _mean_as_json(mean) | {"by_seat": [one and one.value for one in self.by_seat(name)]}
                for name, mean in self.measures.items()
            },
            "studied": {"games": self.studied, "first": self._spec.study, "then_every": STUDY_EVERY},
            "stops": dict(self.stops),
            "influences": [
                {
                    "kind": one.kind,
                    "id": one.id,
                    "per_game": one.per_game,
                    "effect": one.effect and one.effect.value,
                    "interval": _interval_as_json(one.effect),
                    "real": one.real,
                    "usual": one.usual,
                    "stands_out": one.stands_out,
                }
                for one in self.influences
            ],
            "payments": {cause: _mean_as_json(mean) for cause, mean in self.payments.items()},
            "lead": {"changes": _mean_as_json(self.lead_changes), "comebacks": _mean_as_json(self.comebacks)},
            "unused": {"squares": list(self.unused_squares), "cards": list(self.unused_cards)},
            "examples": {
                "shortest": example(self.shortest),
                "longest": example(self.longest),
                "unfinished": [example(number) for number in self.unfinished_games],
            },
            "findings": self.findings(lang),
        }

    def __repr__(self) -> str:
        return f"<Simulation of {self.pack.id}, {self.games} games, seed {self.seed}>"
