"""What the built-in names and the fields in a formula mean."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from boardkit.engine.model import Holder, Rules, Value
from boardkit.engine.state import HERE
from boardkit.engine.table import Table
from boardkit.rules.formulas import values
from boardkit.rules.types import Aspect, Sort


class Fact(NamedTuple):
    read: Callable[..., Value]
    sort: Sort
    reads: Aspect = Aspect.NOTHING


def square_of(table: Table, seat: int) -> str | None:
    return table.state.squares[seat] if table.state.squares else None


def here(table: Table, seat: int) -> str | None:
    """The square whose effects a seat is following, which need not be where its pawn stands."""
    visit = table.state.locals.get(HERE)
    if visit is not None and visit[0] == seat:
        return str(visit[1])
    return square_of(table, seat)


def number_of(table: Table, square: str | None) -> int | str | None:
    return table.rules.squares[square].number if table.rules.track and square else square


def _position(table: Table, seat: int) -> int | str | None:
    return number_of(table, square_of(table, seat))


def _cash(table: Table, holder: Holder) -> int:
    return table.state.cash.get(holder, 0)


def _skips(table: Table, seat: int) -> int:
    return table.state.skips[seat]


PLAYER_FACTS: Mapping[str, Fact] = {
    "position": Fact(_position, Sort.NUMBER | Sort.SQUARE, Aspect.PAWNS),
    "square": Fact(square_of, Sort.SQUARE, Aspect.PAWNS),
    "cash": Fact(_cash, Sort.NUMBER, Aspect.CASH),
    "skips": Fact(_skips, Sort.NUMBER, Aspect.TURNS),
    "age": Fact(lambda table, seat: table.players[seat].age, Sort.NUMBER),
}
"""Read as `opponent.cash`, or alone for `me`."""
PLAYER_FIELDS: Mapping[str, Fact] = {
    "seat": Fact(lambda table, seat: seat, Sort.NUMBER),
    "out": Fact(lambda table, seat: seat in table.state.order.out, Sort.FLAG, Aspect.TURNS),
}
"""Read only as fields, and only where the pack has no variable of that name."""
PIECE_FIELDS: Mapping[str, Fact] = {
    "square": Fact(lambda group, square: square, Sort.SQUARE, Aspect.PAWNS),
    "owner": Fact(lambda group, square: group.seat, Sort.PLAYER),
    "kind": Fact(lambda group, square: group.kind.id, Sort.KIND),
    "waiting": Fact(lambda group, square: square == group.route.start, Sort.FLAG, Aspect.PAWNS),
    "home": Fact(lambda group, square: square == group.route.home, Sort.FLAG, Aspect.PAWNS),
    "progress": Fact(lambda group, square: group.route.from_start[square], Sort.NUMBER, Aspect.PAWNS),
}


def _me(table: Table) -> int:
    return table.me


def _players(table: Table) -> tuple[int, ...]:
    return table.state.order.lineups[table.me]


def _others(table: Table) -> tuple[int, ...]:
    return tuple([seat for seat in _players(table) if seat != table.me])


def _round_over(table: Table) -> bool:
    state = table.state
    if state.next_seat is not None:
        return not state.extra_turns and state.order.passes_first(state.current, state.next_seat)
    return not state.extra_turns and state.order.ends_round[state.current]


TABLE_FACTS: Mapping[str, Fact] = {
    "me": Fact(_me, Sort.PLAYER),
    "current": Fact(lambda table: table.state.current, Sort.PLAYER, Aspect.TURNS),
    "players": Fact(_players, Sort.PLAYER | Sort.LIST, Aspect.TURNS),
    "others": Fact(_others, Sort.PLAYER | Sort.LIST, Aspect.TURNS),
    "round": Fact(lambda table: table.state.round, Sort.NUMBER, Aspect.ROUND),
    "round_over": Fact(_round_over, Sort.FLAG, Aspect.ROUND | Aspect.TURNS),
    "time_up": Fact(lambda table: table.state.time_up, Sort.FLAG, Aspect.TURNS),
}
MATERIAL_FACTS: Mapping[str, tuple[Callable[[Rules], Value], Sort]] = {
    "decks": (lambda rules: tuple(rules.decks), Sort.DECK | Sort.LIST),
    "squares": (lambda rules: tuple(rules.square_ids), Sort.SQUARE | Sort.LIST),
    "last_square": (lambda rules: len(rules.square_ids) - 1, Sort.NUMBER),
}
LITERALS: Mapping[str, Value] = {"true": True, "false": False, "none": None}
RESERVED = frozenset({*TABLE_FACTS, *PLAYER_FACTS, *MATERIAL_FACTS, *LITERALS})
NEED_A_BOARD = frozenset({"position", "square", "last_square"})


def field(table: Table, owner: Value, name: str) -> Value:
    """`owner.name`, for a player, a card, a square, a piece or a store. Nothing has nothing."""
    rules = table.rules
    if isinstance(owner, str):
        # First, since a store may be drawn on the board as a square of the same id.
        if name == "cash" and owner in rules.stores:
            return _cash(table, owner)
        if owner in table.state.pieces and name in PIECE_FIELDS:
            return PIECE_FIELDS[name].read(table.setup.pieces.group_of[owner], table.state.pieces[owner])
        if name in rules.variables and rules.variables[name].squares is not None and owner in rules.squares:
            return table.state.variables[name][rules.squares[owner].number]
        thing = rules.cards.get(owner) or rules.squares.get(owner)
        if thing is not None:
            return computable(thing.fields.get(name))
    elif owner is None:
        return None
    elif name in PLAYER_FACTS:
        return PLAYER_FACTS[name].read(table, values.player(owner, rules, len(table.players)))
    elif name in rules.variables and rules.variables[name].per_player:
        return table.state.variables[name][values.player(owner, rules, len(table.players))]
    elif f"{name}.0" in rules.zones:
        return f"{name}.{values.player(owner, rules, len(table.players))}"
    elif name in PLAYER_FIELDS:
        return PLAYER_FIELDS[name].read(table, values.player(owner, rules, len(table.players)))
    raise values.wrong("owner", owner)


def computable(value: Value) -> Value:
    """A translated text has no one value to compute with."""
    return None if isinstance(value, (dict, list)) else value


def field_names(rules: Rules) -> set[str]:
    return {
        *PLAYER_FACTS,
        *("id", "deck", "region", "price", "kind", "number", "to", "card"),
        *(name for name, variable in rules.variables.items() if not variable.is_shared),
        *PLAYER_FIELDS,
        *(PIECE_FIELDS if rules.pieces else ()),
        *(zone.group for zone in rules.zones.values() if zone.seat is not None),
        *rules.board.fields,
        *(name for deck in rules.decks.values() for name in deck.fields),
    }


def identifiers(rules: Rules) -> dict[str, str]:
    """The value of each id that a formula can use without quotes."""
    plain = (*rules.regions, *rules.kinds, *rules.squares, *rules.stores, *rules.decks, *rules.pieces)
    return {**rules.card_refs, **{name: name for name in plain}}
