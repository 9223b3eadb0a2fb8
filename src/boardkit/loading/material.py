"""Builds a pack's cards, squares, dice and settings, and checks what they refer to."""

from __future__ import annotations

from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping

from boardkit.components import Dice, Graph, Track
from boardkit.engine.model import (
    BANK,
    Appearance,
    Board,
    Box,
    Card,
    CardRef,
    DeckSpec,
    DiceSpec,
    GoalCards,
    HouseRule,
    Looks,
    Material,
    Money,
    Option,
    PackData,
    RouteSpec,
    Square,
)
from boardkit.engine.model.material import Timing
from boardkit.engine.model.pieces import piece_set
from boardkit.errors import DataPath
from boardkit.loading.challenge_faults import check_challenge
from boardkit.loading.equipment import build_pieces, build_routes, build_variable, build_zones
from boardkit.loading.layouts import lay_out, pin_squares
from boardkit.loading.nodes import PackRecord
from boardkit.quiz.question import Challenge
from boardkit.quiz.spelling import Lexicon
from boardkit.rules.faults import Faults
from boardkit.text import Text, wordings
from boardkit.text.catalogs import WORDING as SENTENCES
from boardkit.text.locales import pack_languages

PLAIN = "plain"


def build_material(data: PackRecord, faults: Faults) -> Material:
    players, board = data.get("players", {}), data.get("board", {})
    most = players.get("max", max(6, players.get("min", 0)))
    fewest = players.get("min", min(2, most))
    if fewest > most:
        faults.report(("players", "min"), "players", min=fewest, max=most)
    regions = _names_by_id(data, "regions")
    kinds: dict[str, Text] = {PLAIN: "", **_names_by_id(data, "kinds")}
    card_refs = _card_refs(data)
    links = _CardRefResolver(card_refs, regions, faults)
    cards: dict[str, Card] = {card.ref: card for card in _build_cards(data, links)}
    squares: dict[str, Square] = {square.id: square for square in _build_squares(data, kinds, links)}
    start = board.get("start", next(iter(squares), None))
    if start is not None and not faults.known(("board", "start"), "square", start, squares):
        start = next(iter(squares), None)
    money = _build_money(data, most, faults)
    stores = ({BANK: SENTENCES.texts["store.bank"]} if money else {}) | _names_by_id(data, "stores")
    for store in stores:
        if store in data.get("decks", {}):
            faults.report(("decks", store), "deck_and_store", name=store)
    on_a_track = len(squares) > 1 and board.get("type", "track") == "track"
    track = Track(len(squares) - 1, board.get("overshoot", "stop")) if on_a_track else None
    routes = build_routes(board, squares, faults)
    pieces = {piece.id: piece for piece in build_pieces(data, routes, track, faults)}
    if board.get("type") == "routes" or not all(piece.shared for piece in pieces.values()):
        start = None
    variables = {name: build_variable(data, name, squares, faults) for name in data.get("variables", ())}
    house_rules = {name: _build_house_rule(name, rule) for name, rule in data.get("house_rules", {}).items()}
    return Material(
        box=_build_box(data),
        looks=_build_looks(data),
        min_players=fewest,
        max_players=most,
        junior_under=players.get("junior_under", 11),
        hourglass=data.get("hourglass", 60),
        options=_build_options(data, house_rules, faults),
        house_rules=house_rules,
        constants=data.get("constants", {}),
        variables=variables,
        ownership=next((name for name, variable in variables.items() if variable.show == "colour"), None),
        dice={name: _build_dice(name, die, data) for name, die in data.get("dice", {}).items()},
        money=money,
        stores=stores,
        zones={zone.id: zone for zone in build_zones(data, most, faults)},
        pieces=pieces,
        piece_sets={seats: piece_set(pieces.values(), seats) for seats in range(1, most + 1)},
        regions=regions,
        kinds=kinds,
        decks={name: _build_deck(name, deck) for name, deck in data.get("decks", {}).items()},
        cards=cards,
        card_refs=card_refs,
        secret_cards=frozenset(ref for ref, card in cards.items() if data["decks"][card.deck].get("secret")),
        goal_cards=GoalCards(data["goal"].get("collect", "")) if "card" in (data.get("goal") or {}) else None,
        board=_build_board(data, routes, faults),
        squares=squares,
        square_ids=[square.id for square in squares.values()],
        start=start,
        track=track,
        graph=_build_graph(board, squares, faults) if board.get("type") == "graph" and squares else None,
        lexicon=Lexicon([*data.get("known_names", ()), *_pack_names(data, cards, squares)], data.get("languages", ())),
        messages=ChainMap(dict(data.get("messages", {})), dict(SENTENCES.texts)),
        timing=Timing(**data.get("timing", {})),
    )


