"""The kit's checks, apart from those on secrets. None of them changes the game that it is given."""

from __future__ import annotations

import json
import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from subprocess import DEVNULL
from typing import Any

from boardkit.engine.model import Holder, Json
from boardkit.engine.runner import Answer
from boardkit.errors import IllegalMove, UnreadableAnswer
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.game.referee import event_count, referee_view, secret_events
from boardkit.testing.driver import CheckFailed, Driver, Ply, difference, quoted
from boardkit.testing.secrecy import viewer_name, viewers

_MAX_MOVES_TRIED = 4
_MOVES_PLAYED_IN_SAMPLE = 3
MOVES_REPLAYED = 300
_TIMEOUT_SECONDS = 300


def snapshot(game: Game, since: int = 0) -> dict[str, object]:
    """Records a game's events, view and state. The state is kept as text, so that later mutation cannot change it."""
    return {"events": game.events(None, since), "view": game.view(), "state": repr(_with_sets_sorted(game.key()))}


def _with_sets_sorted(key: Any) -> list[object]:
    return [sorted(part, key=repr) if isinstance(part, frozenset) else part for part in key]


def require_same(key: str, expected: dict[str, object], found: dict[str, object], **values: object) -> None:
    if expected != found:
        raise CheckFailed(key, where=difference(expected, found), **values)


def check_rules(game: Game, ply: Ply, rng: random.Random) -> None:
    """Checks what front ends rely on: moves are declared and playable, views are JSON, and events can be narrated."""
    declared, since = game.pack.all_moves, event_count(game)
    for decision in game.pending:
        moves = [move.id for move in decision.moves]
        if stray := next((move for move in moves if move not in declared), None):
            raise CheckFailed("rules.undeclared", move=stray)
        for move in rng.sample(moves, min(len(moves), _MAX_MOVES_TRIED)):
            game.copy().play(move, seat=decision.seat)
    played = ply.apply(game.copy())
    for seat in viewers(game):
        events = played.events(seat, since)
        try:
            json.dumps([played.view(seat), events], allow_nan=False)
        except (TypeError, ValueError) as error:
            raise CheckFailed("rules.json", error=str(error)) from error
        for event in events:
            played.describe(event)


def check_illegal_moves(game: Game, ply: Ply, rng: random.Random) -> None:
    since = event_count(game)
    before, next_position = snapshot(game, since), snapshot(ply.apply(game.copy()), since)
    trial = game.copy()
    for what, attempt in _illegal_attempts(trial, rng):
        try:
            attempt()
        except IllegalMove:
            continue
        raise CheckFailed("illegal.accepted", move=what)
    for decision in game.pending:
        if decision.input is not None:
            answered = game.copy()
            try:
                answered.play(Answer(" "), seat=decision.seat)
            except UnreadableAnswer:
                require_same("illegal.changed", before, snapshot(answered, since))
    require_same("illegal.changed", before, snapshot(trial, since))
    require_same("illegal.changed", next_position, snapshot(ply.apply(trial), since))


def _illegal_attempts(game: Game, rng: random.Random) -> Iterator[tuple[str, Callable[[], None]]]:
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


def check_copies(game: Game, ply: Ply, rng: random.Random) -> None:
    try:
        hash(game.key())
    except TypeError as error:
        raise CheckFailed("copies.mutable", error=str(error)) from error
    since = event_count(game)
    before = snapshot(game, since)
    first = snapshot(ply.apply(game.copy()), since)
    require_same("copies.shared", before, snapshot(game, since))
    require_same("copies.diverge", first, snapshot(ply.apply(game.copy()), since))


def check_samples(game: Game, ply: Ply, rng: random.Random) -> None:
    for seat in {ply.seat, rng.choice(viewers(game))}:
        sample, viewer = game.sample(seat, rng.getrandbits(32)), viewer_name(game, seat)
        require_same("samples.view", {"view": game.view(seat)}, {"view": sample.view(seat)}, viewer=viewer)
        check_all_cards_are_there(sample)
        _check_offered_cards(game, sample, viewer)
        for _ in range(_MOVES_PLAYED_IN_SAMPLE):
            if sample.decision is not None:
                sample.play(rng.choice(sample.decision.moves))


