"""Estimates how near a player is to meeting a winning condition, and which squares of a map would bring it nearer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from boardkit.bots.aims import is_good_ending
from boardkit.bots.lookahead import worth_of_effects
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

_Measure = Callable[[Table], float]
# A square's gain counts for this share when it is within a roll, and for less with each step beyond that.
_SHARE_OF_GAIN_IN_REACH, _STEPS_IN_REACH, _DISCOUNT_PER_STEP = 0.4, 3, 0.9
_MAX_CACHED_HOLDINGS = 2_000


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
        parts = ([one for test, truth in tests for one in self._parts(test, test.expr, truth)] for tests in conditions)
        self._conditions = list(filter(None, parts))
        named = (part for tests in conditions for test, _ in tests for part in test.expr.walk())
        self._variables = sorted({one.name for one in named if isinstance(one, tree.VariableName | tree.Field)})
        self._pull_cache: dict[Hashable, Mapping[str, float]] = {}

    def __bool__(self) -> bool:
        return bool(self._conditions)

    def _parts(self, formula: FormulaNode, test: Expr, wanted: bool) -> Iterator[_Measure]:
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
                yield from self._parts(formula, inner, not wanted)
            case tree.Logic(operator, operands) if (operator == "and") == wanted:
                yield from (part for one in operands for part in self._parts(formula, one, wanted))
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
            return max(fmean([as_seat(table, seat, part) for part in parts]) for parts in self._conditions)
        except RuleError:
            return 0

    def pull(self, table: Table, seat: int) -> float:
        """The worth of where a pawn stands on a map: the most that a square would give it, less for the distance."""
        state, rules = table.state, table.rules
        own = [name for name in self._variables if name in rules.variables and rules.variables[name].per_player]
        values = {name: state.variables[name][seat] for name in own}
        # Cards of one deck stand for each other, so that many hands share one entry of the cache.
        decks = Counter(rules.cards[ref].deck for ref in state.hands[seat])
        hand = tuple([ref for deck, count in decks.items() for ref in rules.decks[deck].cards[:count]])
        key = seat, table.players, hand, *values.values()
        if key not in self._pull_cache:
            if len(self._pull_cache) > _MAX_CACHED_HOLDINGS:
                self._pull_cache.clear()
            self._pull_cache[key] = _pull_by_square(table, self._gains(table, Seat(seat), hand, values))
        return self._pull_cache[key].get(state.squares[seat], 0)

    def _gains(
        self, table: Table, seat: Seat, hand: Sequence[CardRef], values: Mapping[str, Value]
    ) -> Iterator[tuple[SquareId, float]]:
        """Lands on each square in a new game in which the player has only these holdings, and yields the progress."""
        start = Runner(table.config.imagine(0), State(table.rules, len(table.players)))
        state = start.state
        start.me = state.me = state.current = seat
        for ref in hand:
            start.move_card(ref, table.rules.cards[ref].deck, seat)
        for name, value in values.items():
            state.variables[name] = (*state.variables[name][:seat], value, *state.variables[name][seat + 1 :])
        state.round, state.agenda[:] = 1, [(AFTER_TURN, None), (CHECK_GOAL, None)]
        before = self.progress(start, seat)

        def worth(end: Table) -> float:
            return self.progress(end, seat) + (end.state.ending is not None and seat in end.state.ending.winners)

        for square in table.rules.square_ids:
            state.squares[seat] = square
            yield square, worth_of_effects(start, table.program.square_effects[square].on_land, worth) - before


def _pull_by_square(table: Table, gains: Iterable[tuple[SquareId, float]]) -> dict[str, float]:
    graph, wanted, pulls = table.rules.graph, [(square, gain) for square, gain in gains if gain > 0], {}
    assert graph is not None
    for square in graph.squares:
        # A pawn must leave its own square before it can land there again.
        steps = {**graph.distances(square), square: 2 * _STEPS_IN_REACH}
        worths = [
            gain * _DISCOUNT_PER_STEP ** max(steps[at] - _STEPS_IN_REACH, 0) for at, gain in wanted if at in steps
        ]
        pulls[square] = _SHARE_OF_GAIN_IN_REACH * max(worths, default=0)
    return pulls
