"""`boardkit resume`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from boardkit import SetupError, translate
from boardkit.apps.cli.options import (
    echo,
    follow_lang_flag,
    lang_option,
    open_pack,
    pace_option,
    set_option,
    timer_option,
)
from boardkit.apps.cli.terminal import rulebook
from boardkit.apps.cli.terminal.prompts import Item, Menu, Prompter, Quit
from boardkit.apps.cli.terminal.saving import Saver
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.session import Session
from boardkit.apps.cli.terminal.wording import Translator, line
from boardkit.apps.host.disk import SaveOnDisk, saves_folder, unfinished_games
from boardkit.apps.host.lessons import is_lesson
from boardkit.apps.host.pack_changes import pack_change_warning
from boardkit.text.catalogs import HOST as HOST_MESSAGES

_GAMES_PER_MENU_PAGE = 8


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)
@click.option("--pack", "source", metavar="PACK", help="Go on with this pack, in place of the one in the save.")
@set_option
@lang_option
@timer_option
@pace_option
def command(file: Path | None, source: str | None, lang: str, timer: bool, pace: float | None) -> None:
    """Go on with a saved game.

    Without FILE it offers the unfinished games. A game keeps its language unless --lang is given.
    """
    screen = Screen()
    try:
        file = file or _ask_which_save(Prompter(screen, Translator(lang)))
    except (Quit, EOFError):
        return
    if file is None:
        echo(Translator(lang)("resume.none", folder=str(saves_folder())))
        return
    save = SaveOnDisk(saves_folder(), file)
    game = save.read(None if source is None else open_pack(source))
    if is_lesson(game):
        raise SetupError(HOST_MESSAGES("lesson.elsewhere", path=str(file)))
    follow_lang_flag(game, lang)
    tr = Translator(game.lang)
    screen.show(rulebook.title_card(game.pack, game.lang))
    if source is None and (news := pack_change_warning(game, save.pack_source(game))):
        screen.show(line(f"{news.render(game.lang)} {tr('resume.new_pack')}", "yellow"))
    Session(game, screen, Saver(tr, save, source or save.pack_source(game)), timer=timer, pace=pace).run(resumed=True)


def _ask_which_save(prompter: Prompter) -> Path | None:
    tr, unfinished = prompter.tr, _unfinished_game_items(prompter.tr)
    items = list(islice(unfinished, _GAMES_PER_MENU_PAGE + 1))
    while items:
        shown, items = items[:_GAMES_PER_MENU_PAGE], items[_GAMES_PER_MENU_PAGE:]
        menu: Menu[Path | None] = Menu([*shown, *[Item(tr("resume.older"), None)] * len(items)])
        if picked := prompter.choose([line(tr("resume.which"), "bold")], menu):
            return picked
        items += islice(unfinished, _GAMES_PER_MENU_PAGE)
    return None


def _unfinished_game_items(tr: Translator) -> Iterator[Item[Path]]:
    for game in unfinished_games(saves_folder(), lambda error: echo(error.text(tr.lang), err=True)):
        label = tr("labelled", label=translate(game.pack_name, tr.lang), value=game.players)
        yield Item(label, Path(game.name), line(tr("resume.note", round=game.round, when=game.when), "dim"))
