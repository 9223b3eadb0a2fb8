"""The verdict on a draft that is being edited: what `check` finds in it, and the cards that would not print."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from boardkit import Pack
from boardkit.apps.studio.mends import Mend, mend_for
from boardkit.apps.studio.projects import SourcePack, bases_of
from boardkit.apps.studio.wording import for_teachers, is_reworded, key_of
from boardkit.authoring.drafts import Draft
from boardkit.authoring.scaffold import pack_id
from boardkit.engine.model import PackData
from boardkit.errors import DataPath, Fault
from boardkit.loading.loader import check_copy
from boardkit.render.pdf.cards import card_sides, numbered_cards
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import font_of
from boardkit.text import Phrase, translate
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
# `check` only warns of these, since bots found them, but they mean that the game may crash or cannot be won.
_GRAVE_WARNINGS = (
    *("loading.never_won", "loading.never_won.because", "loading.no_ending", "loading.fails_in_play"),
    *("proofreading.too_few_goals", "proofreading.seat_never_wins", "proofreading.dropped_ending"),
)
_ASIDE = "aside"
"""The key under which the page keeps what it may have to bring back, such as the squares cut from a track."""

_print_flaws_by_card: dict[int, list[Phrase]] = {}


class Remark(TypedDict):
    path: DataPath
    """Where the fault is in the draft. Cards and squares are identified by their index, and not by their id."""
    text: str
    warning: bool
    grave: NotRequired[bool]
    mend: NotRequired[Mend | None]
    others: NotRequired[list[DataPath]]
    """The other places that have the same fault. They are marked, without repeating the text."""
    detail: NotRequired[str]
    """The loader's own message, for a fault in rules that no form edits."""


def finished(draft: Draft) -> Draft:
    """A copy of the draft that can be loaded: empty fields of challenges are removed, and an id is added."""

    def tidy(value: PackData) -> PackData:
        return [item for item in value if item != ""] if isinstance(value, list) else value

    def card(written: Draft) -> Draft:
        challenge = {key: tidy(value) for key, value in written.get("challenge", {}).items() if tidy(value) != []}
        return written | ({"challenge": challenge} if challenge else {})

    decks = {name: deck | {"cards": list(map(card, deck["cards"]))} for name, deck in draft.get("decks", {}).items()}
    title = translate(draft.get("name", ""), draft["languages"][0])
    pack = {key: value for key, value in draft.items() if key != _ASIDE}
    return {"id": pack_id(title)} | pack | ({"decks": decks} if decks else {})


def with_blanks_filled(draft: Draft) -> tuple[Draft, list[DataPath]]:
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
    whole, blanks = with_blanks_filled(draft)
    found = [Remark(path=path, text=MESSAGES(f"blank.{path[-1]}").render(lang), warning=False) for path in blanks]
    unfinished = {path[:4] for path in blanks}
    pack, faults = check_copy(whole, bases_of(origin) if origin else ())
    told = (remark_on(fault, draft, lang) for fault in [*faults, *(_cards_too_long(pack, whole) if pack else ())])
    return found + [one for one in told if one["path"][:4] not in unfinished]


def remark_on(fault: Fault, draft: Draft, lang: str) -> Remark:
    path, message = _path_in_draft(fault.path, draft), fault.message
    remark = Remark(path=path, text=for_teachers(message, draft).render(lang), warning=fault.warning)
    remark["grave"], remark["mend"] = key_of(message) in _GRAVE_WARNINGS, mend_for(message, path, lang)
    remark["others"] = list(message.values.get("paths", ()))
    if not is_reworded(message) or key_of(message) == "loading.fails_in_play":
        remark["detail"] = fault.text(lang)
    return remark


def _path_in_draft(path: DataPath, draft: Draft) -> DataPath:
    """The path with an index in place of a card's or a square's id, counting the empty answers that are not loaded."""
    found = list[str | int]()
    value: PackData = draft
    for step in path:
        if isinstance(value, list):
            filled = [at for at, item in enumerate(value) if item != ""]
            ids = {item.get("id"): at for at, item in enumerate(value) if isinstance(item, dict)}
            step = (ids | dict(enumerate(filled))).get(step, step)
            value = dict(enumerate(value))
        found.append(step)
        value = value.get(step) if isinstance(value, dict) else None
    return tuple(found)


def _cards_too_long(pack: Pack, draft: Draft) -> Iterator[Fault]:
    """Setting a card in type is slow, so only those that have changed since the last check are set again."""
    known = dict(_print_flaws_by_card)
    _print_flaws_by_card.clear()
    for lang in pack.languages:
        style = PackStyle(pack, lang)
        for number, card in numbered_cards(style):
            deck = draft["decks"][card.deck]
            listed = [pack.rules.cards[ref].name for ref in card.collect or ()]
            look = [lang, deck["cards"][number - 1], deck.get("name"), deck.get("symbol"), listed, draft.get("font")]
            key = hash(json.dumps(look, default=dict))
            if key not in known:
                with font_of(pack):
                    card_sides(style, card, number)
                known[key], style.problems = style.problems, []
            _print_flaws_by_card[key] = known[key]
            if known[key]:
                texts = {(field,): card.fields.get(field, "") for field in ("name", "info", "text")}
                lengths = {field: len(translate(text, lang)) for field, text in texts.items()} | {
                    ("challenge", "prompt"): len(translate(card.challenge.question.prompt, lang))
                    if card.challenge
                    else 0
                }
                longest = max(lengths, key=lengths.__getitem__)
                yield Fault(known[key][0], ("decks", card.deck, "cards", number - 1, *longest), warning=True)
