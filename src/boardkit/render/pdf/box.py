"""Puts the parts of the box in order, and checks that all of it can be printed."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from boardkit.render.font import unprintable
from boardkit.render.pdf import booklet
from boardkit.render.pdf.banknotes import banknote_pages, banknotes, note_counts
from boardkit.render.pdf.cards import card_pages, every_card
from boardkit.render.pdf.counters import counter_pages
from boardkit.render.pdf.dice import dice_pages
from boardkit.render.pdf.lid import lid_page
from boardkit.render.pdf.paper import LARGE_PAPERS, MM, PAPERS, with_bleed
from boardkit.render.pdf.pieces import pawn_pages
from boardkit.render.pdf.scores import score_pages
from boardkit.render.pdf.tiles import poster_page, tile_pages, trimmed_page
from boardkit.render.pdf.writer import Pictures
from boardkit.render.shapes import Drawing, Group, Label, Picture, Shape
from boardkit.render.style import PackStyle


class Order(NamedTuple):
    """How the box is to be printed."""

    paper: str
    board: str
    card_size: str
    bleed: float | None
    """In points, for a print shop. Each card and note is then a page."""


class Part(NamedTuple):
    name: str
    pages: list[Drawing]
    advice: str = ""


def assemble(style: PackStyle, names: Collection[str], order: Order) -> list[Part]:
    """The parts that have pages. A part with no name is a blank page, which keeps the cards' fronts on odd pages."""
    parts = _with_guide(style, names, order)
    if (bleed := order.bleed) is None:
        return parts
    return [part._replace(pages=[with_bleed(page, bleed) for page in part.pages]) for part in parts]


def _with_guide(style: PackStyle, names: Collection[str], order: Order) -> list[Part]:
    paper = PAPERS[order.paper]
    parts = [part for name in names if name != "guide" and (part := _part(style, name, order)).pages]
    if "guide" not in names:
        return _padded(style, parts, order)
    # The guide gives page numbers, which depend on its own length.
    guide = Part("guide", [paper.page([])])
    while True:
        whole = _padded(style, [guide, *parts], order)
        steps = [
            step for part, step in zip(whole, directions(style, whole), strict=True) if part.name not in ("", "guide")
        ]
        pages = booklet.guide_pages(style, paper, steps)
        if len(pages) <= len(guide.pages):
            guide.pages[: len(pages)] = pages
            return whole
        guide = Part("guide", pages)


def directions(style: PackStyle, parts: Iterable[Part]) -> Iterator[str]:
    """For each part, its pages and how to print them."""
    first = 1
    for part in parts:
        last = first + len(part.pages) - 1
        pages = style.say("guide.page" if first == last else "guide.pages", first=first, last=last)
        yield style.say(
            "guide.step", part=style.say(f"part.{part.name or 'blank'}"), pages=pages, advice=part.advice
        ).strip()
        first = last + 1


def _part(style: PackStyle, name: str, order: Order) -> Part:
    paper, rules, bleed = PAPERS[order.paper], style.pack.rules, order.bleed
    match name:
        case "lid":
            page = lid_page(style, paper, bleed or 0)
            return Part(name, [page], style.say("advice.lid", size=_size([page]), paper=paper.name))
        case "board" if not rules.squares:
            return Part(name, [])
        case "board" if bleed is not None:
            page = trimmed_page(style, LARGE_PAPERS[order.paper], bleed)
            return Part(name, [page], style.say("advice.trimmed", size=_size([page])))
        case "cards" if bleed is not None:
            pages = [side for sides in every_card(style, order.card_size, bleed) for side in sides]
            return Part(name, pages, style.say("advice.cards.trimmed", size=_size(pages)))
        case "money" if bleed is not None:
            pages = banknotes(style)
            return Part(name, pages, style.say("advice.trimmed", size=_size(pages)))
        case "board" if order.board == "sheet":
            page, sheet = poster_page(style, LARGE_PAPERS[order.paper])
            return Part(name, [page], style.say("advice.poster", paper=sheet.name))
        case "board":
            pages, tiling = tile_pages(style, paper)
            advice = "advice.tiles" if len(pages) > 1 else "advice.poster"
            return Part(name, pages, style.say(advice, columns=tiling.columns, rows=tiling.rows, paper=paper.name))
        case "cards":
            count = sum(len(deck.cards) for deck in rules.decks.values())
            return Part(name, card_pages(style, paper, order.card_size), style.say("advice.cards", count=count))
        case "money":
            count = sum(note_counts(style).values())
            return Part(name, banknote_pages(style, paper), style.say("advice.money", count=count))
    draw = {
        "rules": booklet.rule_pages,
        "legend": booklet.legend_pages,
        "answers": booklet.answer_pages,
        "pawns": pawn_pages,
        "counters": counter_pages,
        "dice": dice_pages,
        "scores": score_pages,
    }[name]
    return Part(name, draw(style, paper), style.say(f"advice.{name}"))


def _size(pages: list[Drawing]) -> str:
    return f"{round(pages[0].width / MM)} × {round(pages[0].height / MM)} mm" if pages else ""


def _padded(style: PackStyle, parts: list[Part], order: Order) -> list[Part]:
    at = next((index for index, part in enumerate(parts) if part.name == "cards"), 0)
    if order.bleed is not None or sum(len(part.pages) for part in parts[:at]) % 2 == 0:
        return parts
    return [*parts[:at], Part("", [booklet.blank_page(style, PAPERS[order.paper])]), *parts[at:]]


def proofread(style: PackStyle, parts: Iterable[Part], pictures: Pictures) -> None:
    """Notes each character that the font lacks and each damaged picture, with the card or square that has it."""
    missing: dict[str, dict[str, None]] = {}
    seen: set[int] = set()

    def read(shapes: Iterable[Shape], where: str) -> None:
        for shape in shapes:
            if isinstance(shape, Group) and id(shape.shapes) not in seen:
                seen.add(id(shape.shapes))
                square = shape.data.get("square")
                read(shape.shapes, style.say("where.square", square=square) if square else shape.title or where)
            elif isinstance(shape, Label) and (characters := unprintable(shape.text, shape.bold)):
                missing.setdefault(where, {}).update(dict.fromkeys(characters))
            elif isinstance(shape, Picture) and pictures.get(shape.uri) is None:
                style.note("problem.picture", where=where)

    for part in parts:
        for page in part.pages:
            read(page.shapes, style.say(f"part.{part.name or 'blank'}"))
    for where, characters in missing.items():
        style.note("problem.characters", where=where, characters=[f"{char} (U+{ord(char):04X})" for char in characters])
