"""Ending the game."""

from __future__ import annotations

from boardkit.compiler.effect import Action, BuiltinEffect
from boardkit.compiler.formulas import term_of
from boardkit.effects.builtin import builtin
from boardkit.engine.table import Table
from boardkit.language.faults import MESSAGES
from boardkit.language.values import numeric
from boardkit.rules.tree import Verdict


@builtin("win", changes="ending")
def win(effect: BuiltinEffect) -> Action:
    winners = effect.players("players", "me")
    effect.use.verdict = Verdict(winners=term_of(winners))
    return lambda table, _: table.end_game(winners(table))


@builtin("no_winner", changes="ending")
def no_winner(effect: BuiltinEffect) -> Action:
    return lambda table, _: table.end_game(())


@builtin("rank", changes="ending")
def rank(effect: BuiltinEffect) -> Action:
    criteria = effect.formulas("by")
    effect.use.verdict = Verdict(ranking=tuple(map(term_of, criteria)))
    labels = {"labels": effect.arguments["labels"]} if "labels" in effect.arguments else {}
    if labels and len(labels["labels"]) != len(criteria):
        effect.fault("labels", MESSAGES("one_label_each"))

    def finish(table: Table, _: None) -> None:
        scores = []
        for seat in range(len(table.players)):
            table.me = seat
            scores.append([numeric(criterion(table)) for criterion in criteria])
        table.me = table.state.current
        places = [1 + sum(other > score for other in scores) for score in scores]
        table.emit({"type": "rank", "places": places, "scores": scores, **labels})
        table.end_game([seat for seat, place in enumerate(places) if place == 1], places=places)

    return finish
