"""What one seat has observed of a game since some starting point. A sample is checked against this.

Nothing here keeps a secret of the real game, apart from `Observation.start`, which must be redealt before it is used.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from boardkit.engine.cards import DECK_SOURCE
from boardkit.engine.config import GameConfig
from boardkit.engine.events import Event, fields_of, redacted
from boardkit.engine.history import PLAYOUT, START, Input, Outcome, Record, SeenEvents, TurnStart
from boardkit.engine.model import Material, Value
from boardkit.engine.state import State
from boardkit.engine.visibility import knows_variable, shows_all


@dataclass
class ObservedInput:
    """One input, and what the seat saw follow from it."""

    input: Input
    is_hidden: bool
    """Whether it was another seat's secret move. Its `value` is then None."""
    event_count: int = 0
    """The number of the observation's events once this input had run."""
    turn_starts: list[Hashable] = field(default_factory=list)
    """The public part of the state at the start of each turn that began."""


@dataclass
class Observation:
    seat: int | None
    start: State
    events_before: int | None
    """The number of the game's events before `start`, or None if the observation begins with the game itself."""
    events: list[Event] = field(default_factory=list)
    inputs: list[ObservedInput] = field(default_factory=list)
    outcomes: dict[tuple[str, int], Value] = field(default_factory=dict)
    """The public outcomes of chance, by their source and by how many times that source had been used before."""


def public_part(rules: Material, state: State, seat: int | None) -> Hashable:
    """The parts of the state that a seat can see, and that a rule can change without logging an event."""
    variables = [
        [value if knows_variable(rules, state, seat, name, owner) else None for owner, value in enumerate(held)]
        if rules.variables[name].per_player
        else held if knows_variable(rules, state, seat, name) else None
        for name, held in state.variables.items()
    ]  # fmt: skip
    decisions = [(ask.seat, ask.kind, ask.moves if ask.seat == seat else None) for ask in state.pending]
    return repr((variables, decisions, state.squares, state.pieces, state.skips, state.cash, state.round))


def is_hidden_from(event: Event, seat: int | None) -> bool:
    secret = fields_of(event).get("secret")
    return secret is not None and seat not in secret["seats"]


def shows_a_secret(record: Record, rules: Material) -> bool:
    """Whether a card was drawn in this record, or a question or another secret was shown to some seat."""
    draws = (entry for entry in record.journal if isinstance(entry, Outcome) and entry.source.startswith(DECK_SOURCE))
    return any(draws) or any(_tells_a_secret(event, rules) for event in record.events)


def _tells_a_secret(event: Event, rules: Material) -> bool:
    if "secret" in event:
        return True
    if event["type"] == "variable":
        return event["variable"] in rules.variables and bool(rules.variables[event["variable"]].secret)
    if event["type"] == "card":
        return rules.decks[event["deck"]].secret
    return event["type"] in ("reveal", "cards_turned", "question", "solution")


def observations(
    config: GameConfig, head: Record, state: State, seat: int | None, inputs_back: int
) -> Iterator[tuple[Observation, bool]]:
    """The observation since the secrets in play were dealt, then the shorter one since the start of this turn.

    Each comes with whether it is the last. The first goes back by whole turns, and stops once it has covered
    `inputs_back` inputs.
    """
    starts = list(_starting_points(config.rules, head, state, seat, inputs_back))
    for record, index in dict.fromkeys(starts[-1:] + starts[:1]):
        yield _observation_of_seat(config, head, seat, record, index), (record, index) == starts[0]


def _starting_points(
    rules: Material, head: Record, state: State, seat: int | None, most_inputs: int
) -> Iterator[tuple[Record, int | None]]:
    """Turn starts, as indexes into a record's journal, going back until the earlier past tells the seat nothing more.

    An index of None stands for the start of the game.
    """
    secret_decks = {deck.id for deck in rules.decks.values() if deck.secret}
    cards_out = Counter(rules.cards[ref].deck for hand in state.hands.values() for ref in hand)

    def rewind(events: Sequence[Event]) -> None:
        for event in reversed(events):
            if event["type"] == "card":
                cards_out[event["deck"]] += (event["to"] == event["deck"]) - (event["from"] == event["deck"])
            elif event["type"] == "shuffle" and not cards_out[event["deck"]]:
                # The whole deck was shuffled, so nothing that happened to its cards before then matters now.
                secret_decks.discard(event["deck"])

    for inputs_back, record in enumerate(head.backwards()):
        if record.input == PLAYOUT or isinstance(record.events, SeenEvents):
            return
        unread = len(record.events)
        for index, entry in reversed(list(enumerate(record.journal))):
            if isinstance(entry, TurnStart):
                rewind(record.events[entry.at : unread])
                unread = entry.at
                yield record, index
                if inputs_back >= most_inputs or not _hides_from(rules, entry.state, seat, secret_decks):
                    return
        rewind(record.events[:unread])
        if record.parent is None:
            yield record, None


def _hides_from(rules: Material, state: State, seat: int | None, decks: set[str]) -> bool:
    """Whether a secret variable, or a card that has been drawn from one of these decks, is hidden from the seat."""
    hands = (hand for holder, hand in state.hands.items() if not shows_all(rules, seat, holder))
    return (
        any(rules.cards[ref].deck in decks for hand in hands for ref in hand)
        or any(state.piles[deck].bottom or state.piles[deck].discards for deck in decks)
        or any(
            name in rules.variables and not knows_variable(rules, state, seat, name, at) for name, at in state.turned
        )
    )


def _observation_of_seat(
    config: GameConfig, head: Record, seat: int | None, first: Record, index: int | None
) -> Observation:
    rules = config.rules
    if index is None:
        seen = Observation(seat, first.input.value or State(rules, len(config.players)), None)
    else:
        turn_start = first.journal[index]
        assert isinstance(turn_start, TurnStart)
        seen = Observation(seat, turn_start.state, first.before + turn_start.at)
    records = [record for record, _ in zip(head.backwards(), range(head.depth - first.depth + 1), strict=False)]
    draws = Counter(seen.start.draws)
    for record in reversed(records):
        events, input = record.events, record.input
        if record is first:
            seen.inputs.append(ObservedInput(START._replace(skip_failure=input.skip_failure), False))
        elif input.kind != "chance":
            is_hidden = input.kind == "move" and input.seat != seat and bool(events) and is_hidden_from(events[0], seat)
            seen.inputs.append(ObservedInput(input._replace(value=None) if is_hidden else input, is_hidden))
        for entry in record.journal[index if record is first else 0 :]:
            if isinstance(entry, TurnStart):
                seen.inputs[-1].turn_starts.append(public_part(rules, entry.state, seat))
                continue
            if _is_public(rules, entry, record, seat):
                seen.outcomes[entry.source, draws[entry.source]] = entry.value
            draws[entry.source] += 1
        skipped = (seen.events_before or 0) - first.before if record is first else 0
        seen.events += [redacted(event, seat) for event in events[skipped:]]
        seen.inputs[-1].event_count = len(seen.events)
    return seen


def _is_public(rules: Material, outcome: Outcome, record: Record, seat: int | None) -> bool:
    """An outcome is taken to be as secret as the event that follows it, which is the one that tells of it."""
    if outcome.at >= len(record.events):
        return outcome.value not in rules.secret_cards
    return not is_hidden_from(record.events[outcome.at], seat)
