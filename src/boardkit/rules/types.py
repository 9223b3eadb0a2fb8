"""The types of values, and the parts of a game that a rule can read or change."""

from __future__ import annotations

from enum import Flag, auto
from typing import NamedTuple


class Tag(Flag):
    """What a value can be. Several together mean any of them, and lists never nest."""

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
    """From a plugin."""
    LIST = auto()
    """It may be a list of the others."""
    ACCOUNT = PLAYER | STORE
    HOLDER = PLAYER | STORE | DECK


class Type(NamedTuple):
    tags: Tag = Tag.NOTHING
    words: frozenset[str] | None = frozenset()
    """The words and ids that it can be, or None where they cannot be listed."""

    def joined(self, other: Type) -> Type:
        words = None if self.words is None or other.words is None else self.words | other.words
        return Type(self.tags | other.tags, words if words is None or len(words) <= _MOST_WORDS else None)

    @property
    def item(self) -> Type:
        return Type(self.tags & ~Tag.LIST, self.words)

    @property
    def listed(self) -> Type:
        return Type(self.tags | Tag.LIST, self.words)


_MOST_WORDS = 500
UNKNOWN = Type(Tag.UNKNOWN, None)


class GamePart(Flag):
    """A part of the game."""

    NOTHING = 0
    PAWNS = auto()
    """Where pawns and pieces stand."""
    CASH = auto()
    CARDS = auto()
    VARIABLES = auto()
    NAMES = auto()
    """Those that last until the turn ends."""
    TURNS = auto()
    """Whose turn it is, who is out, missed and extra turns, and the clock."""
    ROUND = auto()
    FLOW = auto()
    """Changed by an effect that can cut the turn short, or run effects that are not written inside it."""
    ENDING = auto()
    EVERYTHING = PAWNS | CASH | CARDS | VARIABLES | NAMES | TURNS | ROUND | FLOW | ENDING
