"""Plans a new variant's first edits and its first scenario, fitted to whatever its base has."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from boardkit.engine.events import json_copy
from boardkit.errors import RuleError
from boardkit.game.game import Game
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.text import translate
from boardkit.text.catalogs import AUTHORING as say

# The rules may count on these fields of a card. Its words are only shown.
_COMPUTED_WITH = ("number", "money", "flag", "card", "cards")

_MOST_STEPS = 6
_FACES_TRIED = 6


class Variant(NamedTuple):
    """What `templates/variant.yaml.jinja` is filled with."""

    cards: list[dict[str, object]]
    fields: Mapping[str, str]
    deck: str
    kind: str | None
    """The new kind of square that asks the cards, when their deck is new too."""
    taken_square: str | None
    """A plain square of the base that now asks a question."""
    start_name: str
    description: str
    credits: str
    """The base's are quoted, since all its material is still in use."""


def plan_variant(base: Pack, cards: list[dict[str, object]], lang: str) -> Variant:
    """The cards join the base's first deck of challenges or, if it has none, make a new deck with its own square."""
    rules = base.rules
    start = translate((rules.start and rules.squares[rules.start].name) or "…", lang)
    title, sources = translate(rules.box.name, lang), translate(rules.box.credits, lang)
    description = say("variant.description", base=title).render(lang)
    credits = say("variant.credits.quoted" if sources else "variant.credits", base=title, credits=sources).render(lang)
    cards = [card | {"id": _unused(str(card["id"]), {one.id for one in rules.cards.values()})} for card in cards]
    model = next((card for card in rules.cards.values() if card.challenge), None)
    if model is None:
        deck, kind = _unused("questions", {*rules.decks, *rules.stores}), _unused("question", rules.kinds)
        return Variant(cards, {}, deck, kind, _plain_square(base), start, description, credits)
    fields, written = rules.decks[model.deck].fields, model.fields
    needed = [name for name, kind in fields.items() if kind in _COMPUTED_WITH and name in written]
    shared = {name: json_copy(written[name]) for name in needed}
    return Variant([card | shared for card in cards], fields, model.deck, None, None, start, description, credits)


def _unused(name: str, taken: Collection[str]) -> str:
    candidates = (name, *(f"{name}_{number}" for number in range(2, len(taken) + 2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def _plain_square(base: Pack) -> str | None:
    """The first square on which nothing happens, past the start."""
    rules = base.rules
    plain = (square.id for square in rules.squares.values() if square.kind == "plain" and square.id != rules.start)
    return next((square for square in plain if not compiled(base).tree.squares[square].on_land), None)


def first_scenario(base: Pack, avoided_square: str | None) -> tuple[list[dict[str, object]], dict[str, object]]:
    """Its steps, and what it expects. `avoided_square` is one whose effect the variant changes."""
    count = min(max(2, base.player_counts[0]), base.player_counts[-1])
    for face in range(1, _FACES_TRIED):
        try:
            game = base.new_game(list(ascii_uppercase[:count]), 0, position={}, manual_chance=True)
            played = _first_steps(game, face)
        except RuleError:
            break  # Its rules cannot do without the set-up.
        if not any(event["type"] == "land" and event["square"] == avoided_square for event in game.log):
            return played, _outcome(game)
    return [], {"over": False}


def _first_steps(game: Game, face: int) -> list[dict[str, object]]:
    """Plays until the pawn has moved or the turn has passed, with every die showing its face of that index."""
    steps: list[dict[str, object]] = []
    while len(steps) < _MOST_STEPS:
        while game.chance is not None and game.chance.source.startswith("deck:"):
            game.settle()
        if game.over or game.view()["turn"] != 0 or any(event["type"] == "move" for event in game.log):
            break
        if game.decision is not None and game.decision.kind != "roll":
            steps.append({"play": (move := game.decision.moves[-1].id)})
            game.play(move)
            continue
        if game.decision is not None:
            game.play("roll")
        if game.chance is None or not game.chance.source.startswith("dice:"):
            break
        since, faces = len(game.log), []
        while game.chance is not None and not any(event["type"] == "roll" for event in game.events(None, since)):
            outcomes = list(game.chance.outcomes)
            faces.append(outcomes[face % len(outcomes)])
            game.settle(faces[-1])
        steps.append({"roll": faces if len(faces) > 1 else faces[0]})
    return steps


def _outcome(game: Game) -> dict[str, object]:
    view = game.view()
    player = view["players"][0]
    if player["square"] is not None:
        return {"squares": {"A": int(player["square"]) if game.pack.rules.track else player["square"]}}
    variables = {name: {"A": value} for name, value in player["variables"].items() if isinstance(value, int)}
    return {"turn": game.players[view["turn"]].name} | ({"variables": variables} if variables else {})
