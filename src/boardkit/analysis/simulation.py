"""What a run of games found."""

from __future__ import annotations

import shlex
from collections import Counter
from collections.abc import Mapping
from math import fsum
from typing import Any, TypeVar

from boardkit.analysis.estimates import Estimate, Length, share
from boardkit.analysis.findings import findings
from boardkit.analysis.lineup import bot_label
from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.plan import Plan
from boardkit.analysis.tables import as_text, heading, simulation_tables
from boardkit.analysis.tally import Tally
from boardkit.engine.players import Player
from boardkit.play.game import Game, Pack
from boardkit.play.playout import MOVES_PER_ROUND
from boardkit.text import translate

Who = TypeVar("Who")


def _won(wins: Counter[tuple[Who, int]], who: Who) -> float:
    """A shared win is split equally."""
    return fsum(count / sharers for (winner, sharers), count in wins.items() if winner == who)


def _length(counts: Counter[int]) -> Length | None:
    return Length(dict(sorted(counts.items()))) if counts else None


class Simulation:
    """The result of `simulate`. Games are numbered from 0. `wins`, `draws` and `unfinished` add up to 1."""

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

    def findings(self, lang: str = "en") -> list[str]:
        """What the figures show, in plain words."""
        return [finding.text.render(lang) for finding in findings(self)]

    def summary(self, lang: str = "en", *, source: str | None = None) -> str:
        """The tables and the findings, as plain text."""
        return as_text(heading(self), simulation_tables(self, source), [one.text for one in findings(self)], lang)

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """What `boardkit simulate --json` prints."""
        no_length = dict.fromkeys(Length({0: 1}).to_dict())
        seats, ratios = Counter(map(bot_label, self.players)), self.mission_ratios

        def example(number: int | None) -> dict[str, int] | None:
            return None if number is None else {"game": number, "seed": self.game_seed(number)}

        return {
            "pack": self.pack.id,
            "players": [bot_label(player) for player in self.players],
            "options": dict(self.options),
            "seed": self.seed,
            "rotate": self.rotate,
            "max_rounds": self.max_rounds,
            "games": self.games,
            "requested": self.requested,
            "interrupted": self.interrupted,
            "wins": [seat.value for seat in self.wins],
            "draws": self.draws.value,
            "unfinished": self.unfinished.value,
            "intervals": {
                "wins": [seat.interval for seat in self.wins],
                "draws": self.draws.interval,
                "unfinished": self.unfinished.interval,
            },
            "turns": self.turns.to_dict() if self.turns else no_length,
            "rounds": self.rounds.to_dict() if self.rounds else no_length,
            "bots": {
                bot: {"seats": seats[bot], "wins": won.value, "interval": won.interval}
                for bot, won in self.bots.items()
            },
            "missions": {
                card: {
                    "name": translate(self.pack.rules.cards[card].name, lang),
                    "held": won.count,
                    "wins": won.value,
                    "interval": won.interval,
                    "ratio": ratios.get(card),
                }
                for card, won in self.missions.items()
            },
            "landings": dict(self.landings),
            "unused": {"squares": list(self.unused_squares), "cards": list(self.unused_cards)},
            "examples": {
                "shortest": example(self.shortest),
                "longest": example(self.longest),
                "unfinished": [example(number) for number in self.unfinished_games],
            },
            "findings": self.findings(lang),
        }

    def __str__(self) -> str:
        return self.summary()

    def __repr__(self) -> str:
        return f"<Simulation of {self.pack.id}, {self.games} games, seed {self.seed}>"
