"""Reads the spreadsheet templates of Kahoot and Quizizz, in which the right answers are given by number."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from boardkit.loading.nodes import brief
from boardkit.loading.quiz_files import questions
from boardkit.loading.quiz_files.deck import QuizDeck
from boardkit.loading.quiz_files.questions import Option, QuizItem, Unplayable
from boardkit.text import fold

_HEADER_PATTERNS = {
    "type": re.compile(r"question type\b|type de question\b"),
    "prompt": re.compile(r"question(?: text| max\b.*| \d+ car.*)?$|texte de la question"),
    "option": re.compile(r"(?:answer|option|reponse) [1-9]\b"),
    "right": re.compile(r"correct answers?\b|bonnes? (?:s )?reponses?\b|reponses? (?:s )?correctes?\b"),
    "picture": re.compile(r"image link|lien de l image"),
}
_MAX_HEADER_LENGTH = 200


class Template(NamedTuple):
    top: int
    """The index of the row of headers."""
    columns: Mapping[str, list[int]]


def find_template(rows: Sequence[Sequence[str]]) -> Template | None:
    for top, row in enumerate(rows):
        headers = [fold(cell[:_MAX_HEADER_LENGTH]) for cell in row[:50]]
        columns = {
            role: [index for index, header in enumerate(headers) if pattern.match(header)]
            for role, pattern in _HEADER_PATTERNS.items()
        }
        columns["option"].sort(key=lambda index: re.findall("[1-9]", headers[index])[0])
        if columns["prompt"] and columns["right"] and len(columns["option"]) > 1:
            return Template(top, columns)
    return None


def read_template(
    template: Template,
    rows: Sequence[Sequence[str]],
    pictures: Mapping[int, Sequence[bytes]],
    unreadable: Collection[int],
    deck: QuizDeck,
) -> None:
    """`pictures` are by the index of their row, and `unreadable` has the rows in which a cell was spoilt."""
    for index, row in enumerate(rows[template.top + 1 :], template.top + 1):
        cells = {role: [row[at] if at < len(row) else "" for at in found] for role, found in template.columns.items()}
        prompt = cells["prompt"][0]
        is_guidance = index == template.top + 1 and fold(prompt).startswith(("text of the question", "texte de la q"))
        if is_guidance or not (prompt or any(cells["option"])):
            continue
        with deck.question(index + 1):
            if index in unreadable:
                raise Unplayable("bad_cell")
            asked = _build_question("".join(cells["type"][:1]), cells["option"], cells["right"][0], deck)
            asked.pictures = [*pictures.get(index, ()), *filter(None, cells["picture"])]
            deck.add(deck.text(prompt), asked)


def _build_question(kind: str, options: list[str], right: str, deck: QuizDeck) -> QuizItem:
    if fold(kind).startswith("fill"):
        return questions.typed(options)
    if fold(kind) not in ("", "multiple choice", "checkbox", "multiple select", "choix multiple", "true false"):
        raise Unplayable("kind", kind=brief(kind))
    right = right if right in options else unicodedata.normalize("NFKC", right)
    # A spreadsheet may have stored `1,3` as 1.3, and `2` as 2.0.
    if re.fullmatch(r"[1-9](?:[\s,.;]+[1-9])*(?:[.,]0+)?[\s,;]*", right):
        places = {int(digit) - 1 for digit in re.findall("[1-9]", right)}
    elif right and right in options:
        places = {options.index(right)}
    else:
        places = {ord(right.upper()[0]) - ord("A")} if re.fullmatch("[A-Fa-f]", right) else set()
    if not places or not all(place < len(options) and options[place] for place in places):
        raise Unplayable("no_answer")
    marked = [Option(deck.option(text), 100 * (place in places)) for place, text in enumerate(options)]
    return questions.options_to_pick(marked, single=fold(kind) not in ("checkbox", "multiple select"))
