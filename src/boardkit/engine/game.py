"""A game in progress."""

from __future__ import annotations

import secrets
from collections.abc import Hashable, Mapping
from dataclasses import replace
from itertools import count
from os import PathLike
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from boardkit import limits
from boardkit.components.luck import Stream, key_of
from boardkit.engine import running
from boardkit.engine.cards import DECK_SOURCE
from boardkit.engine.decisions import Answer, Chance, Decision, Move, decision_id, move_id
from boardkit.engine.history import START, Input, Record, SeenEvents, plain, published, redacted
from boardkit.engine.match import Match, checked_lang
from boardkit.engine.messages import MESSAGES
from boardkit.engine.model import Event
from boardkit.engine.narration import narrate
from boardkit.engine.players import DEFAULT_SKILL, Player
from boardkit.engine.positions import write_position
from boardkit.engine.sampling import sample_state
from boardkit.engine.save_file import SaveFile
from boardkit.engine.save_lines import whole_save
from boardkit.engine.situation import Bot, Situation
from boardkit.engine.state import Ask, State
from boardkit.engine.table import Outcome, Table, TurnStart, blaming
from boardkit.engine.views import build_view
from boardkit.engine.words import Words
from boardkit.errors import IllegalMove, RuleError, SaveError, SetupError, StaleDecision
from boardkit.text import printable

if TYPE_CHECKING:
    from boardkit.engine.pack import Pack


