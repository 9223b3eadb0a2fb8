"""The commands that measure a game's length and fairness."""

from __future__ import annotations

import codecs
import csv
import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NotRequired, TypedDict, Unpack

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

from boardkit import Pack, Player, load_pack, translate
from boardkit.analysis import Comparison, Simulation, balance, compare, dask_executor, html_report, simulate, solve
from boardkit.analysis.comparison import Sweep, Variant, variants
from boardkit.analysis.exact import MAX_STATES
from boardkit.analysis.lineup import format_settings
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.run_spec import COLUMNS, STUDY_FIRST, Measures
from boardkit.apps.cli import flags
from boardkit.apps.cli.flags import constants_set, echo, open_pack, require_extra
from boardkit.apps.cli.reporting import BAD_INPUT, INTERRUPTED
from boardkit.apps.output_files import check_name, open_output, write_whole
from boardkit.engine.model import PackData
from boardkit.loading.exporting import write_folder
from boardkit.loading.sheets.writer import guarded
from boardkit.text import printable

_workers_option = flags.count_option("--workers", help="How many processes play.  [default: one for each core]")
_cluster_option = click.option(
    "--cluster", metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is at this address."
)
_json_option = click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")


class _SimulateArguments(TypedDict):
    """The flags that are passed straight to `simulate` as keyword arguments."""

    games: int
    rotate: bool
    seed: int | None
    options: dict[str, str]
    max_rounds: int
    workers: int | None
    measures: dict[str, str]
    study: int
    executor: NotRequired[Executor]


@click.command("simulate")
@flags.pack_source_argument
@flags.count_option("--games", "-n", default=1_000, help="How many to play.")
@flags.players_option()
@click.option("--rotate", is_flag=True, help="Move the players one seat round after each game, to compare bots fairly.")
@flags.seed_option
@flags.options_option
@flags.count_option("--max-rounds", default=1_000, help="Count a game as unfinished after this many rounds.")
@click.option("--against", metavar="PACK", help="Play this base pack too, and say which differences are real.")
@flags.pairs_option(
    "--sweep", metavar="NAME=A,B,C", help="Play the same games with each value of a setting or an option."
)
@flags.pairs_option(
    "--measure", "measures", metavar="NAME=FORMULA", help="Work out a formula for each seat as a game ends."
)
@flags.file_option("--rows", readable=False, help="Write a CSV row for each game and seat.")
@flags.count_option(
    "--study", default=STUDY_FIRST, help="Study the first N games, and one in 50 after, for what decides them."
)
@flags.file_option("--report", readable=False, help="Write an HTML page with plots and a heat map.")
@_workers_option
@_cluster_option
@flags.count_option(
    "--game", least=0, help="Only print the command that replays game N, from 0, of the run with this --seed."
)
@_json_option
@flags.lang_option
def simulate_command(
    source: str,
    players: list[Player] | None,
    against: str | None,
    sweep: dict[str, str],
    rows: Path | None,
    report: Path | None,
    cluster: str | None,
    game: int | None,
    as_json: bool,
    lang: str,
    **settings: Unpack[_SimulateArguments],
) -> None:
    """Have bots play many games, to see how long they last and who wins.

    Four @greedy bots play by default. Ctrl-C gives the results so far.
    """
    if game is not None and settings["seed"] is None:
        raise click.UsageError("--game needs the --seed of the run.")
    if sweep and (against is not None or game is not None):
        raise click.UsageError(MESSAGES("error.sweep.against").render(lang))
    words = [source, *(f"--set={name}={value}" for name, value in constants_set().items())]
    runs = _sweep_variants(source, sweep, settings) if sweep else [Variant({}, open_pack(source), {})]
    if game is not None:
        echo(_dry_run(runs[0].pack, players, settings).replay_command(game, words))
        return
    base = None if against is None else load_pack(against)
    # Check the output files and the settings now, so that a mistake is not found only after a long run.
    if report is not None:
        require_extra("analysis", "matplotlib")
    for path, suffix in ((report, ".html"), (rows, ".csv")):
        if path is not None:
            check_name(path, suffix)
            _check_writable(path)
    if base is not None or sweep:
        first = _dry_run(runs[0].pack, players, _settings_for_variant(runs[0], settings))
        players, settings["seed"] = list(first.players), first.seed
        for run in runs[1:]:
            _dry_run(run.pack, players, _settings_for_variant(run, settings))
    if base is not None:
        _dry_run(base, players, _settings_for_base(base, settings))

    results: list[Simulation] = []
    with ExitStack() as stack:
        if cluster is not None:
            settings["executor"], threads = stack.enter_context(dask_executor(cluster))
            settings["workers"] = settings["workers"] or threads
        columns = [*COLUMNS, *settings["measures"], *(f"set.{name}" for name in sweep)]
        write = None if rows is None else stack.enter_context(row_writer(rows, columns))
        todo = [(run, _settings_for_variant(run, settings), write) for run in runs]
        todo += [] if base is None else [(Variant({}, base, {}), _settings_for_base(base, settings), None)]
        try:
            for run, its_settings, its_rows in todo:
                results.append(_simulate_variant(run, players, its_settings, its_rows, lang))
                if results[-1].interrupted:
                    break
        except KeyboardInterrupt:
            if not results:
                raise

    outcome: Simulation | Comparison | Sweep = results[0]
    if sweep:
        outcome = Sweep([run.set for run in runs[: len(results)]], results)
    elif len(results) > 1:
        outcome = compare(*results)
    echo(json.dumps(_results_as_json(outcome, lang), indent=2) if as_json else _results_as_text(outcome, lang, words))
    if report is not None:
        write_whole(report, html_report(outcome, lang, source=words).encode("utf-8"))
    if len(results) < len(todo) or results[-1].interrupted:
        click.get_current_context().exit(INTERRUPTED)


