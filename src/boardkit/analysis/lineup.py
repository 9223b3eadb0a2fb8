"""The players of an analysed game: who they are, how they choose, and whether they can finish without a host."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.bots import random_bot
from boardkit.engine.model import Option
from boardkit.engine.players import DEFAULT_SKILL, Player, with_distinct_bots
from boardkit.errors import BoardkitError
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.game.situation import Bot

DEFAULT_BOT = "greedy"
_TYPICAL_OPTION_VALUE = 20

Lineup: TypeAlias = int | Iterable[str | Player | Bot] | None
"""Either a number of `greedy` bots, or a list with a bot's name, a function or a `Player` for each seat."""
BEST = "best"


def seated(pack: Pack, players: Lineup, usual: int) -> tuple[Player, ...]:
    """The players asked for. By default, as many bots as the pack allows nearest to `usual`."""
    if players is None:
        players = min(pack.player_counts, key=lambda count: abs(count - usual))
    if isinstance(players, str | Player) or not isinstance(players, int | Iterable):
        raise AnalysisError(MESSAGES("error.players", value=repr(players)))
    if isinstance(players, int):
        if players not in pack.player_counts:
            # Starting such a game makes the engine raise its own error about the number of players.
            pack.new_game(players)
        players = [DEFAULT_BOT] * players
    bots = (one.removeprefix("@") if isinstance(one, str) else one for one in players)
    return tuple(with_distinct_bots(Player(bot=one) if isinstance(one, str) or callable(one) else one for one in bots))


def bot_label(player: Player) -> str:
    """A player's bot, written as in `--players` but without the @."""
    return f"{player.bot}" if player.skill in (None, DEFAULT_SKILL) else f"{player.bot}:{player.skill}"


def format_settings(values: Mapping[str, object]) -> str:
    """Options or constants as `NAME=VALUE`, with booleans written as in YAML."""
    written = {name: str(value).lower() if isinstance(value, bool) else value for name, value in values.items()}
    return ", ".join(f"{name}={value}" for name, value in written.items())


def check_count(name: str, value: object) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or value < 1:
        raise AnalysisError(MESSAGES("error.count", name=name, value=repr(value)))


def refuse_a_clock(game: Game, *, suggest_flags: bool = True) -> None:
    """Refuses a game with a time limit. Only a host can say that time is up, so bots would play it for ever."""
    if game.time_limit is None:
        return
    ways_out = _settings_without_clock(game) if suggest_flags else ()
    settings = [format_settings({name: value}) for name, value in ways_out]
    raise AnalysisError(MESSAGES("error.clock.option", settings=settings) if settings else MESSAGES("error.clock"))


def _settings_without_clock(game: Game) -> Iterator[tuple[str, object]]:
    """Yields each option and value that, changed alone, would remove the game's time limit."""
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
        # Try 0, which may switch the clock off, and other numbers, which may switch on another way to end.
        return option.default, option.min, _TYPICAL_OPTION_VALUE, option.min + 1
    return (option.default,)


class Strategy(Enum):
    BEST = auto()
    EVEN = auto()
    FIXED = auto()


class End(NamedTuple):
    winners: tuple[int, ...]
    lost: bool
    payoffs: tuple[float, ...] = ()
    """It is empty if the pack has no `payoff`."""

    def payoff(self, seat: int) -> float:
        return self.payoffs[seat] if self.payoffs else float(seat in self.winners)


def strategy_of(pack: Pack, player: Player) -> Strategy:
    if player.bot == BEST and BEST not in pack.bots:
        return Strategy.BEST
    return Strategy.EVEN if pack.bots.get(player.bot or "") is random_bot else Strategy.FIXED


def camps(seats: int, ends: Collection[End]) -> list[tuple[int, ...]]:
    """Groups the seats that always get the same result, whether or not the pack calls them a team."""
    groups: dict[tuple[float, ...], list[int]] = {}
    for seat in range(seats):
        groups.setdefault(tuple(end.payoff(seat) for end in ends), []).append(seat)
    return list(map(tuple, groups.values()))


def best_camps(strategies: Sequence[Strategy], ends: Collection[End]) -> list[tuple[int, ...]]:
    """The `@best` seats, by camp. With three camps, rival `@best`s are refused: two could gang up on the third."""
    every = camps(len(strategies), ends)
    best = [seats for camp in every if (seats := tuple(seat for seat in camp if strategies[seat] is Strategy.BEST))]
    if len(best) > 1 and len(every) > 2:
        raise AnalysisError(MESSAGES("error.best.sides"))
    return best
