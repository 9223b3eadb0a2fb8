"""`boardkit packs`."""

from __future__ import annotations

import click
from rich.table import Table
from rich.text import Text

from boardkit import PackError, installed_packs, load_pack, translate
from boardkit.apps.cli.options import lang_option
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import Translator, line
from boardkit.loading.plugins import example_packs
from boardkit.render.facts import facts


@click.command()
@lang_option
def command(lang: str) -> None:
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
