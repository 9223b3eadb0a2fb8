"""Makes the bots and the hourglasses wait while the browsers show the last move, step by step."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from boardkit.apps.host.hosting import Host
from boardkit.apps.host.seats import Seating
from boardkit.apps.host.staging import OPENING_SECONDS
from boardkit.apps.web.clients import Client
from boardkit.apps.web.protocol import Message
from boardkit.apps.web.story import Story


class Pacer:
    def __init__(self) -> None:
        #: Whether the game has only just left the lobby, so that the screens will first show its aim.
        self.is_opening = False
        self._story: Story | None = None
        self._lines_allowed_for = 0

    def allow_for_news(self, host: Host, story: Story, lang: str, clients: Collection[Client]) -> None:
        """Gives the screens time to stage the story's new lines. A story that starts afresh is not staged."""
        lines = story.lines(host.game, None, lang)
        if story is self._story:
            news = lines[self._lines_allowed_for :]
            host.allow_for_staging(sum(line["cue"]["seconds"] for line in news if "cue" in line))
        else:
            host.end_staging()
            host.allow_for_staging(OPENING_SECONDS if self.is_opening else 0)
            for client in clients:
                client.watched = 0
        self._story, self._lines_allowed_for, self.is_opening = story, len(lines), False


def all_have_watched(lines: Sequence[Message], seating: Seating, clients: Collection[Client]) -> bool:
    """Whether every page on which somebody plays has shown the staging of all these lines, or skipped it."""
    last = next((line["n"] for line in reversed(lines) if "cue" in line), -1)
    playing = [one for one in clients if seating.seat_of(one.token) is not None]
    if not playing or any(seat.is_local for seat in seating.seats):
        playing += [one for one in clients if seating.is_host(one.token)]
    return bool(playing) and all(one.watched > last for one in playing)
