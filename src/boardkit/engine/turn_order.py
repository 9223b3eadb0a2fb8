"""Who plays after whom."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from boardkit.engine.model import Seat

FIRST_SEAT = Seat(0)


class TurnOrder(NamedTuple):
    """The order of play. Build one with `turn_order`, which precomputes the last three fields."""

    seats: tuple[Seat, ...]
    """Every seat, in the order of play."""
    first: Seat
    """A round begins whenever play reaches or passes this seat."""
    out: tuple[Seat, ...]
    """The seats that were eliminated, the earliest first."""
    dropped: tuple[Seat, ...]
    """The seats that are out of the present hand, but still in the game."""
    lineups: tuple[tuple[Seat, ...], ...]
    """For each seat, the seats that still take turns, in order of play starting from that seat."""
    following: tuple[Seat, ...]
    """For each seat, the seat that plays after it."""
    ends_round: tuple[bool, ...]
    """For each seat, whether a new round begins after its turn."""

    def first_playing_from(self, seat: Seat) -> Seat:
        """This seat if it still takes turns, or else the next one that does."""
        return self.lineups[seat][0] if self.lineups[seat] else seat

    def preceding(self, seat: Seat) -> Seat:
        return self.lineups[seat][-1] if self.lineups[seat] else seat

    def passes_first(self, seat: Seat, target: Seat) -> bool:
        """Whether a round begins as the turn goes on from one seat to another."""
        return _crosses_round_start(self.seats, self.first, seat, target)

    def starting_with(self, seat: Seat) -> TurnOrder:
        return turn_order(self.seats, seat, self.out, self.dropped)

    def rearranged(self, seats: tuple[Seat, ...]) -> TurnOrder:
        """The order in which these seats play first, as listed, followed by any that are not listed."""
        return turn_order(tuple(dict.fromkeys((*seats, *self.seats))), self.first, self.out, self.dropped)

    def without(self, seat: Seat) -> TurnOrder:
        return turn_order(self.seats, self.first, (*self.out, seat), self.dropped)

    def with_dropped(self, seats: tuple[Seat, ...]) -> TurnOrder:
        return turn_order(self.seats, self.first, self.out, tuple(sorted(seats)))

    def in_game(self, start: Seat = FIRST_SEAT) -> tuple[Seat, ...]:
        """The seats that are not eliminated, in order of play from `start`, whether or not they are in the hand."""
        return (self.with_dropped(()) if self.dropped else self).lineups[start]


@cache
def all_seats(count: int) -> tuple[Seat, ...]:
    return tuple(map(Seat, range(count)))


@lru_cache(maxsize=1024)
def turn_order(
    seats: tuple[Seat, ...], first: Seat = FIRST_SEAT, out: tuple[Seat, ...] = (), dropped: tuple[Seat, ...] = ()
) -> TurnOrder:
    lineups, following = [], []
    for seat in all_seats(len(seats)):
        place = seats.index(seat)
        in_game = [other for other in seats[place:] + seats[:place] if other not in out]
        lineups.append(tuple(other for other in in_game if other not in dropped))
        # If everybody else has dropped out, the seat plays again, but an eliminated one never does.
        following.append(next((other for other in lineups[-1] if other != seat), in_game[0] if in_game else seat))
    ends_round = tuple(
        _crosses_round_start(seats, first, seat, target) for seat, target in zip(sorted(seats), following, strict=True)
    )
    return TurnOrder(seats, first, out, dropped, tuple(lineups), tuple(following), ends_round)


def _crosses_round_start(seats: tuple[Seat, ...], first: Seat, seat: Seat, target: Seat) -> bool:
    def steps_to(other: Seat) -> int:
        return (seats.index(other) - seats.index(seat) - 1) % len(seats)

    return steps_to(first) <= steps_to(target)
