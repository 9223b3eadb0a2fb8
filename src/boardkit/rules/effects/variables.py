"""Giving values to variables, and to names that last for the turn."""

from __future__ import annotations

from boardkit.engine.events import json_copy
from boardkit.engine.model import Value
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, Effect, empty_part, sets, with_strict_types
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.values import bounded, numeric
from boardkit.rules.types import Tag


def _compile_assignment(effect: Effect, key: str, adds: bool) -> Action:
    whose, _, name = key.rpartition(".")
    formula, variable = effect.formula(key), effect.rules.variables.get(name)
    if whose and (variable is None or variable.is_shared):
        own = [name for name, one in effect.rules.variables.items() if not one.is_shared]
        effect.known(key, "own_variable", name, own)
        return lambda table, _: None
    sets(effect, key, name, Tag.NUMBER if adds else formula, declares=not adds)

    def name_it(table: Table, _: None) -> None:
        names = table.state.locals
        names[name] = bounded(numeric(names.get(name) or 0) + numeric(formula(table))) if adds else formula(table)

    if variable is None:
        return name_it
    subject = with_strict_types(empty_part(effect, key))
    if variable.squares is not None:
        square, where, squares = subject.square("", whose or "square"), variable.squares, effect.rules.squares

        def on_square(table: Table, _: None) -> None:
            at = square(table)
            if at is None or at not in where:
                raise RuleError(MESSAGES("not_on_square", name=name, square=at or "none"))
            old = table.state.variables[name][squares[at].number]
            set_on_square(
                table, name, at, bounded(numeric(old or 0) + numeric(formula(table))) if adds else formula(table)
            )

        return on_square
    player = subject.player("", whose or "me")
    per_player, is_told, secret = variable.per_player, variable.name is not None, variable.secret

    def assign(table: Table, _: None) -> None:
        variables, seat = table.state.variables, player(table)
        held = variables[name]
        old = held[seat] if per_player else held
        new = bounded(numeric(old or 0) + numeric(formula(table))) if adds else formula(table)
        if type(new) is tuple:
            table.spend(len(new))
        if new != old or secret:
            variables[name] = (*held[:seat], new, *held[seat + 1 :]) if per_player else new
            if secret:
                _log_secret_assignment(table, name, seat, new)
            elif is_told and per_player:
                table.emit({"type": "variable", "seat": seat, "variable": name, "value": json_copy(new)})
            elif is_told:
                table.emit({"type": "variable", "variable": name, "value": json_copy(new)})

    return assign


def _log_secret_assignment(table: Table, name: str, seat: int, value: Value) -> None:
    """Logs the assignment even if the value is unchanged, since a missing event would reveal that."""
    variable = table.rules.variables[name]
    if value not in variable.secret:
        raise RuleError(MESSAGES("secret_not_listed", name=name))
    table.state.turned |= {(name, seat if variable.per_player else 0)}
    whose = {"seat": seat} if variable.per_player else {}
    table.whisper({"type": "variable", **whose, "variable": name, "value": value}, ["value"], whose.values())


def set_on_square(table: Table, name: str, square: str, value: Value) -> None:
    variable, held = table.rules.variables[name], table.state.variables[name]
    number = table.rules.squares[square].number
    if value != held[number]:
        table.spend(len(held) // 100 + (len(value) if type(value) is tuple else 0))
        table.state.variables[name] = (*held[:number], value, *held[number + 1 :])
        if variable.name is not None or variable.show:
            table.emit({"type": "variable", "square": square, "variable": name, "value": json_copy(value)})


def _in_sequence(assignments: list[Action]) -> Action:
    def run(table: Table, _: None) -> None:
        for assign in assignments:
            assign(table, None)

    return run if len(assignments) > 1 else assignments[0]


@builtin("set", changes="variables")
def set_(effect: Effect) -> Action:
    return _in_sequence([_compile_assignment(effect, name, adds=False) for name in effect.arguments])


@builtin("add", reads="variables", changes="variables names")
def add(effect: Effect) -> Action:
    return _in_sequence([_compile_assignment(effect, name, adds=True) for name in effect.arguments])
