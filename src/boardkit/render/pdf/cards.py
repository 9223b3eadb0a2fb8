"""Decides what goes on each side of a card, so that a printed card hides what the rules say is hidden."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby
from string import ascii_uppercase

from boardkit.engine.model import Card, PackData
from boardkit.quiz.question import JUDGED, TYPED, Challenge, Question
from boardkit.render.colours import GREY, INK, RED, deepened
from boardkit.render.pdf.card_faces import Face, FacePainter
from boardkit.render.pdf.paper import MM, SMALLEST_TEXT, CuttingSheet, Paper
from boardkit.render.shapes import Drawing
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, tidy
from boardkit.text import Figure

_CARD_SIZES = {"standard": (63 * MM, 88 * MM), "large": (92 * MM, 128 * MM)}
_MAX_BIG_NAME_LENGTH = 3
_LESSON_COLOUR = "#2e7d46"
_QUESTION_COLOUR = "#e06c00"


def numbered_cards(style: PackStyle) -> Iterator[tuple[int, Card]]:
    """Yields each card with its number in its deck, counted from 1."""
    for _, cards in groupby(style.pack.rules.cards.values(), lambda card: card.deck):
        yield from enumerate(cards, 1)


def card_place(style: PackStyle, card: Card) -> str:
    """The words that name a card in a warning."""
    return style.say("where.card", card=card.ref, name=tidy(style.text(card.name))[:60])


def shows_its_face(style: PackStyle, card: Card) -> bool:
    """Whether anybody may look at the card while it is in its deck. If not, its back must reveal nothing."""
    deck = style.pack.rules.decks[card.deck]
    return (deck.face_up or deck.sorted) and not deck.secret


def carries_its_answer(style: PackStyle, card: Card) -> bool:
    """Whether the answer can be printed on the card, because whoever reads it does not have to answer."""
    challenge = card.challenge
    return challenge is not None and not challenge.collective and (challenge.reader or not shows_its_face(style, card))


def every_card(style: PackStyle, size: str, bleed: float | None = None) -> list[tuple[Drawing, Drawing]]:
    """The front and the back of every copy of every card."""
    cards = numbered_cards(style)
    return [pair for number, card in cards for pair in [card_sides(style, card, number, size, bleed)] * card.copies]


def card_pages(style: PackStyle, paper: Paper, size: str) -> list[Drawing]:
    """Lays the cards out for two-sided printing: a page of fronts, then the page of their backs, and so on."""
    (width, height), sides = _CARD_SIZES[size], every_card(style, size)
    sheet = CuttingSheet(paper, width, height)
    batches, pages = sheet.batches(len(sides)), []
    for number, batch in enumerate(batches, 1):
        fronts, backs = zip(*sides[batch], strict=True)
        pages.append(sheet.page(fronts, style.say("sheet.fronts", number=number, count=len(batches))))
        pages.append(sheet.page(backs, style.say("sheet.backs", number=number, count=len(batches)), backs=True))
    return pages


def card_sides(
    style: PackStyle, card: Card, number: int, size: str = "standard", bleed: float | None = None
) -> tuple[Drawing, Drawing]:
    where, (width, height) = card_place(style, card), _CARD_SIZES[size]
    front, back = _card_faces(style, card, number)
    first, second = FacePainter(style, width, height), FacePainter(style, width, height)
    deck = style.say("where.deck", deck=card.deck)
    sides = first.face(front, where), second.face(back, where) if back else second.back(card.deck, deck, bleed)
    if first.cut or second.cut:
        style.note("problem.too_long", where=where if first.cut or back else deck, size=Figure(SMALLEST_TEXT))
    return sides


def _card_faces(style: PackStyle, card: Card, number: int) -> tuple[Face, Face | None]:
    """What goes on a card's front and back. The back is None if the card uses its deck's common back."""
    rules, deck = style.pack.rules.decks[card.deck], style.decks[card.deck]
    region = style.regions.get(card.region or "")
    symbol = style.text(style.pack.rules.looks.decks[card.deck].symbol)
    everything = set(card.fields)
    public = everything - rules.private if shows_its_face(style, card) else everything
    name = style.text(card.name)
    unnamed = not card.has_own_name and rules.card_name is None

    def side(names: set[str]) -> Face:
        icon, colour = card.icon if "icon" in names else None, card.colour if "colour" in names else None
        return Face(
            colour=colour or (region if region and "region" in names else deck).colour,
            deck=replace(deck, icon=icon or deck.icon, colour=colour or deck.colour),
            title=deck.name if unnamed or "name" in everything - names else style.text(card.name),
            body=list(_field_paragraphs(style, card, names)),
            footer=" · ".join(filter(None, (deck.name, symbol))),
            number=style.say("card.number", number=number),
            signs=[("hand", style.say("card.keep"))] if "keep" in names else [],
            region=region if "region" in names else None,
            price=style.amount(card.fields["price"]) if "price" in names else "",
            picture=card.picture if "picture" in names else None,
            figure=name if "name" in names and len(name) <= _MAX_BIG_NAME_LENGTH else "",
        )

    front = side(public)
    if not shows_its_face(style, card):
        return _add_challenge(style, card, front), None
    hidden = side(everything - public | everything & {"name", "region"})
    if card.challenge is None:
        return front, hidden if everything - public else None
    # Mark the front if another player must read the question, so that the drawer does not turn the card over.
    warning = [("speech", style.say("card.reader"))] if card.challenge.reader else []
    lesson = replace(front, colour=_LESSON_COLOUR, signs=[*front.signs, *warning], picture=None)
    question = replace(hidden, colour=_QUESTION_COLOUR, region=None, picture=front.picture or hidden.picture)
    return lesson, _add_challenge(style, card, question)


def _add_challenge(style: PackStyle, card: Card, face: Face) -> Face:
    challenge = card.challenge
    if challenge is None:
        return face
    signs = [
        (challenge.question.timed, "hourglass", style.say("card.timed", seconds=style.pack.rules.hourglass)),
        (challenge.sound is not None, "speech", style.say("card.sound")),
        (challenge.collective, "people", style.say("card.collective")),
        (challenge.reader and not shows_its_face(style, card), "speech", style.say("card.reader")),
    ]
    body = [*face.body, *_question_paragraphs(style, challenge.question)]
    asides = [list(_junior_paragraphs(style, challenge))]
    answers = answer_texts(style, challenge)
    if answers and carries_its_answer(style, card):
        answers[0] = style.say("card.answer", text=answers[0])
        asides.append([Paragraph(text, 0.92, True, deepened(face.colour), above=0.1) for text in answers])
    shown = [(icon, words) for applies, icon, words in signs if applies]
    return replace(face, body=body, asides=[aside for aside in asides if aside], signs=[*face.signs, *shown])


def _printed_field_types(style: PackStyle, card: Card) -> dict[str, str]:
    """The card's fields that are printed in its body, in order, with their types."""
    declared = style.pack.rules.decks[card.deck].fields
    short = {name: kind for name, kind in declared.items() if kind in ("word", "number", "money", "flag")}
    types = short | {"info": "lesson", "text": "lesson"} | dict(declared)
    return {name: kind for name, kind in types.items() if name in card.fields}


