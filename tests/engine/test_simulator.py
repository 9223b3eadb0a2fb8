"""Games that bots play with nobody watching are the games that `playout` gives."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardkit
from boardkit.components.randomness import pick, picks
from boardkit.game.playout import Simulator, playout
from boardkit.rules.formulas.syntax import Namespace

ROUNDS = 25
BOTS = [boardkit.Player(bot="random")] * 2


@pytest.mark.parametrize("name", ["goose", "pig", "ur", "ludo", "orchard", "rows", "puydomoise", "wine_cellar"])
def test_a_simulated_game_has_the_events_of_a_playout(name):
    pack = boardkit.load_pack(name)
    simulator, rounds = Simulator(pack.new_game(BOTS, 0), ROUNDS), []
    for seed in range(3):
        start = pack.new_game(BOTS, seed)
        log = [*start._history.events, *playout(start, max_rounds=ROUNDS).events]
        assert simulator.play(seed).events == log
        assert simulator.play(seed, lambda table: rounds.append(table.state.round)).events == log
    assert rounds[:2] == [2, 3]


def test_a_failure_names_its_own_line_and_not_the_start_of_the_turn():
    turn = ["roll", {"set": {"low": "roll - 1"}}, {"if": "6 / low > 9", "then": "win"}]
    game = boardkit.load_pack({"dice": {"die": {}}, "turn": turn}).new_game(BOTS, 1)
    with pytest.raises(boardkit.RuleError, match=r"turn\[3\].*Division by zero"):
        Simulator(game, 1_000).play(1)


def test_no_text_of_a_pack_becomes_source(monkeypatch):
    written, build = [], Namespace.function

    def watched(self, *parts):
        function = build(self, *parts)
        written.extend(map(ast.unparse, parts[-1]))
        return function

    monkeypatch.setattr(Namespace, "function", watched)
    turn = [
        {"roll": "zzdie"},
        {"add": {"zzscore": "roll"}},
        {"say": "zztext {zzscore}"},
        {"if": "zzscore > 9 or 'zzword' == 'zz'", "then": "win"},
    ]
    pack = boardkit.load_pack({"dice": {"zzdie": {}}, "variables": {"zzscore": {}}, "turn": turn})
    assert playout(pack.new_game(BOTS, 1)).game.over
    assert any("variables" in line for line in written)
    assert "zz" not in "".join(written)


@given(st.integers(0, 2**64 - 1), st.integers(0, 2**40), st.integers(1, 256))
def test_dice_drawn_in_blocks_are_those_drawn_one_by_one(key, first, faces):
    assert list(picks(key, first, faces)) == [pick(key, count, faces) for count in range(first, first + 64)]


@pytest.mark.parametrize("secret", [{}, {"variables": {"code": {"secret": [0, 1]}}}], ids=["open", "with_a_secret"])
def test_a_choice_that_all_make_at_once_counts_as_one(secret):
    turn = [{"choose": {"at_once": "players", "options": {"left": {}, "right": {}}}}, "win"]
    simulator = Simulator(boardkit.load_pack({"turn": turn, **secret}).new_game(BOTS, 0), ROUNDS)
    assert simulator.play(0).game.over
    assert simulator.choices == 1
