"""What a host asks of the place where games are kept: a disk, or a page's own storage."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from boardkit import Game
from boardkit.apps.host.seats import Seating
from boardkit.text import Text


class GameStorage(Protocol):
    """The place where one game is saved. No other program writes there until it is closed."""

    def write(self, game: Game) -> None:
        """Returns once the game is durably saved. On failure it raises `SaveError` and keeps the previous save."""

    def close(self, game: Game) -> None: ...


class StoredGame(NamedTuple):
    name: str
    game: Game
    storage: GameStorage
    pack_source: str | None
    """The name or path of the pack that the game was started from, if it is known."""


class UnfinishedGame(NamedTuple):
    name: str
    pack_name: Text
    players: Sequence[str]
    round: int
    when: str


class TableStorage(Protocol):
    """Where a table keeps its seats and its games."""

    def keep(self, seating: Seating) -> None: ...

    def create(self, game: Game, pack_source: str | None) -> StoredGame: ...

    def open(self, name: str) -> StoredGame: ...

    def unfinished(self) -> Iterator[UnfinishedGame]:
        """The latest first."""
