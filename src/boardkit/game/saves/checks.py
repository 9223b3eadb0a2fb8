"""Validates a save in ways that its JSON Schema cannot express, and measures it alike for writing and for reading."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from boardkit.engine import limits
from boardkit.engine.events import Event, fields_of, redacted
from boardkit.engine.model import Material, PluginData
from boardkit.errors import SaveError
from boardkit.game.narration import narrate
from boardkit.rules.words import Words
from boardkit.text import UNPRINTABLE
from boardkit.text.catalogs import SAVES as MESSAGES

# The fields that front ends rely on, by type of event. Only `card` and `text` are ever secret.
_REQUIRED_FIELDS = {
    "turn": ("seat",),
    "skip": ("seat",),
    "roll": ("seat", "dice", "faces"),
    "move": ("seat", "path"),
    "land": ("seat", "square", "kind"),
    "pay": ("from", "to", "amount"),
    "card": ("deck", "card", "from", "to"),
    "challenge": ("deck", "card", "seat", "winner"),
    "end": ("winners",),
    "attempt": ("seat", "deck", "card"),
    **dict.fromkeys(("question", "follow", "play", "read"), ("seat", "deck", "card", "text")),
}
REBUILDING = 100
"""The cost, in values, that is charged for rebuilding one position from its changes."""


def checked_shape(value: object, depth: int = 0) -> object:
    """A summary of a value's keys, types and signs. Lines with the same summary need be validated only once.

    Raises `ValueError` for a value that is unsafe to load: too deep, too large, or with a control character.
    """
    if isinstance(value, str):
        if UNPRINTABLE.search(value):
            raise ValueError("a control character")
        return str
    if depth > limits.NESTING:
        raise ValueError("nested too deeply")
    if isinstance(value, dict):
        checked_shape("".join(map(str, value)))
        return tuple([(name, checked_shape(item, depth + 1)) for name, item in value.items()])
    if isinstance(value, (list, tuple)):
        return frozenset({checked_shape(item, depth + 1) for item in value})
    if isinstance(value, (int, float)):
        if not abs(value) <= limits.SAVED_NUMBER:
            raise ValueError("a number too large")
        return type(value), value < 0, value % 1 == 0
    return type(value)


def check_notes(notes: object) -> None:
    """Raises `ValueError` for notes that would keep their save from opening."""
    if not isinstance(notes, dict):
        raise ValueError("not a dict")
    checked_shape(notes, 1)
    clock = notes.get("clock", 0)
    if isinstance(clock, bool) or not isinstance(clock, (int, float)) or clock < 0:
        raise ValueError("“clock” is not a number of seconds")


def _is_text(value: object) -> bool:
    return isinstance(value, str) or (isinstance(value, dict) and all(isinstance(one, str) for one in value.values()))


class EventChecker:
    """Checks that a saved event refers only to things in its game, and can be narrated with and without its secrets."""

    def __init__(self, words: Words, seats: int) -> None:
        self._words = words
        rules = words.rules

        def is_seat(value: object) -> bool:
            return type(value) is int and 0 <= value < seats

        def is_holder(value: object) -> bool:
            return is_seat(value) or value in rules.stores or value in rules.decks or value in rules.zones

        self._field_tests: Mapping[str, Callable[[object], bool]] = {
            "seat": is_seat,
            "from": is_holder,
            "to": is_holder,
            "winner": lambda value: value is None or is_seat(value),
            "winners": lambda value: isinstance(value, list) and all(map(is_seat, value)),
            "dice": rules.dice.__contains__,
            "faces": lambda value: isinstance(value, list) and {*map(type, value)} <= {int, str},
            "path": lambda value: isinstance(value, list) and all(square in rules.squares for square in value),
            "square": rules.squares.__contains__,
            "kind": rules.kinds.__contains__,
            "amount": lambda value: type(value) is int,
            "deck": rules.decks.__contains__,
            "card": lambda value: isinstance(value, str),
            "text": _is_text,
        }

    def check(self, event: Event) -> None:
        """Raises `ValueError` for an event that this game cannot have produced."""
        try:
            narrate(event, self._words)
            if "secret" in event:
                narrate(redacted(event, None), self._words)
            sound = self._has_valid_fields(fields_of(event))
        except (LookupError, TypeError, AttributeError, ArithmeticError):
            sound = False
        if not sound:
            raise ValueError(f"an event “{event['type']}” that the game cannot have had")

    def _has_valid_fields(self, event: Mapping[str, PluginData]) -> bool:
        kind, hidden = event["type"], event["secret"]["fields"] if "secret" in event else ()
        if kind not in _REQUIRED_FIELDS:
            return "type" not in hidden
        may_be_hidden = {"card", "text"} if kind in ("card", "read") else {"text"}
        return (
            may_be_hidden.issuperset(hidden)
            and _is_text(event.get("info", ""))
            and all(self._field_tests[name](event[name]) for name in _REQUIRED_FIELDS[kind])
        )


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
