"""A game in progress, as programs play, copy, undo and save it."""

from __future__ import annotations

import secrets
from collections.abc import Hashable, Mapping
from dataclasses import replace
from itertools import count
from os import PathLike
from types import MappingProxyType
from typing import TYPE_CHECKING

from boardkit.components.randomness import Stream, key_of
from boardkit.engine import limits
from boardkit.engine.config import GameConfig, checked_lang
from boardkit.engine.events import Event, json_copy, public_copy, redacted
from boardkit.engine.goals import payoffs
from boardkit.engine.history import PLAYOUT, START, Input, Record, SeenEvents, TurnStart
from boardkit.engine.model import OptionValue, PackData, Value
from boardkit.engine.observation import shows_a_secret
from boardkit.engine.players import Player
from boardkit.engine.positions import write_position
from boardkit.engine.replaying import recording, rerun
from boardkit.engine.resampling import sample_game
from boardkit.engine.runner import Answer, Runner
from boardkit.engine.state import OpenDecision, State
from boardkit.errors import IllegalMove, RuleError, SaveError, SetupError, StaleDecision
from boardkit.game.decisions import Chance, Decision, Move, decision_id, move_id
from boardkit.game.narration import narrate
from boardkit.game.saves.checks import check_size, values_in
from boardkit.game.saves.file import SaveFile
from boardkit.game.saves.lines import whole_save
from boardkit.game.situation import Bot, Situation
from boardkit.game.views import View, build_view
from boardkit.rules.words import Words
from boardkit.text import printable
from boardkit.text.catalogs import ENGINE as MESSAGES
from boardkit.text.catalogs import SAVES as SAVE_MESSAGES

if TYPE_CHECKING:
    from boardkit.game.pack import Pack


