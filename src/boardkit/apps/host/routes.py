"""Lets a player on a map pick where to stop, where the rules ask for one road at each crossroads."""

from __future__ import annotations

from boardkit import Decision, Game, RuleError, StaleDecision
from boardkit.game.decisions import MoveView
from boardkit.game.internals import config_of
from boardkit.rules.effects.movement import destination_label
from boardkit.rules.words import Words
from boardkit.text.catalogs import HOST as MESSAGES

DESTINATION = "to:"


def destinations(game: Game, decision: Decision, lang: str) -> list[MoveView]:
    """A move `to:SQUARE` for each square on which this drive can stop, or none if the decision is not about roads."""
    roads = [move.to_dict() for move in decision.moves] if decision.kind == "road" else []
    words, ends = Words(config_of(game), lang), dict.fromkeys(end for road in roads for end in road.get("ends", ()))
    return [{"id": DESTINATION + end, "label": destination_label(end, words), "square": end} for end in ends]


def roads_to(game: Game, decision: Decision, square: str) -> list[str]:
    """The moves that take the pawn to this square. Where several roads lead there, the first is taken."""
    trial, start, roads = game.copy(manual_chance=True), len(game.events()), []
    # A drive logs nothing until the pawn stops.
    while not trial.events(since=start):
        decision = next(one for one in trial.pending if one.seat == decision.seat)
        road = next((move.id for move in decision.moves if square in move.to_dict().get("ends", ())), None)
        if road is None:
            raise StaleDecision(MESSAGES("stale"))
        roads.append(road)
        try:
            trial.play(road, seat=decision.seat)
        except RuleError:
            # The square's own rule fails. That is reported when the moves are really played.
            break
    return roads
