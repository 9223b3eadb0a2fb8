"""The flags and helpers that several commands share.

A command lets a `BoardkitError` or an `OSError` propagate: `reporting.py` prints it and exits with status 1.
"""

from __future__ import annotations

import json
import locale
import os
import re
from collections.abc import Callable
from functools import wraps
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import click

from boardkit import BoardkitError, Game, Pack, Player, SetupError, load_pack
from boardkit.apps.host import DEFAULT_BOT
from boardkit.apps.host.languages import known_languages
from boardkit.text import Phrase, printable, render
from boardkit.text.catalogs import CLI as MESSAGES
from boardkit.text.locales import LANGUAGES, default_language, nearest, normal_code

_LANG_CONTEXT_KEY = "boardkit.lang"
_LANG_FLAG_CONTEXT_KEY = "boardkit.lang_flag"
_CONSTANTS_CONTEXT_KEY = "boardkit.set"
_MAX_SEATS = 999
_CODES_BY_WINDOWS_LANGUAGE = {"french": "fr", "german": "de", "spanish": "es", "italian": "it", "portuguese": "pt"}

Command = TypeVar("Command", bound=Callable[..., object])
_MAX_PACE_SECONDS = 60


def locale_lang() -> str:
    """The language of the user's locale if the interface has it, and English otherwise."""
    return nearest(_system_language(), LANGUAGES) or "en"


def _system_language() -> str:
    """The language of the user's locale, such as `fr` or `oc`; English if it names none."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None)
    if name is None:
        # Windows sets none of these environment variables, and gives its locales names such as "French_France".
        try:
            name = locale.getlocale()[0]
        except ValueError:
            name = None
    language = re.split(r"[-_.@]", (name or "").lower())[0]
    return _CODES_BY_WINDOWS_LANGUAGE.get(language) or normal_code(language) or "en"


def current_lang(ctx: click.Context | None = None) -> str:
    """The language of the running command: its `--lang`, or else the locale's."""
    ctx = ctx or click.get_current_context(silent=True)
    return (ctx.meta.get(_LANG_CONTEXT_KEY) if ctx else None) or locale_lang()


def read_lang_flag_early(ctx: click.Context, args: list[str]) -> None:
    """Reads `--lang` from anywhere in the arguments before click parses them, so that `--help` obeys it too."""
    typed = [value for flag, value in pairwise(args) if flag == "--lang"]
    typed += [arg.removeprefix("--lang=") for arg in args if arg.startswith("--lang=")]
    if typed and (lang := normal_code(typed[-1])):
        ctx.meta[_LANG_CONTEXT_KEY] = ctx.meta[_LANG_FLAG_CONTEXT_KEY] = lang


def lang_is_flag() -> bool:
    """Whether the language was given with `--lang`, as opposed to taken from the system's locale."""
    return _LANG_FLAG_CONTEXT_KEY in click.get_current_context().meta


def lang_for(pack: Pack) -> str:
    """The language in which the running command shows this pack."""
    lang = current_lang()
    if not lang_is_flag():
        return nearest(_system_language(), pack.languages) or default_language(lang, pack.languages)
    if not (own := nearest(lang, pack.languages)) and not nearest(lang, LANGUAGES):
        unknown = MESSAGES("lang.unknown", lang=lang, known=known_languages(pack))
        raise click.BadParameter(unknown.render(locale_lang()), param_hint="--lang")
    return own or lang


def echo(text: Phrase | str, *, err: bool = False) -> None:
    """Prints a line in the command's language, after removing any terminal control characters."""
    click.echo(printable(render(text, current_lang())), err=err)


def require_extra(extra: str, *modules: str) -> None:
    """Raises an error that says how to install an extra, if any of its modules is missing. It imports nothing."""
    for module in modules:
        if find_spec(module) is None:
            raise BoardkitError(MESSAGES("missing_extra", extra=extra, module=module))


def parse_players(text: str, bare_bot: str | None = DEFAULT_BOT) -> list[Player]:
    """Parses `Ana:9,Bo,@greedy,Hal@greedy:0.8`. A bare number adds that many `bare_bot`s, or people if it is None."""
    players: list[Player] = []
    for entry in map(str.strip, text.split(",")):
        if not entry.isdecimal():
            players.append(_parse_player(entry))
        elif len(entry) <= len(str(_MAX_SEATS)):
            players += [Player(bot=bare_bot)] * int(entry)
        else:
            raise SetupError(MESSAGES("players.too_many", entry=entry[:20]))
    return players


def _parse_player(entry: str) -> Player:
    who, colon, detail = (part.strip() for part in entry.partition(":"))
    name, at, bot = (part.strip() for part in who.partition("@"))
    if not (bot if at else name):
        raise SetupError(MESSAGES("players.form", entry=entry))
    try:
        if at:
            return Player(name, bot=bot, skill=float(detail) if colon else None)
        return Player(name, age=int(detail) if colon else None)
    except ValueError:
        raise SetupError(MESSAGES("players.skill" if at else "players.age", entry=entry)) from None


def pack_source_argument(command: Command) -> Command:
    """Adds the PACK argument, unloaded, as the parameter `source`, and adds `--set`. `open_pack` loads the pack."""
    return click.argument("source", metavar="PACK")(set_option(command))