def _field_paragraphs(style: PackStyle, card: Card, names: Collection[str]) -> Iterator[Paragraph]:
    goal_cards, is_goal = style.pack.rules.goal_cards, card.collect is not None
    for name, kind in _printed_field_types(style, card).items():
        value = card.fields[name]
        if name not in names or value is None or style.repeats_names(card.deck, name) or (is_goal and name == "need"):
            continue
        if kind == "card":
            other = style.pack.rules.cards[value]
            label = style.text(style.pack.rules.decks[other.deck].card_name) or style.field_label(name)
            yield Paragraph(style.say("card.field", name=label, value=other.name), 1.1, True, RED, above=0.8)
        elif kind == "cards":
            heading = style.say("card.field", name=style.field_label(name), value="")
            if goal_cards and name == goal_cards.collect:
                heading = style.say("card.collect", need=card.need)
            yield Paragraph(heading, 1, True)
            yield from _card_list_paragraphs(style, value)
        elif kind in ("lesson", "text"):
            yield Paragraph(style.text(value))
        elif kind != "flag" or value:
            yield Paragraph(_short_field_text(style, name, kind, value), 1, True, GREY, above=0.2)


def _short_field_text(style: PackStyle, name: str, kind: str, value: PackData) -> str:
    words = style.field_value(name, kind, value)
    return words if kind in ("flag", "word") else style.say("card.field", name=style.field_label(name), value=words)


def _card_list_paragraphs(style: PackStyle, refs: Collection[str]) -> Iterator[Paragraph]:
    """Lists cards' names grouped by region, which is how the stock is sorted."""
    groups: defaultdict[str | None, list[str]] = defaultdict(list)
    for card in (style.pack.rules.cards[ref] for ref in refs):
        groups[card.region].append(style.text(card.name))
    for key, names in groups.items():
        region = style.regions.get(key or "")
        bullet, colour = (region.icon or "", deepened(region.colour)) if region else ("", INK)
        yield Paragraph(", ".join(names), above=0.12, bullet=bullet, bullet_colour=colour)


