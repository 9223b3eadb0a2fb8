"""Menus and prompts. A prompt repeats until its input is valid, and runs the commands that work everywhere."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count, islice, product
from string import ascii_lowercase
from typing import Generic, NamedTuple, TypeVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from boardkit import BoardkitError
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import Wording, known_words, line
from boardkit.text import Text as PackText
from boardkit.text import fold, translate, wordings

_Value = TypeVar("_Value")
_PROMPT = "> "
_GRAINS = 12
# After this many invalid lines in a row, piped input is assumed to be an endless loop, and we stop.
_PIPE_PATIENCE = 100
_Choice = TypeVar("_Choice", covariant=True)
_SMALL_NUMBER = re.compile(r"\W*\d{1,2}(?!\d)")
_SHORTEST_PREFIX = 3
_COMFORTABLE_ROWS = 8


@dataclass(frozen=True)
class Item(Generic[_Choice]):
    label: str
    value: _Choice
    note: Text | None = None
    """Extra text that is drawn after the label."""
    aliases: tuple[str, ...] = ()
    """Other inputs that select this item. An empty string means that Enter alone selects it."""
    contents: tuple[str, ...] = ()
    """The labels in the submenu that this item opens. Typing one of them also selects this item."""


class Menu(Generic[_Choice]):
    def __init__(self, items: Sequence[Item[_Choice]]) -> None:
        self.items = items
        # Use letters as keys if any label starts with a number: key 2 beside the label "3" would be confusing.
        if any(_SMALL_NUMBER.match(item.label) for item in items):
            letters = ("".join(key) for length in count(1) for key in product(ascii_lowercase, repeat=length))
            self.keys = list(islice(letters, len(items)))
        else:
            self.keys = [str(number) for number in range(1, len(items) + 1)]

    def names(self, typed: str) -> bool:
        """Whether the typed text is exactly the key or the full name of an item."""
        return self._exactly(typed) is not None

    def _exactly(self, typed: str) -> Item[_Choice] | None:
        if (key := typed.lower().rstrip(".)")) in self.keys:
            return self.items[self.keys.index(key)]
        # Compare in lower case first, because `fold` removes punctuation and would confuse -3 with 3.
        found = [item for item in self.items if typed.lower() in map(str.lower, (item.label, *item.aliases))]
        if not found and (words := fold(typed)) and not typed.startswith("-"):
            found = [item for item in self.items if words in map(fold, (item.label, *item.aliases))]
        return found[0] if len(found) == 1 else None

    def find(self, typed: str) -> Item[_Choice] | None:
        """The item with this key or name, or else the only item that has a word starting with the typed text."""
        exact, words = self._exactly(typed), fold(typed)
        if exact is not None or not words:
            return exact
        if words.isdecimal():
            found = [item for item in self.items if re.findall(r"-?\d+(?:[.,\s]\d+)*", item.label)[:1] == [typed]]
            # When the keys are numbers, a small number is a mistyped key, so it must not match a label.
            found = [] if self.keys[0] == "1" and _SMALL_NUMBER.match(typed) else found
        else:
            # A text of one or two letters must match a whole word. A longer text may match the start of a word.
            sought = f" {words}" if len(words) >= _SHORTEST_PREFIX else f" {words} "
            found = [item for item in self.items if sought in f" {fold(item.label)} "]
            found = found or [item for item in self.items if sought in f" {fold(' '.join(item.contents))} "]
        return found[0] if len(found) == 1 else None

    def drawn(self, width: int, height: int) -> RenderableType:
        """Lays out the menu with one item on each line, or in several columns if it is long and they fit."""
        labels = [Text(" ").join(filter(None, (line(item.label), item.note))) for item in self.items]
        widest = max(label.cell_len for label in labels) + len(self.keys[-1]) + 5
        wanted = -(-len(labels) // max(min(height, _COMFORTABLE_ROWS), 1))
        columns = max(min(wanted, width // widest), 1)
        rows = -(-len(labels) // columns)
        table = Table.grid(padding=(0, 1))
        for _ in range(columns):
            table.add_column(justify="right", no_wrap=True)
            table.add_column(overflow="fold")
        cells = [(line(f"  {key}.", "bold cyan"), label) for key, label in zip(self.keys, labels, strict=True)]
        for row in range(rows):
            table.add_row(*(cell for pair in cells[row::rows] for cell in pair))
        return table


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
        self._pack_words: dict[str, PackText] = {}
        screen.when_full = self._more

    def also_call(self, name: str, word: PackText) -> None:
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
