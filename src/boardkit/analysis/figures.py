"""The figures of a run of games, worked out from its tally."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import fsum
from typing import TypeAlias

from boardkit.analysis.estimates import Estimate, Length, Mean, share
from boardkit.analysis.lineup import End, bot_label
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.run_spec import RunSpec
from boardkit.analysis.study import Influence, influences, steep_squares
from boardkit.analysis.tally import Tally
from boardkit.analysis.trust import games_without_beating_random
from boardkit.bots import greedy_bot
from boardkit.engine.players import Player
from boardkit.game.game import Game
from boardkit.game.internals import config_of
from boardkit.game.pack import Pack
from boardkit.game.playout import MOVES_PER_ROUND
from boardkit.text.plain import command_line

_FEWEST_GAMES_TO_CHECK_BOT = 100

Source: TypeAlias = str | Sequence[str] | None
"""How a replay command names the pack: a name or path, or a list of that and its flags. None means the pack's id."""


def _total_split_wins(wins: Iterable[tuple[int, int]]) -> float:
    """Adds up wins, given as pairs of a count and the number of winners. A shared win is split equally."""
    return float(sum(Fraction(count, sharers) for count, sharers in wins if sharers))


def _length_from_counts(counts: Counter[int] | Counter[float]) -> Length | None:
    return Length(dict(sorted(counts.items()))) if counts else None


