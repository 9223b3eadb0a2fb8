"""A progress bar for the commands that compute."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

from boardkit.text import printable


@contextmanager
def progress_bar(title: str, total: int | None) -> Iterator[Callable[[int], None] | None]:
    """Gives the function that moves it, or None where there is no terminal to show it."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield None
        return
    clock = TimeElapsedColumn() if total is None else TimeRemainingColumn()
    parts = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), clock
    # No thread refreshes it, since the workers may be forked from this process.
    with Progress(*parts, console=console, transient=True, auto_refresh=False, redirect_stdout=False) as bar:
        task = bar.add_task(printable(title), total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)
