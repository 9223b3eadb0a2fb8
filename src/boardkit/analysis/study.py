"""Statistics too slow to gather in every game: what each seat met, where moves stop, payments, and who leads."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from boardkit.analysis.estimates import Addable, Mean
from boardkit.engine.events import Event
from boardkit.engine.model import Material
from boardkit.game.game import Game

Factor: TypeAlias = tuple[str, str]
"""Something that can happen to a seat, as a kind (`square`, `owned`, `card` or `choice`) and an id."""


class Meeting(NamedTuple):
    """Counts for one game: the seats that met a factor, the winners among them, and all the winners."""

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
    # Tolls are payments from one player to another. They are grouped by cause.
    tolls: dict[str, Mean] = field(default_factory=dict)
    # The remaining fields count only the games that ended.
    meetings: Counter[tuple[Factor, Meeting]] = field(default_factory=Counter)
    by_winners: Counter[int] = field(default_factory=Counter)
    lead_changes: Mean = field(default_factory=Mean)
    led_at_halfway: int = 0
    comebacks: int = 0

    def note(self, game: Game, events: Sequence[Event], leaders: Sequence[int | None]) -> None:
        """Adds one game. For each round but the last, `leaders` has a seat of the side that was ahead, or None."""
        self.games += 1
        self._count_stops(events)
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
        met = Counter(_factors_met(game.pack.rules, events))
        seats: defaultdict[Factor, set[int]] = defaultdict(set)
        for (factor, seat), times in met.items():
            self.times[factor] += times
            seats[factor].add(seat)
        if game.over:
            winners = set(game.winners)
            self.by_winners[len(winners)] += 1
            for factor, met_by in seats.items():
                self.meetings[factor, Meeting(len(met_by), len(met_by & winners), len(winners))] += 1
            self._count_lead_changes(game, leaders)

    def _count_stops(self, events: Sequence[Event]) -> None:
        """Counts where each move finally stops. A move includes its jumps, and lasts until the next roll or turn."""
        latest_square: dict[Hashable, str] = {}
        rolled: set[Hashable] = set()
        stops, playing = [], None
        for event in events:
            if event["type"] == "move" and event["path"]:
                mover, is_carried = event.get("piece", event["seat"]), "jump" in event or "sent_back" in event
                self.visited.add(event["path"][-1])
                if mover in rolled and not is_carried:
                    rolled.remove(mover)
                    stops.append(latest_square[mover])
                is_played = "sent_back" not in event and (event["seat"] == playing or not is_carried)
                if mover in latest_square or (playing is not None and is_played):
                    latest_square[mover] = event["path"][-1]
            elif event["type"] == "turn":
                stops += latest_square.values()
                latest_square, rolled, playing = {}, set(), event["seat"]
            elif event["type"] == "roll" and latest_square:
                rolled.update(latest_square)
        self.stops.update([*stops, *latest_square.values()])

    def _count_lead_changes(self, game: Game, leaders: Sequence[int | None]) -> None:
        winners, known = game.winners, [seat for seat in leaders if seat is not None]
        if not winners or not known:
            return
        self.lead_changes.note(sum(one != other for one, other in pairwise(known)) + (known[-1] not in winners))
        if (halfway := leaders[(len(leaders) - 1) // 2]) is not None:
            self.led_at_halfway += 1
            self.comebacks += halfway not in winners


def _factors_met(rules: Material, events: Sequence[Event]) -> Iterator[tuple[Factor, int]]:
    owners: dict[str, int] = {}
    for event in events:
        if event["type"] == "land":
            yield ("square", event["square"]), event["seat"]
        elif event["type"] == "choice" and event["move"] is not None:
            yield ("choice", event["move"]), event["seat"]
        elif event["type"] == "card" and isinstance(event["to"], int):
            yield ("card", f"{event['deck']}/{event['card']}"), event["to"]
        elif event["type"] == "read" or event["type"] == "follow":
            card = rules.cards[f"{event['deck']}/{event['card']}"]
            # A card that is followed and then kept also has a "card" event, so it is counted only there.
            if event["type"] == "read" or not card.is_kept:
                yield ("card", card.ref), event["seat"]
        elif event["type"] == "variable" and event["variable"] == rules.ownership and type(event["value"]) is int:
            # Count only a square's first owner, because its last owner is usually just the winner.
            owners.setdefault(event["square"], event["value"])
    yield from ((("owned", square), seat) for square, seat in owners.items())


def leader(chances: Sequence[float], sides: Sequence[Sequence[int]]) -> int | None:
    """The first seat of the side that is ahead, or None if sides are tied or there is only one side."""
    best = max(chances)
    ahead = [seat for seat, chance in enumerate(chances) if chance > best - 1e-9]
    return ahead[0] if len(ahead) == len(sides[ahead[0]]) < len(chances) else None
