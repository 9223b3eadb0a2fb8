"""A challenge under way, and how it is worded for each seat."""

from __future__ import annotations

from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from boardkit.engine.model import PackData
from boardkit.engine.table import Table
from boardkit.engine.views import card_face
from boardkit.quiz.question import JUDGED, TYPED, Challenge, Question
from boardkit.rules.words import Prompt, Words
from boardkit.text import Figure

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
    judged: int | None = None
    """The entrant on whom the table is asked for its word."""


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


def version_shown(table: Table, attempt: Attempt, viewer: int | None) -> Question:
    """An entrant's own version. Others see the harder one in play: a child's choices would give an adult the answer."""
    people, adult = people_among(table, attempt.entrants), challenge_of(table, attempt).question
    if viewer is not None and viewer in people:
        return question_for(table, attempt, viewer)
    versions = [question_for(table, attempt, seat) for seat in people or (attempt.drawer,)]
    return adult if any(version is adult for version in versions) else versions[0]


def _solution_line(question: Question, words: Words) -> str:
    return words.say("challenge.solution", text=question.solution())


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
        is_own = question is version_shown(table, attempt, attempt.reader)
        lines += _face(question, words, with_choices=is_own or not competes)
        if not competes and question.kind not in JUDGED:
            lines.append(_solution_line(question, words))
    return lines


def scene(table: Table, shown: tuple[Attempt, str], words: Words, viewer: int | None) -> dict[str, PackData]:
    attempt, stage = shown
    face = card_face(table.rules, attempt.ref, words.lang)
    lesson = face.pop("info", None)
    asked, unread = None, []
    if stage == "lesson":
        lines = [lesson] if lesson else []
    elif attempt.judged is not None:
        question = question_for(table, attempt, attempt.judged)
        prompt = (judging_prompt if question.kind in JUDGED else review_prompt)(table, (attempt, attempt.judged), words)
        asked, lines = prompt.text, [*_face(question, words, with_choices=False), *prompt.details]
    elif attempt.reader is None or attempt.reader == viewer:
        lines = _face(version_shown(table, attempt, viewer), words, with_choices=True)
    else:
        lines = [words.say("challenge.listen", reader=words.holder(attempt.reader))]
    if stage == "question" and viewer is not None and viewer == attempt.reader and viewer not in attempt.entrants:
        # The places, among the details of the reader's decision, of the answers.
        answers = [_solution_line(question_for(table, attempt, seat), words) for seat in attempt.entrants]
        unread = [at for at, line in enumerate(_faces_to_read(table, attempt, words)) if line in answers]
    # The picture of something to mime is as secret as its name.
    is_secret = version_shown(table, attempt, viewer).secret is not None and attempt.judged is None
    may_look = stage != "lesson" and (not is_secret or viewer in attempt.entrants)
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
        "asked": asked,
        "unread": unread,
        "pictured": may_look and "picture" in table.rules.cards[attempt.ref].fields,
    }


def reading_prompt(table: Table, attempt: Attempt, words: Words) -> Prompt:
    listeners = [words.holder(seat) for seat in attempt.entrants if seat != attempt.reader]
    return Prompt(words.say("ask.read", names=listeners), _faces_to_read(table, attempt, words), private=True)


def posed(question: Question, words: Words, read_by: str | None = None) -> Prompt:
    """A question as it is put to one who answers it, with no secret. One that is read out is not shown."""
    if read_by is None:
        text, *details = _face(question, words, with_choices=False)
    else:
        text, details = words.say("ask.answer.heard", reader=read_by), _material(question, words)
    if question.kind == "number" and question.tolerance:
        details.append(words.say("challenge.how.tolerance", tolerance=Figure(question.tolerance)))
    elif question.kind in ("number", "order", "pairs", "list"):
        details.append(words.say(f"challenge.how.{question.kind}", need=question.needed))
    if question.exact and question.kind in TYPED | {"list"}:
        details.append(words.say("challenge.spelling"))
    choices = question.choices if question.kind == "choice" else ()
    return Prompt(
        text,
        details,
        moves={f"choice:{number}": {"label": words.text(choice)} for number, choice in enumerate(choices, 1)},
        input=_INPUTS.get(question.kind),
        seconds=words.rules.hourglass if question.timed else None,
    )


def answer_prompt(table: Table, entry: tuple[Attempt, int], words: Words) -> Prompt:
    attempt, seat = entry
    question, reader = question_for(table, attempt, seat), attempt.reader
    prompt = posed(question, words, None if reader is None or reader == seat else words.holder(reader))
    secret = [] if question.secret is None else [words.say("challenge.secret", text=question.secret)]
    rivals = len(people_among(table, attempt.entrants)) > 1 and question.kind not in JUDGED
    return replace(prompt, details=[*prompt.details, *secret], private=rivals or bool(secret))


def judging_prompt(table: Table, entry: tuple[Attempt, int], words: Words) -> Prompt:
    attempt, seat = entry
    question = question_for(table, attempt, seat)
    details = [] if question.secret is None else [words.say("challenge.was", text=question.secret)]
    details += [] if question.answer is None else [words.text(question.answer)]
    details += [words.say("challenge.pick_best", seat=words.holder(attempt.drawer))] * (len(attempt.entrants) > 1)
    return Prompt(words.say("ask.judge", seat=words.holder(seat)), details)


def review_prompt(table: Table, entry: tuple[Attempt, int], words: Words) -> Prompt:
    attempt, seat = entry
    key = "ask.review.right" if seat in dict(attempt.misses) else "ask.review.wrong"
    solution = _solution_line(question_for(table, attempt, seat), words)
    return Prompt(words.say(key, seat=words.holder(seat), text=table.hidden(f"answer:{seat}")[0]), [solution])
