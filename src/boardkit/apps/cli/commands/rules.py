"""`boardkit rules`."""

from __future__ import annotations

import click

from boardkit import Pack
from boardkit.apps.cli.options import lang_option, pack_argument
from boardkit.apps.cli.terminal import rulebook
from boardkit.apps.cli.terminal.pack_display import Palette
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import line


@click.command()
@pack_argument
@lang_option
def command(pack: Pack, lang: str) -> None:
    """Show a pack's rules, its legend and its options."""
    material = Palette(pack, lang)
    Screen().show(
        rulebook.title_card(pack, lang),
        *rulebook.rules(material),
        *rulebook.legend(material),
        *rulebook.options(material),
        "",
        line(material.say("bots", bots=[f"@{bot}" for bot in sorted(pack.bots)])),
        *([line(material.text(pack.rules.box.credits), "dim")] if pack.rules.box.credits else []),
    )
