"""Moving pieces along their routes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from operator import attrgetter
from typing import NamedTuple

from boardkit.components.route import Way
from boardkit.engine.model import PieceGroup, PieceId, Seat, SquareId
from boardkit.engine.program import Block
from boardkit.engine.state import HERE
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, Effect, compiler_of, gives, node_of, typed
from boardkit.rules.effects.builtin import builtin, has_one_of
from boardkit.rules.effects.choices import choose_one, offer_squares
from boardkit.rules.effects.movement import charge_for_long_move, stand_on
from boardkit.rules.effects.options import prompt_of
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas import values
from boardkit.rules.formulas.codegen import formula_node
from boardkit.rules.queries import reads_bound_names
from boardkit.rules.types import Tag, Type
from boardkit.rules.words import Prompt, Words

PASS = "pass"
_PIECE_TYPE, _SQUARE_TYPE = Type(Tag.PIECE, None), Type(Tag.SQUARE, None)
_MOVE_LENGTH_BEFORE_WORK_LIMIT = 30
_MAX_CACHED_MOVES = 10_000


class _PieceMove(NamedTuple):
    """A legal move for the identical pieces on one square. It names no one piece, so they stay interchangeable."""

    group: str
    steps_from_start: int
    square: str
    """Moves sort by these three fields, so their order does not depend on which of two identical pieces is ahead."""
    move: str
    ways: tuple[Way, ...]


_id_of_move = attrgetter("move")


def _piece_move(group: PieceGroup, square: str, ways: tuple[Way, ...]) -> _PieceMove:
    return _PieceMove(group.id, group.route.from_start[square], square, f"piece:{group.id}:{square}", ways)


def _group_and_square(table: Table, piece: PieceId) -> str:
    return f"{piece.rpartition('.')[0]}:{table.state.pieces[piece]}"


def _pieces_argument(effect: Effect, key: str, default: str | None = None) -> Callable[[Table], tuple[PieceId, ...]]:
    if not effect.rules.pieces:
        effect.fault(None, MESSAGES("no_pieces"))
    return typed(effect, key, default, values.many(values.piece), Tag.PIECE | Tag.LIST)


def _declare_piece_moves(effect: Effect) -> None:
    sets = effect.rules.piece_sets
    counts = range(effect.rules.min_players, effect.rules.max_players + 1)
    routes = dict.fromkeys((group.id, group.route) for seats in counts for group in sets[seats].groups.values())
    effect.once("pieces", lambda: effect.offers(f"piece:{name}:{at}" for name, route in routes for at in route.squares))


@builtin("choose_piece", reads="pawns", strict=True)
def choose_piece(effect: Effect) -> Action:
    _declare_piece_moves(effect)
    return choose_one(
        effect, "piece", "piece", Tag.PIECE, _pieces_argument(effect, "among", "pieces()"), _group_and_square
    )


@builtin("send_back", changes="pawns", strict=True)
def send_back(effect: Effect) -> Action:
    pieces = _pieces_argument(effect, "pieces")
    node_of(effect).captures = True

    def send(table: Table, _: None) -> None:
        for piece in pieces(table):
            start = table.config.pieces.group_of[piece].route.start
            if table.state.pieces[piece] != start:
                _move_and_log(table, piece, [start], {"jump": True, "sent_back": True})

    return send


def _seat_of(table: Table, piece: PieceId) -> Seat:
    """The piece's owner or, for a shared piece, the seat that is moving it."""
    owner = table.config.pieces.group_of[piece].seat
    return table.me if owner is None else owner


def _move_and_log(table: Table, piece: PieceId, path: Sequence[str], how: Mapping[str, object]) -> None:
    places, group, end = table.state.pieces, table.config.pieces.group_of[piece], SquareId(path[-1])
    start, places[piece] = places[piece], end
    if group.route.home in (start, end):
        table.may_be_home = True
    seat = table.me if group.seat is None else group.seat
    table.emit({"type": "move", "seat": seat, "piece": piece, "start": start, "path": [*path], **how})


