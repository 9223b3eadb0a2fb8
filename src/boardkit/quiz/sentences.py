"""Reads the words around an answer: those of the question, and those that the player typed with it."""

from __future__ import annotations

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from boardkit.quiz import phrasing
from boardkit.quiz.number_words import SCALES
from boardkit.quiz.units import YEAR, Unit, read_unit
from boardkit.quiz.words import Words, bare, is_figure, split, tidy

_WHICH = ("quel", "quelle", "quels", "quelles", "which", "what", "many")
_STEM = 5

_DOUBTS = re.compile(
    r"\b(?:je (?:ne )?(?:sais|suis) pas(?: (?:trop|s[uû]re?|certaine?))?|(?:i'?m |i am )?not (?:sure|certain)"
    r"|i (?:don'?t|do not) know|sans (?:aucun )?doute|no doubt|n'est-ce pas|isn'?t it|[àa] peu pr[eè]s"
    r"|plus ou moins|more or less|or so)\b(?: ?,? (?:mais|but)\b)?"
)
_DENIED_AFTER = re.compile(r"(?:,|\b(?:et|and|mais|but)\b) ?(?:non pas|pas|non|not)\b(?!.*\b(?:mais|but)\b).*")
_DENIED_BEFORE = re.compile(r"^.*\b(?:pas|not)\b.*\b(?:mais|but)\b")
_REFUSALS = phrasing.NEGATIONS | phrasing.ALTERNATIVES
_MOST_VERBS = 2


class Context(NamedTuple):
    prompts: tuple[Words, ...]
    """The question in each language, in bare words."""
    stems: frozenset[str]
    asked: frozenset[str]
    """What it asks for: "river" in "Which river…?"."""
    options: frozenset[str]
    """The words on each side of an "or"."""
    unit: Unit | None
    scale: int
    counts: bool
    """Whether it asks how many there are of something that is no unit."""

    def mentions(self, word: str) -> bool:
        return _stem(bare(word)) in self.stems

    def has(self, *words: str) -> bool:
        return any(word in prompt for prompt in self.prompts for word in words)

    def quotes(self, words: Words) -> bool:
        plain = f" {' '.join(map(bare, words))} "
        return any(plain in f" {' '.join(prompt)} " for prompt in self.prompts)

    @property
    def wants_a_person(self) -> bool:
        return self.has(*phrasing.ASKS_FOR_A_PERSON) or any("qui" in prompt[:2] for prompt in self.prompts)


def _stem(word: str) -> str:
    return (word.removesuffix("s") if len(word) > 3 else word)[:_STEM]


@lru_cache(maxsize=256)
def context_of(wordings: tuple[str, ...]) -> Context:
    prompts = tuple(tuple(map(bare, split(wording))) for wording in wordings)
    asked, options, measures = set(), set(), []
    counts = False
    for words in prompts:
        content = [word for word in words if word not in phrasing.ARTICLES]
        for before, word in pairwise(content):
            if before in (*_WHICH, "combien") and word not in phrasing.FILLERS:
                asked.add(word)
            if "ou" in (before, word) or "or" in (before, word):
                options |= {before, word}
        for at, word in enumerate(words):
            how_many = word == "many" or (word in ("de", "d") and words[at - 1] in ("combien", "nombre"))
            if how_many or word in ("en", "in"):
                scale, unit = _scale_and_unit_at(words, at + 1)
                if unit or scale > 1:
                    measures.append((how_many, at, scale, unit))
                counts |= how_many and words[at + 1 : at + 2] not in (("temps",), ())
            elif word in ("age", "old") and words[at - 1] in ("quel", "how", "what"):
                measures.append((True, at, 1, YEAR))
    # "How many metres" says more than "in metres", and the end of a question more than its start.
    *_, scale, unit = max(measures, key=lambda found: found[:2], default=(False, 0, 1, None))
    stems = frozenset(_stem(word) for words in prompts for word in words)
    return Context(prompts, stems, frozenset(asked), frozenset(options), unit, scale, counts and not measures)


def _scale_and_unit_at(words: Words, at: int) -> tuple[int, Unit | None]:
    scale = SCALES.get(words[at], 1) if at < len(words) else 1
    at += scale > 1
    at += scale > 1 and words[at : at + 1] in (("de",), ("d",), ("of",))
    # "En l'an 800" and "in an hour" name no unit.
    is_article = words[at : at + 1] in (("an",), ("s",), ("t",)) or words[at:-1][:1] == ("l",)
    found = None if is_article else read_unit(words, at)
    return scale, found[0] if found else None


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
