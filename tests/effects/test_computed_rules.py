"""Named formulas, computed options, playing as much as possible, hands and payoffs."""

import pytest

import boardkit


def pack_of(turn, **sections):
    return boardkit.load_pack({"dice": {"die": {}}, "players": {"min": 1, "max": 4}, "turn": turn, **sections})


def said(formula, formulas):
    game = pack_of([{"say": f"{{{formula}}}"}, "roll"], formulas=formulas).new_game(2)
    return game.describe(game.log[-1])


@pytest.mark.parametrize(
    ("formula", "formulas", "expected"),
    [
        ("twice(2 + 1)", {"twice(n)": "n * 2"}, "6"),
        ("seven", {"seven": "twice(3) + 1", "twice(n)": "n + n"}, "7"),
        ("twice(twice(2))", {"twice(n)": "n + n"}, "8"),
        ("[plus(n) for n in [1, 2]]", {"plus(k)": "sum(n + k for n in [10, 20])"}, "32, 34"),
        ("below([1, 2, 3])", {"below(xs)": "[a for a in xs if any(a < b for b in xs)]"}, "1, 2"),
        ("left_of(me)", {"left_of(p)": "next_player(p)"}, "Player 2"),
    ],
)
def test_a_named_formula_means_its_body(formula, formulas, expected):
    assert said(formula, formulas) == expected


@pytest.mark.parametrize(
    ("formulas", "place", "cause"),
    [
        ({"f(n)": "g(n)", "g(n)": "f(n)"}, "formulas", "uses itself"),
        ({"f(n)": "n +"}, "formulas.f(n)", "n +"),
        ({"f(n)": "n + rolll"}, "formulas.f(n)", "Did you mean “roll”"),
        ({"f(a, b)": "a"}, "turn.1", "a, b"),
        ({"f(n)": "n", "g(1)": "1"}, "formulas.g(1)", "cannot name a formula"),
        ({"f(n)": "n", "cash": "1"}, "formulas.cash", "cash"),
        ({"f(n)": "g(g(g(g(n))))", "g(n)": "h(h(h(n)))", "h(n)": "n + n + n"}, "formulas", "30"),
    ],
)
def test_a_fault_in_a_named_formula_is_reported_once_where_it_is_written(formulas, place, cause):
    with pytest.raises(boardkit.PackError) as refusal:
        pack_of(["roll", {"if": "f(1)", "then": "win"}], formulas=formulas)
    [text] = [fault.text() for fault in refusal.value.faults]
    assert text.startswith(place)
    assert cause in text


def test_choose_offers_each_different_item_that_passes_its_test():
    choose = {"for": "[3, 1, 3, 4]", "as": "n", "if": "n > 1", "label": "Take {n * 10}", "do": {"add": {"score": "n"}}}
    game = pack_of([{"choose": choose}], variables={"score": {}}).new_game(1)
    assert [(move.id, move.label) for move in game.decision.moves] == [("item:0", "Take 30"), ("item:3", "Take 40")]
    game.play("item:3")
    assert game.view()["players"][0]["variables"] == {"score": 4}
    assert "Take 40" in game.describe(next(event for event in game.log if event["type"] == "choice"))


def test_least_keeps_only_the_moves_that_let_the_most_be_played():
    # Three coins of 2 pay 6 exactly, where starting with the 5 would leave 1 that cannot be paid.
    pay = {"for": "[5, 2, 4]", "if": "item <= due", "do": {"add": {"due": "-item"}}}
    turn = [
        {"set": {"due": 6}},
        {"repeat": {"times": 3, "least": "due", "do": {"choose": pay}}},
        {"choose": pay | {"if": True}},
    ]
    game = pack_of(turn).new_game(1)
    assert [move.label for move in game.decision.moves] == ["2", "4"]
    game = boardkit.loads_game(game.dumps())
    game.play("item:2")
    game.play("item:1")
    assert [move.label for move in game.decision.moves] == ["5", "2", "4"]


HANDS = {
    "choose": {
        "options": {"stay": {}, "fold": {"do": "drop_out"}, "deal": {"do": "new_hand"}, "quit": {"do": "eliminate"}}
    }
}


def test_a_player_who_drops_out_misses_their_turns_until_the_next_hand():
    decks = {"pile": {"secret": True, "cards": {"ace": {"copies": 3}}}}
    game = pack_of([{"draw": "pile"}, HANDS], decks=decks).new_game(3)
    game.play("fold")
    game.play("stay")
    game.play("stay")
    game = boardkit.loads_game(game.dumps())
    assert (game.decision.seat, game.view()["order"], game.view()["players"][0]["dropped"]) == (1, [1, 2], True)
    game.play("deal")
    assert (game.view()["order"], game.view()["decks"]["pile"]["count"]) == ([2, 0, 1], 2)


def test_a_player_who_is_only_out_of_the_hand_can_be_the_last_one_left():
    game = pack_of([HANDS], payoff="5 if won else -count(winners)").new_game(2)
    game.play("fold")
    assert game.payoffs == []
    game.play("quit")
    assert (game.winners, game.payoffs) == ([0], [5, -1])


def test_a_move_equals_its_id():
    moves = pack_of(["roll"]).new_game(1).decision.moves
    assert ("roll" in moves, "roll" in set(moves), "fly" in moves) == (True, True, False)


def test_an_eliminated_player_never_plays_again_though_all_the_others_have_dropped_out():
    game = pack_of([HANDS]).new_game(3)
    for move in ("fold", "fold", "quit"):
        game.play(move)
    assert game.decision.seat == boardkit.loads_game(game.dumps()).decision.seat == 0
