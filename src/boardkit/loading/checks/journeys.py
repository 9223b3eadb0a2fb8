"""Finds squares that no pawn can reach, and jumps that loop for ever.

Rules can do nearly anything, so these checks follow only the moves that are certain to happen. They report nothing
when they cannot tell.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from boardkit.components import Dice
from boardkit.components.graph import breadth_first
from boardkit.engine.model import Square
from boardkit.errors import Fault, first_few
from boardkit.loading.nodes import MESSAGES
from boardkit.rules import queries
from boardkit.rules.formulas.inference import Types
from boardkit.rules.tree import BuiltinName, Call, EffectNode, Field, FormulaNode, Literal, PawnMove, Tree, TurnName
from boardkit.rules.types import GamePart, Tag

_PARTS_THAT_MAY_DIVERT = GamePart.PAWNS | GamePart.FLOW | GamePart.ENDING | GamePart.CARDS
_MAX_STEPS = 100
_MAX_EFFECTS_INSPECTED = 50
_MAX_SQUARES_NAMED = 8


class _BoardJumps:
    def __init__(self, types: Types, tree: Tree) -> None:
        self.rules = types.rules
        self.tree = tree
        self.squares = types.rules.squares
        self.pointing_nowhere: list[Square] = []
        """The squares whose effects send the pawn to `square.to`, but which have no `to`."""
        self.sure: set[EffectNode] = set()
        self.jumps = {name: jump for name, square in self.squares.items() if (jump := self._certain_jump(square))}
        """For each square that always moves a pawn on: the destination, and whether its effects run too."""

    def named(self, formula: FormulaNode | None) -> str | None:
        """The id of the square that a formula names, or None if the formula is more than a square's name."""
        match formula and formula.expr:
            case Literal(name) | TurnName(name) if str(name) in self.squares:
                return str(name)
        return None

    def walk(self, start: str, steps: int) -> str:
        assert self.rules.track is not None
        return str(self.rules.track.walk(int(start), steps).end)

    def _certain_jump(self, square: Square) -> tuple[str, bool] | None:
        for node in islice(queries.in_order(self.tree, self.tree.squares[square.id].on_land), _MAX_EFFECTS_INSPECTED):
            if node.motion is not None:
                target = self._destination(node.motion, square) if queries.is_me(node.motion.player) else None
                self.sure.update([node] if target in self.squares and node.path[0] == "board" else [])
                return (target, node.motion.lands) if target and target in self.squares else None
            if node.branches or node.changes & _PARTS_THAT_MAY_DIVERT:
                break
        return None

    def _destination(self, motion: PawnMove, square: Square) -> str | None:
        if motion.by is not None:
            steps = _constant_steps(motion.by)
            target = self.walk(square.id, steps) if self.rules.track and steps else square.id
            return None if target == square.id else target
        if _is_square_to(motion.to):
            self.pointing_nowhere += [square] if square.to is None else []
            return square.to
        return square.id if motion.to is None else self.named(motion.to)


def _is_square_to(formula: FormulaNode | None) -> bool:
    match formula and formula.expr:
        case Field(BuiltinName("square"), "to"):
            return True
    return False


def _constant_steps(formula: FormulaNode) -> int | None:
    value = queries.constant(formula.expr)
    return value if type(value) is int and abs(value) <= _MAX_STEPS else None


def _path_of_square(square: Square) -> tuple[str, str, int]:
    return "board", "squares", square.number


def _missing_kind_faults(types: Types, tree: Tree) -> Iterator[Fault]:
    """Warns when a rule passes a kind of square to `nearest` or to a procedure, but no square is of that kind."""
    missing = types.rules.kinds.keys() - {square.kind for square in types.rules.squares.values()} - types.given.keys()
    for formula in tree.formulas if missing else ():
        calls = (part for part in formula.expr.walk() if isinstance(part, Call) and part.name == "nearest")
        for named in (*(call.arguments[0] for call in calls), *[formula.expr] * ("with" in formula.path[-2:-1])):
            if isinstance(named, TurnName) and named.name in missing and types.of(named, formula).tags == Tag.KIND:
                yield Fault(MESSAGES("no_square_of_kind", kind=named.name), formula.path, warning=True)


