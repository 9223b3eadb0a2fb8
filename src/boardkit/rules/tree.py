"""The tree of a pack's rules. This file is the whole language: a formula, an effect, and where a pack has them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from boardkit.engine.model import PackData
from boardkit.errors import DataPath
from boardkit.rules.types import GamePart, Tag, Type

# Formulas


@dataclass(frozen=True, slots=True, eq=False)
class Expr:
    def children(self) -> Iterator[Expr]:
        for part in (getattr(self, one.name) for one in fields(self)):
            yield from (child for child in (part if type(part) is tuple else (part,)) if isinstance(child, Expr))

    def walk(self) -> Iterator[Expr]:
        yield self
        for child in self.children():
            yield from child.walk()


@dataclass(frozen=True, slots=True, eq=False)
class Literal(Expr):
    value: PackData
    tags: Tag | None = None
    """Where the value alone does not say."""


@dataclass(frozen=True, slots=True, eq=False)
class Name(Expr):
    name: str


class BuiltinName(Name):
    """One that every pack has, such as `me` or `cash`."""


class VariableName(Name):
    pass


class OptionName(Name):
    pass


class TurnName(Name):
    """What an effect gave it this turn, or else the thing that has this id."""


class BoundName(Name):
    """The candidate that a primitive is trying."""


@dataclass(frozen=True, slots=True, eq=False)
class LoopName(Expr):
    """The item in hand of the loop that goes through `source`."""

    source: Expr

    def children(self) -> Iterator[Expr]:
        return iter(())


@dataclass(frozen=True, slots=True, eq=False)
class Field(Expr):
    owner: Expr
    name: str


@dataclass(frozen=True, slots=True, eq=False)
class Arithmetic(Expr):
    operator: str
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Comparison(Expr):
    operator: str
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Not(Expr):
    operand: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Logic(Expr):
    operator: str
    operands: tuple[Expr, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Choice(Expr):
    test: Expr
    chosen: Expr
    otherwise: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Listing(Expr):
    items: tuple[Expr, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Loop(Expr):
    source: Expr
    element: Expr
    tests: tuple[Expr, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Index(Expr):
    listed: Expr
    place: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Slice(Expr):
    listed: Expr
    start: Expr
    stop: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Call(Expr):
    name: str
    function: Callable[..., PackData]
    arguments: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class FormulaNode:
    """A formula in its place."""

    expr: Expr
    path: DataPath
    wanted: Tag = Tag.UNKNOWN
    """FLAG for a test."""
    bound: Mapping[str, Type | FormulaNode] = field(default_factory=dict)
    """The type of each name that its primitive binds, or a term that lists that name's values."""
    strict: bool = False
    """Whether a value of the wrong type is an error. Where earlier releases let it pass, it is a warning."""


# Effects


class Assignment(NamedTuple):
    """An effect gives a value to a variable, or to a name that lasts for the turn."""

    name: str
    path: DataPath
    value: Type | FormulaNode
    is_item: bool = False
    """Whether it gets one item of that value."""
    is_written: bool = False
    """Whether the author chose the name."""
    none_if: str | None = None
    """The key of the message that says when it is left as `none`."""


class Branch(NamedTuple):
    """Effects inside another, which run only if `test` comes out as `truth`."""

    effects: tuple[EffectNode, ...]
    test: FormulaNode | None = None
    truth: bool = True


class PawnMove(NamedTuple):
    """An effect moves a pawn `by` a count or `to` a square. With neither, it lands again where it is."""

    player: FormulaNode
    by: FormulaNode | None = None
    to: FormulaNode | None = None
    lands: bool = True


class GameEnd(NamedTuple):
    """An effect ends the game, or some players' part in it."""

    winners: FormulaNode | None = None
    losers: FormulaNode | None = None
    ranking: tuple[FormulaNode, ...] = ()
    lowest: bool = False
    """Whether the ranking is won by the lowest."""


@dataclass(eq=False, slots=True)
class EffectNode:
    """One use of a primitive. A plugin's is taken to read and change everything, unless it says otherwise."""

    primitive: str
    path: DataPath
    reads: GamePart = GamePart.NOTHING
    """Beside what its formulas read."""
    changes: GamePart = GamePart.NOTHING
    """Beside what its branches change."""
    is_opaque: bool = False
    formulas: list[FormulaNode] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)
    branches: list[Branch] = field(default_factory=list)
    procedure: str | None = None
    motion: PawnMove | None = None
    verdict: GameEnd | None = None
    captures: bool = False
    """Whether it sends pieces back to their start."""
    reorders: bool = False
    """Whether it changes the order in which seats play, or takes a seat out of it."""
    throw: tuple[str, FormulaNode] | None = None
    """The dice whose total it gives to its first name, and how many."""


class SquareNodes(NamedTuple):
    on_land: tuple[EffectNode, ...] = ()
    on_pass: tuple[EffectNode, ...] = ()
    on_stop: tuple[EffectNode, ...] = ()


@dataclass(slots=True)
class Tree:
    """The compiler fills it in, and nothing changes it afterwards."""

    setup: tuple[EffectNode, ...] = ()
    turn: tuple[EffectNode, ...] = ()
    after_turn: tuple[EffectNode, ...] = ()
    procedures: dict[str, tuple[EffectNode, ...]] = field(default_factory=dict)
    squares: dict[str, SquareNodes] = field(default_factory=dict)
    cards: dict[str, tuple[EffectNode, ...]] = field(default_factory=dict)
    goal: FormulaNode | None = None
    effects: list[EffectNode] = field(default_factory=list)
    """Every use, however deep."""
    formulas: list[FormulaNode] = field(default_factory=list)
    """Every formula, those of bots included."""
