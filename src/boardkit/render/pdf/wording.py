"""What is written on a card."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from string import ascii_uppercase
from typing import Any

from boardkit.challenges.question import JUDGED, TYPED, Challenge, Question, other_wordings
from boardkit.model import Card
from boardkit.render.colours import GREY, INK, RED, deepened
from boardkit.render.look import Look
from boardkit.render.typesetting import Paragraph
from boardkit.text import Figure


def field_types(look: Look, card: Card) -> dict[str, str]:
    """The card's fields that are printed in its body, in order, with their types."""
    declared = look.pack.rules.decks[card.deck].fields
    short = {name: kind for name, kind in declared.items() if kind in ("word", "number", "money", "flag")}
    types = short | {"info": "lesson", "text": "lesson"} | dict(declared)
    return {name: kind for name, kind in types.items() if name in card.fields}


def fields(look: Look, card: Card, names: Collection[str]) -> Iterator[Paragraph]:
    goal_cards = look.pack.rules.goal_cards
    goal = goal_cards.collect if goal_cards else None
    for name, kind in field_types(look, card).items():
        value = card.fields[name]
        if name not in names or value is None or (name == "need" and goal in card.fields):
            continue
        if kind == "card":
            other = look.pack.rules.cards[value]
            label = look.text(look.pack.rules.decks[other.deck].card_name) or _label(look, name)
            yield Paragraph(look.say("card.field", name=label, value=other.name), 1.1, True, RED, above=0.8)
        elif kind == "cards":
            heading = look.say("card.field", name=_label(look, name), value="")
            if name == goal:
                heading = look.say("card.collect", need=card.fields.get("need", len(set(value))))
            yield Paragraph(heading, 1, True)
            yield from _card_list(look, value)
        elif kind in ("lesson", "text"):
            yield Paragraph(look.text(value))
        elif kind != "flag" or value:
            yield Paragraph(_short_field(look, name, kind, value), 1, True, GREY, above=0.2)


def _label(look: Look, field: str) -> str:
    return look.text(look.pack.rules.messages.get(f"field.{field}")) or field.replace("_", " ").capitalize()


def _short_field(look: Look, name: str, kind: str, value: Any) -> str:
    if kind == "flag":
        return _label(look, name)
    if kind == "word":
        return look.text(look.pack.rules.messages.get(f"field.{name}.{value}")) or str(value)
    return look.say("card.field", name=_label(look, name), value=look.amount(value) if kind == "money" else value)


def _card_list(look: Look, refs: Collection[str]) -> Iterator[Paragraph]:
    """By region, as the stock is sorted."""
    groups: defaultdict[str | None, list[str]] = defaultdict(list)
    for card in (look.pack.rules.cards[ref] for ref in refs):
        groups[card.fields.get("region")].append(look.text(card.name))
    for key, names in groups.items():
        region = look.regions.get(key or "")
        bullet, colour = (region.icon or "", deepened(region.colour)) if region else ("", INK)
        yield Paragraph(", ".join(names), above=0.12, bullet=bullet, bullet_colour=colour)


def question(look: Look, asked: Question) -> Iterator[Paragraph]:
    yield Paragraph(look.text(asked.prompt), 1, True, above=0.7)
    for letter, choice in (*_numbered(look, asked), *_lettered(look, asked)):
        yield Paragraph(choice, above=0.25, bullet=letter)
    if asked.kind == "anagram":
        yield Paragraph(asked.letters(look.lang), 1.25, True, anchor="middle")
    yield from (Paragraph(text, colour=GREY) for text in _terms(look, asked))


def junior(look: Look, challenge: Challenge) -> Iterator[Paragraph]:
    """The line for young players, and whatever else differs for them."""
    main, young = challenge.question, challenge.junior
    if young == main:
        return
    yield Paragraph(look.say("card.junior", age=look.pack.rules.junior_under), 0.85, True, GREY)
    yield Paragraph(look.text(young.line), 0.92, above=0.05)
    if young.prompt != main.prompt:
        yield Paragraph(look.text(young.prompt), 0.92, True, above=0.15)
    if (young.choices, young.pairs) != (main.choices, main.pairs):
        listed = (*_numbered(look, young), *_lettered(look, young))
        yield from (Paragraph(choice, 0.92, above=0.1, bullet=letter) for letter, choice in listed)
    if young.kind == "anagram" and (main.kind != "anagram" or young.letters(look.lang) != main.letters(look.lang)):
        yield Paragraph(young.letters(look.lang), 1, True, anchor="middle", above=0.15)
    terms, usual = _terms(look, young), _terms(look, main)
    differences = [term for term in terms if term not in usual]
    if young.timed != main.timed:
        differences.append(look.say("card.junior_timed" if young.timed else "card.junior_untimed"))
    yield Paragraph(" ".join(differences), 0.92, colour=GREY, above=0.15)


def _numbered(look: Look, asked: Question) -> list[tuple[str, str]]:
    return [(f"{number}.", look.text(left)) for number, (left, _) in enumerate(asked.pairs, 1)]


def _lettered(look: Look, asked: Question) -> list[tuple[str, str]]:
    def letter(index: int) -> str:
        return f"{ascii_uppercase[index]}." if len(asked.choices) <= len(ascii_uppercase) else f"{index + 1}."

    return [(letter(index), _plainest(look.text(choice), asked)) for index, choice in enumerate(asked.choices)]


def _plainest(text: str, asked: Question) -> str:
    return other_wordings(text)[0] if asked.kind == "order" else text


def _terms(look: Look, asked: Question) -> list[str]:
    terms = []
    if asked.kind == "number":
        tolerance = Figure(asked.tolerance)
        terms.append(look.say("card.tolerance", tolerance=tolerance) if asked.tolerance else look.say("card.exact"))
    if asked.kind == "list":
        terms.append(look.say("card.need", need=asked.needed))
    if asked.kind == "pairs":
        terms.append(look.say("card.pairs"))
    if asked.exact and asked.kind in TYPED | {"list"}:
        terms.append(look.say("card.spelling"))
    if asked.secret:
        terms.append(look.say("card.secret", text=asked.secret))
    return terms


def answers(look: Look, challenge: Challenge) -> list[str]:
    """The answer, and that of the young players' version where it differs."""
    main, young = _answer(look, challenge.question), _answer(look, challenge.junior)
    for_young = look.say("card.junior_answer", age=look.pack.rules.junior_under, text=young)
    return [text for text in (main, for_young if young and young != main else "") if text]


def _answer(look: Look, asked: Question) -> str:
    solution = look.text(asked.solution())
    if asked.kind == "choice" and asked.answer is not None:
        return " ".join(_lettered(look, asked)[asked.choices.index(asked.answer)])
    if asked.kind == "pairs":
        letters = (ascii_uppercase[asked.choices.index(right)] for _, right in asked.pairs)
        return ", ".join(f"{number} {letter}" for number, letter in enumerate(letters, 1))
    if asked.kind == "list":
        return ", ".join(look.text(item) for item in asked.items)
    # People need no telling that a fuller form of the answer is right too.
    others = [
        text for text in dict.fromkeys(map(look.text, asked.accept)) if solution.casefold() not in text.casefold()
    ]
    if others and asked.kind not in JUDGED:
        return look.say("card.also", text=solution, others=others)
    return solution
