"""A game's past: a chain of records that copies share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardkit.engine.events import Event, redacted
from boardkit.engine.model import PackData
from boardkit.engine.state import State


class Input(NamedTuple):
    """What made the game go on: `start`, `move`, `answer`, `chance` or `time_up`."""

    kind: str
    seat: int | None = None
    value: PackData = None
    decision: int = 0
    """Which of its seat's open decisions it was for."""
    skip_failure: bool = False


class Outcome(NamedTuple):
    """What chance decided, and after how many of the record's events."""

    at: int
    source: str
    value: PackData


class TurnStart(NamedTuple):
    """The state as a turn began, and after how many of the record's events."""

    at: int
    state: State


START = Input("start")
PLAYOUT = Input("playout")
"""Stands for all the moves that bots played without keeping them, so such a game cannot be replayed."""


class Record:
    """One input, and all that followed until the next."""

    __slots__ = ("before", "depth", "events", "input", "journal", "parent")

    def __init__(
        self, parent: Record | None, input: Input, events: Sequence[Event], journal: Sequence[Outcome | TurnStart]
    ) -> None:
        self.parent = parent
        self.input = input
        self.events = events
        self.journal = journal
        self.depth: int = 1 if parent is None else parent.depth + 1
        # The number of events before its own.
        self.before: int = 0 if parent is None else parent.before + len(parent.events)

    @property
    def event_count(self) -> int:
        return self.before + len(self.events)

    def backwards(self) -> Iterator[Record]:
        """This record, then each earlier one."""
        record: Record | None = self
        while record is not None:
            yield record
            record = record.parent

    def events_since(self, start: int) -> list[Event]:
        chunks = []
        for record in self.backwards():
            chunks.append(record.events[max(start - record.before, 0) :])
            if record.before <= start:
                break
        return [event for chunk in reversed(chunks) for event in chunk]

    def __reduce__(self) -> tuple[object, ...]:
        # Flat, since pickle would recurse once for each move.
        return _linked, ([(record.input, list(record.events), record.journal) for record in self.backwards()],)


def _linked(records: list[tuple[Input, list[Event], list[Outcome | TurnStart]]]) -> Record | None:
    head = None
    for parts in reversed(records):
        head = Record(head, *parts)
    return head


class SeenEvents(Sequence[Event]):
    """A past as one seat saw it, worked out only if it is read: a search takes thousands of samples."""

    def __init__(self, head: Record, seat: int | None) -> None:
        self._head: Record | None = head
        self._seat = seat
        self._length = head.event_count
        self._events: list[Event] = []

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: PackData) -> PackData:
        if self._head is not None:
            events = self._head.events_since(0)[: self._length]
            self._events, self._head = [redacted(event, self._seat) for event in events], None
        return self._events[index]
