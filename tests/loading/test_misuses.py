"""A misuse of pieces, layouts, zones, choices, teams or squares' variables is refused at its line."""

import pytest

import boardkit
from boardkit.loading import check_pack

ROUTES = "board: {routes: {way: [a, b, c]}}"
PIECES = ROUTES + "\npieces: {man: {}}"
TRACK = "board: {length: 3}"
OWNED = TRACK + "\nmoney: {}\nvariables: {lord: {per: square, show: colour}}"


@pytest.mark.parametrize(
    ("sound", "faulty", "message"),
    [
        (ROUTES, "pieces: {man: {routes: [wya]}}", "no route “wya”. Did you mean “way”"),
        (ROUTES, "pieces: {man: {count: 101}}", "from 1 to 100"),
        (ROUTES, "pieces: {man: {count: many}}", "no constant “many”"),
        ("", "pieces: {man: {}}", "need a board"),
        ("", "board: {routes: {way: [1..1]}}", "the least is 2"),
        ("", "board: {routes: {way: [a, 1..x]}}", "neither an id nor a range"),
        ("", "board: {routes: {way: [a, 1..999999999]}}", "5000"),
        ("", "board: {routes: {way: {squares: [a, b], forks: [[a, x]]}}}", "From “x”, no way leads to “b”"),
        ("", "board: {routes: {way: {squares: [a, b], forks: [[x, b]]}}}", "No way leads to “x”"),
        ("", 'board: {length: 2, grid: "0 1\\n2"}', "Row 2 of the grid has 1 cells"),
        ("", 'board: {length: 2, grid: "0 1 0 2"}', "not as one rectangle"),
        ("", 'board: {length: 2, grid: "0 1 ."}', "“2” is not in the grid"),
        ("", 'board: {length: 1, grid: "0 1 7"}', "no square “7”"),
        ("", "board: {length: 2, squares: {0: {at: [0, 0]}}}", "needs an “at”"),
        ("", "board: {length: 1, layout: ring, grid: 0 1}", "one way only"),
        (PIECES, "setup: {move: 1}", "Move pieces with “move_piece”"),
        (TRACK, "setup: {move_piece: 1}", "needs “pieces”"),
        (PIECES, "setup: {move_piece: {by: 1, to: b}}", "either “by” or “to”"),
        (PIECES, "setup: {move_piece: {by: 1, among: players}}", "gives a list, where a piece is needed"),
        (PIECES, "setup: {move_piece: {by: piece}}", "gives a piece, where a number is needed"),
        (PIECES, "setup: {move_piece: {by: 1, unless: piece.cash}}", "“cash” is not a field of a piece"),
        ("", "zones: {tray: {seen_by: nobody}}", "secret deck"),
        ("decks: {d: {secret: true}}", "zones: {tray: {seen_by: owner}}", "needs “per: player”"),
        ("", "zones: {row: {count: 101}}", "from 1 to 100"),
        ("", "zones: {cash: {}}", "already has a meaning"),
        ("zones: {row: {}}", "setup: {reveal: {variable: row}}", "no secret variable"),
        ("", "setup: {choose_number: {to: 1000000000}}", "more than 10000 possibilities"),
        ("", "setup: {choose_items: {among: cards(me)}}", "“choose_cards”"),
        ("", "setup: {choose_cards: {at_once: players, count: 2}}", "one choice for themselves"),
        ("", "setup: [roll: {count: 40}, reroll]", "more than 10000 possibilities"),
        ("variables: {mood: {}}", "team: mood", "settled before the game"),
        ("", "variables: {mood: {show: colour}}", "needs “per: square”"),
        ("", "variables: {mood: {secret: [0..99999999]}}", "more than 10000 possibilities"),
        (OWNED, "setup: {set: {square.lrod: me}}", "Did you mean “lord”"),
        (OWNED, "setup: {set: {me.lord: me}}", "gives a player, where a square is needed"),
        (TRACK + "\nmoney: {}", "setup: {auction: {square: 1, max_bid: 9}}", "can be owned"),
    ],
)
def test_it_is_refused_at_its_line(tmp_path, sound, faulty, message):
    (tmp_path / "pack.yaml").write_text(
        f"{faulty}\n{sound}\ndice: {{die: {{}}}}\nturn: [roll, win]\n", encoding="utf-8"
    )
    errors = [fault for fault in check_pack(tmp_path) if not fault.warning]
    assert {fault.line for fault in errors if message in fault.text()} == {1}, [fault.text() for fault in errors]


@pytest.mark.parametrize(
    ("constants", "message"),
    [
        ({"piece": 2}, "Did you mean “pieces”"),
        ({"pieces": "two"}, "is a whole number"),
        ({"pieces": 0}, "from 1 to 100"),
    ],
)
def test_a_constant_that_is_set_is_checked(constants, message):
    with pytest.raises(boardkit.PackError, match=message):
        boardkit.load_pack("ur", constants=constants)


def test_an_example_is_extended_by_name_unless_a_folder_has_that_name(tmp_path):
    for name, text in (("mine", "extends: pig"), ("pig", "turn: win")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.yaml").write_text(text, encoding="utf-8")
        assert ("target" in boardkit.load_pack(tmp_path / "mine").rules.constants) == (name == "mine")
