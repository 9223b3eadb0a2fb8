"""Reads the Aiken quiz format: a question, its lettered options, then a line such as `ANSWER: B`."""

from __future__ import annotations

import re

from boardkit.loading.quiz_files import questions
from boardkit.loading.quiz_files.deck import QuizDeck
from boardkit.loading.quiz_files.questions import Option, QuizItem, Unplayable

_OPTION_LINE = re.compile(r"([A-Za-z])[.)]\s*(.*)")
_ANSWER_LINE = re.compile(r"(?:ANSWER|R[ÉE]PONSE)\s?:(.*)", re.IGNORECASE)


def is_aiken(text: str) -> bool:
    lines = [line.strip() for line in text.split("\n")]
    return any(map(_ANSWER_LINE.match, lines)) and any(map(_OPTION_LINE.match, lines))


def read_aiken(text: str, deck: QuizDeck) -> None:
    prompt: list[str] = []
    options: dict[str, str] = {}
    first, after_a_gap = 0, False
    for number, indented in enumerate(text.split("\n"), 1):
        line = indented.strip()
        option, answer = _OPTION_LINE.match(line), _ANSWER_LINE.match(line)
        if answer:
            with deck.question(first if prompt else number):
                deck.add(deck.text("\n".join(prompt), "plain"), _build_question(options, answer[1], deck))
            prompt, options = [], {}
        elif prompt and option and option[1].upper() not in options and (options or option[1] in "Aa"):
            options[option[1].upper()] = option[2]
        elif line:
            if options or (prompt and after_a_gap):
                deck.skip(first, Unplayable("no_answer"))
                prompt, options = [], {}
            first = first if prompt else number
            prompt.append(indented.rstrip())
        after_a_gap = not line
    if prompt:
        deck.skip(first, Unplayable("no_answer"))


def _build_question(options: dict[str, str], answer: str, deck: QuizDeck) -> QuizItem:
    letters = re.findall(r"\b[A-Z]\b", answer.upper()) if answer[:1] not in ".)" else []
    # Only a list such as "A, C" names several options. In "B. a cat", only the first letter counts.
    letters = letters if re.fullmatch(r"[\sA-Za-z,;]*", answer) and "," in answer else letters[:1]
    if not letters or not set(letters) <= options.keys():
        raise Unplayable("no_answer")
    marked = [Option(deck.option(text, "plain"), 100 * (letter in letters)) for letter, text in options.items()]
    return questions.options_to_pick(marked, single=len(letters) == 1)
