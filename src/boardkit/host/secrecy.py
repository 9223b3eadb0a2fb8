"""What a screen that several people share may show."""

from __future__ import annotations

from collections.abc import Sequence

from boardkit import Game


def open_goals(game: Game) -> Sequence[int]:
    """The seats whose goal is no secret, since they hide nothing that could tell what it is."""
    return [player["seat"] for player in game.view()["players"] if not player["hidden"]]
