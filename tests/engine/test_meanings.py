"""What a rule means is the same for the engine, the checks and the bots."""

import warnings

import pytest

import boardkit
from boardkit.errors import RuleWarning
from boardkit.loading import check_pack
from boardkit.plugin import hookimpl, primitive
from support.games import events_of, feed, rigged, tiny_pack

DIE = {"die": {"faces": 6}}


def choice(**options):
    return {"choose": {"options": {name: {"do": effects} for name, effects in options.items()}}}


def written(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
    return tmp_path


def test_a_choice_is_told_to_everybody():
    game = tiny_pack(turn=[choice(left=[], right=[])]).new_game(2)
    game.play("left")
    assert {"type": "choice", "seat": 0, "move": "left"} in game.events(1)


@pytest.mark.parametrize("test", ["king", "king and roll", "not not king", "king or false", "any([king])"])
def test_the_first_seat_is_somebody(test):
    turn = ["roll", {"if": test, "then": "no_winner"}, {"set": {"king": "me"}}, {"if": test, "then": "win"}]
    assert feed(rigged(tiny_pack(variables={"king": {"per": "game"}}, turn=turn)), 1).winners == [0]


@pytest.mark.parametrize(
    ("goal", "effect"),
    [
        ("cash >= 10", {"receive": 10}),
        ("gems == 1", {"add": {"gems": 1}}),
        ("position == 2", {"move": 2}),
        ("skips", "skip_turn"),
    ],
)
def test_a_goal_is_met_as_soon_as_what_it_reads_changes(goal, effect):
    pack = tiny_pack(
        money={"start": 0}, variables={"gems": {}}, goal={"when": goal}, turn=["roll", effect, "no_winner"]
    )
    assert feed(rigged(pack), 1).winners == [0]


def test_a_square_that_is_passed_is_the_one_that_its_rule_reads():
    board = {"length": 9, "fields": {"toll": "money"}, "squares": {1: {"kind": "toll", "toll": 5}, 3: {"toll": 40}}}
    game = feed(
        rigged(tiny_pack(money={"start": 99}, kinds={"toll": {"on_pass": {"pay": "square.toll"}}}, board=board)), 3
    )
    assert [event["amount"] for event in events_of(game, "pay")] == [5]


@pytest.mark.parametrize("test", ["left <= 0", "0 >= left", "not left > 0", "left - 1 < 0", "left == 0"])
def test_greedy_reads_a_test_however_it_is_written(test):
    turn = [choice(up={"add": {"left": 1}}, down={"add": {"left": -1}}), {"if": test, "then": "win"}]
    pack = tiny_pack(variables={"left": {"start": 20}}, turn=turn)
    assert {pack.new_game(2, seed).bot_move("greedy") for seed in range(8)} == {"down"}


def test_greedy_would_rather_win_together_than_draw():
    pack = tiny_pack(turn=[choice(sink="no_winner", swim={"win": "players"})])
    assert {pack.new_game(2, seed).bot_move("greedy") for seed in range(8)} == {"swim"}


def test_a_save_knows_which_of_a_seats_two_decisions_was_played():
    @primitive("offers")
    def offers(effect):
        effect.offers(["yes"])
        paid = effect.step(lambda table, amount, move: table.pay("bank", 0, amount))
        return lambda table, _: [table.ask(0, "gift", ("yes",), paid, amount) for amount in (1, 50)]

    class Plugin:
        @hookimpl
        def boardkit_effects(self):
            return [offers]

    plugins = {"gifts": Plugin()}
    game = tiny_pack(plugins, money={"start": 0}, turn=["offers"]).new_game(2)
    game.play("yes", decision=game.pending[1])
    assert boardkit.loads_game(game.dumps(), plugins=plugins).view()["players"][0]["cash"] == 50


def test_a_rule_that_fails_only_in_a_bots_mind_is_a_warning_with_its_line(tmp_path):
    text = "dice: {die: {}}\nturn:\n- choose:\n   options:\n    safe: {do: roll}\n    odd: {do: {set: {x: 1 / 0}}}\n"
    game = boardkit.load_pack(written(tmp_path, text)).new_game(2)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert game.bot_move("greedy") == "safe"
    [warning] = caught
    assert warning.category is RuleWarning
    assert "pack.yaml:6: " in str(warning.message)
    assert "imagin" in str(warning.message)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("set: {gemz: gems + 1}", "Did you mean “gems”"),
        ("{if: square.kind == 'stat', then: win}", "Did you mean “start”"),
        ("pay: square", "gives a square, where a number is needed"),
        ("move: first(cards(me))", "gives a card, where a number is needed"),
        ("pay: -5", "cannot be negative"),
        ("pay: first(others).square", "gives a square, where a number is needed"),
        ("{if: square == 'end', then: win}", "“end”"),
    ],
)
def test_a_doubtful_rule_is_a_warning_at_its_line_and_the_pack_still_loads(tmp_path, rule, message):
    head = "money: {}\nvariables: {gems: {}}\nkinds: {start: {}}\nboard: {length: 3, squares: {0: {kind: start}}}\n"
    folder = written(tmp_path, f"{head}turn:\n  - {rule}\n  - win\n")
    assert [(fault.line, fault.warning) for fault in check_pack(folder) if message in fault.text()] == [(6, True)]
    assert boardkit.load_pack(folder).id


