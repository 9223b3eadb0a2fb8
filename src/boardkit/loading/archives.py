"""A pack's folder inside a zip file. Nothing is unpacked on disk."""

from __future__ import annotations

import io
import posixpath
import unicodedata
import zipfile
from pathlib import Path, PurePosixPath, PureWindowsPath

from boardkit.engine import limits
from boardkit.loading.files import MAIN_FILES, Folder, best_decoding
from boardkit.loading.nodes import WORKBOOK_SUFFIXES, Place, Report, Source, brief

_NAMED_IN_UTF8 = 0x800
_ENCRYPTED = 0x1


class Archive:
    def __init__(self, path: Path, content: bytes, report: Report) -> None:
        self.path, self._at = path, Place(Source(str(path)))
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except Exception:  # A damaged file can make zipfile raise nearly anything.
            report.stop(self._at, "not_a_zip")
        parts = {_name(part): part for part in self._zip.infolist()}
        self.parts = {name: part for name, part in parts.items() if _is_content(name)}
        if len(parts) > limits.ZIPPED_FILES or sum(part.file_size for part in parts.values()) > limits.UNZIPPED_BYTES:
            report.stop(self._at, "zip_too_big", files=limits.ZIPPED_FILES, limit=limits.UNZIPPED_BYTES // 10**6)
        if any(part.flag_bits & _ENCRYPTED for part in parts.values()):
            report.stop(self._at, "zip_locked")

    def read(self, name: str) -> bytes | None:
        """None if it is damaged."""
        part = self.parts[name]
        try:
            # The other methods unpack with no bound.
            if part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                with self._zip.open(part) as file:
                    return file.read(part.file_size + 1)
        except Exception:
            pass
        return None

    def main_file(self, report: Report) -> tuple[ZippedFolder, str]:
        """The pack nearest the top, whether a folder or only its contents were zipped."""
        paths = [PurePosixPath(name) for name in self.parts]
        found = [path for path in paths if path.name in MAIN_FILES]
        found = found or [path for path in paths if path.suffix.lower() in WORKBOOK_SUFFIXES]
        top = [path for path in found if len(path.parts) == min(len(one.parts) for one in found)]
        top = [path for path in top if path.parent.name == self.path.stem] or top
        if len({path.parent if path.name in MAIN_FILES else path for path in top}) != 1:
            report.stop(self._at, "zip_of_several" if top else "zip_of_none", packs=[brief(path) for path in top[:5]])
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

    def read(self, name: str, at: Place, report: Report, limit: int = limits.FILE_BYTES) -> bytes | None:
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


def _name(part: zipfile.ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so, and Windows in its old code page."""
    name = part.filename
    if not name.isascii() and not part.flag_bits & _NAMED_IN_UTF8:
        name = str(best_decoding(name.encode("cp437", "replace"), ["utf_8", "cp850"]) or name)
    return unicodedata.normalize("NFC", name.replace("\\", "/")).removeprefix("./")


def _is_content(name: str) -> bool:
    steps = name.split("/")
    return (
        name.isprintable() and {"", ".", "..", "__MACOSX"}.isdisjoint(steps) and not steps[-1].startswith(("._", "~$"))
    )
