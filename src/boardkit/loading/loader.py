"""The ways to load and to check a pack."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from boardkit.engine import limits
from boardkit.errors import Fault, PackError
from boardkit.loading.blame import blame
from boardkit.loading.building import Build
from boardkit.loading.chain import Layer, PackSource, read_chain
from boardkit.loading.nodes import NOWHERE, Report, from_python

if TYPE_CHECKING:
    from boardkit.game.pack import Pack


def load_pack(
    source: PackSource, *, plugins: Mapping[str, object] | None = None, constants: Mapping[str, object] | None = None
) -> Pack:
    """Loads an installed pack by name, a pack's folder or main file, an exported JSON file, or a mapping.

    `plugins` are available by name beside the installed ones; a mapping need not declare them. Raises PackError.
    `constants` replace those of the pack. What only `check_pack` finds, such as a missing translation,
    does not stop a pack from loading.
    """
    report = Report()
    return _loaded(_layers(source, constants, report), plugins or {}, report)


def load_resolved(data: Mapping[str, object], plugins: Mapping[str, object] | None = None) -> Pack:
    """Loads a pack's resolved data, such as a save's, under the same validation and limits. No file is read."""
    report = Report()
    node = from_python(data, report)
    if not isinstance(node.value, dict) or "extends" in node.value:
        report.stop(NOWHERE, "not_resolved")
    return _loaded([Layer(node, "pack")], plugins or {}, report)


def check_pack(
    source: PackSource, plugins: Mapping[str, object] | None = None, *, constants: Mapping[str, object] | None = None
) -> list[Fault]:
    """Every fault and warning of a pack, file by file and line by line. Bad input raises nothing."""
    report = Report()
    try:
        layers = _layers(source, constants, report)
    except PackError as error:
        return list(error.faults)
    return _examine(layers, plugins or {}, report, deep=True)[1]


def _layers(source: PackSource, constants: Mapping[str, object] | None, report: Report) -> list[Layer]:
    *bases, own = read_chain(source, report)
    return [*bases, replace(own, constants=constants)]


def _loaded(layers: Sequence[Layer], plugins: Mapping[str, object], report: Report) -> Pack:
    pack, faults = _examine(layers, plugins, report, deep=False)
    if pack is None:
        raise PackError(faults)
    return pack


def _examine(
    layers: Sequence[Layer], plugins: Mapping[str, object], report: Report, deep: bool
) -> tuple[Pack | None, list[Fault]]:
    written = list(report.faults)
    build = Build(layers, plugins, report, deep)
    spent = 0

    def rebuild(bases: Sequence[Layer]) -> Build | None:
        nonlocal spent
        spent += report.budget.values
        return Build(bases, plugins, Report(written), deep) if spent <= limits.VALUES // 2 else None

    faults = blame(build, layers, rebuild)
    files = {file: rank for rank, file in enumerate(dict.fromkeys(fault.file for fault in faults))}
    return build.pack, sorted(faults, key=lambda fault: (files[fault.file], fault.line or 0, fault.column or 0))
