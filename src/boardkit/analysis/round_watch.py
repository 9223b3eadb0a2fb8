"""Notices when a plugin reads the round's number while a game is solved.

The solver leaves the round out of a position, since otherwise no position would ever repeat. The tree tells whether a
formula reads the round, but not whether a plugin does. Assuming that it does would make almost every game with a
plugin unsolvable. So the steps that run a plugin's code are watched, and the solver starts again if one reads it.
"""

from __future__ import annotations

from dataclasses import replace

from boardkit.engine.model import PluginData
from boardkit.engine.program import Compiled
from boardkit.engine.state import State
from boardkit.engine.table import Table
from boardkit.rules.compiler import CompiledPack
from boardkit.rules.queries import calls_plugin
from boardkit.rules.types import GamePart


class RoundWatch:
    """Run `program` in place of the pack's own. `was_read` becomes true as soon as a plugin may have read the round."""

    def __init__(self, pack: CompiledPack) -> None:
        self.was_read = False
        round_slot = vars(State)["round"]

        def read_round(state: State) -> object:
            self.was_read = True
            return round_slot.__get__(state)

        members = {"__slots__": (), "round": property(read_round, round_slot.__set__)}
        self._reporting_state_class = type("ReportingState", (State,), members)
        self.program = program = replace(pack.program, steps=list(pack.program.steps))
        for step, node in pack.tree.effect_of_step.items():
            if GamePart.ROUND in node.reads or any(map(calls_plugin, node.formulas)):
                program.steps[step] = self._watched(program.steps[step])
        if any(map(calls_plugin, pack.tree.formulas)):
            program.stuck = program.stuck and self._watched(program.stuck)
            if goal := program.goal:
                when, card = (formula and self._watched(formula) for formula in (goal.when, goal.card))
                program.goal = goal._replace(when=when, card=card)

    def _watched(self, function: Compiled) -> Compiled:
        def watched(table: Table, *arguments: PluginData) -> PluginData:
            state = table.state
            usual_class, state.__class__ = state.__class__, self._reporting_state_class
            try:
                return function(table, *arguments)
            finally:
                state.__class__ = usual_class

        return watched
