"""Makes a track longer or shorter by adding or dropping ordinary squares, so that its special ones keep their order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping

from boardkit.engine.model import PackData


class ResizableTrack:
    """A track as a pack writes it. Its ordinary squares are those of the commonest kind."""

    def __init__(self, board: Mapping[str, PackData], kept: Collection[int]) -> None:
        """`kept` are squares that the rules name, and that must therefore stay."""
        self._board = board
        self._squares = [{key: value for key, value in one.items() if key != "id"} for one in board["squares"]]
        self._last_square = len(self._squares) - 1
        [(self._ordinary_kind, _)] = Counter(square.get("kind") for square in self._squares).most_common(1)
        named = {0, self._last_square, *kept, *(int(square["to"]) for square in self._squares if "to" in square)}
        self._droppable_squares = [
            number
            for number, square in enumerate(self._squares)
            if square.get("kind") == self._ordinary_kind and number not in named and "to" not in square
        ]

    @property
    def shortest(self) -> int:
        return self._last_square - len(self._droppable_squares)

    def new_numbers(self, length: int) -> dict[int, int]:
        """Maps each square that stays to its number on a track of this length."""
        if length >= self._last_square:
            return {number: round(number * length / self._last_square) for number in range(self._last_square + 1)}
        count = self._last_square - length
        dropped = {
            self._droppable_squares[int((rank + 0.5) * len(self._droppable_squares) / count)] for rank in range(count)
        }
        return {
            old: new
            for new, old in enumerate(number for number in range(self._last_square + 1) if number not in dropped)
        }

    def resized(self, length: int) -> dict[str, PackData]:
        numbers = self.new_numbers(length)
        squares = {number: {"kind": self._ordinary_kind} for number in range(length + 1)}
        for old, new in numbers.items():
            square = self._squares[old]
            squares[new] = {**square, "to": numbers[int(square["to"])]} if "to" in square else square
        return {**self._board, "length": length, "squares": squares}
