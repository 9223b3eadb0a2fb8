"""Reads a pack's files, and nothing outside its folder."""

from __future__ import annotations

import math
import os
import re
import unicodedata
from functools import reduce
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from boardkit.engine import limits
from boardkit.loading.nodes import Place, Report, Source, brief, say
from boardkit.text import UNPRINTABLE, Phrase

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MAIN_FILES = ("pack.yaml", "pack.yml")

_SIGN = r"[^\x00-\x7f\w\s]"
# Composing accents takes a time that grows with the square of the number on one letter.
PILED_SIGNS = re.compile(f"(?<!{_SIGN}){_SIGN}{{{limits.SIGNS_IN_A_ROW + 1}}}")

_UNICODE_SIGNS = re.compile(rb"^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)|[\xc3\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_COMMON_ACCENTS = re.compile("[a-z][éèêàçôîûùâëïü]|[éèêàçôîûùâëïü][a-z]|[a-zA-Z]’[a-z]")
_OLD_ENCODINGS = {"mac_roman": "Macintosh", "cp850": "MS-DOS"}


class Folder:
    """A pack's folder. Every file of the pack is read through it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.real = Path(os.path.realpath(path))

    @property
    def name(self) -> str:
        return self.real.name

    def read(self, name: str, at: Place, report: Report, limit: int = limits.FILE_BYTES) -> bytes | None:
        """A file's bytes, or None with a fault at the place that names it."""
        written = PureWindowsPath(name)  # Takes both kinds of slash, so a pack means the same on every system.
        if written.anchor or ".." in written.parts or UNPRINTABLE.search(name):
            report.add(at, "outside_folder", file=brief(name))
            return None
        try:
            real = Path(os.path.realpath(reduce(_entry, written.parts, self.real)))
            if not real.is_relative_to(self.real):
                report.add(at, "link_outside", file=brief(name))
            elif not real.is_file():  # Nor a pipe or a device, which would never end.
                report.add(at, "no_file", file=brief(name), hint=report.suggest(name, self._neighbours(real)))
            else:
                with real.open("rb") as file:
                    content = file.read(min(limit, real.stat().st_size) + 1)
                if len(content) <= limit:
                    return content
                report.add(at, "file_too_big", file=brief(name), limit=limit // 10**6)
        except (OSError, ValueError) as error:
            report.add(at, "unreadable_file", file=brief(name), reason=getattr(error, "strerror", None) or error)
        return None

    def source(self, name: str) -> Source:
        return Source(str(self.path.joinpath(*PureWindowsPath(name).parts)), folder=self)

    def _neighbours(self, missing: Path) -> list[str]:
        near = missing.parent if missing != self.real and missing.parent.is_dir() else self.real
        found = [*near.glob("*.*"), *(path for path in self.real.glob("*/*.*") if not path.parent.is_symlink())]
        return sorted(path.relative_to(self.real).as_posix() for path in found)


def _entry(folder: Path, name: str) -> Path:
    """What a folder holds under a name, whether its accents are composed or, as macOS stores them, decomposed."""
    if name.isascii() or os.path.lexists(folder / name) or not folder.is_dir():
        return folder / name
    composed = unicodedata.normalize("NFC", name)
    alike = (entry for entry in sorted(folder.iterdir()) if unicodedata.normalize("NFC", entry.name) == composed)
    return next(alike, folder / name)


def best_decoding(content: bytes, encodings: list[str]) -> CharsetMatch | None:
    """The likeliest reading of the bytes in one of these encodings, or None if none of them fits."""
    from charset_normalizer import from_bytes

    # The library scores a short text that is full of symbols as noise. So no score is too bad, and valid UTF-8 wins.
    matches = from_bytes(content, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    return next((match for match in matches if match.encoding == "utf_8"), matches.best())


def _encoding_fault(content: bytes, match: CharsetMatch | None) -> Phrase | None:
    """Why the file would be misread, if it would. Nearly any bytes are valid Windows-1252, so that proves little."""
    if match is not None and match.encoding != "cp1252":
        return None
    if _UNICODE_SIGNS.search(content):
        return say("mixed_encoding")
    accents = len(_COMMON_ACCENTS.findall(content.decode("cp1252", "replace")))
    for encoding, name in _OLD_ENCODINGS.items():
        if len(_COMMON_ACCENTS.findall(content.decode(encoding))) > accents:
            return say("old_encoding", name=name)
    return say("mixed_encoding") if match is None else None


def decode(content: bytes, source: Source, report: Report) -> str | None:
    """A text file in UTF-8, UTF-16 or Windows-1252, with plain line ends and composed accents."""
    encodings = ["utf_8", "utf_16", "utf_32", "cp1252"]
    if content[:2].count(0) == 1:
        # UTF-16 with no byte order mark is tried only after a zero byte, because almost any short text would fit it.
        encodings = ["utf_16_le" if content[0] else "utf_16_be"]
    match = best_decoding(content, encodings)
    if message := _encoding_fault(content, match):
        shown = content.decode(errors="replace")
        before, source.lines = shown.partition("\ufffd")[0], shown.split("\n")
        report.keep(Place(source, before.count("\n") + 1, len(before) - before.rfind("\n")).fault(message))
        return None
    text = str(match)
    if piled := PILED_SIGNS.search(text):
        report.add(Place(source, text.count("\n", 0, piled.start()) + 1, 1), "piled_signs", limit=limits.SIGNS_IN_A_ROW)
        return None
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))
