"""What the built-in names and the fields in a formula mean."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from boardkit.engine.model import Holder, Material, PackData, Seat, Value
from boardkit.engine.state import HERE
from boardkit.engine.table import Table
from boardkit.rules.formulas import values
from boardkit.rules.types import GamePart, Tag


class NameSpec(NamedTuple):
    """A built-in name or field: the function that computes it, its type, and what it depends on."""

    read: Callable[..., Value]
    tags: Tag
    reads: GamePart = GamePart.NOTHING


def square_of(table: Table, seat: int) -> str | None:
    return table.state.squares[seat] if table.state.squares else None


def here(table: Table, seat: int) -> str | None:
    """The square whose effects a seat is running. It differs from the pawn's square while one is passed or visited."""
    visit = table.state.locals.get(HERE)
    if visit is not None and visit[0] == seat:
        return str(visit[1])
    return square_of(table, seat)


def number_of(table: Table, square: str | None) -> int | str | None:
    return table.rules.squares[square].number if table.rules.track and square else square


def _position_of(table: Table, seat: int) -> int | str | None:
    return number_of(table, square_of(table, seat))


def _cash_of(table: Table, holder: Holder) -> int:
    return table.state.cash.get(holder, 0)


def _turns_to_miss(table: Table, seat: int) -> int:
    return table.state.skips[seat]


PLAYER_NAMES: Mapping[str, NameSpec] = {
    "position": NameSpec(_position_of, Tag.NUMBER | Tag.SQUARE, GamePart.PAWNS),
    "square": NameSpec(square_of, Tag.SQUARE, GamePart.PAWNS),
    "cash": NameSpec(_cash_of, Tag.NUMBER, GamePart.CASH),
    "skips": NameSpec(_turns_to_miss, Tag.NUMBER, GamePart.TURNS),
    "age": NameSpec(lambda table, seat: table.players[seat].age, Tag.NUMBER),
}
"""Each can be read as a field, as in `opponent.cash`, or alone, when it applies to `me`."""
PLAYER_FIELDS: Mapping[str, NameSpec] = {
    "seat": NameSpec(lambda table, seat: seat, Tag.NUMBER),
    "out": NameSpec(lambda table, seat: seat in table.state.order.out, Tag.FLAG, GamePart.TURNS),
}
"""These can only be read as fields of a player, and a variable of the same name hides them."""
PIECE_FIELDS: Mapping[str, NameSpec] = {
    "square": NameSpec(lambda group, square: square, Tag.SQUARE, GamePart.PAWNS),
    "owner": NameSpec(lambda group, square: group.seat, Tag.PLAYER),
    "kind": NameSpec(lambda group, square: group.kind.id, Tag.KIND),
    "waiting": NameSpec(lambda group, square: square == group.route.yard, Tag.FLAG, GamePart.PAWNS),
    "home": NameSpec(lambda group, square: square == group.route.home, Tag.FLAG, GamePart.PAWNS),
    "progress": NameSpec(lambda group, square: group.route.from_start[square], Tag.NUMBER, GamePart.PAWNS),
}


def _seats_in_play(table: Table) -> tuple[Seat, ...]:
    return table.state.order.lineups[table.me]


def _other_seats_in_play(table: Table) -> tuple[Seat, ...]:
    return tuple([seat for seat in _seats_in_play(table) if seat != table.me])


def _is_last_turn_of_round(table: Table) -> bool:
    state = table.state
    if state.next_seat is not None:
        return not state.extra_turns and state.order.passes_first(state.current, state.next_seat)
    return not state.extra_turns and state.order.ends_round[state.current]


GAME_NAMES: Mapping[str, NameSpec] = {
    "me": NameSpec(lambda table: table.me, Tag.PLAYER),
    "current": NameSpec(lambda table: table.state.current, Tag.PLAYER, GamePart.TURNS),
    "players": NameSpec(_seats_in_play, Tag.PLAYER | Tag.LIST, GamePart.TURNS),
    "others": NameSpec(_other_seats_in_play, Tag.PLAYER | Tag.LIST, GamePart.TURNS),
    "round": NameSpec(lambda table: table.state.round, Tag.NUMBER, GamePart.ROUND),
    "round_over": NameSpec(_is_last_turn_of_round, Tag.FLAG, GamePart.ROUND | GamePart.TURNS),
    "time_up": NameSpec(lambda table: table.state.time_up, Tag.FLAG, GamePart.TURNS),
}
MATERIAL_NAMES: Mapping[str, tuple[Callable[[Material], Value], Tag]] = {
    "decks": (lambda rules: tuple(rules.decks), Tag.DECK | Tag.LIST),
    "squares": (lambda rules: tuple(rules.square_ids), Tag.SQUARE | Tag.LIST),
    "last_square": (lambda rules: len(rules.square_ids) - 1, Tag.NUMBER),
}
LITERALS: Mapping[str, Value] = {"true": True, "false": False, "none": None}
RESERVED = frozenset({*GAME_NAMES, *PLAYER_NAMES, *MATERIAL_NAMES, *LITERALS})
NEED_A_BOARD = frozenset({"position", "square", "last_square"})


def field(table: Table, owner: Value, name: str) -> PackData:
    """`owner.name`, for a player, a card, a square, a piece or a store. Any field of `none` is `none`."""
    rules = table.rules
    if isinstance(owner, str):
        # First, since a store may be drawn on the board as a square of the same id.
        if name == "cash" and owner in rules.stores:
            return _cash_of(table, owner)
        if owner in table.state.pieces and name in PIECE_FIELDS:
            return PIECE_FIELDS[name].read(table.config.pieces.group_of[owner], table.state.pieces[owner])
        if name in rules.variables and rules.variables[name].squares is not None and owner in rules.squares:
            return table.state.variables[name][rules.squares[owner].number]
        thing = rules.cards.get(owner) or rules.squares.get(owner)
        if thing is not None:
            return computable(thing.fields.get(name))
    elif owner is None:
        return None
    elif name in PLAYER_NAMES:
        return PLAYER_NAMES[name].read(table, values.player(owner, rules, len(table.players)))
    elif name in rules.variables and rules.variables[name].per_player:
        return table.state.variables[name][values.player(owner, rules, len(table.players))]
    elif f"{name}.0" in rules.zones:
        return f"{name}.{values.player(owner, rules, len(table.players))}"
    elif name in PLAYER_FIELDS:
        return PLAYER_FIELDS[name].read(table, values.player(owner, rules, len(table.players)))
    raise values.wrong("owner", owner)


def computable(value: object) -> Value:
    """A field's value as formulas see it. A translated text or a list of effects becomes `none`."""
    return value if isinstance(value, (int, float, str, tuple)) else None


def field_names(rules: Material) -> set[str]:
    return {
        *PLAYER_NAMES,
        *("id", "deck", "region", "price", "kind", "number", "to", "card"),
        *(name for name, variable in rules.variables.items() if not variable.is_shared),
        *PLAYER_FIELDS,
        *(PIECE_FIELDS if rules.pieces else ()),
        *(zone.group for zone in rules.zones.values() if zone.seat is not None),
        *rules.board.fields,
        *(name for deck in rules.decks.values() for name in deck.fields),
    }


def identifiers(rules: Material) -> dict[str, str]:
    """The value of each id that a formula can use without quotes."""
    plain = (*rules.regions, *rules.kinds, *rules.squares, *rules.stores, *rules.decks, *rules.pieces)
    return {**rules.card_refs, **{name: name for name in plain}}
