"""Moving pieces along their routes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from boardkit.components.route import Way
from boardkit.engine.model import PackData
from boardkit.engine.program import Block
from boardkit.engine.state import HERE
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, BuiltinEffect
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.effects.choices import choose_one
from boardkit.rules.effects.movement import charge_for_long_move, stand_on
from boardkit.rules.effects.options import prompt_of
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas import values
from boardkit.rules.types import Tag, Type
from boardkit.rules.words import Prompt, Words

PASS = "pass"
_PIECE, _SQUARE = Type(Tag.PIECE, None), Type(Tag.SQUARE, None)
_QUICK = 30


class _Option(NamedTuple):
    """A move that is open to the alike pieces on one square. It names none, so that they stay alike."""

    move: str
    ways: tuple[Way, ...]


def _spelt(table: Table, piece: str) -> str:
    return f"{piece.rpartition('.')[0]}:{table.state.pieces[piece]}"


def _offer_pieces(effect: BuiltinEffect) -> None:
    sets = effect.rules.piece_sets
    counts = range(effect.rules.min_players, effect.rules.max_players + 1)
    routes = dict.fromkeys((group.id, group.route) for seats in counts for group in sets[seats].groups.values())
    effect.once("pieces", lambda: effect.offers(f"piece:{name}:{at}" for name, route in routes for at in route.squares))


@builtin("choose_piece", reads="pawns")
def choose_piece(effect: BuiltinEffect) -> Action:
    effect.be_strict()
    _offer_pieces(effect)
    return choose_one(effect, "piece", "piece", Tag.PIECE, effect.pieces("among", "pieces()"), _spelt)


@builtin("send_back", changes="pawns")
def send_back(effect: BuiltinEffect) -> Action:
    effect.be_strict()
    pieces = effect.pieces("pieces")
    effect.node.captures = True

    def send(table: Table, _: None) -> None:
        for piece in pieces(table):
            start = table.config.pieces.group_of[piece].route.start
            if table.state.pieces[piece] != start:
                _put(table, piece, [start], {"jump": True, "sent_back": True})

    return send


def _seat_of(table: Table, piece: str) -> int:
    """Its owner or, for a shared piece, whoever moves it."""
    owner = table.config.pieces.group_of[piece].seat
    return table.me if owner is None else owner


def _put(table: Table, piece: str, path: list[str], how: Mapping[str, object]) -> None:
    start, table.state.pieces[piece] = table.state.pieces[piece], path[-1]
    table.emit({"type": "move", "seat": _seat_of(table, piece), "piece": piece, "start": start, "path": path, **how})


def _finder(effect: BuiltinEffect) -> Callable[[Table, str], tuple[Way, ...]]:
    """Gives the function that lists the legal ways of one piece."""
    arguments, bound = effect.arguments, {"piece": _PIECE, "target": _SQUARE}
    if ("by" in arguments) == ("to" in arguments):
        effect.fault(None, MESSAGES("one_of_two", one="by", other="to"))
    jumps = "to" in arguments
    counts = effect.typed("by", 0, values.whole_number, Tag.NUMBER | Tag.LIST, {"piece": _PIECE})
    targets = effect.typed("to", None, values.square, Tag.SQUARE | Tag.LIST, {"piece": _PIECE})
    unless = effect.test("unless", False, bound | {"path": _SQUARE.listed})
    stop_at = effect.test("stop_at", False, bound) if "stop_at" in arguments else None

    def stops(table: Table, square: str) -> PackData:
        table.spend(10)
        table.bound["target"] = square
        return stop_at and stop_at(table)

    def legal_ways(table: Table, piece: str) -> tuple[Way, ...]:
        names, at, route = table.bound, table.state.pieces[piece], table.config.pieces.group_of[piece].route
        names["piece"] = piece
        ways: list[Way] = []
        if jumps:
            for target in targets(table):
                if target not in route.squares:
                    raise RuleError(MESSAGES("off_route", square=target, piece=piece))
                ways.append(Way(0, (target,)))
        else:
            for count in counts(table):
                if not -_QUICK < count < _QUICK:
                    charge_for_long_move(table, count)
                    table.spend(abs(count) * len(route.squares) // _QUICK)
                ways += route.ways(at, count, stop_at and partial(stops, table))
        legal: dict[str, Way] = {}
        for way in ways:
            names["target"], names["path"] = way.path[-1], way.path
            if not unless(table):
                legal.setdefault(way.path[-1], way)
        table.spend(10 * len(ways))
        return tuple(legal.values())

    return legal_ways


def _arrival(effect: BuiltinEffect) -> Callable[[Table, str, Way], None]:
    """Gives the function that moves a piece, then runs: the squares passed, `then`, and the square reached."""
    then, lands, jumps = effect.effects("then"), effect.arguments.get("land", True), "to" in effect.arguments
    squares, effects = effect.rules.squares, effect.program.square_effects

    def enter(table: Table, piece: str, square: str, block: Block) -> None:
        names = table.state.locals
        table.push(leave, (table.me, names.get(HERE)))
        table.me, names["piece"] = _seat_of(table, piece), piece
        stand_on(table, (table.me, square))
        table.run(block)

    @effect.step
    def leave(table: Table, outside: tuple[int, tuple[int, str] | None]) -> None:
        table.me = outside[0]
        stand_on(table, outside[1])

    @effect.step
    def visit(table: Table, where: tuple[str, str, bool]) -> None:
        piece, square, stops = where
        enter(table, piece, square, effects[square].on_stop if stops else effects[square].on_pass)

    @effect.step
    def land(table: Table, where: tuple[str, str]) -> None:
        piece, square = where
        # An effect met on the way may already have sent it elsewhere.
        if table.state.pieces[piece] == square:
            seat, kind = _seat_of(table, piece), squares[square].kind
            table.events.append({"type": "land", "seat": seat, "piece": piece, "square": square, "kind": kind})
            if effects[square].on_land:
                enter(table, piece, square, effects[square].on_land)

    def go(table: Table, piece: str, way: Way) -> None:
        steps, path = way
        names = table.state.locals
        names["piece"], names["target"], names["last_move"] = piece, path[-1], steps
        _put(
            table,
            piece,
            [*path],
            ({"jump": True} if jumps else {}) | ({} if _seat_of(table, piece) == table.me else {"by": table.me}),
        )
        if lands:
            table.push(land, (piece, path[-1]))
        if effects[path[-1]].on_stop:
            table.push(visit, (piece, path[-1], True))
        table.run(then)
        for square in path[-2::-1]:
            if effects[square].on_pass:
                table.push(visit, (piece, square, False))

    return go


@builtin("move_piece", reads="pawns", changes="pawns")
def move_piece(effect: BuiltinEffect) -> Action:
    effect.be_strict()
    effect.names("piece", Tag.PIECE, none_if="none.no_piece")
    effect.names("target", Tag.SQUARE, none_if="none.no_piece")
    effect.names("last_move", Tag.NUMBER)
    among, chooser, otherwise = effect.pieces("among", "pieces()"), effect.player("player"), effect.effects("else")
    legal_ways, go, question = _finder(effect), _arrival(effect), prompt_of(effect, "ask.move_piece")
    may_pass, always_ask = effect.arguments.get("may_pass", False), effect.arguments.get("ask", False)
    _offer_pieces(effect)
    effect.once("squares", lambda: effect.offers(f"square:{square}" for square in effect.rules.squares))
    effect.offers([PASS] * may_pass)

    def piece_for(table: Table, move: str) -> str:
        return next(piece for piece in among(table) if "piece:" + _spelt(table, piece) == move)

    def stay(table: Table) -> None:
        table.state.locals.update(piece=None, target=None)
        table.run(otherwise)

    def set_off(table: Table, seat: int, option: _Option) -> None:
        if len(option.ways) == 1:
            go(table, piece_for(table, option.move), option.ways[0])
        else:
            moves = tuple([f"square:{way.path[-1]}" for way in option.ways])
            table.ask(seat, "fork", moves, chosen_way, option, ask_way)

    @effect.step
    def chosen(table: Table, asked: tuple[int, tuple[_Option, ...]], move: str) -> None:
        seat, options = asked
        if move == PASS:
            table.emit({"type": "pass", "seat": seat})
            stay(table)
        else:
            set_off(table, seat, next(option for option in options if option.move == move))

    @effect.step
    def chosen_way(table: Table, option: _Option, move: str) -> None:
        way = next(way for way in option.ways if f"square:{way.path[-1]}" == move)
        go(table, piece_for(table, option.move), way)

    @effect.step
    def ask_piece(table: Table, asked: tuple[int, tuple[_Option, ...]], words: Words) -> Prompt:
        moves = {option.move: _described(table, piece_for(table, option.move), option, words) for option in asked[1]}
        return Prompt(question(table, words), moves=moves)

    @effect.step
    def ask_way(table: Table, option: _Option, words: Words) -> Prompt:
        return Prompt(words.say("ask.fork"))

    def start(table: Table, _: None) -> None:
        tried, options = set(), []
        for piece in among(table):
            move = "piece:" + _spelt(table, piece)
            if move not in tried:
                tried.add(move)
                if ways := legal_ways(table, piece):
                    options.append(_Option(move, ways))
        seat = chooser(table)
        if not options:
            # Told once, and not where the pack has its own words for it.
            if not otherwise and table.state.locals.get("piece", True) is not None:
                table.events.append({"type": "cannot_move", "seat": seat})
            stay(table)
        elif len(options) == 1 and not may_pass and not always_ask:
            set_off(table, seat, options[0])
        else:
            # Sorted, so that the moves do not depend on which of two alike pieces is ahead.
            options.sort(key=lambda option: _order(table, option.move))
            moves = (*[option.move for option in options], *[PASS] * may_pass)
            table.ask(seat, "piece", moves, chosen, (seat, tuple(options)), ask_piece)

    return start


def _order(table: Table, move: str) -> tuple[str, int, str]:
    _, group, square = move.split(":")
    return group, table.config.pieces.groups[group].route.from_start[square], square


def _described(table: Table, piece: str, option: _Option, words: Words) -> dict[str, object]:
    group, at, ends = (
        table.config.pieces.group_of[piece],
        table.state.pieces[piece],
        [way.path[-1] for way in option.ways],
    )
    key = (
        "enter"
        if at == group.route.start and at in group.route.resting
        else "home"
        if ends == [group.route.home]
        else "on"
    )
    label = words.say(f"piece.{key}", piece=words.piece(piece), start=words.square(at), ends=[*map(words.square, ends)])
    groups = table.config.pieces.group_of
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
