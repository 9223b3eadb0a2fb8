"""Says what a YAML syntax error means to the person who typed the line."""

from __future__ import annotations

import re

import yaml

from boardkit.engine import limits
from boardkit.loading.nodes import Place, Report, Source

_ENTRY = re.compile(r"(?P<lead>\s*(?:- +)*[\w-]+ *: +|\s*(?:- +)+)(?P<value>\S.*)")
_NO_SPACE = re.compile(r"(\s*(?:- +)*[\w-]+ *:)\xa0?(?=\S)")
_ODD_SPACE = re.compile(r"(\s*(?:- +)*[\w-]+ *:)[\xa0\u202f]")
_NO_COLON = re.compile(r"\s*\w[^:]*")
_ODD_INDENT = re.compile(r" *[\t\xa0\u202f]\s*(?=\S)")
_WORDS_AFTER_BRACKET = re.compile(
    r"\{[^:{}]*\}\s*[^\s#]|\[[^\[\]]*\]\s*[^\s#,\]]|[*&!%@`]|[>|][^\d+\s-]|[>|]\s+[^\s#]|- "
)
_CLOSED_QUOTE = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')\s*(?:#.*)?""")
_BACKSLASH = re.compile(r"""\\(?![\\"nt])""")


def explain(error: yaml.YAMLError, lines: list[str], source: Source, report: Report) -> bool:
    """Reports the error. True if `lines` could be mended, so that reading them again will get further."""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        report.add(Place(source, 1, 1), "syntax", problem=getattr(error, "reason", error))
        return False
    problem, context = getattr(error, "problem", None) or "", getattr(error, "context", None) or ""
    if "nesting" in problem:  # The parser's own limit, met while it looks ahead.
        report.stop(Place(source, mark.line + 1, mark.column + 1), "too_deep", limit=limits.NESTING)
    opened = getattr(error, "context_mark", None) or mark
    row, first_row = min(mark.line, len(lines) - 1), min(opened.line, len(lines) - 1)
    line = lines[row]

    def tell(key: str, row: int, column: int, mended: str | None = None, **values: object) -> bool:
        report.add(Place(source, row + 1, column + 1), key, **values)
        changed = mended is not None and mended != lines[row]
        lines[row] = mended or lines[row]
        return changed

    if indent := _ODD_INDENT.match(line):
        return tell("odd_indent", row, len(line) - len(line.lstrip(" ")), _spaces(indent[0]) + line[indent.end() :])
    if "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem:
        # The two parsers stop at different places after it.
        column = line.rfind("\\", 0, mark.column + 1)
        return tell("backslash", row, mark.column if column < 0 else column, _BACKSLASH.sub(r"\\\\", line))
    if line.startswith("```"):
        return tell("code_fence", row, 0, "#")
    above = _line_above(lines, row)
    # The parser may accept an odd space, and stumble only on the line after it.
    if indent := _ODD_INDENT.match(lines[above]):
        column = len(lines[above]) - len(lines[above].lstrip(" "))
        return tell("odd_indent", above, column, " " * _indent(line) + lines[above][indent.end() :])
    if odd := _ODD_SPACE.match(lines[above]):
        return tell("space_after_colon", above, odd.end(1) - 1, f"{odd[1]} {lines[above][odd.end() :]}")
    for suspect in (first_row,) if "simple key" in context else (above,) if "mapping values" in problem else ():
        if (tight := _NO_SPACE.match(lines[suspect])) and not _ENTRY.fullmatch(lines[suspect]):
            return tell("space_after_colon", suspect, tight.end(1) - 1, f"{tight[1]} {lines[suspect][tight.end() :]}")
    if "simple key" in context:
        return tell("no_colon", first_row, opened.column)
    if "quoted scalar" in context:
        return tell("unclosed_quote", first_row, opened.column)
    entry = _ENTRY.fullmatch(line)
    if entry and mark.column >= entry.start("value"):
        value, column = entry["value"].rstrip(), entry.start("value")
        quoted = entry["lead"] + "'" + value.replace("'", "''") + "'"
        if value[0] in "\"'" and not _CLOSED_QUOTE.fullmatch(value):
            return tell("inner_quote", row, mark.column, quoted)
        if _WORDS_AFTER_BRACKET.match(value):
            return tell("special_start", row, column, quoted, sign=value[0])
        if "mapping values" in problem:
            return tell("colon_in_text", row, mark.column, quoted)
    if "flow" in context:
        return tell("unclosed_bracket", first_row, opened.column, sign="{" if "mapping" in context else "[")
    for earlier in range(row - 1, max(row - 30, -1), -1):
        start = _ENTRY.fullmatch(lines[earlier])
        if start and start["value"][0] in "\"'" and start["value"].count(start["value"][0]) == 1:
            return tell("unclosed_quote", earlier, start.start("value"))
    if "mapping values" in problem and _NO_COLON.fullmatch(lines[above]) and _indent(lines[above]) <= _indent(line):
        return tell("no_colon", above, _indent(lines[above]))
    if "mapping values" in problem and not entry and not line.rstrip().endswith(":"):
        return tell("colon_in_text", row, mark.column)
    if "mapping values" in problem or "block" in context or "document start" in problem:
        return tell("indentation", row, _indent(line))
    return tell("syntax", row, mark.column, problem=problem)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _spaces(indent: str) -> str:
    return " " * len(indent.expandtabs(2))


def _line_above(lines: list[str], row: int) -> int:
    return next((above for above in range(row - 1, -1, -1) if lines[above].strip()[:1] not in ("", "#")), row)
