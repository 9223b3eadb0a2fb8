"""Marks every team's answer to one question."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from boardkit import Pack
from boardkit.apps.host.lessons import AnswerSheet
from boardkit.quiz.marking import Mark, mark
from boardkit.quiz.question import JUDGED, Question


class TeamMark(NamedTuple):
    right: bool | None
    """Whether the team was right, or None if it takes no part in this question."""
    sure: bool = True


def as_answered(question: Question) -> Question | None:
    """The question that teams answer. For a performance, they guess its secret; if it has none, this is None."""
    if question.kind not in JUDGED:
        return question
    return None if question.secret is None else Question("text", question.prompt, question.secret)


def choice_moves(question: Question) -> list[str]:
    return [f"choice:{number}" for number, _ in enumerate(question.choices, 1) if question.kind == "choice"]


def mark_of(pack: Pack, question: Question, said: str, strict: bool) -> Mark | None:
    """Marks one answer. Returns None if the answer has the wrong form, such as words where a number is needed."""
    if moves := choice_moves(question):
        return Mark(0 if question.choices[moves.index(said)] == question.answer else None) if said in moves else None
    return mark(question, said, pack.rules.lexicon, strict=strict)


class Marker:
    """Marks the answers to one question. It caches each result, since every connected page asks for the marks."""

    def __init__(
        self, pack: Pack, question: Question, entrants: Collection[int], teams: Collection[int], strict: bool
    ) -> None:
        answered = as_answered(question)
        self.performers = frozenset(entrants if question.kind in JUDGED else ())
        if question.kind == "drawing" and answered is None:
            # With nothing to guess, every team draws.
            self.performers = frozenset(teams)
        self._takes_answers = answered is not None

        @lru_cache(maxsize=256)
        def read(said: str) -> Mark | None:
            return None if answered is None else mark_of(pack, answered, said, strict)

        self.read = read

    def may_answer(self, seat: int) -> bool:
        return self._takes_answers and seat not in self.performers

    def marks(self, sheet: AnswerSheet, teams: Collection[int]) -> list[TeamMark]:
        """Each team's mark, where the teacher's overrides the automatic one. A performer passes if a team guessed."""
        marks = [
            self._mark_answer(said) if seat in teams and self.may_answer(seat) else TeamMark(None)
            for seat, said in enumerate(sheet.said)
        ]
        marks = [own if given is None else TeamMark(given) for own, given in zip(marks, sheet.right, strict=True)]
        was_guessed = self._takes_answers and any(one.right for one in marks)
        for seat in self.performers:
            if seat in teams and sheet.right[seat] is None:
                marks[seat] = TeamMark(was_guessed, sure=was_guessed)
        return marks

    def _mark_answer(self, said: str | None) -> TeamMark:
        marked = None if said is None else self.read(said)
        return TeamMark(False) if marked is None else TeamMark(marked.miss is not None, marked.sure)
