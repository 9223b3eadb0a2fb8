"""Which cards' pictures a page may show now. It is sent no other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from boardkit.apps.web.protocol import Message
from boardkit.engine.model import Material


def pictured(rules: Material, game: Message, story: Sequence[Message]) -> list[str]:
    """The refs of the cards whose pictures a page may show now, given the `game` and `story` that it is sent."""
    if game["lesson"] and (question := game["lesson"]["question"]):
        is_shown = question["form"] and (question["solution"] or not question["has_secret"])
        refs = [game["view"]["scene"]["card"]] if is_shown else []
    else:
        refs = [ref for seen in (game, game["look"]) if seen for ref in _in_sight(rules, seen, story)]
    return sorted({ref for ref in refs if ref in rules.cards and "picture" in rules.cards[ref].fields})


def _in_sight(rules: Material, seen: Message, story: Sequence[Message]) -> Iterator[str]:
    view = seen["view"]
    scene = view["scene"] or {}
    yield from (reading["card"] for reading in seen["readings"])
    if scene.get("kind") == "challenge":
        yield from [scene["card"]] if scene["pictured"] and not scene.get("withheld") else []
        return
    last = next((line["card"] for line in reversed(story) if "card" in line), None)
    held = [] if view["seat"] is None else view["players"][view["seat"]]["cards"]
    for ref in (scene.get("card"), last, *held):
        if card := rules.cards.get(ref) if isinstance(ref, str) else None:
            is_unasked = card.challenge is not None and ref != last
            yield from [] if is_unasked or "picture" in rules.decks[card.deck].private else [card.ref]
