"""Notices a turn that came to nothing, which no event tells, such as a tied duel."""

from __future__ import annotations

from functools import lru_cache

from boardkit import Pack
from boardkit.engine.events import Event
from boardkit.game.internals import compiled
from boardkit.rules.queries import nested
from boardkit.rules.tree import EffectNode
from boardkit.rules.types import GamePart

_INCONCLUSIVE_EVENT_TYPES = ("roll", "choice", "read", "shuffle")


class Outcomes:
    """Follows a game's events, in order."""

    def __init__(self) -> None:
        self._is_awaited = False

    def came_to_nothing(self, pack: Pack, event: Event, sentence: str) -> bool:
        """Whether this event starts a turn, though the last square or card had something at stake and no result."""
        was_awaited, tree = self._is_awaited, compiled(pack).tree
        if event["type"] == "turn" or event["type"] == "skip":
            self._is_awaited = False
            return was_awaited
        if event["type"] == "land":
            square = tree.squares.get(event["square"])
            self._is_awaited = square is not None and _has_stakes(pack, square.on_land)
        elif event["type"] == "follow":
            self._is_awaited = _has_stakes(pack, tree.cards.get(f"{event['deck']}/{event['card']}", ()))
        elif sentence and event["type"] not in _INCONCLUSIVE_EVENT_TYPES:
            self._is_awaited = False
        return False


@lru_cache(maxsize=512)
def _has_stakes(pack: Pack, effects: tuple[EffectNode, ...]) -> bool:
    return any(node.changes & (GamePart.CARDS | GamePart.CASH) for node in nested(compiled(pack).tree, effects))
