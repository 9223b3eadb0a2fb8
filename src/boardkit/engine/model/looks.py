"""What is printed on a pack's box and material, and has no part in play."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from boardkit.text import Text


@dataclass(frozen=True, slots=True)
class Box:
    id: str
    name: Text
    languages: tuple[str, ...]
    """The main one first."""
    description: Text
    credits: Text
    rule_book: Text
    colour: str | None
    age: int | None
    minutes: int | None
    plugins: tuple[str, ...]
    notice: Text = ""
    logo: str | None = None
    """A data URI, like the cover and the fonts."""
    cover: str | None = None
    font: str | None = None
    bold_font: str | None = None


@dataclass(frozen=True, slots=True)
class Appearance:
    """What a pack says of the look of one thing. None is left to whoever draws it."""

    name: Text | None = None
    colour: str | None = None
    icon: str | None = None
    legend: Text | None = None
    symbol: Text | None = None
    back: str | None = None


@dataclass(frozen=True, slots=True)
class Looks:
    """By id, in the order in which the pack lists them."""

    kinds: Mapping[str, Appearance]
    decks: Mapping[str, Appearance]
    regions: Mapping[str, Appearance]
    dice: Mapping[str, Appearance]
    bots: Mapping[str, Appearance]
    variables: Mapping[str, Appearance]
    faces: Mapping[str, Mapping[str, Appearance]]
    """By die, those of its faces that have a colour or an icon."""
