"""What is printed on a pack's box and material. Fields are picked one by one, since a pack also holds its answers."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from functools import lru_cache

from boardkit import Pack, translate
from boardkit.host.lessons import has_challenges, has_junior_versions
from boardkit.model import Appearance
from boardkit.render import PAWNS, board_layout, board_svg
from boardkit.render.prose import facts, rule_paragraphs
from boardkit.web.lobby import USUAL_BOT
from boardkit.web.messages import MESSAGES
from boardkit.web.protocol import Message

_FACE = ("name", "text", "deck", "region", "price", "keep")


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
    rules = pack.rules

    def printed(looks: Mapping[str, Appearance]) -> dict[str, Message]:
        return {
            name: {"id": name, "name": translate(one.name or name, lang), "colour": one.colour}
            for name, one in looks.items()
        }

    decks = printed(rules.looks.decks)
    for deck in rules.decks.values():
        decks[deck.id] |= {"secret": deck.secret, "card_name": translate(deck.card_name or deck.name, lang)}
    bots = printed(rules.looks.bots)
    return cover(pack, lang) | {
        "rules": [passage._asdict() for passages in rule_paragraphs(pack, lang) for passage in passages],
        "credits": translate(rules.box.credits, lang),
        "options": [
            {
                "id": option.id,
                "name": translate(option.name, lang),
                "default": option.default,
                "choices": option.choices and [[key, translate(name, lang)] for key, name in option.choices.items()],
                "min": option.min,
                "max": option.max,
            }
            for option in pack.options.values()
        ],
        "bots": {name: bots[name]["name"] if name in bots else None for name in pack.bots},
        "usual_bot": USUAL_BOT,
        "currency": rules.money and rules.money.currency,
        "variables": {name: translate(one.name, lang) for name, one in rules.variables.items() if one.name},
        "decks": decks,
        "regions": printed(rules.looks.regions),
        "dice": printed(rules.looks.dice),
        "legend": [
            kind | {"legend": legend}
            for name, kind in printed(rules.looks.kinds).items()
            if (legend := translate(rules.looks.kinds[name].legend or "", lang))
        ],
        "languages": pack.languages,
        "has_challenges": has_challenges(pack),
        "junior_under": rules.junior_under if has_junior_versions(pack) else None,
        "has_goal": rules.goal_cards is not None,
        "board": _board(pack, lang) if rules.squares else None,
    }


def face(pack: Pack, ref: str, lang: str) -> Message:
    card = pack.card(ref, lang)
    return {field: card[field] for field in _FACE if field in card}


def pawns() -> list[Message]:
    """The seats' pawns, as they are in the printed box."""
    return [{"colour": pawn.colour, "ink": pawn.ink, "path": pawn.path} for pawn in PAWNS]


def _board(pack: Pack, lang: str) -> Message:
    layout = board_layout(pack, legend=False)
    squares = {name: spot._asdict() | _about_square(pack, name, lang) for name, spot in layout.squares.items()}
    # The address changes with the pack and the language, so that a page fetches the picture again.
    picture = f"board.svg?lang={lang}&v={zlib.crc32(repr((pack.id, layout)).encode('utf-8')):x}"
    return {"picture": picture, "width": layout.width, "height": layout.height, "squares": squares}


def _about_square(pack: Pack, square_id: str, lang: str) -> Message:
    square = pack.rules.squares[square_id]
    card = square.fields.get("card")
    ware = card and {field: value for field, value in face(pack, card, lang).items() if field in ("name", "price")}
    told = {"name": _square_name(pack, square_id, lang), "legend": translate(square.legend or "", lang)}
    return told | {"kind": square.kind, "card": card, "ware": ware}


def _square_name(pack: Pack, square_id: str, lang: str) -> str:
    square = pack.rules.squares[square_id]
    name = translate(square.name or pack.rules.kinds[square.kind], lang)
    if pack.rules.track is None:
        return name or square_id
    number = MESSAGES("square", number=square_id).render(lang)
    return f"{number} ({name})" if name else number


@lru_cache(maxsize=8)
def board_picture(pack: Pack, lang: str) -> str:
    return board_svg(pack, lang=lang, legend=False, embed_font=True)
