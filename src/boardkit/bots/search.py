"""The `search` bot: information-set Monte Carlo tree search, which plays as `greedy` does until it finds better."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate
from math import exp, inf, isqrt, log, sqrt
from statistics import fmean
from typing import NamedTuple
from zlib import crc32

from boardkit.bots.evaluation import evaluator_of
from boardkit.bots.lookahead import evenly_spaced, warn_of, weigh
from boardkit.components.randomness import nth
from boardkit.engine.goals import goal_progress
from boardkit.engine.model import PluginData
from boardkit.engine.runner import Runner
from boardkit.engine.state import OpenChance, OpenDecision
from boardkit.engine.table import Table
from boardkit.engine.visibility import in_sight, knows_variable
from boardkit.errors import RuleError
from boardkit.game.decisions import move_id
from boardkit.game.internals import imagined_game, information_set
from boardkit.game.situation import Situation

BATCH_SIZE = 6
"""Worlds are sampled in batches of this size, stratified so that each face of a die comes up once in a batch."""

_CANDIDATE_DEALS_PER_DECISION = 30
# A rival is assumed to have picked this share of their cards because their goal lists them.
_SHARE_HELD_FOR_GOAL = 0.5
_VISITS_BEFORE_TRYING_A_NEW_MOVE = 24
_UCB_EXPLORATION = 0.1
# Greedy's move gets this bonus to its chance of winning. The bonus shrinks as the move is tried more often.
_GREEDY_MOVE_BONUS = 0.1
_MAX_MOVES_WEIGHED = 64
_MAX_CHALLENGERS = 4
_PLAYOUT_ROUNDS = 1
_MAX_PLAYOUT_STEPS = 1_000
# A move replaces greedy's if it leads by this many standard errors, and is dropped if it trails by that many.
_STANDARD_ERRORS_TO_OVERRULE = 1
_STANDARD_ERRORS_TO_DROP = 0.5
_NEGLIGIBLE_GAIN = 0.002
_BUDGET_SHARE_BEFORE_PRUNING = 0.1


class World(NamedTuple):
    """One possible game (a determinization): a deal of everything hidden, and a key for the chance to come."""

    game: Runner
    key: int
    rank: int
    """The world's index in its batch."""

    def outcome(self, draw: OpenChance, occasion: int) -> PluginData:
        """Picks an outcome of chance from `occasion` alone, so that all moves face the same random numbers."""
        bits = nth(self.key, occasion)
        part = (self.rank * (1 if bits & 1 else -1) + (bits >> 1)) % BATCH_SIZE
        return draw.outcome_at((part + (nth(bits, self.rank) >> 12) / (1 << 52)) / BATCH_SIZE)


