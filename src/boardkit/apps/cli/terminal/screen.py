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

_MAX_SCREEN_COLUMNS = 132
_MIN_SCREEN_LINES = 10
_StyledLine = list[Segment]


class _PipeAwareConsole(Console):
    def on_broken_pipe(self) -> None:
        # By default rich exits with a failure status here. Raising lets our own handler exit quietly.
        raise BrokenPipeError


class Screen:
    def __init__(self) -> None:
        self._console = _PipeAwareConsole(markup=False, emoji=False, highlight=False)
        #: Whether both standard input and standard output are terminals, and not pipes.
        self.attended = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        #: Called to pause the output when unread lines are about to scroll off the screen.
        self.pause_for_reading: Callable[[], None] | None = None
        self._supports_cursor_control = self._console.is_terminal and not self._console.is_dumb_terminal
        self._unread_lines: list[_StyledLine] = []
        self._temporary_screen_depth = 0
        #: The number of lines printed since the last wipe, or since the temporary screen was opened.
        self._lines_since_wipe = 0

    @property
    def width(self) -> int:
        return min(self._console.width, _MAX_SCREEN_COLUMNS)

    @property
    def height(self) -> int:
        return max(self._console.height, _MIN_SCREEN_LINES)

    @cached_property
    def _keyboard(self) -> LiveKeyboard | PlainKeyboard:
        return LiveKeyboard() if self.attended and self._supports_cursor_control else PlainKeyboard()

    def lines(self, *parts: RenderableType) -> list[_StyledLine]:
        options = self._console.options.update(width=self.width)
        drawn = self._console.render_lines(Group(*parts), options, pad=False)
        return [_rstrip_line([Segment(as_printed(piece.text), piece.style) for piece in one]) for one in drawn]

    def show(self, *parts: RenderableType, room_after: int = 0) -> None:
        """Prints the parts. It pauses first if they and `room_after` more lines would scroll unread text away."""
        lines, page = self.lines(*parts), self.height - 2
        if self.attended and self.pause_for_reading is not None:
            if self._unread_lines and len(self._unread_lines) + len(lines) + room_after > page:
                self.pause_for_reading()
            while len(lines) > page:
                self._print_lines(lines[:page])
                del lines[:page]
                self.pause_for_reading()
        self._print_lines(lines)

    def show_unwrapped(self, words: str) -> None:
        """Prints a line without wrapping it, so that a command in it can be copied whole."""
        self._print_lines([[Segment(as_printed(words))]])

    def _print_lines(self, lines: list[_StyledLine]) -> None:
        self._console.print(Segments(piece for one in lines for piece in (*one, Segment.line())), crop=False)
        self._unread_lines = [*self._unread_lines, *lines][-self.height :]
        self._lines_since_wipe += len(lines)

    def read(self, label: Callable[[], str], deadline: float | None = None, erase: bool = False) -> str:
        self._unread_lines = []
        return self._keyboard.read(label, deadline, erase)

    def linger(self, seconds: float) -> None:
        if seconds and self._console.is_terminal:
            time.sleep(seconds)

    def wipe(self) -> None:
        """Erases line by line, since the old Windows console ignores "clear" and iTerm2 keeps cleared text."""
        drawn, self._lines_since_wipe, self._unread_lines = self._lines_since_wipe, 0, []
        if self._supports_cursor_control:
            erase = Control((ControlType.ERASE_IN_LINE, 2))
            upwards = [Control((ControlType.CURSOR_UP, 1)), erase] * (drawn + self.height)
            self._console.control(Control(ControlType.CARRIAGE_RETURN), erase, *upwards)
        elif self.attended:
            self._console.line(self.height)

    @contextmanager
    def temporary(self) -> Iterator[None]:
        """Opens a temporary screen that is erased on exit. Lines that have not been read are copied to its top."""
        self._temporary_screen_depth += 1
        try:
            if self._supports_cursor_control and self._temporary_screen_depth == 1:
                unread, self._unread_lines, self._lines_since_wipe = self._unread_lines, [], 0
                # Use the terminal's alternate screen, which has no scrollback in which to find secrets later.
                self._console.set_alt_screen(True)
                self._console.clear()
                self._print_lines(unread)
            yield
        finally:
            self._temporary_screen_depth -= 1
            self.wipe()
            if self._supports_cursor_control and not self._temporary_screen_depth:
                self._console.set_alt_screen(False)


def _rstrip_line(line: _StyledLine) -> _StyledLine:
    """Removes a line's trailing spaces, which would wrap onto a new line if the window were made narrower."""
    while line and not line[-1].text.strip(" ") and not (line[-1].style and line[-1].style.reverse):
        line.pop()
    if line and not (line[-1].style and line[-1].style.reverse):
        line[-1] = Segment(line[-1].text.rstrip(" "), line[-1].style)
    return line
