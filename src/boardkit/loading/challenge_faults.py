"""Checks that a challenge has what its kind needs, in its usual version and in its junior one."""

from __future__ import annotations

from collections.abc import Iterator

from boardkit.errors import DataPath
from boardkit.loading.nodes import PackRecord
from boardkit.quiz.numbers import readings
from boardkit.quiz.question import MOST_TO_ORDER, MOST_TO_TICK, TYPED, Challenge, Question
from boardkit.rules.faults import Faults
from boardkit.text import wordings


def check_challenge(challenge: Challenge, data: PackRecord, path: DataPath, faults: Faults) -> None:
    problems = list(_question_problems(challenge.question))
    for field, key in problems:
        faults.report((*path, field) if field in data else path, key, kind=challenge.question.kind, field=field)
    for field, key in _question_problems(challenge.junior):
        if (field, key) not in problems:
            place = (*path, "junior", field) if field in data["junior"] else (*path, "junior")
            faults.report(place, key, kind=challenge.junior.kind, field=field)


def _question_problems(question: Question) -> Iterator[tuple[str, str]]:
    """Yields each field at fault, with the key of its message."""
    kind, options = question.kind, (*question.right_options, *question.wrong)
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
    elif kind == "true_false":  # A valid one has already been converted to a `choice`.
        yield "answer", "challenge.true_or_false"
    elif kind in ("order", "pairs", "list", "several") and not question.items:
        yield "items", "challenge.needs"
    elif kind == "order" and not 2 <= len(set(map(str, question.items))) == len(question.items) <= MOST_TO_ORDER:
        yield "items", "challenge.order_items"
    elif kind == "pairs" and not _has_valid_pairs(question):
        yield "items", "challenge.pairs"
    elif kind == "list" and question.needed > len(question.items):
        yield "need", "challenge.need_too_high"
    elif kind == "several" and not 2 <= len(set(map(str, options))) == len(options) <= MOST_TO_TICK:
        yield "items", "challenge.several"
    if question.positions and question.right_options:
        fits = len(question.positions) == len(question.right_options) and max(question.positions) <= len(options)
        yield from [] if fits and not question.shuffle else [("positions", "challenge.positions")]


def _has_valid_pairs(question: Question) -> bool:
    is_whole = all(wording for pair in question.pairs for side in pair for wording in wordings(side))
    lefts = {str(left) for left, _ in question.pairs}
    return is_whole and len(question.choices) > 1 and len(lefts) == len(question.pairs) <= MOST_TO_ORDER