class Game:
    """A game, made by `Pack.new_game` or `load_game`. It enforces the rules and keeps the secrets."""

    # A move replaces `_state` and `_history` instead of changing them, so copies and decisions can share both.
    __slots__ = (
        "_cached_decisions",
        "_config",
        "_history",
        "_manual_chance",
        "_pack",
        "_replayable",
        "_save_file",
        "_state",
        "notes",
    )

    def __init__(
        self, pack: Pack, config: GameConfig, state: State, head: Record, manual: bool = False, replayable: bool = True
    ) -> None:
        self._pack = pack
        self._config = config
        self._state = state
        self._history = head
        self._manual_chance = manual
        self._replayable = replayable
        self._cached_decisions: list[Decision] | None = None
        self._save_file: SaveFile | None = None
        #: What a front end wants saved with the game, ready for JSON. `clock` is the seconds already played.
        self.notes: dict[str, PackData] = {}

    @staticmethod
    def _snapshot(pack: Pack, config: GameConfig, state: State, head: Record, manual: bool = False) -> Game:
        """A game whose history cannot be replayed, such as a sample or a playout. It cannot be undone or saved."""
        return Game(pack, config, state, head, manual, replayable=False)

    @property
    def pack(self) -> Pack:
        return self._pack

    @property
    def players(self) -> tuple[Player, ...]:
        return self._config.players

    @property
    def options(self) -> Mapping[str, OptionValue]:
        return MappingProxyType(self._config.options)

    @property
    def seed(self) -> int:
        return self._config.seed

    @property
    def lang(self) -> str:
        """The language of prompts and labels. It can be changed."""
        return self._config.lang

    @lang.setter
    def lang(self, lang: str) -> None:
        self._config = replace(self._config, lang=checked_lang(lang))
        self._cached_decisions = None

    @property
    def over(self) -> bool:
        return self._state.ending is not None

    @property
    def winners(self) -> list[int]:
        """The winning seats: none for a draw, or before the end."""
        return list(self._state.ending.winners) if self._state.ending else []

    @property
    def ranking(self) -> list[list[int]]:
        """The seats, best first, with those that tie in one list. It is empty before the end."""
        return [list(seats) for seats in self._state.ending.ranking] if self._state.ending else []

    @property
    def payoffs(self) -> list[float]:
        """What each seat gets: the pack's `payoff`, or else 1 for a winner and 0 for a loser. Empty until the end."""
        runner = Runner(self._config, self._state)
        with runner.locating_errors(runner.program.sections["payoff"]):
            return payoffs(runner) if self.over else []

    @property
    def round(self) -> int:
        """The round being played, from 1."""
        return self._state.round

    @property
    def time_limit(self) -> float | None:
        """The seconds after which the host calls `time_up`, or None for a game without a clock."""
        program, runner = self._config.program, Runner(self._config, self._state)
        with runner.locating_errors(program.sections["clock"]):
            minutes = 0 if program.clock is None else program.clock(runner)
        return minutes * 60 if minutes > 0 else None

    # Deciding

    @property
    def pending(self) -> list[Decision]:
        """The open decisions: several when people answer at once."""
        return list(self._open_decisions())

    @property
    def decision(self) -> Decision | None:
        """The first open decision. There is none once the game is over, or while `chance` is to be settled."""
        pending = self._state.pending
        if self._cached_decisions is None and len(pending) == 1:
            self._cached_decisions = [Decision(self._config, self._state, pending[0], self._config.lang)]
        return (self._cached_decisions or self._open_decisions())[0] if pending else None

    def _open_decisions(self) -> list[Decision]:
        if self._cached_decisions is None:
            config, state = self._config, self._state
            self._cached_decisions = [Decision(config, state, ask, config.lang) for ask in state.pending]
        return self._cached_decisions

    def play(
        self,
        move: Move | str | Answer,
        *,
        seat: int | None = None,
        decision: Decision | str | None = None,
        skip_failure: bool = False,
    ) -> None:
        """Plays a move for the first open decision, or for the seat or the decision named.

        With `skip_failure`, a turn whose rule fails is given up where it stands, and the next one begins.
        """
        ask = self._find_decision(seat, decision)
        pending = self._state.pending
        which = 0 if ask is pending[0] else [one for one in pending if one.seat == ask.seat].index(ask)
        played: str | Answer
        if isinstance(move, Answer):
            if not isinstance(move.text, str) or len(move.text) > limits.ANSWER_LENGTH:
                raise IllegalMove(MESSAGES("illegal.long_answer", limit=limits.ANSWER_LENGTH))
            played = Answer(printable(move.text))
            input = Input("answer", ask.seat, played.text, which, skip_failure)
        else:
            played = move_id(move)
            input = Input("move", ask.seat, played, which, skip_failure)
        if skip_failure:
            return self._apply_input(input)
        runner = recording(self._config, self._state, self._manual_chance)
        runner.take(ask, played)
        return self._adopt_runner_result(input, runner)

    def _find_decision(self, seat: int | None, decision: Decision | str | None) -> OpenDecision:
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

    def _adopt_runner_result(self, input: Input, runner: Runner) -> None:
        self._state = runner.state
        self._history = Record(self._history, input, runner.events, runner.journal or ())
        self._cached_decisions = None

    def _apply_input(self, input: Input) -> None:
        runner = recording(self._config, self._state, self._manual_chance)
        runner.apply(input)
        self._adopt_runner_result(input, runner)

    def time_up(self) -> None:
        """Tells the game that its clock has run out. The pack's rules say what follows."""
        if self.over or self.time_limit is None:
            raise IllegalMove(MESSAGES("illegal.over" if self.over else "illegal.no_clock"))
        if not self._state.time_up:
            self._apply_input(Input("time_up"))

    @property
    def chance(self) -> Chance | None:
        """What chance must settle next, in a game with `manual_chance`."""
        chance = self._state.chance
        return None if chance is None else Chance(chance.source, chance.odds())

    def settle(self, outcome: Value = None, *, skip_failure: bool = False) -> None:
        """Settles `chance` with one of its outcomes, or from the seed if none is given. See `play` for the rest."""
        outcomes = self._state.chance.outcomes if self._state.chance else ()
        # Record the pack's own equal value, since the caller's may be a NumPy number, which a save cannot hold.
        own = outcomes[outcomes.index(outcome)] if outcome in outcomes else outcome
        self._apply_input(Input("chance", None, own, 0, skip_failure))

    def bot_move(self, bot: str | Bot | None = None, *, seat: int | None = None) -> str:
        """The id of the move that the deciding seat's bot, or the bot named or given, would play. Nothing is played."""
        ask = self._find_decision(seat, None)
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
        start = self._history.before
        for played in count() if limit is None else range(limit):
            seat = next((ask.seat for ask in self._state.pending if players[ask.seat].bot), None)
            if seat is None:
                return played
            if limit is None and played + self._history.before - start > limits.UNATTENDED:
                raise RuleError(MESSAGES("rule.endless_game", limit=played))
            self.play(self.bot_move(seat=seat), seat=seat)
        return limit or 0

    # Seeing

    def view(self, seat: int | None = None, lang: str | None = None) -> View:
        """What a seat, or a spectator, may know of the position, ready for JSON."""
        return build_view(self._config, self._state, self._checked_seat(seat), lang or self.lang)

    def events(self, seat: int | None = None, since: int = 0) -> list[Event]:
        """The events as a seat, or a spectator, may know them, leaving out the first `since`."""
        self._checked_seat(seat)
        return [public_copy(redacted(event, seat)) for event in self._history.events_since(since)]

    @property
    def log(self) -> list[Event]:
        """Every event, secrets included."""
        return [public_copy(event) for event in self._history.events_since(0)]

    def _checked_seat(self, seat: int | None) -> int | None:
        if seat is not None and (isinstance(seat, bool) or seat not in range(len(self.players))):
            raise SetupError(MESSAGES("setup.seat", seat=repr(seat), last=len(self.players) - 1))
        return seat

    def describe(self, event: Event, lang: str | None = None) -> str:
        """An event as a sentence, or "" for one that needs none."""
        return narrate(event, Words(self._config, lang or self.lang))

    def key(self) -> Hashable:
        """A value that is equal for equal positions of a pack, however they were reached. It holds secrets."""
        return self._state.key(self._config.program.reads_round)

    def position(self) -> dict[str, PackData]:
        """The position at the start of this turn, secrets included, as `Pack.new_game` takes it."""
        for record in self._history.backwards():
            for entry in reversed(record.journal):
                if isinstance(entry, TurnStart):
                    return write_position(entry.state, self.pack.rules)
            if record.input == PLAYOUT:
                break
        raise SetupError(MESSAGES("setup.no_turn_yet"))

    # Copying, undoing and saving

    def copy(self, *, manual_chance: bool | None = None) -> Game:
        """An independent game with the same past and the same luck to come."""
        manual = self._manual_chance if manual_chance is None else manual_chance
        game = Game(self._pack, self._config, self._state, self._history, manual, self._replayable)
        if self.notes:
            game.notes = json_copy(self.notes)
        if not manual and game._state.chance is not None:
            game.settle()
        return game

    def sample(self, seat: int | None, seed: int | None = None, *, by_skill: bool = False) -> Game:
        """A playable game that fits all that a seat has seen, with the rest dealt afresh and new luck.

        With `by_skill`, chance settles the people's challenges too.
        """
        seed = secrets.randbits(63) if seed is None else seed
        config = self._config.imagine(seed) if by_skill else replace(self._config, seed=seed)
        rng = Stream(key_of(seed, "sample"))
        state, replayed = sample_game(self._config, self._state, self._history, self._checked_seat(seat), rng)
        past = replayed or Record(None, START, SeenEvents(self._history, seat), ())
        return Game._snapshot(self._pack, config, state, past, self._manual_chance)

    def _records_to_undo(self) -> list[Record]:
        """The records that undo would drop, the latest first."""
        records = []
        for record in self._history.backwards() if self._replayable else ():
            records.append(record)
            if record.input.seat is not None and self.players[record.input.seat].bot is None:
                return records
        return []

    @property
    def can_undo(self) -> bool:
        return bool(self._records_to_undo())

    @property
    def undo_passes_secret(self) -> bool:
        """Whether undo would go back past a card, a question or another secret that was shown."""
        return any(shows_a_secret(record, self._pack.rules) for record in self._records_to_undo())

    def undo(self) -> None:
        """Returns to the last decision that a person made. The dice and the decks will do the same again."""
        undone = self._records_to_undo()
        if not undone or undone[-1].parent is None:
            raise IllegalMove(MESSAGES("illegal.nothing_to_undo"))
        time_was_up = self._state.time_up
        self._state, self._history = rerun(self._config, undone[-1].parent, self._manual_chance)
        self._cached_decisions = None
        if time_was_up and not self._state.time_up:
            self._apply_input(Input("time_up"))

    def save(self, path: str | PathLike[str], *, overwrite: bool = True) -> None:
        """Saves the game, and returns once it is on disk.

        The file that it was last saved to or loaded from only grows, so saving after each move is cheap.
        Any other file is replaced in one step or, without `overwrite`, refused if it exists.
        Raises `SaveError` if a table holds the file, if another program has added to it meanwhile, or if the
        game has grown too long for `load_game`.
        """
        self._check_replayable()
        file = self._save_file if self._save_file is not None and self._save_file.is_at(path) else SaveFile(path)
        file.write(self._pack.data, self._config, self._manual_chance, self._history, self.notes, overwrite)
        self._save_file = file

    def dumps(self) -> str:
        """The save, as a string for `loads_game`."""
        self._check_replayable()
        text, _ = whole_save(self._pack.data, self._config, self._manual_chance, self._history, self.notes)
        check_size(len(content := text.encode("utf-8")), values_in(content, self._config.rules))
        return text

    def _check_replayable(self) -> None:
        if not self._replayable:
            raise SaveError(SAVE_MESSAGES("save.not_whole"))

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        config = self._config
        settings = config.players, config.options, config.seed, config.lang
        return (
            _unpickle_game,
            (self._pack, settings, self._state, self._history, self._manual_chance, self._replayable),
            (None, {"notes": self.notes}),
        )

    def __repr__(self) -> str:
        return (
            f"<Game of {self.pack.id}, {len(self.players)} players, {'over' if self.over else f'round {self.round}'}>"
        )

    def _repr_svg_(self) -> str | None:
        """Shows the board in a notebook."""
        return self.pack._draw_svg(self.pack, self)


def _unpickle_game(
    pack: Pack,
    settings: tuple[tuple[Player, ...], Mapping[str, OptionValue], int, str],
    state: State,
    head: Record,
    manual: bool,
    replayable: bool,
) -> Game:
    return Game(pack, GameConfig(pack.rules, pack._compiled.program, *settings), state, head, manual, replayable)
