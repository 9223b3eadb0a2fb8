"""Lays out results as tables, which the terminal and the HTML report both show."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from boardkit.analysis.estimates import Estimate, Length, share
from boardkit.analysis.figures import Figures, Source, changed_options
from boardkit.analysis.lineup import bot_label
from boardkit.analysis.messages import MESSAGES, number, percent, require
from boardkit.analysis.study import Influence
from boardkit.game.pack import Pack
from boardkit.text import Phrase, printable, render

if TYPE_CHECKING:
    from pandas import DataFrame

_MAX_ROWS_SHOWN = 8


class TextTable(NamedTuple):
    """A table of texts or phrases. The first `labels` columns hold words, and the others hold numbers."""

    title: Phrase
    columns: Sequence[object]
    rows: Sequence[Sequence[object]]
    labels: int = 1


def columns(*keys: str) -> list[Phrase]:
    return [MESSAGES(f"column.{key}") for key in keys]


def card_name(pack: Pack, ref: str) -> object:
    card = pack.rules.cards[ref]
    return card.name if card.has_own_name else ref


def square_name(pack: Pack, square: str) -> object:
    name = pack.rules.squares[square].name
    if name is None:
        return MESSAGES("square.number", number=square) if pack.rules.track else square
    return Phrase("{number} ({name})", number=square, name=name) if pack.rules.track else name


def factor_name(pack: Pack, one: Influence) -> Phrase:
    name = one.id if one.kind == "choice" else (card_name if one.kind == "card" else square_name)(pack, one.id)
    return MESSAGES(f"factor.{one.kind}", name=name)


def _payment_cause_name(pack: Pack, cause: str) -> object:
    kind, _, which = cause.partition(":")
    if kind == "square" and which in pack.rules.squares:
        return MESSAGES("cause.square", name=square_name(pack, which))
    if kind == "card" and which in pack.rules.cards:
        return MESSAGES("cause.card", name=card_name(pack, which))
    return MESSAGES("cause.rule", name=which or cause)


def points(share: float) -> object:
    return number(share * 100, 1, signed=True)


def _mean_cells(mean: Estimate | None, decimals: int) -> list[object]:
    if mean is None or mean.count < 2:
        return [number(mean.value, decimals) if mean else "–", "–"]
    low, high = number(mean.low, decimals), number(mean.high, decimals)
    return [number(mean.value, decimals), MESSAGES("range", low=low, high=high)]


def influence_table(result: Figures, influences: Iterable[Influence]) -> TextTable:
    rows = [
        [
            factor_name(result.pack, one),
            number(one.per_game, 2),
            MESSAGES("points", count=points(one.effect.value)) if one.effect else "–",
            MESSAGES("range", low=points(one.effect.low), high=points(one.effect.high)) if one.effect else "–",
        ]
        for one in influences
    ]
    return TextTable(MESSAGES("title.influences"), columns("factor", "per_game", "effect", "interval"), rows)


def payment_table(result: Figures, most: int | None = None) -> TextTable:
    rows = [[_payment_cause_name(result.pack, cause), *_mean_cells(mean, 1)] for cause, mean in result.payments.items()]
    return TextTable(MESSAGES("title.payments"), columns("cause", "paid", "interval"), rows[:most])


def side_name(side: Sequence[int]) -> Phrase:
    return MESSAGES("who.side" if len(side) > 1 else "who.seat", name=[seat + 1 for seat in side])


def heading(result: Figures) -> Phrase:
    bots = Counter(map(bot_label, result.players))
    players = [f"{count} × @{bot}" if count > 1 else f"@{bot}" for bot, count in bots.items()]
    details: list[object] = [*players, *([MESSAGES("rotated")] if result.rotate else [])]
    details += changed_options(result)
    games = MESSAGES("games", count=number(result.games))
    return MESSAGES("heading", pack=result.pack.name, games=games, details=details, seed=result.seed)


def _share_cells(estimate: Estimate) -> list[object]:
    return [percent(estimate.value), MESSAGES("range", low=percent(estimate.low), high=percent(estimate.high))]


def wins_by_side(result: Figures) -> list[tuple[Phrase, Estimate]]:
    """The name and the share of wins of each team, or of each seat if there are no teams."""
    if len(result.sides) < len(result.players):
        return [(side_name(side), result.won[side[0]]) for side in result.sides]
    names = [side_name([seat]) for seat in range(len(result.players))]
    if not result.rotate and len(result.bots) > 1:
        bots = map(bot_label, result.players)
        names = [Phrase("{seat} (@{bot})", seat=name, bot=bot) for name, bot in zip(names, bots, strict=True)]
    return list(zip(names, result.wins, strict=True))


def _length_row(key: str, length: Length) -> list[object]:
    median = number(length.median, 0 if length.median.is_integer() else 1)
    return [MESSAGES(key), *_mean_cells(length.mean, 1), median, number(min(length.counts)), number(max(length.counts))]


def simulation_tables(result: Figures, source: Source) -> dict[str, TextTable]:
    """The tables that apply to this game, by name."""
    outcomes = wins_by_side(result)
    drawn = share(round((result.draws.value - result.lost.value) * result.games), result.games)
    outcomes += [(MESSAGES("lost"), result.lost)] * bool(result.lost.value)
    outcomes += [(MESSAGES("draws"), drawn), (MESSAGES("unfinished"), result.unfinished)]
    rows = [[name, *_share_cells(estimate)] for name, estimate in outcomes]
    tables = {"seats": TextTable(MESSAGES("title.seats"), columns("outcome", "games", "interval"), rows)}
    if len(result.bots) > 1:
        seats = Counter(map(bot_label, result.players))
        rows = [[f"@{bot}", seats[bot], *_share_cells(wins)] for bot, wins in result.bots.items()]
        tables["bots"] = TextTable(MESSAGES("title.bots"), columns("bot", "seats", "wins", "interval"), rows)
    if result.bot_payoffs:
        rows = [[side_name([seat]), *_mean_cells(mean, 3)] for seat, mean in enumerate(result.payoffs)]
        if len(result.bots) > 1:
            rows += [[f"@{bot}", *_mean_cells(mean, 3)] for bot, mean in result.bot_payoffs.items()]
        tables["payoffs"] = TextTable(MESSAGES("title.payoffs"), columns("who", "mean", "interval"), rows)
    if result.missions:
        ratios, rows = result.mission_ratios, []
        for card, wins in ranked_missions(result):
            ratio = number(ratios[card], 2) if ratios else "–"
            rows.append([card_name(result.pack, card), number(wins.count), *_share_cells(wins), ratio])
        header = columns("mission", "held", "wins", "interval", "ratio")
        tables["missions"] = TextTable(MESSAGES("title.missions"), header, rows)
    if result.turns and result.rounds:
        rows = [_length_row("rounds", result.rounds), _length_row("turns", result.turns)]
        rows += [_length_row("minutes", result.minutes)] if result.minutes else []
        header = columns("unit", "mean", "interval", "median", "min", "max")
        tables["length"] = TextTable(MESSAGES("title.length"), header, rows)
    if result.measures:
        rows = [
            [name, *_mean_cells(mean, 2), *(_mean_cells(one, 2)[0] for one in result.by_seat(name))]
            for name, mean in result.measures.items()
        ]
        by_seat = [side_name([seat]) for seat in range(len(result.players))]
        header = [*columns("measure", "mean", "interval"), *by_seat]
        tables["measures"] = TextTable(MESSAGES("title.measures"), header, rows)
    if real := [one for one in result.influences if one.real]:
        tables["influences"] = influence_table(result, real[:_MAX_ROWS_SHOWN])
    if result.payments:
        tables["payments"] = payment_table(result, _MAX_ROWS_SHOWN)
    examples = [("shortest", result.shortest), ("longest", result.longest)]
    examples += [("unfinished", game) for game in result.unfinished_games]
    rows = [
        # With no source the run was made in Python, and the command line may know neither its pack nor its bots.
        [MESSAGES(f"example.{key}"), result.replay_command(game, source) if source else f"result.replay({game})"]
        for key, game in examples
        if game is not None
    ]
    tables["replays"] = TextTable(MESSAGES("title.replays"), columns("game", "command"), rows, labels=2)
    return tables


def ranked_missions(result: Figures) -> list[tuple[str, Estimate]]:
    return sorted(result.missions.items(), key=lambda mission: -mission[1].value)


class Sections(NamedTuple):
    """What a result shows, as text in the terminal or as HTML in a notebook."""

    title: Phrase
    tables: dict[str, TextTable]
    notes: Iterable[Phrase]


class Summarised(ABC):
    """A result that shows its `Sections` when it is printed, and in a notebook."""

    @abstractmethod
    def _sections(self) -> Sections: ...

    def summary(self, lang: str = "en") -> str:
        """The tables and the findings, as plain text."""
        return as_text(*self._sections(), lang)

    def _repr_html_(self) -> str:
        return _as_html(*self._sections())

    def __str__(self) -> str:
        return self.summary()


def _as_html(title: Phrase, tables: dict[str, TextTable], notes: Iterable[Phrase]) -> str:
    def element(tag: str, value: object) -> str:
        return f"<{tag}>{escape(printable(render(value, 'en')))}</{tag}>"

    parts = [element("h4", title)]
    for table in tables.values():
        rows = [[element("th", cell) for cell in table.columns]]
        rows += [[element("td", cell) for cell in row] for row in table.rows]
        parts.append("<table>" + "".join(f"<tr>{''.join(row)}</tr>" for row in rows) + "</table>")
    return "".join([*parts, "<ul>", *(element("li", note) for note in notes), "</ul>"])


def data_frame(rows: Iterable[Mapping[str, object]], index: str | list[str]) -> DataFrame:
    require("analysis", "pandas")
    import pandas

    return pandas.DataFrame(list(rows)).set_index(index)


def as_text(title: Phrase, tables: dict[str, TextTable], notes: Iterable[Phrase], lang: str) -> str:
    blocks = [title.render(lang), *(_format_table(table, lang) for table in tables.values())]
    blocks.append("\n".join(f"- {note.render(lang)}" for note in notes))
    return printable("\n\n".join(filter(None, blocks)))


def _format_table(table: TextTable, lang: str) -> str:
    rows = [[" ".join(render(cell, lang).splitlines()) for cell in row] for row in (table.columns, *table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [table.title.render(lang)]
    for row in rows:
        cells = (cell.ljust(widths[at]) if at < table.labels else cell.rjust(widths[at]) for at, cell in enumerate(row))
        lines.append(f"  {'   '.join(cells)}".rstrip())
    return "\n".join(lines)
