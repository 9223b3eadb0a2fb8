"""The figures of a run of games, worked out from its tally."""

from __future__ import annotations

import shlex
from collections import Counter
from collections.abc import Mapping
from math import fsum
from typing import TypeVar

from boardkit.analysis.estimates import Estimate, Length, share
from boardkit.analysis.lineup import bot_label
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.plan import Plan
from boardkit.analysis.tally import Tally
from boardkit.engine.players import Player
from boardkit.play.game import Game, Pack
from boardkit.play.playout import MOVES_PER_ROUND

Who = TypeVar("Who")


def _won(wins: Counter[tuple[Who, int]], who: Who) -> float:
    """A shared win is split equally."""
    return fsum(count / sharers for (winner, sharers), count in wins.items() if winner == who)


def _length(counts: Counter[int]) -> Length | None:
    return Length(dict(sorted(counts.items()))) if counts else None


class Figures:
    """Games are numbered from 0. `wins`, `draws` and `unfinished` add up to 1."""

    def __init__(self, plan: Plan, tally: Tally, requested: int) -> None:
        self._plan = plan
        rules, games = plan.pack.rules, tally.games
        self.pack: Pack = plan.pack
        self.players: tuple[Player, ...] = plan.players
        self.options: Mapping[str, object] = plan.options
        self.seed: int = plan.seed
        self.rotate: bool = plan.rotate
        self.max_rounds: int = plan.max_rounds
        #: The games played: fewer than `requested` if the run was `interrupted`.
        self.games: int = games
        self.requested: int = requested
        self.interrupted: bool = games < requested
        #: The share of the games that each seat won.
        self.wins: list[Estimate] = [share(_won(tally.seat_wins, seat), games) for seat in range(len(plan.players))]
        self.draws: Estimate = share(tally.draws, games)
        self.unfinished: Estimate = share(tally.unfinished, games)
        #: The share of the games that each bot won, from any of its seats.
        self.bots: dict[str, Estimate] = {
            bot: share(_won(tally.bot_wins, bot), games) for bot in map(bot_label, plan.players)
        }
        #: For each goal card, the share of wins among the players who ended a game with it.
        self.missions: dict[str, Estimate] = {
            card: share(_won(tally.mission_wins, card), held) for card, held in sorted(tally.missions_held.items())
        }
        #: The length of the games that ended, or None if none did.
        self.turns: Length | None = _length(tally.turns)
        self.rounds: Length | None = _length(tally.rounds)
        squares = [square.id for square in rules.squares.values() if not square.fields.get("off_road")]
        #: The mean number of landings on each square in a game.
        self.landings: dict[str, float] = {square: tally.landings[square] / games for square in squares}
        #: The squares on which no pawn ever stood.
        self.unused_squares: list[str] = [
            square
            for square in squares
            if not (square == rules.start or square in tally.stops or self.landings[square])
        ]
        #: The cards that were never drawn, dealt, turned over or tried for.
        self.unused_cards: list[str] = [
            ref for ref, card in rules.cards.items() if (card.deck, card.id) not in tally.cards
        ]
        #: The numbers of the shortest and the longest game, and of the first few that did not end.
        self.shortest: int | None = tally.examples[min(tally.examples)] if tally.examples else None
        self.longest: int | None = tally.examples[max(tally.examples)] if tally.examples else None
        self.unfinished_games: list[int] = tally.unfinished_games

    @property
    def fair_mission_share(self) -> float:
        """The share of wins of all missions together."""
        missions = self.missions.values()
        return fsum(one.value * one.count for one in missions) / max(sum(one.count for one in missions), 1)

    @property
    def mission_ratios(self) -> dict[str, float]:
        """Each mission's share of wins over the fair one: 1 is fair. Empty if no mission ever won."""
        fair = self.fair_mission_share
        return {card: mission.value / fair for card, mission in self.missions.items()} if fair else {}

    def game_seed(self, number: int) -> int:
        """The seed of one game. It depends on the run's seed and the game's number, and not on the run's length."""
        if not isinstance(number, int) or number < 0:
            raise AnalysisError(MESSAGES("error.no_such_game", number=repr(number)))
        return self._plan.seed_of(number)

    def replay(self, number: int) -> Game:
        """Plays one game of the run again, with its whole log, as far as the run played it."""
        self.game_seed(number)
        game = self._plan.new_game(number)
        for _ in range(self.max_rounds * MOVES_PER_ROUND):
            if game.round > self.max_rounds or not game.play_bots(limit=1):
                break
        return game

    def replay_command(self, number: int, source: str | None = None) -> str:
        """The command that plays one game again. `source` is the pack's name or path, by default its id."""
        seed = self.game_seed(number)
        players = ",".join(f"{player.name}@{bot_label(player)}" for player in self._plan.players_of(number))
        words = ["boardkit", "play", source or self.pack.id, "--players", players, "--seed", str(seed)]
        for name, value in self.options.items():
            if value != self.pack.options[name].default:
                words += ["--option", f"{name}={value}"]
        return shlex.join(words)
