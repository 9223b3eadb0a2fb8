"""Builds the `game` part of a state message, using only what that page's seat, or a spectator, may see."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from boardkit import Decision, Game, translate
from boardkit.apps.host import class_results
from boardkit.apps.host.class_marks import as_answered
from boardkit.apps.host.classroom import ClassHost, OpenQuestion
from boardkit.apps.host.clocks import is_timed
from boardkit.apps.host.hosting import Host, open_goals
from boardkit.apps.host.lessons import INTRO, MARKING
from boardkit.apps.host.picks import is_picking
from boardkit.apps.web import pictures, story
from boardkit.apps.web.protocol import Message
from boardkit.apps.web.room import Client, Room
from boardkit.game.internals import config_of
from boardkit.render.facts import scorekeeping
from boardkit.rules.effects.attempts import posed
from boardkit.rules.effects.rerolls import STOP
from boardkit.rules.words import Words

_MAX_NOTICES = 3


class GameFrame:
    def __init__(self, room: Room, host: Host, client: Client, lang: str) -> None:
        self._room, self._host, self._game, self._connected_page, self._lang = room, host, host.game, client, lang
        self._is_host = room.seating.is_host(client.token)
        self.viewer = room.lone_person() if self._is_host else room.seating.seat_of(client.token)

    def hides_question(self, viewer: int | None) -> bool:
        """Whether to hide a question from this viewer, because the time for answering it has not started yet."""
        if isinstance(self._host, ClassHost):
            return self._host.open is not None and self._host.open.sheet.stage == INTRO
        waiting = [one for one in self._game.pending if one.kind == "answer" and is_timed(one)]
        unturned = [one.seat for one in waiting if one.id not in self._host.hourglasses]
        return bool(unturned) and not any(one.seat == viewer and one.seat not in unturned for one in waiting)

    def build(self) -> Message:
        room, host, game, looking = self._room, self._host, self._game, self._connected_page.looking
        fields = self._fields_seen_by(self.viewer)
        if self._is_host and self.viewer is None:
            own = [decision for decision in game.pending if room.is_for_host(decision)]
            fields["decisions"] = [self._describe_decision_publicly(one) for one in own if not room.is_curtained(one)]
            fields["curtained"] = [one.seat for one in own if room.is_curtained(one)]
        goals = {seat: game.view(seat, self._lang)["goal"] for seat in open_goals(game) if game.pack.rules.goal_cards}
        lesson = lesson_frame(room, host, self._connected_page, self._lang) if isinstance(host, ClassHost) else None
        fields |= {
            "lesson": lesson,
            "look": None if looking is None else self._fields_seen_by(looking),
            "goals": goals,
            "running": host.watch.running,
            "paused": host.paused,
            "clocks_held": host.clocks_held and not host.is_over and bool(host.hourglasses or host.time_left or lesson),
            "time_left": host.time_left,
            "hourglasses": [
                {"seat": glass.seat, "seconds": glass.seconds, "left": host.sand_left(glass)}
                for glass in host.hourglasses.values()
            ],
            "notices": [{"text": words.render(self._lang), "at": at} for words, at in host.notices[-_MAX_NOTICES:]],
            "scores": self._final_scores() if game.over else None,
            "ending": self._ending_sentence() if game.over else None,
            "scorekeeping": scorekeeping(game.pack, fields["view"]["options"])._asdict(),
            "marks": pictures.marks_picture(game.pack, fields["view"], self._lang),
        }
        return fields | (
            self._host_only_fields() if self._is_host else {"trouble": None, "can_undo": False, "can_renew": False}
        )

    def _host_only_fields(self) -> Message:
        room, host, lang = self._room, self._host, self._lang
        trouble = host.failure.error.text(lang) if host.failure else room.trouble and room.trouble.render(lang)
        return {
            "trouble": trouble,
            "can_give_up_turn": host.failure is not None,
            "can_reload_pack": room.pack_source is not None and bool(trouble or room.warning),
            "can_undo": host.game.can_undo,
            "last_move": host.last_move()._asdict() if host.game.can_undo else None,
            "undo_passes_secret": host.game.undo_passes_secret,
            "can_renew": room.args.save is None,
        }

    def _final_scores(self) -> Message | None:
        """The scores that decided the ranking, or None if the pack does not rank players by score."""
        rank = next((one for one in reversed(self._room.story.events(self._game, None)) if one["type"] == "rank"), None)
        return rank and story.scores(rank, self._lang)

    def _ending_sentence(self) -> str | None:
        """The sentence that announces the end if players won as a team or all lost together, and None otherwise."""
        end = next(one for one in reversed(self._room.story.events(self._game, None)) if one["type"] == "end")
        return self._game.describe(end, self._lang) if end.get("lost") or end.get("together") else None

    def _fields_seen_by(self, seat: int | None) -> Message:
        room, game = self._room, self._game
        view: Message = dict(game.view(seat, self._lang))
        # Send only the top card's ref: its full face includes the lesson, which only the scene may reveal.
        for deck in view["decks"].values():
            deck["top"] = deck["top"] and deck["top"]["ref"]
            stock = deck.pop("cards")
            deck["stock"] = None if stock is None else Counter(stock)
        if scene := view["scene"]:
            if isinstance(scene.get("card"), dict):
                scene["card"] = scene["card"].get("ref")
            if self.hides_question(seat):
                scene |= {"lines": [], "withheld": True}
        del view["decision"]
        view["pieces"] = pictures.placed_pieces(game.pack, view)
        return {
            "view": view,
            "decisions": [self._describe_decision(one) for one in game.pending if one.seat == seat],
            "curtained": [],
            "readings": [] if seat is None else story.readings(room.story.events(game, seat), seat, self._lang),
        }

    def _describe_decision_publicly(self, decision: Decision) -> Message:
        """A decision as the shared screen shows it. A private performance keeps its buttons, but not its secret."""
        fields = self._describe_decision(decision)
        return fields | {"details": [], "private": False} if decision.private and decision.kind == "perform" else fields

    def _describe_decision(self, decision: Decision) -> Message:
        game = _copy_in_language(self._game, self._lang)
        worded = next(one for one in game.pending if one.id == decision.id)
        extras: Message = {"id": decision.id, "ticket": self._room.ticket(decision)}
        if is_picking(decision):
            picks = self._host.picks_for(worded, game)
            worded = picks.decision
            extras |= {"picks": [move.to_dict() for move in picks.moves], "complete": picks.is_complete}
        fields = worded.to_dict()
        if decision.kind == "keep" and (every := next((one for one in fields["moves"] if one["id"] == STOP), None)):
            faces = [story.die_face(game.pack, every["dice"], face, self._lang) for face in every["faces"]]
            extras["thrown"] = {"dice": every["dice"], "faces": faces, "values": every["faces"]}
        return {**fields, **extras}


def _copy_in_language(game: Game, lang: str) -> Game:
    worded = game.copy()
    worded.lang = lang
    return worded


def lesson_frame(room: Room, host: ClassHost, client: Client, lang: str) -> Message:
    """The `lesson` part of a state message. Until the answers are revealed, a team sees only its own."""
    seats = range(len(host.game.players))
    return {
        "left": host.lesson_left,
        "asked": len(host.lesson.sheets),
        "scores": [host.lesson.score(seat) if seat in host.people else None for seat in seats],
        "question": _describe_question(room, host, host.open, client, lang) if host.open and not host.is_over else None,
        "results": _describe_lesson_results(host, room.seating.is_host(client.token), lang) if host.is_over else None,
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
