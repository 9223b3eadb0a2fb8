"""Questions that the compiler, the checks and the bots ask of the tree. Each assumes the worst of a plugin."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from boardkit.rules import tree
from boardkit.rules.formulas import names
from boardkit.rules.formulas.functions import SIGNATURES
from boardkit.rules.tree import Branch, EffectNode, Expr, FormulaNode, GameEnd, Tree
from boardkit.rules.types import GamePart


def reads(expr: Expr) -> GamePart:
    """The parts of the game that a formula's value can depend on."""
    found = GamePart.NOTHING
    for part in expr.walk():
        match part:
            case tree.BuiltinName(name):
                found |= (names.TABLE_FACTS.get(name) or names.PLAYER_FACTS[name]).reads
            case tree.VariableName():
                found |= GamePart.VARIABLES
            case tree.TurnName():
                found |= GamePart.NAMES
            case tree.Field(_, name):
                facts = [one[name] for one in (names.PLAYER_FIELDS, names.PIECE_FIELDS) if name in one]
                found |= names.PLAYER_FACTS[name].reads if name in names.PLAYER_FACTS else GamePart.VARIABLES
                found |= facts[0].reads if facts else GamePart.NOTHING
            case tree.Call(_, function, _):
                found |= SIGNATURES[function].reads if function in SIGNATURES else GamePart.EVERYTHING
    return found


def pack_reads(rules: Tree, aspect: GamePart) -> bool:
    """Whether any rule or bot may depend on a part of the game."""
    return any(use.reads & aspect for use in rules.effects) or any(reads(term.expr) & aspect for term in rules.formulas)


def reads_name(terms: Iterable[FormulaNode], name: str) -> bool:
    """Whether any of these formulas reads a name such as `round` or `square`."""
    return any(isinstance(part, tree.BuiltinName) and part.name == name for term in terms for part in term.expr.walk())


def fields_read(rules: Tree, declared: Iterable[str]) -> list[str]:
    """Those of some declared fields that a rule may read."""
    read = {part.name for term in rules.formulas for part in term.expr.walk() if isinstance(part, tree.Field)}
    return [name for name in declared if name in read or any(use.is_opaque for use in rules.effects)]


def most_thrown(rules: Tree, dice: str, usual: int) -> int:
    """How many of some dice are thrown together, as far as that is known before play."""
    counts = [constant(use.throw[1].expr) for use in rules.effects if use.throw and use.throw[0] == dice]
    return max([count if type(count) is int else usual for count in counts], default=usual)


def idle_variables(rules: Tree, options: Mapping[str, object]) -> set[str]:
    """The names that a pack sets only under other options than these."""
    if any(use.is_opaque for use in rules.effects):
        return set()
    called, in_use = set[str](), set[str]()
    nested = {one for use in rules.effects for branch in use.branches for one in branch.effects}
    in_procedures = {use for uses in rules.procedures.values() for use in uses}
    stack = [use for use in rules.effects if use not in nested and use not in in_procedures]
    while stack:
        use = stack.pop()
        in_use.update(assignment.name for assignment in use.assignments)
        stack += [one for branch in use.branches if not _ruled_out(branch, options) for one in branch.effects]
        if use.procedure in rules.procedures and use.procedure not in called:
            called.add(use.procedure)
            stack += rules.procedures[use.procedure]
    return {assignment.name for use in rules.effects for assignment in use.assignments} - in_use


def _ruled_out(branch: Branch, options: Mapping[str, object]) -> bool:
    match branch.test and branch.test.expr:
        case tree.OptionName(name):
            return bool(options[name]) != branch.truth
        case tree.Comparison("==", tree.OptionName(name), tree.Literal(value)):
            return bool(options[name] == value) != branch.truth
    return False


def may_end(rules: Tree) -> bool:
    return rules.goal is not None or any(GamePart.ENDING in use.changes for use in rules.effects)


def in_order(rules: Tree, uses: Iterable[EffectNode], within: frozenset[str] = frozenset()) -> Iterator[EffectNode]:
    """Effects one after the other, with each call replaced by its procedure, as far as that is not a circle."""
    for use in uses:
        if use.procedure in rules.procedures and use.procedure not in within:
            yield from in_order(rules, rules.procedures[use.procedure], within | {use.procedure})
        else:
            yield use


class Ending(NamedTuple):
    verdict: GameEnd
    guard: Branch | None
    """The nearest branch around it that has a test."""


def endings(rules: Tree, uses: Iterable[EffectNode] | None = None) -> Iterator[Ending]:
    """The ways in which some effects, or all of a pack's, can end the game. A procedure is looked into once a test."""
    entered: set[tuple[str, FormulaNode | None, bool]] = set()
    stack: list[tuple[EffectNode, Branch | None]] = [
        (use, None) for use in (_outermost(rules) if uses is None else uses)
    ]
    stack.reverse()
    while stack:
        use, guard = stack.pop()
        if use.verdict is not None:
            yield Ending(use.verdict, guard)
        inner = [(one, branch if branch.test else guard) for branch in use.branches for one in branch.effects]
        if use.procedure in rules.procedures and len(entered) < _MOST_CALLS:
            call = (use.procedure, guard.test if guard else None, guard.truth if guard else True)
            inner += [] if call in entered else [(one, guard) for one in rules.procedures[use.procedure]]
            entered.add(call)
        stack += reversed(inner)


_MOST_CALLS = 2_000


def _outermost(rules: Tree) -> Iterator[EffectNode]:
    on_squares = dict.fromkeys(uses for square in rules.squares.values() for uses in square)
    for uses in (rules.turn, rules.after_turn, *on_squares, *rules.cards.values()):
        yield from uses


def constant(expr: Expr) -> object:
    """The value of a literal, with or without a sign; None for anything else."""
    match expr:
        case tree.Arithmetic("*", tree.Literal(int() as sign), tree.Literal(int() as number)):
            return sign * number
    return expr.value if isinstance(expr, tree.Literal) else None


def is_me(term: FormulaNode | None) -> bool:
    return term is not None and isinstance(term.expr, tree.BuiltinName) and term.expr.name in ("me", "current")


def tested_parts(term: FormulaNode, is_test: bool) -> Iterator[Expr]:
    """The parts of a formula that are taken as true or false, or compared with `none`."""
    yield from [term.expr] * is_test
    for part in term.expr.walk():
        match part:
            case tree.Not(test) | tree.Choice(test, _, _) | tree.Comparison("==", test, tree.Literal(None)):
                yield test
            case tree.Call("any" | "all", _, (tree.Listing(tests),)):
                yield from tests
            case tree.Logic(_, tests) | tree.Loop(_, _, tests):
                yield from tests
            case tree.Call("any" | "all", _, (tree.Loop(_, test, _),)):
                yield test
