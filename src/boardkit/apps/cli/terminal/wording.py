"""Translates the terminal's messages, and turns plain strings into text that rich can draw safely."""

from __future__ import annotations

import re

from rich.text import Text

from boardkit.text import fold, printable, wordings
from boardkit.text.catalogs import TERMINAL as MESSAGES

# rich wraps lines even at no-break spaces, so they are replaced by private-use characters until printing.
_UNWRAPPABLE_STAND_IN_BY_SPACE = {" ": "\uf8f0", "\u00a0": "\uf8f1", "\u202f": "\uf8f2"}
_RESTORE_SPACES = str.maketrans({stand_in: space for space, stand_in in _UNWRAPPABLE_STAND_IN_BY_SPACE.items()})
_NO_BREAK_SPACE_PATTERN = re.compile("[\u00a0\u202f]|(?<=«) | (?=[»?!:;])")


def known_words(lang: str) -> set[str]:
    """All the built-in command and reply words, without case or accents."""
    keys = (key for key in MESSAGES.texts if key.startswith("words."))
    return {word for key in keys for word in Translator(lang).in_all_languages(key)}


class Translator:
    """A callable that renders a message of the terminal's catalogue, by its key, in one language."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **values: object) -> str:
        return MESSAGES(key, **values).render(self.lang)

    def value(self, value: object, blank: str = "") -> str:
        """A variable's or an option's value as text: "yes" or "no" for a boolean, and `blank` for None."""
        if isinstance(value, bool):
            return self(f"value.{str(value).lower()}")
        return blank if value is None else str(value)

    def in_all_languages(self, key: str) -> set[str]:
        """The words of a comma-separated message in every language, so that `quit` also works in a French game."""
        lists = (*wordings(MESSAGES.texts[key]), self(key))
        return {fold(word) for listed in lists for word in listed.split(",")}


def line(words: str, style: str = "") -> Text:
    """Wraps a string for rich so that it is drawn literally, and never interpreted as markup."""
    return Text(
        _NO_BREAK_SPACE_PATTERN.sub(lambda space: _UNWRAPPABLE_STAND_IN_BY_SPACE[space[0]], printable(words)), style
    )


def unbroken(words: str, style: str = "") -> Text:
    """Like `line`, but the text is never wrapped at its spaces."""
    return line(words.replace(" ", _UNWRAPPABLE_STAND_IN_BY_SPACE[" "]), style)


def as_printed(words: str) -> str:
    return printable(words).translate(_RESTORE_SPACES)


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
