"""Judges the words round an answer: "c'est la loutre" gives it, and "pas la loutre" or "loutre ou castor" does not."""

from __future__ import annotations

import re
import unicodedata
from enum import IntEnum

from boardkit.quiz import phrasing
from boardkit.quiz.context import Context
from boardkit.quiz.words import Words, bare, is_figure, split, tidy

_DOUBTS = re.compile(
    r"\b(?:je (?:ne )?(?:sais|suis) pas(?: (?:trop|s[uû]re?|certaine?))?|(?:i'?m |i am )?not (?:sure|certain)"
    r"|i (?:don'?t|do not) know|sans (?:aucun )?doute|no doubt|n'est-ce pas|isn'?t it|[àa] peu pr[eè]s"
    r"|plus ou moins|more or less|or so)\b(?: ?,? (?:mais|but)\b)?"
)
_DENIED_AFTER = re.compile(r"(?:,|\b(?:et|and|mais|but)\b) ?(?:non pas|pas|non|not)\b(?!.*\b(?:mais|but)\b).*")
_DENIED_BEFORE = re.compile(r"^.*\b(?:pas|not)\b.*\b(?:mais|but)\b")
_REFUSALS = phrasing.NEGATIONS | phrasing.ALTERNATIVES
_MOST_VERBS = 2


class Frame(IntEnum):
    CHANGES_IT = 0
    DOUBTFUL = 1
    HARMLESS = 2


def claim(typed: str) -> Words:
    """What a sentence states, without its doubts, its reasons, or what it rules out."""
    text = _DOUBTS.sub(" ", tidy(typed))
    words = split(_DENIED_BEFORE.sub("", _DENIED_AFTER.sub("", text)))
    return words[: next((at for at, word in enumerate(words) if at and word in phrasing.REASONS), len(words))]


def is_harmless(word: str, context: Context) -> bool:
    plain = bare(word)
    if plain in phrasing.FILLERS:
        return True
    if plain in _REFUSALS or plain in context.options or plain == "and":
        return False
    if not plain[0].isalnum() and not is_figure(plain):
        return unicodedata.category(plain[0]) == "So" and plain != "°"  # A smiley.
    return plain in phrasing.CATEGORIES or context.mentions(plain)


def frame(words: Words, start: int, end: int, context: Context) -> Frame:
    """What the other words of a sentence do to the answer that stands from `start` to `end`."""
    plain = tuple(map(bare, words))
    strange = []
    for at in (*range(start), *range(end, len(words))):
        if plain[at] in _REFUSALS or plain[at] == "and":
            # The question's own "not" or "and" may be said again.
            if not context.quotes(words[max(0, at - 1) : at + 2]) or at + 1 == start or plain[at] in ("ou", "or"):
                return Frame.CHANGES_IT
        elif not is_harmless(words[at], context):
            strange.append(at)
        elif at in (start - 1, end) and _makes_another_name(plain, at) and not context.quotes(words[at : at + 2]):
            return Frame.CHANGES_IT
    if not strange:
        return Frame.HARMLESS
    is_apart = all(_is_apart(plain, at, start, end) for at in strange)
    return Frame.DOUBTFUL if is_apart else Frame.CHANGES_IT


def _makes_another_name(words: Words, at: int) -> bool:
    """The "new" of "New York", or the "C" of "vitamin C"."""
    return words[at] in phrasing.PLACE_WORDS - {"est"} or (at == len(words) - 1 and words[at] in "acdjlmsy")


def _is_apart(words: Words, at: int, start: int, end: int) -> bool:
    """Whether grammar shows an unknown word to be no part of the answer."""
    between = words[at + 1 : start] if at < start else words[end:at]
    if words[at] in ("faux", "wrong", "false") or not words[at].isalpha():
        return False
    if phrasing.COPULAS.intersection(between) or (at > start and between[:1] in (("qui",), ("which",), ("who",))):
        return True
    # The verb of "they sold wheat", or of "il travaillait comme banquier".
    before = words[max(0, at - _MOST_VERBS) : at]
    subjects = phrasing.SUBJECTS | {"je", "j", "i"}
    is_attribute = before[-1:] and before[-1] in phrasing.ARTICLES - {"a"} | phrasing.COPULAS and not between
    return at < start and not is_attribute and not subjects.isdisjoint(before)
