"""Computes exact chances of winning, for games with few enough positions to list them all."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from math import fsum
from typing import TYPE_CHECKING, Any

from boardkit.analysis import lineup
from boardkit.analysis.lineup import Lineup, Strategy, best_camps, camps
from boardkit.analysis.messages import MESSAGES, AnalysisError, number, require
from boardkit.analysis.positions import NOBODY, Positions, positions_of
from boardkit.analysis.text_tables import Sections, Summarised, TextTable, columns, data_frame, side_name
from boardkit.game.internals import has_payoff, information_set
from boardkit.game.pack import Pack
from boardkit.game.situation import Bot, Situation
from boardkit.text import Phrase

if TYPE_CHECKING:
    from pandas import DataFrame

MAX_STATES = 3_000_000
_DECIMALS_SHOWN = 6


@dataclass(frozen=True)
class Solution(Summarised):
    """The result of `solve`. `wins`, `draws` and `unfinished` add up to 1, and a shared win is split equally."""

    pack: Pack
    wins: list[float]
    draws: float
    unfinished: float
    """The probability that the game goes on for ever."""
    mean_turns: float | None
    """The mean number of turns among the games that end, or None if none does."""
    states: int
    won: list[float] = field(default_factory=list)
    """Each seat's chance of being among the winners."""
    lost: float = 0.0
    """The chance that everybody loses, which `draws` includes."""
    sd_turns: float | None = None
    first_move: float | None = None
    """The first player's chance of winning minus its rivals' mean. It is set only if all seats play alike."""
    skill: float | None = None
    """How much the first `@best` seat's chance of winning would fall if its side played at random."""
    bot: Bot | None = field(default=None, compare=False, repr=False)
    """A bot that plays as `@best` did. It works only in the same seats, with the same pack and options."""
    payoffs: list[float] = field(default_factory=list)
    """Each seat's expected payoff. Without a `payoff` in the pack, it is the same as `won`."""

    def to_dataframe(self) -> DataFrame:
        """One row for each seat, with its `wins`, `won` and `payoff`."""
        rows = zip(count(), self.wins, self.won or self.wins, self.payoffs or self.wins)
        return data_frame((dict(zip(("seat", "wins", "won", "payoff"), row, strict=True)) for row in rows), "seat")

    def _sections(self) -> Sections:
        is_shared = any(round(won - wins, _DECIMALS_SHOWN) for won, wins in zip(self.won, self.wins, strict=False))
        rows: list[list[object]] = [
            [
                MESSAGES("who.seat", name=seat + 1),
                _format_exact(wins),
                *([_format_exact(self.won[seat])] if is_shared else []),
            ]
            for seat, wins in enumerate(self.wins)
        ]
        others = {"draws": max(self.draws - self.lost, 0), "lost": self.lost, "endless": self.unfinished}
        for key, chance in others.items():
            if chance or key == "draws":
                rows.append([MESSAGES(key), _format_exact(chance), *[""] * is_shared])
        grid = TextTable(MESSAGES("title.seats"), columns("outcome", "probability", *["won"] * is_shared), rows)
        title = MESSAGES("solved.heading", pack=self.pack.name, states=number(self.states))
        tables = {"seats": grid}
        if has_payoff(self.pack):
            rows = [[side_name([seat]), _format_exact(payoff)] for seat, payoff in enumerate(self.payoffs)]
            tables["payoffs"] = TextTable(MESSAGES("title.payoffs"), columns("who", "mean"), rows)
        return Sections(title, tables, self._summary_notes())

    def _summary_notes(self) -> list[Phrase]:
        notes = []
        if self.mean_turns is not None:
            key = "solved.turns.ending" if self.unfinished else "solved.turns"
            notes.append(MESSAGES(key, turns=_format_exact(self.mean_turns), sd=_format_exact(self.sd_turns or 0)))
        for key, worth in (("solved.first_move", self.first_move), ("solved.skill", self.skill)):
            if worth is not None:
                notes.append(MESSAGES(key, points=number(worth * 100, 2, signed=True)))
        return notes

    def to_dict(self) -> dict[str, Any]:
        """What `boardkit solve --json` prints."""
        return {
            "pack": self.pack.id,
            "wins": list(self.wins),
            "won": list(self.won),
            "payoffs": list(self.payoffs),
            "draws": self.draws,
            "lost": self.lost,
            "unfinished": self.unfinished,
            "turns": {"mean": self.mean_turns, "sd": self.sd_turns},
            "worth": {"first_move": self.first_move, "skill": self.skill},
            "states": self.states,
        }


