"""`boardkit explain`."""

from __future__ import annotations

import re

import click
from rich.console import RenderableType
from rich.markdown import Markdown
from rich.padding import Padding
from rich.table import Table

from boardkit import BoardkitError
from boardkit.apps.cli.options import lang_option
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import line
from boardkit.authoring import reference
from boardkit.authoring.reference import Entry
from boardkit.text import did_you_mean
from boardkit.text.catalogs import CLI as MESSAGES

_MARKDOWN_LINK = re.compile(r"\[([^]]+)\]\([^)]+\)")
_MAX_EXAMPLES = 2


@click.command()
@click.argument("name", required=False)
@lang_option
def command(name: str | None, lang: str) -> None:
    """Show the reference of a primitive, a function or a field.

    With no NAME, list them. A field can be named alone, or as in card.copies.
    """
    sorts = {
        "primitive": reference.primitives(),
        "function": list(reference.functions()),
        "field": [*reference.sections(), *reference.inner_fields()],
    }
    if name is None:
        for sort, listed in sorts.items():
            names = sorted(one.name for one in listed if "." not in one.title)
            Screen().show(line(MESSAGES(f"explain.{sort}s").render(lang), "bold"), line(", ".join(names)), "")
        return
    wanted = name.strip().removesuffix("()")
    matches = [(sort, one) for sort, listed in sorts.items() for one in listed if wanted in (one.name, one.title)]
    if not matches:
        known = {word for listed in sorts.values() for one in listed for word in (one.name, one.title)}
        raise BoardkitError(MESSAGES("explain.unknown", name=wanted[:80], hint=did_you_mean(wanted, sorted(known))))
    examples = list(dict.fromkeys(one.example for _, one in matches))[:_MAX_EXAMPLES]
    for at, (sort, entry) in enumerate(matches):
        is_last_of_its_example = all(later.example != entry.example for _, later in matches[at + 1 :])
        shown = entry if entry.example in examples and is_last_of_its_example else entry._replace(example="")
        Screen().show(*_draw_entry(shown, MESSAGES(f"explain.{sort}").render(lang)), "")


def _draw_entry(entry: Entry, sort: str) -> list[RenderableType]:
    def prose(text: str) -> Markdown:
        return Markdown(_MARKDOWN_LINK.sub(r"\1", text))

    parts: list[RenderableType] = [line(entry.title, "bold cyan") + line(f"  {sort}", "dim"), prose(entry.description)]
    fields = Table.grid(padding=(0, 2))
    fields.add_column(no_wrap=True)
    for name, value, meaning in entry.fields:
        fields.add_row(line(name, "bold"), prose(f"{meaning} *({value})*"))
    parts += [Padding(fields, (1, 0, 0, 2))] * bool(entry.fields)
    rows = entry.example.splitlines()
    return [*parts, *(line(f"    {row}", "green") for row in ["", *rows] if rows)]
