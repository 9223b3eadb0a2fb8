"""Reads one line of input, either from a person at a terminal or from a pipe."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable

from boardkit.text import printable

_MAX_LINE_LENGTH = 10_000
_PROMPT_REFRESH_SECONDS = 0.25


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
