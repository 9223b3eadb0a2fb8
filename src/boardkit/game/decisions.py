"""Decisions and moves, as programs and people see them. Their text is built only when it is read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, Required, TypedDict, cast

from boardkit.engine.config import GameConfig
from boardkit.engine.model import PluginData
from boardkit.engine.runner import Runner
from boardkit.engine.state import OpenDecision, State
from boardkit.rules.words import Prompt, Words


class MoveView(TypedDict, total=False):
    """A move, with whatever it concerns. A plugin's may have more fields."""

    id: Required[str]
    label: Required[str]
    letter: str
    """For an option of a question that keeps its options in order, the letter by which the others refer to it."""
    group: str
    card: str
    deck: str
    seat: int
    square: str
    ends: list[str]
    amount: int
    picked: int
    piece: str
    """For a move of a piece, the id of one of the identical pieces on `square`."""
    zone: str
    place: int
    number: int
    dice: str
    faces: list[int | str]
    """For a reroll, the dice that this move keeps."""


class DecisionView(TypedDict):
    id: str
    seat: int
    kind: str
    prompt: str
    details: list[str]
    input: str | None
    seconds: int | None
    private: bool
    moves: list[MoveView]


class Chance(NamedTuple):
    """What chance must settle: its source, such as `dice:red`, and the probability of each outcome."""

    source: str
    outcomes: Mapping[PluginData, float]


class Move:
    """One thing that a player can do. It is equal to its id, and to any move with the same id."""

    __slots__ = ("_lazy_prompt", "id")

    def __init__(self, id: str, lazy_prompt: _LazyPrompt) -> None:
        self.id = id
        self._lazy_prompt = lazy_prompt

    @property
    def label(self) -> str:
        """The move in words, in the game's language."""
        return self.to_dict()["label"]

    def to_dict(self) -> MoveView:
        """Its `id`, its `label`, and any of `group`, `card`, `deck`, `seat`, `square`, `ends` and `amount`."""
        return self._lazy_prompt.move(self.id)

    def __eq__(self, other: object) -> bool:
        return self.id == (other.id if isinstance(other, Move) else other)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Move({self.id!r})"


def move_id(move: Move | str) -> str:
    return move.id if isinstance(move, Move) else move


class _LazyPrompt:
    """Words a decision and its moves on first use, so that bots, which read no text, do not pay for it."""

    __slots__ = ("_prompt", "ask", "config", "lang", "state")

    def __init__(self, config: GameConfig, state: State, ask: OpenDecision, lang: str) -> None:
        self.config = config
        self.state = state
        self.ask = ask
        self.lang = lang
        self._prompt: Prompt | None = None

    @property
    def prompt(self) -> Prompt:
        if self._prompt is None:
            words, ask = Words(self.config, self.lang), self.ask
            if ask.presenter is None:
                self._prompt = Prompt(words.say(f"ask.{ask.kind}"))
            else:
                program, table = self.config.program, Runner(self.config, self.state)
                with table.locating_errors(program.locations[ask.presenter]):
                    self._prompt = program.steps[ask.presenter](table, ask.data, words)
        assert self._prompt is not None
        return self._prompt

    def move(self, move: str) -> MoveView:
        described = describe_move(move, Words(self.config, self.lang))
        return cast(MoveView, {"id": move, **described, **self.prompt.moves.get(move, {})})


def describe_move(move: str, words: Words) -> dict[str, object]:
    """The fields that can be read from a move's id alone, as in `card:REF`, `player:SEAT` or `piece:GROUP:SQUARE`."""
    family, _, target = move.partition(":")
    rules = words.rules
    if family == "card" and target in rules.cards:
        card = rules.cards[target]
        label = words.card(target) if card.price is None else f"{words.card(target)} ({words.money(card.price)})"
        return {"label": label, "card": target, "group": words.text(card.group)}
    if family == "player" and target.isdecimal():
        return {"label": words.holder(int(target)), "seat": int(target)}
    if family == "deck" and target in rules.decks:
        return {"label": words.holder(target), "deck": target}
    if family in ("square", "road") and target in rules.squares:
        return {"label": words.square(target), "square": target}
    if family == "bid" and target.isdecimal():
        return {"label": words.money(int(target)), "amount": int(target)}
    if family == "zone" and target in rules.zones:
        return {"label": words.holder(target), "zone": target}
    if family in ("number", "place") and target.removeprefix("-").isdecimal():
        label = target if family == "number" else words.say("zone.place", number=int(target) + 1)
        return {"label": label, family: int(target)}
    group, _, square = target.partition(":")
    if family == "piece" and group.partition(".")[0] in rules.pieces and square in rules.squares:
        label = words.say("piece.at", piece=words.piece(f"{group}.1", with_owner=True), square=words.square(square))
        return {"label": label, "square": square}
    return {"label": words.say(f"move.{move}") if f"move.{move}" in rules.messages else move}


def decision_id(ask: OpenDecision) -> str:
    return f"{ask.serial}.{ask.seat}.{ask.kind}"


class Decision:
    """What one seat must decide now."""

    __slots__ = ("_lazy_prompt", "kind", "moves", "seat")

    def __init__(self, config: GameConfig, state: State, ask: OpenDecision, lang: str) -> None:
        self._lazy_prompt = lazy_prompt = _LazyPrompt(config, state, ask, lang)
        self.seat: int = ask.seat
        self.kind: str = ask.kind
        self.moves: tuple[Move, ...] = tuple([Move(move, lazy_prompt) for move in ask.moves])

    @property
    def id(self) -> str:
        """Names it in `Game.play`, which then refuses a move that comes too late."""
        return decision_id(self._lazy_prompt.ask)

    @property
    def prompt(self) -> str:
        return self._lazy_prompt.prompt.text

    @property
    def details(self) -> list[str]:
        """Lines to show under the prompt."""
        return list(self._lazy_prompt.prompt.details)

    @property
    def input(self) -> str | None:
        """`text`, `number`, `order`, `list` or `several` where it takes an `Answer`; otherwise None."""
        return self._lazy_prompt.prompt.input or ("text" if self._lazy_prompt.ask.free else None)

    @property
    def seconds(self) -> int | None:
        """The length of its hourglass, if it has one. When that runs out, the front end plays `give_up`."""
        return self._lazy_prompt.prompt.seconds

    @property
    def private(self) -> bool:
        """Whether the other players must not see it, or what is answered."""
        return self._lazy_prompt.prompt.private

    def to_dict(self) -> DecisionView:
        fields = {name: getattr(self, name) for name in DecisionView.__annotations__}
        return cast(DecisionView, fields | {"moves": [move.to_dict() for move in self.moves]})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and (other.id, other.moves) == (self.id, self.moves)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Decision {self.kind!r} of seat {self.seat}, {len(self.moves)} move(s)>"
