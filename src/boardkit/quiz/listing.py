"""Reads an answer that names several things: a list, an order, or pairs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardkit.quiz.matching import Match, Matcher
from boardkit.quiz.phrasing import ALTERNATIVES, CATEGORIES, FILLERS
from boardkit.quiz.sentences import is_harmless
from boardkit.quiz.spelling import Likeness
from boardkit.quiz.words import Words, bare, split
from boardkit.text import Text

_JOINTS = frozenset({"and", "puis", "ensuite", "enfin", "aussi", "then", "next", "finally", "also", "-", "+", "/", "="})
_STEPS = re.compile(r"\b(?:et|and|puis|ensuite|enfin|then)\b", re.IGNORECASE)
_LONGEST_ITEM = 8


class Named(NamedTuple):
    """The index of an item, or None for something that is not among them."""

    item: int | None
    sure: bool = True


def items_named(items: Sequence[Text], typed: str, matcher: Matcher) -> list[Named]:
    return list(_Items(items, matcher).named_in(typed))


class _Items:
    def __init__(self, items: Sequence[Text], matcher: Matcher) -> None:
        self._matcher = matcher
        self._names = [matcher.names([item]) for item in items]
        self._options = set(self._offered())

    def named_in(self, typed: str) -> Iterator[Named]:
        has_decimals = any(re.search(r"\d,\d", name.text) for names in self._names for name in names)
        comma = r"(?<!\d),|,(?!\d)" if has_decimals else ","
        for piece in re.split(rf"{comma}|[;\n→<]|-?>", typed):
            matches = [self._matcher.best(piece, names) for names in self._names]
            best = max(matches, default=Match.NONE)
            if best > Match.LIKELY and not self._several(piece):
                yield Named(matches.index(best))
            else:
                yield from self._scan(split(piece), Named(matches.index(best), sure=False) if best else None)

    def _several(self, piece: str) -> bool:
        """Items that the question mentions pass for harmless words round one another."""
        return sum(named.item is not None for named in self._scan(split(piece), None)) > 1

    def _scan(self, words: Words, whole: Named | None) -> list[Named]:
        """The items in a piece, even when only spaces or "and" part them."""
        groups: list[list[Named]] = [[]]
        at = 0
        while at < len(words):
            found, length = self._longest(words, at)
            if found:
                groups[-1].append(found)
            elif words[at] in _JOINTS:
                groups.append([])
            elif self._is_stray(words, at):
                groups[-1] += [] if groups[-1][-1:] == [Named(None)] else [Named(None)]
            at += length
        named = []
        for group in groups:
            # One item with a strange word is another name: "Haute-Loire" is not the Loire.
            is_other = Named(None) in group and sum(one.item is not None for one in group) == 1
            named += [Named(None)] if is_other else group
        return [whole] if whole and len(named) < 2 else named

    def _offered(self) -> Iterator[str]:
        """What the question lists among the items, as in "Of red, green and blue, which…?"."""
        own = {bare(word) for names in self._names for name in names for word in name.words}
        for prompt in self._matcher.context.prompts:
            words = [word for word in prompt if word not in FILLERS | ALTERNATIVES | _JOINTS]
            places = [at for at, word in enumerate(words) if word in own]
            if len(places) > 1:
                yield from words[max(0, places[0] - 1) : places[-1] + 2]

    def _is_stray(self, words: Words, at: int) -> bool:
        if bare(words[at]) in FILLERS | CATEGORIES:
            return False
        is_alone = sum(bare(word) not in FILLERS for word in words) == 1
        return is_alone or bare(words[at]) in self._options or not is_harmless(words[at], self._matcher.context)

    def _longest(self, words: Words, at: int) -> tuple[Named | None, int]:
        for wanted in (Likeness.SAME, Likeness.TYPO):
            for end in range(min(len(words), at + _LONGEST_ITEM), at, -1):
                for index, names in enumerate(self._names):
                    for name in names:
                        fits = end - at <= len(name.words) + 1 and (name.whole or wanted is Likeness.TYPO)
                        if fits and self._matcher.likeness(words[at:end], name, among_others=True) >= wanted:
                            return Named(index, sure=wanted is Likeness.SAME), end - at
        return None, 1


def places_given(typed: str, count: int) -> Iterator[list[int]]:
    """The places, from 0, that an answer gives as letters, or as numbers."""
    signs = re.sub(r"[\W_]+", "", _STEPS.sub("", typed)).upper()
    for first in "A1":
        places = [ord(sign) - ord(first) for sign in signs]
        if places and all(0 <= place < count for place in places):
            yield places


def pairs_given(typed: str, count: int) -> list[int] | None:
    """For each number in turn, the place of its letter, from the likes of `1B 2A` or `B1, A2`."""
    signs = re.sub(r"[\W_]+", "", _STEPS.sub("", typed)).upper()
    if not re.fullmatch(r"(?:[1-9][A-Z])+|(?:[A-Z][1-9])+", signs) or len(signs) != 2 * count:
        return None
    pairs = sorted(sorted(signs[at : at + 2]) for at in range(0, len(signs), 2))
    in_turn = [int(number) for number, _ in pairs] == list(range(1, count + 1))
    return [ord(letter) - ord("A") for _, letter in pairs] if in_turn else None
