"""Reads the cells of a CSV file, defines the cells of any sheet, and warns of text that a spreadsheet garbled."""

from __future__ import annotations

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from boardkit.engine import limits
from boardkit.loading.files import decode
from boardkit.loading.nodes import FaultLog, Node, Place, Source, brief
from boardkit.text import fold

MAX_HEADER_ROW = 30
"""The header is looked for in this many rows from the top, not counting blank ones."""

Grid = list[list[str]]
"""The texts of a table, row by row. The first row is the header."""

MAX_CELL_CHARACTERS = 32_767

FORMULA_START = re.compile(r"'*[=+\-@＝＋－＠]")
_DELIMITERS = ";,\t|"
_SEP_LINE = re.compile(r'"?sep=([^\w"\s]|\t)"?[;,]*\n', re.IGNORECASE)
_TEXT_FORMULA = re.compile(r'="((?:[^"]|"")*+)"')
_BLANK_CHARACTERS = " \t\n\xa0\u202f\u2009\u200b\ufeff\u3000"

_MONTH_ABBREVIATION = (
    "(?:janv?|f[ée]vr?|feb|mars?|avr|apr|mai|may|juin|jun|juil|jul|ao[uû]t|aug|sept?|oct|nov|d[ée]c"
    r"|ene|abr|ago|dic|mrz|okt|dez)\.?"
)
_AUTO_FORMATTED_DATE = re.compile(rf"\d\d?-{_MONTH_ABBREVIATION}(?:-\d\d)?|{_MONTH_ABBREVIATION}-\d\d", re.IGNORECASE)
_SCIENTIFIC_NOTATION = re.compile(r"\d[.,]\d{1,5}E\+[12]\d")
_MOJIBAKE = re.compile("[ÃÂÅ][\x80-\xbfŒœŠšŸŽžƒˆ˜–—‘’‚“”„†‡•…‰‹›€™]|â[€‚].")
_LIST_SEPARATOR_IN_CELL = re.compile(r";|, ")


@dataclass(frozen=True)
class UnreadableCell:
    """A cell that does not hold what its author typed. `why` is the key of the message that explains it."""

    why: str
    shown: str

    def __str__(self) -> str:
        return self.shown


class NumberCell(str):
    """A number as its cell shows it. `stored` is the number itself, and `in_french` has a decimal comma."""

    stored: str
    in_french: str

    def __new__(cls, shown: str, stored: str, in_french: str) -> NumberCell:
        number = super().__new__(cls, shown)
        number.stored, number.in_french = stored, in_french
        return number


CellValue = str | bool | UnreadableCell
Rows = list[list[CellValue]]


class Tab(Rows):
    """Rows, and what a workbook knows about them. Rows and columns are counted from 0."""

    def __init__(self, rows: Iterable[list[CellValue]] = (), *, typed: bool = True) -> None:
        super().__init__(rows)
        self.typed = typed
        """Whether the file records each cell's type, such as date. A workbook does, and a CSV file does not."""
        self.hidden = False
        self.hidden_rows: list[int] = []
        self.pictures: dict[int, list[bytes]] = {}
        self.merged: list[tuple[int, int, int]] = []
        """For each merged cell: its row, the row after its last, and its column."""
        self.uncalculated: dict[tuple[int, int], str] = {}
        """The formulas whose saved result is probably a placeholder 0, by row and column."""
        self._picture_cache: dict[str, bytes] = {}

    def insert_picture(self, row: int, archive: zipfile.ZipFile, part: str) -> None:
        if part not in self._picture_cache:
            with archive.open(part) as file:
                self._picture_cache[part] = file.read(min(archive.getinfo(part).file_size, limits.PICTURE_BYTES))
        self.pictures.setdefault(row, []).append(self._picture_cache[part])


def tab_named(name: str, tabs: Mapping[str, Tab], source: Source, report: FaultLog) -> Tab | None:
    """The tab of this name, or else the only one that differs by case, accents or punctuation. None after a fault."""
    titles = [name] if name in tabs else [title for title in tabs if fold(title) == fold(name)]
    if len(titles) != 1:
        report.add(Place(source), "no_tab", tab=brief(name), tabs=list(tabs), hint=report.suggest(name, tabs))
        return None
    source.name += f"#{titles[0]}"
    return tabs[titles[0]]


def is_workbook(content: bytes) -> bool:
    """Whether the bytes start like a zip file (xlsx or ods) or like an old xls file."""
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def clean(cell: str) -> str:
    return cell.strip().strip(_BLANK_CHARACTERS)


