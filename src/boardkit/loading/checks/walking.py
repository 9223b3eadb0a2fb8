"""Finds a resolved pack's cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from boardkit.errors import DataPath

Data: TypeAlias = Mapping[str, Any]


def all_cards(data: Data) -> Iterator[tuple[DataPath, Data, Data]]:
    """Each card's path, its deck and the card."""
    for name, deck in data.get("decks", {}).items():
        for index, card in enumerate(deck["cards"]):
            yield ("decks", name, "cards", index), deck, card
