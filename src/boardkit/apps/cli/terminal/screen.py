"""All terminal input and output. Output has no control characters, is paged if long, and its secrets are erased."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

from rich.console import Console, Group, RenderableType
from rich.control import Control
from rich.segment import ControlType, Segment, Segments

from boardkit.apps.cli.terminal.wording import as_printed
from boardkit.text import printable

_MAX_LINE_LENGTH = 10_000
_PROMPT_REFRESH_SECONDS = 0.25
_MAX_SCREEN_COLUMNS = 132
_MIN_SCREEN_LINES = 10
_StyledLine = list[Segment]


class OutOfTime(Exception):
    """The deadline passed before the line was entered. `typed` holds the text that was typed so far."""

    def __init__(self, typed: str = "") -> None:
        self.typed = typed


class PlainKeyboard:
    """Reads lines from standard input. It cannot interrupt a read, so it rejects a late line when it arrives."""

    def read(self, label: Callable[[], str], deadline: float | None, erase: bool) -> str:
        """Reads a line after `label`. Raises EOFError, or OutOfTime once `time.monotonic()` passes `deadline`."""
        print(printable(label()), end="", flush=True)
        typed = sys.stdin.readline(_MAX_LINE_LENGTH) if sys.stdin else ""
        if not typed:
            print()
            raise EOFError
        typed = typed.rstrip("\r\n")
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            print(printable(typed))
        if deadline is not None and time.monotonic() > deadline:
            raise OutOfTime
        return typed


class LiveKeyboard:
    """Reads lines with line editing, and redraws the prompt regularly so that a countdown in it stays current."""

    def __init__(self) -> None:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.history import DummyHistory
        from prompt_toolkit.output import create_output
        from prompt_toolkit.output.vt100 import Vt100_Output

        output = create_output()
        if isinstance(output, Vt100_Output):
            # Turn off cursor position requests: we don't need them, and each costs a second if it is unanswered.
            output.enable_cpr = False
        # Input history is disabled, because the up arrow would reveal the previous player's secret answer.
        self._prompt_session: PromptSession[str] = PromptSession(history=DummyHistory(), output=output)

    def read(self, label: Callable[[], str], deadline: float | None, erase: bool) -> str:
        import asyncio

        app = self._prompt_session.app
        app.erase_when_done = erase

        async def keep_time() -> None:
            shown = label()
            while deadline is None or time.monotonic() < deadline:
                await asyncio.sleep(_PROMPT_REFRESH_SECONDS)
                if shown != (shown := label()):
                    app.invalidate()
            if not app.is_done:
                app.exit(exception=OutOfTime(app.current_buffer.text))

        def start() -> None:
            app.create_background_task(keep_time())

        if deadline is not None and time.monotonic() > deadline:
            raise OutOfTime
        return self._prompt_session.prompt(lambda: printable(label()), pre_run=start)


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
