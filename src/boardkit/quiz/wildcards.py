"""Answers in which `*` stands for any text, and `\\*` for an asterisk, as in Moodle's short answers."""

from __future__ import annotations

import re
import unicodedata
from fnmatch import fnmatchcase
from glob import escape

_WILDCARD = re.compile(r"(?<!\\)\*")


def has_wildcard(pattern: str) -> bool:
    return _WILDCARD.search(pattern) is not None


def fixed_parts(pattern: str) -> list[str]:
    """The texts between a pattern's wildcards."""
    return [part.replace("\\*", "*") for part in _WILDCARD.split(pattern)]


def fits_pattern(typed: str, pattern: str, *, match_case: bool = False) -> bool:
    typed = unicodedata.normalize("NFC", typed).strip()
    if not match_case:
        typed, pattern = typed.casefold(), pattern.casefold()
    return fnmatchcase(typed, "*".join(map(escape, fixed_parts(pattern))))
