"""Turns another quiz tool's questions into cards. A question that cannot be played is skipped, with a warning."""

from __future__ import annotations

import base64
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from urllib.parse import unquote

from boardkit.engine import limits
from boardkit.loading.files import STACKED_ACCENTS
from boardkit.loading.nodes import MESSAGES, FaultLog, Node, Place, Source, brief
from boardkit.loading.pictures import embed_inserted_picture
from boardkit.quiz.numbers import readings
from boardkit.quiz.question import MOST_TO_ORDER
from boardkit.text import UNPRINTABLE, fold

BLANK = "_____"
_MAX_WRONG_ANSWERS, _MAX_LIST_ITEMS = 8, 200

ChallengeData = dict[str, str | float | list[str]]


class Unplayable(Exception):
    def __init__(self, key: str, /, **values: object) -> None:
        self.reason = MESSAGES(f"quiz_{key}", **values)


@dataclass
class QuizItem:
    """A question read from a quiz file, in a form that does not depend on the file's format."""

    prompt: str
    challenge: ChallengeData
    title: str = ""
    pictures: Sequence[str | bytes] = ()
    """The question's pictures, each as an address or as bytes."""
    files: Mapping[str, str] = field(default_factory=dict)
    """The files attached to the question, in base64, by name."""


def _distinct_texts(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_clean_text, texts))))


def _clean_text(text: str) -> str:
    if STACKED_ACCENTS.search(text):
        raise Unplayable("garbled")
    return unicodedata.normalize("NFC", UNPRINTABLE.sub("", text)).strip()


def typed(right: Iterable[str], wrong: Iterable[str] = ()) -> ChallengeData:
    answers = _distinct_texts(right)
    if not answers:
        raise Unplayable("no_answer")
    refused = [one for one in _distinct_texts(wrong) if one not in answers][:_MAX_WRONG_ANSWERS]
    return {"kind": "text", "answer": answers[0], "accept": answers[1:], "wrong": refused}


def choice(right: Iterable[str], wrong: Sequence[str]) -> ChallengeData:
    """Builds a multiple-choice challenge. If several answers are right, the card offers only the first."""
    if len(_distinct_texts(wrong)) > _MAX_WRONG_ANSWERS:
        raise Unplayable("too_many", limit=_MAX_WRONG_ANSWERS + 1)
    challenge = typed(right, wrong)
    if not challenge["wrong"] and not challenge["accept"]:
        raise Unplayable("one_choice")
    return challenge | {"kind": "choice" if challenge["wrong"] else "text"}


def all_of(prompt: str, options: Sequence[tuple[str, bool]]) -> QuizItem:
    """Turns a tick-all-that-apply question into a list to type, with its options shown under the prompt."""
    right = _distinct_texts(text for text, is_right in options if is_right)
    wrong = [text for text in _distinct_texts(text for text, _ in options) if text not in right]
    if len(right) < 2:
        return QuizItem(prompt, choice(right, wrong))
    if len(wrong) > _MAX_WRONG_ANSWERS or len(right) > _MAX_LIST_ITEMS:
        raise Unplayable("too_many", limit=_MAX_WRONG_ANSWERS + 1)
    shown = " · ".join(sorted((*right, *wrong), key=fold))
    return QuizItem(prompt and f"{prompt}\n{shown}", {"kind": "list", "items": right, "wrong": wrong})


def weighted(prompt: str, options: Sequence[tuple[str, float]], *, single: bool) -> QuizItem:
    """Builds a question from options that each earn a share of the marks. If `single`, only the best are right."""
    if not single:
        return all_of(prompt, [(text, weight > 0) for text, weight in options])
    best = max((weight for _, weight in options), default=0)
    right = [text for text, weight in options if weight == best > 0]
    return QuizItem(prompt, choice(right, [text for text, _ in options if text not in right]))


def short_answer(options: Sequence[tuple[str, float]]) -> ChallengeData:
    """Builds a typed-answer challenge. Moodle's `*` wildcards are dropped from the ends of each answer."""
    best = max((weight for _, weight in options), default=0)
    answers = [(text.strip("* ").replace("\\*", "*"), weight) for text, weight in options]
    return typed((text for text, weight in answers if weight == best > 0), (text for text, w in answers if w <= 0))


def true_or_false(truth: bool) -> ChallengeData:
    return {"kind": "true_false", "answer": str(truth).lower()}


def figure(written: str) -> Decimal:
    try:
        value = Decimal(written.strip().replace(",", "."))
        if value.is_finite() and value.adjusted() > -15 and abs(value) <= limits.NUMBER:
            return value
    except ArithmeticError:
        pass
    raise Unplayable("not_a_number", value=brief(written))


