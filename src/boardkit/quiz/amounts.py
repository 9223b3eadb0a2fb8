"""Compares a typed quantity, or a date, with a card's."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from boardkit.quiz import phrasing
from boardkit.quiz.number_words import in_figures, roman
from boardkit.quiz.numbers import BEFORE_OUR_ERA, Found, Quantity, quantities
from boardkit.quiz.sentences import Context
from boardkit.quiz.words import Words, bare, is_figure

_ARTICLES = (("un",), ("une",), ("one",))


def stated(words: Words, context: Context) -> tuple[Words, Found] | None:
    """The one quantity that a sentence gives, and the part of the sentence that holds it."""
    if "=" in words[:-1]:
        words = words[len(words) - words[::-1].index("=") :]
    found = quantities(words)
    if not found:
        # "Au XIXe siècle", "the third". A lone "I" is somebody speaking.
        words = in_figures(tuple(word for word in words if len(word) > 1 or roman(word) is None))
        found = quantities(words)
    if len(found) > 1 and phrasing.ALTERNATIVES.isdisjoint(words):
        found = [one for one in found if words[one.start : one.end] not in _ARTICLES] or found
        found = [one for one in found if not context.quotes(words[one.start : one.end])] or found
    return (words, found[0]) if len(found) == 1 else None


def is_denied(words: Words, found: Found) -> bool:
    """ "Not 9" and "more than 9" do not say 9."""
    before = [bare(word) for word in words[: found.start] if word not in phrasing.ARTICLES]
    return any(word in phrasing.NEGATIONS | phrasing.BOUNDS | {"<", ">"} for word in before[-2:])


def misses(typed: Iterable[Quantity], right: Quantity, context: Context) -> Iterator[float]:
    """How far off each meaning is, in the card's own unit. One that measures something else gives nothing."""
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


def date_in(words: Words) -> tuple[tuple[int, ...], Words] | None:
    """A date's day, month and year (or just the first two), and the words that are no part of it."""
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
        # 07/14 can only be American, and 05/06 is read as most of the world reads it.
        return ((numbers[1], numbers[0], *numbers[2:]) if numbers[1] > 12 else tuple(numbers)), rest
    return None
