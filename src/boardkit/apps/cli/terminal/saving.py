"""Saves the terminal's game. A failure to save is reported to the players, but never stops the game."""

from __future__ import annotations

from boardkit import Game, SaveError
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import Wording, line
from boardkit.apps.host.disk import SaveOnDisk, saves_folder
from boardkit.text.plain import command_line


class Saver:
    """Saves a game to the given file. Without one, or if writing fails, it uses a new file in the saves' folder."""

    def __init__(self, say: Wording, file: SaveOnDisk | None = None, pack_source: str | None = None) -> None:
        self._say = say
        self._file = file
        self._is_up_to_date = True
        self.pack_source = pack_source
        #: Messages about saving that have not been shown to the players yet.
        self.news: list[str] = []

    def write(self, game: Game) -> None:
        was_up_to_date, self._is_up_to_date, failures = self._is_up_to_date, True, []
        for file in filter(None, (self._file, SaveOnDisk.automatic(saves_folder(), game.pack))):
            try:
                file.write(game)
            except SaveError as error:
                failures.append(error.text(self._say.lang))
                continue
            if file is not self._file and (failures or not was_up_to_date):
                self.news += [*failures, self._say("save.moved", path=str(file.path))]
            elif not was_up_to_date:
                self.news.append(self._say("save.again"))
            self._file = file
            if self.pack_source is not None and not game.over:
                file.note_pack_source(self.pack_source)
            return
        self._is_up_to_date = False
        if was_up_to_date:
            self.news += [failures[0], self._say("save.failing")]

    def close(self, game: Game) -> None:
        if self._file is not None:
            self._file.close(game)

    def take_leave(self, game: Game, screen: Screen) -> None:
        if self._file is None or not self._is_up_to_date:
            screen.show(line(self._say("save.lost"), "bold red"))
            return
        screen.show("", line(self._say("leave.over" if game.over else "leave")))
        screen.show_unwrapped(
            "  " + command_line(["boardkit", "replay" if game.over else "resume", str(self._file.path)])
        )
