"""Plays games and counts what happens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from operator import countOf, itemgetter
from typing import Self

from boardkit.analysis.lineup import bot_label
from boardkit.analysis.measures import COLUMNS, as_number
from boardkit.analysis.messages import MESSAGES
from boardkit.analysis.plan import Plan
from boardkit.analysis.strategies import End
from boardkit.analysis.study import Study, leader
from boardkit.analysis.sums import Addable, Exact, Mean
from boardkit.engine.events import Event
from boardkit.engine.goals import goal_progress
from boardkit.engine.model import Material, PackData
from boardkit.engine.runner import Runner
from boardkit.errors import BoardkitError, RuleError
from boardkit.game.game import Game
from boardkit.game.internals import config_of, state_of

UNFINISHED_KEPT = 5
BLOCKS = 127
"""Games are also totalled by their number modulo this prime, which lets two runs be paired in little memory."""
_TYPE = itemgetter("type")


@dataclass
class Tally(Addable):
    """Without `rows`, its size depends on the pack and on the longest game, and not on the number of games."""

    games: int = 0
    # By block, first player of the line-up, and end; None for an unfinished game.
    ends: Counter[tuple[int, int, End | None]] = field(default_factory=Counter)
    # By block, goal card, and how many shared its holder's win; 0 if there was none.
    missions: Counter[tuple[int, str, int]] = field(default_factory=Counter)
    # By block, and `turns`, `rounds`, `measures.NAME`, or `counts.NAME` for how many values that had.
    totals: dict[tuple[int, str], Exact] = field(default_factory=dict)
    turns: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    landings: Counter[str] = field(default_factory=Counter)
    cards: set[tuple[str, str]] = field(default_factory=set)
    # By name, and seat or None for all.
    measures: dict[tuple[str, int | None], Mean] = field(default_factory=dict)
    study: Study = field(default_factory=Study)
    # The first game of each length in turns, and the first few that did not end.
    examples: dict[int, int] = field(default_factory=dict)
    unfinished_games: list[int] = field(default_factory=list)
    rows: list[dict[str, PackData]] = field(default_factory=list)

    def __add__(self, later: Self) -> Self:
        """Rows are left behind."""
        unfinished = (self.unfinished_games + later.unfinished_games)[:UNFINISHED_KEPT]
        examples = later.examples | self.examples
        return replace(super().__add__(later), examples=examples, unfinished_games=unfinished, rows=[])

    def add_to(self, block: int, name: str, amount: Exact) -> None:
        self.totals[block, name] = self.totals.get((block, name), 0) + amount


def play_games(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        try:
            _play(plan, number, tally)
        except BoardkitError as error:
            failure = MESSAGES("error.game", number=number, seed=plan.seed_of(number), cause=error.args[0])
            raise RuleError(failure) from error
        except Exception as error:
            error.add_note(f"In game {number} of the run, whose own seed is {plan.seed_of(number)}.")
            raise
    return tally


def _play(plan: Plan, number: int, tally: Tally) -> None:
    rules, block = plan.pack.rules, number % BLOCKS
    if plan.studies(number):
        leaders: list[int | None] = []
        game, events = plan.play(
            number, lambda table: leaders.append(leader(plan.judge.chances(table), table.config.sides))
        )
        tally.study.note(game, events, leaders)
    else:
        game, events = plan.play(number)
    _note_material(rules, events, tally)
    turns = countOf(map(_TYPE, events), "turn")
    state = state_of(game)
    tally.games += 1
    tally.ends[block, plan.shift_of(number), state.ending and End(state.ending.winners, state.ending.lost)] += 1
    if state.ending is not None:
        tally.turns[turns] += 1
        tally.rounds[state.round] += 1
        tally.add_to(block, "turns", turns)
        tally.add_to(block, "rounds", state.round)
        tally.examples.setdefault(turns, number)
    elif len(tally.unfinished_games) < UNFINISHED_KEPT:
        tally.unfinished_games.append(number)
    if rules.goal_cards is not None:
        table, winners = Runner(config_of(game), state), game.winners
        for seat in range(len(game.players)):
            if goal := goal_progress(table, seat):
                tally.missions[block, goal["card"], len(winners) * (seat in winners)] += 1
    if plan.measures or plan.keeps_rows:
        _note_measures(plan, number, game, tally)


def _note_material(rules: Material, events: Sequence[Event], tally: Tally) -> None:
    tally.landings.update([event["square"] for event in events if event["type"] == "land"])
    if len(tally.cards) < len(rules.cards):
        for event in events:
            kind = event["type"]
            # The top card of a deck that lies face up is seen without being used.
            if kind in ("card", "read") or (kind == "reveal" and not rules.decks[event["deck"]].face_up):
                tally.cards.add((event["deck"], event["card"]))


def _note_measures(plan: Plan, number: int, game: Game, tally: Tally) -> None:
    measured = plan.measurer.of(game)
    for name, values in measured.items():
        numbers = {seat: found for seat, value in enumerate(values) if (found := as_number(value)) is not None}
        if numbers:
            tally.measures.setdefault((name, None), Mean()).note(sum(numbers.values()), len(numbers))
            tally.add_to(number % BLOCKS, f"measures.{name}", sum(numbers.values()))
            tally.add_to(number % BLOCKS, f"counts.{name}", len(numbers))
        for seat, value in numbers.items():
            tally.measures.setdefault((name, seat), Mean()).note(value)
    for seat, player in enumerate(game.players if plan.keeps_rows else ()):
        cells = number, game.seed, seat, bot_label(player), int(seat in game.winners), min(game.round, plan.max_rounds)
        tally.rows.append(dict(zip(COLUMNS, cells, strict=True)) | {name: one[seat] for name, one in measured.items()})
