"""The live feedback on a draft that is being edited: its faults, and previews of a card and of the board."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from typing import TypedDict

from boardkit import Pack, PackError, load_pack
from boardkit.apps.studio.projects import SourcePack, bases_of
from boardkit.authoring.drafts import Draft
from boardkit.authoring.scaffold import pack_id
from boardkit.engine.model import PackData
from boardkit.errors import DataPath, Fault
from boardkit.loading.loader import check_copy
from boardkit.render import DrawingWarning, board_layout, board_svg
from boardkit.render.pdf.cards import card_sides
from boardkit.render.style import PackStyle
from boardkit.render.svg import write_svg
from boardkit.render.typesetting import font_of
from boardkit.text import translate
from boardkit.text.catalogs import STUDIO as MESSAGES

# The required fields of each kind of challenge, with placeholder values to use until the author fills them in.
_TEXT_ANSWER_PLACEHOLDER = {"answer": "(1)"}
_PLACEHOLDERS_BY_CHALLENGE_KIND: dict[str, Draft] = {
    "choice": {"answer": "…", "wrong": ["… …"]},
    **dict.fromkeys(("text", "memory", "anagram"), _TEXT_ANSWER_PLACEHOLDER),
    "number": {"answer": "0"},
    "true_false": {"answer": "true"},
    **{kind: {"items": ["1", "2"]} for kind in ("order", "list", "several")},
    "pairs": {"items": ["1 -> A", "2 -> B"]},
}


class Remark(TypedDict):
    path: DataPath
    """Where the fault is in the draft. Cards and squares are identified by their index, and not by their id."""
    text: str
    warning: bool


def finished(draft: Draft) -> Draft:
    """A copy of the draft that can be loaded: empty fields of challenges are removed, and an id is added."""

    def tidy(value: PackData) -> PackData:
        return [item for item in value if item != ""] if isinstance(value, list) else value

    def card(written: Draft) -> Draft:
        challenge = {key: tidy(value) for key, value in written.get("challenge", {}).items() if tidy(value) != []}
        return written | ({"challenge": challenge} if challenge else {})

    decks = {name: deck | {"cards": list(map(card, deck["cards"]))} for name, deck in draft.get("decks", {}).items()}
    title = translate(draft.get("name", ""), draft["languages"][0])
    return {"id": pack_id(title)} | draft | ({"decks": decks} if decks else {})


def _fill_blanks_with_placeholders(draft: Draft) -> tuple[Draft, list[DataPath]]:
    """Fills challenges' missing fields with placeholders, so that the draft loads. Also returns their paths."""
    whole, blanks = finished(draft), list[DataPath]()
    for name, deck in whole.get("decks", {}).items():
        for at, card in enumerate(deck["cards"]):
            if challenge := card.get("challenge"):
                needed = {"prompt": "…"} | _PLACEHOLDERS_BY_CHALLENGE_KIND.get(challenge.get("kind"), {})
                blanks += [("decks", name, "cards", at, "challenge", key) for key in needed if key not in challenge]
                card["challenge"] = needed | challenge
    return whole, blanks


def remarks(draft: Draft, lang: str, origin: SourcePack | None = None) -> list[Remark]:
    whole, blanks = _fill_blanks_with_placeholders(draft)
    found = [Remark(path=path, text=MESSAGES(f"blank.{path[-1]}").render(lang), warning=False) for path in blanks]
    unfinished = {path[:4] for path in blanks}
    faults = check_copy(whole, bases_of(origin) if origin else ())
    return found + [one for one in _to_remarks(faults, whole, lang) if one["path"][:4] not in unfinished]


def _to_remarks(faults: list[Fault], draft: Draft, lang: str) -> Iterator[Remark]:
    for fault in faults:
        path, members, depth = fault.path, [], 0
        if path[:2] == ("board", "squares"):
            members, depth = draft["board"]["squares"], 2
        elif path[:1] == ("decks",) and path[2:3] == ("cards",):
            members, depth = draft["decks"].get(path[1], {}).get("cards", []), 3
        ids = [member.get("id") for member in members]
        if len(path) > depth and isinstance(path[depth], str) and path[depth] in ids:
            path = (*path[:depth], ids.index(path[depth]), *path[depth + 1 :])
        yield Remark(path=path, text=fault.message.render(lang), warning=fault.warning)


def _load_preview_pack(draft: Draft, deck: str | None = None, at: int = 0) -> Pack | None:
    """Loads the draft for a preview. For speed, each deck keeps at most one card with a challenge or effects."""
    whole = _fill_blanks_with_placeholders(draft)[0]
    for name, one in whole.get("decks", {}).items():
        kept = at if name == deck else 0
        cards = enumerate(one["cards"])
        one["cards"] = [card for place, card in cards if place == kept or not card.keys() & {"challenge", "effects"}]
    for attempt in (whole, None):
        try:
            return load_pack(attempt or _fill_blanks_with_placeholders(draft)[0])
        except PackError:
            continue
    return None


def card_picture(draft: Draft, deck: str, at: int, lang: str) -> dict[str, object] | None:
    """SVG pictures of both sides of a card as it will be printed, and any problems that would prevent printing."""
    pack = _load_preview_pack(draft, deck, at)
    if pack is None:
        return None
    style = PackStyle(pack, lang)
    card = pack.rules.cards[f"{deck}/{draft['decks'][deck]['cards'][at]['id']}"]
    with font_of(pack):
        pictures = [write_svg(side, style.lang, embed_font=True) for side in card_sides(style, card, at + 1)]
    return {"pictures": pictures, "flaws": [problem.render(lang) for problem in style.problems]}


def board_picture(draft: Draft, lang: str) -> dict[str, object] | None:
    pack = _load_preview_pack(draft)
    if pack is None:
        return None
    with warnings.catch_warnings(record=True) as flaws:
        warnings.simplefilter("always", DrawingWarning)
        picture = board_svg(pack, lang=lang, embed_font=True)
    layout = board_layout(pack, lang=lang)
    places = {"width": layout.width, "height": layout.height, "spots": layout.squares}
    return places | {"pictures": [picture], "flaws": [str(flaw.message) for flaw in flaws]}
