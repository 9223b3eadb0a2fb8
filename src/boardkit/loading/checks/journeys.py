"""Squares that no pawn can reach, and jumps that never stop.

Rules can do nearly anything, so these checks follow only the motions that the tree is sure of, and say nothing where
they cannot tell.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from boardkit.components import Dice
from boardkit.components.graph import breadth_first
from boardkit.engine.model import Square
from boardkit.errors import Fault
from boardkit.loading.nodes import say
from boardkit.rules import queries
from boardkit.rules.formulas.inference import Types
from boardkit.rules.tree import BuiltinName, Call, EffectNode, Field, FormulaNode, Literal, PawnMove, Tree, TurnName
from boardkit.rules.types import GamePart, Tag

_MAY_DIVERT = GamePart.PAWNS | GamePart.FLOW | GamePart.ENDING | GamePart.CARDS
_LONGEST_STEP = 100
_LONGEST_LOOK = 50
_NAMED = 8


class _Board:
    def __init__(self, types: Types, tree: Tree) -> None:
        self.rules = types.rules
        self.tree = tree
        self.squares = types.rules.squares
        self.pointing_nowhere: list[Square] = []
        """The squares that are sure to follow their own arrow, and have none."""
        self.sure: set[EffectNode] = set()
        self.jumps = {name: jump for name, square in self.squares.items() if (jump := self._jump(square))}
        """Where a pawn that lands on a square is sure to be sent, and whether it lands there too."""

    def named(self, term: FormulaNode | None) -> str | None:
        """The square that a formula names, if it is no more than a name."""
        match term and term.expr:
            case Literal(name) | TurnName(name) if str(name) in self.squares:
                return str(name)
        return None

    def walk(self, start: str, steps: int) -> str:
        assert self.rules.track is not None
        return str(self.rules.track.walk(int(start), steps).end)

    def _jump(self, square: Square) -> tuple[str, bool] | None:
        for use in islice(queries.in_order(self.tree, self.tree.squares[square.id].on_land), _LONGEST_LOOK):
            if use.motion is not None:
                target = self._target(use.motion, square) if queries.is_me(use.motion.player) else None
                self.sure.update([use] if target in self.squares and use.path[0] == "board" else [])
                return (target, use.motion.lands) if target and target in self.squares else None
            if use.branches or use.changes & _MAY_DIVERT:
                break
        return None

    def _target(self, motion: PawnMove, square: Square) -> str | None:
        if motion.by is not None:
            steps = _step(motion.by)
            target = self.walk(square.id, steps) if self.rules.track and steps else square.id
            return None if target == square.id else target
        if _is_own_arrow(motion.to):
            self.pointing_nowhere += [square] if square.to is None else []
            return square.to
        return square.id if motion.to is None else self.named(motion.to)


def _is_own_arrow(term: FormulaNode | None) -> bool:
    match term and term.expr:
        case Field(BuiltinName("square"), "to"):
            return True
    return False


def _step(term: FormulaNode) -> int | None:
    value = queries.constant(term.expr)
    return value if type(value) is int and abs(value) <= _LONGEST_STEP else None


def _at(square: Square) -> tuple[str, str, int]:
    return "board", "squares", square.number


def _few(names: list[str]) -> list[str]:
    return [*names[:_NAMED], *(["…"] if len(names) > _NAMED else [])]


def _missing_kinds(types: Types, tree: Tree) -> Iterator[Fault]:
    """A rule looks for the nearest square of a kind, or hands that kind to a procedure, and the board has none."""
    missing = types.rules.kinds.keys() - {square.kind for square in types.rules.squares.values()} - types.given.keys()
    for term in tree.formulas if missing else ():
        calls = (part for part in term.expr.walk() if isinstance(part, Call) and part.name == "nearest")
        for named in (*(call.arguments[0] for call in calls), *[term.expr] * ("with" in term.path[-2:-1])):
            if isinstance(named, TurnName) and named.name in missing and types.of(named, term).tags == Tag.KIND:
                yield Fault(say("no_square_of_kind", kind=named.name), term.path, warning=True)


def faults_in(types: Types, tree: Tree) -> Iterator[Fault]:
    yield from _missing_kinds(types, tree)
    if types.rules.start is None:
        return
    board = _Board(types, tree)
    for square in board.pointing_nowhere:
        yield Fault(say("no_arrow", square=square.id), _at(square))
    loops = list(_loops(board))
    yield from loops
    if not loops:
        find_unreachable = _off_the_track if types.rules.track else _off_the_map
        yield from find_unreachable(board, types.rules.start)


def _loops(board: _Board) -> Iterator[Fault]:
    seen: set[str] = set()
    for name in board.jumps:
        trail = []
        while name not in seen and name in board.jumps and board.jumps[name][1]:
            seen.add(name)
            trail.append(name)
            name = board.jumps[name][0]
        if name in trail:
            loop = trail[trail.index(name) :]
            paths = tuple(_at(board.squares[square]) for square in loop)
            yield Fault(say("jumps_loop", squares=" → ".join([*_few(loop), name]), among=paths), paths[0])


def _off_the_map(board: _Board, start: str) -> Iterator[Fault]:
    """One fault for each island of squares."""
    graph = board.rules.graph
    motions = [use.motion for use in board.tree.effects if use.motion]
    # The compiler names a road to nowhere, which may well be the missing one.
    is_broken = any(end not in board.squares for road in board.rules.board.roads for end in road)
    if graph is None or is_broken or not any(motion.by for motion in motions):
        return
    seen: set[str] = set()

    def unseen_exits(name: str) -> list[str]:
        exits = (*graph.neighbours(name), board.squares[name].to or name)
        return [other for other in exits if other in board.squares and other not in seen]

    def spread(*starts: str) -> list[str]:
        island = list(breadth_first(starts, unseen_exits))
        seen.update(island)
        return island

    reached = spread(start, *filter(None, (board.named(motion.to) for motion in motions)))
    if len(reached) == 1 and all(one.id == start or one.off_road for one in board.squares.values()):
        yield Fault(say("nowhere_to_go"), _at(board.squares[start]))
    for name, square in board.squares.items():
        if name not in seen and not square.off_road:
            yield Fault(say("no_road_to", squares=_few(spread(name))), _at(square))


def _off_the_track(board: _Board, start: str) -> Iterator[Fault]:
    steps, anywhere = _moves(board)
    if not steps:
        return
    landed: set[str] = set()
    resting = list({start, *anywhere})
    rested = set(resting)

    def land(name: str) -> None:
        while name not in landed:
            landed.add(name)
            sent, lands = board.jumps.get(name, (name, False))
            arrow = board.squares[name].to or ""
            if name not in board.jumps and arrow in board.squares:
                landed.add(arrow)
                rest(arrow)
            if not lands:
                landed.update(() if sent in board.jumps else (sent,))
                rest(sent)
                return
            name = sent

    def rest(name: str) -> None:
        if name not in rested:
            rested.add(name)
            resting.append(name)

    for name in anywhere:
        land(name)
    for name in resting:
        for step in steps:
            land(board.walk(name, step))
    last = board.rules.square_ids[-1]
    for name, square in board.squares.items():
        matters = square.kind != board.rules.board.default_kind or square.has_own_effects
        is_reached = name in landed or name in rested or board.tree.squares[name].on_pass
        if not is_reached and (matters or name == last):
            yield Fault(say("never_landed", square=name), _at(square), warning=name != last)


def _moves(board: _Board) -> tuple[set[int], set[str]]:
    """Every count that a pawn may move by, and every square that it may be sent to. No count if that is not known."""
    steps: set[int] = set()
    targets: set[str] = set()
    for use in board.tree.effects:
        motion = use.motion
        if motion is None:
            if GamePart.PAWNS in use.changes:
                return set(), set()
        elif motion.by is not None:
            counts = _counts(board, motion.by) if motion.lands else set()
            if not counts:
                return set(), set()
            steps |= counts
        elif motion.to is not None and not _is_own_arrow(motion.to):
            if (target := board.named(motion.to)) is None:
                return set(), set()
            targets |= set() if use in board.sure else {target}
    return steps, targets


def _counts(board: _Board, term: FormulaNode) -> set[int]:
    """A plain number, or the totals that dice may have given to a name; none if that is not known."""
    if not isinstance(term.expr, TurnName):
        return set() if (step := _step(term)) is None else {step}
    givers = [use for use in board.tree.effects if any(one.name == term.expr.name for one in use.assignments)]
    found: set[int] = set()
    for die, count in {(use.throw[0], _step(use.throw[1])) if use.throw else ("", None) for use in givers}:
        faces = board.rules.dice[die].faces if die in board.rules.dice else ("",)
        are_small = all(type(face) is int and abs(face * (count or 0)) <= _LONGEST_STEP for face in faces)
        if not count or count < 0 or not are_small:
            return set()
        found.update(Dice(set(faces), count).totals())
    return found
