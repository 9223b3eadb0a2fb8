"""Estimates how near a player is to meeting a winning condition, and which squares of a map would bring it nearer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from statistics import fmean

from boardkit.bots.aims import is_good_ending
from boardkit.bots.heuristics import roll_odds
from boardkit.bots.lookahead import worth_of_effects
from boardkit.components import Graph
from boardkit.engine.goals import as_seat
from boardkit.engine.model import CardRef, Seat, SquareId, Value
from boardkit.engine.program import AFTER_TURN, CHECK_GOAL
from boardkit.engine.runner import Runner
from boardkit.engine.state import State
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules import queries, tree
from boardkit.rules.compiler import CompiledPack
from boardkit.rules.formulas.codegen import CompiledFormula
from boardkit.rules.formulas.values import items, numeric
from boardkit.rules.tree import Expr, FormulaNode
from boardkit.rules.types import GamePart, Tag

_ProgressMeasure = Callable[[Table], float]
_SquareAndPreviousSquare = tuple[SquareId, SquareId | None]
"""A pawn's square, and the square that it came from."""
_DestinationsByRoll = Mapping[_SquareAndPreviousSquare, Sequence[tuple[float, Iterable[_SquareAndPreviousSquare]]]]
"""For each heading, the chance of each roll and the headings on which that move can end."""
_TURNS_AHEAD, _DISCOUNT_PER_TURN = 8, 0.85
_MAX_CACHED_HOLDINGS = 1_000


class ConditionHeuristic:
    """Measures a test that is still false by the share of it that is met, such as four of six cards."""

    def __init__(self, pack: CompiledPack) -> None:
        self._pack = pack
        conditions = [[(pack.tree.goal, True)]] if pack.tree.goal else []
        conditions += [
            [(guard.test, guard.truth) for guard in ending.guards if guard.test]
            for ending in queries.endings(pack.tree)
            if is_good_ending(ending.verdict)
        ]
        parts = (
            [one for test, truth in tests for one in self._progress_measures(test, test.expr, truth)]
            for tests in conditions
        )
        self._measures_by_condition = list(filter(None, parts))
        named = (part for tests in conditions for test, _ in tests for part in test.expr.walk())
        self._variables_in_conditions = sorted(
            {one.name for one in named if isinstance(one, tree.VariableName | tree.Field)}
        )
        self._reads_cards = any(GamePart.CARDS in queries.reads(test.expr) for tests in conditions for test, _ in tests)
        self._expected_gain_cache: dict[Hashable, Mapping[_SquareAndPreviousSquare, float]] = {}
        tests = (node.motion.u_turns for node in pack.tree.effects if node.motion and node.motion.u_turns)
        self._u_turn_tests = [CompiledFormula(test, pack.types).function for test in islice(tests, 1)]

    def __bool__(self) -> bool:
        return bool(self._measures_by_condition)

    def _progress_measures(self, formula: FormulaNode, test: Expr, wanted: bool) -> Iterator[_ProgressMeasure]:
        """Yields a measure from 0 to 1 for each thing that a player must gather for a test to be as `wanted`."""

        def compiled(expr: Expr, tag: Tag = Tag.UNKNOWN) -> Callable[[Table], Value]:
            return CompiledFormula(replace(formula, expr=expr, wanted=tag), self._pack.types).function

        gathers = queries.reads(test) & (GamePart.CARDS | GamePart.VARIABLES | GamePart.CASH)
        reads_turn = any(
            isinstance(part, tree.BoundName)
            or (isinstance(part, tree.TurnName) and part.name in self._pack.types.given)
            for part in test.walk()
        )
        match test:
            case tree.Not(inner):
                yield from self._progress_measures(formula, inner, not wanted)
            case tree.Logic(operator, operands) if (operator == "and") == wanted:
                yield from (part for one in operands for part in self._progress_measures(formula, one, wanted))
            case _ if reads_turn or not gathers:
                pass
            case tree.Comparison(operator, left, tree.Literal(int() as target)) if target > 0 and (
                operator in ((">", ">=", "==") if wanted else ("<", "<="))
            ):
                amount, enough = compiled(left), target + (operator in (">", "<="))
                yield lambda table: min(numeric(amount(table) or 0) / enough, 1)
            case tree.Call("all", _, (listed,)) if wanted:
                tests = compiled(listed)
                yield lambda table: fmean(list(map(bool, items(tests(table)))) or [True])
            case _:
                truth = compiled(test, Tag.FLAG)
                yield lambda table: bool(truth(table)) == wanted

    def progress(self, table: Table, seat: int) -> float:
        table.work = 0
        try:
            return max(fmean([as_seat(table, seat, part) for part in parts]) for parts in self._measures_by_condition)
        except RuleError:
            return 0

    def pull(self, table: Table, seat: int) -> float:
        """The worth of where a pawn stands on a map: the progress that it can expect from the squares ahead."""
        state, rules = table.state, table.rules
        own = [
            name
            for name in self._variables_in_conditions
            if name in rules.variables and rules.variables[name].per_player
        ]
        values = {name: state.variables[name][seat] for name in own}
        # Cards of one deck stand for each other, so that many hands share one entry of the cache.
        decks = Counter(rules.cards[ref].deck for ref in state.hands[seat] if self._reads_cards)
        hand = tuple([ref for deck, count in decks.items() for ref in rules.decks[deck].cards[:count]])
        key = seat, table.players, hand, *values.values()
        if key not in self._expected_gain_cache:
            if len(self._expected_gain_cache) > _MAX_CACHED_HOLDINGS:
                self._expected_gain_cache.clear()
            start = self._new_game_with(table, Seat(seat), hand, values)
            assert rules.graph is not None
            u_turns = False
            with suppress(RuleError):
                u_turns = any(test(start) for test in self._u_turn_tests)
            ends = _destinations_of_moves(rules.graph, tuple(roll_odds(rules).items()), u_turns)
            self._expected_gain_cache[key] = _expected_gain_by_place(ends, dict(self._progress_gained_by_square(start)))
        return self._expected_gain_cache[key].get((state.squares[seat], state.came_from[seat]), 0)

    @staticmethod
    def _new_game_with(table: Table, seat: Seat, hand: Sequence[CardRef], values: Mapping[str, Value]) -> Runner:
        """A game in which a seat has only these holdings, so that what is cached for them depends on nothing else."""
        start = Runner(table.config.imagine(0), State(table.rules, len(table.players)))
        state = start.state
        start.me = state.me = state.current = seat
        for ref in hand:
            start.move_card(ref, table.rules.cards[ref].deck, seat)
        for name, value in values.items():
            state.variables[name] = (*state.variables[name][:seat], value, *state.variables[name][seat + 1 :])
        state.round, state.agenda[:] = 1, [(AFTER_TURN, None), (CHECK_GOAL, None)]
        return start

    def _progress_gained_by_square(self, start: Runner) -> Iterator[tuple[SquareId, float]]:
        """Lands on each square, and yields the progress that this gives."""
        seat, before = start.me, self.progress(start, start.me)

        def worth(end: Table) -> float:
            return self.progress(end, seat) + (end.state.ending is not None and seat in end.state.ending.winners)

        for square in start.rules.square_ids:
            start.state.squares[seat] = square
            yield square, worth_of_effects(start, start.program.square_effects[square].on_land, worth) - before


