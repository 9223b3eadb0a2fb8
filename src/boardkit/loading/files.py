"""Reads a pack's files, and nothing outside its folder."""

from __future__ import annotations

import codecs
import os
import re
import unicodedata
from functools import reduce
from pathlib import Path, PureWindowsPath

from boardkit.engine import limits
from boardkit.loading.nodes import Place, Report, Source, brief
from boardkit.text import UNPRINTABLE

MAIN_FILES = ("pack.yaml", "pack.yml")

_SIGN = r"[^\x00-\x7f\w\s]"
# Composing accents takes a time that grows with the square of the number on one letter.
PILED_SIGNS = re.compile(f"(?<!{_SIGN}){_SIGN}{{{limits.SIGNS_IN_A_ROW + 1}}}")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_LETTER = re.compile(rb"[\xc3\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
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


def decode(content: bytes, source: Source, report: Report) -> str | None:
    """A text file in UTF-8, UTF-16 or Windows-1252, with plain line ends and composed accents."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)), None)
    if encoding is None and len(content) > 1 and content[:2].count(0) == 1:
        encoding = "utf-16-le" if content[0] else "utf-16-be"
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        before = content[: error.start].decode(encoding or "utf-8", "replace")
        at = Place(source, before.count("\n") + 1, len(before) - before.rfind("\n"))
        source.lines = content.decode(encoding or "utf-8", "replace").split("\n")
        if encoding or content.startswith(codecs.BOM_UTF8) or _UTF8_LETTER.search(content):
            report.add(at, "mixed_encoding")
            return None
        text = content.decode("cp1252", "replace")
        for other, name in _OLD_ENCODINGS.items():
            if len(_COMMON_ACCENTS.findall(content.decode(other))) > len(_COMMON_ACCENTS.findall(text)):
                report.add(at, "old_encoding", name=name)
                return None
        if "\ufffd" in text:
            report.add(at, "mixed_encoding")
            return None
    if piled := PILED_SIGNS.search(text):
        report.add(Place(source, text.count("\n", 0, piled.start()) + 1, 1), "piled_signs", limit=limits.SIGNS_IN_A_ROW)
        return None
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))
