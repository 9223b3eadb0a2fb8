"""boardkit's own primitives, functions and bots, registered as any plugin's are."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from boardkit.bots import BOTS
from boardkit.game.situation import Bot
from boardkit.hookspecs import hookimpl
from boardkit.rules.effect import Primitive
from boardkit.rules.effects import PRIMITIVES
from boardkit.rules.formulas.functions import FUNCTIONS


@hookimpl
def boardkit_effects() -> Iterable[Primitive]:
    return PRIMITIVES


@hookimpl
def boardkit_functions() -> Mapping[str, Callable[..., Any]]:
    return FUNCTIONS


@hookimpl
def boardkit_bots() -> Mapping[str, Bot]:
    return BOTS
