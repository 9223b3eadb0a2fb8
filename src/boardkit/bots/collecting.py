"""How well placed a player is to collect the cards that their goal lists."""

from __future__ import annotations

from collections.abc import Mapping
from math import log1p

from boardkit.engine.goals import GoalProgress
from boardkit.engine.model import Material
from boardkit.engine.table import Table

# In cards collected. Each has diminishing returns.
_NEAR_SQUARES = 0.6
_IN_RIVALS_HANDS = 0.25
_SPARES = 0.3
_OTHER_CARDS = 0.5
_FADING_BY_STEP = 0.8


class Collecting:
    def __init__(self, rules: Material, prices: Mapping[str, int]) -> None:
        self._rules = rules
        self._prices = prices
        self._nearness: dict[str, dict[str, float]] = {}

    def prospects(self, table: Table, seat: int, goal: GoalProgress) -> float:
        """What a seat has beside the cards that count, as a number of such cards."""
        state, cards = table.state, self._rules.cards
        held, missing = goal["held"], goal["missing"]
        decks = {cards[ref].deck for ref in held + missing}
        hand = state.hands[seat]
        same_sort = sum([cards[ref].deck in decks for ref in hand])
        others = len(hand) - same_sort - (goal["card"] in hand)
        worth = _SPARES * log1p(same_sort - len(held)) + _OTHER_CARDS * log1p(max(others, 0))
        with_rivals = set().union(*[state.hands[rival] for rival in table.clockwise(seat)[1:]])
        worth += _IN_RIVALS_HANDS * log1p(len(with_rivals.intersection(missing)))
        in_decks = set().union(*[state.piles[deck].cards for deck in decks])
        on_sale = [ref for ref in missing if ref in in_decks]
        if self._rules.graph is not None:
            nearness = self._nearness_from(state.squares[seat])
            worth += _NEAR_SQUARES * log1p(sum([nearness.get(ref, 0) for ref in on_sale]))
        left = goal["need"] - len(held)
        bill = sum(sorted([self._prices.get(ref, 0) for ref in on_sale])[: max(left, 0)])
        if bill > 0:
            # Money matters little while it covers the cheapest way to finish several times over.
            worth -= left * (bill / (bill + state.cash.get(seat, 0))) ** 2
        return worth

    def _nearness_from(self, start: str) -> dict[str, float]:
        """For each card that a square offers, from 1 down to 0 as that square is farther off."""
        if start not in self._nearness:
            assert self._rules.graph is not None
            nearness: dict[str, float] = {}
            for square, steps in self._rules.graph.distances(start).items():
                card = self._rules.squares[square].fields.get("card")
                if card and steps:
                    nearness.setdefault(card, _FADING_BY_STEP**steps)
            self._nearness[start] = nearness
        return self._nearness[start]
