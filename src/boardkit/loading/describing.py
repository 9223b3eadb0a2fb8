"""Formats a pack's faults for a person to read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PureWindowsPath

from boardkit.errors import Fault
from boardkit.loading.files import SHEET_SUFFIXES, split_tab
from boardkit.loading.nodes import CELL_SEPARATOR, MESSAGES, shortened
from boardkit.text import printable

_MAX_LINE_WIDTH = 110
_WIDTH_BEFORE_MARK = 60
_MAX_CELL_WIDTH = 30


def describe_faults(faults: Sequence[Fault], lang: str = "en") -> str:
    """Shows each fault as `file:line:column: message` with the line quoted and marked, and ends with a count."""
    lines = []
    for fault in faults:
        shown = replace(fault, message=MESSAGES("warning", message=fault.message)) if fault.warning else fault
        lines += [shown.text(lang).replace("\n", " "), *(f"    {line}" for line in _excerpt_lines(fault))]
        if found := tab_and_cell(fault):
            lines.append("    " + MESSAGES("in_cell", tab=found[0], cell=found[1]).render(lang))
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
