"""Reads Moodle XML, which is a `<quiz>` of `<question>` elements."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from boardkit.loading.markup import LINE, Flattened, flatten, looks_like_html
from boardkit.loading.nodes import brief
from boardkit.loading.quiz_files import questions
from boardkit.loading.quiz_files.questions import ChallengeData, QuizDeck, QuizItem, Unplayable
from boardkit.text import fold


def read_moodle(quiz: Element, deck: QuizDeck) -> None:
    for question in quiz.iter("question"):
        if question.get("type") != "category":
            with deck.skipping_unplayable(int(question.attrib[LINE])):
                deck.add(int(question.attrib[LINE]), _parse_question(question))


def _text_of(element: Element | None) -> Flattened:
    if element is None:
        return Flattened("")
    inner = element.find("text")
    text = "".join(inner.itertext()) if inner is not None else element.text or ""
    style = element.get("format", "")
    is_html = style == "html" or (style != "plain_text" and looks_like_html(text))
    return flatten(text) if is_html else Flattened(text.strip())


def _percent_of_marks(answer: Element) -> float:
    return float(questions.figure(answer.get("fraction") or "0"))


def _parse_question(question: Element) -> QuizItem:
    prompt = _text_of(question.find("questiontext"))
    asked = _parse_answers(question, prompt.text)
    asked.title, asked.pictures = _text_of(question.find("name")).text, prompt.pictures
    asked.files = {file.get("name", ""): file.text or "" for file in question.iterfind("questiontext/file")}
    if old_style := question.findtext("image_base64", "").strip():
        asked.pictures = (f"data:,{old_style}", *prompt.pictures)
    return asked


def _parse_answers(question: Element, prompt: str) -> QuizItem:
    kind = question.get("type", "")
    if kind not in ("multichoice", "truefalse", "shortanswer", "numerical", "matching", "match", "ordering"):
        raise Unplayable("kind", kind=brief(kind or "?"))
    answers = question.findall("answer")
    options = [(_text_of(answer).text, _percent_of_marks(answer)) for answer in answers]
    if kind == "multichoice":
        if not all(text for text, _ in options) and any(_text_of(answer).pictures for answer in answers):
            raise Unplayable("pictures_as_answers")
        single = question.findtext("single", "true").strip().lower() not in ("false", "0")
        return questions.weighted(prompt, options, single=single)
    if kind == "shortanswer":
        return QuizItem(prompt, questions.short_answer(options))
    if kind == "ordering":
        return QuizItem(prompt, questions.order(text for text, _ in options))
    if kind.startswith("match"):
        sides = ((_text_of(one).text, _text_of(one.find("answer")).text) for one in question.iterfind("subquestion"))
        return QuizItem(prompt, questions.pairs(sides))
    if not any(share > 0 for _, share in options):
        raise Unplayable("no_answer")
    best = max(range(len(options)), key=lambda index: options[index][1])
    if kind == "numerical":
        return QuizItem(prompt, _parse_numeric_answer(question, answers[best], options[best][0]))
    # Old files write "true" and "false" in their own language, but always put the true answer first.
    word = fold(options[best][0])
    is_true = word in ("true", "vrai") or (best == 0 and not word.startswith("fa"))
    return QuizItem(prompt, questions.true_or_false(is_true))


def _parse_numeric_answer(question: Element, answer: Element, written: str) -> ChallengeData:
    tolerance = questions.figure(answer.findtext("tolerance", "").strip() or "0")
    return questions.number(questions.figure(written), tolerance, question.findtext("units/unit/unit_name", ""))
