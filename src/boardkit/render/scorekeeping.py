"""Which of a game's variables a screen shows, and whether they make a score sheet."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from boardkit.engine.model import OptionValue
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.rules.queries import idle_variables

_MOST_BESIDE_A_NAME = 4


class Scorekeeping(NamedTuple):
    shown: tuple[str, ...]
    """Those that have a name, unless the options chosen never set them."""
    has_sheet: bool


def scorekeeping(pack: Pack, options: Mapping[str, OptionValue]) -> Scorekeeping:
    return _scorekeeping(pack, tuple(options.items()))


@lru_cache(maxsize=8)
def _scorekeeping(pack: Pack, options: tuple[tuple[str, OptionValue], ...]) -> Scorekeeping:
    variables, idle = pack.rules.variables, idle_variables(compiled(pack).tree, dict(options))
    shown = tuple(name for name, variable in variables.items() if variable.name and name not in idle)
    return Scorekeeping(shown, sum(variables[name].per_player for name in shown) > _MOST_BESIDE_A_NAME)
