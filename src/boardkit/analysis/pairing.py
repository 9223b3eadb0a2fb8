"""Tests of two runs whose games had the same seeds. Luck that they shared cancels out."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from math import erfc, fsum, log1p, sqrt

from boardkit.analysis.figures import Figures
from boardkit.analysis.lineup import bot_label
from boardkit.analysis.sums import Exact
from boardkit.analysis.tally import BLOCKS

FEWEST_GAMES = 30


def are_paired(one: Figures, other: Figures) -> bool:
    return (one.seed, one.games) == (other.seed, other.games) and one.games >= FEWEST_GAMES


def paired_p_values(one: Figures, other: Figures) -> dict[str, float]:
    """For each measure that both have, Student's test on the differences between their blocks of games."""
    ours, theirs, blocks = _pulls(one), _pulls(other), min(one.games, BLOCKS)
    found = {}
    for measure in ours.keys() & theirs.keys():
        (mean, pulls), (other_mean, other_pulls) = ours[measure], theirs[measure]
        squares = fsum((mine - its) ** 2 for mine, its in zip(pulls, other_pulls, strict=True))
        found[measure] = _p_of_student(float(mean - other_mean), squares * blocks / (blocks - 1), blocks - 1)
    return found


def _p_of_student(gap: float, variance: float, freedom: int) -> float:
    if not gap or not variance:
        return float(not gap)
    # Wallace's approximation by a normal deviate.
    deviate = sqrt(freedom * log1p(gap * gap / variance / freedom)) * (8 * freedom + 1) / (8 * freedom + 3)
    return erfc(deviate / sqrt(2))


def _pulls(run: Figures) -> dict[str, tuple[Fraction, list[float]]]:
    """Each measure is a total over a count. This gives its value, and how far each block pulls it."""
    totals, counts = (defaultdict[str, list[Exact]](lambda: [0] * BLOCKS) for _ in range(2))
    seats = range(len(run.players))
    shares = ["draws", "unfinished", *(f"wins.{seat}" for seat in seats), *(f"bots.{bot}" for bot in run.bots)]
    for (block, shift, end), games in run._tally.ends.items():
        for measure in shares if end is None else (*shares, "turns", "rounds"):
            counts[measure][block] += games
        if end is None or not end.winners:
            totals["unfinished" if end is None else "draws"][block] += games
            continue
        for seat in end.winners:
            for measure in (f"wins.{seat}", f"bots.{bot_label(run._plan.players_of(shift)[seat])}"):
                totals[measure][block] += Fraction(games, len(end.winners))
    for (block, card, sharers), held in run._tally.missions.items():
        counts[f"missions.{card}"][block] += held
        totals[f"missions.{card}"][block] += Fraction(held, sharers) if sharers else 0
    for (block, measure), total in run._tally.totals.items():
        (counts if measure.startswith("counts.") else totals)[measure.replace("counts.", "measures.")][block] += total
    found = {}
    for measure, by_block in counts.items():
        count = sum(by_block)
        mean = Fraction(sum(totals[measure])) / count
        found[measure] = (
            mean,
            [float((total - mean * n) / count) for total, n in zip(totals[measure], by_block, strict=True)],
        )
    return found
