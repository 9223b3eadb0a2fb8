"""Proposes a map's roads: a connected network with loops, few dead ends and no crossings."""

from __future__ import annotations

import heapq
from cmath import phase, rect
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from math import inf, radians
from typing import NamedTuple

from boardkit.components.graph import breadth_first
from boardkit.geography.plane import Area, Land, Ring, crosses, curve

Link = tuple[int, int]
"""The indexes of two towns, the lower first."""

_LINKS_PER_TOWN = 1.15
_MOST_LINKS_AT_A_TOWN = 4
# A link is left out if, seen from a third town, its ends are further apart than this: it would graze that town.
_MAX_LINK_ANGLE_SEEN_FROM_THIRD_TOWN = radians(140)
_MIN_ANGLE_BETWEEN_ROADS = radians(28)
_MIN_DETOUR_WORTH_A_SHORTCUT = 2.2
_BONUS_FOR_DEAD_END = 1.5
_MAX_TOWN_DISTANCE_OFFSHORE = 40
_POINTS_SAMPLED_PER_ROAD = 24
_ROAD_BENDS_TRIED = (0, 0.14, -0.14)
_FERRY_SHARE_AT_SEA = 0.22
_LONGEST_BRIDGE = 30
_GOLDEN_ANGLE = 2.39996


class Network(NamedTuple):
    roads: list[Link]
    ferries: list[Link]


def propose_roads(
    towns: Sequence[complex],
    outline: Sequence[Ring] = (),
    nearby_land: Sequence[Ring] = (),
    given: Collection[Link] = (),
    refused: Collection[Link] = (),
) -> Network:
    """The links to add to those that are `given`. All points are those of a `Projection`."""
    planner = _RoadPlanner(towns, Land(outline), Area(nearby_land), given, refused)
    planner.connect()
    planner.add_short_cuts()
    planner.double_lone_ferries()
    planner.close_dead_ends()
    links = sorted(planner.chosen.difference(given))
    return Network([one for one in links if one not in planner.by_sea], [one for one in links if one in planner.by_sea])


