"""Numbers shown on the squares, as a shade and in figures."""

from __future__ import annotations

from collections.abc import Mapping
from math import isfinite

from boardkit.errors import BoardkitError
from boardkit.render.colours import heat_colour
from boardkit.render.style import PackStyle
from boardkit.text import did_you_mean
from boardkit.text.catalogs import RENDER as MESSAGES
from boardkit.text.grammar import in_figures


class Heat:
    def __init__(self, style: PackStyle, values: Mapping[str, float]) -> None:
        self._lang = style.lang
        self._values: dict[str, float] = {}
        squares = style.pack.rules.squares
        for square, value in values.items():
            if str(square) not in squares:
                raise BoardkitError(MESSAGES("heat.square", square=square, hint=did_you_mean(square, squares)))
            if not hasattr(value, "__float__") or not isfinite(value):
                raise BoardkitError(MESSAGES("heat.number", square=square, value=repr(value)))
            self._values[str(square)] = float(value)
        self.lowest, self.highest = min([0, *self._values.values()]), max([0, *self._values.values()])

    def colour(self, square: str) -> str:
        return heat_colour((self._values.get(square, 0) - self.lowest) / (self.highest - self.lowest or 1))

    def figure(self, square: str) -> str:
        return self.written(self._values[square]) if square in self._values else ""

    def written(self, value: float) -> str:
        if 10 <= abs(value) < 1e6:
            return in_figures(value, self._lang, "0")
        return in_figures(float(f"{value:.2g}"), self._lang, "0.#E0" if "e" in f"{value:.2g}" else "0.######")
