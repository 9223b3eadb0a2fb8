"""Loads and checks packs, decides whether a variant or its base is to blame for each fault, and formats the faults."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from boardkit.engine import limits
from boardkit.errors import Fault, PackError
from boardkit.game.pack import Pack
from boardkit.loading.building import Build
from boardkit.loading.chain import Layer, PackSource, read_chain
from boardkit.loading.files import SHEET_SUFFIXES, split_tab
from boardkit.loading.nodes import CELL_SEPARATOR, MESSAGES, NOWHERE, FaultLog, Place, from_python, shortened
from boardkit.loading.omissions import named_in
from boardkit.loading.plugins import warn_of_unused
from boardkit.loading.translations.merging import FOR_VARIANTS
from boardkit.text import Phrase, printable

if TYPE_CHECKING:
    from boardkit.loading.proofreading.editions import Edition

MOST_TEAMS = 12
_MAX_LINE_WIDTH = 110
_WIDTH_BEFORE_MARK = 60
_MAX_CELL_WIDTH = 30


def load_pack(
    source: PackSource, *, plugins: Mapping[str, object] | None = None, constants: Mapping[str, object] | None = None
) -> Pack:
    """Loads an installed pack by name, a pack's folder or main file, an exported JSON file, or a mapping.

    A mapping may hold components, ranges and NumPy values, and functions in place of formulas, effects and bots.
    `plugins` are available by name beside the installed ones; a mapping need not declare them. Raises PackError.
    `constants` replace those of the pack, or any number by its path.
    What only `check_pack` finds, such as a missing translation, does not stop a pack from loading.
    """
    report = FaultLog()
    pack = _build_or_raise(_read_layers(source, constants, report), plugins or {}, report)
    warn_of_unused(plugins or {}, pack)
    return pack


def load_for_table(source: str, *, constants: Mapping[str, object] | None = None) -> Pack:
    """Like `load_pack`, with the pack's own `variant_translations` too, so that each device can pick one of them."""
    report = FaultLog()
    layers = _read_layers(source, constants, report)
    ready = list(layers[-1].node.child(FOR_VARIANTS).entries())
    pack = Build(layers, {}, FaultLog(report.faults), deep=False, more_languages=ready).pack if ready else None
    return pack or _build_or_raise(layers, {}, report)


def load_resolved(data: Mapping[str, object], plugins: Mapping[str, object] | None = None) -> Pack:
    """Loads a pack's resolved data, such as a save's, under the same validation and limits. No file is read."""
    report = FaultLog()
    node = from_python(data, report)
    if not isinstance(node.value, dict) or "extends" in node.value:
        report.stop(NOWHERE, "not_resolved")
    return _build_or_raise([Layer(node, "pack")], plugins or {}, report)


def load_edited(pack: Pack, edits: Mapping[str, object], plugins: Mapping[str, object]) -> Pack:
    """Loads the variant of a loaded pack that says `edits`. No file is read."""
    report = FaultLog()
    return _build_or_raise([Layer(from_python(data, report), pack.id) for data in (pack.data, edits)], plugins, report)


def check_pack(
    source: PackSource, plugins: Mapping[str, object] | None = None, *, constants: Mapping[str, object] | None = None
) -> list[Fault]:
    """Returns every fault and warning of a pack, sorted by file and line. Bad input raises nothing."""
    return check_and_summarise(source, plugins, constants=constants)[0]


def check_and_summarise(
    source: PackSource, plugins: Mapping[str, object] | None = None, *, constants: Mapping[str, object] | None = None
) -> tuple[list[Fault], list[Phrase]]:
    """What `check_pack` finds, and a summary of each file that was imported from another quiz tool."""
    report = FaultLog()
    try:
        layers = _read_layers(source, constants, report)
    except PackError as error:
        return list(error.faults), []
    return _build_and_blame(layers, plugins or {}, report, deep=True)[1], list(report.imports.values())


def check_copy(data: Mapping[str, object], bases: Sequence[Edition]) -> tuple[Pack | None, list[Fault]]:
    """Checks a pack that began as a copy of these, the nearest first, as `check_pack` would a variant of them."""
    report = FaultLog()
    try:
        build = Build(read_chain(data, report), {}, report, deep=True, bases=bases)
    except PackError as error:
        return None, list(error.faults)
    return build.pack, build.faults