def _format_exact(value: float) -> object:
    return number(value, _DECIMALS_SHOWN)


class _PerfectBot:
    __name__ = "best"

    def __init__(self, positions: Positions, moves: Sequence[int]) -> None:
        self._position_key = positions.stepper.key
        self._position_numbers: Mapping[Hashable, int] = positions.numbers
        self._chooser_by_position, self._best_move_by_position = positions.choosers, moves
        self._solved_pack_and_options = positions.stepper.pack, positions.stepper.config.options

    def __call__(self, situation: Situation) -> str:
        position = None
        if (situation.pack, situation.options) == self._solved_pack_and_options:
            position = self._position_numbers.get(self._position_key(information_set(situation).glance().state.copy()))
        if position is None or self._chooser_by_position[position] == NOBODY:
            raise AnalysisError(MESSAGES("error.best.unknown"))
        return situation.moves[self._best_move_by_position[position]]


def solve(
    pack: Pack,
    players: Lineup = None,
    *,
    options: Mapping[str, object] | None = None,
    max_states: int = MAX_STATES,
    progress: Callable[[int], object] | None = None,
) -> Solution:
    """Computes each seat's chance of winning, and the length, by following every outcome of chance.

    `players` is as for `simulate`, and 2 by default. Wherever a player has a choice, their bot must be `best`,
    `random`, or one that decides from the position alone. Raises `AnalysisError` otherwise, or if there are more than
    `max_states` positions. `progress` is called with the number found so far.
    """
    require("analysis", "scipy")
    lineup.check_count("max_states", max_states)
    seated = lineup.seated(pack, players, usual=2)
    strategies = [lineup.strategy_of(pack, player) for player in seated]
    stand_ins = [
        replace(player, bot="random") if strategy is Strategy.BEST else player
        for player, strategy in zip(seated, strategies, strict=True)
    ]
    like = pack.new_game(stand_ins, 0, options, manual_chance=True)
    lineup.refuse_a_clock(like)
    positions = positions_of(like, strategies, max_states, progress)

    from boardkit.analysis.markov import PerfectPlay, solve_chain

    seats, best = range(len(seated)), best_camps(strategies, positions.ends)
    perfect_play = PerfectPlay(positions, best, lambda: progress and progress(positions.size))
    outcome = solve_chain(positions, perfect_play.steps())
    ends, won = outcome.ends.items(), [outcome.won(seat) for seat in seats]
    random_play = solve_chain(positions, perfect_play.steps(at_random=best[0]), with_length=False) if best else None
    plays_alike = len({(player.bot, player.skill) for player in seated}) == 1
    return Solution(
        pack,
        wins=[fsum(chance / len(end.winners) for end, chance in ends if seat in end.winners) for seat in seats],
        draws=fsum(chance for end, chance in ends if not end.winners),
        unfinished=outcome.endless,
        mean_turns=outcome.turns[0] if outcome.turns else None,
        states=positions.size,
        won=won,
        lost=fsum(chance for end, chance in ends if end.lost),
        sd_turns=outcome.turns[1] if outcome.turns else None,
        first_move=_first_move_advantage(positions, won) if plays_alike else None,
        skill=won[best[0][0]] - random_play.won(best[0][0]) if random_play else None,
        bot=_PerfectBot(positions, perfect_play.moves().tolist()) if best else None,
        payoffs=[outcome.payoff(seat) for seat in seats],
    )


def _first_move_advantage(positions: Positions, won: Sequence[float]) -> float | None:
    if len(positions.starters) != 1:
        return None
    [first] = positions.starters
    rivals = [won[camp[0]] for camp in camps(len(won), positions.ends) if first not in camp]
    return won[first] - fsum(rivals) / len(rivals) if rivals else None