def _build_box(data: PackRecord) -> Box:
    players, pack_id = data.get("players", {}), str(data.get("id", "pack"))
    return Box(
        id=pack_id,
        name=data.get("name", pack_id),
        languages=pack_languages(data.get("languages") or ("en",), data.get("messages", {})),
        description=data.get("description", ""),
        credits=data.get("credits", ""),
        rule_book=data.get("rules", ""),
        colour=_colour_of(data),
        age=players.get("age"),
        minutes=players.get("minutes"),
        plugins=tuple(data.get("plugins", ())),
        notice=data.get("notice", ""),
        **{key: data.get(key) for key in ("logo", "cover", "font", "bold_font")},
    )


def _colour_of(entry: PackRecord) -> str | None:
    return entry["colour"].strip() if "colour" in entry else None


def _build_looks(data: PackRecord) -> Looks:
    sections = ("kinds", "decks", "regions", "dice", "bots", "variables")
    faces = {}
    for name, die in data.get("dice", {}).items():
        colours, icons = die.get("colours", {}), die.get("icons", {})
        faces[name] = {face: Appearance(colour=colours.get(face), icon=icons.get(face)) for face in colours | icons}
    looks = {key: {name: _appearance(entry or {}) for name, entry in data.get(key, {}).items()} for key in sections}
    return Looks(**looks, faces=faces)


def _appearance(entry: PackRecord) -> Appearance:
    shown = {key: entry.get(key) for key in ("name", "icon", "legend", "symbol", "back")}
    return Appearance(colour=_colour_of(entry), **shown)


def _build_board(data: PackRecord, routes: Mapping[str, RouteSpec], faults: Faults) -> Board:
    board = data.get("board", {})
    return Board(
        fields=board.get("fields", {}),
        default_kind=board.get("default_kind", PLAIN),
        roads=tuple(map(tuple, board.get("roads", ()))),
        one_way=tuple(map(tuple, board.get("one_way", ()))),
        routes=routes,
        cells=lay_out(board, data.get("constants", {}), faults),
        ferries=tuple(map(tuple, board.get("ferries", ()))),
        outline=tuple(tuple(map(tuple, ring)) for ring in board.get("outline", ())),
        nearby_land=tuple(tuple(map(tuple, ring)) for ring in board.get("nearby_land", ())),
        picture=board.get("picture"),
        pins=pin_squares(board, faults),
    )


def _names_by_id(data: PackRecord, section: str) -> dict[str, Text]:
    return {name: entry.get("name", name) for name, entry in data.get(section, {}).items()}


def _card_refs(data: PackRecord) -> dict[str, CardRef]:
    listed = [(deck, card["id"]) for deck, entry in data.get("decks", {}).items() for card in entry.get("cards", ())]
    uses = Counter(card for _, card in listed)
    refs = {f"{deck}/{card}": CardRef(f"{deck}/{card}") for deck, card in listed}
    return refs | {card: CardRef(f"{deck}/{card}") for deck, card in listed if uses[card] == 1}


