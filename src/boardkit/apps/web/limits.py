"""Limits on what the server accepts from a client. Each one is well above normal use."""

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
"""The seconds for which a client may leave a message unread before it is disconnected."""
BEAT_SECONDS = 10
"""The seconds of silence after which a heartbeat is sent, so that a page can detect a dead connection."""


class Throttle:
    """A token-bucket rate limiter for one client. Messages over the rate are delayed, and never dropped."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._credit = float(BURST)
        self._last = now()

    def delay(self) -> float:
        """Counts one message, and returns the seconds that it must wait before it is handled."""
        now = self._now()
        self._credit = min(BURST, self._credit + (now - self._last) * MESSAGES_PER_SECOND) - 1
        self._last = now
        return max(0.0, -self._credit / MESSAGES_PER_SECOND)
