"""A simulation as one HTML page, with no outside resources."""

from __future__ import annotations

from collections.abc import Iterator

from boardkit.analysis import text_tables as tables
from boardkit.analysis.comparison import Comparison, Sweep, comparison_findings, comparison_table, is_a_share
from boardkit.analysis.figures import Source
from boardkit.analysis.findings import findings
from boardkit.analysis.lineup import format_settings
from boardkit.analysis.messages import MESSAGES, number, percent, require
from boardkit.analysis.simulation import Simulation
from boardkit.analysis.text_tables import TextTable, card_name, columns, heading, square_name
from boardkit.text import printable, render


def html_report(result: Simulation | Comparison | Sweep, lang: str = "en", *, source: Source = None) -> str:
    """Returns the report as one HTML page, with plots, a heat map of the board and the findings.

    `source` is the pack's name or path in the commands that replay a game, by default its id.
    """
    require("analysis", "matplotlib")
    from jinja2 import Environment, PackageLoader, StrictUndefined

    from boardkit.render import board_svg

    def worded(value: object) -> object:
        return value if hasattr(value, "__html__") else printable(render(value, lang))

    loader = PackageLoader("boardkit.analysis", ".")
    jinja = Environment(loader=loader, autoescape=True, finalize=worded, trim_blocks=True, undefined=StrictUndefined)
    helpers = comparison_findings, comparison_table, findings, heading, number
    jinja.globals |= {helper.__name__: helper for helper in helpers}
    if isinstance(result, Sweep):
        page = jinja.get_template("sweep.html.jinja")
        return page.render(say=MESSAGES, lang=lang, run=result.runs[0], sweep=result, plots=_sweep_plots(result, lang))
    comparison, run = (result, result.variant) if isinstance(result, Comparison) else (None, result)
    return jinja.get_template("report.html.jinja").render(
        say=MESSAGES,
        lang=lang,
        run=run,
        comparison=comparison,
        grids=tables.simulation_tables(run, source or run.pack.id),
        plots=_simulation_plots(run, comparison, lang),
        board=run.landings and board_svg(run.pack, lang=lang, heat=run.landings),
        landings=_landings_table(run),
        unused=_unused_material_table(run),
        influences=tables.influence_table(run, run.influences),
        payments=tables.payment_table(run),
    )


def _sweep_plots(sweep: Sweep, lang: str) -> Iterator[tuple[object, str]]:
    from boardkit.analysis.plots import sweep_plot

    names = list(sweep.sets[0])
    places = [values[names[0]] if len(names) == 1 else format_settings(values) for values in sweep.sets]
    for measure, name, values in sweep.series():
        yield name, sweep_plot(", ".join(names), places, values, is_a_share(measure), lang)


def _simulation_plots(run: Simulation, comparison: Comparison | None, lang: str) -> Iterator[tuple[str, str]]:
    """Yields the name of each table that has a plot, with that plot's SVG."""
    from boardkit.analysis.plots import lengths_plot, shares_plot

    seats = tables.wins_by_side(run)
    fair = sum(wins.value for wins in run.wins) / len(seats) if len(seats) > 1 else None
    yield "seats", shares_plot(seats, fair, lang)
    if len(run.bots) > 1:
        yield "bots", shares_plot([(f"@{bot}", wins) for bot, wins in run.bots.items()], None, lang)
    if missions := [(card_name(run.pack, card), wins) for card, wins in tables.ranked_missions(run)]:
        yield "missions", shares_plot(missions, run.fair_mission_share, lang)
    if run.rounds is not None:
        yield "length", lengths_plot(run.rounds, comparison.base.rounds if comparison else None, lang)


def _landings_table(run: Simulation) -> TextTable:
    rules = run.pack.rules
    rows = []
    for square, count in sorted(run.landings.items(), key=lambda landing: -landing[1]):
        kind = rules.kinds[rules.squares[square].kind]
        rows.append([square_name(run.pack, square), kind, number(count, 3), percent(run.stops.get(square, 0))])
    return TextTable(MESSAGES("title.landings"), columns("square", "kind", "landings", "stops"), rows, labels=2)


def _unused_material_table(run: Simulation) -> TextTable:
    pack, rules = run.pack, run.pack.rules
    groups: dict[str | None, list[object]] = {None: [square_name(pack, square) for square in run.unused_squares]}
    for card in run.unused_cards:
        groups.setdefault(rules.cards[card].deck, []).append(card_name(pack, card))
    rows = [[rules.decks[deck].name if deck else MESSAGES("squares"), names] for deck, names in groups.items() if names]
    return TextTable(MESSAGES("title.unused"), columns("material", "unused"), rows, labels=2)
