"""What one seat may know of the state."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from boardkit.engine.events import json_copy
from boardkit.engine.model import BANK, Holder, Material, PackData
from boardkit.engine.table import Table
from boardkit.engine.visibility import in_sight, knows_variable
from boardkit.text import translate

_FIELDS_LEFT_OFF_A_FACE = frozenset({"challenge", "effects", "copies", "picture"})


class Holdings(TypedDict):
    cash: int | None
    cards: list[str]
    """The cards that the viewer can read."""
    hidden: dict[str, int]
    """For each deck, how many cards the viewer cannot read."""
    name: NotRequired[str]


class PlayerView(TypedDict):
    seat: int
    name: str
    age: int | None
    bot: str | None
    square: str | None
    came_from: str | None
    skips: int
    out: bool
    dropped: NotRequired[bool]
    """It is there, and true, while the player is out of the present hand."""
    side: list[int]
    """The seats of this player's team, including their own."""
    variables: dict[str, PackData]
    cash: int | None
    cards: list[str]
    hidden: dict[str, int]


class PieceView(TypedDict):
    id: str
    kind: str
    seat: int | None
    square: str


def card_face(rules: Material, ref: str, lang: str) -> dict[str, PackData]:
    """What anybody who is shown a card can read on it."""
    card = rules.cards[ref]
    private = rules.decks[card.deck].private
    face = {
        name: translate(value, lang) if isinstance(value, dict) and name != "keep" else json_copy(value)
        for name, value in card.fields.items()
        if name not in _FIELDS_LEFT_OFF_A_FACE and name not in private and not (name == "icon" and card.icon)
    }
    return face | {"ref": ref, "name": translate(card.name, lang)}


def readable_cards(table: Table, holder: Holder, viewer: int | None) -> Sequence[str]:
    state, rules = table.state, table.rules
    if holder not in state.hands:
        return state.piles[str(holder)].cards if rules.decks[str(holder)].sorted else ()
    if holder == viewer or state.ending is not None:
        return state.hands[holder]
    return () if holder in state.masked else [ref for ref in in_sight(rules, state, viewer, holder) if ref]


def holdings(table: Table, holder: Holder, viewer: int | None) -> Holdings:
    state, rules = table.state, table.rules
    cards, hidden = list(readable_cards(table, holder, viewer)), dict[str, int]()
    for ref in state.hands[holder] if len(cards) < len(state.hands[holder]) else ():
        if ref not in cards:
            deck = rules.cards[ref].deck
            hidden[deck] = hidden.get(deck, 0) + 1
    endless = holder == BANK and rules.money is not None and rules.money.total is None
    return {"cash": None if endless else state.cash.get(holder), "cards": cards, "hidden": hidden}


def player_view(table: Table, seat: int, viewer: int | None) -> PlayerView:
    state, player = table.state, table.players[seat]
    own = (name for name, variable in table.rules.variables.items() if variable.per_player)
    held = holdings(table, seat, viewer)
    view: PlayerView = {
        "seat": seat,
        "name": player.name,
        "age": player.age,
        "bot": player.bot and str(player.bot),
        "square": state.squares[seat] if state.squares else None,
        "came_from": state.came_from[seat] if state.squares else None,
        "skips": state.skips[seat],
        "out": seat in state.order.out,
        "side": list(table.config.sides[seat]),
        "variables": {
            name: json_copy(state.variables[name][seat])
            if knows_variable(table.rules, state, viewer, name, seat)
            else None
            for name in own
        },
        "cash": held["cash"],
        "cards": held["cards"],
        "hidden": held["hidden"],
    }
    if seat in state.order.dropped:
        view["dropped"] = True
    return view


def shared_variables(table: Table) -> dict[str, PackData]:
    rules, state = table.rules, table.state
    return {
        name: json_copy(state.variables[name]) if knows_variable(rules, state, None, name) else None
        for name, variable in rules.variables.items()
        if variable.is_shared
    }


def square_variables(table: Table) -> dict[str, dict[str, PackData]]:
    """For each square that has variables, their values."""
    found: dict[str, dict[str, PackData]] = {}
    for name, variable in table.rules.variables.items():
        if variable.squares is not None:
            for square, value in zip(table.rules.square_ids, table.state.variables[name], strict=True):
                if square in variable.squares:
                    found.setdefault(square, {})[name] = json_copy(value)
    return found


def piece_views(table: Table) -> list[PieceView]:
    groups = table.config.pieces.group_of
    return [
        {"id": piece, "kind": groups[piece].kind.id, "seat": groups[piece].seat, "square": square}
        for piece, square in table.state.pieces.items()
    ]


def zone_cards(table: Table, zone: str, viewer: int | None) -> list[str | None]:
    state = table.state
    return list(in_sight(table.rules, state, viewer, zone) if state.ending is None else state.hands[zone])
