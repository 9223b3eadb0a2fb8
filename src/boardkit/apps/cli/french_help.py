"""Translates `--help` into French. Any text that `french_help.yaml` lacks stays in English."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from functools import cache
from typing import TypeVar

import click

from boardkit.text.locales import read_messages

_CommandT = TypeVar("_CommandT", bound=click.Command)


@cache
def french_texts() -> dict[str, str]:
    return {key: str(text) for key, text in read_messages("french_help").items()}


def help_keys(command: click.Command, option: click.Option) -> tuple[str, str]:
    """The keys to look up for a flag's help, in order: the one for this command, then the one for all commands."""
    flag = max(option.opts, key=len)
    return f"{command.name} {flag}", flag


def in_french(command: _CommandT) -> _CommandT:
    """A copy of the command, with its help translated."""
    texts, french = french_texts(), copy(command)
    french.help = texts.get(str(command.name), command.help)
    french.params = [copy(param) for param in command.params]
    for option in french.params:
        if isinstance(option, click.Option):
            option.help = next((texts[key] for key in help_keys(command, option) if key in texts), option.help)
            option.metavar = option.metavar and texts.get(option.metavar, option.metavar)
    french.context_class = FrenchContext
    return french


class _FrenchHelpFormatter(click.HelpFormatter):
    """A help formatter that translates click's own words, such as "Usage" and "default", into French."""

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args.replace("COMMAND", "COMMANDE"), "Utilisation : ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(f"{french_texts().get(heading, heading)} ")

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        def worded(flags: str, text: str) -> str:
            text = french_texts()["--help"] if flags.endswith("--help") else text
            return text.replace("[default:", "[par défaut :").replace("[required]", "[obligatoire]")

        super().write_dl([(flags, worded(flags, text)) for flags, text in rows], col_max, col_spacing)


class FrenchContext(click.Context):
    formatter_class = _FrenchHelpFormatter
