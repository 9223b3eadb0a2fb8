"""A variant's first scenario, written by playing the start of a turn of its base."""

from __future__ import annotations

from string import ascii_uppercase

from boardkit.errors import RuleError
from boardkit.game.game import Game
from boardkit.game.pack import Pack

_MOST_STEPS = 6
_FACES_TRIED = 6


def first_scenario(base: Pack, avoided_square: str | None) -> tuple[list[dict[str, object]], dict[str, object]]:
    """Its steps, and what it expects. `avoided_square` is one whose effect the variant changes."""
    count = min(max(2, base.player_counts[0]), base.player_counts[-1])
    steps: list[dict[str, object]] = []
    expected: dict[str, object] = {"over": False}
    for face in range(1, _FACES_TRIED):
        try:
            game = base.new_game(list(ascii_uppercase[:count]), 0, position={}, manual_chance=True)
            played = _first_steps(game, face)
        except RuleError:
            break  # Its rules cannot do without the set-up.
        if not any(event["type"] == "land" and event["square"] == avoided_square for event in game.log):
            steps, expected = played, _outcome(game)
            break
    return steps, expected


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
