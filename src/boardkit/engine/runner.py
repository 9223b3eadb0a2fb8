"""Runs the agenda until somebody must decide. Every game is played through this, whether real or imagined."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from boardkit.components.randomness import pick
from boardkit.engine import limits
from boardkit.engine.config import GameConfig
from boardkit.engine.history import Input, Outcome
from boardkit.engine.model import PluginData
from boardkit.engine.program import NEXT_TURN, TOP_PICKED, Location, Step
from boardkit.engine.state import OpenDecision, State
from boardkit.engine.table import Table
from boardkit.engine.turns import schedule_start
from boardkit.errors import BoardkitError, IllegalMove, MissingValue, RuleError, first_few
from boardkit.text import Phrase, did_you_mean
from boardkit.text.catalogs import ENGINE as MESSAGES

_STEPS_TRACED_IN_A_LOOP = 300
_MAX_MOVES_IN_MESSAGE = 12


@dataclass(frozen=True, slots=True)
class Answer:
    """A typed answer, for a decision that has an `input`."""

    text: str


class Runner(Table):
    """A table that runs steps. It changes its state in place, so pass a copy if the original must be kept."""

    __slots__ = (
        "auto_roll", "config", "journal", "last_round", "manual", "program", "remembers", "script",
        "throws_by_total",
    )  # fmt: skip

    def __init__(self, config: GameConfig, state: State) -> None:
        self.config = config
        self.rules = config.rules
        self.program = config.program
        self.players = config.players
        self.state = state
        self.me = state.me
        self.events = []
        self.bound = {}
        self.journal = self.script = None
        self.manual = self.auto_roll = self.waiting = self.throws_by_total = False
        self.remembers = self.may_be_home = True
        self.last_round = limits.NUMBER
        self.work = 0

    def branch(self) -> Runner:
        """A runner like this one, on a copy of the state and with no events yet."""
        other = Runner(self.config, self.state.copy())
        other.manual, other.auto_roll, other.last_round = self.manual, self.auto_roll, self.last_round
        other.remembers, other.may_be_home = self.remembers, self.may_be_home
        other.throws_by_total = self.throws_by_total
        return other

    def take(self, ask: OpenDecision, move: str | Answer) -> None:
        """Plays a move for an open decision."""
        if isinstance(move, Answer):
            if not ask.free:
                raise IllegalMove(MESSAGES("illegal.not_free", known=first_few(ask.moves, _MAX_MOVES_IN_MESSAGE)))
        elif move not in ask.moves:
            known = first_few(ask.moves, _MAX_MOVES_IN_MESSAGE)
            key = "illegal.move_or_answer" if ask.free else "illegal.move"
            raise IllegalMove(MESSAGES(key, move=str(move)[:80], known=known, hint=did_you_mean(move, ask.moves)))
        state = self.state
        state.pending = () if len(state.pending) == 1 else tuple(other for other in state.pending if other is not ask)
        self.advance(ask.then, ask.data, move)

    def settle(self, outcome: object = None) -> None:
        """Settles the open decision of chance, with the outcome given or else from the seed."""
        chance = self.state.chance
        if chance is None:
            raise IllegalMove(MESSAGES("illegal.no_chance"))
        source, outcomes, weights, then, data = chance
        state, count = self.state, self.state.draws.get(source, 0)
        if outcome is None:
            outcome = outcomes[pick(self.config.keys[source], count, len(outcomes), weights)]
        elif outcome not in outcomes or (weights and not weights[outcomes.index(outcome)]):
            known = first_few(list(dict.fromkeys(outcomes)), _MAX_MOVES_IN_MESSAGE)
            raise IllegalMove(MESSAGES("illegal.outcome", outcome=repr(outcome), source=source, known=known))
        state.chance, state.draws[source] = None, count + 1
        outcome = outcomes[outcomes.index(outcome)]
        if self.journal is not None:
            self.journal.append(Outcome(len(self.events), source, outcome))
        self.advance(then, data, outcome)

    def apply(self, input: Input) -> None:
        state = self.state
        with self.skipping_failures(input.skip_failure):
            if input.kind == "start":
                schedule_start(self, with_setup=not state.round)
                self.advance()
            elif input.kind == "chance":
                self.settle(input.value)
            elif input.kind == "time_up":
                state.time_up = True
                self.emit({"type": "time_up"})
            else:
                asks = [ask for ask in state.pending if ask.seat == input.seat]
                if input.decision >= len(asks):
                    raise IllegalMove(MESSAGES("illegal.seat", seat=input.seat))
                self.take(asks[input.decision], Answer(input.value) if input.kind == "answer" else input.value)

    @contextmanager
    def skipping_failures(self, wanted: bool) -> Iterator[None]:
        """If `wanted`, abandons a turn whose rule fails and starts the next. It raises once every seat has failed."""
        try:
            yield
        except RuleError:
            if not wanted:
                raise
            for left in range(len(self.players), -1, -1):
                try:
                    return self._give_up_turn()
                except RuleError:
                    if not left:
                        raise

    def _give_up_turn(self) -> None:
        state = self.state
        state.agenda.clear()
        state.pending, state.chance, state.extra_turns, self.work = (), None, 0, 0
        self.emit({"type": "turn_given_up", "seat": state.current})
        self.advance(NEXT_TURN, None)

    def advance(self, step: Step | None = None, *arguments: PluginData) -> None:
        """Runs a step, if one is given, then the agenda."""
        state, steps = self.state, self.program.steps
        pop = state.agenda.pop
        self.waiting = state.pending != () or state.chance is not None or state.ending is not None
        data = arguments[0] if arguments else None
        try:
            if step is not None:
                steps[step](self, *arguments)
            while True:
                asked, round_ = state.asked, state.round
                for _ in range(limits.STEPS):
                    if self.waiting:
                        state.me = self.me
                        if len(state.agenda) > limits.STEPS:
                            raise RuleError(MESSAGES("rule.piling_up", limit=limits.STEPS))
                        return
                    step, data = pop()
                    steps[step](self, data)
                if state.asked == asked:
                    break
                # Stop rolling automatically, so that an endless game returns control to the caller.
                if state.round == round_ or len(self.events) > limits.UNATTENDED:
                    self.auto_roll = False
        except RuleError as error:
            raise self._rule_failure(self._location_of(step, data), error) from None
        except BoardkitError:
            raise
        except Exception as error:
            raise self._rule_failure(self._location_of(step, data), error) from error
        raise self._endless_loop_error()

    @contextmanager
    def locating_errors(self, location: Location) -> Iterator[None]:
        """Adds the rule's location to an error from a formula that is evaluated outside a step, as for a view."""
        try:
            yield
        except RuleError as error:
            raise self._rule_failure(location, error) from None

    def _location_of(self, step: Step | None, data: PluginData) -> Location:
        if step == TOP_PICKED:
            # This built-in step only resumes the rule that drew from the deck, so report that rule.
            step = data[1]
        return self.program.locations[step or 0]

    def _rule_failure(self, location: Location, error: Exception) -> RuleError:
        cause = error.args[0] if isinstance(error, RuleError) else f"{type(error).__name__}: {error}"
        why = location.explain(self) if location.explain and isinstance(error, MissingValue) else None
        seat = self.players[self.state.current].name
        key = "rule.failed" if self.state.round else "rule.failed_in_setup"
        return self._error_at(location, MESSAGES(key, place=location.path, seat=seat, cause=cause, why=why or ""))

    def _error_at(self, location: Location, message: Phrase) -> RuleError:
        if self.config.imagined:
            message = MESSAGES("rule.imagined", message=message)
        return RuleError(Phrase("{line}: {message}", line=location.line, message=message) if location.line else message)

    def _endless_loop_error(self) -> RuleError:
        """Runs a few more steps of an endless loop, to build an error that names the rules and squares in it."""
        locations: dict[str, Location] = {}
        start = len(self.events)
        for _ in range(_STEPS_TRACED_IN_A_LOOP):
            if self.waiting:
                break
            step, data = self.state.agenda.pop()
            locations.setdefault(self.program.locations[step].path, self.program.locations[step])
            self.work = 0
            self.program.steps[step](self, data)
        events = self.events[start:]
        kinds = {event["type"] for event in events}
        if "skip" in kinds and "turn" not in kinds and self.program.stuck is not None:
            names = [self.players[seat].name for seat in self.state.order.lineups[0]]
            return self._error_at(self.program.sections["stuck"], MESSAGES("rule.all_stuck", names=names))
        squares = list(dict.fromkeys(event["square"] for event in events if event["type"] == "land"))
        chain = f" ({' → '.join([*squares[:12], squares[0]])})" if squares else ""
        first = next(iter(locations.values()), self.program.locations[0])
        return self._error_at(
            first, MESSAGES("rule.endless", chain=chain, places=list(map(str, locations.values()))[:8])
        )
