"""What a table is set up with."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from boardkit import Pack, Player
from boardkit.apps.host.seats import Seating
from boardkit.apps.host.storage import StoredGame, TableStorage
from boardkit.text import Phrase

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Plan:
    """What the command asks for."""

    pack: str | None = None
    players: Sequence[Player] | None = None
    seed: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    lang: str = "en"
    save: Path | None = None
    port: int = 0
    fresh: bool = False
    pace: float = 1.0
    lang_is_flag: bool = False
    lesson: int | None = None
    """The minutes of a lesson, in class mode."""
    constants: Mapping[str, str] = field(default_factory=dict)


class Opening(NamedTuple):
    """The table as it was found."""

    storage: TableStorage
    seating: Seating
    pack: Pack | None
    """What the lobby sets up. A saved game has its own."""
    stored: StoredGame | None = None
    is_restart: bool = False
    warning: Phrase | None = None


@dataclass(frozen=True)
class Address:
    """How browsers reach the table."""

    port: int
    lan: bool = False
    name: str = LOOPBACK
    """The host in the players' links."""

    @property
    def reaches_phones(self) -> bool:
        return self.name != LOOPBACK

    def link(self, token: str | None = None) -> str:
        # After a "#", a token stays out of requests, and so out of logs.
        return f"http://{self.name}:{self.port}/" + (f"#{token}" if token else "")
