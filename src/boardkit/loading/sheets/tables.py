"""The cells of a CSV file or of a workbook, as their author sees them."""

from __future__ import annotations

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice

from boardkit.engine import limits
from boardkit.loading.files import decode
from boardkit.loading.nodes import Node, Place, Report, Source, brief

HEADER_SEARCH = 30
"""The header is among this many rows, not counting blank ones."""

FORMULA_START = re.compile(r"'*[=+\-@＝＋－＠]")
_DELIMITERS = ";,\t|"
_ANNOUNCED = re.compile(r'"?sep=([^\w"\s]|\t)"?[;,]*\n', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="((?:[^"]|"")*+)"')
_BLANKS = " \t\n\xa0\u202f\u2009\u200b\ufeff\u3000"

_MONTH = (
    "(?:janv?|f[ée]vr?|feb|mars?|avr|apr|mai|may|juin|jun|juil|jul|ao[uû]t|aug|sept?|oct|nov|d[ée]c"
    r"|ene|abr|ago|dic|mrz|okt|dez)\.?"
)
_DATE = re.compile(rf"\d\d?-{_MONTH}(?:-\d\d)?|{_MONTH}-\d\d", re.IGNORECASE)
_ROUNDED = re.compile(r"\d[.,]\d{1,5}E\+[12]\d")
_TWICE_ENCODED = re.compile("[ÃÂÅ][\x80-\xbfŒœŠšŸŽžƒˆ˜–—‘’‚“”„†‡•…‰‹›€™]|â[€‚].")
_LIST_JOINT = re.compile(r";|, ")


@dataclass(frozen=True)
class Unreadable:
    """A cell whose value is not what was typed, with the key of the message that says why."""

    why: str
    shown: str

    def __str__(self) -> str:
        return self.shown


class Number(str):
    """A number as its cell shows it. `stored` is the number itself, and `in_french` has a decimal comma."""

    stored: str
    in_french: str

    def __new__(cls, shown: str, stored: str, in_french: str) -> Number:
        number = super().__new__(cls, shown)
        number.stored, number.in_french = stored, in_french
        return number


Cell = str | bool | Unreadable
Rows = list[list[Cell]]


class Tab(Rows):
    """Rows, and what a workbook knows about them. Rows and columns are counted from 0."""

    def __init__(self, rows: Iterable[list[Cell]] = (), *, typed: bool = True) -> None:
        super().__init__(rows)
        self.typed = typed
        """Whether a cell knows that it is a date, as it does not in a CSV file."""
        self.hidden = False
        self.hidden_rows: list[int] = []
        self.pictures: dict[int, list[bytes]] = {}
        self.merged: list[tuple[int, int, int]] = []
        """For each merged cell: its row, the row after its last, and its column."""
        self.uncalculated: dict[tuple[int, int], str] = {}
        """The formulas whose saved value seems a mere placeholder."""
        self._parts: dict[str, bytes] = {}

    def insert_picture(self, row: int, archive: zipfile.ZipFile, part: str) -> None:
        if part not in self._parts:
            with archive.open(part) as file:
                self._parts[part] = file.read(min(archive.getinfo(part).file_size, limits.PICTURE_BYTES))
        self.pictures.setdefault(row, []).append(self._parts[part])


def is_workbook(content: bytes) -> bool:
    """A zip file, or Excel's older format."""
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def clean(cell: str) -> str:
    return cell.strip().strip(_BLANKS)


