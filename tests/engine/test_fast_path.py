"""The steps that fusion derives give the same games as the ordinary ones."""

import ast
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import boardkit
from boardkit.compiler.syntax import Namespace
from boardkit.components.luck import pick, picks
from boardkit.fusion import programs
from boardkit.play.playout import playout
from boardkit.play.unwatched import Dealer
from support.generated import packs

ROUNDS = 25
SOME_EVENTS = (("land", "square"), ("pay", None))
SHIPPED = ["chutes_and_ladders", "goose", "pig", "ur", "ludo", "orchard", "five_dice", "estates", "rows", "puydomoise"]


@pytest.fixture(autouse=True)
def no_warm_up(monkeypatch):
    monkeypatch.setattr(programs, "WARM_UP", 0)


def outcome(play):
    try:
        return play()
    except boardkit.RuleError as error:
        return str(error)


def compare(pack, seed, events):
    """Returns whether the game could be played."""
    players = [boardkit.Player(bot="random")] * min(pack.player_counts[-1], 3)
    try:
        start = pack.new_game(players, seed)
    except boardkit.RuleError:
        return False
    fast = outcome(lambda: Dealer(start, ROUNDS, events).play(seed))
    ordinary = outcome(lambda: playout(start, max_rounds=ROUNDS))
    if isinstance(fast, str) or isinstance(ordinary, str):
        # `playout` goes on to the first decision after the last round, and may fail only there.
        # An endless chain is listed from wherever it was stopped.
        fast_fails, alike = isinstance(fast, str), str(fast).split("through")[0] == str(ordinary).split("through")[0]
        assert alike or not (fast_fails or fast.game.over)
        return False
    log = [*start._head.events, *ordinary.events]
    if fast.game.over:
        assert fast.game.key() == ordinary.game.key()
    elif fast.game.round <= ROUNDS:
        # A round that never ends is cut short by its count of events, which the two do not share.
        return False
    assert list(fast.game._head.events) == log
    if events is not None:
        landed = [*fast.notes["land"], *(event["square"] for event in fast.events if event["type"] == "land")]
        assert Counter(landed) == Counter(event["square"] for event in log if event["type"] == "land")
        assert [one for one in fast.events if one["type"] == "pay"] == [one for one in log if one["type"] == "pay"]
    return True


@pytest.mark.parametrize("name", [*SHIPPED, "wine_cellar"])
def test_a_shipped_pack_gives_the_same_games(name):
    pack = boardkit.load_pack(name)
    assert all(compare(pack, seed, events) for seed in range(3) for events in (None, SOME_EVENTS))
    assert any(
        step.__code__.co_filename == "<rule>"
        for one in pack._program.faster.values()
        for step in one.steps
        if hasattr(step, "__code__")
    )


@pytest.mark.parametrize("examples", [40, pytest.param(1500, marks=pytest.mark.slow)])
def test_a_generated_pack_gives_the_same_games(examples):
    played = []

    @settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(packs(), st.integers(0, 99), st.sampled_from([None, SOME_EVENTS]))
    def check(data, seed, events):
        try:
            pack = boardkit.load_pack(data)
        except boardkit.PackError:
            return
        played.append(compare(pack, seed, events))

    check()
    assert sum(played) > examples / 10


@pytest.mark.parametrize("name", ["pig", "ur", "estates"])
def test_greedy_chooses_the_same_whether_it_thinks_fast_or_not(name, monkeypatch):
    def log():
        return playout(boardkit.load_pack(name).new_game([boardkit.Player(bot="greedy")] * 2, 1), max_rounds=12).events

    fast = log()
    monkeypatch.setattr(programs, "WARM_UP", 10**9)
    assert log() == fast


def test_events_that_nobody_reads_are_not_made():
    pack = boardkit.load_pack("chutes_and_ladders")
    played = Dealer(pack.new_game([boardkit.Player(bot="random")] * 2, 1), 1_000, ()).play(1)
    assert {event["type"] for event in played.events} <= {"end"}
    assert {"roll", "move", "land", "turn"} <= {event["type"] for event in played.game.log}


def test_a_failure_names_its_own_line_and_not_the_start_of_the_turn():
    turn = ["roll", {"set": {"low": "roll - 1"}}, {"if": "6 / low > 9", "then": "win"}]
    game = boardkit.load_pack({"dice": {"die": {}}, "turn": turn}).new_game([boardkit.Player(bot="random")] * 2, 1)
    with pytest.raises(boardkit.RuleError, match=r"turn\[3\].*Division by zero"):
        Dealer(game, 1_000, ()).play(1)


def test_no_text_of_a_pack_becomes_source(monkeypatch):
    written, build = [], Namespace.function

    def watched(self, parameters, body):
        function = build(self, parameters, body)
        written.extend(map(ast.unparse, body))
        return function

    monkeypatch.setattr(Namespace, "function", watched)
    turn = [
        {"roll": "zzdie"},
        {"add": {"zzscore": "roll"}},
        {"say": "zztext {zzscore}"},
        {"if": "zzscore > 9 or 'zzword' == 'zz'", "then": "win"},
    ]
    pack = boardkit.load_pack({"dice": {"zzdie": {}}, "variables": {"zzscore": {}}, "turn": turn})
    assert Dealer(pack.new_game([boardkit.Player(bot="random")] * 2, 1), 100, None).play(1).game.over
    assert any("agenda" in line for line in written)
    assert "zz" not in "".join(written)


@given(st.integers(0, 2**64 - 1), st.integers(0, 2**40), st.integers(1, 256))
def test_dice_drawn_in_blocks_are_those_drawn_one_by_one(key, first, faces):
    assert list(picks(key, first, faces)) == [pick(key, count, faces) for count in range(first, first + 64)]
