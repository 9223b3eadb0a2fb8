"""Sets up and plays one of the kit's games. Everything about it follows from its seed."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from boardkit.engine.players import Player
from boardkit.engine.runner import Answer
from boardkit.game.decisions import Decision
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.testing.answers import ATTEMPTS, open_question, right_answer

_Value = TypeVar("_Value")

# Random moves reach odd corners, but only sensible ones are sure to end a game.
_WILD_ROUNDS = 8
_WHIMS = 0.1
_RIGHT_ANSWERS = 0.6
_ADULT = 40
_QUICK_SEARCH = "search-12"


class Turn(NamedTuple):
    """One input: a seat's move or, with no seat, the host's call of time."""

    seat: int | None
    move: str | Answer = ""

    def apply(self, game: Game) -> Game:
        if self.seat is None:
            game.time_up()
        else:
            game.play(self.move, seat=self.seat)
        return game


def _in_rotation(values: Sequence[_Value], seed: int, name: str) -> _Value:
    """Each value comes up once in every run of as many seeds, in an order of its own."""
    run, place = divmod(seed, len(values))
    return random.Random(f"{name}:{run}").sample(values, len(values))[place]


class Driver:
    def __init__(self, pack: Pack, seed: int, options: Mapping[str, Any]) -> None:
        self.pack = pack
        self.seed = seed
        self._random = rng = random.Random(f"driver:{seed}")
        self._time_up_round = rng.randint(2, 20)
        self._lang = _in_rotation(pack.languages, seed, "lang")
        self._sensible = "greedy" if "greedy" in pack.bots else None
        self._answered: set[str] = set()
        self.options: dict[str, Any] = {}
        for name, option in pack.options.items():
            values: Sequence[Any] = list(option.choices or ((False, True) if isinstance(option.default, bool) else ()))
            if values:
                self.options[name] = _in_rotation(values, seed, name)
        self.options |= options
        count = _in_rotation(pack.player_counts, seed, "players")
        junior = Player(age=max(pack.rules.junior_under - 1, 0))
        sorts = [Player(age=_ADULT), junior, Player(bot=rng.choice(sorted(pack.bots)))]
        self.players = [rng.choice(sorts) for _ in range(count)]

    def new_game(self, manual_chance: bool = False) -> Game:
        return self.pack.new_game(self.players, self.seed, self.options, lang=self._lang, manual_chance=manual_chance)

    def next_turn(self, game: Game) -> Turn:
        rng = self._random
        if self._time_up_round and game.round >= self._time_up_round:
            self._time_up_round = 0
            if game.time_limit is not None:
                return Turn(None)
        decision = rng.choice(game.pending)
        return Turn(decision.seat, self._move(game, decision))

    def _move(self, game: Game, decision: Decision) -> str | Answer:
        rng = self._random
        if decision.kind in ATTEMPTS and rng.random() < _RIGHT_ANSWERS:
            question = open_question(game, decision.seat)
            if question is not None:
                return right_answer(question, decision, game.lang)
        if len(decision.moves) == 1:
            return decision.moves[0].id
        # A seated bot is asked each kind of decision once, which shows that it can answer, and keeps the kit quick.
        bot = game.players[decision.seat].bot if decision.kind not in self._answered else None
        if bot is not None:
            self._answered.add(decision.kind)
            bot = _QUICK_SEARCH if bot == "search" and _QUICK_SEARCH in self.pack.bots else bot
        if game.round > _WILD_ROUNDS and decision.kind not in (*ATTEMPTS, "judge", "review"):
            bot = bot or self._sensible or game.players[decision.seat].bot
        if bot is None or rng.random() < _WHIMS:
            return rng.choice(decision.moves).id
        return game.bot_move(bot, seat=decision.seat)
