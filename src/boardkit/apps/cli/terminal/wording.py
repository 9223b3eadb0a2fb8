"""The terminal's sentences, and the way from any text to something that rich can draw."""

from __future__ import annotations

import re
from typing import Any

from rich.text import Text

from boardkit.text import catalogs, fold, printable, wordings

_MESSAGES = catalogs.TERMINAL

# rich breaks a line at any space, even a no-break one, so those travel as private-use characters until printed.
_GLUE = {" ": "\uf8f0", "\u00a0": "\uf8f1", "\u202f": "\uf8f2"}
_UNGLUE = str.maketrans({stand_in: space for space, stand_in in _GLUE.items()})
_UNBREAKABLE = re.compile("[\u00a0\u202f]|(?<=«) | (?=[»?!:;])")


def known_words(lang: str) -> set[str]:
    """Every word that the terminal answers to by itself, folded."""
    keys = (key for key in _MESSAGES.texts if key.startswith("words."))
    return {word for key in keys for word in Wording(lang).in_all_languages(key)}


class Wording:
    """Calling it gives one of the terminal's sentences."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **values: Any) -> str:
        return _MESSAGES(key, **values).render(self.lang)

    def in_all_languages(self, key: str) -> set[str]:
        """The words that a comma-separated entry lists, folded: a French family may well type `quit`."""
        lists = (*wordings(_MESSAGES.texts[key]), self(key))
        return {fold(word) for listed in lists for word in listed.split(",")}


def line(words: str, style: str = "") -> Text:
    """Words to draw as they are: never markup."""
    return Text(_UNBREAKABLE.sub(lambda space: _GLUE[space[0]], printable(words)), style)


def unbroken(words: str, style: str = "") -> Text:
    """Words to keep on one line."""
    return line(words.replace(" ", _GLUE[" "]), style)


def as_printed(words: str) -> str:
    return printable(words).translate(_UNGLUE)


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
