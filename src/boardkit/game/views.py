"""A seat's whole view: what the engine lets it see, with names, faces, the scene and its decision."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from boardkit.engine.config import GameConfig
from boardkit.engine.events import json_copy
from boardkit.engine.goals import GoalProgress, goal_progress
from boardkit.engine.model import Holder, OptionValue, PackData
from boardkit.engine.runner import Runner
from boardkit.engine.state import State
from boardkit.engine.table import Table
from boardkit.engine.views import (
    Holdings,
    PieceView,
    PlayerView,
    card_face,
    holdings,
    piece_views,
    player_view,
    readable_cards,
    shared_variables,
    square_variables,
    zone_cards,
)
from boardkit.game.decisions import Decision, DecisionView
from boardkit.rules.words import Words


class DeckView(TypedDict):
    name: str
    count: int
    discards: int
    top: dict[str, PackData] | None
    """The face of the top card, if that is turned over."""
    cards: list[str] | None
    """Every card of the deck, if it is a `sorted` deck."""


class ZoneView(TypedDict):
    name: str
    seat: int | None
    cards: list[str | None]
    """The cards in order, with None for each one that the viewer cannot read."""


class View(TypedDict):
    """What a seat, or a spectator, may know of the position."""

    seat: int | None
    over: bool
    winners: list[int]
    ranking: list[list[int]]
    round: int
    turn: int
    time_up: bool
    options: dict[str, OptionValue]
    players: list[PlayerView]
    stores: dict[str, Holdings]
    decks: dict[str, DeckView]
    zones: dict[str, ZoneView]
    pieces: list[PieceView]
    variables: dict[str, PackData]
    squares: dict[str, dict[str, PackData]]
    """The variables of the squares that have some."""
    order: list[int]
    """The seats still playing, from the one whose turn it is."""
    waiting: list[int]
    goal: GoalProgress | None
    scene: dict[str, PackData] | None
    """What the effect in progress shows. Its `kind` says which other fields it has."""
    decision: DecisionView | None


def build_view(config: GameConfig, state: State, seat: int | None, lang: str, with_decision: bool = True) -> View:
    table, words, rules, ending = Runner(config, state), Words(config, lang), config.rules, state.ending
    view: View = {
        "seat": seat,
        "over": ending is not None,
        "winners": list(ending.winners) if ending else [],
        "ranking": json_copy(ending.ranking) if ending else [],
        "round": state.round,
        "turn": state.current,
        "time_up": state.time_up,
        "options": dict(config.options),
        "players": [player_view(table, other, seat) for other in range(len(config.players))],
        "stores": {store: {"name": words.holder(store), **holdings(table, store, seat)} for store in rules.stores},
        "decks": {deck: _deck_view(table, deck, words) for deck in rules.decks},
        "zones": {
            name: {"name": words.holder(name), "seat": zone.seat, "cards": zone_cards(table, name, seat)}
            for name, zone in rules.zones.items()
            if name in state.hands
        },
        "pieces": piece_views(table),
        "variables": shared_variables(table),
        "squares": square_variables(table),
        "order": list(state.order.lineups[state.current]),
        "waiting": [ask.seat for ask in state.pending],
        "goal": None if seat is None else goal_progress(table, seat),
        "scene": (scene := _scene_view(table, words, seat)),
        "decision": None,
    }
    # The card of a challenge stays on top of its deck in the state, but players see it as drawn.
    if scene is not None and scene.get("deck") in view["decks"]:
        view["decks"][scene["deck"]]["top"] = None
    if with_decision and (ask := next((ask for ask in state.pending if ask.seat == seat), None)):
        view["decision"] = Decision(config, state, ask, lang).to_dict()
    return view


class Glance:
    """The parts of a seat's view that bots read most, computed on demand and without any text."""

    __slots__ = ("_seat", "_table")

    def __init__(self, config: GameConfig, state: State, seat: int) -> None:
        self._table = Runner(config, state)
        self._seat = seat

    @property
    def seats(self) -> range:
        return range(len(self._table.players))

    def cards(self, holder: Holder) -> Sequence[str]:
        """The cards of a player, a store or a zone that the seat can read, or all the cards of a sorted deck."""
        return readable_cards(self._table, holder, self._seat)

    def cash(self, holder: Holder) -> int:
        return self._table.state.cash.get(holder, 0)

    def square(self, seat: int) -> str | None:
        return self._table.state.squares[seat] if self._table.state.squares else None

    def came_from(self, seat: int) -> str | None:
        return self._table.state.came_from[seat] if self._table.state.squares else None

    def goal(self) -> GoalProgress | None:
        return goal_progress(self._table, self._seat)

    def scene(self) -> dict[str, PackData] | None:
        """The scene as in the view, except that its sentences are empty."""
        return _scene_view(self._table, _BlankWords(self._table.config, self._table.config.lang), self._seat)


class _BlankWords(Words):
    """Skips building sentences, for a bot that reads only a scene's data."""

    __slots__ = ()

    def say(self, key: str, /, **values: object) -> str:
        return ""

    def money(self, amount: int) -> str:
        return ""


def _scene_view(table: Table, words: Words, seat: int | None) -> dict[str, PackData] | None:
    if table.state.scene is None:
        return None
    step, data = table.state.scene
    scene: dict[str, PackData] = table.program.steps[step](table, data, words, seat)
    return scene


def _deck_view(table: Table, deck: str, words: Words) -> DeckView:
    pile, rules = table.state.piles[deck], table.rules
    return {
        "name": words.holder(deck),
        "count": len(pile.top) + len(pile.pool) + len(pile.bottom),
        "discards": len(pile.discards),
        "top": card_face(rules, pile.top[0], words.lang) if pile.shown else None,
        "cards": sorted(pile.cards) if rules.decks[deck].sorted else None,
    }
