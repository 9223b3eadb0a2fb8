"""Heuristics for three common ways to win: racing pieces home, earning rent, and collecting cards."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping
from functools import cache, lru_cache
from math import inf, log1p
from operator import getitem
from typing import NamedTuple

from boardkit.components import Dice
from boardkit.engine.goals import GoalProgress
from boardkit.engine.model import Material, PieceGroup, PieceSet, Seat, SquareId
from boardkit.engine.model.pieces import PieceFinder
from boardkit.engine.program import BEGIN_TURN
from boardkit.engine.runner import Runner
from boardkit.engine.state import HERE
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack

# These are measured in average rolls: the worth of a piece having left its start, and of being next to play.
_WORTH_OF_PIECE_IN_PLAY, _NEXT_TO_PLAY_WORTH = 1.5, 1.0
_MAX_DIE_FACE = 30
_MAX_CACHED_LINEUPS = 2_000
_MAX_RENT_ROUNDS = 30
_UNLIMITED_CASH = 10**9
_MAX_CACHED_RENTS = 10_000
# These weights are measured in collected cards. Each multiplies a logarithm, so it has diminishing returns.
_NEARBY_SHOP_WEIGHT = 0.6
_HELD_BY_RIVAL_WEIGHT = 0.25
_SPARE_CARD_WEIGHT = 0.3
_OTHER_CARD_WEIGHT = 0.5
_DISCOUNT_PER_STEP = 0.8


def roll_odds(rules: Material) -> dict[int, float]:
    """The chance of each length of move, on the guess that pawns move by the pack's first dice."""
    dice = next(iter(rules.dice.values()), None)
    faces = [face for face in dice.faces if type(face) is int and 0 <= face <= _MAX_DIE_FACE] if dice else []
    totals = Dice(faces or 6, min(dice.count, 5) if dice and faces else 1).totals()
    return {total: float(odds) for total, odds in totals.items()}


class _PieceOutlook(NamedTuple):
    """What one piece gives on one square, wherever the others stand."""

    progress: float
    exposed: tuple[tuple[str, float], ...]
    """Its square and the progress that it would lose, if it can be captured there."""
    reach: Mapping[str, float]
    """The chance that one roll brings it to each square."""


class _SeatOutlook(NamedTuple):
    progress: float
    exposed: tuple[tuple[str, float], ...]
    reaches: Collection[Mapping[str, float]]
    threatened: frozenset[str]


class _Racer:
    """One seat's pieces. Most stand still while a bot weighs its moves, so their outlook is cached by their squares."""

    def __init__(self, finder: PieceFinder, outlooks: list[Mapping[str, _PieceOutlook]], next_roll: float) -> None:
        self.squares, self._outlooks, self.worth_of_next_roll = finder.squares, outlooks, next_roll
        self.outlook = lru_cache(_MAX_CACHED_LINEUPS)(self._combine)

    def _combine(self, squares: tuple[str, ...]) -> _SeatOutlook:
        if not squares:
            return _SeatOutlook(0, (), (), frozenset())
        progress, exposed, reaches = zip(*map(getitem, self._outlooks, squares), strict=True)
        # Identical pieces on one square share their `reach`, and are no more of a threat than one of them.
        distinct = dict(zip(map(id, reaches), reaches, strict=True)).values()
        return _SeatOutlook(sum(progress), sum(exposed, ()), distinct, frozenset().union(*reaches))


