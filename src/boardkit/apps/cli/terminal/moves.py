"""Turns a decision's moves into a menu, or into a parser for typed input when they are too many to list."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from rich.text import Text

from boardkit import Decision, Game
from boardkit.apps.cli.terminal import pieces
from boardkit.apps.cli.terminal.menus import Item, Menu
from boardkit.apps.cli.terminal.overview import Overview
from boardkit.apps.cli.terminal.wording import Wording, line
from boardkit.game.views import View

MoveFacts = Mapping[str, Any]


class MoveLists:
    def __init__(self, game: Game, overview: Overview, say: Wording) -> None:
        self._game = game
        self._overview = overview
        self._material = overview.material
        self._say = say

    def menu(self, decision: Decision, moves: Sequence[MoveFacts]) -> Menu[str]:
        view, wanted = self._game.view(self._overview.viewer), self._overview.wanted(decision.seat)
        with_groups = len({move["group"] for move in moves if "group" in move}) > 1
        if with_groups:
            moves = sorted(moves, key=lambda move: ("group" not in move, move.get("group", "")))
        items = []
        for move in moves:
            notes = self._hearts(move, wanted)
            if "card" in move and with_groups and "group" in move:
                notes += [pieces.swatch(self._material.group(move["card"]).colour), line(move["group"], "dim")]
            notes += [line(note, "dim") for note in self._facts(move, view, decision)]
            by_enter = move["id"] == "roll" or len(moves) == 1
            notes += [line(self._say("menu.enter"), "dim")] * by_enter
            items.append(Item(move["label"], str(move["id"]), Text(" ").join(notes), aliases=("",) * by_enter))
        return Menu(items)

    def _hearts(self, move: MoveFacts, wanted: Collection[str]) -> list[Text]:
        """A heart for a move that may win a card that the goal needs. Cards are named if it has several endings."""
        squares = move.get("ends") or ([move["square"]] if "square" in move else [])
        on_the_way = [ref for ref in map(self._material.square_card, squares) if not self._overview.is_sold_out(ref)]
        refs = [ref for ref in (move.get("card"), *on_the_way) if ref in wanted]
        names = ", ".join(self._material.card(ref)["name"] for ref in dict.fromkeys(refs) if ref and len(squares) > 1)
        return [line(f"{pieces.WANTED}\u00a0{names}".strip(), "magenta")] if refs else []

    def _facts(self, move: MoveFacts, view: View, decision: Decision) -> Iterator[str]:
        """Short notes on a move that save looking things up, such as the stock left or the copies already held."""
        if "card" in move:
            face = self._material.card(move["card"])
            if "keep" in face and face.get("text") and face["text"] not in "".join(decision.details):
                yield f"· {face['text']}"
            figures = self._material.style.card_figures(move["card"]) * self._material.style.is_bare(move["card"])
            yield from (self._say("labelled", label=label, value=value) for label, value in figures)
            ref, is_for_sale = move["card"], "amount" in move
            held, stock = view["players"][decision.seat]["cards"].count(ref), view["decks"][face["deck"]]["cards"]
            if not is_for_sale and held == 1 and ref in self._overview.counted(decision.seat):
                yield self._say("menu.counts")
            if held > (0 if is_for_sale else 1):
                yield self._say("menu.held", count=held)
            if is_for_sale and stock is not None:
                yield self._say("menu.stock", count=stock.count(ref))
        elif "deck" in move:
            hand = view["players"][decision.seat]["cards"]
            held = sum(self._material.card(ref)["deck"] == move["deck"] for ref in hand)
            top = view["decks"][move["deck"]]["top"]
            yield from [f"· {top['name']}"] if top else []
            yield from [self._say("menu.held", count=held)] if held else []
        elif move["id"].startswith("square:"):
            yield from filter(None, [self._overview.tabletop.about_square(view, move["square"])])
        elif "seat" in move:
            groups = self._material.grouped(view["players"][move["seat"]]["cards"])
            yield from [f"· {', '.join(f'{group.name} {len(refs)}' for group, refs in groups.items())}"] * bool(groups)
