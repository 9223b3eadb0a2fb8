"""Which dice to keep: exactly, from what each final throw would be worth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from math import comb

from boardkit.engine.model import DiceSpec, PackData
from boardkit.rules.effects.rerolls import STOP, Keeping, in_order, ways_to_keep

_Faces = tuple[PackData, ...]
_MOST_THROWS = 500
_THROWS_FORESEEN = 4


def can_foresee(dice: DiceSpec, keeping: Keeping) -> bool:
    return comb(len(set(dice.faces)) + len(keeping.faces) - 1, len(keeping.faces)) <= _MOST_THROWS


def worth_of_keeping(dice: DiceSpec, keeping: Keeping, final: Callable[[_Faces], float]) -> Mapping[str, float]:
    """The worth of each move, if the later ones are the best too."""
    odds = [(face, count / len(dice.faces)) for face, count in Counter(dice.faces).items()]

    @cache
    def thrown(faces: _Faces, throws_left: int) -> float:
        """With the missing dice still to fall."""
        if len(faces) < len(keeping.faces):
            return sum([chance * thrown(in_order(dice, (*faces, face)), throws_left) for face, chance in odds])
        rest = [thrown(kept, throws_left - 1) for kept in ways_to_keep(faces).values()] if throws_left else []
        return max([final(faces), *rest])

    left = min(keeping.throws_left, _THROWS_FORESEEN) - 1
    return {STOP: final(keeping.faces)} | {
        move: thrown(kept, left) for move, kept in ways_to_keep(keeping.faces).items()
    }
