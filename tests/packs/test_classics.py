"""The six classic games: their scenarios, the kit, and how the bots play them."""

from math import sqrt

import pytest

import boardkit
from boardkit.analysis import simulate
from boardkit.loading import check_pack
from boardkit.testing import assert_conforms, load_scenarios

SHORT = {
    "ur": {"pieces": 2},
    "ludo": {"pieces": 2},
    "orchard": {},
    "five_dice": {"dice": 3},
    "estates": {"rounds": 3},
    "rows": {"hand": 4},
}
slow = pytest.mark.slow


@pytest.mark.parametrize("name", SHORT)
def test_it_is_sound_and_its_scenarios_hold(name):
    assert check_pack(name) == []
    scenarios = load_scenarios(name)
    assert len(scenarios) >= 3
    for scenario in scenarios:
        scenario.check()


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=slow)])
@pytest.mark.parametrize("name", SHORT)
def test_it_conforms(name, whole):
    assert_conforms(boardkit.load_pack(name, constants={} if whole else SHORT[name]), games=30 if whole else 1)


@pytest.mark.parametrize(
    ("name", "least", "games"),
    [
        ("ur", 0.9, 20),
        ("ludo", 0.62, 30),
        ("estates", 0.8, 4),
        *(
            pytest.param(name, least, 1_000, marks=slow)
            for name, least in (("ur", 0.9), ("ludo", 0.62), ("estates", 0.8))
        ),
    ],
)
def test_greedy_beats_random(name, least, games):
    result = simulate(boardkit.load_pack(name), ["greedy", "random"], games, seed=1, rotate=True, workers=1)
    assert result.bots["greedy"].value >= least


@pytest.mark.parametrize(("left", "tree"), [([1, 3, 2, 2], "green"), ([4, 1, 0, 3], "red")])
def test_greedy_picks_from_the_fullest_tree(left, tree):
    position = {"variables": {"left": dict(zip(["red", "green", "yellow", "blue"], left, strict=True))}}
    game = boardkit.load_pack("orchard").new_game(2, position=position, manual_chance=True)
    game.play("roll")
    game.settle("basket")
    assert game.bot_move("greedy") == f"square:{tree}"


def test_greedy_buys_an_estate_at_its_price():
    game = boardkit.load_pack("estates").new_game(2, manual_chance=True)
    game.play("roll")
    game.settle(1)
    game.settle(2)
    assert game.bot_move("greedy") == "buy"


def test_greedy_keeps_the_dice_that_are_alike():
    game = boardkit.load_pack("five_dice").new_game(1, options={"mode": "alike"}, manual_chance=True)
    game.play("roll")
    for face in (2, 5, 2, 6, 2):
        game.settle(face)
    assert game.bot_move("greedy") == "keep:2,2,2"


@pytest.mark.parametrize("games", [800, pytest.param(100_000, marks=slow)])
@pytest.mark.parametrize(
    ("name", "constants", "seats", "chance"),
    [("ur", {"pieces": 1}, 2, 0.530050), ("ludo", {"pieces": 1}, 2, 0.518119), ("orchard", {}, 1, 0.596632)],
)
def test_random_play_agrees_with_the_known_chance(name, constants, seats, chance, games):
    result = simulate(boardkit.load_pack(name, constants=constants), ["random"] * seats, games, seed=1, workers=1)
    assert abs(result.wins[0].value - chance) < 3 * sqrt(0.25 / games)
