"""Cards that a player has picked but not yet confirmed. They are tried on a copy, so the rules say what may follow."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from boardkit import Decision, Game, Move, RuleError
from boardkit.rules.effects.choices import DONE


class Picks(NamedTuple):
    moves: tuple[Move, ...]
    decision: Decision
    """What is asked after them or, once they are complete, what the last of them answered."""
    is_complete: bool
    """Whether the last of them would make something happen."""


def is_picking(decision: Decision) -> bool:
    """Whether there are several cards to choose from."""
    return sum(move.id.startswith("card:") for move in decision.moves) > 1


def try_picks(game: Game, decision: Decision, wanted: Iterable[str]) -> Picks:
    """Leaves out those that the rules no longer allow. Nothing that follows the last is ever shown."""
    trial, moves = game.copy(manual_chance=True), []
    told, others = len(game.events()), [one.id for one in game.pending if one.seat != decision.seat]
    for name in wanted:
        move = next((move for move in decision.moves if move.id == name), None)
        if move is None:
            continue
        moves.append(move)
        try:
            trial.play(move, seat=decision.seat)
        except RuleError:
            # It is told when the player confirms.
            return Picks(tuple(moves), decision, True)
        following = [one for one in trial.pending if one.id not in others]
        is_quiet = all(event["type"] == "choice" for event in trial.events(since=told))
        if not is_quiet or [one.seat for one in following] != [decision.seat] or not _goes_on(decision, following[0]):
            return Picks(tuple(moves), decision, True)
        decision = following[0]
    return Picks(tuple(moves), decision, False)


def _goes_on(decision: Decision, following: Decision) -> bool:
    """More cards, or whom they are for. A secret must not be brought into the open."""
    is_pick = all(move.id == DONE or move.id.startswith(("card:", "player:")) for move in following.moves)
    return is_pick and (decision.private or not following.private)
