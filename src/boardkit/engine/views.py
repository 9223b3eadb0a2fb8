"""What one seat may know of the state."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from boardkit.engine.events import plain
from boardkit.engine.sight import can_see
from boardkit.engine.table import Table
from boardkit.model import BANK, Holder, Value


class Holdings(TypedDict):
    cash: int | None
    cards: list[str]
    """Those that the viewer can read."""
    hidden: dict[str, int]
    """How many of each deck it cannot."""
    name: NotRequired[str]


class PlayerView(TypedDict):
    seat: int
    name: str
    age: int | None
    bot: str | None
    square: str | None
    came_from: str | None
    skips: int
    variables: dict[str, Value]
    cash: int | None
    cards: list[str]
    hidden: dict[str, int]


def holdings(table: Table, holder: Holder, viewer: int | None) -> Holdings:
    state, rules = table.state, table.rules
    sees_all = holder == viewer or state.ending is not None
    masked = holder in state.masked
    cards: list[str] = []
    hidden: dict[str, int] = {}
    for ref in state.hands[holder]:
        if sees_all or (not masked and can_see(rules, state, viewer, holder, ref)):
            cards.append(ref)
        else:
            deck = rules.cards[ref].deck
            hidden[deck] = hidden.get(deck, 0) + 1
    endless = holder == BANK and rules.money is not None and rules.money.total is None
    return {"cash": None if endless else state.cash.get(holder), "cards": cards, "hidden": hidden}


def player_view(table: Table, seat: int, viewer: int | None) -> PlayerView:
    state, player = table.state, table.players[seat]
    variables = table.rules.variables.items()
    return {
        "seat": seat,
        "name": player.name,
        "age": player.age,
        "bot": player.bot,
        "square": state.squares[seat] if state.squares else None,
        "came_from": state.came_from[seat] if state.squares else None,
        "skips": state.skips[seat],
        "variables": {name: plain(state.variables[name][seat]) for name, one in variables if one.per_player},
        **holdings(table, seat, viewer),
    }


def shared_variables(table: Table) -> dict[str, Value]:
    return {
        name: plain(table.state.variables[name]) for name, one in table.rules.variables.items() if not one.per_player
    }
