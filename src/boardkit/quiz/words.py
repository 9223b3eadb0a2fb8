"""Cuts what was typed into words, numbers and the symbols that matter."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from boardkit.quiz.phrasing import ARTICLES, SHORT_FORMS

Tokens = tuple[str, ...]

_LOOKALIKES = str.maketrans(
    {"œ": "oe", "æ": "ae", "×": "*", "÷": "/", "⁄": "/", "♯": "#", "º": "°"}
    | dict.fromkeys("’‘ʼ`´", "'")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u00ad\u200b\ufeff\ufe0f", "")
)
_STROKED_LETTERS = str.maketrans("øłđı", "oldi")
_SUPERSCRIPTS = re.compile("[⁺⁻⁰¹²³⁴-⁹ⁿ]+")
# Besides accents, this matches marks that writers may leave out: Cyrillic stress, and Hebrew and Arabic vowel signs.
_ACCENT = re.compile(
    "(?<=[a-zα-ωе])[\u0300-\u036f]+|(?<=[аиоуыэюяієї\u0308])[\u0300\u0301]"
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u0652\u0670]"
)
# Combining marks are listed as letters, because many scripts write vowels with them and `\w` omits them.
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u0900-\u0963\u0980-\u0eff])+"
_NUMBER = r"(?:\d{1,3}(?:[ ']\d{3})+(?!\d)|\d+|(?<![\w.,])[.,]\d+)(?:[.,]\d+)*"
_TOKEN = re.compile(f"{_NUMBER}|{_LETTERS}|\\S")
# Matches a hyphen that joins two words or two years. Any other hyphen is kept as a minus sign.
_WORD_HYPHEN = re.compile(
    r"(?<=[^\W\d]{2})-|(?<=[^\W\d]{2} )-(?= )|- ?(?=[^\W\d]{2})|(?<=\d{4}) ?-(?= ?\d\d)|(?<=j\.)-"
)
_CONTRACTIONS = (
    (re.compile(r"\b[cs]' ?est\b"), "cest"),
    (re.compile(r"\b(?:is|was|do|does|did|are|ca|wo)n'?t\b"), "not"),
    (re.compile(r"\b(it|that|he|she|there)'s\b"), r"\1 is"),
    (re.compile(r"&"), " and "),
)
_MATHS_OPERATOR = re.compile(r"[+*^=√]")


def tidy(text: str) -> str:
    """Normalises a text's case, spacing, apostrophes and dashes, and keeps its accents."""
    text = _SUPERSCRIPTS.sub(lambda power: f"^{power[0]}", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text))
    text = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES)).casefold().translate(_LOOKALIKES)
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def bare(word: str) -> str:
    """Removes the accents from a lower-case word."""
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word))).translate(_STROKED_LETTERS)


@lru_cache(maxsize=4096)
def split(text: str) -> Tokens:
    """Splits a text into lower-case words, numbers and symbols. Accents are kept, and punctuation is dropped."""
    text = _WORD_HYPHEN.sub(" ", tidy(text))
    for pattern, plain in _CONTRACTIONS:
        text = pattern.sub(plain, text)
    kept = "-/%#*@" + ("()" if _MATHS_OPERATOR.search(text) else "")
    return tuple(
        SHORT_FORMS.get(piece, piece)
        for found in _TOKEN.finditer(text)
        if len(piece := found[0]) > 1
        or piece in kept
        or unicodedata.category(piece)[0] in "LNS"
        or (piece == ":" and re.fullmatch(r"\d:\d", text[max(0, found.start() - 1) : found.end() + 1]))
    )


def without_articles(words: Tokens) -> Tokens:
    # An "a" is not an article when it comes last, as in "vitamin A", or among single letters, as in "a + b".
    if not any(len(word) > 1 for word in words):
        return words
    return (*(word for word in words[:-1] if word not in ARTICLES), *words[-1:])


def words_of(text: str) -> Tokens:
    """The words of a text, without case, accents, punctuation or articles."""
    return tuple(map(bare, without_articles(split(text))))


def run_together(words: Iterable[str]) -> str:
    """Joins words without spaces or accents. Numbers are bracketed, so that "1 2" differs from "12"."""
    return "".join(f"<{word.replace(' ', '').replace(',', '.')}>" if is_figure(word) else bare(word) for word in words)


def is_figure(word: str) -> bool:
    return word[-1:].isdecimal()
