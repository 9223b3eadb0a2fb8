"""Money. A payment only moves it between wallets, and a balance is never negative."""

from __future__ import annotations

from dataclasses import dataclass


def payable(amount: int, balance: int | None, step: int = 1) -> int:
    """How much of `amount` can be paid: at most `balance`, if there is one, rounded down to a multiple of `step`."""
    if amount < 0:
        raise ValueError(f"a payment cannot be negative ({amount})")
    if balance is not None and balance < amount:
        amount = balance
    return amount - amount % step


@dataclass(slots=True)
class Wallet:
    """A balance. Payments are rounded down to a multiple of `step`."""

    balance: int = 0
    step: int = 1

    def __post_init__(self) -> None:
        if self.balance < 0 or self.step < 1:
            raise ValueError("a wallet needs a balance of at least 0 and a step of at least 1")

    def can_afford(self, amount: int) -> bool:
        return amount <= self.balance

    def pay(self, amount: int, to: Wallet) -> int:
        """Pays as much of `amount` as there is, and returns what was paid."""
        paid = payable(amount, self.balance, self.step)
        self.balance -= paid
        to.balance += paid
        return paid
