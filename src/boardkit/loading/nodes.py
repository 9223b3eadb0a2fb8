"""Values that remember where they were written, and the faults found in them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, NoReturn, Protocol, TypeAlias

from boardkit.engine import limits
from boardkit.engine.model import PackData
from boardkit.errors import DataPath, Fault, PackError
from boardkit.text import Phrase, catalogs, did_you_mean, printable

say = catalogs.LOADING

PackRecord: TypeAlias = Mapping[str, PackData]
"""A resolved pack, or one mapping inside it, as plain data."""

CELL_SEPARATOR = " │ "
"""Stands between the cells of a row in a fault's excerpt."""

_EXCERPT_LENGTH = 10_000
_QUOTED_LENGTH = 60
_MOST_WARNINGS = 100
_SUGGESTION_WORK = 50_000


class Files(Protocol):
    """The files that a pack can name."""

    def read(self, name: str, at: Place, report: Report, limit: int = ...) -> bytes | None: ...

    def source(self, name: str) -> Source: ...


@dataclass(eq=False)
class Source:
    """A file that was read. A sheet has one line for each row."""

    name: str
    lines: Sequence[str] = ()
    folder: Files | None = None


class Place(NamedTuple):
    """A line and a column, from 1. A value given from Python has no source."""

    source: Source | None = None
    line: int | None = None
    column: int | None = None

    @property
    def file_and_line(self) -> str:
        return "" if self.source is None else ":".join(str(part) for part in (self.source.name, self.line) if part)

    def fault(self, message: Phrase, path: DataPath = (), *, warning: bool = False) -> Fault:
        if self.source is None:
            return Fault(message, path, warning=warning)
        lines, excerpt = self.source.lines, None
        if self.line is not None and 0 < self.line <= len(lines):
            excerpt = printable(lines[self.line - 1][:_EXCERPT_LENGTH])
        return Fault(message, path, self.source.name, self.line, self.column, excerpt, warning)


NOWHERE = Place()


