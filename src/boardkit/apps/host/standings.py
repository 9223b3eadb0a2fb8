"""How near each player is to winning, the order in which they finish, and what decided the game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from boardkit import Game, Pack, RuleError
from boardkit.bots.aims import read_aims
from boardkit.engine.events import RankEvent
from boardkit.engine.goals import as_seat, goal_progress
from boardkit.engine.model import OptionValue
from boardkit.engine.runner import Runner
from boardkit.game.internals import compiled, config_of, state_of
from boardkit.rules.words import Words


class Measure(NamedTuple):
    """One figure of a player's progress, such as 2 decks of 3."""

    name: str
    value: int
    need: int | None
    declared: bool = False
    """Whether it comes from the pack's `progress`, so that nothing else on a screen shows it."""

    def figure(self, words: Words) -> str:
        return str(self.value) if self.need is None else words.say("progress.of", value=self.value, need=self.need)

    @property
    def nearness(self) -> float:
        """A number that is higher for a player who is nearer. Having more than enough does not raise it."""
        return min(self.value / self.need, 1) if self.need else self.value


def open_goals(game: Game) -> Sequence[int]:
    """The seats whose goal may be shown on a shared screen, because they have no hidden card or variable."""
    view = game.view()
    secrets = [name for name, variable in game.pack.rules.variables.items() if variable.secret and variable.per_player]
    hiding = {zone["seat"] for zone in view["zones"].values() if None in zone["cards"]}
    return [
        player["seat"]
        for player in view["players"]
        if not player["hidden"]
        and player["seat"] not in hiding
        and all(player["variables"][name] is not None for name in secrets)
    ]


def progress(game: Game, seat: int, words: Words, *, with_goal: bool) -> list[Measure]:
    """A seat's progress, the weightiest figure first. Its goal card may be secret, so it counts only `with_goal`."""
    table = Runner(config_of(game), state_of(game))
    goal = goal_progress(table, seat) if with_goal else None
    cards = [Measure(words.card(goal["card"]), len(goal["held"]), goal["need"])] if goal else []
    return [*cards, *_declared(table, seat, words), *_on_the_way(game, seat, words)]


def _declared(table: Runner, seat: int, words: Words) -> Iterator[Measure]:
    for name, value, need, applies in table.program.progress:
        # A figure that cannot be worked out is left off the screen, since it must never stop a game.
        with suppress(RuleError, TypeError, ArithmeticError):
            if as_seat(table, seat, applies):
                yield Measure(words.text(name), as_seat(table, seat, value), need and as_seat(table, seat, need), True)


def _on_the_way(game: Game, seat: int, words: Words) -> Iterator[Measure]:
    """The progress that needs no `progress` section: a score to reach, pieces to bring home, a track to run."""
    rules, state = game.pack.rules, state_of(game)
    for name, need in _scores_to_reach(game.pack, tuple(game.options.items())).items():
        if isinstance(score := state.variables[name][seat], int):
            yield Measure(words.text(rules.variables[name].name or name), score, need)
    if left := _steps_left(game, seat):
        yield Measure(words.say("progress.home"), left.count(0), len(left))
    if state.squares and rules.track is not None and rules.track.overshoot != "wrap":
        yield Measure(words.say("progress.square"), rules.squares[state.squares[seat]].number, rules.track.length)


@lru_cache(maxsize=8)
def _scores_to_reach(pack: Pack, options: tuple[tuple[str, OptionValue], ...]) -> dict[str, int]:
    races, variables = read_aims(compiled(pack).tree, pack.rules, dict(options)).races, pack.rules.variables
    return {
        name: round(start + span)
        for name, span in races.items()
        if span > 0
        and variables[name].name
        and not variables[name].secret
        and type(start := variables[name].start) is int
    }


def _steps_left(game: Game, seat: int) -> list[int]:
    """For each of a seat's pieces that has a home, its distance from it."""
    groups = config_of(game).pieces.group_of
    own = (
        (groups[piece].route, square) for piece, square in state_of(game).pieces.items() if groups[piece].seat == seat
    )
    return [route.to_home.get(square, len(route.to_home)) for route, square in own if route.home is not None]


def final_order(game: Game) -> list[list[int]]:
    """The seats of a finished game, best first. Losers whom the rules do not rank are ordered by how near they were."""
    if any(event["type"] == "rank" for event in game.events()):
        return game.ranking
    words, sides = Words(config_of(game), game.lang), config_of(game).sides

    def own_nearness(seat: int) -> list[float]:
        return [*(one.nearness for one in progress(game, seat, words, with_goal=True)), -sum(_steps_left(game, seat))]

    def nearness(seat: int) -> list[float]:
        return [] if seat in game.winners else [*map(sum, zip(*map(own_nearness, sides[seat]), strict=False))]

    return [
        [*tied] for seats in game.ranking for _, tied in groupby(sorted(seats, key=nearness, reverse=True), nearness)
    ]


def winning_reason(game: Game, words: Words) -> str:
    """What made the winner, which no event tells: a score, their goal card, or the last square's legend."""
    rules, state = game.pack.rules, state_of(game)
    for event in game.events():
        if event["type"] == "rank":
            return _deciding_score(game, event, words)
    for seat in game.winners:
        goal = goal_progress(Runner(config_of(game), state), seat)
        if goal and len(goal["held"]) >= goal["need"]:
            return words.say("progress.goal_met", seat=words.holder(seat), card=words.card(goal["card"]))
        square = rules.squares[state.squares[seat]] if state.squares else None
        if (
            square
            and square.legend
            and rules.track
            and square.number == rules.track.length
            and rules.track.overshoot != "wrap"
        ):
            return words.say("event.land", kind=words.kind(square.id) or words.square(square.id), legend=square.legend)
    return ""


def _deciding_score(game: Game, rank: RankEvent, words: Words) -> str:
    """Names the first score that separates a lone winner from the runner-up."""
    if len(game.winners) != 1 or len(game.ranking) < 2:
        return ""
    winner, second = game.winners[0], game.ranking[1][0]
    for label, own, other in zip(rank.get("labels", ()), rank["scores"][winner], rank["scores"][second], strict=False):
        if own != other:
            names = {"seat": words.holder(winner), "opponent": words.holder(second), "score": words.text(label)}
            # A runner-up who is out of the game may have the better score.
            is_ahead = (own < other) == rank.get("lowest", False)
            return words.say("progress.ahead", value=words.value(own), other=words.value(other), **names) * is_ahead
    return ""
