"""Where a game stands, as plain data."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from boardkit.components.deck import Pile
from boardkit.engine.model import BANK, Holder, Material, PackData, Variable
from boardkit.engine.program import Step
from boardkit.engine.turn_order import turn_order

HERE = "@square"
"""Among the turn's names, `(seat, square)` while `square` means another one than where that seat's pawn stands."""


class OpenDecision(NamedTuple):
    """An open decision of a player."""

    serial: int
    seat: int
    kind: str
    moves: tuple[str, ...]
    then: Step
    data: PackData
    presenter: Step | None
    free: bool
    """Whether it takes a typed answer."""
    again: Step | None
    """Asks it afresh, where its moves depend on cards that a sample deals anew."""


class OpenChance(NamedTuple):
    """An open decision of chance. Without weights, the outcomes are equally likely and may repeat."""

    source: str
    outcomes: tuple[PackData, ...]
    weights: tuple[float, ...] | None
    then: Step
    data: PackData

    def odds(self) -> dict[PackData, float]:
        """The probability of each outcome that can come up."""
        weights = self.weights or (1,) * len(self.outcomes)
        total, odds = sum(weights), dict[PackData, float]()
        for outcome, weight in zip(self.outcomes, weights, strict=True):
            if weight:
                odds[outcome] = odds.get(outcome, 0) + weight / total
        return odds


class Secret(NamedTuple):
    """A value that only some seats know, and what it could be for the others."""

    name: str
    value: PackData
    seats: tuple[int, ...]
    candidates: Sequence[PackData]


class Sighting(NamedTuple):
    """A seat knows that a card of a secret deck is with one of these holders."""

    seat: int
    holders: tuple[Holder, ...]
    card: str


class Ending(NamedTuple):
    winners: tuple[int, ...]
    ranking: tuple[tuple[int, ...], ...]
    lost: bool
    """Whether everybody lost, which is not a draw."""


class State:
    """Its containers hold only immutable values, so a copy is shallow."""

    __slots__ = (  # noqa: RUF023
        "squares", "came_from", "skips", "cash", "hands", "piles", "variables", "locals", "draws", "agenda",
        "pending", "chance", "current", "me", "order", "round", "extra_turns", "acted", "asked", "time_up",
        "ending", "secrets", "sightings", "scene", "masked", "pieces", "alike", "turned", "next_seat",
    )  # fmt: skip

    def __init__(self, rules: Material, seats: int) -> None:
        holders: list[Holder] = [*range(seats), *rules.stores]
        self.squares: list[str] = [] if rules.start is None else [rules.start] * seats
        self.came_from: list[str | None] = [None] * len(self.squares)
        groups = rules.piece_sets[seats].groups.values()
        self.pieces = {piece: group.route.start for group in groups for piece in group.pieces}
        self.alike = tuple([group.pieces for group in groups])
        self.skips = [0] * seats
        self.cash: dict[Holder, int] = dict.fromkeys(holders, 0) if rules.money else {}
        if rules.money:
            # A bank without a limit counts downwards from 0, so the sum of all cash is constant either way.
            self.cash[BANK] = rules.money.total or 0
        self.hands: dict[Holder, tuple[str, ...]] = dict.fromkeys(holders, ())
        # A zone keeps its cards in order, where a hand is sorted.
        self.hands.update({zone.id: () for zone in rules.zones.values() if (zone.seat or 0) < seats})
        # `(zone, place)` for a card that is face up in a hidden zone, and `(variable, seat)` for a secret that is set.
        self.turned: frozenset[tuple[str, int]] = frozenset()
        self.piles: dict[str, Pile[str]] = {deck.id: Pile(pool=deck.cards) for deck in rules.decks.values()}
        self.variables = {name: _first_value(one, rules, seats) for name, one in rules.variables.items()}
        # The names that last until the turn ends.
        self.locals: dict[str, PackData] = {}
        # How many times each source of chance has been used.
        self.draws: dict[str, int] = {}
        self.agenda: list[tuple[Step, PackData]] = []
        self.pending: tuple[OpenDecision, ...] = ()
        self.chance: OpenChance | None = None
        self.current = self.me = 0
        self.order = turn_order(tuple(range(seats)))
        # Who plays next, where a rule has said so.
        self.next_seat: int | None = None
        self.round = 0
        self.extra_turns = 0
        # Whether anything has been asked this turn. Set-up counts as if it had, so its rolls ask nothing.
        self.acted = True
        self.asked = 0
        self.time_up = False
        self.ending: Ending | None = None
        self.secrets: tuple[Secret, ...] = ()
        self.sightings: tuple[Sighting, ...] = ()
        self.scene: tuple[Step, PackData] | None = None
        self.masked: tuple[int, ...] = ()

    def copy(self) -> State:
        # Spelt out, since this runs for every move.
        new = State.__new__(State)
        new.squares = self.squares.copy()
        new.came_from = self.came_from.copy()
        new.skips = self.skips.copy()
        new.cash = self.cash.copy()
        new.hands = self.hands.copy()
        new.piles = self.piles.copy()
        new.variables = self.variables.copy()
        new.locals = self.locals.copy()
        new.draws = self.draws.copy()
        new.agenda = self.agenda.copy()
        new.pending = self.pending
        new.chance = self.chance
        new.current = self.current
        new.me = self.me
        new.order = self.order
        new.round = self.round
        new.extra_turns = self.extra_turns
        new.acted = self.acted
        new.asked = self.asked
        new.time_up = self.time_up
        new.ending = self.ending
        new.secrets = self.secrets
        new.sightings = self.sightings
        new.scene = self.scene
        new.masked = self.masked
        new.pieces = self.pieces and self.pieces.copy()
        new.alike = self.alike
        new.turned = self.turned
        new.next_seat = self.next_seat
        return new

    def key(self, with_round: bool) -> Hashable:
        """All that the rest of the game depends on. Counters of the past are left out."""
        order = self.order
        return (
            *self.squares, *self.came_from, *self.skips, *self.cash.values(), *self.hands.values(),
            *self.piles.values(), *self.variables.values(), self._pieces_key() if self.pieces else None,
            frozenset(self.locals.items()) if self.locals else None, tuple(self.agenda),
            tuple([ask[1:] for ask in self.pending]), self.chance, self.current, self.me, self.extra_turns, self.acted,
            self.time_up, order.seats, order.out, self.next_seat, (order.first, self.round) if with_round else None,
            self.ending, self.secrets, self.sightings, self.scene, self.masked, self.turned,
        )  # fmt: skip

    def _pieces_key(self) -> Hashable:
        """Alike pieces can change places and leave the same position, unless a rule holds one of them by name."""
        pieces = self.pieces
        for value in (*self.locals.values(), *self.variables.values()):
            if _names_any(value, pieces):
                return tuple(pieces.values())
        return tuple([square for group in self.alike for square in sorted(map(pieces.__getitem__, group))]), None


def _names_any(value: PackData, names: dict[str, str]) -> bool:
    return any(_names_any(item, names) for item in value) if type(value) is tuple else value in names


def _first_value(variable: Variable, rules: Material, seats: int) -> PackData:
    if variable.squares is not None:
        return tuple([variable.start if square in variable.squares else None for square in rules.square_ids])
    return (variable.start,) * seats if variable.per_player else variable.start
