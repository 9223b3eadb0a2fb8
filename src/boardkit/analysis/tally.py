"""Plays games and counts what happens. Counts are whole numbers, so they add up the same in any grouping."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from operator import countOf, itemgetter

from boardkit.analysis.lineup import bot_label
from boardkit.analysis.messages import MESSAGES
from boardkit.analysis.plan import Plan
from boardkit.engine.events import Event
from boardkit.errors import BoardkitError, RuleError
from boardkit.model import Rules

UNFINISHED_KEPT = 5
_GAMES_WATCHED = 200
_LENGTH = (("turn", "seat"), ("land", "square"))
_MATERIAL = (*_LENGTH, *((kind, None) for kind in ("move", "card", "read", "reveal")))
_TYPE = itemgetter("type")


@dataclass
class Tally:
    """Its size depends on the pack and on the longest game, and not on the number of games."""

    games: int = 0
    draws: int = 0
    unfinished: int = 0
    # By (seat, bot or mission; how many shared the win).
    seat_wins: Counter[tuple[int, int]] = field(default_factory=Counter)
    bot_wins: Counter[tuple[str, int]] = field(default_factory=Counter)
    mission_wins: Counter[tuple[str, int]] = field(default_factory=Counter)
    missions_held: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    landings: Counter[str] = field(default_factory=Counter)
    stops: set[str] = field(default_factory=set)
    cards: set[tuple[str, str]] = field(default_factory=set)
    # The first game of each length in turns, and the first few that did not end.
    examples: dict[int, int] = field(default_factory=dict)
    unfinished_games: list[int] = field(default_factory=list)

    def __add__(self, later: Tally) -> Tally:
        return Tally(
            games=self.games + later.games,
            draws=self.draws + later.draws,
            unfinished=self.unfinished + later.unfinished,
            seat_wins=self.seat_wins + later.seat_wins,
            bot_wins=self.bot_wins + later.bot_wins,
            mission_wins=self.mission_wins + later.mission_wins,
            missions_held=self.missions_held + later.missions_held,
            turns=self.turns + later.turns,
            rounds=self.rounds + later.rounds,
            landings=self.landings + later.landings,
            stops=self.stops | later.stops,
            cards=self.cards | later.cards,
            examples=later.examples | self.examples,
            unfinished_games=(self.unfinished_games + later.unfinished_games)[:UNFINISHED_KEPT],
        )


def play_games(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        try:
            _play(plan, number, tally)
        except BoardkitError as error:
            failure = MESSAGES("error.game", number=number, seed=plan.seed_of(number), cause=error.args[0])
            raise RuleError(failure) from error
        except Exception as error:
            error.add_note(f"In game {number} of the run, whose own seed is {plan.seed_of(number)}.")
            raise
    return tally


def _play(plan: Plan, number: int, tally: Tally) -> None:
    rules = plan.pack.rules
    # Squares and cards are looked for until the batch has seen them all in use.
    is_looking = number < _GAMES_WATCHED or len(tally.cards) < len(rules.cards)
    game, events, notes = plan.play(number, _MATERIAL if is_looking else _LENGTH)
    tally.landings.update(notes["land"])
    turns = len(notes["turn"])
    if events:
        _note_material(rules, events, tally)
        turns += countOf(map(_TYPE, events), "turn")
    tally.games += 1
    ended, winners = game.over, game.winners
    if not ended:
        tally.unfinished += 1
        if len(tally.unfinished_games) < UNFINISHED_KEPT:
            tally.unfinished_games.append(number)
    else:
        tally.draws += not winners
        tally.turns[turns] += 1
        tally.rounds[game.round] += 1
        tally.examples.setdefault(turns, number)
    for seat in winners:
        tally.seat_wins[seat, len(winners)] += 1
        tally.bot_wins[bot_label(game.players[seat]), len(winners)] += 1
    if plan.pack.rules.goal_cards is not None:
        for seat in range(len(game.players)):
            if goal := game.view(seat)["goal"]:
                tally.missions_held[goal["card"]] += 1
                if seat in winners:
                    tally.mission_wins[goal["card"], len(winners)] += 1


def _note_material(rules: Rules, events: list[Event], tally: Tally) -> None:
    """Counts landings, and looks for squares and cards in use until the batch has seen them all."""
    tally.landings.update([event["square"] for event in events if event["type"] == "land"])
    if len(tally.stops) < len(rules.squares):
        tally.stops.update([event["path"][-1] for event in events if event["type"] == "move" and event["path"]])
        tally.stops.update(tally.landings, [rules.start or ""])
    if len(tally.cards) < len(rules.cards):
        for event in events:
            kind = event["type"]
            # The top card of a deck that lies face up is seen without being used.
            if kind in ("card", "read") or (kind == "reveal" and not rules.decks[event["deck"]].face_up):
                tally.cards.add((event["deck"], event["card"]))