class _CardRefResolver:
    """Turns the names of cards in a card's or a square's fields into refs."""

    def __init__(self, card_refs: Mapping[str, CardRef], regions: Mapping[str, Text], faults: Faults) -> None:
        self.card_refs = card_refs
        self.regions = regions
        self.faults = faults

    def resolved(self, entry: PackRecord, types: Mapping[str, str], path: DataPath) -> dict[str, PackData]:
        fields = dict(entry)
        for name, value in entry.items():
            if types.get(name) == "card":
                fields[name] = self._card_ref(value, (*path, name))
            elif types.get(name) == "numbers":
                fields[name] = tuple(value)
            elif types.get(name) == "cards":
                refs = (self._card_ref(card, (*path, name, index)) for index, card in enumerate(value))
                fields[name] = tuple(ref for ref in refs if ref is not None)
        if "region" in entry:
            self.faults.known((*path, "region"), "region", entry["region"], self.regions)
        return fields

    def heading(self, value: PackData) -> Text | None:
        return value if value is None or isinstance(value, Mapping) else self.regions.get(str(value), str(value))

    def _card_ref(self, name: str, path: DataPath) -> str | None:
        return self.card_refs[name] if self.faults.known(path, "card", name, self.card_refs) else None


def _build_cards(data: PackRecord, links: _CardRefResolver) -> Iterator[Card]:
    goal = data.get("goal") or {}
    goal_field = goal.get("collect", "") if "card" in goal else ""
    for deck, entry in data.get("decks", {}).items():
        field_types = entry.get("fields", {})
        for setting, usual in (("priced_by", "price"), ("grouped_by", "region")):
            links.faults.known(("decks", deck, setting), "field", entry.get(setting, usual), {usual, *field_types})
        for index, card in enumerate(entry.get("cards", ())):
            path = ("decks", deck, "cards", index)
            fields = links.resolved(card, field_types, path)
            fields["deck"] = deck
            challenge = None
            if "challenge" in card:
                challenge = Challenge.from_data(card["challenge"], exact=entry.get("exact", False))
                check_challenge(challenge, card["challenge"], (*path, "challenge"), links.faults)
            group, keep = card.get(entry.get("grouped_by", "region")), card.get("keep") or {}
            price = card.get(entry.get("priced_by", "price"))
            collect = fields.get(goal_field) if field_types.get(goal_field) == "cards" else None
            yield Card(
                ref=CardRef(f"{deck}/{card['id']}"),
                deck=deck,
                id=card["id"],
                name=card.get("name", entry.get("card_name", card["id"])),
                has_own_name="name" in card,
                copies=card.get("copies", 1),
                text=card.get("text", ""),
                info=card.get("info", ""),
                region=card.get("region"),
                picture=card.get("picture"),
                fields=fields,
                challenge=challenge,
                price=int(price) if isinstance(price, int | float) else None,
                group=links.heading(group) or entry.get("name", deck),
                is_kept="keep" in card,
                before_roll=keep.get("before_roll", False),
                against=tuple(keep.get("against", ())),
                collect=collect,
                need=0 if collect is None else fields.get("need") or len(set(collect)) or 1,
                # A deck may declare fields with these names for its own use.
                icon=None if "icon" in field_types else card.get("icon"),
                colour=None if "colour" in field_types else _colour_of(card),
            )


def _build_deck(name: str, deck: PackRecord) -> DeckSpec:
    refs = [CardRef(f"{name}/{card['id']}") for card in deck.get("cards", ()) for _ in range(card.get("copies", 1))]
    return DeckSpec(
        id=name,
        name=deck.get("name", name),
        card_name=deck.get("card_name"),
        face_up=deck.get("face_up", False),
        sorted=deck.get("sorted", False),
        secret=deck.get("secret", False),
        private=frozenset(deck.get("private", ())),
        cards=tuple(sorted(refs)),
        fields=deck.get("fields", {}),
    )


