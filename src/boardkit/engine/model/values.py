"""The types of the values that a game is made of."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NewType, TypeAlias

Seat = NewType("Seat", int)
"""A player's number, from 0."""
SquareId = NewType("SquareId", str)
"""A square's id. On a track, that is its number written as text."""
CardRef = NewType("CardRef", str)
"""Names a card within its whole pack, as `deck/id`."""
PieceId = NewType("PieceId", str)
"""`KIND.SEAT.N` for a player's piece, and `KIND.N` for a shared one."""

Holder: TypeAlias = int | str
"""Whatever can hold cards or money: a seat, or the id of a deck, a store or a zone."""
OptionValue: TypeAlias = str | int | bool

Value: TypeAlias = "int | float | str | tuple[Value, ...] | None"
"""What a formula gives, and what a variable holds. A list is a tuple, so that the state stays hashable."""
Json: TypeAlias = "int | float | str | Sequence[Json] | Mapping[str, Json] | None"

PackData: TypeAlias = Any
"""A pack's own data, such as an effect's arguments or a custom field of a card. Its schema gives its type."""
PluginData: TypeAlias = Any
"""Data that a primitive or a plugin passes through the engine back to itself. Only it knows the type."""
