import copy
import json
import os
import pickle
import subprocess
import sys

import pytest

import boardkit
from boardkit import Answer, IllegalMove, Player, SetupError
from support.games import bundled, events_of, feed, move_ids, play_randomly, rigged, tiny_pack
from support.secrets_pack import secrets_pack

BOT = Player(bot="random")


@pytest.fixture(scope="module")
def pack():
    return secrets_pack()


def at_quiz(pack, card, players=3):
    return feed(rigged(pack, players, decks={"quiz": {"top": [card]}}), 2)


def test_players_are_named_in_the_games_language(pack):
    names = [player.name for player in pack.new_game(["Ana", Player(), BOT], lang="fr").players]
    assert names == ["Ana", "Joueur 2", "Robot 3"]


@pytest.mark.parametrize(
    ("players", "message"),
    [
        (1, "for 2 to 4 players, not 1"),
        (10**12, "for 2 to 4 players"),
        ("Ana,Bo", "a list of names"),
        (["Ana", "Ana"], "Two players are called “Ana”"),
        (["Ana", "\x1b[31mBo"], "printable"),
        (["Ana", "Bo\nCy"], "one line"),
        (["Ana", 7], "a list of names"),
        (["Ana", Player("Bo", age=-1)], "age of “Bo”"),
        (["Ana", Player(bot="randon")], "Did you mean “random”"),
        (["Ana", Player(bot="random", skill=60)], "between 0 and 1"),
    ],
)
def test_bad_players_are_refused(pack, players, message):
    with pytest.raises(SetupError, match=message):
        pack.new_game(players)


OPTIONS = {
    "mode": {"default": "slow", "choices": {"slow": "Slow", "fast": "Fast"}},
    "laps": {"default": 2, "min": 1, "max": 9},
    "wild": {"default": False},
}


