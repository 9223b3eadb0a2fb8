"""Giving values to variables, and to names that last for the turn."""

from __future__ import annotations

from boardkit.compiler.effect import Action, BuiltinEffect
from boardkit.effects.builtin import builtin
from boardkit.engine.events import plain
from boardkit.engine.table import Table
from boardkit.language.types import Sort
from boardkit.language.values import bounded, numeric


def _assignment(effect: BuiltinEffect, name: str, adds: bool) -> Action:
    formula, variable = effect.formula(name), effect.rules.variables.get(name)
    effect.sets(name, name, Sort.NUMBER if adds else formula, declares=not adds)
    per_player = variable is not None and variable.per_player
    is_told = variable is not None and variable.name is not None

    def name_it(table: Table, _: None) -> None:
        names = table.state.locals
        names[name] = bounded(numeric(names.get(name) or 0) + numeric(formula(table))) if adds else formula(table)

    def assign(table: Table, _: None) -> None:
        variables, seat = table.state.variables, table.me
        held = variables[name]
        old = held[seat] if per_player else held
        new = bounded(numeric(old or 0) + numeric(formula(table))) if adds else formula(table)
        if type(new) is tuple:
            table.spend(len(new))
        if new != old:
            variables[name] = (*held[:seat], new, *held[seat + 1 :]) if per_player else new
            if is_told:
                table.emit(
                    {
                        "type": "variable",
                        **({"seat": seat} if per_player else {}),
                        "variable": name,
                        "value": plain(new),
                    }
                )

    return name_it if variable is None else assign


def _in_turn(assignments: list[Action]) -> Action:
    def run(table: Table, _: None) -> None:
        for assign in assignments:
            assign(table, None)

    return run if len(assignments) > 1 else assignments[0]


@builtin("set", changes="variables")
def set_(effect: BuiltinEffect) -> Action:
    return _in_turn([_assignment(effect, name, adds=False) for name in effect.arguments])


@builtin("add", reads="variables names", changes="variables names")
def add(effect: BuiltinEffect) -> Action:
    return _in_turn([_assignment(effect, name, adds=True) for name in effect.arguments])
