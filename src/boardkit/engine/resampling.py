"""Makes a sample of a game whose rules work something out from secrets, by playing its past again with other secrets.

Redealing the cards of the current state is not enough for such a game. A name may hold a number that was read from a
secret card, and a move that was played may prove that its player held some card. So the past is replayed with the same
public moves and dice, and with a guess for each secret draw and move. The result is kept if the seat would have seen
exactly what it did see. If not, one guess is changed at a time (hill climbing) until the replay fits.

The guesses come from the seat's `Observation` alone. So two games that it cannot tell apart give it the same samples.
"""

from __future__ import annotations

import random
import warnings
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boardkit.engine.cards import DECK_SOURCE
from boardkit.engine.config import GameConfig
from boardkit.engine.events import Event, fields_of, redacted
from boardkit.engine.history import START, Input, Record, SeenEvents, TurnStart
from boardkit.engine.model import CardRef, Holder, Value
from boardkit.engine.observation import Observation, ObservedInput, observations, public_part
from boardkit.engine.program import BEGIN_TURN
from boardkit.engine.replaying import recording
from boardkit.engine.runner import Runner
from boardkit.engine.sampling import redraw_hidden_values, sample_state
from boardkit.engine.state import OpenChance, Sighting, State
from boardkit.engine.visibility import hides_something, in_sight, shows_all
from boardkit.errors import IllegalMove, RuleError, UnfitSampleWarning
from boardkit.text.catalogs import ENGINE as MESSAGES

# How many inputs of the past a sample must fit, and how many the search may run to find it.
_INPUTS_FITTED, _MAX_INPUTS_TRIED = 600, 20_000
_INPUTS_FITTED_FOR_ONE_TURN, _OPTIONAL_INPUTS_TRIED = 20, 80
_TRIES_BEFORE_RESTART = 300
_STARTING_DEAL_KEY = "start"
"""The key of the guess that redeals the secrets of the starting state. Its value is a seed."""


def sample_game(
    config: GameConfig, state: State, history: Record, seat: int | None, rng: random.Random, for_one_turn: bool = False
) -> tuple[State, Record | None]:
    """A state that fits all that the seat has seen, and the history that leads to it if one had to be replayed.

    `config` is that of the real game, whose seed is not used. A sample `for_one_turn` serves a bot that looks no
    further than the end of this turn. It is just as free of secrets, but it fits only the last few turns, and
    only if a rule could read what they tell and a short search is enough.
    """
    if not config.program.derives_from_secrets or state.ending is not None:
        return sample_state(config, state, seat, rng), None
    search = None
    inputs_back = _INPUTS_FITTED
    if for_one_turn:
        inputs_back = _INPUTS_FITTED_FOR_ONE_TURN if config.program.reads_rivals_secrets else 0
    for seen, is_last_resort in observations(config, history, state, seat, inputs_back):
        is_optional = for_one_turn and not is_last_resort
        search = _HiddenPastSearch(config, seen, history, state, rng)
        if found := search.run(_OPTIONAL_INPUTS_TRIED if is_optional else _MAX_INPUTS_TRIED):
            redraw_hidden_values(found.state, seat, rng)
            return found
        if not is_optional:
            warnings.warn(MESSAGES("rule.unfit_sample").render(), UnfitSampleWarning, stacklevel=1)
    sample = sample_state(config, state, seat, rng)
    if search is not None:
        # The real game's names may have been worked out from secrets, so prefer those of the nearest replay.
        sample.locals.update({name: value for name, value in search.nearest_names.items() if name in sample.locals})
    return sample, None


class _ReplayPosition(NamedTuple):
    state: State
    history: Record | None


class _GuessPoint(NamedTuple):
    """A place in the past where the seat could not see what happened."""

    key: Hashable
    """For a draw, the index of its event. For a move, `("move", index of the input)`."""
    input_index: int
    options: Sequence[Value]


