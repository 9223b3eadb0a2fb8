"""The built-in functions of formulas. Their docstrings are the manual's reference."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from boardkit.engine.program import Compiled
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.language import values
from boardkit.language.faults import MESSAGES
from boardkit.language.operators import divisor
from boardkit.language.types import Aspect, Sort, Type
from boardkit.language.values import items, numeric
from boardkit.model import Value

_Function = TypeVar("_Function", bound=Compiled)


class Signature(NamedTuple):
    parameters: tuple[Sort, ...]
    gives: Sort | Callable[[Type], Type]
    """A sort, or what it makes of the type of its first argument."""
    reads: Aspect

    def takes(self, count: int) -> tuple[Sort, ...]:
        """The last parameter stands for any further ones."""
        return (self.parameters + self.parameters[-1:] * count)[:count]

    def result(self, arguments: Sequence[Type]) -> Type:
        return Type(self.gives, None) if isinstance(self.gives, Sort) else self.gives(arguments[0])


FUNCTIONS: dict[str, Compiled] = {}
SIGNATURES: dict[Compiled, Signature] = {}
"""A plugin's function has none: it may read anything, and give anything."""

ANYTHING, NUMBERS, CARDS = Sort.UNKNOWN, Sort.NUMBER | Sort.LIST, Sort.CARD | Sort.LIST


def function(
    name: str, *takes: Sort, gives: Sort | Callable[[Type], Type], reads: Aspect = Aspect.NOTHING
) -> Callable[[_Function], _Function]:
    def register(compute: _Function) -> _Function:
        FUNCTIONS[name], SIGNATURES[compute] = compute, Signature(takes, gives, reads)
        return compute

    return register


def _seat(table: Table, player: Value) -> int:
    return table.me if player is None else values.player(player, table.rules, len(table.players))


def _listed(table: Table, arguments: tuple[Value, ...]) -> tuple[Value, ...]:
    listed = items(arguments[0]) if len(arguments) == 1 else arguments
    table.spend(len(listed))
    return listed


@function("cards", Sort.HOLDER, Sort.DECK, gives=CARDS, reads=Aspect.CARDS)
def cards(table: Table, holder: Value, deck: Value = None) -> tuple[str, ...]:
    """The cards that a player, a store or a deck holds, or only those of one deck."""
    rules, seats = table.rules, len(table.players)
    only = None if deck is None else values.deck(deck, rules, seats)
    held = table.cards_of(values.holder(holder, rules, seats), only)
    table.spend(len(held))
    return held


@function("decks_held", Sort.PLAYER, gives=Sort.NUMBER, reads=Aspect.CARDS)
def decks_held(table: Table, player: Value) -> int:
    """From how many different decks a player holds cards."""
    return len({table.rules.cards[ref].deck for ref in cards(table, _seat(table, player))})


