"""What the server remembers about each connected page."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from boardkit.apps.host.seats import new_revision


@dataclass(eq=False)
class Client:
    """One browser page that is connected to the room."""

    wake: Callable[[], None]
    """Called when the page's state is out of date and must be sent again."""
    token: str | None = None
    lang: str | None = None
    """The language chosen on this page, or None to use the room's language."""
    looking: int | None = None
    """The seat whose secrets are being shown on the host's screen, if any."""
    peeking: str | None = None
    """The ticket of the class question whose answers the teacher is previewing, on this page only."""
    borrows_seat: bool = False
    """Whether the host opened a seat's link in their own browser. That seat is freed when this page closes."""
    has_mistake: bool = False
    """Whether a field in this page's lobby holds a value that the server refused."""
    wants_seat: int | None = None
    """The team that this page has asked to join, until the teacher answers."""
    request: str = field(default_factory=new_revision)
    """Names this page's request to the teacher."""
    admitted_with: str | None = None
    """The token of the team that the teacher let this page join."""
    reviews_marks: bool = False
    """Whether the teacher has the counted marks open on this page."""
    watched: int = 0
    """The number of story events whose staging this page has shown or skipped."""