def _results_as_json(outcome: Simulation | Comparison | Sweep, lang: str) -> dict[str, PackData]:
    if isinstance(outcome, Comparison):
        return outcome.variant.to_dict(lang) | {"against": outcome.to_dict(lang)}
    return outcome.to_dict(lang)


def _results_as_text(outcome: Simulation | Comparison | Sweep, lang: str, source: list[str]) -> str:
    if isinstance(outcome, Comparison):
        return f"{outcome.variant.summary(lang, source=source)}\n\n{outcome.summary(lang)}"
    return outcome.summary(lang) if isinstance(outcome, Sweep) else outcome.summary(lang, source=source)


def _sweep_variants(source: str, sweep: Mapping[str, str], settings: _SimulateArguments) -> list[Variant]:
    for name in sorted(sweep.keys() & {*constants_set(), *settings["options"]}):
        raise AnalysisError(MESSAGES("error.sweep.twice", name=name))
    values = {name: [value.strip() for value in listed.split(",")] for name, listed in sweep.items()}
    return variants(lambda changed: load_pack(source, constants={**constants_set(), **changed}), values)


def _settings_for_variant(run: Variant, settings: _SimulateArguments) -> _SimulateArguments:
    return settings | {"options": settings["options"] | {name: str(value) for name, value in run.options.items()}}


def _dry_run(pack: Pack, players: list[Player] | None, settings: _SimulateArguments) -> Simulation:
    """Simulates one round of one game, to validate the settings and to resolve the default players and seed."""
    Measures(pack, settings["measures"])
    return simulate(
        pack, players, 1, seed=settings["seed"], options=settings["options"], rotate=settings["rotate"], max_rounds=1
    )


def _settings_for_base(base: Pack, settings: _SimulateArguments) -> _SimulateArguments:
    """The settings for the base pack, without any option that only the variant defines."""
    return settings | {"options": {name: value for name, value in settings["options"].items() if name in base.options}}


def _check_writable(path: Path) -> None:
    existed = os.path.lexists(path)
    with path.open("ab"):
        pass
    if not existed:
        path.unlink()


