"""Ties each built-in primitive to its schema."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib.resources import files
from typing import cast

from boardkit.rules.effect import Action, BuiltinEffect, Effect, Primitive

_SCHEMAS = json.loads(files("boardkit.schemas").joinpath("effects.schema.json").read_text("utf-8"))["properties"]


def builtin(
    name: str, *, reads: str = "", changes: str = ""
) -> Callable[[Callable[[BuiltinEffect], Action]], Primitive]:
    """`reads` and `changes` name parts of the game, as in `Aspect`, with spaces between them."""
    return lambda build: Primitive(
        name, cast(Callable[[Effect], Action], build), _SCHEMAS[name], reads.split(), changes.split()
    )
