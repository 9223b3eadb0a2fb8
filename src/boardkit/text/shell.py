"""Commands for a person to copy."""

from __future__ import annotations

import re
import shlex
import sys
from collections.abc import Iterable

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:=/\\-]+")


def command_line(words: Iterable[str]) -> str:
    """Quoted for this system's shell. PowerShell reads a bare `@` or `,` as its own, and `cmd` knows no `'`."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else _in_double_quotes(word) for word in words)


def _in_double_quotes(word: str) -> str:
    escaped = re.sub(r'(\\+)("|$)', r"\1\1\2", word).replace('"', '""')
    return f'"{escaped}"'
