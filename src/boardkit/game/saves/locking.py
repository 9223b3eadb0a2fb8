"""A file with one writer at a time. The lock is the operating system's, so a crash releases it."""

from __future__ import annotations

import errno
import os
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from boardkit.text.atomic_files import atomic_write

# Long enough for another program's single save to end.
_LOCK_TIMEOUT_SECONDS = 1.0
_ERRNOS_OF_LOCKED_FILE = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)


class InUse(Exception):
    """Another writer holds the file."""


class LockedFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._locked_stream: BinaryIO | None = None

    def lock(self) -> bool:
        """Locks whichever file has this name now, and says whether there is one."""
        deadline = time.monotonic() + _LOCK_TIMEOUT_SECONDS
        try:
            # Looked at again once it is locked: the last writer may have put another file in its place.
            while self._locked_stream is None or not os.path.samestat(
                os.fstat(self._locked_stream.fileno()), self.path.stat()
            ):
                self.unlock()
                # Some network disks lock only what is open for writing.
                file = self.path.open("r+b" if os.access(self.path, os.W_OK) else "rb")
                if _try_lock(file):
                    self._locked_stream = file
                    continue
                file.close()
                if time.monotonic() > deadline:
                    raise InUse
                time.sleep(0.005)
        except (FileNotFoundError, NotADirectoryError):
            self.unlock()
        return self._locked_stream is not None

    def unlock(self) -> None:
        if self._locked_stream is not None:
            self._locked_stream.close()
        self._locked_stream = None

    __del__ = unlock

    def replace(self, content: bytes, overwrite: bool, mode: int = 0o666) -> None:
        """Writes the file whole or not at all, and holds it. Without `overwrite`, raises `FileExistsError`."""
        with ExitStack() as on_failure:
            with atomic_write(self.path, overwrite=overwrite, mode=mode) as file:
                file.write(content)
                if sys.platform == "win32":
                    # Windows cannot rename or replace a file that is open.
                    held = None
                    self.unlock()
                else:
                    # A second descriptor keeps the new file locked while it is closed and renamed.
                    held = on_failure.enter_context(os.fdopen(os.dup(file.fileno()), "wb"))
                    _try_lock(held)
            on_failure.pop_all()
        self.unlock()
        self._locked_stream = held
        self.lock()


def _try_lock(file: BinaryIO) -> bool:
    """Returns False if another process holds the lock.

    A system that cannot lock files, such as Python in a browser, gets True, and uses the file unlocked.
    """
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
        return getattr(error, "errno", None) not in _ERRNOS_OF_LOCKED_FILE
    return True
