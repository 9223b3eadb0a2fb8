"""What a game tells of itself as it goes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Required, TypedDict, cast

from boardkit.engine.model import Holder, PackData
from boardkit.text import Text


class Secrecy(TypedDict):
    """Which fields of an event are for some seats only."""

    fields: list[str]
    seats: list[int]


# `from` cannot be written in a class.
_Source = TypedDict("_Source", {"from": Holder}, total=False)


class Event(_Source, total=False):
    """Something that happened. Its `type` says which other fields it has, and a plugin's may have more."""

    type: Required[str]
    seat: int
    to: Holder
    dice: str
    faces: list[int | str]
    kept: list[int | str]
    path: list[str]
    piece: str
    start: str
    by: int
    sent_back: bool
    jump: bool
    square: str
    kind: str
    amount: int
    price: int
    cause: str
    deck: str
    card: str
    cards: list[str | None]
    discarded: bool
    move: str
    label: Text
    text: Text | None
    info: Text
    values: dict[str, PackData]
    variable: str
    value: PackData
    turns: int
    entrants: list[int]
    prize: str
    right: bool
    why: str
    solution: Text
    winner: int | None
    winners: list[int]
    ranking: list[list[int]]
    lost: bool
    together: bool
    zone: str
    moves: list[str | None]
    order: list[int]
    give: list[str]
    take: list[str]
    lowest: bool
    places: list[int]
    scores: list[list[float]]
    labels: list[Text]
    secret: Secrecy


def as_event(fields: Mapping[str, object]) -> Event:
    """For an event that is put together at run time, or that has fields of a plugin's own."""
    return cast(Event, fields)


def redacted(event: Event, seat: int | None) -> Event:
    """The event with None for whatever the seat may not see."""
    secret = event.get("secret")
    if secret is None or seat in secret["seats"]:
        return event
    return as_event({**event, **dict.fromkeys(secret["fields"])})


def published(event: Event) -> Event:
    """A copy of an event that a caller may keep and change."""
    return as_event({name: plain(value) for name, value in event.items() if name != "secret"})


def plain(value: PackData) -> PackData:
    """A deep copy made of JSON's types."""
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    return value
