"""What a payment is put down to: `square:ID`, `card:REF`, or `rule:NAME` for a section or a procedure."""

from __future__ import annotations

from collections.abc import Callable

from boardkit.engine.table import Table
from boardkit.rules.effect import BuiltinEffect
from boardkit.rules.formulas.names import here
from boardkit.rules.queries import reads_name


def cause_of(effect: BuiltinEffect) -> Callable[[Table], str]:
    """Call it once the effect's formulas are read: a procedure that reads `square` acts for that square."""
    section, *within = effect.node.path
    cause = f"rule:{within[0] if section in ('procedures', 'decks') else section}"
    if section == "decks" and within[1] == "cards" and not effect.rules.decks[str(within[0])].secret:
        refs = [ref for ref, card in effect.rules.cards.items() if card.deck == within[0]]
        cause = f"card:{refs[int(within[2])]}"
    if section not in ("kinds", "board") and not (
        section == "procedures" and reads_name(effect.node.formulas, "square")
    ):
        return lambda table: cause
    by_square: dict[str | None, str] = {square: f"square:{square}" for square in effect.rules.squares}
    return lambda table: by_square.get(here(table, table.me), cause)
