"""The report's plots, as SVG to put inside a page. This module needs matplotlib."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from boardkit.analysis.estimates import Estimate, Length
from boardkit.analysis.messages import MESSAGES, percent
from boardkit.text import printable, render

_BLUE, _ORANGE, _INK, _GRID_COLOUR = "#4c86b6", "#d9822b", "#22272e", "#e3e6ea"
_PLOT_WIDTH_INCHES = 6.2
_MAX_HISTOGRAM_BARS = 45
_MAX_TICKS, _MAX_LETTERS_ON_AXIS = 10, 60
_MAX_LABEL_LENGTH = 34
_MATPLOTLIB_STYLE: Any = {
    "svg.fonttype": "none",
    # A fixed salt makes the SVG's ids repeatable, so that the same run gives the same page.
    "svg.hashsalt": "boardkit",
    # Do not read text between dollar signs as mathematics, since it may be a name from a pack.
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "grid.color": _GRID_COLOUR,
    "legend.frameon": False,
    "ytick.left": False,
}


@contextmanager
def _new_axes(height: float) -> Iterator[Axes]:
    with matplotlib.rc_context(_MATPLOTLIB_STYLE), warnings.catch_warnings():
        # A glyph that matplotlib lacks does not matter, because the browser draws the text in its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield Figure((_PLOT_WIDTH_INCHES, height), layout="constrained").subplots()


def _to_inline_svg(axes: Axes) -> str:
    figure, out = axes.get_figure(), io.StringIO()
    assert isinstance(figure, Figure)
    if axes.get_legend_handles_labels()[0]:
        figure.legend(loc="outside upper right", ncols=3)
    figure.savefig(out, format="svg", transparent=True, metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = out.getvalue()
    # Remove the style sheet, which would apply to the whole page, and the ids, which would clash between plots.
    svg = re.sub(r"<style.*?</style>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    return re.sub(r'<g id="[^"]*"', "<g", svg)


def _use_percent_ticks(axis: Axis, most: int, lang: str) -> None:
    axis.set_major_locator(MaxNLocator(most, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda share, _: render(percent(share, int(round(share * 1000) % 10 > 0)), lang))


def shares_plot(rows: Sequence[tuple[object, Estimate]], fair: float | None, lang: str) -> str:
    """A bar for each share, with its interval, and a line at the fair share."""
    with _new_axes(0.9 + 0.3 * len(rows)) as axes:
        shares = [share for _, share in rows]
        values = [share.value for share in shares]
        errors = [[share.value - share.low for share in shares], [share.high - share.value for share in shares]]
        places = range(len(rows))
        axes.barh(places, values, 0.62, color=_BLUE)
        label = MESSAGES("column.interval").render(lang)
        axes.errorbar(values, places, xerr=errors, fmt="none", ecolor=_INK, capsize=3, label=label)
        axes.set_yticks(places, [_shorten_label(render(name, lang)) for name, _ in rows])
        axes.set_ylim(len(rows) - 0.5, -0.5)
        axes.set_xlim(left=0)
        if fair:
            axes.axvline(fair, color=_ORANGE, linestyle="--", label=MESSAGES("plot.fair").render(lang))
        _use_percent_ticks(axes.xaxis, 7, lang)
        axes.grid(axis="x")
        return _to_inline_svg(axes)


def sweep_plot(
    name: str, places: Sequence[object], values: Sequence[Estimate | None], is_a_share: bool, lang: str
) -> str:
    """Plots one measure for each run of a sweep, with its interval. Numeric settings are to scale, joined by a line."""
    numbers = [place for place in places if isinstance(place, int | float) and not isinstance(place, bool)]
    is_a_scale = len(numbers) == len(places)
    across = numbers if is_a_scale else list(range(len(places)))
    known = sorted(((at, one) for at, one in zip(across, values, strict=True) if one), key=lambda point: point[0])
    with _new_axes(2.8) as axes:
        errors = [[one.value - one.low for _, one in known], [one.high - one.value for _, one in known]]
        axes.errorbar(
            [at for at, _ in known],
            [one.value for _, one in known],
            yerr=errors if all(one.count > 1 for _, one in known) else None,
            fmt="o-" if is_a_scale else "o",
            color=_BLUE,
            ecolor=_INK,
            capsize=3,
        )
        if not is_a_scale or len(places) <= _MAX_TICKS:
            labels = [_shorten_label(render(place, lang)) for place in places]
            is_crowded = sum(map(len, labels)) > _MAX_LETTERS_ON_AXIS
            axes.set_xticks(across, labels, rotation=30 * is_crowded, ha="right" if is_crowded else "center")
        axes.set_xlabel(name)
        axes.margins(x=0.08)
        if is_a_share:
            _use_percent_ticks(axes.yaxis, 6, lang)
        axes.grid(axis="y")
        return _to_inline_svg(axes)


def _shorten_label(name: str) -> str:
    line = " ".join(printable(name).split())
    return line if len(line) <= _MAX_LABEL_LENGTH else line[: _MAX_LABEL_LENGTH - 1].rstrip() + "…"


def lengths_plot(variant: Length, base: Length | None, lang: str) -> str:
    """A histogram of the games' rounds, with the base's drawn over it."""
    runs = [variant] if base is None else [variant, base]
    first, last = min(min(run.counts) for run in runs), max(max(run.counts) for run in runs)
    width = ceil((last - first + 1) / _MAX_HISTOGRAM_BARS)
    edges = [edge - 0.5 for edge in range(first, last + width + 1, width)]
    with _new_axes(2.9) as axes:
        looks: list[Mapping[str, Any]] = [
            {"color": _BLUE, "rwidth": 0.9, "label": MESSAGES("column.variant").render(lang) if base else None},
            {"color": _ORANGE, "histtype": "step", "linewidth": 1.8, "label": MESSAGES("column.base").render(lang)},
        ]
        for run, look in zip(runs, looks, strict=False):
            games = run.games
            axes.hist(list(run.counts), edges, weights=[count / games for count in run.counts.values()], **look)
        label = MESSAGES("column.median").render(lang)
        axes.axvline(variant.median, color=_INK, linestyle="--", linewidth=1, label=label)
        axes.set_xlabel(MESSAGES("rounds").render(lang))
        axes.set_ylabel(MESSAGES("column.games").render(lang))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
        _use_percent_ticks(axes.yaxis, 6, lang)
        axes.grid(axis="y")
        return _to_inline_svg(axes)
