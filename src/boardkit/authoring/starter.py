"""The first variant that a pack ships for `boardkit new --from`. Its files are data: they are copied, never run."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from boardkit.errors import PackError
from boardkit.loading.files import Folder, decode
from boardkit.loading.nodes import Place, Report
from boardkit.loading.sheets.tables import Rows, read_csv
from boardkit.loading.sheets.writer import as_sheet

_BODY, _SCENARIOS = "variant.yaml", "scenarios.yaml"


class Starter(NamedTuple):
    language: str
    body: str
    """What follows `extends` in `pack.yaml`."""
    scenarios: str
    files: dict[str, bytes]
    """Its sheets and pictures."""


def read_starter(base: Path, languages: Iterable[str], sheet: Literal["csv", "xlsx"]) -> Starter | None:
    """The starter of the pack in this folder, in the first of these languages that it has. Raises PackError."""
    language = next((code for code in languages if (base / "starter" / code).is_dir()), None)
    if language is None:
        return None
    # Read as a pack's files are, so that a link cannot bring in a file from elsewhere.
    folder, report, inside = Folder(base), Report(), f"starter/{language}"

    def read(name: str) -> bytes:
        return folder.read(f"{inside}/{name}", Place(folder.source(inside)), report) or b""

    def text(name: str) -> str:
        return decode(read(name), folder.source(f"{inside}/{name}"), report) or ""

    body, scenarios, files = text(_BODY), text(_SCENARIOS), {}
    for file in sorted((base / inside).glob("[!.]*")):
        if file.suffix == ".csv" and sheet == "xlsx":
            rows = read_csv(read(file.name), folder.source(f"{inside}/{file.name}"), _width, report) or [[""]]
            width = max(map(len, rows))
            table = [[*map(str, row), *[""] * (width - len(row))] for row in rows]
            files[f"{file.stem}.xlsx"] = as_sheet(table, ".xlsx")
            body = re.sub(rf"(?<![\w./-])({re.escape(file.stem)})\.csv\b", r"\1.xlsx", body)
        elif file.name not in (_BODY, _SCENARIOS) and not file.is_dir():
            files[file.name] = read(file.name)
    if not all(fault.warning for fault in report.faults):
        raise PackError(report.faults)
    return Starter(language, body.strip("\n"), scenarios.strip("\n"), files)


def _width(rows: Rows) -> int:
    """The right delimiter is the one that splits the header most."""
    return len(rows[0]) if rows else 0
