"""Deals out kinds of square along a journey, in the proportions of a base's board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

_GOLDEN_RATIO = 0.618034


def deal_kinds(weights: Mapping[str, int], count: int) -> list[str]:
    """`count` kinds, in proportion to `weights`, with those that are alike far apart.

    Every kind is there at least once. If there is no room for that, the last ones of `weights` are left out.
    """
    shares = Counter(list(weights)[:count])
    while shares.total() < count:
        # This is the Sainte-Laguë method of sharing out seats.
        shares[max(weights, key=lambda kind: weights[kind] / (2 * shares[kind] + 1))] += 1
    spaced = [
        ((turn + rank * _GOLDEN_RATIO % 1) / share, kind)
        for rank, (kind, share) in enumerate(shares.most_common(), 1)
        for turn in range(share)
    ]
    return [kind for _, kind in sorted(spaced)]
