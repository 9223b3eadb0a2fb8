"""Looks for leaks by playing twins: two games that differ in one thing, which a seat must not be able to see."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import Any

from boardkit.errors import IllegalMove
from boardkit.game.game import Game
from boardkit.game.referee import event_count, hidden_twins, referee_view, unseen_cards
from boardkit.testing.driver import Driver, Turn
from boardkit.testing.findings import Broken, difference, say
from boardkit.text import Phrase

# The engine's own ways of showing a card, each of which says who saw it.
_SHOWINGS = ("card", "reveal", "read", "show", "cards_turned")
_DRAWS_VARIED = 6


def viewers(game: Game) -> list[int | None]:
    return [*range(len(game.players)), None]


def viewer_name(game: Game, seat: int | None) -> Phrase | str:
    return say("spectator") if seat is None else game.players[seat].name


def seen(game: Game, seat: int | None, since: int) -> dict[str, Any]:
    return {"events": game.events(seat, since), "view": game.view(seat)}


def check_setup(driver: Driver, rng: random.Random) -> None:
    _vary_luck(driver.new_game(manual_chance=True), 0, rng)


def check_move(game: Game, turn: Turn, rng: random.Random) -> None:
    """Tries the move with other hidden cards and values, with other luck, and with another move in its place."""
    since, played = event_count(game), turn.apply(game.copy())
    for seat in viewers(game):
        for twin in hidden_twins(game, seat, rng):
            view, other = game.view(seat), twin.view(seat)
            if view != other:
                raise Broken("secrets.shown", viewer=viewer_name(game, seat), where=difference(view, other, "view"))
            try:
                turn.apply(twin)
            except IllegalMove:
                continue
            _compare(played, twin, [seat], since)
    _vary_luck(turn.apply(game.copy(manual_chance=True)), since, rng)
    moves = [move.id for decision in game.pending if decision.seat == turn.seat for move in decision.moves]
    if others := [move for move in moves if move != turn.move]:
        onlookers = [seat for seat in viewers(game) if seat != turn.seat]
        _compare(played, Turn(turn.seat, rng.choice(others)).apply(game.copy()), onlookers, since)


def _vary_luck(waiting: Game, since: int, rng: random.Random) -> None:
    """Takes a game that waits for chance, and changes its outcomes one at a time."""
    forks: list[tuple[Game, int]] = []
    outcomes: list[Any] = []
    while (chance := waiting.chance) is not None:
        if len(chance.outcomes) > 1:
            forks.append((waiting.copy(), len(outcomes)))
        outcomes.append(rng.choices(list(chance.outcomes), list(chance.outcomes.values()))[0])
        waiting.settle(outcomes[-1])
    for twin, index in rng.sample(forks, min(len(forks), _DRAWS_VARIED)):
        assert twin.chance is not None
        twin.settle(rng.choice([outcome for outcome in twin.chance.outcomes if outcome != outcomes[index]]))
        for outcome in outcomes[index + 1 :]:
            if twin.chance is not None:
                twin.settle(outcome if outcome in twin.chance.outcomes else None)
        _compare(waiting, twin.copy(manual_chance=False), viewers(waiting), since)


def _compare(game: Game, twin: Game, seats: list[int | None], since: int) -> None:
    """A seat may tell the twins apart only by what it now rightly knows, which its samples then respect."""
    if game.over or twin.over or referee_view(game).hidden == referee_view(twin).hidden:
        return
    for seat in seats:
        unseen = unseen_cards(game, seat)
        alike = game.sample(seat, 0).key() == twin.sample(seat, 0).key()
        if not unseen and not alike:
            continue
        one, other = seen(game, seat, since), seen(twin, seat, since)
        if one == other:
            continue
        if named := sorted(unseen.intersection(_names(one)).difference(_names(other))):
            raise Broken("secrets.named", viewer=viewer_name(game, seat), card=named[0])
        if alike and _turned_over(one) == _turned_over(other):
            raise Broken("secrets.shown", viewer=viewer_name(game, seat), where=difference(one, other))


def _turned_over(sight: dict[str, Any]) -> list[Any]:
    """What was shown and may be out of sight again."""
    zones = sight["view"]["zones"]
    return [
        event
        for event in sight["events"]
        if event["type"] in ("reveal", "cards_turned", "all_picked")
        or (
            event["type"] == "card" and (event["to"] in zones or "discarded" in event or isinstance(event["from"], int))
        )
    ]


def _names(value: Any) -> Iterator[str]:
    """Every string in a view or an event, with `deck` and `card` joined as a ref."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _names(item)
    elif isinstance(value, dict) and value.get("type") not in _SHOWINGS:
        if isinstance(value.get("card"), str):
            yield f"{value.get('deck')}/{value['card']}"
        yield from _names(list(value.values()))
