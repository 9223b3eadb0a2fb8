"""The French, and the everyday English, for the format's words: for sheets' headers and for suggestions."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from boardkit.text import catalogs, fold

_WORDS = catalogs.VOCABULARY


def synonyms(word: str) -> list[str]:
    """Other names for one of the format's words, the usual French one first."""
    listed = _WORDS.texts.get(word)
    return str(listed).split(", ") if listed else []


@cache
def _meanings() -> dict[str, list[str]]:
    meanings: dict[str, list[str]] = {}
    for word in _WORDS.texts:
        for other in synonyms(word):
            meanings.setdefault(fold(other), []).append(word)
    return meanings


def english_for(written: str, known: Iterable[str]) -> str | None:
    """The known word that this one spells or translates."""
    folded = fold(written[:100])
    by_fold = {fold(word): word for word in known}
    candidates = [folded, *map(fold, _meanings().get(folded, ()))]
    return next((by_fold[word] for word in candidates if word in by_fold), None)
