"""The public description of a pack that pages receive. Fields are listed one by one, so that no answer leaks."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from functools import lru_cache

from boardkit import Pack, translate
from boardkit.apps.host import DEFAULT_BOT
from boardkit.apps.host.lessons import has_challenges, has_junior_versions
from boardkit.apps.web.messages import MESSAGES, page_words
from boardkit.apps.web.pictures import icon_picture, style_of
from boardkit.apps.web.protocol import Message
from boardkit.engine.model import Appearance
from boardkit.render import PAWNS, board_layout, board_svg
from boardkit.render.cell_layout import CellLayout, resting_word
from boardkit.render.facts import facts, rule_paragraphs, square_facts
from boardkit.render.layouts import layout_of
from boardkit.render.pawns import seat_pawns
from boardkit.render.position import pawn_spots
from boardkit.render.style import Emblem

_PUBLIC_CARD_FIELDS = ("name", "text", "deck", "region", "price", "keep")


def cover(pack: Pack, lang: str) -> Message:
    return {
        "id": pack.id,
        "name": translate(pack.name, lang),
        "description": translate(pack.rules.box.description, lang),
        "colour": pack.rules.box.colour,
        "most": pack.player_counts[-1],
        "facts": facts(pack, lang),
    }


@lru_cache(maxsize=8)
def describe(pack: Pack, lang: str) -> Message:
    rules, style = pack.rules, style_of(pack, lang)

    def printed(looks: Mapping[str, Appearance], emblems: Mapping[str, Emblem] | None = None) -> dict[str, Message]:
        """Each item's id, name and colour. With `emblems`, the colour is the one that is used in print."""
        return {
            name: {"id": name, "name": translate(one.name or name, lang), "colour": (emblems or looks)[name].colour}
            for name, one in looks.items()
        }

    decks = printed(rules.looks.decks, style.decks)
    for deck in rules.decks.values():
        decks[deck.id] |= {"secret": deck.secret, "card_name": translate(deck.card_name or deck.name, lang)}
    bots = printed(rules.looks.bots)
    return cover(pack, lang) | {
        "rules": [passage._asdict() for passages in rule_paragraphs(pack, lang) for passage in passages],
        "credits": translate(rules.box.credits, lang),
        "notice": translate(rules.box.notice, lang),
        "options": [
            {
                "id": option.id,
                "name": translate(option.name, lang),
                "text": translate(rule.text, lang) if (rule := rules.house_rules.get(option.id)) else "",
                "default": option.default,
                "choices": option.choices and [[key, translate(name, lang)] for key, name in option.choices.items()],
                "min": option.min,
                "max": option.max,
            }
            for option in pack.options.values()
        ],
        "bots": {name: bots[name]["name"] if name in bots else None for name in pack.bots},
        "usual_bot": DEFAULT_BOT,
        "currency": rules.money and rules.money.currency,
        "chips": bool(rules.money and rules.money.chips),
        "tokens": {name: icon_picture(one.icon, one.colour) for name, one in style.counters.items()},
        "variables": {name: translate(one.name, lang) for name, one in rules.variables.items() if one.name},
        "ownership": rules.ownership,
        "pieces": {name: _describe_piece_kind(one) for name, one in style.pieces.items()},
        "seat_colours": {seats: _seat_colours(pack, seats) for seats in rules.piece_sets if rules.pieces},
        "decks": decks,
        "regions": printed(rules.looks.regions, style.regions),
        "dice": printed(rules.looks.dice),
        "legend": [
            kind | {"legend": legend}
            for name, kind in printed(rules.looks.kinds, style.kinds).items()
            if (legend := translate(rules.looks.kinds[name].legend or "", lang))
            if any(square.kind == name for square in rules.squares.values())
        ],
        "languages": pack.languages,
        "has_challenges": has_challenges(pack),
        "junior_under": rules.junior_under if has_junior_versions(pack) else None,
        "has_goal": rules.goal_cards is not None,
        "board": _describe_board(pack, lang) if rules.squares else None,
    }


def face(pack: Pack, ref: str, lang: str) -> Message:
    card = pack.card(ref, lang)
    style, fields = style_of(pack, lang), {field: card[field] for field in _PUBLIC_CARD_FIELDS if field in card}
    figures = [[label, value] for label, value in style.card_figures(ref)]
    own = pack.rules.cards[ref]
    private = pack.rules.decks[own.deck].private
    looks = {"colour": own.colour, "icon": icon_picture(own.icon, own.colour or style.decks[own.deck].colour)}
    looks = {field: value for field, value in looks.items() if field not in private}
    return fields | {
        key: value for key, value in {"figures": figures, "bare": style.is_bare(ref), **looks}.items() if value
    }


def _describe_piece_kind(kind: Emblem) -> Message:
    return {"name": kind.name, "colour": kind.colour, "picture": icon_picture(kind.icon)}


def _seat_colours(pack: Pack, seats: int) -> list[Message]:
    return [{"colour": pawn.colour, "ink": pawn.ink} for pawn in seat_pawns(pack.rules, seats)[:seats]]


def page_assets(lang: str) -> Message:
    """What a page needs before it connects: the room's language, the interface's words and the pawns' shapes."""
    pawns = [{"colour": pawn.colour, "ink": pawn.ink, "path": pawn.path} for pawn in PAWNS]
    return {"lang": lang, "words": page_words(MESSAGES), "pawns": pawns}


def _describe_board(pack: Pack, lang: str) -> Message:
    layout = board_layout(pack, legend=False)
    squares = {name: spot._asdict() | _describe_square(pack, name, lang) for name, spot in layout.squares.items()}
    style, plan = style_of(pack, lang), layout_of(pack)
    for name, facts_of_square in square_facts(style).items():
        # Leave out the square's card, which the page shows separately with its price and stock.
        squares[name]["facts"] = [fact.worded(style) for fact in facts_of_square if fact.field != "card"]
    if isinstance(plan, CellLayout):
        for name, spot in pawn_spots(pack).items():
            squares[name] |= {"tile": plan.boxes[name]._asdict(), "stand": spot._asdict()}
    # The URL contains the language and a checksum of the layout, so that a page refetches it when they change.
    picture = f"board.svg?lang={lang}&v={zlib.crc32(repr((pack.id, layout)).encode('utf-8')):x}"
    size = {"width": layout.width, "height": layout.height}
    return size | {"picture": picture, "tiled": isinstance(plan, CellLayout), "squares": squares}


def _describe_square(pack: Pack, square_id: str, lang: str) -> Message:
    square = pack.rules.squares[square_id]
    card = square.card
    ware = card and {field: value for field, value in face(pack, card, lang).items() if field in ("name", "price")}
    fields = {"name": _square_name(pack, square_id, lang), "legend": translate(square.legend or "", lang)}
    return fields | {
        "kind": square.kind,
        "card": card,
        "ware": ware,
        "region": square.region,
        "title": translate(square.name or "", lang),
    }


def _square_name(pack: Pack, square_id: str, lang: str) -> str:
    square = pack.rules.squares[square_id]
    name = translate(square.name or pack.rules.kinds[square.kind], lang)
    if pack.rules.track is None and (square.name or pack.rules.graph):
        return name or square_id
    if word := resting_word(pack.rules, square_id):
        return name or style_of(pack, lang).say(word)
    number = MESSAGES("square", number=square_id).render(lang)
    return f"{number} ({name})" if name else number


@lru_cache(maxsize=8)
def board_picture(pack: Pack, lang: str) -> str:
    return board_svg(pack, lang=lang, legend=False, embed_font=True)
