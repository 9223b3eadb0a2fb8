"""A game with its past, and what each seat remembers of it."""

from __future__ import annotations

import json
from hashlib import blake2b
from typing import Any, NamedTuple

from boardkit import Game


class Resampling(NamedTuple):
    seat: int
    seed: int


class Trail:
    """A position, and the step that led to it from an earlier one. It never changes, so clones share it."""

    __slots__ = ("_memories", "chances", "game", "mover", "moves", "parent", "step")

    def __init__(
        self, game: Game, parent: Trail | None = None, step: int | Resampling = 0, mover: int | None = None
    ) -> None:
        self.game = game
        self.parent = parent
        self.step = step
        self.mover = mover
        self.moves: int = 0 if parent is None else parent.moves + (mover is not None)
        self.chances: int = 0 if parent is None else parent.chances + (mover is None and isinstance(step, int))
        # By seat: its memory as text, and how many events that holds.
        self._memories: dict[int | None, tuple[str, int]] = {}

    def steps(self) -> list[int | Resampling]:
        steps, trail = [], self
        while trail.parent is not None:
            steps.append(trail.step)
            trail = trail.parent
        return steps[::-1]

    def seen(self, seat: int | None) -> str:
        """What a seat sees now."""
        view = self.game.view(seat)
        if view["decision"] is not None:
            # Its number counts the decisions of the past, even those that this seat knows nothing of.
            view["decision"]["id"] = ""
        return _text(view)

    def known(self, seat: int | None) -> str:
        """All that a seat has seen and done, then what it sees now."""
        return self._memory(seat) + self.seen(seat)

    def _memory(self, seat: int | None) -> str:
        unread, trail = [], self
        while seat not in trail._memories and trail.parent is not None and not trail._forgets(seat):
            unread.append(trail)
            trail = trail.parent
        text, told = trail._memories.get(seat, ("", 0))
        lines = [text]
        for later in reversed(unread):
            if seat is not None and later.mover == seat:
                assert later.parent is not None
                events = later.parent.game.events(seat, told)
                told += len(events)
                # A view holds more than events do. Its digest is enough to tell two pasts apart.
                digest = blake2b(later.parent.seen(seat).encode("utf-8"), digest_size=8).hexdigest()
                lines += [*map(_line, events), f"saw {digest} and played {later.step}\n"]
        events = self.game.events(seat, told)
        text = "".join([*lines, *map(_line, events)])
        self._memories[seat] = text, told + len(events)
        return text

    def _forgets(self, seat: int | None) -> bool:
        """In one seat's sample, what the others really saw and chose must not come back."""
        return isinstance(self.step, Resampling) and self.step.seat != seat

    def __deepcopy__(self, memo: dict[int, Any]) -> Trail:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # The steps alone: the state that gets them back plays them again.
        return list, (self.steps(),)


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _line(event: Any) -> str:
    return _text(event) + "\n"
