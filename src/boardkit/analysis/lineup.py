"""Who sits at a table that is analysed, and whether the game can end without a host."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.engine.model import Option
from boardkit.engine.players import DEFAULT_SKILL, Player
from boardkit.errors import BoardkitError
from boardkit.game.game import Game
from boardkit.game.pack import Pack

DEFAULT_BOT = "greedy"
_SOME_NUMBER = 20

Lineup: TypeAlias = int | Iterable[str | Player] | None
"""A number of `greedy` bots, or a bot's name or a `Player` for each seat."""


def seated(pack: Pack, players: Lineup, usual: int) -> tuple[Player, ...]:
    """The players asked for, or else as near to `usual` bots as the pack allows."""
    if players is None:
        players = min(pack.player_counts, key=lambda count: abs(count - usual))
    if isinstance(players, str | Player) or not isinstance(players, int | Iterable):
        raise AnalysisError(MESSAGES("error.players", value=repr(players)))
    if isinstance(players, int):
        if players not in pack.player_counts:
            # The engine words the refusal.
            pack.new_game(players)
        players = [DEFAULT_BOT] * players
    return tuple(Player(bot=one.removeprefix("@")) if isinstance(one, str) else one for one in players)


def bot_label(player: Player) -> str:
    """A bot as `--players` writes it, without the @."""
    return f"{player.bot}" if player.skill in (None, DEFAULT_SKILL) else f"{player.bot}:{player.skill}"


def check_count(name: str, value: object) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or value < 1:
        raise AnalysisError(MESSAGES("error.count", name=name, value=repr(value)))


def refuse_a_clock(game: Game) -> None:
    """Only a host can say that time is up, so bots would play such a game for ever."""
    if game.time_limit is None:
        return
    settings = [f"{name}={str(value).lower() if isinstance(value, bool) else value}" for name, value in _untimed(game)]
    raise AnalysisError(MESSAGES("error.clock.option", settings=settings) if settings else MESSAGES("error.clock"))


def _untimed(game: Game) -> Iterator[tuple[str, object]]:
    """Each change of one option that gives a game without a clock."""
    for name, option in game.pack.options.items():
        for value in _values_to_try(option):
            try:
                other = game.pack.new_game(game.players, 0, {**game.options, name: value})
            except BoardkitError:
                continue
            if other.time_limit is None:
                yield name, value
                if option.choices is None:
                    break


def _values_to_try(option: Option) -> Iterable[object]:
    if option.choices is not None:
        return option.choices
    if isinstance(option.default, bool):
        return False, True
    if isinstance(option.default, int):
        # A 0 may switch a clock off, and another number may switch on what replaces it.
        return option.default, option.min, _SOME_NUMBER, option.min + 1
    return (option.default,)
