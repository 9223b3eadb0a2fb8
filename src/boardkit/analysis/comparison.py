"""Which differences between a variant and its base are real."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from boardkit.analysis.estimates import RISK, Estimate, holm, p_of_means, p_of_shares
from boardkit.analysis.findings import Finding
from boardkit.analysis.messages import MESSAGES, AnalysisError, number, percent
from boardkit.analysis.simulation import Simulation
from boardkit.analysis.tables import Grid, as_text, card_name, columns
from boardkit.text import Figure, Phrase

_LENGTHS = ("rounds", "turns")


@dataclass(frozen=True)
class Difference:
    """A measure in both packs: `wins.SEAT`, `draws`, `unfinished`, `rounds`, `turns`, `bots.BOT`, `missions.CARD`."""

    measure: str
    base: Estimate
    variant: Estimate
    p_value: float
    """Adjusted for the number of measures compared."""

    @property
    def change(self) -> float:
        return self.variant.value - self.base.value

    @property
    def real(self) -> bool:
        """Whether luck is an unlikely explanation."""
        return self.p_value < RISK


@dataclass(frozen=True, repr=False)
class Comparison:
    """The result of `compare`."""

    variant: Simulation
    base: Simulation
    differences: tuple[Difference, ...]

    def findings(self, lang: str = "en") -> list[str]:
        return [finding.text.render(lang) for finding in comparison_findings(self)]

    def summary(self, lang: str = "en") -> str:
        notes = [finding.text for finding in comparison_findings(self)]
        title = MESSAGES("compared.heading", base=self.base.pack.name, games=number(self.base.games))
        return as_text(title, {"comparison": comparison_table(self)}, notes, lang)

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """What `--against` adds to the JSON, under `against`."""
        differences = [
            {
                "measure": one.measure,
                "base": one.base.value,
                "variant": one.variant.value,
                "change": one.change,
                "p_value": one.p_value,
                "real": one.real,
            }
            for one in self.differences
        ]
        return {"base": self.base.to_dict(lang), "differences": differences, "findings": self.findings(lang)}

    def __str__(self) -> str:
        return self.summary()

    def __repr__(self) -> str:
        return f"<Comparison of {self.variant.pack.id} with {self.base.pack.id}>"


def compare(variant: Simulation, base: Simulation) -> Comparison:
    """Tests every measure that two runs share. If the packs play alike, the risk that any is called real is 5%."""
    if len(variant.players) != len(base.players):
        raise AnalysisError(MESSAGES("error.compare", variant=len(variant.players), base=len(base.players)))
    tests = list(_tests(variant, base))
    adjusted = holm([test.p_value for test in tests])
    differences = (replace(test, p_value=p_value) for test, p_value in zip(tests, adjusted, strict=True))
    return Comparison(variant, base, tuple(differences))


def _shares(result: Simulation) -> dict[str, Estimate]:
    return {
        **{f"wins.{seat}": wins for seat, wins in enumerate(result.wins)},
        "draws": result.draws,
        "unfinished": result.unfinished,
        **{f"bots.{bot}": wins for bot, wins in result.bots.items() if len(result.bots) > 1},
        **{f"missions.{card}": wins for card, wins in result.missions.items()},
    }


def _tests(variant: Simulation, base: Simulation) -> Iterator[Difference]:
    for measure, before, after in (("rounds", base.rounds, variant.rounds), ("turns", base.turns, variant.turns)):
        if before and after:
            yield Difference(measure, before.mean, after.mean, p_of_means(before, after))
    old = _shares(base)
    for measure, new in _shares(variant).items():
        if measure in old:
            yield Difference(measure, old[measure], new, p_of_shares(old[measure], new))


def measure_name(comparison: Comparison, difference: Difference) -> Phrase:
    group, _, which = difference.measure.partition(".")
    name: object = which
    if group == "wins":
        name = int(which) + 1
    elif group == "missions":
        name = card_name(comparison.variant.pack, which)
    return MESSAGES(f"measure.{group}", name=name)


def _shown(difference: Difference, estimate: Estimate) -> Figure | Phrase:
    return number(estimate.value, 1) if difference.measure in _LENGTHS else percent(estimate.value)


def comparison_table(comparison: Comparison) -> Grid:
    rows = [
        [
            measure_name(comparison, one),
            _shown(one, one.base),
            _shown(one, one.variant),
            number(one.change, 1, signed=True)
            if one.measure in _LENGTHS
            else MESSAGES("points", count=number(one.change * 100, 1, signed=True)),
            MESSAGES("verdict.real" if one.real else "verdict.luck" if one.change else "verdict.same"),
        ]
        for one in comparison.differences
    ]
    return Grid(MESSAGES("title.comparison"), columns("measure", "base", "variant", "change", "verdict"), rows)


def comparison_findings(comparison: Comparison) -> list[Finding]:
    found = [
        Finding(
            "warning",
            MESSAGES(
                "compared.up" if one.change > 0 else "compared.down",
                measure=measure_name(comparison, one),
                base=_shown(one, one.base),
                variant=_shown(one, one.variant),
            ),
        )
        for one in comparison.differences
        if one.real
    ]
    if len(found) < len(comparison.differences):
        key = "compared.rest" if found else "compared.nothing"
        found.append(Finding("note", MESSAGES(key, count=len(comparison.differences))))
    return found
