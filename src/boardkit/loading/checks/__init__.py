"""What a schema cannot find. This package is a plugin like any other, with the `boardkit_checks` hook."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from boardkit.errors import Fault
from boardkit.hookspecs import hookimpl
from boardkit.loading.checks import answers, endings, journeys, looks

if TYPE_CHECKING:
    from boardkit.engine.pack import Pack


def faults_in(data: Mapping[str, Any]) -> Iterator[Fault]:
    """The checks read the resolved data alone, so that they also serve a pack that does not compile."""
    for check in (journeys, endings, answers, looks):
        yield from check.faults_in(data)


@hookimpl
def boardkit_checks(pack: Pack) -> Iterator[Fault]:
    return faults_in(pack.data)
