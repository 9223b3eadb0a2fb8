"""Shows the test kit every secret of a game, so that it can check that the secrets are kept."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from boardkit.components.deck import Pile
from boardkit.engine.events import Event
from boardkit.engine.model import CardRef, Holder, PackData, Value
from boardkit.engine.resampling import sample_game
from boardkit.engine.sampling import sample_state
from boardkit.engine.state import Secret, State
from boardkit.engine.visibility import can_see
from boardkit.game.game import Game
from boardkit.game.internals import compiled, config_of, history_of, snapshot, state_of
from boardkit.game.pack import Pack


class RefereeView(NamedTuple):
    hands: Mapping[Holder, tuple[str, ...]]
    piles: Mapping[str, Pile[CardRef]]
    secrets: tuple[Secret, ...]
    cash: Mapping[Holder, int]
    variables: Mapping[str, PackData]
    secret_values: tuple[Value, ...]
    out: tuple[int, ...]
    event_count: int

    @property
    def hidden(self) -> tuple[object, ...]:
        """Every part of the state that can be hidden from a seat."""
        return self.hands, self.piles, self.secrets, self.secret_values


def referee_view(game: Game, before_setup: bool = False) -> RefereeView:
    state = State(game.pack.rules, len(game.players)) if before_setup else state_of(game)
    secret = tuple(state.variables[name] for name, variable in game.pack.rules.variables.items() if variable.secret)
    count = 0 if before_setup else event_count(game)
    return RefereeView(
        state.hands, state.piles, state.secrets, state.cash, state.variables, secret, state.order.out, count
    )


def event_count(game: Game) -> int:
    return history_of(game).event_count


def secret_events(game: Game, since: int) -> list[Event]:
    """The events of `game.log` from index `since`, without copying the earlier ones."""
    return history_of(game).events_since(since)


def unseen_cards(game: Game, seat: int | None) -> set[CardRef]:
    """The secret cards that are out of their decks, and that the seat has not been shown."""
    state, rules = state_of(game), game.pack.rules
    held = [(ref, can_see(rules, state, seat, holder, ref)) for holder, hand in state.hands.items() for ref in hand]
    known = {one.card for one in state.sightings if one.seat == seat} | {ref for ref, seen in held if seen}
    return {ref for ref, _ in held} - known


def with_pack(game: Game, pack: Pack) -> Game:
    """A game with the same past and the same luck, under another pack of the same rules."""
    config = replace(config_of(game), rules=pack.rules, program=compiled(pack).program)
    return snapshot(pack, config, state_of(game), history_of(game))


def redealt_key(game: Game, seat: int | None) -> Hashable:
    """A key that is equal for two games whose positions differ only in what lies hidden from the seat."""
    return sample_state(config_of(game), state_of(game), seat, random.Random(0)).key(with_round=True)


def acts_on_secrets(pack: Pack) -> bool:
    return compiled(pack).program.derives_from_secrets


def hidden_twins(game: Game, seat: int | None, rng: random.Random) -> Iterator[Game]:
    """Games with the same luck to come, that differ from this one only in something which the seat cannot know."""
    config, state, history = config_of(game), state_of(game), history_of(game)
    redealt, replayed = sample_game(config, state, history, seat, rng)
    redealt.secrets = state.secrets
    twins = [(redealt, replayed or history)]
    for secret in state.secrets:
        some = rng.sample(secret.candidates, min(len(secret.candidates), 10))
        if seat not in secret.seats and (others := [value for value in some if value != secret.value]):
            altered, other = state.copy(), secret._replace(value=rng.choice(others))
            altered.secrets = tuple(other if one is secret else one for one in state.secrets)
            twins.append((altered, history))
    for twin in (snapshot(game.pack, config, *parts) for parts in twins):
        if referee_view(twin).hidden != referee_view(game).hidden:
            yield twin
