"""What the built-in primitives share: their decorator, and a few small steps and checks."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib.resources import files

from boardkit.engine.model import Seat
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, Effect, Primitive, node_of, with_strict_types
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.names import here
from boardkit.rules.queries import reads_name

_SCHEMAS = json.loads(files("boardkit.schemas").joinpath("effects.schema.json").read_text("utf-8"))["properties"]


def builtin(
    name: str, *, reads: str = "", changes: str = "", strict: bool = False
) -> Callable[[Callable[[Effect], Action]], Primitive]:
    """Declares a primitive whose arguments `effects.schema.json` describes.

    `reads` and `changes` list members of `GamePart`, with spaces between them. `strict` applies `with_strict_types`.
    """

    def declare(build: Callable[[Effect], Action]) -> Primitive:
        checked = (lambda effect: build(with_strict_types(effect))) if strict else build
        return Primitive(name, checked, _SCHEMAS[name], reads.split(), changes.split())

    return declare


def has_one_of(effect: Effect, one: str, other: str) -> bool:
    """Whether exactly one of two arguments is written. If not, that is reported."""
    if (one in effect.arguments) == (other in effect.arguments):
        effect.fault(None, MESSAGES("one_of_two", one=one, other=other))
        return False
    return True


def restore_me(table: Table, seat: Seat) -> None:
    table.me = seat


def acting_as(effect: Effect) -> Callable[[Table, Seat], None]:
    """Returns a function that makes a seat `me` for whatever is put on the agenda next, and then restores `me`."""

    restore = effect.step(restore_me)

    def act_as(table: Table, seat: Seat) -> None:
        table.push(restore, table.me)
        table.me = seat

    return act_as


def cause_of(effect: Effect) -> Callable[[Table], str]:
    """Returns a function that gives a payment's `cause`: `square:ID`, `card:REF`, or `rule:NAME`.

    Call it after compiling the effect's formulas, because a procedure that reads `square` pays for that square.
    """
    node = node_of(effect)
    section, *within = node.path
    cause = f"rule:{within[0] if section in ('procedures', 'decks', 'house_rules') else section}"
    if section == "decks" and within[1] == "cards" and not effect.rules.decks[str(within[0])].secret:
        refs = [ref for ref, card in effect.rules.cards.items() if card.deck == within[0]]
        cause = f"card:{refs[int(within[2])]}"
    if section not in ("kinds", "board") and not (section == "procedures" and reads_name(node.formulas, "square")):
        return lambda table: cause
    by_square: dict[str | None, str] = {square: f"square:{square}" for square in effect.rules.squares}
    return lambda table: by_square.get(here(table, table.me), cause)
