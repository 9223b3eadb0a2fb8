"""Questions that the compiler, the checks and the bots ask of the tree. Each assumes the worst of a plugin."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from boardkit.engine.program import Step
from boardkit.engine.state import State
from boardkit.rules import tree
from boardkit.rules.formulas import names
from boardkit.rules.formulas.functions import SIGNATURES, all_home
from boardkit.rules.tree import Branch, EffectNode, Expr, FormulaNode, GameEnd, Tree, TurnName
from boardkit.rules.types import GamePart, Tag

_MAX_CALLS_FOLLOWED = 2_000


def reads(expr: Expr) -> GamePart:
    """The parts of the game that a formula's value can depend on."""
    found = GamePart.NOTHING
    for part in expr.walk():
        match part:
            case tree.BuiltinName(name):
                found |= (names.GAME_NAMES.get(name) or names.PLAYER_NAMES[name]).reads
            case tree.VariableName():
                found |= GamePart.VARIABLES
            case tree.TurnName():
                found |= GamePart.NAMES
            case tree.Field(_, name):
                specs = [one[name] for one in (names.PLAYER_FIELDS, names.PIECE_FIELDS) if name in one]
                found |= names.PLAYER_NAMES[name].reads if name in names.PLAYER_NAMES else GamePart.VARIABLES
                found |= specs[0].reads if specs else GamePart.NOTHING
            case tree.Call(_, function, _):
                found |= SIGNATURES[function].reads if function in SIGNATURES else GamePart.EVERYTHING
    return found


def pack_reads(pack: Tree, part_of_game: GamePart) -> bool:
    """Whether any rule or bot may depend on a part of the game."""
    return any(node.reads & part_of_game for node in pack.effects) or any(
        reads(formula.expr) & part_of_game for formula in pack.formulas
    )


def reads_name(formulas: Iterable[FormulaNode], name: str) -> bool:
    """Whether any of these formulas reads a name such as `round` or `square`."""
    return any(
        isinstance(part, tree.BuiltinName) and part.name == name for formula in formulas for part in formula.expr.walk()
    )


def fields_read(pack: Tree, declared: Iterable[str]) -> list[str]:
    """The declared fields that some rule may read."""
    read = {part.name for formula in pack.formulas for part in formula.expr.walk() if isinstance(part, tree.Field)}
    return [name for name in declared if name in read or any(node.is_opaque for node in pack.effects)]


def most_thrown(pack: Tree, dice: str, usual: int) -> int:
    """The most of these dice that one roll throws. A roll whose count is computed in play counts as `usual`.

    Cards count only if nothing else throws these dice, since players can roll again for a card's one larger throw.
    """
    rolls = {node: node.throw[1] for node in pack.effects if node.throw and node.throw[0] == dice}
    on_cards = {node for effects in pack.cards.values() for node in effects}
    counts = [constant(rolls[node].expr) for node in rolls.keys() - on_cards or rolls]
    return max([count if type(count) is int else usual for count in counts], default=usual)


def calls_plugin(formula: FormulaNode) -> bool:
    return any(isinstance(part, tree.Call) and part.function not in SIGNATURES for part in formula.expr.walk())


def reads_bound_names(formula: FormulaNode) -> bool:
    """Whether a formula may read a name that its primitive binds, such as the `piece` that is being tried."""
    return calls_plugin(formula) or any(isinstance(part, tree.BoundName) for part in formula.expr.walk())


def lists_run_by(pack: Tree, node: EffectNode) -> set[tuple[EffectNode, ...]]:
    """Every list of effects that an effect can start: its branches, its procedure, and those of squares and cards."""
    lists = {branch.effects for branch in node.branches}
    if node.procedure in pack.procedures:
        lists.add(pack.procedures[node.procedure])
    elif GamePart.FLOW in node.changes:
        lists.update(pack.cards.values())
    if GamePart.PAWNS in node.changes:
        lists.update(effects for square in pack.squares.values() for effects in square)
    return lists - {()}


def nested(pack: Tree, nodes: Iterable[EffectNode]) -> set[EffectNode]:
    """These effects, with those in their branches and in the procedures that they call."""
    found, stack = set[EffectNode](), list(nodes)
    while stack:
        if (node := stack.pop()) not in found:
            found.add(node)
            stack += pack.procedures.get(node.procedure or "", ())
            stack += (one for branch in node.branches for one in branch.effects)
    return found


