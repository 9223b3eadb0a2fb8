"""A pack's rules, compiled into numbered steps."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from boardkit.engine.model import PluginData, Seat
from boardkit.text import Phrase, Text

Step: TypeAlias = int
"""The number of a function in `Program.steps`. The state holds numbers, so that it stays plain data."""
Block: TypeAlias = tuple[tuple[Step, PluginData], ...]
"""A compiled list of effects: steps with their data, reversed so that the agenda pops the first one first."""
Compiled: TypeAlias = Callable[..., PluginData]
"""A step or a compiled formula. Its first argument is the table, and only its primitive knows the rest."""
Sides: TypeAlias = tuple[tuple[Seat, ...], ...]
"""For each seat, the seats of its team, itself included."""

# The engine's own steps come first in every pack. They are defined in `turns.py`.
BEGIN_TURN, AFTER_TURN, NEXT_TURN, CHECK_GOAL, TURN_UP, TOP_PICKED, TOP_SHOWN, GO_ON = range(8)
CORE_STEP_COUNT = 8


class Location(NamedTuple):
    """Where a rule is written."""

    path: str
    """The path of keys in the pack, such as `kinds.toll.effects[1].pay`."""
    line: str = ""
    """The file and line, such as `pack.yaml:12`. It is empty for a pack that was not read from files."""
    explain: Callable[..., Phrase | None] | None = None
    """If the rule fails on a `none`, this is called with the table to say where that value came from."""

    def __str__(self) -> str:
        return f"{self.path} ({self.line})" if self.line else self.path


class SquareEffects(NamedTuple):
    on_land: Block = ()
    on_pass: Block = ()
    on_stop: Block = ()


class Goal(NamedTuple):
    """How a seat wins: the test `when` is true, or it holds enough of the cards that its goal `card` lists."""

    when: Compiled | None
    card: Compiled | None
    reads_cards: bool
    reads_turns: bool
    fewest_cards: int
    """The fewest cards that any goal card needs. A seat that holds fewer need not be checked."""


class Gauge(NamedTuple):
    """One entry of a pack's `progress`. Each formula is worked out for `me`."""

    name: Text
    value: Compiled
    need: Compiled | None
    applies: Compiled


@dataclass(slots=True)
class Program:
    """The runnable form of a pack's rules. The compiler fills it in, and nothing changes it afterwards."""

    steps: list[Compiled] = field(default_factory=list)
    locations: list[Location] = field(default_factory=list)
    """Where each step is written, by the step's number."""
    sections: dict[str, Location] = field(default_factory=dict)
    """Where each top-level formula is written, such as `clock`."""
    setup: Block = ()
    turn: Block = ()
    after_turn: Block = ()
    house_after_turn: Block = ()
    """What the house rules do after a turn. It runs first, so that the pack's `after_turn` judges the outcome."""
    procedures: dict[str, Block] = field(default_factory=dict)
    square_effects: dict[str, SquareEffects] = field(default_factory=dict)
    card_effects: dict[str, Block] = field(default_factory=dict)
    stuck: Compiled | None = None
    clock: Compiled | None = None
    payoff: Compiled | None = None
    """What `me` gets from a finished game. `won` and `winners` must be in `table.bound`."""
    sides: Callable[..., Sides] | None = None
    """Works out the teams from a game's `GameConfig`. It is None if everybody plays alone."""
    goal: Goal | None = None
    goal_needs_homecoming: bool = False
    """Whether nothing but a piece that reaches or leaves its home can meet the goal."""
    progress: tuple[Gauge, ...] = ()
    moves: dict[str, None] = field(default_factory=dict)
    """The id of every move that can be offered, in a fixed order."""
    reads_round: bool = False
    reads_faces: bool = True
    """Whether some rule reads the single dice of a throw, and not only their total."""
    derives_from_secrets: bool = False
    """Whether some rule works a value out from a secret, so that a sample must replay the past."""
    reads_rivals_secrets: bool = False
    """Whether some rule reads a secret other than the hand of the seat that it applies to."""
