"""Says what a YAML syntax error means to the person who typed the line."""

from __future__ import annotations

import re

import yaml

from boardkit.engine import limits
from boardkit.loading.nodes import FaultLog, Place, Source

_LINE_WITH_VALUE = re.compile(r"(?P<lead>\s*(?:- +)*[\w-]+ *: +|\s*(?:- +)+)(?P<value>\S.*)")
_NO_SPACE_AFTER_COLON = re.compile(r"(\s*(?:- +)*[\w-]+ *:)\xa0?(?=\S)")
_NO_BREAK_SPACE_AFTER_COLON = re.compile(r"(\s*(?:- +)*[\w-]+ *:)[\xa0\u202f]")
_NO_COLON_LINE = re.compile(r"\s*\w[^:]*")
_TAB_OR_NBSP_INDENT = re.compile(r" *[\t\xa0\u202f]\s*(?=\S)")
_TEXT_STARTING_WITH_SYNTAX = re.compile(
    r"\{[^:{}]*\}\s*[^\s#]|\[[^\[\]]*\]\s*[^\s#,\]]|[*&!%@`]|[>|][^\d+\s-]|[>|]\s+[^\s#]|- "
)
_CLOSED_QUOTE = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')\s*(?:#.*)?""")
_STRAY_BACKSLASH = re.compile(r"""\\(?![\\"nt])""")


def explain(error: yaml.YAMLError, lines: list[str], source: Source, report: FaultLog) -> bool:
    """Reports a YAML error. Returns True if it also repaired `lines`, so that parsing them again will get further."""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        report.add(Place(source, 1, 1), "syntax", problem=getattr(error, "reason", error))
        return False
    problem, context = getattr(error, "problem", None) or "", getattr(error, "context", None) or ""
    if "nesting" in problem:  # The parser hit its own depth limit before our check did.
        report.stop(Place(source, mark.line + 1, mark.column + 1), "too_deep", limit=limits.NESTING)
    opened = getattr(error, "context_mark", None) or mark
    row, first_row = min(mark.line, len(lines) - 1), min(opened.line, len(lines) - 1)
    line = lines[row]

    def tell(key: str, row: int, column: int, mended: str | None = None, **values: object) -> bool:
        report.add(Place(source, row + 1, column + 1), key, **values)
        changed = mended is not None and mended != lines[row]
        lines[row] = mended or lines[row]
        return changed

    if indent := _TAB_OR_NBSP_INDENT.match(line):
        spaces = " " * len(indent[0].expandtabs(2))
        return tell("odd_indent", row, len(line) - len(line.lstrip(" ")), spaces + line[indent.end() :])
    if "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem:
        # The C and Python parsers report different columns, so point at the backslash itself.
        column = line.rfind("\\", 0, mark.column + 1)
        return tell("backslash", row, mark.column if column < 0 else column, _STRAY_BACKSLASH.sub(r"\\\\", line))
    if line.startswith("```"):
        return tell("code_fence", row, 0, "#")
    above = _line_above(lines, row)
    # A tab or a no-break space may only cause an error on the next line, so check the line above too.
    if indent := _TAB_OR_NBSP_INDENT.match(lines[above]):
        column = len(lines[above]) - len(lines[above].lstrip(" "))
        return tell("odd_indent", above, column, " " * _indent_of(line) + lines[above][indent.end() :])
    if odd := _NO_BREAK_SPACE_AFTER_COLON.match(lines[above]):
        return tell("space_after_colon", above, odd.end(1) - 1, f"{odd[1]} {lines[above][odd.end() :]}")
    for suspect in (first_row,) if "simple key" in context else (above,) if "mapping values" in problem else ():
        if (tight := _NO_SPACE_AFTER_COLON.match(lines[suspect])) and not _LINE_WITH_VALUE.fullmatch(lines[suspect]):
            return tell("space_after_colon", suspect, tight.end(1) - 1, f"{tight[1]} {lines[suspect][tight.end() :]}")
    if "simple key" in context:
        return tell("no_colon", first_row, opened.column)
    if "quoted scalar" in context:
        return tell("unclosed_quote", first_row, opened.column)
    entry = _LINE_WITH_VALUE.fullmatch(line)
    if entry and mark.column >= entry.start("value"):
        value, column = entry["value"].rstrip(), entry.start("value")
        quoted = entry["lead"] + "'" + value.replace("'", "''") + "'"
        if value[0] in "\"'" and not _CLOSED_QUOTE.fullmatch(value):
            return tell("inner_quote", row, mark.column, quoted)
        if _TEXT_STARTING_WITH_SYNTAX.match(value):
            return tell("special_start", row, column, quoted, sign=value[0])
        if "mapping values" in problem:
            return tell("colon_in_text", row, mark.column, quoted)
    if "flow" in context:
        return tell("unclosed_bracket", first_row, opened.column, sign="{" if "mapping" in context else "[")
    for earlier in range(row - 1, max(row - 30, -1), -1):
        start = _LINE_WITH_VALUE.fullmatch(lines[earlier])
        if start and start["value"][0] in "\"'" and start["value"].count(start["value"][0]) == 1:
            return tell("unclosed_quote", earlier, start.start("value"))
    lacks_colon = _NO_COLON_LINE.fullmatch(lines[above]) and _indent_of(lines[above]) <= _indent_of(line)
    if "mapping values" in problem and lacks_colon:
        return tell("no_colon", above, _indent_of(lines[above]))
    if "mapping values" in problem and not entry and not line.rstrip().endswith(":"):
        return tell("colon_in_text", row, mark.column)
    if "mapping values" in problem or "block" in context or "document start" in problem:
        return tell("indentation", row, _indent_of(line))
    return tell("syntax", row, mark.column, problem=problem)


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _line_above(lines: list[str], row: int) -> int:
    return next((above for above in range(row - 1, -1, -1) if lines[above].strip()[:1] not in ("", "#")), row)
