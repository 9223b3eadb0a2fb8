"""One table: its seats, its game and whoever is connected."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from boardkit import (
    Answer,
    BoardkitError,
    Decision,
    Pack,
    PackError,
    SaveError,
    SetupError,
    StaleDecision,
    installed_packs,
    load_pack,
)
from boardkit.apps.host.classroom import ClassHost, OpenQuestion, new_lesson
from boardkit.apps.host.editions import pack_news
from boardkit.apps.host.hosting import Host
from boardkit.apps.host.lessons import Sheet, is_lesson, lesson_in
from boardkit.apps.host.seats import Seating, new_revision
from boardkit.apps.host.storage import StoredGame, UnfinishedGame
from boardkit.apps.web import lobby
from boardkit.apps.web.messages import MESSAGES, in_every_language
from boardkit.apps.web.plan import Address, Opening, Plan
from boardkit.apps.web.story import Story
from boardkit.game.saves.file import SaveChanged
from boardkit.text import LANGUAGES, Phrase
from boardkit.text.catalogs import HOST as HOST_MESSAGES
from boardkit.text.locales import as_in_pack

_UNFINISHED_LISTED = 8


@dataclass(eq=False)
class Client:
    """One open page."""

    wake: Callable[[], None]
    """Called when what it shows is out of date."""
    token: str | None = None
    lang: str | None = None
    """None to follow the table's."""
    looking: int | None = None
    """The seat whose secrets the host's screen shows for now."""
    peeking: str | None = None
    """The ticket of the class's question whose answers the teacher sees, on this screen alone."""
    borrows_seat: bool = False
    """Whether it is a seat's link in the host's own browser, which holds the seat only while it is open."""
    has_mistake: bool = False
    """Whether a field of its lobby holds a value that was refused."""


