"""Paying and being paid."""

from __future__ import annotations

from boardkit.compiler.effect import Action, BuiltinEffect
from boardkit.compiler.formulas import term_of
from boardkit.effects.builtin import builtin
from boardkit.engine.table import Table
from boardkit.language.faults import MESSAGES
from boardkit.language.types import Sort
from boardkit.model import BANK
from boardkit.rules.queries import constant


def has_money(effect: BuiltinEffect) -> bool:
    """Whether the pack has money. If it has none, that is reported."""
    if effect.rules.money is None:
        effect.fault(None, MESSAGES("no_money"))
    return effect.rules.money is not None


def _payment(effect: BuiltinEffect, default_payer: str, default_payee: str) -> Action:
    effect.names("paid", Sort.NUMBER)
    if not has_money(effect):
        return lambda table, _: None
    amount = effect.number("amount")
    written = constant(term_of(amount).expr)
    if isinstance(written, int | float) and written < 0:
        effect.warn("amount", MESSAGES("negative_sum", other="receive" if default_payee == BANK else "pay"))
    payer, payee = effect.account("from", default_payer), effect.account("to", default_payee)

    def transfer(table: Table, _: None) -> None:
        table.state.locals["paid"] = table.pay(payer(table), payee(table), amount(table))

    return transfer


@builtin("pay", reads="cash", changes="cash")
def pay(effect: BuiltinEffect) -> Action:
    return _payment(effect, "me", BANK)


@builtin("receive", reads="cash", changes="cash")
def receive(effect: BuiltinEffect) -> Action:
    return _payment(effect, BANK, "me")
