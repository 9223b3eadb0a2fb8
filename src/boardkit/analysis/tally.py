"""Plays games and counts what happens."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Self

from boardkit.analysis.estimates import Addable, Exact, Mean
from boardkit.analysis.lineup import End, bot_label
from boardkit.analysis.messages import MESSAGES
from boardkit.analysis.run_spec import COLUMNS, RunSpec, as_number
from boardkit.analysis.study import EventsByType, Study, leader
from boardkit.engine.goals import goal_progress
from boardkit.engine.model import Json, Material
from boardkit.engine.runner import Runner
from boardkit.errors import BoardkitError, RuleError
from boardkit.game.game import Game
from boardkit.game.internals import config_of, has_payoff, state_of

MAX_UNFINISHED_KEPT = 5
BLOCKS = 127
"""Games are also totalled in blocks, by their number modulo this prime, to pair two runs in little memory."""
_square_of_event, _card_of_event = itemgetter("square"), itemgetter("deck", "card")


@dataclass
class Tally(Addable):
    """The counts from a batch of games. Apart from `rows`, its size does not grow with the number of games."""

    games: int = 0
    # This counts games by block, rotation of the players, and ending. The ending is None for an unfinished game.
    ends: Counter[tuple[int, int, End | None]] = field(default_factory=Counter)
    # This counts goal cards by block, card, and number of winners if the holder won, or else 0.
    missions: Counter[tuple[int, str, int]] = field(default_factory=Counter)
    # The key is a block and one of `turns`, `rounds`, `measures.NAME`, or `counts.NAME` (a measure's number of values).
    totals: dict[tuple[int, str], Exact] = field(default_factory=dict)
    turns: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    # The key is the estimated length with people, in minutes to the nearest tenth.
    minutes: Counter[float] = field(default_factory=Counter)
    choices: int = 0
    landings: Counter[str] = field(default_factory=Counter)
    cards: set[tuple[str, str | None]] = field(default_factory=set)
    # The key is a measure's name and a seat, or None for all seats together.
    measures: dict[tuple[str, int | None], Mean] = field(default_factory=dict)
    # The key is a seat, or a bot's label. It is filled only if the pack has a `payoff`.
    payoffs: dict[int | str, Mean] = field(default_factory=dict)
    study: Study = field(default_factory=Study)
    # `examples` maps each length in turns to the number of the first game that long.
    examples: dict[int, int] = field(default_factory=dict)
    unfinished_games: list[int] = field(default_factory=list)
    rows: list[dict[str, Json]] = field(default_factory=list)

    def __add__(self, later: Self) -> Self:
        """Adds two tallies, but drops their rows, which the caller has already written out."""
        unfinished = (self.unfinished_games + later.unfinished_games)[:MAX_UNFINISHED_KEPT]
        examples = later.examples | self.examples
        return replace(super().__add__(later), examples=examples, unfinished_games=unfinished, rows=[])

    def add_to(self, block: int, name: str, amount: Exact) -> None:
        self.totals[block, name] = self.totals.get((block, name), 0) + amount


def play_games(spec: RunSpec, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        try:
            _play_and_count(spec, number, tally)
        except BoardkitError as error:
            failure = MESSAGES("error.game", number=number, seed=spec.seed_of(number), cause=error.args[0])
            raise RuleError(failure) from error
        except Exception as error:
            error.add_note(f"In game {number} of the run, whose own seed is {spec.seed_of(number)}.")
            raise
    return tally


def _play_and_count(spec: RunSpec, number: int, tally: Tally) -> None:
    rules, block = spec.pack.rules, number % BLOCKS
    leaders: list[int | None] = []

    def note_leader(table: Runner) -> None:
        leaders.append(leader(spec.evaluator.chances(table), table.config.sides))

    (game, log), choices = spec.play(number, note_leader if spec.follows_lead(number) else None)
    events = EventsByType(log)
    if spec.studies(number):
        tally.study.note(game, events, leaders)
    _count_squares_and_cards(rules, events, tally)
    turns = len(events.of("turn"))
    state = state_of(game)
    tally.games += 1
    tally.choices += choices
    tally.ends[block, spec.shift_of(number), state.ending and End(state.ending.winners, state.ending.lost)] += 1
    if state.ending is not None:
        tally.turns[turns] += 1
        tally.rounds[state.round] += 1
        timing = rules.timing
        seconds = timing.roll * len(events.of("roll")) + timing.challenge * len(events.of("attempt"))
        tally.minutes[round((seconds + timing.choice * choices) / 60, 1)] += 1
        tally.add_to(block, "turns", turns)
        tally.add_to(block, "rounds", state.round)
        tally.examples.setdefault(turns, number)
        if has_payoff(spec.pack):
            _record_payoffs(game, tally)
    elif len(tally.unfinished_games) < MAX_UNFINISHED_KEPT:
        tally.unfinished_games.append(number)
    if rules.goal_cards is not None:
        table, winners = Runner(config_of(game), state), game.winners
        for seat in range(len(game.players)):
            if goal := goal_progress(table, seat):
                tally.missions[block, goal["card"], len(winners) * (seat in winners)] += 1
    if spec.measures or spec.keeps_rows:
        _record_measures(spec, number, game, tally)


def _count_squares_and_cards(rules: Material, events: EventsByType, tally: Tally) -> None:
    tally.landings.update(map(_square_of_event, events.of("land")))
    if len(tally.cards) < len(rules.cards):
        # Revealing the top card of a face-up deck does not count as using it.
        revealed = [event for event in events.of("reveal") if not rules.decks[event["deck"]].face_up]
        tally.cards.update(map(_card_of_event, (*events.of("card"), *events.of("read"), *revealed)))


def _record_payoffs(game: Game, tally: Tally) -> None:
    amounts = defaultdict[int | str, list[Exact]](list)
    for seat, (player, payoff) in enumerate(zip(game.players, game.payoffs, strict=True)):
        for key in (seat, bot_label(player)):
            amounts[key].append(as_number(payoff) or 0)
    for key, some in amounts.items():
        tally.payoffs.setdefault(key, Mean()).note(sum(some), len(some))


def _record_measures(spec: RunSpec, number: int, game: Game, tally: Tally) -> None:
    measured = spec.measurer.of(game)
    for name, values in measured.items():
        numbers = {seat: found for seat, value in enumerate(values) if (found := as_number(value)) is not None}
        if numbers:
            tally.measures.setdefault((name, None), Mean()).note(sum(numbers.values()), len(numbers))
            tally.add_to(number % BLOCKS, f"measures.{name}", sum(numbers.values()))
            tally.add_to(number % BLOCKS, f"counts.{name}", len(numbers))
        for seat, value in numbers.items():
            tally.measures.setdefault((name, seat), Mean()).note(value)
    for seat, player in enumerate(game.players if spec.keeps_rows else ()):
        cells = number, game.seed, seat, bot_label(player), int(seat in game.winners), min(game.round, spec.max_rounds)
        tally.rows.append(dict(zip(COLUMNS, cells, strict=True)) | {name: one[seat] for name, one in measured.items()})
