"""A check's findings, in words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PureWindowsPath

from boardkit.errors import Fault
from boardkit.loading.files import SHEET_SUFFIXES, split_tab
from boardkit.loading.nodes import CELL_SEPARATOR, say, shortened
from boardkit.text import printable

_WIDTH = 110
_LEAD = 60
_CELL_WIDTH = 30


def describe_faults(faults: Sequence[Fault], lang: str = "en") -> str:
    """Each fault as `file:line:column: message` above its line, with a mark under the place; then a count."""
    lines = []
    for fault in faults:
        shown = replace(fault, message=say("warning", message=fault.message)) if fault.warning else fault
        lines += [shown.text(lang).replace("\n", " "), *(f"    {line}" for line in _excerpt(fault))]
        if found := tab_and_cell(fault):
            lines.append("    " + say("in_cell", tab=found[0], cell=found[1]).render(lang))
    warnings = sum(fault.warning for fault in faults)
    errors = len(faults) - warnings
    counts = [say("faults" if errors else "no_faults", count=errors)]
    counts += [say("warnings", count=warnings)] if warnings else []
    return printable("\n".join([*lines, ", ".join(count.render(lang) for count in counts) + "."]))


def tab_and_cell(fault: Fault) -> tuple[str, str] | None:
    """Where a fault is in a workbook of several tabs, as a spreadsheet says it: `B4`."""
    tab, column, letters = split_tab(fault.file or "")[1], fault.column, ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return (tab, f"{letters}{fault.line}") if tab and letters else None


def _excerpt(fault: Fault) -> list[str]:
    if not fault.excerpt or not fault.excerpt.strip():
        return []
    line, start, length = fault.excerpt.replace("\t", "→"), (fault.column or 1) - 1, 1
    if PureWindowsPath(split_tab(fault.file or "")[0]).suffix.lower() in SHEET_SUFFIXES:
        cells = [shortened(cell, _CELL_WIDTH) for cell in line.split(CELL_SEPARATOR)]
        length = max(1, len(cells[start])) if start < len(cells) else 1
        line, start = CELL_SEPARATOR.join(cells), sum(len(cell + CELL_SEPARATOR) for cell in cells[:start])
    if start > len(line) + len(CELL_SEPARATOR):
        return []
    if start > _WIDTH - _CELL_WIDTH:
        line, start = "…" + line[start - _LEAD + 1 :], _LEAD
    return [shortened(line, _WIDTH), " " * start + "^" * length]
