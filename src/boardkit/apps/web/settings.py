"""The arguments of `boardkit serve`, and the address at which it is reached."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from boardkit import Player

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class ServeArgs:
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