@function("owner", Sort.CARD, gives=Sort.PLAYER, reads=Aspect.CARDS)
def owner(table: Table, card: Value) -> int | None:
    """The player who holds a card, looking clockwise from `me`; `none` if no player does."""
    ref = values.card(card, table.rules, 0)
    table.spend(sum(map(len, table.state.hands.values())) // 10)
    return next((seat for seat in table.clockwise(table.me) if ref in table.state.hands[seat]), None)


@function("value", CARDS, gives=Sort.NUMBER)
def value(table: Table, cards: Value) -> int:
    """The sum of the prices of some cards."""
    refs = (values.card(card, table.rules, 0) for card in _listed(table, (cards,)))
    return sum(table.rules.cards[ref].price or 0 for ref in refs if ref is not None)


@function("count", ANYTHING, gives=Sort.NUMBER)
def count(table: Table, things: Value) -> int:
    """How many items a list has."""
    return len(items(things))


@function("distinct", ANYTHING, gives=lambda things: things.listed)
def distinct(table: Table, things: Value) -> tuple[Value, ...]:
    """A list without its repeats."""
    return tuple(dict.fromkeys(_listed(table, (things,))))


@function("first", ANYTHING, gives=lambda things: things.item)
def first(table: Table, things: Value) -> Value:
    """The first item of a list, or `none`."""
    listed = items(things)
    return listed[0] if listed else None


@function("sum", NUMBERS, gives=Sort.NUMBER)
def total(table: Table, *numbers: Value) -> Value:
    """The total of a list of numbers."""
    return values.bounded(sum(map(numeric, _listed(table, numbers))))


@function("min", NUMBERS, gives=Sort.NUMBER)
def smallest(table: Table, *numbers: Value) -> Value:
    """The smallest of several numbers or of a list, or `none`."""
    return min(map(numeric, _listed(table, numbers)), default=None)


@function("max", NUMBERS, gives=Sort.NUMBER)
def largest(table: Table, *numbers: Value) -> Value:
    """The largest of several numbers or of a list, or `none`."""
    return max(map(numeric, _listed(table, numbers)), default=None)


@function("any", ANYTHING, gives=Sort.FLAG)
def any_true(table: Table, tests: Value) -> bool:
    """Whether at least one test of a list is true."""
    return any(_listed(table, (tests,)))


@function("all", ANYTHING, gives=Sort.FLAG)
def all_true(table: Table, tests: Value) -> bool:
    """Whether every test of a list is true."""
    return all(_listed(table, (tests,)))


@function("abs", Sort.NUMBER, gives=Sort.NUMBER)
def size(table: Table, number: Value) -> Value:
    """A number without its sign."""
    return abs(numeric(number))


@function("round_down", Sort.NUMBER, gives=Sort.NUMBER)
def round_down(table: Table, number: Value, step: Value = 1) -> int:
    """A number rounded down to a multiple of the step."""
    return int(numeric(number) // divisor(numeric(step)) * numeric(step))


@function("next_player", Sort.PLAYER, gives=Sort.PLAYER, reads=Aspect.TURNS)
def next_player(table: Table, player: Value = None) -> int:
    """The player on someone's left, who plays after them."""
    return table.state.order.following[_seat(table, player)]


@function("previous_player", Sort.PLAYER, gives=Sort.PLAYER, reads=Aspect.TURNS)
def previous_player(table: Table, player: Value = None) -> int:
    """The player on someone's right, who plays before them."""
    return table.state.order.preceding(_seat(table, player))


@function("players_on", Sort.SQUARE, gives=Sort.PLAYER | Sort.LIST, reads=Aspect.PAWNS)
def players_on(table: Table, square: Value) -> tuple[int, ...]:
    """The players whose pawns stand on a square."""
    wanted = values.square(square, table.rules, 0)
    return tuple([seat for seat in table.state.order.lineups[table.me] if table.state.squares[seat] == wanted])


def _distances(table: Table, start: str) -> dict[str, int]:
    """The squares that can be reached, nearest first. On a track they lie ahead."""
    rules = table.rules
    table.spend(len(rules.squares))
    if rules.graph is not None:
        return dict(rules.graph.distances(start))
    ids, number = rules.square_ids, rules.squares[start].number
    ahead = ids[number:] + (ids[:number] if rules.track and rules.track.overshoot == "wrap" else [])
    return {square: steps for steps, square in enumerate(ahead)}


@function("distance", Sort.SQUARE, gives=Sort.NUMBER)
def distance(table: Table, start: Value, end: Value) -> int | None:
    """The fewest steps from one square to another, going forwards on a track; `none` if there is no way."""
    return _distances(table, values.square(start, table.rules, 0)).get(values.square(end, table.rules, 0))


@function("nearest", Sort.KIND, gives=Sort.SQUARE, reads=Aspect.PAWNS)
def nearest(table: Table, kind: Value) -> str | None:
    """The nearest other square of a kind, ahead of `me` on a track; `none` if there is none."""
    if kind not in table.rules.kinds:
        raise values.wrong("kind", kind, table.rules.kinds)
    if not table.rules.squares:
        raise RuleError(MESSAGES("no_board"))
    distances = _distances(table, table.state.squares[table.me])
    return next((at for at, steps in distances.items() if steps and table.rules.squares[at].kind == kind), None)
