"""Prompts repeatedly until the input is valid, and runs the commands (help, quit…) that work at every prompt."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from rich.console import RenderableType
from rich.table import Table

from boardkit import BoardkitError
from boardkit.apps.cli.terminal.menus import Item, Menu
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import Wording, known_words, line
from boardkit.text import Text, fold, translate, wordings

_Value = TypeVar("_Value")
_PROMPT = "> "
_GRAINS = 12
# After this many invalid lines in a row, piped input is assumed to be an endless loop, and we stop.
_PIPE_PATIENCE = 100


class Quit(Exception):
    """Raised when the players type the quit command."""


class Refused(Exception):
    """Raised by a parser when the typed input is invalid. The message tells the player what to type."""


class Countdown(NamedTuple):
    """The time left for a timed challenge. Converting it to a string draws it as a bar."""

    seconds: int
    deadline: float

    def __str__(self) -> str:
        left = max(math.ceil(self.deadline - time.monotonic()), 0)
        grains = min(math.ceil(_GRAINS * left / self.seconds), _GRAINS)
        return f"{'█' * grains}{'░' * (_GRAINS - grains)} {left:>2} s"


class Prompter:
    def __init__(self, screen: Screen, say: Wording) -> None:
        self.screen = screen
        self.say = say
        #: The handler of each command, by name. A handler that needs to abandon the prompt raises an exception.
        self.commands: dict[str, Callable[[], None]] = {"help": self._help, "quit": _quit}
        #: Returns the live text, such as a clock, that is displayed at the start of each prompt.
        self.ticker: Callable[[], str] = str
        self._pack_words: dict[str, Text] = {}
        screen.when_full = self._more

    def also_call(self, name: str, word: Text) -> None:
        """Adds the pack's own word as an alias of a command, unless it is too short or is already a command word."""
        folded = set(map(fold, wordings(word)))
        if all(one[:1].isalpha() and len(one) > 2 for one in folded) and folded.isdisjoint(known_words(self.say.lang)):
            self._pack_words[name] = word

    def word_for(self, name: str) -> str:
        """The word that represents a command in the help and in the welcome line."""
        return translate(self._pack_words.get(name) or self.say(f"words.{name}").split(",")[0], self.say.lang).lower()

    def _all_words_for(self, name: str) -> set[str]:
        own = wordings(self._pack_words[name]) if name in self._pack_words else ()
        return self.say.in_all_languages(f"words.{name}") | set(map(fold, own))

    def ask(
        self,
        question: Sequence[RenderableType],
        parse: Callable[[str], _Value],
        *,
        label: str = "",
        free: bool = False,
        claims: Callable[[str], bool] = lambda typed: False,
        hourglass: Countdown | None = None,
        erase: bool = False,
        in_sight: bool = False,
    ) -> _Value:
        """Shows a question and returns `parse` of the reply, asking again whenever that raises `Refused`.

        A command's word without a slash is treated as a reply if `claims` accepts it. If the reply is `free` text,
        the player is asked which they meant. A question that is already `in_sight` is redrawn only after a command.
        """

        def live_label() -> str:
            return "  ".join(filter(None, (self.ticker(), str(hourglass or ""), f"{label} {_PROMPT}".lstrip())))

        if question and not in_sight:
            self.screen.show(*question)
        refusals = 0
        while self.screen.attended or refusals < _PIPE_PATIENCE:
            typed = self.screen.read(live_label, hourglass.deadline if hourglass else None, erase).strip()
            command = self._command_in(typed, free, claims, hourglass)
            if command is not None:
                self.commands[command]()
                self.screen.show("", *question)
                continue
            try:
                if typed.startswith("/"):
                    raise Refused(self.say("command.unknown", typed=typed[:40]))
                return parse(typed)
            except Refused as refusal:
                self.screen.show(line(str(refusal), "yellow"))
                refusals += 1
        raise BoardkitError(self.say("pipe.stuck", count=_PIPE_PATIENCE))

    def _command_in(
        self, typed: str, free: bool, claims: Callable[[str], bool], hourglass: Countdown | None
    ) -> str | None:
        if typed in ("?", "/", "/?"):
            return "help"
        word = fold(typed)
        name = next((name for name in self.commands if word in self._all_words_for(name)), None)
        if name is None or typed.startswith("/"):
            return name
        if claims(typed):
            return None
        if not free:
            return name
        as_command = Item(self.say("command.meant", does=self.say(f"does.{name}")), name)
        menu: Menu[str | None] = Menu([as_command, Item(self.say("command.not_meant"), None)])
        return self.choose([line(self.say("command.or_answer", typed=typed), "bold")], menu, hourglass=hourglass)

    def choose(
        self,
        question: Sequence[RenderableType],
        menu: Menu[_Value],
        *,
        hourglass: Countdown | None = None,
        in_sight: bool = False,
    ) -> _Value:
        def parse(typed: str) -> _Value:
            item = menu.find(typed)
            if item is None:
                key = "menu.refused" if len(menu.items) > 1 else "menu.refused.one"
                raise Refused(self.say(key, first=menu.keys[0], last=menu.keys[-1]))
            return item.value

        drawn = menu.drawn(self.screen.width, self.screen.height - len(self.screen.lines(*question)) - 3)
        return self.ask([*question, drawn], parse, claims=menu.names, hourglass=hourglass, in_sight=in_sight)

    def confirm(self, question: str) -> bool:
        def parse(typed: str) -> bool:
            for key in ("yes", "no"):
                if fold(typed) in self.say.in_all_languages(f"words.{key}"):
                    return key == "yes"
            raise Refused(self.say("confirm.refused"))

        return self.ask([line(question, "bold")], parse, label=self.say("confirm.label"))

    def wait(self, label: str, *question: RenderableType, strict: bool = False) -> None:
        """Waits for Enter. If `strict`, any other input is refused, since it may be a misspelt command."""

        def parse(typed: str) -> None:
            if strict and typed not in ("", "1"):
                raise Refused(self.say("wait.refused"))

        self.ask(question, parse, label=label, erase=True)

    def _more(self) -> None:
        self.wait(self.say("more"))

    def _help(self) -> None:
        table = Table.grid(padding=(0, 2))
        for name in self.commands:
            table.add_row(line(f"  {self.word_for(name)}", "bold"), line(self.say(f"does.{name}")))
        self.screen.show("", line(self.say("help.intro")), table, line(self.say("help.slash"), "dim"))


def _quit() -> None:
    raise Quit
