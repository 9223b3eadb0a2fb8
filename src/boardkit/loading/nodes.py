"""The nodes that hold a pack's values with their source positions, and the log of the faults found in them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, NoReturn, Protocol, TypeAlias

from boardkit.engine import limits
from boardkit.engine.model import PackData
from boardkit.errors import DataPath, Fault, PackError
from boardkit.text import Phrase, catalogs, did_you_mean, printable

MESSAGES = catalogs.LOADING

PackRecord: TypeAlias = Mapping[str, PackData]
"""A resolved pack, or one mapping inside it, as plain data."""

CELL_SEPARATOR = " │ "
"""The separator between cells when a fault quotes a row of a sheet."""

_MAX_EXCERPT_LENGTH = 10_000
_MAX_QUOTE_LENGTH = 60
_MAX_WARNINGS = 100
_MEDIA_DATA_URI_PREFIXES = ("data:image/", "data:audio/")
_MAX_SUGGESTION_COST = 50_000


class Files(Protocol):
    """The folder from which a pack may read other files."""

    def read(self, name: str, at: Place, report: FaultLog, limit: int = ...) -> bytes | None: ...

    def source(self, name: str) -> Source: ...


@dataclass(eq=False)
class Source:
    """A file that was read, with its lines for quoting in faults. A sheet has one line for each row."""

    name: str
    lines: Sequence[str] = ()
    folder: Files | None = None


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 1. A value given from Python has no source."""

    source: Source | None = None
    line: int | None = None
    column: int | None = None

    @property
    def file_and_line(self) -> str:
        return "" if self.source is None else ":".join(str(part) for part in (self.source.name, self.line) if part)

    def read_file(self, name: str, path: DataPath, report: FaultLog, limit: int) -> bytes | None:
        """Reads a file that is named here, from this pack's folder. Returns None after a fault."""
        if self.source is None or self.source.folder is None:
            report.add(self, "no_folder", path, file=brief(name))
            return None
        return self.source.folder.read(name, self, report, limit)

    def fault(self, message: Phrase, path: DataPath = (), *, warning: bool = False) -> Fault:
        if self.source is None:
            return Fault(message, path, warning=warning)
        lines, excerpt = self.source.lines, None
        if self.line is not None and 0 < self.line <= len(lines):
            excerpt = printable(lines[self.line - 1][:_MAX_EXCERPT_LENGTH])
        return Fault(message, path, self.source.name, self.line, self.column, excerpt, warning)


NOWHERE = Place()


