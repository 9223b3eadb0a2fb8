"""Brings a typed pack to the one form that the compiler, exports and saves use."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import islice, pairwise

from boardkit.engine import limits
from boardkit.errors import Fault, PackError
from boardkit.loading.board_edits import ROADS, board_type, number_of, square_number, track_length
from boardkit.loading.nodes import Node, Report, brief, say
from boardkit.loading.omissions import Damage
from boardkit.loading.scalars import Misread, expanded, read_scalar
from boardkit.loading.shapes import Shape, definition, pack_shape
from boardkit.text import BLANK, did_you_mean

_TYPES = {bool: "boolean", int: "integer", str: "string"}


def share_deck_defaults(pack: Node, report: Report) -> Node:
    """Gives each deck the shared settings that it lacks. Declared fields add up."""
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


def resolve(pack: Node, languages: Iterable[str], report: Report, damage: Damage) -> Node:
    fields = dict(pack.value)
    fields.pop("deck_defaults", None)
    fields.pop("pictures", None)
    fields.setdefault("format", pack.holding(1))
    fields.setdefault("languages", pack.holding([pack.holding(code) for code in list(languages) or ["en"]]))
    if "decks" in fields:
        fields["decks"] = _decks(fields["decks"], report)
    if "board" in fields:
        fields["board"] = _board(fields["board"], pack.child("constants").plain() or {}, report, damage)
    _fill_in_figures(fields)
    return _ordered(pack.holding(fields), pack_shape())


def _fill_in_figures(fields: dict[str, Node]) -> None:
    """`{name}` in the rules or a legend becomes that constant's number, so that a variant's words stay true.

    So do `{hourglass}`, and the plain settings of `money`, `players` and `board`, as in `{money.start}`.
    """
    pack, shapes = Node(fields), pack_shape().properties
    known = {"hourglass": pack.child("hourglass").value or shapes["hourglass"].schema["default"]}
    for section in ("money", "players", "board"):
        for name, shape in shapes[section].properties.items():
            written = pack.child(section).child(name).value
            known[f"{section}.{name}"] = shape.schema.get("default") if written is None else written
    known |= {name: node.value for name, node in pack.child("constants").entries().items()}
    numbers = {name: str(value) for name, value in known.items() if type(value) is int or name == "money.currency"}

    def filled(text: Node) -> Node:
        if isinstance(text.value, str):
            return text.holding(BLANK.sub(lambda blank: numbers.get(blank[1], blank[0]), text.value))
        return text.holding({lang: filled(wording) for lang, wording in text.entries().items()})

    if "rules" in fields:
        fields["rules"] = filled(fields["rules"])
    if "kinds" in fields:
        kinds = dict(fields["kinds"].entries())
        for name, kind in kinds.items():
            if "legend" in kind.entries():
                kinds[name] = kind.holding(kind.value | {"legend": filled(kind.value["legend"])})
        fields["kinds"] = fields["kinds"].holding(kinds)


def _ordered(node: Node, shape: Shape) -> Node:
    """Fields in the schema's order, so that an export does not depend on how the pack was written."""
    fields = node.value
    known = {key: fields[key] for key in shape.properties if key in fields}
    return node.holding(known | {key: fields[key] for key in sorted(fields.keys() - known.keys())})


def _member(name: str, node: Node, shape: Shape, report: Report) -> Node:
    """A card or a square, with its id as a field."""
    written = node.child("id")
    if written.value not in (None, name):
        report.add(written.at, "two_ids", id=name, other=written.value)
    return _ordered(node.holding(node.value | {"id": Node(name, node.head)}), shape)


def _decks(decks: Node, report: Report) -> Node:
    resolved, total = {}, 0
    for name, deck in decks.value.items():
        cards = []
        for card_id, written in deck.child("cards").entries().items():
            card = _member(card_id, written, definition("card"), report)
            copies = card.child("copies").value or 1
            if copies == 1:
                card.value.pop("copies", None)
            if (total := total + copies) > limits.CARDS:
                report.stop(card.head, "too_many_cards", limit=limits.CARDS)
            if "challenge" in card.value:
                card.value["challenge"] = _challenge(card.value["challenge"])
            cards.append(card)
        fields = deck.value | {"cards": deck.child("cards").holding(cards)}
        resolved[name] = _ordered(deck.holding(fields), definition("deck"))
    return decks.holding(resolved)


def _challenge(challenge: Node) -> Node:
    shape = definition("challenge")
    challenge = _ordered(challenge, shape)
    if "junior" in challenge.value:
        challenge.value["junior"] = _ordered(challenge.value["junior"], shape.properties["junior"])
    return challenge