def world_batches(situation: Situation) -> Iterator[list[World]]:
    """Yields batches of worlds without end. A deal of the hidden cards appears in proportion to its likelihood."""
    rng, knowledge = situation.random, information_set(situation)
    varies = not knowledge.is_complete
    weighs = varies and situation.pack.rules.goal_cards is not None
    deal_count = _CANDIDATE_DEALS_PER_DECISION if weighs else BATCH_SIZE if varies else 1
    while True:
        deals = [knowledge.imagine(afresh=True) for _ in range(deal_count)]
        fits = [_deal_log_likelihood(deal, situation.seat) if weighs else 0.0 for deal in deals]
        weights = [exp(fit - max(fits)) for fit in fits]
        # Weighing the deals is slow, so the same deals are used for several batches.
        for _ in range(_CANDIDATE_DEALS_PER_DECISION // BATCH_SIZE if weighs else 1):
            key, offset = rng.getrandbits(64), rng.random()
            yield [
                World(deals[_weighted_index((rank + offset) / BATCH_SIZE, weights)], key, rank)
                for rank in range(BATCH_SIZE)
            ]


def _weighted_index(share: float, weights: Iterable[float]) -> int:
    edges = list(accumulate(weights))
    point = share * edges[-1]
    return next((at for at, edge in enumerate(edges) if edge > point), edges.index(edges[-1]))


def _deal_log_likelihood(table: Runner, seat: int) -> float:
    """The log-likelihood that the rivals would hold the cards that they do, given the goals dealt to them."""
    rules, fit = table.rules, 0.0
    rivals = table.clockwise(seat)[1:]
    for rival in rivals:
        goal = goal_progress(table, rival)
        listed = [] if goal is None else goal["held"] + goal["missing"]
        if goal is not None and listed:
            deck = rules.cards[listed[0]].deck
            kinds, owned = len(set(rules.decks[deck].cards)), len(set(table.cards_of(rival, deck)))
            fit += len(goal["held"]) * log(_SHARE_HELD_FOR_GOAL * kinds / len(listed) + 1 - _SHARE_HELD_FOR_GOAL)
            fit += (owned - len(goal["held"])) * log(1 - _SHARE_HELD_FOR_GOAL)
    # Damp the total when there are many rivals, or else the single best deal would take all the weight.
    return fit / sqrt(max(len(rivals), 1))


class SearchNode:
    """One decision in the search tree. It plays `first` at first, then others too (UCB with progressive widening)."""

    __slots__ = ("_node_visits", "_ordered_moves", "_tries_by_move", "_value_by_move")

    def __init__(self, first: str, moves: Sequence[str]) -> None:
        self._ordered_moves = [first, *(move for move in moves if move != first)]
        self._tries_by_move = [0]
        self._value_by_move = [0.0]
        self._node_visits = 0

    def choose(self) -> str:
        tries = self._tries_by_move
        may_widen = len(tries) <= isqrt(self._node_visits // _VISITS_BEFORE_TRYING_A_NEW_MOVE)
        if may_widen and len(tries) < len(self._ordered_moves):
            tries.append(0)
            self._value_by_move.append(0.0)
        return self._ordered_moves[0 if len(tries) == 1 else max(range(len(tries)), key=self._ucb_score)]

    def _ucb_score(self, at: int) -> float:
        tries = self._tries_by_move[at]
        if not tries:
            return inf
        bonus = _UCB_EXPLORATION * sqrt(log(self._node_visits)) + _GREEDY_MOVE_BONUS * (at == 0)
        return self._value_by_move[at] / tries + bonus / sqrt(tries)

    def learn(self, move: str, value: float) -> None:
        at = self._ordered_moves.index(move)
        self._node_visits += 1
        self._tries_by_move[at] += 1
        self._value_by_move[at] += value


def observation_key(table: Table, ask: OpenDecision) -> Hashable:
    """A key that is equal for positions that the deciding seat cannot tell apart."""
    state, seat, decks = table.state, ask.seat, table.rules.decks
    variables = [_visible_values(table, seat, name) for name in state.variables] if state.turned else None
    hands = [tuple(in_sight(table.rules, state, seat, holder)) if hand else () for holder, hand in state.hands.items()]
    return (
        (seat, ask.kind, ask.moves, ask.then, ask.data),
        (state.round, state.current, state.me, state.extra_turns),
        (*state.squares, *state.came_from, *state.skips, *state.cash.values(), *state.pieces.values()),
        tuple(variables or state.variables.values()),
        tuple(hands),
        (state.order.seats, state.order.out, state.order.dropped),
        tuple([pile for deck, pile in state.piles.items() if not decks[deck].secret]),
        tuple([value for value in state.locals.values() if value not in table.rules.secret_cards]),
        tuple([step for step, _ in state.agenda]),
        tuple([secret for secret in state.secrets if seat in secret.seats]),
        tuple([sighting for sighting in state.sightings if sighting.seat == seat]),
    )


def _visible_values(table: Table, seat: int, name: str) -> Hashable:
    rules, state = table.rules, table.state
    held = state.variables[name] if rules.variables[name].per_player else (state.variables[name],)
    return tuple([one if knows_variable(rules, state, seat, name, owner) else None for owner, one in enumerate(held)])


@dataclass(frozen=True)
class Search:
    """The `search` bot. `iterations` is the most games that it plays ahead for one decision."""

    iterations: int = 100

    def with_budget(self, iterations: int) -> Search:
        return Search(iterations)

    def __call__(self, situation: Situation) -> str:
        return _MoveSearch(situation).best_move(self.iterations)


class _MoveSearch:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._seat = situation.seat
        self._greedy_bot = situation.pack.bots["greedy"]
        self._evaluator = evaluator_of(situation)
        self._information_set = information_set(situation)
        self._search_tree: dict[Hashable, SearchNode] = {}

    def best_move(self, iterations: int) -> str:
        """Compares a few moves with greedy's choice in the same sampled worlds, and drops those that fall behind."""
        favourite = move_id(self._greedy_bot(self._situation))
        room = min(_MAX_CHALLENGERS, iterations // BATCH_SIZE - 1)
        if room < 1:
            return favourite
        # For each challenger, this lists how much better it did than greedy's move in each world.
        gains: dict[str, list[float]] = {}
        # No move is dropped in the first part of the budget, so that the tree can find each move's best follow-up.
        patient_until = iterations * (1 - _BUDGET_SHARE_BEFORE_PRUNING)
        for worlds in world_batches(self._situation):
            gains = gains or {move: [] for move in self._pick_challengers(worlds[0], favourite, room, iterations)}
            for world in worlds:
                par = self._run_iteration(world, favourite)
                for move, gain in gains.items():
                    gain.append(self._run_iteration(world, move) - par)
            iterations -= BATCH_SIZE * (len(gains) + 1)
            if iterations > patient_until:
                continue
            hopeful = [
                move for move in gains if _confidence_bound(gains[move], _STANDARD_ERRORS_TO_DROP) > _NEGLIGIBLE_GAIN
            ]
            hopeful.sort(key=lambda move: -_confidence_bound(gains[move], -_STANDARD_ERRORS_TO_OVERRULE))
            if not hopeful:
                return favourite
            is_clear = len(hopeful) == 1 and _confidence_bound(gains[hopeful[0]], -3) > _NEGLIGIBLE_GAIN
            if is_clear or iterations < 2 * BATCH_SIZE:
                break
            gains = {move: gains[move] for move in hopeful[: iterations // BATCH_SIZE - 1]}
        return (
            hopeful[0]
            if _confidence_bound(gains[hopeful[0]], -_STANDARD_ERRORS_TO_OVERRULE) > _NEGLIGIBLE_GAIN
            else favourite
        )

    def _pick_challengers(self, world: World, favourite: str, room: int, iterations: int) -> Sequence[str]:
        """The moves to compare with greedy's. If there are too many, a quick look-ahead picks the most promising."""
        moves: Sequence[str] = [move for move in self._situation.moves if move != favourite]
        room = max(room, iterations // (8 * BATCH_SIZE))
        if len(moves) <= room:
            return moves
        moves = evenly_spaced(moves, max(_MAX_MOVES_WEIGHED, room))
        decision = self._information_set.decision_in(world.game.state)
        worths = weigh(world.game, decision, moves, self._evaluator.own_value)
        return sorted(moves, key=lambda move: -worths[move].mean)[:room]

    def _run_iteration(self, world: World, move: str) -> float:
        """Plays a move and the round after it, updates the tree, and returns what the result is worth to the seat."""
        try:
            return self._play_ahead(world, move)
        except RuleError as error:
            warn_of(error)
            return 0

    def _play_ahead(self, world: World, move: str) -> float:
        table = world.game.branch()
        table.manual = table.auto_roll = True
        state, events = table.state, table.events
        live = imagined_game(self._situation, table)
        path: list[tuple[SearchNode, int, str]] = []
        draws: dict[str, int] = {}
        turns = events_read = 0
        # Play ahead until this seat has had its next turn.
        seats = len(table.players)
        horizon = _PLAYOUT_ROUNDS * seats + (self._seat - state.current) % seats
        last_round = state.round + _PLAYOUT_ROUNDS + 1
        table.take(self._information_set.decision_in(state), move)
        for _ in range(_MAX_PLAYOUT_STEPS):
            begun = sum([event["type"] in ("turn", "skip") for event in events[events_read:]])
            events_read = len(events)
            if begun:
                turns, draws = turns + begun, {}
            if state.ending is not None or turns > horizon or state.round > last_round:
                break
            draw = state.chance
            if draw is not None:
                count = draws[draw.source] = draws.get(draw.source, 0) + 1
                table.settle(world.outcome(draw, crc32(draw.source.encode()) << 24 | turns << 12 | count))
                continue
            ask = state.pending[0]
            move = ask.moves[0]
            if len(ask.moves) > 1:
                known = observation_key(table, ask)
                node = self._search_tree.get(known)
                if node is None:
                    first = move_id(self._greedy_bot(Situation(live, ask)))
                    node = self._search_tree[known] = SearchNode(first, ask.moves)
                move = node.choose()
                path.append((node, ask.seat, move))
            table.take(ask, move)
        value_for = cache(partial(self._evaluator.value, table))
        for node, seat, move in path:
            node.learn(move, value_for(seat))
        return value_for(self._seat)


def _confidence_bound(gains: Sequence[float], errors: float) -> float:
    """The mean of the gains, plus `errors` standard errors."""
    mean = fmean(gains)
    return mean + errors * sqrt(sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1) / len(gains))