def number(value: Decimal, tolerance: Decimal, unit: str = "") -> ChallengeData:
    written = f"{value.normalize():f}"
    written += "0" * (len(readings(written)) > 1)  # 3.1420 is unambiguous, but 3.142 might mean 3,142.
    if not readings(written):
        raise Unplayable("not_a_number", value=brief(written))
    with_unit = _clean_text(f"{written} {unit}")
    answer = with_unit if readings(with_unit) == [float(value)] else written
    challenge: ChallengeData = {"kind": "number", "answer": answer}
    return challenge | ({"tolerance": float(abs(tolerance))} if tolerance else {})


def pairs(sides: Iterable[tuple[str, str]]) -> ChallengeData:
    # A pair with no left side is Moodle's way to add a wrong option, so it is skipped.
    partners = {_clean_text(left).replace("→", "->"): _clean_text(right) for left, right in sides if _clean_text(left)}
    if not all(partners.values()):
        raise Unplayable("no_answer")
    if len(set(partners.values())) < 2:
        raise Unplayable("one_choice")
    return {"kind": "pairs", "items": _check_item_count([f"{left} → {right}" for left, right in partners.items()])}


def order(items: Iterable[str]) -> ChallengeData:
    return {"kind": "order", "items": _check_item_count(_distinct_texts(items))}


def _check_item_count(items: list[str]) -> list[str]:
    if not 2 <= len(items) <= MOST_TO_ORDER:
        raise Unplayable("too_many", limit=MOST_TO_ORDER) if items[1:] else Unplayable("one_choice")
    return items


class QuizDeck:
    """Gathers the cards of one file."""

    def __init__(self, source: Source, report: FaultLog) -> None:
        self._source, self._report = source, report
        self._cards: list[Node] = []

    def skip(self, line: int, why: Unplayable) -> None:
        self._report.warn(Place(self._source, line, 1), "quiz_skipped", reason=why.reason)

    @contextmanager
    def skipping_unplayable(self, line: int) -> Iterator[None]:
        try:
            yield
        except Unplayable as why:
            self.skip(line, why)

    def add(self, line: int, asked: QuizItem) -> None:
        """Adds a card for a question. Raises Unplayable if the question has neither a prompt nor a picture."""
        at, prompt = Place(self._source, line, 1), _clean_text(asked.prompt)
        picture = self._first_picture(asked, at)
        if not prompt and not picture:
            raise Unplayable("no_prompt")
        if len(self._cards) == limits.CARDS:
            self._report.stop(at, "too_many_cards", limit=limits.CARDS)
        fields = {
            key: Node([Node(item, at) for item in value] if isinstance(value, list) else value, at)
            for key, value in {"prompt": prompt or "?", **asked.challenge}.items()
            if value != []
        }
        if asked.challenge["kind"] == "choice" and "accept" in fields:
            self._report.warn(at, "quiz_several_right", answer=brief(asked.challenge["answer"]))
        card = {"challenge": Node(fields, at)} | ({"picture": picture} if picture else {})
        # Moodle hides titles from pupils. So skip a title that contains the answer, or only repeats the question.
        title, answer = fold(_clean_text(asked.title)), fold(str(asked.challenge.get("answer", "")))
        if title and not fold(prompt).startswith(title) and not (answer and f" {answer} " in f" {title} "):
            card["name"] = Node(_clean_text(asked.title), at)
        self._report.budget.weigh(node := Node(card, at))
        self._cards.append(node)

    def _first_picture(self, asked: QuizItem, at: Place) -> Node | None:
        if not asked.pictures:
            return None
        first = asked.pictures[0]
        if len(asked.pictures) > 1:
            self._report.warn(at, "several_pictures")
        content = first if isinstance(first, bytes) else self._read_picture(first, asked.files)
        if content is None:
            self._report.warn(at, "quiz_picture", file=brief(first))
        return None if content is None else embed_inserted_picture(content, at, self._report)

    def _read_picture(self, address: str, files: Mapping[str, str]) -> bytes | None:
        name = unquote(address.removeprefix("@@PLUGINFILE@@/").partition("?")[0])
        encoded = address.partition(",")[2] if address.startswith("data:") else files.get(name.rpartition("/")[2])
        if encoded is not None:
            try:
                return base64.b64decode(encoded)
            except ValueError:
                return None
        if self._source.folder is None or re.match(r"\w+:|//", address):
            return None
        content = self._source.folder.read(name, Place(), FaultLog(), limits.PICTURE_BYTES)
        self._report.budget.spend(Place(self._source), 10 + len(content or b"") // 10_000)
        return content

    def cards(self) -> Node:
        if not self._cards:
            self._report.warn(Place(self._source, 1, 1), "no_cards")
        return Node(self._cards, Place(self._source, 1, 1))
