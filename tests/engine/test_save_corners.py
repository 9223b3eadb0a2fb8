"""Whatever a game saves can be opened, and whatever opens can be told."""

import json
from fractions import Fraction

import pytest

import boardkit
from boardkit import SaveError, SetupError
from boardkit.engine import limits
from support.games import play_randomly, tiny_pack


def reopened(game):
    return boardkit.loads_game(game.dumps())


def test_times_end_leaves_chance_to_be_settled_by_hand():
    game = tiny_pack(clock=5).new_game(2, seed=1, manual_chance=True)
    game.play("roll")
    game.time_up()
    assert reopened(game).chance == game.chance


@pytest.mark.parametrize("lang", ["fr_FR", "FR", 3])
def test_a_language_that_a_save_cannot_hold_is_refused(lang):
    with pytest.raises(SetupError, match="A language is"):
        tiny_pack().new_game(2, lang=lang)
    with pytest.raises(SetupError, match="A language is"):
        tiny_pack().new_game(2).lang = lang


def test_a_skill_is_not_a_boolean():
    with pytest.raises(SetupError):
        tiny_pack().new_game([boardkit.Player(skill=True)])


def test_notes_are_copied_and_saved_whole():
    game = tiny_pack().new_game(2)
    game.notes.update(secret="kept", milliseconds=1_700_000_000_000)
    assert game.copy().notes == reopened(game).notes == game.notes


@pytest.mark.parametrize("notes", [{"chat": "a\r\n"}, {"chat": "\ud800"}, {"clock": -1}, {"clock": "1"}, ["a"]])
def test_notes_that_would_shut_a_save_are_refused_before_it_is_touched(tmp_path, notes):
    game, path = tiny_pack().new_game(2), tmp_path / "game.jsonl"
    game.save(path)
    game.notes = notes
    with pytest.raises(SaveError, match="notes cannot be saved"):
        game.save(path)
    assert boardkit.load_game(path).log == game.log


def test_an_options_text_cannot_drive_a_terminal():
    pack = tiny_pack(options={"word": {"default": "a"}}, turn=[{"say": "{word}"}, "roll"])
    game = reopened(pack.new_game(2, options={"word": "\x1b[2J"}))
    assert game.describe(game.log[-1]) == "\ufffd[2J"


def test_a_fortune_past_the_largest_number_is_saved():
    turn = ["roll", {"receive": limits.NUMBER}, {"set": {"best": "cash"}}]
    pack = tiny_pack(money={"start": 0}, variables={"best": {"start": 0}}, turn=turn)
    game = play_randomly(pack.new_game(1), moves=3)
    assert reopened(game).view(0)["players"][0]["variables"] == {"best": 3 * limits.NUMBER}


def with_lines(game, *lines):
    return game.dumps() + "".join(json.dumps(line) + "\n" for line in lines)


@pytest.mark.parametrize(
    "event",
    [
        {"type": "turn"},
        {"type": "turn", "seat": None},
        {"type": "turn", "seat": 0, "secret": {"fields": ["seat"], "seats": []}},
        {"type": "roll", "seat": "heap", "dice": "die", "faces": [1]},
        {"type": "roll", "seat": 0, "dice": "die", "faces": [[1]]},
        {"type": "move", "seat": 0, "path": ["nowhere", "1"]},
        {"type": "pay", "from": 0, "to": 1, "amount": ""},
        {"type": "attempt", "seat": 0, "info": "A lesson"},
        {"type": "follow", "seat": 0, "deck": "heap", "card": "a", "text": 3},
    ],
    ids=json.dumps,
)
def test_an_event_that_a_front_end_could_not_show_is_refused(event):
    game = tiny_pack(decks={"heap": {"cards": {"a": {}}}}).new_game(2)
    with pytest.raises(SaveError, match="cannot have had"):
        boardkit.loads_game(with_lines(game, {"type": "move", "seat": 0, "move": "roll", "events": [event]}))


@pytest.mark.parametrize("seat", [-1, 0.5, True, "0"])
def test_a_bad_line_is_refused_after_a_good_one_like_it(seat):
    lines = ({"type": "move", "seat": one, "move": "roll", "events": []} for one in (0, 0.0, seat))
    with pytest.raises(SaveError, match=r"\$\.seat"):
        boardkit.loads_game(with_lines(tiny_pack().new_game(2), *lines))


@pytest.mark.parametrize("filler", ["\n", "\r", "[],"])
def test_too_many_values_are_refused_before_they_are_built(filler):
    with pytest.raises(SaveError, match="more values"):
        boardkit.loads_game(tiny_pack().new_game(2).dumps() + filler * limits.SAVE_VALUES)


def test_a_position_counts_for_all_its_cards(monkeypatch):
    game = tiny_pack(decks={"heap": {"cards": {"a": {"copies": 1000}}}}).new_game(2)
    monkeypatch.setattr(limits, "SAVE_VALUES", 10_000)
    with pytest.raises(SaveError, match="more values"):
        boardkit.loads_game(with_lines(game, *[{"type": "position", "position": {}, "events": []}] * 60))


def test_an_outcome_given_as_another_type_of_number_is_saved():
    game = tiny_pack().new_game(2, manual_chance=True)
    game.play("roll")
    game.settle(Fraction(3))
    assert reopened(game).log == game.log
