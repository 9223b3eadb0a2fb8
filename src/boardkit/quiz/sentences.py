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
from boardkit.quiz.words import Tokens, bare, is_figure, split, tidy

_QUESTION_WORDS = ("quel", "quelle", "quels", "quelles", "which", "what", "many")
_STEM_LENGTH = 5

_HEDGING_PHRASES = re.compile(
    r"\b(?:je (?:ne )?(?:sais|suis) pas(?: (?:trop|s[uû]re?|certaine?))?|(?:i'?m |i am )?not (?:sure|certain)"
    r"|i (?:don'?t|do not) know|sans (?:aucun )?doute|no doubt|n'est-ce pas|isn'?t it|[àa] peu pr[eè]s"
    r"|plus ou moins|more or less|or so)\b(?: ?,? (?:mais|but)\b)?"
)
_TRAILING_DENIAL = re.compile(r"(?:,|\b(?:et|and|mais|but)\b) ?(?:non pas|pas|non|not)\b(?!.*\b(?:mais|but)\b).*")
_LEADING_DENIAL = re.compile(r"^.*\b(?:pas|not)\b.*\b(?:mais|but)\b")
_NOT_AND_OR_WORDS = phrasing.NEGATIONS | phrasing.ALTERNATIVES
_MAX_WORDS_AFTER_SUBJECT = 2


class PromptInfo(NamedTuple):
    prompts: tuple[Tokens, ...]
    """The question in each language, as lower-case words without accents."""
    stems: frozenset[str]
    asked: frozenset[str]
    """The nouns that the question asks for, such as "river" in "Which river…?"."""
    options: frozenset[str]
    """The words on each side of an "or" in the question."""
    unit: Unit | None
    scale: int
    counts: bool
    """Whether the question asks "how many" of something that is not a unit, such as legs."""

    def mentions(self, word: str) -> bool:
        return _stem(bare(word)) in self.stems

    def has(self, *words: str) -> bool:
        return any(word in prompt for prompt in self.prompts for word in words)

    def quotes(self, words: Tokens) -> bool:
        plain = f" {' '.join(map(bare, words))} "
        return any(plain in f" {' '.join(prompt)} " for prompt in self.prompts)

    @property
    def wants_a_person(self) -> bool:
        return self.has(*phrasing.ASKS_FOR_A_PERSON) or any("qui" in prompt[:2] for prompt in self.prompts)


def _stem(word: str) -> str:
    return (word.removesuffix("s") if len(word) > 3 else word)[:_STEM_LENGTH]


@lru_cache(maxsize=256)
def analyse_prompt(wordings: tuple[str, ...]) -> PromptInfo:
    prompts = tuple(tuple(map(bare, split(wording))) for wording in wordings)
    asked, options, measures = set(), set(), []
    counts = False
    for words in prompts:
        content = [word for word in words if word not in phrasing.ARTICLES]
        for before, word in pairwise(content):
            if before in (*_QUESTION_WORDS, "combien") and word not in phrasing.FILLERS:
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
    # If the prompt names several units, prefer one after "how many", and then the one nearest to the end.
    *_, scale, unit = max(measures, key=lambda found: found[:2], default=(False, 0, 1, None))
    stems = frozenset(_stem(word) for words in prompts for word in words)
    return PromptInfo(prompts, stems, frozenset(asked), frozenset(options), unit, scale, counts and not measures)


def _scale_and_unit_at(words: Tokens, at: int) -> tuple[int, Unit | None]:
    scale = SCALES.get(words[at], 1) if at < len(words) else 1
    at += scale > 1
    at += scale > 1 and words[at : at + 1] in (("de",), ("d",), ("of",))
    # Some short words only look like units, such as the "l" of "en l'an 800" and the "an" of "in an hour".
    is_article = words[at : at + 1] in (("an",), ("s",), ("t",)) or words[at:-1][:1] == ("l",)
    found = None if is_article else read_unit(words, at)
    return scale, found[0] if found else None


class Surroundings(IntEnum):
    CHANGES_IT = 0
    DOUBTFUL = 1
    HARMLESS = 2


def claim(typed: str) -> Tokens:
    """The words of an answer without any hedging ("not sure"), reason ("because…") or denial ("and not…")."""
    text = _HEDGING_PHRASES.sub(" ", tidy(typed))
    words = split(_LEADING_DENIAL.sub("", _TRAILING_DENIAL.sub("", text)))
    return words[: next((at for at, word in enumerate(words) if at and word in phrasing.REASONS), len(words))]


def is_harmless(word: str, context: PromptInfo) -> bool:
    plain = bare(word)
    if plain in phrasing.FILLERS:
        return True
    if plain in _NOT_AND_OR_WORDS or plain in context.options or plain == "and":
        return False
    if not plain[0].isalnum() and not is_figure(plain):
        return unicodedata.category(plain[0]) == "So" and plain != "°"  # An emoji is harmless.
    return plain in phrasing.CATEGORIES or context.mentions(plain)


def judge_surroundings(words: Tokens, start: int, end: int, context: PromptInfo) -> Surroundings:
    """Judges whether the words before `start` and from `end` on change the meaning of the answer between them."""
    plain = tuple(map(bare, words))
    strange = []
    for at in (*range(start), *range(end, len(words))):
        if plain[at] in _NOT_AND_OR_WORDS or plain[at] == "and":
            # A "not" or an "and" is allowed if it only repeats a phrase of the question.
            if not context.quotes(words[max(0, at - 1) : at + 2]) or at + 1 == start or plain[at] in ("ou", "or"):
                return Surroundings.CHANGES_IT
        elif not is_harmless(words[at], context):
            strange.append(at)
        elif at in (start - 1, end) and _makes_another_name(plain, at) and not context.quotes(words[at : at + 2]):
            return Surroundings.CHANGES_IT
    if not strange:
        return Surroundings.HARMLESS
    is_apart = all(_is_outside_answer(plain, at, start, end) for at in strange)
    return Surroundings.DOUBTFUL if is_apart else Surroundings.CHANGES_IT


def _makes_another_name(words: Tokens, at: int) -> bool:
    """Whether the word at `at` turns its neighbour into another name, as in "New York" or "vitamin C"."""
    return words[at] in phrasing.PLACE_WORDS - {"est"} or (at == len(words) - 1 and words[at] in "acdjlmsy")


def _is_outside_answer(words: Tokens, at: int, start: int, end: int) -> bool:
    """Whether the grammar shows that the unknown word at `at` is not part of the answer."""
    between = words[at + 1 : start] if at < start else words[end:at]
    if words[at] in ("faux", "wrong", "false") or not words[at].isalpha():
        return False
    if phrasing.COPULAS.intersection(between) or (at > start and between[:1] in (("qui",), ("which",), ("who",))):
        return True
    # An unknown word soon after a subject pronoun is taken for a verb, as "sold" is in "they sold wheat".
    before = words[max(0, at - _MAX_WORDS_AFTER_SUBJECT) : at]
    subjects = phrasing.SUBJECTS | {"je", "j", "i"}
    is_attribute = before[-1:] and before[-1] in phrasing.ARTICLES - {"a"} | phrasing.COPULAS and not between
    return at < start and not is_attribute and not subjects.isdisjoint(before)
