"""Finds the formulas whose value depends on a secret (taint analysis).

A pack with none of them can be sampled by redealing its cards. Any other needs `engine/resampling.py`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from boardkit.rules import queries, tree
from boardkit.rules.formulas.functions import SIGNATURES
from boardkit.rules.formulas.inference import Types
from boardkit.rules.tree import Assignment, EffectNode, Expr, FormulaNode, Tree
from boardkit.rules.types import GamePart, Tag


class SecretFlow:
    """The analysis errs on the safe side: it may list a formula that never meets a secret in play."""

    def __init__(self, pack: Tree, types: Types) -> None:
        self._types, self._rules = types, types.rules
        self._secret_decks = {deck.id for deck in self._rules.decks.values() if deck.secret}
        self._secret_variables = {name for name, variable in self._rules.variables.items() if variable.secret}
        #: The formulas whose value depends on a secret.
        self.formulas: list[FormulaNode] = []
        #: The assignments that store such a value in a variable.
        self.stored: list[Assignment] = []
        self._has_opaque_plugin = any(node.is_opaque for node in pack.effects)
        if not self._secret_decks and not self._secret_variables:
            return
        # A name that the set-up gives is gone by the first turn, so the two are analysed apart.
        for roots in (pack.setup, (*pack.turn, *pack.after_turn)):
            self._analyse(queries.effects_reachable_from(pack, roots))
        if pack.goal is not None and pack.goal.wanted == Tag.FLAG and self._is_tainted(pack.goal, set(), None):
            self.formulas.append(pack.goal)

    @property
    def needs_replay(self) -> bool:
        """Whether redealing is not enough. A secret variable's value comes from a formula, so it never is for one."""
        return bool(self.formulas or self._secret_variables or (self._secret_decks and self._has_opaque_plugin))

    def _analyse(self, nodes: Collection[EffectNode]) -> None:
        names = {
            assignment.name
            for node in nodes
            for assignment in node.assignments
            if assignment.is_secret and self._may_use_secret_deck(node)
        }
        while True:
            tainted = [assignment for node in nodes for assignment in self._tainted_assignments(node, names)]
            if names >= (found := {one.name for one in tainted if one.name not in self._rules.variables}):
                break
            names |= found
        self.stored += [assignment for assignment in tainted if assignment.name in self._rules.variables]
        for node in nodes:
            # A final ranking is worked out when nothing is secret any more.
            final = node.verdict.ranking if node.verdict else ()
            formulas = (one for one in node.formulas if one not in final and not _only_names_cards(one, node))
            self.formulas += [formula for formula in formulas if self._is_tainted(formula, names, node)]

    def _tainted_assignments(self, node: EffectNode, names: set[str]) -> Iterator[Assignment]:
        for assignment in node.assignments:
            sources = [assignment.value] if isinstance(assignment.value, FormulaNode) else node.formulas
            is_computed = isinstance(assignment.value, FormulaNode) or assignment.name in self._rules.variables
            if is_computed and any(self._is_tainted(formula, names, node) for formula in sources):
                yield assignment

    def _is_tainted(self, formula: FormulaNode, names: set[str], node: EffectNode | None) -> bool:
        def depends(expr: Expr, only_size: bool = False) -> bool:
            """`only_size` says that nothing but the length of a list is used. How many cards a hand has is public."""
            match expr:
                case tree.Call(_, function, _) if function not in SIGNATURES:
                    return True
                case tree.Call("cards", _, arguments):
                    return any(map(depends, arguments)) or (not only_size and self._may_be_hidden(formula, *arguments))
                case tree.Call("owner", _, _) if self._secret_decks:
                    return True
                case tree.Call("count", _, (operand,)) | tree.Not(operand):
                    return depends(operand, only_size=True)
                case tree.Logic(_, operands):
                    return any(depends(operand, only_size) for operand in operands)
                case tree.TurnName(name):
                    return name in names
                case tree.BoundName():
                    is_card = Tag.CARD in self._types.of(expr, formula).tags
                    return is_card and node is not None and self._may_use_secret_deck(node)
                case tree.VariableName(name) | tree.Field(_, name) if name in self._secret_variables:
                    return True
            return any(map(depends, expr.children()))

        return depends(formula.expr, only_size=formula.wanted == Tag.FLAG)

    def _may_use_secret_deck(self, node: EffectNode) -> bool:
        decks = [formula for formula in node.formulas if formula.wanted == Tag.DECK]
        if not decks:
            return bool(self._secret_decks)
        return any(self._may_be_among(formula.expr, formula, self._secret_decks) for formula in decks)

    def _may_be_hidden(self, formula: FormulaNode, holder: Expr, deck: Expr | None = None) -> bool:
        """Whether `cards(holder, deck)` can list a card that some seat cannot see."""
        if not self._secret_decks or (deck is not None and not self._may_be_among(deck, formula, self._secret_decks)):
            return False
        rules, type_ = self._rules, self._types.of(holder, formula)
        if type_.tags & (Tag.PLAYER | Tag.NUMBER | Tag.UNKNOWN):
            return True
        if isinstance(holder, tree.Field) and holder.name in self._types.scope.zones:
            return self._types.scope.zones[holder.name][0].seen_by != "all"
        closed = {*rules.stores, *(zone.id for zone in rules.zones.values() if zone.seen_by != "all")}
        return self._may_be_among(holder, formula, closed | self._secret_decks if Tag.DECK in type_.tags else closed)

    def _may_be_among(self, expr: Expr, formula: FormulaNode, ids: Iterable[str]) -> bool:
        words = self._types.of(expr, formula).words
        return any(words is None or name in words for name in ids)


def _only_names_cards(formula: FormulaNode, node: EffectNode) -> bool:
    """Whether an effect just shows the cards that a formula gives, or moves cards that were not picked by their face."""
    is_plain = isinstance(formula.expr, tree.TurnName) or (
        isinstance(formula.expr, tree.Call) and formula.expr.name == "cards"
    )
    return Tag.CARD in formula.wanted and (is_plain or node.changes == GamePart.NOTHING)
