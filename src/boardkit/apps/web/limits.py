"""What the server takes from a client. Each limit is well above real use."""

from __future__ import annotations

import time
from collections.abc import Callable

MESSAGE_BYTES = 8192
MESSAGES_PER_SECOND = 20
BURST = 60
CONNECTIONS = 400
CONNECTIONS_PER_ADDRESS = 100
HELLO_SECONDS = 10
SEND_SECONDS = 30
"""How long a client may leave a message unread before it is dropped."""
BEAT_SECONDS = 10
"""The longest silence, so that a page can tell a quiet game from a dead line."""


class Throttle:
    """Spaces out one client's messages. Those past the rate wait, so none is lost."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._credit = float(BURST)
        self._last = now()

    def delay(self) -> float:
        """Counts a message, and gives the seconds that it must wait."""
        now = self._now()
        self._credit = min(BURST, self._credit + (now - self._last) * MESSAGES_PER_SECOND) - 1
        self._last = now
        return max(0.0, -self._credit / MESSAGES_PER_SECOND)
