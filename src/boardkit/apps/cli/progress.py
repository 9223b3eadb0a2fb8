"""A progress bar for the commands that run long computations."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

from boardkit.text import printable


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
