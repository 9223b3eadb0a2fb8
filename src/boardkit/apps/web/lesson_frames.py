"""Builds the `lesson` part of a state message."""

from __future__ import annotations

from dataclasses import replace

from boardkit import translate
from boardkit.apps.host import class_results
from boardkit.apps.host.class_marks import as_answered
from boardkit.apps.host.classroom import ClassHost, OpenQuestion
from boardkit.apps.host.lessons import INTRO, MARKING
from boardkit.apps.web.clients import Client
from boardkit.apps.web.protocol import Message
from boardkit.apps.web.room import Room
from boardkit.game.internals import config_of
from boardkit.rules.effects.attempts import posed
from boardkit.rules.words import Words


def lesson_frame(room: Room, host: ClassHost, client: Client, lang: str) -> Message:
    """The `lesson` part of a state message. Until the answers are revealed, a team sees only its own."""
    seats, is_teacher = range(len(host.game.players)), room.seating.is_host(client.token)
    is_reviewing = is_teacher and client.reviews_marks and not host.is_over
    return {
        "left": host.lesson_left,
        "asked": len(host.lesson.sheets),
        "scores": [host.lesson.score(seat) if seat in host.people else None for seat in seats],
        "question": _describe_question(room, host, host.open, client, lang) if host.open and not host.is_over else None,
        "results": _describe_lesson_results(host, is_teacher, lang) if host.is_over else None,
        "counted": _describe_lesson_results(host, is_teacher, lang) if is_reviewing else None,
    }


def _describe_question(room: Room, host: ClassHost, asked: OpenQuestion, client: Client, lang: str) -> Message:
    sheet, question, ticket = asked.sheet, asked.question, room.question_ticket(asked)
    is_peeking, own = client.peeking == ticket, room.seating.seat_of(client.token)
    sees_all = is_peeking or sheet.stage == MARKING
    teams = []
    for seat, (right, sure) in enumerate(host.marks(asked)):
        team: Message = {"seat": seat, "may_answer": asked.marker.may_answer(seat)}
        team["answered"] = sheet.said[seat] is not None
        if sees_all or seat == own:
            team |= {"said": class_results.in_words(question, sheet.said[seat], lang)}
        if seat == own:
            team["draft"] = asked.drafts.get(seat)
        teams.append(team | ({"right": right, "sure": sure} if sees_all else {}))
    glass = asked.hourglass
    return {
        "ticket": ticket,
        "stage": sheet.stage,
        "info": translate(host.game.pack.rules.cards[sheet.card].info, lang) if sheet.stage == INTRO else None,
        "form": _describe_answer_form(host, asked, lang) if sheet.stage != INTRO or is_peeking else None,
        "has_secret": question.secret is not None,
        "performers": sorted(asked.marker.performers),
        "peeking": is_peeking,
        "solution": class_results.solution_of(question, lang) if sees_all else None,
        # For a performance with a secret, the answer field holds the criterion by which it is judged.
        "criterion": translate(question.answer or "", lang) if sees_all and question.secret else None,
        "hourglass": glass and {"seconds": glass.seconds, "left": host.sand_left(glass)},
        "teams": [teams[seat] for seat in host.people],
    }


def _describe_answer_form(host: ClassHost, asked: OpenQuestion, lang: str) -> Message:
    """The question in the same format as a decision, so that the page can draw it with the same widgets."""
    words = Words(config_of(host.game), lang)
    question = replace(asked.question, exact=asked.question.exact or host.lesson.settings.strict)
    prompt, answered = posed(question, words), as_answered(question)
    return {
        "kind": "answer",
        "prompt": prompt.text,
        "details": prompt.details,
        "input": answered and posed(answered, words).input,
        "moves": [{"id": move, **facts} for move, facts in prompt.moves.items()],
    }


def _describe_lesson_results(host: ClassHost, is_teacher: bool, lang: str) -> Message:
    return {
        "questions": [one._asdict() for one in class_results.by_question(host, lang)],
        "teams": [one._asdict() for one in class_results.by_team(host)],
        "missed": len(host.lesson.missed_cards),
        "sheet": class_results.as_sheet(host, lang) if is_teacher else None,
    }
