"""Keeps cards' sounds in a tab of a workbook, since a spreadsheet has no other place for them."""

from __future__ import annotations

from collections.abc import Mapping
from hashlib import sha256

from boardkit.loading.nodes import Node, PackRecord
from boardkit.loading.sheets.tables import Grid, Tab

SOUND_TAB = "#sounds"
_CHARACTERS_PER_ROW = 30_000


class SoundTab:
    """Gathers the sounds of the cards that are written to one workbook."""

    def __init__(self) -> None:
        self._uri_by_name: dict[str, str] = {}

    def take_sound(self, card: PackRecord) -> PackRecord:
        """The card with a short name in place of its sound."""
        uri = card.get("challenge", {}).get("sound", "")
        if not uri.startswith("data:"):
            return card
        name = f"sound:{sha256(uri.encode()).hexdigest()[:12]}"
        self._uri_by_name[name] = uri
        return {**card, "challenge": {**card["challenge"], "sound": name}}

    def rows(self) -> Grid:
        """A sound takes several rows, each with its name and as much of its data URI as a cell can hold."""
        return [
            [name, uri[start : start + _CHARACTERS_PER_ROW]]
            for name, uri in self._uri_by_name.items()
            for start in range(0, len(uri), _CHARACTERS_PER_ROW)
        ]


def restore_sounds(cards: Node, tabs: Mapping[str, Tab]) -> None:
    """Gives each card that was just read from a workbook the sound that it names in the workbook's tab of sounds."""
    pieces: dict[str, list[str]] = {}
    for row in tabs.get(SOUND_TAB, ()):
        if len(row) > 1:
            pieces.setdefault(str(row[0]), []).append(str(row[1]))
    uris = {name: "".join(parts) for name, parts in pieces.items()}
    for challenge in (card.child("challenge") for card in cards.items()):
        sound = challenge.child("sound")
        if uri := uris.get(str(sound.value)):
            challenge.value["sound"] = sound.holding(uri)
