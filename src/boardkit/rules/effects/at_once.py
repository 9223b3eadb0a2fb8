"""Has several players make one choice at the same time, each unseen."""

from __future__ import annotations

from dataclasses import replace

from boardkit.engine.model import PackData
from boardkit.engine.program import Step
from boardkit.engine.state import OpenDecision
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, BuiltinEffect
from boardkit.rules.effects.flow import become
from boardkit.rules.faults import MESSAGES
from boardkit.rules.words import Prompt, Words

CHOOSING = "@at_once"
"""Among the turn's names while such a choice is open."""
# A pick is kept as its place among the seat's moves, counted round and round. A sample, which may deal that seat other
# cards, draws one from a range that says nothing of how many moves there really are.
_PLACES = range(720_720)


def alone_or_at_once(effect: BuiltinEffect, ask_one: Action) -> Action:
    """`ask_one` opens one decision for `me`, or none, and changes nothing else that matters."""
    if "at_once" not in effect.arguments:
        return ask_one
    if "by" in effect.arguments or effect.arguments.get("count", 1) != 1:
        effect.fault("at_once", MESSAGES("at_once_is_one_choice"))
    players, hand_back = effect.players("at_once"), effect.step(become)

    def decision_of(table: Table, seat: int) -> OpenDecision | None:
        state = table.state
        before = table.me, table.waiting, state.pending, state.asked
        table.me, state.pending = seat, ()
        ask_one(table, None)
        asked = state.pending
        table.me, table.waiting, state.pending, state.asked = before
        return next(iter(asked), None)

    def ask(table: Table, seat: int) -> None:
        if own := decision_of(table, seat):
            table.ask(seat, own.kind, own.moves, picked, (seat, own.presenter, own.data), prompt, again=again)

    @effect.step
    def again(table: Table, data: tuple[int, Step, PackData]) -> None:
        ask(table, data[0])

    @effect.step
    def prompt(table: Table, data: tuple[int, Step, PackData], words: Words) -> Prompt:
        table.me, presenter, own = data
        worded: Prompt = table.program.steps[presenter](table, own, words)
        return replace(worded, private=True)

    @effect.step
    def picked(table: Table, data: tuple[int, Step, PackData], move: str) -> None:
        seat, own = data[0], decision_of(table, data[0])
        assert own is not None
        table.hide(f"{CHOOSING}{seat}", own.moves.index(move), [seat], _PLACES)
        table.whisper({"type": "secret_pick", "seat": seat, "move": move}, ["move"], [seat])

    @effect.step
    def resolve(table: Table, seats: tuple[int, ...]) -> None:
        state, rules = table.state, table.rules
        told: list[str | None] = [None] * len(table.players)
        table.push(hand_back, table.me)
        for seat in reversed(seats):
            if (place := table.hidden(f"{CHOOSING}{seat}")) is not None and (own := decision_of(table, seat)):
                move = own.moves[place % len(own.moves)]
                # In parts, so that a sample can deal a card that it names afresh.
                family, colon, target = move.partition(":")
                table.push(carry_out, (seat, own.then, own.data, family + colon, target))
                told[seat] = None if target in rules.secret_cards else move
        state.secrets = tuple(secret for secret in state.secrets if not secret.name.startswith(CHOOSING))
        del state.locals[CHOOSING]
        table.emit({"type": "all_picked", "moves": told})

    @effect.step
    def carry_out(table: Table, pick: tuple[int, Step, PackData, str, str]) -> None:
        table.me, then, data, family, target = pick
        table.program.steps[then](table, data, family + target)

    def start(table: Table, _: None) -> None:
        seats = tuple(dict.fromkeys(players(table)))
        for seat in seats:
            ask(table, seat)
        if table.state.pending:
            table.state.locals[CHOOSING] = True
            table.push(resolve, seats)

    return start
