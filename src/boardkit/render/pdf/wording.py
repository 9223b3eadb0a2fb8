"""What is written on a card."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from string import ascii_uppercase

from boardkit.engine.model import Card, PackData
from boardkit.quiz.question import JUDGED, TYPED, Challenge, Question, other_wordings
from boardkit.render.colours import GREY, INK, RED, deepened
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph
from boardkit.text import Figure


def field_types(style: PackStyle, card: Card) -> dict[str, str]:
    """The card's fields that are printed in its body, in order, with their types."""
    declared = style.pack.rules.decks[card.deck].fields
    short = {name: kind for name, kind in declared.items() if kind in ("word", "number", "money", "flag")}
    types = short | {"info": "lesson", "text": "lesson"} | dict(declared)
    return {name: kind for name, kind in types.items() if name in card.fields}


def fields(style: PackStyle, card: Card, names: Collection[str]) -> Iterator[Paragraph]:
    goal_cards = style.pack.rules.goal_cards
    goal = goal_cards.collect if goal_cards else None
    for name, kind in field_types(style, card).items():
        value = card.fields[name]
        if (
            name not in names
            or value is None
            or style.repeats_names(card.deck, name)
            or (name == "need" and goal in card.fields)
        ):
            continue
        if kind == "card":
            other = style.pack.rules.cards[value]
            label = style.text(style.pack.rules.decks[other.deck].card_name) or style.field_label(name)
            yield Paragraph(style.say("card.field", name=label, value=other.name), 1.1, True, RED, above=0.8)
        elif kind == "cards":
            heading = style.say("card.field", name=style.field_label(name), value="")
            if name == goal:
                heading = style.say("card.collect", need=card.fields.get("need", len(set(value))))
            yield Paragraph(heading, 1, True)
            yield from _card_list(style, value)
        elif kind in ("lesson", "text"):
            yield Paragraph(style.text(value))
        elif kind != "flag" or value:
            yield Paragraph(_short_field(style, name, kind, value), 1, True, GREY, above=0.2)


def _short_field(style: PackStyle, name: str, kind: str, value: PackData) -> str:
    words = style.field_value(name, kind, value)
    return words if kind in ("flag", "word") else style.say("card.field", name=style.field_label(name), value=words)


def _card_list(style: PackStyle, refs: Collection[str]) -> Iterator[Paragraph]:
    """By region, as the stock is sorted."""
    groups: defaultdict[str | None, list[str]] = defaultdict(list)
    for card in (style.pack.rules.cards[ref] for ref in refs):
        groups[card.fields.get("region")].append(style.text(card.name))
    for key, names in groups.items():
        region = style.regions.get(key or "")
        bullet, colour = (region.icon or "", deepened(region.colour)) if region else ("", INK)
        yield Paragraph(", ".join(names), above=0.12, bullet=bullet, bullet_colour=colour)


def question(style: PackStyle, asked: Question) -> Iterator[Paragraph]:
    yield Paragraph(style.text(asked.prompt), 1, True, above=0.7)
    for letter, choice in (*_numbered(style, asked), *_lettered(style, asked)):
        yield Paragraph(choice, above=0.25, bullet=letter)
    if asked.kind == "anagram":
        yield Paragraph(asked.letters(style.lang), 1.25, True, anchor="middle")
    yield from (Paragraph(text, colour=GREY) for text in _terms(style, asked))


def junior(style: PackStyle, challenge: Challenge) -> Iterator[Paragraph]:
    """The line for young players, and whatever else differs for them."""
    main, young = challenge.question, challenge.junior
    if young == main:
        return
    yield Paragraph(style.say("card.junior", age=style.pack.rules.junior_under), 0.85, True, GREY)
    yield Paragraph(style.text(young.line), 0.92, above=0.05)
    if young.prompt != main.prompt:
        yield Paragraph(style.text(young.prompt), 0.92, True, above=0.15)
    if (young.choices, young.pairs) != (main.choices, main.pairs):
        listed = (*_numbered(style, young), *_lettered(style, young))
        yield from (Paragraph(choice, 0.92, above=0.1, bullet=letter) for letter, choice in listed)
    if young.kind == "anagram" and (main.kind != "anagram" or young.letters(style.lang) != main.letters(style.lang)):
        yield Paragraph(young.letters(style.lang), 1, True, anchor="middle", above=0.15)
    terms, usual = _terms(style, young), _terms(style, main)
    differences = [term for term in terms if term not in usual]
    if young.timed != main.timed:
        differences.append(style.say("card.junior_timed" if young.timed else "card.junior_untimed"))
    yield Paragraph(" ".join(differences), 0.92, colour=GREY, above=0.15)


def _numbered(style: PackStyle, asked: Question) -> list[tuple[str, str]]:
    return [(f"{number}.", style.text(left)) for number, (left, _) in enumerate(asked.pairs, 1)]


def _lettered(style: PackStyle, asked: Question) -> list[tuple[str, str]]:
    def letter(index: int) -> str:
        return f"{ascii_uppercase[index]}." if len(asked.choices) <= len(ascii_uppercase) else f"{index + 1}."

    return [(letter(index), _plainest(style.text(choice), asked)) for index, choice in enumerate(asked.choices)]


def _plainest(text: str, asked: Question) -> str:
    return other_wordings(text)[0] if asked.kind == "order" else text


def _terms(style: PackStyle, asked: Question) -> list[str]:
    terms = []
    if asked.kind == "number":
        tolerance = Figure(asked.tolerance)
        terms.append(style.say("card.tolerance", tolerance=tolerance) if asked.tolerance else style.say("card.exact"))
    if asked.kind == "list":
        terms.append(style.say("card.need", need=asked.needed))
    if asked.kind == "pairs":
        terms.append(style.say("card.pairs"))
    if asked.exact and asked.kind in TYPED | {"list"}:
        terms.append(style.say("card.spelling"))
    if asked.secret:
        terms.append(style.say("card.secret", text=asked.secret))
    return terms


def answers(style: PackStyle, challenge: Challenge) -> list[str]:
    """The answer, and that of the young players' version where it differs."""
    main, young = _answer(style, challenge.question), _answer(style, challenge.junior)
    for_young = style.say("card.junior_answer", age=style.pack.rules.junior_under, text=young)
    return [text for text in (main, for_young if young and young != main else "") if text]


def _answer(style: PackStyle, asked: Question) -> str:
    solution = style.text(asked.solution())
    if asked.kind == "choice" and asked.answer is not None:
        return " ".join(_lettered(style, asked)[asked.choices.index(asked.answer)])
    if asked.kind == "pairs":
        letters = (ascii_uppercase[asked.choices.index(right)] for _, right in asked.pairs)
        return ", ".join(f"{number} {letter}" for number, letter in enumerate(letters, 1))
    if asked.kind == "list":
        return ", ".join(style.text(item) for item in asked.items)
    # People need no telling that a fuller form of the answer is right too.
    others = [
        text for text in dict.fromkeys(map(style.text, asked.accept)) if solution.casefold() not in text.casefold()
    ]
    if others and asked.kind not in JUDGED:
        return style.say("card.also", text=solution, others=others)
    return solution