def _question_paragraphs(style: PackStyle, asked: Question) -> Iterator[Paragraph]:
    yield Paragraph(style.text(asked.prompt), 1, True, above=0.7)
    for letter, choice in (*_numbered_pairs(style, asked), *_lettered_choices(style, asked)):
        yield Paragraph(choice, above=0.25, bullet=letter)
    if asked.kind == "anagram":
        yield Paragraph(asked.letters(style.lang), 1.25, True, anchor="middle")
    yield from (Paragraph(text, colour=GREY) for text in _marking_notes(style, asked))


def _junior_paragraphs(style: PackStyle, challenge: Challenge) -> Iterator[Paragraph]:
    """The paragraphs for young players: their own line, and whatever else differs in their version."""
    main, young = challenge.question, challenge.junior
    if young == main:
        return
    yield Paragraph(style.say("card.junior", age=style.pack.rules.junior_under), 0.85, True, GREY)
    yield Paragraph(style.text(young.line), 0.92, above=0.05)
    if young.prompt != main.prompt:
        yield Paragraph(style.text(young.prompt), 0.92, True, above=0.15)
    if (young.choices, young.pairs) != (main.choices, main.pairs):
        listed = (*_numbered_pairs(style, young), *_lettered_choices(style, young))
        yield from (Paragraph(choice, 0.92, above=0.1, bullet=letter) for letter, choice in listed)
    if young.kind == "anagram" and (main.kind != "anagram" or young.letters(style.lang) != main.letters(style.lang)):
        yield Paragraph(young.letters(style.lang), 1, True, anchor="middle", above=0.15)
    terms, usual = _marking_notes(style, young), _marking_notes(style, main)
    differences = [term for term in terms if term not in usual]
    if young.timed != main.timed:
        differences.append(style.say("card.junior_timed" if young.timed else "card.junior_untimed"))
    yield Paragraph(" ".join(differences), 0.92, colour=GREY, above=0.15)


def _numbered_pairs(style: PackStyle, asked: Question) -> list[tuple[str, str]]:
    return [(f"{number}.", style.text(left)) for number, (left, _) in enumerate(asked.pairs, 1)]


def _lettered_choices(style: PackStyle, asked: Question) -> list[tuple[str, str]]:
    def letter(index: int) -> str:
        return f"{ascii_uppercase[index]}." if len(asked.choices) <= len(ascii_uppercase) else f"{index + 1}."

    return [(letter(index), _first_wording(style.text(choice), asked)) for index, choice in enumerate(asked.choices)]


def _first_wording(text: str, asked: Question) -> str:
    return asked.wordings_in(text)[0] if asked.kind == "order" else text


def _marking_notes(style: PackStyle, asked: Question) -> list[str]:
    terms = []
    if asked.kind == "number":
        tolerance = Figure(asked.tolerance)
        terms.append(style.say("card.tolerance", tolerance=tolerance) if asked.tolerance else style.say("card.exact"))
    if asked.kind == "list":
        terms.append(style.say("card.need", need=asked.needed))
    if asked.kind == "pairs":
        terms.append(style.say("card.pairs"))
    if asked.kind == "several":
        terms.append(style.say("card.several"))
    if asked.match_case and asked.kind in TYPED:
        terms.append(style.say("card.capitals"))
    if asked.exact and asked.kind in TYPED | {"list"}:
        terms.append(style.say("card.spelling"))
    if asked.secret:
        terms.append(style.say("card.secret", text=asked.secret))
    return terms


def answer_texts(style: PackStyle, challenge: Challenge) -> list[str]:
    """The text of the answer, followed by that of the young players' version if it differs."""
    main, young = _answer_text(style, challenge.question), _answer_text(style, challenge.junior)
    for_young = style.say("card.junior_answer", age=style.pack.rules.junior_under, text=young)
    return [text for text in (main, for_young if young and young != main else "") if text]


def _answer_text(style: PackStyle, asked: Question) -> str:
    solution = style.text(asked.solution())
    if asked.kind == "choice" and asked.answer is not None:
        return " ".join(_lettered_choices(style, asked)[asked.choices.index(asked.answer)])
    if asked.kind == "pairs":
        letters = (ascii_uppercase[asked.choices.index(right)] for _, right in asked.pairs)
        return ", ".join(f"{number} {letter}" for number, letter in enumerate(letters, 1))
    if asked.kind == "several":
        return ", ".join(sorted(ascii_uppercase[asked.choices.index(item)] for item in asked.items))
    if asked.kind == "list":
        return ", ".join(style.text(item) for item in asked.items)
    # Leave out accepted answers that contain the solution, because a human judge will accept those anyway.
    accepted = dict.fromkeys(map(style.text, asked.accept))
    others = [text for text in accepted if asked.kind == "number" or solution.casefold() not in text.casefold()]
    if others and asked.kind not in JUDGED:
        return style.say("card.also", text=solution, others=others)
    return solution
