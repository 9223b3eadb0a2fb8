"""Compares runs: a variant against its base, or one pack over a sweep of settings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import erfc, fsum, log1p, sqrt
from typing import TYPE_CHECKING, Any, NamedTuple

from boardkit.analysis.estimates import RISK, Estimate, Exact, holm, p_of_means, p_of_shares
from boardkit.analysis.figures import Figures
from boardkit.analysis.findings import Finding
from boardkit.analysis.lineup import bot_label, format_settings
from boardkit.analysis.messages import MESSAGES, AnalysisError, number, percent
from boardkit.analysis.simulation import Simulation
from boardkit.analysis.tally import BLOCKS
from boardkit.analysis.text_tables import Sections, Summarised, TextTable, card_name, columns, data_frame, points
from boardkit.engine.model import Value
from boardkit.engine.players import choose_options
from boardkit.game.pack import Pack
from boardkit.text import Figure, Phrase, did_you_mean

if TYPE_CHECKING:
    from pandas import DataFrame

_LENGTH_MEASURES = ("rounds", "turns")
MIN_PAIRED_GAMES = 30
_MAX_RUNS = 200
_MAX_CHANGES_NAMED = 3


@dataclass(frozen=True)
class Difference:
    """The change in one measure, from the base to the variant."""

    measure: str
    """`wins.SEAT`, `draws`, `unfinished`, `rounds`, `turns`, `bots.BOT`, `missions.CARD` or `measures.NAME`."""
    base: Estimate
    variant: Estimate
    p_value: float
    """The p-value, adjusted for the number of measures compared (Holm's method)."""

    @property
    def change(self) -> float:
        return self.variant.value - self.base.value

    @property
    def real(self) -> bool:
        """Whether the difference is significant at the 5% level, so that chance is unlikely to explain it."""
        return self.p_value < RISK

    def to_dict(self) -> dict[str, object]:
        values = {"base": self.base.value, "variant": self.variant.value, "change": self.change}
        return {"measure": self.measure, **values, "p_value": self.p_value, "real": self.real}


@dataclass(frozen=True, repr=False)
class Comparison(Summarised):
    """The result of `compare`."""

    variant: Simulation
    base: Simulation
    differences: tuple[Difference, ...]

    def findings(self, lang: str = "en") -> list[str]:
        return [finding.text.render(lang) for finding in comparison_findings(self)]

    def to_dataframe(self) -> DataFrame:
        """One row for each measure, with the fields of its `Difference`."""
        return data_frame((difference.to_dict() for difference in self.differences), "measure")

    def _sections(self) -> Sections:
        notes = [finding.text for finding in comparison_findings(self)]
        title = MESSAGES("compared.heading", base=self.base.pack.name, games=number(self.base.games))
        return Sections(title, {"comparison": comparison_table(self)}, notes)

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """What `--against` adds to the JSON, under `against`."""
        return {
            "base": self.base.to_dict(lang),
            "paired": are_paired(self.variant, self.base),
            "differences": [difference.to_dict() for difference in self.differences],
            "findings": self.findings(lang),
        }

    def __repr__(self) -> str:
        return f"<Comparison of {self.variant.pack.id} with {self.base.pack.id}>"


def compare(variant: Simulation, base: Simulation) -> Comparison:
    """Tests every measure that two runs share. If the packs play alike, the risk that any is called real is 5%.

    Runs with the same seed and as many games are paired, which shows smaller differences.
    """
    return compare_all([variant], base)[0]


def compare_all(variants: Sequence[Simulation], base: Simulation) -> list[Comparison]:
    """Compares each variant with the base. The risk of any false alarm, over all of them together, is 5%."""
    tests = [list(_test_each_measure(variant, base)) for variant in variants]
    adjusted = iter(holm([test.p_value for some in tests for test in some]))
    return [
        Comparison(variant, base, tuple(replace(test, p_value=next(adjusted)) for test in some))
        for variant, some in zip(variants, tests, strict=True)
    ]


def measures_of(result: Simulation) -> dict[str, Estimate]:
    """Every measure of a run that can be compared, by name."""
    return {
        **({"rounds": result.rounds.mean, "turns": result.turns.mean} if result.rounds and result.turns else {}),
        **{f"wins.{seat}": wins for seat, wins in enumerate(result.wins)},
        "draws": result.draws,
        "unfinished": result.unfinished,
        **{f"bots.{bot}": wins for bot, wins in result.bots.items() if len(result.bots) > 1},
        **{f"missions.{card}": wins for card, wins in result.missions.items()},
        **{f"measures.{name}": mean for name, mean in result.measures.items() if mean},
    }


def is_a_share(measure: str) -> bool:
    return measure not in _LENGTH_MEASURES and not measure.startswith("measures.")


def _test_each_measure(variant: Simulation, base: Simulation) -> Iterator[Difference]:
    if len(variant.players) != len(base.players):
        raise AnalysisError(MESSAGES("error.compare", variant=len(variant.players), base=len(base.players)))
    old, paired = measures_of(base), paired_p_values(variant, base) if are_paired(variant, base) else {}
    for measure, new in measures_of(variant).items():
        if measure in old:
            unpaired = (p_of_shares if is_a_share(measure) else p_of_means)(old[measure], new)
            is_paired = measure in paired and min(old[measure].count, new.count) >= MIN_PAIRED_GAMES
            yield Difference(measure, old[measure], new, paired[measure] if is_paired else unpaired)


def measure_name(pack: Pack, measure: str) -> Phrase:
    group, _, which = measure.partition(".")
    name: object = which
    if group == "wins":
        name = int(which) + 1
    elif group == "missions":
        name = card_name(pack, which)
    return MESSAGES(f"measure.{group}", name=name)


def _decimals_shown(measure: str) -> int:
    return 1 if measure in _LENGTH_MEASURES else 2


def measure_text(measure: str, estimate: Estimate) -> Figure | Phrase:
    return percent(estimate.value) if is_a_share(measure) else number(estimate.value, _decimals_shown(measure))


def change_blanks(pack: Pack, difference: Difference) -> dict[str, object]:
    """The measure's name and its two values, to fill the blanks of a sentence or the cells of a row."""
    measure = difference.measure
    base, variant = measure_text(measure, difference.base), measure_text(measure, difference.variant)
    return {"measure": measure_name(pack, measure), "base": base, "variant": variant}


def comparison_table(comparison: Comparison) -> TextTable:
    rows = []
    for one in comparison.differences:
        is_share = is_a_share(one.measure)
        change = points(one.change) if is_share else number(one.change, _decimals_shown(one.measure), signed=True)
        verdict = MESSAGES("verdict.real" if one.real else "verdict.luck" if one.change else "verdict.same")
        cells = change_blanks(comparison.variant.pack, one).values()
        rows.append([*cells, MESSAGES("points", count=change) if is_share else change, verdict])
    return TextTable(MESSAGES("title.comparison"), columns("measure", "base", "variant", "change", "verdict"), rows)


def comparison_findings(comparison: Comparison) -> list[Finding]:
    notes = []
    for one in comparison.differences:
        if one.real:
            key = "compared.up" if one.change > 0 else "compared.down"
            notes.append(Finding("warning", MESSAGES(key, **change_blanks(comparison.variant.pack, one))))
    if len(notes) < len(comparison.differences):
        key = "compared.rest" if notes else "compared.nothing"
        notes.append(Finding("note", MESSAGES(key, count=len(comparison.differences))))
    return notes


def are_paired(one: Figures, other: Figures) -> bool:
    return (one.seed, one.games) == (other.seed, other.games) and one.games >= MIN_PAIRED_GAMES


def paired_p_values(one: Figures, other: Figures) -> dict[str, float]:
    """A p-value for each shared measure, from a paired t-test on blocks of games. Shared seeds cancel out chance."""
    ours, theirs, blocks = _block_residuals(one), _block_residuals(other), min(one.games, BLOCKS)
    by_measure = {}
    for measure in ours.keys() & theirs.keys():
        (mean, residuals), (other_mean, other_residuals) = ours[measure], theirs[measure]
        squares = fsum((mine - its) ** 2 for mine, its in zip(residuals, other_residuals, strict=True))
        by_measure[measure] = _t_test_p_value(float(mean - other_mean), squares * blocks / (blocks - 1), blocks - 1)
    return by_measure


def _t_test_p_value(gap: float, variance: float, freedom: int) -> float:
    if not gap or not variance:
        return float(not gap)
    # Convert the t statistic to a normal deviate, by Wallace's approximation.
    deviate = sqrt(freedom * log1p(gap * gap / variance / freedom)) * (8 * freedom + 1) / (8 * freedom + 3)
    return erfc(deviate / sqrt(2))


def _block_residuals(run: Figures) -> dict[str, tuple[Fraction, list[float]]]:
    """Each measure is a total divided by a count. Returns that ratio, and each block's residual from it."""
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
            for measure in (f"wins.{seat}", f"bots.{bot_label(run._spec.players_of(shift)[seat])}"):
                totals[measure][block] += Fraction(games, len(end.winners))
    for (block, card, sharers), held in run._tally.missions.items():
        counts[f"missions.{card}"][block] += held
        totals[f"missions.{card}"][block] += Fraction(held, sharers) if sharers else 0
    for (block, measure), total in run._tally.totals.items():
        (counts if measure.startswith("counts.") else totals)[measure.replace("counts.", "measures.")][block] += total
    by_measure = {}
    for measure, by_block in counts.items():
        count = sum(by_block)
        mean = Fraction(sum(totals[measure])) / count
        pairs = zip(totals[measure], by_block, strict=True)
        by_measure[measure] = mean, [float((total - mean * n) / count) for total, n in pairs]
    return by_measure


class Variant(NamedTuple):
    """One run of a sweep. `set` has the values that it was given, each read as its constant's or option's type."""

    set: dict[str, Value]
    pack: Pack
    options: dict[str, object]


def variants(load: Callable[[Mapping[str, object]], Pack], values: Mapping[str, Sequence[object]]) -> list[Variant]:
    """Builds a variant for each combination of the values. `load` loads the pack with some constants changed."""
    plain, count = load({}), 1
    known = [*plain.rules.constants, *plain.options]
    for name, some in values.items():
        count *= len(some)
        if name not in known and "." not in name and name not in plain.data:
            hint = did_you_mean(name, known)
            raise AnalysisError(MESSAGES("error.sweep.name", name=name, known=known or "–", hint=hint))
    if not 0 < count <= _MAX_RUNS:
        raise AnalysisError(MESSAGES("error.sweep.size", count=number(count), limit=_MAX_RUNS))
    found = []
    for combination in product(*values.values()):
        given = dict(zip(values, combination, strict=True))
        constants = {name: value for name, value in given.items() if name not in plain.options}
        pack = load(constants) if constants else plain
        chosen = {name: value for name, value in given.items() if name not in constants}
        typed = {**pack.rules.constants, **choose_options(chosen, pack.options)}
        found.append(
            Variant({name: typed[name] if name in typed else _as_number(given[name]) for name in given}, pack, chosen)
        )
    return found


def _as_number(value: object) -> Value:
    """A value that was given for a path. Loading has already refused any that is not a number."""
    amount = float(str(value).replace(",", "."))
    return int(amount) if amount.is_integer() else amount


@dataclass(frozen=True)
class Sweep(Summarised):
    """Several runs of one pack. `sets` has the values that each was given, and each is tested against the first."""

    sets: Sequence[Mapping[str, Value]]
    runs: Sequence[Simulation]

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return compare_all(self.runs[1:], self.runs[0])

    def series(self) -> Iterator[tuple[str, Phrase, list[Estimate | None]]]:
        """Each measure that is ever above 0, with its name and its value in each run."""
        by_run = [measures_of(run) for run in self.runs]
        for measure in dict.fromkeys(measure for some in by_run for measure in some):
            values = [some.get(measure) for some in by_run]
            if any(one and one.value for one in values):
                holder = next(run for run, one in zip(self.runs, values, strict=True) if one)
                yield measure, measure_name(holder.pack, measure), values

    def heading(self) -> Phrase:
        first = self.runs[0]
        return MESSAGES("sweep.heading", pack=first.pack.name, games=number(first.games), seed=first.seed)

    def table(self) -> TextTable:
        rows = [
            [name, *(measure_text(measure, one) if one else "–" for one in values)]
            for measure, name, values in self.series()
        ]
        return TextTable(MESSAGES("title.sweep"), [*columns("measure"), *map(format_settings, self.sets)], rows)

    def notes(self) -> list[Finding]:
        found = [Finding("warning", MESSAGES("sweep.interrupted"))] * self.runs[-1].interrupted
        for values, comparison in zip(self.sets[1:], self.comparisons, strict=True):
            real = sorted((one for one in comparison.differences if one.real), key=lambda one: one.p_value)
            pack = comparison.variant.pack
            changes = [MESSAGES("sweep.change", **change_blanks(pack, one)) for one in real[:_MAX_CHANGES_NAMED]]
            names = {"set": format_settings(values), "first": format_settings(self.sets[0])}
            text = MESSAGES("sweep.real", changes=changes, **names) if real else MESSAGES("sweep.luck", **names)
            found.append(Finding("warning" if real else "note", text))
        return found

    def _sections(self) -> Sections:
        return Sections(self.heading(), {"sweep": self.table()}, [one.text for one in self.notes()])

    def to_dataframe(self) -> DataFrame:
        """One row for each run, indexed by the values that it was given, with a column for each measure."""
        rows = (
            {**values, **{measure: estimate.value for measure, estimate in measures_of(run).items()}}
            for values, run in zip(self.sets, self.runs, strict=True)
        )
        return data_frame(rows, list(self.sets[0]))

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """What `boardkit simulate --sweep … --json` prints."""
        differences = [[], *([one.to_dict() for one in comparison.differences] for comparison in self.comparisons)]
        runs = [
            {"set": dict(values), **run.to_dict(lang), "differences": some}
            for values, run, some in zip(self.sets, self.runs, differences, strict=True)
        ]
        findings = [one.text.render(lang) for one in self.notes()]
        return {"pack": self.runs[0].pack.id, "seed": self.runs[0].seed, "sweep": runs, "findings": findings}
