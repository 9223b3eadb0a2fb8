"""The possible worlds in which a search tries its moves: a deal of what is hidden, and the luck to come."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate, count
from math import exp, log, sqrt
from typing import NamedTuple

from boardkit.components.randomness import nth
from boardkit.engine.goals import goal_progress
from boardkit.engine.model import PackData
from boardkit.engine.runner import Runner
from boardkit.engine.state import OpenChance
from boardkit.game.internals import information_set
from boardkit.game.situation import Situation

BATCH = 6
"""Worlds come by so many, and share out each draw's outcomes among them: all six faces of a die come up."""

_DEALS = 30
# The share of its cards that a player is taken to hold because its goal lists them.
_ON_PURPOSE = 0.5


class World(NamedTuple):
    game: Runner
    key: int
    rank: int
    """Its place in its batch."""

    def outcome(self, draw: OpenChance, occasion: int) -> PackData:
        """The same for the same occasion whatever was played before, so that moves are compared on equal luck."""
        bits = nth(self.key, occasion)
        part = (self.rank * (1 if bits & 1 else -1) + (bits >> 1)) % BATCH
        share = (part + (nth(bits, self.rank) >> 12) / (1 << 52)) / BATCH
        if draw.weights is None:
            return draw.outcomes[min(int(share * len(draw.outcomes)), len(draw.outcomes) - 1)]
        return draw.outcomes[_index_at(share, draw.weights)]


def batches(situation: Situation) -> Iterator[list[World]]:
    """Endless batches, in which a deal comes up as often as it is plausible."""
    rng, knowledge = situation.random, information_set(situation)
    varies = not knowledge.is_complete
    weighs = varies and situation.pack.rules.goal_cards is not None
    for _ in count():
        deals = [knowledge.imagine(afresh=True) for _ in range(_DEALS if weighs else BATCH if varies else 1)]
        fits = [_plausibility(deal, situation.seat) if weighs else 0.0 for deal in deals]
        weights = [exp(fit - max(fits)) for fit in fits]
        # Weighing costs time, so its deals serve several batches.
        for _ in range(_DEALS // BATCH if weighs else 1):
            key, offset = rng.getrandbits(64), rng.random()
            yield [World(deals[_index_at((rank + offset) / BATCH, weights)], key, rank) for rank in range(BATCH)]


def _index_at(share: float, weights: Iterable[float]) -> int:
    edges = list(accumulate(weights))
    point = share * edges[-1]
    return next((at for at, edge in enumerate(edges) if edge > point), edges.index(edges[-1]))


def _plausibility(table: Runner, seat: int) -> float:
    """The log of how well the goals dealt to the others explain the cards that they have collected."""
    rules, fit = table.rules, 0.0
    rivals = table.clockwise(seat)[1:]
    for rival in rivals:
        goal = goal_progress(table, rival)
        listed = [] if goal is None else goal["held"] + goal["missing"]
        if goal is not None and listed:
            deck = rules.cards[listed[0]].deck
            kinds, owned = len(set(rules.decks[deck].cards)), len(set(table.cards_of(rival, deck)))
            fit += len(goal["held"]) * log(_ON_PURPOSE * kinds / len(listed) + 1 - _ON_PURPOSE)
            fit += (owned - len(goal["held"])) * log(1 - _ON_PURPOSE)
    # Few deals fit several rivals at once, and the best one must not take all the weight.
    return fit / sqrt(max(len(rivals), 1))
