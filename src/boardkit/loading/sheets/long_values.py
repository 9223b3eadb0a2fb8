"""Keeps what no cell can hold, such as a sound or the board's picture, in pieces in a tab of its own."""

from __future__ import annotations

from collections.abc import Mapping
from hashlib import sha256

from boardkit.loading.nodes import Node, PackRecord
from boardkit.loading.sheets.tables import Grid, Tab

LONG_VALUE_TABS = {"en": "#files", "fr": "#fichiers"}
_CHARACTERS_PER_ROW = 30_000


class LongValues:
    """Gathers the long values of one workbook."""

    def __init__(self) -> None:
        self._value_by_name: dict[str, str] = {}

    def _name_for(self, value: str, sort: str) -> str:
        name = f"{sort}:{sha256(value.encode()).hexdigest()[:12]}"
        self._value_by_name[name] = value
        return name

    def fitted(self, value: str) -> str:
        """The value itself if a cell can hold it, and otherwise a short name for it."""
        return value if len(value) <= _CHARACTERS_PER_ROW else self._name_for(value, "file")

    def take_sound(self, card: PackRecord) -> PackRecord:
        """Keeps the card's sound for the tab of long values, and returns the card with a name that refers to it."""
        uri = card.get("challenge", {}).get("sound", "")
        if not uri.startswith("data:"):
            return card
        return {**card, "challenge": {**card["challenge"], "sound": self._name_for(uri, "sound")}}

    def rows(self) -> Grid:
        """A value takes several rows, each with its name and as much of it as a cell can hold."""
        return [
            # A cell loses the spaces at its ends, so each piece is closed by a bar.
            [name, f"|{value[start : start + _CHARACTERS_PER_ROW]}|"]
            for name, value in self._value_by_name.items()
            for start in range(0, len(value), _CHARACTERS_PER_ROW)
        ]


def read_long_values(tabs: Mapping[str, Tab]) -> dict[str, str]:
    """A workbook's long values, by the names that stand for them in its cells."""
    pieces: dict[str, list[str]] = {}
    for tab in LONG_VALUE_TABS.values():
        for row in (row for row in tabs.get(tab, ()) if len(row) > 1):
            pieces.setdefault(str(row[0]), []).append(str(row[1]).removeprefix("|").removesuffix("|"))
    return {name: "".join(parts) for name, parts in pieces.items()}


def restore_sounds(cards: Node, tabs: Mapping[str, Tab]) -> None:
    """Gives each card that was just read from a workbook the sound that it names."""
    uris = read_long_values(tabs)
    for challenge in (card.child("challenge") for card in cards.items()):
        sound = challenge.child("sound")
        if uri := uris.get(str(sound.value)):
            challenge.value["sound"] = sound.holding(uri)
