"""Moodle XML: a `<quiz>` of `<question>` elements."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from boardkit.loading.markup import LINE, Flattened, flatten, looks_like_html
from boardkit.loading.nodes import brief
from boardkit.loading.quiz_files import questions
from boardkit.loading.quiz_files.questions import Asked, Challenge, Deck, Unplayable
from boardkit.text import fold


def read_moodle(quiz: Element, deck: Deck) -> None:
    for question in quiz.iter("question"):
        if question.get("type") != "category":
            with deck.skipping_unplayable(int(question.attrib[LINE])):
                deck.add(int(question.attrib[LINE]), _question(question))


def _shown(element: Element | None) -> Flattened:
    if element is None:
        return Flattened("")
    inner = element.find("text")
    text = "".join(inner.itertext()) if inner is not None else element.text or ""
    style = element.get("format", "")
    is_html = style == "html" or (style != "plain_text" and looks_like_html(text))
    return flatten(text) if is_html else Flattened(text.strip())


def _share(answer: Element) -> float:
    return float(questions.figure(answer.get("fraction") or "0"))


def _question(question: Element) -> Asked:
    prompt = _shown(question.find("questiontext"))
    asked = _answered(question, prompt.text)
    asked.title, asked.pictures = _shown(question.find("name")).text, prompt.pictures
    asked.files = {file.get("name", ""): file.text or "" for file in question.iterfind("questiontext/file")}
    if old_style := question.findtext("image_base64", "").strip():
        asked.pictures = (f"data:,{old_style}", *prompt.pictures)
    return asked


def _answered(question: Element, prompt: str) -> Asked:
    kind = question.get("type", "")
    if kind not in ("multichoice", "truefalse", "shortanswer", "numerical", "matching", "match", "ordering"):
        raise Unplayable("kind", kind=brief(kind or "?"))
    answers = question.findall("answer")
    options = [(_shown(answer).text, _share(answer)) for answer in answers]
    if kind == "multichoice":
        if not all(text for text, _ in options) and any(_shown(answer).pictures for answer in answers):
            raise Unplayable("pictures_as_answers")
        single = question.findtext("single", "true").strip().lower() not in ("false", "0")
        return questions.weighted(prompt, options, single=single)
    if kind == "shortanswer":
        return Asked(prompt, questions.short_answer(options))
    if kind == "ordering":
        return Asked(prompt, questions.order(text for text, _ in options))
    if kind.startswith("match"):
        sides = ((_shown(one).text, _shown(one.find("answer")).text) for one in question.iterfind("subquestion"))
        return Asked(prompt, questions.pairs(sides))
    if not any(share > 0 for _, share in options):
        raise Unplayable("no_answer")
    best = max(range(len(options)), key=lambda index: options[index][1])
    if kind == "numerical":
        return Asked(prompt, _number(question, answers[best], options[best][0]))
    # Old files word the two answers in their own language, with the true one first.
    word = fold(options[best][0])
    return Asked(prompt, questions.true_or_false(word in ("true", "vrai") or (best == 0 and not re.match("fa", word))))


def _number(question: Element, answer: Element, written: str) -> Challenge:
    tolerance = questions.figure(answer.findtext("tolerance", "").strip() or "0")
    return questions.number(questions.figure(written), tolerance, question.findtext("units/unit/unit_name", ""))
