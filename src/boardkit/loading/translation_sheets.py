"""Builds the sheet that `boardkit translate` writes."""

from __future__ import annotations

import io
from pathlib import Path
from typing import NamedTuple

from boardkit.errors import BoardkitError, PackError
from boardkit.loading.building import Build
from boardkit.loading.chain import PackSource, read_chain
from boardkit.loading.files import Folder
from boardkit.loading.loader import load_pack
from boardkit.loading.nodes import MESSAGES, FaultLog, Place, Source
from boardkit.loading.sheets.writer import as_sheet
from boardkit.loading.translations.reading import Row, read_rows
from boardkit.text import translate
from boardkit.text.locales import main_part

_NOTES_HEADER = "notes"


class TranslationSheet(NamedTuple):
    content: bytes
    texts: int
    done: int
    set_aside: int
    """How many translations were moved to the notes column, because their original has changed or gone."""
    is_named: bool
    """Whether the pack already loads this file."""
    rows: list[list[str]]


def translation_sheet(source: PackSource, to: str, path: Path, lang: str) -> TranslationSheet:
    """Builds the sheet for language `to`, keeping the translations in the pack and in any sheet already at `path`."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise BoardkitError(MESSAGES("translation_suffix", file=path))
    load_pack(source)
    report = FaultLog()
    layers = read_chain(source, report)
    texts = Build(layers, {}, report, deep=False, more_languages=[to]).translations
    assert texts is not None
    named = [row for code, rows, layer in texts.sheets if code == to and layer is layers[-1] for row in rows]
    is_named = any(row.key.at.source and Path(row.key.at.source.name).resolve() == path.resolve() for row in named)
    rows = named if is_named else [*_read_existing_rows(path, to), *named]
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
            notes[_NOTES_HEADER] = f"{notes.get(_NOTES_HEADER, '')}\n{was} → {wording}".strip()
        for header, note in notes.items():
            cells = table.setdefault(key, {"key": key})
            cells[header] = note if cells.get(header, "") in note else f"{cells[header]}\n{note}"
    extra = [header for cells in table.values() for header in cells if header != _NOTES_HEADER]
    headers = [*dict.fromkeys(["key", *sources, to, *extra]), _NOTES_HEADER]
    lines = [headers, *([cells.get(header, "") for header in headers] for cells in table.values())]
    # Where the decimal separator is a comma, Excel expects semicolons between cells, as it does in French.
    content = as_sheet(lines, path.suffix, "en" if main_part(lang) == "en" else "fr")
    _check_one_tab(path)
    done = sum(bool(cells.get(to)) for cells in table.values())
    return TranslationSheet(content, count, done, set_aside, is_named, lines)


def _read_existing_rows(path: Path, to: str) -> list[Row]:
    """Reads the sheet already at `path`, if any. Raises PackError for another file, so that it is not overwritten."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return []
    report, source = FaultLog(), Source(str(path))
    content = Folder(path.resolve().parent).read(path.resolve().name, Place(source), report)
    rows = None if content is None else read_rows(content, source, to, report)
    if rows is None:
        raise PackError([*report.faults, Place(source).fault(MESSAGES("left_as_it_is"))])
    return rows


def _check_one_tab(path: Path) -> None:
    """Refuses to overwrite a workbook with several filled tabs, because only one tab would be written back."""
    if path.is_file() and (content := path.read_bytes()).startswith(b"PK"):
        from openpyxl import load_workbook

        if sum(any(map(any, tab.values)) for tab in load_workbook(io.BytesIO(content), read_only=True).worksheets) > 1:
            raise BoardkitError(MESSAGES("translation_tabs", file=path))
