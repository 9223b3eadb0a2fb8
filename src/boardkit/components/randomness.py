"""Random numbers that depend only on a seed, a source and a count, so that each can be reproduced."""

from __future__ import annotations

import random
from bisect import bisect_right
from collections.abc import Sequence
from hashlib import blake2b
from itertools import accumulate

_MASK_64 = (1 << 64) - 1
_SPLITMIX_INCREMENT, _MIX_MULTIPLIER_1, _MIX_MULTIPLIER_2 = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


def key_of(*parts: object) -> int:
    """Hashes the parts to a 64-bit key. Unlike `hash`, it gives the same key in every process."""
    return int.from_bytes(blake2b("\0".join(map(str, parts)).encode("utf-8"), digest_size=8).digest(), "big")


def nth(key: int, count: int) -> int:
    """The 64-bit number at `count` in the SplitMix64 sequence that starts from `key`."""
    return pick(key, count, _MASK_64 + 1)


def pick(key: int, count: int, outcomes: int, weights: Sequence[float] | None = None) -> int:
    """The index of the outcome that random number `count` of the sequence `key` selects."""
    bits = (key + (count + 1) * _SPLITMIX_INCREMENT) & _MASK_64
    bits = ((bits ^ (bits >> 30)) * _MIX_MULTIPLIER_1) & _MASK_64
    bits = ((bits ^ (bits >> 27)) * _MIX_MULTIPLIER_2) & _MASK_64
    bits ^= bits >> 31
    if weights is None:
        return bits * outcomes >> 64
    edges = list(accumulate(weights))
    return bisect_right(edges, (bits >> 11) / (1 << 53) * edges[-1], hi=outcomes - 1)


BATCH_SIZE, MAX_BATCH_OUTCOMES = 64, 256
_BATCH_ONES = sum(1 << 128 * lane for lane in range(BATCH_SIZE))
_BATCH_MASK = _MASK_64 * _BATCH_ONES
_BATCH_INCREMENTS = sum((lane + 1) * _SPLITMIX_INCREMENT << 128 * lane for lane in range(BATCH_SIZE))


def picks(key: int, first: int, outcomes: int) -> bytes:
    """The results of `pick` for 64 counts in a row, computed at once in one big integer. Allows up to 256 outcomes."""
    bits = (((key + first * _SPLITMIX_INCREMENT) & _MASK_64) * _BATCH_ONES + _BATCH_INCREMENTS) & _BATCH_MASK
    bits = ((bits ^ (bits >> 30)) & _BATCH_MASK) * _MIX_MULTIPLIER_1 & _BATCH_MASK
    bits = ((bits ^ (bits >> 27)) & _BATCH_MASK) * _MIX_MULTIPLIER_2 & _BATCH_MASK
    return (((bits ^ (bits >> 31)) & _BATCH_MASK) * outcomes).to_bytes(16 * BATCH_SIZE, "little")[8::16]


class Stream(random.Random):
    """A `random.Random` that is very cheap to create, because a bot gets a new one for each decision."""

    def __init__(self, key: int = 0) -> None:
        self._seed_key = key
        self._draw_count = 0
        self.gauss_next = None

    def seed(self, a: object = None, version: int = 2) -> None:
        self.setstate((key_of(a), 0))

    def getstate(self) -> tuple[int, int]:
        return self._seed_key, self._draw_count

    def setstate(self, state: tuple[int, ...]) -> None:
        self._seed_key, self._draw_count = state

    def getrandbits(self, k: int, /) -> int:
        if k > 64:
            return self.getrandbits(k - 64) << 64 | self.getrandbits(64)
        self._draw_count += 1
        return pick(self._seed_key, self._draw_count, 1 << k)

    def random(self) -> float:
        return self.getrandbits(53) / (1 << 53)
