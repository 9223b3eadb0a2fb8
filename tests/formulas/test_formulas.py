import pytest

import boardkit
from support.games import events_of, tiny_pack

SECTIONS = {
    "constants": {"goal": 7},
    "options": {"mode": {"default": "slow", "choices": {"slow": "Slow", "fast": "Fast"}}},
    "variables": {"score": {"start": 3}, "pot": {"per": "game", "start": 10}},
    "money": {"start": 50},
    "decks": {
        "gems": {
            "fields": {"carats": "number"},
            "cards": {"ruby": {"price": 30, "carats": 2}, "sea-glass": {"price": 5}},
        },
        "keys": {"cards": {"brass": {}}},
    },
    "kinds": {"inn": {}},
    "board": {"length": 10, "squares": {"2": {"kind": "inn"}, "4": {"to": "9"}, "8": {"kind": "inn"}}},
}
POSITION = {"squares": [4, 6, 6], "cards": [["ruby", "sea-glass", "brass"]]}


def pack_with(formula):
    return tiny_pack(**SECTIONS, turn=[{"set": {"result": formula}}, {"say": "{result}"}, "roll"])


def evaluate(formula):
    return events_of(pack_with(formula).new_game(3, position=POSITION), "say")[0]["values"]["result"]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * 3 - 7 // 2", 4),
        ("2 × 3", 6),
        ("-score + goal % 4", 0),
        ("pot / 4", 2.5),
        ("1 < score <= 3 and not mode == ‘fast’", True),
        ("none or 5", 5),
        ("10 if position > 4 else 20", 20),
        ("square == 4 and square in [3, 4] and square.to - position == 5", True),
        ("square.kind", "plain"),
        ("cash + bank.cash", -100),
        ("[p.position for p in others]", [6, 6]),
        ("count(p for p in players if p.score == 3)", 3),
        ("value(cards(me, gems))", 35),
        ("first(cards(me)).carats", 2),
        ("first(cards(me)) == 'ruby' and ruby in cards(me)", True),
        ("first(cards(next_player())).carats", None),
        ("sea-glass", "gems/sea-glass"),
        ("decks_held(me)", 2),
        ("count(distinct([1, 1, 2]))", 2),
        ("[sum([1, 2]), min(4, 2), max([4, 2]), abs(-3), round_down(19, 5)]", [3, 2, 4, 3, 15]),
        ("[any([0, 1]), all([0, 1])]", [True, False]),
        ("previous_player() + 0", 2),
        ("count(players_on(6))", 2),
        ("nearest(inn)", "8"),
        ("[distance(4, 9), last_square]", [5, 10]),
        ("distance(9, 4)", None),
    ],
)
def test_a_formula_gives(formula, value):
    assert evaluate(formula) == value


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("scor + 1", "Did you mean “score”"),
        ("cuont(players)", "Did you mean “count”"),
        ("me.postion", "Did you mean “position”"),
        ("mode == 'fats'", "Did you mean “fast”"),
        ("score = 3", "write == and not ="),
        ("score +", "cannot be read"),
        ("count()", r"Write count\(things, item\)"),
        ("__import__('os')", "no function “__import__”"),
        ("me.__class__", "has a field “__class__”"),
        ("(lambda: 1)()", "cannot contain"),
        ("9 ** 9 ** 9", "cannot contain"),
        ("players[::2]", "cannot contain"),
        ("f'{me}'", "cannot contain"),
        ("(x := 1)", "cannot contain"),
        ("b'x'", "cannot contain"),
        ("'\\x1b'", "cannot contain"),
        ("1e999 + 1", "larger than the limit"),
        ("-" * 100 + "1", "levels deep"),
        ("(" * 900 + "1" + ")" * 900, "cannot be read"),
    ],
)
def test_a_bad_formula_is_refused_at_load(formula, message):
    with pytest.raises(boardkit.PackError, match=message) as caught:
        pack_with(formula)
    assert caught.value.faults[0].path == ("turn", 0, "set", "result")


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("1 / (score - 3)", "Division by zero"),
        ("round_down(1, 0)", "Division by zero"),
        ("cards(me, 0)", "There is no deck 0"),
        ("mode * 1000", "A number is needed here, not 'slow'"),
        ("999999999 * 999999999", "larger than the limit"),
        ("cards(7)", "A player, a store or a deck"),
        ("count(" + "[" * 7 + "1" + " for x in squares]" * 7 + ")", "more than 2000000 items"),
    ],
)
def test_a_formula_that_fails_in_play_names_its_place(formula, message):
    with pytest.raises(boardkit.RuleError, match=r"at turn\[1\]\.set failed: .*" + message):
        evaluate(formula)


def test_the_first_seat_counts_as_somebody():
    turn = [{"set": {"leader": "me"}}, {"if": "leader", "then": {"say": "{leader} leads"}}, "roll"]
    game = tiny_pack(turn=turn).new_game(["Ana"])
    assert game.describe(events_of(game, "say")[0]) == "Ana leads"


def test_every_fault_comes_in_one_run():
    turn = [{"roll": "dice"}, {"move": "rol"}, {"go_to": 99}, {"call": "nowhere"}, {"pay": 5}, {"add": {"scor": 1}}]
    with pytest.raises(boardkit.PackError) as caught:
        tiny_pack(turn=turn)
    assert sorted(fault.path[1] for fault in caught.value.faults) == list(range(6))


def test_a_seat_that_this_game_lacks_cannot_win():
    with pytest.raises(boardkit.RuleError, match="A player is needed here, not 2"):
        tiny_pack(turn=[{"win": 2}]).new_game(2)


@pytest.mark.parametrize("formula", ["me.square", "me.position", "nearest(plain)"])
def test_a_formula_that_needs_a_board_says_so(formula):
    with pytest.raises(boardkit.BoardkitError, match="needs a board"):
        boardkit.load_pack({"id": "bare", "turn": [{"set": {"found": formula}}, "win"]}).new_game(2)


@pytest.mark.parametrize(
    ("sections", "place"),
    [
        ({"turn": [{"choose_player": {"prompt": "{1 / (round - 1)}"}}]}, "turn.1..choose_player"),
        ({"clock": "1 / (round - 1)"}, "clock"),
    ],
)
def test_a_formula_that_fails_when_the_game_is_shown_names_its_place(sections, place):
    game = tiny_pack(**sections).new_game(2)
    with pytest.raises(boardkit.RuleError, match=f"at {place} failed: Division by zero"):
        _ = game.time_limit, game.decision.prompt