@dataclass
class _Replay:
    """One attempt to replay the past, as far as it fitted the observation."""

    guesses: dict[Hashable, Value]
    positions: list[_ReplayPosition] = field(default_factory=list)
    """The position after each input that fitted."""
    points: list[_GuessPoint] = field(default_factory=list)
    events_matched: int = 0

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.positions), self.events_matched


class _HiddenPastSearch:
    def __init__(self, config: GameConfig, seen: Observation, history: Record, real: State, rng: random.Random) -> None:
        self._config, self._rules, self._observation, self._rng = config, config.rules, seen, rng
        self._real_public_state = public_part(config.rules, real, seen.seat)
        # With manual chance, the game may be waiting for an outcome. The replay then stops at the same one.
        self._draws_at_end = real.draws if real.chance is not None else None
        self._earlier_past = None
        if seen.events_before is not None:
            self._earlier_past = Record(None, START, SeenEvents(history, seen.seat, seen.events_before), ())
        self._inputs_left = 0
        self._cards_drawn_in_sight = {
            index: ref
            for index, event in enumerate(seen.events)
            if event["type"] == "card" and event["from"] == event["deck"] and (ref := _card_ref_of_event(event))
        }
        self._cards_held_at_start: list[Sighting] = []
        #: The turn's names in the last replay that was tried.
        self.nearest_names: dict[str, Value] = {}

    def run(self, max_inputs: int) -> _ReplayPosition | None:
        self._inputs_left = max_inputs
        while self._inputs_left > 0:
            best = self._continue_replay(_Replay(self._initial_guesses_of_hidden_draws()))
            for _ in range(_TRIES_BEFORE_RESTART):
                if len(best.positions) == len(self._observation.inputs):
                    return best.positions[-1]
                if not best.points:
                    return None
                if self._inputs_left <= 0:
                    break
                attempt = self._continue_replay(self._with_one_guess_changed(best))
                if attempt.progress >= best.progress:
                    best = attempt
        return None

    def _initial_guesses_of_hidden_draws(self) -> dict[Hashable, Value]:
        """Explains each card that was seen to leave a hidden hand by one of that hand's earlier, unseen draws."""
        rules, seat, start = self._rules, self._observation.seat, self._observation.start
        guesses: dict[Hashable, Value] = {_STARTING_DEAL_KEY: self._rng.getrandbits(63)}
        self._cards_held_at_start = []
        # For each holder and deck, the indexes of the draws that are still unexplained. None is a card of the start.
        unseen: defaultdict[tuple[Holder, str], list[int | None]] = defaultdict(list)
        located = Counter(sighting.card for sighting in start.sightings if sighting.seat == seat)
        for holder, hand in start.hands.items():
            for ref, shown in zip(hand, in_sight(rules, start, seat, holder), strict=True):
                unseen[holder, rules.cards[ref].deck] += [] if shown else [None]
        for index, event in enumerate(self._observation.events):
            if event["type"] != "card" or not rules.decks[event["deck"]].secret:
                continue
            deck, source, target, card = event["deck"], event["from"], event["to"], _card_ref_of_event(event)
            slots = unseen[source, deck]
            if card is None:
                if source == deck or slots:
                    unseen[target, deck].append(index if source == deck else self._pop_random(slots))
                continue
            if source != deck and not shows_all(rules, seat, source):
                if located[card]:
                    located[card] -= 1
                elif slots and (draw := self._pop_random(slots)) is not None:
                    guesses[draw] = card
                else:
                    self._cards_held_at_start.append(Sighting(seat, (source,), card))
            if target != deck and not shows_all(rules, seat, target):
                located[card] += 1
        return guesses

    def _pop_random(self, slots: list[int | None]) -> int | None:
        return slots.pop(self._rng.randrange(len(slots)))

    def _with_one_guess_changed(self, replay: _Replay) -> _Replay:
        """Prefers a guess that the mismatched event names, and a recent guess, since that is quick to replay."""
        rng, guesses, hints = self._rng, dict(replay.guesses), self._cards_and_moves_at_mismatch(replay)
        hinted = [(point, hint) for point in replay.points for hint in hints if hint in point.options]
        hinted = [(point, hint) for point, hint in hinted if guesses[point.key] != hint]
        if hinted and rng.random() < 0.7:
            point, value = hinted[_random_index_favouring_last(len(hinted), rng)]
        else:
            point = replay.points[_random_index_favouring_last(len(replay.points), rng)]
            value = rng.choice(point.options) if point.options else rng.getrandbits(63)
        changed = [point]
        if isinstance(point.key, int):
            # A card cannot be drawn twice, so swap it with the draw that has it now.
            others = [other for other in replay.points if isinstance(other.key, int) and guesses[other.key] == value]
            changed += rng.sample(others, min(len(others), 1))
            guesses[changed[-1].key] = guesses[point.key]
        guesses[point.key] = value
        first = min(other.input_index for other in changed)
        return _Replay(guesses, replay.positions[:first], [kept for kept in replay.points if kept.input_index < first])

    def _cards_and_moves_at_mismatch(self, replay: _Replay) -> list[Value]:
        """The cards and moves that are named where the replay stopped fitting."""
        named: list[Value] = [self._observation.inputs[len(replay.positions)].input.value]
        for event in self._observation.events[replay.events_matched : replay.events_matched + 1]:
            fields = fields_of(event)
            named += [_card_ref_of_event(event), *fields.get("cards", ()), *fields.get("moves", ())]
        words = [word.removeprefix("card:") for word in named if isinstance(word, str)]
        return [*words, *(f"card:{word}" for word in words)]

    def _continue_replay(self, replay: _Replay) -> _Replay:
        """Plays on from the replay's last position, until it ends or stops fitting."""
        seen = self._observation
        for index in range(len(replay.positions), len(seen.inputs)):
            self._inputs_left -= 1
            state, history = (
                replay.positions[-1]
                if index
                else _ReplayPosition(self._deal_starting_position(replay), self._earlier_past)
            )
            runner = recording(self._config, state, manual=True)
            offset = seen.inputs[index - 1].event_count if index else 0
            try:
                input = self._replay_input(runner, replay, index)
                while (chance := runner.state.chance) and runner.state.draws != self._draws_at_end:
                    self._inputs_left -= not len(runner.journal or ()) % 4
                    with runner.skipping_failures(input.skip_failure):
                        runner.settle(
                            self._seen_or_guessed_outcome(runner, chance, replay, index, offset + len(runner.events))
                        )
            except (IllegalMove, RuleError):
                input = None
            self.nearest_names = runner.state.locals
            expected = seen.events[offset : seen.inputs[index].event_count]
            pairs = enumerate(zip(runner.events, expected, strict=False))
            mismatches = (at for at, (event, wanted) in pairs if redacted(event, seen.seat) != wanted)
            matched = next(mismatches, min(len(runner.events), len(expected)))
            replay.events_matched = offset + matched
            if (
                input is None
                or not matched == len(expected) == len(runner.events)
                or not self._matches_what_seat_saw(runner, index)
            ):
                break
            if not index and seen.events_before is None and state.round:
                input = input._replace(value=state)
            replay.positions.append(
                _ReplayPosition(runner.state, Record(history, input, runner.events, runner.journal or ()))
            )
        return replay

    def _matches_what_seat_saw(self, runner: Runner, index: int) -> bool:
        seat = self._observation.seat
        states = [entry.state for entry in runner.journal or () if isinstance(entry, TurnStart)]
        if [public_part(self._rules, state, seat) for state in states] != self._observation.inputs[index].turn_starts:
            return False
        return (
            index < len(self._observation.inputs) - 1
            or public_part(self._rules, runner.state, seat) == self._real_public_state
        )

    def _deal_starting_position(self, replay: _Replay) -> State:
        start, seat = self._observation.start, self._observation.seat
        if not start.round or not hides_something(self._rules, start):
            return start
        replay.points.append(_GuessPoint(_STARTING_DEAL_KEY, 0, ()))
        # Sightings are how a redeal is told where some cards must lie.
        to_draw = [
            Sighting(seat, (self._rules.cards[ref].deck,), ref) for ref in self._cards_needed_by_later_draws(replay, -1)
        ]
        own = tuple(sighting for sighting in start.sightings if sighting.seat == seat)
        start = start.copy()
        start.sightings = (*own, *self._cards_held_at_start, *to_draw)
        start = sample_state(self._config, start, seat, random.Random(hash(replay.guesses[_STARTING_DEAL_KEY])))
        start.sightings = own
        return start

    def _replay_input(self, runner: Runner, replay: _Replay, index: int) -> Input:
        observed: ObservedInput = self._observation.inputs[index]
        input = observed.input
        if not index and self._observation.events_before is not None:
            with runner.skipping_failures(input.skip_failure):
                runner.advance(BEGIN_TURN, None)
            return input
        asks = [ask for ask in runner.state.pending if ask.seat == input.seat]
        if observed.is_hidden and input.decision < len(asks):
            key, moves = ("move", index), asks[input.decision].moves
            if replay.guesses.get(key) not in moves:
                replay.guesses[key] = self._rng.choice(moves)
            replay.points.append(_GuessPoint(key, index, moves))
            input = input._replace(value=replay.guesses[key])
        elif input.kind == "move" and input.decision < len(asks) and input.value not in asks[input.decision].moves:
            # The runner would refuse it too, but only after the slow search for a move to suggest.
            raise IllegalMove("The move was not legal with these guesses.")
        runner.apply(input)
        return input

    def _seen_or_guessed_outcome(
        self, runner: Runner, chance: OpenChance, replay: _Replay, input_index: int, event_index: int
    ) -> Value:
        """The outcome that the seat saw, or else a guess."""
        source, count = chance.source, runner.state.draws.get(chance.source, 0)
        deck = source.removeprefix(DECK_SOURCE) if source.startswith(DECK_SOURCE) else None
        if event_index > len(self._observation.events):
            raise IllegalMove("The replay has more events than the game.")
        if deck is not None and event_index in self._cards_drawn_in_sight:
            return self._cards_drawn_in_sight[event_index]
        if (source, count) in self._observation.outcomes:
            return self._observation.outcomes[source, count]
        key = (source, count) if deck is None else event_index
        if replay.guesses.get(key) not in chance.outcomes:
            if deck is None:
                replay.guesses[key] = self._rng.choices(chance.outcomes, chance.weights)[0]
            else:
                spare = Counter(chance.outcomes) - Counter[Value](
                    self._cards_needed_by_later_draws(replay, event_index)
                )
                replay.guesses[key] = self._rng.choice(list(spare.elements()) or chance.outcomes)
        options = tuple(chance.odds()) if deck is None else self._rules.decks[deck].cards
        replay.points.append(_GuessPoint(key, input_index, options))
        return replay.guesses[key]

    def _cards_needed_by_later_draws(self, replay: _Replay, after: int) -> list[CardRef]:
        """The cards that later draws need, up to the next shuffle. They must stay in their decks until then."""
        reserved = []
        for index in range(after + 1, len(self._observation.events)):
            if self._observation.events[index]["type"] == "shuffle":
                break
            if isinstance(card := self._cards_drawn_in_sight.get(index) or replay.guesses.get(index), str):
                reserved.append(CardRef(card))
        return reserved


def _card_ref_of_event(event: Event) -> CardRef | None:
    fields = fields_of(event)
    return CardRef(f"{fields['deck']}/{fields['card']}") if "deck" in fields and fields.get("card") else None


def _random_index_favouring_last(count: int, rng: random.Random) -> int:
    """Half of the time one of the last three indexes, and otherwise any."""
    return rng.randrange(max(count - 3, 0) if rng.random() < 0.5 else 0, count)
