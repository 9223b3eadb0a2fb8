"""Compiles a formula from outside the pack, such as one given to `simulate --measure`."""

from __future__ import annotations

from boardkit.engine.program import Compiled
from boardkit.errors import PackError
from boardkit.rules.faults import Faults
from boardkit.rules.formulas.codegen import CompiledFormula
from boardkit.rules.formulas.inference import Types
from boardkit.rules.formulas.parsing import parse_formula
from boardkit.rules.tree import FormulaNode, TurnName


def compile_question(source: str, types: Types, place: str) -> Compiled:
    """The formula is evaluated between turns, so it cannot use a turn's names. Raises `PackError` if it is invalid."""
    faults, scope = Faults(), types.scope
    expr = parse_formula(source, scope, faults, (place,))
    for part in expr.walk():
        if isinstance(part, TurnName):
            faults.known((place,), "name", part.name, {*scope.identifiers, *scope.reserved})
    if faults.found:
        raise PackError(faults.found)
    return CompiledFormula(FormulaNode(expr, (place,)), types).function
