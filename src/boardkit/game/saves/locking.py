"""A file with one writer at a time. The lock is the operating system's, so a crash releases it."""

from __future__ import annotations

import errno
import os
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

# Long enough for another program's single save to end.
_PATIENCE_SECONDS = 1.0
_BUSY = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)


class InUse(Exception):
    """Another writer holds the file."""


class LockedFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._held: BinaryIO | None = None

    def lock(self) -> bool:
        """Locks whichever file has this name now, and says whether there is one."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        try:
            # Looked at again once it is locked: the last writer may have put another file in its place.
            while self._held is None or not os.path.samestat(os.fstat(self._held.fileno()), self.path.stat()):
                self.unlock()
                # Some network disks lock only what is open for writing.
                file = self.path.open("r+b" if os.access(self.path, os.W_OK) else "rb")
                if _try_lock(file):
                    self._held = file
                    continue
                file.close()
                if time.monotonic() > deadline:
                    raise InUse
                time.sleep(0.005)
        except (FileNotFoundError, NotADirectoryError):
            self.unlock()
        return self._held is not None

    def unlock(self) -> None:
        if self._held is not None:
            self._held.close()
        self._held = None

    __del__ = unlock

    def replace(self, content: bytes, overwrite: bool, mode: int = 0o666) -> None:
        """Writes the file whole or not at all, and holds it. Without `overwrite`, raises `FileExistsError`."""
        draft = self.path.parent / f".{secrets.token_hex(6)}.tmp"
        file = open(draft, "xb", opener=lambda path, flags: os.open(path, flags, mode))  # noqa: SIM115
        try:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            _try_lock(file)
            if sys.platform == "win32":
                # It renames no file that is open.
                file.close()
                self.unlock()
            if overwrite:
                draft.replace(self.path)
            else:
                _name_if_free(draft, self.path)
        except BaseException:
            with suppress(OSError):
                file.close()
            raise
        finally:
            with suppress(OSError):
                draft.unlink()
        self.unlock()
        self._held = None if file.closed else file
        self.lock()
        _sync_folder(self.path.parent)


def _try_lock(file: BinaryIO) -> bool:
    """False only if somebody else has the lock. Where there are no locks, as in a page, the file goes without."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # A byte past the end of any save, since a locked one cannot even be read.
            file.seek(2**31 - 2)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (ImportError, OSError) as error:
        return getattr(error, "errno", None) not in _BUSY
    return True


def _name_if_free(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except (AttributeError, OSError):
        # The name is taken, or this disk has no links.
        if path.exists():
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        draft.rename(path)


def _sync_folder(folder: Path) -> None:
    # Makes the new name survive a power cut. Windows cannot open a folder, and does not need to.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
