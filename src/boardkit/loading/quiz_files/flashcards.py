"""Anki's and Quizlet's text exports: a front and a back on each line."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boardkit.loading.markup import Flattened, flatten, looks_like_html
from boardkit.loading.quiz_files import questions
from boardkit.loading.quiz_files.questions import Asked, Deck, Unplayable

_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)", re.I)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c(\d{1,3})::([^{}]*)\}\}")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_MOST_WORDS_IN_A_SYNONYM = 2
_MOST_CLOZES = 20

Notes = list[tuple[int, list[Flattened]]]
"""The fields of each note, with its line."""


class AnkiFile(NamedTuple):
    columns: list[str]
    notes: Notes


def is_anki(text: str) -> bool:
    return _SETTING.match(text) is not None


def anki_file(text: str) -> AnkiFile:
    """Raises csv.Error."""
    lines = text.split("\n")
    top = next((index for index, line in enumerate(lines) if not line.startswith("#")), len(lines))
    settings = {found[1].lower(): found[2] for line in lines[:top] if (found := _SETTING.match(line))}
    body = "\n".join(lines[top:])
    named = settings.get("separator", "")
    named = _SEPARATORS.get(named.strip("\t ,;").lower(), named[:1].strip('"\0'))
    separator = named or next((sign for sign in "\t|;," if sign in body.lstrip("\n").partition("\n")[0]), "\t")
    special = {value.strip("\t ,;") for key, value in settings.items() if key.endswith(" column")}
    html = settings.get("html", "").strip("\t ,;").lower()

    def regular(cells: Iterable[str]) -> list[str]:
        return [cell for number, cell in enumerate(cells, 1) if str(number) not in special]

    reader, notes, line = csv.reader(io.StringIO(body), delimiter=separator), [], top + 1
    for row in reader:
        if any(row) and not lines[line - 1].startswith("#"):
            notes.append((line, [_field(cell, html) for cell in regular(row)]))
        line = top + reader.line_num + 1
    return AnkiFile(regular(settings["columns"].split(separator)) if "columns" in settings else [], notes)


def _field(cell: str, html: str) -> Flattened:
    # The back of an exported card repeats its front, above a rule.
    cell = re.split(r"<hr id=\"?answer\"?>", _SOUND.sub("", cell))[-1]
    return flatten(cell) if html == "true" or (not html and looks_like_html(cell)) else Flattened(cell.strip())


def quizlet_notes(text: str) -> Notes | None:
    """None unless most lines are a term and its definition. Quizlet quotes nothing."""
    if re.search(r'(?m)(?:^|\t)"[^"]*[\t\n]', text) and (saved := _saved_by_a_spreadsheet(text)):
        return saved
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) == 1 and max(text.count("\t"), text.count(",")) > 1:  # Semicolons between the cards.
        lines = [(lines[0][0], card) for card in lines[0][1].split(";") if card.strip()]
    for separator in ("\t", " - ", ";", ","):
        fitting = sum(line.rstrip(separator).count(separator) == 1 for _, line in lines)
        if lines and fitting * 2 > len(lines):
            break
    else:
        return None
    notes: Notes = []
    for number, line in lines:
        if separator not in line and notes and notes[-1][0] + notes[-1][1][-1].text.count("\n") == number - 1:
            notes[-1][1][-1] = Flattened(f"{notes[-1][1][-1].text}\n{line}")  # A definition of several lines.
        else:
            notes.append((number, [_field(_unquoted(cell), "") for cell in line.split(separator, 1)]))
    return notes


def _saved_by_a_spreadsheet(text: str) -> Notes | None:
    """Its cells are quoted where they hold a tab or a line break."""
    reader, line = csv.reader(io.StringIO(text), delimiter="\t", strict=True), 1
    notes: Notes = []
    try:
        for row in reader:
            notes += [(line, [_field(cell, "") for cell in row])] if row else []
            line = reader.line_num + 1
    except csv.Error:
        return None
    return notes if all(len(fields) == 2 for _, fields in notes) else None


def _unquoted(cell: str) -> str:
    """A spreadsheet, or an old Anki, may have saved the file."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', cell.strip())
    return quoted[1].replace('""', '"') if quoted else cell


def read_notes(notes: Notes, deck: Deck) -> None:
    for line, fields in notes:
        with deck.skipping_unplayable(line):
            for asked in _questions(*[*fields, Flattened(""), Flattened("")][:2]):
                deck.add(line, asked)


def _questions(front: Flattened, back: Flattened) -> Iterator[Asked]:
    clozes = list(dict.fromkeys(found[1] for found in _CLOZE.finditer(front.text)))
    if len(clozes) > _MOST_CLOZES:
        raise Unplayable("too_many", limit=_MOST_CLOZES)
    for number in clozes:
        yield _cloze(front, number)
    if not clozes:
        # "cat; tomcat" gives two answers, but a definition with a comma in it is one.
        parts = re.split(r";|, ", back.text)
        are_short = all(len(part.split()) <= _MOST_WORDS_IN_A_SYNONYM for part in parts)
        are_synonyms = are_short and all(part.strip()[:1].isalpha() for part in parts)
        yield Asked(front.text, questions.typed([back.text, *(parts if are_synonyms else ())]), pictures=front.pictures)


def _cloze(front: Flattened, number: str) -> Asked:
    hidden = []

    def shown(found: re.Match[str]) -> str:
        text, _, hint = found[2].partition("::")
        if found[1] != number:
            return text
        hidden.append(text)
        return f"{questions.BLANK} ({hint})" if hint else questions.BLANK

    prompt = _CLOZE.sub(shown, front.text)
    return Asked(prompt, questions.typed([", ".join(hidden)]), pictures=front.pictures)
