"""A game's history: a linked list of records, which copies of the game share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from boardkit.engine.events import Event, redacted
from boardkit.engine.model import PluginData, Value
from boardkit.engine.state import State


class Input(NamedTuple):
    """Something from outside that advanced the game. Its `kind` is `start`, `move`, `answer`, `chance` or `time_up`."""

    kind: str
    seat: int | None = None
    value: PluginData = None
    """The move's id, the typed answer, the outcome of chance, or the state that the game started from."""
    decision: int = 0
    """If the seat had several open decisions, the index of the one that this answered."""
    skip_failure: bool = False


class Outcome(NamedTuple):
    """An outcome of chance. `at` is the number of the record's events that came before it."""

    at: int
    source: str
    value: Value


class TurnStart(NamedTuple):
    """The state at the start of a turn. `at` is the number of the record's events that came before it."""

    at: int
    state: State


START = Input("start")
PLAYOUT = Input("playout")
"""Stands for all the moves that bots played without keeping them, so such a game cannot be replayed."""


class Record:
    """One input, with the events, outcomes of chance and starts of turns that followed from it."""

    __slots__ = ("before", "depth", "events", "input", "journal", "parent")

    def __init__(
        self, parent: Record | None, input: Input, events: Sequence[Event], journal: Sequence[Outcome | TurnStart]
    ) -> None:
        self.parent = parent
        self.input = input
        self.events = events
        self.journal = journal
        self.depth: int = 1 if parent is None else parent.depth + 1
        # The number of events in all the earlier records.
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
        # The list is pickled flat, since a long chain of parents would overflow pickle's recursion.
        return _link_records, ([(record.input, list(record.events), record.journal) for record in self.backwards()],)


def _link_records(records: list[tuple[Input, list[Event], list[Outcome | TurnStart]]]) -> Record | None:
    head = None
    for parts in reversed(records):
        head = Record(head, *parts)
    return head


class SeenEvents(Sequence[Event]):
    """The log as one seat saw it. It is built only when read, since a search makes thousands and reads few."""

    def __init__(self, head: Record, seat: int | None, length: int | None = None) -> None:
        self._latest_record: Record | None = head
        self._seat = seat
        self._length = head.event_count if length is None else length
        self._events: list[Event] = []

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        if self._latest_record is not None:
            events = self._latest_record.events_since(0)[: self._length]
            self._events, self._latest_record = [redacted(event, self._seat) for event in events], None
        return self._events[index]
