"""Prepares plain strings to be printed, compared or typed in a shell."""

from __future__ import annotations

import re
import shlex
import sys
import unicodedata
from collections.abc import Iterable

# Matches control characters other than tab and line feed, bidirectional overrides, and invalid code points.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_SAFE_UNQUOTED_ON_WINDOWS = re.compile(r"[\w.:=/\\-]+")


def printable(text: str) -> str:
    """Replaces each character that could control a terminal by U+FFFD."""
    return UNPRINTABLE.sub("\ufffd", text)


def fold(words: str) -> str:
    """Normalises text for comparison: lower case, no accents or punctuation, and single spaces."""
    letters = unicodedata.normalize("NFKD", words.casefold().replace("œ", "oe").replace("æ", "ae"))
    return re.sub(r"[\W_]+", " ", re.sub("[\u0300-\u036f]", "", letters)).strip()


def command_line(words: Iterable[str]) -> str:
    """Joins words into a command, quoted for this system's shell. On Windows it suits both PowerShell and `cmd`."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(word if _SAFE_UNQUOTED_ON_WINDOWS.fullmatch(word) else _in_double_quotes(word) for word in words)


def _in_double_quotes(word: str) -> str:
    escaped = re.sub(r'(\\+)("|$)', r"\1\1\2", word).replace('"', '""')
    return f'"{escaped}"'
