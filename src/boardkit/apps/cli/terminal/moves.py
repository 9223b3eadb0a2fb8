"""Turns a decision's moves into a menu, or into a parser for typed input when they are too many to list."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from rich.text import Text

from boardkit import Decision, Game
from boardkit.apps.cli.terminal import pieces
from boardkit.apps.cli.terminal.overview import Overview
from boardkit.apps.cli.terminal.pack_display import PackDisplay
from boardkit.apps.cli.terminal.prompts import Item, Menu, Refused
from boardkit.apps.cli.terminal.wording import Translator, line
from boardkit.apps.host.stakes import CardStake, card_stakes, foreseen, only_names_cards
from boardkit.game.decisions import MoveView
from boardkit.game.views import View
from boardkit.rules.effects.rerolls import STOP
from boardkit.text import fold

Parser = tuple[str, Callable[[str], str]]
"""A hint that tells the player what to type, and a function that parses their input into a move's id."""


class MoveMenus:
    def __init__(self, game: Game, overview: Overview) -> None:
        self._game = game
        self._overview = overview
        self._display = overview.display
        self._tr = overview.display.tr

    def menu(self, decision: Decision, moves: Sequence[MoveView]) -> Menu[str]:
        view, wanted = self._game.view(self._overview.viewer), self._overview.wanted(decision.seat)
        with_groups = len({move["group"] for move in moves if "group" in move}) > 1
        if with_groups:
            moves = sorted(moves, key=lambda move: ("group" not in move, move.get("group", "")))
        hand, goal = view["players"][decision.seat]["cards"], self._overview.public_goal(decision.seat)
        if only_names_cards(view):
            wanted, goal = set(), None
        stakes = card_stakes(decision.kind, [move.to_dict() for move in decision.moves], hand, goal)
        outcomes, items = foreseen(self._game, decision, self._game.lang), []
        for move in moves:
            notes = self._wanted_card_markers(move, wanted)
            if "card" in move and with_groups and "group" in move:
                notes += [pieces.swatch(self._display.card_colour(move["card"])), line(move["group"], "dim")]
            notes += [line(note, "dim") for note in self._move_notes(move, view, decision, stakes.get(move["id"]))]
            notes += [line(f"· {outcomes[move['id']]}", "dim")] if move["id"] in outcomes else []
            by_enter = move["id"] == "roll" or len(moves) == 1
            notes += [line(self._tr("menu.enter"), "dim")] * by_enter
            items.append(Item(move["label"], move["id"], Text(" ").join(notes), aliases=("",) * by_enter))
        return Menu(items, lettered=any("letter" in move for move in moves))

    def _wanted_card_markers(self, move: MoveView, wanted: Collection[str]) -> list[Text]:
        """A heart for a move that may win a card that the goal needs. Cards are named if it has several endings."""
        squares = move.get("ends") or ([move["square"]] if "square" in move else [])
        cards = (self._display.squares[square].card for square in squares)
        on_the_way = [ref for ref in cards if not self._overview.is_sold_out(ref)]
        refs = [ref for ref in (move.get("card"), *on_the_way) if ref in wanted]
        names = ", ".join(self._display.card(ref)["name"] for ref in dict.fromkeys(refs) if ref and len(squares) > 1)
        return [line(f"{pieces.WANTED}\u00a0{names}".strip(), "magenta")] if refs else []

    def _move_notes(self, move: MoveView, view: View, decision: Decision, stake: CardStake | None) -> Iterator[str]:
        """Short notes on a move that save looking things up, such as the stock left or the copies already held."""
        if stake is not None:
            face = self._display.card(move["card"])
            if "keep" in face and face.get("text") and face["text"] not in "".join(decision.details):
                yield f"· {face['text']}"
            figures = self._display.style.card_figures(move["card"]) * self._display.style.is_bare(move["card"])
            yield from (self._tr("labelled", label=label, value=value) for label, value in figures)
            stock = view["decks"][face["deck"]]["cards"]
            if stake.counts:
                yield self._tr("menu.counts" if stake.held == 1 else "menu.keep_one")
            if stake.held > (1 if stake.is_given_up else 0):
                yield self._tr("menu.held", count=stake.held)
            if "amount" in move and stock is not None:
                yield self._tr("menu.stock", count=stock.count(move["card"]))
        elif "deck" in move:
            hand = view["players"][decision.seat]["cards"]
            held = sum(self._display.rules.cards[ref].deck == move["deck"] for ref in hand)
            top = view["decks"][move["deck"]]["top"]
            yield from [f"· {top['name']}"] if top else []
            yield from [self._tr("menu.held", count=held)] if held else []
        elif move["id"].startswith("square:"):
            yield from filter(None, [self._overview.tabletop.about_square(view, move["square"])])
        elif "seat" in move:
            groups = self._display.grouped(view["players"][move["seat"]]["cards"])
            yield from [f"· {', '.join(f'{group.name} {len(refs)}' for group, refs in groups.items())}"] * bool(groups)


def kept_dice_parser(moves: Sequence[MoveView], display: PackDisplay) -> Parser:
    tr = display.tr
    every = next(move for move in moves if move["id"] == STOP)
    die = display.rules.dice[every["dice"]]

    def spelt(faces: Sequence[int | str]) -> str:
        return " ".join(display.style.die_face(die, face).name for face in faces)

    def words(text: str) -> list[str]:
        """Splits the input into sorted die faces. One-character faces need no separator, as in "335"."""
        found = [fold(word) or word for word in re.split(r"[\s,;+]+", text) if word]
        return sorted("".join(found) if all(len(spelt([face])) == 1 for face in die.faces) else found)

    example = next((move for move in reversed(moves) if len(move["faces"]) == 2), every)
    how = tr("keep.how", example=spelt(example["faces"]))

    def parse(typed: str) -> str:
        for move in moves:
            if words(typed) and words(typed) == words(spelt(move["faces"])):
                return move["id"]
        for key, faces in (("keep.all", every["faces"]), ("keep.none", [])):
            if fold(typed) in tr.in_all_languages(key):
                for move in moves:
                    if move["faces"] == faces:
                        return move["id"]
        raise Refused(f"{tr('keep.refused')} {how}")

    return how, parse


def number_parser(moves: Sequence[MoveView], tr: Translator) -> Parser:
    numbers = {str(move["number"]): move["id"] for move in moves}
    low, second, *_, high = numbers
    step = int(second) - int(low)
    how = tr("number.range" if step == 1 else "number.steps", low=low, high=high, step=step)

    def parse(typed: str) -> str:
        number = re.sub(r"\s", "", typed).replace("−", "-")
        if number not in numbers:
            raise Refused(how)
        return numbers[number]

    return how, parse
