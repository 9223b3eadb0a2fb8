"""What decides games: who met each square, card and choice, and how that correlates with winning."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import fsum, sqrt
from statistics import NormalDist, median
from typing import Any, NamedTuple, TypeAlias

from boardkit.analysis.estimates import RISK, Addable, Estimate, Mean
from boardkit.engine.events import Event, PayEvent
from boardkit.engine.model import Material
from boardkit.game.game import Game
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack

Factor: TypeAlias = tuple[str, str]
"""Something that can happen to a seat, as a kind (`square`, `owned`, `card` or `choice`) and an id."""
_MIN_GAMES = 30
_MIN_PEERS = 4
# A square or a card is flagged only if its effect differs from its peers' by at least this much.
_MIN_FLAGGED_GAP = 0.1
# A square's toll is steep if it is the first multiple of the median, and its interval lies above the second.
_HIGH_TOLL_TIMES_MEDIAN, _HIGH_TOLL_CONFIDENCE_FLOOR = 2.1, 1.6


class EventsByType:
    """A game's events, sorted by type in one pass, so that each count reads only those that it needs."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.in_order = events
        self._by_type: defaultdict[str, list[Event]] = defaultdict(list)
        for event in events:
            self._by_type[event["type"]].append(event)

    def of(self, type_: str) -> Sequence[Any]:
        return self._by_type.get(type_, ())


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
    meetings: Counter[tuple[Factor, tuple[int, int, int]]] = field(default_factory=Counter)
    by_winners: Counter[int] = field(default_factory=Counter)
    lead_changes: Mean = field(default_factory=Mean)
    led_at_halfway: int = 0
    comebacks: int = 0

    def note(self, game: Game, events: EventsByType, leaders: Sequence[int | None]) -> None:
        """Adds one game. `leaders` is empty, or has for each round but the last a seat of the side ahead, or None."""
        self.games += 1
        self._count_payments(events.of("pay"))
        seats_by_factor: defaultdict[Factor, list[int]] = defaultdict(list)
        for factor, seat in _factors_met(game.pack.rules, events):
            seats_by_factor[factor].append(seat)
        winners, times, meetings = set(game.winners), self.times, []
        for factor, seats in seats_by_factor.items():
            times[factor] += len(seats)
            met = set(seats)
            meetings.append((factor, (len(met), len(met & winners), len(winners))))
        if game.over:
            self.by_winners[len(winners)] += 1
            self.meetings.update(meetings)
            self._count_lead_changes(game, leaders)
        if events.of("move"):
            self._count_stops(events.in_order)

    def _count_payments(self, payments: Sequence[PayEvent]) -> None:
        paid, tolls = defaultdict[str, int](int), defaultdict[str, int](int)
        for event in payments:
            cause = event.get("cause", "rule:plugin")
            paid[cause] += event["amount"]
            if type(event["from"]) is int and type(event["to"]) is int:
                tolls[cause] += event["amount"]
        for means, amounts in ((self.payments, paid), (self.tolls, tolls)):
            for cause, amount in amounts.items():
                (means.get(cause) or means.setdefault(cause, Mean())).note(amount)

    def _count_stops(self, events: Sequence[Event]) -> None:
        """Counts where each move finally stops. A move includes its jumps, and lasts until the next roll or turn."""
        latest_square: dict[Hashable, str] = {}
        rolled: set[Hashable] = set()
        stops, reached, playing = [], [], None
        for event in events:
            if event["type"] == "move" and event["path"]:
                mover, end = event.get("piece", event["seat"]), event["path"][-1]
                is_carried = "jump" in event or "sent_back" in event
                reached.append(end)
                if mover in rolled and not is_carried:
                    rolled.remove(mover)
                    stops.append(latest_square[mover])
                is_played = "sent_back" not in event and (event["seat"] == playing or not is_carried)
                if mover in latest_square or (playing is not None and is_played):
                    latest_square[mover] = end
            elif event["type"] == "turn":
                stops += latest_square.values()
                latest_square, playing = {}, event["seat"]
                rolled.clear()
            elif latest_square and event["type"] == "roll":
                rolled.update(latest_square)
        self.visited.update(reached)
        self.stops.update([*stops, *latest_square.values()])

    def _count_lead_changes(self, game: Game, leaders: Sequence[int | None]) -> None:
        winners, known = game.winners, [seat for seat in leaders if seat is not None]
        if not winners or not known:
            return
        self.lead_changes.note(sum(one != other for one, other in pairwise(known)) + (known[-1] not in winners))
        if (halfway := leaders[(len(leaders) - 1) // 2]) is not None:
            self.led_at_halfway += 1
            self.comebacks += halfway not in winners


def _factors_met(rules: Material, events: EventsByType) -> list[tuple[Factor, int]]:
    met = [(("square", event["square"]), event["seat"]) for event in events.of("land")]
    met += [(("choice", event["move"]), event["seat"]) for event in events.of("choice") if event["move"] is not None]
    met += [
        (("card", _card_ref_of_event(event)), event["to"]) for event in events.of("card") if type(event["to"]) is int
    ]
    met += [(("card", _card_ref_of_event(event)), event["seat"]) for event in events.of("read")]
    # A card that is followed and then kept also has a "card" event, so it is counted only there.
    met += [
        (("card", _card_ref_of_event(one)), one["seat"])
        for one in events.of("follow")
        if not rules.cards[_card_ref_of_event(one)].is_kept
    ]
    owners: dict[str, int] = {}
    for event in events.of("variable") if rules.ownership else ():
        if event["variable"] == rules.ownership and type(event["value"]) is int:
            # Count only a square's first owner, because its last owner is usually just the winner.
            owners.setdefault(event["square"], event["value"])
    return met + [(("owned", square), seat) for square, seat in owners.items()]


def _card_ref_of_event(event: Mapping[str, object]) -> str:
    return f"{event['deck']}/{event['card']}"


def leader(chances: Sequence[float], sides: Sequence[Sequence[int]]) -> int | None:
    """The first seat of the side that is ahead, or None if sides are tied or there is only one side."""
    best = max(chances)
    ahead = [seat for seat, chance in enumerate(chances) if chance > best - 1e-9]
    return ahead[0] if len(ahead) == len(sides[ahead[0]]) < len(chances) else None


@dataclass(frozen=True)
class Influence:
    """One factor's link to winning. `kind` is `square` (landing on it), `owned` (first owner), `card` or `choice`."""

    kind: str
    id: str
    per_game: float
    """The mean number of times that it occurs in a game."""
    effect: Estimate | None = None
    """The win rate of the seats that met the factor, minus that of the others. All the intervals hold jointly."""
    usual: float | None = None
    """The median effect of its peers: the squares of the same kind, or the cards of the same deck."""

    @property
    def real(self) -> bool:
        return self.effect is not None and 0 not in self.effect

    @property
    def gap(self) -> float:
        return 0.0 if self.effect is None or self.usual is None else self.effect.value - self.usual

    @property
    def stands_out(self) -> bool:
        """Whether its effect differs from its peers' both significantly and by a wide margin."""
        if self.effect is None or self.usual is None:
            return False
        return self.real and self.usual not in self.effect and abs(self.gap) >= _MIN_FLAGGED_GAP


def influences(pack: Pack, study: Study, seats: int) -> list[Influence]:
    """How each square, card and choice goes with winning. The most clearly significant come first."""
    meetings: defaultdict[Factor, dict[Meeting, int]] = defaultdict(dict)
    for (factor, meeting), games in study.meetings.items():
        meetings[factor][Meeting(*meeting)] = games
    gaps = {factor: pair for factor, some in meetings.items() if (pair := _win_rate_gap(some, study.by_winners, seats))}
    z = _bonferroni_z(len(gaps))
    found, peers = [], defaultdict[Hashable, list[float]](list)
    for factor, times in sorted(study.times.items()):
        one = Influence(*factor, times / study.games)
        if factor in gaps:
            gap, error = gaps[factor]
            low, high = max(gap - z * error, -1), min(gap + z * error, 1)
            one = replace(one, effect=Estimate(gap, low, high, study.by_winners.total()))
            peers[_peer_group(pack, one)].append(gap)
        found.append(one)
    usual = {family: median(some) for family, some in peers.items() if family and len(some) >= _MIN_PEERS}
    return sorted((replace(one, usual=usual.get(_peer_group(pack, one))) for one in found), key=_significance_order)


def _bonferroni_z(tests: int) -> float:
    """An interval's half-width in standard errors. It uses Bonferroni's correction, since Holm's gives no intervals."""
    return NormalDist().inv_cdf(1 - RISK / 2 / max(tests, 1))


def steep_squares(pack: Pack, study: Study) -> dict[str, float]:
    """The squares whose tolls are far above the median of their kind, each with its ratio to that median.

    If all the squares of a kind have a price, tolls are divided by it. Tolls reveal an unbalanced square in far fewer
    games than wins do.
    """
    kinds: defaultdict[str, dict[str, Estimate]] = defaultdict(dict)
    for square in pack.rules.squares.values():
        if (mean := study.tolls.get(f"square:{square.id}")) and (toll := mean.padded(study.games).estimate()):
            kinds[square.kind][square.id] = toll
    widening, found = _bonferroni_z(len(study.tolls)) / _bonferroni_z(1), {}
    for paid in kinds.values():
        tolls = _divide_by_price(pack, paid)
        usual = median(toll.value for toll in tolls.values())
        for name, toll in tolls.items() if len(tolls) >= _MIN_PEERS and study.games >= _MIN_GAMES else ():
            lower_bound = toll.value - (toll.value - toll.low) * widening
            if toll.value >= _HIGH_TOLL_TIMES_MEDIAN * usual and lower_bound > _HIGH_TOLL_CONFIDENCE_FLOOR * usual:
                found[name] = toll.value / usual
    return dict(sorted(found.items(), key=lambda one: -one[1]))


def _divide_by_price(pack: Pack, tolls: dict[str, Estimate]) -> dict[str, Estimate]:
    scaled = {}
    for square, toll in tolls.items():
        price = pack.rules.squares[square].fields.get("price")
        if not isinstance(price, int | float) or price <= 0:
            return tolls
        scaled[square] = Estimate(toll.value / price, toll.low / price, toll.high / price, toll.count)
    return scaled


def _significance_order(one: Influence) -> float:
    return 2 if one.effect is None else -max(one.effect.low, -one.effect.high)


def _peer_group(pack: Pack, one: Influence) -> Hashable:
    """A key shared by a factor's peers. It is None for a choice, a square with no effect, or a mission."""
    rules = pack.rules
    if one.kind == "card":
        card = rules.cards[one.id]
        return None if card.collect is not None else (one.kind, card.deck)
    if one.kind == "choice" or (one.kind == "square" and not any(compiled(pack).tree.squares.get(one.id, ()))):
        return None
    return one.kind, rules.squares[one.id].kind


def _win_rate_gap(met: Mapping[Meeting, int], by_winners: Counter[int], seats: int) -> tuple[float, float] | None:
    """The win rate with a factor minus the rate without it, and its standard error, clustered by game."""
    unmet = by_winners.copy()
    for meeting, games in met.items():
        unmet[meeting.won] -= games
    every: Sequence[tuple[Meeting, int]] = [*met.items(), *((Meeting(0, 0, won), n) for won, n in unmet.items())]
    if min(sum(met.values()), sum(games for one, games in every if one.met < seats)) < _MIN_GAMES:
        return None
    all_seats, all_wins = seats * by_winners.total(), sum(won * games for won, games in by_winners.items())
    inside = sum(one.met * games for one, games in every)
    wins_inside, outside = sum(one.met_and_won * games for one, games in every), all_seats - inside
    with_it, without = wins_inside / inside, (all_wins - wins_inside) / outside

    def residual(one: Meeting) -> float:
        others = one.won - one.met_and_won - without * (seats - one.met)
        return (one.met_and_won - with_it * one.met) / inside - others / outside

    # Put a floor under the variance, or a factor that won each of its few games would seem certain.
    least = all_wins / all_seats * (1 - all_wins / all_seats) * (1 / inside + 1 / outside)
    return with_it - without, sqrt(max(fsum(games * residual(one) ** 2 for one, games in every), least))