def read_csv(content: bytes | str, source: Source, score: Callable[[Rows], int], report: Report) -> Tab | None:
    """The rows of a text, split by whichever delimiter gives the header that `score` likes best."""
    text = content if isinstance(content, str) else decode(content, source, report)
    if text is None:
        return None
    delimiter, text = _delimited(text, score)
    spent = report.budget.values
    for attempt in range(2):
        rows, report.budget.values = Tab(typed=False), spent
        lines = io.StringIO(_requoted(text, delimiter) if attempt else text)
        try:
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
                at = Place(source, len(rows) + 1, 1)
                report.budget.spend(at, 1 + len(row) // 20)
                rows += ([_unguarded(clean(cell)) for cell in one] for one in _unswallowed(row, delimiter, at, report))
        except csv.Error as error:
            problem = "cell_too_long" if "limit" in str(error) else "csv_quote"
        else:
            return rows
    source.lines = text.split("\n") if not any("\n" in str(cell) for row in rows for cell in row) else ()
    report.add(Place(source, len(rows) + 1, 1), problem)
    return None


def first_rows(text: str, score: Callable[[Rows], int]) -> Rows:
    """Enough of a text's rows to hold its header."""
    delimiter, text = _delimited(text, score)
    return _first_rows(text, delimiter)


def _delimited(text: str, score: Callable[[Rows], int]) -> tuple[str, str]:
    if announced := _ANNOUNCED.match(text):
        return announced[1], "\n" + text[announced.end() :]
    return max(_DELIMITERS, key=lambda delimiter: score(_first_rows(text, delimiter))), text


def _first_rows(text: str, delimiter: str) -> Rows:
    rows = csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter, skipinitialspace=True)
    return [[clean(cell) for cell in row] for row in islice(filter(any, rows), HEADER_SEARCH)]


def _requoted(text: str, delimiter: str) -> str:
    """A file typed by hand, with its quotes as CSV wants them: `"Ubu roi" is by whom?` only starts with a quotation."""
    ends = f"{re.escape(delimiter)}\n"
    # Between tabs, which seldom need quoting, a quote that nothing closes is plain text too.
    loose = f'"[^{ends}]*+' if delimiter == "\t" else f'"[^"\n]*+"(?!")[^{ends}]*+'
    cell = re.compile(f'(?:^|(?<=[{ends}])) *+(?:("(?:[^"]++|"")*+") *+(?=[{ends}]|\\Z)|({loose}))')
    return cell.sub(lambda found: found[1] or '"' + found[2].replace('"', '""') + '"', text)


def _unswallowed(row: list[str], delimiter: str, at: Place, report: Report) -> list[list[str]]:
    """A quote left open runs on to the next one, and takes whole rows into its cell."""
    for index, cell in enumerate(row):
        if delimiter in cell and "\n" in cell:
            as_typed = delimiter.join([*row[:index], f'"{cell}"', *row[index + 1 :]])
            lines = [line.split(delimiter) for line in as_typed.split("\n")]
            if all(len(line) == len(row) for line in lines):
                report.warn(at._replace(column=index + 1), "quote_runs_on", count=len(lines))
                return lines if delimiter == "\t" else [row]
    return [row]


def _unguarded(cell: str) -> str:
    """Drops the apostrophe, or the `="…"`, that keeps a spreadsheet from making a formula or a date of a text."""
    if kept := _KEPT_AS_TEXT.fullmatch(cell):
        return clean(kept[1].replace('""', '"'))
    return cell[1:] if cell[:1] == "'" and FORMULA_START.match(cell) else cell


def doubt_about(text: str, at: Place, report: Report, *, typed: bool) -> None:
    """In a `typed` sheet, which is a workbook, a cell says itself whether it is a date."""
    if found := _TWICE_ENCODED.search(text):
        try:
            meant = found[0].encode("cp1252").decode()
        except UnicodeError:
            return
        report.warn(at, "encoded_twice", value=brief(text), found=found[0], meant=meant)
    elif not typed and _DATE.fullmatch(text):
        report.warn(at, "cell_is_date", value=text)
    elif not typed and _ROUNDED.fullmatch(text):
        report.warn(at, "cell_is_rounded", value=text)


def doubt_about_choices(challenge: Node, report: Report) -> None:
    wrong, answer = challenge.child("wrong").items(), first_wording(challenge.child("answer"))
    if len(wrong) == 1 and not _LIST_JOINT.search(answer) and _LIST_JOINT.search(text := first_wording(wrong[0])):
        report.warn(wrong[0].at, "one_wrong_answer", value=brief(text))


def first_wording(text: Node) -> str:
    """A text in the first language that it has."""
    return str(next(iter(text.entries().values()), text).value or "")
