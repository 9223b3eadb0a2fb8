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
        self._clock = now
        self._tokens_left = float(BURST)
        self._refilled_at = now()

    def delay(self) -> float:
        """Counts one message, and returns the seconds that it must wait before it is handled."""
        now = self._clock()
        self._tokens_left = min(BURST, self._tokens_left + (now - self._refilled_at) * MESSAGES_PER_SECOND) - 1
        self._refilled_at = now
        return max(0.0, -self._tokens_left / MESSAGES_PER_SECOND)
