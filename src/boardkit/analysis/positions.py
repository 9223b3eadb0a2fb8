"""Lists every position that a game can reach, and the chances of going from one to another."""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Hashable, Iterator
from math import isqrt
from typing import NoReturn

from boardkit.analysis.messages import MESSAGES, AnalysisError, number
from boardkit.engine.events import Event
from boardkit.play.game import Game, Situation
from boardkit.play.playout import drive
from boardkit.wording.decisions import Decision, Move

_MOVES_SCOUTED = 500


class Chain:
    """A game as a Markov chain. Position 0 is its start, and all games with the same winners end in one position."""

    def __init__(self, start: Game, max_states: int) -> None:
        self.size = 0
        self.endings: dict[tuple[int, ...], int] = {}
        # For each step: where it starts and ends, its probability, and how many turns begin during it.
        self.sources, self.targets, self.chances, self.turns = array("q"), array("q"), array("d"), array("q")
        self._max_states = max_states
        self._known: dict[Hashable, int] = {}
        # Each with its number, the length of its log, and the move to play, unless chance is next.
        self._unexplored: deque[tuple[int, Game, int, str | None]] = deque()
        # A bot's choices, each with its round, until the same position is met in another round.
        self._unconfirmed: dict[int, tuple[int, str]] = {}
        _scout(start.copy(manual_chance=False))
        if _too_many_setups(start, max_states):
            self._give_up()
        opening = start.log
        self.opening_turns = _turns_in(opening)
        self._visit(start, len(opening))
        while self._unexplored:
            source, game, logged, move = self._unexplored.popleft()
            for after, chance in _successors(game, move):
                events = after.events(since=logged)
                self.sources.append(source)
                self.targets.append(self._visit(after, logged + len(events)))
                self.chances.append(chance)
                self.turns.append(_turns_in(events))

    def _visit(self, game: Game, logged: int) -> int:
        """The number of a position, which is queued if it is new."""
        if game.over:
            position = self.endings.setdefault(tuple(game.winners), self.size)
        else:
            position = self._known.setdefault(game.key(), self.size)
        if position < self.size:
            self._confirm(position, game)
            return position
        self.size += 1
        if self.size > self._max_states:
            self._give_up()
        if not game.over:
            self._unexplored.append((position, game, logged, self._move(position, game)))
        return position

    def _give_up(self) -> NoReturn:
        raise AnalysisError(MESSAGES("error.too_many_states", limit=number(self._max_states)))

    def _move(self, position: int, game: Game) -> str | None:
        decision = game.decision
        if decision is None:
            return None
        if _is_forced(decision):
            return decision.moves[0].id
        move = _fixed_choice(game)
        self._unconfirmed[position] = game.round, move
        return move

    def _confirm(self, position: int, game: Game) -> None:
        """A bot that goes by the past, or by the round, may not do the same on coming back to a position."""
        if position in self._unconfirmed and self._unconfirmed[position][0] != game.round:
            _, move = self._unconfirmed.pop(position)
            if _fixed_choice(game) != move:
                _refuse("error.bot_remembers", game)


def _is_forced(decision: Decision) -> bool:
    return len(decision.moves) == 1 and decision.input is None


def _scout(game: Game) -> None:
    """Plays on in one game, which meets a bot to refuse long before all the ways of setting up have been listed."""
    moves_left = iter(range(_MOVES_SCOUTED, -1, -1))

    def move() -> bool:
        assert game.decision is not None
        game.play(game.decision.moves[0] if _is_forced(game.decision) else _fixed_choice(game))
        return next(moves_left) > 0

    drive(game, move, _MOVES_SCOUTED)


def _too_many_setups(start: Game, limit: int) -> bool:
    """Spots at once a game whose deal alone has too many outcomes: set-ups that never repeat.

    Among `limit` positions or fewer, n samples are all different with a probability under exp(-n(n-1) / 2 limit).
    Here that is 2 in a billion.
    """
    seen = set()
    for seed in range(isqrt(40 * limit) + 2):
        game = start.pack.new_game(start.players, seed, start.options)
        if game.over or game.key() in seen:
            return False
        seen.add(game.key())
    return True


def _turns_in(events: list[Event]) -> int:
    return sum([event["type"] == "turn" for event in events])


def _successors(game: Game, move: str | None) -> Iterator[tuple[Game, float]]:
    if move is not None:
        game.play(move)
        yield game, 1.0
    elif game.chance is not None:
        for outcome, chance in game.chance.outcomes.items():
            after = game.copy()
            after.settle(outcome)
            yield after, chance


def _fixed_choice(game: Game) -> str:
    """The move of the deciding seat's bot, provided that it leaves its random numbers alone."""
    assert game.decision is not None
    bot = game.players[game.decision.seat].bot
    if bot is None:
        _refuse("error.choice", game)

    def watched(situation: Situation) -> Move | str:
        untouched = situation.random.getstate()
        move = game.pack.bots[bot](situation)
        if situation.random.getstate() != untouched:
            _refuse("error.random_bot", game)
        return move

    return game.bot_move(watched)


def _refuse(key: str, game: Game) -> NoReturn:
    assert game.decision is not None
    player = game.players[game.decision.seat]
    moves = [move.id for move in game.decision.moves]
    shown = moves[:4] + ["…"] * (len(moves) > 4)
    raise AnalysisError(MESSAGES(key, name=player.name, bot=player.bot, moves=shown, bots=sorted(game.pack.bots)))
