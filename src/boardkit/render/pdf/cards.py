"""Decides what goes on each side of a card, so that paper keeps the secrets that the screen keeps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from boardkit.model import Card
from boardkit.render.colours import deepened
from boardkit.render.look import Look
from boardkit.render.pdf import wording
from boardkit.render.pdf.faces import SMALLEST_TEXT, Face, FacePainter
from boardkit.render.pdf.paper import MM, Paper, Sheet
from boardkit.render.shapes import Drawing
from boardkit.render.typesetting import Paragraph, tidy
from boardkit.text import Figure

_SIZES = {"standard": (63 * MM, 88 * MM), "large": (92 * MM, 128 * MM)}
GREEN = "#2e7d46"
ORANGE = "#e06c00"


def numbered_cards(look: Look) -> Iterator[tuple[int, Card]]:
    """Each card with its place in its deck, from 1."""
    for _, cards in groupby(look.pack.rules.cards.values(), lambda card: card.deck):
        yield from enumerate(cards, 1)


def card_place(look: Look, card: Card) -> str:
    """How a message names the card."""
    return look.say("where.card", card=card.ref, name=tidy(look.text(card.name))[:60])


def shows_its_face(look: Look, card: Card) -> bool:
    """Whether anybody may look at the card while it is in its deck. If not, its back must tell nothing."""
    deck = look.pack.rules.decks[card.deck]
    return (deck.face_up or deck.sorted) and not deck.secret


def carries_its_answer(look: Look, card: Card) -> bool:
    """Whether the challenge is read by somebody who does not have to answer it."""
    challenge = card.challenge
    return challenge is not None and not challenge.collective and (challenge.reader or not shows_its_face(look, card))


def card_pages(look: Look, paper: Paper, size: str) -> list[Drawing]:
    """A page of fronts, then the page of their backs, and so on."""
    width, height = _SIZES[size]
    sides = [
        pair for number, card in numbered_cards(look) for pair in [card_sides(look, card, number, size)] * card.copies
    ]
    sheet = Sheet(paper, width, height)
    batches, pages = sheet.batches(len(sides)), []
    for number, batch in enumerate(batches, 1):
        fronts, backs = zip(*sides[batch], strict=True)
        pages.append(sheet.page(fronts, look.say("sheet.fronts", number=number, count=len(batches))))
        pages.append(sheet.page(backs, look.say("sheet.backs", number=number, count=len(batches)), backs=True))
    return pages


def card_sides(look: Look, card: Card, number: int, size: str = "standard") -> tuple[Drawing, Drawing]:
    where, (width, height) = card_place(look, card), _SIZES[size]
    front, back = _faces(look, card, number)
    first, second = FacePainter(look, width, height), FacePainter(look, width, height)
    deck = look.say("where.deck", deck=card.deck)
    sides = first.face(front, where), second.face(back, where) if back else second.back(look.decks[card.deck], deck)
    if first.cut or second.cut:
        look.note("problem.too_long", where=where if first.cut or back else deck, size=Figure(SMALLEST_TEXT))
    return sides


def _faces(look: Look, card: Card, number: int) -> tuple[Face, Face | None]:
    """The front, and the back unless it is the deck's own."""
    rules, deck, region = (
        look.pack.rules.decks[card.deck],
        look.decks[card.deck],
        look.regions.get(card.fields.get("region", "")),
    )
    symbol = look.text(look.pack.rules.looks.decks[card.deck].symbol)
    everything = set(card.fields)
    public = everything - rules.private if shows_its_face(look, card) else everything
    unnamed = "name" not in card.fields and rules.card_name is None

    def side(names: set[str]) -> Face:
        return Face(
            colour=(region if region and "region" in names else deck).colour,
            deck=deck,
            title=deck.name if unnamed or "name" in everything - names else look.text(card.name),
            body=list(wording.fields(look, card, names)),
            footer=" · ".join(filter(None, (deck.name, symbol))),
            number=look.say("card.number", number=number),
            signs=[("hand", look.say("card.keep"))] if "keep" in names else [],
            region=region if "region" in names else None,
            price=look.amount(card.fields["price"]) if "price" in names else "",
            picture=card.fields["picture"] if "picture" in names else None,
        )

    front = side(public)
    if not shows_its_face(look, card):
        return _with_challenge(look, card, front), None
    hidden = side(everything - public | everything & {"name", "region"})
    if card.challenge is None:
        return front, hidden if everything - public else None
    # Whoever draws the card must know, before turning it over, whether to hand it on.
    warning = [("speech", look.say("card.reader"))] if card.challenge.reader else []
    lesson = replace(front, colour=GREEN, signs=[*front.signs, *warning], picture=None)
    question = replace(hidden, colour=ORANGE, region=None, picture=front.picture or hidden.picture)
    return lesson, _with_challenge(look, card, question)


def _with_challenge(look: Look, card: Card, face: Face) -> Face:
    challenge = card.challenge
    if challenge is None:
        return face
    signs = [
        (challenge.question.timed, "hourglass", look.say("card.timed", seconds=look.pack.rules.hourglass)),
        (challenge.collective, "people", look.say("card.collective")),
        (challenge.reader and not shows_its_face(look, card), "speech", look.say("card.reader")),
    ]
    body = [*face.body, *wording.question(look, challenge.question)]
    asides = [list(wording.junior(look, challenge))]
    answers = wording.answers(look, challenge)
    if answers and carries_its_answer(look, card):
        answers[0] = look.say("card.answer", text=answers[0])
        asides.append([Paragraph(text, 0.92, True, deepened(face.colour), above=0.1) for text in answers])
    return replace(
        face,
        body=body,
        asides=[aside for aside in asides if aside],
        signs=[*face.signs, *(sign[1:] for sign in signs if sign[0])],
    )
