"""Prepares plain strings to be printed, compared or typed in a shell."""

from __future__ import annotations

import re
import shlex
import sys
import unicodedata
from collections.abc import Iterable

# Control characters, and those that reorder a line or cannot be encoded. Tabs and line breaks are text.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:=/\\-]+")


def printable(text: str) -> str:
    """The text with anything that could drive a terminal replaced."""
    return UNPRINTABLE.sub("\ufffd", text)


def fold(words: str) -> str:
    """Lower-case words with no accent or punctuation, one space apart."""
    letters = unicodedata.normalize("NFKD", words.casefold().replace("œ", "oe").replace("æ", "ae"))
    return re.sub(r"[\W_]+", " ", re.sub("[\u0300-\u036f]", "", letters)).strip()


def command_line(words: Iterable[str]) -> str:
    """Quoted for this system's shell. PowerShell reads a bare `@` or `,` as its own, and `cmd` knows no `'`."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else _in_double_quotes(word) for word in words)


def _in_double_quotes(word: str) -> str:
    escaped = re.sub(r'(\\+)("|$)', r"\1\1\2", word).replace('"', '""')
    return f'"{escaped}"'
