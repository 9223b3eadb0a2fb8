"""A pack's rules, compiled into numbered steps."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from boardkit.engine.model import PackData
from boardkit.text import Phrase

Step: TypeAlias = int
"""The number of a function in `Program.steps`. The state holds numbers, so that it stays plain data."""
Block: TypeAlias = tuple[tuple[Step, PackData], ...]
"""Steps with their data, last first, ready to go on the agenda."""
Compiled: TypeAlias = Callable[..., PackData]
"""A step or a formula. Its first argument is the table."""
Sides: TypeAlias = tuple[tuple[int, ...], ...]
"""For each seat, the seats of its side."""

# The engine's own steps come first in every pack. `turns` defines them.
BEGIN_TURN, AFTER_TURN, NEXT_TURN, CHECK_GOAL, TURN_UP, TOP_PICKED, TOP_SHOWN, GO_ON = range(8)
CORE_STEP_COUNT = 8


class Location(NamedTuple):
    """Where a rule is written."""

    path: str
    """Such as `kinds.toll.effects[1].pay`."""
    line: str = ""
    """Such as `pack.yaml:12`, for a pack that was read from files."""
    explain: Callable[..., Phrase | None] | None = None
    """Given the table, says why one of the rule's values is `none`."""

    def __str__(self) -> str:
        return f"{self.path} ({self.line})" if self.line else self.path


class SquareEffects(NamedTuple):
    on_land: Block = ()
    on_pass: Block = ()
    on_stop: Block = ()


class Goal(NamedTuple):
    when: Compiled | None
    card: Compiled | None
    reads_cards: bool
    reads_turns: bool
    fewest_cards: int
    """With fewer cards than this, nobody meets the goal of any card."""


@dataclass(slots=True)
class Program:
    """The compiler fills it in, and nothing changes it afterwards."""

    steps: list[Compiled] = field(default_factory=list)
    origins: list[Location] = field(default_factory=list)
    """One for each step."""
    sections: dict[str, Location] = field(default_factory=dict)
    """Those of the formulas that stand alone, such as `clock`."""
    setup: Block = ()
    turn: Block = ()
    after_turn: Block = ()
    procedures: dict[str, Block] = field(default_factory=dict)
    square_effects: dict[str, SquareEffects] = field(default_factory=dict)
    card_effects: dict[str, Block] = field(default_factory=dict)
    stuck: Compiled | None = None
    clock: Compiled | None = None
    sides: Callable[..., Sides] | None = None
    """Given a game's set-up, works out its teams."""
    goal: Goal | None = None
    moves: dict[str, None] = field(default_factory=dict)
    """The id of every move that can be offered, in a fixed order."""
    reads_round: bool = False
