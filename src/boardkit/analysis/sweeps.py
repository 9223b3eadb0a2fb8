"""A sweep: one run for each value of some constants or options, all with the same seeds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

from boardkit.analysis.comparison import Comparison, change_blanks, compare_all, measure_name, measure_text, measures_of
from boardkit.analysis.estimates import Estimate
from boardkit.analysis.findings import Finding
from boardkit.analysis.lineup import format_settings
from boardkit.analysis.messages import MESSAGES, AnalysisError, number
from boardkit.analysis.simulation import Simulation
from boardkit.analysis.text_tables import Sections, TextTable, as_html, as_text, columns, data_frame
from boardkit.engine.model import Value
from boardkit.engine.players import choose_options
from boardkit.game.pack import Pack
from boardkit.text import Phrase, did_you_mean

if TYPE_CHECKING:
    from pandas import DataFrame

_MAX_RUNS = 200
_MAX_CHANGES_NAMED = 3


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
        if name not in known:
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
        found.append(Variant({name: typed[name] for name in given}, pack, chosen))
    return found


@dataclass(frozen=True)
class Sweep:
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

    def summary(self, lang: str = "en") -> str:
        return as_text(*self._sections(), lang)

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

    def _repr_html_(self) -> str:
        return as_html(*self._sections())

    def __str__(self) -> str:
        return self.summary()