def _expected_gain_by_place(
    ends_by_roll: _DestinationsByRoll, gains: Mapping[SquareId, float]
) -> dict[_SquareAndPreviousSquare, float]:
    """The gain that a pawn can expect from each place, discounted for the turns that it takes (value iteration)."""
    pulls = dict.fromkeys(ends_by_roll, 0.0)
    for _ in range(_TURNS_AHEAD):
        worth_of = {heading: max(pull, gains[heading[0]]) for heading, pull in pulls.items()}.__getitem__
        pulls = {
            heading: _DISCOUNT_PER_TURN * sum([odds * max(map(worth_of, ends)) for odds, ends in rolls])
            for heading, rolls in ends_by_roll.items()
        }
    return pulls


@lru_cache(maxsize=4)
def _destinations_of_moves(graph: Graph, odds: tuple[tuple[int, float], ...], u_turns: bool) -> _DestinationsByRoll:
    def onward(heading: _SquareAndPreviousSquare) -> list[_SquareAndPreviousSquare]:
        return [(SquareId(to), heading[0]) for to in graph.exits(*heading, u_turns)] or [heading]

    standing: list[_SquareAndPreviousSquare] = [(SquareId(square), None) for square in graph.squares]
    found = {}
    for start in (*standing, *(ahead for one in standing for ahead in onward(one))):
        by_steps = [{start}]
        for _ in range(max(steps for steps, _ in odds)):
            by_steps.append({ahead for heading in by_steps[-1] for ahead in onward(heading)})
        found[start] = [(chance, by_steps[steps]) for steps, chance in odds]
    return found
