"""What is printed on a pack's box and material, and has no part in play."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from boardkit.text import Text


@dataclass(frozen=True, slots=True)
class Box:
    """What is printed on the box: the name, the credits, the rule book and the artwork."""

    id: str
    name: Text
    languages: tuple[str, ...]
    """The codes of the pack's languages, with the main one first."""
    description: Text
    credits: Text
    rule_book: Text
    colour: str | None
    age: int | None
    minutes: int | None
    plugins: tuple[str, ...]
    notice: Text = ""
    logo: str | None = None
    """The logo as a data URI. The cover and the fonts are data URIs too."""
    cover: str | None = None
    font: str | None = None
    bold_font: str | None = None


@dataclass(frozen=True, slots=True)
class Appearance:
    """How a pack wants one thing to look. Where a field is None, the renderer chooses."""

    name: Text | None = None
    colour: str | None = None
    icon: str | None = None
    legend: Text | None = None
    symbol: Text | None = None
    back: str | None = None


@dataclass(frozen=True, slots=True)
class Looks:
    """The appearance of each thing by its id, in the order in which the pack lists them."""

    kinds: Mapping[str, Appearance]
    decks: Mapping[str, Appearance]
    regions: Mapping[str, Appearance]
    dice: Mapping[str, Appearance]
    bots: Mapping[str, Appearance]
    variables: Mapping[str, Appearance]
    faces: Mapping[str, Mapping[str, Appearance]]
    """For each die, the faces that have a colour or an icon."""
