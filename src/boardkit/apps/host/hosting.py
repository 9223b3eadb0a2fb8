"""Runs one game for the people at a table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from boardkit import Answer, Decision, Game, IllegalMove, Pack, RuleError, SaveError, StaleDecision, loads_game
from boardkit.apps.host.clocks import Hourglass, Stopwatch, is_timed, move_when_out_of_time, reading_time
from boardkit.apps.host.picks import Picks, try_picks
from boardkit.apps.host.routes import DESTINATION, roads_to
from boardkit.apps.host.staging import MAX_SECONDS
from boardkit.apps.host.stakes import steps_to_cancel
from boardkit.rules.effects.choices import DONE
from boardkit.text import Phrase
from boardkit.text.catalogs import HOST as MESSAGES

_AUTOSAVE_SECONDS = 10


class GameStorage(Protocol):
    """The place where one game is saved. No other program writes there until it is closed."""

    def write(self, game: Game) -> None:
        """Returns once the game is durably saved. On failure it raises `SaveError` and keeps the previous save."""

    def close(self, game: Game) -> None: ...


class FailedMove(NamedTuple):
    """A move that could not be played because one of the pack's rules raised an error."""

    error: RuleError
    decision: Decision | None
    retry: Callable[[bool], None]
    """Plays the move again. If its argument is True, the turn whose rule fails is abandoned."""


class LastMove(NamedTuple):
    id: str
    seat: int
    at: int
    """The number of events in the log before this move."""
    reopens_marks: bool = False
    """Whether undoing only brings back the marks of a class's last question."""


class Notice(NamedTuple):
    """A message about something that the host did, such as an undo, which has no event in the game's log."""

    words: Phrase
    at: int
    """The number of events in the log before this notice."""


