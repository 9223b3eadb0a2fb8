"""Saves the terminal's game. A failure to save is reported to the players, but never stops the game."""

from __future__ import annotations

from boardkit import Game, SaveError
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import Translator, line
from boardkit.apps.host.disk import SaveOnDisk, saves_folder
from boardkit.text.plain import command_line


class Saver:
    """Saves a game to the given file. Without one, or if writing fails, it uses a new file in the saves' folder."""

    def __init__(self, tr: Translator, file: SaveOnDisk | None = None, pack_source: str | None = None) -> None:
        self._tr = tr
        self._save_file = file
        self._last_save_succeeded = True
        self.pack_source = pack_source
        #: Messages about saving that have not been shown to the players yet.
        self.news: list[str] = []

    def write(self, game: Game) -> None:
        had_succeeded, self._last_save_succeeded, failures = self._last_save_succeeded, True, []
        for file in filter(None, (self._save_file, SaveOnDisk.automatic(saves_folder(), game.pack))):
            try:
                file.write(game)
            except SaveError as error:
                failures.append(error.text(self._tr.lang))
                continue
            if file is not self._save_file and (failures or not had_succeeded):
                self.news += [*failures, self._tr("save.moved", path=str(file.path))]
            elif not had_succeeded:
                self.news.append(self._tr("save.again"))
            self._save_file = file
            if self.pack_source is not None and not game.over:
                file.note_pack_source(self.pack_source)
            return
        self._last_save_succeeded = False
        if had_succeeded:
            self.news += [failures[0], self._tr("save.failing")]

    def close(self, game: Game) -> None:
        if self._save_file is not None:
            self._save_file.close(game)

    def show_farewell(self, game: Game, screen: Screen) -> None:
        if self._save_file is None or not self._last_save_succeeded:
            screen.show(line(self._tr("save.lost"), "bold red"))
            return
        screen.show("", line(self._tr("leave.over" if game.over else "leave")))
        screen.show_unwrapped(
            "  " + command_line(["boardkit", "replay" if game.over else "resume", str(self._save_file.path)])
        )
