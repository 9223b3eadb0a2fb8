"""French and English synonyms of the format's keywords, used for sheets' headers and for suggestions."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from boardkit.text import catalogs, fold

_SYNONYMS = catalogs.VOCABULARY


def synonyms(word: str) -> list[str]:
    """Other names for one of the format's words, the usual French one first."""
    listed = _SYNONYMS.texts.get(word)
    return str(listed).split(", ") if listed else []


@cache
def _words_by_synonym() -> dict[str, list[str]]:
    meanings: dict[str, list[str]] = {}
    for word in _SYNONYMS.texts:
        for other in synonyms(word):
            meanings.setdefault(fold(other), []).append(word)
    return meanings


def english_for(written: str, known: Iterable[str]) -> str | None:
    """The word among `known` that `written` is a spelling, a synonym or a translation of."""
    folded = fold(written[:100])
    by_fold = {fold(word): word for word in known}
    candidates = [folded, *map(fold, _words_by_synonym().get(folded, ()))]
    return next((by_fold[word] for word in candidates if word in by_fold), None)
