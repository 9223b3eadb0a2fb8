"""Compares a typed quantity or date with the answer on a card."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from boardkit.quiz import phrasing
from boardkit.quiz.number_words import in_figures, roman
from boardkit.quiz.numbers import BEFORE_OUR_ERA, Quantity, QuantitySpan, quantities
from boardkit.quiz.sentences import PromptInfo
from boardkit.quiz.words import Tokens, bare, is_figure

_WORDS_MEANING_ONE_OR_A = (("un",), ("une",), ("one",))


def stated(words: Tokens, context: PromptInfo) -> tuple[Tokens, QuantitySpan] | None:
    """Returns the words searched and the quantity found in them, or None unless there is exactly one quantity."""
    if "=" in words[:-1]:
        words = words[len(words) - words[::-1].index("=") :]
    found = quantities(words)
    if not found:
        # Try again with ordinals and Roman numerals as digits. Single letters are skipped, as "I" is a pronoun.
        words = in_figures(tuple(word for word in words if len(word) > 1 or roman(word) is None))
        found = quantities(words)
    if len(found) > 1 and phrasing.ALTERNATIVES.isdisjoint(words):
        found = [one for one in found if words[one.start : one.end] not in _WORDS_MEANING_ONE_OR_A] or found
        found = [one for one in found if not context.quotes(words[one.start : one.end])] or found
    return (words, found[0]) if len(found) == 1 else None


def is_denied(words: Tokens, found: QuantitySpan) -> bool:
    """Whether a negation or a bound comes just before the quantity, as in "not 9" or "more than 9"."""
    before = [bare(word) for word in words[: found.start] if word not in phrasing.ARTICLES]
    return any(word in phrasing.NEGATIONS | phrasing.BOUNDS | {"<", ">"} for word in before[-2:])


def misses(typed: Iterable[Quantity], right: Quantity, context: PromptInfo) -> Iterator[float]:
    """Yields how far each typed quantity is from the right one, in the card's unit. Incompatible units are skipped."""
    unit, scale = right.unit or context.unit, right.scale if right.scale > 1 else context.scale
    for one in typed:
        value = one.amount * one.scale
        if one.unit and unit:
            if one.unit.measures != unit.measures:
                continue
            value *= one.unit.size / unit.size
        elif one.unit and context.counts:
            continue
        values = [value / scale, *([value] if one.scale == 1 and one.unit in (None, unit) else [])]
        values += [value] if scale > 1 and right.scale == 1 and right.amount >= scale else []
        era_is_given = any(BEFORE_OUR_ERA.search(" ".join(prompt)) for prompt in context.prompts)
        if one.before_our_era != right.before_our_era and era_is_given:
            values.append(-value)
        yield from (float(f"{round(abs(value - right.amount), 9):.12g}") for value in values)


def date_in(words: Tokens) -> tuple[tuple[int, ...], Tokens] | None:
    """Parses a date. Returns (day, month) or (day, month, year), and the words that are not part of the date."""
    words = tuple(word for word in in_figures(words) if word not in ("/", "-"))
    months = [phrasing.MONTHS[bare(word)] for word in words if bare(word) in phrasing.MONTHS]
    figures = [part for word in words if is_figure(word) for part in re.split(r"\D", word) if 0 < len(part) < 5]
    numbers = [int(figure) for figure in figures]
    rest = tuple(word for word in words if not is_figure(word) and bare(word) not in phrasing.MONTHS)
    if len(months) == 1 and len(numbers) in (1, 2):
        return ((numbers[0], months[0], *numbers[1:])), rest
    if not months and len(numbers) == 3 and len(figures[0]) == 4:
        return (tuple(numbers[::-1])), rest
    if not months and len(numbers) in (2, 3):
        # The day comes first, unless the second number is above 12, as in the American 07/14.
        return ((numbers[1], numbers[0], *numbers[2:]) if numbers[1] > 12 else tuple(numbers)), rest
    return None
