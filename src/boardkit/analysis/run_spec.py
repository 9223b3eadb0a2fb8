"""What a run plays and measures. Each game depends only on its number, never on which worker plays it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field, fields
from fractions import Fraction
from functools import cached_property

from boardkit.analysis.estimates import Exact
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.bots.evaluation import Evaluator
from boardkit.components.randomness import key_of
from boardkit.engine.events import json_copy
from boardkit.engine.model import Json, OptionValue
from boardkit.engine.players import Player
from boardkit.engine.runner import Runner
from boardkit.errors import RuleError
from boardkit.game.game import Game
from boardkit.game.internals import compiled, config_of, state_of
from boardkit.game.pack import Pack
from boardkit.game.playout import Playout, Simulator
from boardkit.rules.compiler import compile_question

COLUMNS = ("game", "seed", "seat", "bot", "won", "rounds")
"""The columns that every row of `--rows` has, before those of the measures."""
STUDY_FIRST, STUDY_EVERY = 500, 50
_FIRST_GAMES_WITH_LEADER_TRACKED, _GAMES_BETWEEN_LEADER_SAMPLES = 50, 5


class Measures:
    """An author's own formulas, which are evaluated for each seat when a game ends."""

    def __init__(self, pack: Pack, formulas: Mapping[str, str]) -> None:
        for name in formulas:
            if name in COLUMNS or not str(name).isidentifier():
                raise AnalysisError(MESSAGES("error.measure.name", name=name, taken=COLUMNS))
        types = compiled(pack).types
        self._formulas = {name: compile_question(text, types, f"--measure {name}") for name, text in formulas.items()}

    def of(self, game: Game) -> dict[str, list[Json]]:
        """Each measure's values, by seat."""
        table, found = Runner(config_of(game), state_of(game)), dict[str, list[Json]]()
        seats = table.clockwise(0)
        for name, formula in self._formulas.items():
            found[name] = []
            for table.me in seats:
                table.work = 0
                try:
                    found[name].append(json_copy(formula(table)))
                except RuleError as error:
                    raise AnalysisError(MESSAGES("error.measure", name=name, cause=error.args[0])) from None
        return found


def as_number(value: Json) -> Exact | None:
    """A value as an exact number, with true as 1 and false as 0. Texts, lists and `none` give None."""
    return int(value) if isinstance(value, int) else Fraction(value) if isinstance(value, float) else None


@dataclass(frozen=True)
class RunSpec:
    pack: Pack
    players: tuple[Player, ...]
    options: Mapping[str, OptionValue]
    seed: int
    rotate: bool
    max_rounds: int
    measures: Mapping[str, str] = field(default_factory=dict)
    keeps_rows: bool = False
    study: int = STUDY_FIRST

    def studies(self, number: int) -> bool:
        return number < self.study or not number % STUDY_EVERY

    def follows_lead(self, number: int) -> bool:
        """Whether to judge who leads after each round. That is slow, and a sample of the studied games is enough."""
        return self.studies(number) and (
            number < _FIRST_GAMES_WITH_LEADER_TRACKED or not number % _GAMES_BETWEEN_LEADER_SAMPLES
        )

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.pack, self.options)

    @cached_property
    def measurer(self) -> Measures:
        return Measures(self.pack, self.measures)

    def seed_of(self, number: int) -> int:
        # Hashing keeps runs with nearby seeds from sharing games. 53 bits is the most that JavaScript reads exactly.
        return key_of(self.seed, "game", number) >> 11

    def shift_of(self, number: int) -> int:
        """The index of the player who takes the first seat in this game."""
        return number % len(self.players) if self.rotate else 0

    def players_of(self, number: int) -> tuple[Player, ...]:
        shift = self.shift_of(number)
        return self.players[shift:] + self.players[:shift]

    def new_game(self, number: int) -> Game:
        return self.pack.new_game(
            self._players_by_seat_rotation[self.shift_of(number)], self.seed_of(number), self.options
        )

    def play(self, number: int, between_rounds: Callable[[Runner], object] | None = None) -> tuple[Playout, int]:
        """Has the bots play one game. Also returns how many choices it had."""
        shift = self.shift_of(number)
        if shift not in self._simulator_by_seat_rotation:
            self._simulator_by_seat_rotation[shift] = Simulator(self.new_game(number), self.max_rounds)
        # Threads may share this spec, so each game gets a simulator of its own to count its choices.
        simulator = copy(self._simulator_by_seat_rotation[shift])
        return simulator.play(self.seed_of(number), between_rounds), simulator.choices

    @cached_property
    def _simulator_by_seat_rotation(self) -> dict[int, Simulator]:
        return {}

    def __reduce__(self) -> tuple[object, ...]:
        return RunSpec, tuple(getattr(self, one.name) for one in fields(self))

    @cached_property
    def _players_by_seat_rotation(self) -> list[tuple[Player, ...]]:
        """The players for each rotation, already named, so that the engine need not name them for every game."""
        shifts = range(len(self.players) if self.rotate else 1)
        return [self.pack.new_game(self.players_of(shift), self.seed, self.options).players for shift in shifts]
