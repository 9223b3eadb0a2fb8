"""The checks made on one position and the move about to be played in it. None changes the game."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from boardkit.engine.runner import Answer
from boardkit.errors import IllegalMove, UnreadableAnswer
from boardkit.game.game import Game
from boardkit.game.referee import event_count, referee_view
from boardkit.testing.conservation import check_all_cards_are_there
from boardkit.testing.driver import Turn
from boardkit.testing.findings import Broken, difference, quoted
from boardkit.testing.secrecy import viewer_name, viewers

_MOVES_TRIED = 4
_SAMPLE_MOVES = 3


def snapshot(game: Game, since: int = 0) -> dict[str, Any]:
    """All that can be learnt of a game, frozen: a list hidden in its state cannot change this later."""
    return {"events": game.events(None, since), "view": game.view(), "state": repr(_ordered(game.key()))}


def _ordered(key: Any) -> list[Any]:
    return [sorted(part, key=repr) if isinstance(part, frozenset) else part for part in key]


def require_same(key: str, expected: dict[str, Any], found: dict[str, Any], **values: Any) -> None:
    if expected != found:
        raise Broken(key, where=difference(expected, found), **values)


def check_rules(game: Game, turn: Turn, rng: random.Random) -> None:
    """What front ends and adapters count on: declared moves that can be played, JSON, and words for everything."""
    declared, since = game.pack.all_moves, event_count(game)
    for decision in game.pending:
        moves = [move.id for move in decision.moves]
        if stray := next((move for move in moves if move not in declared), None):
            raise Broken("rules.undeclared", move=stray)
        for move in rng.sample(moves, min(len(moves), _MOVES_TRIED)):
            game.copy().play(move, seat=decision.seat)
    played = turn.apply(game.copy())
    for seat in viewers(game):
        events = played.events(seat, since)
        try:
            json.dumps([played.view(seat), events], allow_nan=False)
        except (TypeError, ValueError) as error:
            raise Broken("rules.json", error=str(error)) from error
        for event in events:
            played.describe(event)


def check_illegal_moves(game: Game, turn: Turn, rng: random.Random) -> None:
    since = event_count(game)
    before, next_position = snapshot(game, since), snapshot(turn.apply(game.copy()), since)
    trial = game.copy()
    for what, attempt in _illegal_moves(trial, rng):
        try:
            attempt()
        except IllegalMove:
            continue
        raise Broken("illegal.accepted", move=what)
    for decision in game.pending:
        if decision.input is not None:
            answered = game.copy()
            try:
                answered.play(Answer(" "), seat=decision.seat)
            except UnreadableAnswer:
                require_same("illegal.changed", before, snapshot(answered, since))
    require_same("illegal.changed", before, snapshot(trial, since))
    require_same("illegal.changed", next_position, snapshot(turn.apply(trial), since))


def _illegal_moves(game: Game, rng: random.Random) -> Iterator[tuple[str, Callable[[], None]]]:
    pending = game.pending
    decision = rng.choice(pending)
    legal = [move.id for move in decision.moves]
    others = [move for move in rng.choices(game.pack.all_moves or legal, k=2) if move not in legal]
    for move in ("?", *others):
        yield quoted(move), partial(game.play, move, seat=decision.seat)
    yield f"{quoted(legal[0])}, decision=0", partial(game.play, legal[0], decision="0")
    for seat in set(range(len(game.players))) - {one.seat for one in pending}:
        yield f"{quoted(legal[0])}, seat={seat}", partial(game.play, legal[0], seat=seat)
    if decision.input is None:
        yield 'Answer("?")', partial(game.play, Answer("?"), seat=decision.seat)


def check_copies(game: Game, turn: Turn, rng: random.Random) -> None:
    try:
        hash(game.key())
    except TypeError as error:
        raise Broken("copies.mutable", error=str(error)) from error
    since = event_count(game)
    before = snapshot(game, since)
    first = snapshot(turn.apply(game.copy()), since)
    require_same("copies.shared", before, snapshot(game, since))
    require_same("copies.diverge", first, snapshot(turn.apply(game.copy()), since))


def check_samples(game: Game, turn: Turn, rng: random.Random) -> None:
    for seat in {turn.seat, rng.choice(viewers(game))}:
        sample, viewer = game.sample(seat, rng.getrandbits(32)), viewer_name(game, seat)
        require_same("samples.view", {"view": game.view(seat)}, {"view": sample.view(seat)}, viewer=viewer)
        check_all_cards_are_there(sample)
        _check_offered_cards(game, sample, viewer)
        for _ in range(_SAMPLE_MOVES):
            if sample.decision is not None:
                sample.play(rng.choice(sample.decision.moves))


def _check_offered_cards(game: Game, sample: Game, viewer: Any) -> None:
    """Where a seat picks among its own cards, a sample must offer it those of the sample."""
    for real, dealt in zip(game.pending, sample.pending, strict=False):
        picks = [[move.id[5:] for move in one.moves if move.id.startswith("card:")] for one in (real, dealt)]
        if real.seat == dealt.seat and picks[0] and set(picks[0]) <= set(referee_view(game).hands[real.seat]):
            for ref in set(picks[1]) - set(referee_view(sample).hands[real.seat]):
                raise Broken("samples.moves", viewer=viewer, holder=game.players[real.seat].name, card=ref)


def check_undo(game: Game, turn: Turn, rng: random.Random) -> None:
    """Undo runs the turn again from its start, as opening a save does, at a fraction of the cost."""
    if turn.seat is not None and game.players[turn.seat].bot is None:
        since, trial = event_count(game), turn.apply(game.copy())
        trial.undo()
        require_same("saves.undo", snapshot(game, since), snapshot(trial, since))
