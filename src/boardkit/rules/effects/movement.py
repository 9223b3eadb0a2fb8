"""Moving pawns, and applying the squares that they pass and reach."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from boardkit.components import Graph, Track
from boardkit.engine import limits
from boardkit.engine.events import MoveEvent
from boardkit.engine.model import Seat, SquareId
from boardkit.engine.program import Compiled
from boardkit.engine.state import HERE
from boardkit.engine.table import Table
from boardkit.errors import RuleError, first_few
from boardkit.rules.effect import Action, Effect, compiler_of, gives, node_of
from boardkit.rules.effects.builtin import acting_as, builtin
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import formula_node
from boardkit.rules.tree import PawnMove
from boardkit.rules.types import Tag
from boardkit.rules.words import Prompt, Words
from boardkit.text.grammar import joined

_MAX_DESTINATIONS_IN_LABEL = 6
_MAX_STEPS_PREVIEWED = 100


class Arrival:
    """Schedules the effects that follow a move: those of the squares passed, then those of the square reached."""

    def __init__(self, effect: Effect) -> None:
        if effect.rules.start is None:
            effect.fault(None, MESSAGES("no_pawns" if effect.rules.squares else "no_board"))
        self._squares = effect.rules.squares
        self._square_effects = compiler_of(effect).program.square_effects
        self._has_pass_or_stop_effects = compiler_of(effect).types.visits_squares
        self.lands: bool = effect.arguments.get("land", True)
        self.act_for, self._land_step = acting_as(effect), effect.step(self.land)
        self._visit_step, self._leave_step = effect.step(self._visit_square), effect.step(stand_on)

    def arrive(self, table: Table, seat: Seat, path: list[SquareId]) -> None:
        if seat != table.me:
            self.act_for(table, seat)
        if self._has_pass_or_stop_effects:
            self._schedule_path(table, path)
        elif self.lands:
            self.land(table, path[-1])

    def _schedule_path(self, table: Table, path: list[SquareId]) -> None:
        stand_on(table, None)
        if self.lands:
            table.push(self._land_step, path[-1])
        if self._square_effects[path[-1]].on_stop:
            table.push(self._visit_step, (path[-1], True))
        for square in path[-2::-1]:
            if self._square_effects[square].on_pass:
                table.push(self._visit_step, (square, False))

    def _visit_square(self, table: Table, visit: tuple[str, bool]) -> None:
        square, stops = visit
        table.push(self._leave_step, table.state.locals.get(HERE))
        stand_on(table, (table.me, square))
        table.run(self._square_effects[square].on_stop if stops else self._square_effects[square].on_pass)

    def land(self, table: Table, square: SquareId) -> None:
        seat, state = table.me, table.state
        # An effect met on the way may already have sent the pawn elsewhere.
        if state.squares[seat] == square:
            table.events.append({"type": "land", "seat": seat, "square": square, "kind": self._squares[square].kind})
            state.agenda += self._square_effects[square].on_land


def stand_on(table: Table, visit: tuple[int, str] | None) -> None:
    """Makes `square` mean a visited square for one seat. With None, it means the pawn's own square again."""
    if visit is None:
        table.state.locals.pop(HERE, None)
    else:
        table.state.locals[HERE] = visit


@builtin("move", reads="pawns", changes="pawns")
def move(effect: Effect) -> Action:
    by, player, arrival = effect.number("by"), effect.player("player"), Arrival(effect)
    gives(effect, "last_move", Tag.NUMBER)
    graph, track = effect.rules.graph, effect.rules.track
    u_turns = effect.test("u_turns", False) if graph else None
    motion = PawnMove(formula_node(player), by=formula_node(by), lands=arrival.lands)
    node_of(effect).motion = motion._replace(u_turns=u_turns and formula_node(u_turns))
    go = (
        _map_mover(effect, graph, arrival, u_turns)
        if graph and u_turns
        else _track_mover(effect, track or Track(1), arrival)
    )

    def start(table: Table, _: None) -> None:
        steps = by(table)
        if not -100 < steps < 100:
            charge_for_long_move(table, steps)
        go(table, player(table), steps)

    return start


def charge_for_long_move(table: Table, steps: int) -> None:
    if abs(steps) > limits.MOVE_LENGTH:
        raise RuleError(MESSAGES("move_too_long", limit=limits.MOVE_LENGTH))
    table.spend(abs(steps))


def _track_mover(effect: Effect, track: Track, arrival: Arrival) -> Callable[[Table, Seat, int], None]:
    ids, squares, last = effect.rules.square_ids, effect.rules.squares, track.length

    def walk(table: Table, seat: Seat, steps: int) -> None:
        state = table.state
        start = squares[state.squares[seat]].number
        if 0 < steps <= last - start:
            path = ids[start + 1 : start + steps + 1]
            table.events.append({"type": "move", "seat": seat, "path": path})
        else:
            walked = track.walk(start, steps)
            path = [ids[number] for number in walked.path]
            way = {"back" if steps < 0 else "bounced": True} if walked.backwards and path else {}
            table.emit({"type": "move", "seat": seat, "path": path, **way})
            steps = -abs(steps) if walked.backwards else steps
        state.locals["last_move"] = steps
        if path:
            state.squares[seat] = path[-1]
            arrival.arrive(table, seat, path)

    return walk


class _MapMoveInProgress(NamedTuple):
    """A move in progress on a map, waiting at a crossroads. The pawn's square changes only when the move ends."""

    seat: Seat
    at: SquareId
    came_from: SquareId | None
    left: int
    path: tuple[SquareId, ...]
    u_turns: bool


