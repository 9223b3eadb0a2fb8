"""Finds a card's answer in what was typed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from boardkit.quiz import amounts, phrasing
from boardkit.quiz.number_words import in_figures, roman
from boardkit.quiz.numbers import Found, quantities
from boardkit.quiz.question import other_wordings
from boardkit.quiz.sentences import Context, Frame, claim, frame, is_harmless
from boardkit.quiz.spelling import Lexicon, Likeness
from boardkit.quiz.words import Words, bare, is_figure, split, tidy, without_articles
from boardkit.text import Text

_LONGEST_SENTENCE = 40
_ASIDE = re.compile(r"\s*\([^()+*=^]*\)")
_PARTICLES = ("de", "d", "du", "da", "di", "van", "von", "la", "le")


class Match(IntEnum):
    NONE = 0
    LIKELY = 1
    """Misspelt, shortened, or among words that are not understood."""
    SAME = 2
    SPELT = 3
    """With the same accents, hyphens and articles."""
    LITERAL = 4
    CASED = 5


class Name(NamedTuple):
    """One way to give an answer."""

    text: str
    words: Words
    lang: str | None
    whole: bool = True


class Matcher:
    """Compares typed words with the answers of one question."""

    def __init__(self, context: Context, lexicon: Lexicon, exact: bool) -> None:
        self.context, self._lexicon, self._exact = context, lexicon, exact

    def names(self, texts: Iterable[Text], *, shortened: bool = True) -> list[Name]:
        names = [
            Name(wording.strip(), split(wording), lang)
            for text in texts
            for lang, written in ([(None, text)] if isinstance(text, str) else text.items())
            for wording in other_wordings(written)
        ]
        if self._exact or not shortened:
            return names
        short = (
            name._replace(words=words, whole=False) for name in names for words in self._short_forms(name) if words
        )
        return [*names, *short]

    def _short_forms(self, name: Name) -> Iterator[Words]:
        if _ASIDE.search(name.text) and re.search(r"[^\W\d]{3}", name.text):
            yield split(_ASIDE.sub("", name.text))
        words = without_articles(name.words)
        if len(words) < 2:
            return
        if name.words[0] in ("to", "en", "in", "au", "aux", "à", "dans", "at", "on", "se", "s"):
            yield name.words[1:]
        # Only what is named, or asked for, may go: the "Pacific Ocean" is the Pacific, but a "sea lion" is no lion.
        is_named = any(map(str.isupper, name.text[1:])) or any(map(is_figure, in_figures(words)))
        spare = self.context.asked | (phrasing.CATEGORIES if is_named else frozenset())
        for end, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
            if bare(end) in spare and f"{end}-" not in tidy(name.text):
                yield rest
        yield from self._surnames(name)

    def _surnames(self, name: Name) -> Iterator[Words]:
        parts = [part for part in re.split(r"[\s’']+", name.text) if part and part.lower() not in _PARTICLES]
        if not 2 <= len(parts) <= 4 or not all(part[0].isupper() and split(part) for part in parts):
            return
        first, last = bare(split(parts[0])[0]), split(parts[-1])
        if first in phrasing.KNOWN_BY_FIRST_NAME and in_figures((first, *last))[-1] in ("1", *last):
            yield (first,)
        is_person = first in phrasing.FIRST_NAMES or self.context.wants_a_person
        if is_person and not roman(last[0]) and phrasing.PLACE_WORDS.isdisjoint((first, bare(last[0]))):
            yield last
            yield (*split(parts[0]), *last)
            yield (first[0], *last)
            for at, word in enumerate(name.words[1:-1], 1):
                yield name.words[at:] if word in _PARTICLES or len(parts) > 2 else ()

    def best(self, typed: str, names: Iterable[Name]) -> Match:
        return max((self._match(typed, name) for name in names), default=Match.NONE)

    def _match(self, typed: str, name: Name) -> Match:
        if name.whole and typed.strip() == name.text:
            return Match.CASED
        if name.whole and _trimmed(typed) == _trimmed(name.text):
            return Match.LITERAL
        if not name.words:
            return Match.NONE
        if name.whole and self._is_spelt(typed, name):
            return Match.SPELT
        words = split(typed)
        # The question's own words are no answer: "cheval" when its plural is asked, or 2/4 to be simplified.
        is_echo = self.context.quotes(words) and not self.context.quotes(name.words)
        if self._exact or is_echo or len(words) > _LONGEST_SENTENCE + len(name.words):
            return Match.NONE
        found = max(self._in_sentence(said, name) for said in {words, claim(typed)})
        return found if name.whole else min(found, Match.LIKELY)

    def _is_spelt(self, typed: str, name: Name) -> bool:
        found = re.search(rf"(?<![\w-]){re.escape(_trimmed(name.text))}(?![\w-])", tidy(typed))
        if found is None:
            return False
        before, after = split(found.string[: found.start()]), split(found.string[found.end() :])
        words = (*before, *name.words, *after)
        if words != split(typed) or (self._quantity(name) and (before or after)):
            return False
        return frame(words, len(before), len(words) - len(after), self.context) is Frame.HARMLESS

    def _in_sentence(self, words: Words, name: Name) -> Match:
        if right := self._quantity(name):
            return self._as_quantity(words, name, right)
        if any(bare(word) in phrasing.MONTHS for word in (*name.words, *words)):
            date, said = amounts.date_in(name.words), amounts.date_in(words)
            if date and said and date[0] == said[0][: len(date[0])] and self._are_harmless(date[1] + said[1]):
                return Match.SAME
        best = Match.NONE
        for start, end, likeness in self.spans(words, name):
            around = frame(words, start, end, self.context)
            if around is Frame.CHANGES_IT and name.whole and self._is_fuller_name(words, start, end, name):
                around = Frame.DOUBTFUL
            if around is Frame.HARMLESS and likeness is Likeness.SAME:
                return Match.SAME
            best = Match.LIKELY if around else best
        return best

    def _are_harmless(self, words: Words) -> bool:
        return all(is_harmless(word, self.context) for word in words)

    def spans(self, words: Words, name: Name) -> Iterator[tuple[int, int, Likeness]]:
        for start in range(len(words)):
            for end in range(min(len(words), start + len(name.words) + 3), start, -1):
                if likeness := self.likeness(words[start:end], name, among_others=end - start < len(words)):
                    yield start, end, likeness

    def likeness(self, words: Words, name: Name, *, among_others: bool) -> Likeness:
        if self._exact:
            return Likeness.SAME if name.words in (words, without_articles(words)) else Likeness.OTHER
        # The "cest" of a sentence is no misspelt "ceste".
        forgiving = not (among_others and all(bare(word) in phrasing.FILLERS for word in words))
        return self._lexicon.likeness(words, name.words, name.lang, forgiving=forgiving)

    def _is_fuller_name(self, words: Words, start: int, end: int, name: Name) -> bool:
        """ "Victor Hugo" where the card says "Hugo", or "Napoléon Bonaparte" for "Napoléon"."""
        first = bare(name.words[0])
        if not any(map(str.isupper, name.text)) or (first in phrasing.FIRST_NAMES and len(name.words) > 1):
            return False
        asks_for_first_name = self.context.has("prenom") or self.context.quotes(("first", "name"))
        if first in phrasing.KNOWN_BY_FIRST_NAME or asks_for_first_name:
            surname = without_articles(in_figures(words[start:])[end - start :])
            if len(surname) == 1 and (surname[0].isalpha() or surname[0] == "1"):
                return frame(words[:end], start, end, self.context) is Frame.HARMLESS
        given = start
        while given and (bare(words[given - 1]) in phrasing.FIRST_NAMES or words[given - 1] in _PARTICLES):
            given -= 1
        if given == start and given and self.context.wants_a_person and first not in phrasing.FIRST_NAMES:
            word = bare(words[given - 1])
            is_other = word in phrasing.NEGATIONS | phrasing.ALTERNATIVES | phrasing.PLACE_WORDS | {"and"}
            given -= word.isalpha() and not is_other and not self._lexicon.knows((word,))
        return given < start and frame(words, given, end, self.context) is Frame.HARMLESS

    def _quantity(self, name: Name) -> Found | None:
        """The quantity that is the whole of a name."""
        found = quantities(name.words)
        if len(found) != 1 or found[0].end < len(name.words):
            return None
        return found[0] if all(bare(word) in phrasing.FILLERS for word in name.words[: found[0].start]) else None

    def _as_quantity(self, words: Words, name: Name, right: Found) -> Match:
        said = amounts.stated(words, self.context)
        if said is None:
            spelt = not any(map(is_figure, name.words)) and self.likeness(words, name, among_others=False)
            return Match.LIKELY if spelt else Match.NONE
        words, found = said
        if amounts.is_denied(words, found) or not frame(words, found.start, found.end, self.context):
            # One more word may say what is counted: "8 pattes".
            is_noun = found.end + 1 == len(words) and words[-1].isalpha() and len(words[-1]) > 2
            if not (is_noun and self.context.counts and frame(words[:-1], found.start, found.end, self.context)):
                return Match.NONE
        if not any(0 in amounts.misses(found.meanings, one, self.context) for one in right.meanings):
            return Match.NONE
        is_fraction = "/" in words[found.start : found.end]
        if is_fraction != ("/" in name.words) and any(map(is_figure, words)):
            asks_for_a_form = self.context.has("fraction", "decimal", "decimale")
            return Match.NONE if asks_for_a_form else Match.LIKELY
        lacks_unit = right.meanings[0].unit and not (found.meanings[0].unit or self.context.unit)
        return Match.LIKELY if lacks_unit or (is_fraction and "".join(name.words) not in "".join(words)) else Match.SAME


def _trimmed(text: str) -> str:
    plain = tidy(text)
    return plain.strip(' «»“”"').rstrip(" .!?") or plain
