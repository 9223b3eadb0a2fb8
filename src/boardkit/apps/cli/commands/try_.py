"""`boardkit try`."""

from __future__ import annotations

import click

from boardkit import Pack, Player
from boardkit.apps.cli.options import (
    lang_option,
    options_option,
    pack_argument,
    players_option,
    seed_option,
    timer_option,
)
from boardkit.apps.cli.terminal.session import play_in_terminal
from boardkit.authoring import card_trial


@click.command()
@pack_argument
@click.argument("card")
@players_option(bare_bot=None)
@seed_option
@options_option
@timer_option
@lang_option
def command(
    pack: Pack,
    card: str,
    players: list[Player] | None,
    seed: int | None,
    options: dict[str, str],
    timer: bool,
    lang: str,
) -> None:
    """Play one card.

    CARD is its id, deck/id or its title. The first player takes its challenge, follows its effects, or reads it. Bots
    fill the other seats. With --players Ana:9, a challenge is asked as it is of a child.
    """
    game = card_trial(pack, card, players or (), seed=seed, options=options, lang=lang)
    play_in_terminal(game, timer=timer, pace=0)
