"""A challenge under way, and how it is worded for each seat."""

from __future__ import annotations

from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from boardkit.engine.model import CardRef, Seat
from boardkit.engine.table import Table
from boardkit.engine.views import card_face
from boardkit.quiz.question import JUDGED, TYPED, Challenge, Question
from boardkit.rules.words import Prompt, Words
from boardkit.text import Figure

_INPUT_TYPE_BY_KIND = dict.fromkeys(TYPED, "text") | {
    "number": "number",
    "order": "order",
    "pairs": "order",
    "list": "list",
    "several": "several",
}


class Attempt(NamedTuple):
    """The state of a challenge in progress."""

    ref: CardRef
    drawer: Seat
    entrants: tuple[Seat, ...]
    """The seats that take part, clockwise from the one that drew the card."""
    reader: Seat | None
    """The seat that reads the card aloud because the others may not see it, or None if the screen shows it."""
    prize: CardRef | None
    misses: tuple[tuple[Seat, float], ...] = ()
    """The entrants who have succeeded so far, each with the distance of their answer from the right one."""
    judged: Seat | None = None
    """The entrant whose answer or performance the other players are now judging."""


def challenge_of(table: Table, attempt: Attempt) -> Challenge:
    challenge = table.rules.cards[attempt.ref].challenge
    assert challenge is not None
    return challenge


def question_for(table: Table, attempt: Attempt, seat: int) -> Question:
    """The version of the challenge that a seat gets: the junior one for a child, or else the adult one."""
    challenge, player = challenge_of(table, attempt), table.players[seat]
    is_junior = player.bot is None and player.age is not None and player.age < table.rules.junior_under
    return challenge.junior if is_junior else challenge.question


