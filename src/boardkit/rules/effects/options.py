"""Things to do, written as `id: {label, if, do}`, from which a player picks one."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from boardkit.engine.model import Json
from boardkit.engine.table import Table
from boardkit.rules.effect import Effect, branch, label_blanks
from boardkit.rules.words import Words
from boardkit.text import Phrase, Text


def prompt_of(effect: Effect, default_key: str) -> Callable[[Table, Words], str]:
    """Returns a function that words the effect's own `prompt`, or else the built-in message with this key."""
    text = effect.arguments.get("prompt", effect.rules.messages[default_key])
    blanks = effect.blanks(text, "prompt")

    return lambda table, words: fill_blanks(text, blanks(table), words)


def fill_blanks(text: Text, values: Mapping[str, Json], words: Words) -> str:
    return Phrase(text, **{name: words.value(value) for name, value in values.items()}).render(words.lang)


class Options:
    def __init__(self, effect: Effect, key: str) -> None:
        options = {name: effect.part(key, name) for name in effect.arguments[key]}
        self._condition_by_option = {name: option.test("if") for name, option in options.items()}
        self._effects_by_option = {
            name: branch(option, "do", self._condition_by_option[name]) for name, option in options.items()
        }
        self._labels = {name: one.arguments["label"] for name, one in options.items() if "label" in one.arguments}
        self._label_values_by_option = {
            name: label_blanks(options[name], "label", text) for name, text in self._labels.items()
        }
        effect.offers(options)

    def open(self, table: Table) -> tuple[str, ...]:
        return tuple([name for name, test in self._condition_by_option.items() if test(table)])

    def described(self, table: Table, words: Words) -> Mapping[str, Mapping[str, object]]:
        offered = [name for name in self._labels if self._condition_by_option[name](table)]
        return {
            name: {"label": fill_blanks(self._labels[name], self._label_values_by_option[name](table), words)}
            for name in offered
        }

    def take(self, table: Table, seat: int, move: str) -> None:
        if move in self._labels:
            label, blanks = self._labels[move], self._label_values_by_option[move]
            table.emit({"type": "choice", "seat": seat, "move": move, "label": label, "values": blanks(table)})
        else:
            table.emit({"type": "choice", "seat": seat, "move": move})
        table.run(self._effects_by_option[move])
