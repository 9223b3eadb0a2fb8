"""Reads a pack's endings for what its players are after."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from boardkit.engine.model import Material, OptionValue
from boardkit.rules import queries, tree
from boardkit.rules.tree import Expr, FormulaNode, Tree

# A variable that no ending names is probably good to have, but is not the point of the game.
_UNNAMED_SPAN, _NAMED_SPAN = 500, 30
_CONSTANT = ""


class Aims(NamedTuple):
    races: Mapping[str, float]
    """For each number that a player must bring to a target, how much it must change: negative where less is better."""
    assets: Mapping[str, float]
    """For each other number that a player keeps, a guess at the same."""
    common: Mapping[str, float]
    """The same, for the numbers of the table and of its squares that an ending names."""
    last_round: float | None
    cash_to_win: float | None
    squares: tuple[str, ...]
    """The squares whose effects can win the game."""
    ranking: tuple[FormulaNode, ...]
    lowest_wins: bool
    together: bool
    """Whether every win is everybody's."""


class Margin(NamedTuple):
    """A sum of names and of a constant, which a player wants to be high."""

    parts: Mapping[str, float]
    is_target: bool
    """Whether the game turns on its reaching 0."""


def read_aims(pack: Tree, rules: Material, options: Mapping[str, OptionValue]) -> Aims:
    endings = list(queries.endings(pack))
    margins = [] if pack.goal is None else list(_margins(pack.goal.expr, True, options))
    for verdict, guard in endings:
        sign = tree.Literal(-1 if verdict.lowest else 1)
        margins += [Margin(_linear(tree.Arithmetic("*", sign, one.expr), options), False) for one in verdict.ranking]
        if guard is not None and guard.test is not None and (is_good := _is_good(verdict)) is not None:
            margins += _margins(guard.test.expr, guard.truth == is_good, options)
    races, assets, common = {}, {}, {}
    for name, variable in rules.variables.items():
        if isinstance(variable.start, int) and not variable.holds_players:
            span = _span_to_target(name, variable.start, margins)
            if not variable.per_player:
                if any(parts.get(name) for parts, _ in margins):
                    common[name] = span or _guessed_span(name, variable.start, margins)
            elif span is None:
                assets[name] = _guessed_span(name, variable.start, margins)
            else:
                races[name] = span
    by_rules = {
        uses: any(_is_good(one.verdict) for one in queries.endings(pack, uses))
        for uses in {s.on_land for s in pack.squares.values()}
    }
    winners = [verdict.winners for verdict, _ in endings if verdict.winners is not None]
    rankings = [verdict for verdict, _ in endings if verdict.ranking]
    tests = [one for _, guard in endings if guard and guard.test for one in _margins(guard.test.expr, True, options)]
    return Aims(
        races,
        assets,
        common,
        _span_to_target("round", 0, tests),
        _span_to_target("cash", rules.money.start, margins) if rules.money else None,
        tuple(square for square, uses in pack.squares.items() if by_rules[uses.on_land]),
        rankings[-1].ranking if rankings else (),
        bool(rankings) and rankings[-1].lowest,
        bool(winners) and all(map(_is_everybody, winners)) and not rankings and pack.goal is None,
    )


def _is_everybody(term: FormulaNode) -> bool:
    return isinstance(term.expr, tree.BuiltinName) and term.expr.name == "players"


def _is_good(verdict: tree.GameEnd) -> bool | None:
    """For the player who brings it about. None where that is not known."""
    if verdict.winners is not None:
        return queries.is_me(verdict.winners) or _is_everybody(verdict.winners)
    if verdict.losers is not None:
        return not queries.is_me(verdict.losers) and not _is_everybody(verdict.losers)
    return None


def _margins(test: Expr, wanted: bool, options: Mapping[str, OptionValue]) -> Iterator[Margin]:
    """What to raise, for a test to come out as wanted."""
    match test:
        case tree.Not(inner):
            yield from _margins(inner, not wanted, options)
        case tree.Comparison("<" | "<=" | ">" | ">=" | "==" as operator, left, right):
            parts = _linear(tree.Arithmetic("-", left, right), options)
            if operator == "==":
                # Towards it from 0, or from wherever a name starts: `_span_to_target` sees to the way.
                yield Margin({**parts, "==": 1 if wanted else -1}, True)
            else:
                sign = 1 if (operator[0] == ">") == wanted else -1
                yield Margin({name: sign * weight for name, weight in parts.items()}, True)
        case tree.VariableName(name) | tree.Field(_, name):
            yield Margin({name: 1 if wanted else -1}, False)
        case _:
            for part in test.children():
                yield from _margins(part, wanted, options)


def _linear(expr: Expr, options: Mapping[str, OptionValue]) -> Mapping[str, float]:
    """The weight of each name in a sum. What is no sum of names is left out."""
    match expr:
        case tree.Literal(int() | float() as number):
            return {_CONSTANT: number}
        case tree.OptionName(name):
            return _linear(tree.Literal(options[name]), options)
        case tree.VariableName(name) | tree.BuiltinName(name) | tree.Field(_, name):
            return {name: 1}
        case tree.Arithmetic("+" | "-" as operator, left, right):
            total: Counter[str] = Counter(_linear(left, options))
            (total.update if operator == "+" else total.subtract)(_linear(right, options))
            return total
        case tree.Arithmetic("*", left, right):
            factor, other = sorted(
                (_linear(left, options), _linear(right, options)), key=lambda one: [*one] != [_CONSTANT]
            )
            return {name: weight * factor.get(_CONSTANT, 1) for name, weight in other.items()}
        case tree.Arithmetic("/" | "//", left, tree.Literal(int() | float() as divisor)) if divisor:
            return {name: weight / divisor for name, weight in _linear(left, options).items()}
        case tree.Call("sum" | "min" | "max", _, (tree.Loop(_, element, _),)):
            return _linear(element, options)
    return {}


def _span_to_target(name: str, start: int, margins: list[Margin]) -> float | None:
    for parts, is_target in margins:
        if is_target and parts.get(name) and _CONSTANT in parts and (way := -parts[_CONSTANT] / parts[name] - start):
            return way * parts["=="] if "==" in parts else abs(way) * (1 if parts[name] > 0 else -1)
    return None


def _guessed_span(name: str, start: int, margins: list[Margin]) -> float:
    weight = next((parts[name] for parts, _ in margins if parts.get(name) and "==" not in parts), None)
    if weight is None:
        return _UNNAMED_SPAN
    return (2 if isinstance(start, bool) else _NAMED_SPAN) * (1 if weight > 0 else -1)
