"""A pack's program with faster steps. They have the same numbers and leave the same state as the ordinary ones."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from boardkit.engine.program import Compiled, Program, Step
from boardkit.engine.setup import Setup
from boardkit.fusion.statements import Fuser
from boardkit.model import Value

Events: TypeAlias = tuple[tuple[str, str | None], ...] | None
"""The types of event that are read, or None for all. Of a type that comes with a field, that alone goes to `notes`.

A step that has not been rewritten emits everything as usual, so a reader adds up both.
"""
WARM_UP = 1_500
"""How often a step runs before it is worth rewriting."""


class Manner(NamedTuple):
    """How the runners of a fast program are set. None keeps a journal or follows a script."""

    manual: bool
    events: Events


def fast_program(setup: Setup, manner: Manner) -> Program:
    """A rule that fails in it is blamed on the wrong line: run the ordinary program again to report it."""
    program = setup.program
    if manner not in program.faster:
        fast = replace(program, steps=[], faster={})
        facts = {"rules": setup.rules, "program": program, "journal": None, "script": None, "manual": manner.manual}
        wanted = None if manner.events is None else dict(manner.events)
        fast.steps += [_warming(program, fast, step, facts, wanted) for step in range(len(program.steps))]
        program.faster[manner] = fast
    return program.faster[manner]


def _warming(
    program: Program, fast: Program, step: Step, facts: Mapping[str, Value], wanted: Mapping[str, str | None] | None
) -> Compiled:
    ordinary, runs = program.steps[step], 0

    def run(*arguments: Value) -> Value:
        nonlocal runs
        runs += 1
        if runs <= WARM_UP:
            return ordinary(*arguments)
        fast.steps[step] = Fuser(program, facts, wanted).fuse(step, program.rest_of_block(step))
        return fast.steps[step](*arguments)

    return run
