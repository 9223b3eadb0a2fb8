"""Cards that a player has picked but not yet confirmed. They are played on a copy, to learn what may follow."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from boardkit import Decision, Game, Move, RuleError
from boardkit.rules.effects.choices import DONE


class Picks(NamedTuple):
    moves: tuple[Move, ...]
    decision: Decision
    """The decision that follows these picks or, if they are complete, the decision that the last pick answered."""
    is_complete: bool
    """Whether the last pick ends the selection, so that playing it would have a visible effect on the game."""


def is_picking(decision: Decision) -> bool:
    """Whether the decision offers several cards to choose from."""
    return sum(move.id.startswith("card:") for move in decision.moves) > 1


def try_picks(game: Game, decision: Decision, wanted: Iterable[str]) -> Picks:
    """Plays picks on a copy of the game, skipping illegal ones. It never reveals what follows a complete selection."""
    trial, moves = game.copy(manual_chance=True), []
    events_before, others = len(game.events()), [one.id for one in game.pending if one.seat != decision.seat]
    for name in wanted:
        move = next((move for move in decision.moves if move.id == name), None)
        if move is None:
            continue
        moves.append(move)
        try:
            trial.play(move, seat=decision.seat)
        except RuleError:
            # Ignore the rule's error for now. It is raised again, and reported, when the player confirms.
            return Picks(tuple(moves), decision, True)
        following = [one for one in trial.pending if one.id not in others]
        is_quiet = all(event["type"] == "choice" for event in trial.events(since=events_before))
        is_same_seat = [one.seat for one in following] == [decision.seat]
        if not (is_quiet and is_same_seat and _is_next_pick(decision, following[0])):
            return Picks(tuple(moves), decision, True)
        decision = following[0]
    return Picks(tuple(moves), decision, False)


def _is_next_pick(decision: Decision, following: Decision) -> bool:
    """Whether the next decision asks for more cards or their recipient, without going from public to private."""
    is_pick = all(move.id == DONE or move.id.startswith(("card:", "player:")) for move in following.moves)
    return is_pick and (decision.private or not following.private)
