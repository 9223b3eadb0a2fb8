"""Normalises a validated pack to the single form that the compiler, exports and saves use."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import islice, pairwise

from boardkit.engine import limits
from boardkit.errors import Fault, PackError
from boardkit.loading.board_edits import ROADS, board_type, number_of, square_number, track_length
from boardkit.loading.nodes import MESSAGES, FaultLog, Node, brief
from boardkit.loading.omissions import Omissions
from boardkit.loading.rule_texts import RuleTexts
from boardkit.loading.scalars import BadValue, expand_range, read_scalar
from boardkit.loading.shapes import Shape, definition, pack_shape
from boardkit.text import did_you_mean

_JSON_TYPE_NAMES = {bool: "boolean", int: "integer", str: "string"}


def share_deck_defaults(pack: Node, report: FaultLog) -> Node:
    """Copies `deck_defaults` into each deck. A deck's own settings win, and the two sets of `fields` are merged."""
    defaults = pack.child("deck_defaults")
    if not defaults.entries() or not pack.child("decks").entries():
        return pack
    decks = {}
    for name, deck in pack.value["decks"].value.items():
        if isinstance(deck.value, dict | None):
            report.budget.weigh(defaults)
            shared, own = defaults.child("fields"), deck.child("fields")
            both = {"fields": own.holding(shared.value | own.value)} if shared.entries() and own.entries() else {}
            deck = deck.holding(defaults.value | deck.entries() | both)
        decks[name] = deck
    rest = {key: value for key, value in pack.value.items() if key != "deck_defaults"}
    return pack.holding(rest | {"decks": pack.value["decks"].holding(decks)})


def resolve(pack: Node, languages: Iterable[str], report: FaultLog, omissions: Omissions) -> Node:
    fields = dict(pack.value)
    fields.pop("deck_defaults", None)
    fields.pop("pictures", None)
    fields.setdefault("format", pack.holding(1))
    fields.setdefault("languages", pack.holding([pack.holding(code) for code in list(languages) or ["en"]]))
    if "decks" in fields:
        fields["decks"] = _resolve_decks(fields["decks"], report)
    if "board" in fields:
        fields["board"] = _resolve_board(fields["board"], pack.child("constants").plain() or {}, report, omissions)
    return _in_schema_order(RuleTexts(pack.holding(fields)).fitted_pack(), pack_shape())


def _in_schema_order(node: Node, shape: Shape) -> Node:
    """Sorts a node's fields in the schema's order, so that an export does not depend on how the pack was written."""
    fields = node.value
    known = {key: fields[key] for key in shape.properties if key in fields}
    return node.holding(known | {key: fields[key] for key in sorted(fields.keys() - known.keys())})


def _with_id_field(name: str, node: Node, shape: Shape, report: FaultLog) -> Node:
    """Adds the `id` field to a card or a square, and reports a conflict with an id that is already written there."""
    written = node.child("id")
    if written.value not in (None, name):
        report.add(written.at, "two_ids", id=name, other=written.value)
    return _in_schema_order(node.holding(node.value | {"id": Node(name, node.head)}), shape)


def _resolve_decks(decks: Node, report: FaultLog) -> Node:
    resolved, total = {}, 0
    for name, deck in decks.value.items():
        cards = []
        for card_id, written in deck.child("cards").entries().items():
            card = _with_id_field(card_id, written, definition("card"), report)
            copies = card.child("copies").value or 1
            if copies == 1:
                card.value.pop("copies", None)
            if (total := total + copies) > limits.CARDS:
                report.stop(card.head, "too_many_cards", limit=limits.CARDS)
            if "challenge" in card.value:
                card.value["challenge"] = _resolve_challenge(card.value["challenge"])
            cards.append(card)
        fields = deck.value | {"cards": deck.child("cards").holding(cards)}
        resolved[name] = _in_schema_order(deck.holding(fields), definition("deck"))
    return decks.holding(resolved)


def _resolve_challenge(challenge: Node) -> Node:
    shape = definition("challenge")
    challenge = _in_schema_order(challenge, shape)
    if "junior" in challenge.value:
        challenge.value["junior"] = _in_schema_order(challenge.value["junior"], shape.properties["junior"])
    return challenge


def _resolve_board(board: Node, constants: Mapping[str, object], report: FaultLog, omissions: Omissions) -> Node:
    fields = dict(board.value)
    fields.setdefault("type", board.holding(board_type(fields)))
    squares = board.child("squares").entries()
    if "routes" in fields:
        routes = fields["routes"].entries().items()
        if len(routes) > limits.ROUTES:
            report.stop(fields["routes"].head, "too_many_routes", limit=limits.ROUTES)
        resolved = {name: _resolve_route(route, constants, report) for name, route in routes}
        fields["routes"] = fields["routes"].holding(resolved)
    if fields["type"].value == "routes":
        squares = _squares_on_routes(Node(fields).child("routes")) | squares
    if len(squares) > limits.SQUARES:
        report.stop(board.child("squares").head, "too_many_squares", limit=limits.SQUARES)
    if fields["type"].value == "track":
        squares = _track_squares(board, fields, report, omissions)
    elif fields["type"].value == "graph":
        _resolve_roads(fields, board)
    for key in sorted(fields.keys() & set(ROADS)) if fields["type"].value != "graph" else ():
        report.add(fields.pop(key).head, "roads_on_track", ("board", key))
    kind = fields.get("default_kind")
    members = []
    for name, square in squares.items():
        with_kind = square.holding({"kind": kind or square.holding("plain")} | square.value)
        members.append(_with_id_field(name, with_kind, definition("square"), report))
    fields["squares"] = board.child("squares").holding(members)
    return _in_schema_order(board.holding(fields), definition("board"))


