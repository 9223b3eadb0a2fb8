"""Works out which dice to keep, by weighing every throw that can follow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, pairwise
from math import comb, inf
from operator import itemgetter, mul

from boardkit.engine.model import DiceSpec
from boardkit.rules.effects.dice import Faces
from boardkit.rules.effects.rerolls import STOP, Keeping, face_order, ways_to_keep

_MAX_DISTINCT_THROWS = 500
_MAX_THROWS_AHEAD = 4
UseWorths = Callable[[Faces, str | None], Mapping[str, float]]
"""Gives the worth of one way to use a final throw, such as an empty box of a score sheet, or with None of every way."""


def can_foresee(dice: DiceSpec, keeping: Keeping) -> bool:
    return comb(len(set(dice.faces)) + len(keeping.faces) - 1, len(keeping.faces)) <= _MAX_DISTINCT_THROWS


class Throws:
    """Numbers every sorted handful of up to `count` dice, so that expected worths can be worked out on plain lists."""

    def __init__(self, sides: Faces, count: int) -> None:
        odds, order = Counter(sides), face_order(sides).__getitem__
        faces = sorted(odds, key=order)
        handfuls = [one for size in range(count, -1, -1) for one in combinations_with_replacement(faces, size)]
        self._index_by_handful = {handful: place for place, handful in enumerate(handfuls)}
        self.finals = [handful for handful in handfuls if len(handful) == count]
        self._face_probabilities = [odds[face] / len(sides) for face in faces]
        self._with_one_more = [
            _tuple_getter(self._index_by_handful[tuple(sorted((*handful, face), key=order))] for face in faces)
            for handful in handfuls[len(self.finals) :]
        ]
        self._with_one_less = [
            _tuple_getter({place, *(self._index_by_handful[one[:at] + one[at + 1 :]] for at in range(len(one)))})
            for place, one in enumerate(handfuls)
        ]

    def worth_of_keeping(self, keeping: Keeping, finals: Sequence[float]) -> Mapping[str, float]:
        """The expected worth of each move, given that of each final throw, if every later choice is the best."""
        worths = self._worths_of_kept_dice(finals)
        for _ in range(min(keeping.throws_left, _MAX_THROWS_AHEAD) - 1):
            # A handful is now worth the best of its subsets. Going from the smallest up, each needs only one step.
            for place in reversed(range(len(worths))):
                worths[place] = max(self._with_one_less[place](worths))
            worths = self._worths_of_kept_dice(worths[: len(finals)])
        rethrows = {move: worths[self._index_by_handful[kept]] for move, kept in ways_to_keep(keeping.faces).items()}
        return {STOP: finals[self._index_by_handful[keeping.faces]]} | rethrows

    def _worths_of_kept_dice(self, finals: Sequence[float]) -> list[float]:
        """Extends the worths of whole throws with those of smaller handfuls, whose other dice are still to throw."""
        worths = list(finals)
        for with_one_more in self._with_one_more:
            worths.append(sum(map(mul, self._face_probabilities, with_one_more(worths))))
        return worths


def _tuple_getter(places: Iterable[int]) -> Callable[[Sequence[float]], Sequence[float]]:
    first, *others = places
    return itemgetter(first, *others) if others else itemgetter(slice(first, first + 1))


throws_of = lru_cache(maxsize=8)(Throws)


class ScoreTable:
    """What each use of each final throw gains, as measured once in a reference position.

    In most dice games a box scores the same at any time, so the table spares a bot from trying each box with each throw
    in every turn. It is trusted in a position only after the throws that suit each box best have been tried there.
    """

    def __init__(self, finals: Sequence[Faces], use_worths: UseWorths) -> None:
        rows = [use_worths(faces, None) for faces in finals]
        self._final_throws, has_same_uses = finals, all(row.keys() == rows[0].keys() for row in rows)
        self._gains_by_scoring_choice = {use: [row[use] for row in rows] for use in rows[0]} if has_same_uses else {}
        self._best_throw_by_scoring_choice = {
            use: gains.index(max(gains)) for use, gains in self._gains_by_scoring_choice.items()
        }

    def final_worths(self, use_worths: UseWorths) -> list[float] | None:
        """The worth of each final throw in the present position, or None if the table does not hold there."""
        ordinary = len(self._final_throws) // 2
        uses = use_worths(self._final_throws[ordinary], None)
        if not uses.keys() <= self._gains_by_scoring_choice.keys():
            return None
        # Each pair is what the table says, and what the move is really worth. They must be in the same order.
        pairs = {(self._gains_by_scoring_choice[use][ordinary], worth) for use, worth in uses.items()}
        for use in uses:
            best = self._best_throw_by_scoring_choice[use]
            pairs.add(
                (
                    self._gains_by_scoring_choice[use][best],
                    use_worths(self._final_throws[best], use).get(use, -inf),
                )
            )
        if not all(one[0] < other[0] and one[1] < other[1] for one, other in pairwise(sorted(pairs))):
            return None
        return list(map(max, zip(*[self._gains_by_scoring_choice[use] for use in uses], strict=True)))
