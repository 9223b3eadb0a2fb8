"""`simulate --rows`: a CSV file that grows as the games are played."""

from __future__ import annotations

import csv
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from boardkit.engine.model import PackData
from boardkit.loading.sheets.writer import guarded


@contextmanager
def row_writer(path: Path, columns: Sequence[str]) -> Iterator[Callable[[Mapping[str, PackData]], object]]:
    """A run that fails leaves any earlier file as it was."""
    is_a_device = path.exists() and not path.is_file()
    draft = path if is_a_device else path.resolve().with_name(f".boardkit-{os.getpid()}.csv.tmp")
    try:
        # Excel needs the byte order mark to read UTF-8, and pandas skips it.
        with draft.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(map(_cell, columns))
            yield lambda row: writer.writerow([_cell(row[name]) for name in columns])
        if not is_a_device:
            draft.replace(path.resolve())
    finally:
        if not is_a_device:
            draft.unlink(missing_ok=True)


def _cell(value: PackData) -> object:
    if isinstance(value, bool):
        return int(value)
    if value is None or isinstance(value, int | float):
        return value
    return guarded(" ".join(map(str, value)) if isinstance(value, list) else str(value))
