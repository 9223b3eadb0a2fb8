"""How each square, card and choice goes with winning, and which stand out from their like."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import fsum, sqrt
from statistics import NormalDist, median

from boardkit.analysis.estimates import RISK, Estimate
from boardkit.analysis.study import Factor, Meeting, Study
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack

_FEWEST_GAMES = 30
_FEWEST_PEERS = 4
# A smaller gap from its like is no fault in a square or a card, however sure.
_WIDE_GAP = 0.1
_STEEP, _SURELY_STEEP = 2.1, 1.6


@dataclass(frozen=True)
class Influence:
    """What one factor does. `kind` is `square` (landing on it), `owned` (owning it first), `card` or `choice`."""

    kind: str
    id: str
    per_game: float
    """How often it comes up."""
    effect: Estimate | None = None
    """The chance of winning of the seats that met it, less that of the others. All intervals hold together."""
    usual: float | None = None
    """The median effect of its like: the squares of its kind, or the cards of its deck."""

    @property
    def real(self) -> bool:
        return self.effect is not None and 0 not in self.effect

    @property
    def gap(self) -> float:
        return 0.0 if self.effect is None or self.usual is None else self.effect.value - self.usual

    @property
    def stands_out(self) -> bool:
        """Whether it is sure to differ from its like, and seems to by much."""
        if self.effect is None or self.usual is None:
            return False
        return self.real and self.usual not in self.effect and abs(self.gap) >= _WIDE_GAP


def influences(pack: Pack, study: Study, seats: int) -> list[Influence]:
    """Those whose effect is surest come first."""
    meetings: defaultdict[Factor, dict[Meeting, int]] = defaultdict(dict)
    for (factor, meeting), games in study.meetings.items():
        meetings[factor][meeting] = games
    gaps = {factor: pair for factor, some in meetings.items() if (pair := _gap(some, study.by_winners, seats))}
    reach = _reach(len(gaps))
    found, peers = [], defaultdict[Hashable, list[float]](list)
    for factor, times in sorted(study.times.items()):
        one = Influence(*factor, times / study.games)
        if factor in gaps:
            gap, error = gaps[factor]
            low, high = max(gap - reach * error, -1), min(gap + reach * error, 1)
            one = replace(one, effect=Estimate(gap, low, high, study.by_winners.total()))
            peers[_family(pack, one)].append(gap)
        found.append(one)
    usual = {family: median(some) for family, some in peers.items() if family and len(some) >= _FEWEST_PEERS}
    return sorted((replace(one, usual=usual.get(_family(pack, one))) for one in found), key=_doubt)


def _reach(tests: int) -> float:
    """In standard errors, with Bonferroni's correction, which unlike Holm's gives intervals."""
    return NormalDist().inv_cdf(1 - RISK / 2 / max(tests, 1))


def steep_squares(pack: Pack, study: Study) -> dict[str, float]:
    """Those that make players pay one another far more than the median of their kind, and how many times more.

    Where they all have a price, it is for that price. Money shows this in far fewer games than wins do.
    """
    kinds: defaultdict[str, dict[str, Estimate]] = defaultdict(dict)
    for square in pack.rules.squares.values():
        if (mean := study.tolls.get(f"square:{square.id}")) and (toll := mean.padded(study.games).estimate()):
            kinds[square.kind][square.id] = toll
    widening, found = _reach(len(study.tolls)) / _reach(1), {}
    for paid in kinds.values():
        tolls = _for_their_price(pack, paid)
        usual = median(toll.value for toll in tolls.values())
        for name, toll in tolls.items() if len(tolls) >= _FEWEST_PEERS and study.games >= _FEWEST_GAMES else ():
            if toll.value >= _STEEP * usual and toll.value - (toll.value - toll.low) * widening > _SURELY_STEEP * usual:
                found[name] = toll.value / usual
    return dict(sorted(found.items(), key=lambda one: -one[1]))


def _for_their_price(pack: Pack, tolls: dict[str, Estimate]) -> dict[str, Estimate]:
    scaled = {}
    for square, toll in tolls.items():
        price = pack.rules.squares[square].fields.get("price")
        if not isinstance(price, int | float) or price <= 0:
            return tolls
        scaled[square] = Estimate(toll.value / price, toll.low / price, toll.high / price, toll.count)
    return scaled


def _doubt(one: Influence) -> float:
    return 2 if one.effect is None else -max(one.effect.low, -one.effect.high)


def _family(pack: Pack, one: Influence) -> Hashable:
    """None for what cannot be at fault: a choice, a square that does nothing, or a mission, which has its own test."""
    rules = pack.rules
    if one.kind == "card":
        card = rules.cards[one.id]
        is_mission = rules.goal_cards is not None and rules.goal_cards.collect in card.fields
        return None if is_mission else (one.kind, card.deck)
    if one.kind == "choice" or (one.kind == "square" and not any(compiled(pack).tree.squares.get(one.id, ()))):
        return None
    return one.kind, rules.squares[one.id].kind


def _gap(met: Mapping[Meeting, int], by_winners: Counter[int], seats: int) -> tuple[float, float] | None:
    """The difference between two shares of wins, and its standard error, with each game as one observation."""
    unmet = by_winners.copy()
    for meeting, games in met.items():
        unmet[meeting.won] -= games
    every: Sequence[tuple[Meeting, int]] = [*met.items(), *((Meeting(0, 0, won), n) for won, n in unmet.items())]
    if min(sum(met.values()), sum(games for one, games in every if one.met < seats)) < _FEWEST_GAMES:
        return None
    all_seats, all_wins = seats * by_winners.total(), sum(won * games for won, games in by_winners.items())
    inside = sum(one.met * games for one, games in every)
    wins_inside, outside = sum(one.met_and_won * games for one, games in every), all_seats - inside
    with_it, without = wins_inside / inside, (all_wins - wins_inside) / outside

    def pull(one: Meeting) -> float:
        others = one.won - one.met_and_won - without * (seats - one.met)
        return (one.met_and_won - with_it * one.met) / inside - others / outside

    # A factor that always won, in a few games, would otherwise seem certain.
    least = all_wins / all_seats * (1 - all_wins / all_seats) * (1 / inside + 1 / outside)
    return with_it - without, sqrt(max(fsum(games * pull(one) ** 2 for one, games in every), least))
