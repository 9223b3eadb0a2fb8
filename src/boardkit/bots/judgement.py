"""A guess at each seat's chance of winning, for a position of any pack."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from math import exp, hypot, log1p, sqrt
from weakref import WeakKeyDictionary

from boardkit.bots.aims import read_aims
from boardkit.bots.collecting import Collecting
from boardkit.bots.lookahead import Chooser
from boardkit.bots.owning import Owning
from boardkit.bots.racing import Racing
from boardkit.engine.goals import GoalProgress, goal_progress
from boardkit.engine.model import Material, OptionValue
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.game.situation import Situation
from boardkit.rules.formulas.codegen import CompiledFormula
from boardkit.rules.formulas.values import numeric

# A standing of 1 is the whole way from the start to the win. The weights below are in that unit.
_SHARPNESS = 3.3
_LAST_STRETCH = 0.2
_MISSED_TURN = 0.03
_CARD = 0.04
_FIRST_OF_A_DECK = 0.04
_STARTING_CASH = 0.25
_WEALTH_BESIDE_A_GOAL = 0.05
# Under its price, so that a card of no use is not worth buying.
_RESALE = 0.6
_SMALL_SCORE = 5
_SURE_LEAD = 4
_POSITIONS_KEPT = 50_000

_judges: WeakKeyDictionary[Pack, dict[tuple[OptionValue, ...], Judge]] = WeakKeyDictionary()


def judge_of(situation: Situation) -> Judge:
    by_options = _judges.setdefault(situation.pack, {})
    options = tuple(situation.options.values())
    if options not in by_options:
        by_options[options] = Judge(situation.pack, situation.options)
    return by_options[options]


class Judge:
    def __init__(self, pack: Pack, options: Mapping[str, OptionValue]) -> None:
        self._rules = rules = pack.rules
        self._aims = aims = read_aims(compiled(pack).tree, rules, options)
        self._ranking = [CompiledFormula(term, compiled(pack).types).function for term in aims.ranking]
        self._by_square = _progress_by_square(rules, aims.squares)
        self._prices = {ref: card.price for ref, card in rules.cards.items() if card.price is not None}
        self._collecting = Collecting(rules, self._prices)
        purse = max(rules.money.start if rules.money else 0, 10, *self._prices.values())
        self._coin = _STARTING_CASH / purse if aims.cash_to_win is None else 1 / aims.cash_to_win
        self._racing = Racing(pack) if rules.pieces else None
        self._owning = Owning(rules, aims.last_round) if rules.ownership and rules.money else None
        # Without these, a position's worth follows from a few numbers, which come up again and again.
        is_simple = not (self._ranking or rules.goal_cards or self._owning or self._racing)
        self._known: dict[Hashable, Sequence[float]] | None = {} if is_simple else None
        self.choose = Chooser(self.own_chance)

    def own_chance(self, table: Table) -> float:
        return self.chances(table)[table.me]

    def chances(self, table: Table) -> Sequence[float]:
        """From 0 to 1 for each seat. Any win is worth more than a draw, and one that is not shared the most."""
        state, known = table.state, self._known
        if known is None or state.ending is not None:
            return self._work_out(table)
        key = (
            *state.variables.values(),
            *state.squares,
            *state.skips,
            *state.cash.values(),
            *state.hands.values(),
            state.order.out,
            table.config.sides,
        )
        if (found := known.get(key)) is None:
            if len(known) > _POSITIONS_KEPT:
                known.clear()
            found = known[key] = self._work_out(table)
        return found

    def _work_out(self, table: Table) -> Sequence[float]:
        seats, ending = range(len(table.players)), table.state.ending
        sides = table.config.sides
        together = self._aims.together or len(sides[0]) == len(seats)
        if ending is not None:
            if not ending.winners:
                return [0.0 if together or ending.lost else 1 / len(seats)] * len(seats)
            return [
                (seat in ending.winners) * (1 if together else 0.5 + 0.5 * len(sides[seat]) / len(ending.winners))
                for seat in seats
            ]
        goals = [goal_progress(table, seat) for seat in seats]
        progress = [self._progress(table, seat, goals[seat]) for seat in seats]
        standings = [progress[seat] + self._means(table, seat, goals[seat]) for seat in seats]
        if self._ranking and not any(goals):
            standings = [standing + rank for standing, rank in zip(standings, self._ranks(table), strict=True)]
        if self._owning is not None:
            incomes = self._owning.incomes(table)
            scale = self._coin + self._rank_coin(table)
            standings = [standing + income * scale for standing, income in zip(standings, incomes, strict=True)]
        # The nearer the end, the more a lead counts.
        sharpness = _SHARPNESS / (1 + _LAST_STRETCH - min(max(sum(progress) / len(seats), 0), 1))
        if together:
            # With no rival, the table races somebody who is at the finish.
            standings = [sum(standings) / len(seats) + self._common_progress(table), 1]
        elif table.program.sides is not None:
            standings = [sum([standings[seat] for seat in side]) / len(side) for side in sides]
        best = max(standings)
        weights = [exp(-_tamed(sharpness * (best - standing))) for standing in standings]
        if together:
            return [weights[0] / sum(weights)] * len(seats)
        for seat in table.state.order.out:
            weights[seat] *= any(ally not in table.state.order.out for ally in sides[seat])
        total = sum([weight / len(side) for weight, side in zip(weights, sides, strict=True)])
        return [weight / total for weight in weights]

    def _common_progress(self, table: Table) -> float:
        """The task that is farthest from done counts most, since the game waits for the last."""
        left = []
        for name, span in self._aims.common.items():
            variable, held = self._rules.variables[name], table.state.variables[name]
            numbers = [one for one in ([held] if variable.is_shared else held) if isinstance(one, int | float)]
            left += [max(1 - (number - variable.start) / span, 0) for number in numbers]
        return 1 - hypot(*left) / sqrt(len(left)) if left else 0

    def _rank_coin(self, table: Table) -> float:
        """What one more unit of cash adds to a seat's standing through the final ranking, roughly."""
        cash = sum(table.state.cash[seat] for seat in range(len(table.players))) / len(table.players)
        return bool(self._ranking) / max(cash + _SMALL_SCORE, 1 / self._coin * _STARTING_CASH)

    def _progress(self, table: Table, seat: int, goal: GoalProgress | None) -> float:
        """How far a seat has come towards a win."""
        progress = self._counted(table, seat, self._aims.races)
        if self._racing is not None:
            progress += self._racing.progress(table, seat)
        if self._by_square:
            progress += self._by_square.get(table.state.squares[seat], 0)
        return progress if goal is None else progress + len(goal["held"]) / goal["need"]

    def _means(self, table: Table, seat: int, goal: GoalProgress | None) -> float:
        """What else it has that should help."""
        state, prices = table.state, self._prices
        means = self._counted(table, seat, self._aims.assets) - state.skips[seat] * _MISSED_TURN
        if self._racing is not None:
            means += self._racing.prospects(table, seat)
        wealth: float = state.cash.get(seat, 0)
        if goal is not None:
            means += self._collecting.prospects(table, seat, goal) / goal["need"]
            wealth *= _WEALTH_BESIDE_A_GOAL
        elif state.hands[seat]:
            wealth += _RESALE * sum([prices.get(ref, 0) for ref in state.hands[seat]])
            unpriced = [self._rules.cards[ref].deck for ref in state.hands[seat] if ref not in prices]
            means += _CARD * len(unpriced) + _FIRST_OF_A_DECK * len(set(unpriced))
        return means + wealth * self._coin

    def _counted(self, table: Table, seat: int, spans: Mapping[str, float]) -> float:
        total = 0.0
        for name, span in spans.items():
            value = table.state.variables[name][seat]
            if isinstance(value, int | float):
                total += (value - self._rules.variables[name].start) / span
        return total

    def _ranks(self, table: Table) -> list[float]:
        """What the pack's final ranking would see now. Each tie-break counts half as much as the one before."""
        me, ranks = table.me, [0.0] * len(table.players)
        for place, criterion in enumerate(self._ranking):
            scores = []
            try:
                for table.me in range(len(ranks)):
                    table.work = 0
                    scores.append(numeric(criterion(table)) * (-1 if self._aims.lowest_wins else 1))
            except RuleError:
                # It reads something that is only worked out at the end.
                continue
            scale = (sum(map(abs, scores)) / len(scores) + _SMALL_SCORE) * 2**place
            ranks = [rank + score / scale for rank, score in zip(ranks, scores, strict=True)]
        table.me = me
        return ranks


def _progress_by_square(rules: Material, winning: tuple[str, ...]) -> dict[str, float]:
    if rules.start is None:
        return {}
    if rules.track is not None and rules.track.overshoot != "wrap":
        return {square.id: square.number / rules.track.length for square in rules.squares.values()}
    if rules.graph is None or not winning:
        return {}
    steps: dict[str, int] = {}
    for target in winning:
        for square, distance in rules.graph.distances(target).items():
            steps[square] = min(distance, steps.get(square, distance))
    farthest = max(steps.values()) or 1
    return {square: 1 - distance / farthest for square, distance in steps.items()}


def _tamed(gap: float) -> float:
    """Keeps a huge lead from rounding to certainty, after which no move would seem better than another."""
    return gap if gap <= _SURE_LEAD else _SURE_LEAD + log1p(gap - _SURE_LEAD)
