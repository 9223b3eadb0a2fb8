"""Puts the parts of the box in order, and checks that all of it can be printed."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from boardkit.render.pdf import booklet
from boardkit.render.pdf.cards import card_pages, every_card
from boardkit.render.pdf.dice import dice_pages
from boardkit.render.pdf.lid import lid_page
from boardkit.render.pdf.paper import LARGE_PAPERS, MM, PAPERS, with_bleed
from boardkit.render.pdf.pieces import banknote_pages, banknotes, counter_pages, note_counts, pawn_pages, score_pages
from boardkit.render.pdf.tiles import poster_page, tile_pages, trimmed_page
from boardkit.render.pdf.writer import Pictures
from boardkit.render.shapes import Drawing, Group, Label, Picture, Shape
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import unprintable
from boardkit.text import fonts


class PrintSettings(NamedTuple):
    """The options that say how the box is to be printed."""

    paper: str
    board: str
    card_size: str
    bleed: float | None
    """The bleed in points, for a print shop. If it is set, each card and banknote gets a page of its own."""


class Part(NamedTuple):
    name: str
    pages: list[Drawing]
    advice: str = ""


def assemble(style: PackStyle, names: Collection[str], settings: PrintSettings) -> list[Part]:
    """Draws the named parts, leaving out empty ones. A blank page may be added, to put card fronts on odd pages."""
    parts = _draw_parts_and_guide(style, names, settings)
    if (bleed := settings.bleed) is None:
        return parts
    return [part._replace(pages=[with_bleed(page, bleed) for page in part.pages]) for part in parts]


def _draw_parts_and_guide(style: PackStyle, names: Collection[str], settings: PrintSettings) -> list[Part]:
    paper = PAPERS[settings.paper]
    parts = [part for name in names if name != "guide" and (part := _draw_part(style, name, settings)).pages]
    if "guide" not in names:
        return _start_cards_on_odd_page(style, parts, settings)
    # The guide lists page numbers, which depend on its own length, so redraw it until that length is stable.
    guide = Part("guide", [paper.page([])])
    while True:
        whole = _start_cards_on_odd_page(style, [guide, *parts], settings)
        steps = directions(style, whole, leave_out="guide")
        pages = booklet.guide_pages(style, paper, steps)
        if len(pages) <= len(guide.pages):
            guide.pages[: len(pages)] = pages
            return whole
        guide = Part("guide", pages)


def directions(style: PackStyle, parts: Iterable[Part], leave_out: str = "") -> list[str]:
    """A sentence for each named part, which gives its page numbers and says how to print them."""
    first, steps = 1, []
    for name, pages, advice in parts:
        last = first + len(pages) - 1
        if name and name != leave_out:
            numbers = style.say("guide.page" if first == last else "guide.pages", first=first, last=last)
            steps.append(style.say("guide.step", part=style.say(f"part.{name}"), pages=numbers, advice=advice).strip())
        first = last + 1
    return steps


def _draw_part(style: PackStyle, name: str, settings: PrintSettings) -> Part:
    paper, rules, bleed = PAPERS[settings.paper], style.pack.rules, settings.bleed
    match name:
        case "lid":
            page = lid_page(style, paper, bleed or 0)
            return Part(name, [page], style.say("advice.lid", size=_page_size_text([page]), paper=paper.name))
        case "board" if not rules.squares:
            return Part(name, [])
        case "board" if bleed is not None:
            page = trimmed_page(style, LARGE_PAPERS[settings.paper], bleed)
            return Part(name, [page], style.say("advice.trimmed", size=_page_size_text([page])))
        case "cards" if bleed is not None:
            pages = [side for sides in every_card(style, settings.card_size, bleed) for side in sides]
            return Part(name, pages, style.say("advice.cards.trimmed", size=_page_size_text(pages)))
        case "money" if bleed is not None:
            pages = banknotes(style)
            return Part(name, pages, style.say("advice.trimmed", size=_page_size_text(pages)))
        case "board" if settings.board == "sheet":
            page, sheet = poster_page(style, LARGE_PAPERS[settings.paper])
            return Part(name, [page], style.say("advice.poster", paper=sheet.name))
        case "board":
            pages, tiling = tile_pages(style, paper)
            advice = "advice.tiles" if len(pages) > 1 else "advice.poster"
            return Part(name, pages, style.say(advice, columns=tiling.columns, rows=tiling.rows, paper=paper.name))
        case "cards":
            count = sum(len(deck.cards) for deck in rules.decks.values())
            return Part(name, card_pages(style, paper, settings.card_size), style.say("advice.cards", count=count))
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


def _page_size_text(pages: list[Drawing]) -> str:
    return f"{round(pages[0].width / MM)} × {round(pages[0].height / MM)} mm" if pages else ""


def _start_cards_on_odd_page(style: PackStyle, parts: list[Part], settings: PrintSettings) -> list[Part]:
    at = next((index for index, part in enumerate(parts) if part.name == "cards"), 0)
    if settings.bleed is not None or sum(len(part.pages) for part in parts[:at]) % 2 == 0:
        return parts
    return [*parts[:at], Part("", [booklet.blank_page(style, PAPERS[settings.paper])]), *parts[at:]]


def proofread(style: PackStyle, parts: Iterable[Part], pictures: Pictures) -> None:
    """Reports each text that cannot be printed and each damaged picture, with the card or square that has it."""
    missing: dict[str, dict[str, None]] = {}
    unshaped: dict[str, str] = {}
    seen: set[int] = set()

    def read(shapes: Iterable[Shape], where: str) -> None:
        for shape in shapes:
            if isinstance(shape, Group) and id(shape.shapes) not in seen:
                seen.add(id(shape.shapes))
                square = shape.data.get("square")
                read(shape.shapes, style.say("where.square", square=square) if square else shape.title or where)
            elif isinstance(shape, Label) and fonts.unshaped(shape.text):
                unshaped.setdefault(where, shape.text)
            elif isinstance(shape, Label) and (characters := unprintable(shape.text, shape.bold)):
                missing.setdefault(where, {}).update(dict.fromkeys(characters))
            elif isinstance(shape, Picture) and pictures.get(shape.uri) is None:
                style.note("problem.picture", where=where)

    for part in parts:
        for page in part.pages:
            read(page.shapes, style.say(f"part.{part.name or 'blank'}"))
    for where, text in unshaped.items():
        style.note("problem.script", where=where, text=text)
    for where, characters in missing.items():
        style.note("problem.characters", where=where, characters=[f"{char} (U+{ord(char):04X})" for char in characters])
