"""Run this after changing a schema or a function: it rewrites the generated end of each reference page."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from boardkit.authoring import reference as entries
from boardkit.authoring.reference import Entry

_GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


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


def reference(name: str) -> list[str]:
    if name == "functions":
        rows = ((f"`{one.title}`", one.description, f"`{one.example}`") for one in entries.functions())
        return [table(("function", "gives", "example"), rows)]
    if name == "scenarios":
        return [section(one, 3) for one in entries.definitions("scenarios")]
    listed = (
        entries.primitives(plugins=False)
        if name == "primitives"
        else [entries.whole_pack(), *entries.definitions("pack")]
    )
    return [section(one, 2) for one in listed]


def updated(page: str) -> str:
    return _GENERATED.sub(
        lambda found: "\n".join([found[1], *(f"{part}\n" for part in reference(found[2])), found[3]]), page
    )


if __name__ == "__main__":
    for path in Path(__file__).parent.glob("*.md"):
        path.write_text(updated(path.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
