"""The built-in `greedy` bot, and its estimate of each seat's chance of winning in a position of any pack."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from math import exp, hypot, log1p, sqrt
from operator import add, truediv
from weakref import WeakKeyDictionary

from boardkit.bots.aims import read_aims
from boardkit.bots.conditions import ConditionHeuristic
from boardkit.bots.heuristics import CollectionHeuristic, RaceHeuristic, RentHeuristic
from boardkit.bots.lookahead import MoveChooser
from boardkit.engine.goals import GoalProgress, goal_progress, payoff_if_won_by, payoffs
from boardkit.engine.model import Material, OptionValue
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.game.situation import Situation
from boardkit.rules.formulas.codegen import CompiledFormula
from boardkit.rules.formulas.values import numeric
from boardkit.rules.queries import calls_plugin

# A seat's standing is 0 at the start of a game and 1 at the win. The worths below are in that unit.
_SOFTMAX_SHARPNESS = 3.3
_MIN_DISTANCE_TO_WIN = 0.2
_MISSED_TURN_COST = 0.03
_CARD_WORTH = 0.04
_NEW_DECK_WORTH = 0.04
_STARTING_CASH_WORTH = 0.25
_CASH_WEIGHT_WITH_GOAL = 0.05
# A held card counts for this share of its price, so that a useless card is not worth buying.
_RESALE_SHARE = 0.6
_MIN_SCORE_SCALE = 5
_MAX_LINEAR_LEAD = 4
_MAX_CACHED_POSITIONS = 10_000

_evaluators_by_pack: WeakKeyDictionary[Pack, dict[tuple[OptionValue, ...], Evaluator]] = WeakKeyDictionary()


def greedy_bot(situation: Situation) -> str:
    """Plays the move that leaves its seat the best estimated payoff, or chance of winning, at the end of the turn."""
    return best_placed(situation, situation.moves)


def best_placed(situation: Situation, moves: Sequence[str]) -> str:
    return evaluator_of(situation).choose(situation, moves)


def evaluator_of(situation: Situation) -> Evaluator:
    by_options = _evaluators_by_pack.setdefault(situation.pack, {})
    options = tuple(situation.options.values())
    if options not in by_options:
        by_options[options] = Evaluator(situation.pack, situation.options)
    return by_options[options]


class Evaluator:
    def __init__(self, pack: Pack, options: Mapping[str, OptionValue]) -> None:
        self._rules = rules = pack.rules
        self._winning_conditions = aims = read_aims(compiled(pack).tree, rules, options)
        self._ranking_criteria = [CompiledFormula(formula, compiled(pack).types).function for formula in aims.ranking]
        self._start_values = {name: each.start for name, each in rules.variables.items() if isinstance(each.start, int)}
        self._square_progress = _progress_by_square(rules, aims.squares)
        self._prices = {ref: card.price for ref, card in rules.cards.items() if card.price is not None}
        self._collection_heuristic = CollectionHeuristic(rules, self._prices)
        purse = max(rules.money.start if rules.money else 0, 10, *self._prices.values())
        self._cash_unit_worth = _STARTING_CASH_WORTH / purse if aims.cash_to_win is None else 1 / aims.cash_to_win
        self._race_heuristic = RaceHeuristic(pack) if rules.pieces else None
        self._rent_heuristic = RentHeuristic(rules, aims.last_round) if rules.ownership and rules.money else None
        has_other_guide = rules.goal_cards or rules.pieces or aims.together
        has_other_guide = has_other_guide or (rules.graph is None and bool(aims.races or self._square_progress))
        self._condition_heuristic = None if has_other_guide else ConditionHeuristic(compiled(pack)) or None
        if self._condition_heuristic:
            self._square_progress = {}
        self._has_progress_by_seat = bool(self._square_progress or self._condition_heuristic or rules.goal_cards)
        # Many lines of a look ahead end in the same holdings, so their value is cached.
        criteria = [*aims.ranking, *(compiled(pack).tree.formulas if self._condition_heuristic else ())]
        is_cacheable = not (rules.goal_cards or rules.pieces or any(map(calls_plugin, criteria)))
        self._chances_cache: dict[Hashable, Sequence[float]] | None = {} if is_cacheable else None
        self._key_has_round = bool(criteria or self._rent_heuristic)
        self.choose = MoveChooser(self.own_value)

    def own_value(self, table: Table) -> float:
        return self.value(table, table.me)

    def value(self, table: Table, seat: int) -> float:
        """What a seat aims at: its expected payoff if the pack has one, and otherwise its chance of winning."""
        if table.program.payoff is None:
            return self.chances(table)[seat]
        if table.state.ending is not None:
            return payoffs(table)[seat]
        chance, allies = self.chances(table)[seat], table.config.sides[seat]
        rivals = tuple(other for other in table.config.seats if other not in allies)
        try:
            return chance * payoff_if_won_by(table, allies, seat) + (1 - chance) * payoff_if_won_by(table, rivals, seat)
        except RuleError:
            # The payoff reads a value that only exists at the end of the game.
            return chance

    def chances(self, table: Table) -> Sequence[float]:
        """Each seat's estimated chance of winning. Any win scores above a draw, and an unshared win scores highest."""
        state, known = table.state, self._chances_cache
        if known is None or state.ending is not None:
            return self._estimate_chances(table)
        key = (
            *state.variables.values(),
            *state.squares,
            *state.came_from,
            *state.skips,
            *state.cash.values(),
            *state.hands.values(),
            state.order.out,
            table.config.sides,
            self._key_has_round and (state.round, state.current, state.order.dropped, *state.piles.values()),
        )
        if (chances := known.get(key)) is None:
            if len(known) > _MAX_CACHED_POSITIONS:
                known.clear()
            chances = known[key] = self._estimate_chances(table)
        return chances

    def _estimate_chances(self, table: Table) -> Sequence[float]:
        seats, ending = range(len(table.players)), table.state.ending
        sides = table.config.sides
        together = self._winning_conditions.together or len(sides[0]) == len(seats)
        if ending is not None:
            if not ending.winners:
                return [0.0 if together or ending.lost else 1 / len(seats)] * len(seats)
            return [
                (seat in ending.winners) * (1 if together else 0.5 + 0.5 * len(sides[seat]) / len(ending.winners))
                for seat in seats
            ]
        goals = [goal_progress(table, seat) for seat in seats] if self._rules.goal_cards else [None] * len(seats)
        progress, assets = self._progress_to_win(table, goals), self._assets_worth(table, goals)
        if self._race_heuristic is not None:
            raced, prospects = self._race_heuristic.assess(table)
            progress, assets = list(map(add, progress, raced)), list(map(add, assets, prospects))
        standings = list(map(add, progress, assets))
        if self._ranking_criteria and not any(goals):
            standings = [standing + rank for standing, rank in zip(standings, self._ranking_scores(table), strict=True)]
        if self._rent_heuristic is not None:
            incomes = self._rent_heuristic.incomes(table)
            scale = self._cash_unit_worth + self._cash_worth_in_ranking(table)
            standings = [standing + income * scale for standing, income in zip(standings, incomes, strict=True)]
        # Chances are a softmax of the standings. It gets sharper near the end, when a lead is harder to lose.
        sharpness = _SOFTMAX_SHARPNESS / (1 + _MIN_DISTANCE_TO_WIN - min(max(sum(progress) / len(seats), 0), 1))
        if together:
            # A cooperative game has no rival, so compare the team with an imaginary one that is at the finish.
            standings = [sum(standings) / len(seats) + self._shared_progress(table), 1]
        elif table.program.sides is not None:
            standings = [sum([standings[seat] for seat in side]) / len(side) for side in sides]
        best = max(standings)
        gaps = [sharpness * (best - standing) for standing in standings]
        weights = [exp(-gap if gap <= _MAX_LINEAR_LEAD else -_compress_lead(gap)) for gap in gaps]
        if together:
            return [weights[0] / sum(weights)] * len(seats)
        for seat in table.state.order.out:
            weights[seat] *= any(ally not in table.state.order.out for ally in sides[seat])
        total = sum(map(truediv, weights, map(len, sides)))
        return [weight / total for weight in weights]

    def _shared_progress(self, table: Table) -> float:
        """The progress of the shared variables. The one farthest from its target counts most."""
        left = []
        for name, span in self._winning_conditions.common.items():
            variable, held = self._rules.variables[name], table.state.variables[name]
            numbers = [one for one in ([held] if variable.is_shared else held) if isinstance(one, int | float)]
            left += [max(1 - (number - self._start_values[name]) / span, 0) for number in numbers]
        return 1 - hypot(*left) / sqrt(len(left)) if left else 0

    def _cash_worth_in_ranking(self, table: Table) -> float:
        """Estimates how much one more unit of cash adds to a seat's standing through the final ranking."""
        cash = sum(map(table.state.cash.__getitem__, table.config.seats)) / len(table.players)
        scale = max(cash + _MIN_SCORE_SCALE, 1 / self._cash_unit_worth * _STARTING_CASH_WORTH)
        return bool(self._ranking_criteria) / scale

    def _progress_to_win(self, table: Table, goals: Sequence[GoalProgress | None]) -> list[float]:
        """How far each seat has come towards a win."""
        progress = self._variables_worth(table, self._winning_conditions.races)
        for seat, goal in enumerate(goals if self._has_progress_by_seat else ()):
            if self._square_progress:
                progress[seat] += self._square_progress.get(table.state.squares[seat], 0)
            if self._condition_heuristic is not None:
                progress[seat] += self._condition_heuristic.progress(table, seat)
            if goal is not None:
                progress[seat] += len(goal["held"]) / goal["need"]
        return progress

    def _assets_worth(self, table: Table, goals: Sequence[GoalProgress | None]) -> list[float]:
        """Values what each seat has besides its progress: cash, cards and other variables, less its missed turns."""
        state, prices = table.state, self._prices
        worths = self._variables_worth(table, self._winning_conditions.assets)
        if not (state.cash or self._rules.cards or self._condition_heuristic or any(state.skips)):
            return worths
        for seat, goal in enumerate(goals):
            wealth: float = state.cash.get(seat, 0)
            if goal is not None:
                worths[seat] += self._collection_heuristic.prospects(table, seat, goal) / goal["need"]
                wealth *= _CASH_WEIGHT_WITH_GOAL
            elif hand := state.hands[seat]:
                wealth += _RESALE_SHARE * sum([prices.get(ref, 0) for ref in hand]) if prices else 0
                unpriced = [self._rules.cards[ref].deck for ref in hand if ref not in prices]
                worths[seat] += _CARD_WORTH * len(unpriced) + _NEW_DECK_WORTH * len(set(unpriced))
            if self._condition_heuristic is not None and self._rules.graph is not None:
                worths[seat] += self._condition_heuristic.pull(table, seat)
            worths[seat] += wealth * self._cash_unit_worth - state.skips[seat] * _MISSED_TURN_COST
        return worths

    def _variables_worth(self, table: Table, spans: Mapping[str, float]) -> list[float]:
        worths = [0.0] * len(table.players)
        for name, span in spans.items():
            for seat, value in enumerate(table.state.variables[name]):
                if isinstance(value, (int, float)):
                    worths[seat] += (value - self._start_values[name]) / span
        return worths

    def _ranking_scores(self, table: Table) -> list[float]:
        """Scores the seats by the final ranking, as if the game ended now. Each tie-break counts half as much."""
        me, seats, ranks = table.me, table.clockwise(0), [0.0] * len(table.players)
        for place, criterion in enumerate(self._ranking_criteria):
            scores = []
            try:
                for table.me in seats:
                    table.work = 0
                    scores.append(numeric(criterion(table)) * (-1 if self._winning_conditions.lowest_wins else 1))
            except RuleError:
                # This criterion reads a value that only exists at the end of the game, so skip it.
                continue
            scale = (sum(map(abs, scores)) / len(scores) + _MIN_SCORE_SCALE) * 2**place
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


def _compress_lead(gap: float) -> float:
    """Compresses a huge lead, which would otherwise round to a certain win and make all moves look equal."""
    return _MAX_LINEAR_LEAD + log1p(gap - _MAX_LINEAR_LEAD)