def unreachable_effects(pack: Tree, options: Mapping[str, object] | None = None) -> set[EffectNode]:
    """The effects in procedures that are never called, and those in branches that the given options rule out."""
    unvisited = set(pack.effects)
    stack = [*pack.setup, *_top_level_effects(pack)]
    while stack:
        node = stack.pop()
        if node in unvisited:
            unvisited.remove(node)
            stack += pack.procedures.get(node.procedure or "", ())
            for branch in node.branches:
                stack += () if options is not None and _is_ruled_out(branch, options) else branch.effects
    return unvisited


def idle_variables(pack: Tree, options: Mapping[str, object]) -> set[str]:
    """The variables and names that the pack never sets when it is played with these options."""
    if any(node.is_opaque for node in pack.effects):
        return set()
    unreachable = unreachable_effects(pack, options)
    in_use = {assignment.name for node in pack.effects if node not in unreachable for assignment in node.assignments}
    return {assignment.name for node in unreachable for assignment in node.assignments} - in_use


def _is_ruled_out(branch: Branch, options: Mapping[str, object]) -> bool:
    return branch.test is not None and _truth_under(branch.test.expr, options) == (not branch.truth)


def _truth_under(test: Expr, options: Mapping[str, object]) -> bool | None:
    """How a test comes out with these options, or None if they do not settle it."""
    match test:
        case tree.OptionName(name):
            return bool(options[name])
        case tree.Comparison("==", tree.OptionName(name), tree.Literal(value)):
            return bool(options[name] == value)
        case tree.Logic("and", parts) if any(_truth_under(part, options) is False for part in parts):
            return False
    return None


def may_end(pack: Tree) -> bool:
    return pack.goal is not None or any(GamePart.ENDING in node.changes for node in pack.effects)


def in_order(pack: Tree, nodes: Iterable[EffectNode], within: frozenset[str] = frozenset()) -> Iterator[EffectNode]:
    """The effects in order, with each call replaced by the body of its procedure. A recursive call is left as it is."""
    for node in nodes:
        if node.procedure in pack.procedures and node.procedure not in within:
            yield from in_order(pack, pack.procedures[node.procedure], within | {node.procedure})
        else:
            yield node


class Ending(NamedTuple):
    verdict: GameEnd
    guards: tuple[Branch, ...]
    """The conditional branches that contain the ending, the innermost last."""


def endings(pack: Tree, nodes: Iterable[EffectNode] | None = None) -> Iterator[Ending]:
    """The ways in which these effects, or the whole pack, can end the game. Each call is followed once per guard."""
    entered: set[tuple[str, FormulaNode | None, bool]] = set()
    stack: list[tuple[EffectNode, tuple[Branch, ...]]] = [
        (node, ()) for node in (_top_level_effects(pack) if nodes is None else nodes)
    ]
    stack.reverse()
    while stack:
        node, guards = stack.pop()
        if node.verdict is not None:
            yield Ending(node.verdict, guards)
        inner = [
            (one, (*guards, branch) if branch.test else guards) for branch in node.branches for one in branch.effects
        ]
        if node.procedure in pack.procedures and len(entered) < _MAX_CALLS_FOLLOWED:
            call = (node.procedure, guards[-1].test, guards[-1].truth) if guards else (node.procedure, None, True)
            inner += [] if call in entered else [(one, guards) for one in pack.procedures[node.procedure]]
            entered.add(call)
        stack += reversed(inner)


def _top_level_effects(pack: Tree) -> Iterator[EffectNode]:
    on_squares = dict.fromkeys(nodes for square in pack.squares.values() for nodes in square)
    for nodes in (pack.turn, pack.after_turn, *on_squares, *pack.cards.values()):
        yield from nodes


def constant(expr: Expr) -> object:
    """The value of a literal, or of a negated number. It is None for any other formula."""
    match expr:
        case tree.Arithmetic("*", tree.Literal(int() as sign), tree.Literal(int() as number)):
            return sign * number
    return expr.value if isinstance(expr, tree.Literal) else None


def is_me(formula: FormulaNode | None) -> bool:
    return formula is not None and isinstance(formula.expr, tree.BuiltinName) and formula.expr.name in ("me", "current")


def reads_only_homes(expr: Expr) -> bool:
    """Whether a formula reads nothing that changes in play, apart from which pieces are home."""
    if isinstance(expr, tree.Call) and expr.function is all_home:
        return not any(map(reads, expr.arguments))
    return not reads(expr) or (isinstance(expr, tree.Logic) and all(map(reads_only_homes, expr.operands)))


def may_read_name(pack: Tree, name: str) -> bool:
    """Whether any rule or bot may read one of the turn's names."""
    if any(GamePart.NAMES in node.reads or name in node.names_read for node in pack.effects):
        return True
    parts = (part for formula in pack.formulas for part in formula.expr.walk())
    return any(map(calls_plugin, pack.formulas)) or any(isinstance(one, TurnName) and one.name == name for one in parts)


