"""A pack's board, cards, dice, money and options.

A mapping's keys are plain strings, so that any name can be looked up. The records in it carry the typed ids.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from boardkit.components import Graph, Track
from boardkit.engine.model.looks import Box, Looks
from boardkit.engine.model.pieces import PieceKind, PieceSet, RouteSpec
from boardkit.engine.model.values import CardRef, OptionValue, PackData, Seat, SquareId, Value
from boardkit.quiz.question import Challenge
from boardkit.quiz.spelling import Lexicon
from boardkit.text import Text

BANK = "bank"


@dataclass(frozen=True, slots=True)
class Card:
    """A card. Rules and views name it by its `ref`, which is `deck/id`."""

    ref: CardRef
    deck: str
    id: str
    name: Text
    """Its own name, or else its deck's `card_name`, or else its id."""
    has_own_name: bool
    copies: int
    text: Text
    """The instruction or description printed on it. It is empty if there is none."""
    info: Text
    """The lesson that is read before its challenge. It is empty if there is none."""
    region: str | None
    picture: str | None
    """The picture as a data URI."""
    challenge: Challenge | None
    price: int | None
    """The value of the field that its deck's `priced_by` names."""
    group: Text
    """The heading that it is listed under: the field that its deck's `grouped_by` names, or else the deck's name."""
    is_kept: bool
    """Whether the player who draws it keeps it for later, instead of following it at once."""
    before_roll: bool
    """Whether its holder may play it before rolling."""
    against: tuple[str, ...]
    """The names of the penalties that its holder can avoid by playing it."""
    collect: tuple[CardRef, ...] | None
    """On a goal card, the cards that its holder must collect. On any other card, None."""
    need: int
    """On a goal card, how many of `collect` are enough to win."""
    fields: Mapping[str, PackData]
    """Every field as the pack wrote it, its own fields included. Other cards are named by their refs."""
    icon: str | None = None
    colour: str | None = None


@dataclass(frozen=True, slots=True)
class DeckSpec:
    """A deck as the pack declares it. The cards that it holds during a game are in the state."""

    id: str
    name: Text
    card_name: Text | None
    """The name of any card that has none of its own."""
    face_up: bool
    sorted: bool
    """Whether it is an open stock to pick from, and not a shuffled pile."""
    secret: bool
    private: frozenset[str]
    """The fields that are left off a card's public face."""
    cards: tuple[CardRef, ...]
    """The ref of every copy, sorted."""
    fields: Mapping[str, str]
    """The type of each custom field that its cards may have."""


@dataclass(frozen=True, slots=True)
class Square:
    id: SquareId
    number: int
    """Its index in the board's list of squares."""
    kind: str
    name: Text | None
    text: Text | None
    """What the pack says of this one square."""
    legend: Text | None
    """What landing here does, in words: its own `text`, or else the legend of its kind."""
    to: SquareId | None
    """Where its ladder, chute or arrow leads."""
    card: CardRef | None
    """The card that goes with it, such as the one sold here."""
    region: str | None
    lat: float | None
    lon: float | None
    off_road: bool
    """Whether it is reached only by an effect, like a jail, and never by moving."""
    picture: str | None
    """The picture as a data URI."""
    has_own_effects: bool
    """Whether it has effects of its own, which replace those of its kind."""
    fields: Mapping[str, PackData]
    """Every field as the pack wrote it, its own fields included. Cards are named by their refs."""


class Cell(NamedTuple):
    """A square's place on the board, from the top left, in units of one ordinary square."""

    x: float
    y: float
    width: float = 1
    height: float = 1


@dataclass(frozen=True, slots=True)
class Board:
    """How the squares are joined and laid out, and the background that is drawn behind them."""

    fields: Mapping[str, str]
    """The type of each custom field that squares may have."""
    default_kind: str
    roads: tuple[tuple[str, str], ...]
    """Every pair of joined squares, including the ferries and the one-way roads."""
    one_way: tuple[tuple[str, str], ...]
    routes: Mapping[str, RouteSpec]
    cells: Mapping[str, Cell]
    """The place of every square. It is empty for a map, and for a track that is drawn as a spiral."""
    ferries: tuple[tuple[str, str], ...]
    outline: tuple[tuple[tuple[float, float], ...], ...]
    picture: str | None
    pins: Mapping[str, tuple[float, float]]
    """Where each square lies on `picture`, as fractions of its width and height. It is empty if none is pinned."""
    nearby_land: tuple[tuple[tuple[float, float], ...], ...] = ()
    """The land round the outline, as rings like its own. The rest is sea."""