def people_among(table: Table, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats that really answer, leaving out those whose result is drawn from their skill."""
    return tuple([seat for seat in seats if table.players[seat].skill is None])


def next_person(table: Table, seat: Seat) -> Seat | None:
    return next(iter(people_among(table, table.clockwise(seat)[1:])), None)


def _items_to_show(question: Question, words: Words) -> list[str]:
    """The letters or items that an entrant must see to answer, even when the prompt is only read aloud."""
    if question.kind == "anagram":
        return [question.letters(words.lang)]
    if question.kind in ("order", "pairs", "several"):
        numbered = [f"{number}. {words.text(left)}" for number, (left, _) in enumerate(question.pairs, 1)]
        lettered = zip(ascii_uppercase, question.choices, strict=False)
        return [*numbered, *(f"{letter}. {words.text(item)}" for letter, item in lettered)]
    return []


def _question_lines(question: Question, words: Words, with_choices: bool) -> list[str]:
    lines = [words.text(question.prompt), *_items_to_show(question, words)]
    if with_choices and question.kind == "choice":
        # Options that keep their order are lettered, since one may refer to others, as in "Both A and B".
        labels = "123456789" if question.shuffle else ascii_uppercase
        lines += [f"{label}. {words.text(choice)}" for label, choice in zip(labels, question.choices, strict=False)]
    if question.line is not None:
        lines.append(words.say("challenge.junior", age=words.rules.junior_under, line=question.line))
    return lines


def version_shown(table: Table, attempt: Attempt, viewer: int | None) -> Question:
    """The version that a viewer sees. An entrant sees their own.

    Others see the hardest version in play, because a child's choices could give the answer away to an adult.
    """
    people, adult = people_among(table, attempt.entrants), challenge_of(table, attempt).question
    if viewer is not None and viewer in people:
        return question_for(table, attempt, viewer)
    versions = [question_for(table, attempt, seat) for seat in people or (attempt.drawer,)]
    return adult if any(version is adult for version in versions) else versions[0]


def _solution_line(question: Question, words: Words) -> str:
    return words.say("challenge.solution", text=question.solution())


def _lines_to_read_aloud(table: Table, attempt: Attempt, words: Words) -> list[str]:
    """The text of each version in play. A reader who also competes sees no solution, and only their own choices."""
    competes = attempt.reader in attempt.entrants
    followers: dict[int, tuple[Question, list[str]]] = {}
    for seat in people_among(table, attempt.entrants):
        question = question_for(table, attempt, seat)
        followers.setdefault(id(question), (question, []))[1].append(words.holder(seat))
    lines = []
    for question, names in followers.values():
        lines += [words.say("challenge.for", names=names)] if len(followers) > 1 else []
        is_own = question is version_shown(table, attempt, attempt.reader)
        lines += _question_lines(question, words, with_choices=is_own or not competes)
        if not competes and question.kind not in JUDGED:
            lines.append(_solution_line(question, words))
    return lines


def scene(table: Table, shown: tuple[Attempt, str], words: Words, viewer: int | None) -> dict[str, object]:
    attempt, stage = shown
    face = card_face(table.rules, attempt.ref, words.lang)
    lesson = face.pop("info", None)
    asked, unread = None, []
    if stage == "lesson":
        lines = [lesson] if lesson else []
    elif attempt.judged is not None:
        question = question_for(table, attempt, attempt.judged)
        prompt = (judging_prompt if question.kind in JUDGED else review_prompt)(table, (attempt, attempt.judged), words)
        asked, lines = prompt.text, [*_question_lines(question, words, with_choices=False), *prompt.details]
    elif attempt.reader is None or attempt.reader == viewer:
        lines = _question_lines(version_shown(table, attempt, viewer), words, with_choices=True)
    else:
        lines = [words.say("challenge.listen", reader=words.holder(attempt.reader))]
    if stage == "question" and viewer is not None and viewer == attempt.reader and viewer not in attempt.entrants:
        # Mark which lines of the reader's prompt are solutions, so that they are not read aloud.
        answers = [_solution_line(question_for(table, attempt, seat), words) for seat in attempt.entrants]
        unread = [at for at, line in enumerate(_lines_to_read_aloud(table, attempt, words)) if line in answers]
    # When the card is something to mime, its picture and its sound must be hidden just like its name.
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
        "pictured": may_look and table.rules.cards[attempt.ref].picture is not None,
        "audible": may_look and challenge_of(table, attempt).sound is not None,
    }


def reading_prompt(table: Table, attempt: Attempt, words: Words) -> Prompt:
    listeners = [words.holder(seat) for seat in attempt.entrants if seat != attempt.reader]
    return Prompt(words.say("ask.read", names=listeners), _lines_to_read_aloud(table, attempt, words), private=True)


def posed(question: Question, words: Words, read_by: str | None = None) -> Prompt:
    """The prompt for a player who must answer, without any secret. With `read_by`, the question's text is left out."""
    if read_by is None:
        text, *details = _question_lines(question, words, with_choices=False)
    else:
        text, details = words.say("ask.answer.heard", reader=read_by), _items_to_show(question, words)
    if question.kind == "number" and question.tolerance:
        details.append(words.say("challenge.how.tolerance", tolerance=Figure(question.tolerance)))
    elif question.kind in ("number", "order", "pairs", "list", "several"):
        details.append(words.say(f"challenge.how.{question.kind}", need=question.needed))
    if question.exact and question.kind in TYPED | {"list"}:
        details.append(words.say("challenge.spelling"))
    if question.match_case and question.kind in TYPED:
        details.append(words.say("challenge.capitals"))
    choices = zip(ascii_uppercase, question.choices if question.kind == "choice" else (), strict=False)
    return Prompt(
        text,
        details,
        moves={
            f"choice:{number}": {"label": words.text(choice)} | ({} if question.shuffle else {"letter": letter})
            for number, (letter, choice) in enumerate(choices, 1)
        },
        input=_INPUT_TYPE_BY_KIND.get(question.kind),
        seconds=words.rules.hourglass if question.timed else None,
    )


def answer_prompt(table: Table, entry: tuple[Attempt, Seat], words: Words) -> Prompt:
    attempt, seat = entry
    question, reader = question_for(table, attempt, seat), attempt.reader
    prompt = posed(question, words, None if reader is None or reader == seat else words.holder(reader))
    secret = [] if question.secret is None else [words.say("challenge.secret", text=question.secret)]
    rivals = len(people_among(table, attempt.entrants)) > 1 and question.kind not in JUDGED
    return replace(prompt, details=[*prompt.details, *secret], private=rivals or bool(secret))


def judging_prompt(table: Table, entry: tuple[Attempt, Seat], words: Words) -> Prompt:
    attempt, seat = entry
    question = question_for(table, attempt, seat)
    details = [] if question.secret is None else [words.say("challenge.was", text=question.secret)]
    details += [] if question.answer is None else [words.text(question.answer)]
    details += [words.say("challenge.pick_best", seat=words.holder(attempt.drawer))] * (len(attempt.entrants) > 1)
    return Prompt(words.say("ask.judge", seat=words.holder(seat)), details)


def review_prompt(table: Table, entry: tuple[Attempt, Seat], words: Words) -> Prompt:
    attempt, seat = entry
    key = "ask.review.right" if seat in dict(attempt.misses) else "ask.review.wrong"
    solution = _solution_line(question_for(table, attempt, seat), words)
    return Prompt(words.say(key, seat=words.holder(seat), text=table.hidden(f"answer:{seat}")[0]), [solution])
