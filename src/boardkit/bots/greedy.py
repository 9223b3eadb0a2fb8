"""The `greedy` bot of a pack that has none of its own."""

from __future__ import annotations

from collections.abc import Sequence

from boardkit.bots.judgement import judge_of
from boardkit.game.situation import Situation


def greedy_bot(situation: Situation) -> str:
    """Plays the move that leaves it best placed at the end of the turn."""
    return best_placed(situation, situation.moves)


def best_placed(situation: Situation, moves: Sequence[str]) -> str:
    return judge_of(situation).choose(situation, moves)
