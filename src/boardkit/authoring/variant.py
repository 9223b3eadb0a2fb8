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
from boardkit.text.catalogs import AUTHORING as MESSAGES

# Rules may calculate with card fields of these types, so a new card needs a value for each.
_FIELD_TYPES_USED_BY_RULES = ("number", "money", "flag", "card", "cards")

_MAX_SCENARIO_STEPS = 6
_MAX_FACES_TRIED = 6


class Variant(NamedTuple):
    """The values that `templates/variant.yaml.jinja` is filled with."""

    cards: list[dict[str, object]]
    fields: Mapping[str, str]
    deck: str
    kind: str | None
    """The new kind of square that asks the questions, or None if the cards join an existing deck."""
    taken_square: str | None
    """The base's empty square that the variant turns into a question square."""
    start_name: str
    description: str
    credits: str
    """The variant's credits. They quote the base's, because the variant still uses its material."""


def plan_variant(base: Pack, cards: list[dict[str, object]], lang: str) -> Variant:
    """Adds the cards to the base's first deck of challenges or, if it has none, to a new deck with its own square."""
    rules = base.rules
    start = translate((rules.start and rules.squares[rules.start].name) or "…", lang)
    title, sources = translate(rules.box.name, lang), translate(rules.box.credits, lang)
    description = MESSAGES("variant.description", base=title).render(lang)
    key = "variant.credits.quoted" if sources else "variant.credits"
    credits = MESSAGES(key, base=title, credits=sources).render(lang)
    cards = [card | {"id": _unused_name(str(card["id"]), {one.id for one in rules.cards.values()})} for card in cards]
    model = next((card for card in rules.cards.values() if card.challenge), None)
    if model is None:
        deck, kind = _unused_name("questions", {*rules.decks, *rules.stores}), _unused_name("question", rules.kinds)
        return Variant(cards, {}, deck, kind, _first_empty_square(base), start, description, credits)
    fields, written = rules.decks[model.deck].fields, model.fields
    needed = [name for name, kind in fields.items() if kind in _FIELD_TYPES_USED_BY_RULES and name in written]
    shared = {name: json_copy(written[name]) for name in needed}
    return Variant([card | shared for card in cards], fields, model.deck, None, None, start, description, credits)


def _unused_name(name: str, taken: Collection[str]) -> str:
    candidates = (name, *(f"{name}_{number}" for number in range(2, len(taken) + 2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def _first_empty_square(base: Pack) -> str | None:
    """The first plain square, other than the start, that has no effect when a pawn lands on it."""
    rules = base.rules
    plain = (square.id for square in rules.squares.values() if square.kind == "plain" and square.id != rules.start)
    return next((square for square in plain if not compiled(base).tree.squares[square].on_land), None)


def first_scenario(base: Pack, avoided_square: str | None) -> tuple[list[dict[str, object]], dict[str, object]]:
    """The steps and expected outcome of a short scenario in which no pawn lands on `avoided_square`."""
    count = min(max(2, base.player_counts[0]), base.player_counts[-1])
    for face in range(1, _MAX_FACES_TRIED):
        try:
            game = base.new_game(list(ascii_uppercase[:count]), 0, position={}, manual_chance=True)
            played = _play_first_steps(game, face)
        except RuleError:
            break  # The base's rules fail when the set-up is skipped.
        if not any(event["type"] == "land" and event["square"] == avoided_square for event in game.log):
            return played, _expected_outcome(game)
    return [], {"over": False}


def _play_first_steps(game: Game, face: int) -> list[dict[str, object]]:
    """Plays until the pawn has moved or the turn has passed. Every die shows its face at index `face`."""
    steps: list[dict[str, object]] = []
    while len(steps) < _MAX_SCENARIO_STEPS:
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


def _expected_outcome(game: Game) -> dict[str, object]:
    view = game.view()
    player = view["players"][0]
    if player["square"] is not None:
        return {"squares": {"A": int(player["square"]) if game.pack.rules.track else player["square"]}}
    variables = {name: {"A": value} for name, value in player["variables"].items() if isinstance(value, int)}
    return {"turn": game.players[view["turn"]].name} | ({"variables": variables} if variables else {})
