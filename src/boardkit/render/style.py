"""The names, colours and icons of a pack's things, in one language."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, count
from math import dist, isfinite
from string import ascii_uppercase

from boardkit.engine.model import Appearance, Card, DiceSpec, PackData, Square
from boardkit.errors import BoardkitError
from boardkit.game.pack import Pack
from boardkit.render.artwork import NEUTRAL, USUAL_COLOURS, draw_icon, icon_names
from boardkit.render.colours import INK, WHITE, channels, deepened, distinct, heat_colour, ink_on, mix, pastel
from boardkit.render.shapes import BBox, Circle, Paint, Rect, Shape
from boardkit.render.typesetting import centred, text_width, tidy
from boardkit.rules.words import amount_in_words
from boardkit.text import Phrase, Text, did_you_mean, translate
from boardkit.text.catalogs import RENDER as MESSAGES
from boardkit.text.grammar import in_figures

_LEADING_ARTICLE = re.compile(r"^(?:the|l[aeo]s?|el|il|gli|der|die|das|[oa]s?) (?=\w)|^l['’](?=\w)", re.IGNORECASE)
_SHORTEST_STEM = 3

SEE_LEGEND_ICON = "speech"
"""The icon for a square that has a text but no icon. It tells players to look in the legend."""

_PLAIN_KIND = "plain"
_FIELDS_NEEDING_FULL_CARD = ("text", "info", "challenge", "picture", "price", "keep")
_MAX_SHORT_NAME_LENGTH = 12


@dataclass(frozen=True, slots=True)
class Emblem:
    """How to show a kind of square or piece, a deck or a region. A region's `icon` holds its initials."""

    name: str
    colour: str
    icon: str | None


