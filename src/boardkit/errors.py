"""Everything that boardkit raises on bad input."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from boardkit.text import Phrase, printable, render

_Item = TypeVar("_Item")

DataPath: TypeAlias = tuple[str | int, ...]
"""The keys and list indexes that lead to a value in a resolved pack."""


class BoardkitError(Exception):
    """The base of boardkit's errors. `str()` gives the message in English."""

    def __init__(self, message: Phrase | str) -> None:
        super().__init__(message)

    def text(self, lang: str = "en") -> str:
        """The message in a language."""
        return printable(render(self.args[0], lang))

    def __str__(self) -> str:
        return self.text()


class IllegalMove(BoardkitError):
    """A move that the rules refuse. The game is unchanged."""


class StaleDecision(IllegalMove):
    """A move for a decision that is no longer open."""


class UnreadableAnswer(IllegalMove):
    """A typed answer of the wrong form, such as words where a number is asked. It costs no attempt."""


class SetupError(BoardkitError, ValueError):
    """Players, options or a position that the pack does not allow."""


class RuleError(BoardkitError):
    """A pack's rule failed during play, or never ends. The game is as it was before the move."""


class MissingValue(RuleError):
    """A rule found `none` where it needed something."""


class SaveError(BoardkitError):
    """A save that cannot be read or written."""


class PluginWarning(UserWarning):
    """A plugin that could not be loaded and is left out, or that was passed and is never used."""


class RuleWarning(UserWarning):
    """A pack's rule failed in a game that a bot was only imagining. The real game goes on."""


class UnfitSampleWarning(RuleWarning):
    """No way was found to deal the secrets so that they fit all that a seat has seen. The sample fits less."""


@dataclass(frozen=True)
class Fault:
    """One thing wrong in a pack, and where. In a sheet, `line` is the row."""

    message: Phrase
    path: DataPath = ()
    file: str | None = None
    line: int | None = None
    column: int | None = None
    excerpt: str | None = None
    warning: bool = False
    """Whether this is only a warning, which does not make `boardkit check` fail."""

    def text(self, lang: str = "en") -> str:
        """The fault as `file:line:column: message`. Without a file, the value's path is shown instead."""
        if self.file is None:
            place = ".".join(map(str, self.path))
        else:
            place = ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)
        return printable(f"{place}: {self.message.render(lang)}" if place else self.message.render(lang))

    def to_dict(self, lang: str = "en") -> dict[str, object]:
        return {
            "file": self.file,
            "line": self.line,
            "column": self.column,
            "path": list(self.path),
            "severity": "warning" if self.warning else "error",
            "message": self.message.render(lang),
            "excerpt": self.excerpt,
        }


class PackError(BoardkitError):
    """A pack that cannot be loaded. `faults` lists everything found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        Exception.__init__(self, self.faults)

    def text(self, lang: str = "en") -> str:
        return "\n".join(fault.text(lang) for fault in self.faults)


def first_few(items: Sequence[_Item], most: int) -> list[_Item | str]:
    """A list short enough to quote in a message. It ends with "…" if some items were left out."""
    return [*items[:most], "…"] if len(items) > most else list(items)
