"""Saves games in the saves' folder, and lists the unfinished ones that can be resumed."""

from __future__ import annotations

import hashlib
import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from boardkit import Game, Pack, SaveError, installed_packs
from boardkit.loading.saved_games import HeldSave, read_summary
from boardkit.text import Text

FOLDER_VARIABLE = "BOARDKIT_SAVES"
FINISHED = "finished"
# Besides saves, the folder holds the paths of saves stored elsewhere (.path) and of each save's pack (.pack).
_SAVE, _POINTER, _SOURCE = ".jsonl", ".path", ".pack"


class UnfinishedGame(NamedTuple):
    name: str
    """The path of its save file."""
    pack_name: Text
    players: Sequence[str]
    round: int
    when: str


def saves_folder() -> Path:
    chosen = os.environ.get(FOLDER_VARIABLE)
    return Path(chosen).expanduser() if chosen else user_data_path("boardkit", appauthor=False) / "saves"


def lasting_source(source: str) -> str:
    """An installed pack's name, or else the pack's absolute path, so that it works from any working directory."""
    return source if source in installed_packs() else str(Path(source).resolve())


def unfinished_games(folder: Path, on_error: Callable[[SaveError], object]) -> Iterator[UnfinishedGame]:
    """Yields the games that can be resumed, the most recently saved first."""
    paths = [*folder.glob(f"*{_SAVE}"), *(Path(_read_note(note) or "") for note in folder.glob(f"*{_POINTER}"))]
    times = {path.resolve(): path.stat().st_mtime for path in paths if path.is_file()}
    for path in sorted(times, key=times.__getitem__, reverse=True):
        try:
            glance = read_summary(path)
        except SaveError as error:
            on_error(error)
            continue
        if not glance.over:
            yield UnfinishedGame(str(path), *glance[:3], f"{datetime.fromtimestamp(times[path]):%Y-%m-%d %H:%M}")


def _read_note(path: Path) -> str | None:
    with suppress(OSError):
        return os.fsdecode(path.read_bytes())
    return None


class SaveOnDisk:
    """One game's save file. It is locked against other programs until `close` is called."""

    def __init__(self, folder: Path, path: Path) -> None:
        self.path = path
        self._folder = folder
        self._file = HeldSave(path)
        self._exists = False
        self._noted_source: str | None = None
        self._is_automatic = path.resolve().parent == folder.resolve() and path.suffix == _SAVE

    @classmethod
    def automatic(cls, folder: Path, pack: Pack) -> SaveOnDisk:
        return cls(folder, folder / f"{pack.id}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(2)}{_SAVE}")

    def read(self, pack: Pack | None = None) -> Game:
        game = self._file.read(pack)
        self._list(game)
        return game

    def write(self, game: Game, overwrite: bool = False) -> None:
        if self._exists or self._is_automatic:
            # Recreate the folder in case it was deleted. If that fails, the write below reports the cause.
            with suppress(OSError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
        self._file.write(game, overwrite)
        if not self._exists:
            self._list(game)

    def _list(self, game: Game) -> None:
        self._exists = True
        if not game.over and not self._is_automatic:
            self._write_note(_POINTER, str(self.path.resolve()))

    def pack_source(self, game: Game) -> str | None:
        noted = _read_note(self._note(_SOURCE))
        return noted or (game.pack.id if game.pack.id in installed_packs() else None)

    def note_pack_source(self, source: str) -> None:
        # The pack's path is kept outside the save, so that a shared save cannot make us load a stranger's path.
        if source != self._noted_source:
            self._noted_source = source
            self._write_note(_SOURCE, lasting_source(source))

    def _note(self, suffix: str) -> Path:
        return self._folder / (hashlib.sha256(os.fsencode(self.path.resolve())).hexdigest()[:16] + suffix)

    def _write_note(self, suffix: str, text: str) -> None:
        # These side files are only a convenience, so a failure to write one is ignored.
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._note(suffix).write_bytes(os.fsencode(text))

    def close(self, game: Game) -> None:
        """Unlocks the file. A finished game is taken off the list of games to resume, but is kept for `replay`."""
        self._file.release()
        if not game.over:
            return
        with suppress(OSError):
            for suffix in (_POINTER, _SOURCE):
                self._note(suffix).unlink(missing_ok=True)
            target = self._folder / FINISHED / self.path.name
            if self._is_automatic and not target.exists():
                target.parent.mkdir(exist_ok=True)
                self.path = self.path.rename(target)