def named_values(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    """The click callback that parses the `NAME=VALUE` arguments of a repeatable flag."""
    values: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not name or not equals or values.setdefault(name, value) != value:
            wrong = MESSAGES("option.twice" if name in values else "option.form", name=name, entry=pair)
            raise click.BadParameter(printable(wrong.render(current_lang())), param_hint=param.opts[0])
    return values


def constants_set() -> dict[str, str]:
    return dict(click.get_current_context().meta.get(_CONSTANTS_CONTEXT_KEY, {}))


def open_pack(source: str) -> Pack:
    """Loads a pack, with its constants overridden by the running command's `--set` flags."""
    return load_pack(source, constants=constants_set())


def pack_argument(command: Callable[..., object]) -> Callable[..., object]:
    """Adds the PACK argument, and passes the loaded pack as `pack`. It is loaded after the flags are validated."""

    @wraps(command)
    def with_pack(*args: object, source: str, **kwargs: object) -> object:
        pack = open_pack(source)
        return command(*args, pack=pack, **kwargs | ({"lang": lang_for(pack)} if "lang" in kwargs else {}))

    return pack_source_argument(with_pack)


def players_option(*, bare_bot: str | None = DEFAULT_BOT) -> Callable[[Command], Command]:
    """Adds `--players` as the parameter `players`, which is None if the flag is absent."""

    def parse(ctx: click.Context, param: click.Parameter, text: str | None) -> list[Player] | None:
        try:
            return None if text is None else parse_players(text, bare_bot)
        except SetupError as error:
            raise click.BadParameter(error.text(current_lang(ctx))) from error

    return click.option(
        "--players",
        "-p",
        metavar="LIST",
        callback=parse,
        help='Who plays, as in "Ana:9,Bo,@greedy,@random:0.8": an age after a name, @ before a bot, a skill after it. '
        f"A number means that many {f'@{bare_bot}' if bare_bot else 'people'}.",
    )


def language_code(ctx: click.Context, param: click.Parameter, typed: str) -> str:
    """The click callback that validates and normalises a language code."""
    if (lang := normal_code(typed)) is None:
        raise click.BadParameter(printable(MESSAGES("lang.form", lang=typed).render(current_lang(ctx))))
    return lang


def check_pace(ctx: click.Context, param: click.Parameter, pace: float | None) -> float | None:
    # click.FloatRange would accept "nan", so the range is checked here.
    if pace is not None and not 0 <= pace <= _MAX_PACE_SECONDS:
        raise click.BadParameter(f"0 ≤ SECONDS ≤ {_MAX_PACE_SECONDS}")
    return pace


def print_log(game: Game) -> None:
    click.echo("\n".join(json.dumps(event, ensure_ascii=False) for event in game.log))


def follow_lang_flag(game: Game, lang: str) -> None:
    """Switches a saved game to the language of `--lang`. Without that flag, the game keeps its own language."""
    if lang_is_flag():
        game.lang = nearest(lang, game.pack.languages) or lang


def _store_constants(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> None:
    ctx.meta[_CONSTANTS_CONTEXT_KEY] = named_values(ctx, param, pairs)


def _store_lang(ctx: click.Context, param: click.Parameter, typed: str | None) -> str:
    if typed is not None:
        ctx.meta[_LANG_CONTEXT_KEY] = ctx.meta[_LANG_FLAG_CONTEXT_KEY] = language_code(ctx, param, typed)
    return current_lang(ctx)


def count_option(*names: str, help: str, default: int | None = None, least: int = 1) -> Callable[[Command], Command]:
    """Adds a flag that takes a whole number, which must be `least` or more."""
    return click.option(*names, type=click.IntRange(least), default=default, show_default=True, metavar="N", help=help)


def file_option(*names: str, help: str, readable: bool = True) -> Callable[[Command], Command]:
    """Adds a flag that takes the path of a file, which need not exist."""
    return click.option(*names, type=click.Path(path_type=Path, readable=readable), metavar="FILE", help=help)


def pairs_option(*names: str, metavar: str, help: str) -> Callable[[Command], Command]:
    """Adds a repeatable `NAME=VALUE` flag, whose values the command receives as a dict."""
    return click.option(*names, metavar=metavar, multiple=True, callback=named_values, help=f"{help} Can be repeated.")


lang_option = click.option(
    "--lang",
    metavar="LANG",
    # This flag is parsed first, so that an error in another flag is reported in this language.
    is_eager=True,
    callback=_store_lang,
    help=f"The language: {', '.join(LANGUAGES)}, or one of the pack's.  [default: the system's]",
)
set_option = click.option(
    "--set",
    metavar="NAME=VALUE",
    multiple=True,
    expose_value=False,
    callback=_store_constants,
    help="Change a constant, or any number by its path, such as money.start. Can be repeated.",
)
options_option = pairs_option(
    "--option",
    "options",
    metavar="NAME=VALUE",
    help="Set one of the pack's options, which `boardkit rules PACK` lists.",
)
seed_option = click.option("--seed", type=int, metavar="N", help="Fix the luck: the same seed gives the same dice.")
timer_option = click.option("--timer/--no-timer", default=True, help="Whether timed challenges have an hourglass.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the log as JSON Lines, secrets included.")
pace_option = click.option(
    "--pace",
    type=float,
    metavar="SECONDS",
    callback=check_pace,
    help="The pause before each turn that is only watched.  [default: 0.5 while people play, else 0]",
)
bot_pace_option = click.option(
    "--pace",
    type=float,
    callback=check_pace,
    default=1,
    show_default=True,
    metavar="SECONDS",
    help="The least time that a bot takes over a move.",
)
runtime_option = click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    envvar="BOARDKIT_RUNTIME",
    metavar="DIR",
    help="A folder with Pyodide's files, so that nothing is downloaded.",
)
