"""What a plugin needs to add primitives, functions, bots and checks."""

from boardkit.compiler.effect import Action, Effect, Primitive, primitive
from boardkit.engine.table import Table
from boardkit.errors import Fault
from boardkit.hookspecs import hookimpl
from boardkit.play.game import Situation
from boardkit.text import Phrase
from boardkit.wording.decisions import Prompt
from boardkit.wording.words import Words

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
