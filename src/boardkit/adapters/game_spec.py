"""The settings that both adapters fix before a game: the seats, the actions, the rewards and the length."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from operator import index
from os import PathLike
from typing import SupportsIndex

from boardkit import Game, IllegalMove, Pack, Player, SetupError, load_pack
from boardkit.text import catalogs

MESSAGES = catalogs.ADAPTERS
MAX_MOVES = 5_000


class GameSpec:
    def __init__(
        self,
        pack: Pack | str | PathLike[str],
        players: int | None,
        options: Mapping[str, object] | None,
        skill: float | Sequence[float],
        max_moves: int,
    ) -> None:
        self.pack = pack if isinstance(pack, Pack) else load_pack(pack)
        counts = self.pack.player_counts
        self.seats = min(max(2, counts[0]), counts[-1]) if players is None else _require_positive("players", players)
        self.max_moves = _require_positive("max_moves", max_moves)
        # Starting a game makes the engine check the number of players and the options now, not at the first reset.
        self.options = dict(self.pack.new_game(self.seats, 0, options, manual_chance=True).options)
        skills = list(skill) if isinstance(skill, Iterable) and not isinstance(skill, str) else [skill] * self.seats
        if len(skills) != self.seats or not all(isinstance(one, Real) and 0 <= float(one) <= 1 for one in skills):
            raise SetupError(MESSAGES("skill", seats=self.seats, value=repr(skill)))
        self.skills = tuple(map(float, skills))
        self.moves = self.pack.all_moves
        self._action_by_move = {move: action for action, move in enumerate(self.moves)}

    def new_game(self, seed: int, manual_chance: bool = False) -> Game:
        players = [Player(skill=skill) for skill in self.skills]
        return self.pack.new_game(players, seed, self.options, manual_chance=manual_chance)

    def legal_actions(self, game: Game) -> list[int]:
        """The action numbers of the first open decision's moves, in ascending order."""
        decision = game.decision
        try:
            return [] if decision is None else sorted([self._action_by_move[move.id] for move in decision.moves])
        except KeyError as error:
            raise SetupError(MESSAGES("undeclared_move", move=error.args[0])) from None

    def move_of(self, action: object) -> str:
        number = _as_integer(action)
        if number is None or not 0 <= number < len(self.moves):
            raise IllegalMove(MESSAGES("action", value=repr(action)[:80], last=len(self.moves) - 1))
        return self.moves[number]

    def returns(self, game: Game) -> list[float]:
        """Each seat's reward. A sole winner gets 1 and the losers share -1. A solo player gets 1 or 0."""
        winners, seats = game.winners, self.seats
        if not winners:
            return [0.0] * seats
        if seats == 1:
            return [1.0]
        return [((seat in winners) * seats / len(winners) - 1) / (seats - 1) for seat in range(seats)]


def _as_integer(value: object) -> int | None:
    try:
        return index(value) if isinstance(value, SupportsIndex) else None
    except TypeError:
        return None


def _require_positive(name: str, value: object) -> int:
    number = _as_integer(value)
    if number is None or number < 1:
        raise SetupError(MESSAGES("positive", name=name, value=repr(value)[:80]))
    return number
