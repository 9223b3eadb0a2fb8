"""Who plays, and when."""

from __future__ import annotations

from math import inf

from boardkit.engine.model import Seat
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, Effect, node_of
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.effects.dice import Faces, dice_of, roller
from boardkit.rules.faults import MESSAGES

_RollOff = tuple[tuple[Seat, ...], tuple[int, ...]]
"""The state of a roll to see who starts: the seats still in the running, and the totals rolled so far."""


@builtin("skip_turn", changes="turns")
def skip_turn(effect: Effect) -> Action:
    turns, player = effect.number("turns", 1), effect.player("player")

    def delay(table: Table, _: None) -> None:
        seat, count = player(table), turns(table)
        if count > 0:
            table.state.skips[seat] += count
            table.emit({"type": "delay", "seat": seat, "turns": count})

    return delay


@builtin("extra_turn", changes="turns")
def extra_turn(effect: Effect) -> Action:
    def grant(table: Table, _: None) -> None:
        table.state.extra_turns += 1
        table.emit({"type": "again", "seat": table.state.current})

    return grant


@builtin("reverse_order", changes="turns")
def reverse_order(effect: Effect) -> Action:
    node_of(effect).reorders = True

    def reverse(table: Table, _: None) -> None:
        order = table.state.order = table.state.order.rearranged(table.state.order.seats[::-1])
        table.emit({"type": "order_reversed", "order": list(order.lineups[table.state.current])})

    return reverse


@builtin("set_order", changes="turns", strict=True)
def set_order(effect: Effect) -> Action:
    players = effect.players("players")
    node_of(effect).reorders = True

    def rearrange(table: Table, _: None) -> None:
        state = table.state
        before = state.order
        order = before.rearranged(players(table))
        first = order.first_playing_from(order.seats[0])
        state.order = order.starting_with(first)
        _hand_turn_to(table, first)
        if state.order != before:
            table.emit({"type": "turn_order", "order": list(order.lineups[first])})

    return rearrange


@builtin("play_next", changes="turns", strict=True)
def play_next(effect: Effect) -> Action:
    player = effect.player("player", None)
    return lambda table, _: _hand_turn_to(table, table.state.order.first_playing_from(player(table)))


def _hand_turn_to(table: Table, seat: Seat) -> None:
    if table.state.round:
        table.state.next_seat = seat
    else:
        table.me = table.state.current = seat


@builtin("end_turn", changes="flow")
def end_turn(effect: Effect) -> Action:
    return lambda table, _: table.end_turn()


def _start_with(table: Table, seat: Seat) -> None:
    table.me = table.state.current = seat
    table.state.order = table.state.order.starting_with(seat)
    table.emit({"type": "first", "seat": seat})


def _youngest_starts(table: Table, _: None) -> None:
    ages = [inf if player.age is None or player.bot else player.age for player in table.players]
    _start_with(table, Seat(ages.index(min(ages))))


@builtin("first_player", changes="turns")
def first_player(effect: Effect) -> Action:
    if effect.arguments["by"] == "youngest":
        return _youngest_starts
    dice, best = dice_of(effect), min if effect.arguments["by"] == "lowest_roll" else max
    if len(set(dice.faces)) < 2 or not all(isinstance(face, int) for face in dice.faces):
        effect.fault("dice", MESSAGES("dice_without_numbers", name=dice.id))

    def rolled(table: Table, faces: Faces, contest: _RollOff) -> None:
        table.push(again, (contest[0], (*contest[1], sum(map(int, faces)))))

    def go_on(table: Table, contest: _RollOff) -> None:
        seats, totals = contest
        if len(totals) == len(seats):
            seats, totals = tuple(seat for seat, total in zip(seats, totals, strict=True) if total == best(totals)), ()
        if len(seats) == 1:
            _start_with(table, seats[0])
        else:
            roll(table, seats[len(totals)], dice.count, (seats, totals))

    roll, again = roller(effect, dice, rolled), effect.step(go_on)
    return lambda table, _: go_on(table, (table.clockwise(0), ()))
