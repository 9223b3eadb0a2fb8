"""`roads: auto` gives a connected network with loops, few dead ends and no crossings."""

import random
from collections import Counter
from itertools import combinations

import pytest

from boardkit.components import Graph
from boardkit.geography.plane import box_ring, crosses
from boardkit.geography.roads import propose_roads


def scattered(seed, count=50):
    rng = random.Random(seed)
    return [complex(rng.uniform(0, 2000), rng.uniform(0, 1400)) for _ in range(count)]


def reached(links, count):
    return len(Graph([(str(a), str(b)) for a, b in links], map(str, range(count))).distances("0"))


@pytest.mark.parametrize(
    "towns", [*map(scattered, range(5)), [complex(x, y) * 200 for x in range(6) for y in range(6)]]
)
def test_the_network_is_connected_with_loops_few_dead_ends_and_no_crossing(towns):
    roads, ferries = propose_roads(towns)
    assert not ferries and reached(roads, len(towns)) == len(towns)
    assert len(roads) >= 1.1 * len(towns)
    assert list(Counter(end for road in roads for end in road).values()).count(1) <= 3
    assert not any(crosses(*(towns[end] for end in (*one, *other))) for one, other in combinations(roads, 2))


@pytest.mark.parametrize("towns", [[0j], [0j, 5j], [7j] * 6, [complex(x * 100) for x in range(8)]])
def test_towns_in_a_line_or_on_one_spot_are_joined(towns):
    assert reached(propose_roads(towns).roads, len(towns)) == len(towns)


def test_only_what_crosses_the_sea_is_a_ferry_and_an_island_gets_two():
    towns = [complex(x, y) for x in (100, 400, 700, 1300, 1600) for y in (100, 450, 800)]
    islands = [box_ring(0, 800 + 900j), box_ring(1200, 1700 + 900j)]
    roads, ferries = propose_roads(towns, islands)
    assert len(ferries) >= 2 and all(one < 9 <= other for one, other in ferries)
    assert not any(one < 9 <= other for one, other in roads)
    assert propose_roads(towns, islands, nearby_land=[box_ring(790 - 500j, 1210 + 1500j)]).ferries == []
