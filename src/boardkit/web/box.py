"""What is printed on a pack's box and material. Fields are picked one by one, since a pack also holds its answers."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from boardkit import Pack, translate
from boardkit.render import PAWNS, board_layout, board_svg
from boardkit.render.prose import facts, rule_paragraphs
from boardkit.web.lobby import USUAL_BOT
from boardkit.web.messages import MESSAGES
from boardkit.web.protocol import Message

_FACE = ("name", "text", "deck", "region", "price")


def cover(pack: Pack, lang: str) -> Message:
    return {
        "id": pack.id,
        "name": translate(pack.name, lang),
        "description": translate(pack.data.get("description", ""), lang),
        "colour": pack.data.get("colour"),
        "most": pack.player_counts[-1],
        "facts": facts(pack, lang),
    }


@lru_cache(maxsize=8)
def describe(pack: Pack, lang: str) -> Message:
    rules = pack.rules

    def printed(section: str, *texts: str) -> dict[str, Message]:
        return {name: _printed(entry or {}, name, texts, lang) for name, entry in pack.data.get(section, {}).items()}

    decks = printed("decks")
    for deck in rules.decks.values():
        decks[deck.id] |= {"secret": deck.secret, "card_name": translate(deck.card_name or deck.name, lang)}
    bots = printed("bots")
    return cover(pack, lang) | {
        "rules": [passage._asdict() for passages in rule_paragraphs(pack, lang) for passage in passages],
        "credits": translate(pack.data.get("credits", ""), lang),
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
        "regions": printed("regions"),
        "dice": printed("dice"),
        "legend": [kind for kind in printed("kinds", "legend").values() if kind["legend"]],
        "has_goal": rules.goal is not None and rules.goal.card is not None,
        "board": _board(pack, lang) if rules.squares else None,
    }


def _printed(entry: Mapping[str, Any], name: str, texts: tuple[str, ...], lang: str) -> Message:
    worded = {field: translate(entry.get(field, ""), lang) for field in texts}
    return worded | {"name": translate(entry.get("name", name), lang), "colour": entry.get("colour")}


def face(pack: Pack, ref: str, lang: str) -> Message:
    card = pack.card(ref, lang)
    return {field: card[field] for field in _FACE if field in card}


def pawns() -> list[Message]:
    """The seats' pawns, as they are in the printed box."""
    return [{"colour": pawn.colour, "ink": pawn.ink, "path": pawn.path} for pawn in PAWNS]


def _board(pack: Pack, lang: str) -> Message:
    layout = board_layout(pack, legend=False)
    squares = {
        name: spot._asdict()
        | {"name": _square_name(pack, name, lang), "card": pack.rules.squares[name].fields.get("card")}
        for name, spot in layout.squares.items()
    }
    # The address changes with the pack and the language, so that a page fetches the picture again.
    picture = f"board.svg?lang={lang}&v={zlib.crc32(repr((pack.id, layout)).encode('utf-8')):x}"
    return {"picture": picture, "width": layout.width, "height": layout.height, "squares": squares}


def _square_name(pack: Pack, square_id: str, lang: str) -> str:
    square = pack.rules.squares[square_id]
    name = translate(square.name or pack.rules.kinds[square.kind], lang)
    if pack.rules.track is None:
        return name or square_id
    number = MESSAGES("square", number=square_id).render(lang)
    return f"{number} ({name})" if name else number


@lru_cache(maxsize=8)
def board_picture(pack: Pack, lang: str) -> str:
    return board_svg(pack, lang=lang, legend=False)
