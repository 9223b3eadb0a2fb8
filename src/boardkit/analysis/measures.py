"""An author's own questions: formulas that are worked out for each seat as a game ends."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from boardkit.analysis.messages import MESSAGES, AnalysisError
from boardkit.analysis.sums import Exact
from boardkit.engine.events import json_copy
from boardkit.engine.model import PackData
from boardkit.engine.runner import Runner
from boardkit.errors import RuleError
from boardkit.game.game import Game
from boardkit.game.internals import compiled, config_of, state_of
from boardkit.game.pack import Pack
from boardkit.rules.formulas.questions import compile_question

COLUMNS = ("game", "seed", "seat", "bot", "won", "rounds")
"""Those of a row, before the measures."""


class Measures:
    def __init__(self, pack: Pack, formulas: Mapping[str, str]) -> None:
        for name in formulas:
            if name in COLUMNS or not str(name).isidentifier():
                raise AnalysisError(MESSAGES("error.measure.name", name=name, taken=COLUMNS))
        self._formulas = {
            name: compile_question(text, compiled(pack).types, f"--measure {name}") for name, text in formulas.items()
        }

    def of(self, game: Game) -> dict[str, list[PackData]]:
        """Each measure's values, by seat."""
        table, found = Runner(config_of(game), state_of(game)), dict[str, list[PackData]]()
        for name, formula in self._formulas.items():
            found[name] = []
            for table.me in range(len(game.players)):
                table.work = 0
                try:
                    found[name].append(json_copy(formula(table)))
                except RuleError as error:
                    raise AnalysisError(MESSAGES("error.measure", name=name, cause=error.args[0])) from None
        return found


def as_number(value: PackData) -> Exact | None:
    """True is 1 and false 0. Texts, lists and `none` have no mean."""
    return int(value) if isinstance(value, int) else Fraction(value) if isinstance(value, float) else None
