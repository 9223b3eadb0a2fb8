"""What a question's own words say of its answer: what it asks for, and in which unit."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from boardkit.quiz import phrasing
from boardkit.quiz.number_words import SCALES
from boardkit.quiz.units import YEAR, Unit, read_unit
from boardkit.quiz.words import Words, bare, split

_WHICH = ("quel", "quelle", "quels", "quelles", "which", "what", "many")
_STEM = 5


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
                scale, unit = _measure(words, at + 1)
                if unit or scale > 1:
                    measures.append((how_many, at, scale, unit))
                counts |= how_many and words[at + 1 : at + 2] not in (("temps",), ())
            elif word in ("age", "old") and words[at - 1] in ("quel", "how", "what"):
                measures.append((True, at, 1, YEAR))
    # "How many metres" says more than "in metres", and the end of a question more than its start.
    *_, scale, unit = max(measures, key=lambda found: found[:2], default=(False, 0, 1, None))
    stems = frozenset(_stem(word) for words in prompts for word in words)
    return Context(prompts, stems, frozenset(asked), frozenset(options), unit, scale, counts and not measures)


def _measure(words: Words, at: int) -> tuple[int, Unit | None]:
    scale = SCALES.get(words[at], 1) if at < len(words) else 1
    at += scale > 1
    at += scale > 1 and words[at : at + 1] in (("de",), ("d",), ("of",))
    # "En l'an 800" and "in an hour" name no unit.
    found = (
        None if words[at : at + 1] in (("an",), ("s",), ("t",)) or words[at:-1][:1] == ("l",) else read_unit(words, at)
    )
    return scale, found[0] if found else None
