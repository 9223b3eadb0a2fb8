"""`greedy` in games that are won by meeting a condition, and the warning where it does no better than chance."""

import pytest

import boardkit
from boardkit.analysis import simulate

COLOURS = [f"colour{number}" for number in range(6)]


def wheel():
    """A quiz on a wheel: win a wedge at the end of each spoke, then come back to the hub."""
    squares, roads, rim = {"hub": {}}, [], []
    for colour in COLOURS:
        spoke, arc = ([f"{colour}_{part}{step}" for step in range(4)] for part in ("spoke", "arc"))
        squares |= {f"{colour}_end": {"kind": colour}} | {square: {} for square in spoke + arc}
        roads.append(["hub", *spoke, f"{colour}_end"])
        rim += [f"{colour}_end", *arc]
    cards = [{"challenge": {"kind": "text", "prompt": f"Question {number}", "answer": "yes"}} for number in range(30)]
    return {
        "dice": {"die": {}},
        "decks": {colour: {"cards": cards} for colour in COLOURS},
        "variables": {f"has_{colour}": {"start": False} for colour in COLOURS},
        "kinds": {
            colour: {"effects": [{"challenge": colour}, {"if": "winner", "then": {"set": {f"has_{colour}": True}}}]}
            for colour in COLOURS
        },
        "board": {"start": "hub", "squares": squares, "roads": [*roads, [*rim, rim[0]]]},
        "turn": ["roll", {"move": {"by": "roll", "u_turns": True}}],
        "goal": {"when": " and ".join([*(f"has_{colour}" for colour in COLOURS), "square == hub"])},
    }


def share_against_random(pack, games):
    return simulate(pack, ["greedy", "random"], games, seed=1, rotate=True, workers=1, study=1).bots["greedy"].value


def test_greedy_collects_the_wedges_of_a_wheel():
    assert share_against_random(boardkit.load_pack(wheel()), 8) >= 0.75


@pytest.mark.slow
def test_greedy_knows_when_to_stop_in_summit():
    assert share_against_random(boardkit.load_pack("summit"), 40) >= 0.75


@pytest.mark.parametrize(("second_step", "is_warned"), [(1, True), (3, False)])
def test_a_run_warns_if_greedy_does_no_better_than_random(second_step, is_warned):
    options = {"a": {"do": {"move": "roll + 1"}}, "b": {"do": {"move": f"roll + {second_step}"}}}
    pack = {
        "dice": {"die": {}},
        "board": {"length": 12, "overshoot": "stop", "squares": {"12": {"effects": "win"}}},
        "turn": ["roll", {"choose": {"options": options}}],
    }
    findings = simulate(boardkit.load_pack(pack), 2, 100, seed=1, workers=1).findings()
    assert any("did not clearly beat @random" in finding for finding in findings) == is_warned
