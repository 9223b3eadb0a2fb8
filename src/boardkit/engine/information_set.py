"""What a deciding seat knows, in the form that a bot thinks ahead with."""

from __future__ import annotations

from collections.abc import Hashable

from boardkit.components.randomness import Stream, key_of, nth
from boardkit.engine.config import GameConfig
from boardkit.engine.runner import Runner
from boardkit.engine.sampling import sample_state
from boardkit.engine.state import OpenDecision, State
from boardkit.engine.visibility import hides_something


class InformationSet:
    """It holds the real state, and gives out nothing of it that the seat has not seen."""

    __slots__ = ("_ask", "_config", "_random", "_state")

    def __init__(self, config: GameConfig, state: State, ask: OpenDecision) -> None:
        self._config = config
        self._state = state
        self._ask = ask
        self._random: Stream | None = None

    @property
    def random(self) -> Stream:
        if self._random is None:
            self._random = Stream(nth(self._config.keys[f"bot:{self._ask.seat}"], self._ask.serial))
        return self._random

    @property
    def has_drawn(self) -> bool:
        """Whether any of its random numbers has been used."""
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
        """Equal for decisions that are alike in every way; None where something is hidden."""
        config = self._config
        if not self.is_complete:
            return None
        return (
            self._ask.seat,
            config.players,
            config.imagined,
            *config.options.values(),
            self._state.key(config.program.reads_round),
        )

    def imagine(self, afresh: bool = False) -> Runner:
        """A game that fits what the seat knows, with it as `me`. Branch it before playing on.

        Unless `afresh`, it takes no random number where nothing is hidden, so that the exact solver can follow a bot.
        """
        if self.is_complete and not afresh:
            runner = Runner(self._config.imagine(0), self._state.copy())
        else:
            seed = self.random.getrandbits(63)
            config = self._config.imagine(seed)
            runner = Runner(config, sample_state(config, self._state, self._ask.seat, Stream(key_of(seed, "sample"))))
        runner.me = self._ask.seat
        return runner

    def glance(self) -> Runner:
        """Like `imagine`, for formulas to read and for nothing to change, which spares a copy."""
        if not self.is_complete:
            return self.imagine()
        runner = Runner(self._config, self._state)
        runner.me = self._ask.seat
        return runner

    def decision_in(self, state: State) -> OpenDecision:
        """The seat's decision, as an imagined game has it."""
        return next(ask for ask in state.pending if ask.serial == self._ask.serial)
