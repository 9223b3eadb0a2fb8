import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import boardkit
from boardkit.adapters import pettingzoo_env
from support.bots import EXAMPLES, choice, guessing_pack, pig, two_player_pack
from support.games import bundled

# PettingZoo spares its own masked games these remarks by a list of their names.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
)

GAMES = [
    ("wine_cellar", 4, {}),
    ("wine_cellar", 2, {"mode": "timed", "rounds": 3}),
    ("puydomoise", 3, {}),
    (EXAMPLES / "pig", 2, {}),
    (EXAMPLES / "chutes_and_ladders", 1, {}),
    *((name, 2, {}) for name in ("ur", "ludo", "orchard", "five_dice", "estates", "rows")),
    *((name, 2, {}) for name in ("kuhn", "outbid", "summit", "backgammon")),
]


@pytest.mark.parametrize(("name", "players", "options"), GAMES)
def test_pettingzoos_own_tests(name, players, options):
    def make():
        return pettingzoo_env(bundled(name), players, options=options, max_moves=400)

    api_test(make(), num_cycles=500)
    seed_test(make, num_cycles=50)


def started(pack, players=2, seed=0, **more):
    env = pettingzoo_env(pack, players, **more)
    env.reset(seed=seed)
    return env


def play(env, *moves):
    for move in moves:
        env.step(env.pack.all_moves.index(move))


def parts(env, agent="player_0"):
    return env.parts(env.observe(agent)["observation"])


def test_it_is_the_same_game_as_at_the_table():
    pack = bundled("wine_cellar")
    env, game = started(pack, seed=4), pack.new_game([boardkit.Player(skill=0.6)] * 2, seed=4)
    while not game.over:
        mask = env.last()[0]["action_mask"]
        assert env.agent_selection == f"player_{game.decision.seat}"
        assert {pack.all_moves[action] for action in np.flatnonzero(mask)} == {move.id for move in game.decision.moves}
        assert not env.observe(f"player_{1 - game.decision.seat}")["action_mask"].any()
        move = game.bot_move("greedy")
        game.play(move)
        play(env, move)
    assert env.game.log == game.log
    assert env.rewards[f"player_{game.winners[0]}"] == 1
    assert all(env.terminations.values())


@pytest.mark.parametrize(
    ("move", "rewards"), [("alone", [1, -0.5, -0.5]), ("shared", [-0.5, 0.25, 0.25]), ("draw", [0, 0, 0])]
)
def test_rewards_sum_to_zero(move, rewards):
    turn = [choice(alone=["win"], shared=[{"win": "others"}], draw=["no_winner"])]
    env = started(two_player_pack(players={"min": 3, "max": 3}, turn=turn), None)
    play(env, move)
    collected = {}
    for agent in env.agent_iter():
        collected[agent] = env.last()[1]
        env.step(None)
    assert [collected[agent] for agent in env.possible_agents] == rewards


def test_it_truncates_at_the_stated_length():
    env = started(pig(), max_moves=3)
    play(env, "hold", "hold")
    assert not any(env.truncations.values())
    play(env, "hold")
    assert env.last()[1:4] == (0, False, True)


def test_seats_answer_challenges_by_skill():
    env = started(bundled("puydomoise"), skill=[1, 0])
    for _ in range(80):
        if env.game.over:
            break
        env.step(np.flatnonzero(env.last()[0]["action_mask"])[0])
    assert {(e["seat"], e["right"]) for e in env.game.log if e["type"] == "verdict"} == {(0, True), (1, False)}


def test_resets_follow_from_the_last_seed():
    def seeds(first):
        env = started(pig(), seed=first)
        return [(env.reset(), env.game.seed)[1] for _ in range(3)]

    assert seeds(1) == seeds(np.int64(1)) != seeds(2)
    assert len(set(seeds(1))) == 3


def test_the_observation_holds_the_position_the_scene_and_the_decision():
    pack = bundled("wine_cellar")
    env, squares, cards = started(pack, seed=2), list(pack.rules.squares), list(pack.rules.cards)
    scenes = set()
    while not env.game.over:
        game = env.game
        view, seen = game.view(game.decision.seat), parts(env, env.agent_selection)
        me = view["players"][view["seat"]]
        assert squares[seen["square"][view["seat"]].argmax()] == me["square"]
        assert np.expm1(seen["cash"][view["seat"]]) == pytest.approx(me["cash"], rel=1e-5)
        assert seen["cards"][view["seat"]].tolist() == [me["cards"].count(ref) for ref in cards]
        assert {cards[at] for at in np.flatnonzero(seen["goal_missing"])} == set(view["goal"]["missing"])
        assert np.array_equal(seen["moves"], env.last()[0]["action_mask"])
        assert seen["scene"].any() == (view["scene"] is not None)
        if view["scene"] and view["scene"]["kind"] == "drive":
            assert squares[seen["scene_square"].argmax()] == view["scene"]["square"]
        scenes.add(view["scene"] and view["scene"]["kind"])
        play(env, game.bot_move("greedy"))
    assert {None, "drive"} < scenes


def test_a_number_that_only_the_prompt_shows_is_observed():
    ask = choice(keep=[], drop=[])
    ask["choose"]["prompt"] = "Keep {roll}?"
    env = started(two_player_pack(turn=["roll", ask]))
    play(env, "roll")
    (face,) = env.game.log[-1]["faces"]
    assert np.expm1(parts(env)["decision_numbers"][0]) == pytest.approx(face)


def test_the_observation_depends_on_its_own_secret_and_on_no_other():
    pack, seen = guessing_pack(), {}
    for seed in range(60):
        env = started(pack, seed=seed)
        own, other = (env.game.view(seat)["players"][seat]["cards"][0] for seat in (0, 1))
        seen.setdefault(env.observe("player_0")["observation"].tobytes(), set()).add((own, other))
    assert len(seen) == 6
    assert all(len({own for own, _ in deals}) == 1 < len(deals) for deals in seen.values())


def test_rendering_tells_a_spectators_story_once():
    env = started(bundled("wine_cellar"), render_mode="ansi")
    text = env.render()
    assert "300" in text
    assert env.pack.card(env.game.view(0)["goal"]["card"])["name"] not in text
    assert env.render() == ""


@pytest.mark.parametrize("action", [-1, 10_000, None, 0.5, "roll", "card:bottles/alsace"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = started(bundled("wine_cellar"))
    before = env.game.log
    with pytest.raises(boardkit.IllegalMove):
        env.step(env.pack.all_moves.index(action) if action == "card:bottles/alsace" else action)
    assert env.game.log == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": 9}, "9"),
        ({"players": "two"}, "players"),
        ({"skill": 2}, "skill"),
        ({"skill": None}, "skill"),
        ({"skill": [0.5]}, "skill"),
        ({"max_moves": 0}, "max_moves"),
        ({"options": {"speed": 1}}, "speed"),
        ({"render_mode": "video"}, "ansi, human"),
    ],
)
def test_bad_arguments_are_refused_at_once(arguments, words):
    with pytest.raises(boardkit.SetupError, match=words):
        pettingzoo_env(pig(), **arguments)


def test_it_asks_for_a_reset():
    with pytest.raises(boardkit.SetupError, match="reset"):
        pettingzoo_env(pig()).step(0)


def test_a_missing_extra_is_named():
    script = (
        "import sys; sys.modules['pettingzoo'] = None; import boardkit.adapters; assert 'numpy' not in sys.modules;"
        "boardkit.adapters.pettingzoo_env('puydomoise')"
    )
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", script], capture_output=True, encoding="utf-8")
    assert 'pip install ".[rl]"' in run.stderr.splitlines()[-1]