def _build_squares(data: PackRecord, kinds: Mapping[str, Text], links: _CardRefResolver) -> Iterator[Square]:
    board = data.get("board", {})
    ids = {square["id"] for square in board.get("squares", ())}
    for index, square in enumerate(board.get("squares", ())):
        path = ("board", "squares", index)
        kind = square.get("kind", PLAIN)
        if not links.faults.known((*path, "kind"), "kind", kind, kinds):
            kind = PLAIN
        if "to" in square:
            links.faults.known((*path, "to"), "square", square["to"], ids)
        fields = links.resolved(square, {"card": "card", **board.get("fields", {})}, path)
        fields["number"] = index
        legend = square.get("text", data.get("kinds", {}).get(kind, {}).get("legend"))
        yield Square(
            id=square["id"],
            number=index,
            kind=kind,
            legend=legend,
            card=fields.get("card"),
            off_road=square.get("off_road", False),
            has_own_effects="effects" in square,
            fields=fields,
            **{key: square.get(key) for key in ("name", "text", "to", "region", "lat", "lon", "picture")},
        )


def _build_graph(board: PackRecord, squares: Mapping[str, Square], faults: Faults) -> Graph:
    roads = []
    for index, road in enumerate(board.get("roads", ())):
        known = [faults.known(("board", "roads", index, end), "square", at, squares) for end, at in enumerate(road)]
        if road[0] == road[1]:
            faults.report(("board", "roads", index), "road_to_itself", name=road[0])
        elif all(known):
            roads.append(road)
    sound = set(map(frozenset, roads))
    return Graph(roads, squares, one_way=[road for road in board.get("one_way", ()) if frozenset(road) in sound])


def _build_money(data: PackRecord, most_players: int, faults: Faults) -> Money | None:
    if "money" not in data:
        return None
    entry = data["money"]
    notes = dict(sorted((int(value), count) for value, count in (entry.get("notes") or {}).items()))
    total = sum(value * count for value, count in notes.items()) or None
    chips = entry.get("chips", False)
    currency = entry.get("currency", "" if chips else "€")
    money = Money(currency, entry.get("start", 0), entry.get("step", 1), total, notes, chips)
    if total is not None and money.start * most_players > total:
        faults.report(("money", "start"), "bank_too_small", total=total, players=most_players, start=money.start)
    return money


def _build_dice(name: str, die: PackRecord, data: PackRecord) -> DiceSpec:
    decks = tuple(data.get("decks", {})) if die.get("deck_faces") else ()
    faces = Dice(die["faces"]).faces + decks if "faces" in die else decks or Dice().faces
    return DiceSpec(name, die.get("name"), faces, die.get("count", 1), die.get("labels", {}))


def _build_house_rule(name: str, entry: PackRecord) -> HouseRule:
    return HouseRule(name, entry.get("name", name), entry.get("text", ""), entry.get("optional", False))


def _build_options(data: PackRecord, house_rules: Mapping[str, HouseRule], faults: Faults) -> dict[str, Option]:
    options = {name: _build_option(name, option, faults) for name, option in data.get("options", {}).items()}
    for name, rule in house_rules.items():
        if rule.optional and name in options:
            faults.report(("house_rules", name), "name_taken", name=name)
        elif rule.optional:
            options[name] = Option(name, rule.name, False)
    return options


def _build_option(name: str, entry: PackRecord, faults: Faults) -> Option:
    default = entry["default"]
    option = Option(name, entry.get("name", name), default, entry.get("choices"), entry.get("min", 0), entry.get("max"))
    path = ("options", name, "default")
    if option.choices is not None:
        faults.known(path, "choice", str(default), option.choices)
    elif type(default) is int and (default < option.min or (option.max is not None and default > option.max)):
        faults.report(path, "default_out_of_range", value=default)
    return option


def _pack_names(data: PackRecord, cards: Mapping[str, Card], squares: Mapping[str, Square]) -> Iterator[str]:
    for square in squares.values():
        yield from wordings(square.name or "")
    for card in cards.values():
        yield from wordings(card.name)
        types = data["decks"][card.deck].get("fields", {})
        yield from (value for name, value in card.fields.items() if types.get(name) == "word")
        if card.challenge is not None:
            yield from card.challenge.question.names()
            yield from card.challenge.junior.names()
