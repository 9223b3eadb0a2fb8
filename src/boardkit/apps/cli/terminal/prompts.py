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
from boardkit.apps.cli.terminal.wording import Translator, known_words, line
from boardkit.text import Text as PackText
from boardkit.text import fold, translate, wordings

_ValueT = TypeVar("_ValueT")
_PROMPT = "> "
_COUNTDOWN_BAR_WIDTH = 12
# After this many invalid lines in a row, piped input is assumed to be an endless loop, and we stop.
_MAX_REFUSALS_FROM_PIPE = 100
_ChoiceT = TypeVar("_ChoiceT", covariant=True)
_SMALL_NUMBER = re.compile(r"\W*\d{1,2}(?!\d)")
_MIN_PREFIX_LENGTH = 3
_PREFERRED_MENU_ROWS = 8


@dataclass(frozen=True)
class Item(Generic[_ChoiceT]):
    label: str
    value: _ChoiceT
    note: Text | None = None
    """Extra text that is drawn after the label."""
    aliases: tuple[str, ...] = ()
    """Other inputs that select this item. An empty string means that Enter alone selects it."""
    contents: tuple[str, ...] = ()
    """The labels in the submenu that this item opens. Typing one of them also selects this item."""


class Menu(Generic[_ChoiceT]):
    def __init__(self, items: Sequence[Item[_ChoiceT]], lettered: bool = False) -> None:
        self.items = items
        # Use letters as keys if any label starts with a number: key 2 beside the label "3" would be confusing.
        if lettered or any(_SMALL_NUMBER.match(item.label) for item in items):
            letters = ("".join(key) for length in count(1) for key in product(ascii_lowercase, repeat=length))
            self.keys = list(islice(letters, len(items)))
        else:
            self.keys = [str(number) for number in range(1, len(items) + 1)]

    def names(self, typed: str) -> bool:
        """Whether the typed text is exactly the key or the full name of an item."""
        return self._find_exact_match(typed) is not None

    def _find_exact_match(self, typed: str) -> Item[_ChoiceT] | None:
        if (key := typed.lower().rstrip(".)")) in self.keys:
            return self.items[self.keys.index(key)]
        # Compare in lower case first, because `fold` removes punctuation and would confuse -3 with 3.
        matches = [item for item in self.items if typed.lower() in map(str.lower, (item.label, *item.aliases))]
        if not matches and (words := fold(typed)) and not typed.startswith("-"):
            matches = [item for item in self.items if words in map(fold, (item.label, *item.aliases))]
        return matches[0] if len(matches) == 1 else None

    def find(self, typed: str) -> Item[_ChoiceT] | None:
        """The item with this key or name, or else the only item that has a word starting with the typed text."""
        exact, words = self._find_exact_match(typed), fold(typed)
        if exact is not None or not words:
            return exact
        if words.isdecimal():
            matches = [item for item in self.items if re.findall(r"-?\d+(?:[.,\s]\d+)*", item.label)[:1] == [typed]]
            # When the keys are numbers, a small number is a mistyped key, so it must not match a label.
            matches = [] if self.keys[0] == "1" and _SMALL_NUMBER.match(typed) else matches
        else:
            # A text of one or two letters must match a whole word. A longer text may match the start of a word.
            sought = f" {words}" if len(words) >= _MIN_PREFIX_LENGTH else f" {words} "
            matches = [item for item in self.items if sought in f" {fold(item.label)} "]
            matches = matches or [item for item in self.items if sought in f" {fold(' '.join(item.contents))} "]
        return matches[0] if len(matches) == 1 else None

    def drawn(self, width: int, height: int) -> RenderableType:
        """Lays out the menu with one item on each line, or in several columns if it is long and they fit."""
        labels = [Text(" ").join(filter(None, (line(item.label), item.note))) for item in self.items]
        widest = max(label.cell_len for label in labels) + len(self.keys[-1]) + 5
        wanted = -(-len(labels) // max(min(height, _PREFERRED_MENU_ROWS), 1))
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
        filled = min(math.ceil(_COUNTDOWN_BAR_WIDTH * left / self.seconds), _COUNTDOWN_BAR_WIDTH)
        return f"{'█' * filled}{'░' * (_COUNTDOWN_BAR_WIDTH - filled)} {left:>2} s"


class Prompter:
    def __init__(self, screen: Screen, tr: Translator) -> None:
        self.screen = screen
        self.tr = tr
        #: The handler of each command, by name. A handler that needs to abandon the prompt raises an exception.
        self.commands: dict[str, Callable[[], None]] = {"help": self._show_help, "quit": _raise_quit}
        #: Returns the live text, such as a clock, that is displayed at the start of each prompt.
        self.ticker: Callable[[], str] = str
        self._aliases: dict[str, PackText] = {}
        screen.pause_for_reading = self._wait_for_next_page

    def add_alias(self, name: str, word: PackText) -> None:
        """Adds the pack's own word as an alias of a command, unless it is too short or is already a command word."""
        folded = set(map(fold, wordings(word)))
        if all(one[:1].isalpha() and len(one) > 2 for one in folded) and folded.isdisjoint(known_words(self.tr.lang)):
            self._aliases[name] = word

    def word_for(self, name: str) -> str:
        """The word that represents a command in the help and in the welcome line."""
        return translate(self._aliases.get(name) or self.tr(f"words.{name}").split(",")[0], self.tr.lang).lower()

    def _words_for_command(self, name: str) -> set[str]:
        own = wordings(self._aliases[name]) if name in self._aliases else ()
        return self.tr.in_all_languages(f"words.{name}") | set(map(fold, own))

    def ask(
        self,
        question: Sequence[RenderableType],
        parse: Callable[[str], _ValueT],
        *,
        label: str = "",
        free: bool = False,
        claims: Callable[[str], bool] = lambda typed: False,
        hourglass: Countdown | None = None,
        erase: bool = False,
        in_sight: bool = False,
    ) -> _ValueT:
        """Shows a question and returns `parse` of the reply, asking again whenever that raises `Refused`.

        A command's word without a slash is treated as a reply if `claims` accepts it. If the reply is `free` text,
        the player is asked which they meant. A question that is already `in_sight` is redrawn only after a command.
        """

        def live_label() -> str:
            return "  ".join(filter(None, (self.ticker(), str(hourglass or ""), f"{label} {_PROMPT}".lstrip())))

        if question and not in_sight:
            self.screen.show(*question)
        refusals = 0
        while self.screen.attended or refusals < _MAX_REFUSALS_FROM_PIPE:
            typed = self.screen.read(live_label, hourglass.deadline if hourglass else None, erase).strip()
            command = self._match_command(typed, free, claims, hourglass)
            if command is not None:
                self.commands[command]()
                self.screen.show("", *question)
                continue
            try:
                if typed.startswith("/"):
                    raise Refused(self.tr("command.unknown", typed=typed[:40]))
                return parse(typed)
            except Refused as refusal:
                self.screen.show(line(str(refusal), "yellow"))
                refusals += 1
        raise BoardkitError(self.tr("pipe.stuck", count=_MAX_REFUSALS_FROM_PIPE))

    def _match_command(
        self, typed: str, free: bool, claims: Callable[[str], bool], hourglass: Countdown | None
    ) -> str | None:
        if typed in ("?", "/", "/?"):
            return "help"
        word = fold(typed)
        name = next((name for name in self.commands if word in self._words_for_command(name)), None)
        if name is None or typed.startswith("/"):
            return name
        if claims(typed):
            return None
        if not free:
            return name
        as_command = Item(self.tr("command.meant", does=self.tr(f"does.{name}")), name)
        menu: Menu[str | None] = Menu([as_command, Item(self.tr("command.not_meant"), None)])
        return self.choose([line(self.tr("command.or_answer", typed=typed), "bold")], menu, hourglass=hourglass)

    def choose(
        self,
        question: Sequence[RenderableType],
        menu: Menu[_ValueT],
        *,
        hourglass: Countdown | None = None,
        in_sight: bool = False,
    ) -> _ValueT:
        def parse(typed: str) -> _ValueT:
            item = menu.find(typed)
            if item is None:
                key = "menu.refused" if len(menu.items) > 1 else "menu.refused.one"
                raise Refused(self.tr(key, first=menu.keys[0], last=menu.keys[-1]))
            return item.value

        drawn = menu.drawn(self.screen.width, self.screen.height - len(self.screen.lines(*question)) - 3)
        return self.ask([*question, drawn], parse, claims=menu.names, hourglass=hourglass, in_sight=in_sight)

    def confirm(self, question: str) -> bool:
        def parse(typed: str) -> bool:
            for key in ("yes", "no"):
                if fold(typed) in self.tr.in_all_languages(f"words.{key}"):
                    return key == "yes"
            raise Refused(self.tr("confirm.refused"))

        return self.ask([line(question, "bold")], parse, label=self.tr("confirm.label"))

    def wait(self, label: str, *question: RenderableType, strict: bool = False) -> None:
        """Waits for Enter. If `strict`, any other input is refused, since it may be a misspelt command."""

        def parse(typed: str) -> None:
            if strict and typed not in ("", "1"):
                raise Refused(self.tr("wait.refused"))

        self.ask(question, parse, label=label, erase=True)

    def _wait_for_next_page(self) -> None:
        self.wait(self.tr("more"))

    def _show_help(self) -> None:
        table = Table.grid(padding=(0, 2))
        for name in self.commands:
            table.add_row(line(f"  {self.word_for(name)}", "bold"), line(self.tr(f"does.{name}")))
        self.screen.show("", line(self.tr("help.intro")), table, line(self.tr("help.slash"), "dim"))


def _raise_quit() -> None:
    raise Quit
