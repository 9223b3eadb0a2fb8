"""The pages that are read: the contents, the rules, the legend and the answers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from boardkit.model import Card
from boardkit.render import legend
from boardkit.render.board import draw_board
from boardkit.render.colours import GREY, RULE
from boardkit.render.legend import Entry, board_entries, in_columns
from boardkit.render.look import Emblem, Look
from boardkit.render.pdf import wording
from boardkit.render.pdf.banknotes import note_counts
from boardkit.render.pdf.cards import card_place, carries_its_answer, numbered_cards
from boardkit.render.pdf.dice import die_name, is_ordinary
from boardkit.render.pdf.paper import MM, Paper
from boardkit.render.prose import facts, rule_paragraphs
from boardkit.render.shapes import Box, Drawing, Group, Label, Paint, Path, Rect, Shape, line
from boardkit.render.typesetting import LEADING, Paragraph, fit_text, set_text

_MARGIN = 16 * MM
_GUTTER = 8 * MM
_BAND = 20 * MM
_TEXT = 11.0


def guide_pages(look: Look, paper: Paper, steps: Sequence[str]) -> list[Drawing]:
    """The title page: what the game is, how to print it, and what else it takes."""
    box, width = look.pack.rules.box, _column(paper, 1)
    items = [
        *_lines(Paragraph(look.text(box.description), 1.15), width),
        *_lines(Paragraph(facts(look.pack, look.lang), 1, True), width),
    ]
    if look.pack.rules.squares:
        board = draw_board(look, legend=False)
        scale = min(width / board.width, (70 if look.save_ink else 105) * MM / board.height)
        picture = Group(board.shapes, (width - board.width * scale) / 2 + 3j * MM, scale)
        items.append(Drawing(width, board.height * scale + 4 * MM, [picture], look.say("part.board")))
    items += _section(
        look, look.say("guide.printing"), [Paragraph(look.say("guide.scale")), *map(_item, steps)], width, 10
    )
    items += _section(look, look.say("guide.needs"), map(_item, _needs(look)), width, 10)
    items += _lines(Paragraph(look.text(box.credits), 0.75, colour=GREY, above=1.2), width)
    return _pages(look, paper, look.title, items, 1)


def rule_pages(look: Look, paper: Paper) -> list[Drawing]:
    width = _column(paper, 1)
    sections: list[tuple[str, list[Paragraph]]] = [("", [])]
    for kind, words in chain.from_iterable(rule_paragraphs(look.pack, look.lang)):
        if kind == "heading":
            sections.append((words, []))
        else:
            sections[-1][1].append(_item(words) if kind == "item" else Paragraph(words))

    def at_size(size: float) -> list[Drawing]:
        items = [item for heading, paragraphs in sections for item in _section(look, heading, paragraphs, width, size)]
        return _pages(look, paper, look.say("heading", game=look.title, part=look.say("part.rules")), items, 1)

    return min(map(at_size, (13, 12, 11, 10.5)), key=len)


def legend_pages(look: Look, paper: Paper) -> list[Drawing]:
    entries = list(board_entries(look))
    if entries:
        entries += [_deck_entry(look, key, deck) for key, deck in look.decks.items()]
    width, heading = _column(paper, 2), look.say("heading", game=look.title, part=look.say("part.legend"))

    def at_size(size: float) -> list[Drawing]:
        scale, items = size / legend.SIZE, []
        for entry in entries:
            drawn = entry.draw(width / scale)
            if drawn.height * scale > paper.height / 3:
                # Line by line, so that it can run on into the next column.
                items += _section(look, entry.name, [Paragraph(entry.text)], width, size)
            else:
                items.append(Drawing(width, drawn.height * scale, [Group(drawn.shapes, scale=scale)], entry.name))
        return _pages(look, paper, heading, items, 2)

    return min(map(at_size, (12, 11, 10, 9)), key=len)


def answer_pages(look: Look, paper: Paper) -> list[Drawing]:
    """The answers that cannot be on their cards, because whoever reads the card has to find them."""
    width, items = _column(paper, 2), []
    for deck, cards in groupby(numbered_cards(look), lambda pair: pair[1].deck):
        rows = [row for number, card in cards for row in _answer(look, card, number, width)]
        if rows:
            items += _kept_together([*_heading(look, look.decks[deck].name, width, _TEXT), *rows], 3)
    return _pages(look, paper, look.say("heading", game=look.title, part=look.say("part.answers")), items, 2)


def _answer(look: Look, card: Card, number: int, width: float) -> list[Drawing]:
    answers = wording.answers(look, card.challenge) if card.challenge else []
    if not answers or carries_its_answer(look, card):
        return []
    indent, where = 7 * MM, card_place(look, card)
    paragraphs = [
        Paragraph(f"{number}. {look.text(card.name)}", 1, True, above=0.6),
        *(Paragraph(text, above=0.05) for text in answers),
    ]
    rows = _kept_together([row for paragraph in paragraphs for row in _lines(paragraph, width - indent, 9)], 8)
    badge = look.badge(look.decks[card.deck], (2.6 + 5j) * MM, 2.6 * MM)
    return [
        Drawing(width, row.height, [Group(row.shapes, indent), *(badge if row is rows[0] else ())], where)
        for row in rows
    ]


def blank_page(look: Look, paper: Paper) -> Drawing:
    return paper.page([Label(paper.box.centre, look.say("sheet.blank"), 9, GREY, False, "middle")])


def _needs(look: Look) -> Iterator[str]:
    rules = look.pack.rules
    for die in rules.dice.values():
        if is_ordinary(die):
            yield look.say("need.dice", count=die.count, name=die_name(look, die))
    challenges = [card.challenge for card in rules.cards.values() if card.challenge]
    questions = [question for challenge in challenges for question in (challenge.question, challenge.junior)]
    if any(question.timed for question in questions):
        yield look.say("need.hourglass", seconds=rules.hourglass)
    if any(question.kind != "choice" for question in questions) or any(each.name for each in rules.variables.values()):
        yield look.say("need.pencils")
    if rules.squares or rules.cards or note_counts(look) or not all(map(is_ordinary, rules.dice.values())):
        yield look.say("need.scissors")


def _deck_entry(look: Look, key: str, deck: Emblem) -> Entry:
    symbol = look.text(look.pack.rules.looks.decks[key].symbol)
    size = look.say("legend.deck", count=len(look.pack.rules.decks[key].cards))
    return Entry(look.badge(deck, 0, 20), deck.name, " · ".join(filter(None, (size, symbol))))


def _item(text: str) -> Paragraph:
    return Paragraph(text, above=0.3, bullet="•")


def _column(paper: Paper, columns: int) -> float:
    return (paper.width - 2 * _MARGIN + _GUTTER) / columns - _GUTTER


def _lines(paragraph: Paragraph, width: float, size: float = _TEXT) -> list[Drawing]:
    """Each line by itself, so that a paragraph of any length can run from page to page."""
    labels = set_text([paragraph], 0, width, size).labels
    pitch = LEADING * size * paragraph.scale
    lines = []
    for index, (_, row) in enumerate(groupby(labels, lambda label: label.at.imag)):
        above = paragraph.above * size if index == 0 else 0
        lines.append(Drawing(width, 1.06 * pitch + above, [Group(list(row), 1j * (above - index * pitch))]))
    return lines


def _heading(look: Look, text: str, width: float, size: float) -> list[Drawing]:
    lines = _lines(Paragraph(text, 1.25, True, look.dark, above=1), width, size)
    return [*lines, Drawing(width, 2, [Path(line(1j, width + 1j), Paint(None, RULE, 0.6))])] if lines else []


def _section(
    look: Look, heading: str, paragraphs: Iterable[Paragraph], width: float, size: float = _TEXT
) -> list[Drawing]:
    body = [row for paragraph in paragraphs for row in _lines(paragraph, width, size)]
    return _kept_together([*_heading(look, heading, width, size), *body], 4)


def _kept_together(items: Sequence[Drawing], count: int) -> list[Drawing]:
    """Joins the first few, so that no heading is left alone at the foot of a page."""
    shapes: list[Shape] = []
    height = 0.0
    for item in items[:count]:
        shapes.append(Group(item.shapes, 1j * height, title=item.title or None))
        height += item.height
    return [Drawing(items[0].width, height, shapes), *items[count:]] if items else []


def _pages(look: Look, paper: Paper, heading: str, items: Sequence[Drawing], count: int) -> list[Drawing]:
    band = Box(_MARGIN, 12 * MM, paper.width - 2 * _MARGIN, _BAND)
    ground, ink = look.band(look.colour)
    title = fit_text([Paragraph(heading, 1, True, ink, "middle")], band.inset(3 * MM), 24, 8, 0.5)
    if title.cut:
        look.note("problem.title")
    top = band.bottom + 4 * MM
    height = room = paper.height - top - 12 * MM
    if len(in_columns(items, room)) <= count:
        # One page's columns end level.
        height = sum(item.height for item in items) / count
        while len(in_columns(items, height)) > count:
            height = min(height + 2 * MM, room)
    columns, pages = in_columns(items, height), []
    for first in range(0, len(columns), count):
        shapes: list[Shape] = [Rect(band, Paint(ground, look.colour, 1.2), 3 * MM), *title.labels]
        for index, column in enumerate(columns[first : first + count]):
            left = _MARGIN + index * (_column(paper, count) + _GUTTER)
            shapes += [Group(item.shapes, complex(left, top + y), title=item.title or None) for y, item in column]
        pages.append(paper.page(shapes))
    return pages
