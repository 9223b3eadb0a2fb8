"""Which differences between a variant and its base are real."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from boardkit.analysis.estimates import RISK, Estimate, holm, p_of_means, p_of_shares
from boardkit.analysis.findings import Finding
from boardkit.analysis.messages import MESSAGES, AnalysisError, number, percent
from boardkit.analysis.pairing import FEWEST_GAMES, are_paired, paired_p_values
from boardkit.analysis.simulation import Simulation
from boardkit.analysis.tables import Grid, as_text, card_name, columns
from boardkit.game.pack import Pack
from boardkit.text import Figure, Phrase

_LENGTHS = ("rounds", "turns")


@dataclass(frozen=True)
class Difference:
    """`wins.SEAT`, `draws`, `unfinished`, `rounds`, `turns`, `bots.BOT`, `missions.CARD` or `measures.NAME`."""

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

    def to_dict(self) -> dict[str, object]:
        values = {"base": self.base.value, "variant": self.variant.value, "change": self.change}
        return {"measure": self.measure, **values, "p_value": self.p_value, "real": self.real}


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
        differences = [one.to_dict() for one in self.differences]
        paired = are_paired(self.variant, self.base)
        return {
            "base": self.base.to_dict(lang),
            "paired": paired,
            "differences": differences,
            "findings": self.findings(lang),
        }

    def __str__(self) -> str:
        return self.summary()

    def __repr__(self) -> str:
        return f"<Comparison of {self.variant.pack.id} with {self.base.pack.id}>"


def compare(variant: Simulation, base: Simulation) -> Comparison:
    """Tests every measure that two runs share. If the packs play alike, the risk that any is called real is 5%.

    Runs with the same seed and as many games are paired, which shows smaller differences.
    """
    return compare_all([variant], base)[0]


def compare_all(variants: Sequence[Simulation], base: Simulation) -> list[Comparison]:
    """The risk is 5% for all of them together."""
    tests = [list(_tests(variant, base)) for variant in variants]
    adjusted = iter(holm([test.p_value for some in tests for test in some]))
    return [
        Comparison(variant, base, tuple(replace(test, p_value=next(adjusted)) for test in some))
        for variant, some in zip(variants, tests, strict=True)
    ]


def measured(result: Simulation) -> dict[str, Estimate]:
    """All that can be compared, by name."""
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
    return measure not in _LENGTHS and not measure.startswith("measures.")


def _tests(variant: Simulation, base: Simulation) -> Iterator[Difference]:
    if len(variant.players) != len(base.players):
        raise AnalysisError(MESSAGES("error.compare", variant=len(variant.players), base=len(base.players)))
    old, paired = measured(base), paired_p_values(variant, base) if are_paired(variant, base) else {}
    for measure, new in measured(variant).items():
        if measure in old:
            apart = (p_of_shares if is_a_share(measure) else p_of_means)(old[measure], new)
            is_paired = measure in paired and min(old[measure].count, new.count) >= FEWEST_GAMES
            yield Difference(measure, old[measure], new, paired[measure] if is_paired else apart)


def measure_name(pack: Pack, measure: str) -> Phrase:
    group, _, which = measure.partition(".")
    name: object = which
    if group == "wins":
        name = int(which) + 1
    elif group == "missions":
        name = card_name(pack, which)
    return MESSAGES(f"measure.{group}", name=name)


def _decimals(measure: str) -> int:
    return 1 if measure in _LENGTHS else 2


def shown(measure: str, estimate: Estimate) -> Figure | Phrase:
    return percent(estimate.value) if is_a_share(measure) else number(estimate.value, _decimals(measure))


def comparison_table(comparison: Comparison) -> Grid:
    rows = [
        [
            measure_name(comparison.variant.pack, one.measure),
            shown(one.measure, one.base),
            shown(one.measure, one.variant),
            number(one.change, _decimals(one.measure), signed=True)
            if not is_a_share(one.measure)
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
                measure=measure_name(comparison.variant.pack, one.measure),
                base=shown(one.measure, one.base),
                variant=shown(one.measure, one.variant),
            ),
        )
        for one in comparison.differences
        if one.real
    ]
    if len(found) < len(comparison.differences):
        key = "compared.rest" if found else "compared.nothing"
        found.append(Finding("note", MESSAGES(key, count=len(comparison.differences))))
    return found
