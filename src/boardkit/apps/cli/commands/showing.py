"""The commands that show what there is: the packs, a pack's rules, and the reference."""

from __future__ import annotations

import re

import click
from rich.console import RenderableType
from rich.markdown import Markdown
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from boardkit import BoardkitError, Pack, PackError, installed_packs, load_pack, translate
from boardkit.apps.cli import flags
from boardkit.apps.cli.terminal import rulebook
from boardkit.apps.cli.terminal.pack_display import PackDisplay
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import Translator, line
from boardkit.authoring import reference
from boardkit.authoring.reference import Entry
from boardkit.loading.plugins import example_packs
from boardkit.render.facts import facts
from boardkit.text import did_you_mean
from boardkit.text.catalogs import CLI as MESSAGES

_MARKDOWN_LINK = re.compile(r"\[([^]]+)\]\([^)]+\)")
_MAX_EXAMPLES = 2


@click.command("packs")
@flags.lang_option
def packs_command(lang: str) -> None:
    """List the installed packs, and the examples."""
    tr, names = Translator(lang), list(installed_packs())
    table = Table.grid(padding=(1, 2))
    table.add_column(no_wrap=True)
    for name in names:
        table.add_row(line(name, "bold cyan"), _describe_pack(name, tr))
    examples = line(tr("packs.examples", names=[name for name in example_packs() if name not in names]))
    if names:
        Screen().show(table, "", examples, "", line(tr("packs.hint", name=names[0])))
    else:
        Screen().show(line(tr("packs.none")), examples)


def _describe_pack(name: str, tr: Translator) -> Text:
    try:
        pack = load_pack(name)
    except PackError:
        return line(tr("packs.broken", name=name), "red")
    description = line(translate(pack.rules.box.description, tr.lang))
    lines = line(translate(pack.name, tr.lang), "bold"), description, line(facts(pack, tr.lang), "dim")
    return Text("\n").join(filter(None, lines))


@click.command("rules")
@flags.pack_argument
@flags.lang_option
def rules_command(pack: Pack, lang: str) -> None:
    """Show a pack's rules, its legend and its options."""
    display = PackDisplay(pack, lang)
    Screen().show(
        rulebook.title_card(pack, lang),
        *rulebook.rules(display),
        *rulebook.legend(display),
        *rulebook.options(display),
        "",
        line(display.tr("bots", bots=[f"@{bot}" for bot in sorted(pack.bots)])),
        *([line(display.text(pack.rules.box.credits), "dim")] if pack.rules.box.credits else []),
    )


@click.command("explain")
@click.argument("name", required=False)
@flags.lang_option
def explain_command(name: str | None, lang: str) -> None:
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
