"""Whole numbers written in French or English words, ordinals, and Roman numerals."""

from __future__ import annotations

import re
from functools import lru_cache

from boardkit.quiz.words import Tokens, bare, is_figure

_UNITS_AND_TEENS = (
    "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen",
)
_TENS = (
    "vingt trente quarante cinquante soixante septante huitante nonante",
    "twenty thirty forty fifty sixty seventy eighty ninety",
)
_BELOW_100 = {word: number for words in _UNITS_AND_TEENS for number, word in enumerate(words.split())}
_BELOW_100 |= {word: 10 * tens for words in _TENS for tens, word in enumerate(words.split(), 2)}
_BELOW_100 |= {"une": 1, "vingts": 20, "octante": 80}
# These misspellings are common among children, and are accepted too.
_BELOW_100 |= {"troi": 3, "catre": 4, "sinq": 5, "cink": 5, "uit": 8, "douse": 12, "treise": 13, "quinse": 15}
_BELOW_100 |= {"vint": 20, "trante": 30, "carante": 40, "cinquente": 50, "soissante": 60}
_BELOW_100 |= {"twelv": 12, "fourty": 40, "ninty": 90}
_HUNDREDS = ("cent", "cents", "hundred")
SCALES = {"mille": 10**3, "mil": 10**3, "milles": 10**3, "milliers": 10**3, "thousand": 10**3, "thousands": 10**3}
SCALES |= {"million": 10**6, "millions": 10**6} | dict.fromkeys(("milliard", "milliards", "billion", "billions"), 10**9)

_IRREGULAR_ORDINALS = {"premier": "un", "premiere": "un", "second": "deux", "seconde": "deux", "cinquieme": "cinq"}
_IRREGULAR_ORDINALS |= {"neuvieme": "neuf", "first": "one", "third": "three", "fifth": "five", "eighth": "eight"}
_IRREGULAR_ORDINALS |= {"ninth": "nine", "twelfth": "twelve", "twentieth": "twenty"}
# "saint" is listed because the tokeniser expands "st", including the "st" of "1st".
ORDINAL_ENDINGS = frozenset({"e", "er", "re", "ere", "eme", "ieme", "nd", "nde", "rd", "th", "saint"})
_ROMAN_NUMERAL = re.compile(r"(?=[ivx])(x{0,3})(ix|iv|v?i{0,3})(e|er|eme)?")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def cardinal_of(ordinal: str) -> str:
    """Converts an ordinal to its cardinal, such as "dixième" to "dix". Any other word is returned unchanged."""
    stem = re.sub("(?:ieme|th)s?$", "", ordinal)
    known = (word for word in (stem, f"{stem}e") if stem != ordinal and (word in _BELOW_100 or word in _HUNDREDS))
    return _IRREGULAR_ORDINALS.get(ordinal) or next(known, ordinal)


def read_whole(words: Tokens, start: int) -> tuple[int, int] | None:
    """Reads a whole number written in words from index `start`. Returns it and the index after its last word."""
    total, group, end, last_scale = 0, 0, start, 10**12
    for at in range(start, len(words)):
        word = words[at]
        if word == "and" and at == end > start:
            continue
        if word in _BELOW_100:
            value, rest = _BELOW_100[word], group % 100
            if value == 20 and rest == 4:
                group += 76  # French "quatre-vingts" is 80, and the 4 is already counted.
            elif at == start or (value and _can_follow_tens(rest, value) and (group or total)):
                group += value
            elif not total and 11 <= group <= 20 and value >= 10 and at == end:
                group = group * 100 + value  # A year read in pairs, as in "nineteen eighty-four".
            else:
                break
        elif word in _HUNDREDS and group < 20:
            group = (group or 1) * 100
        elif word in SCALES and SCALES[word] < last_scale:
            total, group, last_scale = total + (group or 1) * SCALES[word], 0, SCALES[word]
        else:
            break
        end = at + 1
    return (total + group, end) if end > start else None


def _can_follow_tens(tens: int, value: int) -> bool:
    if tens in (60, 80):
        return value < 20
    return tens == 0 or (tens % 10 == 0 and value < 10 and (tens > 10 or value > 6))


def roman(word: str) -> int | None:
    """The value of a Roman numeral up to XXXIX. That covers kings and centuries, and excludes the C of "vitamin C"."""
    found = _ROMAN_NUMERAL.fullmatch(word)
    if found is None or word in ("vie", "ver"):
        return None
    return 10 * len(found[1]) + _ROMAN_UNITS.index(found[2])


@lru_cache(maxsize=4096)
def in_figures(words: Tokens) -> Tokens:
    """The words with every number in figures: "Louis XIV", "Louis quatorze" and "Louis 14th" become the same."""
    plain = tuple(cardinal_of(bare(word)) for word in words)
    result: list[str] = []
    at = 0
    while at < len(words):
        is_article = words[at] in ("un", "une") and at + 1 < len(words)
        if not is_article and (whole := read_whole(plain, at)):
            result.append(str(whole[0]))
            at = whole[1]
            continue
        numeral = roman(plain[at]) if at or len(words[at]) > 1 else None
        if not (at and is_figure(words[at - 1]) and plain[at] in ORDINAL_ENDINGS):
            result.append(str(numeral or words[at]))
        at += 1
    return tuple(result)
