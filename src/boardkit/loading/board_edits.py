"""What a variant can do to a board besides editing its squares: change a track's length, and edit roads."""

from __future__ import annotations

import re
from itertools import islice, pairwise

from boardkit.engine import limits
from boardkit.loading.nodes import Node, Report, brief
from boardkit.loading.scalars import expanded

ROADS = ("roads", "ferries", "one_way")
_NUMBER = re.compile(r"\d{1,12}", re.ASCII)


def square_number(name: str) -> str:
    """On a track, `012` is square 12."""
    return str(int(name)) if _NUMBER.fullmatch(name) else name


def number_of(value: object) -> int | None:
    return int(value) if isinstance(value, str | int) and _NUMBER.fullmatch(str(value)) else None


def board_type(board: dict[str, Node]) -> str:
    """The `type` written; or else a board with roads is a graph, and one with routes and no length has only those."""
    usual = "routes" if "routes" in board and "length" not in board else "track"
    return str(Node(board).child("type").value or ("graph" if board.keys() & set(ROADS) else usual))


def track_length(board: dict[str, Node]) -> int:
    """The `length` written, or else the highest square's number."""
    node = Node(board)
    written = number_of(node.child("length").value)
    return written or max((number_of(name) or 0 for name in node.child("squares").entries()), default=0)


def routed_squares(routes: Node, constants: Node, report: Report) -> dict[str, Node]:
    """The squares that exist by being on a route, with nothing written on them."""
    numbers = {name: number_of(constant.value) for name, constant in constants.entries().items()}
    squares: dict[str, Node] = {}
    for route in routes.entries().values():
        for chain in (route, route.child("squares"), *route.child("forks").items()):
            for word in chain.items() or [chain]:
                names = expanded(str(word.value), numbers) if isinstance(word.value, str | int) else None
                found = list(islice(names or (), limits.SQUARES))
                report.budget.spend(word.at, len(found))
                squares |= dict.fromkeys(found, word.holding({}))
    return squares


def fit_track(board: dict[str, Node], length: Node) -> list[str]:
    """Moves the inherited last square to the new end, and drops those past it. Returns the ids that are gone."""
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


def edit_roads(board: dict[str, Node], key: str, written: Node, report: Report, variant: bool) -> None:
    """A list replaces the roads, or the ferries; a mapping removes some and adds others."""
    if not (variant and written.entries()):
        board[key] = written
        return
    for verb, chains in written.value.items():
        if verb not in ("add", "remove"):
            report.add(chains.head, "bad_road_edit", ("board", key, verb))
    removed = written.child("remove")
    if removed.value == "all":
        board.pop(key, None)
    elif removed.value is not None:
        there = {_ends(pair) for name in ROADS for pair in _pairs(Node(board).child(name).items())}
        gone = set()
        for chain in _chains(removed):
            if len(chain.items()) < 2:
                report.add(chain.at, "bad_road_edit", ("board", key, "remove"))
            for pair in _pairs([chain]):
                gone.add(_ends(pair))
                if _ends(pair) not in there:
                    first, second = (brief(end.plain()) for end in pair.value)
                    report.add(pair.at, "no_such_road", ("board", key, "remove"), first=first, second=second)
        _cut(board, gone, set())
    board[key] = written.holding([*Node(board).child(key).items(), *_chains(written.child("add"))])


def forget_roads(board: dict[str, Node], base: Node) -> None:
    """A square that is removed takes its inherited roads with it."""
    gone = base.child("squares").entries().keys() - Node(board).child("squares").entries().keys()
    inherited = {id(end) for key in ROADS for chain in base.child(key).items() for end in chain.items()}
    ends = (end for key in ROADS for chain in Node(board).child(key).items() for end in chain.items())
    if dead := {id(end) for end in ends if id(end) in inherited and str(end.value) in gone}:
        _cut(board, set(), dead)


def _cut(board: dict[str, Node], roads: set[frozenset[str]], dead_ends: set[int]) -> None:
    for key in board.keys() & set(ROADS):
        pairs = _pairs(board[key].items())
        kept = [pair for pair in pairs if _ends(pair) not in roads and dead_ends.isdisjoint(map(id, pair.value))]
        malformed = [chain for chain in board[key].items() if len(chain.items()) < 2]
        board[key] = board[key].holding(kept + malformed)


def _chains(node: Node) -> list[Node]:
    """Several chains, or one written without the outer brackets."""
    if node.value is None or node.value == []:
        return []
    return node.items() if any(isinstance(item.value, list) for item in node.items()) else [node]


def _pairs(chains: list[Node]) -> list[Node]:
    return [Node([first, second], first.at) for chain in chains for first, second in pairwise(chain.items())]


def _ends(pair: Node) -> frozenset[str]:
    return frozenset(str(end.plain()) for end in pair.value)
