"""boardkit's own primitives, functions and bots, registered as any plugin's are."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from boardkit.bots import BOTS
from boardkit.compiler.effect import Primitive
from boardkit.effects import PRIMITIVES
from boardkit.hookspecs import hookimpl
from boardkit.language.functions import FUNCTIONS
from boardkit.play.game import Bot


@hookimpl
def boardkit_effects() -> Iterable[Primitive]:
    return PRIMITIVES


@hookimpl
def boardkit_functions() -> Mapping[str, Callable[..., Any]]:
    return FUNCTIONS


@hookimpl
def boardkit_bots() -> Mapping[str, Bot]:
    return BOTS
