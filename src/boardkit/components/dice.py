"""Dice and spinners."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction


class Dice:
    """`count` identical dice, with faces 1 to `faces` or with the faces listed. A repeated face is likelier."""

    def __init__(self, faces: int | Iterable[int | str] = 6, count: int = 1) -> None:
        self.faces: tuple[int | str, ...] = tuple(range(1, faces + 1) if isinstance(faces, int) else faces)
        self.count = count
        if not self.faces or count < 1:
            raise ValueError("dice need at least one face and a count of at least 1")

    def roll(self, rng: random.Random | None = None) -> list[int | str]:
        """The face that each die shows."""
        return (rng or random.Random()).choices(self.faces, k=self.count)

    def totals(self) -> dict[int, Fraction]:
        """The exact probability of each total."""
        numbers = [face for face in self.faces if isinstance(face, int)]
        if len(numbers) < len(self.faces):
            raise ValueError("only dice whose faces are all numbers have a total")
        ways = Counter({0: 1})
        for _ in range(self.count):
            before, ways = ways, Counter()
            for total, count in before.items():
                for face in numbers:
                    ways[total + face] += count
        return {total: Fraction(ways[total], ways.total()) for total in sorted(ways)}

    def __repr__(self) -> str:
        return f"Dice({list(self.faces)}, count={self.count})"
