"""Ending the game, or some players' part in it."""

from __future__ import annotations

from boardkit.engine.goals import as_seat
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, Effect, node_of
from boardkit.rules.effects.at_once import ending_turn_after_picks
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import formula_node
from boardkit.rules.formulas.values import numeric
from boardkit.rules.tree import GameEnd


@builtin("win", changes="ending")
def win(effect: Effect) -> Action:
    winners = effect.players("players", "me")
    node_of(effect).verdict = GameEnd(winners=formula_node(winners))
    return lambda table, _: table.end_game(winners(table))


@builtin("lose", changes="ending", strict=True)
def lose(effect: Effect) -> Action:
    losers = effect.players("players", "me")
    node_of(effect).verdict = GameEnd(losers=formula_node(losers))

    def finish(table: Table, _: None) -> None:
        beaten = {seat for loser in losers(table) for seat in table.config.sides[loser]}
        if beaten:
            winners = [seat for seat in table.state.order.in_game() if seat not in beaten]
            table.end_game(winners, lost=not winners)

    return finish


@builtin("eliminate", changes="ending turns flow", strict=True)
def eliminate(effect: Effect) -> Action:
    losers = effect.players("players", "me")
    node_of(effect).verdict = GameEnd(losers=formula_node(losers))
    node_of(effect).reorders = True
    end_turn = ending_turn_after_picks(effect)

    def take_out(table: Table, _: None) -> None:
        state, sides = table.state, table.config.sides
        for seat in losers(table):
            if seat not in state.order.out:
                state.order = state.order.without(seat)
                table.emit({"type": "eliminated", "seat": seat})
        left = state.order.in_game(state.current)
        if not left or len({sides[seat] for seat in left}) == 1 < len(set(sides)):
            table.end_game(left, lost=not left)
            return
        if state.next_seat in state.order.out:
            state.next_seat = state.order.following[state.next_seat or 0]
        if state.current not in left and state.round:
            state.extra_turns = 0
            end_turn(table)
        elif state.current not in left:
            table.me = state.current = left[0]

    return take_out


@builtin("no_winner", changes="ending")
def no_winner(effect: Effect) -> Action:
    return lambda table, _: table.end_game(())


@builtin("rank", changes="ending")
def rank(effect: Effect) -> Action:
    criteria, lowest = effect.formulas("by"), effect.arguments.get("lowest", False)
    node_of(effect).verdict = GameEnd(ranking=tuple(map(formula_node, criteria)), lowest=lowest)
    labels = {"labels": effect.arguments["labels"]} if "labels" in effect.arguments else {}
    if labels and len(labels["labels"]) != len(criteria):
        effect.fault("labels", MESSAGES("one_label_each"))

    def finish(table: Table, _: None) -> None:
        seats, playing = range(len(table.players)), table.state.order.in_game()
        own = [[numeric(as_seat(table, seat, criterion)) for criterion in criteria] for seat in seats]
        # Starting the sum from the first score keeps a lone player's true or false as a boolean in the results.
        scores = [
            [sum(rest, first) for first, *rest in zip(*(own[seat] for seat in side), strict=True)]
            for side in table.config.sides
        ]
        keys = [(seat in playing, [-one if lowest else one for one in scores[seat]]) for seat in seats]
        places = [1 + sum(other > key for other in keys) for key in keys]
        table.emit(
            {"type": "rank", "places": places, "scores": scores, **labels, **({"lowest": True} if lowest else {})}
        )
        table.end_game([seat for seat, place in enumerate(places) if place == 1], places=places)

    return finish
