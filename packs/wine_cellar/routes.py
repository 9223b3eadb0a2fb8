"""Where a drive can stop on the map, and which squares lie ahead. The greedy bot caches both."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from operator import mul

from boardkit import Graph

Heading = tuple[str, str | None]
"""A pawn's square, and the square that it came from."""
Worths = Mapping[str, float]

# A square's weight is multiplied by this factor for each step beyond the reach of one roll.
_DISCOUNT_PER_STEP = 0.85
_MAX_ROLL = 6
_WEIGHT_OF_SQUARE_AHEAD = 0.1


class Routes:
    """Values places on the map. `offers` maps each square to its bottle, or else its kind: the keys of `Worths`."""

    def __init__(self, graph: Graph, offers: Mapping[str, str], u_turns: bool) -> None:
        self._graph, self._allows_u_turns = graph, u_turns
        self._offer_by_square = offers
        self._stops_cache: dict[tuple[Heading, int], tuple[Heading, ...]] = {}
        self._weights_by_heading: dict[Heading, dict[str, float]] = {}
        self._headings_after = cache(self._list_headings_after)

    def _list_headings_after(self, heading: Heading) -> list[Heading]:
        return [(to, heading[0]) for to in self._graph.exits(*heading, self._allows_u_turns)]

    def _headings_one_step_on(self, headings: Sequence[Heading]) -> list[Heading]:
        return list(dict.fromkeys(chain.from_iterable(map(self._headings_after, headings))))

    def _stops_after(self, heading: Heading, steps: int) -> tuple[Heading, ...]:
        if (heading, steps) not in self._stops_cache:
            headings = [heading]
            for _ in range(steps):
                headings = self._headings_one_step_on(headings) or headings
            self._stops_cache[heading, steps] = tuple(headings)
        return self._stops_cache[heading, steps]

    def _offer_weights(self, heading: Heading) -> dict[str, float]:
        """Weighs each offer by how near its squares are, for a pawn that must drive on with this heading."""
        if heading not in self._weights_by_heading:
            nearness: dict[str, float] = {}
            seen, front, steps = {heading}, [heading], 0
            while front:
                steps += 1
                front = [ahead for ahead in self._headings_one_step_on(front) if ahead not in seen]
                seen.update(front)
                for square, _ in front:
                    nearness.setdefault(
                        square, _WEIGHT_OF_SQUARE_AHEAD * _DISCOUNT_PER_STEP ** max(steps - _MAX_ROLL, 0)
                    )
            weights = self._weights_by_heading[heading] = defaultdict(float)
            for square, weight in nearness.items():
                weights[self._offer_by_square[square]] += weight
        return self._weights_by_heading[heading]

    def outlook(self, heading: Heading, worths: Worths) -> float:
        """The value of the squares ahead of a pawn, weighted by how near they are."""
        return float(sum(map(mul, map(self._offer_weights(heading).__getitem__, worths), worths.values())))

    def prospect(self, heading: Heading, worths: Worths) -> float:
        """The value of stopping on a square: what it offers now, plus the outlook from there."""
        return worths.get(self._offer_by_square[heading[0]], 0) + self.outlook(heading, worths)

    def best_stop(self, heading: Heading, steps: int, worths: Worths) -> float:
        return max([self.prospect(stop, worths) for stop in self._stops_after(heading, steps)])

    def best_outlook(self, square: str, worths: Worths) -> float:
        """The best outlook from a square, over all the directions that a pawn could have come from."""
        return max([self.outlook((square, behind), worths) for behind in self._graph.neighbours(square)], default=0)

    def best_in_reach(self, square: str, worths: Worths) -> float:
        """The worth of the best square within one roll, in any direction."""
        distances = self._graph.distances(square).items()
        return max(
            [worths.get(self._offer_by_square[other], 0) for other, steps in distances if 0 < steps <= _MAX_ROLL],
            default=0,
        )
