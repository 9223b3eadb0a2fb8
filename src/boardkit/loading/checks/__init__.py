"""What a schema cannot find. These checks also serve a pack that does not compile."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from boardkit.engine.model import PackData
from boardkit.errors import Fault
from boardkit.loading.checks import answers, endings, journeys, looks, printing
from boardkit.rules.formulas.inference import Types
from boardkit.rules.tree import Tree


def faults_in(data: Mapping[str, PackData], types: Types, tree: Tree) -> Iterator[Fault]:
    yield from journeys.faults_in(types, tree)
    yield from endings.faults_in(data, tree)
    for check in (answers, looks, printing):
        yield from check.faults_in(data)
