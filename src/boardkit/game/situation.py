"""What a bot is given when it must decide."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, TypeAlias

from boardkit.engine.events import Event
from boardkit.engine.information_set import InformationSet
from boardkit.engine.model import OptionValue
from boardkit.engine.state import OpenDecision
from boardkit.game.decisions import Decision, Move
from boardkit.game.views import Glance, View, build_view

if TYPE_CHECKING:
    from boardkit.game.game import Game
    from boardkit.game.pack import Pack


class Situation:
    """One decision, as its seat sees it. It is valid only until the bot returns."""

    __slots__ = ("_decision", "_game", "_information_set", "_view", "kind", "moves", "seat")

    def __init__(self, game: Game, ask: OpenDecision) -> None:
        self._game = game
        self._decision = ask
        self._information_set = InformationSet(game._config, game._state, game._history, ask)
        self._view: View | None = None
        self.seat: int = ask.seat
        self.kind: str = ask.kind
        #: The ids of the legal moves.
        self.moves: tuple[str, ...] = ask.moves

    @property
    def pack(self) -> Pack:
        return self._game._pack

    @property
    def options(self) -> Mapping[str, OptionValue]:
        return self._game.options

    @property
    def random(self) -> random.Random:
        """Random numbers of its own, the same whenever this decision comes up in a game with this seed."""
        return self._information_set.random

    @property
    def view(self) -> View:
        """The seat's view, without its `decision`, whose words cost time."""
        if self._view is None:
            game = self._game
            self._view = build_view(game._config, game._state, self.seat, game.lang, with_decision=False)
        return self._view

    @property
    def glance(self) -> Glance:
        """The most used parts of `view`, for a bot that must be quick."""
        return Glance(self._game._config, self._game._state, self.seat)

    @property
    def decision(self) -> Decision:
        return Decision(self._game._config, self._game._state, self._decision, self._game.lang)

    def events(self, since: int = 0) -> list[Event]:
        return self._game.events(self.seat, since)

    def sample(self) -> Game:
        """A new playable game that fits what the seat has seen, in which chance settles every challenge."""
        return self._game.sample(self.seat, self.random.getrandbits(63), by_skill=True)


Bot: TypeAlias = Callable[[Situation], Move | str]
"""A function that picks one of the situation's moves. It is not asked where there is only one."""
