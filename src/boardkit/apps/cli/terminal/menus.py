"""A list to pick from, by key or by name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, islice, product
from string import ascii_lowercase
from typing import Generic, TypeVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from boardkit.apps.cli.terminal.wording import line
from boardkit.text import fold

_Value = TypeVar("_Value", covariant=True)
_SMALL_NUMBER = re.compile(r"\W*\d{1,2}(?!\d)")
_SHORTEST_PREFIX = 3
_COMFORTABLE_ROWS = 8


@dataclass(frozen=True)
class Item(Generic[_Value]):
    label: str
    value: _Value
    note: Text | None = None
    """Drawn after the label."""
    aliases: tuple[str, ...] = ()
    """Other things to type for it; "" for Enter alone."""
    contents: tuple[str, ...] = ()
    """The labels in the list that it opens, by which it is found too."""


class Menu(Generic[_Value]):
    def __init__(self, items: Sequence[Item[_Value]]) -> None:
        self.items = items
        # Beside a label such as "3", the key 2 would be a trap.
        if any(_SMALL_NUMBER.match(item.label) for item in items):
            letters = ("".join(key) for length in count(1) for key in product(ascii_lowercase, repeat=length))
            self.keys = list(islice(letters, len(items)))
        else:
            self.keys = [str(number) for number in range(1, len(items) + 1)]

    def names(self, typed: str) -> bool:
        """Whether this is an item's key or whole name."""
        return self._exactly(typed) is not None

    def _exactly(self, typed: str) -> Item[_Value] | None:
        if (key := typed.lower().rstrip(".)")) in self.keys:
            return self.items[self.keys.index(key)]
        # Folding drops signs, which alone tell -3 from 3.
        found = [item for item in self.items if typed.lower() in map(str.lower, (item.label, *item.aliases))]
        if not found and (words := fold(typed)) and not typed.startswith("-"):
            found = [item for item in self.items if words in map(fold, (item.label, *item.aliases))]
        return found[0] if len(found) == 1 else None

    def find(self, typed: str) -> Item[_Value] | None:
        """The item with this key or name, or the only one in whose label a word begins so."""
        exact, words = self._exactly(typed), fold(typed)
        if exact is not None or not words:
            return exact
        if words.isdecimal():
            found = [item for item in self.items if re.findall(r"-?\d+(?:[.,\s]\d+)*", item.label)[:1] == [typed]]
            # Under numbered keys, a small number is a key that does not exist.
            found = [] if self.keys[0] == "1" and _SMALL_NUMBER.match(typed) else found
        else:
            # One or two letters must be a whole word.
            sought = f" {words}" if len(words) >= _SHORTEST_PREFIX else f" {words} "
            found = [item for item in self.items if sought in f" {fold(item.label)} "]
            found = found or [item for item in self.items if sought in f" {fold(' '.join(item.contents))} "]
        return found[0] if len(found) == 1 else None

    def drawn(self, width: int, height: int) -> RenderableType:
        """One item to a line, or in columns if the list is long and they fit."""
        labels = [Text(" ").join(filter(None, (line(item.label), item.note))) for item in self.items]
        widest = max(label.cell_len for label in labels) + len(self.keys[-1]) + 5
        wanted = -(-len(labels) // max(min(height, _COMFORTABLE_ROWS), 1))
        columns = max(min(wanted, width // widest), 1)
        rows = -(-len(labels) // columns)
        table = Table.grid(padding=(0, 1))
        for _ in range(columns):
            table.add_column(justify="right", no_wrap=True)
            table.add_column(overflow="fold")
        cells = [(line(f"  {key}.", "bold cyan"), label) for key, label in zip(self.keys, labels, strict=True)]
        for row in range(rows):
            table.add_row(*(cell for pair in cells[row::rows] for cell in pair))
        return table
