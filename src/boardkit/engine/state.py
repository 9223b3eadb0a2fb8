"""Where a game stands, as plain data."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Container, Hashable, Sequence
from itertools import accumulate
from typing import NamedTuple

from boardkit.components.deck import Pile
from boardkit.engine.model import BANK, CardRef, Holder, Material, PackData, PluginData, Seat, SquareId, Value, Variable
from boardkit.engine.program import Step
from boardkit.engine.turn_order import all_seats, turn_order

HERE = "@square"
"""The key in `State.locals` of `(seat, square)`, while a seat runs the effects of a square that it is only visiting."""
MOVE_FILTER = "@move_filter"
"""The key in `State.locals` of `(step, data)`, while that step must narrow the moves of each decision that opens."""


class OpenDecision(NamedTuple):
    """A decision that a player has been asked and has not yet made."""

    serial: int
    """Its number among all the decisions of the game."""
    seat: Seat
    kind: str
    moves: tuple[str, ...]
    then: Step
    """The step to call with `data` and the chosen move."""
    data: PluginData
    presenter: Step | None
    """The step that words its prompt."""
    free: bool
    """Whether it takes a typed answer."""
    again: Step | None
    """The step that asks it again in a sample, if its moves depend on secret cards that the sample redeals."""


class OpenChance(NamedTuple):
    """A chance node that has not been settled. Without weights, the outcomes are equally likely and may repeat."""

    source: str
    outcomes: tuple[Value, ...]
    weights: tuple[float, ...] | None
    then: Step
    data: PluginData

    def odds(self) -> dict[Value, float]:
        """The probability of each outcome that can come up."""
        weights = self.weights or (1,) * len(self.outcomes)
        total, odds = sum(weights), dict[Value, float]()
        for outcome, weight in zip(self.outcomes, weights, strict=True):
            if weight:
                odds[outcome] = odds.get(outcome, 0) + weight / total
        return odds

    def outcome_at(self, share: float) -> Value:
        """The outcome at which the cumulative probability passes a share from 0 up to 1."""
        edges = list(accumulate(self.weights)) if self.weights else range(1, len(self.outcomes) + 1)
        return self.outcomes[min(bisect_right(edges, share * edges[-1]), bisect_left(edges, edges[-1]))]


class Secret(NamedTuple):
    """A value that only `seats` know. In another seat's sample, it is replaced by one of `candidates`."""

    name: str
    value: Value
    seats: tuple[int, ...]
    candidates: Sequence[Value]


class Sighting(NamedTuple):
    """A seat knows that a card of a secret deck is with one of these holders."""

    seat: int | None
    holders: tuple[Holder, ...]
    card: CardRef


class Ending(NamedTuple):
    winners: tuple[Seat, ...]
    ranking: tuple[tuple[Seat, ...], ...]
    lost: bool
    """Whether everybody lost, which is not a draw."""


