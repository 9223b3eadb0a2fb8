"""Works out what a map leaves to the atlas: its outline's points, its squares' coordinates and its roads."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise

from boardkit.engine import limits
from boardkit.errors import BoardkitError, first_few
from boardkit.geography import atlas
from boardkit.geography.gazetteer import PlaceError, find_territory, without_whereabouts
from boardkit.geography.geojson import read_geojson
from boardkit.geography.globe import Projection
from boardkit.geography.outlines import Extent, with_islets
from boardkit.geography.plane import Ring
from boardkit.geography.roads import Link, propose_roads
from boardkit.loading.board_edits import AUTO
from boardkit.loading.files import GEOJSON_SUFFIXES, decode
from boardkit.loading.nodes import FaultLog, Node, Place
from boardkit.loading.omissions import Omissions
from boardkit.text import Phrase, translate, wordings
from boardkit.text.catalogs import GEOGRAPHY as MESSAGES
from boardkit.text.catalogs import RENDER as PRINTED

_MAX_SQUARES_FOR_AUTO = 500
_MAX_SQUARES_NAMED = 8
# Suggesting names is slow, so a map with this many unknown ones is taken to have the wrong outline.
_MAX_UNKNOWN_NAMES = 30
_CREDIT_BY_SOURCE = {"GeoNames": "credit.towns", "Natural Earth": "credit.coasts"}


def complete_map(pack: Node, languages: Sequence[str], report: FaultLog, omissions: Omissions) -> Node:
    """The validated pack, with nothing on its map left to look up, and with the atlas's sources in its credits."""
    builder = _MapBuilder(pack, report, omissions)
    fields = pack.value | {"board": builder.build()}
    if placed := pack.child("board").child("squares_for").entries():
        decks = pack.child("decks")
        shown = {name: _with_places_as_shown(deck) for name, deck in decks.entries().items() if name in placed}
        fields |= {"decks": decks.holding(decks.entries() | shown)} if shown else {}
    credits = pack.child("credits")
    for source, key in _CREDIT_BY_SOURCE.items():
        if source in builder.sources:
            fields["credits"] = credits = _with_credit(credits, source, PRINTED(key), languages)
    return pack.holding(fields)


def _with_places_as_shown(deck: Node) -> Node:
    """The deck, with each card's `place` as players should read it: the bare town, unless that is the card's name."""
    cards = dict(deck.child("cards").entries())
    for name, card in cards.items():
        if isinstance((place := card.child("place")).value, str):
            town = without_whereabouts(place.value)
            fields = card.value | {"place": place.holding(town)}
            if town in wordings(card.child("name").plain() or ""):
                del fields["place"]
            cards[name] = card.holding(fields)
    return deck.holding(deck.value | {"cards": deck.child("cards").holding(cards)}) if cards else deck


def _with_credit(credits: Node, source: str, credit: Phrase, languages: Sequence[str]) -> Node:
    written = {lang: translate(credits.plain() or "", lang) for lang in (*languages, *credits.entries())}
    if all(source in text for text in written.values()):
        return credits
    texts = {
        lang: text if source in text else _append_sentence(text, credit.render(lang)) for lang, text in written.items()
    }
    if len(texts) == 1:
        return credits.holding(*texts.values())
    return credits.holding({lang: credits.holding(text) for lang, text in texts.items()})


def _append_sentence(text: str, sentence: str) -> str:
    text = text.rstrip()
    return f"{text}{'.' if text[-1:].isalnum() else ''} {sentence}".lstrip()


