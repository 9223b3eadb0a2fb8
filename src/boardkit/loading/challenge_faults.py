"""What each kind of challenge needs, beyond what the schema can say."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from boardkit.errors import DataPath
from boardkit.quiz.numbers import readings
from boardkit.quiz.question import MOST_TO_ORDER, TYPED, Challenge, Question
from boardkit.rules.faults import Faults
from boardkit.text import wordings


def check_challenge(challenge: Challenge, data: Mapping[str, Any], path: DataPath, faults: Faults) -> None:
    problems = list(_problems(challenge.question))
    for field, key in problems:
        faults.report((*path, field) if field in data else path, key, kind=challenge.question.kind, field=field)
    for field, key in _problems(challenge.junior):
        if (field, key) not in problems:
            place = (*path, "junior", field) if field in data["junior"] else (*path, "junior")
            faults.report(place, key, kind=challenge.junior.kind, field=field)


def _problems(question: Question) -> Iterator[tuple[str, str]]:
    kind = question.kind
    if kind in TYPED | {"choice", "number"} and not all(one.strip() for one in wordings(question.answer or "")):
        yield "answer", "challenge.needs"
    elif kind == "number":
        found = [readings(wording) for wording in wordings(question.answer or "")]
        if not all(found):
            yield "answer", "challenge.not_a_number"
        elif any(len(values) > 1 for values in found):
            yield "answer", "challenge.ambiguous_number"
    elif kind == "choice":
        if not question.wrong:
            yield "wrong", "challenge.needs"
        elif question.answer in question.wrong:
            yield "wrong", "challenge.right_and_wrong"
    elif kind == "true_false":  # With an answer that can be read, it has become a choice.
        yield "answer", "challenge.true_or_false"
    elif kind in ("order", "pairs", "list") and not question.items:
        yield "items", "challenge.needs"
    elif kind == "order" and not 2 <= len(set(map(str, question.items))) == len(question.items) <= MOST_TO_ORDER:
        yield "items", "challenge.order_items"
    elif kind == "pairs" and not _are_pairs(question):
        yield "items", "challenge.pairs"
    elif kind == "list" and question.needed > len(question.items):
        yield "need", "challenge.need_too_high"


def _are_pairs(question: Question) -> bool:
    is_whole = all(wording for pair in question.pairs for side in pair for wording in wordings(side))
    lefts = {str(left) for left, _ in question.pairs}
    return is_whole and len(question.choices) > 1 and len(lefts) == len(question.pairs) <= MOST_TO_ORDER