def _legal_move_finder(effect: Effect) -> Callable[[Table, Sequence[PieceId]], dict[PieceId, _PieceMove]]:
    """Returns the function that finds the legal moves of some pieces. The first of identical pieces stands for all."""
    arguments, bound = effect.arguments, {"piece": _PIECE_TYPE, "target": _SQUARE_TYPE}
    has_one_of(effect, "by", "to")
    jumps = "to" in arguments
    counts = typed(effect, "by", 0, values.many(values.whole_number), Tag.NUMBER | Tag.LIST, {"piece": _PIECE_TYPE})
    targets = typed(effect, "to", None, values.many(values.square), Tag.SQUARE | Tag.LIST, {"piece": _PIECE_TYPE})
    unless = effect.test("unless", False, bound | {"path": _SQUARE_TYPE.listed})
    stop_at = effect.test("stop_at", False, bound) if "stop_at" in arguments else None
    length_depends_on_piece = reads_bound_names(formula_node(counts))

    def stops(table: Table, square: str) -> object:
        table.spend(10)
        table.bound["target"] = square
        return stop_at and stop_at(table)

    def possible_ways(table: Table, piece: PieceId, lengths: Sequence[int]) -> tuple[Way, ...]:
        at, route = table.state.pieces[piece], table.config.pieces.group_of[piece].route
        ways: tuple[Way, ...] = ()
        for target in targets(table) if jumps else ():
            if target not in route.squares:
                raise RuleError(MESSAGES("off_route", square=target, piece=piece))
            ways += (Way(0, (target,)),)
        for count in lengths:
            if abs(count) >= _MOVE_LENGTH_BEFORE_WORK_LIMIT:
                charge_for_long_move(table, count)
                table.spend(abs(count) * len(route.squares) // _MOVE_LENGTH_BEFORE_WORK_LIMIT)
            ways += route.ways(at, count, stop_at and partial(stops, table))
        return ways

    @lru_cache(_MAX_CACHED_MOVES)
    def fixed_move(group: PieceGroup, square: str, lengths: tuple[int, ...]) -> _PieceMove | None:
        """The move before `unless` is applied, where it is one short move whose ways depend on the route alone."""
        if stop_at or len(lengths) != 1 or abs(lengths[0]) >= _MOVE_LENGTH_BEFORE_WORK_LIMIT:
            return None
        return _piece_move(group, square, group.route.ways(square, lengths[0]))

    def allowed_ways(table: Table, ways: Sequence[Way]) -> tuple[Way, ...]:
        legal: dict[str, Way] = {}
        table.spend(10 * len(ways))
        for way in ways:
            table.bound["target"], table.bound["path"] = way.path[-1], way.path
            if not unless(table):
                legal.setdefault(way.path[-1], way)
        return tuple(legal.values())

    def legal_moves(table: Table, pieces: Sequence[PieceId]) -> dict[PieceId, _PieceMove]:
        names, places, groups = table.bound, table.state.pieces, table.config.pieces.group_of
        tried, legal, lengths = set(), {}, None
        table.spend(len(places) + 10 * len(pieces))
        for piece in pieces:
            group, square = origin = groups[piece], places[piece]
            if origin in tried:
                continue
            tried.add(origin)
            names["piece"] = piece
            if lengths is None or length_depends_on_piece:
                lengths = () if jumps else counts(table)
            move = fixed_move(group, square, lengths)
            if move is None or len(move.ways) > 1:
                if ways := allowed_ways(table, move.ways if move else possible_ways(table, piece, lengths)):
                    legal[piece] = _piece_move(group, square, ways)
            elif move.ways:
                path = names["path"] = move.ways[0].path
                names["target"] = path[-1]
                if not unless(table):
                    legal[piece] = move
        return legal

    return legal_moves


def _piece_mover(effect: Effect) -> Callable[[Table, PieceId, Way], None]:
    """Returns a function that moves a piece, then runs the passed squares' effects, `then`, and the last square's."""
    then, lands, jumps = effect.effects("then"), effect.arguments.get("land", True), "to" in effect.arguments
    squares, effects = effect.rules.squares, compiler_of(effect).program.square_effects

    @cache
    def has_pass_effects() -> bool:
        return any(one.on_pass for one in effects.values())

    def enter(table: Table, piece: PieceId, square: str, block: Block) -> None:
        names = table.state.locals
        table.push(leave, (table.me, names.get(HERE)))
        table.me, names["piece"] = _seat_of(table, piece), piece
        stand_on(table, (table.me, square))
        table.run(block)

    @effect.step
    def leave(table: Table, outside: tuple[Seat, tuple[int, str] | None]) -> None:
        table.me = outside[0]
        stand_on(table, outside[1])

    @effect.step
    def visit(table: Table, where: tuple[PieceId, SquareId, bool]) -> None:
        piece, square, stops = where
        enter(table, piece, square, effects[square].on_stop if stops else effects[square].on_pass)

    @effect.step
    def land(table: Table, where: tuple[PieceId, SquareId]) -> None:
        piece, square = where
        # An effect met on the way may already have sent the piece elsewhere.
        if table.state.pieces[piece] == square:
            seat, kind = _seat_of(table, piece), squares[square].kind
            table.events.append({"type": "land", "seat": seat, "piece": piece, "square": square, "kind": kind})
            if effects[square].on_land:
                enter(table, piece, square, effects[square].on_land)

    def go(table: Table, piece: PieceId, way: Way) -> None:
        steps, path = way
        names, agenda = table.state.locals, table.state.agenda
        names["piece"], names["target"], names["last_move"] = piece, path[-1], steps
        by_another = {} if table.config.pieces.group_of[piece].seat in (table.me, None) else {"by": table.me}
        _move_and_log(table, piece, path, {"jump": True, **by_another} if jumps else by_another)
        if lands:
            agenda.append((land, (piece, path[-1])))
        if effects[path[-1]].on_stop:
            table.push(visit, (piece, path[-1], True))
        agenda += then
        if has_pass_effects():
            agenda += [(visit, (piece, square, False)) for square in path[-2::-1] if effects[square].on_pass]

    return go


@builtin("move_piece", reads="pawns", changes="pawns", strict=True)
def move_piece(effect: Effect) -> Action:
    gives(effect, "piece", Tag.PIECE, none_if="none.no_piece")
    gives(effect, "target", Tag.SQUARE, none_if="none.no_piece")
    gives(effect, "last_move", Tag.NUMBER, always=False)
    node_of(effect).names_read.append("piece")
    among = _pieces_argument(effect, "among", "pieces()")
    chooser, otherwise = effect.player("player"), effect.effects("else")
    legal_moves, go, question = _legal_move_finder(effect), _piece_mover(effect), prompt_of(effect, "ask.move_piece")
    may_pass, always_ask = effect.arguments.get("may_pass", False), effect.arguments.get("ask", False)
    _declare_piece_moves(effect)
    offer_squares(effect)
    effect.offers([PASS] * may_pass)

    def piece_for(table: Table, option: _PieceMove) -> PieceId:
        places, groups = table.state.pieces, table.config.pieces.group_of
        for piece in among(table):
            if places[piece] == option.square and groups[piece].id == option.group:
                return piece
        raise AssertionError(option)

    def stay(table: Table) -> None:
        table.state.locals.update(piece=None, target=None)
        table.run(otherwise)

    def set_off(table: Table, seat: Seat, piece: PieceId, option: _PieceMove) -> None:
        if len(option.ways) == 1:
            go(table, piece, option.ways[0])
        else:
            moves = tuple([f"square:{way.path[-1]}" for way in option.ways])
            table.ask(seat, "fork", moves, chosen_way, option, ask_way)

    @effect.step
    def chosen(table: Table, asked: tuple[Seat, tuple[_PieceMove, ...]], move: str) -> None:
        seat, options = asked
        for option in options:
            if option.move == move:
                return set_off(table, seat, piece_for(table, option), option)
        table.emit({"type": "pass", "seat": seat})
        return stay(table)

    @effect.step
    def chosen_way(table: Table, option: _PieceMove, move: str) -> None:
        way = next(way for way in option.ways if f"square:{way.path[-1]}" == move)
        go(table, piece_for(table, option), way)

    @effect.step
    def ask_piece(table: Table, asked: tuple[Seat, tuple[_PieceMove, ...]], words: Words) -> Prompt:
        moves = {
            option.move: _describe_piece_move(table, piece_for(table, option), option, words) for option in asked[1]
        }
        return Prompt(question(table, words), moves=moves)

    @effect.step
    def ask_way(table: Table, option: _PieceMove, words: Words) -> Prompt:
        return Prompt(words.say("ask.fork"))

    def start(table: Table, _: None) -> None:
        options = legal_moves(table, among(table))
        seat = chooser(table)
        if not options:
            # Log this only for the first of several blocked moves, and not if the pack's `else` handles it.
            if not otherwise and table.state.locals.get("piece", True) is not None:
                table.events.append({"type": "cannot_move", "seat": seat})
            stay(table)
        elif len(options) == 1 and not may_pass and not always_ask:
            set_off(table, seat, *options.popitem())
        else:
            in_order = tuple(sorted(options.values()))
            moves = (*map(_id_of_move, in_order), *[PASS] * may_pass)
            table.ask(seat, "piece", moves, chosen, (seat, in_order), ask_piece)

    return start


def _describe_piece_move(table: Table, piece: PieceId, option: _PieceMove, words: Words) -> dict[str, object]:
    groups, at = table.config.pieces.group_of, table.state.pieces[piece]
    group, ends = groups[piece], [way.path[-1] for way in option.ways]
    is_waiting = at == group.route.start and at in group.route.resting
    key = "enter" if is_waiting else "home" if ends == [group.route.home] else "on"
    label = words.say(f"piece.{key}", piece=words.piece(piece), start=words.square(at), ends=[*map(words.square, ends)])
    met = [
        words.piece(other, with_owner=True)
        for other, square in table.state.pieces.items()
        if square in ends and groups[other] is not group and square not in groups[other].route.resting
    ]
    return {
        "label": words.say("piece.meets", move=label, pieces=list(dict.fromkeys(met))) if met else label,
        "piece": piece,
        "ends": ends,
    }
