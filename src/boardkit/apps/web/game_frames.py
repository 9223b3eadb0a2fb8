"""Builds the `game` part of a state message, using only what that page's seat, or a spectator, may see."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from boardkit import Decision, Game
from boardkit.apps.host import routes, stakes, standings
from boardkit.apps.host.classroom import ClassHost
from boardkit.apps.host.clocks import is_timed
from boardkit.apps.host.hosting import Host
from boardkit.apps.host.lessons import INTRO
from boardkit.apps.host.picks import is_picking
from boardkit.apps.web import pictures, story
from boardkit.apps.web.clients import Client
from boardkit.apps.web.lesson_frames import lesson_frame
from boardkit.apps.web.protocol import Message
from boardkit.apps.web.room import Room
from boardkit.engine.goals import GoalProgress, goal_progress
from boardkit.engine.runner import Runner
from boardkit.game.decisions import MoveView
from boardkit.game.internals import config_of, state_of
from boardkit.render.facts import scorekeeping
from boardkit.rules.effects.rerolls import STOP
from boardkit.rules.words import Words

_MAX_NOTICES = 3
_Part = TypeVar("_Part")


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
        goals = self._shared(self._public_goals)
        lesson = lesson_frame(room, host, self._connected_page, self._lang) if isinstance(host, ClassHost) else None
        fields |= {
            "lesson": lesson,
            "look": None if looking is None else self._fields_seen_by(looking),
            "goals": goals,
            "progress": [
                self._shared(self._describe_progress, seat, seat == self.viewer or seat in goals)
                for seat in range(len(game.players))
            ],
            "order": standings.final_order(game) if game.over else None,
            "reason": standings.winning_reason(game, Words(config_of(game), self._lang)) if game.over else None,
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

    def _shared(self, describe: Callable[..., _Part], *arguments: Hashable) -> _Part:
        """A part of the frame that depends only on the position, the language and these arguments.

        It is worked out once for all the pages, which keeps a move quick in a class, so it must not be changed.
        """
        parts, key = self._room.story.parts_at(self._game), (describe.__name__, self._lang, *arguments)
        if key not in parts:
            parts[key] = describe(*arguments)
        return cast(_Part, parts[key])

    def cards_in_view(self) -> list[str]:
        """The refs of the cards that this page's view names."""
        return self._shared(self._cards_seen_by, self.viewer, self.hides_question(self.viewer))

    def _cards_seen_by(self, seat: int | None, hides_question: bool) -> list[str]:
        view = self._shared(self._describe_view, seat, hides_question)
        return [*self._game.pack.rules.cards.keys() & story.nested_strings(view)]

    def _public_goals(self) -> dict[int, GoalProgress | None]:
        game = self._game
        table = Runner(config_of(game), state_of(game))
        seats = standings.open_goals(game) if game.pack.rules.goal_cards else ()
        return {seat: goal_progress(table, seat) for seat in seats}

    def _describe_progress(self, seat: int, with_goal: bool) -> list[Message]:
        words = Words(config_of(self._game), self._lang)
        measures = standings.progress(self._game, seat, words, with_goal=with_goal)
        return [{"name": one.name, "figure": one.figure(words), "declared": one.declared} for one in measures]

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

    def _describe_view(self, seat: int | None, hides_question: bool) -> Message:
        game = self._game
        view: Message = dict(game.view(seat, self._lang))
        # Send only the top card's ref: its full face includes the lesson, which only the scene may reveal.
        for deck in view["decks"].values():
            deck["top"] = deck["top"] and deck["top"]["ref"]
            stock = deck.pop("cards")
            deck["stock"] = None if stock is None else Counter(stock)
        if scene := view["scene"]:
            if isinstance(scene.get("card"), dict):
                scene["card"] = scene["card"].get("ref")
            if hides_question:
                scene |= {"lines": [], "withheld": True}
        del view["decision"]
        view["pieces"] = pictures.placed_pieces(game.pack, view)
        return view

    def _fields_seen_by(self, seat: int | None) -> Message:
        room, game = self._room, self._game
        return {
            "view": self._shared(self._describe_view, seat, self.hides_question(seat)),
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
        offered, picked = [move.to_dict() for move in worded.moves], []
        if is_picking(decision):
            picks = self._host.picks_for(worded, game)
            picked = [move.id for move in picks.moves]
            if picks.decision.kind == decision.kind and picks.decision.prompt == worded.prompt:
                # The page keeps drawing the first list, so that no button moves from under a finger.
                extras["offered"] = offered
            worded = picks.decision
            extras |= {"picks": [move.to_dict() for move in picks.moves], "complete": picks.is_complete}
        fields = worded.to_dict()
        extras |= {
            "stakes": self._describe_stakes(
                worded, extras.get("offered", fields["moves"]), picked if "offered" in extras else []
            ),
            "foreseen": stakes.foreseen(game, decision, self._lang),
            "destinations": routes.destinations(game, worded, self._lang),
            "can_cancel": stakes.steps_to_cancel(game, decision) > 0,
            "draft": self._host.drafts.get(decision.id),
        }
        if decision.kind == "keep" and (every := next((one for one in fields["moves"] if one["id"] == STOP), None)):
            faces = [story.die_face(game.pack, every["dice"], face, self._lang) for face in every["faces"]]
            extras["thrown"] = {"dice": every["dice"], "faces": faces, "values": every["faces"]}
        return {**fields, **extras}

    def _describe_stakes(self, decision: Decision, moves: list[MoveView], picked: list[str]) -> Message:
        """The stakes of the cards on offer, from what this page may know of their player's hand and goal."""
        game, seat = self._game, decision.seat
        if not any("card" in move for move in moves):
            return {}
        is_own = seat in (self.viewer, self._connected_page.looking) or seat in standings.open_goals(game)
        view = game.view(seat if is_own else None)
        goal = None if stakes.only_names_cards(view) else view["goal"]
        found = stakes.card_stakes(decision.kind, moves, view["players"][seat]["cards"], goal, picked)
        return {move: stake._asdict() for move, stake in found.items()}


def _copy_in_language(game: Game, lang: str) -> Game:
    worded = game.copy()
    worded.lang = lang
    return worded
