"""Finds icons that do not exist, and characters such as emoji that the printed box cannot show."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Mapping

from boardkit.errors import DataPath, Fault
from boardkit.loading.nodes import MESSAGES, PackRecord, brief
from boardkit.loading.shapes import definition
from boardkit.text import did_you_mean, fonts

_PRINTED_SECTIONS = (
    *("name", "description", "credits", "rules", "notice", "money"),
    *("house_rules", "kinds", "regions", "dice", "variables", "pieces", "board", "decks"),
)
_UNPRINTED_KEYS = frozenset(
    {"effects", "on_pass", "on_stop", "setup", "before_turn", "after_turn"}
    | {"grid", "roads", "ferries", "outline", "nearby_land"}
)
_MAX_TEXTS_REPORTED = 20


def unknown_icons(data: PackRecord) -> Iterator[Fault]:
    known = definition("icon").schema["examples"]
    for path, icon in _all_icons(data):
        if not icon.startswith("data:") and not icon.isdecimal() and icon not in known:
            yield Fault(MESSAGES("unknown_icon", name=brief(icon), hint=did_you_mean(icon, known)), path)


def _all_icons(data: PackRecord) -> Iterator[tuple[DataPath, str]]:
    for section in ("decks", "kinds", "pieces", "variables"):
        owners = data.get(section, {}).items()
        yield from (((section, name, "icon"), owner["icon"]) for name, owner in owners if "icon" in owner)
    for name, deck in data.get("decks", {}).items():
        cards = () if "icon" in deck.get("fields", ()) else enumerate(deck.get("cards", ()))
        yield from ((("decks", name, "cards", at, "icon"), card["icon"]) for at, card in cards if "icon" in card)
    for name, die in data.get("dice", {}).items():
        yield from ((("dice", name, "icons", face), icon) for face, icon in die.get("icons", {}).items())


def unprintable_texts(data: PackRecord) -> Iterator[Fault]:
    own = [fonts.embedded(data[key]) for key in ("font", "bold_font") if key in data and "font" in data]
    found = []
    for path, text in printed_texts(data):
        if not text.startswith("data:") and (own or not text.isascii()):
            text = " ".join(unicodedata.normalize("NFC", text).split())
            # U+FFFD stands in for a bad character that has been reported already.
            text = text.replace("\ufffd", "")
            lacking = {char: None for font in own or [fonts.bundled(False)] for char in fonts.unprintable(text, font)}
            if lacking:
                found.append((path, list(lacking), "unprintable.script" if fonts.unshaped(text) else "unprintable"))
    for path, characters, key in found[:_MAX_TEXTS_REPORTED]:
        named = [f"{char} (U+{ord(char):04X})" for char in characters[:5]]
        yield Fault(MESSAGES(key, characters=named), path, warning=True)
    if rest := found[_MAX_TEXTS_REPORTED:]:
        yield Fault(MESSAGES("unprintable.more", count=len(rest)), rest[0][0], warning=True)


def printed_texts(data: PackRecord) -> Iterator[tuple[DataPath, str]]:
    return (one for key in _PRINTED_SECTIONS if key in data for one in _printed_texts(data[key], (key,)))


def _is_printed(key: str, path: DataPath) -> bool:
    """`id` is also the code of Indonesian, and an author may call a deck `grid`, so the key's place counts too."""
    if key == "id":
        return not (path[:2] == ("board", "squares") and len(path) == 3) and not (path[0] == "decks" and len(path) == 4)
    return key not in _UNPRINTED_KEYS or (len(path) == 1 and path != ("board",))


def _printed_texts(value: object, path: DataPath) -> Iterator[tuple[DataPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, Mapping):
        for key in (key for key in value if _is_printed(key, path)):
            yield from _printed_texts(value[key], (*path, key))
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _printed_texts(item, (*path, index))
