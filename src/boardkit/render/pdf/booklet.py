"""Draws the printed booklet: the title page, the rules, the legend and the answers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from boardkit.engine.model import Card
from boardkit.render import legend
from boardkit.render.artwork import draw_logo
from boardkit.render.board import draw_board
from boardkit.render.colours import GREY, RULE
from boardkit.render.facts import facts, rule_paragraphs
from boardkit.render.legend import Entry, board_entries, in_columns
from boardkit.render.pdf.cards import answer_texts, card_place, carries_its_answer, numbered_cards
from boardkit.render.pdf.dice import die_count, die_name, is_ordinary
from boardkit.render.pdf.paper import MM, Paper
from boardkit.render.pdf.pieces import note_counts
from boardkit.render.shapes import BBox, Drawing, Group, Label, Paint, Path, Picture, Rect, Shape, line
from boardkit.render.style import Emblem, PackStyle
from boardkit.render.typesetting import LEADING, Paragraph, fit_text, headline, set_text

_PAGE_MARGIN = 16 * MM
_COLUMN_GAP = 8 * MM
_TITLE_BAND_HEIGHT = 20 * MM
_FONT_SIZE = 11.0


def guide_pages(style: PackStyle, paper: Paper, steps: Sequence[str]) -> list[Drawing]:
    """Draws the title page: what the game is, how to print it, and what else is needed to play."""
    box, width = style.pack.rules.box, _column_width(paper, 1)
    items = [
        *_set_lines(Paragraph(style.text(box.description), 1.15), width),
        *_set_lines(Paragraph(facts(style.pack, style.lang), 1, True), width),
    ]
    if box.logo:
        items.insert(0, Drawing(width, 22 * MM, draw_logo(box.logo, BBox(0, 0, width, 20 * MM))))
    if box.cover and not style.save_ink:
        cover = Picture(box.cover, BBox(0, 3 * MM, width, 95 * MM))
        items.append(Drawing(width, 99 * MM, [cover], style.say("part.guide")))
    elif style.pack.rules.squares:
        board = draw_board(style, legend=False)
        scale = min(width / board.width, (70 if style.save_ink else 105) * MM / board.height)
        picture = Group(board.shapes, (width - board.width * scale) / 2 + 3j * MM, scale)
        items.append(Drawing(width, board.height * scale + 4 * MM, [picture], style.say("part.board")))
    printing = [Paragraph(style.say("guide.scale")), *map(_bullet_item, steps)]
    items += _set_section(style, style.say("guide.printing"), printing, width, 10)
    items += _set_section(style, style.say("guide.needs"), map(_bullet_item, _equipment_needed(style)), width, 10)
    items += _set_lines(Paragraph(style.text(box.notice), 0.9, True, above=1.2), width)
    items += _set_lines(Paragraph(style.text(box.credits), 0.75, colour=GREY, above=1.2), width)
    return _paginate(style, paper, None, items, 1)


def rule_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    width = _column_width(paper, 1)
    sections: list[tuple[str, list[Paragraph]]] = [("", [])]
    for kind, words in chain.from_iterable(rule_paragraphs(style.pack, style.lang)):
        if kind == "heading":
            sections.append((words, []))
        else:
            sections[-1][1].append(_bullet_item(words) if kind == "item" else Paragraph(words))

    sections[-1][1].append(Paragraph(style.text(style.pack.rules.box.notice), 0.85, True, above=1))

    def at_size(size: float) -> list[Drawing]:
        items = [item for heading, body in sections for item in _set_section(style, heading, body, width, size)]
        return _paginate(style, paper, "rules", items, 1)

    return min(map(at_size, (13, 12, 11, 10.5)), key=len)


def legend_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    entries = list(board_entries(style))
    if entries:
        entries += [_deck_entry(style, key, deck) for key, deck in style.decks.items()]
    width = _column_width(paper, 2)

    def at_size(size: float) -> list[Drawing]:
        scale, items = size / legend.SIZE, []
        for entry in entries:
            drawn = entry.draw(width / scale)
            if drawn.height * scale > paper.height / 3:
                # Set a long entry as separate lines, so that it can continue in the next column.
                items += _set_section(style, entry.name, [Paragraph(entry.text)], width, size)
            else:
                items.append(Drawing(width, drawn.height * scale, [Group(drawn.shapes, scale=scale)], entry.name))
        return _paginate(style, paper, "legend", items, 2)

    return min(map(at_size, (12, 11, 10, 9)), key=len)


def answer_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    """Lists the answers that cannot be printed on their cards, because the card's reader also has to answer."""
    width, items = _column_width(paper, 2), []
    for deck, cards in groupby(numbered_cards(style), lambda pair: pair[1].deck):
        rows = [row for number, card in cards for row in _answer_rows(style, card, number, width)]
        if rows:
            items += _keep_together([*_set_heading(style, style.decks[deck].name, width, _FONT_SIZE), *rows], 3)
    return _paginate(style, paper, "answers", items, 2)


