"""`boardkit rules`."""

from __future__ import annotations

import click

from boardkit import Pack
from boardkit.apps.cli.options import lang_option, pack_argument
from boardkit.apps.cli.terminal import rulebook
from boardkit.apps.cli.terminal.pack_display import PackDisplay
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import line


@click.command()
@pack_argument
@lang_option
def command(pack: Pack, lang: str) -> None:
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
