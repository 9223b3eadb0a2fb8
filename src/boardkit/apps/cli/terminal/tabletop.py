"""Describes pieces, owned squares, rows of cards and the score sheet as text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from boardkit import Game
from boardkit.apps.cli.terminal import pieces
from boardkit.apps.cli.terminal.pack_display import PackDisplay
from boardkit.apps.cli.terminal.wording import line, unbroken
from boardkit.game.views import View
from boardkit.render.facts import scorekeeping

_COUNTER_SYMBOL = "●"
_MAX_PIECES_SPELT_OUT = 2
_MAX_COUNTERS = 6


class Tabletop:
    def __init__(self, game: Game, display: PackDisplay) -> None:
        self._game, self._display, self._tr = game, display, display.tr
        self.scorekeeping = scorekeeping(game.pack, game.view()["options"])

    def things(self, view: View) -> dict[str, list[Text]]:
        """The signs to draw on each square for its counters and its pieces."""
        signs = {square: [marks] for square in view["squares"] if (marks := self._draw_counters(view, square))}
        stacks = Counter((piece["square"], piece["kind"], piece["seat"]) for piece in view["pieces"])
        for (square, kind, seat), count in stacks.items():
            if seat is None:
                sign = line(self._display.style.pieces[kind].name.split(" ")[-1][:1].upper(), "bold reverse")
            else:
                sign = pieces.pawn(self._game, seat)
            signs.setdefault(square, []).extend(
                [sign + f"×{count}"] if count > _MAX_PIECES_SPELT_OUT else [sign] * count
            )
        return signs

    def _draw_counters(self, view: View, square: str) -> Text:
        counts = (view["squares"][square].get(name) for name in self._display.style.counters)
        marks = (
            _COUNTER_SYMBOL * n if 0 < n <= _MAX_COUNTERS else f"{_COUNTER_SYMBOL}{n}"
            for n in counts
            if type(n) is int and n
        )
        return Text("".join(marks), self._display.colour("regions", self._display.squares[square].region))

    def about_square(self, view: View, square: str) -> str:
        """One line about a square: its figures (such as a price), its owner and its counters."""
        rules, facts = self._display.rules, [self._display.square_facts.get(square, "")]
        for name, value in view["squares"].get(square, {}).items():
            if (label := self._display.text(rules.variables[name].name)) and value is not None:
                shown = self._game.players[value].name if name == rules.ownership else value
                facts.append(self._tr("labelled", label=label, value=shown))
        return " · ".join(filter(None, facts))

    def of_seat(self, view: View, seat: int | None) -> Iterator[Text]:
        """Describes a seat's team, pieces and owned squares. With None, describes the shared pieces and counters."""
        display = self._display
        if seat is not None:
            player = view["players"][seat]
            if player["out"]:
                yield line(self._tr("out"), "red")
            elif player.get("dropped"):
                yield line(self._tr("dropped"), "yellow")
            if 1 < len(player["side"]) < len(view["players"]):
                partners = [view["players"][other]["name"] for other in player["side"] if other != seat]
                yield line(self._tr("teamed_with", names=partners), "dim")
        for kind, emblem in display.style.pieces.items():
            at = Counter(one["square"] for one in view["pieces"] if (one["kind"], one["seat"]) == (kind, seat))
            places = (display.square(square) + f"\u00a0×{count}" * (count > 1) for square, count in at.items())
            yield from [line(self._tr("labelled", label=emblem.name, value=", ".join(places)))] * bool(at)
        for square, values in view["squares"].items():
            counters = self._draw_counters(view, square)
            if values.get(display.rules.ownership or "") == seat and (seat is not None or counters):
                colour = display.colour("regions", display.squares[square].region)
                yield Text.assemble(
                    pieces.swatch(colour), unbroken(f" {display.square(square)}" + " " * bool(counters)), counters
                )

    def card(self, ref: str | None) -> Text:
        if ref is None:
            return Text("■", "dim")
        figures = "/".join(value for _, value in self._display.style.card_figures(ref))
        return Text.assemble(
            unbroken(self._display.card(ref)["name"], "bold"), unbroken(f" ({figures})" if figures else "", "dim")
        )

    def zones(self, view: View, with_own: bool = True) -> list[RenderableType]:
        """Draws the shared zones, the players' non-empty zones, and a key to the figures shown in brackets."""
        shown = [zone for zone in view["zones"].values() if zone["seat"] is None or (zone["cards"] and with_own)]
        table = Table.grid(padding=(0, 2))
        for zone in shown:
            table.add_row(line(zone["name"]), Text("  ").join(map(self.card, zone["cards"])) or Text("–", "dim"))
        return [table, *self.key(ref for zone in shown for ref in zone["cards"])] if shown else []

    def key(self, refs: Iterable[str | None]) -> list[Text]:
        labels = dict.fromkeys(label for ref in refs if ref for label, _ in self._display.style.card_figures(ref))
        return [line(self._tr("in_brackets", labels=list(labels)), "dim")] * bool(labels)

    def score_sheet(self, view: View) -> RenderableType:
        display = self._display
        table = Table("", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="")
        for player in view["players"]:
            table.add_column(pieces.named_pawn(self._game, player["seat"]), justify="right", overflow="fold")
        for name, variable in display.rules.variables.items():
            if variable.per_player and name in self.scorekeeping.shown:
                values = (self._tr.value(player["variables"][name], "·") for player in view["players"])
                table.add_row(line(display.text(variable.name)), *map(line, values))
        return table
