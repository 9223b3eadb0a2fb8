"""Bots, `simulate` and `solve` aim at a pack's payoff, and not only at winning."""

import pytest

from boardkit import load_pack
from boardkit.analysis import simulate, solve
from support.games import bundled

# The safe move always wins 1. The gamble wins 10 one time in three, and otherwise loses.
GAMBLE = {
    "players": {"min": 1, "max": 1},
    "dice": {"die": {}},
    "variables": {"prize": {}},
    "turn": {
        "choose": {
            "options": {
                "safe": {"do": [{"set": {"prize": 1}}, "win"]},
                "gamble": {"do": ["roll", {"if": "roll > 4", "then": [{"set": {"prize": 10}}, "win"], "else": "lose"}]},
            }
        }
    },
    "bots": {"scored": {"score": "0"}},
}


@pytest.mark.parametrize("bot", ["greedy", "search", "scored"])
def test_a_bot_takes_the_best_payoff_over_the_surest_win(bot):
    assert load_pack(GAMBLE).new_game(1, seed=1).bot_move(bot) == "safe"
    assert load_pack(GAMBLE | {"payoff": "prize if won else -1"}).new_game(1, seed=1).bot_move(bot) == "gamble"


def test_perfect_play_takes_the_best_payoff():
    assert solve(load_pack(GAMBLE), ["best"]).to_dict()["payoffs"] == [1]
    solution = solve(load_pack(GAMBLE | {"payoff": "prize if won else -1"}), ["best"])
    assert solution.to_dict()["payoffs"] == [pytest.approx(10 / 3 - 2 / 3)]
    assert "Payoffs" in solution.summary()


def test_each_side_looks_after_its_own_payoff_when_they_are_not_opposed():
    def ending(first, second):
        return {"do": [{"set": {"gain": second}}, {"set": {"next_player().gain": first}}, "win"]}

    # The second player would gain nothing from spite, so the first can trust them.
    second = {"choose": {"options": {"spite": ending(0, 2), "share": ending(5, 3)}}}
    first = {"choose": {"options": {"leave": ending(1, 1), "trust": {}}}}
    turn = {"if": "me.seat == 0", "then": first, "else": second}
    pack = load_pack({"variables": {"gain": {}}, "turn": turn, "payoff": "gain"})
    assert solve(pack, ["best", "best"]).payoffs == [5, 3]


def test_kuhn_poker_is_worth_an_eighth_to_the_first_of_two_random_players():
    assert solve(bundled("kuhn"), ["random", "random"]).payoffs == [0.125, -0.125]
    run = simulate(bundled("kuhn"), ["random", "random"], 600, seed=1, workers=1)
    assert 0.125 in run.payoffs[0]
    assert run.to_dict()["payoffs"] == [run.payoffs[0].value, -run.payoffs[0].value]
    assert "Payoffs" in run.summary()
