"""The settings of `boardkit serve`, and the address at which it is reached."""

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
    """The arguments and flags given to `boardkit serve`."""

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
    """The length of the lesson in minutes, or None outside class mode."""
    constants: Mapping[str, str] = field(default_factory=dict)


class Opening(NamedTuple):
    """The initial state of a room, as it was loaded from disk."""

    storage: TableStorage
    seating: Seating
    pack: Pack | None
    """The pack that the lobby uses for a new game. A saved game contains its own copy of its pack."""
    stored: StoredGame | None = None
    is_restart: bool = False
    warning: Phrase | None = None


@dataclass(frozen=True)
class Address:
    """The address at which browsers reach the server."""

    port: int
    lan: bool = False
    name: str = LOOPBACK
    """The host name or IP address that appears in the players' links."""

    @property
    def reaches_phones(self) -> bool:
        return self.name != LOOPBACK

    def link(self, token: str | None = None) -> str:
        # The token goes in the URL's fragment, which browsers do not send, so it never appears in a log.
        return f"http://{self.name}:{self.port}/" + (f"#{token}" if token else "")
