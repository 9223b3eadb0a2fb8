"""Liveness analysis: which of a turn's names can still be read before they are assigned again.

The solver leaves the other names out of a position, so that more positions are equal.
"""

from __future__ import annotations

from collections.abc import Iterable

from boardkit.engine.program import Step
from boardkit.engine.state import State
from boardkit.rules import queries
from boardkit.rules.tree import EffectNode, FormulaNode, Tree, TurnName
from boardkit.rules.types import GamePart


class Liveness:
    """A plugin's primitive or function is assumed to read every name, unless the primitive declares otherwise."""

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
        return frozenset().union(*map(self._live_before, queries.lists_run_by(self._tree, node)))

    def _names_in(self, formulas: Iterable[FormulaNode]) -> frozenset[str]:
        names: set[str] = set()
        for formula in formulas:
            if queries.calls_plugin(formula):
                return self._all_names
            names.update(part.name for part in formula.expr.walk() if isinstance(part, TurnName))
        return frozenset(names)


def _assigned_by(node: EffectNode) -> set[str]:
    return {assignment.name for assignment in node.assignments if assignment.is_certain}
