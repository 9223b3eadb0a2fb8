"""A save on disk. It is created whole or not at all, and then only grows."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from boardkit.engine import limits
from boardkit.engine.config import GameConfig
from boardkit.engine.events import json_copy
from boardkit.engine.history import Record
from boardkit.errors import SaveError
from boardkit.game.saves.checks import check_size, values_in
from boardkit.game.saves.lines import Tail, additions, whole_save
from boardkit.game.saves.locking import InUse, LockedFile
from boardkit.text.catalogs import SAVES as MESSAGES

_FINGERPRINT_BYTES = 512


class SaveChanged(SaveError):
    """The file no longer holds what this game last read from it or wrote to it."""


class _KnownContents(NamedTuple):
    """What a file is known to hold."""

    pack: object
    head: Record
    notes: Mapping[str, object]
    sound_bytes: int
    """The length of the complete lines. Anything after them was cut short by a crash, and the next save drops it."""
    fingerprint: tuple[int, bytes, bytes]
    values: int
    tail: Tail


class SaveFile:
    """Remembers what a file holds, so that the next save adds only what is new.

    Each write locks the file. With `hold`, it stays locked from the first read or write until `release`.
    """

    def __init__(self, path: str | os.PathLike[str], hold: bool = False) -> None:
        self._name = str(path)
        self._file = LockedFile(Path(path))
        self._keeps_lock = hold
        self._known_contents: _KnownContents | None = None

    def is_at(self, path: str | os.PathLike[str]) -> bool:
        return Path(path).resolve() == self._file.path

    def release(self) -> None:
        self._file.unlock()

    def read(self) -> bytes:
        with self._raising_save_errors("save.unreadable"):
            if self._keeps_lock:
                self._file.lock()
            with self._file.path.open("rb") as stream:
                return stream.read(limits.SAVE_BYTES + 1)

    def note(
        self,
        content: bytes,
        pack: object,
        head: Record,
        notes: Mapping[str, object],
        sound_bytes: int,
        values: int,
        tail: Tail,
    ) -> None:
        """Remembers what the bytes that were just read or written hold, so that the next save can append to them."""
        self._known_contents = _KnownContents(
            pack, head, json_copy(notes), sound_bytes, _fingerprint(io.BytesIO(content)), values, tail
        )

    def write(
        self,
        pack: Mapping[str, object],
        config: GameConfig,
        manual: bool,
        head: Record,
        notes: Mapping[str, object],
        overwrite: bool,
    ) -> None:
        with self._raising_save_errors("save.unwritable"):
            exists, known = self._file.lock(), self._known_contents
            if exists and known is not None:
                with self._file.path.open("rb") as stream:
                    if _fingerprint(stream) != known.fingerprint:
                        raise SaveChanged(MESSAGES("save.changed", path=self._name))
                if known.pack is pack:
                    lines, tail = additions(config.rules, known.tail, known.head, head, known.notes, notes)
                    more = lines.encode("utf-8")
                    values = known.values + values_in(more, config.rules)
                    check_size(known.sound_bytes + len(more), values)
                    self._append(
                        known, more, known._replace(head=head, notes=json_copy(notes), values=values, tail=tail)
                    )
                    return
            elif exists and not overwrite:
                raise FileExistsError
            lines, tail = whole_save(pack, config, manual, head, notes)
            content = lines.encode("utf-8")
            check_size(len(content), values := values_in(content, config.rules))
            self._file.replace(content, overwrite=exists)
            self.note(content, pack, head, notes, len(content), values, tail)

    def _append(self, known: _KnownContents, more: bytes, after: _KnownContents) -> None:
        if not more:
            return
        with self._file.path.open("r+b", buffering=0) as stream:
            try:
                stream.truncate(known.sound_bytes)
                stream.seek(-1, os.SEEK_END)
                # An editor may have removed the last line break.
                left = memoryview(more if stream.read(1) == b"\n" else b"\n" + more)
                while left:
                    left = left[stream.write(left) :]
                os.fsync(stream.fileno())
                known = after._replace(sound_bytes=stream.tell())
            except BaseException:
                # A full disk may have taken only the move's first line. Remove it, or half a move would be loaded.
                stream.truncate(known.sound_bytes)
                raise
            finally:
                self._known_contents = known._replace(fingerprint=_fingerprint(stream))

    @contextmanager
    def _raising_save_errors(self, key: str) -> Iterator[None]:
        try:
            if self._file.path.exists() and not self._file.path.is_file():
                raise SaveError(MESSAGES("save.not_a_file", path=self._name))
            yield
        except InUse:
            raise SaveError(MESSAGES("save.in_use", path=self._name)) from None
        except FileExistsError:
            raise SaveError(MESSAGES("save.exists", path=self._name)) from None
        except OSError as error:
            raise SaveError(MESSAGES(key, path=self._name, cause=error.strerror or str(error))) from error
        finally:
            if not self._keeps_lock:
                self.release()


def _fingerprint(stream: BinaryIO) -> tuple[int, bytes, bytes]:
    """The file's size, first bytes and last bytes. These reveal another writer's changes without reading it all."""
    size = stream.seek(0, os.SEEK_END)
    stream.seek(max(size - _FINGERPRINT_BYTES, 0))
    end = stream.read(_FINGERPRINT_BYTES)
    stream.seek(0)
    return size, stream.read(_FINGERPRINT_BYTES), end