def test_a_word_is_doubted_only_where_all_that_it_could_equal_is_known(tmp_path):
    def faults(name):
        head = "dice: {die: {}}\nvariables: {mood: {start: calm}}\noptions: {mode: {default: a}}\n"
        turn = f"turn:\n  - roll\n  - set: {{mood: {name}}}\n  - {{if: mood == 'crost', then: win}}\n  - win\n"
        return check_pack(written(tmp_path, head + turn))

    assert [fault.line for fault in faults("\"'cross'\"") if "Did you mean “cross”" in fault.text()] == [7]
    assert faults("mode") == []


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("turn: [roll, draw: empty, pay: card.price]", "pack.yaml:4: .*because the deck was empty"),
        ("stuck: round > 1\nturn: roll", "pack.yaml:4: .*Ana.*Bo"),
        ("turn: [roll, pay: roll - 9]", "pack.yaml:4: .*Ana.*negative"),
    ],
)
def test_a_rule_that_fails_gives_its_cause_its_player_and_its_line(tmp_path, rules, message):
    folder = written(tmp_path, f"money: {{start: 9}}\ndice: {{die: {{}}}}\ndecks: {{empty: {{}}}}\n{rules}\n")
    game = boardkit.load_pack(folder).new_game(["Ana", "Bo"])
    with pytest.raises(boardkit.RuleError, match=message):
        for _ in range(2):
            game.play("roll")


def test_a_rules_failure_is_told_in_its_own_words_down_to_a_payment_of_minus_one():
    game = tiny_pack(money={"start": 9}, turn=["roll", {"pay": "roll - roll - 1"}]).new_game(2)
    with pytest.raises(boardkit.RuleError, match="cannot pay a negative sum, -1") as caught:
        game.play("roll")
    assert "RuleError" not in str(caught.value)


def test_a_position_cannot_remember_a_card_in_a_place_that_does_not_exist():
    pack = tiny_pack(decks={"d": {"secret": True, "cards": {"a": {}}}})
    assert pack.new_game(2, position={"sightings": [[0, "d", "d/a"]]}).position()["sightings"] == [[0, "d", "d/a"]]
    with pytest.raises(boardkit.BoardkitError, match="attic"):
        pack.new_game(2, position={"sightings": [[0, "attic", "d/a"]]})


def test_undo_gives_back_a_turn_that_began_with_a_chance_settled_by_hand():
    pick = {"choose_number": {"to": 2}}
    game = tiny_pack(decks={"d": {"cards": {"a": {}, "b": {}}}}, turn=[{"draw": "d"}, pick, pick, pick])
    game = game.new_game(2, seed=1, manual_chance=True)
    game.settle("d/b")
    game.play(game.decision.moves[0])
    before = game.log, game.decision.moves
    game.play(game.decision.moves[0])
    game.undo()
    assert (game.log, game.decision.moves) == before


def test_greedy_does_not_work_towards_its_rivals_win():
    options = {"give": {"do": {"add": {"gifts": 1}}}, "keep": {"do": "roll"}}
    turn = [{"choose": {"options": options}}, {"if": "gifts >= 9", "then": {"win": "others"}}]
    pack = tiny_pack(variables={"gifts": {}}, turn=turn)
    assert {pack.new_game(2, seed).bot_move("greedy") for seed in range(8)} != {"give"}


@pytest.mark.parametrize(
    "never_run",
    [
        {"procedures": {"unused": {"effects": [{"if": "holder", "then": "skip_turn"}]}}},
        {"procedures": {"unused": {"effects": [{"set": {"holder": 3, "count": "me"}}]}}},
        {"procedures": {"one": {"effects": [{"call": "two"}]}, "two": {"effects": [{"if": "holder", "then": "win"}]}}},
        {"kinds": {"nowhere": {"effects": [{"if": "holder", "then": "win"}]}}},
        {"bots": {"careful": {"prefer": [{"move": "roll", "if": "holder"}]}}},
    ],
)
def test_what_is_never_run_changes_nothing(never_run):
    variables = {"holder": {"per": "game", "start": 0}, "count": {"per": "game"}}
    turn = ["roll", {"set": {"holder": "me"}}, {"say": "{holder} {count}"}, {"if": "round == 2", "then": "win"}]
    plain, padded = (tiny_pack(variables=variables, turn=turn, **more).new_game(2, 1) for more in ({}, never_run))
    assert padded.view()["variables"] == plain.view()["variables"] == {"holder": 0, "count": 0}
    assert padded.pack.rules.variables == plain.pack.rules.variables
    for game in (plain, padded):
        game.play("roll")
    assert padded.log == plain.log
