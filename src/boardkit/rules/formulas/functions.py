"""The built-in functions of formulas. Their docstrings are the reference, in the manual and in `explain`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar, cast

from boardkit.engine.model import Seat, Value
from boardkit.engine.model.pieces import PieceFinder
from boardkit.engine.program import Compiled
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas import values
from boardkit.rules.formulas.operators import divisor, equal, visited
from boardkit.rules.formulas.values import items, numeric
from boardkit.rules.types import GamePart, Tag, Type

_Function = TypeVar("_Function", bound=Compiled)


class Signature(NamedTuple):
    parameters: tuple[Tag, ...]
    gives: Tag | Callable[[Type], Type]
    """The result's type, or a function that derives it from the type of the first argument."""
    reads: GamePart

    def takes(self, count: int) -> tuple[Tag, ...]:
        """The expected types of this many arguments. The last parameter's type applies to any further ones."""
        return (self.parameters + self.parameters[-1:] * count)[:count]

    def result(self, arguments: Sequence[Type]) -> Type:
        return Type(self.gives, None) if isinstance(self.gives, Tag) else self.gives(arguments[0])


FUNCTIONS: dict[str, Compiled] = {}
SIGNATURES: dict[Compiled, Signature] = {}
"""The signature of each built-in function. A plugin's function has none, so it may read and return anything."""

_ARGUMENT_NOT_GIVEN = cast(Value, object())
"""The default of `count`'s second argument. None would not do, since a formula may pass `none`."""
ANYTHING, NUMBERS, CARDS = Tag.UNKNOWN, Tag.NUMBER | Tag.LIST, Tag.CARD | Tag.LIST
PIECES = Tag.PIECE | Tag.LIST


def function(
    name: str, *takes: Tag, gives: Tag | Callable[[Type], Type], reads: GamePart = GamePart.NOTHING
) -> Callable[[_Function], _Function]:
    def register(compute: _Function) -> _Function:
        FUNCTIONS[name], SIGNATURES[compute] = compute, Signature(takes, gives, reads)
        return compute

    return register


def _seat_or_me(table: Table, player: Value) -> Seat:
    return table.me if player is None else values.player(player, table.rules, len(table.players))


def _counted_items(table: Table, arguments: tuple[Value, ...]) -> tuple[Value, ...]:
    return visited(table, arguments[0] if len(arguments) == 1 else arguments, 1)


@function("cards", Tag.HOLDER, Tag.DECK, gives=CARDS, reads=GamePart.CARDS)
def cards(table: Table, holder: Value, deck: Value = None) -> tuple[str, ...]:
    """The cards that a player, a store, a deck or a zone holds, or only those of one deck.

    Example: cards(me, luck)
    """
    if deck is None and type(holder) is not bool and (hand := table.state.hands.get(holder)) is not None:  # type: ignore[arg-type]
        table.work += len(hand)
        return hand
    rules, seats = table.rules, len(table.players)
    only = None if deck is None else values.deck(deck, rules, seats)
    held = table.cards_of(values.holder(holder, rules, seats), only)
    table.spend(len(held))
    return held


@function("decks_held", Tag.PLAYER, gives=Tag.NUMBER, reads=GamePart.CARDS)
def decks_held(table: Table, player: Value) -> int:
    """From how many different decks a player holds cards.

    Example: decks_held(me) >= 3
    """
    every = table.rules.cards
    return len({every[ref].deck for ref in cards(table, _seat_or_me(table, player))})


