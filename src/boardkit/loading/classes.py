"""A pack's edition for a class."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from boardkit.errors import PackError
from boardkit.loading.loader import load_resolved
from boardkit.play.game import Pack

MOST_TEAMS = 12


@lru_cache(maxsize=4)
def class_edition(pack: Pack) -> Pack:
    """The pack with as many seats as its material allows, up to twelve. A screen does not run out of banknotes."""
    data = dict(pack.data)
    for most in range(MOST_TEAMS, pack.player_counts[-1], -1):
        data["players"] = {**data.get("players", {}), "max": most}
        # It may lack the cards, say, for so many.
        with suppress(PackError):
            return load_resolved(data)
        if "money" in data:
            data["money"] = {name: value for name, value in data["money"].items() if name not in ("notes", "total")}
            with suppress(PackError):
                return load_resolved(data)
    return pack