def test_options_are_read_as_typed():
    game = tiny_pack(options=OPTIONS).new_game(1, options={"laps": "3", "wild": "oui"})
    assert game.options == {"mode": "slow", "laps": 3, "wild": True}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mod": "fast"}, "Did you mean “mode”"),
        ({"mode": "fats"}, "Did you mean “fast”"),
        ({"laps": 0}, "from 1 to 9"),
        ({"laps": True}, "from 1 to 9"),
        ({"wild": "maybe"}, "yes or no"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(SetupError, match=message):
        tiny_pack(options=OPTIONS).new_game(1, options=options)


@pytest.mark.parametrize(
    ("move", "named", "message"),
    [
        ("rol", {}, "Did you mean “roll”"),
        (Answer("six"), {}, "takes no typed answer"),
        (None, {}, "not a legal move"),
        ("roll", {"seat": 1}, "Seat 1 has nothing to decide"),
        ("roll", {"decision": "0.0.roll"}, "no longer open"),
    ],
)
def test_a_refused_move_gives_its_reason_and_changes_nothing(pack, move, named, message):
    game = pack.new_game(2, seed=1)
    before = game.dumps(), game.key()
    with pytest.raises(IllegalMove, match=message):
        game.play(move, **named)
    assert (game.dumps(), game.key()) == before


def test_a_move_sent_twice_is_stale():
    game = tiny_pack().new_game(1)
    decision = game.decision
    game.play("roll", decision=decision)
    with pytest.raises(boardkit.StaleDecision):
        game.play("roll", decision=decision.id)


def test_an_unreadable_answer_costs_no_attempt(pack):
    game = at_quiz(pack, "q2")
    with pytest.raises(boardkit.UnreadableAnswer, match="digits"):
        game.play(Answer("many"))
    assert len(game.pending) == 3


def test_a_finished_game_takes_no_move(pack):
    game = play_randomly(pack.new_game(2, seed=1))
    assert (game.decision, game.pending) == (None, [])
    assert game.log[-1] == {"type": "end", "winners": game.winners, "ranking": [[0], [1]]}
    with pytest.raises(IllegalMove, match="over"):
        game.play("roll")


def test_people_answer_at_once_and_each_sees_only_their_decision(pack):
    game = at_quiz(pack, "q2")
    assert [game.view(seat)["decision"]["id"] for seat in range(3)] == [decision.id for decision in game.pending]
    assert game.view()["decision"] is None
    game.play(Answer("7"), seat=2)
    game.play(Answer("10"), decision=game.pending[1])
    game.play("give_up")
    assert events_of(game, "challenge")[0]["winner"] == 2


def test_a_decision_keeps_its_words_after_the_game_moves_on(pack):
    game = feed(at_quiz(pack, "q3"), "continue")
    decision = game.decision
    play_randomly(game.copy(manual_chance=False))
    game.play("give_up")
    assert sorted(move.label for move in decision.moves) == ["Give up", "sea", "sky"]


def test_the_language_can_change():
    game = tiny_pack().new_game(1)
    assert game.decision.moves[0].label == "Roll"
    game.lang = "fr"
    assert (game.decision.moves[0].label, game.view(0, "en")["decision"]["moves"][0]["label"]) == ("Lancer", "Roll")


def test_what_a_caller_is_given_is_theirs_to_change(pack):
    game = play_randomly(pack.new_game(2, seed=3), moves=10)
    before = json.dumps([game.log, game.view(0)])
    for event in game.log + game.events(0):
        for value in event.values():
            if isinstance(value, list):
                value.clear()
    game.view(0)["players"][0]["cards"].clear()
    assert json.dumps([game.log, game.view(0)]) == before


def test_events_can_be_read_from_any_point(pack):
    game = play_randomly(pack.new_game(2, seed=3), moves=10)
    events = game.events(1)
    assert all(game.events(1, since) == events[since:] for since in range(len(events) + 2))


@pytest.mark.parametrize(
    "duplicate", [boardkit.Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_duplicate_goes_on_alike_and_alone(pack, duplicate):
    game = play_randomly(pack.new_game(3, seed=5), moves=12)
    log, other = game.log, duplicate(game)
    play_randomly(other, 1)
    assert game.log == log
    assert play_randomly(game, 1).log == other.log


def test_a_very_long_game_pickles():
    game = play_randomly(tiny_pack().new_game(1, seed=1), moves=3_000)
    assert pickle.loads(pickle.dumps(game)).log == game.log


def test_undo_returns_to_the_last_person_and_gives_the_same_luck():
    game = bundled("puydomoise").new_game(["Ana", BOT, BOT], seed=4)
    while not game.over:
        before = game.view(0), game.log
        move = game.decision.moves[0]
        game.play(move)
        game.play_bots()
        after = game.log
        game.undo()
        assert (game.view(0), game.log) == before
        game.play(move)
        game.play_bots()
        assert game.log == after


def test_another_choice_after_undo_gets_the_same_roll():
    options = {"left": {"do": ["roll"]}, "right": {"do": [{"say": "Hm"}, "roll"]}}
    game = tiny_pack(turn=[{"choose": {"options": options}}], dice={"die": {"faces": 1000}}).new_game(1, seed=9)
    game.play("left")
    rolled = events_of(game, "roll")
    game.undo()
    game.play("right")
    assert events_of(game, "roll") == rolled


def test_there_is_nothing_to_undo_before_a_person_has_played():
    game = tiny_pack().new_game([BOT, "Ana"])
    game.play_bots()
    assert not game.can_undo
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game.undo()


def test_undo_tells_when_it_passes_a_secret(pack):
    assert not feed(rigged(pack), 4).undo_passes_secret
    assert feed(rigged(pack), 5).undo_passes_secret


def test_undo_works_in_a_game_settled_by_hand(pack):
    game = feed(rigged(pack), 4, 2)
    game.undo()
    assert (game.decision.seat, events_of(game, "roll")[-1]["faces"]) == (1, [4])


def test_times_end_is_logged_and_survives_undo():
    ending = [{"if": "time_up", "then": "no_winner"}]
    game = tiny_pack(clock=2, turn=["roll", {"roll": {"ask": True}}], after_turn=ending).new_game(1)
    assert game.time_limit == 120
    game.play("roll")
    game.time_up()
    game.undo()
    assert game.view()["time_up"]
    game.play("roll")
    game.play("roll")
    assert game.over
    assert boardkit.loads_game(game.dumps()).log == game.log
    with pytest.raises(IllegalMove, match="no clock"):
        tiny_pack().new_game(1).time_up()
    with pytest.raises(SetupError, match="clock"):
        tiny_pack(clock=2).new_game([BOT]).play_bots()


def test_chance_lists_its_outcomes_and_refuses_others():
    game = tiny_pack(dice={"die": {"faces": [1, 1, 1, 2]}}).new_game(1, seed=2, manual_chance=True)
    game.play("roll")
    assert (game.chance, game.decision) == (("dice:die", {1: 0.75, 2: 0.25}), None)
    with pytest.raises(IllegalMove, match="cannot come from dice:die"):
        game.settle(3)


def test_settling_from_the_seed_is_ordinary_play(pack):
    game = pack.new_game(3, seed=8, manual_chance=True)
    while not game.over:
        game.settle() if game.chance else game.play(game.decision.moves[0])
    ordinary = pack.new_game(3, seed=8)
    while not ordinary.over:
        ordinary.play(ordinary.decision.moves[0])
    assert game.log == ordinary.log == boardkit.loads_game(game.dumps()).log


def test_equal_positions_have_equal_keys():
    pack = tiny_pack()
    assert feed(rigged(pack, 1), 1, 3).key() == feed(rigged(pack, 1), 4).key() != feed(rigged(pack, 1), 5).key()
    counting = tiny_pack(after_turn=[{"if": "round > 5", "then": "no_winner"}])
    assert feed(rigged(counting, 1), 1, 3).key() != feed(rigged(counting, 1), 4).key()


def test_a_position_starts_the_same_game_again(pack):
    game = pack.new_game(3, seed=6)
    while game.round < 3 or game.decision.kind != "roll":
        game.play(game.decision.moves[0])
    again = pack.new_game(3, seed=6, position=json.loads(json.dumps(game.position())))
    assert (again.key(), again.view(1)) == (game.key(), game.view(1))


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"sqares": []}, "Did you mean “squares”"),
        ({"squares": [99]}, "“squares”: 99 is unknown"),
        ({"turn": 2}, "“turn”"),
        ({"cards": [["s1"], ["s1"]]}, "2 times, and the pack has 1"),
        ({"cash": [100, 5]}, "100 in all"),
        ({"cash": [-5]}, "whole number"),
        ({"decks": {"quiz": {"top": ["s1"]}}}, "“decks”"),
    ],
)
def test_an_impossible_position_is_refused(pack, position, message):
    with pytest.raises(SetupError, match=message):
        pack.new_game(2, position=position)


