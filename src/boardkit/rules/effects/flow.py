"""Conditions, loops and procedures."""

from __future__ import annotations

from boardkit.engine.model import Value
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, Effect, branch, compiler_of, gives, node_of
from boardkit.rules.effects.builtin import acting_as, builtin
from boardkit.rules.effects.lookahead import least_scope
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.values import items


@builtin("if")
def if_(effect: Effect) -> Action:
    test = effect.test("if")
    then, otherwise = branch(effect, "then", test), branch(effect, "else", test, False)
    return lambda table, _: table.state.agenda.extend(then if test(table) else otherwise)


@builtin("repeat")
def repeat(effect: Effect) -> Action:
    if "times" not in effect.arguments and "while" not in effect.arguments:
        effect.fault(None, MESSAGES("repeat_needs_an_end"))
    times = effect.number("times") if "times" in effect.arguments else None
    test, body = effect.test("while"), effect.effects("do")
    limit_moves = least_scope(effect, "least") if "least" in effect.arguments else None

    def go_round(table: Table, left: int | None) -> None:
        if (left is None or left > 0) and test(table):
            table.push(again, None if left is None else left - 1)
            table.run(body)

    def start(table: Table, _: None) -> None:
        if limit_moves is not None:
            limit_moves(table)
        go_round(table, None if times is None else times(table))

    again = effect.step(go_round)
    return start


def _restore_names(table: Table, saved: tuple[tuple[str, Value], ...]) -> None:
    """Restores the values that some names had before a loop or a call."""
    for name, value in saved:
        if value is None:
            table.state.locals.pop(name, None)
        else:
            table.state.locals[name] = value


@builtin("for_each")
def for_each(effect: Effect) -> Action:
    listed = effect.formula("in")
    name = gives(effect, "player", listed, "as", item=True, always=False)
    body, restore = effect.effects("do"), effect.step(_restore_names)

    def take_next(table: Table, left: tuple[Value, ...]) -> None:
        if left:
            table.spend(len(left) // 100)
            table.state.locals[name] = left[0]
            table.push(again, left[1:])
            table.run(body)

    def start(table: Table, _: None) -> None:
        table.push(restore, ((name, table.state.locals.get(name)),))
        take_next(table, items(listed(table)))

    again = effect.step(take_next)
    return start


@builtin("act_as")
def act_as(effect: Effect) -> Action:
    player, body, become = effect.player("player"), effect.effects("do"), acting_as(effect)

    def start(table: Table, _: None) -> None:
        become(table, player(table))
        table.run(body)

    return start


@builtin("call", changes="flow")
def call(effect: Effect) -> Action:
    name, procedures, given = effect.arguments["procedure"], compiler_of(effect).parameters, effect.part("with")
    arguments = {parameter: given.formula(parameter) for parameter in given.arguments}
    if effect.known("procedure", "procedure", name, procedures):
        node_of(effect).procedure, wanted = name, procedures[name]
        for parameter in given.arguments:
            if given.known(parameter, "parameter", parameter, wanted):
                gives(given, parameter, arguments[parameter], always=False)
        for parameter in wanted:
            if parameter not in given.arguments:
                effect.fault("with", MESSAGES("missing_parameter", name=parameter))
    restore = effect.step(_restore_names)

    def start(table: Table, _: None) -> None:
        if arguments:
            names = table.state.locals
            table.push(restore, tuple((parameter, names.get(parameter)) for parameter in arguments))
            names.update({parameter: formula(table) for parameter, formula in arguments.items()})
        table.run(table.program.procedures[name])

    return start


@builtin("say")
def say(effect: Effect) -> Action:
    text = effect.arguments
    blanks = effect.blanks(text)
    return lambda table, _: table.emit({"type": "say", "seat": table.me, "text": text, "values": blanks(table)})
