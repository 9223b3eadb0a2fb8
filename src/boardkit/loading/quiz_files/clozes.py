"""Reads Anki's cloze deletions, such as `{{c1::Lima::a city}}`, which may lie inside one another or inside TeX."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from boardkit.engine import limits
from boardkit.loading.quiz_files.questions import Unplayable
from boardkit.loading.raised_text import BLANK

_CLOZE_START = re.compile(r"\{\{c(\d{1,3}(?:,\d{1,3})*)::")
_CLOZE_SYNTAX_TOKEN = re.compile(rf"{_CLOZE_START.pattern}|\\[()\[\]]|[{{}}]|::|[^{{}}:\\]+|.", re.DOTALL)
_MAX_CLOZES = 20


@dataclass
class _Cloze:
    numbers: list[str]
    is_in_maths: bool = False
    parts: list[str | _Cloze] = field(default_factory=list)
    hint_at: int | None = None
    open_braces: int = 0


def has_cloze(text: str) -> bool:
    return _CLOZE_START.search(text) is not None


def cloze_cards(text: str) -> Iterator[tuple[str, list[str]]]:
    """For each cloze number, yields the text with blanks, and what each blank hides. Both are still HTML."""
    if "::image-occlusion:" in text:
        raise Unplayable("kind", kind="image occlusion")
    numbers = dict.fromkeys(number for found in _CLOZE_START.findall(text) for number in found.split(","))
    if len(numbers) > _MAX_CLOZES:
        raise Unplayable("too_many", limit=_MAX_CLOZES)
    parts = _split_into_text_and_clozes(text)
    for number in numbers:
        hidden: list[str] = []
        yield _with_blanks(parts, number, hidden), hidden


def _split_into_text_and_clozes(text: str) -> list[str | _Cloze]:
    open_clozes, is_in_maths, is_half_closed = [_Cloze([])], False, False
    for token in _CLOZE_SYNTAX_TOKEN.finditer(text):
        cloze, piece = open_clozes[-1], token[0]
        if is_half_closed:
            is_half_closed = False
        elif token[1] and len(open_clozes) < limits.NESTING:
            open_clozes.append(_Cloze(token[1].split(","), is_in_maths))
            cloze.parts.append(open_clozes[-1])
        elif cloze.numbers and not cloze.open_braces and text.startswith("}}", token.start()):
            open_clozes.pop()
            is_half_closed = True
        elif piece == "::" and cloze.numbers and cloze.hint_at is None:
            cloze.hint_at = len(cloze.parts)
        else:
            cloze.open_braces = max(0, cloze.open_braces + (piece == "{") - (piece == "}"))
            is_in_maths = piece in ("\\(", "\\[") or (is_in_maths and piece not in ("\\)", "\\]"))
            cloze.parts.append(piece)
    if len(open_clozes) > 1:
        raise Unplayable("open_cloze")
    return open_clozes[0].parts


def _with_blanks(parts: list[str | _Cloze], number: str, hidden: list[str]) -> str:
    pieces = []
    for part in parts:
        if isinstance(part, str):
            pieces.append(part)
        elif number not in part.numbers:
            pieces.append(_with_blanks(part.parts[: part.hint_at], number, hidden))
        else:
            answer = _with_blanks(part.parts[: part.hint_at], "", [])
            hint = "" if part.hint_at is None else _with_blanks(part.parts[part.hint_at :], "", [])
            hidden.append(f"\\({answer}\\)" if part.is_in_maths else answer)
            pieces.append(
                BLANK if not hint else f"{BLANK}\\text{{ ({hint})}}" if part.is_in_maths else f"{BLANK} ({hint})"
            )
    return "".join(pieces)


def blanks_filled(front: str, back: str) -> tuple[str, list[str]] | None:
    """Reads a cloze that Anki exported as a card: the front has `[...]` or `[a hint]`, and the back the whole text."""
    around, gaps = re.split(r"\[[^\[\]]+\]", front), re.findall(r"\[([^\[\]]+)\]", front)
    if not gaps or not "".join(around).strip() or not back.startswith(around[0]) or back.startswith(front):
        return None
    hidden, at = [], len(around[0])
    for following in around[1:]:
        # The back may go on with extra notes, which start on a line of their own.
        end = back.find(following, at + 1) if following else f"{back}\n".find("\n", at)
        if end < 0:
            return None
        hidden.append(back[at:end])
        at = end + len(following)
    blanks = [
        answer if answer == f"[{gap}]" else BLANK if gap in ("...", "…") else f"{BLANK} ({gap})"
        for gap, answer in zip(gaps, hidden, strict=True)
    ]
    prompt = around[0] + "".join(blank + text for blank, text in zip(blanks, around[1:], strict=True))
    return prompt, [answer for blank, answer in zip(blanks, hidden, strict=True) if blank != answer]
