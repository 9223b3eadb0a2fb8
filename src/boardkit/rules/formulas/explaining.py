"""Says why a value was `none`, when a rule has failed for want of it."""

from __future__ import annotations

from contextlib import suppress

from boardkit.engine.model import PackData
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import CompiledFormula
from boardkit.rules.formulas.inference import Types
from boardkit.rules.tree import Call, EffectNode, Expr, Field, FormulaNode, Index, Name, Tree
from boardkit.text import Phrase


def explain_none(rules: Tree, types: Types, use: EffectNode, table: Table) -> Phrase | None:
    def value(expr: Expr, term: FormulaNode) -> PackData:
        table.work = 0
        return CompiledFormula(FormulaNode(expr, term.path, bound=term.bound), types).function(table)

    for term in use.formulas:
        # The innermost parts first, since nothing has nothing.
        for part in reversed(list(term.expr.walk())):
            with suppress(RuleError, LookupError):
                if isinstance(part, Name | Field | Call | Index) and value(part, term) is None:
                    if isinstance(part, Field):
                        return MESSAGES("none.field", name=part.name, owner=value(part.owner, term))
                    if isinstance(part, Name):
                        reasons = (
                            one.none_if for use in rules.effects for one in use.assignments if one.name == part.name
                        )
                        reason = next(filter(None, reasons), None) if part.name in table.state.locals else None
                        return MESSAGES(reason or "none.unset", name=part.name)
                    return (
                        MESSAGES("none.function", name=part.name) if isinstance(part, Call) else MESSAGES("none.index")
                    )
    return None
