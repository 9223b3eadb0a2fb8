"""Run this after changing a schema or a function: it rewrites the generated end of each reference page."""

import re
from pathlib import Path

from boardkit.authoring.reference import entries
from boardkit.authoring.reference.markdown import section, table

_GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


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
