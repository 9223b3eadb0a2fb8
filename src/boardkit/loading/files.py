"""Reads a pack's files from its folder or from a zip file, and nothing outside them."""

from __future__ import annotations

import io
import math
import os
import posixpath
import re
import unicodedata
import zipfile
from contextlib import suppress
from functools import reduce
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING

from boardkit.engine import limits
from boardkit.loading.nodes import MESSAGES, FaultLog, Place, Source, brief
from boardkit.text import UNPRINTABLE, Phrase

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MAIN_FILES = ("pack.yaml", "pack.yml")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
SHEET_SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES)
GEOJSON_SUFFIXES = (".geojson", ".json")
QUIZ_SUFFIXES = (".gift", ".xml")

_TAB_SEPARATOR = re.compile(r"(?:(?<=\.xls[xm])|(?<=\.ods))#", re.IGNORECASE)
_ACCENT_OR_SYMBOL = r"[^\x00-\x7f\w\s]"
# Unicode normalisation takes quadratic time in the number of accents on one letter, so long runs are refused.
STACKED_ACCENTS = re.compile(f"(?<!{_ACCENT_OR_SYMBOL}){_ACCENT_OR_SYMBOL}{{{limits.SIGNS_IN_A_ROW + 1}}}")

_TELLTALE_UNICODE_BYTES = re.compile(rb"^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)|[\xc3\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_COMMON_ACCENTS = re.compile("[a-z][éèêàçôîûùâëïü]|[éèêàçôîûùâëïü][a-z]|[a-zA-Z]’[a-z]")
_OLD_ENCODINGS = {"mac_roman": "Macintosh", "cp850": "MS-DOS"}

_ZIP_UTF8_FLAG = 0x800
_ZIP_ENCRYPTED_FLAG = 0x1


class Folder:
    """A pack's folder. Every file of the pack is read through it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.real = Path(os.path.realpath(path))
        self.files_read: set[Path] = set()

    @property
    def name(self) -> str:
        return self.real.name

    def read(self, name: str, at: Place, report: FaultLog, limit: int = limits.FILE_BYTES) -> bytes | None:
        """Returns a file's bytes. If it cannot be read, reports a fault at `at` and returns None."""
        written = PureWindowsPath(name)  # A Windows path accepts both kinds of slash, on every system.
        if written.anchor or ".." in written.parts or UNPRINTABLE.search(name):
            report.add(at, "outside_folder", file=brief(name))
            return None
        try:
            real = Path(os.path.realpath(reduce(_find_entry, written.parts, self.real)))
            if not real.is_relative_to(self.real):
                report.add(at, "link_outside", file=brief(name))
            elif not real.is_file():  # This also refuses a pipe or a device, which could be endless.
                report.add(at, "no_file", file=brief(name), hint=report.suggest(name, self._nearby_files(real)))
            else:
                with real.open("rb") as file:
                    content = file.read(min(limit, real.stat().st_size) + 1)
                self.files_read.add(real)
                if len(content) <= limit:
                    return content
                report.add(at, "file_too_big", file=brief(name), limit=limit // 10**6)
        except (OSError, ValueError) as error:
            report.add(at, "unreadable_file", file=brief(name), reason=getattr(error, "strerror", None) or error)
        return None

    def source(self, name: str) -> Source:
        return Source(str(self.path.joinpath(*PureWindowsPath(name).parts)), folder=self)

    def _nearby_files(self, missing: Path) -> list[str]:
        near = missing.parent if missing != self.real and missing.parent.is_dir() else self.real
        found = [*near.glob("*.*"), *(path for path in self.real.glob("*/*.*") if not path.parent.is_symlink())]
        return sorted(path.relative_to(self.real).as_posix() for path in found)


def split_tab(name: str) -> tuple[str, str]:
    """Splits `cards.xlsx#North` into its file name and its tab name. Either may contain a `#` or a dot."""
    file, *tab = _TAB_SEPARATOR.split(name, maxsplit=1)
    return file, "".join(tab)


def _find_entry(folder: Path, name: str) -> Path:
    """The path of `name` in a folder. Accents match whether they are composed or, as on macOS, decomposed."""
    if name.isascii() or os.path.lexists(folder / name) or not folder.is_dir():
        return folder / name
    composed = unicodedata.normalize("NFC", name)
    alike = (entry for entry in sorted(folder.iterdir()) if unicodedata.normalize("NFC", entry.name) == composed)
    return next(alike, folder / name)


def best_decoding(content: bytes, encodings: list[str]) -> CharsetMatch | None:
    """The likeliest reading of the bytes in one of these encodings, or None if none of them fits."""
    from charset_normalizer import from_bytes

    # charset_normalizer may rate a short text with symbols as noise, so set no threshold, and prefer valid UTF-8.
    matches = from_bytes(content, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    return next((match for match in matches if match.encoding == "utf_8"), matches.best())


def _mixed_or_old_encoding_fault(content: bytes, match: CharsetMatch | None) -> Phrase | None:
    """The message to give if a file mixes encodings or uses an old one, both of which can pass for Windows-1252."""
    if match is not None and match.encoding != "cp1252":
        return None
    if _TELLTALE_UNICODE_BYTES.search(content):
        return MESSAGES("mixed_encoding")
    accents = len(_COMMON_ACCENTS.findall(content.decode("cp1252", "replace")))
    for encoding, name in _OLD_ENCODINGS.items():
        if len(_COMMON_ACCENTS.findall(content.decode(encoding))) > accents:
            return MESSAGES("old_encoding", name=name)
    return MESSAGES("mixed_encoding") if match is None else None


def _in_its_encoding(content: bytes, source: Source, report: FaultLog) -> str | None:
    encodings = ["utf_8", "utf_16", "utf_32", "cp1252"]
    if content[:2].count(0) == 1:
        # UTF-16 with no byte order mark is tried only after a zero byte, because almost any short text would fit it.
        encodings = ["utf_16_le" if content[0] else "utf_16_be"]
    else:
        # Valid UTF-8 would be preferred anyway, and weighing the encodings is slow.
        with suppress(UnicodeDecodeError):
            return content.decode()
    match = best_decoding(content, encodings)
    if message := _mixed_or_old_encoding_fault(content, match):
        shown = content.decode(errors="replace")
        before, source.lines = shown.partition("\ufffd")[0], shown.split("\n")
        report.keep(Place(source, before.count("\n") + 1, len(before) - before.rfind("\n")).fault(message))
        return None
    return str(match)


def decode(content: bytes, source: Source, report: FaultLog) -> str | None:
    """Decodes UTF-8, UTF-16 or Windows-1252, and normalises line ends and accents. Returns None after a fault."""
    if (text := _in_its_encoding(content, source, report)) is None:
        return None
    if piled := STACKED_ACCENTS.search(text):
        report.add(Place(source, text.count("\n", 0, piled.start()) + 1, 1), "piled_signs", limit=limits.SIGNS_IN_A_ROW)
        return None
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))


class Archive:
    def __init__(self, path: Path, content: bytes, report: FaultLog) -> None:
        self.path, self._place = path, Place(Source(str(path)))
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except Exception:  # A damaged file can make zipfile raise nearly anything.
            report.stop(self._place, "not_a_zip")
        parts = {_entry_name(part): part for part in self._zip.infolist()}
        self.parts = {name: part for name, part in parts.items() if _is_pack_file(name)}
        if len(parts) > limits.ZIPPED_FILES or sum(part.file_size for part in parts.values()) > limits.UNZIPPED_BYTES:
            report.stop(self._place, "zip_too_big", files=limits.ZIPPED_FILES, limit=limits.UNZIPPED_BYTES // 10**6)
        if any(part.flag_bits & _ZIP_ENCRYPTED_FLAG for part in parts.values()):
            report.stop(self._place, "zip_locked")

    def read(self, name: str) -> bytes | None:
        """The bytes of one file in the archive, or None if that file is damaged."""
        part = self.parts[name]
        try:
            # Other compression methods are refused, because zipfile cannot limit how much they unpack.
            if part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                with self._zip.open(part) as file:
                    return file.read(part.file_size + 1)
        except Exception:
            pass
        return None

    def main_file(self, report: FaultLog) -> tuple[ZippedFolder, str]:
        """Finds the pack nearest to the archive's root. Returns its folder and the name of its main file."""
        paths = [PurePosixPath(name) for name in self.parts]
        found = [path for path in paths if path.name in MAIN_FILES]
        found = found or [path for path in paths if path.suffix.lower() in WORKBOOK_SUFFIXES]
        top = [path for path in found if len(path.parts) == min(len(one.parts) for one in found)]
        top = [path for path in top if path.parent.name == self.path.stem] or top
        if len({path.parent if path.name in MAIN_FILES else path for path in top}) != 1:
            problem = "zip_of_several" if top else "zip_of_none"
            report.stop(self._place, problem, packs=[brief(path) for path in top[:5]])
        return ZippedFolder(self, top[0].parent), top[0].name


class ZippedFolder(Folder):
    def __init__(self, archive: Archive, inside: PurePosixPath) -> None:
        super().__init__(archive.path / inside)
        self.archive, self.inside = archive, inside

    @property
    def name(self) -> str:
        return self.inside.name or self.archive.path.stem

    def files(self) -> list[PurePosixPath]:
        return [path for path in map(PurePosixPath, self.archive.parts) if path.is_relative_to(self.inside)]

    def pack_at(self, steps: tuple[str, ...]) -> tuple[ZippedFolder, str] | None:
        inside = PurePosixPath(posixpath.normpath(self.inside.joinpath(*steps)))
        main = next((name for name in MAIN_FILES if str(inside / name) in self.archive.parts), None)
        return None if main is None else (ZippedFolder(self.archive, inside), main)

    def read(self, name: str, at: Place, report: FaultLog, limit: int = limits.FILE_BYTES) -> bytes | None:
        written, parts = PureWindowsPath(name), self.archive.parts
        wanted = unicodedata.normalize("NFC", str(self.inside.joinpath(*written.parts)))
        if written.anchor or ".." in written.parts:
            report.add(at, "outside_folder", file=brief(name))
        elif wanted not in parts:
            near = [one.removeprefix(f"{self.inside}/") for one in parts]
            report.add(at, "no_file", file=brief(name), hint=report.suggest(name, near))
        elif parts[wanted].file_size > limit:
            report.add(at, "file_too_big", file=brief(name), limit=limit // 10**6)
        elif (content := self.archive.read(wanted)) is None:
            report.add(at, "damaged_in_zip", file=brief(name))
        else:
            return content
        return None


def _entry_name(part: zipfile.ZipInfo) -> str:
    """The name of a zipped file. macOS writes names in UTF-8 without flagging it, and Windows in code page 850."""
    name = part.filename
    if not name.isascii() and not part.flag_bits & _ZIP_UTF8_FLAG:
        name = str(best_decoding(name.encode("cp437", "replace"), ["utf_8", "cp850"]) or name)
    return unicodedata.normalize("NFC", name.replace("\\", "/")).removeprefix("./")


def _is_pack_file(name: str) -> bool:
    steps = name.split("/")
    is_system_file = "__MACOSX" in steps or steps[-1].startswith(("._", "~$"))
    return name.isprintable() and {"", ".", ".."}.isdisjoint(steps) and not is_system_file
