"""The types of values, and the parts of a game that a rule can read or change."""

from __future__ import annotations

from enum import Flag, auto
from typing import NamedTuple


class Tag(Flag):
    """A type tag of the formula language. A combination of tags is a union: the value may be any of them."""

    NOTHING = 0
    NUMBER = auto()
    FLAG = auto()
    WORD = auto()
    PLAYER = auto()
    SQUARE = auto()
    CARD = auto()
    PIECE = auto()
    DECK = auto()
    STORE = auto()
    KIND = auto()
    REGION = auto()
    UNKNOWN = auto()
    """The value comes from a plugin, so it can be anything."""
    LIST = auto()
    """The value may be a list whose items have the other tags. Lists never nest."""
    ACCOUNT = PLAYER | STORE
    HOLDER = PLAYER | STORE | DECK


class Type(NamedTuple):
    """What type inference knows of a value."""

    tags: Tag = Tag.NOTHING
    words: frozenset[str] | None = frozenset()
    """Every string that the value can be, or None if they cannot be listed."""

    def joined(self, other: Type) -> Type:
        """The union of two types."""
        words = None if self.words is None or other.words is None else self.words | other.words
        return Type(self.tags | other.tags, words if words is None or len(words) <= _MAX_LISTED_WORDS else None)

    @property
    def item(self) -> Type:
        return Type(self.tags & ~Tag.LIST, self.words)

    @property
    def listed(self) -> Type:
        return Type(self.tags | Tag.LIST, self.words)


_MAX_LISTED_WORDS = 500
UNKNOWN = Type(Tag.UNKNOWN, None)


class GamePart(Flag):
    """A part of the game's state, by which a rule declares what it reads and what it changes."""

    NOTHING = 0
    PAWNS = auto()
    """Where pawns and pieces stand."""
    CASH = auto()
    CARDS = auto()
    VARIABLES = auto()
    NAMES = auto()
    """The turn's local names, such as `roll`."""
    TURNS = auto()
    """Whose turn it is, who is out, missed and extra turns, and the clock."""
    ROUND = auto()
    FLOW = auto()
    """The flow of control. An effect changes it if it can end the turn, or run effects that are written elsewhere."""
    ENDING = auto()
    EVERYTHING = PAWNS | CASH | CARDS | VARIABLES | NAMES | TURNS | ROUND | FLOW | ENDING
