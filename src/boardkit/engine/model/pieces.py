"""Pieces, and the routes that they follow."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from operator import itemgetter

from boardkit.components.route import Route
from boardkit.engine.model.values import PieceId, Seat, SquareId
from boardkit.text import Text


@dataclass(frozen=True, slots=True)
class RouteSpec:
    id: str
    name: Text | None
    colour: str | None
    route: Route


@dataclass(frozen=True, slots=True)
class PieceKind:
    """A kind of piece. `count` is for each player, unless the pieces are `shared`."""

    id: str
    name: Text
    count: int
    shared: bool
    routes: tuple[RouteSpec, ...]
    colour: str | None
    icon: str | None
    start_places: tuple[int, ...] = ()
    """For each piece that starts on the board, the index of its square along its route."""


@dataclass(frozen=True, slots=True, eq=False)
class PieceGroup:
    """Interchangeable pieces: one player's of one kind, with the id `KIND.SEAT`, or shared ones, with the id `KIND`."""

    id: str
    kind: PieceKind
    seat: Seat | None
    route: Route
    colour: str | None
    """The colour of its kind or of its route. None means the colour of its owner's seat."""
    pieces: tuple[PieceId, ...]

    def start_squares(self) -> dict[str, SquareId]:
        """Where each piece stands before the set-up."""
        squares = list(self.route.squares)
        places = zip_longest(self.pieces, self.kind.start_places, fillvalue=0)
        return {str(piece): SquareId(squares[place]) for piece, place in places}


class PieceFinder:
    """Looks up where some pieces stand, in one call to C, since rules and bots do so many times a turn."""

    __slots__ = ("_resting_squares", "pieces", "squares")

    def __init__(self, groups: Iterable[PieceGroup]) -> None:
        self._resting_squares = {piece: group.route.resting for group in groups for piece in group.pieces}
        self.pieces = pieces = tuple(self._resting_squares)
        #: Takes `State.pieces`, and gives the square of each of these pieces.
        self.squares: Callable[[Mapping[str, SquareId]], tuple[str, ...]] = (
            # `itemgetter` returns a tuple only if it has several keys.
            itemgetter(*pieces) if len(pieces) > 1 else lambda places: tuple([places[piece] for piece in pieces])
        )

    def in_play_on(self, square: str, places: Mapping[str, SquareId]) -> tuple[PieceId, ...]:
        """Those that stand on a square, unless they are waiting to start there or are home."""
        squares = self.squares(places)
        count = squares.count(square)
        if not count:
            return ()
        if count == 1:
            piece = self.pieces[squares.index(square)]
            return () if square in self._resting_squares[piece] else (piece,)
        return tuple([one for one in self.pieces if places[one] == square and square not in self._resting_squares[one]])


@dataclass(frozen=True, slots=True, eq=False)
class PieceSet:
    """All the pieces of a game with some number of players."""

    groups: Mapping[str, PieceGroup]
    group_of: Mapping[str, PieceGroup]
    """The group of each piece, by the piece's id."""
    of_seat: tuple[tuple[PieceId, ...], ...]
    groups_of_seat: tuple[tuple[PieceGroup, ...], ...]
    _finders: dict[tuple[Seat, ...], tuple[PieceFinder, PieceFinder]] = field(default_factory=dict)

    def finders(self, side: tuple[Seat, ...]) -> tuple[PieceFinder, PieceFinder]:
        """A finder for the pieces of these seats, and one for the other seats'. Shared pieces are in neither."""
        if side not in self._finders:
            owned = [group for group in self.groups.values() if group.seat is not None]
            own = PieceFinder(group for group in owned if group.seat in side)
            self._finders[side] = own, PieceFinder(group for group in owned if group.seat not in side)
        return self._finders[side]


def piece_set(kinds: Iterable[PieceKind], seats: int) -> PieceSet:
    """Seats are spread evenly over the routes, so that two players of four sit opposite each other."""
    groups = []
    for kind in kinds:
        for seat in [None] if kind.shared else map(Seat, range(seats)):
            count, place = len(kind.routes), seat or 0
            route = kind.routes[place * count // seats if seats <= count else place % count]
            name = kind.id if seat is None else f"{kind.id}.{seat}"
            pieces = tuple(PieceId(f"{name}.{number}") for number in range(1, kind.count + 1))
            colour = kind.colour or route.colour if seat is None else route.colour if seats <= count else None
            groups.append(PieceGroup(name, kind, seat, route.route, colour, pieces))
    by_seat = tuple(tuple(group for group in groups if group.seat == seat) for seat in range(seats))
    return PieceSet(
        {group.id: group for group in groups},
        {piece: group for group in groups for piece in group.pieces},
        tuple(tuple(piece for group in own for piece in group.pieces) for own in by_seat),
        by_seat,
    )
