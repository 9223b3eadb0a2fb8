"""The `boardkit` command."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import click

from boardkit import __version__
from boardkit.apps.cli.flags import current_lang, lang_option, read_lang_flag_early
from boardkit.apps.cli.french_help import FrenchContext, in_french
from boardkit.apps.cli.reporting import reported, use_utf8_streams
from boardkit.text import did_you_mean, printable
from boardkit.text.catalogs import CLI as MESSAGES
from boardkit.text.locales import main_part

_COMMANDS_BY_MODULE = {
    "playing": ("play", "resume", "replay", "try"),
    "showing": ("packs", "rules", "explain"),
    "checking": ("check", "test"),
    "authoring": ("new", "workbook", "export", "translate"),
    "outputs": ("render", "print", "publish"),
    "serving": ("serve", "studio"),
    "analysing": ("simulate", "solve", "balance"),
}


def _wants_french_help(ctx: click.Context) -> bool:
    return isinstance(ctx, FrenchContext) or main_part(current_lang(ctx)) == "fr"


class _LazyCommandGroup(click.Group):
    """A click group that imports only the module of the command that runs, so that it starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(name for names in _COMMANDS_BY_MODULE.values() for name in names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module, names in _COMMANDS_BY_MODULE.items():
            if cmd_name in names:
                command: click.Command = getattr(import_module(f"{__name__}.commands.{module}"), f"{cmd_name}_command")
                return in_french(command) if _wants_french_help(ctx) else command
        return None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        read_lang_flag_early(ctx, args)
        return super().parse_args(ctx, args)

    def get_help(self, ctx: click.Context) -> str:
        if not _wants_french_help(ctx):
            return super().get_help(ctx)
        french = in_french(self)
        settings = french.context_settings
        return click.Group.get_help(french, FrenchContext(french, None, ctx.info_name, **settings))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not args[0].startswith("-") and not ctx.resilient_parsing:
            unknown = MESSAGES("command.unknown", name=args[0], hint=did_you_mean(args[0], names))
            ctx.fail(printable(unknown.render(current_lang(ctx))))
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        use_utf8_streams()
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> object:
        with reported(ctx):
            return super().invoke(ctx)


@click.group("boardkit", cls=_LazyCommandGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, "-V", "--version", message="boardkit %(version)s")
@lang_option
def main(lang: str) -> None:
    """Play, check, balance and print board games written in YAML.

    To begin, `boardkit packs` lists the games and `boardkit play PACK` starts one.
    """
