"""Marks a typed answer, in any of the pack's languages."""

from __future__ import annotations

from typing import NamedTuple

from boardkit.quiz import amounts
from boardkit.quiz.listing import items_named, pairs_given, places_given
from boardkit.quiz.matching import Matcher, MatchQuality
from boardkit.quiz.numbers import meanings_of
from boardkit.quiz.question import Question
from boardkit.quiz.sentences import analyse_prompt, claim
from boardkit.quiz.spelling import Lexicon
from boardkit.text import wordings


class Mark(NamedTuple):
    """`miss` is the distance from the right answer, or None if wrong. Players may overrule an unsure mark."""

    miss: float | None
    sure: bool = True


def mark(question: Question, typed: str, lexicon: Lexicon, *, strict: bool = False) -> Mark | None:
    """The mark of an answer, or None if it is not of the form asked for.

    `strict` asks for exact spelling on every card, as a card's own `exact` does.
    """
    if not typed.strip():
        return None
    exact = (strict or question.exact) and question.kind not in ("number", "order", "pairs")
    matcher = Matcher(analyse_prompt(wordings(question.prompt)), lexicon, exact)
    if question.kind == "number":
        return _mark_number(question, typed, matcher)
    if question.kind == "order":
        return _mark_order(question, typed, matcher)
    if question.kind == "pairs":
        return _mark_pairs(question, typed, matcher)
    if question.kind == "list":
        return _mark_list(question, typed, matcher)
    right = matcher.best(typed, matcher.names([question.answer or "", *question.accept]))
    wrong = matcher.best(typed, matcher.names(question.wrong, shortened=right <= MatchQuality.LIKELY))
    if wrong and wrong >= right and right is not MatchQuality.CASED:
        return Mark(None, sure=wrong > max(right, MatchQuality.LIKELY))
    # No card lists every synonym, so an answer that is not recognised is marked unsure, and players can overrule it.
    return Mark(0 if right else None, sure=right > MatchQuality.LIKELY)


def _mark_number(question: Question, typed: str, matcher: Matcher) -> Mark | None:
    said = amounts.stated(claim(typed), matcher.context)
    if said is None:
        return None
    words, found = said
    if amounts.is_denied(words, found) or matcher.best(typed, matcher.names(question.wrong)) > MatchQuality.LIKELY:
        return Mark(None)
    rights = [one for wording in wordings(question.answer or "") for one in meanings_of(wording)]
    miss = min((miss for one in rights for miss in amounts.misses(found.meanings, one, matcher.context)), default=None)
    if miss is None or miss > question.tolerance:
        # The mark is unsure if the number is right, but lacks "BC" or has an unexpected unit.
        is_near = any(one.before_our_era or miss is None for one in rights) and matcher.context.unit is None
        return Mark(None, sure=not (is_near and abs(found.meanings[0].amount) == abs(question.number)))
    # Repeating the question's own quantity is wrong: "2 km" does not answer "How many metres are 2 km?".
    is_converted = found.meanings[0].unit and found.meanings[0].amount != question.number
    if is_converted and matcher.context.quotes(words[found.start : found.end]):
        return Mark(None, sure=False)
    return Mark(miss)


def _mark_order(question: Question, typed: str, matcher: Matcher) -> Mark | None:
    shown = question.choices
    named = [one.item for one in items_named(shown, typed, matcher) if one.item is not None]
    for order in (named, *places_given(typed, len(shown))):
        if sorted(order) == list(range(len(shown))):
            return Mark(0 if tuple(shown[place] for place in order) == question.items else None)
    return None


def _mark_pairs(question: Question, typed: str, matcher: Matcher) -> Mark | None:
    shown, (lefts, rights) = question.choices, zip(*question.pairs, strict=True)
    named = [one.item for one in items_named((*shown, *lefts), typed, matcher) if one.item is not None]
    partners = [item for item in named if item < len(shown)]
    owners = [item for item in named if item >= len(shown)]
    if len(set(owners)) == len(owners) == len(partners):
        partners = [partner for _, partner in sorted(zip(owners, partners, strict=True))]
    for places in (pairs_given(typed, len(lefts)), partners, *places_given(typed, len(shown))):
        if places and len(places) == len(lefts) and max(places) < len(shown):
            return Mark(0 if tuple(shown[place] for place in places) == rights else None)
    return None


def _mark_list(question: Question, typed: str, matcher: Matcher) -> Mark:
    count = len(question.items)
    named = items_named((*question.items, *question.wrong), typed, matcher)
    if any(one.item is not None and one.item >= count for one in named):
        return Mark(None)
    found = {one.item for one in named} - {None}
    strays = sum(one.item is None for one in named)
    # Wrong items fail the answer, so guessing widely cannot win. One is allowed if only some items are needed.
    right = len(found) >= question.needed and strays <= (len(found) > 1 and question.needed < count)
    return Mark(0 if right else None, sure=right and not strays and all(one.sure for one in named))