class Game:
    """A game, made by `Pack.new_game` or `load_game`. It enforces the rules and keeps the secrets."""

    # A move replaces `_state` and `_head` and never changes them, so copies and decisions share both.
    __slots__ = ("_file", "_head", "_manual", "_match", "_pending", "_state", "_whole", "notes")

    def __init__(self, match: Match, state: State, head: Record, manual: bool = False, whole: bool = True) -> None:
        self._match = match
        self._state = state
        self._head = head
        self._manual = manual
        # A sample or a playout lacks the past that undo and saves need.
        self._whole = whole
        self._pending: list[Decision] | None = None
        self._file: SaveFile | None = None
        #: What a front end wants saved with the game, ready for JSON. `clock` is the seconds already played.
        self.notes: dict[str, Any] = {}

    @property
    def pack(self) -> Pack:
        return self._match.pack

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.players

    @property
    def options(self) -> Mapping[str, Any]:
        return MappingProxyType(self._match.options)

    @property
    def seed(self) -> int:
        return self._match.seed

    @property
    def lang(self) -> str:
        """The language of prompts and labels. It can be changed."""
        return self._match.lang

    @lang.setter
    def lang(self, lang: str) -> None:
        self._match = replace(self._match, lang=checked_lang(lang))
        self._pending = None

    @property
    def over(self) -> bool:
        return self._state.winners is not None

    @property
    def winners(self) -> list[int]:
        """The winning seats: none for a draw, or before the end."""
        return list(self._state.winners or ())

    @property
    def round(self) -> int:
        """The round being played, from 1."""
        return self._state.round

    @property
    def time_limit(self) -> float | None:
        """The seconds after which the host calls `time_up`, or None for a game without a clock."""
        clock = self.pack.rules.clock
        with blaming("clock"):
            minutes = 0 if clock is None else clock(Table(self._match, self._state))
        return minutes * 60 if minutes > 0 else None

    # Deciding

    @property
    def pending(self) -> list[Decision]:
        """The open decisions: several when people answer at once."""
        return list(self._decisions())

    @property
    def decision(self) -> Decision | None:
        """The first open decision. There is none once the game is over, or while `chance` is to be settled."""
        pending = self._state.pending
        if self._pending is None and len(pending) == 1:
            self._pending = [Decision(self._match, self._state, pending[0], self._match.lang)]
        return (self._pending or self._decisions())[0] if pending else None

    def _decisions(self) -> list[Decision]:
        if self._pending is None:
            match, state = self._match, self._state
            self._pending = [Decision(match, state, ask, match.lang) for ask in state.pending]
        return self._pending

    def play(
        self, move: Move | str | Answer, *, seat: int | None = None, decision: Decision | str | None = None
    ) -> None:
        """Plays a move for the first open decision, or for the seat or the decision named."""
        ask = self._open(seat, decision)
        played: str | Answer
        if isinstance(move, Answer):
            if not isinstance(move.text, str) or len(move.text) > limits.ANSWER_LENGTH:
                raise IllegalMove(MESSAGES("illegal.long_answer", limit=limits.ANSWER_LENGTH))
            played = Answer(printable(move.text))
            input = Input("answer", ask.seat, played.text)
        else:
            played = move_id(move)
            input = Input("move", ask.seat, played)
        table = running.recording_table(self._match, self._state, self._manual)
        running.take_move(table, ask, played)
        self._commit(input, table)

    def _open(self, seat: int | None, decision: Decision | str | None) -> Ask:
        pending = self._state.pending
        if decision is not None:
            named = decision.id if isinstance(decision, Decision) else decision
            pending = tuple(ask for ask in pending if decision_id(ask) == named)
            if not pending:
                raise StaleDecision(MESSAGES("illegal.stale"))
        if not pending:
            raise IllegalMove(MESSAGES("illegal.over" if self.over else "illegal.chance_first"))
        if seat is None:
            return pending[0]
        for ask in pending:
            if ask.seat == seat:
                return ask
        raise IllegalMove(MESSAGES("illegal.seat", seat=seat))

    def _commit(self, input: Input, table: Table) -> None:
        self._state = table.state
        self._head = Record(self._head, input, table.events, table.marks or ())
        self._pending = None

    def _apply(self, input: Input) -> None:
        table = running.recording_table(self._match, self._state, self._manual)
        running.apply(table, input)
        self._commit(input, table)

    def time_up(self) -> None:
        """The host's move: the clock has run out. The pack's rules say what follows."""
        if self.over or self.time_limit is None:
            raise IllegalMove(MESSAGES("illegal.over" if self.over else "illegal.no_clock"))
        if not self._state.time_up:
            self._apply(Input("time_up"))

    @property
    def chance(self) -> Chance | None:
        """What chance must settle next, in a game with `manual_chance`."""
        draw = self._state.chance
        if draw is None:
            return None
        weights = draw.weights or (1,) * len(draw.outcomes)
        total = sum(weights)
        outcomes: dict[Any, float] = {}
        for outcome, weight in zip(draw.outcomes, weights, strict=True):
            if weight:
                outcomes[outcome] = outcomes.get(outcome, 0) + weight / total
        return Chance(draw.source, outcomes)

    def settle(self, outcome: Any = None) -> None:
        """Settles `chance` with one of its outcomes, or from the seed if none is given."""
        outcomes = self._state.chance.outcomes if self._state.chance else ()
        # The pack's own value, which a save can hold: a caller's may be NumPy's.
        self._apply(Input("chance", None, outcomes[outcomes.index(outcome)] if outcome in outcomes else outcome))

    def bot_move(self, bot: str | Bot | None = None, *, seat: int | None = None) -> str:
        """The id of the move that the deciding seat's bot, or the bot named or given, would play. Nothing is played."""
        ask = self._open(seat, None)
        if not callable(bot):
            name = bot or self.players[ask.seat].bot
            if name is None or name not in self.pack.bots:
                raise SetupError(MESSAGES("setup.bot", bot=str(name), known=sorted(self.pack.bots), hint=""))
            bot = self.pack.bots[name]
        move = ask.moves[0] if len(ask.moves) == 1 else bot(Situation(self.copy(), ask))
        return move_id(move)

    def play_bots(self, limit: int | None = None) -> int:
        """Plays for the bots until only people must decide, or for `limit` moves. Returns how many were played."""
        players = self.players
        if limit is None and all(player.bot for player in players) and self.time_limit and not self._state.time_up:
            raise SetupError(MESSAGES("setup.bots_and_clock"))
        start = self._head.before
        for played in count() if limit is None else range(limit):
            seat = next((ask.seat for ask in self._state.pending if players[ask.seat].bot), None)
            if seat is None:
                return played
            if limit is None and played + self._head.before - start > limits.UNATTENDED:
                raise RuleError(MESSAGES("rule.endless_game", limit=played))
            self.play(self.bot_move(seat=seat), seat=seat)
        return limit or 0

    # Seeing

    def view(self, seat: int | None = None, lang: str | None = None) -> dict[str, Any]:
        """What a seat, or a spectator, may know of the position, ready for JSON."""
        return build_view(self._match, self._state, self._checked(seat), lang or self.lang)

    def events(self, seat: int | None = None, since: int = 0) -> list[Event]:
        """The events as a seat, or a spectator, may know them, leaving out the first `since`."""
        self._checked(seat)
        return [published(redacted(event, seat)) for event in self._head.events_since(since)]

    @property
    def log(self) -> list[Event]:
        """Every event, secrets included."""
        return [published(event) for event in self._head.events_since(0)]

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and (isinstance(seat, bool) or seat not in range(len(self.players))):
            raise SetupError(MESSAGES("setup.seat", seat=repr(seat), last=len(self.players) - 1))
        return seat

    def describe(self, event: Event, lang: str | None = None) -> str:
        """An event as a sentence, or "" for one that needs none."""
        return narrate(event, Words(self._match, lang or self.lang))

    def key(self) -> Hashable:
        """A value that is equal for equal positions of a pack, however they were reached. It holds secrets."""
        return self._state.key(self.pack.rules.reads_round)

    def position(self) -> dict[str, Any]:
        """The position at the start of this turn, secrets included, as `Pack.new_game` takes it."""
        for record in self._head.backwards():
            for mark in reversed(record.marks):
                if isinstance(mark, TurnStart):
                    return write_position(mark.state, self.pack.rules)
            if record.input.kind == "playout":
                break
        raise SetupError(MESSAGES("setup.no_turn_yet"))

    # Copying, undoing and saving

    def copy(self, *, manual_chance: bool | None = None) -> Game:
        """An independent game with the same past and the same luck to come."""
        manual = self._manual if manual_chance is None else manual_chance
        game = Game(self._match, self._state, self._head, manual, self._whole)
        if self.notes:
            game.notes = plain(self.notes)
        if not manual and game._state.chance is not None:
            game.settle()
        return game

    def sample(self, seat: int | None, seed: int | None = None, *, by_skill: bool = False) -> Game:
        """A playable game that fits all that a seat has seen, with the rest dealt afresh and new luck.

        With `by_skill`, chance settles the people's challenges too.
        """
        seed = secrets.randbits(63) if seed is None else seed
        players = self.players
        if by_skill:
            players = tuple(one if one.skill is not None else replace(one, skill=DEFAULT_SKILL) for one in players)
        match = Match(self.pack, players, self._match.options, seed, self.lang)
        state = sample_state(match, self._state, self._checked(seat), Stream(key_of(seed, "sample")))
        return Game(match, state, Record(None, START, SeenEvents(self._head, seat), ()), self._manual, whole=False)

    def _undone(self) -> list[Record]:
        """The records that undo would drop, the latest first."""
        records = []
        for record in self._head.backwards() if self._whole else ():
            records.append(record)
            if record.input.seat is not None and self.players[record.input.seat].bot is None:
                return records
        return []

    @property
    def can_undo(self) -> bool:
        return bool(self._undone())

    @property
    def undo_passes_secret(self) -> bool:
        """Whether undo would go back past a card, a question or another secret that was shown."""
        return any(
            any("secret" in event or event["type"] in ("reveal", "question", "solution") for event in record.events)
            or any(isinstance(mark, Outcome) and mark.source.startswith(DECK_SOURCE) for mark in record.marks)
            for record in self._undone()
        )

    def undo(self) -> None:
        """Returns to the last decision that a person made. The dice and the decks will do the same again."""
        undone = self._undone()
        if not undone or undone[-1].parent is None:
            raise IllegalMove(MESSAGES("illegal.nothing_to_undo"))
        time_was_up = self._state.time_up
        self._state, self._head = running.rerun(self._match, undone[-1].parent, self._manual)
        self._pending = None
        if time_was_up and not self._state.time_up:
            self._apply(Input("time_up"))

    def save(self, path: str | PathLike[str], *, overwrite: bool = True) -> None:
        """Saves the game, and returns once it is on disk.

        The file that it was last saved to or loaded from only grows, so saving after each move is cheap.
        Any other file is replaced in one step or, without `overwrite`, refused if it exists.
        Raises `SaveError` if a table holds the file, or if another program has added to it meanwhile.
        """
        self._check_whole()
        file = self._file if self._file is not None and self._file.is_at(path) else SaveFile(path)
        file.write(self._match, self._manual, self._head, self.notes, overwrite)
        self._file = file

    def dumps(self) -> str:
        """The save, as a string for `loads_game`."""
        self._check_whole()
        return whole_save(self._match, self._manual, self._head, self.notes)

    def _check_whole(self) -> None:
        if not self._whole:
            raise SaveError(MESSAGES("save.not_whole"))

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._match, self._state, self._head, self._manual, self._whole), (None, {"notes": self.notes})

    def __repr__(self) -> str:
        return (
            f"<Game of {self.pack.id}, {len(self.players)} players, {'over' if self.over else f'round {self.round}'}>"
        )

    def _repr_svg_(self) -> str | None:
        """Shows the board in a notebook."""
        return self.pack._draw(self.pack, self)