def _answer_rows(style: PackStyle, card: Card, number: int, width: float) -> list[Drawing]:
    answers = answer_texts(style, card.challenge) if card.challenge else []
    if not answers or carries_its_answer(style, card):
        return []
    indent, where = 7 * MM, card_place(style, card)
    paragraphs = [
        Paragraph(f"{number}. {style.text(card.name)}", 1, True, above=0.6),
        *(Paragraph(text, above=0.05) for text in answers),
    ]
    rows = _keep_together([row for paragraph in paragraphs for row in _set_lines(paragraph, width - indent, 9)], 8)
    badge = style.badge(style.decks[card.deck], (2.6 + 5j) * MM, 2.6 * MM)
    return [
        Drawing(width, row.height, [Group(row.shapes, indent), *(badge if row is rows[0] else ())], where)
        for row in rows
    ]


def blank_page(style: PackStyle, paper: Paper) -> Drawing:
    return paper.page([Label(paper.box.centre, style.say("sheet.blank"), 9, GREY, False, "middle")])


def _equipment_needed(style: PackStyle) -> Iterator[str]:
    rules = style.pack.rules
    # The name of the dice is of use only if the game has others.
    key = "need.dice" if len(rules.dice) > 1 else "need.only_dice"
    for die in rules.dice.values():
        if is_ordinary(die):
            yield style.say(key, count=die_count(style, die), name=die_name(style, die))
    challenges = [card.challenge for card in rules.cards.values() if card.challenge]
    questions = [question for challenge in challenges for question in (challenge.question, challenge.junior)]
    if any(question.timed for question in questions):
        yield style.say("need.hourglass", seconds=rules.hourglass)
    keeps_score = any(variable.name and not variable.show for variable in rules.variables.values())
    if keeps_score or any(question.kind != "choice" for question in questions):
        yield style.say("need.pencils")
    if rules.squares or rules.cards or note_counts(style) or not all(map(is_ordinary, rules.dice.values())):
        yield style.say("need.scissors")


def _deck_entry(style: PackStyle, key: str, deck: Emblem) -> Entry:
    symbol = style.text(style.pack.rules.looks.decks[key].symbol)
    size = style.say("legend.deck", count=len(style.pack.rules.decks[key].cards))
    return Entry(style.badge(deck, 0, 20), deck.name, " · ".join(filter(None, (size, symbol))))


def _bullet_item(text: str) -> Paragraph:
    return Paragraph(text, above=0.3, bullet="•")


def _column_width(paper: Paper, columns: int) -> float:
    return (paper.width - 2 * _PAGE_MARGIN + _COLUMN_GAP) / columns - _COLUMN_GAP


def _set_lines(paragraph: Paragraph, width: float, size: float = _FONT_SIZE) -> list[Drawing]:
    """Makes each line of a paragraph a separate drawing, so that it can continue on the next page."""
    labels = set_text([paragraph], 0, width, size).labels
    pitch = LEADING * size * paragraph.scale
    lines = []
    for index, (_, row) in enumerate(groupby(labels, lambda label: label.at.imag)):
        above = paragraph.above * size if index == 0 else 0
        lines.append(Drawing(width, 1.06 * pitch + above, [Group(list(row), 1j * (above - index * pitch))]))
    return lines


def _set_heading(style: PackStyle, text: str, width: float, size: float) -> list[Drawing]:
    lines = _set_lines(Paragraph(text, 1.25, True, style.dark, above=1), width, size)
    return [*lines, Drawing(width, 2, [Path(line(1j, width + 1j), Paint(None, RULE, 0.6))])] if lines else []


def _set_section(
    style: PackStyle, heading: str, paragraphs: Iterable[Paragraph], width: float, size: float = _FONT_SIZE
) -> list[Drawing]:
    body = [row for paragraph in paragraphs for row in _set_lines(paragraph, width, size)]
    return _keep_together([*_set_heading(style, heading, width, size), *body], 4)


def _keep_together(items: Sequence[Drawing], count: int) -> list[Drawing]:
    """Joins the first `count` items into one, so that a heading is never left alone at the foot of a page."""
    shapes: list[Shape] = []
    height = 0.0
    for item in items[:count]:
        shapes.append(Group(item.shapes, 1j * height, title=item.title or None))
        height += item.height
    return [Drawing(items[0].width, height, shapes), *items[count:]] if items else []


def _paginate(style: PackStyle, paper: Paper, part: str | None, items: Sequence[Drawing], count: int) -> list[Drawing]:
    heading = style.say("heading", game=style.title, part=style.say(f"part.{part}")) if part else style.title
    band = BBox(_PAGE_MARGIN, 12 * MM, paper.width - 2 * _PAGE_MARGIN, _TITLE_BAND_HEIGHT)
    ground, ink = style.band(style.colour)
    title = fit_text([headline(heading, ink)], band.inset(3 * MM), 24, 8, 0.5)
    if title.cut:
        style.note("problem.title")
    top = band.bottom + 4 * MM
    height = room = paper.height - top - 12 * MM
    if len(in_columns(items, room)) <= count:
        # Everything fits on one page, so make its columns about equally long.
        height = sum(item.height for item in items) / count
        while len(in_columns(items, height)) > count:
            height = min(height + 2 * MM, room)
    columns, pages = in_columns(items, height), []
    for first in range(0, len(columns), count):
        shapes: list[Shape] = [Rect(band, Paint(ground, style.colour, 1.2), 3 * MM), *title.labels]
        for index, column in enumerate(columns[first : first + count]):
            left = _PAGE_MARGIN + index * (_column_width(paper, count) + _COLUMN_GAP)
            shapes += [Group(item.shapes, complex(left, top + y), title=item.title or None) for y, item in column]
        pages.append(paper.page(shapes))
    return pages
