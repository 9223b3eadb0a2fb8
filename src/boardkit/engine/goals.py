"""Who meets the pack's goal, and how near each seat is to that of its card."""

from __future__ import annotations

from typing import TypedDict

from boardkit.engine.model import Card, Material, PackData
from boardkit.engine.program import Compiled
from boardkit.engine.table import Table


class GoalProgress(TypedDict):
    """A seat's goal card, with what it holds and lacks of that card's list."""

    card: str
    need: int
    held: list[str]
    missing: list[str]


def as_seat(table: Table, seat: int, formula: Compiled) -> PackData:
    """A formula's value with a seat as `me`."""
    me, table.me = table.me, seat
    try:
        return formula(table)
    finally:
        table.me = me


def wanted_by(rules: Material, card: Card) -> tuple[tuple[str, ...], int]:
    assert rules.goal_cards is not None
    listed: tuple[str, ...] = card.fields.get(rules.goal_cards.collect, ())
    return listed, card.fields.get("need") or len(set(listed)) or 1


def seat_at_goal(table: Table) -> int | None:
    """The first seat that meets the goal, from the one whose turn it is."""
    goal, state = table.program.goal, table.state
    if goal is None:
        return None
    for seat in state.order.lineups[state.current]:
        if (
            len(state.hands[seat]) >= goal.fewest_cards
            and goal.card
            and (ref := as_seat(table, seat, goal.card)) is not None
        ):
            (listed, need), hand = wanted_by(table.rules, table.rules.cards[ref]), state.hands[seat]
            if len(hand) >= need and len(set(listed).intersection(hand)) >= need:
                return seat
        if goal.when is not None and as_seat(table, seat, goal.when):
            return seat
    return None


def goal_progress(table: Table, seat: int) -> GoalProgress | None:
    goal = table.program.goal
    ref = None if goal is None or goal.card is None else as_seat(table, seat, goal.card)
    if ref is None:
        return None
    (listed, need), hand = wanted_by(table.rules, table.rules.cards[ref]), set(table.state.hands[seat])
    return {
        "card": ref,
        "need": need,
        "held": [ref for ref in listed if ref in hand],
        "missing": [ref for ref in listed if ref not in hand],
    }
