"""Paying and being paid."""

from __future__ import annotations

from typing import NamedTuple

from boardkit.engine.model import BANK, Holder, Seat
from boardkit.engine.program import Block
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, Effect, gives, warn
from boardkit.rules.effects.builtin import acting_as, builtin, cause_of
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import formula_node
from boardkit.rules.queries import constant
from boardkit.rules.types import Tag


class _Debt(NamedTuple):
    payer: Holder
    payee: Holder
    amount: int
    cause: str
    cash_before: int = -1
    """The payer's cash before their last attempt to raise money, or -1 before the first attempt."""


def has_money(effect: Effect) -> bool:
    """Whether the pack has money. If it has none, that is reported."""
    if effect.rules.money is None:
        effect.fault(None, MESSAGES("no_money"))
    return effect.rules.money is not None


def _compile_payment(effect: Effect, default_payer: str, default_payee: str) -> Action:
    gives(effect, "paid", Tag.NUMBER, always="short" not in effect.arguments)
    if not has_money(effect):
        return lambda table, _: None
    amount = effect.number("amount")
    written = constant(formula_node(amount).expr)
    if isinstance(written, int | float) and written < 0:
        warn(effect, "amount", MESSAGES("negative_sum", other="receive" if default_payee == BANK else "pay"))
    payer, payee = effect.account("from", default_payer), effect.account("to", default_payee)
    cause = cause_of(effect)

    def transfer(table: Table, _: None) -> None:
        table.state.locals["paid"] = table.pay(payer(table), payee(table), amount(table), cause(table))

    if "short" not in effect.arguments and "unpaid" not in effect.arguments:
        return transfer
    gives(effect, "owed", Tag.NUMBER)
    short, unpaid, act_as = effect.effects("short"), effect.effects("unpaid"), acting_as(effect)

    def as_payer(table: Table, debt: _Debt, effects: Block) -> None:
        act_as(table, Seat(debt.payer) if isinstance(debt.payer, int) else table.me)
        table.run(effects)

    def collect(table: Table, debt: _Debt) -> None:
        state, money = table.state, table.rules.money
        assert money is not None
        cash, due = state.cash.get(debt.payer, 0), debt.amount - debt.amount % money.step
        state.locals["owed"] = due
        if short and isinstance(debt.payer, int) and debt.cash_before < cash < due:
            if debt.cash_before < 0:
                table.emit({"type": "short_of_cash", "seat": debt.payer, "amount": due})
            table.push(again, debt._replace(cash_before=cash))
            as_payer(table, debt, short)
        else:
            paid = state.locals["paid"] = table.pay(debt.payer, debt.payee, debt.amount, debt.cause)
            if paid < due:
                as_payer(table, debt, unpaid)

    again = effect.step(collect)
    return lambda table, _: collect(table, _Debt(payer(table), payee(table), amount(table), cause(table)))


@builtin("pay", reads="cash", changes="cash")
def pay(effect: Effect) -> Action:
    return _compile_payment(effect, "me", BANK)


@builtin("receive", reads="cash", changes="cash")
def receive(effect: Effect) -> Action:
    return _compile_payment(effect, BANK, "me")