def test_a_playout_is_the_game_that_the_bots_would_play(pack):
    for seed in range(20):
        game = pack.new_game([BOT] * 3, seed)
        result = boardkit.playout(game)
        assert not game.over
        game.play_bots()
        assert result.game.log == game.log


def test_a_playout_stops_after_its_rounds():
    game, events = boardkit.playout(tiny_pack().new_game([BOT] * 2), max_rounds=3)
    assert (game.over, sum(event["type"] == "roll" for event in events), move_ids(game)) == (False, 6, ["roll"])


def test_every_move_offered_is_in_the_packs_list(pack):
    for seed in range(10):
        game = pack.new_game(4, seed)
        while not game.over:
            assert set(move_ids(game)) <= set(pack.all_moves)
            play_randomly(game, seed, moves=1)


def test_the_log_does_not_depend_on_the_hash_seed():
    script = (
        "import boardkit, json, random\n"
        "for name in boardkit.installed_packs():\n"
        "    game = boardkit.load_pack(name).new_game(['A', 'B', boardkit.Player(bot='greedy')], 7)\n"
        "    rng = random.Random(1)\n"
        "    while not game.over and game.round < 40:\n"
        "        game.play_bots() or game.play(rng.choice(game.decision.moves))\n"
        "    print(json.dumps(game.log))"
    )
    logs = {
        subprocess.run(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True
        ).stdout
        for seed in ("1", "2")
    }
    assert len(logs) == 1
    assert b'"end"' in logs.pop()
