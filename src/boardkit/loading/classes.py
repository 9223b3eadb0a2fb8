"""A pack's edition for a class."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import lru_cache

from boardkit.errors import PackError
from boardkit.game.pack import Pack
from boardkit.loading.loader import load_resolved

MOST_TEAMS = 12


@lru_cache(maxsize=4)
def class_edition(pack: Pack) -> Pack:
    """The pack with as many seats as its material allows, up to twelve, and a bank that grows with them."""
    usual = pack.player_counts[-1]
    for most in range(MOST_TEAMS, usual, -1):
        data = {**pack.data, "players": {**pack.data.get("players", {}), "max": most}}
        if (money := pack.rules.money) is not None and money.notes:
            notes = {str(value): math.ceil(count * most / usual) for value, count in money.notes.items()}
            data["money"] = {**data["money"], "notes": notes}
        # It may lack the cards, say, for so many.
        with suppress(PackError):
            return load_resolved(data)
    return pack