def _resolve_route(route: Node, constants: Mapping[str, object], report: FaultLog) -> Node:
    """Converts a route to its mapping form, with ranges such as `1..6` expanded."""

    def chain(written: Node) -> Node:
        squares: list[Node] = []
        for word in written.items():
            if (names := expand_range(word.value, constants)) is None:
                report.stop(word.at, "bad_range", value=brief(word.value))
            squares += map(word.holding, islice(names, limits.SQUARES + 1))
            if len(squares) > limits.SQUARES:
                report.stop(word.at, "too_many_squares", limit=limits.SQUARES)
        if len(squares) < 2:
            report.stop(written.at, "too_few_items", limit=2)
        report.budget.spend(written.at, len(squares))
        return written.holding(squares)

    fields = route.entries() or {"squares": route}
    forks = {"forks": fields["forks"].holding(list(map(chain, fields["forks"].items())))} if "forks" in fields else {}
    return route.holding(fields | {"squares": chain(fields["squares"])} | forks)


def _squares_on_routes(routes: Node) -> dict[str, Node]:
    """An empty node for each square that a route names, since such a square need not be declared."""
    each = routes.entries().values()
    chains = (chain for route in each for chain in (route.child("squares"), *route.child("forks").items()))
    return {square.value: square.holding({}) for chain in chains for square in chain.items()}


def _track_squares(board: Node, fields: dict[str, Node], report: FaultLog, omissions: Omissions) -> dict[str, Node]:
    """Every square of a track from 0 to the last, including those that the pack does not declare."""
    length, place = track_length(fields), fields.get("length") or board.child("squares")
    if length >= limits.SQUARES:
        report.stop(place.at, "too_many_squares", limit=limits.SQUARES)
    if length == 0 and not omissions.exist:
        report.add(board.head, "no_length", ("board",))
        omissions.add_value(board, ("board", "length"))
    fields["length"] = place.holding(length or 1)
    if "start" in fields:
        fields["start"] = fields["start"].holding(square_number(fields["start"].value))
    squares = {str(number): place.holding({}) for number in range((length or 1) + 1)}
    for name, square in board.child("squares").entries().items():
        if name not in squares:
            key = "square_not_number" if number_of(name) is None else "square_past_end"
            report.add(square.head, key, ("board", "squares", name), id=brief(name), length=length)
            omissions.add_value(square, ("board", "squares", name))
            continue
        numbered = square.value.keys() & {"to", "id"}
        numbers = {key: square.value[key].holding(square_number(square.value[key].value)) for key in numbered}
        squares[name] = square.holding(square.value | numbers)
    return squares


def _resolve_roads(fields: dict[str, Node], board: Node) -> None:
    """Splits chains of roads into distinct pairs, and adds the ferries and the one-way roads to `roads`."""

    def pairs(*keys: str) -> Node:
        # Two opposite one-way roads are different roads, so their direction is part of their identity.
        identity = tuple if keys == ("one_way",) else frozenset
        found: dict[object, Node] = {}
        for key in keys:
            for chain in board.child(key).items():
                for first, second in pairwise(chain.value):
                    found.setdefault(identity((first.value, second.value)), Node([first, second], first.at))
        return board.child(keys[0]).holding(list(found.values()))

    fields["roads"], fields["ferries"] = pairs(*ROADS), pairs("ferries")
    if "one_way" in fields:
        fields["one_way"] = pairs("one_way")


def override_constants(pack: Node, given: Mapping[str, object]) -> Node:
    """Applies `--set`. Each value is converted to its constant's type, so `"7"` becomes 7 for a number."""
    constants, faults = dict(pack.child("constants").entries()), []
    for name, value in given.items():
        if name not in constants:
            hint, known = did_you_mean(name, constants), list(constants) or "–"
            faults.append(Fault(MESSAGES("no_such_constant", name=brief(name), hint=hint, known=known), ("constants",)))
            continue
        kind = _JSON_TYPE_NAMES[type(constants[name].value)]
        # Convert a NumPy scalar to the equivalent Python value.
        value = value.item() if hasattr(value, "item") else value
        try:
            written = Node(value if isinstance(value, str | int | float) else repr(value))
            constants[name] = written.holding(read_scalar(written, Shape({"type": kind})))
        except BadValue:
            wrong = MESSAGES("constant_type", name=name, expected=MESSAGES(f"a_{kind}"), value=brief(value))
            faults.append(Fault(wrong, ("constants", name)))
    if faults:
        raise PackError(faults)
    return pack.holding(pack.value | {"constants": pack.child("constants").holding(constants)})
