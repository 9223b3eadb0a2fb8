"""Finds a card's answer in what was typed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from boardkit.quiz import amounts, phrasing
from boardkit.quiz.number_words import in_figures, roman
from boardkit.quiz.numbers import QuantitySpan, quantities
from boardkit.quiz.question import Question
from boardkit.quiz.sentences import Surroundings, analyse_prompt, claim, is_harmless, judge_surroundings
from boardkit.quiz.spelling import Lexicon, Likeness
from boardkit.quiz.words import Tokens, bare, is_figure, split, tidy, without_articles
from boardkit.text import Text, wordings

_MAX_EXTRA_WORDS = 40
_PARENTHESIS = re.compile(r"\s*\([^()+*=^]*\)")
_WORDS_BEFORE_A_NOTE = re.compile(r"([^\[=]*[^\W\d]{2}\)?) \[[^\W\d]{2}")
_MEANING_OF_ONE_OR_TWO_WORDS = re.compile(r"[^\W\d]\S*(?: \S+)?")
_SIGNS_OF_CODE = re.compile(r'[][(){}!_\\;&"]')
_NAME_PARTICLES = ("de", "d", "du", "da", "di", "van", "von", "la", "le")


class MatchQuality(IntEnum):
    NONE = 0
    LIKELY = 1
    """The answer is misspelt, shortened, or surrounded by words that are not understood."""
    SAME = 2
    SPELT = 3
    """The answer appears in the typed text with the same accents, hyphens and articles."""
    LITERAL = 4
    CASED = 5


class AnswerForm(NamedTuple):
    """One accepted form of an answer. `whole` is false for a shortened form, such as a surname alone."""

    text: str
    words: Tokens
    lang: str | None
    whole: bool = True


class Matcher:
    """Compares typed words with the answers of one question."""

    def __init__(self, question: Question, lexicon: Lexicon, exact: bool) -> None:
        self.context = analyse_prompt(wordings(question.prompt))
        self._question, self._lexicon, self._needs_exact_spelling = question, lexicon, exact

    def names(self, texts: Iterable[Text], *, shortened: bool = True) -> list[AnswerForm]:
        names = [
            AnswerForm(wording.strip(), split(wording), lang)
            for text in texts
            for lang, written in ([(None, text)] if isinstance(text, str) else text.items())
            for wording in self._question.wordings_in(written)
        ]
        if self._needs_exact_spelling or not shortened:
            return names
        short = (
            name._replace(words=words, whole=False) for name in names for words in self._short_forms(name) if words
        )
        return [*names, *short]

    def _short_forms(self, name: AnswerForm) -> Iterator[Tokens]:
        if _PARENTHESIS.search(name.text) and re.search(r"[^\W\d]{3}", name.text):
            yield split(_PARENTHESIS.sub("", name.text))
        # A flashcard may go on with a pronunciation or a note, as in "cat [kat], a pet".
        if before_note := _WORDS_BEFORE_A_NOTE.match(name.text):
            yield split(before_note[1])
        # A dictionary separates a word's senses by semicolons, as in "cat; tomcat".
        senses = name.text.split(";")
        if len(senses) > 1 and all(_MEANING_OF_ONE_OR_TWO_WORDS.fullmatch(sense.strip()) for sense in senses):
            yield from map(split, senses)
        words = without_articles(name.words)
        if len(words) < 2:
            return
        if name.words[0] in ("to", "en", "in", "au", "aux", "à", "dans", "at", "on", "se", "s"):
            yield name.words[1:]
        if self._lexicon.is_article(name.words[0], name.lang):
            yield name.words[1:]
        # A category word is optional in a proper name ("Pacific Ocean") or if the prompt has it, but not in "sea lion".
        is_named = any(map(str.isupper, name.text[1:])) or any(map(is_figure, in_figures(words)))
        spare = self.context.asked | (phrasing.CATEGORIES if is_named else frozenset())
        for end, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
            if bare(end) in spare and f"{end}-" not in tidy(name.text):
                yield rest
        yield from self._short_person_names(name)

    def _short_person_names(self, name: AnswerForm) -> Iterator[Tokens]:
        parts = [part for part in re.split(r"[\s’']+", name.text) if part and part.lower() not in _NAME_PARTICLES]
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
                yield name.words[at:] if word in _NAME_PARTICLES or len(parts) > 2 else ()

    def best(self, typed: str, names: Iterable[AnswerForm]) -> MatchQuality:
        return max((self._match_name(typed, name) for name in names), default=MatchQuality.NONE)

    def _match_name(self, typed: str, name: AnswerForm) -> MatchQuality:
        if name.whole and typed.strip() == name.text:
            return MatchQuality.CASED
        if name.whole and _strip_punctuation(typed) == _strip_punctuation(name.text):
            return MatchQuality.LITERAL
        if not name.words or (
            self._question.literal
            and name.whole
            and _bracket_and_operator_layout(typed) != _bracket_and_operator_layout(name.text)
        ):
            return MatchQuality.NONE
        if name.whole and self._has_exact_spelling(typed, name):
            return MatchQuality.SPELT
        words = split(typed)
        # Words copied from the prompt are not an answer: "cheval" when its plural is asked, or 2/4 to be simplified.
        is_echo = self.context.quotes(words) and not self.context.quotes(name.words)
        if self._needs_exact_spelling or is_echo or len(words) > _MAX_EXTRA_WORDS + len(name.words):
            return MatchQuality.NONE
        has_article = len(words) > 1 and self._lexicon.is_article(words[0], name.lang)
        found = max(self._match_in_sentence(said, name) for said in {words, words[has_article:], claim(typed)})
        return found if name.whole else min(found, MatchQuality.LIKELY)

    def _has_exact_spelling(self, typed: str, name: AnswerForm) -> bool:
        found = re.search(rf"(?<![\w-]){re.escape(_strip_punctuation(name.text))}(?![\w-])", tidy(typed))
        if found is None:
            return False
        before, after = split(found.string[: found.start()]), split(found.string[found.end() :])
        words = (*before, *name.words, *after)
        if words != split(typed) or (self._quantity_of(name) and (before or after)):
            return False
        return judge_surroundings(words, len(before), len(words) - len(after), self.context) is Surroundings.HARMLESS

    def _match_in_sentence(self, words: Tokens, name: AnswerForm) -> MatchQuality:
        if right := self._quantity_of(name):
            return self._match_quantity(words, name, right)
        if any(bare(word) in phrasing.MONTHS for word in (*name.words, *words)):
            date, said = amounts.date_in(name.words), amounts.date_in(words)
            if date and said and date[0] == said[0][: len(date[0])] and self._are_harmless(date[1] + said[1]):
                return MatchQuality.SAME
        best = MatchQuality.NONE
        for start, end, likeness in self.spans(words, name):
            around = judge_surroundings(words, start, end, self.context)
            if around is Surroundings.CHANGES_IT and name.whole and self._is_fuller_name(words, start, end, name):
                around = Surroundings.DOUBTFUL
            if around is Surroundings.HARMLESS and likeness is Likeness.SAME:
                return MatchQuality.SAME
            best = MatchQuality.LIKELY if around else best
        return best

    def _are_harmless(self, words: Tokens) -> bool:
        return all(is_harmless(word, self.context) for word in words)

    def spans(self, words: Tokens, name: AnswerForm) -> Iterator[tuple[int, int, Likeness]]:
        for start in range(len(words)):
            for end in range(min(len(words), start + len(name.words) + 3), start, -1):
                if likeness := self.likeness(words[start:end], name, among_others=end - start < len(words)):
                    yield start, end, likeness

    def likeness(self, words: Tokens, name: AnswerForm, *, among_others: bool) -> Likeness:
        if self._needs_exact_spelling:
            return Likeness.SAME if name.words in (words, without_articles(words)) else Likeness.OTHER
        # Inside a sentence, a filler word is never a typo of the answer: "cest" does not match "ceste".
        forgiving = not (among_others and all(bare(word) in phrasing.FILLERS for word in words))
        return self._lexicon.likeness(words, name.words, name.lang, forgiving=forgiving)

    def _is_fuller_name(self, words: Tokens, start: int, end: int, name: AnswerForm) -> bool:
        """Whether the player typed a fuller name than the card's, such as "Victor Hugo" for "Hugo"."""
        first = bare(name.words[0])
        if not any(map(str.isupper, name.text)) or (first in phrasing.FIRST_NAMES and len(name.words) > 1):
            return False
        asks_for_first_name = self.context.has("prenom") or self.context.quotes(("first", "name"))
        if first in phrasing.KNOWN_BY_FIRST_NAME or asks_for_first_name:
            surname = without_articles(in_figures(words[start:])[end - start :])
            if len(surname) == 1 and (surname[0].isalpha() or surname[0] == "1"):
                return judge_surroundings(words[:end], start, end, self.context) is Surroundings.HARMLESS
        given = start
        while given and (bare(words[given - 1]) in phrasing.FIRST_NAMES or words[given - 1] in _NAME_PARTICLES):
            given -= 1
        if given == start and given and self.context.wants_a_person and first not in phrasing.FIRST_NAMES:
            word = bare(words[given - 1])
            is_other = word in phrasing.NEGATIONS | phrasing.ALTERNATIVES | phrasing.PLACE_WORDS | {"and"}
            given -= word.isalpha() and not is_other and not self._lexicon.knows((word,))
        return given < start and judge_surroundings(words, given, end, self.context) is Surroundings.HARMLESS

    def _quantity_of(self, name: AnswerForm) -> QuantitySpan | None:
        """The quantity that an answer consists of, or None if the answer is anything more than a quantity."""
        found = quantities(name.words)
        if len(found) != 1 or found[0].end < len(name.words):
            return None
        return found[0] if all(bare(word) in phrasing.FILLERS for word in name.words[: found[0].start]) else None

    def _match_quantity(self, words: Tokens, name: AnswerForm, right: QuantitySpan) -> MatchQuality:
        said = amounts.stated(words, self.context)
        if said is None:
            spelt = not any(map(is_figure, name.words)) and self.likeness(words, name, among_others=False)
            return MatchQuality.LIKELY if spelt else MatchQuality.NONE
        words, found = said
        if amounts.is_denied(words, found) or not judge_surroundings(words, found.start, found.end, self.context):
            # Allow one extra word that names what is counted, as in "8 pattes".
            is_noun = found.end + 1 == len(words) and words[-1].isalpha() and len(words[-1]) > 2
            is_counted = is_noun and self.context.counts
            if not (is_counted and judge_surroundings(words[:-1], found.start, found.end, self.context)):
                return MatchQuality.NONE
        if not any(0 in amounts.misses(found.meanings, one, self.context) for one in right.meanings):
            return MatchQuality.NONE
        is_fraction = "/" in words[found.start : found.end]
        if is_fraction != ("/" in name.words) and any(map(is_figure, words)):
            asks_for_a_form = self.context.has("fraction", "decimal", "decimale")
            return MatchQuality.NONE if asks_for_a_form else MatchQuality.LIKELY
        lacks_unit = right.meanings[0].unit and not (found.meanings[0].unit or self.context.unit)
        is_other_fraction = is_fraction and "".join(name.words) not in "".join(words)
        return MatchQuality.LIKELY if lacks_unit or is_other_fraction else MatchQuality.SAME


def signs_in(text: str) -> list[str]:
    """The punctuation that changes the meaning of code, although it does not count in words."""
    return _SIGNS_OF_CODE.findall(_strip_punctuation(text))


def _bracket_and_operator_layout(text: str) -> list[str]:
    """Where those signs lie among the other symbols, which tells `(1/2)x` from `1/(2x)`. Empty if there are none."""
    return re.findall(r"[^\w\s.,']|_", _strip_punctuation(text)) if signs_in(text) else []


def _strip_punctuation(text: str) -> str:
    plain = tidy(text)
    return plain.strip(' «»“”"').rstrip(" .!?") or plain
