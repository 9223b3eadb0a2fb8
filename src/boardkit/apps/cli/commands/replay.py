"""`boardkit replay`."""

from __future__ import annotations

from pathlib import Path

import click

from boardkit import load_game
from boardkit.apps.cli.options import follow_lang_flag, json_option, lang_option, pace_option, print_log
from boardkit.apps.cli.terminal import rulebook
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.session import replay_events
from boardkit.apps.cli.terminal.wording import Translator, line


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@lang_option
@pace_option
@json_option
def command(file: Path, lang: str, pace: float | None, as_json: bool) -> None:
    """Tell a saved game again, from its start.

    The story of an unfinished game keeps its secrets. The file is not changed.
    """
    game = load_game(file)
    if as_json:
        print_log(game)
        return
    follow_lang_flag(game, lang)
    tr, screen = Translator(game.lang), Screen()
    screen.show(rulebook.title_card(game.pack, game.lang))
    replay_events(game, screen, pace or 0)
    if not game.over:
        screen.show("", line(tr("replay.unfinished"), "yellow"))
