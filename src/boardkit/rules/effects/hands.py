"""A match of several hands: dropping out of one, and starting the next."""

from __future__ import annotations

from boardkit.engine.table import Table
from boardkit.rules.effect import Action, Effect, node_of
from boardkit.rules.effects.builtin import builtin


@builtin("drop_out", changes="turns", strict=True)
def drop_out(effect: Effect) -> Action:
    players = effect.players("players", "me")
    node_of(effect).reorders = True

    def leave_the_hand(table: Table, _: None) -> None:
        state = table.state
        for seat in players(table):
            if seat in state.order.lineups[seat]:
                state.order = state.order.with_dropped((*state.order.dropped, seat))
                table.emit({"type": "drop_out", "seat": seat})
        if state.current in state.order.dropped:
            state.extra_turns = 0
            if not state.round:
                table.me = state.current = state.order.following[state.current]
        if state.next_seat is not None and state.next_seat in state.order.dropped:
            state.next_seat = state.order.following[state.next_seat]

    return leave_the_hand


@builtin("new_hand", reads="cards", changes="cards turns", strict=True)
def new_hand(effect: Effect) -> Action:
    decks, deal = effect.decks("decks"), effect.effects("deal")

    def gather_and_deal(table: Table, _: None) -> None:
        state = table.state
        state.order = state.order.with_dropped(())
        table.emit({"type": "new_hand"})
        table.run(deal)
        for deck in decks(table):
            for holder in state.hands:
                held = table.cards_of(holder, deck)
                table.spend(len(held))
                for ref in held:
                    table.move_card(ref, holder, deck, discard=True)
            table.shuffle(deck)

    return gather_and_deal
