"""A pack's board, cards, dice, money and settings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from boardkit.components import Graph, Track
from boardkit.engine.model.looks import Box, Looks
from boardkit.engine.model.pieces import PieceKind, PieceSet, RouteSpec
from boardkit.quiz.question import Challenge
from boardkit.quiz.spelling import Lexicon
from boardkit.text import Text

Holder: TypeAlias = int | str
"""A seat, or the id of a deck, a store or a zone."""
OptionValue: TypeAlias = str | int | bool
"""The value of an option."""
PackData: TypeAlias = Any
"""What a formula gives. Only its pack says what that is: `boardkit.rules.formulas.inference` works it out at load."""

BANK = "bank"


@dataclass(frozen=True, slots=True)
class Card:
    """A card. Rules and views name it by its `ref`, which is `deck/id`."""

    ref: str
    deck: str
    id: str
    name: Text
    copies: int
    fields: Mapping[str, PackData]
    """Everything written on it, with other cards named by their refs."""
    challenge: Challenge | None
    price: int | None
    """From the field that its deck is `priced_by`."""
    group: Text
    """The heading that it is listed under: from the field that its deck is `grouped_by`, or else its deck's name."""
    is_kept: bool
    before_roll: bool
    against: tuple[str, ...]
    """The penalties that it answers, once kept."""


@dataclass(frozen=True, slots=True)
class DeckSpec:
    id: str
    name: Text
    card_name: Text | None
    face_up: bool
    sorted: bool
    secret: bool
    private: frozenset[str]
    cards: tuple[str, ...]
    """The ref of every copy, sorted."""
    fields: Mapping[str, str]
    """The type of each field that it declares."""


@dataclass(frozen=True, slots=True)
class Square:
    id: str
    number: int
    kind: str
    name: Text | None
    legend: Text | None
    fields: Mapping[str, PackData]


class Cell(NamedTuple):
    """A square's place on the board, from the top left, in units of one ordinary square."""

    x: float
    y: float
    width: float = 1
    height: float = 1


@dataclass(frozen=True, slots=True)
class Board:
    """What joins the squares, and what lies behind them."""

    fields: Mapping[str, str]
    default_kind: str
    roads: tuple[tuple[str, str], ...]
    """The ferries and the one-way roads included."""
    one_way: tuple[tuple[str, str], ...]
    routes: Mapping[str, RouteSpec]
    cells: Mapping[str, Cell]
    """For every square; or for none, on a track that is drawn as a spiral and on a map."""
    ferries: tuple[tuple[str, str], ...]
    outline: tuple[tuple[tuple[float, float], ...], ...]
    picture: str | None
    pins: Mapping[str, tuple[float, float]]
    """Where every square lies on the picture, as shares of its width and its height; or none."""


@dataclass(frozen=True, slots=True)
class DiceSpec:
    id: str
    name: Text | None
    faces: tuple[int | str, ...]
    count: int
    labels: Mapping[str, Text]


@dataclass(frozen=True, slots=True)
class Money:
    currency: str
    start: int
    step: int
    total: int | None
    """None where the bank never runs out."""
    notes: Mapping[int, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Variable:
    name: Text | None
    per_player: bool
    start: PackData
    holds_players: bool = False
    """Whether its numbers are seats."""
    squares: frozenset[str] | None = None
    """Where each square has its own, those that do. The state has a value for every square, by its number."""
    show: Literal["colour", "counters"] | None = None
    secret: tuple[PackData, ...] = ()
    """Where it is secret, all that it can be."""

    @property
    def is_shared(self) -> bool:
        return not self.per_player and self.squares is None


@dataclass(frozen=True, slots=True)
class Zone:
    """Cards laid out in order. Its id is its `group`, followed by `.SEAT` or `.NUMBER` where there are several."""

    id: str
    group: str
    name: Text
    seen_by: Literal["all", "owner", "nobody"]
    seat: int | None
    number: int | None


@dataclass(frozen=True, slots=True)
class Option:
    """A setting that players choose before a game."""

    id: str
    name: Text
    default: OptionValue
    choices: Mapping[str, Text] | None = None
    min: int = 0
    max: int | None = None


@dataclass(frozen=True, slots=True)
class GoalCards:
    """A goal that each player has on a card: `collect` is the field that lists the cards to hold."""

    collect: str


@dataclass(frozen=True, slots=True)
class Material:
    """All the material of a pack."""

    box: Box
    looks: Looks
    min_players: int
    max_players: int
    junior_under: int
    hourglass: int
    options: Mapping[str, Option]
    constants: Mapping[str, PackData]
    variables: Mapping[str, Variable]
    dice: Mapping[str, DiceSpec]
    money: Money | None
    ownership: str | None
    """The variable that says who owns each square."""
    stores: Mapping[str, Text]
    zones: Mapping[str, Zone]
    """With those of every seat that there can be."""
    pieces: Mapping[str, PieceKind]
    piece_sets: Mapping[int, PieceSet]
    """By the number of players."""
    regions: Mapping[str, Text]
    kinds: Mapping[str, Text]
    decks: Mapping[str, DeckSpec]
    cards: Mapping[str, Card]
    """In the order in which the pack lists them."""
    card_refs: Mapping[str, str]
    """The ref for each way of naming a card: the ref itself, and the id where only one deck uses it."""
    secret_cards: frozenset[str]
    goal_cards: GoalCards | None
    board: Board
    squares: Mapping[str, Square]
    square_ids: list[str]
    start: str | None
    """Where the pawns start; None if players have no pawn."""
    track: Track | None
    graph: Graph | None
    lexicon: Lexicon
    messages: Mapping[str, Text]
