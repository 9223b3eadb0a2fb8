import gc
import pickle
import random
import shutil

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import boardkit
from boardkit.adapters import openspiel_game, register_openspiel
from support.bots import EXAMPLES, choice, guessing_pack, pig, two_player_pack
from support.games import bundled

GAMES = [
    ("wine_cellar", 3, {}),
    ("wine_cellar", 2, {"mode": "timed", "rounds": 2}),
    ("puydomoise", 3, {}),
    (EXAMPLES / "pig", 2, {}),
    (EXAMPLES / "chutes_and_ladders", 1, {}),
    *((name, 2, {}) for name in ("ur", "ludo", "orchard", "five_dice", "estates", "rows")),
    *((name, 2, {}) for name in ("kuhn", "outbid", "summit", "backgammon")),
]


def advance(state, rng):
    if state.is_chance_node():
        actions, shares = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(actions, shares)[0])
    else:
        state.apply_action(rng.choice(state.legal_actions()))


def after(game, *steps):
    """The state after some moves and outcomes, each named by the end of its string."""
    state = game.new_initial_state()
    for step in steps:
        state.apply_action(next(one for one in state.legal_actions() if state.action_to_string(one).endswith(step)))
    return state


def sampler(seed):
    return random.Random(seed).random


@pytest.mark.parametrize(("name", "players", "options"), GAMES)
def test_openspiels_own_test(name, players, options):
    game = openspiel_game(bundled(name), players, options=options, max_moves=60)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["wine_cellar", "puydomoise"])
def test_openspiels_own_test_on_whole_games(name):
    pyspiel.random_sim_test(openspiel_game(name, 2), num_sims=3, serialize=True, verbose=False)


def play_with_ismcts(name, max_moves, simulations):
    game, rng = openspiel_game(bundled(name), 2, max_moves=max_moves), random.Random(0)
    evaluator = mcts.RandomRolloutEvaluator(1, np.random.RandomState(0), max_length=30)
    bot = ismcts.ISMCTSBot(game, evaluator, 1.5, simulations, random_state=np.random.RandomState(0))
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))
    state, searched = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node() or state.current_player() == 1:
            advance(state, rng)
        else:
            searched += len(state.legal_actions()) > 1
            state.apply_action(bot.step(state))
    return state, searched


@pytest.mark.parametrize(("name", "max_moves"), [("wine_cellar", 40), ("puydomoise", 80)])
def test_openspiels_ismcts_plays(name, max_moves):
    assert play_with_ismcts(name, max_moves, 6)[1] > 0


@pytest.mark.slow
@pytest.mark.parametrize("name", ["wine_cellar", "puydomoise"])
def test_openspiels_ismcts_plays_a_whole_game(name):
    assert sorted(play_with_ismcts(name, 5_000, 10)[0].returns()) == [-1, 1]


def test_openspiels_ismcts_finds_the_winning_move_with_its_own_sampler():
    game = openspiel_game(two_player_pack(turn=[choice(lose=[{"win": "others"}], take=["win"])]))
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 1.5, 30)
    assert game.pack.all_moves[bot.step(game.new_initial_state())] == "take"


def test_chance_nodes_have_the_engines_odds():
    state = after(openspiel_game(pig()), "roll")
    odds = {state.action_to_string(action): share for action, share in state.chance_outcomes()}
    assert odds == pytest.approx({f"dice:die={face}": 1 / 6 for face in range(1, 7)})


def test_a_challenge_is_a_chance_node_by_skill():
    question = {"kind": "choice", "prompt": "Which?", "answer": "this", "wrong": ["that"]}
    pack = two_player_pack(decks={"quiz": {"cards": {"one": {"challenge": question}}}}, turn=[{"challenge": "quiz"}])
    state = after(openspiel_game(pack, skill=[0.25, 1]), "quiz/one")
    odds = {state.action_to_string(action): share for action, share in state.chance_outcomes()}
    assert odds == {"skill=True": 0.25, "skill=False": 0.75}


def test_it_truncates_at_the_stated_length():
    game = openspiel_game(pig(), max_moves=3)
    assert not after(game, "hold", "hold").is_terminal()
    state = after(game, "hold", "hold", "hold")
    assert (state.is_terminal(), state.returns(), game.max_game_length()) == (True, [0, 0], 3)
    with pytest.raises(boardkit.IllegalMove, match="cut short"):
        state.apply_action(0)


def test_a_game_of_endless_chance_is_truncated_too():
    state = openspiel_game(two_player_pack(turn=[{"roll": {"ask": False}}]), max_moves=1).new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert len(state.history()) == 1_020


@pytest.mark.parametrize(("steps", "action"), [((), 99), (("roll",), 0)])
def test_an_illegal_action_is_refused_and_changes_nothing(steps, action):
    state = after(openspiel_game(pig()), *steps)
    before = state.serialize()
    with pytest.raises(boardkit.IllegalMove):
        state.apply_action(action)
    assert state.serialize() == before


def everything_seen(state, seat):
    return state.information_state_string(seat), state.observation_string(seat), state.observation_tensor(seat)


def test_a_seat_sees_its_own_secret_and_no_other():
    game = openspiel_game(guessing_pack())
    one, other = after(game, "red1", "red2"), after(game, "red1", "blue1")
    assert everything_seen(one, 0) == everything_seen(other, 0)
    assert all(a != b for a, b in zip(everything_seen(one, 1), everything_seen(other, 1), strict=True))


