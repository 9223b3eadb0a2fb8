"""What `play`, `resume`, `replay` and `serve` share."""

from __future__ import annotations

import json

import click

from boardkit import Game
from boardkit.apps.cli.options import Command, lang_is_flag
from boardkit.text.locales import nearest

_SLOWEST_PACE = 60


def timer_option(command: Command) -> Command:
    return click.option("--timer/--no-timer", default=True, help="Whether timed challenges have an hourglass.")(command)


def check_pace(ctx: click.Context, param: click.Parameter, pace: float | None) -> float | None:
    # click.FloatRange would accept "nan", so the range is checked here.
    if pace is not None and not 0 <= pace <= _SLOWEST_PACE:
        raise click.BadParameter(f"0 ≤ SECONDS ≤ {_SLOWEST_PACE}")
    return pace


bot_pace_option = click.option(
    "--pace",
    type=float,
    callback=check_pace,
    default=1,
    show_default=True,
    metavar="SECONDS",
    help="The least time that a bot takes over a move.",
)


def pace_option(command: Command) -> Command:
    text = "The pause before each turn that is only watched.  [default: 0.5 while people play, else 0]"
    return click.option("--pace", type=float, metavar="SECONDS", callback=check_pace, help=text)(command)


def json_option(command: Command) -> Command:
    return click.option("--json", "as_json", is_flag=True, help="Print the log as JSON Lines, secrets included.")(
        command
    )


def print_log(game: Game) -> None:
    click.echo("\n".join(json.dumps(event, ensure_ascii=False) for event in game.log))


def follow_lang_flag(game: Game, lang: str) -> None:
    """Switches a saved game to the language of `--lang`. Without that flag, the game keeps its own language."""
    if lang_is_flag():
        game.lang = nearest(lang, game.pack.languages) or lang
