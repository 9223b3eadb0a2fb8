"""Finds a resolved pack's texts and cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from boardkit.errors import DataPath
from boardkit.loading.shapes import Shape, effect_shape, pack_shape, with_fields

Data: TypeAlias = Mapping[str, Any]

_MEMBERS = {"deck": ("cards", "card"), "board": ("squares", "square")}


def values_of(data: Data, definition: str) -> Iterator[tuple[DataPath, Any]]:
    """Every value to which the schema gives this definition, such as `text`."""
    found: list[tuple[DataPath, Any]] = []

    def visit(value: Any, shape: Shape, path: DataPath) -> None:
        if shape.name == definition:
            found.append((path, value))
        if isinstance(value, list):
            for index, item in enumerate(value):
                visit(item, effect_shape() if shape.name == "effects" else shape.item, (*path, index))
        elif isinstance(value, Mapping) and shape.name != "text":
            members, member = _MEMBERS.get(shape.name, ("", ""))
            for key, child in value.items():
                if key == members:
                    inner = with_fields(member, value.get("fields", {}))
                    for index, item in enumerate(child):
                        visit(item, inner, (*path, key, index))
                elif known := shape.properties.get(key) or shape.entry:
                    visit(child, known, (*path, key))

    visit(data, pack_shape(), ())
    return iter(found)


def all_cards(data: Data) -> Iterator[tuple[DataPath, Data, Data]]:
    """Each card's path, its deck and the card."""
    for name, deck in data.get("decks", {}).items():
        for index, card in enumerate(deck["cards"]):
            yield ("decks", name, "cards", index), deck, card
