"""How each seat of a solved game chooses, and which seats want the same."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.bots import random_bot
from boardkit.engine.players import Player
from boardkit.engine.state import State
from boardkit.game.pack import Pack

BEST = "best"


class Strategy(Enum):
    BEST = auto()
    EVEN = auto()
    FIXED = auto()


class End(NamedTuple):
    winners: tuple[int, ...]
    lost: bool


def strategy_of(pack: Pack, player: Player) -> Strategy:
    if player.bot == BEST and BEST not in pack.bots:
        return Strategy.BEST
    return Strategy.EVEN if pack.bots.get(player.bot or "") is random_bot else Strategy.FIXED


def end_of(state: State) -> End:
    assert state.ending is not None
    return End(state.ending.winners, state.ending.lost)


def camps(seats: int, ends: Collection[End]) -> list[tuple[int, ...]]:
    """The seats in groups that never win without one another, whether or not the pack calls them a team."""
    groups: dict[tuple[bool, ...], list[int]] = {}
    for seat in range(seats):
        groups.setdefault(tuple(seat in end.winners for end in ends), []).append(seat)
    return list(map(tuple, groups.values()))


def best_camps(strategies: Sequence[Strategy], ends: Collection[End]) -> list[tuple[int, ...]]:
    """The seats that play their best, by camp. Between three camps, no play is best: two may gang up on the third."""
    every = camps(len(strategies), ends)
    best = [seats for camp in every if (seats := tuple(seat for seat in camp if strategies[seat] is Strategy.BEST))]
    if len(best) > 1 and len(every) > 2:
        raise AnalysisError(MESSAGES("error.best.sides"))
    return best
