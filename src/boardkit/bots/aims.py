"""Works out, from a pack's endings, what its players are trying to achieve."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from boardkit.engine.model import Material, OptionValue
from boardkit.rules import queries, tree
from boardkit.rules.tree import Expr, FormulaNode, Tree

# A span is how much a variable must change to be worth a whole win. One that no ending names counts for little.
_SPAN_IF_NO_ENDING_NAMES_IT, _SPAN_IF_AN_ENDING_NAMES_IT = 500, 30
_KEY_OF_CONSTANT_IN_LINEAR_SUM = ""


class Aims(NamedTuple):
    races: Mapping[str, float]
    """For each player variable that must reach a target, the change needed. It is negative if less is better."""
    assets: Mapping[str, float]
    """For each other numeric player variable, a guess at the change that would be worth a win."""
    common: Mapping[str, float]
    """The change needed in each variable of the game or of its squares that an ending names."""
    last_round: float | None
    cash_to_win: float | None
    squares: tuple[str, ...]
    """The squares whose effects can win the game."""
    ranking: tuple[FormulaNode, ...]
    lowest_wins: bool
    together: bool
    """Whether the game is cooperative, so that all players win or lose together."""


class Margin(NamedTuple):
    """A weighted sum of names plus a constant, which a player wants to be as high as possible."""

    parts: Mapping[str, float]
    is_target: bool
    """Whether an ending is triggered when the sum reaches 0."""


def read_aims(pack_tree: Tree, rules: Material, options: Mapping[str, OptionValue]) -> Aims:
    endings = [(verdict, guards[-1] if guards else None) for verdict, guards in queries.endings(pack_tree)]
    margins = [] if pack_tree.goal is None else list(_margins_to_raise(pack_tree.goal.expr, True, options))
    for ending, guard in endings:
        sign = tree.Literal(-1 if ending.lowest else 1)
        for criterion in ending.ranking:
            margins.append(Margin(_linear_weights(tree.Arithmetic("*", sign, criterion.expr), options), False))
        if guard is not None and guard.test is not None and (is_good := is_good_ending(ending)) is not None:
            margins += _margins_to_raise(guard.test.expr, guard.truth == is_good, options)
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
    can_win = {
        nodes: any(is_good_ending(one.verdict) for one in queries.endings(pack_tree, nodes))
        for nodes in {s.on_land for s in pack_tree.squares.values()}
    }
    winners = [ending.winners for ending, _ in endings if ending.winners is not None]
    rankings = [ending for ending, _ in endings if ending.ranking]
    guards = [guard.test.expr for _, guard in endings if guard and guard.test]
    tests = [margin for test in guards for margin in _margins_to_raise(test, True, options)]
    return Aims(
        races,
        assets,
        common,
        _span_to_target("round", 0, tests),
        _span_to_target("cash", rules.money.start, margins) if rules.money else None,
        tuple(square for square, nodes in pack_tree.squares.items() if can_win[nodes.on_land]),
        rankings[-1].ranking if rankings else (),
        bool(rankings) and rankings[-1].lowest,
        bool(winners) and all(map(queries.is_everybody, winners)) and not rankings and pack_tree.goal is None,
    )


def is_good_ending(ending: tree.GameEnd) -> bool | None:
    """Whether an ending is good for the player who triggers it, or None if that is not known."""
    if ending.winners is not None:
        return queries.is_me(ending.winners) or queries.is_everybody(ending.winners)
    if ending.losers is not None:
        return not queries.is_me(ending.losers) and not queries.is_everybody(ending.losers)
    return None


def _margins_to_raise(test: Expr, wanted: bool, options: Mapping[str, OptionValue]) -> Iterator[Margin]:
    """Yields the sums that a player must raise for a test to come out as `wanted`."""
    match test:
        case tree.Not(inner):
            yield from _margins_to_raise(inner, not wanted, options)
        case tree.Comparison("<" | "<=" | ">" | ">=" | "==" as operator, left, right):
            parts = _linear_weights(tree.Arithmetic("-", left, right), options)
            if operator == "==":
                # An equality can be approached from either side, so mark it. `_span_to_target` picks the direction.
                yield Margin({**parts, "==": 1 if wanted else -1}, True)
            else:
                sign = 1 if (operator[0] == ">") == wanted else -1
                yield Margin({name: sign * weight for name, weight in parts.items()}, True)
        case tree.VariableName(name) | tree.Field(_, name):
            yield Margin({name: 1 if wanted else -1}, False)
        case _:
            for part in test.children():
                yield from _margins_to_raise(part, wanted, options)


def _linear_weights(expr: Expr, options: Mapping[str, OptionValue]) -> Mapping[str, float]:
    """Reads a formula as a linear sum, and returns each name's weight. Parts that are not linear are left out."""
    match expr:
        case tree.Literal(int() | float() as number):
            return {_KEY_OF_CONSTANT_IN_LINEAR_SUM: number}
        case tree.OptionName(name):
            return _linear_weights(tree.Literal(options[name]), options)
        case tree.VariableName(name) | tree.BuiltinName(name) | tree.Field(_, name):
            return {name: 1}
        case tree.Arithmetic("+" | "-" as operator, left, right):
            total: Counter[str] = Counter(_linear_weights(left, options))
            (total.update if operator == "+" else total.subtract)(_linear_weights(right, options))
            return total
        case tree.Arithmetic("*", left, right):
            sides = _linear_weights(left, options), _linear_weights(right, options)
            factor, other = sorted(sides, key=lambda side: [*side] != [_KEY_OF_CONSTANT_IN_LINEAR_SUM])
            return {name: weight * factor.get(_KEY_OF_CONSTANT_IN_LINEAR_SUM, 1) for name, weight in other.items()}
        case tree.Arithmetic("/" | "//", left, tree.Literal(int() | float() as divisor)) if divisor:
            return {name: weight / divisor for name, weight in _linear_weights(left, options).items()}
        case tree.Call("sum" | "min" | "max", _, (tree.Loop(_, element, _),)):
            return _linear_weights(element, options)
    return {}


def _span_to_target(name: str, start: int, margins: list[Margin]) -> float | None:
    for parts, is_target in margins:
        has_target = is_target and parts.get(name) and _KEY_OF_CONSTANT_IN_LINEAR_SUM in parts
        if has_target and (way := -parts[_KEY_OF_CONSTANT_IN_LINEAR_SUM] / parts[name] - start):
            return way * parts["=="] if "==" in parts else abs(way) * (1 if parts[name] > 0 else -1)
    return None


def _guessed_span(name: str, start: int, margins: list[Margin]) -> float:
    weight = next((parts[name] for parts, _ in margins if parts.get(name) and "==" not in parts), None)
    if weight is None:
        return _SPAN_IF_NO_ENDING_NAMES_IT
    return (2 if isinstance(start, bool) else _SPAN_IF_AN_ENDING_NAMES_IT) * (1 if weight > 0 else -1)