@dataclass(slots=True, eq=False)
class Node:
    """A scalar, a list of nodes or a dict of nodes. YAML aliases share nodes, so a node is never changed once read."""

    value: PackData
    at: Place = NOWHERE
    key_at: Place | None = None
    bare: bool = False
    """Whether the value had no quotes, in which case the schema decides if it is a number, a boolean or text."""
    rest: str = ""
    """The text after an unquoted value on its line, such as `#12`, that the author may have meant as part of it."""

    @property
    def head(self) -> Place:
        """The position of this node's key or, if it has no key, of its value."""
        return self.key_at or self.at

    def holding(self, value: object) -> Node:
        """A new node with a different value and the same position."""
        return Node(value, self.at, self.key_at)

    def entries(self) -> dict[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    def items(self) -> list[Node]:
        return self.value if isinstance(self.value, list) else []

    def child(self, key: str) -> Node:
        """The entry with this key or, if there is none, an empty node at this node's position."""
        return self.entries().get(key) or self.holding(None)

    def plain(self) -> PackData:
        value = self.value
        if isinstance(value, dict):
            return {key: child.plain() for key, child in value.items()}
        return [child.plain() for child in value] if isinstance(value, list) else value

    def place_of(self, path: DataPath) -> Place:
        """The position of the value at `path` or, if it does not exist, of its nearest ancestor."""
        node = self
        for step in path:
            if step not in (range(len(node.value)) if isinstance(node.value, list) else node.entries()):
                break
            node = node.value[step]
        return node.head if isinstance(node.value, dict | list) else node.at


@dataclass(slots=True, eq=False)
class KeyedRows(Node):
    """A workbook tab's rows by id. Each row changes the inherited entry of that id, or adds one if there is none."""

    is_complete: bool = False
    """Whether inherited entries that have no row are removed."""


class Budget:
    """Counts values and characters, and refuses the pack as soon as there are too many."""

    def __init__(self, report: FaultLog) -> None:
        self._report = report
        self.values = 0
        self.characters = 0
        self._counted_media: set[str] = set()

    def spend_on_text(self, at: Place, value: object) -> None:
        """Counts one value and its characters. A repeated picture or sound counts once, since it is stored once."""
        text = value if isinstance(value, str) else ""
        is_media = text.startswith(_MEDIA_DATA_URI_PREFIXES)
        self.spend(at, 1, 0 if is_media and text in self._counted_media else len(text))
        if is_media:
            self._counted_media.add(text)

    def spend(self, at: Place, values: int, characters: int = 0) -> None:
        self.values += values
        self.characters += characters
        if self.values > limits.VALUES:
            self._report.stop(at, "too_many_values", limit=limits.VALUES)
        if self.characters > limits.CHARACTERS:
            self._report.stop(at, "too_much_text", limit=limits.CHARACTERS)

    def weigh(self, node: Node, depth: int = 0) -> None:
        """Counts every value in a tree of nodes against the limits."""
        value = node.value
        if isinstance(value, dict | list):
            if depth >= limits.NESTING:
                self._report.stop(node.at, "too_deep", limit=limits.NESTING)
            self.spend(node.at, 1, sum(map(len, value)) if isinstance(value, dict) else 0)
            for child in value.values() if isinstance(value, dict) else value:
                self.weigh(child, depth + 1)
        else:
            self.spend_on_text(node.at, value)


class FaultLog:
    """Collects the faults found while one pack is loaded."""

    def __init__(self, faults: Iterable[Fault] = ()) -> None:
        self.faults = list(faults)
        self.budget = Budget(self)
        self._faults_seen: set[object] = set()
        self._suggestion_cost = 0
        self._warning_count = 0
        self.imports: dict[str, Phrase] = {}
        """For each file of another quiz tool, a summary of what was loaded, changed and skipped."""
        self.categories: dict[str, list[str]] = {}
        """For each such file, the category of each of its cards, or "" for a card with none."""
        self.workbook: tuple[bytes, object] = (b"", None)
        """A cache of the last workbook read: its bytes and its tabs."""
        self.prepared: dict[tuple[bytes, object], str] = {}
        """A cache of the last picture shrunk: its data URI, keyed by its original bytes and the size limit."""

    def warn(self, at: Place, key: str, /, **values: object) -> None:
        """Adds a warning, which does not stop the pack from loading. Warnings past `_MAX_WARNINGS` are dropped."""
        self._warning_count += 1
        if self._warning_count <= _MAX_WARNINGS:
            key = key if self._warning_count < _MAX_WARNINGS else "more_warnings"
            self.keep(at.fault(MESSAGES(key, **values), warning=True))

    def add(self, at: Place, key: str, path: DataPath = (), /, **values: object) -> None:
        self.keep(at.fault(MESSAGES(key, **values), path))

    def keep(self, fault: Fault) -> None:
        # Skip duplicates: a mistake in a YAML anchor or in `deck_defaults` is found once for each use.
        identity, position = fault.text(), (fault.file, fault.line, fault.column)
        if identity in self._faults_seen or position in self._faults_seen:
            return
        self._faults_seen.add(identity)
        self.faults.append(fault)
        if not fault.warning and sum(not one.warning for one in self.faults) >= limits.FAULTS:
            raise PackError([*self.faults, Fault(MESSAGES("too_many_faults", limit=limits.FAULTS), file=fault.file)])

    def add_final(self, at: Place, key: str, /, **values: object) -> None:
        """Adds a fault, and suppresses any later fault at the same position, which would only repeat it."""
        fault = at.fault(MESSAGES(key, **values))
        self.keep(fault)
        self._faults_seen.add((fault.file, fault.line, fault.column))

    def withdraw(self, count: int) -> None:
        """Removes every fault after the first `count`."""
        self._faults_seen.difference_update(fault.text() for fault in self.faults[count:])
        self._faults_seen.difference_update((fault.file, fault.line, fault.column) for fault in self.faults[count:])
        del self.faults[count:]

    def stop(self, at: Place, key: str, /, **values: object) -> NoReturn:
        """Raises PackError with this fault and the earlier ones, for when nothing more can be read."""
        raise PackError([*self.faults, at.fault(MESSAGES(key, **values))])

    def suggest(self, word: object, known: Iterable[str]) -> Phrase:
        """A "Did you mean" hint. It is empty once this load has spent too much time on such hints."""
        if self._suggestion_cost > _MAX_SUGGESTION_COST:
            return Phrase("")
        names = list(known)
        self._suggestion_cost += sum(1 + len(name) // 8 for name in names)
        return did_you_mean(word, names[:_MAX_SUGGESTION_COST])


def brief(value: object) -> str:
    """A value short enough to quote in a message."""
    return shortened(" ".join(str(value)[: _MAX_QUOTE_LENGTH * 2].split()), _MAX_QUOTE_LENGTH)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def dotted(path: DataPath) -> str:
    """A path as authors write it, and as it is keyed in a translation sheet. List items are numbered from 1."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


def from_python(
    value: object, report: FaultLog, path: DataPath = (), convert: Callable[[object, DataPath], object] | None = None
) -> Node:
    """Converts a pack given as Python data to nodes, under a file's size limits. `convert` sees each value first."""
    value = value if convert is None else convert(value, path)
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
        return Node([from_python(item, report, (*path, index), convert) for index, item in enumerate(value)])
    if not isinstance(value, Mapping):
        raise PackError([*report.faults, Fault(MESSAGES("not_data", type=type(value).__name__), path)])
    entries: dict[str, Node] = {}
    for written, item in value.items():
        key = written if convert is None or callable(written) else convert(written, path)
        if not (isinstance(key, str) or (type(key) is int and abs(key) <= limits.NUMBER)):
            report.add(NOWHERE, "key_not_word", path)
        elif str(key) in entries:
            report.add(NOWHERE, "duplicate_id", path, id=brief(key))
        else:
            report.budget.spend(NOWHERE, 0, len(str(key)))
            entries[str(key)] = from_python(item, report, (*path, str(key)), convert)
    return Node(entries)
