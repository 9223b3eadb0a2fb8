"""`boardkit solve`."""

from __future__ import annotations

import json

import click

from boardkit import Pack, Player, translate
from boardkit.analysis import solve
from boardkit.analysis.exact import MAX_STATES
from boardkit.apps.cli.options import (
    count_option,
    echo,
    lang_option,
    options_option,
    pack_argument,
    players_option,
)
from boardkit.apps.cli.progress import progress_bar


@click.command()
@pack_argument
@players_option()
@options_option
@count_option("--max-states", default=MAX_STATES, help="Give up on a game with more states than this.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option(
    "--seed", type=int, hidden=True, expose_value=False, help="Accepted as elsewhere: no figure depends on it."
)
@lang_option
def command(
    pack: Pack, players: list[Player] | None, options: dict[str, str], max_states: int, as_json: bool, lang: str
) -> None:
    """Compute the exact chances of winning, and the length.

    For small games. A player who has choices is @best, who plays perfectly, @random, or a bot that always does the
    same in the same position. Two play by default. For any other game, use `boardkit simulate`.
    """
    with progress_bar(translate(pack.name, lang), None) as progress:
        solution = solve(pack, players, options=options, max_states=max_states, progress=progress)
    echo(json.dumps(solution.to_dict(), indent=2) if as_json else solution.summary(lang))
