"""Finds who meets the pack's goal, and how near a seat is to completing its goal card."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict, TypeVar

from boardkit.engine.model import Card, CardRef, Seat
from boardkit.engine.table import Table

_Result = TypeVar("_Result")


class GoalProgress(TypedDict):
    """A seat's goal card, and which of the cards that it lists are held and missing."""

    card: CardRef
    need: int
    held: list[CardRef]
    missing: list[CardRef]


def as_seat(table: Table, seat: int, formula: Callable[[Table], _Result]) -> _Result:
    """Evaluates a formula with this seat as `me`."""
    me, table.me = table.me, Seat(seat)
    try:
        return formula(table)
    finally:
        table.me = me


def _goal_card(table: Table, seat: int) -> Card | None:
    goal = table.program.goal
    ref = None if goal is None or goal.card is None else as_seat(table, seat, goal.card)
    return None if ref is None else table.rules.cards[ref]


def seat_at_goal(table: Table) -> Seat | None:
    """The first seat that meets the goal, looking in order of play from the seat whose turn it is."""
    goal, state = table.program.goal, table.state
    if goal is None:
        return None
    for seat in state.order.in_game(state.current):
        hand = state.hands[seat]
        card = _goal_card(table, seat) if goal.card and len(hand) >= goal.fewest_cards else None
        if card and card.collect and len(hand) >= card.need and len(set(card.collect).intersection(hand)) >= card.need:
            return seat
        if goal.when is not None and as_seat(table, seat, goal.when):
            return seat
    return None


def goal_progress(table: Table, seat: int) -> GoalProgress | None:
    card = _goal_card(table, seat)
    if card is None:
        return None
    wanted, hand = card.collect or (), set(table.state.hands[seat])
    return {
        "card": card.ref,
        "need": card.need or 1,
        "held": [ref for ref in wanted if ref in hand],
        "missing": [ref for ref in wanted if ref not in hand],
    }


def payoffs(table: Table) -> list[float]:
    """What each seat gets from a finished game: the pack's `payoff`, or else 1 for a winner and 0 for the others."""
    ending = table.state.ending
    assert ending is not None
    if table.program.payoff is None:
        return [int(seat in ending.winners) for seat in table.config.seats]
    return [payoff_if_won_by(table, ending.winners, seat) for seat in table.config.seats]


def payoff_if_won_by(table: Table, winners: tuple[Seat, ...], seat: int) -> float:
    """The pack's `payoff` for a seat, if the game ended now with these winners."""
    assert table.program.payoff is not None
    table.bound.update(won=seat in winners, winners=winners)
    table.work = 0
    payoff: float = +as_seat(table, seat, table.program.payoff)
    return payoff