class PackStyle:
    """The name, colour and icon of each kind of square, deck, region and piece, with defaults for any missing."""

    def __init__(self, pack: Pack, lang: str | None = None, save_ink: bool = False) -> None:
        self.pack = pack
        self.lang = lang or ("en" if "en" in pack.languages else pack.languages[0])
        self.save_ink = save_ink
        self.title = tidy(self.text(pack.name))
        self.colour: str = pack.rules.box.colour or "#2b5d8a"
        self.dark = deepened(self.colour)
        self.kinds = {_PLAIN_KIND: Emblem("", "#b5a27c", None)} | self._assign_emblems(pack.rules.looks.kinds)
        self.decks = self._assign_emblems(pack.rules.looks.decks)
        self.regions = self._region_emblems()
        self.pieces = self._piece_emblems()
        self.counters = self._counter_emblems()
        #: Whether squares are tiles that lie edge to edge, and not discs on a map.
        self.has_tiles = bool(pack.rules.track or pack.rules.board.cells) and not pack.rules.board.pins
        self._repeats_cache: dict[tuple[str, str], bool] = {}
        #: This collects a message for each text or picture that could not be drawn in full.
        self.problems: list[Phrase] = []

    def text(self, text: Text | None) -> str:
        return "" if text is None else translate(text, self.lang)

    def say(self, key: str, /, **values: object) -> str:
        return MESSAGES(key, **values).render(self.lang)

    def note(self, problem: str, /, **values: object) -> None:
        self.problems.append(MESSAGES(problem, **values))

    def amount(self, amount: int) -> str:
        return amount_in_words(self.pack.rules, amount, self.lang)

    def field_label(self, field: str) -> str:
        return self.text(self.pack.rules.messages.get(f"field.{field}")) or field.replace("_", " ").capitalize()

    def field_value(self, field: str, kind: str, value: PackData) -> str:
        """Formats a field of a card or a square. A flag gives its label if it is set, and otherwise nothing."""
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
        """Whether a numeric field only repeats the name of every card in a deck, as it does for numbered cards."""
        if (deck, field) not in self._repeats_cache:
            cards = (self.pack.rules.cards[ref] for ref in self.pack.rules.decks[deck].cards)
            is_number = self.pack.rules.decks[deck].fields.get(field) == "number"
            matches = (str(card.fields.get(field)) == self.text(card.name) for card in cards)
            self._repeats_cache[deck, field] = is_number and all(matches)
        return self._repeats_cache[deck, field]

    def card_figures(self, ref: str) -> list[tuple[str, str]]:
        """The label and the value of each public numeric field of a card."""
        card = self.pack.rules.cards[ref]
        deck = self.pack.rules.decks[card.deck]
        return [
            (self.field_label(name), self.field_value(name, kind, card.fields[name]))
            for name, kind in deck.fields.items()
            if kind in ("number", "money", "numbers") and card.fields.get(name) is not None
            if name not in (*deck.private, "price", "need") and not self.repeats_names(card.deck, name)
        ]

    def is_bare(self, ref: str) -> bool:
        """Whether a card has only a short name and some numbers, so that all of it fits in a small space."""
        card = self.pack.rules.cards[ref]
        is_short = len(self.text(card.name)) <= _MAX_SHORT_NAME_LENGTH
        return (
            is_short
            and card.fields.keys().isdisjoint(_FIELDS_NEEDING_FULL_CARD)
            and bool(self.card_figures(ref) or self._is_number(card))
        )

    def _is_number(self, card: Card) -> bool:
        return any(self.repeats_names(card.deck, field) for field in self.pack.rules.decks[card.deck].fields)

    def die_face(self, die: DiceSpec, face: int | str) -> Emblem:
        """How to show one face of a die. The colour is "" if the face has none of its own."""
        deck = self.decks.get(face) if isinstance(face, str) else None
        usual = deck or Emblem(str(face), "", None)
        own = self.pack.rules.looks.faces[die.id].get(str(face), Appearance())
        words = self.text(die.labels.get(str(face))) or usual.name
        return Emblem(words, own.colour or usual.colour, own.icon or usual.icon)

    def wash(self, colour: str, strength: float = 0.16) -> str:
        """A pale tint of a colour, for a background. It is white when saving ink."""
        return WHITE if self.save_ink else pastel(colour, strength)

    def band(self, colour: str) -> tuple[str, str]:
        """A full-strength background colour, and the colour of text that is readable on it."""
        return (WHITE, deepened(colour)) if self.save_ink else (colour, ink_on(colour))

    def badge(self, emblem: Emblem, centre: complex, radius: float) -> list[Shape]:
        """Draws an emblem's icon on a disc of the emblem's colour."""
        ground, ink = self.band(emblem.colour)
        disc = Circle(centre, radius, Paint(ground, deepened(emblem.colour), radius / 14))
        return [disc, draw_icon(emblem.icon, centre, 1.36 * radius, ink, ground)] if emblem.icon else [disc]

    def region_tag(self, region: Emblem, centre: complex, size: float) -> list[Shape]:
        """Draws a tag with a region's initials, for readers who cannot tell regions apart by colour."""
        initials = region.icon or ""
        box = BBox.around(centre, text_width(initials, size, True) + 0.6 * size, 1.3 * size)
        edge = Paint(WHITE, deepened(region.colour), size / 9)
        return [Rect(box, edge, 0.4 * size), centred(centre, initials, size, INK, True)]

    def square_number(self, square: Square) -> str:
        """The number that is printed on a square of a track or a route. Any other id is only for the author."""
        rules = self.pack.rules
        return square.id if rules.track or (rules.graph is None and square.id.isdecimal()) else ""

    def square_name(self, square: Square) -> str:
        card = self.pack.rules.cards.get(square.card or "")
        return tidy(self.text(square.name or (card.name if card else None)))

    def square_icon(self, square: Square) -> str | None:
        icon = square.picture or self.kinds[square.kind].icon
        if icon is None and square.id == self.pack.rules.start:
            return "flag"
        return icon or (SEE_LEGEND_ICON if square.text is not None else None)

    def kind_inks(self, kind: Emblem) -> tuple[str, str]:
        """The background colour and the icon colour for a square of this kind that is in no region."""
        ink = mix(deepened(kind.colour), INK, 0.15)
        if self.has_tiles:
            return self.wash(kind.colour, 0.36), ink
        # If a map has regions, only they get strong colours, so that a kind's colour is never mistaken for one.
        return (WHITE, ink) if self.regions else self.band(kind.colour)

    def region_of(self, square: Square) -> Emblem | None:
        return self.regions.get(square.region or "")

    def describe(self, square: Square) -> str:
        """A square's full description, for a tooltip or a screen reader."""
        region = self.region_of(square)
        names = [self.square_number(square), self.square_name(square), self.kinds[square.kind].name]
        heading = " · ".join(dict.fromkeys(filter(None, [*names, region.name if region else ""]))) or square.id
        return "\n".join(filter(None, (heading, tidy(self.text(square.legend)))))

    def _assign_emblems(self, entries: Mapping[str, Appearance]) -> dict[str, Emblem]:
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

    def _piece_emblems(self) -> dict[str, Emblem]:
        """The emblem of each kind of piece. If players have only one kind, it has no icon and is drawn as a pawn."""
        kinds = self.pack.rules.pieces.values()
        emblems = self._assign_emblems({kind.id: Appearance(kind.name, kind.colour, kind.icon) for kind in kinds})
        own = [kind for kind in kinds if not kind.shared]
        if len(own) == 1 and own[0].icon is None:
            emblems[own[0].id] = replace(emblems[own[0].id], icon=None)
        return emblems

    def _counter_emblems(self) -> dict[str, Emblem]:
        rules = self.pack.rules
        shown = [name for name, variable in rules.variables.items() if variable.show == "counters"]
        return self._assign_emblems({name: rules.looks.variables[name] for name in shown})

    def _region_emblems(self) -> dict[str, Emblem]:
        entries = self.pack.rules.looks.regions
        colours = _free_colours([entry.colour for entry in entries.values() if entry.colour])
        regions: dict[str, Emblem] = {}
        names = {key: tidy(self.text(entry.name or key)) for key, entry in entries.items()}
        for key, entry in entries.items():
            name = names[key]
            taken = {region.icon for region in regions.values()}
            candidates = _candidate_initials(name or key, {*names.values()} - {name})
            initials = next(initials for initials in candidates if initials not in taken)
            regions[key] = Emblem(name, entry.colour or next(colours), initials)
        return regions


