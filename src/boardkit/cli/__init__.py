"""The `boardkit` command."""

from __future__ import annotations

import pkgutil
from importlib import import_module
from typing import Any

import click

from boardkit import __version__
from boardkit.cli import commands
from boardkit.cli.messages import MESSAGES
from boardkit.cli.options import locale_lang
from boardkit.cli.reporting import reported, speak_utf8
from boardkit.text import did_you_mean, printable


class _Commands(click.Group):
    """Finds its commands in `boardkit.cli.commands`, and imports only the one that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        # A command named after a keyword lives in a module such as `try_`.
        modules = (module.name for module in pkgutil.iter_modules(commands.__path__))
        return sorted(name.rstrip("_") for name in modules if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in pkgutil.iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name and not module.name.startswith("_"):
                command: click.Command = import_module(f"{commands.__name__}.{module.name}").command
                command.name = cmd_name
                return command
        return None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not args[0].startswith("-") and not ctx.resilient_parsing:
            unknown = MESSAGES("command.unknown", name=args[0], hint=did_you_mean(args[0], names))
            ctx.fail(printable(unknown.render(locale_lang())))
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        speak_utf8()
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> object:
        with reported(ctx):
            return super().invoke(ctx)


@click.group("boardkit", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, "-V", "--version", message="boardkit %(version)s")
def main() -> None:
    """Play, check, balance and print board games written in YAML.

    To begin, `boardkit packs` lists the games and `boardkit play PACK` starts one.
    """
