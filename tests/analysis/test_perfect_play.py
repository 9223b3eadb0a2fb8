import random

import pytest

import boardkit
from boardkit import RuleError
from boardkit.analysis import AnalysisError, simulate, solve
from boardkit.plugin import primitive
from support.classics import toss, toss_pack, with_bot

BEST = ["best", "best"]
slow = pytest.mark.slow


def choice(**options):
    return [{"choose": {"options": {name: {"do": effects} for name, effects in options.items()}}}]


@pytest.mark.parametrize(
    ("name", "players", "constants", "options", "chance"),
    [
        ("ur", BEST, {"pieces": 1}, {}, 0.530050),
        ("ludo", BEST, {"pieces": 1}, {}, 0.518119),
        ("orchard", ["best"], {}, {}, 0.631357),
        ("orchard", ["random"], {}, {}, 0.596632),
        ("five_dice", ["best"], {}, {"mode": "alike"}, 0.046029),
        pytest.param("ur", BEST, {"pieces": 2}, {}, 0.518573, marks=slow),
        pytest.param("pig", BEST, {}, {}, 0.530593, marks=slow),
        pytest.param("pig", ["hold20", "hold20"], {}, {}, 0.534698, marks=slow),
    ],
)
def test_the_known_figures(name, players, constants, options, chance):
    solution = solve(boardkit.load_pack(name, constants=constants), players, options=options)
    assert round(solution.won[0], 6) == chance


def test_a_table_that_wins_together_is_one_player():
    orchard = boardkit.load_pack("orchard", constants={"fruit": 2, "raven": 2})
    alone, three, careless = (solve(orchard, bots) for bots in (["best"], ["best"] * 3, ["random"] * 3))
    assert three.won == pytest.approx(alone.won * 3)
    assert (sum(three.wins), three.lost, three.draws) == pytest.approx((alone.won[0], *[1 - alone.won[0]] * 2))
    assert three.skill == pytest.approx(three.won[0] - careless.won[0])
    assert three.first_move is None
    assert "Everybody loses" in str(three)


def test_the_spread_of_the_length_and_the_worth_of_the_first_move():
    solution = solve(toss_pack(), 2)
    assert (solution.mean_turns, solution.sd_turns, solution.first_move) == pytest.approx((2, 2**0.5, 1 / 3))


def test_best_play_never_passes_for_ever():
    solution = solve(toss_pack(turn=choice(wait=[{"set": {"idle": 1}}], toss=toss()["turn"])), ["best"])
    assert (solution.wins[0], solution.mean_turns) == pytest.approx((1, 2))


def test_best_play_takes_any_chance_of_winning_and_otherwise_a_draw():
    gamble = ["roll", {"if": "roll == 1", "then": "win", "else": {"win": "others"}}]
    options = {"resign": [{"win": "others"}], "draw": ["no_winner"]}
    assert solve(toss_pack(turn=choice(**options)), BEST).draws == 1
    daring = toss_pack(dice={"die": {"faces": 4}}, turn=choice(**options, gamble=gamble))
    assert solve(daring, BEST).wins == [0.25, 0.75]


def test_the_solved_bot_wins_as_often_as_was_computed():
    pig = boardkit.load_pack("pig", constants={"target": 10})
    solution, luck, wins = solve(pig, ["random", "best"]), random.Random(1), 0
    for seed in range(300):
        game = pig.new_game(2, seed)
        while not game.over:
            game.play(game.bot_move(solution.bot) if game.decision.seat else luck.choice(game.decision.moves))
        wins += game.winners == [1]
    assert wins / 300 == pytest.approx(solution.wins[1], abs=0.07)
    assert solution.skill > 0.2
    with pytest.raises(AnalysisError, match="not solved for this seat"):
        pig.new_game(2, 1).bot_move(solution.bot)


def test_random_play_agrees_with_a_simulation():
    pig = boardkit.load_pack("pig", constants={"target": 8})
    exact, run = solve(pig, ["random"] * 2), simulate(pig, ["random"] * 2, 1_000, seed=1, workers=1, study=1)
    assert exact.wins[0] in run.wins[0]
    assert exact.sd_turns == pytest.approx(run.turns.deviation, rel=0.15)