class State:
    """Everything that changes during a game. Its containers hold only immutable values, so a shallow copy is enough."""

    __slots__ = (  # noqa: RUF023
        "squares", "came_from", "skips", "cash", "hands", "piles", "variables", "locals", "draws", "agenda",
        "pending", "chance", "current", "me", "order", "round", "extra_turns", "acted", "asked", "time_up",
        "ending", "secrets", "sightings", "scene", "masked", "pieces", "piece_groups", "turned", "next_seat",
    )  # fmt: skip

    def __init__(self, rules: Material, seats: int) -> None:
        holders: list[Holder] = [*range(seats), *rules.stores]
        # The square of each seat's pawn, and on a map the square that it came from.
        self.squares: list[SquareId] = [] if rules.start is None else [rules.start] * seats
        self.came_from: list[SquareId | None] = [None] * len(self.squares)
        groups = rules.piece_sets[seats].groups.values()
        self.pieces = {piece: square for group in groups for piece, square in group.start_squares().items()}
        self.piece_groups = tuple([group.pieces for group in groups])
        # How many turns each seat must still miss.
        self.skips = [0] * seats
        self.cash: dict[Holder, int] = dict.fromkeys(holders, 0) if rules.money else {}
        if rules.money:
            # A bank without a limit counts downwards from 0, so the sum of all cash is constant either way.
            self.cash[BANK] = rules.money.total or 0
        self.hands: dict[Holder, tuple[CardRef, ...]] = dict.fromkeys(holders, ())
        # Zones are stored as hands too, but their cards keep their order instead of being sorted.
        self.hands.update({zone.id: () for zone in rules.zones.values() if (zone.seat or 0) < seats})
        # Exceptions to the usual visibility: `(zone, index)` for a card turned face up in a hidden zone, and
        # `(variable, seat)` for a secret variable that has been set and not yet revealed.
        self.turned: frozenset[tuple[str, int]] = frozenset()
        self.piles: dict[str, Pile[CardRef]] = {deck.id: Pile(pool=deck.cards) for deck in rules.decks.values()}
        self.variables = {name: _start_value(spec, rules, seats) for name, spec in rules.variables.items()}
        # The turn's local names, such as `roll`. They are cleared when the next turn begins.
        self.locals: dict[str, PluginData] = {}
        # How many times each source of chance has been used.
        self.draws: dict[str, int] = {}
        # The stack of steps still to run, each with its data.
        self.agenda: list[tuple[Step, PluginData]] = []
        self.pending: tuple[OpenDecision, ...] = ()
        self.chance: OpenChance | None = None
        # `current` has the turn. `me` is the seat that the running effect applies to, which may be another.
        self.current = self.me = Seat(0)
        self.order = turn_order(all_seats(seats))
        # The seat that plays next, if a rule has overridden the usual order.
        self.next_seat: Seat | None = None
        self.round = 0
        self.extra_turns = 0
        # Whether a player has made a decision this turn. If not, a roll waits to be asked for, except in the set-up.
        self.acted = True
        # How many decisions have been opened since the game began.
        self.asked = 0
        self.time_up = False
        self.ending: Ending | None = None
        self.secrets: tuple[Secret, ...] = ()
        self.sightings: tuple[Sighting, ...] = ()
        # The step that describes the effect in progress, such as an auction, for views.
        self.scene: tuple[Step, PluginData] | None = None
        # The seats whose cards the scene hides from the others.
        self.masked: tuple[int, ...] = ()

    def copy(self) -> State:
        # Each field is written out, since a loop would be slower and this runs for every move.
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
        new.piece_groups = self.piece_groups
        new.turned = self.turned
        new.next_seat = self.next_seat
        return new

    def key(self, with_round: bool) -> Hashable:
        """A hashable value of all that the rest of the game depends on. It leaves out counters of past events."""
        order = self.order
        return (
            *self.squares, *self.came_from, *self.skips, *self.cash.values(), *self.hands.values(),
            *self.piles.values(), *self.variables.values(), self._pieces_key() if self.pieces else None,
            frozenset(self.locals.items()) if self.locals else None, tuple(self.agenda),
            tuple([ask[1:] for ask in self.pending]), self.chance, self.current, self.me, self.extra_turns, self.acted,
            self.time_up, order.seats, order.out, order.dropped, self.next_seat,
            (order.first, self.round) if with_round else None, self.ending, self.secrets, self.sightings, self.scene,
            self.masked, self.turned,
        )  # fmt: skip

    def _pieces_key(self) -> Hashable:
        """Sorts the squares of identical pieces, so that swapping two of them gives the same key.

        That is wrong if a name or a variable refers to one piece, so the exact squares are then used.
        """
        pieces = self.pieces
        for value in (*self.locals.values(), *self.variables.values()):
            if mentions_any(value, pieces):
                return tuple(pieces.values())
        return tuple([square for group in self.piece_groups for square in sorted(map(pieces.__getitem__, group))]), None


def mentions_any(value: Value, names: Container[str]) -> bool:
    return any(mentions_any(item, names) for item in value) if type(value) is tuple else value in names


def _start_value(variable: Variable, rules: Material, seats: int) -> PackData:
    if variable.squares is not None:
        return tuple([variable.start if square in variable.squares else None for square in rules.square_ids])
    return (variable.start,) * seats if variable.per_player else variable.start
