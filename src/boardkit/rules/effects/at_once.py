"""Simultaneous choices: several players each pick a move in secret, and the picks are then revealed together."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from boardkit.engine.model import PluginData, Seat
from boardkit.engine.program import Step
from boardkit.engine.state import OpenDecision
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, Effect
from boardkit.rules.effects.builtin import restore_me
from boardkit.rules.faults import MESSAGES
from boardkit.rules.words import Prompt, Words

CHOOSING = "@at_once"
"""This key is in `State.locals` while a simultaneous choice is open."""
# A secret pick is stored as an index, which is taken modulo the number of the seat's moves. Another seat's sample draws
# an index from this range, which hides the real number of moves and is divisible by every number up to 16.
_POSSIBLE_PICK_INDEXES = range(720_720)


def _step_after_picks(effect: Effect) -> Step:
    """The step that lies under the picks on the agenda while they are carried out."""
    return effect.once("after picks", lambda: effect.step(restore_me))


def ending_turn_after_picks(effect: Effect) -> Callable[[Table], None]:
    """Returns a function like `Table.end_turn`, but which lets the picks of a simultaneous choice finish first."""
    after_picks = _step_after_picks(effect)

    def end_turn(table: Table) -> None:
        agenda = table.state.agenda
        first = next((at for at, (step, _) in enumerate(agenda) if step == after_picks), len(agenda))
        picks, agenda[first:] = agenda[first:], []
        table.end_turn()
        agenda += picks

    return end_turn


def alone_or_at_once(effect: Effect, ask_one: Action) -> Action:
    """Adds the `at_once` argument to a choice. `ask_one` must do nothing but open at most one decision for `me`."""
    if "at_once" not in effect.arguments:
        return ask_one
    if "by" in effect.arguments or effect.arguments.get("count", 1) != 1:
        effect.fault("at_once", MESSAGES("at_once_is_one_choice"))
    players, after_picks = effect.players("at_once"), _step_after_picks(effect)

    def decision_of(table: Table, seat: Seat) -> OpenDecision | None:
        """The decision that this seat would be asked if it were choosing alone. Nothing is left open."""
        state = table.state
        before = table.me, table.waiting, state.pending, state.asked
        table.me, state.pending = seat, ()
        ask_one(table, None)
        asked = state.pending
        table.me, table.waiting, state.pending, state.asked = before
        return next(iter(asked), None)

    def ask(table: Table, seat: Seat) -> None:
        if own := decision_of(table, seat):
            table.ask(seat, own.kind, own.moves, picked, (seat, own.presenter, own.data), prompt, again=again)

    @effect.step
    def again(table: Table, data: tuple[Seat, Step, PluginData]) -> None:
        ask(table, data[0])

    @effect.step
    def prompt(table: Table, data: tuple[Seat, Step, PluginData], words: Words) -> Prompt:
        table.me, presenter, own = data
        worded: Prompt = table.program.steps[presenter](table, own, words)
        return replace(worded, private=True)

    @effect.step
    def picked(table: Table, data: tuple[Seat, Step, PluginData], move: str) -> None:
        seat, own = data[0], decision_of(table, data[0])
        assert own is not None
        table.hide(f"{CHOOSING}{seat}", own.moves.index(move), [seat], _POSSIBLE_PICK_INDEXES)
        table.whisper({"type": "secret_pick", "seat": seat, "move": move}, ["move"], [seat])

    @effect.step
    def resolve(table: Table, seats: tuple[Seat, ...]) -> None:
        state, rules = table.state, table.rules
        told: list[str | None] = [None] * len(table.players)
        # Each pick below sets its own `me`. This restores the present one after the last of them.
        table.push(after_picks, table.me)
        for seat in reversed(seats):
            if (place := table.hidden(f"{CHOOSING}{seat}")) is not None and (own := decision_of(table, seat)):
                move = own.moves[place % len(own.moves)]
                # The move is stored split, so that a sample can replace the card's ref in it when redealing.
                family, colon, target = move.partition(":")
                table.push(carry_out, (seat, own.then, own.data, family + colon, target))
                told[seat] = None if target in rules.secret_cards else move
        state.secrets = tuple(secret for secret in state.secrets if not secret.name.startswith(CHOOSING))
        del state.locals[CHOOSING]
        table.emit({"type": "all_picked", "moves": told})

    @effect.step
    def carry_out(table: Table, pick: tuple[Seat, Step, PluginData, str, str]) -> None:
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
