"""Drives the terminal front end as a person would: by reading what is shown, and typing."""

import io
import os
import re
import sys
from contextlib import redirect_stdout
from unittest import mock

from click.testing import CliRunner

from boardkit.apps.cli import main
from boardkit.apps.cli.terminal.session import play_in_terminal
from support.games import bundled, feed

_KEY = re.compile(r"(?:^|\s)\s(\d+|[a-z])\. ", re.MULTILINE)
_SUM = re.compile(r"(?:sum from|somme de|can type is|possible est) (\d+)")


def run(*arguments, typed=(), **environment):
    """Runs the command in this process, with lines piped to it."""
    piped = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(main, list(map(str, arguments)), piped, environment, catch_exceptions=False)


def any_reply(shown, rng):
    """Something sensible to type after `shown`, which ends with a prompt."""
    *above, prompt = shown.rstrip().splitlines()
    if re.search("Enter|Entrée", prompt):
        return ""
    since = re.split(r"^.*> .*$", "\n".join(above), flags=re.MULTILINE)[-1]
    if bid := _SUM.search(since):
        return rng.choice([bid[1], "0"])
    if "/pass" in since or not (keys := _KEY.findall(re.sub("│.*", "", since))):
        return rng.choice(["/pass", "12", "Volvic", "A B C"])
    return rng.choice(keys)


class _Typist(io.StringIO):
    def __init__(self, output, reply):
        super().__init__()
        self._output, self._reply = output, reply

    def readline(self, limit=-1):
        typed = self._reply(self._output.getvalue()[-6000:])
        return "" if typed is None else f"{typed}\n"


def transcript(game, *lines, then=lambda shown: None, **settings):
    """Plays a game through pipes. After the lines given, `then` replies to what is shown, or ends the input."""
    output, waiting = io.StringIO(), list(lines)
    typist = _Typist(output, lambda shown: waiting.pop(0) if waiting else then(shown))
    with redirect_stdout(output), mock.patch("sys.stdin", typist):
        play_in_terminal(game, **settings)
    return output.getvalue()


def flowing(text):
    """Text without its frames and line breaks, to look for a sentence in."""
    return " ".join(text.replace("│", " ").split())


def landed_on(kind, players=("Ana", "Bo"), cellar=("chablis",)):
    """A wine game in which Ana has just landed on a square of this kind."""
    pack = bundled("wine_cellar")
    target = next(square["id"] for square in pack.data["board"]["squares"] if square["kind"] == kind)
    before = next(end for road in pack.data["board"]["roads"] if target in road for end in road if end != target)
    cards = {0: list(cellar), 1: ["tavel", "bandol", "cahors"]}
    position = {"squares": [before, before], "cash": {0: 100, 1: 100}, "cards": cards}
    game = pack.new_game(players, 0, {"mode": "challenge"}, position=position, manual_chance=True)
    return feed(feed(game), 1, f"road:{target}")


class Terminal:
    """The command in a real pseudo-terminal, with an emulator that keeps what a person could see or scroll back to."""

    def __init__(self, *arguments, size=(80, 24), **environment):
        import pexpect
        import pyte

        self._pexpect = pexpect
        self._main, self._alternate = pyte.HistoryScreen(*size, history=10_000), pyte.Screen(*size)
        self._streams = {False: pyte.Stream(self._main), True: pyte.Stream(self._alternate)}
        self._aside = False
        self.raw = ""
        environment = os.environ | {"TERM": "xterm-256color"} | environment
        environment = {name: value for name, value in environment.items() if name not in ("COLUMNS", "LINES")}
        command = ["-m", "boardkit", *map(str, arguments)]
        self.child = pexpect.spawn(
            sys.executable, command, env=environment, dimensions=size[::-1], encoding="utf-8", timeout=60
        )
        self.child.delaybeforesend = None

    def _until(self, *patterns):
        found = self.child.expect([*patterns, self._pexpect.EOF])
        ended = found == len(patterns)
        text = self.child.before + ("" if ended else self.child.after)
        self.raw += text
        # pyte has no alternate screen of its own.
        for piece in re.split(r"(\x1b\[\?1049[hl])", text):
            if piece.startswith("\x1b[?1049"):
                self._aside = piece.endswith("h")
            else:
                self._streams[self._aside].feed(piece)
        return not ended

    def prompt(self):
        """Waits for the next prompt, and says whether there was one before the program ended."""
        # Each prompt begins by asking for bracketed paste, and is drawn once the cursor shows again.
        return self._until(r"\x1b\[\?2004h") and self._until(r"\x1b\[\?25h")

    def type(self, line=""):
        self.child.send(line + "\r")
        return self.prompt()

    def status(self):
        self._until()
        self.child.close()
        return self.child.exitstatus

    @property
    def screen(self):
        return "\n".join(row.rstrip() for row in (self._alternate if self._aside else self._main).display).rstrip()

    @property
    def everything(self):
        """The screen and all that has scrolled off it."""
        rows = ("".join(row[x].data for x in range(self._main.columns)) for row in self._main.history.top)
        return flowing(" ".join([*rows, *self._main.display, *self._alternate.display]))
