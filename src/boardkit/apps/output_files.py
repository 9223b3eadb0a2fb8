"""Checks the name of a command's output file, and writes that file."""

from __future__ import annotations

from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO

from boardkit.errors import BoardkitError
from boardkit.text.atomic_files import atomic_write
from boardkit.text.catalogs import RENDER as MESSAGES

_FIRST_BYTES_BY_SUFFIX = {
    ".svg": b"<svg",
    ".pdf": b"%PDF",
    ".html": b"<!DOCTYPE html>",
    ".csv": b"\xef\xbb\xbfgame,seed,",
}


def check_name(path: Path, suffix: str) -> None:
    """Refuses a file name that belongs to another format, so that a typo cannot overwrite a pack or a save."""
    named = {"file": path, "format": suffix[1:].upper(), "suffix": suffix}
    if path.suffix.lower() not in ("", suffix, ".htm" if suffix == ".html" else suffix):
        raise BoardkitError(MESSAGES("file.suffix", **named))
    if not path.suffix and path.is_file():
        with path.open("rb") as file:
            if file.read(len(_FIRST_BYTES_BY_SUFFIX[suffix])) not in (b"", _FIRST_BYTES_BY_SUFFIX[suffix]):
                raise BoardkitError(MESSAGES("file.exists", **named))


def open_output(path: Path) -> AbstractContextManager[BinaryIO]:
    """Opens a file so that a failure leaves any earlier one as it was. A device or a pipe is written directly."""
    return path.open("wb") if path.exists() and not path.is_file() else atomic_write(path.resolve())


def write_whole(path: Path, content: bytes) -> None:
    """Writes a file atomically, and creates its folder if that is missing."""
    try:
        if not path.exists():
            path.resolve().parent.mkdir(parents=True, exist_ok=True)
        with open_output(path) as file:
            file.write(content)
    except OSError as error:
        raise BoardkitError(MESSAGES("file.failed", file=path, reason=error.strerror or error)) from error
