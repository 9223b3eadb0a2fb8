"""Writes powers, indices and underlining as plain text, so that they mean the same on every screen and on paper."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

BLANK = "_____"

Style = Literal["", "sup", "sub", "underline", "emphasis", "strike"]

_SUPERSCRIPT_AND_SUBSCRIPT_FORMS = {
    "sup": (re.compile(r"[-−–+]?[0-9]+|[0-9]*[-−–+]"), str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")),
    "sub": (re.compile(r"[0-9]+"), str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")),
}
_NEEDS_NO_BRACKETS = {"sup": re.compile(r"\w|∞|\d+[.,]\d+"), "sub": re.compile(r"[^\W\d_]+|[-−+∞]")}
_RAISED_ALREADY = re.compile(r"[°º®™©′″'*∗†]+")
_ORDINAL_OR_TITLE = re.compile(r"(?:[\dIVX]\.?(?:st|nd|rd|th|è?res?|ers?|[èe]mes?|nde|es)|M(?:me|lle|gr)s?|[DP]r|Ste?)")
_ORDINAL_LETTERS = {"e": "ᵉ", "o": "º", "a": "ª"}
_PLAIN_TEXT_MARK_BY_STYLE = {"underline": "_", "emphasis": "*", "strike": "~~"}


class Run(NamedTuple):
    """A stretch of text in one style."""

    text: str
    style: Style = ""


def join_runs(runs: Iterable[Run]) -> str:
    grouped = groupby((run for run in runs if run.text), lambda run: run.style)
    merged = [Run("".join(run.text for run in same), style) for style, same in grouped]
    pieces = [""]
    for (text, style), following in zip(merged, [*merged[1:], Run("")], strict=False):
        core = text.strip()
        if style == "underline" and not core and "\xa0" in text:
            text = f" {BLANK} "
        elif style in _PLAIN_TEXT_MARK_BY_STYLE and core:
            text = text.replace(core, _PLAIN_TEXT_MARK_BY_STYLE[style] + core + _PLAIN_TEXT_MARK_BY_STYLE[style])
        elif style and core:
            is_followed = text.endswith(core) and not following.style and following.text[:1].isalnum()
            text = text.replace(core, _ordinal_ending(pieces[-1], core, style) or script(core, style, is_followed))
        pieces.append(text)
    return "".join(pieces)


def cell_text(runs: list[Run]) -> str:
    """The text of a spreadsheet's cell. A style that covers all of it is only decoration."""
    is_uniform = len({run.style for run in runs if run.text.strip()}) == 1
    return "".join(run.text for run in runs) if is_uniform else join_runs(runs)


def _ordinal_ending(before: str, text: str, style: Style) -> str:
    """The ending of an ordinal or an abbreviation, as in "2nd" or "Mme", which is raised without being a power."""
    if style != "sup":
        return ""
    if text in _ORDINAL_LETTERS and (re.search(r"[\dIVX]\.?$", before) or (text, before[-1:].lower()) == ("o", "n")):
        return _ORDINAL_LETTERS[text]
    return text if any(_ORDINAL_OR_TITLE.fullmatch(before[-length:] + text) for length in (1, 2)) else ""


def script(text: str, style: Style, is_followed: bool = False) -> str:
    """A power, as in `²`, `^x` or `^(x+1)`, or an index. `is_followed` says that a letter or a digit comes next."""
    pattern, small = _SUPERSCRIPT_AND_SUBSCRIPT_FORMS[style]
    if pattern.fullmatch(text):
        return text.translate(small)
    if style == "sup" and _RAISED_ALREADY.fullmatch(text):
        return text
    sign = "^" if style == "sup" else "_"
    return f"{sign}{text}" if _NEEDS_NO_BRACKETS[style].fullmatch(text) and not is_followed else f"{sign}({text})"
