"""Marks a typed answer in any of the pack's languages, whether it names one thing, a list, an order or options."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from boardkit.quiz import amounts
from boardkit.quiz.matching import Matcher, MatchQuality
from boardkit.quiz.numbers import meanings_of
from boardkit.quiz.phrasing import ALTERNATIVES, CATEGORIES, FILLERS
from boardkit.quiz.question import Question
from boardkit.quiz.sentences import claim, is_harmless
from boardkit.quiz.spelling import Lexicon, Likeness
from boardkit.quiz.wildcards import fits_pattern, has_wildcard
from boardkit.quiz.words import Tokens, bare, split, tidy
from boardkit.text import Text, wordings

_WORDS_BETWEEN_ITEMS = frozenset(
    {"and", "puis", "ensuite", "enfin", "aussi", "then", "next", "finally", "also", "-", "+", "/", "="}
)
_SEQUENCE_WORDS = re.compile(r"\b(?:et|and|puis|ensuite|enfin|then)\b", re.IGNORECASE)
_MAX_WORDS_IN_ITEM = 8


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
    exact = (strict or question.exact) and question.kind not in ("number", "order", "pairs", "several")
    matcher = Matcher(question, lexicon, exact)
    if question.kind == "number":
        return _mark_number(question, typed, matcher)
    if question.kind == "order":
        return _mark_order(question, typed, matcher)
    if question.kind == "pairs":
        return _mark_pairs(question, typed, matcher)
    if question.kind == "list":
        return _mark_list(question, typed, matcher)
    if question.kind == "several":
        return _mark_several(question, typed, matcher)
    return _mark_words(question, typed, matcher)


def _mark_words(question: Question, typed: str, matcher: Matcher) -> Mark:
    def is_pattern(text: Text) -> bool:
        return question.wildcards and any(map(has_wildcard, wordings(text)))

    def fits(texts: Sequence[Text]) -> bool:
        patterns = (pattern for text in texts for pattern in wordings(text) if question.wildcards)
        return any(fits_pattern(typed, pattern, match_case=question.match_case) for pattern in patterns)

    accepted, refused = ([one for one in texts if not is_pattern(one)] for texts in (question.accept, question.wrong))
    right = matcher.best(typed, matcher.names([question.answer or "", *accepted]))
    if right is not MatchQuality.CASED and (fits(question.wrong) or fits(question.accept)):
        return Mark(None if fits(question.wrong) else 0)
    wrong = matcher.best(typed, matcher.names(refused, shortened=right <= MatchQuality.LIKELY))
    if question.match_case and right and right is not MatchQuality.CASED:
        return Mark(None, sure=right is MatchQuality.LITERAL)
    if wrong and wrong >= right and right is not MatchQuality.CASED:
        return Mark(None, sure=wrong > max(right, MatchQuality.LIKELY))
    # No card lists every synonym, so an answer that is not recognised is marked unsure, and players can overrule it.
    return Mark(0 if right else None, sure=right > MatchQuality.LIKELY)


def _mark_several(question: Question, typed: str, matcher: Matcher) -> Mark | None:
    shown, sure = question.choices, True
    ticked = _options_ticked(shown, typed)
    if ticked is None:
        named = items_named(shown, typed, matcher)
        if not named or any(one.item is None for one in named):
            return None
        ticked, sure = {one.item for one in named if one.item is not None}, all(one.sure for one in named)
    return Mark(0 if ticked == {shown.index(item) for item in question.items} else None, sure)


def _options_ticked(options: Sequence[Text], typed: str) -> set[int] | None:
    """The indexes of the options named by their letters, their whole texts or their numbers. None if it is unclear."""
    keys = re.findall(r"[^\s,;.)+&/]+", _SEQUENCE_WORDS.sub(" ", typed))
    letters = list(ascii_uppercase[: len(options)])
    # Capital letters come first, since they are what tapping types, even where an option's text is itself a letter.
    if keys and set(keys) <= set(letters):
        return set(map(letters.index, keys))
    if copied := _options_copied(options, typed):
        return copied
    run_together = list("".join(keys).upper())
    if keys and set(run_together) <= set(letters) and len(set(run_together)) == len(run_together):
        return set(map(letters.index, run_together))
    numbers = [str(number) for number in range(1, len(options) + 1)]
    has_numbers_as_options = any(wording.isdecimal() for option in options for wording in wordings(option))
    if keys and set(keys) <= set(numbers) and not has_numbers_as_options:
        return set(map(numbers.index, keys))
    return None


def _options_copied(options: Sequence[Text], typed: str) -> set[int]:
    """The indexes of the options whose whole texts make up the answer. It is empty if anything else was typed."""
    texts = [(wording, index) for index, option in enumerate(options) for wording in wordings(option)]
    # Try the texts as they are written first, since two options may differ only by their capitals.
    for plain in (str.strip, lambda text: tidy(text).rstrip(" .") or text):
        rest, found = plain(typed), set()
        for text, index in sorted(texts, key=lambda option: -len(option[0])):
            rest, times = re.subn(rf"(?<!\w){re.escape(plain(text))}(?!\w)", " ", rest)
            found |= {index} if times else set()
        if not _SEQUENCE_WORDS.sub("", rest).strip(" ,;.·\n"):
            return found
    return set()


def _mark_number(question: Question, typed: str, matcher: Matcher) -> Mark | None:
    said = amounts.stated(claim(typed), matcher.context)
    if said is None:
        return None
    words, found = said
    if amounts.is_denied(words, found) or matcher.best(typed, matcher.names(question.wrong)) > MatchQuality.LIKELY:
        return Mark(None)
    answers = (wording for text in (question.answer or "", *question.accept) for wording in wordings(text))
    rights = [one for wording in answers for one in meanings_of(wording)]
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
