"""Rebuilds a past state by replaying the recorded inputs of its turn. Undo and loading a save both use this."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from boardkit.engine.config import GameConfig
from boardkit.engine.history import Outcome, Record, TurnStart
from boardkit.engine.program import BEGIN_TURN
from boardkit.engine.runner import Runner
from boardkit.engine.state import State
from boardkit.errors import IllegalMove


def recording(config: GameConfig, state: State, manual: bool) -> Runner:
    """A runner that keeps a journal. It works on a copy of the state, so that a failed move changes nothing."""
    runner = Runner(config, state.copy())
    runner.journal = []
    runner.manual = manual
    return runner


def rerun(config: GameConfig, head: Record, manual: bool) -> tuple[State, Record]:
    """The state after a record, found by running its turn again from the position at that turn's start.

    If the rules have been corrected since, and refuse a recorded move, the turn goes on from just before it.
    """
    later: list[Record] = []
    for first in head.backwards():
        starts = [index for index, entry in enumerate(first.journal) if isinstance(entry, TurnStart)]
        if starts or first.parent is None:
            break
        later.append(first)
    later.reverse()

    def runner_for(state: State, journal: Iterable[Outcome | TurnStart], position: int) -> Runner:
        # Chance was being settled by hand at this point if the next input is `chance`.
        # A `time_up` input is skipped, since it can arrive at any moment.
        kinds = (later[at].input.kind for at in range(position, len(later)))
        runner = recording(config, state, next((kind == "chance" for kind in kinds if kind != "time_up"), manual))
        runner.script = deque(entry for entry in journal if isinstance(entry, Outcome))
        return runner

    if starts:
        start = first.journal[starts[-1]]
        assert isinstance(start, TurnStart)
        runner = runner_for(start.state, first.journal[starts[-1] :], 0)
        runner.events, runner.journal = list(first.events[: start.at]), list(first.journal[: starts[-1]])
        with runner.skipping_failures(first.input.skip_failure):
            runner.advance(BEGIN_TURN, None)
    else:
        runner = runner_for(first.input.value or State(config.rules, len(config.players)), first.journal, 0)
        runner.apply(first.input)
    state, head = runner.state, _reuse_record_if_unchanged(first, first.parent, runner)
    for position, record in enumerate(later, 1):
        # An outcome settled by hand is both the record's input and its first journal entry, so skip that entry.
        runner = runner_for(state, record.journal[record.input.kind == "chance" :], position)
        try:
            runner.apply(record.input)
        except IllegalMove:
            break
        state, head = runner.state, _reuse_record_if_unchanged(record, head, runner)
    return state, head


def _reuse_record_if_unchanged(record: Record, parent: Record | None, runner: Runner) -> Record:
    """Returns the old record if the replay gave the same result, so that a save need not write it again."""
    assert runner.journal is not None
    if record.parent is parent and record.events == runner.events and len(record.journal) == len(runner.journal):
        return record
    return Record(parent, record.input, runner.events, runner.journal)
