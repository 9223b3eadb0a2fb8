"""Conditions, loops and procedures."""

from __future__ import annotations

from boardkit.engine.model import PackData
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, BuiltinEffect
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.values import items


@builtin("if")
def if_(effect: BuiltinEffect) -> Action:
    test = effect.test("if")
    then, otherwise = effect.branch("then", test), effect.branch("else", test, False)

    def decide(table: Table, _: None) -> None:
        if test(table):
            table.run(then)
        else:
            table.run(otherwise)

    return decide


@builtin("repeat")
def repeat(effect: BuiltinEffect) -> Action:
    if "times" not in effect.arguments and "while" not in effect.arguments:
        effect.fault(None, MESSAGES("repeat_needs_an_end"))
    times = effect.number("times") if "times" in effect.arguments else None
    test, body = effect.test("while"), effect.effects("do")

    def go_round(table: Table, left: int | None) -> None:
        if (left is None or left > 0) and test(table):
            table.push(again, None if left is None else left - 1)
            table.run(body)

    again = effect.step(go_round)
    return lambda table, _: go_round(table, None if times is None else times(table))


def _restore(table: Table, saved: tuple[tuple[str, PackData], ...]) -> None:
    """Gives names back the values that they had outside a loop or a call."""
    for name, value in saved:
        if value is None:
            table.state.locals.pop(name, None)
        else:
            table.state.locals[name] = value


@builtin("for_each")
def for_each(effect: BuiltinEffect) -> Action:
    listed = effect.formula("in")
    name = effect.names("player", listed, "as", item=True)
    body, restore = effect.effects("do"), effect.step(_restore)

    def take_next(table: Table, left: tuple[PackData, ...]) -> None:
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


def become(table: Table, seat: int) -> None:
    """The step that gives `me` back, once somebody else has acted."""
    table.me = seat


@builtin("act_as")
def act_as(effect: BuiltinEffect) -> Action:
    player, body, hand_back = effect.player("player"), effect.effects("do"), effect.step(become)

    def start(table: Table, _: None) -> None:
        table.push(hand_back, table.me)
        table.me = player(table)
        table.run(body)

    return start


@builtin("call", changes="flow")
def call(effect: BuiltinEffect) -> Action:
    name, procedures, given = effect.arguments["procedure"], effect.compiler.parameters, effect.part("with")
    arguments = {parameter: given.formula(parameter) for parameter in given.arguments}
    if effect.known("procedure", "procedure", name, procedures):
        effect.node.procedure, wanted = name, procedures[name]
        for parameter in given.arguments:
            if given.known(parameter, "parameter", parameter, wanted):
                given.names(parameter, arguments[parameter])
        for parameter in wanted:
            if parameter not in given.arguments:
                effect.fault("with", MESSAGES("missing_parameter", name=parameter))
    restore = effect.step(_restore)

    def start(table: Table, _: None) -> None:
        if arguments:
            names = table.state.locals
            table.push(restore, tuple((parameter, names.get(parameter)) for parameter in arguments))
            names.update({parameter: formula(table) for parameter, formula in arguments.items()})
        table.run(table.program.procedures[name])

    return start


@builtin("say")
def say(effect: BuiltinEffect) -> Action:
    text = effect.arguments
    blanks = effect.blanks(text)
    return lambda table, _: table.emit({"type": "say", "seat": table.me, "text": text, "values": blanks(table)})