class Host:
    """Runs one game. Every change is saved before it is shown, so a crash never loses a move that somebody saw."""

    def __init__(self, game: Game, storage: GameStorage | None, now: Callable[[], float], pace: float = 0) -> None:
        self.game = self._settle_chance(game)
        self.storage = storage
        #: The least time, in seconds, that a bot takes over a move.
        self.pace = pace
        played = game.notes.get("clock")
        self.watch = Stopwatch(now, played if isinstance(played, int | float) and played > 0 else 0)
        self._last_save_time = self.watch.seconds
        self.people = [seat for seat, player in enumerate(game.players) if player.bot is None]
        self.paused = False
        #: True after a restart. The clocks then stay stopped until a person moves or `go_on` is called.
        self.clocks_held = False
        self._somebody_is_present = False
        #: The running hourglasses, keyed by the id of their decision.
        self.hourglasses: dict[str, Hourglass] = {}
        #: The unsent text of each decision's answer. It is submitted if the hourglass runs out.
        self.drafts: dict[str, str] = {}
        #: The moves picked so far for each decision. They are played only when the player confirms them.
        self._unconfirmed_picks: dict[str, list[str]] = {}
        self.failure: FailedMove | None = None
        self.notices: list[Notice] = []
        self._now, self._staged_until = now, now()

    # Pausing

    @property
    def is_over(self) -> bool:
        return self.game.over

    @property
    def is_playing(self) -> bool:
        return self._somebody_is_present and not self.paused and not self.is_over

    def attend(self, somebody_is_there: bool) -> None:
        self._somebody_is_present = somebody_is_there
        self.watch.run(self.is_playing and not self.clocks_held)

    def pause(self) -> None:
        self.paused = True
        self.attend(self._somebody_is_present)

    def go_on(self) -> None:
        self.paused = self.clocks_held = False
        self.attend(self._somebody_is_present)

    # Playing

    def play(self, decision: Decision, *moves: str | Answer) -> None:
        """Plays one move, or several consecutive moves of one seat. If any is refused, none is played.

        At a crossroads, the move may also be one of `routes.destinations`.
        """
        self._check_moves_allowed()
        if decision.kind == "road" and isinstance(moves[0], str) and moves[0].startswith(DESTINATION):
            moves = tuple(roads_to(self.game, decision, moves[0].removeprefix(DESTINATION)))
        self._track_failure(
            decision, lambda skip: self._apply_and_save(lambda game: _play_moves(game, decision, moves, skip), skip)
        )
        if decision.seat in self.people:
            self.go_on()

    def _check_moves_allowed(self) -> None:
        if self.paused:
            raise IllegalMove(MESSAGES("paused"))

    def _track_failure(self, decision: Decision | None, action: Callable[[bool], None]) -> None:
        try:
            action(False)
        except RuleError as error:
            self.failure = FailedMove(error, decision, action)
            raise
        self.failure = None

    def picks_for(self, decision: Decision, game: Game | None = None) -> Picks:
        """The picks made so far. To get them in another language, pass a copy of the game in that language."""
        return try_picks(game or self.game, decision, self._unconfirmed_picks.get(decision.id, ()))

    def pick(self, decision: Decision, at: int, move: str | None) -> None:
        """Sets the pick at index `at` to `move`, or removes the pick at that index if `move` is None."""
        picked = [one.id for one in self.picks_for(decision).moves]
        picked[at : at + 1] = [] if move is None else [move]
        allowed = [one.id for one in try_picks(self.game, decision, picked).moves]
        if move is not None and allowed[at : at + 1] != [move]:
            raise StaleDecision(MESSAGES("stale"))
        self._unconfirmed_picks[decision.id] = allowed

    def confirmed_picks(self, decision: Decision) -> list[str]:
        picks = self.picks_for(decision)
        return [move.id for move in picks.moves] + ([] if picks.is_complete else [DONE])

    @property
    def bots_decision(self) -> Decision | None:
        """The next decision that a bot must make, if any. The front end computes the move and then calls `play`."""
        return next((one for one in self.game.pending if one.seat not in self.people and self.is_playing), None)

    @property
    def staging_left(self) -> float:
        """The seconds that screens still need to show what has happened. Bots and new hourglasses wait for them."""
        return max(0, self._staged_until - self._now())

    def allow_for_staging(self, seconds: float) -> None:
        self._staged_until = self._now() + min(self.staging_left + seconds, MAX_SECONDS)

    def end_staging(self) -> None:
        self._staged_until = self._now()

    def give_up_turn(self) -> None:
        """Retries the move that failed, this time abandoning the turn whose rule raises the error."""
        if self.failure is None:
            raise StaleDecision(MESSAGES("stale"))
        self.failure.retry(True)
        self.failure = None
        self.go_on()

    def replace_pack(self, pack: Pack) -> None:
        """Continues the game with a corrected pack. This replaces `self.game` with a new object."""
        game = self._settle_chance(loads_game(self.game.dumps(), pack=pack))
        game.lang = self.game.lang
        self._write_to_storage(game)
        self.game = game
        self._reset_pending_input(MESSAGES("pack.replaced"))
        self.go_on()

    def last_move(self) -> LastMove:
        """The move that `undo` would take back."""
        before = self.game.copy()
        before.undo()
        still_open = {decision.id for decision in self.game.pending}
        decision = next((one for one in before.pending if one.id not in still_open), before.pending[0])
        return LastMove(decision.id, decision.seat, len(before.events()))

    def undo(self) -> None:
        seat = self.last_move().seat
        self._undo_and_save()
        self._reset_pending_input(MESSAGES("undone", name=self.game.players[seat].name))

    def cancel(self, decision: Decision) -> None:
        """Takes back the steps of an unfinished choice, which its own player may do."""
        self._check_moves_allowed()
        steps = steps_to_cancel(self.game, decision)
        if not steps:
            raise StaleDecision(MESSAGES("stale"))

        def take_back(game: Game) -> None:
            for _ in range(steps):
                game.undo()

        self._apply_and_save(take_back)
        self._reset_pending_input(MESSAGES("cancelled", name=self.game.players[decision.seat].name))

    def _undo_and_save(self) -> None:
        self._apply_and_save(Game.undo)

    def _reset_pending_input(self, why: Phrase) -> None:
        self.hourglasses, self.drafts, self._unconfirmed_picks, self.failure = {}, {}, {}, None
        self.notices = [Notice(why, len(self.game.events()))]

    # Keeping time

    @property
    def time_left(self) -> float | None:
        limit = self.game.time_limit
        return None if limit is None else max(0, limit - self.watch.seconds)

    def sand_left(self, glass: Hourglass) -> float:
        return max(0, glass.ends - self.watch.seconds)

    def turn_hourglasses(self, decisions: Sequence[Decision], *, already_read: bool) -> None:
        """Starts an hourglass for each timed decision that has none. All of them start at the same moment."""
        due = [one for one in decisions if one.id not in self.hourglasses and is_timed(one)]
        start = self.watch.seconds + self.staging_left + (0 if already_read else max(map(reading_time, due), default=0))
        for decision in due:
            seconds = decision.seconds or 0
            self.hourglasses[decision.id] = Hourglass(decision.seat, seconds, start + seconds)

    def tick(self) -> bool:
        """Handles timeouts and periodic saves, and returns whether anything changed. Call it a few times a second."""
        if not self.watch.running:
            return False
        empty = {name for name, glass in self.hourglasses.items() if not self.sand_left(glass)}
        late = [decision for decision in self.game.pending if decision.id in empty]
        if late:
            names = [self.game.players[decision.seat].name for decision in late]
            notice = Notice(MESSAGES("out_of_time", names=names), len(self.game.events()))
            for decision in late:
                self._play_out_of_time(decision)
            self.notices.append(notice)
        is_save_due = bool(self.time_left) and self.watch.seconds - self._last_save_time >= _AUTOSAVE_SECONDS
        if is_save_due:
            self.save()
        return self.call_time() or is_save_due or bool(late)

    def _play_out_of_time(self, decision: Decision) -> None:
        try:
            self.play(decision, Answer(self.drafts.get(decision.id, "")))
        except IllegalMove:
            self.play(decision, move_when_out_of_time(decision))

    def call_time(self) -> bool:
        """Tells the game, once, that its time limit has passed. Returns whether this call told it."""
        is_due = self.time_left == 0 and not self.game.over and not self.game.view()["time_up"]
        if is_due:
            self._apply_and_save(Game.time_up)
        return is_due

    # Saving

    def save(self) -> None:
        """Saves the elapsed time. Moves need no call to this, since each is saved as it is played."""
        self._apply_and_save(lambda game: None)

    def close(self) -> None:
        try:
            self.save()
        finally:
            if self.storage is not None:
                self.storage.close(self.game)

    def _apply_and_save(self, action: Callable[[Game], object], skip_failure: bool = False) -> None:
        game, before = self.game, self.game.copy()
        try:
            action(game)
            self._last_save_time = self.watch.seconds
            if game.time_limit is not None and not before.over:
                game.notes["clock"] = round(self._last_save_time, 1)
            self._write_to_storage(self._settle_chance(game, skip_failure))
        except (SaveError, RuleError) as error:
            # Roll back after a failed save, or a rule that failed while settling chance. Other errors changed nothing.
            if isinstance(error, SaveError) or game.chance is not None:
                self.game = before
            raise
        self._refresh_after_change()

    def _settle_chance(self, game: Game, skip_failure: bool = False) -> Game:
        """Resolves every pending chance event at random. They occur only in a game created with `manual_chance`."""
        while game.chance is not None:
            game.settle(skip_failure=skip_failure)
        return game

    def _refresh_after_change(self) -> None:
        still_open = {decision.id for decision in self.game.pending}
        self.hourglasses = {name: glass for name, glass in self.hourglasses.items() if name in still_open}
        self.drafts = {name: text for name, text in self.drafts.items() if name in still_open}
        self._unconfirmed_picks = {name: moves for name, moves in self._unconfirmed_picks.items() if name in still_open}
        self.attend(self._somebody_is_present)

    def _write_to_storage(self, game: Game) -> None:
        if self.storage is not None:
            self.storage.write(game)


def _play_moves(game: Game, decision: Decision, moves: Sequence[str | Answer], skip_failure: bool) -> None:
    # A sequence of moves is first tried on a copy, so that a refused move leaves the real game unchanged.
    for played_on in [game] if len(moves) == 1 else [game.copy(), game]:
        for at, move in enumerate(moves):
            played_on.play(move, seat=decision.seat, decision=None if at else decision.id, skip_failure=skip_failure)