@pytest.mark.parametrize("recall", [True, False])
def test_a_public_observer_sees_no_secret(recall):
    game = openspiel_game(guessing_pack())
    wanted = pyspiel.IIGObservationType(perfect_recall=recall, private_info=pyspiel.PrivateInfoType.NONE)
    observer = make_observation(game, wanted)
    assert observer.string_from(after(game, "red1", "red2"), 0) == observer.string_from(
        after(game, "blue2", "blue1"), 0
    )


def test_every_seat_recalls_a_choice_that_left_no_trace_on_the_table():
    game = openspiel_game(two_player_pack(turn=[choice(left=[], right=[])]))
    one, other = after(game, "left", "left"), after(game, "right", "left")
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) != other.information_state_string(1)


def test_the_information_state_does_not_depend_on_when_it_was_read():
    game, rng = openspiel_game(bundled("wine_cellar")), random.Random(1)
    state, unread = game.new_initial_state(), game.new_initial_state()
    for _ in range(70):
        state.information_state_string(0)
        advance(state, rng)
        unread.apply_action(state.history()[-1])
    assert state.information_state_string(0) == unread.information_state_string(0)


def test_a_resampled_state_owes_nothing_to_the_real_secret():
    game, dealt = openspiel_game(guessing_pack()), set()
    for seed in range(40):
        one, other = (after(game, "red1", card).resample_from_infostate(0, sampler(seed)) for card in ("red2", "blue1"))
        assert (everything_seen(one, 1), str(one), one.history()) == (everything_seen(other, 1), str(other), [])
        dealt.add(one.game.view(1)["players"][1]["cards"][0].removeprefix("hand/"))
    assert dealt == {"red2", "red3", "blue1", "blue2", "blue3"}


@pytest.mark.parametrize("name", ["wine_cellar", "puydomoise"])
def test_a_resampled_state_looks_the_same_to_its_seat_and_plays_on(name):
    state, rng = openspiel_game(bundled(name), 3, max_moves=80).new_initial_state(), random.Random(2)
    while not state.is_terminal():
        seat = rng.randrange(3)
        sample = state.resample_from_infostate(seat, rng.random)
        assert everything_seen(sample, seat) == everything_seen(state, seat)
        assert sample.current_player() == state.current_player()
        advance(sample, rng)
        advance(state, rng)


def test_a_clone_is_independent():
    state = after(openspiel_game(pig()), "roll", "=5")
    before = everything_seen(state, 0)
    clone = state.clone()
    clone.apply_action(clone.string_to_action("hold"))
    assert everything_seen(state, 0) == before != everything_seen(clone, 0)


@pytest.mark.parametrize("resampled", [False, True])
def test_a_state_is_serialised_with_its_game(resampled):
    game = openspiel_game(bundled("wine_cellar"), 3, options={"u_turns": True}, skill=[0.1, 1 / 3, 1], max_moves=99)
    state, rng = game.new_initial_state(), random.Random(3)
    for step in range(60):
        state = state.resample_from_infostate(0, rng.random) if resampled and step == 50 else state
        advance(state, rng)
    game_again, again = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    for copy in (again, pickle.loads(pickle.dumps(state))):
        assert (copy.game.players, copy.game.options, str(copy)) == (state.game.players, state.game.options, str(state))
        assert everything_seen(copy, 0) == everything_seen(state, 0)
    assert str(game_again) == str(game) == str(pickle.loads(pickle.dumps(game)))


def test_a_state_outlives_the_variable_that_held_its_game():
    state = openspiel_game(pig()).new_initial_state()
    gc.collect()
    assert state.clone().legal_actions() == [0, 1]


def test_openspiel_loads_a_pack_by_name():
    register_openspiel()
    game = pyspiel.load_game("boardkit(pack=wine_cellar,players=3,options=mode:timed;rounds:4,skill=0.5)")
    inner = game.new_initial_state().game
    assert (inner.options["rounds"], [player.skill for player in inner.players]) == (4, [0.5] * 3)


def test_a_path_may_hold_what_openspiel_takes_for_syntax(tmp_path):
    game = openspiel_game(shutil.copytree(EXAMPLES / "pig", tmp_path / "jeu (été), n=2"))
    assert pyspiel.load_game(str(game)).pack.all_moves == pig().all_moves


@pytest.mark.parametrize(
    ("name", "words"),
    [("boardkit", "Name a pack"), ("boardkit(pack=loaded:x:0)", "another process"), ("boardkit(pack=nope)", "nope")],
)
def test_a_bad_name_is_explained(name, words):
    register_openspiel()
    with pytest.raises(boardkit.BoardkitError, match=words):
        pyspiel.load_game(name)


def test_cfr_finds_the_value_of_kuhn_poker():
    from open_spiel.python.algorithms import cfr, expected_game_score, exploitability

    game = openspiel_game("kuhn")
    solver = cfr.CFRPlusSolver(game)
    for _ in range(40):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    assert len(policy.state_lookup) == 12
    value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)[0]
    assert value == pytest.approx(-1 / 18, abs=0.001)
    assert exploitability.exploitability(game, policy) < 0.01


@pytest.mark.parametrize(("name", "zero_sum"), [("ur", True), ("orchard", False), ("outbid", True)])
def test_a_game_says_whether_it_is_zero_sum(name, zero_sum):
    assert (openspiel_game(name).get_type().utility == pyspiel.GameType.Utility.ZERO_SUM) == zero_sum
