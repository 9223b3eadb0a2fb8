"""`boardkit play`."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import click

from boardkit import Player, SaveError, SetupError
from boardkit.apps.cli.options import (
    constants_set,
    file_option,
    json_option,
    lang_option,
    open_pack,
    options_option,
    pace_option,
    pack_source_argument,
    players_option,
    print_log,
    seed_option,
    timer_option,
)
from boardkit.apps.cli.terminal import rulebook
from boardkit.apps.cli.terminal.prompts import Prompter, Quit
from boardkit.apps.cli.terminal.saving import Saver
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.session import Session
from boardkit.apps.cli.terminal.setup_wizard import SetupWizard
from boardkit.apps.cli.terminal.wording import Translator
from boardkit.apps.host.disk import SaveOnDisk, saves_folder
from boardkit.apps.host.pack_changes import CONSTANTS
from boardkit.engine.model import OptionValue
from boardkit.game.seating import seating_problem


@click.command()
@pack_source_argument
@players_option()
@seed_option
@options_option
@lang_option
@file_option("--save", help="Save here, not in the saves' folder.")
@click.option("--overwrite", is_flag=True, help="Let --save replace an existing file without asking.")
@timer_option
@pace_option
@json_option
def command(
    source: str,
    players: list[Player] | None,
    seed: int | None,
    options: dict[str, str],
    lang: str,
    save: Path | None,
    overwrite: bool,
    timer: bool,
    pace: float | None,
    as_json: bool,
) -> None:
    """Play a game in the terminal.

    PACK is an installed pack or a folder. Without --players it asks who is playing. The game saves itself after each
    move, and `boardkit resume` goes on with it. --json needs bots alone.
    """
    pack, tr, screen = open_pack(source), Translator(lang), Screen()
    if as_json and (players is None or any(player.bot is None for player in players)):
        raise click.UsageError(tr("json.people"))
    title = rulebook.title_card(pack, lang)
    try:
        if save is not None and save.is_file() and not overwrite:
            can_ask = screen.attended and not as_json
            overwrite = can_ask and Prompter(screen, tr).confirm(tr("save.replace", path=str(save)))
            if not overwrite:
                raise SaveError(tr("save.exists", path=str(save)))
        seated = players
        chosen: Mapping[str, OptionValue] = options
        if seated is None:
            screen.show(title)
            seated, chosen = SetupWizard(pack, Prompter(screen, tr)).ask(options)
    except Quit:
        return
    except EOFError:
        if screen.attended:
            return
        raise SetupError(tr("seating.ended")) from None

    game = pack.new_game(seated, seed, chosen, lang=lang)
    if problem := seating_problem(pack, len(game.players), game.options):
        raise problem
    if constants := constants_set():
        game.notes[CONSTANTS] = constants
    if all(player.bot for player in game.players):
        game.play_bots()
    file = None if save is None else SaveOnDisk(saves_folder(), save)
    if file is not None:
        file.write(game, overwrite)
    if as_json:
        print_log(game)
        return
    if players is not None:
        screen.show(title)
    # A game between bots is already over and cannot be resumed, so it is saved only if --save was given.
    saver = None if game.over and file is None else Saver(tr, file, source)
    Session(game, screen, saver, timer=timer, pace=pace).run()