def _check_offered_cards(game: Game, sample: Game, viewer: object) -> None:
    """Checks that a seat which is picking among its own cards is offered, in a sample, its cards in that sample."""
    for real, dealt in zip(game.pending, sample.pending, strict=False):
        picks = [[move.id[5:] for move in one.moves if move.id.startswith("card:")] for one in (real, dealt)]
        if real.seat == dealt.seat and picks[0] and set(picks[0]) <= set(referee_view(game).hands[real.seat]):
            for ref in set(picks[1]) - set(referee_view(sample).hands[real.seat]):
                raise CheckFailed("samples.moves", viewer=viewer, holder=game.players[real.seat].name, card=ref)


def check_undo(game: Game, ply: Ply, rng: random.Random) -> None:
    """Checks undo, which replays the turn from its start. Loading a save does the same, but is much slower to test."""
    if ply.seat is not None and game.players[ply.seat].bot is None:
        since, trial = event_count(game), ply.apply(game.copy())
        trial.undo()
        require_same("saves.undo", snapshot(game, since), snapshot(trial, since))


def _holder_name(game: Game, holder: Holder) -> str:
    return game.players[holder].name if isinstance(holder, int) else holder


def check_cards(before: Game | None, after: Game) -> None:
    old, state = referee_view(before or after, before is None), referee_view(after)
    moved = [event for event in secret_events(after, old.event_count) if event["type"] == "card"]
    if not moved and old.hands == state.hands and old.piles == state.piles:
        return
    check_all_cards_are_there(after)
    for holder, hand in state.hands.items():
        told = Counter(old.hands[holder])
        for event in moved:
            told[f"{event['deck']}/{event['card']}"] += (event["to"] == holder) - (event["from"] == holder)
        told.subtract(hand)
        if ref := next((ref for ref, count in told.items() if count), None):
            raise CheckFailed("cards.untold", card=ref, holder=_holder_name(after, holder))


def check_all_cards_are_there(game: Game) -> None:
    state, cards = referee_view(game), game.pack.rules.cards
    counts = Counter(ref for hand in state.hands.values() for ref in hand)
    for pile in state.piles.values():
        counts.update(pile.cards + pile.discards)
    for ref in (*cards, *counts.keys() - cards.keys()):
        copies = cards[ref].copies if ref in cards else 0
        if counts[ref] != copies:
            raise CheckFailed("cards.count", card=ref, count=counts[ref], copies=copies)


def check_money(before: Game | None, after: Game) -> None:
    old, cash, money = referee_view(before or after, before is None), referee_view(after).cash, after.pack.rules.money
    if money is None:
        return
    if sum(cash.values()) != sum(old.cash.values()):
        raise CheckFailed("money.total", change=f"{sum(cash.values()) - sum(old.cash.values()):+}")
    told = Counter(old.cash)
    for event in secret_events(after, old.event_count):
        if event["type"] == "pay":
            told[event["from"]] -= event["amount"]
            told[event["to"]] += event["amount"]
    for holder, amount in cash.items():
        if amount != told[holder]:
            raise CheckFailed("money.untold", holder=_holder_name(after, holder), amount=amount, told=told[holder])
        if amount < 0 and (holder != "bank" or money.total is not None):
            raise CheckFailed("money.debt", holder=_holder_name(after, holder), amount=amount)


def play_opening(pack: Pack, seed: int, options: Mapping[str, object]) -> list[Json]:
    """Plays a game's first moves, and returns its events after a round trip through JSON."""
    driver = Driver(pack, seed, options)
    game = driver.new_game()
    for _ in range(MOVES_REPLAYED):
        if not game.over:
            driver.next_ply(game).apply(game)
    events: list[Json] = json.loads(json.dumps(game.log))
    return events


def play_openings_in_subprocess(pack: Pack, seeds: list[int], options: Mapping[str, object]) -> list[list[Json]] | None:
    """Plays the openings in a process with another hash seed. Returns None if the pack cannot be sent there."""
    env = os.environ | {
        "PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1",
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    try:
        request = pickle.dumps((pack, seeds, dict(options)))
        # -P keeps the current folder off the import path: it may be a pack's folder, whose code must never run.
        command = [sys.executable, "-P", "-c", f"import {__name__} as here; here.answer_parent_process()"]
        output = subprocess.check_output(command, input=request, stderr=DEVNULL, env=env, timeout=_TIMEOUT_SECONDS)
    except (pickle.PicklingError, AttributeError, TypeError, OSError, subprocess.SubprocessError):
        return None
    # Read only the last line of the output, because a plugin may have printed before it.
    openings: list[list[Json]] = json.loads(output.splitlines()[-1])
    return openings


def answer_parent_process() -> None:
    pack, seeds, options = pickle.load(sys.stdin.buffer)
    print("\n" + json.dumps([play_opening(pack, seed, options) for seed in seeds]))
