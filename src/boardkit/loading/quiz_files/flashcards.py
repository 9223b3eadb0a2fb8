"""Reads Anki's and Quizlet's text exports, which have a card's front and back on each line."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boardkit.loading.markup import Flattened, flatten, looks_like_html
from boardkit.loading.quiz_files import questions
from boardkit.loading.quiz_files.questions import QuizDeck, QuizItem, Unplayable

_ANKI_TAG = re.compile(r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)", re.I)
_SEPARATOR_BY_NAME = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c(\d{1,3})::([^{}]*)\}\}")
_SOUND_TAG = re.compile(r"\[sound:[^\[\]]*\]")
_MAX_WORDS_IN_SYNONYM = 2
_MAX_CLOZES = 20

Notes = list[tuple[int, list[Flattened]]]
"""For each flashcard, its line number and its fields."""


class AnkiFile(NamedTuple):
    columns: list[str]
    notes: Notes


def is_anki(text: str) -> bool:
    return _ANKI_TAG.match(text) is not None


def anki_file(text: str) -> AnkiFile:
    """Parses an Anki export into its column names and its notes. Raises csv.Error."""
    lines = text.split("\n")
    top = next((index for index, line in enumerate(lines) if not line.startswith("#")), len(lines))
    settings = {found[1].lower(): found[2] for line in lines[:top] if (found := _ANKI_TAG.match(line))}
    body = "\n".join(lines[top:])
    named = settings.get("separator", "")
    named = _SEPARATOR_BY_NAME.get(named.strip("\t ,;").lower(), named[:1].strip('"\0'))
    separator = named or next((sign for sign in "\t|;," if sign in body.lstrip("\n").partition("\n")[0]), "\t")
    special = {value.strip("\t ,;") for key, value in settings.items() if key.endswith(" column")}
    html = settings.get("html", "").strip("\t ,;").lower()

    def regular(cells: Iterable[str]) -> list[str]:
        return [cell for number, cell in enumerate(cells, 1) if str(number) not in special]

    reader, notes, line = csv.reader(io.StringIO(body), delimiter=separator), [], top + 1
    for row in reader:
        if any(row) and not lines[line - 1].startswith("#"):
            notes.append((line, [_field_text(cell, html) for cell in regular(row)]))
        line = top + reader.line_num + 1
    return AnkiFile(regular(settings["columns"].split(separator)) if "columns" in settings else [], notes)


def _field_text(cell: str, html: str) -> Flattened:
    # Anki's export repeats the front of a card on its back, above an `<hr>`. Keep only what follows that.
    cell = re.split(r"<hr id=\"?answer\"?>", _SOUND_TAG.sub("", cell))[-1]
    return flatten(cell) if html == "true" or (not html and looks_like_html(cell)) else Flattened(cell.strip())


def quizlet_notes(text: str) -> Notes | None:
    """Parses a Quizlet export. Returns None unless most lines hold a term and its definition."""
    if re.search(r'(?m)(?:^|\t)"[^"]*[\t\n]', text) and (saved := _read_quoted_tsv(text)):
        return saved
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) == 1 and max(text.count("\t"), text.count(",")) > 1:  # Semicolons separate the cards.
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
            notes[-1][1][-1] = Flattened(f"{notes[-1][1][-1].text}\n{line}")  # The definition continues here.
        else:
            notes.append((number, [_field_text(_unquoted(cell), "") for cell in line.split(separator, 1)]))
    return notes


def _read_quoted_tsv(text: str) -> Notes | None:
    """Parses two tab-separated columns with quoted cells, as a spreadsheet saves them. None if that fails."""
    reader, line = csv.reader(io.StringIO(text), delimiter="\t", strict=True), 1
    notes: Notes = []
    try:
        for row in reader:
            notes += [(line, [_field_text(cell, "") for cell in row])] if row else []
            line = reader.line_num + 1
    except csv.Error:
        return None
    return notes if all(len(fields) == 2 for _, fields in notes) else None


def _unquoted(cell: str) -> str:
    """Removes the CSV quotes that a spreadsheet, or an old version of Anki, puts around a cell."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', cell.strip())
    return quoted[1].replace('""', '"') if quoted else cell


def read_notes(notes: Notes, deck: QuizDeck) -> None:
    for line, fields in notes:
        with deck.skipping_unplayable(line):
            for asked in _note_questions(*[*fields, Flattened(""), Flattened("")][:2]):
                deck.add(line, asked)


def _note_questions(front: Flattened, back: Flattened) -> Iterator[QuizItem]:
    clozes = list(dict.fromkeys(found[1] for found in _CLOZE.finditer(front.text)))
    if len(clozes) > _MAX_CLOZES:
        raise Unplayable("too_many", limit=_MAX_CLOZES)
    for number in clozes:
        yield _cloze_question(front, number)
    if not clozes:
        # Accept each part of "cat; tomcat" as an answer, but do not split a long definition at its commas.
        parts = re.split(r";|, ", back.text)
        are_short = all(len(part.split()) <= _MAX_WORDS_IN_SYNONYM for part in parts)
        are_synonyms = are_short and all(part.strip()[:1].isalpha() for part in parts)
        answers = [back.text, *(parts if are_synonyms else ())]
        yield QuizItem(front.text, questions.typed(answers), pictures=front.pictures)


def _cloze_question(front: Flattened, number: str) -> QuizItem:
    hidden = []

    def shown(found: re.Match[str]) -> str:
        text, _, hint = found[2].partition("::")
        if found[1] != number:
            return text
        hidden.append(text)
        return f"{questions.BLANK} ({hint})" if hint else questions.BLANK

    prompt = _CLOZE.sub(shown, front.text)
    return QuizItem(prompt, questions.typed([", ".join(hidden)]), pictures=front.pictures)