@function("owner", Tag.CARD, gives=Tag.PLAYER, reads=GamePart.CARDS)
def owner(table: Table, card: Value) -> int | None:
    """The player who holds a card, looking clockwise from `me`; `none` if no player does.

    Example: owner(hat) == me
    """
    ref = values.card_or_none(card, table.rules, 0)
    table.spend(sum(map(len, table.state.hands.values())) // 10)
    return next((seat for seat in table.clockwise(table.me) if ref in table.state.hands[seat]), None)


@function("value", CARDS, gives=Tag.NUMBER)
def value(table: Table, cards: Value) -> int:
    """The sum of the prices of some cards.

    Example: value(cards(me))
    """
    refs = (values.card_or_none(card, table.rules, 0) for card in _counted_items(table, (cards,)))
    return sum(table.rules.cards[ref].price or 0 for ref in refs if ref is not None)


@function("count", ANYTHING, gives=Tag.NUMBER)
def count(table: Table, things: Value, item: Value = _ARGUMENT_NOT_GIVEN) -> int:
    """How many items a list has, or how many times it has one item.

    Example: count(faces, 6)
    """
    if item is _ARGUMENT_NOT_GIVEN:
        return len(items(things))
    listed = visited(table, things, 1)
    if type(item) is int:
        return listed.count(item) + listed.count(str(item))
    return sum([equal(table, one, item) for one in listed])


@function("distinct", ANYTHING, gives=lambda things: things.listed)
def distinct(table: Table, things: Value) -> tuple[Value, ...]:
    """A list without its repeats.

    Example: count(distinct(faces)) == 1
    """
    return tuple(dict.fromkeys(_counted_items(table, (things,))))


@function("first", ANYTHING, gives=lambda things: things.item)
def first(table: Table, things: Value) -> Value:
    """The first item of a list, or `none`.

    Example: first(others)
    """
    listed = items(things)
    return listed[0] if listed else None


@function("last", ANYTHING, gives=lambda things: things.item)
def last(table: Table, things: Value) -> Value:
    """The last item of a list, or `none`.

    Example: last(cards(row))
    """
    listed = items(things)
    return listed[-1] if listed else None


@function("sorted", ANYTHING, NUMBERS, gives=lambda things: things.listed)
def in_order(table: Table, things: Value, by: Value = None) -> tuple[Value, ...]:
    """A list from its smallest item up, or by a second list, which has a number for each item.

    Example: sorted(players, [p.cash for p in players])
    """
    listed = _counted_items(table, (things,))
    keys = list(map(numeric, listed if by is None else items(by)))
    if len(keys) != len(listed):
        raise RuleError(MESSAGES("one_key_each", items=len(listed), keys=len(keys)))
    return tuple([listed[at] for at in sorted(range(len(keys)), key=keys.__getitem__)])


@function("reversed", ANYTHING, gives=lambda things: things.listed)
def backwards(table: Table, things: Value) -> tuple[Value, ...]:
    """A list from its end to its start.

    Example: reversed(sorted(faces))
    """
    return _counted_items(table, (things,))[::-1]


@function("without", ANYTHING, gives=lambda things: things.listed)
def without(table: Table, things: Value, taken: Value) -> tuple[Value, ...]:
    """A list less an item, or less each item of another list, once.

    Example: without(faces, 6)
    """
    left = list(items(things))
    for item in items(taken):
        table.spend(len(left) + 1)
        place = next((at for at, one in enumerate(left) if equal(table, one, item)), len(left))
        del left[place : place + 1]
    return tuple(left)


@function("numbers", Tag.NUMBER, gives=NUMBERS)
def numbers(table: Table, first: Value, last: Value) -> tuple[int, ...]:
    """The whole numbers from one to another, both included.

    Example: all(n in faces for n in numbers(1, 5))
    """
    listed = range(int(numeric(first) // 1), int(numeric(last) // 1) + 1)
    table.spend(len(listed))
    return tuple(listed)


@function("sum", NUMBERS, gives=Tag.NUMBER)
def total(table: Table, *numbers: Value) -> Value:
    """The total of a list of numbers.

    Example: sum(p.cash for p in others)
    """
    return values.bounded(sum(map(numeric, _counted_items(table, numbers))))


@function("min", NUMBERS, gives=Tag.NUMBER)
def smallest(table: Table, *numbers: Value) -> Value:
    """The smallest of several numbers or of a list, or `none`.

    Example: min(roll, 3)
    """
    return min(map(numeric, _counted_items(table, numbers)), default=None)


@function("max", NUMBERS, gives=Tag.NUMBER)
def largest(table: Table, *numbers: Value) -> Value:
    """The largest of several numbers or of a list, or `none`.

    Example: max(faces)
    """
    return max(map(numeric, _counted_items(table, numbers)), default=None)


@function("any", ANYTHING, gives=Tag.FLAG)
def any_true(table: Table, tests: Value) -> bool:
    """Whether at least one test of a list is true.

    Example: any(p.cash == 0 for p in others)
    """
    return any(_counted_items(table, (tests,)))


@function("all", ANYTHING, gives=Tag.FLAG)
def all_true(table: Table, tests: Value) -> bool:
    """Whether every test of a list is true.

    Example: all(p.score > 9 for p in players)
    """
    return all(_counted_items(table, (tests,)))


@function("abs", Tag.NUMBER, gives=Tag.NUMBER)
def size(table: Table, number: Value) -> Value:
    """A number without its sign.

    Example: abs(last_move)
    """
    return abs(numeric(number))


@function("round_down", Tag.NUMBER, gives=Tag.NUMBER)
def round_down(table: Table, number: Value, step: Value = 1) -> int:
    """A number rounded down to a multiple of the step.

    Example: round_down(cash / 3, 5)
    """
    return int(numeric(number) // divisor(numeric(step)) * numeric(step))


@function("next_player", Tag.PLAYER, gives=Tag.PLAYER, reads=GamePart.TURNS)
def next_player(table: Table, player: Value = None) -> int:
    """The player on someone's left, who plays after them.

    Example: next_player().cash
    """
    return table.state.order.following[_seat_or_me(table, player)]


@function("previous_player", Tag.PLAYER, gives=Tag.PLAYER, reads=GamePart.TURNS)
def previous_player(table: Table, player: Value = None) -> int:
    """The player on someone's right, who plays before them.

    Example: previous_player(current)
    """
    return table.state.order.preceding(_seat_or_me(table, player))


@function("side", Tag.PLAYER, gives=Tag.PLAYER | Tag.LIST)
def side(table: Table, player: Value = None) -> tuple[int, ...]:
    """A player and the others of their team.

    Example: sum(p.score for p in side(me))
    """
    return table.config.sides[_seat_or_me(table, player)]


@function("pieces", Tag.PLAYER | Tag.KIND | Tag.LIST, gives=PIECES)
def pieces(table: Table, whose: Value = None) -> tuple[str, ...]:
    """The pieces of `me`, of a player or several, or all those of a kind.

    Example: pieces(wolf)
    """
    every = table.config.pieces
    if whose is None or whose == table.me:
        return every.of_seat[table.me]
    table.spend(len(every.group_of))
    if whose in table.rules.pieces:
        return tuple([piece for group in every.groups.values() if group.kind.id == whose for piece in group.pieces])
    return tuple(
        [piece for player in dict.fromkeys(items(whose)) for piece in every.of_seat[_seat_or_me(table, player)]]
    )


@function("pieces_on", Tag.SQUARE, gives=PIECES, reads=GamePart.PAWNS)
def pieces_on(table: Table, square: Value) -> tuple[str, ...]:
    """All the pieces on a square.

    Example: count(pieces_on(square))
    """
    places, wanted = table.state.pieces, values.square(square, table.rules, 0)
    table.spend(len(places))
    return tuple([piece for piece, at in places.items() if at == wanted]) if wanted in places.values() else ()


def _in_play_on(table: Table, square: Value, finder: PieceFinder) -> tuple[str, ...]:
    table.work += len(finder.pieces)
    if type(square) is not str or square not in table.rules.squares:
        square = values.square(square, table.rules, 0)
    return finder.in_play_on(square, table.state.pieces)


@function("mine", Tag.SQUARE, gives=PIECES, reads=GamePart.PAWNS)
def mine(table: Table, square: Value) -> tuple[str, ...]:
    """The pieces of the side of `me` on a square, other than those that wait to start or are home.

    Example: mine(target)
    """
    return _in_play_on(table, square, table.config.piece_finders[table.me][0])


@function("rivals", Tag.SQUARE, gives=PIECES, reads=GamePart.PAWNS)
def rivals(table: Table, square: Value) -> tuple[str, ...]:
    """The pieces of the other sides on a square, other than those that wait to start or are home.

    Example: rivals(target)
    """
    return _in_play_on(table, square, table.config.piece_finders[table.me][1])


@function("all_home", Tag.PLAYER | Tag.KIND | Tag.LIST, gives=Tag.FLAG, reads=GamePart.PAWNS)
def all_home(table: Table, whose: Value = None) -> bool:
    """Whether all the pieces of a player, of several or of a kind are at the end of their route.

    Example: all_home(side(me))
    """
    places, groups, listed = table.state.pieces, table.config.pieces.group_of, pieces(table, whose)
    for piece in listed:
        if places[piece] != groups[piece].route.home:
            return False
    return bool(listed)


@function("route", ANYTHING, gives=Tag.SQUARE | Tag.LIST)
def route(table: Table, name: Value) -> tuple[str, ...]:
    """The squares of one of the board's routes, from its first.

    Example: last(route('woods'))
    """
    found = table.rules.board.routes.get(str(name))
    if found is None:
        raise values.wrong("route", name, table.rules.board.routes)
    return found.route.in_order


@function("players_on", Tag.SQUARE, gives=Tag.PLAYER | Tag.LIST, reads=GamePart.PAWNS)
def players_on(table: Table, square: Value) -> tuple[int, ...]:
    """The players whose pawns stand on a square.

    Example: count(players_on(square)) > 1
    """
    state = table.state
    pawns, wanted = state.squares, values.square(square, table.rules, 0)
    if pawns.count(wanted) == 1 and not state.order.out and not state.order.dropped:
        return (pawns.index(wanted),)
    return tuple([seat for seat in state.order.lineups[table.me] if pawns and pawns[seat] == wanted])


def _distances_from(table: Table, start: str) -> dict[str, int]:
    """The squares that can be reached, nearest first. On a track they lie ahead."""
    rules = table.rules
    table.spend(len(rules.squares))
    if rules.graph is not None:
        return dict(rules.graph.distances(start))
    if rules.track is None:
        raise RuleError(MESSAGES("no_pawns"))
    ids, number = rules.square_ids, rules.squares[start].number
    ahead = ids[number:] + (ids[:number] if rules.track.overshoot == "wrap" else [])
    return {square: steps for steps, square in enumerate(ahead)}


@function("distance", Tag.SQUARE, gives=Tag.NUMBER)
def distance(table: Table, start: Value, end: Value) -> int | None:
    """The fewest steps from one square to another, going forwards on a track; `none` if there is no way.

    Example: distance(square, 9)
    """
    return _distances_from(table, values.square(start, table.rules, 0)).get(values.square(end, table.rules, 0))


@function("nearest", Tag.KIND, gives=Tag.SQUARE, reads=GamePart.PAWNS)
def nearest(table: Table, kind: Value) -> str | None:
    """The nearest other square of a kind, ahead of `me` on a track; `none` if there is none.

    Example: nearest(inn)
    """
    if kind not in table.rules.kinds:
        raise values.wrong("kind", kind, table.rules.kinds)
    if table.rules.start is None:
        raise RuleError(MESSAGES("no_pawns" if table.rules.squares else "no_board"))
    distances = _distances_from(table, table.state.squares[table.me])
    return next((at for at, steps in distances.items() if steps and table.rules.squares[at].kind == kind), None)