class RaceHeuristic:
    """Estimates how far a player's pieces have come, and how much of that a rival could take away."""

    def __init__(self, pack: Pack) -> None:
        self._odds_by_total = roll_odds(pack.rules)
        self._mean_roll = sum(total * odds for total, odds in self._odds_by_total.items())
        self._has_captures = any(node.captures for node in compiled(pack).tree.effects)
        self._racers = cache(self._list_racers)

    def assess(self, table: Table) -> tuple[list[float], list[float]]:
        """Each seat's progress, from 0 at the start to 1 with every piece home, and its prospects.

        A seat's prospects are what it can expect from its next roll, less what it risks losing to captures.
        """
        state, sides, racers = table.state, table.config.sides, self._racers(table.config.pieces)
        outlooks = [racer.outlook(racer.squares(state.pieces)) for racer in racers]
        prospects = [0.0] * len(racers)
        for seat, own in enumerate(outlooks):
            if seat == state.current:
                prospects[seat] = racers[seat].worth_of_next_roll
                continue
            for square, progress in own.exposed:
                risk = 0.0
                for other in state.order.lineups[seat]:
                    if square in outlooks[other].threatened and other not in sides[seat]:
                        for reach in outlooks[other].reaches:
                            risk += reach.get(square, 0)
                if risk:
                    prospects[seat] -= progress * min(risk, 1)
        return [own.progress for own in outlooks], prospects

    def _list_racers(self, pieces: PieceSet) -> list[_Racer]:
        racers = []
        for own, groups in zip(pieces.of_seat, pieces.groups_of_seat, strict=True):
            outlooks = {group: self._outlook_by_square(group, len(own)) for group in groups}
            roll = _NEXT_TO_PLAY_WORTH * self._mean_roll / len(groups[0].route.squares) / len(own) if own else 0
            racers.append(
                _Racer(PieceFinder(groups), [outlooks[group] for group in groups for _ in group.pieces], roll)
            )
        return racers

    def _outlook_by_square(self, group: PieceGroup, pieces_of_seat: int) -> Mapping[str, _PieceOutlook]:
        outlooks = {}
        for square, progress in self._measure_progress(group).items():
            share, reach = progress / pieces_of_seat, defaultdict[str, float](float)
            for total, odds in self._odds_by_total.items() if self._has_captures else ():
                for way in group.route.ways(square, total):
                    reach[way.path[-1]] += odds
            is_exposed = self._has_captures and square not in group.route.resting
            outlooks[square] = _PieceOutlook(share, ((square, share),) * is_exposed, dict(reach))
        return outlooks

    def _measure_progress(self, group: PieceGroup) -> Mapping[str, float]:
        route, head_start = group.route, _WORTH_OF_PIECE_IN_PLAY * self._mean_roll
        if route.home:
            length = route.to_home.get(route.start, 0) + head_start
            return {at: 0 if at == route.start else 1 - route.to_home[at] / length for at in route.squares}
        # A route that forks has several ends. A piece gains more near one, since only reaching an end counts.
        return {at: (steps / (steps + route.to_end.get(at, inf) or 1)) ** 2 for at, steps in route.from_start.items()}


class RentHeuristic:
    """Estimates the rent that each player's squares will earn, by simulating a rival who lands on each."""

    def __init__(self, rules: Material, last_round: float | None) -> None:
        assert rules.ownership is not None
        self._owner_variable = rules.ownership
        self._squares = list(rules.squares.values())
        variables = rules.variables.items()
        self._square_variables = [name for name, each in variables if each.squares and name != rules.ownership]
        self._shared_variables = [name for name, each in variables if not (each.squares or each.per_player)]
        self._last_round = last_round
        dice = next(iter(rules.dice.values()), None)
        pips = sum(face for face in dice.faces if type(face) is int) if dice else 0
        self._mean_roll = dice and pips * dice.count // len(dice.faces)
        self._rent_cache: dict[Hashable, int] = {}
        self._latest_rents: tuple[Hashable, list[int]] = (None, [])

    def incomes(self, table: Table) -> list[float]:
        """For each seat, the rent that it can expect before the end, less what it can expect to pay."""
        state, playing = table.state, table.state.order.lineups[0]
        names = self._owner_variable, *self._square_variables, *self._shared_variables
        key = tuple([state.variables[name] for name in names]), playing, state.round
        if self._latest_rents[0] != key:
            self._latest_rents = key, self._rents_by_seat(table)
        rents = self._latest_rents[1]
        rounds = _MAX_RENT_ROUNDS if self._last_round is None else min(self._last_round - state.round, _MAX_RENT_ROUNDS)
        visits = max(rounds, 0) / len(self._squares)
        return [visits * (rent * len(playing) - sum(rents)) for rent in rents]

    def _rents_by_seat(self, table: Table) -> list[int]:
        variables, rents = table.state.variables, [0] * len(table.players)
        owners = zip(self._squares, variables[self._owner_variable], strict=True)
        owned = [(square, seat) for square, seat in owners if seat in table.state.order.lineups[0]]
        # A rent often depends on how many squares of the same kind and region have the same owner.
        alike = Counter((seat, one.kind, one.region) for one, seat in owned)
        # The cache of rents outlives a game, so its key includes the round and the shared variables too.
        moment = table.state.round, *[variables[name] for name in self._shared_variables]
        for square, seat in owned:
            count = alike[seat, square.kind, square.region]
            key = square.id, count, moment, *[variables[name][square.number] for name in self._square_variables]
            if key not in self._rent_cache:
                if len(self._rent_cache) > _MAX_CACHED_RENTS:
                    self._rent_cache.clear()
                self._rent_cache[key] = self._simulate_rent(table, square.id, seat)
            rents[seat] += self._rent_cache[key]
        return rents

    def _simulate_rent(self, table: Table, square: SquareId, owner: int) -> int:
        visit = Runner(table.config, table.state.copy())
        visit.manual, visit.last_round = True, 0
        state, visit.me = visit.state, Seat((owner + 1) % len(table.players))
        state.pending, state.chance, state.agenda[:] = (), None, [(BEGIN_TURN, None)]
        state.locals = {HERE: (visit.me, square), "roll": self._mean_roll}
        state.cash[visit.me] = _UNLIMITED_CASH
        if state.squares:
            state.squares[visit.me] = square
        before = state.cash[owner]
        visit.run(table.program.square_effects[square].on_land)
        try:
            visit.advance()
        except RuleError:
            return 0
        return state.cash[owner] - before


