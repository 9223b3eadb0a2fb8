"""A model of how often a mission wins, which turns a few noisy runs into the next needs and lists to try.

A mission's strength is the logarithm of its share of wins. It is taken to be a constant of its own, which the runs
measure, less a multiple of its difficulty, which follows from its need and the size of its list.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import dist, exp, log
from statistics import fmean
from typing import NamedTuple

from boardkit.analysis.balancing.settings import Setting, Values
from boardkit.analysis.balancing.trials import Trial
from boardkit.game.pack import Pack

# A unit of difficulty was measured to cost 3.3 in strength where missions need 7 cards, and 7 where they need 15.
_SLOPE_PER_CARD_NEEDED = 0.47
# A run with another need or list says less about the present ones, since the model is only roughly right.
_ERROR_PER_PREDICTED_CHANGE, _ERROR_PER_CARD_CHANGED, _ERROR_IF_ANYTHING_CHANGED = 0.3, 0.1, 0.05
# A change must gain at least this much in squared error, so that few are made.
_COST_OF_A_CHANGE, _COST_OF_A_STEP, _COST_OF_A_LEAP = 0.002, 0.001, 0.003
_COST_OF_LENGTH_GAP = 4


class _NeedAndListSize(NamedTuple):
    need: int
    size: int

    @property
    def difficulty(self) -> float:
        """The logarithm of the time to collect the cards. Each takes longer, since fewer are left to choose from."""
        return log(sum((self.size - held) ** -0.5 for held in range(min(self.need, self.size))))


class Missions:
    def __init__(self, pack: Pack, settings: Sequence[Setting]) -> None:
        self._cards = pack.rules.cards
        self._settings: dict[tuple[str, str], Setting] = {
            (one.mission, one.role): one for one in settings if one.mission
        }

    def _need_and_size(self, mission: str, values: Values) -> _NeedAndListSize:
        card = self._cards[mission]
        need, size = (self._settings.get((mission, role)) for role in ("need", "list"))
        return _NeedAndListSize(
            values[need] if need else card.need, values[size] if size else len(set(card.collect or ()))
        )

    def _strength_per_difficulty(self, missions: Collection[str], values: Values) -> float:
        """Luck evens out over many cards, so the more that missions need, the more a small handicap counts."""
        needs = [self._need_and_size(mission, values).need for mission in missions]
        return _SLOPE_PER_CARD_NEEDED * fmean(needs or [1])

    def _allowed_needs_and_sizes(self, mission: str, values: Values) -> Iterator[_NeedAndListSize]:
        now = self._need_and_size(mission, values)
        need, size = (self._settings.get((mission, role)) for role in ("need", "list"))
        sizes = size.allowed if size else [now.size]
        shapes = (_NeedAndListSize(one, other) for one in (need.allowed if need else [now.need]) for other in sizes)
        return (shape for shape in shapes if 0 < shape.need <= shape.size or shape == now)

    def with_needs_changed(self, values: Values, steps: int) -> Values:
        """Asks for more or fewer cards in every mission, as far as each allows."""
        changed = dict(values)
        for (mission, role), setting in self._settings.items():
            if role == "need":
                possible = [one for one in setting.allowed if one <= self._need_and_size(mission, values).size]
                changed[setting] = min(possible or setting.allowed, key=lambda one: abs(one - values[setting] - steps))
        return changed

    def strengths(self, trials: Sequence[Trial], values: Values) -> dict[str, float]:
        """Each mission's expected strength with these values, from all the runs so far. A fair one has 0."""
        totals, weights = dict[str, float](), dict[str, float]()
        for trial in trials:
            slope = self._strength_per_difficulty(trial.missions, values)
            changes = {
                mission: slope
                * (
                    self._need_and_size(mission, trial.values).difficulty
                    - self._need_and_size(mission, values).difficulty
                )
                for mission in trial.missions
            }
            # Half a win is added, so that a mission that never won still has a logarithm.
            wins = {mission: share.value * share.count + 0.5 for mission, share in trial.missions.items()}
            guesses = {one: log(wins[one] / trial.missions[one].count) + changes[one] for one in wins}
            for mission, guess in guesses.items():
                error = _ERROR_PER_PREDICTED_CHANGE * (changes[mission] - fmean(changes.values()))
                then, now = self._need_and_size(mission, trial.values), self._need_and_size(mission, values)
                errors = error, _ERROR_PER_CARD_CHANGED * dist(then, now), _ERROR_IF_ANYTHING_CHANGED
                weight = 1 / (1 / wins[mission] + sum(one**2 for one in errors) * (trial.values != values))
                totals[mission] = totals.get(mission, 0) + weight * (guess - fmean(guesses.values()))
                weights[mission] = weights.get(mission, 0) + weight
        return _centred_on_fair_share({mission: totals[mission] / weights[mission] for mission in totals})

    def improved(self, trials: Sequence[Trial], values: Values, length_gap: float) -> Values:
        """The needs and lists that the model expects to be fairest, for the fewest changes, while closing the gap."""
        strengths = self.strengths(trials, values)
        # Making every mission easier by the same amount changes no share, and shortens the game.
        wanted = self._strength_per_difficulty(strengths, values) * length_gap
        levels = (wanted + step / 40 for step in range(-12, 13))
        plans = [self._plan_for_strength(trials, strengths, values, level, wanted) for level in levels]
        return min(plans, key=lambda plan: plan[0])[1] if strengths else values

    def _plan_for_strength(
        self, trials: Sequence[Trial], strengths: Mapping[str, float], values: Values, level: float, wanted: float
    ) -> tuple[float, Values]:
        """Brings each mission as near as it can to one level of strength. Returns the cost of that, and the values."""
        planned, reached, cost = dict(values), {}, 0.0
        slope = self._strength_per_difficulty(strengths, values)
        for mission, strength in strengths.items():
            now = self._need_and_size(mission, values)
            original = self._need_and_size(mission, {setting: setting.original for setting in values})
            tried, options = {self._need_and_size(mission, trial.values) for trial in trials}, []
            for shape in self._allowed_needs_and_sizes(mission, values):
                after = strength - slope * (shape.difficulty - now.difficulty)
                steps = [abs(new - old) for new, old in zip(shape, original, strict=True) if new != old]
                price = _COST_OF_A_CHANGE * (len(steps) + (shape != now)) + _COST_OF_A_STEP * sum(steps)
                # Prefer a need and a list size close to ones already played: predictions far from those are poor.
                price += _COST_OF_A_LEAP * min(dist(shape, one) for one in tried) ** 2
                options.append(((after - level) ** 2 + price, price, after, shape))
            _, price, reached[mission], best = min(options)
            cost += price
            for role, value in zip(("need", "list"), best, strict=True):
                if setting := self._settings.get((mission, role)):
                    planned[setting] = value
        if reached:
            cost += sum(one**2 for one in _centred_on_fair_share(reached).values())
            cost += _COST_OF_LENGTH_GAP * ((fmean(reached.values()) - wanted) / slope) ** 2
        return cost, planned


def _centred_on_fair_share(strengths: Mapping[str, float]) -> dict[str, float]:
    """Shifts strengths so that the shares that they stand for have a mean of 1."""
    shift = log(fmean(map(exp, strengths.values()))) if strengths else 0
    return {mission: strength - shift for mission, strength in strengths.items()}