def _map_mover(effect: Effect, graph: Graph, arrival: Arrival, u_turns: Compiled) -> Callable[[Table, Seat, int], None]:
    effect.once("roads", lambda: effect.offers(f"road:{square}" for square in graph.squares))

    @cache
    def exits_and_moves(at: str, behind: str | None, free: bool) -> tuple[Sequence[str], tuple[str, ...]]:
        exits = graph.exits(at, behind, free)
        return exits, tuple(["road:" + road for road in exits])

    def drive(
        table: Table,
        seat: Seat,
        at: SquareId,
        behind: SquareId | None,
        left: int,
        path: tuple[SquareId, ...],
        free: bool,
    ) -> None:
        entered = [*path]
        while left:
            exits, moves = exits_and_moves(at, behind, free)
            if len(exits) > 1:
                waiting = _MapMoveInProgress(seat, at, behind, left, tuple(entered), free)
                table.show(scene, waiting)
                table.ask(seat, "road", moves, turn, waiting, prompt)
                return
            if not exits:
                break
            at, behind, left = SquareId(exits[0]), at, left - 1
            entered.append(at)
        state = table.state
        state.squares[seat], state.came_from[seat], state.scene = at, behind, None
        table.events.append({"type": "move", "seat": seat, "path": entered})
        if entered:
            arrival.arrive(table, seat, entered)

    @effect.step
    def turn(table: Table, so_far: _MapMoveInProgress, move: str) -> None:
        road = SquareId(move.removeprefix("road:"))
        drive(table, so_far.seat, road, so_far.at, so_far.left - 1, (*so_far.path, road), so_far.u_turns)

    @effect.step
    def prompt(table: Table, so_far: _MapMoveInProgress, words: Words) -> Prompt:
        moves = {}
        for road in graph.exits(so_far.at, so_far.came_from, so_far.u_turns):
            foreseen = so_far.left <= _MAX_STEPS_PREVIEWED
            ends = graph.ends(road, so_far.left - 1, so_far.at, so_far.u_turns) if foreseen else ()
            labels = [destination_label(end, words) for end in ends[: _MAX_DESTINATIONS_IN_LABEL + 1]]
            listed = first_few(labels, _MAX_DESTINATIONS_IN_LABEL) or ["…"]
            key = "move.road.last" if so_far.left == 1 else "move.road"
            own_word = "move.road.or" in words.rules.messages
            either = words.say("move.road.or").join(listed) if own_word else joined(listed, "or", words.lang)
            label = words.say(key, road=words.square(road), ends=either)
            moves[f"road:{road}"] = {"label": label, "ends": list(ends)}
        return Prompt(words.say("ask.road", square=words.square(so_far.at), left=so_far.left), moves=moves)

    @effect.step
    def scene(table: Table, so_far: _MapMoveInProgress, words: Words, viewer: int | None) -> dict[str, object]:
        title = words.say("scene.drive", seat=words.holder(so_far.seat), square=words.square(so_far.at))
        place = {"seat": so_far.seat, "square": so_far.at, "came_from": so_far.came_from, "left": so_far.left}
        return {"kind": "drive", "title": title, "lines": [], "path": list(so_far.path), **place}

    def set_off(table: Table, seat: Seat, steps: int) -> None:
        state = table.state
        at, behind = state.squares[seat], state.came_from[seat]
        state.locals["last_move"] = steps
        if steps < 0 and behind is not None:
            drive(table, seat, behind, at, -steps - 1, (behind,), bool(u_turns(table)))
        else:
            drive(table, seat, at, behind, abs(steps), (), bool(u_turns(table)))

    return set_off


def destination_label(square: str, words: Words) -> str:
    """A square's name, followed by its kind or by the card that is sold there."""
    name, kind = words.square(square), words.kind(square)
    card = words.rules.squares[square].card
    if card is not None:
        price = words.rules.cards[card].price
        parts = [kind if words.card(card) == name else words.card(card), None if price is None else words.money(price)]
        kind = ", ".join(part for part in parts if part)
    return f"{name} ({kind})" if kind and kind != name else name


@builtin("go_to", changes="pawns")
def go_to(effect: Effect) -> Action:
    target, player, arrival = effect.square("square"), effect.player("player"), Arrival(effect)
    node_of(effect).motion = PawnMove(formula_node(player), to=formula_node(target), lands=arrival.lands)
    squares, track = effect.rules.squares, effect.rules.track
    # On a track that loops, a lower number may well lie ahead.
    has_direction = track is not None and track.overshoot != "wrap"

    def jump(table: Table, _: None) -> None:
        square, seat, state = target(table), player(table), table.state
        if square is not None:
            path = [square]
            event: MoveEvent = {"type": "move", "seat": seat, "path": path, "jump": True}
            if has_direction and squares[square].number < squares[state.squares[seat]].number:
                event["back"] = True
            state.squares[seat], state.came_from[seat] = square, None
            table.events.append(event)
            arrival.arrive(table, seat, path)

    return jump


@builtin("land", reads="pawns", changes="pawns")
def land(effect: Effect) -> Action:
    player, arrival = effect.player("player"), Arrival(effect)
    node_of(effect).motion = PawnMove(formula_node(player))

    def apply(table: Table, _: None) -> None:
        arrival.act_for(table, player(table))
        stand_on(table, None)
        arrival.land(table, table.state.squares[table.me])

    return apply