def _board(board: Node, constants: Mapping[str, object], report: Report, damage: Damage) -> Node:
    fields = dict(board.value)
    fields.setdefault("type", board.holding(board_type(fields)))
    squares = board.child("squares").entries()
    if "routes" in fields:
        routes = fields["routes"].entries().items()
        if len(routes) > limits.ROUTES:
            report.stop(fields["routes"].head, "too_many_routes", limit=limits.ROUTES)
        fields["routes"] = fields["routes"].holding({name: _route(route, constants, report) for name, route in routes})
    if fields["type"].value == "routes":
        squares = _on_routes(Node(fields).child("routes")) | squares
    if len(squares) > limits.SQUARES:
        report.stop(board.child("squares").head, "too_many_squares", limit=limits.SQUARES)
    if fields["type"].value == "track":
        squares = _track(board, fields, report, damage)
    elif fields["type"].value == "graph":
        _join(fields, board)
    for key in sorted(fields.keys() & set(ROADS)) if fields["type"].value != "graph" else ():
        report.add(fields.pop(key).head, "roads_on_track", ("board", key))
    kind = fields.get("default_kind")
    members = []
    for name, square in squares.items():
        with_kind = square.holding({"kind": kind or square.holding("plain")} | square.value)
        members.append(_member(name, with_kind, definition("square"), report))
    fields["squares"] = board.child("squares").holding(members)
    return _ordered(board.holding(fields), definition("board"))


def _route(route: Node, constants: Mapping[str, object], report: Report) -> Node:
    """A mapping, with its ranges written out."""

    def chain(written: Node) -> Node:
        squares: list[Node] = []
        for word in written.items():
            if (names := expanded(word.value, constants)) is None:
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


def _on_routes(routes: Node) -> dict[str, Node]:
    """To be on a route is enough for a square to exist."""
    each = routes.entries().values()
    chains = (chain for route in each for chain in (route.child("squares"), *route.child("forks").items()))
    return {square.value: square.holding({}) for chain in chains for square in chain.items()}


def _track(board: Node, fields: dict[str, Node], report: Report, damage: Damage) -> dict[str, Node]:
    """Every square from 0 to the last, written or not."""
    length, place = track_length(fields), fields.get("length") or board.child("squares")
    if length >= limits.SQUARES:
        report.stop(place.at, "too_many_squares", limit=limits.SQUARES)
    if length == 0 and not damage.any:
        report.add(board.head, "no_length", ("board",))
        damage.lose(board, ("board", "length"))
    fields["length"] = place.holding(length or 1)
    if "start" in fields:
        fields["start"] = fields["start"].holding(square_number(fields["start"].value))
    squares = {str(number): place.holding({}) for number in range((length or 1) + 1)}
    for name, square in board.child("squares").entries().items():
        if name not in squares:
            key = "square_not_number" if number_of(name) is None else "square_past_end"
            report.add(square.head, key, ("board", "squares", name), id=brief(name), length=length)
            damage.lose(square, ("board", "squares", name))
            continue
        numbered = square.value.keys() & {"to", "id"}
        numbers = {key: square.value[key].holding(square_number(square.value[key].value)) for key in numbered}
        squares[name] = square.holding(square.value | numbers)
    return squares


def _join(fields: dict[str, Node], board: Node) -> None:
    """Chains become pairs, each once, and a ferry or a one-way road is a road too."""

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
    """Each value takes the type of the one that it replaces, so `"7"` is 7 where that was a number."""
    constants, faults = dict(pack.child("constants").entries()), []
    for name, value in given.items():
        if name not in constants:
            hint, known = did_you_mean(name, constants), list(constants) or "–"
            faults.append(Fault(say("no_such_constant", name=brief(name), hint=hint, known=known), ("constants",)))
            continue
        kind = _TYPES[type(constants[name].value)]
        # NumPy's numbers are not Python's.
        value = value.item() if hasattr(value, "item") else value
        try:
            written = Node(value if isinstance(value, str | int | float) else repr(value))
            constants[name] = written.holding(read_scalar(written, Shape({"type": kind})))
        except Misread:
            wrong = say("constant_type", name=name, expected=say(f"a_{kind}"), value=brief(value))
            faults.append(Fault(wrong, ("constants", name)))
    if faults:
        raise PackError(faults)
    return pack.holding(pack.value | {"constants": pack.child("constants").holding(constants)})