def read_edition(source: PackSource) -> Edition | None:
    """A pack to give to `check_copy`, or None if it does not load."""
    with suppress(PackError):
        build = build_in_every_language(read_chain(source, FaultLog()))
        return build.edition(build.pack) if build.pack else None
    return None


def files_of(folder: Path) -> set[Path]:
    """The real path of each file that loading a pack, or a variant of it, can read."""
    layers = list[Layer]()
    with suppress(PackError):
        layers += read_chain(folder, FaultLog())
        build_in_every_language(layers)
    return {file for layer in layers if layer.folder for file in layer.folder.files_read}


def build_in_every_language(layers: Sequence[Layer], report: FaultLog | None = None) -> Build:
    """Builds a pack with all the translations that its layers have ready for variants."""
    ready = [lang for layer in layers for lang in layer.node.child(FOR_VARIANTS).entries()]
    return Build(layers, {}, report or FaultLog(), deep=False, more_languages=ready)


def _read_layers(source: PackSource, constants: Mapping[str, object] | None, report: FaultLog) -> list[Layer]:
    *bases, own = read_chain(source, report)
    return [*bases, replace(own, constants=constants)]


def _build_or_raise(layers: Sequence[Layer], plugins: Mapping[str, object], report: FaultLog) -> Pack:
    pack, faults = _build_and_blame(layers, plugins, report, deep=False)
    if pack is None:
        raise PackError(faults)
    return pack


def _build_and_blame(
    layers: Sequence[Layer], plugins: Mapping[str, object], report: FaultLog, deep: bool
) -> tuple[Pack | None, list[Fault]]:
    written = list(report.faults)
    build = Build(layers, plugins, report, deep)
    spent = 0

    def rebuild(bases: Sequence[Layer]) -> Build | None:
        nonlocal spent
        spent += report.budget.values
        return Build(bases, plugins, FaultLog(written), deep) if spent <= limits.VALUES // 2 else None

    faults = _assign_blame(build, layers, rebuild)
    files = {file: rank for rank, file in enumerate(dict.fromkeys(fault.file for fault in faults))}
    return build.pack, sorted(faults, key=lambda fault: (files[fault.file], fault.line or 0, fault.column or 0))


@lru_cache(maxsize=4)
def class_edition(pack: Pack) -> Pack:
    """A copy of the pack for a class: it has as many seats as possible, up to twelve, and a larger bank to match."""
    usual = pack.player_counts[-1]
    for most in range(MOST_TEAMS, usual, -1):
        data = {**pack.data, "players": {**pack.data.get("players", {}), "max": most}}
        if (money := pack.rules.money) is not None and money.notes:
            notes = {str(value): math.ceil(count * most / usual) for value, count in money.notes.items()}
            data["money"] = {**data["money"], "notes": notes}
        # The pack may not load with this many seats, for example for lack of cards. Then try one seat fewer.
        with suppress(PackError):
            return load_resolved(data)
    return pack


def _assign_blame(
    build: Build, layers: Sequence[Layer], rebuild: Callable[[Sequence[Layer]], Build | None]
) -> list[Fault]:
    """Moves each fault that a variant causes in its base to the variant. Drops warnings that the base has alone."""
    faults: list[Fault] = []
    inherited, top = build.faults, len(layers)
    while inherited:
        *bases, layer = layers[:top]
        in_base = [_layer_of_fault(fault, layers) in bases for fault in inherited]
        own = [fault for fault, is_inherited in zip(inherited, in_base, strict=True) if not is_inherited]
        faults += [fault for fault in own if top == len(layers) or not fault.warning]
        inherited = [fault for fault, is_inherited in zip(inherited, in_base, strict=True) if is_inherited]
        base = rebuild(bases) if inherited else None
        if base is None:
            return faults + inherited
        older = {_fault_key(fault) for fault in base.faults}
        faults += [_blame_on_variant(fault, layer, build) for fault in inherited if _fault_key(fault) not in older]
        inherited = [fault for fault in inherited if _fault_key(fault) in older]
        build, top = base, top - 1
    return faults


