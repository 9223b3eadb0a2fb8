"""What is too costly to count in every game: who met what, where moves stop, what is paid, and who leads."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from boardkit.analysis.sums import Addable, Mean
from boardkit.engine.events import Event
from boardkit.engine.model import Material
from boardkit.game.game import Game

Factor: TypeAlias = tuple[str, str]
"""Something that can happen to a seat: `square`, `owned`, `card` or `choice`, and which one."""


class Meeting(NamedTuple):
    """In one game: how many seats met a factor, how many of those won, and how many won in all."""

    met: int
    met_and_won: int
    won: int


@dataclass
class Study(Addable):
    games: int = 0
    stops: Counter[str] = field(default_factory=Counter)
    visited: set[str] = field(default_factory=set)
    times: Counter[Factor] = field(default_factory=Counter)
    payments: dict[str, Mean] = field(default_factory=dict)
    # What players pay one another, by cause.
    tolls: dict[str, Mean] = field(default_factory=dict)
    # The rest is of the games that ended.
    meetings: Counter[tuple[Factor, Meeting]] = field(default_factory=Counter)
    by_winners: Counter[int] = field(default_factory=Counter)
    lead_changes: Mean = field(default_factory=Mean)
    led_at_halfway: int = 0
    comebacks: int = 0

    def note(self, game: Game, events: Sequence[Event], leaders: Sequence[int | None]) -> None:
        """`leaders` has, for each round but the last, a seat of the side that was then ahead."""
        self.games += 1
        self._note_moves(events)
        paid, tolls = Counter[str](), Counter[str]()
        for event in events:
            if event["type"] == "pay":
                cause = event.get("cause", "rule:plugin")
                paid[cause] += event["amount"]
                if isinstance(event["from"], int) and isinstance(event["to"], int):
                    tolls[cause] += event["amount"]
        for means, amounts in ((self.payments, paid), (self.tolls, tolls)):
            for cause, amount in amounts.items():
                means.setdefault(cause, Mean()).note(amount)
        met = Counter(_met(game.pack.rules, events))
        seats: defaultdict[Factor, set[int]] = defaultdict(set)
        for (factor, seat), times in met.items():
            self.times[factor] += times
            seats[factor].add(seat)
        if game.over:
            winners = set(game.winners)
            self.by_winners[len(winners)] += 1
            self.meetings.update(
                (factor, Meeting(len(some), len(some & winners), len(winners))) for factor, some in seats.items()
            )
            self._note_lead(game, leaders)

    def _note_moves(self, events: Sequence[Event]) -> None:
        """A move goes on through its jumps and cards, until the turn ends or the dice start another."""
        going: dict[Hashable, str] = {}
        rolled: set[Hashable] = set()
        stops, playing = [], None
        for event in events:
            kind = event["type"]
            if kind == "move" and event["path"]:
                mover, is_carried = event.get("piece", event["seat"]), "jump" in event or "sent_back" in event
                self.visited.add(event["path"][-1])
                if mover in rolled and not is_carried:
                    rolled.remove(mover)
                    stops.append(going[mover])
                is_its_own = (
                    playing is not None and "sent_back" not in event and (event["seat"] == playing or not is_carried)
                )
                if mover in going or is_its_own:
                    going[mover] = event["path"][-1]
            elif kind == "turn":
                stops += going.values()
                going, rolled, playing = {}, set(), event["seat"]
            elif kind == "roll" and going:
                rolled.update(going)
        self.stops.update([*stops, *going.values()])

    def _note_lead(self, game: Game, leaders: Sequence[int | None]) -> None:
        winners, known = game.winners, [seat for seat in leaders if seat is not None]
        if not winners or not known:
            return
        self.lead_changes.note(sum(one != other for one, other in pairwise(known)) + (known[-1] not in winners))
        if (halfway := leaders[(len(leaders) - 1) // 2]) is not None:
            self.led_at_halfway += 1
            self.comebacks += halfway not in winners


def _met(rules: Material, events: Sequence[Event]) -> Iterator[tuple[Factor, int]]:
    owners: dict[str, int] = {}
    for event in events:
        kind = event["type"]
        if kind == "land":
            yield ("square", event["square"]), event["seat"]
        elif kind == "choice":
            yield ("choice", event["move"]), event["seat"]
        elif kind in ("follow", "read", "card"):
            ref = f"{event['deck']}/{event['card']}"
            seat = event["to"] if kind == "card" else event["seat"]
            # A followed card that is kept also changes hands.
            if isinstance(seat, int) and not (kind == "follow" and rules.cards[ref].is_kept):
                yield ("card", ref), seat
        elif kind == "variable" and event["variable"] == rules.ownership and type(event["value"]) is int:
            # Only the first owner: the last is whoever won.
            owners.setdefault(event["square"], event["value"])
    yield from ((("owned", square), seat) for square, seat in owners.items())


def leader(chances: Sequence[float], sides: Sequence[Sequence[int]]) -> int | None:
    """The first seat of the one side that is ahead, if there is one, and it has a rival."""
    best = max(chances)
    ahead = [seat for seat, chance in enumerate(chances) if chance > best - 1e-9]
    return ahead[0] if len(ahead) == len(sides[ahead[0]]) < len(chances) else None
