"""Games of pieces, kept dice, rows and owners, in the terminal."""

import random
import re

import pytest
from rich.cells import cell_len

import boardkit
from boardkit import Player
from support.games import bundled, tiny_pack
from support.terminal import any_reply, flowing, transcript

BOT = Player("Hal", bot="greedy")


def replier(seed):
    rng = random.Random(seed)

    def reply(shown):
        example = re.search(r"(?:such as|par exemple) (\d \d)", flowing(shown.rstrip()[:-1].rpartition(">")[2]))
        return rng.choice([example[1], "all", "aucun"]) if example else any_reply(shown, rng)

    return reply


@pytest.mark.parametrize(
    ("name", "constants", "lang"),
    [
        ("ur", {"pieces": 2}, "en"),
        ("ludo", {"pieces": 1}, "fr"),
        ("orchard", {}, "fr"),
        ("five_dice", {"throws": 2}, "en"),
        ("estates", {"rounds": 5}, "fr"),
        ("rows", {"hand": 4}, "en"),
        ("kuhn", {}, "en"),
        ("outbid", {"hands": 2}, "fr"),
        ("summit", {"summits": 1}, "en"),
        ("backgammon", {}, "fr"),
    ],
)
def test_whole_games_fit_80_columns(name, constants, lang):
    game = boardkit.load_pack(name, constants=constants).new_game(["Ana", BOT], 2, lang=lang)
    shown = transcript(game, then=replier(1))
    assert game.over
    assert flowing(game.describe(game.log[-1])) in flowing(shown[-400:])
    assert max(map(cell_len, shown.splitlines())) <= 80


def test_the_board_has_its_shape_its_arrows_and_its_pieces():
    lines = [line.split() for line in transcript(bundled("ur").new_game(["Ana", "Bo"], 1), "board").splitlines()]
    top = lines.index(["Start", "Home"])
    assert lines[top + 1] == ["A×7"]
    assert lines[top + 2] == ["a4*↓", "a3←", "a2←", "a1←", "a14*↑", "a13←"]


@pytest.mark.parametrize(("typed", "count"), [("{0} {1}", 2), ("{1}{0}", 2), ("{1}, {0}", 2), ("None", 0)])
def test_dice_are_kept_by_typing_them(typed, count):
    game = bundled("five_dice").new_game(["Ana"], 1)
    game.play("roll")
    faces = game.decision.moves[0].to_dict()["faces"]
    shown = transcript(game, "7 7", "", typed.format(*faces))
    assert flowing(shown).count("You cannot keep those.") == 2
    assert [event["kept"] for event in game.log if "kept" in event] == [faces[:count]]


def test_a_number_among_many_is_typed():
    game = tiny_pack(turn=[{"choose_number": {"to": 100, "step": 5}}, "win"]).new_game(["Ana", "Bo"])
    first = game.decision.moves[0].to_dict()["number"]
    shown = transcript(game, str(first + 36), str(first + 35))
    assert shown.count("in steps of 5") == 2
    assert [event["move"] for event in game.log if event["type"] == "choice"] == [f"number:{first + 35}"]


def test_rows_are_shown_with_their_penalties_to_whoever_picks_in_private():
    game = bundled("rows").new_game(["Ana", "Bo"], 1)
    (ref,) = game.view()["zones"]["rows.1"]["cards"]
    card = game.pack.card(ref)
    shown = flowing(transcript(game, ""))
    assert shown.count("Pass the keyboard") == 1
    private = shown.partition("For Ana alone")[2]
    assert f"Row 1 {card['name']} ({card['penalty']})" in private and "In brackets: Penalty." in private
    for own in map(game.pack.card, game.view(0)["players"][0]["cards"]):
        assert f". {own['name']} Penalty: {own['penalty']}" in private


@pytest.mark.parametrize(("mode", "has_sheet"), [("sheet", True), ("alike", False)])
def test_the_score_sheet_is_shown_only_where_it_is_filled(mode, has_sheet):
    shown = transcript(bundled("five_dice").new_game(["Ana", "Bo"], 1, {"mode": mode}))
    assert ("Full house" in shown, "Total" in shown) == (has_sheet, has_sheet)
