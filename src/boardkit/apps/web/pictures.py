"""The pictures that a page shows (icons, markers on the board, cards' photos), its sounds, and its pieces' places."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import lru_cache

from boardkit import Pack
from boardkit.apps.web.protocol import Message
from boardkit.engine.model import Material
from boardkit.render.artwork import draw_icon
from boardkit.render.colours import INK, WHITE
from boardkit.render.layouts import layout_of
from boardkit.render.position import draw_marks, piece_spots
from boardkit.render.shapes import Drawing
from boardkit.render.style import PackStyle
from boardkit.render.svg import write_svg
from boardkit.render.typesetting import font_of

_ICON_SIZE = 24


@lru_cache(maxsize=8)
def style_of(pack: Pack, lang: str) -> PackStyle:
    return PackStyle(pack, lang)


def svg_data_uri(svg: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


def icon_picture(icon: str | None, shade: str = WHITE) -> str | None:
    if not icon:
        return icon
    shape = draw_icon(icon, _ICON_SIZE * (0.5 + 0.5j), _ICON_SIZE, INK, shade)
    return svg_data_uri(write_svg(Drawing(_ICON_SIZE, _ICON_SIZE, [shape]), ""))


def placed_pieces(pack: Pack, view: Message) -> list[Message]:
    squares = {piece["id"]: piece["square"] for piece in view["pieces"]}
    spots = piece_spots(pack, len(view["players"]), squares) if squares else {}
    groups = pack.rules.piece_sets[len(view["players"])].group_of
    return [one | spots[one["id"]]._asdict() | {"home": groups[one["id"]].route.home} for one in view["pieces"]]


def marks_picture(pack: Pack, view: Message, lang: str) -> str | None:
    """A transparent SVG, the size of the board, that shows the squares' owners and counters."""
    if not view["squares"]:
        return None
    with font_of(pack):
        layout, marks = layout_of(pack), draw_marks(style_of(pack, lang), view["squares"], len(view["players"]))
        return svg_data_uri(write_svg(Drawing(layout.width, layout.height, [*marks]), ""))


def pictured(rules: Material, game: Message, story: Sequence[Message]) -> list[str]:
    """The refs of the cards whose pictures a page may show now, given the `game` and `story` that it is sent."""
    if game["lesson"] and game["lesson"]["question"]:
        refs = _class_question_on_show(game)
    else:
        refs = [ref for seen in (game, game["look"]) if seen for ref in _visible_card_refs(rules, seen, story)]
    return sorted({ref for ref in refs if ref in rules.cards and rules.cards[ref].picture})


def audible(rules: Material, game: Message) -> dict[str, str]:
    """The sound that a page may play now, by its card's ref, given the `game` that it is sent."""
    if game["lesson"] and game["lesson"]["question"]:
        refs = _class_question_on_show(game)
    else:
        scenes = [seen["view"]["scene"] or {} for seen in (game, game["look"]) if seen]
        refs = [one["card"] for one in scenes if one.get("audible") and not one.get("withheld")]
    challenges = {ref: rules.cards[ref].challenge for ref in refs if ref in rules.cards}
    return {ref: challenge.sound for ref, challenge in challenges.items() if challenge and challenge.sound}


def _class_question_on_show(game: Message) -> list[str]:
    question = game["lesson"]["question"]
    is_shown = question["form"] and (question["solution"] or not question["has_secret"])
    return [game["view"]["scene"]["card"]] if is_shown else []


def _visible_card_refs(rules: Material, seen: Message, story: Sequence[Message]) -> Iterator[str]:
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
