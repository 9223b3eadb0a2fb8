"""Where the deeper checks must keep quiet, or only warn. What they must find is in test_mistakes.py."""

import pytest

from boardkit.engine.runner import Runner
from boardkit.loading import check_pack, load_pack


def track(squares, turn=("roll", {"move": "roll"}), **more):
    board = {"length": 20, "squares": squares}
    return {"dice": {"die": {}}, "board": board, "turn": list(turn), "after_turn": "win", **more}


def quiz(challenge, **card):
    return {"turn": "win", "decks": {"d": {"cards": [{"challenge": challenge, **card}]}}}


WALL = {number: {"effects": {"go_to": 1}} for number in range(5, 11)}


@pytest.mark.parametrize(
    "pack",
    [
        track({4: {"effects": {"go_to": 9}}, 9: {"effects": {"go_to": {"square": 4, "land": False}}}}),
        track({4: {"effects": {"go_to": 9}}, 9: {"effects": {"if": "roll > 3", "then": {"go_to": 4}}}}),
        track({4: {"effects": {"go_to": 9}}, 9: {"effects": ["end_turn", {"go_to": 4}]}}),
        track(WALL | {3: {"effects": {"go_to": 12}}}),
        track(WALL, turn=["roll", {"move": "roll * 2"}]),
        quiz({"kind": "choice", "prompt": "Red or white?", "answer": "Red", "wrong": ["White"]}),
        quiz({"kind": "text", "prompt": "Who lives among the Parisians?", "answer": "Paris"}),
        quiz({"kind": "memory", "prompt": "Which town?", "answer": "Riom"}, info="Riom is a town."),
        quiz({"kind": "mime", "prompt": "Mime a cow", "answer": "A cow"}),
        {"turn": "win", "languages": ["fr", "en"], "name": "Riom", "setup": {"set": {"fr": 1}}, "stuck": "fr"},
    ],
)
def test_a_sound_pack_passes(pack):
    assert check_pack(pack) == []


def test_a_wall_of_jumps_cuts_off_the_end():
    [fault] = check_pack(track(WALL))
    assert "square 20" in fault.text() and not fault.warning


def test_a_loop_is_followed_through_kinds_procedures_and_arrows():
    pack = track(
        {4: {"kind": "jump", "to": 9}, 9: {"kind": "jump", "to": 4}},
        kinds={"jump": {"effects": [{"say": "Hop"}, {"call": "hop"}]}},
        procedures={"hop": {"effects": {"go_to": "square.to"}}},
    )
    [fault] = check_pack(pack)
    assert "4 → 9 → 4" in fault.text()
    assert load_pack(pack).data["board"]["length"] == 20


@pytest.mark.parametrize(
    "pack",
    [
        quiz({"kind": "text", "prompt": "Which town?", "answer": "Riom"}, name="Riom"),
        track({1: {"effects": "skip_turn"}}, turn=[{"roll": {"count": 2}}, {"move": "roll"}]),
    ],
)
def test_what_may_be_meant_is_only_a_warning(pack):
    assert [fault.warning for fault in check_pack(pack)] == [True]


MANY_ITEMS = {
    "turn": [{"choose_items": {"among": str(list(range(200))), "count": 100}}, {"if": "round > 900", "then": "win"}]
}
MANY_PIECES = {
    "players": {"min": 2, "max": 2},
    "dice": {"die": {}},
    "pieces": {f"kind{number}": {"count": 100, "routes": ["way", "way"]} for number in range(100)},
    "board": {"routes": {"way": ["yard", "1..40", "home"]}},
    "turn": ["roll", {"move_piece": {"by": "roll"}}],
    "goal": {"when": "all_home(me)"},
}


@pytest.mark.parametrize("pack", [MANY_ITEMS, MANY_PIECES])
def test_trial_games_stop_early_where_each_decision_is_costly(pack, monkeypatch):
    moves, take = [], Runner.take
    monkeypatch.setattr(Runner, "take", lambda runner, ask, move: moves.append(move) or take(runner, ask, move))
    assert check_pack(pack) == []
    assert 0 < len(moves) < 1_000
