"""Reads an answer that names several things: a list, an order, or pairs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardkit.quiz.matching import Matcher, MatchQuality
from boardkit.quiz.phrasing import ALTERNATIVES, CATEGORIES, FILLERS
from boardkit.quiz.sentences import is_harmless
from boardkit.quiz.spelling import Likeness
from boardkit.quiz.words import Tokens, bare, split
from boardkit.text import Text

_WORDS_BETWEEN_ITEMS = frozenset(
    {"and", "puis", "ensuite", "enfin", "aussi", "then", "next", "finally", "also", "-", "+", "/", "="}
)
_SEQUENCE_WORDS = re.compile(r"\b(?:et|and|puis|ensuite|enfin|then)\b", re.IGNORECASE)
_MAX_WORDS_IN_ITEM = 8


class NamedItem(NamedTuple):
    """An item that the player named. `item` is its index, or None if it is not one of the card's items."""

    item: int | None
    sure: bool = True


def items_named(items: Sequence[Text], typed: str, matcher: Matcher) -> list[NamedItem]:
    return list(_ItemFinder(items, matcher).named_in(typed))


class _ItemFinder:
    def __init__(self, items: Sequence[Text], matcher: Matcher) -> None:
        self._matcher = matcher
        self._names_by_item = [matcher.names([item]) for item in items]
        self._listed_words = set(self._words_listed_in_prompt())

    def named_in(self, typed: str) -> Iterator[NamedItem]:
        has_decimals = any(re.search(r"\d,\d", name.text) for names in self._names_by_item for name in names)
        comma = r"(?<!\d),|,(?!\d)" if has_decimals else ","
        for piece in re.split(rf"{comma}|[;\n→<]|-?>", typed):
            matches = [self._matcher.best(piece, names) for names in self._names_by_item]
            best = max(matches, default=MatchQuality.NONE)
            if best > MatchQuality.LIKELY and not self._names_several_items(piece):
                yield NamedItem(matches.index(best))
            else:
                yield from self._find_items(split(piece), NamedItem(matches.index(best), sure=False) if best else None)

    def _names_several_items(self, piece: str) -> bool:
        """Whether the text names more than one item, although it may also match a single item as a whole."""
        return sum(named.item is not None for named in self._find_items(split(piece), None)) > 1

    def _find_items(self, words: Tokens, whole: NamedItem | None) -> list[NamedItem]:
        """Finds the items named in some words, even when only spaces or "and" separate them."""
        groups: list[list[NamedItem]] = [[]]
        at = 0
        while at < len(words):
            found, length = self._longest_item_at(words, at)
            if found:
                groups[-1].append(found)
            elif words[at] in _WORDS_BETWEEN_ITEMS:
                groups.append([])
            elif self._is_stray_word(words, at):
                groups[-1] += [] if groups[-1][-1:] == [NamedItem(None)] else [NamedItem(None)]
            at += length
        named = []
        for group in groups:
            # An item joined to an unknown word names something else: "Haute-Loire" is not the Loire.
            is_other = NamedItem(None) in group and sum(one.item is not None for one in group) == 1
            named += [NamedItem(None)] if is_other else group
        return [whole] if whole and len(named) < 2 else named

    def _words_listed_in_prompt(self) -> Iterator[str]:
        """Yields the words of a list of options inside the prompt, as in "Of red, green and blue, which…?"."""
        own = {bare(word) for names in self._names_by_item for name in names for word in name.words}
        for prompt in self._matcher.context.prompts:
            words = [word for word in prompt if word not in FILLERS | ALTERNATIVES | _WORDS_BETWEEN_ITEMS]
            places = [at for at, word in enumerate(words) if word in own]
            if len(places) > 1:
                yield from words[max(0, places[0] - 1) : places[-1] + 2]

    def _is_stray_word(self, words: Tokens, at: int) -> bool:
        if bare(words[at]) in FILLERS | CATEGORIES:
            return False
        is_alone = sum(bare(word) not in FILLERS for word in words) == 1
        return is_alone or bare(words[at]) in self._listed_words or not is_harmless(words[at], self._matcher.context)

    def _longest_item_at(self, words: Tokens, at: int) -> tuple[NamedItem | None, int]:
        for wanted in (Likeness.SAME, Likeness.TYPO):
            for end in range(min(len(words), at + _MAX_WORDS_IN_ITEM), at, -1):
                for index, names in enumerate(self._names_by_item):
                    for name in names:
                        fits = end - at <= len(name.words) + 1 and (name.whole or wanted is Likeness.TYPO)
                        if fits and self._matcher.likeness(words[at:end], name, among_others=True) >= wanted:
                            return NamedItem(index, sure=wanted is Likeness.SAME), end - at
        return None, 1


def places_given(typed: str, count: int) -> Iterator[list[int]]:
    """Reads an answer such as "B A C" or "2 1 3" as indexes, from 0, into the choices shown."""
    signs = re.sub(r"[\W_]+", "", _SEQUENCE_WORDS.sub("", typed)).upper()
    for first in "A1":
        places = [ord(sign) - ord(first) for sign in signs]
        if places and all(0 <= place < count for place in places):
            yield places


def pairs_given(typed: str, count: int) -> list[int] | None:
    """Reads an answer such as `1B 2A` or `B1, A2`. Returns the index of the letter paired with 1, with 2, and so on."""
    signs = re.sub(r"[\W_]+", "", _SEQUENCE_WORDS.sub("", typed)).upper()
    if not re.fullmatch(r"(?:[1-9][A-Z])+|(?:[A-Z][1-9])+", signs) or len(signs) != 2 * count:
        return None
    pairs = sorted(sorted(signs[at : at + 2]) for at in range(0, len(signs), 2))
    in_turn = [int(number) for number, _ in pairs] == list(range(1, count + 1))
    return [ord(letter) - ord("A") for _, letter in pairs] if in_turn else None
