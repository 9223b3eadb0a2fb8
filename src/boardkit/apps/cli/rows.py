"""`simulate --rows`: a CSV file that grows as the games are played."""

from __future__ import annotations

import codecs
import csv
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from boardkit.apps.output_files import open_output
from boardkit.engine.model import PackData
from boardkit.loading.sheets.writer import guarded


@contextmanager
def row_writer(path: Path, columns: Sequence[str]) -> Iterator[Callable[[Mapping[str, PackData]], object]]:
    """Yields a function that writes one CSV row. If the run fails, any earlier file is left as it was."""
    with open_output(path) as file:
        # Excel needs the byte order mark to recognise UTF-8, and pandas ignores it.
        writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
        writer.writerow(map(_cell, columns))
        yield lambda row: writer.writerow([_cell(row[name]) for name in columns])


def _cell(value: PackData) -> object:
    if isinstance(value, bool):
        return int(value)
    if value is None or isinstance(value, int | float):
        return value
    return guarded(" ".join(map(str, value)) if isinstance(value, list) else str(value))
