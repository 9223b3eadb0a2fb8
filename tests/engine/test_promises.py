"""Any sequence of legal and illegal moves, undo, copy, save and load keeps the engine's promises."""

import json
import pickle
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import boardkit
from boardkit import Answer, IllegalMove, Player
from support.games import bundled
from support.secrets_pack import secrets_pack

GAMES = [
    (cache(secrets_pack), {}),
    (lambda: bundled("puydomoise"), {}),
    *((lambda: bundled("wine_cellar"), {"mode": mode}) for mode in ("missions", "challenge", "timed")),
]
SEATS = st.sampled_from([Player(), Player(age=8), Player(bot="random")])
live = precondition(lambda self: not self.game.over)


def everything(game):
    return json.dumps([game.log, [game.view(seat) for seat in (None, *range(len(game.players)))]])


def totals(game):
    view = game.view()
    holders = [*view["players"], *view["stores"].values()]
    cards = sum(len(one["cards"]) + sum(one["hidden"].values()) for one in holders)
    cards += sum(deck["count"] + deck["discards"] for deck in view["decks"].values())
    return cards, sum(one["cash"] or 0 for one in holders)


class AnyUse(RuleBasedStateMachine):
    @initialize(setting=st.sampled_from(GAMES), seats=st.lists(SEATS, min_size=2, max_size=4), seed=st.integers(0, 999))
    def start(self, setting, seats, seed):
        self.game = setting[0]().new_game(seats, seed, setting[1])
        self.totals = totals(self.game)
        self.folder = tempfile.TemporaryDirectory()
        self.copies = []
        # The key before each move of a person, for undo to return to.
        self.keys = []

    def teardown(self):
        if hasattr(self, "folder"):
            self.folder.cleanup()
            assert all(everything(copy) == seen for copy, seen in self.copies)

    def attempt(self, move, seat):
        key = self.game.key()
        self.game.play(move, seat=seat)
        if self.game.players[seat].bot is None:
            self.keys.append(key)

    @live
    @rule(picks=st.lists(st.integers(0, 60), min_size=1, max_size=15))
    def play(self, picks):
        for pick in picks:
            if not self.game.over:
                decision = self.game.pending[pick % len(self.game.pending)]
                self.attempt(decision.moves[pick % len(decision.moves)], decision.seat)

    @live
    @rule(
        move=st.text(max_size=8) | st.builds(Answer, st.text(max_size=20)) | st.sampled_from(["roll", "bid:5"]),
        seat=st.integers(0, 4),
    )
    def try_anything(self, move, seat):
        before = everything(self.game), self.game.key()
        try:
            self.attempt(move, seat)
        except IllegalMove:
            assert (everything(self.game), self.game.key()) == before

    @rule()
    def undo(self):
        assert self.game.can_undo == bool(self.keys)
        if self.keys:
            self.game.undo()
            assert self.game.key() == self.keys.pop()

    @rule()
    def copy(self):
        self.copies.append((self.game, everything(self.game)))
        self.game = self.game.copy()

    @rule(how=st.sampled_from(["file", "string", "pickle"]))
    def save_and_load(self, how):
        if how == "file":
            path = Path(self.folder.name, "game.jsonl")
            self.game.save(path)
            loaded = boardkit.load_game(path)
        else:
            loaded = (
                boardkit.loads_game(self.game.dumps()) if how == "string" else pickle.loads(pickle.dumps(self.game))
            )
        assert (everything(loaded), loaded.key()) == (everything(self.game), self.game.key())
        self.game = loaded

    @rule(seat=st.integers(0, 1), seed=st.integers(0, 9))
    def sample(self, seat, seed):
        sample = self.game.sample(seat, seed)
        assert (sample.view(seat), sample.events(seat)) == (self.game.view(seat), self.game.events(seat))
        assert totals(sample) == self.totals

    @invariant()
    def is_whole_and_playable(self):
        assert totals(self.game) == self.totals
        assert self.game.over == (not self.game.pending)
        assert all(decision.moves for decision in self.game.pending)


@pytest.mark.parametrize("examples", [10, pytest.param(300, marks=pytest.mark.slow)])
@pytest.mark.usefixtures("cached_packs")
def test_any_use_keeps_the_promises(examples):
    chosen = settings(
        max_examples=examples,
        stateful_step_count=25,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(AnyUse, settings=chosen)
