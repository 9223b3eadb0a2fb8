"""Measures a save in the same way for writing and for reading, so that whatever is written can be opened again."""

from __future__ import annotations

from boardkit.engine import limits
from boardkit.engine.model import Material
from boardkit.errors import SaveError
from boardkit.text.catalogs import SAVES as MESSAGES

REBUILDING = 100
"""The cost, in values, that is charged for rebuilding one position from its changes."""


def count_values(content: bytes) -> int:
    """An upper bound on the JSON keys and values, found without parsing. A list or a mapping counts as five."""
    return sum(map(content.count, (b",", b":", b"\n", b"\r"))) + 5 * (content.count(b"[") + content.count(b"{"))


def position_values(rules: Material) -> int:
    """The memory that one loaded position takes, in values. It depends on the pack, not on the length of its line."""
    cards = sum(len(deck.cards) for deck in rules.decks.values())
    on_squares = sum(one.squares is not None for one in rules.variables.values()) * len(rules.squares)
    extra = on_squares // 8 + 2 * len(rules.piece_sets[rules.max_players].group_of)
    return (
        50 + cards // 8 + 2 * (len(rules.decks) + len(rules.stores) + len(rules.variables) + len(rules.zones)) + extra
    )


def values_in(content: bytes, rules: Material) -> int:
    whole, rebuilt = content.count(b'"position":'), content.count(b'"changes":')
    return count_values(content) + (whole + rebuilt) * position_values(rules) + rebuilt * REBUILDING


def check_size(size: int, values: int) -> None:
    """Refuses a save that could not be opened again."""
    if size > limits.SAVE_BYTES or values > limits.SAVE_VALUES:
        raise SaveError(MESSAGES("save.outgrown", size=limits.SAVE_BYTES // 10**6, values=limits.SAVE_VALUES))
