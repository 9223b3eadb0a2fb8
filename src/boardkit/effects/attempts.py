"""A challenge under way, and how it is worded for each seat."""

from __future__ import annotations

from string import ascii_uppercase
from typing import NamedTuple

from boardkit.challenges.question import JUDGED, TYPED, Challenge, Question
from boardkit.engine.table import Table
from boardkit.model import Value
from boardkit.text import Figure
from boardkit.wording.decisions import Prompt
from boardkit.wording.views import card_face
from boardkit.wording.words import Words

_INPUTS = dict.fromkeys(TYPED, "text") | {"number": "number", "order": "order", "pairs": "order", "list": "list"}


class Attempt(NamedTuple):
    ref: str
    drawer: int
    entrants: tuple[int, ...]
    """Clockwise from the drawer."""
    reader: int | None
    """Who reads out a card that the others may not see; None where the screen shows it."""
    prize: str | None
    misses: tuple[tuple[int, float], ...] = ()
    """The entrants who have passed so far, each with how far off they were."""


def challenge_of(table: Table, attempt: Attempt) -> Challenge:
    challenge = table.rules.cards[attempt.ref].challenge
    assert challenge is not None
    return challenge


def question_for(table: Table, attempt: Attempt, seat: int) -> Question:
    """The version of the challenge that a seat follows."""
    challenge, player = challenge_of(table, attempt), table.players[seat]
    is_junior = player.bot is None and player.age is not None and player.age < table.rules.junior_under
    return challenge.junior if is_junior else challenge.question


def people_among(table: Table, seats: tuple[int, ...]) -> tuple[int, ...]:
    """The seats that answer for themselves, and not by skill."""
    return tuple([seat for seat in seats if table.players[seat].skill is None])


def next_person(table: Table, seat: int) -> int | None:
    return next(iter(people_among(table, table.clockwise(seat)[1:])), None)


def _material(question: Question, words: Words) -> list[str]:
    """What an entrant needs in front of them, even when the prompt is only read out."""
    if question.kind == "anagram":
        return [question.letters(words.lang)]
    if question.kind in ("order", "pairs"):
        numbered = [f"{number}. {words.text(left)}" for number, (left, _) in enumerate(question.pairs, 1)]
        lettered = zip(ascii_uppercase, question.choices, strict=False)
        return [*numbered, *(f"{letter}. {words.text(item)}" for letter, item in lettered)]
    return []


def _face(question: Question, words: Words, with_choices: bool) -> list[str]:
    lines = [words.text(question.prompt), *_material(question, words)]
    if with_choices and question.kind == "choice":
        lines += [f"{number}. {words.text(choice)}" for number, choice in enumerate(question.choices, 1)]
    if question.line is not None:
        lines.append(words.say("challenge.junior", age=words.rules.junior_under, line=question.line))
    return lines


def _version_shown(table: Table, attempt: Attempt, viewer: int | None) -> Question:
    """An entrant's own version. Others see the harder one in play: a child's choices would give an adult the answer."""
    people, adult = people_among(table, attempt.entrants), challenge_of(table, attempt).question
    if viewer is not None and viewer in people:
        return question_for(table, attempt, viewer)
    versions = [question_for(table, attempt, seat) for seat in people]
    return adult if not versions or any(version is adult for version in versions) else versions[0]


def _faces_to_read(table: Table, attempt: Attempt, words: Words) -> list[str]:
    """Each version that somebody follows. A reader who competes sees no answer, and no choices but their own."""
    competes = attempt.reader in attempt.entrants
    followers: dict[int, tuple[Question, list[str]]] = {}
    for seat in people_among(table, attempt.entrants):
        question = question_for(table, attempt, seat)
        followers.setdefault(id(question), (question, []))[1].append(words.holder(seat))
    lines = []
    for question, names in followers.values():
        lines += [words.say("challenge.for", names=names)] if len(followers) > 1 else []
        is_own = question is _version_shown(table, attempt, attempt.reader)
        lines += _face(question, words, with_choices=is_own or not competes)
        if not competes and question.kind not in JUDGED:
            lines.append(words.say("challenge.solution", text=question.solution()))
    return lines


def scene(table: Table, shown: tuple[Attempt, str], words: Words, viewer: int | None) -> dict[str, Value]:
    attempt, stage = shown
    face = card_face(table.rules, attempt.ref, words.lang)
    lesson = face.pop("info", None)
    if stage == "lesson":
        lines = [lesson] if lesson else []
    elif attempt.reader is None or attempt.reader == viewer:
        lines = _face(_version_shown(table, attempt, viewer), words, with_choices=True)
    else:
        lines = [words.say("challenge.listen", reader=words.holder(attempt.reader))]
    return {
        "kind": "challenge",
        "stage": stage,
        "title": face["name"],
        "lines": lines,
        "deck": face["deck"],
        "card": face,
        "seat": attempt.drawer,
        "entrants": list(attempt.entrants),
        "reader": attempt.reader,
        "prize": attempt.prize,
    }


def reading_prompt(table: Table, attempt: Attempt, words: Words) -> Prompt:
    listeners = [words.holder(seat) for seat in attempt.entrants if seat != attempt.reader]
    return Prompt(words.say("ask.read", names=listeners), _faces_to_read(table, attempt, words), private=True)


def answer_prompt(table: Table, entry: tuple[Attempt, int], words: Words) -> Prompt:
    attempt, seat = entry
    question = question_for(table, attempt, seat)
    if attempt.reader is None or attempt.reader == seat:
        text, *details = _face(question, words, with_choices=False)
    else:
        text, details = words.say("ask.answer.heard", reader=words.holder(attempt.reader)), _material(question, words)
    if question.secret is not None:
        details.append(words.say("challenge.secret", text=question.secret))
    if question.kind == "number" and question.tolerance:
        details.append(words.say("challenge.how.tolerance", tolerance=Figure(question.tolerance)))
    elif question.kind in ("number", "order", "pairs", "list"):
        details.append(words.say(f"challenge.how.{question.kind}", need=question.needed))
    if question.exact and question.kind in TYPED | {"list"}:
        details.append(words.say("challenge.spelling"))
    choices = question.choices if question.kind == "choice" else ()
    rivals = len(people_among(table, attempt.entrants)) > 1 and question.kind not in JUDGED
    return Prompt(
        text,
        details,
        moves={f"choice:{number}": {"label": words.text(choice)} for number, choice in enumerate(choices, 1)},
        input=_INPUTS.get(question.kind),
        seconds=table.rules.hourglass if question.timed else None,
        private=rivals or question.secret is not None,
    )


def judging_prompt(table: Table, entry: tuple[Attempt, int], words: Words) -> Prompt:
    attempt, seat = entry
    question = question_for(table, attempt, seat)
    details = [] if question.secret is None else [words.say("challenge.was", text=question.secret)]
    details += [] if question.answer is None else [words.text(question.answer)]
    return Prompt(words.say("ask.judge", seat=words.holder(seat)), details)


def review_prompt(table: Table, entry: tuple[Attempt, int], words: Words) -> Prompt:
    attempt, seat = entry
    key = "ask.review.right" if seat in dict(attempt.misses) else "ask.review.wrong"
    solution = words.say("challenge.solution", text=question_for(table, attempt, seat).solution())
    return Prompt(words.say(key, seat=words.holder(seat), text=table.hidden(f"answer:{seat}")[0]), [solution])
