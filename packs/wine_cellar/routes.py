"""What the greedy bot works out once for a map: where a drive can stop, and what lies ahead from there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import mul

from boardkit import Graph

Heading = tuple[str, str | None]
"""A square, and the one that the pawn came from."""
Worths = Mapping[str, float]

# How much a square counts for less with each step beyond the reach of one roll.
_FADING = 0.85
_ONE_ROLL = 6
_AHEAD = 0.1


class Routes:
    """`offers` gives what each square has: its bottle, or else its kind. Worths go by that."""

    def __init__(self, graph: Graph, offers: Mapping[str, str], u_turns: bool) -> None:
        self._graph, self._u_turns = graph, u_turns
        self._offers = offers
        self._stops: dict[tuple[Heading, int], tuple[Heading, ...]] = {}
        self._outlooks: dict[Heading, dict[str, float]] = {}

    def _onwards(self, headings: Sequence[Heading]) -> list[Heading]:
        exits = self._graph.exits
        return list(dict.fromkeys((to, at) for at, behind in headings for to in exits(at, behind, self._u_turns)))

    def _stops_after(self, heading: Heading, steps: int) -> tuple[Heading, ...]:
        if (heading, steps) not in self._stops:
            headings = [heading]
            for _ in range(steps):
                headings = self._onwards(headings) or headings
            self._stops[heading, steps] = tuple(headings)
        return self._stops[heading, steps]

    def _weights(self, heading: Heading) -> dict[str, float]:
        """For each offer, how much its squares count to a pawn that must keep this heading."""
        if heading not in self._outlooks:
            nearness: dict[str, float] = {}
            seen, front, steps = {heading}, [heading], 0
            while front:
                steps += 1
                front = [ahead for ahead in self._onwards(front) if ahead not in seen]
                seen.update(front)
                for square, _ in front:
                    nearness.setdefault(square, _AHEAD * _FADING ** max(steps - _ONE_ROLL, 0))
            weights = self._outlooks[heading] = defaultdict(float)
            for square, weight in nearness.items():
                weights[self._offers[square]] += weight
        return self._outlooks[heading]

    def outlook(self, heading: Heading, worths: Worths) -> float:
        """What can be hoped of the squares ahead."""
        return float(sum(map(mul, map(self._weights(heading).__getitem__, worths), worths.values())))

    def prospect(self, heading: Heading, worths: Worths) -> float:
        """What stopping here brings, now and later."""
        return worths.get(self._offers[heading[0]], 0) + self.outlook(heading, worths)

    def best_stop(self, heading: Heading, steps: int, worths: Worths) -> float:
        return max([self.prospect(stop, worths) for stop in self._stops_after(heading, steps)])

    def best_outlook(self, square: str, worths: Worths) -> float:
        """The outlook with the best of the headings that a pawn could have here."""
        return max([self.outlook((square, behind), worths) for behind in self._graph.neighbours(square)], default=0)

    def best_in_reach(self, square: str, worths: Worths) -> float:
        """The worth of the best square within one roll, in any direction."""
        distances = self._graph.distances(square).items()
        return max(
            [worths.get(self._offers[other], 0) for other, steps in distances if 0 < steps <= _ONE_ROLL], default=0
        )