def faults_in(types: Types, tree: Tree) -> Iterator[Fault]:
    yield from _missing_kind_faults(types, tree)
    if types.rules.start is None:
        return
    board = _BoardJumps(types, tree)
    for square in board.pointing_nowhere:
        yield Fault(MESSAGES("no_arrow", square=square.id), _path_of_square(square))
    loops = list(_jump_loop_faults(board))
    yield from loops
    if not loops:
        find_unreachable = _unreachable_on_track if types.rules.track else _unreachable_on_map
        yield from find_unreachable(board, types.rules.start)


def _jump_loop_faults(board: _BoardJumps) -> Iterator[Fault]:
    seen: set[str] = set()
    for name in board.jumps:
        trail = []
        while name not in seen and name in board.jumps and board.jumps[name][1]:
            seen.add(name)
            trail.append(name)
            name = board.jumps[name][0]
        if name in trail:
            loop = trail[trail.index(name) :]
            paths = tuple(_path_of_square(board.squares[square]) for square in loop)
            shown = " → ".join([*first_few(loop, _MAX_SQUARES_NAMED), name])
            yield Fault(MESSAGES("jumps_loop", squares=shown, among=paths), paths[0])


def _unreachable_on_map(board: _BoardJumps, start: str) -> Iterator[Fault]:
    """Yields one fault for each connected group of squares that cannot be reached from the start."""
    graph = board.rules.graph
    motions = [node.motion for node in board.tree.effects if node.motion]
    # A road to an unknown square is reported elsewhere. It may be the missing link, so this check is skipped.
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
        yield Fault(MESSAGES("nowhere_to_go"), _path_of_square(board.squares[start]))
    for name, square in board.squares.items():
        if name not in seen and not square.off_road:
            if not board.rules.board.roads:
                yield Fault(MESSAGES("no_roads"), ("board", "roads"))
                return
            cut_off = first_few(spread(name), _MAX_SQUARES_NAMED)
            yield Fault(MESSAGES("no_road_to", squares=cut_off), _path_of_square(square))


def _unreachable_on_track(board: _BoardJumps, start: str) -> Iterator[Fault]:
    steps, anywhere = _possible_moves(board)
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
            yield Fault(MESSAGES("never_landed", square=name), _path_of_square(square), warning=name != last)


def _possible_moves(board: _BoardJumps) -> tuple[set[int], set[str]]:
    """Every number of steps that a pawn may move, and every square it may be sent to. Both are empty if unknown."""
    steps: set[int] = set()
    targets: set[str] = set()
    for node in board.tree.effects:
        motion = node.motion
        if motion is None:
            if GamePart.PAWNS in node.changes:
                return set(), set()
        elif motion.by is not None:
            counts = _possible_steps(board, motion.by) if motion.lands else set()
            if not counts:
                return set(), set()
            steps |= counts
        elif motion.to is not None and not _is_square_to(motion.to):
            if (target := board.named(motion.to)) is None:
                return set(), set()
            targets |= set() if node in board.sure else {target}
    return steps, targets


def _possible_steps(board: _BoardJumps, formula: FormulaNode) -> set[int]:
    """The values that a number of steps can take: a constant, or the totals of a roll. Empty if unknown."""
    if not isinstance(formula.expr, TurnName):
        return set() if (step := _constant_steps(formula)) is None else {step}
    givers = [node for node in board.tree.effects if any(one.name == formula.expr.name for one in node.assignments)]
    found: set[int] = set()
    throws = {(node.throw[0], _constant_steps(node.throw[1])) if node.throw else ("", None) for node in givers}
    for die, count in throws:
        faces = board.rules.dice[die].faces if die in board.rules.dice else ("",)
        are_small = all(type(face) is int and abs(face * (count or 0)) <= _MAX_STEPS for face in faces)
        if not count or count < 0 or not are_small:
            return set()
        found.update(Dice(set(faces), count).totals())
    return found
