"""`boardkit simulate`."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NotRequired, TypedDict, Unpack

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from boardkit import Pack, Player, load_pack, translate
from boardkit.analysis import Comparison, Simulation, compare, dask_executor, html_report, simulate
from boardkit.cli.options import (
    echo,
    lang_option,
    open_pack,
    options_option,
    pack_source_argument,
    players_option,
    require_extra,
    seed_option,
)
from boardkit.cli.reporting import INTERRUPTED
from boardkit.render.files import check_name, write_whole
from boardkit.text import printable

_COUNT = click.IntRange(min=1)


class _Settings(TypedDict):
    """The flags that go to `simulate` as they are."""

    games: int
    rotate: bool
    seed: int | None
    options: dict[str, str]
    max_rounds: int
    workers: int | None
    executor: NotRequired[Executor]


@click.command()
@pack_source_argument
@click.option("--games", "-n", type=_COUNT, default=1_000, show_default=True, metavar="N", help="How many to play.")
@players_option()
@click.option("--rotate", is_flag=True, help="Move the players one seat round after each game, to compare bots fairly.")
@seed_option
@options_option
@click.option(
    "--max-rounds",
    type=_COUNT,
    default=1_000,
    show_default=True,
    metavar="N",
    help="Count a game as unfinished after this many rounds.",
)
@click.option("--against", metavar="PACK", help="Play this base pack too, and say which differences are real.")
@click.option(
    "--report",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Write an HTML page with plots and a heat map.",
)
@click.option("--workers", type=_COUNT, metavar="N", help="How many processes play.  [default: one for each core]")
@click.option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is at this address.")
@click.option(
    "--game",
    type=click.IntRange(min=0),
    metavar="N",
    help="Only print the command that replays game N, from 0, of the run with this --seed.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@lang_option
def command(
    source: str,
    players: list[Player] | None,
    against: str | None,
    report: Path | None,
    cluster: str | None,
    game: int | None,
    as_json: bool,
    lang: str,
    **settings: Unpack[_Settings],
) -> None:
    """Have bots play many games, to see how long they last and who wins.

    Four @greedy bots play by default. Ctrl-C gives the results so far.
    """
    if game is not None and settings["seed"] is None:
        raise click.UsageError("--game needs the --seed of the run.")
    pack = open_pack(source)
    if game is not None:
        echo(_rehearsal(pack, players, settings).replay_command(game, source))
        return
    base = None if against is None else load_pack(against)
    # What could fail after a long run is tried before it.
    if report is not None:
        require_extra("analysis", "matplotlib")
        check_name(report, ".html")
        _check_writable(report)
    if base is not None:
        players = list(_rehearsal(pack, players, settings).players)
        _rehearsal(base, players, _for_base(base, settings))

    comparison: Comparison | None = None
    with ExitStack() as stack:
        if cluster is not None:
            settings["executor"], threads = stack.enter_context(dask_executor(cluster))
            settings["workers"] = settings["workers"] or threads
        result = _run(pack, players, settings, lang)
        stopped = result.interrupted
        if base is not None and not stopped:
            stopped = True
            with suppress(KeyboardInterrupt):
                comparison = compare(
                    result, _run(base, players, _for_base(base, settings) | {"seed": result.seed}, lang)
                )
                stopped = comparison.base.interrupted

    if as_json:
        figures = result.to_dict(lang) | ({"against": comparison.to_dict(lang)} if comparison else {})
        echo(json.dumps(figures, indent=2))
    else:
        echo(result.summary(lang, source=source) + (f"\n\n{comparison.summary(lang)}" if comparison else ""))
    if report is not None:
        write_whole(report, html_report(comparison or result, lang, source=source).encode("utf-8"))
    if stopped:
        click.get_current_context().exit(INTERRUPTED)


def _rehearsal(pack: Pack, players: list[Player] | None, settings: _Settings) -> Simulation:
    """One round of one game."""
    return simulate(
        pack, players, 1, seed=settings["seed"], options=settings["options"], rotate=settings["rotate"], max_rounds=1
    )


def _for_base(base: Pack, settings: _Settings) -> _Settings:
    """A variant may have options that its base lacks."""
    return settings | {"options": {name: value for name, value in settings["options"].items() if name in base.options}}


def _check_writable(path: Path) -> None:
    existed = os.path.lexists(path)
    with path.open("ab"):
        pass
    if not existed:
        path.unlink()


def _run(pack: Pack, players: list[Player] | None, settings: _Settings, lang: str) -> Simulation:
    with _progress_bar(printable(translate(pack.name, lang)), settings["games"]) as progress:
        return simulate(pack, players, progress=progress, **settings)


@contextmanager
def _progress_bar(title: str, games: int) -> Iterator[Callable[[int], None] | None]:
    console = Console(stderr=True)
    if not console.is_terminal:
        yield None
        return
    parts = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    # No thread refreshes it, since the workers may be forked from this process.
    with Progress(*parts, console=console, transient=True, auto_refresh=False, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)
