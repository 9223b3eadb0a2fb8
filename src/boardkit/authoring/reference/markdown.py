"""Writes the reference as Markdown."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from boardkit.authoring.reference.entries import Entry


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in (headers, *rows))
    return "\n".join([next(lines), "|---" * len(headers) + "|", *lines])


def section(entry: Entry, level: int) -> str:
    parts = [f"{'#' * level} {entry.title}", entry.description]
    if entry.fields:
        parts.append(table(("field", "value", "meaning"), ((f"`{name}`", *rest) for name, *rest in entry.fields)))
    if entry.example:
        parts.append(f"```yaml\n{entry.example}\n```")
    return "\n\n".join(parts)
