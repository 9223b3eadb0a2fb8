"""All terminal output goes through here. It strips control characters, pages long output, and erases secrets."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

from rich.console import Console, Group, RenderableType
from rich.control import Control
from rich.segment import ControlType, Segment, Segments

from boardkit.apps.cli.terminal.keyboard import LiveKeyboard, PlainKeyboard
from boardkit.apps.cli.terminal.wording import as_printed

_WIDEST = 132
_SHORTEST = 10
_Line = list[Segment]


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # By default rich exits with a failure status here. Raising lets our own handler exit quietly.
        raise BrokenPipeError


class Screen:
    def __init__(self) -> None:
        self._console = _Console(markup=False, emoji=False, highlight=False)
        #: Whether both standard input and standard output are terminals, and not pipes.
        self.attended = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        #: Called to pause the output when unread lines are about to scroll off the screen.
        self.when_full: Callable[[], None] | None = None
        self._capable = self._console.is_terminal and not self._console.is_dumb_terminal
        self._unread: list[_Line] = []
        self._asides = 0
        #: The number of lines printed since the last wipe, or since the temporary screen was opened.
        self._drawn = 0

    @property
    def width(self) -> int:
        return min(self._console.width, _WIDEST)

    @property
    def height(self) -> int:
        return max(self._console.height, _SHORTEST)

    @cached_property
    def _keyboard(self) -> LiveKeyboard | PlainKeyboard:
        return LiveKeyboard() if self.attended and self._capable else PlainKeyboard()

    def lines(self, *parts: RenderableType) -> list[_Line]:
        options = self._console.options.update(width=self.width)
        drawn = self._console.render_lines(Group(*parts), options, pad=False)
        return [_trimmed([Segment(as_printed(piece.text), piece.style) for piece in one]) for one in drawn]

    def show(self, *parts: RenderableType, room_after: int = 0) -> None:
        """Prints the parts. It pauses first if they and `room_after` more lines would scroll unread text away."""
        lines, page = self.lines(*parts), self.height - 2
        if self.attended and self.when_full is not None:
            if self._unread and len(self._unread) + len(lines) + room_after > page:
                self.when_full()
            while len(lines) > page:
                self._print(lines[:page])
                del lines[:page]
                self.when_full()
        self._print(lines)

    def show_unwrapped(self, words: str) -> None:
        """Prints a line without wrapping it, so that a command in it can be copied whole."""
        self._print([[Segment(as_printed(words))]])

    def _print(self, lines: list[_Line]) -> None:
        self._console.print(Segments(piece for one in lines for piece in (*one, Segment.line())), crop=False)
        self._unread = [*self._unread, *lines][-self.height :]
        self._drawn += len(lines)

    def read(self, label: Callable[[], str], deadline: float | None = None, erase: bool = False) -> str:
        self._unread = []
        return self._keyboard.read(label, deadline, erase)

    def linger(self, seconds: float) -> None:
        if seconds and self._console.is_terminal:
            time.sleep(seconds)

    def wipe(self) -> None:
        """Erases line by line, since the old Windows console ignores "clear" and iTerm2 keeps cleared text."""
        drawn, self._drawn, self._unread = self._drawn, 0, []
        if self._capable:
            erase = Control((ControlType.ERASE_IN_LINE, 2))
            upwards = [Control((ControlType.CURSOR_UP, 1)), erase] * (drawn + self.height)
            self._console.control(Control(ControlType.CARRIAGE_RETURN), erase, *upwards)
        elif self.attended:
            self._console.line(self.height)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Opens a temporary screen that is erased on exit. Lines that have not been read are copied to its top."""
        self._asides += 1
        try:
            if self._capable and self._asides == 1:
                unread, self._unread, self._drawn = self._unread, [], 0
                # Use the terminal's alternate screen, which has no scrollback in which to find secrets later.
                self._console.set_alt_screen(True)
                self._console.clear()
                self._print(unread)
            yield
        finally:
            self._asides -= 1
            self.wipe()
            if self._capable and not self._asides:
                self._console.set_alt_screen(False)


def _trimmed(line: _Line) -> _Line:
    """Removes a line's trailing spaces, which would wrap onto a new line if the window were made narrower."""
    while line and not line[-1].text.strip(" ") and not (line[-1].style and line[-1].style.reverse):
        line.pop()
    if line and not (line[-1].style and line[-1].style.reverse):
        line[-1] = Segment(line[-1].text.rstrip(" "), line[-1].style)
    return line
