"""A menu whose items are picked by typing their key or their name."""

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
    """Extra text that is drawn after the label."""
    aliases: tuple[str, ...] = ()
    """Other inputs that select this item. An empty string means that Enter alone selects it."""
    contents: tuple[str, ...] = ()
    """The labels in the submenu that this item opens. Typing one of them also selects this item."""


class Menu(Generic[_Value]):
    def __init__(self, items: Sequence[Item[_Value]]) -> None:
        self.items = items
        # Use letters as keys if any label starts with a number: key 2 beside the label "3" would be confusing.
        if any(_SMALL_NUMBER.match(item.label) for item in items):
            letters = ("".join(key) for length in count(1) for key in product(ascii_lowercase, repeat=length))
            self.keys = list(islice(letters, len(items)))
        else:
            self.keys = [str(number) for number in range(1, len(items) + 1)]

    def names(self, typed: str) -> bool:
        """Whether the typed text is exactly the key or the full name of an item."""
        return self._exactly(typed) is not None

    def _exactly(self, typed: str) -> Item[_Value] | None:
        if (key := typed.lower().rstrip(".)")) in self.keys:
            return self.items[self.keys.index(key)]
        # Compare in lower case first, because `fold` removes punctuation and would confuse -3 with 3.
        found = [item for item in self.items if typed.lower() in map(str.lower, (item.label, *item.aliases))]
        if not found and (words := fold(typed)) and not typed.startswith("-"):
            found = [item for item in self.items if words in map(fold, (item.label, *item.aliases))]
        return found[0] if len(found) == 1 else None

    def find(self, typed: str) -> Item[_Value] | None:
        """The item with this key or name, or else the only item that has a word starting with the typed text."""
        exact, words = self._exactly(typed), fold(typed)
        if exact is not None or not words:
            return exact
        if words.isdecimal():
            found = [item for item in self.items if re.findall(r"-?\d+(?:[.,\s]\d+)*", item.label)[:1] == [typed]]
            # When the keys are numbers, a small number is a mistyped key, so it must not match a label.
            found = [] if self.keys[0] == "1" and _SMALL_NUMBER.match(typed) else found
        else:
            # A text of one or two letters must match a whole word. A longer text may match the start of a word.
            sought = f" {words}" if len(words) >= _SHORTEST_PREFIX else f" {words} "
            found = [item for item in self.items if sought in f" {fold(item.label)} "]
            found = found or [item for item in self.items if sought in f" {fold(' '.join(item.contents))} "]
        return found[0] if len(found) == 1 else None

    def drawn(self, width: int, height: int) -> RenderableType:
        """Lays out the menu with one item on each line, or in several columns if it is long and they fit."""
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
