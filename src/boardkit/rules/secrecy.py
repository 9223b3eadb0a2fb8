"""Finds the formulas whose value depends on a secret (taint analysis).

A pack with none of them can be sampled by redealing its cards. Any other needs `engine/resampling.py`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable

from boardkit.errors import DataPath, Fault
from boardkit.rules import queries, tree
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.functions import SIGNATURES
from boardkit.rules.formulas.inference import Types
from boardkit.rules.tree import Assignment, EffectNode, Expr, FormulaNode, Tree
from boardkit.rules.types import UNKNOWN, GamePart, Tag

_Effects = tuple[EffectNode, ...]


class SecretFlow:
    """The analysis errs on the safe side: it may list a formula that never meets a secret in play."""

    def __init__(self, pack: Tree, types: Types) -> None:
        self._types, self._rules = types, types.rules
        self._secret_decks = {deck.id for deck in self._rules.decks.values() if deck.secret}
        self._secret_variables = {name for name, variable in self._rules.variables.items() if variable.secret}
        #: The formulas whose value depends on a secret.
        self.formulas: list[FormulaNode] = []
        # The assignments that store such a value in a variable.
        self._assignments_of_secrets: list[Assignment] = []
        self._formulas_of_bots = [formula for formula in pack.formulas if formula.path[:1] == ("bots",)]
        self._plugin_may_derive = any(node.is_opaque or _may_store_cards_it_reads(node) for node in pack.effects)
        if not self._secret_decks and not self._secret_variables:
            return
        self._find_names_holding_secrets(pack)
        if pack.goal is not None and pack.goal.wanted == Tag.FLAG and self._is_tainted(pack.goal, set(), None):
            self.formulas.append(pack.goal)

    @property
    def needs_replay(self) -> bool:
        """Whether redealing is not enough. A secret variable's value comes from a formula, so it never is for one."""
        return bool(self.formulas or self._secret_variables or (self._secret_decks and self._plugin_may_derive))

    @property
    def reads_rivals_secrets(self) -> bool:
        """Whether a rule or a YAML bot can read a secret other than the hand of `me`."""
        formulas = (*self.formulas, *self._formulas_of_bots)
        return bool(self._secret_variables or self._plugin_may_derive) or any(
            self._is_tainted(formula, (), None, own_hand_is_secret=False) for formula in formulas
        )

    def leaks(self) -> list[Fault]:
        """Warns where a secret is stored in a variable that no screen shows, but that every view and bot can read."""
        variables = self._rules.variables
        return [
            Fault(MESSAGES("secret_stored", name=assignment.name), assignment.path, warning=True)
            for assignment in self._assignments_of_secrets
            if not variables[assignment.name].secret and not variables[assignment.name].name
            if not variables[assignment.name].show
        ]

    def _find_names_holding_secrets(self, pack: Tree) -> None:
        """A forward data-flow analysis: it finds the names that may hold a secret as each list of effects begins."""
        at_start: dict[_Effects, frozenset[str]] = dict.fromkeys((pack.setup, pack.turn, pack.after_turn), frozenset())
        at_end: dict[_Effects, frozenset[str]] = {}
        formulas: dict[FormulaNode, None] = {}
        stored: dict[DataPath, Assignment] = {}
        while True:
            before = dict(at_start), dict(at_end)
            for effects, names in before[0].items():
                for node in effects:
                    nested = queries.lists_run_by(pack, node)
                    # A loop evaluates its formulas again after its nested effects have run.
                    from_nested = frozenset().union(*(at_end.get(inner, ()) for inner in nested))
                    tainted = [one for one in node.formulas if self._is_tainted(one, names | from_nested, node)]
                    formulas.update(dict.fromkeys(one for one in tainted if _can_change_what_seats_see(one, node)))
                    gained = [one for one in node.assignments if self._gets_secret(one, node, tainted)]
                    stored.update({one.path: one for one in gained if one.name in self._rules.variables})
                    names -= {assignment.name for assignment in node.assignments if assignment.is_certain}
                    names |= from_nested | {one.name for one in gained if one.name not in self._rules.variables}
                    for inner in nested if effects is pack.setup else (*nested, pack.after_turn):
                        at_start[inner] = at_start.get(inner, frozenset()) | names
                at_end[effects] = at_end.get(effects, frozenset()) | names
            if before == (at_start, at_end):
                break
        self.formulas += formulas
        self._assignments_of_secrets += stored.values()

    def _gets_secret(self, assignment: Assignment, node: EffectNode, tainted: Collection[FormulaNode]) -> bool:
        if assignment.is_secret:
            return self._may_use_secret_deck(node)
        if isinstance(assignment.value, FormulaNode):
            return assignment.value in tainted
        return assignment.name in self._rules.variables and any(formula.path == assignment.path for formula in tainted)

    def _is_tainted(
        self, formula: FormulaNode, names: Collection[str], node: EffectNode | None, own_hand_is_secret: bool = True
    ) -> bool:
        def depends(expr: Expr, only_size: bool = False) -> bool:
            """`only_size` says that nothing but the length of a list is used. How many cards a hand has is public."""
            match expr:
                case tree.Call(_, function, _) if function not in SIGNATURES:
                    return True
                case tree.Call("cards", _, (tree.BuiltinName("me"), *_)) if not own_hand_is_secret:
                    return False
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


def _may_store_cards_it_reads(node: EffectNode) -> bool:
    """Whether a plugin's primitive reads cards and gives a name, which may then hold anything about them."""
    return GamePart.CARDS in node.reads and any(assignment.value == UNKNOWN for assignment in node.assignments)


def _can_change_what_seats_see(formula: FormulaNode, node: EffectNode) -> bool:
    """False where a secret can have no effect on what the seats see before the game is over.

    That holds for a final ranking, for a card that is only shown, and for cards that are moved whatever they are.
    """
    if node.verdict is not None and formula in node.verdict.ranking:
        return False
    expr = formula.expr
    is_plain = isinstance(expr, tree.TurnName) or (isinstance(expr, tree.Call) and expr.name == "cards")
    return not (Tag.CARD in formula.wanted and (is_plain or node.changes == GamePart.NOTHING))
