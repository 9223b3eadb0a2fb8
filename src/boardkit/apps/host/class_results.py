"""A lesson's results, by question and by team, for a screen and for a spreadsheet."""

from __future__ import annotations

from fractions import Fraction
from string import ascii_uppercase
from typing import NamedTuple

from boardkit import translate
from boardkit.apps.host.class_marks import choice_moves
from boardkit.apps.host.classroom import ClassHost
from boardkit.loading.sheets.writer import as_csv
from boardkit.quiz.question import Question
from boardkit.text.catalogs import HOST as MESSAGES


class QuestionResult(NamedTuple):
    prompt: str
    solution: str
    misses: int
    asked: int
    """The number of teams that took part in this question."""
    said: list[str | None]
    right: list[bool | None]
    at: int
    """Names the question, for correcting its marks."""


class TeamResult(NamedTuple):
    seat: int
    place: int
    right: int
    asked: int


def solution_of(question: Question, lang: str) -> str:
    return translate(question.secret or question.solution(), lang)


def in_words(question: Question, said: str | None, lang: str) -> str | None:
    moves = choice_moves(question)
    return translate(question.choices[moves.index(said)], lang) if said in moves else said


def spelt_out(question: Question, said: str | None, lang: str) -> str | None:
    """A team's answer for the results, which have no card beside them to say what its letters stand for."""
    if said is None or question.kind not in ("order", "pairs"):
        return in_words(question, said, lang)
    items = dict(zip(ascii_uppercase, question.choices, strict=False))
    letters = [letter for letter in said.upper() if letter.isalpha()]
    if not letters or not items.keys() >= set(letters):
        return said
    joint = " → " if question.kind == "order" else ", "
    return f"{said} ({joint.join(translate(items[letter], lang) for letter in letters)})"


def by_question(host: ClassHost, lang: str) -> list[QuestionResult]:
    """The result of each question, sorted so that the most often missed comes first."""
    results = []
    for sheet in host.lesson.most_missed_first:
        question = host.lesson.settings.question(host.game.pack, sheet.card)
        said = [spelt_out(question, one, lang) for one in sheet.said]
        asked = sum(right is not None for right in sheet.right)
        prompt = translate(question.prompt, lang)
        results.append(
            QuestionResult(prompt, solution_of(question, lang), sheet.misses, asked, said, sheet.right, sheet.at)
        )
    return results


def by_team(host: ClassHost) -> list[TeamResult]:
    """The result of each team, the best first. Teams are compared by the share of their answers that were right."""
    lesson = host.lesson
    asked = {seat: sum(sheet.right[seat] is not None for sheet in lesson.sheets) for seat in host.people}
    shares = {seat: Fraction(lesson.score(seat), count or 1) for seat, count in asked.items()}
    return [
        TeamResult(seat, 1 + sum(other > shares[seat] for other in shares.values()), lesson.score(seat), asked[seat])
        for seat in sorted(shares, key=lambda seat: -shares[seat])
    ]


def as_sheet(host: ClassHost, lang: str) -> str:
    """The results as CSV, with a row for each question. Each team has a column of marks and one of answers."""

    def say(key: str, **values: object) -> str:
        return MESSAGES(f"sheet.{key}", **values).render(lang)

    teams = {seat: host.game.players[seat].name for seat in host.people}
    results = by_question(host, lang)
    heading = [say("question"), say("answer"), say("misses"), *teams.values()]
    rows = [[*heading, *(say("said", name=name) for name in teams.values())]]
    for one in results:
        marks = [{True: "1", False: "0", None: ""}[one.right[seat]] for seat in teams]
        rows.append([one.prompt, one.solution, str(one.misses), *marks, *(one.said[seat] or "" for seat in teams)])
    totals = [str(host.lesson.score(seat)) for seat in teams]
    rows.append([say("total"), "", str(sum(one.misses for one in results)), *totals, *[""] * len(teams)])
    return as_csv(rows, lang).decode("utf-8")
