"""What a pack's things are called, and how they look, in one language."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, count
from math import dist
from string import ascii_uppercase
from typing import Any

from boardkit.grammar import in_money
from boardkit.model import Appearance, Square
from boardkit.play.game import Pack
from boardkit.render.colours import INK, WHITE, channels, deepened, distinct, ink_on, mix, pastel
from boardkit.render.font import text_width
from boardkit.render.icons import NEUTRAL, USUAL_COLOURS, draw_icon, icon_names
from boardkit.render.messages import MESSAGES
from boardkit.render.shapes import Box, Circle, Paint, Rect, Shape
from boardkit.render.typesetting import centred, tidy
from boardkit.text import Phrase, Text, translate

OWN_WORDS = "speech"
"""The icon that sends players to the legend, for a square that has a text and no icon."""

_PLAIN = "plain"


@dataclass(frozen=True, slots=True)
class Emblem:
    """The signs of a kind of square, a deck or a region. A region's icon is its initials."""

    name: str
    colour: str
    icon: str | None


class Look:
    def __init__(self, pack: Pack, lang: str | None = None, save_ink: bool = False) -> None:
        self.pack = pack
        self.lang = lang or ("en" if "en" in pack.languages else pack.languages[0])
        self.save_ink = save_ink
        self.title = tidy(self.text(pack.name))
        self.colour: str = pack.rules.box.colour or "#2b5d8a"
        self.dark = deepened(self.colour)
        self.kinds = {_PLAIN: Emblem("", "#b5a27c", None)} | self._emblems(pack.rules.looks.kinds)
        self.decks = self._emblems(pack.rules.looks.decks)
        self.regions = self._regions()
        #: What could not be shown in full.
        self.problems: list[Phrase] = []

    def text(self, text: Text | None) -> str:
        return "" if text is None else translate(text, self.lang)

    def say(self, key: str, /, **values: Any) -> str:
        return MESSAGES(key, **values).render(self.lang)

    def note(self, problem: str, /, **values: Any) -> None:
        self.problems.append(MESSAGES(problem, **values))

    def amount(self, amount: int) -> str:
        money = self.pack.rules.money
        return in_money(amount, money.currency if money else "", self.lang)

    def wash(self, colour: str, strength: float = 0.16) -> str:
        """A pale ground, which is left white to save ink."""
        return WHITE if self.save_ink else pastel(colour, strength)

    def band(self, colour: str) -> tuple[str, str]:
        """A strong ground, and the ink to write on it."""
        return (WHITE, deepened(colour)) if self.save_ink else (colour, ink_on(colour))

    def badge(self, emblem: Emblem, centre: complex, radius: float) -> list[Shape]:
        """An icon on a disc of its colour."""
        ground, ink = self.band(emblem.colour)
        disc = Circle(centre, radius, Paint(ground, deepened(emblem.colour), radius / 14))
        return [disc, draw_icon(emblem.icon, centre, 1.36 * radius, ink, ground)] if emblem.icon else [disc]

    def region_tag(self, region: Emblem, centre: complex, size: float) -> list[Shape]:
        """A region's initials, which tell it apart where its colour cannot."""
        initials = region.icon or ""
        box = Box.around(centre, text_width(initials, size, True) + 0.6 * size, 1.3 * size)
        edge = Paint(WHITE, deepened(region.colour), size / 9)
        return [Rect(box, edge, 0.4 * size), centred(centre, initials, size, INK, True)]

    def square_name(self, square: Square) -> str:
        card = self.pack.rules.cards.get(square.fields.get("card", ""))
        return tidy(self.text(square.name or (card.name if card else None)))

    def square_icon(self, square: Square) -> str | None:
        icon: str | None = square.fields.get("picture", self.kinds[square.kind].icon)
        if icon is None and square.id == self.pack.rules.start:
            return "flag"
        return icon or (OWN_WORDS if "text" in square.fields else None)

    def kind_inks(self, kind: Emblem) -> tuple[str, str]:
        """The ground of a square that is in no region, and the ink of its icon."""
        ink = mix(deepened(kind.colour), INK, 0.15)
        if self.pack.rules.track:
            return self.wash(kind.colour, 0.36), ink
        # On a map, strong colour is kept for regions, so that a kind's is never taken for one.
        return (WHITE, ink) if self.regions else self.band(kind.colour)

    def region_of(self, square: Square) -> Emblem | None:
        return self.regions.get(square.fields.get("region", ""))

    def describe(self, square: Square) -> str:
        """All that there is to say of a square, for a tooltip or a screen reader."""
        region = self.region_of(square)
        names = [square.id if self.pack.rules.track else "", self.square_name(square), self.kinds[square.kind].name]
        heading = " · ".join(dict.fromkeys(filter(None, [*names, region.name if region else ""]))) or square.id
        return "\n".join(filter(None, (heading, tidy(self.text(square.legend)))))

    def _emblems(self, entries: Mapping[str, Appearance]) -> dict[str, Emblem]:
        taken = {entry.icon for entry in entries.values()}
        by_name = {name for name in entries if name in icon_names() and name not in taken}
        icons = (icon for icon in chain(NEUTRAL, map(str, count(1))) if icon not in taken | by_name)
        given = {name: entry.icon or (name if name in by_name else next(icons)) for name, entry in entries.items()}
        chosen = {name: entry.colour for name, entry in entries.items() if entry.colour}
        for name, icon in given.items():
            if icon in USUAL_COLOURS and USUAL_COLOURS[icon] not in chosen.values():
                chosen.setdefault(name, USUAL_COLOURS[icon])
        colours = _free_colours(chosen.values())
        return {
            name: Emblem(tidy(self.text(entry.name or name)), chosen.get(name) or next(colours), given[name])
            for name, entry in entries.items()
        }

    def _regions(self) -> dict[str, Emblem]:
        entries = self.pack.rules.looks.regions
        colours, regions = (
            _free_colours([entry.colour for entry in entries.values() if entry.colour]),
            dict[str, Emblem](),
        )
        for key, entry in entries.items():
            name = tidy(self.text(entry.name or key))
            taken = {region.icon for region in regions.values()}
            initials = next(initials for initials in _initials(name or key) if initials not in taken)
            regions[key] = Emblem(name, entry.colour or next(colours), initials)
        return regions


def _free_colours(taken: Collection[str]) -> Iterator[str]:
    """Colours unlike those taken, for as long as there are any."""
    hues = [channels(colour) for colour in taken]
    for index in count():
        if index > 40 or all(dist(channels(distinct(index)), hue) > 0.2 for hue in hues):
            yield distinct(index)


def _initials(name: str) -> Iterator[str]:
    """Ever less natural ways to shorten a name."""
    capitals = [letter for letter in name if letter.isupper()]
    letters = [letter for letter in name if letter.isalnum()] or ["R"]
    if len(capitals) > 1:
        yield capitals[0] + capitals[-1]
    for second in chain(letters[1:], ascii_uppercase, map(str, count(1))):
        yield letters[0].upper() + second.lower()
