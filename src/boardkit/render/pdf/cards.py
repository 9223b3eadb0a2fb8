"""Decides what goes on each side of a card, so that paper keeps the secrets that the screen keeps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from boardkit.engine.model import Card
from boardkit.render.colours import deepened
from boardkit.render.pdf import wording
from boardkit.render.pdf.faces import SMALLEST_TEXT, Face, FacePainter
from boardkit.render.pdf.paper import MM, Paper, Sheet
from boardkit.render.shapes import Drawing
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, tidy
from boardkit.text import Figure

_SIZES = {"standard": (63 * MM, 88 * MM), "large": (92 * MM, 128 * MM)}
_LONGEST_FIGURE = 3
GREEN = "#2e7d46"
ORANGE = "#e06c00"


def numbered_cards(style: PackStyle) -> Iterator[tuple[int, Card]]:
    """Each card with its place in its deck, from 1."""
    for _, cards in groupby(style.pack.rules.cards.values(), lambda card: card.deck):
        yield from enumerate(cards, 1)


def card_place(style: PackStyle, card: Card) -> str:
    """How a message names the card."""
    return style.say("where.card", card=card.ref, name=tidy(style.text(card.name))[:60])


def shows_its_face(style: PackStyle, card: Card) -> bool:
    """Whether anybody may look at the card while it is in its deck. If not, its back must tell nothing."""
    deck = style.pack.rules.decks[card.deck]
    return (deck.face_up or deck.sorted) and not deck.secret


def carries_its_answer(style: PackStyle, card: Card) -> bool:
    """Whether the challenge is read by somebody who does not have to answer it."""
    challenge = card.challenge
    return challenge is not None and not challenge.collective and (challenge.reader or not shows_its_face(style, card))


def every_card(style: PackStyle, size: str, bleed: float | None = None) -> list[tuple[Drawing, Drawing]]:
    """The front and the back of each copy."""
    cards = numbered_cards(style)
    return [pair for number, card in cards for pair in [card_sides(style, card, number, size, bleed)] * card.copies]


def card_pages(style: PackStyle, paper: Paper, size: str) -> list[Drawing]:
    """A page of fronts, then the page of their backs, and so on."""
    (width, height), sides = _SIZES[size], every_card(style, size)
    sheet = Sheet(paper, width, height)
    batches, pages = sheet.batches(len(sides)), []
    for number, batch in enumerate(batches, 1):
        fronts, backs = zip(*sides[batch], strict=True)
        pages.append(sheet.page(fronts, style.say("sheet.fronts", number=number, count=len(batches))))
        pages.append(sheet.page(backs, style.say("sheet.backs", number=number, count=len(batches)), backs=True))
    return pages


def card_sides(
    style: PackStyle, card: Card, number: int, size: str = "standard", bleed: float | None = None
) -> tuple[Drawing, Drawing]:
    where, (width, height) = card_place(style, card), _SIZES[size]
    front, back = _faces(style, card, number)
    first, second = FacePainter(style, width, height), FacePainter(style, width, height)
    deck = style.say("where.deck", deck=card.deck)
    sides = first.face(front, where), second.face(back, where) if back else second.back(card.deck, deck, bleed)
    if first.cut or second.cut:
        style.note("problem.too_long", where=where if first.cut or back else deck, size=Figure(SMALLEST_TEXT))
    return sides


def _faces(style: PackStyle, card: Card, number: int) -> tuple[Face, Face | None]:
    """The front, and the back unless it is the deck's own."""
    rules, deck, region = (
        style.pack.rules.decks[card.deck],
        style.decks[card.deck],
        style.regions.get(card.fields.get("region", "")),
    )
    symbol = style.text(style.pack.rules.looks.decks[card.deck].symbol)
    everything = set(card.fields)
    public = everything - rules.private if shows_its_face(style, card) else everything
    name = style.text(card.name)
    unnamed = "name" not in card.fields and rules.card_name is None

    def side(names: set[str]) -> Face:
        return Face(
            colour=(region if region and "region" in names else deck).colour,
            deck=deck,
            title=deck.name if unnamed or "name" in everything - names else style.text(card.name),
            body=list(wording.fields(style, card, names)),
            footer=" · ".join(filter(None, (deck.name, symbol))),
            number=style.say("card.number", number=number),
            signs=[("hand", style.say("card.keep"))] if "keep" in names else [],
            region=region if "region" in names else None,
            price=style.amount(card.fields["price"]) if "price" in names else "",
            picture=card.fields["picture"] if "picture" in names else None,
            figure=name if "name" in names and len(name) <= _LONGEST_FIGURE else "",
        )

    front = side(public)
    if not shows_its_face(style, card):
        return _with_challenge(style, card, front), None
    hidden = side(everything - public | everything & {"name", "region"})
    if card.challenge is None:
        return front, hidden if everything - public else None
    # Whoever draws the card must know, before turning it over, whether to hand it on.
    warning = [("speech", style.say("card.reader"))] if card.challenge.reader else []
    lesson = replace(front, colour=GREEN, signs=[*front.signs, *warning], picture=None)
    question = replace(hidden, colour=ORANGE, region=None, picture=front.picture or hidden.picture)
    return lesson, _with_challenge(style, card, question)


def _with_challenge(style: PackStyle, card: Card, face: Face) -> Face:
    challenge = card.challenge
    if challenge is None:
        return face
    signs = [
        (challenge.question.timed, "hourglass", style.say("card.timed", seconds=style.pack.rules.hourglass)),
        (challenge.collective, "people", style.say("card.collective")),
        (challenge.reader and not shows_its_face(style, card), "speech", style.say("card.reader")),
    ]
    body = [*face.body, *wording.question(style, challenge.question)]
    asides = [list(wording.junior(style, challenge))]
    answers = wording.answers(style, challenge)
    if answers and carries_its_answer(style, card):
        answers[0] = style.say("card.answer", text=answers[0])
        asides.append([Paragraph(text, 0.92, True, deepened(face.colour), above=0.1) for text in answers])
    return replace(
        face,
        body=body,
        asides=[aside for aside in asides if aside],
        signs=[*face.signs, *(sign[1:] for sign in signs if sign[0])],
    )
