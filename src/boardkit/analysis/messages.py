"""The analysis's messages, its error, and the helpers that format its numbers."""

from __future__ import annotations

from importlib.util import find_spec

from boardkit.errors import BoardkitError
from boardkit.text import Figure, Phrase, catalogs

MESSAGES = catalogs.ANALYSIS


class AnalysisError(BoardkitError):
    """Raised when a game cannot be simulated or solved as asked, or when the worker processes fail."""


def number(value: float, decimals: int = 0, *, signed: bool = False) -> Figure:
    digits = f"#,##0.{'0' * decimals}".rstrip(".")
    # Adding zero drops the sign of a negative zero.
    return Figure(round(value, decimals) + 0, f"{'+' * signed}{digits};−{digits}")


def percent(share: float, decimals: int = 1) -> Phrase:
    return MESSAGES("percent", number=number(share * 100, decimals))


def require(extra: str, module: str) -> None:
    if find_spec(module) is None:
        raise AnalysisError(MESSAGES("error.extra", extra=extra, module=module))