class Room:
    def __init__(self, plan: Plan, opening: Opening, address: Address, now: Callable[[], float]) -> None:
        self.plan, self.address, self._now = plan, address, now
        self.storage, self.seating, self.lobby_pack = opening.storage, opening.seating, opening.pack
        self.clients: set[Client] = set()
        self.host: Host | None = None
        self.story = Story()
        self.unfinished: list[UnfinishedGame] = []
        #: The tickets of the performances whose secret has been read, so that they go on in the open.
        self._briefed: set[str] = set()
        self.pack_source: str | None = None
        #: For the host's screen: something to know about the pack or the save, and why the game paused itself.
        self.warning = opening.warning
        self.trouble: Phrase | None = None
        #: Called after each change, by whoever plays for the bots.
        self.on_change: Callable[[], None] = lambda: None
        self.seating.port = address.port
        self.storage.keep(self.seating)
        if opening.stored is not None:
            self._take_up(opening.stored, hold_clocks=opening.is_restart)
        else:
            self._list_unfinished()

    def _list_unfinished(self) -> None:
        self.unfinished = [] if self.plan.save else list(islice(self.storage.unfinished(), _UNFINISHED_LISTED))

    @property
    def pack(self) -> Pack | None:
        if self.host is not None:
            return self.host.game.pack
        return self.lobby_pack and lobby.edition(self.seating, self.lobby_pack)

    @property
    def languages(self) -> list[str]:
        """The pack's, and then the interface's own."""
        return list(dict.fromkeys([*(self.pack.languages if self.pack else ()), *LANGUAGES]))

    def spoken(self, lang: str | None) -> str:
        """A page's language, or else the table's, with the interface's words that the pack brings for it."""
        return as_in_pack(lang or self.seating.lang, self.pack.languages if self.pack else ())

    @cached_property
    def shelf(self) -> dict[str, Pack]:
        """The packs that the lobby offers, when the command names none."""
        packs = {}
        for name in installed_packs() if self.plan.pack is None else ():
            # `boardkit check` tells what is wrong with one that is left out.
            with suppress(PackError):
                packs[name] = load_pack(name)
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

    def _keep_sheet(self, sheet: Sheet | None) -> None:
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
        """The seat of somebody who plays against bots alone on the host's screen, and so has nothing to hide."""
        people = [number for number, seat in enumerate(self.seating.seats) if seat.bot is None]
        is_alone = len(people) == 1 and self.seating.lesson is None
        return people[0] if is_alone and self.seating.seats[people[0]].is_local else None

    def is_for_host(self, decision: Decision) -> bool:
        """A teacher can play for any team, but is not shown the secrets of one that has a device."""
        seat = self.seating.seats[decision.seat]
        return seat.is_local or (isinstance(self.host, ClassHost) and seat.bot is None and not decision.private)

    def is_curtained(self, decision: Decision) -> bool:
        """Whether a decision waits, unseen, for its player to have the host's screen to themselves."""
        is_shared = self.seating.seats[decision.seat].is_local and self.lone_person() is None
        return decision.private and is_shared and self.ticket(decision) not in self._briefed

    def look(self, client: Client, seat: int | None) -> None:
        """Shows a seat's secrets on the host's screen. A performance starts when its secret is hidden again."""
        for decision in self.host.game.pending if self.host else ():
            if decision.seat == client.looking != seat and decision.kind == "perform":
                self._briefed.add(self.ticket(decision))
        client.looking = seat

    def lobby_problem(self) -> BoardkitError | None:
        """Why the game cannot start."""
        for client in self.clients:
            if client.has_mistake:
                seat = self.seating.seat_of(client.token)
                if seat is None:
                    return SetupError(MESSAGES("lobby.mistake"))
                name = self.seating.seats[seat].name or MESSAGES("open.seat", number=seat + 1)
                return SetupError(MESSAGES("lobby.mistake_of", name=name))
        if self.pack is not None and len(self.seating.seats) > self.pack.player_counts[-1]:
            return SetupError(MESSAGES("lobby.full", most=self.pack.player_counts[-1]))
        names = [seat.name for seat in self.seating.seats if seat.name]
        twice = next((name for name in names if names.count(name) > 1), None)
        return None if twice is None else SetupError(MESSAGES("lobby.same_name", name=twice))

    def join(self, client: Client) -> None:
        self.clients.add(client)
        self._note_presence(client)
        client.wake()

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            seat = self.seating.seat_of(client.token)
            if client.borrows_seat and seat is not None:
                self.seating.seats[seat].taken = any(other.token == client.token for other in self.clients)
            self._note_presence(client)

    def _note_presence(self, client: Client) -> None:
        """One more spectator, or one more device at a seat, is news to nobody but a class that is gathering."""
        has_company = any(other is not client and client.token in (None, other.token) for other in self.clients)
        if client.has_mistake or not has_company or (self.seating.lesson and client.token and self.host is None):
            self.announce()

    def announce(self) -> None:
        """Sets the clocks by what has changed, and tells every page."""
        if (host := self.host) is not None:
            host.attend(bool(self.clients))
            watched = {client.looking for client in self.clients}
            seen = [
                one
                for one in host.game.pending
                if not self.is_curtained(one) or (one.seat in watched and one.kind != "perform")
            ]
            was_read_out = (host.game.view()["scene"] or {}).get("reader") is not None
            was_read_out |= any(self.ticket(one) in self._briefed for one in seen)
            host.turn_hourglasses([one for one in seen if one.seat in host.people], already_read=was_read_out)
            self.seating.paused = host.paused
        # Also puts back a file that was deleted. What must be kept has been already, by `reseating`.
        with suppress(SaveError):
            self.storage.keep(self.seating)
        self.on_change()
        for client in self.clients:
            client.wake()

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self._telling_of_failure():
            yield
        self.announce()

    @contextmanager
    def _telling_of_failure(self) -> Iterator[None]:
        try:
            yield
        except SaveChanged:
            # By an editor, say. The file has the last word.
            self.resume(self.seating.save or "")
            self.announce()
            raise
        except BoardkitError:
            if self.host is not None and self.host.failure is not None:
                self.announce()
            raise

    @contextmanager
    def unasked(self) -> Iterator[None]:
        """For what the table does by itself. With nobody to refuse, a failure pauses the game and is shown."""
        try:
            yield
        except (StaleDecision, SaveChanged):
            pass
        except BoardkitError as error:
            if self.host is not None:
                self.trouble = MESSAGES("trouble", cause=in_every_language(error))
                self.host.pause()
                self.announce()

    def tick(self) -> None:
        with self.unasked(), self._telling_of_failure():
            if self.host is not None and self.host.tick():
                self.announce()

    def play_for_bot(self, ticket: str, move: str) -> None:
        with self.unasked(), self.changing():
            if not self.under_way().paused:
                self.play(self.open_decision(ticket), move)

    def play(self, decision: Decision, *moves: str | Answer) -> None:
        host = self.under_way()
        told = len(self.story.events(host.game, None))
        host.play(decision, *moves)
        # Once everybody has chosen, the screen goes back to the table, which wants to see what came of it.
        is_revealed = any(event["type"] == "all_picked" for event in host.game.events(None, told))
        if is_revealed or not any(one.seat == decision.seat and one.private for one in host.game.pending):
            for client in self.clients:
                if client.looking == decision.seat:
                    client.looking = None

    @contextmanager
    def reseating(self) -> Iterator[Seating]:
        """Gives a draft of the seating, which takes effect once it is stored."""
        draft = deepcopy(self.seating)
        yield draft
        self.storage.keep(draft)
        self.seating = draft
        for client in self.clients:
            if client.looking is not None and not (draft.save and draft.seats[client.looking].is_local):
                client.looking = None

    @contextmanager
    def revising(self) -> Iterator[Host]:
        """For a change of the past, which makes every ticket stale."""
        before = self.seating.revision
        # Stored first, for a crash in between. A refusal spoils no ticket.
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
        """A new game is played with the pack as it is now."""
        if self.plan.pack is not None and self.plan.pack not in installed_packs():
            self.lobby_pack = load_pack(self.plan.pack, constants=self.plan.constants)

    def start(self) -> None:
        if problem := self.lobby_problem():
            raise problem
        self.reload_lobby_pack()
        if self.lobby_pack is None:
            raise SetupError(MESSAGES("lobby.no_pack"))
        seating = deepcopy(self.seating)
        lobby.fit(seating, self.lobby_pack)
        players = [seat.player for seat in self.seating.seats]
        pack, lang = lobby.edition(seating, self.lobby_pack), self.spoken(seating.lang)
        if seating.lesson is None:
            game = pack.new_game(players, self.plan.seed, seating.options, lang=lang)
        else:
            game = new_lesson(pack, players, self.plan.seed, seating.options, lang, seating.lesson)
        self._seat_at(self.storage.create(game, self.plan.pack or seating.pack), hold_clocks=False)

    def resume(self, name: str) -> None:
        if self.host is not None and self.host.storage is not None:
            self.host.storage.close(self.host.game)
        self._seat_at(self.storage.open(name), hold_clocks=True)

    def _seat_at(self, stored: StoredGame, hold_clocks: bool) -> None:
        for client in self.clients:
            client.looking, client.has_mistake = None, False
        with self.reseating() as draft:
            draft.follow(stored.game.players)
            draft.lesson = lesson_in(stored.game).settings if is_lesson(stored.game) else None
            draft.sheet = draft.sheet if draft.save == stored.name else None
            draft.save, draft.revision, draft.paused = stored.name, new_revision(), False
        self._take_up(stored, hold_clocks)

    def _take_up(self, stored: StoredGame, hold_clocks: bool) -> None:
        game, pace = stored.game, self.plan.pace
        if is_lesson(game):
            self.host = ClassHost(game, stored.storage, self._now, pace, self.seating.sheet, self._keep_sheet)
            self.seating.lesson = self.host.lesson.settings
        else:
            self.host, self.seating.lesson = Host(game, stored.storage, self._now, pace), None
        host = self.host
        host.paused, host.clocks_held = self.seating.paused, hold_clocks and bool(host.people)
        self.story, self.pack_source, self.trouble = Story(), stored.pack_source, None
        is_lobby_pack = self.lobby_pack is not None and game.pack is lobby.edition(self.seating, self.lobby_pack)
        is_new = is_lobby_pack and game.round <= 1 and not hold_clocks
        self.warning = None if is_new or game.over else pack_news(game, stored.pack_source, self.plan.constants)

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
        self._list_unfinished()
