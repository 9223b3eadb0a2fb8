"""The first edits of a variant, fitted to whatever its base has."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from boardkit.engine.events import json_copy
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.text import translate
from boardkit.text.catalogs import AUTHORING as say

# The rules may count on these fields of a card. Its words are only shown.
_COMPUTED_WITH = ("number", "money", "flag", "card", "cards")


class Variant(NamedTuple):
    """What `templates/variant.yaml.jinja` is filled with."""

    cards: list[dict[str, object]]
    fields: Mapping[str, str]
    deck: str
    kind: str | None
    """The new kind of square that asks the cards, when their deck is new too."""
    taken_square: str | None
    """A plain square of the base that now asks a question."""
    start_name: str
    description: str
    credits: str
    """The base's are quoted, since all its material is still in use."""


def plan_variant(base: Pack, cards: list[dict[str, object]], lang: str) -> Variant:
    """The cards join the base's first deck of challenges or, if it has none, make a new deck with its own square."""
    rules = base.rules
    start = translate((rules.start and rules.squares[rules.start].name) or "…", lang)
    title, sources = translate(rules.box.name, lang), translate(rules.box.credits, lang)
    description = say("variant.description", base=title).render(lang)
    credits = say("variant.credits.quoted" if sources else "variant.credits", base=title, credits=sources).render(lang)
    cards = [card | {"id": _unused(str(card["id"]), {one.id for one in rules.cards.values()})} for card in cards]
    model = next((card for card in rules.cards.values() if card.challenge), None)
    if model is None:
        deck, kind = _unused("questions", {*rules.decks, *rules.stores}), _unused("question", rules.kinds)
        return Variant(cards, {}, deck, kind, _plain_square(base), start, description, credits)
    fields, written = rules.decks[model.deck].fields, model.fields
    shared = {
        name: json_copy(written[name]) for name, kind in fields.items() if kind in _COMPUTED_WITH and name in written
    }
    return Variant([card | shared for card in cards], fields, model.deck, None, None, start, description, credits)


def _unused(name: str, taken: Collection[str]) -> str:
    candidates = (name, *(f"{name}_{number}" for number in range(2, len(taken) + 2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def _plain_square(base: Pack) -> str | None:
    """The first square on which nothing happens, past the start."""
    rules = base.rules
    json_copy = (square.id for square in rules.squares.values() if square.kind == "plain" and square.id != rules.start)
    return next((square for square in json_copy if not compiled(base).tree.squares[square].on_land), None)
