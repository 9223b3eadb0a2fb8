"""Reads Moodle's GIFT format: questions separated by blank lines, with their answers between braces."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal

from boardkit.loading.markup import Flattened, flatten, looks_like_html
from boardkit.loading.quiz_files import questions
from boardkit.loading.quiz_files.questions import ChallengeData, QuizDeck, QuizItem, Unplayable

# During parsing, each escaped character is replaced by a surrogate code point, which real text never contains.
_PLACEHOLDER_BY_ESCAPE = {sign: chr(0xD800 + index) for index, sign in enumerate("\\~=#{}:n")}
_RESTORE_ESCAPES = str.maketrans({held: "\n" if sign == "n" else sign for sign, held in _PLACEHOLDER_BY_ESCAPE.items()})
_FORMAT_TAG = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT_PREFIX = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d{1,20})?)%")
_ANSWERS_START = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])")


def is_gift(text: str) -> bool:
    return _ANSWERS_START.search(text) is not None


def read_gift(text: str, deck: QuizDeck) -> None:
    for line, block in _question_blocks(text):
        with deck.skipping_unplayable(line):
            escaped = re.sub(r"\\([\\~=#{}:n])", lambda escape: _PLACEHOLDER_BY_ESCAPE[escape[1]], block)
            deck.add(line, _parse_question(escaped))


def _question_blocks(text: str) -> Iterator[tuple[int, str]]:
    lines: list[str] = []
    first = 0
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if not line.strip():
            yield from [(first, "\n".join(lines))] if lines else []
            lines = []
        elif not line.lstrip().startswith(("//", "$CATEGORY:")):
            first = first if lines else number
            lines.append(line.strip())


def _as_text(written: str, style: str) -> Flattened:
    if own := _FORMAT_TAG.match(written):
        style, written = own[1], written[own.end() :]
    text = " ".join(written.split()).translate(_RESTORE_ESCAPES)
    return flatten(text) if style == "html" or (style != "plain" and looks_like_html(text)) else Flattened(text)


def _parse_question(block: str) -> QuizItem:
    title = ""
    if block.startswith("::") and "::" in block[2:]:
        title, _, block = block[2:].partition("::")
    before, opened, rest = block.partition("{")
    inside, closed, after = rest.partition("}")
    if not opened and "}" not in before:
        raise Unplayable("kind", kind="description")
    if not closed or "{" in rest:
        raise Unplayable("braces")
    style = found[1] if (found := _FORMAT_TAG.match(before)) else "moodle"
    has_more = bool(_as_text(after, style).text)
    prompt = _as_text(before + questions.BLANK * has_more + after, style)
    asked = _parse_answers(prompt.text, inside.partition("####")[0].strip(), style)
    asked.title, asked.pictures = _as_text(title, "moodle").text, prompt.pictures
    return asked


def _parse_answers(prompt: str, answers: str, style: str) -> QuizItem:
    if not answers:
        raise Unplayable("kind", kind="essay")
    if answers.startswith("#"):
        return QuizItem(prompt, _parse_numeric_answer(answers[1:]))
    if (truth := answers.partition("#")[0].strip().upper()) in ("T", "TRUE", "F", "FALSE"):
        return QuizItem(prompt, questions.true_or_false(truth.startswith("T")))
    options = list(_weighted_options(answers))
    if "~" not in answers and answers.startswith("=") and all("->" in text for text, _ in options):
        sides = (text.partition("->") for text, _ in options)
        pairs = ((_as_text(left, style).text, _as_text(right, "plain").text) for left, _, right in sides)
        return QuizItem(prompt, questions.pairs(pairs))
    shown = [(_as_text(text, style).text, weight) for text, weight in options]
    if "~" not in answers:
        return QuizItem(prompt, questions.short_answer(shown))
    return questions.weighted(prompt, shown, single=any(weight >= 100 for _, weight in shown))


def _weighted_options(answers: str) -> Iterator[tuple[str, float]]:
    for sign, written in re.findall(r"([=~]|^(?![=~]))([^=~]*)", answers):
        weight = _WEIGHT_PREFIX.match(written)
        text = written[weight.end() if weight else 0 :].partition("#")[0].strip()
        if text:
            yield text, float(weight[1].replace(",", ".")) if weight else 0 if sign == "~" else 100


def _parse_numeric_answer(answers: str) -> ChallengeData:
    options = [option for option in _weighted_options(answers) if option[1] > 0]
    if not options:
        raise Unplayable("no_answer")
    written = max(options, key=lambda option: option[1])[0].translate(_RESTORE_ESCAPES)
    if ".." in written:
        low, high = map(questions.figure, written.split("..", 1))
        return questions.number((low + high) / 2, (high - low) / 2)
    value, _, tolerance = written.partition(":")
    return questions.number(questions.figure(value), questions.figure(tolerance) if tolerance.strip() else Decimal())
