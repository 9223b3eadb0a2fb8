"""The settings that both adapters fix before a game: the seats, the actions, the rewards and the length."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from numbers import Real
from operator import index
from os import PathLike
from typing import SupportsIndex
from weakref import WeakKeyDictionary

from boardkit import Game, IllegalMove, Pack, Player, SetupError, load_pack
from boardkit.engine import limits
from boardkit.game.internals import compiled, config_of, has_payoff
from boardkit.rules.queries import can_all_win
from boardkit.text import catalogs

MESSAGES = catalogs.ADAPTERS
MAX_MOVES = 5_000
_MAX_TRIAL_GAMES, _MOVES_IN_TRIALS = 100, 2_000
_zero_sum_by_pack: WeakKeyDictionary[Pack, dict[Hashable, bool]] = WeakKeyDictionary()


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

    @cached_property
    def _is_cooperative(self) -> bool:
        """Whether all the players can win together. A tie between them all is not that, but a draw."""
        is_one_side = len(config_of(self.new_game(0, manual_chance=True)).sides[0]) == self.seats
        return is_one_side or can_all_win(compiled(self.pack).tree)

    @property
    def reward_range(self) -> tuple[float, float]:
        if has_payoff(self.pack):
            return -float(limits.NUMBER), float(limits.NUMBER)
        return -1 / (self.seats - 1) if self.seats > 1 else 0.0, 1.0

    def is_zero_sum(self) -> bool:
        """Whether the rewards add up to 0. The rules cannot tell that of a payoff, so random games are tried."""
        if not has_payoff(self.pack):
            return not self._is_cooperative
        # OpenSpiel builds the game anew each time that it reads a state back, so the trials' verdict is kept.
        verdicts, settings = _zero_sum_by_pack.setdefault(self.pack, {}), (self.skills, *self.options.items())
        if settings not in verdicts:
            verdicts[settings] = self._trial_payoffs_add_up_to_zero()
        return verdicts[settings]

    def _trial_payoffs_add_up_to_zero(self) -> bool:
        sums, moves_left = [], _MOVES_IN_TRIALS
        for seed in range(_MAX_TRIAL_GAMES):
            game, chooser = self.new_game(seed), random.Random(seed)
            while game.decision is not None and moves_left > 0:
                game.play(chooser.choice(game.decision.moves))
                moves_left -= 1
            if not game.over:
                break
            sums.append(sum(game.payoffs))
        return bool(sums) and all(abs(total) < 1e-9 for total in sums)

    def returns(self, game: Game) -> list[float]:
        """Each seat's reward: its payoff, if the pack has one. Otherwise a winner gets 1, and any losers share -1."""
        winners, seats = game.winners, self.seats
        if has_payoff(self.pack) and game.over:
            return list(map(float, game.payoffs))
        if not winners:
            return [0.0] * seats
        if len(winners) == seats and self._is_cooperative:
            return [1.0] * seats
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
