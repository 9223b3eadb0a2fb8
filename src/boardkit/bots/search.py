"""The `search` bot: information-set Monte Carlo tree search, which plays as `greedy` does until it finds better."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from zlib import crc32

from boardkit.bots.judgement import judge_of
from boardkit.bots.lookahead import spread, warn_of, weigh
from boardkit.bots.tree import Node, observation_key
from boardkit.bots.worlds import BATCH, World, batches
from boardkit.errors import RuleError
from boardkit.game.decisions import move_id
from boardkit.game.internals import imagined_game, information_set
from boardkit.game.situation import Situation

_MOVES_WEIGHED = 64
_CHALLENGERS = 4
_ROUNDS_AHEAD = 1
_STEPS_AHEAD = 1_000
# In standard errors: how far ahead a move must be to replace greedy's, and how far behind to be given up.
_TO_OVERTURN = 1
_TO_GIVE_UP = 0.5
_NEGLIGIBLE = 0.002
_PATIENCE = 0.1


@dataclass(frozen=True)
class Search:
    """`iterations` is the most games that it plays ahead for one decision."""

    iterations: int = 100

    def with_budget(self, iterations: int) -> Search:
        return Search(iterations)

    def __call__(self, situation: Situation) -> str:
        return _Decision(situation).best_move(self.iterations)


class _Decision:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._seat = situation.seat
        self._policy = situation.pack.bots["greedy"]
        self._judge = judge_of(situation)
        self._information_set = information_set(situation)
        self._tree: dict[Hashable, Node] = {}

    def best_move(self, iterations: int) -> str:
        """Races a few moves against greedy's, all in the same worlds, and drops those that fall behind."""
        favourite = move_id(self._policy(self._situation))
        room = min(_CHALLENGERS, iterations // BATCH - 1)
        if room < 1:
            return favourite
        # For each challenger, by how much it beat the favourite in each world.
        gains: dict[str, list[float]] = {}
        # A large budget gives the tree time to find a move's best sequel before that move is judged.
        patient_until = iterations * (1 - _PATIENCE)
        for worlds in batches(self._situation):
            gains = gains or {move: [] for move in self._challengers(worlds[0], favourite, room, iterations)}
            for world in worlds:
                par = self._iterate(world, favourite)
                for move, gain in gains.items():
                    gain.append(self._iterate(world, move) - par)
            iterations -= BATCH * (len(gains) + 1)
            if iterations > patient_until:
                continue
            hopeful = [move for move in gains if _bound(gains[move], _TO_GIVE_UP) > _NEGLIGIBLE]
            hopeful.sort(key=lambda move: -_bound(gains[move], -_TO_OVERTURN))
            if not hopeful:
                return favourite
            if iterations < 2 * BATCH or (len(hopeful) == 1 and _bound(gains[hopeful[0]], -3) > _NEGLIGIBLE):
                break
            gains = {move: gains[move] for move in hopeful[: iterations // BATCH - 1]}
        return hopeful[0] if _bound(gains[hopeful[0]], -_TO_OVERTURN) > _NEGLIGIBLE else favourite

    def _challengers(self, world: World, favourite: str, room: int, iterations: int) -> Sequence[str]:
        """The other moves or, if they are too many, those that look best at a glance."""
        moves: Sequence[str] = [move for move in self._situation.moves if move != favourite]
        room = max(room, iterations // (8 * BATCH))
        if len(moves) <= room:
            return moves
        moves = spread(moves, max(_MOVES_WEIGHED, room))
        worths = weigh(world.game, self._information_set.decision_in(world.game.state), moves, self._judge.own_chance)
        return sorted(moves, key=lambda move: -worths[move].mean)[:room]

    def _iterate(self, world: World, move: str) -> float:
        """Plays a move and a few rounds after it, teaches the tree how they went, and returns the seat's chance."""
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
        path: list[tuple[Node, int, str]] = []
        draws: dict[str, int] = {}
        turns = told = 0
        # The last turn played is the seat's own.
        seats = len(table.players)
        horizon = _ROUNDS_AHEAD * seats + (self._seat - state.current) % seats
        last_round = state.round + _ROUNDS_AHEAD + 1
        table.take(self._information_set.decision_in(state), move)
        for _ in range(_STEPS_AHEAD):
            begun = sum([event["type"] in ("turn", "skip") for event in events[told:]])
            told = len(events)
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
                node = self._tree.get(known)
                if node is None:
                    node = self._tree[known] = Node(move_id(self._policy(Situation(live, ask))), ask.moves)
                move = node.choose()
                path.append((node, ask.seat, move))
            table.take(ask, move)
        chances = self._judge.chances(table)
        for node, seat, move in path:
            node.learn(move, chances[seat])
        return chances[self._seat]


def _bound(gains: Sequence[float], errors: float) -> float:
    """The mean, plus so many standard errors."""
    mean = fmean(gains)
    return mean + errors * sqrt(sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1) / len(gains))
