"""Makes cards of another tool's questions. One that cannot be played is left out, with a warning at its line."""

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
from boardkit.loading.files import PILED_SIGNS
from boardkit.loading.nodes import Node, Place, Report, Source, brief, say
from boardkit.loading.pictures import inserted
from boardkit.quiz.numbers import readings
from boardkit.quiz.question import MOST_TO_ORDER
from boardkit.text import UNPRINTABLE, fold

BLANK = "_____"
_MOST_WRONG, _MOST_ITEMS = 8, 200

Challenge = dict[str, str | float | list[str]]


class Unplayable(Exception):
    def __init__(self, key: str, /, **values: object) -> None:
        self.reason = say(f"quiz_{key}", **values)


@dataclass
class Asked:
    """A question, in the terms that quiz tools share."""

    prompt: str
    challenge: Challenge
    title: str = ""
    pictures: Sequence[str | bytes] = ()
    """Each by its address, or by its content."""
    files: Mapping[str, str] = field(default_factory=dict)
    """Files that come with it, in base64, by name."""


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_plain, texts))))


def _plain(text: str) -> str:
    if PILED_SIGNS.search(text):
        raise Unplayable("garbled")
    return unicodedata.normalize("NFC", UNPRINTABLE.sub("", text)).strip()


def typed(right: Iterable[str], wrong: Iterable[str] = ()) -> Challenge:
    answers = _distinct(right)
    if not answers:
        raise Unplayable("no_answer")
    refused = [one for one in _distinct(wrong) if one not in answers][:_MOST_WRONG]
    return {"kind": "text", "answer": answers[0], "accept": answers[1:], "wrong": refused}


def choice(right: Iterable[str], wrong: Sequence[str]) -> Challenge:
    """Any one of the right answers would do. A card shows only the first."""
    if len(_distinct(wrong)) > _MOST_WRONG:
        raise Unplayable("too_many", limit=_MOST_WRONG + 1)
    challenge = typed(right, wrong)
    if not challenge["wrong"] and not challenge["accept"]:
        raise Unplayable("one_choice")
    return challenge | {"kind": "choice" if challenge["wrong"] else "text"}


def all_of(prompt: str, options: Sequence[tuple[str, bool]]) -> Asked:
    """Boxes to tick become a list to type, with the options under the prompt."""
    right = _distinct(text for text, is_right in options if is_right)
    wrong = [text for text in _distinct(text for text, _ in options) if text not in right]
    if len(right) < 2:
        return Asked(prompt, choice(right, wrong))
    if len(wrong) > _MOST_WRONG or len(right) > _MOST_ITEMS:
        raise Unplayable("too_many", limit=_MOST_WRONG + 1)
    shown = " · ".join(sorted((*right, *wrong), key=fold))
    return Asked(prompt and f"{prompt}\n{shown}", {"kind": "list", "items": right, "wrong": wrong})


def weighted(prompt: str, options: Sequence[tuple[str, float]], *, single: bool) -> Asked:
    """Options that each earn a share of the marks. Where one is to be picked, only the best are right."""
    if not single:
        return all_of(prompt, [(text, weight > 0) for text, weight in options])
    best = max((weight for _, weight in options), default=0)
    right = [text for text, weight in options if weight == best > 0]
    return Asked(prompt, choice(right, [text for text, _ in options if text not in right]))


def short_answer(options: Sequence[tuple[str, float]]) -> Challenge:
    """In Moodle a `*` stands for any text, and alone it catches every other answer."""
    best = max((weight for _, weight in options), default=0)
    answers = [(text.strip("* ").replace("\\*", "*"), weight) for text, weight in options]
    return typed((text for text, weight in answers if weight == best > 0), (text for text, w in answers if w <= 0))


def true_or_false(truth: bool) -> Challenge:
    return {"kind": "true_false", "answer": str(truth).lower()}


def figure(written: str) -> Decimal:
    try:
        value = Decimal(written.strip().replace(",", "."))
        if value.is_finite() and value.adjusted() > -15 and abs(value) <= limits.NUMBER:
            return value
    except ArithmeticError:
        pass
    raise Unplayable("not_a_number", value=brief(written))


def number(value: Decimal, tolerance: Decimal, unit: str = "") -> Challenge:
    written = f"{value.normalize():f}"
    written += "0" * (len(readings(written)) > 1)  # Or 3.142 could be taken for thousands.
    if not readings(written):
        raise Unplayable("not_a_number", value=brief(written))
    with_unit = _plain(f"{written} {unit}")
    challenge: Challenge = {"kind": "number", "answer": with_unit if readings(with_unit) == [float(value)] else written}
    return challenge | ({"tolerance": float(abs(tolerance))} if tolerance else {})


def pairs(sides: Iterable[tuple[str, str]]) -> Challenge:
    # One with no left side is only a decoy.
    partners = {_plain(left).replace("→", "->"): _plain(right) for left, right in sides if _plain(left)}
    if not all(partners.values()):
        raise Unplayable("no_answer")
    if len(set(partners.values())) < 2:
        raise Unplayable("one_choice")
    return {"kind": "pairs", "items": _few([f"{left} → {right}" for left, right in partners.items()])}


def order(items: Iterable[str]) -> Challenge:
    return {"kind": "order", "items": _few(_distinct(items))}


def _few(items: list[str]) -> list[str]:
    if not 2 <= len(items) <= MOST_TO_ORDER:
        raise Unplayable("too_many", limit=MOST_TO_ORDER) if items[1:] else Unplayable("one_choice")
    return items


class Deck:
    """Gathers the cards of one file."""

    def __init__(self, source: Source, report: Report) -> None:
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

    def add(self, line: int, asked: Asked) -> None:
        """Raises Unplayable."""
        at, prompt = Place(self._source, line, 1), _plain(asked.prompt)
        picture = self._picture(asked, at)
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
        # Pupils never see a title in Moodle, so it may well hold the answer, or repeat the question.
        title, answer = fold(_plain(asked.title)), fold(str(asked.challenge.get("answer", "")))
        if title and not fold(prompt).startswith(title) and not (answer and f" {answer} " in f" {title} "):
            card["name"] = Node(_plain(asked.title), at)
        self._report.budget.weigh(node := Node(card, at))
        self._cards.append(node)

    def _picture(self, asked: Asked, at: Place) -> Node | None:
        if not asked.pictures:
            return None
        first = asked.pictures[0]
        if len(asked.pictures) > 1:
            self._report.warn(at, "several_pictures")
        content = first if isinstance(first, bytes) else self._content(first, asked.files)
        if content is None:
            self._report.warn(at, "quiz_picture", file=brief(first))
        return None if content is None else inserted(content, at, self._report)

    def _content(self, address: str, files: Mapping[str, str]) -> bytes | None:
        name = unquote(address.removeprefix("@@PLUGINFILE@@/").partition("?")[0])
        encoded = address.partition(",")[2] if address.startswith("data:") else files.get(name.rpartition("/")[2])
        if encoded is not None:
            try:
                return base64.b64decode(encoded)
            except ValueError:
                return None
        if self._source.folder is None or re.match(r"\w+:|//", address):
            return None
        content = self._source.folder.read(name, Place(), Report(), limits.PICTURE_BYTES)
        self._report.budget.spend(Place(self._source), 10 + len(content or b"") // 10_000)
        return content

    def cards(self) -> Node:
        if not self._cards:
            self._report.warn(Place(self._source, 1, 1), "no_cards")
        return Node(self._cards, Place(self._source, 1, 1))
