"""Applies a variant's edits to the length of a track and to the roads of a map."""

from __future__ import annotations

import re
from itertools import islice, pairwise

from boardkit.engine import limits
from boardkit.loading.nodes import FaultLog, Node, brief
from boardkit.loading.scalars import expand_range

ROADS = ("roads", "ferries", "one_way")
AUTO = "auto"
_WHOLE_NUMBER = re.compile(r"\d{1,12}", re.ASCII)


def square_number(name: str) -> str:
    """Removes leading zeros from a square's number, so that `012` names square 12."""
    return str(int(name)) if _WHOLE_NUMBER.fullmatch(name) else name


def number_of(value: object) -> int | None:
    return int(value) if isinstance(value, str | int) and _WHOLE_NUMBER.fullmatch(str(value)) else None


def board_type(board: dict[str, Node]) -> str:
    """The board's `type`. If none is written, roads make it a graph, and routes without a length make it `routes`."""
    has_towns = "outline" in board and "length" not in board and not track_length(board)
    usual = "routes" if "routes" in board and "length" not in board else "graph" if has_towns else "track"
    return str(Node(board).child("type").value or ("graph" if board.keys() & set(ROADS) else usual))


def track_length(board: dict[str, Node]) -> int:
    """The track's `length` or, if none is written, the highest number among its squares."""
    node = Node(board)
    written = number_of(node.child("length").value)
    return written or max((number_of(name) or 0 for name in node.child("squares").entries()), default=0)


def needs_completing(board: Node, is_export: bool) -> bool:
    """Whether a validated board leaves anything for `maps.py` to work out."""
    outline, nearby = board.child("outline"), board.child("nearby_land")
    squares = board.child("squares").entries().values()
    if "squares_for" in board.entries() or AUTO in board.child("roads").entries():
        return True
    if any(isinstance(part.value, str) for part in (outline, *outline.items(), nearby)):
        return True
    if board_type(board.entries()) != "graph" or is_export:
        return False
    unplaced = [square for square in squares if "lat" not in square.entries()]
    if outline.items() and (nearby.value is None or any(not one.child("off_road").value for one in unplaced)):
        return True
    return any("place" in square.entries() for square in unplaced)


def is_auto(roads: Node) -> bool:
    return isinstance(roads.value, str) and roads.value.strip().lower() == AUTO


def routed_squares(routes: Node, constants: Node, report: FaultLog) -> dict[str, Node]:
    """An empty node for each square that a route names, since such a square need not be declared."""
    numbers = {name: number_of(constant.value) for name, constant in constants.entries().items()}
    squares: dict[str, Node] = {}
    for route in routes.entries().values():
        for chain in (route, route.child("squares"), *route.child("forks").items()):
            for word in chain.items() or [chain]:
                names = expand_range(str(word.value), numbers) if isinstance(word.value, str | int) else None
                found = list(islice(names or (), limits.SQUARES))
                report.budget.spend(word.at, len(found))
                squares |= dict.fromkeys(found, word.holding({}))
    return squares


def fit_track(board: dict[str, Node], length: Node) -> list[str]:
    """Resizes a track: moves its last square to the new end, and drops those past it. Returns the ids dropped."""
    old, new = track_length(board), number_of(length.value)
    if not new or new == old or "squares" not in board:
        return []
    inherited = board["squares"].entries()
    squares = {name: square for name, square in inherited.items() if (number_of(name) or 0) < min(old, new)}
    if str(old) in inherited:
        squares[str(new)] = inherited[str(old)]
    for name, square in squares.items():
        if number_of(square.child("to").value) == old:
            squares[name] = square.holding(square.value | {"to": square.value["to"].holding(str(new))})
    board["squares"] = board["squares"].holding(squares)
    return [str(number) for number in range(new + 1, min(old, new + 10_000) + 1)]


def edit_roads(board: dict[str, Node], key: str, written: Node, report: FaultLog, variant: bool) -> None:
    """Applies `roads` or `ferries`. A list replaces the inherited ones, and a mapping has `add` and `remove`."""
    if key == "roads" and (is_auto(written) or AUTO in written.entries()):
        board[key] = written.holding({AUTO: written.entries().get(AUTO) or written.holding(True)})
        written = written.holding({verb: chains for verb, chains in written.entries().items() if verb != AUTO})
    elif not (variant and written.entries()):
        board[key] = written
        return
    for verb, chains in written.value.items():
        if verb not in ("add", "remove"):
            report.add(chains.head, "bad_road_edit", ("board", key, verb))
    removed = written.child("remove")
    if AUTO in (proposed := Node(board).child("roads")).entries() and removed.value != "all":
        # The roads are not known yet, so the edits are kept for when they are proposed.
        edits = {"add": written.child("add") if key == "roads" else Node(None), "remove": removed}
        kept = {verb: [*proposed.child(verb).items(), *_road_chains(chains)] for verb, chains in edits.items()}
        board["roads"] = proposed.holding(proposed.value | {verb: written.holding(kept[verb]) for verb in kept})
        if key == "roads":
            return
    elif removed.value == "all":
        board.pop(key, None)
    elif removed.value is not None:
        there = {_road_ends(pair) for name in ROADS for pair in _road_pairs(Node(board).child(name).items())}
        gone = set()
        for chain in _road_chains(removed):
            if len(chain.items()) < 2:
                report.add(chain.at, "bad_road_edit", ("board", key, "remove"))
            for pair in _road_pairs([chain]):
                gone.add(_road_ends(pair))
                if _road_ends(pair) not in there:
                    first, second = (brief(end.plain()) for end in pair.value)
                    report.add(pair.at, "no_such_road", ("board", key, "remove"), first=first, second=second)
        _remove_roads(board, gone, set())
    board[key] = written.holding([*Node(board).child(key).items(), *_road_chains(written.child("add"))])


def forget_roads(board: dict[str, Node], base: Node) -> None:
    """Removes the inherited roads that lead to a square which the variant removed."""
    gone = base.child("squares").entries().keys() - Node(board).child("squares").entries().keys()
    inherited = {id(end) for key in ROADS for chain in base.child(key).items() for end in chain.items()}
    ends = (end for key in ROADS for chain in Node(board).child(key).items() for end in chain.items())
    if dead := {id(end) for end in ends if id(end) in inherited and str(end.value) in gone}:
        _remove_roads(board, set(), dead)


def _remove_roads(board: dict[str, Node], roads: set[frozenset[str]], dead_ends: set[int]) -> None:
    for key in (key for key in ROADS if key in board and AUTO not in board[key].entries()):
        pairs = _road_pairs(board[key].items())
        kept = [pair for pair in pairs if _road_ends(pair) not in roads and dead_ends.isdisjoint(map(id, pair.value))]
        malformed = [chain for chain in board[key].items() if len(chain.items()) < 2]
        board[key] = board[key].holding(kept + malformed)


def _road_chains(node: Node) -> list[Node]:
    """The chains of squares in a list. A single chain may be written without the outer brackets."""
    if node.value is None or node.value == []:
        return []
    return node.items() if any(isinstance(item.value, list) for item in node.items()) else [node]


def _road_pairs(chains: list[Node]) -> list[Node]:
    return [Node([first, second], first.at) for chain in chains for first, second in pairwise(chain.items())]


def _road_ends(pair: Node) -> frozenset[str]:
    return frozenset(str(end.plain()) for end in pair.value)
