"""Reads the starter variant that a pack ships."""

from __future__ import annotations

import re
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from boardkit.errors import PackError
from boardkit.loading.files import Folder, decode
from boardkit.loading.nodes import FaultLog, Place
from boardkit.loading.sheets.tables import Rows, read_csv
from boardkit.loading.sheets.writer import as_sheet

File: TypeAlias = str | PathLike[str]

_VARIANT_FILE, _SCENARIOS_FILE = "variant.yaml", "scenarios.yaml"


class Starter(NamedTuple):
    language: str
    body: str
    """The YAML that follows the `extends` line in the new `pack.yaml`."""
    scenarios: str
    files: dict[str, bytes]
    """The contents of the starter's sheets and pictures, by file name."""


def read_starter(base: Path, languages: Iterable[str], sheet: Literal["csv", "xlsx"]) -> Starter | None:
    """Reads the starter variant that a pack ships, in the first of `languages` that it has. Raises PackError."""
    language = next((code for code in languages if (base / "starter" / code).is_dir()), None)
    if language is None:
        return None
    # Reading through `Folder` stops a symbolic link from bringing in a file from outside the pack.
    folder, report, inside = Folder(base), FaultLog(), f"starter/{language}"

    def read(name: str) -> bytes:
        return folder.read(f"{inside}/{name}", Place(folder.source(inside)), report) or b""

    def text(name: str) -> str:
        return decode(read(name), folder.source(f"{inside}/{name}"), report) or ""

    body, scenarios, files = text(_VARIANT_FILE), text(_SCENARIOS_FILE), {}
    for file in sorted((base / inside).glob("[!.]*")):
        if file.suffix == ".csv" and sheet == "xlsx":
            rows = read_csv(read(file.name), folder.source(f"{inside}/{file.name}"), _header_width, report) or [[""]]
            width = max(map(len, rows))
            table = [[*map(str, row), *[""] * (width - len(row))] for row in rows]
            files[f"{file.stem}.xlsx"] = as_sheet(table, ".xlsx")
            body = re.sub(rf"(?<![\w./-])({re.escape(file.stem)})\.csv\b", r"\1.xlsx", body)
        elif file.name not in (_VARIANT_FILE, _SCENARIOS_FILE) and not file.is_dir():
            files[file.name] = read(file.name)
    if not all(fault.warning for fault in report.faults):
        raise PackError(report.faults)
    return Starter(language, body.strip("\n"), scenarios.strip("\n"), files)


def _header_width(rows: Rows) -> int:
    """Scores a CSV delimiter by the number of columns that it splits the first row into."""
    return len(rows[0]) if rows else 0