@dataclass(slots=True, eq=False)
class Node:
    """A scalar, a list of nodes or a dict of nodes. Aliases share nodes, so one is never changed once read."""

    value: PackData
    at: Place = NOWHERE
    key_at: Place | None = None
    bare: bool = False
    """Typed with no quotes, so that the schema decides whether it is a number, a flag or words."""
    rest: str = ""
    """What follows a bare value on its line, where that may have been meant as part of it."""

    @property
    def head(self) -> Place:
        """Where its key is written, or else where it is."""
        return self.key_at or self.at

    def holding(self, value: object) -> Node:
        """Another value in the same place."""
        return Node(value, self.at, self.key_at)

    def entries(self) -> dict[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    def items(self) -> list[Node]:
        return self.value if isinstance(self.value, list) else []

    def child(self, key: str) -> Node:
        """The entry of that name; an empty node in this one's place if there is none."""
        return self.entries().get(key) or self.holding(None)

    def plain(self) -> PackData:
        value = self.value
        if isinstance(value, dict):
            return {key: child.plain() for key, child in value.items()}
        return [child.plain() for child in value] if isinstance(value, list) else value

    def place_of(self, path: DataPath) -> Place:
        """Where the value at a path is written, or the nearest one above it."""
        node = self
        for step in path:
            if step not in (range(len(node.value)) if isinstance(node.value, list) else node.entries()):
                break
            node = node.value[step]
        return node.head if isinstance(node.value, dict | list) else node.at


@dataclass(slots=True, eq=False)
class Roster(Node):
    """Things by id, from a table that cannot know its base: each changes the inherited one, or else is new."""

    is_complete: bool = False
    """Whether the inherited ones that it leaves out are removed."""


class Budget:
    """Counts values and characters, and refuses the pack as soon as there are too many."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.values = 0
        self.characters = 0
        self._pictures: set[str] = set()

    def spend_on_text(self, at: Place, value: object) -> None:
        """One value, with its characters. A picture is stored once, so it counts once."""
        is_new = isinstance(value, str) and not (value.startswith("data:image/") and value in self._pictures)
        if is_new and str(value).startswith("data:image/"):
            self._pictures.add(str(value))
        self.spend(at, 1, len(str(value)) if is_new else 0)

    def spend(self, at: Place, values: int, characters: int = 0) -> None:
        self.values += values
        self.characters += characters
        if self.values > limits.VALUES:
            self._report.stop(at, "too_many_values", limit=limits.VALUES)
        if self.characters > limits.CHARACTERS:
            self._report.stop(at, "too_much_text", limit=limits.CHARACTERS)

    def weigh(self, node: Node, depth: int = 0) -> None:
        """Spends a whole tree."""
        value = node.value
        if isinstance(value, dict | list):
            if depth >= limits.NESTING:
                self._report.stop(node.at, "too_deep", limit=limits.NESTING)
            self.spend(node.at, 1, sum(map(len, value)) if isinstance(value, dict) else 0)
            for child in value.values() if isinstance(value, dict) else value:
                self.weigh(child, depth + 1)
        else:
            self.spend_on_text(node.at, value)


class Report:
    """The faults of one load."""

    def __init__(self, faults: Iterable[Fault] = ()) -> None:
        self.faults = list(faults)
        self.budget = Budget(self)
        self._seen: set[object] = set()
        self._compared = 0
        self._warnings = 0
        self.workbook: tuple[bytes, object] = (b"", None)
        """The last workbook that was read, and its tabs."""
        self.prepared: dict[tuple[bytes, object], str] = {}
        """The last picture that was shrunk, and what it became."""

    def warn(self, at: Place, key: str, /, **values: object) -> None:
        """A doubt about a file that loads all the same, however many there are."""
        self._warnings += 1
        if self._warnings <= _MOST_WARNINGS:
            key = key if self._warnings < _MOST_WARNINGS else "more_warnings"
            self.keep(at.fault(say(key, **values), warning=True))

    def add(self, at: Place, key: str, path: DataPath = (), /, **values: object) -> None:
        self.keep(at.fault(say(key, **values), path))

    def keep(self, fault: Fault) -> None:
        # One mistake under an anchor, or in the defaults of every deck, is told once.
        if (identity := fault.text()) in self._seen or (fault.file, fault.line, fault.column) in self._seen:
            return
        self._seen.add(identity)
        self.faults.append(fault)
        if len(self.faults) >= limits.FAULTS:
            raise PackError([*self.faults, Fault(say("too_many_faults", limit=limits.FAULTS), file=fault.file)])

    def add_final(self, at: Place, key: str, /, **values: object) -> None:
        """Reports a value so garbled that any other fault in it would be this one again."""
        fault = at.fault(say(key, **values))
        self.keep(fault)
        self._seen.add((fault.file, fault.line, fault.column))

    def withdraw(self, count: int) -> None:
        """Keeps only the first faults."""
        self._seen.difference_update(fault.text() for fault in self.faults[count:])
        self._seen.difference_update((fault.file, fault.line, fault.column) for fault in self.faults[count:])
        del self.faults[count:]

    def stop(self, at: Place, key: str, /, **values: object) -> NoReturn:
        """Ends the load, for a fault past which nothing more can be read."""
        raise PackError([*self.faults, at.fault(say(key, **values))])

    def suggest(self, word: object, known: Iterable[str]) -> Phrase:
        """A suggestion, until so many names have been compared that it would hold up the refusal."""
        if self._compared > _SUGGESTION_WORK:
            return Phrase("")
        names = list(known)
        self._compared += sum(1 + len(name) // 8 for name in names)
        return did_you_mean(word, names[:_SUGGESTION_WORK])


def brief(value: object) -> str:
    """A value short enough to quote in a message."""
    return shortened(" ".join(str(value)[: _QUOTED_LENGTH * 2].split()), _QUOTED_LENGTH)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def from_python(value: object, report: Report, path: DataPath = ()) -> Node:
    """The nodes of a pack given as a mapping, under the same limits as a file."""
    report.budget.spend_on_text(NOWHERE, value)
    if isinstance(value, str):
        return Node(str.__str__(value))
    if isinstance(value, int) and abs(value) > limits.NUMBER:
        report.add(NOWHERE, "number_too_big", path, limit=limits.NUMBER)
        return Node(1)
    if value is None or isinstance(value, int | float):
        return Node(value)
    if len(path) >= limits.NESTING:
        report.stop(NOWHERE, "too_deep", limit=limits.NESTING)
    if isinstance(value, list | tuple):
        return Node([from_python(item, report, (*path, index)) for index, item in enumerate(value)])
    if not isinstance(value, Mapping):
        raise PackError([*report.faults, Fault(say("not_data", type=type(value).__name__), path)])
    entries: dict[str, Node] = {}
    for key, item in value.items():
        if not (isinstance(key, str) or (type(key) is int and abs(key) <= limits.NUMBER)):
            report.add(NOWHERE, "key_not_word", path)
        elif str(key) in entries:
            report.add(NOWHERE, "duplicate_id", path, id=brief(key))
        else:
            report.budget.spend(NOWHERE, 0, len(str(key)))
            entries[str(key)] = from_python(item, report, (*path, str(key)))
    return Node(entries)
