"""The syntax tree of a pack's rules: the nodes of formulas, the nodes of effects, and the `Tree` that holds them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from boardkit.engine.model import Value
from boardkit.engine.program import Compiled, Step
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
    value: Value
    tags: Tag | None = None
    """The value's type, where that cannot be told from the value alone."""


@dataclass(frozen=True, slots=True, eq=False)
class Name(Expr):
    name: str


class BuiltinName(Name):
    """A name that every pack has, such as `me` or `cash`."""


class VariableName(Name):
    pass


class OptionName(Name):
    pass


@dataclass(frozen=True, slots=True, eq=False)
class TurnName(Name):
    """A local name that an effect set this turn. If none did, it means the card, square or deck with this id."""

    written_at: DataPath = ()
    """If it comes from a named formula, the path of that formula."""


class BoundName(Name):
    """A name that a primitive binds for one formula, such as `card` in a `where` test."""


@dataclass(frozen=True, slots=True, eq=False)
class LoopName(Expr):
    """The variable of the loop that goes through `source`."""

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
    function: Compiled
    arguments: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class FormulaNode:
    """A whole formula, with where it is written and the type that its effect expects."""

    expr: Expr
    path: DataPath
    wanted: Tag = Tag.UNKNOWN
    """The type that its effect expects. It is `Tag.FLAG` for a test."""
    bound: Mapping[str, Type | FormulaNode] = field(default_factory=dict)
    """The type of each name that its primitive binds, or a formula that lists that name's values."""
    strict: bool = False
    """Whether a value of the wrong type is an error. If not, it is only a warning."""


# Effects


class Assignment(NamedTuple):
    """An effect gives a value to a variable, or to a name that lasts for the turn."""

    name: str
    path: DataPath
    value: Type | FormulaNode
    is_item: bool = False
    """Whether the name gets one item of `value`, and not the whole list."""
    is_written: bool = False
    """Whether the pack's author chose the name, as with `set`."""
    none_if: str | None = None
    """The key of the message that explains why the name can be `none`."""
    is_secret: bool = False
    """Whether the name can get a secret card that other seats have not seen."""
    is_certain: bool = True
    """Whether the effect always overwrites the name, before any nested effect runs, and leaves it so."""


class Branch(NamedTuple):
    """Effects inside another, which run only if `test` comes out as `truth`."""

    effects: tuple[EffectNode, ...]
    test: FormulaNode | None = None
    truth: bool = True


class PawnMove(NamedTuple):
    """Says that an effect moves a pawn `by` a count or `to` a square. With neither, the pawn lands where it is."""

    player: FormulaNode
    by: FormulaNode | None = None
    to: FormulaNode | None = None
    lands: bool = True
    u_turns: FormulaNode | None = None
    """On a map, the test of whether the pawn may turn back."""


class GameEnd(NamedTuple):
    """Says that an effect ends the game, or eliminates some players."""

    winners: FormulaNode | None = None
    losers: FormulaNode | None = None
    ranking: tuple[FormulaNode, ...] = ()
    lowest: bool = False
    """Whether the lowest score ranks first."""


@dataclass(eq=False, slots=True)
class EffectNode:
    """One use of a primitive. It records what the effect does, so that no tool need know the primitive's name."""

    path: DataPath
    reads: GamePart = GamePart.NOTHING
    """What the primitive itself reads, apart from its formulas."""
    changes: GamePart = GamePart.NOTHING
    """What the primitive itself changes, apart from its branches."""
    is_opaque: bool = False
    """Whether it is a plugin's, which has not declared what it reads and changes, and so may do anything."""
    first_step: Step | None = None
    formulas: list[FormulaNode] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)
    names_read: list[str] = field(default_factory=list)
    """The turn's names that the primitive reads by itself, outside its formulas."""
    branches: list[Branch] = field(default_factory=list)
    procedure: str | None = None
    """The procedure that it calls."""
    motion: PawnMove | None = None
    verdict: GameEnd | None = None
    captures: bool = False
    """Whether it sends pieces back to their start."""
    reorders: bool = False
    """Whether it changes the order in which seats play, or takes a seat out of it."""
    throw: tuple[str, FormulaNode] | None = None
    """For a roll, the id of the dice and the formula for how many are thrown."""


class SquareNodes(NamedTuple):
    on_land: tuple[EffectNode, ...] = ()
    on_pass: tuple[EffectNode, ...] = ()
    on_stop: tuple[EffectNode, ...] = ()


@dataclass(slots=True)
class Tree:
    """All of a pack's rules. The compiler fills it in, and nothing changes it afterwards."""

    setup: tuple[EffectNode, ...] = ()
    turn: tuple[EffectNode, ...] = ()
    after_turn: tuple[EffectNode, ...] = ()
    procedures: dict[str, tuple[EffectNode, ...]] = field(default_factory=dict)
    squares: dict[str, SquareNodes] = field(default_factory=dict)
    cards: dict[str, tuple[EffectNode, ...]] = field(default_factory=dict)
    goal: FormulaNode | None = None
    effects: list[EffectNode] = field(default_factory=list)
    """Every effect of the pack, including the nested ones."""
    primitives: set[str] = field(default_factory=set)
    """The names of the primitives that the pack uses."""
    effect_of_step: dict[Step, EffectNode] = field(default_factory=dict)
    """The effect that each step of the program belongs to. The engine's own steps are not listed."""
    formulas: list[FormulaNode] = field(default_factory=list)
    """Every formula of the pack, including those of its bots."""