def is_everybody(formula: FormulaNode) -> bool:
    return isinstance(formula.expr, tree.BuiltinName) and formula.expr.name == "players"


def can_all_win(pack_tree: Tree) -> bool:
    """Whether some ending is won by all the players together."""
    return any(ending.winners is not None and is_everybody(ending.winners) for ending, _ in endings(pack_tree))


def names_tested(formulas: Iterable[FormulaNode]) -> set[str]:
    """The variables and fields that some formula uses as a condition, or compares with `none`."""
    parts = (part for formula in formulas for part in _conditions_in(formula))
    return {part.name for part in parts if isinstance(part, tree.VariableName | tree.Field)}


def _conditions_in(formula: FormulaNode) -> Iterator[Expr]:
    if formula.wanted == Tag.FLAG:
        yield formula.expr
    for part in formula.expr.walk():
        match part:
            case tree.Not(test) | tree.Choice(test, _, _) | tree.Comparison("==", test, tree.Literal(None)):
                yield test
            case tree.Call("any" | "all", _, (tree.Listing(tests),)):
                yield from tests
            case tree.Logic(_, tests) | tree.Loop(_, _, tests):
                yield from tests
            case tree.Call("any" | "all", _, (tree.Loop(_, test, _),)):
                yield test


class Liveness:
    """Tells which of a turn's names can still be read before they are assigned again.

    The solver leaves the other names out of a position, so that more positions are equal. A plugin's primitive or
    function is assumed to read every name, unless the primitive declares otherwise.
    """

    def __init__(self, tree: Tree, names: Iterable[str]) -> None:
        self._tree = tree
        self._all_names = frozenset(names)
        # For each effect, the names that it or its nested effects may read before assigning them.
        self._live_on_entry: dict[EffectNode, frozenset[str]] = dict.fromkeys(tree.effects, frozenset())
        self._live_by_steps: dict[tuple[Step, ...], frozenset[str]] = {}
        # Procedures and squares can lead back to themselves, so repeat until nothing changes.
        while True:
            before = dict(self._live_on_entry)
            for node in reversed(tree.effects):
                self._live_on_entry[node] = self._own_reads(node) | (self._nested_reads(node) - _assigned_by(node))
            if before == self._live_on_entry:
                break
        # The goal and the bots' formulas can be evaluated at any moment, and `end_turn` can jump to `after_turn`.
        in_effects = {formula for node in tree.effects for formula in node.formulas}
        standalone = (formula for formula in tree.formulas if formula not in in_effects)
        self._always_live = self._names_in(standalone) | self._live_before(tree.after_turn)

    def live_names(self, state: State) -> frozenset[str]:
        """The names that may be read once the open decisions have been made."""
        steps = (*[step for step, _ in state.agenda], *[ask.then for ask in state.pending])
        if steps not in self._live_by_steps:
            self._live_by_steps[steps] = self._live_before_steps(steps) | self._always_live
        return self._live_by_steps[steps]

    def _live_before_steps(self, steps: Iterable[Step]) -> frozenset[str]:
        """The steps are given in the agenda's order, in which the last one runs first."""
        live: frozenset[str] = frozenset()
        for step in steps:
            node = self._tree.effect_of_step.get(step)
            if node is not None and step == node.first_step:
                live = (live - _assigned_by(node)) | self._live_on_entry[node]
            elif node is not None:
                # This step resumes an effect halfway, so the effect's assignments may already be behind it.
                live |= self._own_reads(node) | self._nested_reads(node)
        return live

    def _live_before(self, effects: tuple[EffectNode, ...]) -> frozenset[str]:
        live: frozenset[str] = frozenset()
        for node in reversed(effects):
            live = (live - _assigned_by(node)) | self._live_on_entry[node]
        return live

    def _own_reads(self, node: EffectNode) -> frozenset[str]:
        return self._all_names if GamePart.NAMES in node.reads else self._names_in(node.formulas).union(node.names_read)

    def _nested_reads(self, node: EffectNode) -> frozenset[str]:
        return frozenset().union(*map(self._live_before, lists_run_by(self._tree, node)))

    def _names_in(self, formulas: Iterable[FormulaNode]) -> frozenset[str]:
        names: set[str] = set()
        for formula in formulas:
            if calls_plugin(formula):
                return self._all_names
            names.update(part.name for part in formula.expr.walk() if isinstance(part, TurnName))
        return frozenset(names)


def _assigned_by(node: EffectNode) -> set[str]:
    return {assignment.name for assignment in node.assignments if assignment.is_certain}
