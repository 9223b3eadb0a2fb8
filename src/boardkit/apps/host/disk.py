"""Saves games in the saves' folder, and lists the unfinished ones that can be resumed."""

from __future__ import annotations

import hashlib
import os
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from boardkit import Game, Pack, SaveError, installed_packs
from boardkit.apps.host.lessons import GAME_NOTES_KEY
from boardkit.loading.saved_games import HeldSave, read_summary
from boardkit.text import Text

FOLDER_VARIABLE = "BOARDKIT_SAVES"
FINISHED = "finished"
_HEADER_START_BYTES = 8_000
# Besides saves, the folder holds the paths of saves stored elsewhere (.path) and of each save's pack (.pack).
_SAVE_SUFFIX, _SAVE_PATH_SUFFIX, _PACK_PATH_SUFFIX = ".jsonl", ".path", ".pack"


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


def absolute_pack_source(source: str) -> str:
    """An installed pack's name, or else the pack's absolute path, so that it works from any working directory."""
    return source if source in installed_packs() else str(Path(source).resolve())


def unfinished_games(folder: Path, on_error: Callable[[SaveError], object]) -> Iterator[UnfinishedGame]:
    """Yields the games that can be resumed, the most recently saved first."""
    return (game for game, is_over in _listed(_saves_in(folder), on_error) if not is_over)


def past_lessons(folder: Path) -> Iterator[UnfinishedGame]:
    """Yields every lesson, finished or not, the most recently saved first."""
    paths = [*_saves_in(folder), *(folder / FINISHED).glob(f"*{_SAVE_SUFFIX}")]
    return (game for game, _ in _listed(filter(_is_lesson, paths), lambda error: None))


def _is_lesson(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        # A lesson has manual chance, which its header says before the pack. That saves reading the other games.
        start = file.read(_HEADER_START_BYTES)
        return b'"manual_chance":true' in start and f'"{GAME_NOTES_KEY}"'.encode() in start + file.read()
    return False


def _saves_in(folder: Path) -> list[Path]:
    elsewhere = (Path(_read_side_file(file) or "") for file in folder.glob(f"*{_SAVE_PATH_SUFFIX}"))
    return [path for path in (*folder.glob(f"*{_SAVE_SUFFIX}"), *elsewhere) if path.is_file()]


def _listed(paths: Iterable[Path], on_error: Callable[[SaveError], object]) -> Iterator[tuple[UnfinishedGame, bool]]:
    """Each save's entry for a list, with whether its game is over."""
    times = {path.resolve(): path.stat().st_mtime for path in paths}
    for path in sorted(times, key=times.__getitem__, reverse=True):
        try:
            summary = read_summary(path)
        except SaveError as error:
            on_error(error)
            continue
        when = f"{datetime.fromtimestamp(times[path]):%Y-%m-%d %H:%M}"
        yield UnfinishedGame(str(path), *summary[:3], when), summary.over


def _read_side_file(path: Path) -> str | None:
    with suppress(OSError):
        return os.fsdecode(path.read_bytes())
    return None


class SaveOnDisk:
    """One game's save file. It is locked against other programs until `close` is called."""

    def __init__(self, folder: Path, path: Path) -> None:
        self.path = path
        self._saves_folder = folder
        self._locked_save = HeldSave(path)
        self._file_exists = False
        self._recorded_pack_source: str | None = None
        self._is_in_saves_folder = path.resolve().parent == folder.resolve() and path.suffix == _SAVE_SUFFIX

    @classmethod
    def automatic(cls, folder: Path, pack: Pack) -> SaveOnDisk:
        return cls(folder, folder / f"{pack.id}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(2)}{_SAVE_SUFFIX}")

    def read(self, pack: Pack | None = None) -> Game:
        game = self._locked_save.read(pack)
        self._register_as_resumable(game)
        return game

    def write(self, game: Game, overwrite: bool = False) -> None:
        if self._file_exists or self._is_in_saves_folder:
            # Recreate the folder in case it was deleted. If that fails, the write below reports the cause.
            with suppress(OSError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
        self._locked_save.write(game, overwrite)
        if not self._file_exists:
            self._register_as_resumable(game)

    def _register_as_resumable(self, game: Game) -> None:
        self._file_exists = True
        if not game.over and not self._is_in_saves_folder:
            self._write_side_file(_SAVE_PATH_SUFFIX, str(self.path.resolve()))

    def pack_source(self, game: Game) -> str | None:
        noted = _read_side_file(self._side_file_path(_PACK_PATH_SUFFIX))
        return noted or (game.pack.id if game.pack.id in installed_packs() else None)

    def note_pack_source(self, source: str) -> None:
        # The pack's path is kept outside the save, so that a shared save cannot make us load a stranger's path.
        if source != self._recorded_pack_source:
            self._recorded_pack_source = source
            self._write_side_file(_PACK_PATH_SUFFIX, absolute_pack_source(source))

    def _side_file_path(self, suffix: str) -> Path:
        return self._saves_folder / (hashlib.sha256(os.fsencode(self.path.resolve())).hexdigest()[:16] + suffix)

    def _write_side_file(self, suffix: str, text: str) -> None:
        # These side files are only a convenience, so a failure to write one is ignored.
        with suppress(OSError):
            self._saves_folder.mkdir(parents=True, exist_ok=True)
            self._side_file_path(suffix).write_bytes(os.fsencode(text))

    def close(self, game: Game) -> None:
        """Unlocks the file. A finished game is taken off the list of games to resume, but is kept for `replay`."""
        self._locked_save.release()
        if not game.over:
            return
        with suppress(OSError):
            for suffix in (_SAVE_PATH_SUFFIX, _PACK_PATH_SUFFIX):
                self._side_file_path(suffix).unlink(missing_ok=True)
            target = self._saves_folder / FINISHED / self.path.name
            if self._is_in_saves_folder and not target.exists():
                target.parent.mkdir(exist_ok=True)
                self.path = self.path.rename(target)
