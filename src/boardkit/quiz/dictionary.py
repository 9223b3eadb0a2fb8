"""Which words are real, from the word lists of pyspellchecker. A list is read when a near miss first needs it."""

from __future__ import annotations

import gzip
import json
import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from boardkit.quiz.words import bare

# The lists give this count to the words that their corpus all but lacks.
_RARE = 50


@cache
def _words(lang: str) -> tuple[str, str]:
    """The common words, then the rare ones. One string of lines takes a tenth of the memory of a set."""
    file = files("spellchecker") / "resources" / f"{lang}.json.gz"
    if not lang.isalpha() or not file.is_file():
        return "", ""
    counts: dict[str, int] = json.loads(gzip.decompress(file.read_bytes()))

    def lines(common: bool) -> str:
        listed = "\n".join(word for word, count in counts.items() if (count > _RARE) == common)
        return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", f"\n{listed}\n")).replace("œ", "oe")

    return lines(True), lines(False)


@lru_cache(maxsize=4096)
def is_word(word: str, lang: str, *, common: bool = False) -> bool:
    """Whether it is a word of the language, whatever its accents."""
    return any(f"\n{bare(word)}\n" in listed for listed in _words(lang)[: 1 if common else 2])
