"""Moodle's GIFT: questions parted by blank lines, with their answers between braces."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal

from boardkit.loading.markup import Flattened, flatten, looks_like_html
from boardkit.loading.quiz_files import questions
from boardkit.loading.quiz_files.questions import Asked, Challenge, Deck, Unplayable

# While a question is cut up, an escaped sign is held as a surrogate, which no decoded text has.
_HELD = {sign: chr(0xD800 + index) for index, sign in enumerate("\\~=#{}:n")}
_RELEASED = str.maketrans({held: "\n" if sign == "n" else sign for sign, held in _HELD.items()})
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d{1,20})?)%")
_ANSWERS = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])")


def is_gift(text: str) -> bool:
    return _ANSWERS.search(text) is not None


def read_gift(text: str, deck: Deck) -> None:
    for line, block in _blocks(text):
        with deck.skipping_unplayable(line):
            deck.add(line, _question(re.sub(r"\\([\\~=#{}:n])", lambda escape: _HELD[escape[1]], block)))


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    lines: list[str] = []
    first = 0
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if not line.strip():
            yield from [(first, "\n".join(lines))] if lines else []
            lines = []
        elif not line.lstrip().startswith(("//", "$CATEGORY:")):
            first = first if lines else number
            lines.append(line.strip())


def _shown(written: str, style: str) -> Flattened:
    if own := _FORMAT.match(written):
        style, written = own[1], written[own.end() :]
    text = " ".join(written.split()).translate(_RELEASED)
    return flatten(text) if style == "html" or (style != "plain" and looks_like_html(text)) else Flattened(text)


def _question(block: str) -> Asked:
    title = ""
    if block.startswith("::") and "::" in block[2:]:
        title, _, block = block[2:].partition("::")
    before, opened, rest = block.partition("{")
    inside, closed, after = rest.partition("}")
    if not opened and "}" not in before:
        raise Unplayable("kind", kind="description")
    if not closed or "{" in rest:
        raise Unplayable("braces")
    style = found[1] if (found := _FORMAT.match(before)) else "moodle"
    has_more = bool(_shown(after, style).text)
    prompt = _shown(before + questions.BLANK * has_more + after, style)
    asked = _answered(prompt.text, inside.partition("####")[0].strip(), style)
    asked.title, asked.pictures = _shown(title, "moodle").text, prompt.pictures
    return asked


def _answered(prompt: str, answers: str, style: str) -> Asked:
    if not answers:
        raise Unplayable("kind", kind="essay")
    if answers.startswith("#"):
        return Asked(prompt, _number(answers[1:]))
    if (truth := answers.partition("#")[0].strip().upper()) in ("T", "TRUE", "F", "FALSE"):
        return Asked(prompt, questions.true_or_false(truth.startswith("T")))
    options = list(_options(answers))
    if "~" not in answers and answers.startswith("=") and all("->" in text for text, _ in options):
        sides = (text.partition("->") for text, _ in options)
        return Asked(prompt, questions.pairs((_shown(a, style).text, _shown(b, "plain").text) for a, _, b in sides))
    shown = [(_shown(text, style).text, weight) for text, weight in options]
    if "~" not in answers:
        return Asked(prompt, questions.short_answer(shown))
    return questions.weighted(prompt, shown, single=any(weight >= 100 for _, weight in shown))


def _options(answers: str) -> Iterator[tuple[str, float]]:
    for sign, written in re.findall(r"([=~]|^(?![=~]))([^=~]*)", answers):
        weight = _WEIGHT.match(written)
        text = written[weight.end() if weight else 0 :].partition("#")[0].strip()
        if text:
            yield text, float(weight[1].replace(",", ".")) if weight else 0 if sign == "~" else 100


def _number(answers: str) -> Challenge:
    options = [option for option in _options(answers) if option[1] > 0]
    if not options:
        raise Unplayable("no_answer")
    written = max(options, key=lambda option: option[1])[0].translate(_RELEASED)
    if ".." in written:
        low, high = map(questions.figure, written.split("..", 1))
        return questions.number((low + high) / 2, (high - low) / 2)
    value, _, tolerance = written.partition(":")
    return questions.number(questions.figure(value), questions.figure(tolerance) if tolerance.strip() else Decimal())