class Figures:
    """The statistics of a run. Games are numbered from 0. `wins`, `draws` and `unfinished` add up to 1."""

    def __init__(self, plan: RunSpec, tally: Tally, requested: int) -> None:
        self._spec, self._tally = plan, tally
        rules, games = plan.pack.rules, tally.games
        self.pack: Pack = plan.pack
        self.players: tuple[Player, ...] = plan.players
        self.options: Mapping[str, object] = plan.options
        self.seed: int = plan.seed
        self.rotate: bool = plan.rotate
        self.max_rounds: int = plan.max_rounds
        #: The number of games played. It is less than `requested` if the run was `interrupted`.
        self.games: int = games
        self.requested: int = requested
        self.interrupted: bool = games < requested
        seats, study = range(len(plan.players)), tally.study
        ends = Counter[tuple[int, End | None]]()
        for (_, shift, end), count in tally.ends.items():
            ends[shift, end] += count
        victories = [
            (seat, bot_label(plan.players_of(shift)[seat]), count, len(end.winners))
            for (shift, end), count in ends.items()
            for seat in (end.winners if end else ())
            if end
        ]

        def games_with(test: Callable[[End], object]) -> Estimate:
            return share(sum(count for (_, end), count in ends.items() if end and test(end)), games)

        #: The share of the games that each seat won. A shared win is split equally.
        self.wins: list[Estimate] = [
            share(_total_split_wins(one[2:] for one in victories if one[0] == seat), games) for seat in seats
        ]
        #: The share of the games in which each seat was among the winners.
        self.won: list[Estimate] = [share(sum(one[2] for one in victories if one[0] == seat), games) for seat in seats]
        means = {key: mean for key, one in tally.payoffs.items() if (mean := one.estimate())}
        #: Each seat's mean payoff in the games that ended. Without a `payoff` in the pack, it is the same as `won`.
        self.payoffs: list[Estimate] = [means.get(seat, self.won[seat]) for seat in seats]
        #: The mean payoff of one seat of each bot. It is empty if the pack has no `payoff`.
        self.bot_payoffs: dict[str, Estimate] = {key: mean for key, mean in means.items() if isinstance(key, str)}
        self.draws: Estimate = games_with(lambda end: not end.winners)
        #: The share of the games that every player lost. `draws` includes them.
        self.lost: Estimate = games_with(lambda end: end.lost)
        self.unfinished: Estimate = share(sum(count for (_, end), count in ends.items() if end is None), games)
        teams: list[tuple[int, ...]] = sorted(set(config_of(plan.new_game(0)).sides))
        won_games = {end for _, end in ends if end and end.winners}
        is_together = bool(won_games) and all(len(end.winners) == len(seats) for end in won_games)
        #: The groups of seats that win and lose together: the teams, or all seats if every win was shared by all.
        self.sides: list[tuple[int, ...]] = [tuple(seats)] if is_together else teams
        #: The share of the games that each bot won, from any of its seats.
        self.bots: dict[str, Estimate] = {
            bot: share(_total_split_wins(one[2:] for one in victories if one[1] == bot), games)
            for bot in map(bot_label, plan.players)
        }
        held = defaultdict[str, list[tuple[int, int]]](list)
        for (_, card, sharers), count in tally.missions.items():
            held[card].append((count, sharers))
        #: For each goal card, the share of wins among the players who ended a game with it.
        self.missions: dict[str, Estimate] = {
            card: share(_total_split_wins(wins), sum(count for count, _ in wins)) for card, wins in sorted(held.items())
        }
        #: The mean of each measure over all seats; None if it never gave a number.
        self.measures: dict[str, Estimate | None] = {name: self._measure_mean(name, None) for name in plan.measures}
        #: The number of games behind `stops`, `influences`, `payments`, `lead_changes` and `comebacks`.
        self.studied: int = study.games
        self.influences: list[Influence] = influences(plan.pack, study, len(seats))
        paid = {cause: mean.padded(study.games).estimate() for cause, mean in sorted(study.payments.items())}
        #: The mean amount of money that each cause moves in a game, largest first.
        self.payments: dict[str, Estimate] = dict(
            sorted(((cause, mean) for cause, mean in paid.items() if mean), key=lambda one: -one[1].value)
        )
        self._steep_squares = steep_squares(plan.pack, study)
        self.lead_changes: Estimate | None = study.lead_changes.estimate()
        #: The share of the games in which the leader at the halfway point did not win.
        self.comebacks: Estimate | None = share(study.comebacks, study.led_at_halfway) if study.led_at_halfway else None
        #: The length of the games that ended, or None if none did.
        self.turns: Length | None = _length_from_counts(tally.turns)
        self.rounds: Length | None = _length_from_counts(tally.rounds)
        #: An estimate of how many minutes those games would take people, from the pack's `timing`.
        self.minutes: Length | None = _length_from_counts(tally.minutes)
        squares = [square.id for square in rules.squares.values() if not square.off_road]
        #: The mean number of landings on each square in a game.
        self.landings: dict[str, float] = {square: tally.landings[square] / games for square in squares}
        moves = study.stops.total()
        #: The share of all moves that finally stop on each square.
        self.stops: dict[str, float] = {square: study.stops[square] / moves for square in squares if moves}
        routes = [group.route for group in rules.piece_sets[len(seats)].groups.values()]
        used = {rules.start, *study.visited, *tally.landings, *(route.start for route in routes)}
        #: The squares on which no pawn or piece ever stood, although they lie on some pawn's or piece's route.
        self.unused_squares: list[str] = [
            square
            for square in squares
            if square not in used and (rules.start is not None or any(square in route.squares for route in routes))
        ]
        #: The cards that were never drawn, dealt, turned over or tried for.
        self.unused_cards: list[str] = [
            ref for ref, card in rules.cards.items() if (card.deck, card.id) not in tally.cards
        ]
        #: The numbers of the shortest and the longest game, and of the first few that did not end.
        self.shortest: int | None = tally.examples[min(tally.examples)] if tally.examples else None
        self.longest: int | None = tally.examples[max(tally.examples)] if tally.examples else None
        self.unfinished_games: list[int] = tally.unfinished_games

    @cached_property
    def _games_greedy_failed(self) -> int | None:
        """How many games the built-in `greedy` played without beating `random`. It is None if that is no concern."""
        plays = any(self.pack.bots[player.bot or ""] is greedy_bot for player in self.players)
        is_worth_checking = plays and self._tally.choices >= self.games >= _FEWEST_GAMES_TO_CHECK_BOT
        return games_without_beating_random(self._spec) if is_worth_checking and not self.interrupted else None

    def _measure_mean(self, measure: str, seat: int | None) -> Estimate | None:
        return self._tally.measures.get((measure, seat), Mean()).estimate()

    def by_seat(self, measure: str) -> list[Estimate | None]:
        """The mean of a measure for each seat."""
        return [self._measure_mean(measure, seat) for seat in range(len(self.players))]

    @property
    def fair_mission_share(self) -> float:
        """The mean share of wins over all missions, which each would have if they were equally easy."""
        missions = self.missions.values()
        return fsum(one.value * one.count for one in missions) / max(sum(one.count for one in missions), 1)

    @property
    def mission_ratios(self) -> dict[str, float]:
        """Each mission's share of wins divided by the fair share, so 1 is fair. It is empty if no mission ever won."""
        fair = self.fair_mission_share
        return {card: mission.value / fair for card, mission in self.missions.items()} if fair else {}

    def game_seed(self, number: int) -> int:
        """The seed of one game. It depends on the run's seed and the game's number, and not on the run's length."""
        if not isinstance(number, int) or number < 0:
            raise AnalysisError(MESSAGES("error.no_such_game", number=repr(number)))
        return self._spec.seed_of(number)

    def replay(self, number: int) -> Game:
        """Plays one game of the run again, with its whole log, as far as the run played it."""
        self.game_seed(number)
        game = self._spec.new_game(number)
        for _ in range(self.max_rounds * MOVES_PER_ROUND):
            if game.round > self.max_rounds or not game.play_bots(limit=1):
                break
        return game

    def replay_command(self, number: int, source: Source = None) -> str:
        """The command that plays one game again. `source` is the pack's name or path, by default its id."""
        seed = self.game_seed(number)
        players = ",".join(f"{player.name}@{bot_label(player)}" for player in self._spec.players_of(number))
        pack = [source] if isinstance(source, str) else source or [self.pack.id]
        words = ["boardkit", "play", *pack, "--players", players, "--seed", str(seed)]
        for setting in changed_options(self):
            words += ["--option", setting]
        return command_line(words)


def changed_options(result: Figures) -> list[str]:
    """`NAME=VALUE` for each option of a run that differs from its default."""
    return [f"{name}={value}" for name, value in result.options.items() if value != result.pack.options[name].default]