def _layer_of_fault(fault: Fault, layers: Sequence[Layer]) -> Layer | None:
    """The layer whose folder holds the fault's file. The deepest wins, since a base may lie inside its variant."""
    file = Path(fault.file or "")
    holders = [(layer.folder.path, layer) for layer in layers if layer.folder and fault.file]
    owners = {}
    for folder, layer in reversed(holders):
        if file.is_relative_to(folder) and ".." not in file.relative_to(folder).parts:
            owners[len(folder.parts)] = layer
    return owners[max(owners)] if owners else None


def _fault_key(fault: Fault) -> tuple[object, ...]:
    return fault.file, fault.line, fault.column, str(fault.message.template)


def _blame_on_variant(fault: Fault, layer: Layer, build: Build) -> Fault:
    place = ":".join(str(part) for part in (fault.file, fault.line, fault.column) if part is not None)
    part = build.part_at(fault.path)
    message = MESSAGES("inherited.part" if part else "inherited", part=part, place=place, message=fault.message)
    # A warning about an inherited text already says where that text is.
    message = fault.message if "sentence" in fault.message.values else message
    return _place_of_cause(fault, layer, build).fault(message, fault.path, warning=fault.warning)


def _place_of_cause(fault: Fault, layer: Layer, build: Build) -> Place:
    """Where the variant caused a fault: at its removal of a name that the fault mentions, or at its nearest edit."""
    names = set(named_in(fault.message))
    if removal := next((removal for removal in build.removals if removal.name in names), None):
        return removal.at
    node = layer.node
    for step in fault.path:
        if step not in node.entries():
            break
        node = node.value[step]
    if node is not layer.node:
        return node.head
    by_removal = build.removals and fault.path[:1] != ("constants",)
    return build.removals[0].at if by_removal else node.child("extends").at


def describe_faults(faults: Sequence[Fault], lang: str = "en", summaries: Sequence[Phrase] = ()) -> str:
    """Shows each fault as `file:line:column: message` with its line quoted, then any summaries, and then a count."""
    lines = []
    for fault in faults:
        shown = replace(fault, message=MESSAGES("warning", message=fault.message)) if fault.warning else fault
        lines += [shown.text(lang).replace("\n", " "), *(f"    {line}" for line in _excerpt_lines(fault))]
        if found := tab_and_cell(fault):
            lines.append("    " + MESSAGES("in_cell", tab=found[0], cell=found[1]).render(lang))
    lines += [summary.render(lang) for summary in summaries]
    warnings = sum(fault.warning for fault in faults)
    errors = len(faults) - warnings
    counts = [MESSAGES("faults" if errors else "no_faults", count=errors)]
    counts += [MESSAGES("warnings", count=warnings)] if warnings else []
    return printable("\n".join([*lines, ", ".join(count.render(lang) for count in counts) + "."]))


def tab_and_cell(fault: Fault) -> tuple[str, str] | None:
    """The tab and the cell reference, such as `B4`, of a fault in a workbook. None for any other fault."""
    tab, column, letters = split_tab(fault.file or "")[1], fault.column, ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return (tab, f"{letters}{fault.line}") if tab and letters else None


def _excerpt_lines(fault: Fault) -> list[str]:
    if not fault.excerpt or not fault.excerpt.strip():
        return []
    line, start, length = fault.excerpt.replace("\t", "→"), (fault.column or 1) - 1, 1
    if PureWindowsPath(split_tab(fault.file or "")[0]).suffix.lower() in SHEET_SUFFIXES:
        cells = [shortened(cell, _MAX_CELL_WIDTH) for cell in line.split(CELL_SEPARATOR)]
        length = max(1, len(cells[start])) if start < len(cells) else 1
        line, start = CELL_SEPARATOR.join(cells), sum(len(cell + CELL_SEPARATOR) for cell in cells[:start])
    if start > len(line) + len(CELL_SEPARATOR):
        return []
    if start > _MAX_LINE_WIDTH - _MAX_CELL_WIDTH:
        line, start = "…" + line[start - _WIDTH_BEFORE_MARK + 1 :], _WIDTH_BEFORE_MARK
    return [shortened(line, _MAX_LINE_WIDTH), " " * start + "^" * length]
