"""A room is one served table: its seats, its game and the pages that are connected to it."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from itertools import islice

from boardkit import Answer, Decision, Pack, installed_packs
from boardkit.apps.host.classroom import ClassHost, OpenQuestion, new_lesson
from boardkit.apps.host.disk import UnfinishedGame
from boardkit.apps.host.hosting import Host
from boardkit.apps.host.languages import known_languages
from boardkit.apps.host.lessons import AnswerSheet, is_lesson, lesson_in
from boardkit.apps.host.pack_changes import note_constants, pack_change_warning
from boardkit.apps.host.seats import Seating, new_revision
from boardkit.apps.web import lobby
from boardkit.apps.web.clients import Client
from boardkit.apps.web.messages import MESSAGES, in_every_language
from boardkit.apps.web.pacing import Pacer, all_have_watched
from boardkit.apps.web.settings import Address, ServeArgs
from boardkit.apps.web.storage import InitialRoom, StoredGame
from boardkit.apps.web.story import Story
from boardkit.errors import BoardkitError, PackError, SaveError, SetupError, StaleDecision
from boardkit.game.saves.file import SaveChanged
from boardkit.loading.loader import load_for_table
from boardkit.text import Phrase
from boardkit.text.catalogs import HOST as HOST_MESSAGES
from boardkit.text.locales import as_in_pack

_MAX_GAMES_LISTED = 8


class Room:
    def __init__(self, args: ServeArgs, initial: InitialRoom, address: Address, now: Callable[[], float]) -> None:
        self.args, self.address, self._clock = args, address, now
        self.storage, self.seating, self.lobby_pack = initial.storage, initial.seating, initial.pack
        self.clients: set[Client] = set()
        self.host: Host | None = None
        self.story = Story()
        self._pacer = Pacer()
        self.unfinished: list[UnfinishedGame] = []
        self.lessons: list[UnfinishedGame] = []
        #: The tickets of the performances whose performer has read the secret. They continue on the shared screen.
        self._started_performance_tickets: set[str] = set()
        self.pack_source: str | None = None
        #: The host's screen shows `warning`, about the pack or the save, and `trouble`, the reason for a forced pause.
        self.warning = initial.warning
        self.trouble: Phrase | None = None
        #: Called after each change. The task that plays the bots sets it, in order to be woken up.
        self.on_change: Callable[[], None] = lambda: None
        self.seating.port = address.port
        self.storage.keep(self.seating)
        if initial.stored is not None:
            self._create_host(initial.stored, hold_clocks=initial.is_restart)
        else:
            self._refresh_unfinished_games()

    def _refresh_unfinished_games(self) -> None:
        self.unfinished = [] if self.args.save else list(islice(self.storage.unfinished(), _MAX_GAMES_LISTED))
        self.lessons = [] if self.args.save else list(self.storage.lessons())

    @property
    def pack(self) -> Pack | None:
        if self.host is not None:
            return self.host.game.pack
        return self.lobby_pack and lobby.edition(self.seating, self.lobby_pack)

    @property
    def languages(self) -> list[str]:
        return known_languages(self.pack)

    def spoken(self, lang: str | None) -> str:
        """The language in which to write a page: `lang`, or else the room's.

        If the pack translates the interface into that language, the returned code has those sentences attached.
        """
        return as_in_pack(lang or self.seating.lang, self.pack.languages if self.pack else ())

    @cached_property
    def shelf(self) -> dict[str, Pack]:
        """The installed packs that the lobby offers. It is empty if the command named a pack."""
        packs = {}
        for name in installed_packs() if self.args.pack is None else ():
            # Skip a pack that fails to load. `boardkit check` reports its faults.
            with suppress(PackError):
                packs[name] = load_for_table(name)
        return packs

    def under_way(self) -> Host:
        if self.host is None:
            raise StaleDecision(HOST_MESSAGES("stale"))
        return self.host

    def in_class(self) -> ClassHost:
        if not isinstance(self.host, ClassHost):
            raise StaleDecision(HOST_MESSAGES("stale"))
        return self.host

    def question_ticket(self, asked: OpenQuestion) -> str:
        return f"{self.seating.revision}:q{asked.sheet.at}"

    def open_question(self, ticket: str) -> OpenQuestion:
        asked = self.in_class().open
        if asked is None or self.question_ticket(asked) != ticket:
            raise StaleDecision(HOST_MESSAGES("stale"))
        return asked

    def _store_answer_sheet(self, sheet: AnswerSheet | None) -> None:
        with self.reseating() as draft:
            draft.sheet = sheet

    def ticket(self, decision: Decision) -> str:
        return f"{self.seating.revision}:{decision.id}"

    def open_decision(self, ticket: str) -> Decision:
        for decision in self.under_way().game.pending:
            if self.ticket(decision) == ticket:
                return decision
        raise StaleDecision(HOST_MESSAGES("stale"))

    def lone_person(self) -> int | None:
        """The seat of the only human player, if they play on the host's screen. Their secrets need no hiding."""
        people = [number for number, seat in enumerate(self.seating.seats) if seat.bot is None]
        is_alone = len(people) == 1 and self.seating.lesson is None
        return people[0] if is_alone and self.seating.seats[people[0]].is_local else None

    def is_for_host(self, decision: Decision) -> bool:
        """Whether the host's screen may make this decision. A teacher may also make any team's public decisions."""
        seat = self.seating.seats[decision.seat]
        return seat.is_local or (isinstance(self.host, ClassHost) and seat.bot is None and not decision.private)

    def is_curtained(self, decision: Decision) -> bool:
        """Whether a private decision stays hidden until its player is alone in front of the shared screen."""
        is_shared = self.seating.seats[decision.seat].is_local and self.lone_person() is None
        return decision.private and is_shared and self.ticket(decision) not in self._started_performance_tickets

    def look(self, client: Client, seat: int | None) -> None:
        """Shows a seat's secrets on the host's screen, or hides them if `seat` is None. Hiding starts a performance."""
        for decision in self.host.game.pending if self.host else ():
            if decision.seat == client.looking != seat and decision.kind == "perform":
                self._started_performance_tickets.add(self.ticket(decision))
        client.looking = seat

    def join(self, client: Client) -> None:
        self.clients.add(client)
        self._announce_join_or_leave(client)
        client.wake()

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            seat = self.seating.seat_of(client.token)
            if client.borrows_seat and seat is not None:
                self.seating.seats[seat].taken = any(other.token == client.token for other in self.clients)
            self._announce_join_or_leave(client)

    def _announce_join_or_leave(self, client: Client) -> None:
        """Broadcasts a join or a leave, unless it is only an extra spectator or device that nobody needs to see."""
        has_company = any(other is not client and client.token in (None, other.token) for other in self.clients)
        if (
            client.has_mistake
            or client.wants_seat is not None
            or not has_company
            or (self.seating.lesson and client.token and self.host is None)
        ):
            self.announce()

    def announce(self) -> None:
        """Starts or stops the clocks to match the room's state, and tells every page to update."""
        if (host := self.host) is not None:
            host.attend(bool(self.clients))
            if self.args.pace > 0:
                self._pacer.allow_for_news(host, self.story, self.spoken(None), self.clients)
            watched = {client.looking for client in self.clients}
            seen = [
                one
                for one in host.game.pending
                if not self.is_curtained(one) or (one.seat in watched and one.kind != "perform")
            ]
            was_read_out = (host.game.view()["scene"] or {}).get("reader") is not None
            was_read_out |= any(self.ticket(one) in self._started_performance_tickets for one in seen)
            host.turn_hourglasses([one for one in seen if one.seat in host.people], already_read=was_read_out)
            self.seating.paused = host.paused
        # This also restores a deleted seating file. Errors are ignored, as `reseating` has stored what matters.
        with suppress(SaveError):
            self.storage.keep(self.seating)
        self.on_change()
        for client in self.clients:
            client.wake()

    def note_watched(self, client: Client, events: int) -> None:
        host, client.watched = self.under_way(), events
        if all_have_watched(self.story.lines(host.game, None, self.spoken(None)), self.seating, self.clients):
            host.end_staging()

    def waiting_to_join(self) -> list[Client]:
        return sorted((one for one in self.clients if one.wants_seat is not None), key=lambda one: one.request)

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self._broadcast_on_failure():
            yield
        self.announce()

    @contextmanager
    def _broadcast_on_failure(self) -> Iterator[None]:
        try:
            yield
        except SaveChanged:
            # Another program changed the save file. The file takes priority, so reload the game from it.
            self.resume(self.seating.save or "")
            self.announce()
            raise
        except BoardkitError:
            if self.host is not None and self.host.failure is not None:
                self.announce()
            raise

    @contextmanager
    def pausing_on_error(self) -> Iterator[None]:
        """Wraps a bot's move or a clock tick. No page can be sent its error, so an error pauses the game instead."""
        try:
            yield
        except (StaleDecision, SaveChanged):
            pass
        except Exception as error:
            if not isinstance(error, BoardkitError):
                # A plugin's exception may contain secrets, so its message is logged and not sent to pages.
                logging.getLogger(__name__).exception("The game is paused.")
                error = BoardkitError(MESSAGES("trouble.unexpected", kind=type(error).__name__))
            if self.host is not None:
                self.trouble = MESSAGES("trouble", cause=in_every_language(error))
                self.host.pause()
                self.announce()

    def tick(self) -> None:
        with self.pausing_on_error(), self._broadcast_on_failure():
            if self.host is not None and self.host.tick():
                self.announce()

    def play_for_bot(self, ticket: str, move: str) -> None:
        with self.pausing_on_error(), self.changing():
            if not self.under_way().paused:
                self.play(self.open_decision(ticket), move)

    def play(self, decision: Decision, *moves: str | Answer) -> None:
        host = self.under_way()
        events_before = len(self.story.events(host.game, None))
        host.play(decision, *moves)
        # End a player's private view once all picks are revealed, or once they have no private decision left.
        is_revealed = any(event["type"] == "all_picked" for event in host.game.events(None, events_before))
        if is_revealed or not any(one.seat == decision.seat and one.private for one in host.game.pending):
            for client in self.clients:
                if client.looking == decision.seat:
                    client.looking = None

    @contextmanager
    def reseating(self) -> Iterator[Seating]:
        """Yields a copy of the seating to edit. The copy replaces the seating only after it has been stored."""
        draft = deepcopy(self.seating)
        yield draft
        self.storage.keep(draft)
        self.seating = draft
        for client in self.clients:
            if client.looking is not None and not (draft.save and draft.seats[client.looking].is_local):
                client.looking = None

    @contextmanager
    def revising(self) -> Iterator[Host]:
        """Wraps an undo or a pack reload. It changes the revision, which invalidates every outstanding ticket."""
        before = self.seating.revision
        # Store the new revision first, in case of a crash. If the change is refused, the old one is restored below.
        with self.reseating() as draft:
            draft.revision = new_revision()
        try:
            yield self.under_way()
        except BoardkitError:
            self.seating.revision = before
            raise
        self.story, self.trouble = Story(), None
        for client in self.clients:
            client.looking = None

    def reload_lobby_pack(self) -> None:
        """Reloads the pack from its folder, so that a new game includes the author's latest edits."""
        if self.args.pack is not None and self.args.pack not in installed_packs():
            self.lobby_pack = load_for_table(self.args.pack, constants=self.args.constants)

    def start(self) -> None:
        if problem := lobby.obstacle(self.seating, self.pack, self.clients):
            raise problem
        self.reload_lobby_pack()
        if self.lobby_pack is None:
            raise SetupError(MESSAGES("lobby.no_pack"))
        seating = deepcopy(self.seating)
        lobby.fit(seating, self.lobby_pack)
        players = [seat.player for seat in self.seating.seats]
        pack, lang = lobby.edition(seating, self.lobby_pack), self.spoken(seating.lang)
        if seating.lesson is None:
            game = pack.new_game(players, self.args.seed, seating.options, lang=lang)
        else:
            game = new_lesson(pack, players, self.args.seed, seating.options, lang, seating.lesson)
        note_constants(game, self.args.constants)
        self._switch_to_game(self.storage.create(game, self.args.pack or seating.pack), hold_clocks=False)
        self._pacer.is_opening = True

    def resume(self, name: str) -> None:
        if self.host is not None and self.host.storage is not None:
            self.host.storage.close(self.host.game)
        self._switch_to_game(self.storage.open(name), hold_clocks=True)

    def _switch_to_game(self, stored: StoredGame, hold_clocks: bool) -> None:
        for client in self.clients:
            client.looking, client.has_mistake, client.wants_seat = None, False, None
        with self.reseating() as draft:
            draft.follow(stored.game.players)
            draft.lesson = lesson_in(stored.game).settings if is_lesson(stored.game) else None
            draft.sheet = draft.sheet if draft.save == stored.name else None
            draft.save, draft.revision, draft.paused = stored.name, new_revision(), False
        self._create_host(stored, hold_clocks)

    def _create_host(self, stored: StoredGame, hold_clocks: bool) -> None:
        game, pace = stored.game, self.args.pace
        if is_lesson(game):
            self.host = ClassHost(game, stored.storage, self._clock, pace, self.seating.sheet, self._store_answer_sheet)
            self.seating.lesson = self.host.lesson.settings
        else:
            self.host, self.seating.lesson = Host(game, stored.storage, self._clock, pace), None
        host = self.host
        host.paused, host.clocks_held = self.seating.paused, hold_clocks and bool(host.people)
        self.story, self.pack_source, self.trouble = Story(), stored.pack_source, None
        is_lobby_pack = self.lobby_pack is not None and game.pack is lobby.edition(self.seating, self.lobby_pack)
        is_new = is_lobby_pack and game.round <= 1 and not hold_clocks
        self.warning = None if is_new or game.over else pack_change_warning(game, self.pack_source, self.args.constants)

    def back_to_lobby(self, from_missed: bool = False) -> None:
        host, warning = self.under_way(), None
        try:
            self.reload_lobby_pack()
        except PackError as error:
            warning = Phrase("{faults}", faults=in_every_language(error))
        with self.reseating() as draft:
            draft.save, draft.paused, draft.sheet = None, False, None
            if isinstance(host, ClassHost) and draft.lesson is not None:
                draft.lesson = replace(draft.lesson, first=host.lesson.missed_cards if from_missed else [])
            if self.lobby_pack is not None:
                lobby.fit(draft, self.lobby_pack)
        self.host, self.trouble, self.warning = None, None, warning
        with suppress(SaveError):
            host.close()
        self._refresh_unfinished_games()
