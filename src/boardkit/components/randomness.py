"""Random numbers that depend only on a seed, a source and a count, so that any one can be had again."""

from __future__ import annotations

import random
from bisect import bisect_right
from collections.abc import Sequence
from hashlib import blake2b
from itertools import accumulate

_MASK = (1 << 64) - 1
_GAMMA, _FIRST_MIX, _SECOND_MIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


def key_of(*parts: object) -> int:
    """A 64-bit key that is the same in every process."""
    return int.from_bytes(blake2b("\0".join(map(str, parts)).encode("utf-8"), digest_size=8).digest(), "big")


def nth(key: int, count: int) -> int:
    """The 64-bit number at `count` in the SplitMix64 sequence that starts from `key`."""
    return pick(key, count, _MASK + 1)


def pick(key: int, count: int, outcomes: int, weights: Sequence[float] | None = None) -> int:
    """The index of the outcome that comes up at `count`."""
    bits = (key + (count + 1) * _GAMMA) & _MASK
    bits = ((bits ^ (bits >> 30)) * _FIRST_MIX) & _MASK
    bits = ((bits ^ (bits >> 27)) * _SECOND_MIX) & _MASK
    bits ^= bits >> 31
    if weights is None:
        return bits * outcomes >> 64
    edges = list(accumulate(weights))
    return bisect_right(edges, (bits >> 11) / (1 << 53) * edges[-1], hi=outcomes - 1)


_LANES = 64
_ONES = sum(1 << 128 * lane for lane in range(_LANES))
_MASKS = _MASK * _ONES
_GAMMAS = sum((lane + 1) * _GAMMA << 128 * lane for lane in range(_LANES))


def picks(key: int, first: int, outcomes: int) -> bytes:
    """What `pick` gives at 64 counts in a row, for at most 256 outcomes, worked out side by side in one integer."""
    bits = (((key + first * _GAMMA) & _MASK) * _ONES + _GAMMAS) & _MASKS
    bits = ((bits ^ (bits >> 30)) & _MASKS) * _FIRST_MIX & _MASKS
    bits = ((bits ^ (bits >> 27)) & _MASKS) * _SECOND_MIX & _MASKS
    return (((bits ^ (bits >> 31)) & _MASKS) * outcomes).to_bytes(16 * _LANES, "little")[8::16]


class Stream(random.Random):
    """A `random.Random` that costs nothing to seed, since a bot gets a new one for each decision."""

    def __init__(self, key: int = 0) -> None:
        self._key = key
        self._count = 0
        self.gauss_next = None

    def seed(self, a: object = None, version: int = 2) -> None:
        self.setstate((key_of(a), 0))

    def getstate(self) -> tuple[int, int]:
        return self._key, self._count

    def setstate(self, state: tuple[int, ...]) -> None:
        self._key, self._count = state

    def getrandbits(self, k: int, /) -> int:
        if k > 64:
            return self.getrandbits(k - 64) << 64 | self.getrandbits(64)
        self._count += 1
        return nth(self._key, self._count) >> (64 - k)

    def random(self) -> float:
        return self.getrandbits(53) / (1 << 53)
