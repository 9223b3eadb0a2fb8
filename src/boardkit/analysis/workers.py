"""Spreads a run's games over an executor, a few batches at a time."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing import connection

from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.plan import Plan
from boardkit.analysis.tally import Tally, play_games

# Long enough to dwarf the cost of sending a batch, and short enough for a progress bar and for Ctrl-C.
_BATCH_SECONDS = 0.2
_BATCHES_PER_WORKER = 3
_GRACE_SECONDS = 1.0
_MOST_ON_WINDOWS = 61


class WorkersFailed(AnalysisError):
    """Other processes could not play the games, which this one still might."""


class PortablePlan:
    """A plan for workers. It is pickled once, if at all, and compiled once by each process that opens it."""

    def __init__(self, plan: Plan | None, pickled: bytes = b"") -> None:
        self._plan = plan
        self._pickled = pickled

    def pickled(self) -> bytes:
        """Raises `WorkersFailed` if the plan cannot leave this process."""
        try:
            self._pickled = self._pickled or pickle.dumps(self._plan)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise WorkersFailed(MESSAGES("error.pickle", cause=str(error))) from error
        return self._pickled

    def open(self) -> Plan:
        return self._plan or _unpickled(self._pickled)

    def __reduce__(self) -> tuple[object, ...]:
        return PortablePlan, (None, self.pickled())


@lru_cache(maxsize=2)
def _unpickled(pickled: bytes) -> Plan:
    try:
        plan: Plan = pickle.loads(pickled)
    except (AttributeError, ImportError) as error:
        # A plugin that was typed in a notebook, or that this machine lacks.
        raise WorkersFailed(MESSAGES("error.pickle", cause=str(error))) from None
    return plan


def play_batch(portable: PortablePlan, numbers: range) -> tuple[Tally, float]:
    """The batch's tally, and the seconds that it took."""
    plan = portable.open()
    start = time.perf_counter()
    return play_games(plan, numbers), time.perf_counter() - start


def _next_size(tally: Tally, seconds: float) -> int:
    return max(1, min(tally.games * 8, int(tally.games * _BATCH_SECONDS / max(seconds, 1e-6))))


def tallies_here(portable: PortablePlan, games: int) -> Generator[Tally, None, None]:
    """The tallies of successive batches, played in this process."""
    done, size = 0, 1
    while done < games:
        tally, seconds = play_batch(portable, range(done, min(done + size, games)))
        done, size = done + tally.games, _next_size(tally, seconds)
        yield tally


def tallies_from(executor: Executor, workers: int, portable: PortablePlan, games: int) -> Generator[Tally, None, None]:
    """The same from an executor. They come in order, so that a run cut short is no sample of the quickest games."""
    waiting: deque[Future[tuple[Tally, float]]] = deque()
    sent, size = 0, 1
    try:
        while sent < games or waiting:
            while sent < games and len(waiting) < workers * _BATCHES_PER_WORKER:
                # The last batches shrink, so that the workers finish together.
                count = max(1, min(size, max((games - sent) // workers, size // 8), games - sent))
                waiting.append(executor.submit(play_batch, portable, range(sent, sent + count)))
                sent += count
            # On Windows, only a wait with a timeout notices Ctrl-C.
            if wait([waiting[0]], timeout=_BATCH_SECONDS).done or waiting[0].cancelled():
                tally, seconds = waiting.popleft().result()
                size = _next_size(tally, seconds)
                yield tally
    except BrokenExecutor:
        raise WorkersFailed(MESSAGES("error.worker")) from None
    finally:
        for future in waiting:
            future.cancel()


def core_count() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(workers: int) -> Iterator[Executor]:
    """Processes that leave Ctrl-C to their parent, and never outlive it."""
    if getattr(multiprocessing.current_process(), "_inheriting", False):
        # This is a worker, importing a script that has no main guard. Its parent says so, once.
        raise SystemExit(1)
    script = getattr(sys.modules["__main__"], "__file__", None)
    if script == "<stdin>" and multiprocessing.get_start_method() != "fork":
        raise WorkersFailed(MESSAGES("error.pickle", cause=script))
    stop_signal, stopper = multiprocessing.Pipe(duplex=False)
    workers = min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(stop_signal,))
    with stop_signal, stopper:
        try:
            yield pool
        finally:
            stopper.send_bytes(b"stop")
            pool.shutdown(cancel_futures=True)


def _start_worker(stop_signal: connection.Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_unwanted, args=(stop_signal,), daemon=True).start()


def _exit_when_unwanted(stop_signal: connection.Connection) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    connection.wait([stop_signal, parent.sentinel])
    # An ordinary batch ends by itself meanwhile. One game between slow bots could take minutes.
    time.sleep(_GRACE_SECONDS)
    os._exit(0)