def _free_colours(taken: Collection[str]) -> Iterator[str]:
    """Yields colours that differ clearly from those taken, and then, when those run out, any others."""
    hues = [channels(colour) for colour in taken]
    for index in count():
        if index > 40 or all(dist(channels(distinct(index)), hue) > 0.2 for hue in hues):
            yield distinct(index)


def _candidate_initials(name: str, others: Collection[str]) -> Iterator[str]:
    """Yields short abbreviations of a name, the most natural first. `others` are the names to tell it from."""
    name = _LEADING_ARTICLE.sub("", name)
    capitals = [letter for letter in name if letter.isupper()]
    words = re.findall(r"[^\W_]+", name)
    letters = [letter for letter in name if letter.isalnum()] or ["R"]
    # Where no two one-word names start alike, as with the points of the compass, one letter is clearest.
    starts = [one[:1].upper() for one in (name, *others) if one.isalpha()]
    if name.isalpha() and len(set(starts)) == len(starts):
        yield name[0].upper()
    if len(capitals) > 1:
        yield capitals[0] + capitals[-1]
    if len(words) > 1:
        yield (words[0][0] + words[-1][0]).upper()
    # Words with one stem, such as Nordosten and Nordwesten, are told apart by the letter that follows it.
    stem = max((at for other in others for at in range(len(name)) if other.startswith(name[:at])), default=0)
    if stem >= _SHORTEST_STEM and name[stem : stem + 1].isalpha():
        yield letters[0].upper() + name[stem].lower()
    for second in chain(letters[1:], ascii_uppercase, map(str, count(1))):
        yield letters[0].upper() + second.lower()


class Heat:
    """A heat map: a number for each square, shown as a colour and in figures."""

    def __init__(self, style: PackStyle, values: Mapping[str, float]) -> None:
        self._lang = style.lang
        self._value_by_square: dict[str, float] = {}
        squares = style.pack.rules.squares
        for square, value in values.items():
            if str(square) not in squares:
                raise BoardkitError(MESSAGES("heat.square", square=square, hint=did_you_mean(square, squares)))
            if not hasattr(value, "__float__") or not isfinite(value):
                raise BoardkitError(MESSAGES("heat.number", square=square, value=repr(value)))
            self._value_by_square[str(square)] = float(value)
        self.lowest, self.highest = min([0, *self._value_by_square.values()]), max([0, *self._value_by_square.values()])

    def colour(self, square: str) -> str:
        return heat_colour((self._value_by_square.get(square, 0) - self.lowest) / (self.highest - self.lowest or 1))

    def figure(self, square: str) -> str:
        return self.written(self._value_by_square[square]) if square in self._value_by_square else ""

    def written(self, value: float) -> str:
        if 10 <= abs(value) < 1e6:
            return in_figures(value, self._lang, "0")
        return in_figures(float(f"{value:.2g}"), self._lang, "0.#E0" if "e" in f"{value:.2g}" else "0.######")


def draw_heat_figure(figure: str, centre: complex, size: float, height: float) -> list[Shape]:
    box = BBox.around(centre, text_width(figure, size, True) + 16, height)
    return [Rect(box, Paint(WHITE, INK, 1), 14), centred(centre, figure, size, INK, True)]