class CollectionHeuristic:
    """Estimates how well placed a player is to collect the cards that their goal lists."""

    def __init__(self, rules: Material, prices: Mapping[str, int]) -> None:
        self._rules = rules
        self._prices = prices
        self._nearness_by_start: dict[str, dict[str, float]] = {}

    def prospects(self, table: Table, seat: int, goal: GoalProgress) -> float:
        """Values what helps a seat besides the goal cards it holds (spares, cash, nearby shops), in collected cards."""
        state, cards = table.state, self._rules.cards
        held, missing = goal["held"], goal["missing"]
        decks = {cards[ref].deck for ref in held + missing}
        hand = state.hands[seat]
        same_sort = sum([cards[ref].deck in decks for ref in hand])
        others = len(hand) - same_sort - (goal["card"] in hand)
        worth = _SPARE_CARD_WEIGHT * log1p(same_sort - len(held)) + _OTHER_CARD_WEIGHT * log1p(max(others, 0))
        with_rivals = set().union(*[state.hands[rival] for rival in table.clockwise(seat)[1:]])
        worth += _HELD_BY_RIVAL_WEIGHT * log1p(len(with_rivals.intersection(missing)))
        in_decks = set().union(*[state.piles[deck].cards for deck in decks])
        on_sale = [ref for ref in missing if ref in in_decks]
        if self._rules.graph is not None:
            nearness = self._nearness_weight_by_card(state.squares[seat])
            worth += _NEARBY_SHOP_WEIGHT * log1p(sum([nearness.get(ref, 0) for ref in on_sale]))
        left = goal["need"] - len(held)
        bill = sum(sorted([self._prices.get(ref, 0) for ref in on_sale])[: max(left, 0)])
        if bill > 0:
            # Penalise a lack of cash. The penalty is small while cash covers the cheapest way to finish many times
            # over.
            worth -= left * (bill / (bill + state.cash.get(seat, 0))) ** 2
        return worth

    def _nearness_weight_by_card(self, start: str) -> dict[str, float]:
        """For each card that a square offers, a weight that falls from 1 towards 0 with the square's distance."""
        if start not in self._nearness_by_start:
            assert self._rules.graph is not None
            nearness: dict[str, float] = {}
            for square, steps in self._rules.graph.distances(start).items():
                card = self._rules.squares[square].card
                if card and steps:
                    nearness.setdefault(card, _DISCOUNT_PER_STEP**steps)
            self._nearness_by_start[start] = nearness
        return self._nearness_by_start[start]
