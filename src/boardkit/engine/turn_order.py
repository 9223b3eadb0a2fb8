"""Who plays after whom."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple


class TurnOrder(NamedTuple):
    """Made by `turn_order`, which works out the last three fields."""

    seats: tuple[int, ...]
    """Every seat, in the order of play."""
    first: int
    """A round begins whenever play reaches or passes this seat."""
    out: tuple[int, ...]
    """The seats that were eliminated, the earliest first."""
    lineups: tuple[tuple[int, ...], ...]
    """For each seat, those still playing, from that one on."""
    following: tuple[int, ...]
    ends_round: tuple[bool, ...]

    def preceding(self, seat: int) -> int:
        return self.lineups[seat][-1] if self.lineups[seat] else seat

    def passes_first(self, seat: int, target: int) -> bool:
        """Whether a round begins as the turn goes on from one seat to another."""
        return _passes(self.seats, self.first, seat, target)

    def starting_with(self, seat: int) -> TurnOrder:
        return turn_order(self.seats, seat, self.out)

    def rearranged(self, seats: tuple[int, ...]) -> TurnOrder:
        """With these seats in this order, and any others after them."""
        return turn_order(tuple(dict.fromkeys((*seats, *self.seats))), self.first, self.out)

    def without(self, seat: int) -> TurnOrder:
        return turn_order(self.seats, self.first, (*self.out, seat))


@lru_cache(maxsize=1024)
def turn_order(seats: tuple[int, ...], first: int = 0, out: tuple[int, ...] = ()) -> TurnOrder:
    lineups, following = [], []
    for seat in range(len(seats)):
        place = seats.index(seat)
        lineups.append(tuple(other for other in seats[place:] + seats[:place] if other not in out))
        following.append(next((other for other in lineups[-1] if other != seat), seat))
    ends_round = tuple(_passes(seats, first, seat, target) for seat, target in enumerate(following))
    return TurnOrder(seats, first, out, tuple(lineups), tuple(following), ends_round)


def _passes(seats: tuple[int, ...], first: int, seat: int, target: int) -> bool:
    def steps_to(other: int) -> int:
        return (seats.index(other) - seats.index(seat) - 1) % len(seats)

    return steps_to(first) <= steps_to(target)
