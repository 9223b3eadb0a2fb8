"""What a run plays. Each game depends on its number alone, and never on who plays it or when."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property

from boardkit.analysis.measures import Measures
from boardkit.bots.judgement import Judge
from boardkit.components.randomness import key_of
from boardkit.engine.model import OptionValue
from boardkit.engine.players import Player
from boardkit.engine.runner import Runner
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.game.playout import Playout, Simulator

STUDY_FIRST, STUDY_EVERY = 500, 50


@dataclass(frozen=True)
class Plan:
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

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.pack, self.options)

    @cached_property
    def measurer(self) -> Measures:
        return Measures(self.pack, self.measures)

    def seed_of(self, number: int) -> int:
        # Hashed, so that runs with neighbouring seeds share no game; 53 bits, which JavaScript reads exactly.
        return key_of(self.seed, "game", number) >> 11

    def shift_of(self, number: int) -> int:
        """Which of the players sits first."""
        return number % len(self.players) if self.rotate else 0

    def players_of(self, number: int) -> tuple[Player, ...]:
        shift = self.shift_of(number)
        return self.players[shift:] + self.players[:shift]

    def new_game(self, number: int) -> Game:
        return self.pack.new_game(self._seatings[self.shift_of(number)], self.seed_of(number), self.options)

    def play(self, number: int, between_rounds: Callable[[Runner], object] | None = None) -> Playout:
        """Has the bots play one game."""
        shift = self.shift_of(number)
        if shift not in self._simulators:
            self._simulators[shift] = Simulator(self.new_game(number), self.max_rounds)
        return self._simulators[shift].play(self.seed_of(number), between_rounds)

    @cached_property
    def _simulators(self) -> dict[int, Simulator]:
        return {}

    def __reduce__(self) -> tuple[object, ...]:
        return Plan, tuple(getattr(self, one.name) for one in fields(self))

    @cached_property
    def _seatings(self) -> list[tuple[Player, ...]]:
        """The players of each shift, with the names that the engine would otherwise word again for every game."""
        shifts = range(len(self.players) if self.rotate else 1)
        return [self.pack.new_game(self.players_of(shift), self.seed, self.options).players for shift in shifts]