class _RoadPlanner:
    def __init__(
        self, towns: Sequence[complex], land: Land, abroad: Area, given: Collection[Link], refused: Collection[Link]
    ) -> None:
        self._land, self._neighbouring_land = land, abroad
        self._island_by_town = [land.island_near(town, _MAX_TOWN_DISTANCE_OFFSHORE) for town in towns]
        # Each town is nudged in a different direction, so that two at the same point still have a line between them.
        self._towns = [
            land.ashore(town, _MAX_TOWN_DISTANCE_OFFSHORE) + rect(0.2, at * _GOLDEN_ANGLE)
            for at, town in enumerate(towns)
        ]
        self._neighbours: list[list[int]] = [[] for _ in towns]
        self.chosen: set[Link] = set()
        self.by_sea: set[Link] = set()
        for link in given:
            self._add_road(link)
        self._cost_by_link = {link: self._link_cost(link) for link in self._possible_links() if link not in refused}
        self._links_cheapest_first = sorted(self._cost_by_link, key=self._cost_by_link.__getitem__)

    def _possible_links(self) -> Iterator[Link]:
        """The links that graze no town. They include the Gabriel graph, which is connected and has no crossing."""
        towns = self._towns
        nearest = [sorted(towns, key=lambda other: abs(other - town))[1:] for town in towns]
        for one, other in combinations(range(len(towns)), 2):
            a, b = towns[one], towns[other]
            if all(
                c in (a, b) or abs(phase((a - c) / (b - c))) < _MAX_LINK_ANGLE_SEEN_FROM_THIRD_TOWN
                for c in nearest[one]
            ):
                yield one, other

    def _link_cost(self, link: Link) -> float:
        """A link's length, increased where a road leaves the land or the map, and where a ferry is not at sea."""
        start, end = (self._towns[town] for town in link)
        if not self._land.rings:
            return abs(end - start)
        one, other = (self._island_by_town[town] for town in link)
        # A road along a coast is drawn with a slight bend, so a shallow bay is no obstacle.
        at_sea, outside = min(
            self._shares_at_sea_and_abroad(curve(start, end, bend, _POINTS_SAMPLED_PER_ROAD))
            for bend in _ROAD_BENDS_TRIED
        )
        # Two parts of a map that another country's land joins need no ferry.
        is_overseas = one != other and (at_sea > 0 or not outside)
        if is_overseas or at_sea > _FERRY_SHARE_AT_SEA or at_sea * abs(end - start) > _LONGEST_BRIDGE:
            self.by_sea.add(link)
            return abs(end - start) * (2.5 + 5 * (1 - at_sea))
        return abs(end - start) * (1 + 8 * at_sea + 3 * outside)

    def _shares_at_sea_and_abroad(self, course: Sequence[complex]) -> tuple[float, float]:
        """The share of a course that is at sea, and the share that is off the map's own land."""
        outside = [point for point in course if point not in self._land]
        return sum(point not in self._neighbouring_land for point in outside) / len(course), len(outside) / len(course)

    def _add_road(self, link: Link) -> None:
        self.chosen.add(link)
        self._neighbours[link[0]].append(link[1])
        self._neighbours[link[1]].append(link[0])

    def _crosses_a_road(self, link: Link) -> bool:
        towns = self._towns
        return any(crosses(towns[link[0]], towns[link[1]], towns[one], towns[other]) for one, other in self.chosen)

    def _can_add_road(self, link: Link, narrowest: float = _MIN_ANGLE_BETWEEN_ROADS) -> bool:
        """Whether a link can be added without a crossing, a crowded junction or a fork that is hard to read."""
        towns = self._towns
        for here, there in (link, link[::-1]):
            way, others = towns[there] - towns[here], self._neighbours[here]
            is_sharp = any(abs(phase((towns[other] - towns[here]) / way)) < narrowest for other in others)
            if is_sharp or len(others) >= _MOST_LINKS_AT_A_TOWN:
                return False
        return not self._crosses_a_road(link)

    def connect(self) -> None:
        """Builds a minimum spanning tree, by Kruskal's algorithm. It crosses a given road only if it has to."""
        group = list(range(len(self._towns)))

        def join(link: Link) -> None:
            old, new = group[link[0]], group[link[1]]
            group[:] = [new if one == old else one for one in group]

        for link in self.chosen:
            join(link)
        for may_cross in (False, True):
            for link in self._links_cheapest_first:
                if group[link[0]] != group[link[1]] and (may_cross or not self._crosses_a_road(link)):
                    join(link)
                    self._add_road(link)

    def close_dead_ends(self) -> None:
        longest = 5 * self._median_link_cost()
        for narrowest in (_MIN_ANGLE_BETWEEN_ROADS, _MIN_ANGLE_BETWEEN_ROADS / 2):
            for link in self._links_cheapest_first:
                ends = [town for town in link if len(self._neighbours[town]) == 1]
                # A remote town, such as one on an island, may have a second link about as dear as its first.
                first = (
                    self._cost_by_link.get(_ordered_town_pair(town, self._neighbours[town][0]), 0) for town in ends
                )
                if (
                    ends
                    and self._cost_by_link[link] <= max(longest, 2.5 * max(first))
                    and self._can_add_road(link, narrowest)
                ):
                    self._add_road(link)

    def add_short_cuts(self) -> None:
        """Adds the links that save the longest detours for their cost, as a greedy spanner does."""
        # A saving can only shrink as links are added, so one that is still the best when worked out again is the best.
        queue = [(-inf, link) for link in self._links_cheapest_first if link not in self.chosen]
        heapq.heapify(queue)
        while queue and len(self.chosen) < _LINKS_PER_TOWN * len(self._towns):
            _, link = heapq.heappop(queue)
            saving = self._distance_by_road(*link) / self._cost_by_link[link] if self._can_add_road(link) else 0
            saving *= _BONUS_FOR_DEAD_END ** sum(len(self._neighbours[town]) == 1 for town in link)
            if saving < _MIN_DETOUR_WORTH_A_SHORTCUT:
                continue
            if queue and saving < -queue[0][0]:
                heapq.heappush(queue, (-saving, link))
            else:
                self._add_road(link)

    def double_lone_ferries(self) -> None:
        """Gives a second way in to each group of towns that one ferry alone serves, since it is a large dead end."""
        for ferry in sorted(self.chosen & self.by_sea):

            def onward(town: int, closed: Link = ferry) -> list[int]:
                return [other for other in self._neighbours[town] if _ordered_town_pair(town, other) != closed]

            side = set(breadth_first([ferry[0]], onward))
            if ferry[1] not in side and min(len(side), len(self._towns) - len(side)) > 1:
                dearest = max(3 * self._cost_by_link[ferry], 10 * self._median_link_cost())
                across = (link for link in self._links_cheapest_first if (link[0] in side) != (link[1] in side))
                usable = (link for link in across if self._cost_by_link[link] <= dearest and self._can_add_road(link))
                if second := next((link for link in usable if set(link).isdisjoint(ferry)), None):
                    self._add_road(second)

    def _median_link_cost(self) -> float:
        costs = sorted(self._cost_by_link[link] for link in self.chosen if link in self._cost_by_link)
        return costs[len(costs) // 2] if costs else inf

    def _distance_by_road(self, start: int, end: int) -> float:
        """Dijkstra's algorithm."""
        queue, seen = [(0.0, start)], set()
        while queue:
            distance, town = heapq.heappop(queue)
            if town == end:
                return distance
            if town not in seen:
                seen.add(town)
                for other in self._neighbours[town]:
                    step = self._cost_by_link.get(_ordered_town_pair(town, other)) or abs(
                        self._towns[other] - self._towns[town]
                    )
                    heapq.heappush(queue, (distance + step, other))
        return 0


def _ordered_town_pair(one: int, other: int) -> Link:
    return min(one, other), max(one, other)