def test_a_name_that_is_read_after_a_choice_is_remembered():
    turn = ["roll", *choice(one=[{"if": "roll == 1", "then": "win"}], two=[{"if": "roll == 2", "then": "win"}])]
    assert solve(toss_pack(turn=turn), BEST).wins == [1, 0]


def with_primitive(action, **sections):
    class Plugin:
        @boardkit.hookimpl
        def boardkit_effects(self):
            return [primitive("own")(lambda effect: lambda table, _: action(table))]

    return toss_pack({"own": Plugin()}, turn=["roll", "own"], **sections)


def test_a_plugin_that_ignores_the_round_is_solved():
    pack = with_primitive(lambda table: table.state.locals["roll"] == 2 and table.end_game([table.me]))
    assert solve(pack, 2).wins == pytest.approx([2 / 3, 1 / 3])


@pytest.mark.parametrize("is_third", [lambda n: n == 3, lambda n: n > 2, lambda n: n * 2 == 6, lambda n: n in {3}])
def test_a_plugin_that_reads_the_round_is_solved_rightly(is_third):
    solution = solve(with_primitive(lambda table: is_third(table.state.round) and table.end_game([table.me])), 2)
    assert (solution.wins, solution.mean_turns) == ([1, 0], 5)


def test_a_failing_rule_is_named():
    with pytest.raises(RuleError, match=r"turn\[2\]"):
        solve(toss_pack(turn=["roll", {"set": {"part": "1 / (roll - 1)"}}, "win"]), 1)


@pytest.mark.parametrize(
    ("name", "players", "reason"),
    [
        ("rows", BEST, "without secrets"),
        ("chutes_and_ladders", 4, "far more than 3,000,000 states"),
        ("five_dice", ["best"], "far more than 3,000,000 states"),
    ],
)
def test_refusals_come_before_the_work(name, players, reason):
    with pytest.raises(AnalysisError, match=reason):
        solve(boardkit.load_pack(name), players, progress=lambda states: pytest.fail("It set to work."))


def test_three_sides_have_no_best_play():
    pig = boardkit.load_pack("pig", constants={"target": 3})
    with pytest.raises(AnalysisError, match="three sides"):
        solve(pig, ["best"] * 3)
    assert solve(pig, ["best", "random", "random"]).wins[0] > 0.8


def test_a_bot_that_reads_the_past_is_refused():
    with pytest.raises(AnalysisError, match="reads past events"):
        solve(with_bot(lambda situation: "toss" if situation.events() else "pass"), ["mine"])


def test_a_name_that_is_set_again_before_it_is_read_adds_no_states():
    def states(first_roll):
        turn = [{"roll": {"as": first_roll}}, *choice(one=[], two=[]), "roll", {"if": "roll == 1", "then": "win"}]
        return solve(toss_pack(turn=turn), BEST).states

    assert states("roll") == states("never_read")


LUCKY = [{"if": "roll == 1", "then": "win"}]


@pytest.mark.parametrize(
    ("later", "sections"),
    [
        ([{"call": "look"}], {"procedures": {"look": {"effects": LUCKY}}}),
        ([{"move": 1}], {"board": {"length": 1, "squares": {"1": {"effects": [*LUCKY, "lose"]}}}}),
        (["end_turn", "roll"], {"after_turn": [*LUCKY, "lose"]}),
        ([{"if": "false", "then": "roll"}, *LUCKY], {}),
        ([{"for_each": {"in": "[]", "as": "roll", "do": "end_turn"}}, *LUCKY], {}),
    ],
)
def test_a_name_is_remembered_however_it_comes_to_be_read(later, sections):
    turn = ["roll", *choice(one=[], two=[]), *later, "lose"]
    assert solve(toss_pack(turn=turn, **sections), BEST).wins == [0.5, 0.5]


def test_a_plugin_is_assumed_to_read_every_name_and_is_watched_for_the_round():
    class Plugin:
        @boardkit.hookimpl
        def boardkit_functions(self):
            return {
                "lucky": lambda table: 1 in table.state.locals.values(),
                "third": lambda table: table.state.round > 2,
            }

    turn = ["roll", *choice(one=[], two=[]), {"if": "lucky()", "then": "win", "else": "lose"}]
    assert solve(toss_pack({"own": Plugin()}, turn=turn), BEST).wins == [0.5, 0.5]
    assert solve(toss_pack({"own": Plugin()}, turn=["roll"], goal={"when": "third()"}), 2).mean_turns == 5