def _simulate_variant(
    run: Variant,
    players: list[Player] | None,
    settings: _SimulateArguments,
    write: Callable[[Mapping[str, PackData]], object] | None,
    lang: str,
) -> Simulation:
    swept = {f"set.{name}": value for name, value in run.set.items()}
    write_row = None if write is None else lambda row: write({**row, **swept})
    title = f"{translate(run.pack.name, lang)} {format_settings(run.set)}".strip()
    with progress_bar(title, settings["games"]) as progress:
        return simulate(run.pack, players, progress=progress, rows=write_row, **settings)


@contextmanager
def row_writer(path: Path, columns: Sequence[str]) -> Iterator[Callable[[Mapping[str, PackData]], object]]:
    """Yields a function that writes one CSV row. If the run fails, any earlier file is left as it was."""
    with open_output(path) as file:
        # Excel needs the byte order mark to recognise UTF-8, and pandas ignores it.
        writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
        writer.writerow(map(_csv_cell, columns))
        yield lambda row: writer.writerow([_csv_cell(row[name]) for name in columns])


def _csv_cell(value: PackData) -> object:
    if isinstance(value, bool):
        return int(value)
    if value is None or isinstance(value, int | float):
        return value
    return guarded(" ".join(map(str, value)) if isinstance(value, list) else str(value))


@click.command("solve")
@flags.pack_argument
@flags.players_option()
@flags.options_option
@flags.count_option("--max-states", default=MAX_STATES, help="Give up on a game with more states than this.")
@_json_option
@click.option(
    "--seed", type=int, hidden=True, expose_value=False, help="Accepted as elsewhere: no figure depends on it."
)
@flags.lang_option
def solve_command(
    pack: Pack, players: list[Player] | None, options: dict[str, str], max_states: int, as_json: bool, lang: str
) -> None:
    """Compute the exact chances of winning, and the length.

    For small games. A player who has choices is @best, who plays perfectly, @random, or a bot that always does the
    same in the same position. Two play by default. For any other game, use `boardkit simulate`.
    """
    with progress_bar(translate(pack.name, lang), None) as progress:
        solution = solve(pack, players, options=options, max_states=max_states, progress=progress)
    echo(json.dumps(solution.to_dict(), indent=2) if as_json else solution.summary(lang))


@click.command("balance")
@click.argument("source", metavar="PACK")
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A new folder for the variant.",
)
@flags.count_option("--minutes", help="The length to aim at, with people.  [default: any]")
@flags.players_option()
@flags.options_option
@click.option("--seed", type=int, default=0, metavar="N", help="Another seed searches with other games.")
@_workers_option
@_cluster_option
@_json_option
@flags.lang_option
def balance_command(source: str, output: Path, cluster: str | None, as_json: bool, lang: str, **settings: Any) -> None:
    """Write a variant that is fair, and of the length that you ask for.

    It makes few and small changes, among those that the pack's `tuning` allows, and checks them on fresh games. PACK
    is not changed. The exit status is 1 if the aim could not be reached.
    """
    pack = load_pack(source)
    # Refuse a folder that is in use now, and not after the search.
    write_folder(output, {})
    with ExitStack() as stack:
        if cluster is not None:
            settings["executor"], threads = stack.enter_context(dask_executor(cluster))
            settings["workers"] = settings["workers"] or threads
        result = balance(pack, progress=stack.enter_context(progress_bar(translate(pack.name, lang), None)), **settings)
    written = MESSAGES("balance.written", file=result.write(output, source, lang))
    echo(json.dumps(result.to_dict(lang), indent=2) if as_json else f"{result.summary(lang)}\n\n{written.render(lang)}")
    if not result.met:
        click.get_current_context().exit(BAD_INPUT)


@contextmanager
def progress_bar(title: str, total: int | None) -> Iterator[Callable[[int], None] | None]:
    """Yields a function that sets the bar's progress, or None if standard error is not a terminal."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield None
        return
    clock = TimeElapsedColumn() if total is None else TimeRemainingColumn()
    parts = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), clock
    # Auto-refresh is off because it starts a thread, and worker processes may be forked from this process.
    with Progress(*parts, console=console, transient=True, auto_refresh=False, redirect_stdout=False) as bar:
        task = bar.add_task(printable(title), total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)
