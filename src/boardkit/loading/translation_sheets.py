"""The sheet that `boardkit translate` writes."""

from __future__ import annotations

import io
from pathlib import Path
from typing import NamedTuple

from boardkit.errors import BoardkitError, PackError
from boardkit.loading.building import Build
from boardkit.loading.chain import PackSource, read_chain
from boardkit.loading.files import Folder
from boardkit.loading.loader import load_pack
from boardkit.loading.nodes import Place, Report, Source, say
from boardkit.loading.sheets.writer import as_sheet
from boardkit.loading.translations.reading import Row, read_rows
from boardkit.text import translate
from boardkit.text.locales import main_part

_NOTES = "notes"


class Sheet(NamedTuple):
    content: bytes
    texts: int
    done: int
    set_aside: int
    """The translations whose original has changed or gone, which now stand among the notes."""
    is_named: bool
    """Whether the pack already loads this file."""
    rows: list[list[str]]


def translation_sheet(source: PackSource, to: str, path: Path, lang: str) -> Sheet:
    """What to write at `path`, with all that the pack, or a sheet already there, has in that language."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise BoardkitError(say("translation_suffix", file=path))
    load_pack(source)
    report = Report()
    layers = read_chain(source, report)
    texts = Build(layers, {}, report, deep=False).translations
    assert texts is not None
    named = [row for code, rows, layer in texts.sheets if code == to and layer is layers[-1] for row in rows]
    is_named = any(row.key.at.source and Path(row.key.at.source.name).resolve() == path.resolve() for row in named)
    rows = named if is_named else [*_rows_already_at(path, to), *named]
    placed = texts.placed(rows, to)

    sources = [code for code in texts.sources if code != to] or ["fr" if to == "en" else "en"]
    table = {
        key: {"key": key, **{code: translate(text, code) for code in sources}, to: texts.written(key, to)}
        for key, text in texts.originals.items()
    }
    count, set_aside, filled = len(table), 0, dict[str, str]()
    for row in rows:
        key, wording = placed.get(row, row.key.text), row.translation.text
        notes = {header: cell.text for header, cell in row.others.items() if header not in sources}
        if row in placed and filled.setdefault(key, wording) == wording:
            table[key][to] = wording
        elif wording:
            set_aside += 1
            was = next((row.others[code].text for code in sources if code in row.others), "")
            notes[_NOTES] = f"{notes.get(_NOTES, '')}\n{was} → {wording}".strip()
        for header, note in notes.items():
            cells = table.setdefault(key, {"key": key})
            cells[header] = note if cells.get(header, "") in note else f"{cells[header]}\n{note}"
    extra = [header for cells in table.values() for header in cells if header != _NOTES]
    headers = [*dict.fromkeys(["key", *sources, to, *extra]), _NOTES]
    lines = [headers, *([cells.get(header, "") for header in headers] for cells in table.values())]
    # Where a comma is the decimal point, Excel expects the French delimiter.
    content = as_sheet(lines, path.suffix, "en" if main_part(lang) == "en" else "fr")
    _check_one_tab(path)
    return Sheet(content, count, sum(bool(cells.get(to)) for cells in table.values()), set_aside, is_named, lines)


def _rows_already_at(path: Path, to: str) -> list[Row]:
    """A file that is no sheet of that language is refused, so that it is not replaced."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return []
    report, source = Report(), Source(str(path))
    content = Folder(path.resolve().parent).read(path.resolve().name, Place(source), report)
    rows = None if content is None else read_rows(content, source, to, report)
    if rows is None:
        raise PackError([*report.faults, Place(source).fault(say("left_as_it_is"))])
    return rows


def _check_one_tab(path: Path) -> None:
    """Only one tab is written again, and the others would be lost."""
    if path.is_file() and (content := path.read_bytes()).startswith(b"PK"):
        from openpyxl import load_workbook

        if sum(any(map(any, tab.values)) for tab in load_workbook(io.BytesIO(content), read_only=True).worksheets) > 1:
            raise BoardkitError(say("translation_tabs", file=path))
