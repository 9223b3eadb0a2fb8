"""The engine's own steps: the course of a turn, the goal, and the tops of decks."""

from __future__ import annotations

from boardkit.engine import program
from boardkit.engine.goals import seat_at_goal
from boardkit.engine.history import TurnStart
from boardkit.engine.model import BANK, CardRef, PluginData
from boardkit.engine.program import AFTER_TURN, BEGIN_TURN, CHECK_GOAL, NEXT_TURN, TOP_SHOWN, TURN_UP, Compiled, Step
from boardkit.engine.table import Table


def schedule_start(table: Table, with_setup: bool) -> None:
    """Fills the agenda of a new game. A game that starts from a given position skips the set-up."""
    rules = table.rules
    table.push(BEGIN_TURN)
    if with_setup:
        table.run(table.program.setup)
        if rules.money:
            for seat in range(len(table.players)):
                table.pay(BANK, seat, rules.money.start, "rule:setup")
    for deck in reversed(list(rules.decks.values())):
        if deck.face_up:
            table.push(TURN_UP, deck.id)


def _begin_turn(table: Table, _: None) -> None:
    state, program = table.state, table.program
    seat = table.me = state.current
    state.locals = {}
    state.acted = False
    state.secrets = state.masked = ()
    state.scene = None
    state.round = state.round or 1
    if state.round > table.last_round:
        table.push(BEGIN_TURN)
        table.waiting = True
        return
    if table.journal is not None:
        state.me = seat
        table.journal.append(TurnStart(len(table.events), state.copy()))
    state.agenda.append((AFTER_TURN if program.after_turn or program.house_after_turn else NEXT_TURN, None))
    if state.skips[seat] or (program.stuck is not None and program.stuck(table)):
        state.skips[seat] = max(state.skips[seat] - 1, 0)
        table.events.append({"type": "skip", "seat": seat})
    else:
        table.events.append({"type": "turn", "seat": seat})
        state.agenda += program.turn
    if program.goal is not None and program.goal.reads_turns:
        table.push(CHECK_GOAL)


def _after_turn(table: Table, house_rules_done: bool | None) -> None:
    table.me = table.state.current
    if table.program.house_after_turn and not house_rules_done:
        # `end_turn` leaves the engine's own steps on the agenda, so a house rule cannot skip the pack's rules.
        table.push(AFTER_TURN, True)
        table.run(table.program.house_after_turn)
    else:
        table.state.agenda += (NEXT_TURN, None), *table.program.after_turn


def _next_turn(table: Table, _: None) -> None:
    state = table.state
    if state.extra_turns:
        state.extra_turns -= 1
    elif state.next_seat is not None:
        state.round += state.order.passes_first(state.current, state.next_seat)
        state.current, state.next_seat = state.next_seat, None
    else:
        if state.order.ends_round[state.current]:
            state.round += 1
        state.current = state.order.following[state.current]
    _begin_turn(table, None)


def _check_goal(table: Table, _: None) -> None:
    if table.state.round and (table.may_be_home or not table.program.goal_needs_homecoming):
        table.may_be_home = False
        if (winner := seat_at_goal(table)) is not None:
            table.end_game([winner])


def _turn_up_top_card(table: Table, deck: str) -> None:
    table.with_top(deck, TOP_SHOWN, deck)


def _put_picked_card_on_top(table: Table, waiting: tuple[str, Step, PluginData], ref: CardRef) -> None:
    deck, then, data = waiting
    table.state.piles[deck] = table.state.piles[deck].with_top(ref)
    table.program.steps[then](table, data, ref)


def _do_nothing(table: Table, data: None, move: str) -> None:
    """The default `then` of a decision: the game waits for the move, and does nothing with it."""


CORE_STEPS: dict[Step, tuple[Compiled, str]] = {
    program.BEGIN_TURN: (_begin_turn, "stuck"),
    program.AFTER_TURN: (_after_turn, "after_turn"),
    program.NEXT_TURN: (_next_turn, "stuck"),
    program.CHECK_GOAL: (_check_goal, "goal"),
    program.TURN_UP: (_turn_up_top_card, "decks"),
    program.TOP_PICKED: (_put_picked_card_on_top, "decks"),
    program.TOP_SHOWN: (Table.show_top, "decks"),
    program.GO_ON: (_do_nothing, "turn"),
}
"""Each built-in step's function, and the section of the pack that an error in it is reported against."""
