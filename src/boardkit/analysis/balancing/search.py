"""The search: first the length, then the later seats' head start, then the missions, then a check on fresh seeds."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import exp
from statistics import linear_regression
from typing import NamedTuple

from boardkit.analysis.balancing.missions import Missions
from boardkit.analysis.balancing.settings import Setting, Values, edits_for, tunable_settings
from boardkit.analysis.balancing.trials import Trial, is_fair
from boardkit.analysis.simulation import Simulation
from boardkit.errors import PackError
from boardkit.game.pack import Pack
from boardkit.loading.loader import load_edited

MOST_GAMES = 6_000
# A length is known well enough from few games, but a share of wins needs many.
_GAMES_FOR_SLOPE, _GAMES_FOR_LENGTH, _GAMES_FOR_SHARES, _GAMES_TO_CONFIRM = 80, 160, 600, 1_200
_MAX_LENGTH_STEPS, _MAX_HEAD_START_STEPS = 6, 3
# The search aims well inside the limits, so that the luck of a later run does not take it outside them.
_MAX_LENGTH_GAP, _MAX_WIN_SHARE_GAP = 0.09, 0.12
_COST_OF_A_NEW_SETTING, _COST_OF_A_WHOLE_RANGE = 0.004, 0.01


class _LengthControl(NamedTuple):
    """A way to make the game longer or shorter: one setting, or the needs of all the missions together."""

    moved: Callable[[Values, int], Values]
    """Gives the values after a number of steps up or down."""
    span: int

    def possible_steps(self, values: Values) -> list[int]:
        """The numbers of steps that stay within the bounds."""
        return [
            steps
            for steps in range(-self.span, self.span + 1)
            if steps and self.moved(values, steps) != self.moved(values, steps - 1 if steps > 0 else steps + 1)
        ]


class Search:
    def __init__(
        self, pack: Pack, minutes: float | None, plugins: Mapping[str, object], play: Callable[[Pack, int], Simulation]
    ) -> None:
        self._pack, self._target_minutes, self._plugins, self._simulate = pack, minutes, plugins, play
        self.settings = tunable_settings(pack)
        self.trials: list[Trial] = []
        self._missions = Missions(pack, self.settings)
        self._number_controls = [
            _LengthControl(partial(_with_setting_stepped, one), len(one.allowed))
            for one in self.settings
            if one.role == "number"
        ]
        self._length_change_per_step: dict[_LengthControl, float] = {}
        self._variant_cache: dict[tuple[int, ...], Pack | None] = {}

    def variant(self, values: Values) -> Pack | None:
        """The pack with these values, or None if it would not load."""
        key = tuple(values.values())
        if key not in self._variant_cache:
            try:
                edits = edits_for(self._pack, values)
                self._variant_cache[key] = load_edited(self._pack, edits, self._plugins) if edits else self._pack
            except PackError:
                self._variant_cache[key] = None
        return self._variant_cache[key]

    def _run_trial(self, values: Values, games: int) -> Trial:
        variant = self.variant(values)
        assert variant is not None
        self.trials.append(Trial(values, self._simulate(variant, games)))
        return self.trials[-1]

    def run(self) -> Trial:
        """Returns a run of the best values found, on seeds that played no part in choosing them."""
        # Start afresh, because `BalanceInquiry` runs the same search again after each new trial.
        self.trials, self._length_change_per_step = [], {}
        latest = self._run_trial({setting: setting.original for setting in self.settings}, _GAMES_FOR_SHARES)
        needs = [len(one.allowed) for one in self.settings if one.role == "need"]
        need_controls = [_LengthControl(self._missions.with_needs_changed, max(needs))] if needs else []
        latest = self._even_out_seats(self._fit_length(latest, [*need_controls, *self._number_controls]))
        while True:
            values = self._even_out_missions(latest)
            latest = self._run_trial(values, _GAMES_TO_CONFIRM)
            if latest.meets(self._target_minutes) or self._games_left < _GAMES_TO_CONFIRM:
                return latest
            if self._next_mission_values(latest) == values:
                return latest

    @property
    def _games_left(self) -> int:
        return MOST_GAMES - sum(trial.run.games for trial in self.trials)

    # The length

    def _fit_length(self, best: Trial, controls: Sequence[_LengthControl]) -> Trial:
        """Measures what a step of each control does, then moves the most useful one until the length is right."""
        for _ in range(_MAX_LENGTH_STEPS):
            gap = best.length_gap(self._target_minutes)
            if abs(gap) <= _MAX_LENGTH_GAP or self._games_left < _GAMES_FOR_LENGTH + _GAMES_TO_CONFIRM:
                break
            for control in controls:
                if control not in self._length_change_per_step:
                    self._length_change_per_step[control] = self._measure_slope(best, control)
            if not (move := self._best_length_change(best, controls)):
                break
            control, steps = move
            trial = self._run_trial(control.moved(best.values, steps), _GAMES_FOR_LENGTH)
            self._length_change_per_step[control] = (trial.length_gap(self._target_minutes) - gap) / steps
            best = min(best, trial, key=lambda one: abs(one.length_gap(self._target_minutes)))
        return best

    def _best_length_change(
        self, start: Trial, controls: Sequence[_LengthControl]
    ) -> tuple[_LengthControl, int] | None:
        """The control and the steps that should close the gap best, for the smallest change. None if nothing helps."""
        gap, tried = start.length_gap(self._target_minutes), [trial.values for trial in self.trials]
        original = self.trials[0].values

        def cost(control: _LengthControl, steps: int) -> float:
            values = control.moved(start.values, steps)
            is_new = all(start.values[one] == original[one] for one in values if values[one] != start.values[one])
            price = _COST_OF_A_NEW_SETTING * is_new + _COST_OF_A_WHOLE_RANGE * abs(steps) / control.span
            return (gap + self._length_change_per_step[control] * steps) ** 2 + price

        moves = [(control, steps) for control in controls for steps in control.possible_steps(start.values)]
        for control, steps in sorted(moves, key=lambda move: cost(*move)):
            values = control.moved(start.values, steps)
            if cost(control, steps) < gap**2 and values not in tried and self.variant(values):
                return control, steps
        return None

    def _measure_slope(self, start: Trial, control: _LengthControl) -> float:
        """The change in the logarithm of the length for one step. It is measured over many steps, to beat the noise."""
        # Prefer a step down: it usually shortens the games, and a step up may make them endless.
        reach = max(control.span // 4, 1)
        for steps in sorted(control.possible_steps(start.values), key=lambda one: (abs(abs(one) - reach), one)):
            if self.variant(values := control.moved(start.values, steps)):
                trial = self._run_trial(values, _GAMES_FOR_SLOPE)
                return (trial.length_gap(self._target_minutes) - start.length_gap(self._target_minutes)) / steps
        return 0

    # Fairness

    def _even_out_seats(self, best: Trial) -> Trial:
        for setting in (one for one in self.settings if one.role == "head_start"):
            if best.run.games < _GAMES_FOR_SHARES:
                best = self._run_trial(best.values, _GAMES_FOR_SHARES)
            if all(map(is_fair, best.seat_ratios)):
                break
            # Bisect, since a larger head start always helps the later seats more.
            larger = list(setting.allowed[1:]) if _lead_of_early_seats(best) > 0 else []
            for _ in range(_MAX_HEAD_START_STEPS):
                if not larger or not self.variant(values := {**best.values, setting: larger[(len(larger) - 1) // 2]}):
                    break
                trial, middle = self._run_trial(values, _GAMES_FOR_SHARES), (len(larger) - 1) // 2
                larger = larger[middle + 1 :] if _lead_of_early_seats(trial) > 0 else larger[:middle]
                best = min(best, trial, key=lambda one: abs(_lead_of_early_seats(one)))
        return best

    def _next_mission_values(self, latest: Trial) -> Values:
        strengths = self._missions.strengths(self.trials, latest.values).values()
        gap = latest.length_gap(self._target_minutes)
        if abs(gap) <= _MAX_LENGTH_GAP and all(abs(exp(strength) - 1) <= _MAX_WIN_SHARE_GAP for strength in strengths):
            return latest.values
        values = self._missions.improved(self.trials, latest.values, gap)
        return values if self.variant(values) else latest.values

    def _even_out_missions(self, latest: Trial) -> Values:
        """Tries the model's best guesses, until enough games show that one is fair or it has none better."""
        while latest.missions:
            alike = [trial for trial in self.trials if trial.values == latest.values]
            is_well_tried = sum(trial.run.games for trial in alike) >= 2 * _GAMES_FOR_SHARES
            if is_well_tried and all(
                one.meets(self._target_minutes) for one in alike if one.run.games >= _GAMES_FOR_SHARES
            ):
                return latest.values
            values = self._next_mission_values(latest)
            games = sum(trial.run.games for trial in self.trials if trial.values == values)
            if games >= 2 * _GAMES_FOR_SHARES or self._games_left < _GAMES_FOR_SHARES + _GAMES_TO_CONFIRM:
                return values
            # Fair missions may be too short or too long, and then the other settings must make up for it.
            latest = self._fit_length(self._run_trial(values, _GAMES_FOR_SHARES), self._number_controls)
        return latest.values


def _with_setting_stepped(setting: Setting, values: Values, steps: int) -> Values:
    place = setting.allowed.index(values[setting]) + steps
    return {**values, setting: setting.allowed[min(max(place, 0), len(setting.allowed) - 1)]}


def _lead_of_early_seats(trial: Trial) -> float:
    ratios: Sequence[float] = trial.seat_ratios
    return -linear_regression(range(len(ratios)), ratios).slope if len(ratios) > 1 else 0
