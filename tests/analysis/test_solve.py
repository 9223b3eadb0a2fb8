import pytest

import boardkit
from boardkit import Player
from boardkit.analysis import AnalysisError, markov, simulate, solve
from support.classics import classic, toss_pack, with_bot
from support.games import bundled


def test_chutes_and_ladders_alone_takes_the_published_number_of_turns():
    solution = solve(classic("chutes_and_ladders"), 1)
    assert round(solution.mean_turns, 6) == 39.225122
    assert solution.wins == [pytest.approx(1)]


def test_the_first_of_two_at_chutes_and_ladders():
    assert round(solve(classic("chutes_and_ladders"), 2).wins[0], 6) == 0.507912


def test_goose_gives_the_published_chances():
    solution = solve(classic("goose"), 2)
    assert [round(chance, 6) for chance in (*solution.wins, solution.draws)] == [0.393625, 0.379985, 0.226390]
    assert solution.unfinished == 0


def test_a_fixed_bot_is_followed():
    # To reach 2, any face but a 1 will do: the first wins 5/6 + 1/36 of its chance.
    pig = boardkit.load_pack({**classic("pig").data, "constants": {"target": 2}})
    solution = solve(pig, ["hold20", "hold20"])
    assert solution.wins == pytest.approx([6 / 7, 1 / 7])
    assert solution.mean_turns == pytest.approx(6 / 5)


def test_factorising_agrees_with_summing(monkeypatch):
    monkeypatch.setattr(markov, "_MAX_ITERATIONS", 3)
    assert round(solve(classic("chutes_and_ladders"), 1).mean_turns, 6) == 39.225122


def test_people_need_no_bot_where_they_have_no_choice():
    assert solve(toss_pack(), [Player("Ana"), Player("Bo")]).wins == pytest.approx([2 / 3, 1 / 3])


def test_a_shared_win_is_split():
    pack = toss_pack(turn=["roll", {"if": "roll == 2", "then": "win", "else": {"win": "players"}}])
    assert solve(pack, 2).wins == pytest.approx([0.75, 0.25])


def test_cards_are_followed_without_replacement():
    decks = {"hat": {"cards": [{"id": "prize"}, {"id": "blank", "copies": 2}]}}
    pack = toss_pack(decks=decks, turn=[{"draw": "hat"}, {"if": "card == prize", "then": "win"}])
    solution = solve(pack, 2)
    assert solution.wins == pytest.approx([2 / 3, 1 / 3])
    assert solution.mean_turns == pytest.approx(2)


def test_games_that_never_end_are_set_apart():
    # Each turn wins, goes on or freezes the game for good, with equal chances.
    outcome = [{"if": "roll == 1", "then": "win"}, {"if": "roll == 2", "then": {"set": {"frozen": True}}}]
    pack = toss_pack(
        dice={"die": {"faces": 3}},
        variables={"frozen": {"per": "game", "start": False}},
        turn=["roll", {"if": "not frozen", "then": outcome}],
    )
    solution = solve(pack, 1)
    assert (solution.wins[0], solution.unfinished, solution.mean_turns) == pytest.approx((0.5, 0.5, 1.5))
    assert "Never ends" in str(solution)
    estimate = simulate(pack, 1, 300, seed=1, max_rounds=30, workers=1)
    assert 0.5 in estimate.unfinished
    assert 1.5 in estimate.turns.mean


def test_a_game_that_cannot_end_has_no_length():
    solution = solve(toss_pack(turn=["roll"]), 2)
    assert (solution.wins, solution.unfinished, solution.to_dict()["turns"]) == ([0, 0], 1, {"mean": None, "sd": None})


def test_a_bot_that_always_passes_never_ends():
    assert solve(with_bot(lambda situation: "pass"), ["mine"]).unfinished == 1


def test_a_game_decided_at_set_up():
    solution = solve(toss_pack(setup=["no_winner"]), 2)
    assert (solution.draws, solution.mean_turns) == (1, 0)


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        (["search", "hold20"], "@search uses random numbers"),
        ([Player("Ana"), "hold20"], r"Ana has a choice to make \(roll, hold\)"),
    ],
)
def test_only_fixed_bots_are_followed(players, reason):
    with pytest.raises(AnalysisError, match=reason):
        solve(classic("pig"), players)


def test_a_bot_that_goes_by_the_round_is_refused():
    pack = with_bot(lambda situation: "pass" if situation.view["round"] == 1 else "toss")
    with pytest.raises(AnalysisError, match="chose differently"):
        solve(pack, ["mine"])


def test_the_limit_on_states_is_stated():
    chutes = classic("chutes_and_ladders")
    states = solve(chutes, 1).states
    assert solve(chutes, 1, max_states=states).states == states
    with pytest.raises(AnalysisError, match=f"more than {states - 1} states.*boardkit simulate"):
        solve(chutes, 1, max_states=states - 1)


@pytest.mark.parametrize("name", ["wine_cellar", "puydomoise"])
def test_the_bundled_games_are_sent_to_simulate(name):
    with pytest.raises(AnalysisError, match="boardkit simulate"):
        solve(bundled(name))


def test_a_deal_with_many_outcomes_is_solved_within_the_limit():
    decks = {"hat": {"cards": [{"id": f"card{number}"} for number in range(60)]}}
    pack = toss_pack(decks=decks, setup=[{"draw": "hat"}])
    assert solve(pack, 1, max_states=62).states == 62
