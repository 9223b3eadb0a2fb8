"""What a plugin needs to add primitives, functions, bots and checks."""

from boardkit.engine.table import Table
from boardkit.errors import Fault
from boardkit.game.situation import Situation
from boardkit.hookspecs import hookimpl
from boardkit.rules.effect import Action, Effect, Primitive, primitive
from boardkit.rules.words import Prompt, Words
from boardkit.text import Phrase

__all__ = [
    "Action",
    "Effect",
    "Fault",
    "Phrase",
    "Primitive",
    "Prompt",
    "Situation",
    "Table",
    "Words",
    "hookimpl",
    "primitive",
]
