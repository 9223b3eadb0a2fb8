"""Looks up the names, colours and one-character signs with which the terminal shows a pack."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from boardkit import Pack, translate
from boardkit.apps.cli.terminal.pieces import rich_colour
from boardkit.apps.cli.terminal.wording import Translator
from boardkit.engine.model import Appearance, PackData
from boardkit.render.cell_layout import resting_word
from boardkit.render.facts import square_facts
from boardkit.render.style import PackStyle
from boardkit.rules.words import amount_in_words
from boardkit.text import Text

# These characters were chosen because every console font has them, including those of Windows.
_SIGN_BY_ICON = {
    "flag": "►", "swords": "†", "double": "»", "swap": "↔", "hand": "+", "star": "*", "minus": "−", "arrow": "→",
    "mountain": "▲", "plate": "○", "sail": "≈", "trophy": "☼", "die": "□", "question": "?",
    "rosette": "*",
}  # fmt: skip
_FALLBACK_SIGNS = "♦♠♣♥♪§¤#%&@"
CardFace = dict[str, PackData]
"""The public fields of a card, as `Pack.card` returns them."""


class CardGroup(NamedTuple):
    """The heading that a card is listed under: its region, or its deck if it has no region."""

    name: str
    colour: str


class PackDisplay:
    def __init__(self, pack: Pack, lang: str) -> None:
        self.pack = pack
        self.lang = lang
        self.tr = Translator(lang)
        self.rules = pack.rules
        self.squares = pack.rules.squares
        self.is_track = pack.rules.track is not None
        self.style = PackStyle(pack, lang)
        self._card_face_cache: dict[str, CardFace] = {}

    def text(self, text: Text | None) -> str:
        return "" if text is None else translate(text, self.lang)

    def entry(self, section: str, name: str | None) -> Appearance:
        looks: Mapping[str | None, Appearance] = getattr(self.rules.looks, section)
        return looks.get(name) or Appearance()

    def name(self, section: str, name: str) -> str:
        return self.text(self.entry(section, name).name) or name

    def colour(self, section: str, name: str | None) -> str:
        """The colour of a deck, region, kind or die in rich's syntax, or "" if it has none."""
        given = {"decks": self.style.decks, "regions": self.style.regions}.get(section, {}).get(name or "")
        return rich_colour((given or self.entry(section, name)).colour or "")

    def card(self, ref: str) -> CardFace:
        if ref not in self._card_face_cache:
            self._card_face_cache[ref] = self.pack.card(ref, self.lang)
        return self._card_face_cache[ref]

    def is_secret(self, ref: str) -> bool:
        return self.rules.decks[self.rules.cards[ref].deck].secret

    def group(self, ref: str) -> CardGroup:
        card = self.card(ref)
        section, name = ("regions", card["region"]) if card.get("region") else ("decks", card["deck"])
        return CardGroup(self.name(section, name), self.colour(section, name))

    def card_colour(self, ref: str) -> str:
        return rich_colour(self.rules.cards[ref].colour or "") or self.group(ref).colour

    def grouped(self, refs: Iterable[str]) -> dict[CardGroup, list[str]]:
        """Groups cards by region, followed by the cards without a region by deck. Groups are in alphabetical order."""
        groups: dict[CardGroup, list[str]] = {}
        for ref in sorted(refs, key=lambda ref: (not self.card(ref).get("region"), self.group(ref), ref)):
            groups.setdefault(self.group(ref), []).append(ref)
        return groups

    def square(self, square_id: str) -> str:
        square = self.squares[square_id]
        name = self.text(square.name)
        if self.is_track:
            return f"{square_id} {name}".strip()
        if not name and self.rules.graph is None:
            word = resting_word(self.rules, square_id)
            return (self.style.kinds[square.kind].name or self.style.say(word)) if word else square_id
        return name or self.name("kinds", square.kind)

    @cached_property
    def square_facts(self) -> dict[str, str]:
        """A line of figures, such as a price or a rent, for each square that has any."""
        found = square_facts(self.style).items()
        lines = {
            at: " · ".join(fact.worded(self.style) for fact in facts if fact.field != "card") for at, facts in found
        }
        return {at: words for at, words in lines.items() if words}

    def money(self, amount: int) -> str:
        return amount_in_words(self.rules, amount, self.lang)

    @cached_property
    def signs(self) -> dict[str, str]:
        """A one-character sign for each kind of square. The commonest kind gets none, so that the others stand out."""
        counts = Counter(square.kind for square in self.squares.values())
        signs = {kind: "" for kind, _ in counts.most_common(1)}
        for kind in counts:
            initials = [letter for letter in self.name("kinds", kind).lower() if "a" <= letter <= "z"][:1]
            candidates = [_SIGN_BY_ICON.get(self.entry("kinds", kind).icon or ""), *initials, *_FALLBACK_SIGNS]
            signs.setdefault(kind, next((sign for sign in candidates if sign and sign not in signs.values()), ""))
        return signs
