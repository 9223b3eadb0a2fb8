"""Writes what was drawn to a file."""

from __future__ import annotations

import os
from pathlib import Path

from boardkit.errors import BoardkitError
from boardkit.text.catalogs import RENDER as MESSAGES

_SIGNATURES = {".svg": b"<svg", ".pdf": b"%PDF", ".html": b"<!DOCTYPE html>", ".csv": b"\xef\xbb\xbfgame,seed,"}


def check_name(path: Path, suffix: str) -> None:
    """Refuses another format's name, which would mislead, or overwrite a pack or a save by a slip."""
    named = {"file": path, "format": suffix[1:].upper(), "suffix": suffix}
    if path.suffix.lower() not in ("", suffix, ".htm" if suffix == ".html" else suffix):
        raise BoardkitError(MESSAGES("file.suffix", **named))
    if not path.suffix and path.is_file():
        with path.open("rb") as file:
            if file.read(len(_SIGNATURES[suffix])) not in (b"", _SIGNATURES[suffix]):
                raise BoardkitError(MESSAGES("file.exists", **named))


def write_whole(path: Path, content: bytes) -> None:
    """A failure leaves any earlier file as it was."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".boardkit-{os.getpid()}.tmp")
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BoardkitError(MESSAGES("file.failed", file=path, reason=error.strerror or error)) from error
