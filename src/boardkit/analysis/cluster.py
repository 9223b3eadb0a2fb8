"""Running on a Dask cluster."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import ParamSpec, TypeVar

from boardkit.analysis.messages import MESSAGES, AnalysisError, require

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Call:
    """Unpickling it makes the call."""

    def __init__(self, call: Callable[[], object]) -> None:
        self._call = call

    def __reduce__(self) -> tuple[object, ...]:
        return self._call, ()


class _Sealed(Executor):
    """Sends each call as bytes. A scheduler unpickles the tasks that it hands on, and would need boardkit too."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor

    def submit(
        self, fn: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        dumps = import_module("distributed.protocol.pickle").dumps
        return self._executor.submit(pickle.loads, dumps(_Call(partial(fn, *args, **kwargs))))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._executor.shutdown(wait)


@contextmanager
def dask_executor(address: str, *, timeout: float = 10) -> Iterator[tuple[Executor, int]]:
    """Connects to a Dask scheduler, and gives an executor and its number of threads, both for `simulate`.

    The workers need boardkit and the pack's plugins, but not the pack. `timeout` is the seconds to wait for the
    scheduler, and then for a first worker.
    """
    require("cluster", "distributed")
    distributed = import_module("distributed")
    if not address.strip():
        # Dask would start a cluster of its own.
        raise AnalysisError(MESSAGES("error.cluster", address=address, cause="–"))
    try:
        client = distributed.Client(address, timeout=timeout, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise AnalysisError(MESSAGES("error.cluster", address=address, cause=str(error))) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=timeout)
        except TimeoutError as error:
            raise AnalysisError(MESSAGES("error.cluster.empty", address=address)) from error
        try:
            yield _Sealed(client.get_executor(pure=False)), max(sum(client.nthreads().values()), 1)
        except (distributed.KilledWorker, CancelledError, ImportError) as error:
            cause = f"{type(error).__name__}: {error}"
            raise AnalysisError(MESSAGES("error.cluster.failed", address=address, cause=cause)) from error