@dataclass(frozen=True, slots=True)
class DiceSpec:
    """A set of identical dice."""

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
    """Every payment is rounded down to a multiple of this."""
    total: int | None
    """All the money in the box, or None if the bank never runs out."""
    notes: Mapping[int, int] = field(default_factory=dict)
    """How many banknotes or chips there are of each value."""
    chips: bool = False


@dataclass(frozen=True, slots=True)
class Variable:
    name: Text | None
    per_player: bool
    start: Value
    holds_players: bool = False
    """Whether a whole number in it means a seat. Type inference works this out."""
    squares: frozenset[str] | None = None
    """For a variable of squares, the squares that have it. The state still keeps one value for every square."""
    show: Literal["colour", "counters"] | None = None
    secret: tuple[Value, ...] = ()
    """For a secret variable, every value that it can take. It is empty for any other."""

    @property
    def is_shared(self) -> bool:
        """Whether the whole game has one value, and not one for each player or square."""
        return not self.per_player and self.squares is None


@dataclass(frozen=True, slots=True)
class Zone:
    """Cards laid out in order. Its id is its `group`, followed by `.SEAT` or `.NUMBER` where there are several."""

    id: str
    group: str
    name: Text
    seen_by: Literal["all", "owner", "nobody"]
    seat: Seat | None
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
class HouseRule:
    """A rule that is added to the pack's own. An optional one is also an `Option`, with the same id."""

    id: str
    name: Text
    text: Text
    optional: bool


@dataclass(frozen=True, slots=True)
class GoalCards:
    """A goal that each player has on a card. `collect` names the field that lists the cards to hold."""

    collect: str


class Timing(NamedTuple):
    """The seconds that people take for each thing."""

    roll: float = 10
    choice: float = 8
    challenge: float = 90


@dataclass(frozen=True, slots=True)
class Material:
    """Everything in a pack's box, as `Pack.rules` and `Table.rules` give it."""

    box: Box
    looks: Looks
    min_players: int
    max_players: int
    junior_under: int
    """Players below this age get the easier version of a challenge."""
    hourglass: int
    """The seconds allowed for a timed challenge."""
    options: Mapping[str, Option]
    constants: Mapping[str, Value]
    variables: Mapping[str, Variable]
    dice: Mapping[str, DiceSpec]
    money: Money | None
    ownership: str | None
    """The name of the variable that says who owns each square."""
    stores: Mapping[str, Text]
    """The name of each holder of money and cards that is not a player, such as the bank."""
    zones: Mapping[str, Zone]
    """Every zone, including those of seats that only the largest game has."""
    pieces: Mapping[str, PieceKind]
    piece_sets: Mapping[int, PieceSet]
    """The pieces of a game, for each number of players."""
    regions: Mapping[str, Text]
    kinds: Mapping[str, Text]
    """The name of each kind of square."""
    decks: Mapping[str, DeckSpec]
    cards: Mapping[str, Card]
    """Every card by its ref, in the order in which the pack lists them."""
    card_refs: Mapping[str, CardRef]
    """The ref for each way of naming a card: the ref itself, and the id where only one deck uses it."""
    secret_cards: frozenset[str]
    goal_cards: GoalCards | None
    board: Board
    squares: Mapping[str, Square]
    square_ids: list[SquareId]
    start: SquareId | None
    """Where the pawns start, or None if players have no pawn."""
    track: Track | None
    graph: Graph | None
    lexicon: Lexicon
    """The pack's real names. When an answer is marked, one of them is never taken for a misspelling of another."""
    messages: Mapping[str, Text]
    """The sentences of events and prompts: the pack's own, then the built-in ones."""
    timing: Timing = field(default_factory=Timing)
    house_rules: Mapping[str, HouseRule] = field(default_factory=dict)
