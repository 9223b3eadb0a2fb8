"""What both adapters fix before a game: the seats, the actions, the rewards and the length."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from operator import index
from os import PathLike
from typing import Any

from boardkit import Game, IllegalMove, Pack, Player, SetupError, load_pack
from boardkit.engine.players import DEFAULT_SKILL
from boardkit.text import catalogs

MESSAGES = catalogs.ADAPTERS
SKILL = DEFAULT_SKILL
MAX_MOVES = 5_000


class Setting:
    def __init__(
        self,
        pack: Pack | str | PathLike[str],
        players: int | None,
        options: Mapping[str, Any] | None,
        skill: float | Sequence[float],
        max_moves: int,
    ) -> None:
        self.pack = pack if isinstance(pack, Pack) else load_pack(pack)
        counts = self.pack.player_counts
        self.seats = min(max(2, counts[0]), counts[-1]) if players is None else _positive("players", players)
        self.max_moves = _positive("max_moves", max_moves)
        # The engine checks the count and the options now, and not at the first reset.
        self.options = dict(self.pack.new_game(self.seats, 0, options, manual_chance=True).options)
        skills = list(skill) if isinstance(skill, Iterable) and not isinstance(skill, str) else [skill] * self.seats
        if len(skills) != self.seats or not all(isinstance(one, Real) and 0 <= float(one) <= 1 for one in skills):
            raise SetupError(MESSAGES("skill", seats=self.seats, value=repr(skill)))
        self.skills = tuple(map(float, skills))
        self.moves = self.pack.all_moves
        self._actions = {move: action for action, move in enumerate(self.moves)}

    def new_game(self, seed: int, manual_chance: bool = False) -> Game:
        players = [Player(skill=skill) for skill in self.skills]
        return self.pack.new_game(players, seed, self.options, manual_chance=manual_chance)

    def legal_actions(self, game: Game) -> list[int]:
        """Those of the first open decision, in ascending order."""
        decision = game.decision
        try:
            return [] if decision is None else sorted([self._actions[move.id] for move in decision.moves])
        except KeyError as error:
            raise SetupError(MESSAGES("undeclared_move", move=error.args[0])) from None

    def move_of(self, action: Any) -> str:
        number = _whole(action)
        if number is None or not 0 <= number < len(self.moves):
            raise IllegalMove(MESSAGES("action", value=repr(action)[:80], last=len(self.moves) - 1))
        return self.moves[number]

    def returns(self, game: Game) -> list[float]:
        """1 for a sole winner, and the losers share -1. They sum to 0, except for a player alone, who gets 1 or 0."""
        winners, seats = game.winners, self.seats
        if not winners:
            return [0.0] * seats
        if seats == 1:
            return [1.0]
        return [((seat in winners) * seats / len(winners) - 1) / (seats - 1) for seat in range(seats)]


def _whole(value: Any) -> int | None:
    try:
        return index(value)
    except TypeError:
        return None


def _positive(name: str, value: Any) -> int:
    number = _whole(value)
    if number is None or number < 1:
        raise SetupError(MESSAGES("positive", name=name, value=repr(value)[:80]))
    return number
