"""What a deciding seat knows, from which a bot draws the hypothetical games that it searches."""

from __future__ import annotations

from collections.abc import Hashable
from random import Random

from boardkit.components.randomness import Stream, key_of, nth
from boardkit.engine.config import GameConfig
from boardkit.engine.history import Record
from boardkit.engine.resampling import sample_game
from boardkit.engine.runner import Runner
from boardkit.engine.state import OpenDecision, State
from boardkit.engine.visibility import hides_something


class InformationSet:
    """Wraps the real state, and gives out no part of it that the deciding seat has not seen."""

    __slots__ = ("_config", "_decision", "_history", "_random", "_state")

    def __init__(self, config: GameConfig, state: State, history: Record, ask: OpenDecision) -> None:
        self._config = config
        self._state = state
        self._history = history
        self._decision = ask
        self._random: Stream | None = None

    @property
    def random(self) -> Stream:
        if self._random is None:
            self._random = Stream(nth(self._config.keys[f"bot:{self._decision.seat}"], self._decision.serial))
        return self._random

    @property
    def has_drawn(self) -> bool:
        """Whether the bot has used any of its random numbers."""
        drawn, self._random = self._random, None
        is_used = drawn is not None and drawn.getstate() != self.random.getstate()
        self._random = drawn
        return is_used

    @property
    def is_complete(self) -> bool:
        """Whether nothing is hidden from anybody."""
        return not hides_something(self._config.rules, self._state)

    @property
    def is_imagined(self) -> bool:
        return self._config.imagined

    def key(self) -> Hashable | None:
        """A key under which a bot can cache its choice, or None if some information is hidden."""
        config = self._config
        if not self.is_complete:
            return None
        return (
            self._decision.seat,
            config.players,
            config.imagined,
            *config.options.values(),
            self._state.key(config.program.reads_round),
        )

    def imagine(self, afresh: bool = False, for_one_turn: bool = False) -> Runner:
        """A determinization: a game that fits what the seat knows, with the seat as `me`. Branch it before playing.

        If nothing is hidden it uses no random number, so that the exact solver can follow the bot. With `afresh`,
        it always draws a new seed. `for_one_turn` is as for `sample_game`.
        """
        if self.is_complete and not afresh:
            runner = Runner(self._config.imagine(0), self._state.copy())
        else:
            seed = self.random.getrandbits(63)
            # A deal takes many random numbers, which the standard generator gives more quickly than a `Stream`.
            rng = Random(key_of(seed, "sample"))
            state, _ = sample_game(self._config, self._state, self._history, self._decision.seat, rng, for_one_turn)
            runner = Runner(self._config.imagine(seed), state)
        runner.me = self._decision.seat
        return runner

    def glance(self) -> Runner:
        """Like `imagine`, but read-only: if nothing is hidden, it shares the real state instead of copying it."""
        if not self.is_complete:
            return self.imagine(for_one_turn=True)
        runner = Runner(self._config, self._state)
        runner.me = self._decision.seat
        return runner

    def decision_in(self, state: State) -> OpenDecision:
        """Finds the seat's open decision in an imagined copy of the state."""
        return next(ask for ask in state.pending if ask.serial == self._decision.serial)
