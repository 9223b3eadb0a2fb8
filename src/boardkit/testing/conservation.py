"""Cards and money are neither made nor lost, and move only as the events say."""

from __future__ import annotations

from collections import Counter

from boardkit.engine.model import Holder
from boardkit.game.game import Game
from boardkit.game.referee import referee_view, secret_events
from boardkit.testing.findings import Broken


def _name(game: Game, holder: Holder) -> str:
    return game.players[holder].name if isinstance(holder, int) else holder


def check_cards(before: Game | None, after: Game) -> None:
    old, state = referee_view(before or after, before is None), referee_view(after)
    moved = [event for event in secret_events(after, old.event_count) if event["type"] == "card"]
    if not moved and old.hands == state.hands and old.piles == state.piles:
        return
    check_all_cards_are_there(after)
    for holder, hand in state.hands.items():
        told = Counter(old.hands[holder])
        for event in moved:
            told[f"{event['deck']}/{event['card']}"] += (event["to"] == holder) - (event["from"] == holder)
        told.subtract(hand)
        if ref := next((ref for ref, count in told.items() if count), None):
            raise Broken("cards.untold", card=ref, holder=_name(after, holder))


def check_all_cards_are_there(game: Game) -> None:
    state, cards = referee_view(game), game.pack.rules.cards
    found = Counter(ref for hand in state.hands.values() for ref in hand)
    for pile in state.piles.values():
        found.update(pile.cards + pile.discards)
    for ref in (*cards, *found.keys() - cards.keys()):
        copies = cards[ref].copies if ref in cards else 0
        if found[ref] != copies:
            raise Broken("cards.count", card=ref, count=found[ref], copies=copies)


def check_money(before: Game | None, after: Game) -> None:
    old, cash, money = referee_view(before or after, before is None), referee_view(after).cash, after.pack.rules.money
    if money is None:
        return
    if sum(cash.values()) != sum(old.cash.values()):
        raise Broken("money.total", change=f"{sum(cash.values()) - sum(old.cash.values()):+}")
    told = Counter(old.cash)
    for event in secret_events(after, old.event_count):
        if event["type"] == "pay":
            told[event["from"]] -= event["amount"]
            told[event["to"]] += event["amount"]
    for holder, amount in cash.items():
        if amount != told[holder]:
            raise Broken("money.untold", holder=_name(after, holder), amount=amount, told=told[holder])
        if amount < 0 and (holder != "bank" or money.total is not None):
            raise Broken("money.debt", holder=_name(after, holder), amount=amount)
