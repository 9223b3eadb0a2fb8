"""What a pack's things are called, and how they look, in one language."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, count
from math import dist
from string import ascii_uppercase

from boardkit.engine.model import Appearance, DiceSpec, PackData, Square
from boardkit.game.pack import Pack
from boardkit.render.colours import INK, WHITE, channels, deepened, distinct, ink_on, mix, pastel
from boardkit.render.font import text_width
from boardkit.render.icons import NEUTRAL, USUAL_COLOURS, draw_icon, icon_names
from boardkit.render.shapes import Box, Circle, Paint, Rect, Shape
from boardkit.render.typesetting import centred, tidy
from boardkit.text import Phrase, Text, translate
from boardkit.text.catalogs import RENDER as MESSAGES
from boardkit.text.grammar import in_money

OWN_WORDS = "speech"
"""The icon that sends players to the legend, for a square that has a text and no icon."""

_PLAIN = "plain"
_MORE_THAN_FIGURES = ("text", "info", "challenge", "picture", "price", "keep")
_SHORT_NAME = 12


@dataclass(frozen=True, slots=True)
class Emblem:
    """The signs of a kind of square or piece, a deck or a region. A region's icon is its initials."""

    name: str
    colour: str
    icon: str | None


class PackStyle:
    """Gives everything a name, a colour and an icon, choosing them where the pack does not."""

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
        self.pieces = self._pieces()
        self.counters = self._counters()
        #: Whether squares lie edge to edge, and are not discs on a map.
        self.has_tiles = bool(pack.rules.track or pack.rules.board.cells) and not pack.rules.board.pins
        #: Whether players call squares by their ids.
        self.shows_ids = pack.rules.graph is None
        self._repeats: dict[tuple[str, str], bool] = {}
        #: What could not be shown in full.
        self.problems: list[Phrase] = []

    def text(self, text: Text | None) -> str:
        return "" if text is None else translate(text, self.lang)

    def say(self, key: str, /, **values: object) -> str:
        return MESSAGES(key, **values).render(self.lang)

    def note(self, problem: str, /, **values: object) -> None:
        self.problems.append(MESSAGES(problem, **values))

    def amount(self, amount: int) -> str:
        money = self.pack.rules.money
        return in_money(amount, money.currency if money else "", self.lang)

    def field_label(self, field: str) -> str:
        return self.text(self.pack.rules.messages.get(f"field.{field}")) or field.replace("_", " ").capitalize()

    def field_value(self, field: str, kind: str, value: PackData) -> str:
        """A card's or a square's field, in words. A flag that is set is told by its label."""
        match kind:
            case "flag":
                return self.field_label(field) if value else ""
            case "word":
                return self.text(self.pack.rules.messages.get(f"field.{field}.{value}")) or str(value)
            case "money":
                return self.amount(value)
            case "numbers":
                return " / ".join(map(str, value))
            case "card" | "cards":
                refs = [value] if kind == "card" else value
                return ", ".join(self.text(self.pack.rules.cards[ref].name) for ref in refs)
        return tidy(self.text(value)) if kind in ("text", "lesson") else str(value)

    def repeats_names(self, deck: str, field: str) -> bool:
        """Whether a field only says again what each card of a deck is called, as with numbered cards."""
        if (deck, field) not in self._repeats:
            cards = (self.pack.rules.cards[ref] for ref in self.pack.rules.decks[deck].cards)
            self._repeats[deck, field] = self.pack.rules.decks[deck].fields.get(field) == "number" and all(
                str(card.fields.get(field)) == self.text(card.name) for card in cards
            )
        return self._repeats[deck, field]

    def card_figures(self, ref: str) -> list[tuple[str, str]]:
        """The label and the value of each number on a card that anybody who sees it may read."""
        card = self.pack.rules.cards[ref]
        deck = self.pack.rules.decks[card.deck]
        return [
            (self.field_label(name), self.field_value(name, kind, card.fields[name]))
            for name, kind in deck.fields.items()
            if kind in ("number", "money", "numbers") and card.fields.get(name) is not None
            if name not in (*deck.private, "price", "need") and not self.repeats_names(card.deck, name)
        ]

    def is_bare(self, ref: str) -> bool:
        """Whether a card is only a short name and some figures, so that it can be shown whole in little room."""
        card = self.pack.rules.cards[ref]
        is_short = len(self.text(card.name)) <= _SHORT_NAME
        return is_short and card.fields.keys().isdisjoint(_MORE_THAN_FIGURES) and bool(self.card_figures(ref))

    def die_face(self, die: DiceSpec, face: int | str) -> Emblem:
        """Its colour is "" where it has only the die's."""
        deck = self.decks.get(face) if isinstance(face, str) else None
        usual = deck or Emblem(str(face), "", None)
        own = self.pack.rules.looks.faces[die.id].get(str(face), Appearance())
        words = self.text(die.labels.get(str(face))) or usual.name
        return Emblem(words, own.colour or usual.colour, own.icon or usual.icon)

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
        if self.has_tiles:
            return self.wash(kind.colour, 0.36), ink
        # On a map, strong colour is kept for regions, so that a kind's is never taken for one.
        return (WHITE, ink) if self.regions else self.band(kind.colour)

    def region_of(self, square: Square) -> Emblem | None:
        return self.regions.get(square.fields.get("region", ""))

    def describe(self, square: Square) -> str:
        """All that there is to say of a square, for a tooltip or a screen reader."""
        region = self.region_of(square)
        names = [square.id if self.shows_ids else "", self.square_name(square), self.kinds[square.kind].name]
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

    def _pieces(self) -> dict[str, Emblem]:
        """A seat's only kind of piece needs no icon: it has the shape of the seat's pawn."""
        kinds = self.pack.rules.pieces.values()
        emblems = self._emblems({kind.id: Appearance(kind.name, kind.colour, kind.icon) for kind in kinds})
        own = [kind for kind in kinds if not kind.shared]
        if len(own) == 1 and own[0].icon is None:
            emblems[own[0].id] = replace(emblems[own[0].id], icon=None)
        return emblems

    def _counters(self) -> dict[str, Emblem]:
        rules = self.pack.rules
        shown = [name for name, variable in rules.variables.items() if variable.show == "counters"]
        return self._emblems({name: rules.looks.variables[name] for name in shown})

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
    first, _, rest = name.partition(" ")
    # An article tells no two names apart.
    name = rest if len(first) <= 3 and rest.islower() else name
    capitals = [letter for letter in name if letter.isupper()]
    letters = [letter for letter in name if letter.isalnum()] or ["R"]
    if len(capitals) > 1:
        yield capitals[0] + capitals[-1]
    for second in chain(letters[1:], ascii_uppercase, map(str, count(1))):
        yield letters[0].upper() + second.lower()