class _MapBuilder:
    def __init__(self, pack: Node, report: FaultLog, omissions: Omissions) -> None:
        self._pack, self._report, self._parts_left_out = pack, report, omissions
        self._board = board = pack.child("board")
        self._board_fields = dict(board.value)
        self._squares = dict(board.child("squares").entries())
        outline = board.child("outline")
        self._outline = [outline] if isinstance(outline.value, str) and outline.value else outline.items()
        self._is_outline_named = any(isinstance(part.value, str) for part in self._outline)
        self._has_auto_roads = AUTO in board.child("roads").entries()
        self._has_own_place_field = "place" in board.child("fields").entries()
        self._is_sound = True
        self._towns_found: list[complex] = []
        self.sources: set[str] = set()

    def build(self) -> Node:
        self._add_squares_for_cards()
        extent = self._read_outline()
        if self._is_sound:
            self._place_squares(extent)
        if extent and self._is_sound:
            self._trace_coasts(extent)
        if self._has_auto_roads and self._is_sound:
            self._propose_roads()
        self._board_fields["squares"] = self._board.child("squares").holding(self._squares)
        if not self._is_sound:
            # The rest of the pack is still checked, on a map with no outline and only the roads that are written.
            self._board_fields.pop("outline", None)
            self._parts_left_out.add_value(Node(None), ("board", "roads"))
            if self._has_auto_roads:
                self._board_fields["roads"] = self._board.holding([])
        if isinstance(Node(self._board_fields).child("nearby_land").value, str):
            del self._board_fields["nearby_land"]
        return self._board.holding(self._board_fields)

    def _report_fault(self, at: Place, message: Phrase, *path: str) -> None:
        self._is_sound = False
        self._report.keep(at.fault(message, ("board", *path)))

    def _add_squares_for_cards(self) -> None:
        decks = self._pack.child("decks").entries()
        taken = {str(square.child("card").value).rpartition("/")[2] for square in self._squares.values()}
        for deck, kind in self._board_fields.pop("squares_for", Node(None)).entries().items():
            if deck not in decks:
                hint = self._report.suggest(deck, decks)
                self._report_fault(kind.head, MESSAGES("no_such_deck", name=deck, hint=hint), "squares_for", deck)
                continue
            for name, card in decks[deck].child("cards").entries().items():
                if name not in taken:
                    is_unique = sum(name in other.child("cards").entries() for other in decks.values()) == 1
                    ref = name if is_unique else f"{deck}/{name}"
                    shared = {key: card.value[key] for key in ("name", "place", "region") if key in card.value}
                    if not isinstance(card.child("place").value, str | dict):
                        shared.pop("place", None)  # The deck's `place` may be a number, such as a rank.
                    square = {"kind": kind, "name": card.holding(name), "card": card.holding(ref)}
                    while name in self._squares:
                        name = f"{name}_{kind.value}"
                    self._squares[name] = card.holding(square | shared)

    def _read_outline(self) -> Extent | None:
        territories, rings = [], _rings_in(self._outline)
        for part in (part for part in self._outline if isinstance(part.value, str)):
            try:
                if not atlas.is_installed():
                    raise PlaceError(MESSAGES("no_atlas"))
                if part.value.lower().endswith(GEOJSON_SUFFIXES):
                    rings += self._read_geojson(part)
                else:
                    territories.append(find_territory(part.value))
            except PlaceError as error:
                self._report_fault(part.at, error.args[0], "outline")
        is_on_earth = all(abs(point.real) <= 360 and abs(point.imag) <= 90 for ring in rings for point in ring)
        return Extent(territories, rings) if (territories or rings) and is_on_earth and atlas.is_installed() else None

    def _read_geojson(self, part: Node) -> list[Ring]:
        folder, text = part.at.source and part.at.source.folder, None
        content = part.at.read_file(part.value, ("board", "outline"), self._report, limits.WORKBOOK_BYTES)
        if folder and content is not None:
            self._report.budget.spend(part.at, 50 + len(content) // 200)
            text = decode(content, folder.source(part.value), self._report)
        try:
            if text is not None:
                return read_geojson(text)
        except BoardkitError as error:
            self._report_fault(part.at, error.args[0], "outline")
        self._is_sound = False
        return []

    def _place_squares(self, extent: Extent | None) -> None:
        unknown = 0
        for name, square in self._squares.items():
            place = Node(None) if self._has_own_place_field else square.child("place")
            if place.value is not None:
                square = square.holding({key: value for key, value in square.value.items() if key != "place"})
                self._squares[name] = square
            sought = place if place.value or square.child("off_road").value else square.child("name")
            if square.value.keys() & {"lat", "lon", "pin", "at"} or not sought.value or unknown > _MAX_UNKNOWN_NAMES:
                continue
            if extent is None:
                if place.value:
                    self._report_fault(place.at, MESSAGES("place_without_outline"), "outline")
                    return
                continue
            # A map that lists its outline's points and its roads can do without the atlas, and may be imaginary.
            is_required = self._is_outline_named or self._has_auto_roads or bool(place.value)
            if not is_required and not extent.is_real:
                continue
            try:
                position = extent.gazetteer.find(*wordings(sought.plain())).position
            except PlaceError as error:
                unknown += 1
                self._is_sound &= not is_required
                self._report.keep(sought.at.fault(error.args[0], ("board", "squares", name), warning=not is_required))
            else:
                found = {"lat": sought.holding(position.imag), "lon": sought.holding(position.real)}
                self._squares[name] = square.holding(square.value | found)
                self._towns_found.append(position)
                self.sources.add("GeoNames")

    def _square_coordinates(self) -> dict[str, complex]:
        """Where each square lies, if it has coordinates and belongs on the roads."""
        return {
            name: complex(square.value["lon"].value, square.value["lat"].value)
            for name, square in self._squares.items()
            if square.value.keys() >= {"lat", "lon"} and not square.child("off_road").value
        }

    def _trace_coasts(self, extent: Extent) -> None:
        nearby = self._board.child("nearby_land")
        if nearby.value not in (None, AUTO) and not isinstance(nearby.value, list):
            self._report_fault(nearby.at, MESSAGES("only_auto", field="nearby_land"), "nearby_land")
        wants_nearby = nearby.value == AUTO or (nearby.value is None and (self._is_outline_named or extent.is_real))
        if not wants_nearby and not self._is_outline_named:
            return
        coasts, outline = extent.coasts(list(self._square_coordinates().values())), self._board.child("outline")
        if self._is_outline_named:
            self._board_fields["outline"] = _node_of_rings(with_islets(coasts, self._towns_found).outline, outline)
        if wants_nearby:
            self._board_fields["nearby_land"] = _node_of_rings(coasts.nearby_land, outline)
        if wants_nearby or extent.territories:
            self.sources.add("Natural Earth")

    def _propose_roads(self) -> None:
        roads, positions = self._board.child("roads"), self._square_coordinates()
        on_roads = [name for name, square in self._squares.items() if not square.child("off_road").value]
        if lost := [name for name in on_roads if name not in positions]:
            named = first_few(lost, _MAX_SQUARES_NAMED)
            return self._report_fault(self._squares[lost[0]].head, MESSAGES("unplaced", squares=named), "roads")
        if len(positions) > _MAX_SQUARES_FOR_AUTO:
            message = MESSAGES("too_many_for_auto", limit=_MAX_SQUARES_FOR_AUTO, count=len(positions))
            return self._report_fault(roads.at, message, "roads")
        for end in (end for chain in roads.child("remove").items() for end in chain.items()):
            if end.value not in self._squares:
                hint = self._report.suggest(end.value, self._squares)
                self._report_fault(end.at, MESSAGES("no_such_square", name=end.value, hint=hint), "roads")
        names = list(positions)

        def links(*lists: Node) -> list[Link]:
            pairs = (pair for chains in lists for chain in chains.items() for pair in pairwise(chain.plain()))
            numbered = (sorted(map(names.index, pair)) for pair in pairs if set(pair) <= positions.keys())
            return [(one, other) for one, other in numbered if one != other]

        outline, nearby = (_rings_in(Node(self._board_fields).child(key).items()) for key in ("outline", "nearby_land"))
        flat = Projection([*positions.values(), *(point for ring in outline for point in ring)] or [0j])
        given = links(roads.child("add"), self._board.child("ferries"), self._board.child("one_way"))
        towns = list(map(flat, positions.values()))
        network = propose_roads(
            towns, flat.rings(outline), flat.background(nearby), given, links(roads.child("remove"))
        )
        for key, written, proposed in (
            ("roads", roads.child("add"), network.roads),
            ("ferries", self._board.child("ferries"), network.ferries),
        ):
            pairs = [roads.holding([roads.holding(names[end]) for end in link]) for link in proposed]
            self._board_fields[key] = roads.holding([*written.items(), *pairs])
        return None


def _rings_in(parts: Iterable[Node]) -> list[Ring]:
    return [[complex(*point) for point in part.plain()] for part in parts if isinstance(part.value, list)]


def _node_of_rings(rings: Iterable[Ring], like: Node) -> Node:
    def node(point: complex) -> Node:
        return Node([Node(point.real, like.at), Node(point.imag, like.at)], like.at)

    return like.holding([Node(list(map(node, ring)), like.at) for ring in rings])
