"""What a screen that several people share may show."""

from __future__ import annotations

from collections.abc import Sequence

from boardkit import Game


def open_goals(game: Game) -> Sequence[int]:
    """The seats whose goal may be shown on a shared screen, because they have no hidden card or variable."""
    view = game.view()
    secrets = [name for name, variable in game.pack.rules.variables.items() if variable.secret and variable.per_player]
    hiding = {zone["seat"] for zone in view["zones"].values() if None in zone["cards"]}
    return [
        player["seat"]
        for player in view["players"]
        if not player["hidden"]
        and player["seat"] not in hiding
        and all(player["variables"][name] is not None for name in secrets)
    ]
