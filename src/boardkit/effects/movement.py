"""Moving pawns, and applying the squares that they pass and reach."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from boardkit import limits
from boardkit.components import Graph, Track
from boardkit.effects.builtin import builtin
from boardkit.effects.flow import become
from boardkit.engine.decisions import Prompt
from boardkit.engine.model import Block
from boardkit.engine.table import Table
from boardkit.engine.words import Words
from boardkit.errors import RuleError
from boardkit.grammar import joined
from boardkit.language.compiler import Action, Effect
from boardkit.language.faults import MESSAGES

_ENDS_LISTED = 6
_SQUARES_FORESEEN = 100


class _Arrival:
    """Schedules what follows a move: the squares passed, then the one reached, all with its player as `me`."""

    def __init__(self, effect: Effect) -> None:
        if not effect.rules.squares:
            effect.fault(None, MESSAGES("no_board"))
        self._squares = effect.rules.squares
        self._effects = effect.rules.square_effects
        kinds = effect.pack_data.get("kinds", {}).values()
        self._only_landing = not any("on_pass" in kind or "on_stop" in kind for kind in kinds)
        self._lands = effect.arguments.get("land", True)
        #: Whether arriving is landing and nothing else.
        self.just_lands = self._only_landing and self._lands
        self._become = effect.step(become)
        self._land = effect.step(self.land)

    def arrive(self, table: Table, seat: int, path: list[str]) -> None:
        if not path:
            return
        if seat != table.me:
            self.act_for(table, seat)
        if self._only_landing:
            if self._lands:
                self.land(table, path[-1])
            return
        if self._lands:
            table.push(self._land, path[-1])
        effects = self._effects
        if effects[path[-1]].on_stop:
            _schedule(table, effects[path[-1]].on_stop)
        for square in path[-2::-1]:
            if effects[square].on_pass:
                _schedule(table, effects[square].on_pass)

    def act_for(self, table: Table, seat: int) -> None:
        table.push(self._become, table.me)
        table.me = seat

    def land(self, table: Table, square: str) -> None:
        seat, state = table.me, table.state
        # An effect met on the way may already have sent the pawn elsewhere.
        if state.squares[seat] == square:
            table.events.append({"type": "land", "seat": seat, "square": square, "kind": self._squares[square].kind})
            state.agenda += self._effects[square].on_land


def _schedule(table: Table, block: Block) -> None:
    table.spend(len(block))
    table.run(block)


@builtin("move")
def move(effect: Effect) -> Action:
    by, player, arrival = effect.number("by"), effect.player("player"), _Arrival(effect)
    own_pawn = "player" not in effect.arguments
    effect.gives("last_move")
    graph, track = effect.rules.graph, effect.rules.track
    go = _driver(effect, graph, arrival) if graph else _walker(effect, track or Track(1), arrival)

    def start(table: Table, _: None) -> None:
        steps = by(table)
        if not -100 < steps < 100:
            if abs(steps) > limits.MOVE_LENGTH:
                raise RuleError(MESSAGES("move_too_long", limit=limits.MOVE_LENGTH))
            table.spend(abs(steps))
        go(table, table.me if own_pawn else player(table), steps)

    return start


def _walker(effect: Effect, track: Track, arrival: _Arrival) -> Callable[[Table, int, int], None]:
    ids, squares, last = effect.rules.square_ids, effect.rules.squares, track.length

    def walk(table: Table, seat: int, steps: int) -> None:
        state = table.state
        start = squares[state.squares[seat]].number
        if 0 < steps <= last - start:
            path = ids[start + 1 : start + steps + 1]
        else:
            walked = track.walk(start, steps)
            path = [ids[number] for number in walked.path]
            steps = -abs(steps) if walked.backwards else steps
        state.locals["last_move"] = steps
        table.events.append({"type": "move", "seat": seat, "path": path})
        if path:
            state.squares[seat] = end = path[-1]
            if arrival.just_lands and seat == table.me:
                arrival.land(table, end)
            else:
                arrival.arrive(table, seat, path)

    return walk


class _Drive(NamedTuple):
    """A drive under way. The pawn is moved only when it ends."""

    seat: int
    at: str
    came_from: str | None
    left: int
    path: tuple[str, ...]
    u_turns: bool


def _driver(effect: Effect, graph: Graph, arrival: _Arrival) -> Callable[[Table, int, int], None]:
    u_turns = effect.test("u_turns", False)
    effect.once("roads", lambda: effect.offers(f"road:{square}" for square in graph.squares))

    def drive(
        table: Table, seat: int, at: str, behind: str | None, left: int, path: tuple[str, ...], free: bool
    ) -> None:
        entered = [*path]
        while left:
            exits = graph.exits(at, behind, free)
            if len(exits) > 1:
                waiting = _Drive(seat, at, behind, left, tuple(entered), free)
                table.show(scene, waiting)
                table.ask(seat, "road", tuple(["road:" + road for road in exits]), turn, waiting, prompt)
                return
            if not exits:
                break
            at, behind, left = exits[0], at, left - 1
            entered.append(at)
        state = table.state
        state.squares[seat], state.came_from[seat], state.scene = at, behind, None
        table.events.append({"type": "move", "seat": seat, "path": entered})
        arrival.arrive(table, seat, entered)

    @effect.step
    def turn(table: Table, so_far: _Drive, move: str) -> None:
        road = move.removeprefix("road:")
        drive(table, so_far.seat, road, so_far.at, so_far.left - 1, (*so_far.path, road), so_far.u_turns)

    @effect.step
    def prompt(table: Table, so_far: _Drive, words: Words) -> Prompt:
        moves = {}
        for road in graph.exits(so_far.at, so_far.came_from, so_far.u_turns):
            foreseen = so_far.left <= _SQUARES_FORESEEN
            ends = graph.ends(road, so_far.left - 1, so_far.at, so_far.u_turns) if foreseen else ()
            listed = [_place(end, words) for end in ends[:_ENDS_LISTED]] + ["…"] * (not 0 < len(ends) <= _ENDS_LISTED)
            key = "move.road.last" if so_far.left == 1 else "move.road"
            own_word = "move.road.or" in words.rules.messages
            either = words.say("move.road.or").join(listed) if own_word else joined(listed, "or", words.lang)
            label = words.say(key, road=words.square(road), ends=either)
            moves[f"road:{road}"] = {"label": label, "ends": list(ends)}
        return Prompt(words.say("ask.road", square=words.square(so_far.at), left=so_far.left), moves=moves)

    @effect.step
    def scene(table: Table, so_far: _Drive, words: Words, viewer: int | None) -> dict[str, Any]:
        title = words.say("scene.drive", seat=words.holder(so_far.seat), square=words.square(so_far.at))
        place = {"seat": so_far.seat, "square": so_far.at, "came_from": so_far.came_from, "left": so_far.left}
        return {"kind": "drive", "title": title, "lines": [], "path": list(so_far.path), **place}

    def set_off(table: Table, seat: int, steps: int) -> None:
        state = table.state
        at, behind = state.squares[seat], state.came_from[seat]
        state.locals["last_move"] = steps
        if steps < 0 and behind is not None:
            drive(table, seat, behind, at, -steps - 1, (behind,), bool(u_turns(table)))
        else:
            drive(table, seat, at, behind, abs(steps), (), bool(u_turns(table)))

    return set_off


def _place(square: str, words: Words) -> str:
    """A square's name, and what is there."""
    name, kind = words.square(square), words.kind(square)
    card = words.rules.squares[square].fields.get("card")
    if card is not None:
        price = words.rules.cards[card].fields.get("price")
        parts = [kind if words.card(card) == name else words.card(card), None if price is None else words.money(price)]
        kind = ", ".join(part for part in parts if part)
    return f"{name} ({kind})" if kind and kind != name else name


@builtin("go_to")
def go_to(effect: Effect) -> Action:
    target, player, arrival = effect.square("square"), effect.player("player"), _Arrival(effect)

    def jump(table: Table, _: None) -> None:
        square, seat, state = target(table), player(table), table.state
        if square is not None:
            state.squares[seat], state.came_from[seat] = square, None
            path = [square]
            table.events.append({"type": "move", "seat": seat, "path": path, "jump": True})
            arrival.arrive(table, seat, path)

    return jump


@builtin("land")
def land(effect: Effect) -> Action:
    player, arrival = effect.player("player"), _Arrival(effect)

    def apply(table: Table, _: None) -> None:
        arrival.act_for(table, player(table))
        arrival.land(table, table.state.squares[table.me])

    return apply