def read_csv(content: bytes | str, source: Source, score: Callable[[Rows], int], report: FaultLog) -> Tab | None:
    """Reads CSV, using the delimiter whose first rows get the highest `score`. Returns None after a fault."""
    text = content if isinstance(content, str) else decode(content, source, report)
    if text is None:
        return None
    # Text that was copied from a chat or a web page may still have Markdown's fence round it.
    text = re.sub(r"(?s)\A```\w*(\n.*\n)```\s*\Z", r"\1", text)
    delimiter, text = _detect_delimiter(_without_quotes_round_rows(text, score), score)
    spent = report.budget.values
    for attempt in range(2):
        rows, report.budget.values = Tab(typed=False), spent
        lines = io.StringIO(_repair_quotes(text, delimiter) if attempt else text)
        try:
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
                at = Place(source, len(rows) + 1, 1)
                report.budget.spend(at, 1 + len(row) // 20)
                parts = _split_runaway_quote(row, delimiter, at, report)
                rows += ([_strip_formula_guard(clean(cell)) for cell in part] for part in parts)
        except csv.Error as error:
            problem = "cell_too_long" if "limit" in str(error) else "csv_quote"
        else:
            return rows
    source.lines = text.split("\n") if not any("\n" in str(cell) for row in rows for cell in row) else ()
    report.add(Place(source, len(rows) + 1, 1), problem)
    return None


def first_rows(text: str, score: Callable[[Rows], int]) -> Rows:
    """Splits just enough rows of a CSV text to find its header."""
    delimiter, text = _detect_delimiter(text, score)
    return _split_first_rows(text, delimiter)


def _without_quotes_round_rows(text: str, score: Callable[[Rows], int]) -> str:
    """Unwraps CSV that a spreadsheet opened as one column, expecting another delimiter, and then saved again."""
    header = re.match(r'"([^"\n]+)"\n', text)
    if header is None or score(first_rows(header[1], score)) < 2:
        return text
    return re.sub(r'(?m)^"((?:[^"]++|"")*+)"$', lambda row: row[1].replace('""', '"'), text)


def _detect_delimiter(text: str, score: Callable[[Rows], int]) -> tuple[str, str]:
    if announced := _SEP_LINE.match(text):
        return announced[1], "\n" + text[announced.end() :]
    return max(_DELIMITERS, key=lambda delimiter: score(_split_first_rows(text, delimiter))), text


def _split_first_rows(text: str, delimiter: str) -> Rows:
    rows = csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter, skipinitialspace=True)
    return [[clean(cell) for cell in row] for row in islice(filter(any, rows), MAX_HEADER_ROW)]


def _repair_quotes(text: str, delimiter: str) -> str:
    """Repairs hand-typed CSV, by quoting any cell that merely starts with a quotation, as `"Ubu roi" is by…` does."""
    ends = f"{re.escape(delimiter)}\n"
    # In a tab-separated file, cells are seldom quoted, so an unclosed quote is taken as plain text too.
    loose = f'"[^{ends}]*+' if delimiter == "\t" else f'"[^"\n]*+"(?!")[^{ends}]*+'
    cell = re.compile(f'(?:^|(?<=[{ends}])) *+(?:("(?:[^"]++|"")*+") *+(?=[{ends}]|\\Z)|({loose}))')
    return cell.sub(lambda found: found[1] or '"' + found[2].replace('"', '""') + '"', text)


def _split_runaway_quote(row: list[str], delimiter: str, at: Place, report: FaultLog) -> list[list[str]]:
    """Warns when an unclosed quote has pulled whole rows into one cell. If tab-separated, splits them out again."""
    for index, cell in enumerate(row):
        if delimiter in cell and "\n" in cell:
            as_typed = delimiter.join([*row[:index], f'"{cell}"', *row[index + 1 :]])
            lines = [line.split(delimiter) for line in as_typed.split("\n")]
            if all(len(line) == len(row) for line in lines):
                report.warn(at._replace(column=index + 1), "quote_runs_on", count=len(lines))
                return lines if delimiter == "\t" else [row]
    return [row]


def _strip_formula_guard(cell: str) -> str:
    """Drops the apostrophe, or the `="…"`, that keeps a spreadsheet from making a formula or a date of a text."""
    if kept := _TEXT_FORMULA.fullmatch(cell):
        return clean(kept[1].replace('""', '"'))
    return cell[1:] if cell[:1] == "'" and FORMULA_START.match(cell) else cell


def warn_if_garbled(text: str, at: Place, report: FaultLog, *, typed: bool) -> None:
    """Warns of text that is encoded twice or, unless the sheet is `typed`, was turned into a date or rounded."""
    if found := _MOJIBAKE.search(text):
        try:
            meant = found[0].encode("cp1252").decode()
        except UnicodeError:
            return
        report.warn(at, "encoded_twice", value=brief(text), found=found[0], meant=meant)
    elif not typed and _AUTO_FORMATTED_DATE.fullmatch(text):
        report.warn(at, "cell_is_date", value=text)
    elif not typed and _SCIENTIFIC_NOTATION.fullmatch(text):
        report.warn(at, "cell_is_rounded", value=text)


def warn_of_joined_choices(challenge: Node, report: FaultLog) -> None:
    wrong, answer = challenge.child("wrong").items(), first_wording(challenge.child("answer"))
    if (
        len(wrong) == 1
        and not _LIST_SEPARATOR_IN_CELL.search(answer)
        and _LIST_SEPARATOR_IN_CELL.search(text := first_wording(wrong[0]))
    ):
        report.warn(wrong[0].at, "one_wrong_answer", value=brief(text))


def first_wording(text: Node) -> str:
    """A text in the first language that it has."""
    return str(next(iter(text.entries().values()), text).value or "")
