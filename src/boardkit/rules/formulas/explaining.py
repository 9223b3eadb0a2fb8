"""After a rule has failed on a `none`, finds which part of its formulas gave that value, and why."""

from __future__ import annotations

from contextlib import suppress

from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import CompiledFormula
from boardkit.rules.formulas.inference import Types
from boardkit.rules.tree import Call, EffectNode, Expr, Field, FormulaNode, Index, Name, Tree
from boardkit.text import Phrase


def explain_none(pack: Tree, types: Types, node: EffectNode, table: Table) -> Phrase | None:
    def value(expr: Expr, formula: FormulaNode) -> object:
        table.work = 0
        return CompiledFormula(FormulaNode(expr, formula.path, bound=formula.bound), types).function(table)

    for formula in node.formulas:
        # Look at the innermost parts first, since a `none` spreads outwards through fields.
        for part in reversed(list(formula.expr.walk())):
            with suppress(RuleError, LookupError):
                if isinstance(part, Name | Field | Call | Index) and value(part, formula) is None:
                    if isinstance(part, Field):
                        return MESSAGES("none.field", name=part.name, owner=value(part.owner, formula))
                    if isinstance(part, Name):
                        reasons = (
                            one.none_if for node in pack.effects for one in node.assignments if one.name == part.name
                        )
                        reason = next(filter(None, reasons), None) if part.name in table.state.locals else None
                        return MESSAGES(reason or "none.unset", name=part.name)
                    return (
                        MESSAGES("none.function", name=part.name) if isinstance(part, Call) else MESSAGES("none.index")
                    )
    return None
