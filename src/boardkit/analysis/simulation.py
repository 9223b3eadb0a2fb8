"""What a run of games found, in words and as JSON."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from boardkit.analysis.estimates import Estimate, Length
from boardkit.analysis.figures import Figures, Source
from boardkit.analysis.findings import findings
from boardkit.analysis.lineup import bot_label
from boardkit.analysis.run_spec import STUDY_EVERY
from boardkit.analysis.text_tables import Sections, as_html, as_text, data_frame, heading, simulation_tables
from boardkit.text import translate

if TYPE_CHECKING:
    from pandas import DataFrame


def _mean_as_json(estimate: Estimate | None) -> dict[str, object]:
    return {"mean": estimate and estimate.value, "interval": _interval_as_json(estimate)}


def _interval_as_json(estimate: Estimate | None) -> list[float] | None:
    return estimate.interval if estimate and estimate.count > 1 else None


class Simulation(Figures):
    """The result of `simulate`. Games are numbered from 0. `wins`, `draws` and `unfinished` add up to 1."""

    def findings(self, lang: str = "en") -> list[str]:
        """What the figures show, in plain words."""
        return [finding.text.render(lang) for finding in findings(self)]

    def summary(self, lang: str = "en", *, source: Source = None) -> str:
        """The tables and the findings, as plain text."""
        return as_text(*self._sections(source), lang)

    def _sections(self, source: Source = None) -> Sections:
        return Sections(heading(self), simulation_tables(self, source), [one.text for one in findings(self)])

    def to_dataframe(self) -> DataFrame:
        """One row for each seat: its share of `wins`, and the `low` and `high` ends of that share's 95% interval."""
        seats = enumerate(self.wins)
        return data_frame(({"seat": seat, "wins": w.value, "low": w.low, "high": w.high} for seat, w in seats), "seat")

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """What `boardkit simulate --json` prints."""
        no_length = dict.fromkeys(Length({0: 1}).to_dict())
        seats, ratios = Counter(map(bot_label, self.players)), self.mission_ratios

        def example(number: int | None) -> dict[str, int] | None:
            return None if number is None else {"game": number, "seed": self.game_seed(number)}

        return {
            "pack": self.pack.id,
            "players": [bot_label(player) for player in self.players],
            "options": dict(self.options),
            "seed": self.seed,
            "rotate": self.rotate,
            "max_rounds": self.max_rounds,
            "games": self.games,
            "requested": self.requested,
            "interrupted": self.interrupted,
            "wins": [seat.value for seat in self.wins],
            "won": [seat.value for seat in self.won],
            "sides": [list(side) for side in self.sides],
            "draws": self.draws.value,
            "lost": self.lost.value,
            "unfinished": self.unfinished.value,
            "intervals": {
                "wins": [seat.interval for seat in self.wins],
                "won": [seat.interval for seat in self.won],
                "draws": self.draws.interval,
                "lost": self.lost.interval,
                "unfinished": self.unfinished.interval,
            },
            "turns": self.turns.to_dict() if self.turns else no_length,
            "rounds": self.rounds.to_dict() if self.rounds else no_length,
            "bots": {
                bot: {"seats": seats[bot], "wins": won.value, "interval": won.interval}
                for bot, won in self.bots.items()
            },
            "missions": {
                card: {
                    "name": translate(self.pack.rules.cards[card].name, lang),
                    "held": won.count,
                    "wins": won.value,
                    "interval": won.interval,
                    "ratio": ratios.get(card),
                }
                for card, won in self.missions.items()
            },
            "landings": dict(self.landings),
            "measures": {
                name: _mean_as_json(mean) | {"by_seat": [one and one.value for one in self.by_seat(name)]}
                for name, mean in self.measures.items()
            },
            "studied": {"games": self.studied, "first": self._spec.study, "then_every": STUDY_EVERY},
            "stops": dict(self.stops),
            "influences": [
                {
                    "kind": one.kind,
                    "id": one.id,
                    "per_game": one.per_game,
                    "effect": one.effect and one.effect.value,
                    "interval": _interval_as_json(one.effect),
                    "real": one.real,
                    "usual": one.usual,
                    "stands_out": one.stands_out,
                }
                for one in self.influences
            ],
            "payments": {cause: _mean_as_json(mean) for cause, mean in self.payments.items()},
            "lead": {"changes": _mean_as_json(self.lead_changes), "comebacks": _mean_as_json(self.comebacks)},
            "unused": {"squares": list(self.unused_squares), "cards": list(self.unused_cards)},
            "examples": {
                "shortest": example(self.shortest),
                "longest": example(self.longest),
                "unfinished": [example(number) for number in self.unfinished_games],
            },
            "findings": self.findings(lang),
        }

    def _repr_html_(self) -> str:
        return as_html(*self._sections())

    def __str__(self) -> str:
        return self.summary()

    def __repr__(self) -> str:
        return f"<Simulation of {self.pack.id}, {self.games} games, seed {self.seed}>"
