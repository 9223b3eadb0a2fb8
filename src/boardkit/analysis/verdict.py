"""Answers "Is it fair?" from a run of games: yes, no and why, or not known yet. The limits are `balance`'s."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from boardkit.analysis.balancing.trials import FAIR_RATIOS, MAX_UNFINISHED_SHARE, is_fair
from boardkit.analysis.estimates import RISK, Estimate, p_of_share, share
from boardkit.analysis.figures import Figures
from boardkit.analysis.messages import MESSAGES, number, percent
from boardkit.analysis.text_tables import card_name
from boardkit.text import Phrase

LOOKS = 25, 50, 100, 150, 200, 300, 400, 600, 800, 1_200, 1_600, 2_400, 3_200, 4_800, 6_400
"""The numbers of games after which to ask for a verdict. At the last, the shares are taken as exact."""
# To answer yes, each measured share of wins must be within `FAIR_RATIOS`, but its confidence interval need only be
# within these wider ratios. Otherwise a share close to a limit would take a huge number of games to confirm.
_WIDER_RATIOS = 0.7, 1.4
_MAX_WIDTH_OF_A_TEAMS_SHARE = 0.15


class Verdict(NamedTuple):
    answer: Literal["yes", "no", "unknown"]
    text: Phrase


class Contender(NamedTuple):
    """A seat, a team or a mission, with its share of wins and the share that would be fair."""

    name: Phrase
    wins: Estimate
    fair: float

    @property
    def ratio(self) -> float:
        return self.wins.value / self.fair

    @property
    def is_surely_fair(self) -> bool:
        low, high = (self.fair * ratio for ratio in _WIDER_RATIOS)
        return is_fair(self.ratio) and low <= self.wins.low and self.wins.high <= high

    def is_surely_unfair(self, risk: float) -> bool:
        limit = self.fair * FAIR_RATIOS[self.ratio > 1]
        return not is_fair(self.ratio) and p_of_share(self.wins, limit) < risk


def contenders(run: Figures) -> Iterator[list[Contender]]:
    """Yields the groups whose members should win equally often: the sides, and then the missions."""
    won = sum(seat.value for seat in run.wins)
    if len(run.sides) == 1 or not won:
        return
    yield [
        Contender(
            MESSAGES("verdict.team" if len(side) > 1 else "verdict.player", seats=[seat + 1 for seat in side]),
            share(sum(run.wins[seat].value for seat in side) * run.games, run.games),
            won / len(run.sides),
        )
        for side in run.sides
    ]
    if len(run.missions) > 1 and (fair := run.fair_mission_share):
        yield [
            Contender(MESSAGES("verdict.mission", name=card_name(run.pack, card)), wins, fair)
            for card, wins in run.missions.items()
        ]


def verdict(run: Figures, *, is_last_look: bool = False) -> Verdict:
    is_last_look |= run.games >= LOOKS[-1]
    unknown = Verdict("unknown", MESSAGES("verdict.unknown"))
    if run.unfinished.value > MAX_UNFINISHED_SHARE:
        is_sure = p_of_share(run.unfinished, MAX_UNFINISHED_SHARE) < RISK / len(LOOKS)
        text = MESSAGES("verdict.endless", share=percent(run.unfinished.value, 0), limit=number(run.max_rounds))
        return Verdict("no", text) if is_sure or is_last_look else unknown
    won = share(sum(seat.value for seat in run.wins) * run.games, run.games)
    if not won.value:
        is_sure = won.high < MAX_UNFINISHED_SHARE
        return Verdict("no", MESSAGES("verdict.no_winner")) if is_sure or is_last_look else unknown
    groups = list(contenders(run))
    if not groups:
        text = MESSAGES("verdict.together", share=percent(won.value, 0))
        return Verdict("yes", text) if won.high - won.low < _MAX_WIDTH_OF_A_TEAMS_SHARE or is_last_look else unknown
    everybody = [one for group in groups for one in group]
    # Bonferroni's correction: the risk of a wrong no is shared among all the contenders and all the looks.
    risk = RISK / (len(everybody) * len(LOOKS))
    unfair = [
        group
        for group in groups
        if any(not is_fair(one.ratio) if is_last_look else one.is_surely_unfair(risk) for one in group)
    ]
    if unfair:
        return Verdict("no", _widest_gap(unfair))
    if is_last_look or all(one.is_surely_fair for one in everybody):
        return Verdict("yes", MESSAGES("verdict.yes.missions" if len(groups) > 1 else "verdict.yes"))
    return unknown


def _widest_gap(groups: Sequence[Sequence[Contender]]) -> Phrase:
    ranked = (sorted(group, key=lambda one: one.ratio) for group in groups)
    worst, *_, best = max(ranked, key=lambda group: group[-1].ratio - group[0].ratio)
    most, least = (percent(one.wins.value, 0) for one in (best, worst))
    return MESSAGES("verdict.gap", best=best.name, most=most, worst=worst.name, least=least)
