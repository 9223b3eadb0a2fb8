"""Who plays a game, and with which options."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count

from boardkit.engine import limits
from boardkit.engine.model import Material, Option, OptionValue
from boardkit.errors import SetupError
from boardkit.text import UNPRINTABLE, did_you_mean, printable
from boardkit.text.catalogs import ENGINE as MESSAGES

DEFAULT_SKILL = 0.6
_MAX_AGE = 150
_BOOLEAN_WORDS = dict.fromkeys(("true", "yes", "on", "oui", "vrai", "1"), True)
_BOOLEAN_WORDS |= dict.fromkeys(("false", "no", "off", "non", "faux", "0"), False)


class FunctionBot(str):
    """The name of a bot that was given as a function, such as `cautious()`, with that function attached.

    It is a string so that views, saves and reports can treat it like any other bot's name.
    """

    function: Callable[..., object]

    def __new__(cls, function: Callable[..., object], name: str | None = None) -> FunctionBot:
        name = name or f"{getattr(function, '__name__', type(function).__name__).strip('<>_')}()"
        bot = super().__new__(cls, name)
        bot.function = function
        return bot

    def __reduce__(self) -> tuple[object, ...]:
        return FunctionBot, (self.function, str(self))

    def __deepcopy__(self, memo: object) -> FunctionBot:
        return self


@dataclass(frozen=True, slots=True, init=False)
class Player:
    """A person, or a bot. `bot` is the name of one of the pack's bots, or a function that takes a `Situation`.

    `skill` is the probability of passing a challenge. A seat that has one is never asked a challenge: chance settles
    it. A bot's is 0.6 unless given. A player with no name is given one.
    """

    name: str = ""
    age: int | None = None
    bot: str | None = None
    skill: float | None = None

    def __init__(
        self,
        name: str = "",
        age: int | None = None,
        bot: str | Callable[..., object] | None = None,
        skill: float | None = None,
    ) -> None:
        given = {"name": name, "age": age, "bot": FunctionBot(bot) if callable(bot) else bot, "skill": skill}
        for field, value in given.items():
            object.__setattr__(self, field, value)


def with_distinct_bots(players: Iterable[Player]) -> list[Player]:
    """Numbers the bots that are different functions with the same name, such as two lambdas."""
    functions: dict[str, object] = {}
    renamed = []
    for player in players:
        if isinstance(bot := player.bot, FunctionBot):
            names = (str(bot) if number == 1 else f"{bot}#{number}" for number in count(1))
            name = next(name for name in names if functions.setdefault(name, bot.function) == bot.function)
            player = replace(player, bot=FunctionBot(bot.function, name))
        renamed.append(player)
    return renamed


def seat_players(
    players: int | Iterable[str | Player], rules: Material, bots: Collection[str], lang: str
) -> tuple[Player, ...]:
    """Validates the players, and gives a default name to each one who has none."""
    if isinstance(players, (str, Player)) or not isinstance(players, (tuple, int, Iterable)):
        raise SetupError(MESSAGES("setup.players_form", value=repr(players)))
    listed = None if isinstance(players, int) else list(players)
    size = players if isinstance(players, int) else len(listed or ())
    if not rules.min_players <= size <= rules.max_players:
        raise SetupError(MESSAGES("setup.player_count", min=rules.min_players, max=rules.max_players, count=size))
    seated: dict[str, Player] = {}
    for seat, given in enumerate(listed or [Player()] * size):
        player = _validated_player(given if isinstance(given, Player) else Player(given), bots)
        if not player.name:
            default = MESSAGES("player.bot" if player.bot else "player.person", number=seat + 1)
            player = replace(player, name=default.render(lang))
        if player.name in seated:
            raise SetupError(MESSAGES("setup.same_name", name=player.name))
        seated[player.name] = player
    return tuple(with_distinct_bots(seated.values()))


def _validated_player(player: Player, bots: Collection[str]) -> Player:
    name, age, bot, skill = player.name, player.age, player.bot, player.skill
    if not isinstance(name, str):
        raise SetupError(MESSAGES("setup.players_form", value=repr(name)))
    if len(name) > limits.NAME_LENGTH or UNPRINTABLE.search(name) or "\n" in name or "\t" in name:
        raise SetupError(MESSAGES("setup.name", name=repr(name[:60]), limit=limits.NAME_LENGTH))
    if age is not None and (type(age) is not int or not 0 <= age <= _MAX_AGE):
        raise SetupError(MESSAGES("setup.age", name=name, value=repr(age)))
    if bot is not None and not isinstance(bot, FunctionBot) and (not isinstance(bot, str) or bot not in bots):
        raise SetupError(MESSAGES("setup.bot", bot=str(bot), known=sorted(bots), hint=did_you_mean(bot, bots)))
    if skill is not None and (isinstance(skill, bool) or not isinstance(skill, (int, float)) or not 0 <= skill <= 1):
        raise SetupError(MESSAGES("setup.skill", value=repr(skill)))
    if bot is not None and skill is None:
        skill = DEFAULT_SKILL
    if type(player) is Player and skill is player.skill and name == name.strip():
        return player
    return Player(name.strip(), age, bot, skill)


def choose_options(given: Mapping[str, object], options: Mapping[str, Option]) -> dict[str, OptionValue]:
    """Gives every option a value. Text such as `"10"` or `"yes"` is converted to the option's type."""
    for name in given:
        if name not in options:
            known = list(options) or "–"
            raise SetupError(MESSAGES("setup.option", name=str(name), known=known, hint=did_you_mean(name, options)))
    return {
        name: _parse_option(option, given[name]) if name in given else option.default
        for name, option in options.items()
    }


def _parse_option(option: Option, value: object) -> OptionValue:
    written = str(value).strip()
    if option.choices is not None:
        if written not in option.choices:
            known, hint = list(option.choices), did_you_mean(written, option.choices)
            raise SetupError(MESSAGES("setup.option_choice", name=option.id, value=written, known=known, hint=hint))
        return int(written) if type(option.default) is int and written.isdecimal() else written
    if isinstance(option.default, bool):
        if written.lower() not in _BOOLEAN_WORDS:
            raise SetupError(MESSAGES("setup.option_flag", name=option.id, value=written))
        return _BOOLEAN_WORDS[written.lower()]
    if isinstance(option.default, int):
        largest = limits.NUMBER if option.max is None else option.max
        if len(written) > 20 or not written.removeprefix("-").isdecimal() or not option.min <= int(written) <= largest:
            raise SetupError(
                MESSAGES("setup.option_number", name=option.id, value=written, min=option.min, max=largest)
            )
        return int(written)
    return printable(written)
