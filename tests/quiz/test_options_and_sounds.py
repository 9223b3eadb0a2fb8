"""Tick-box questions, options that keep their order, and sounds, from a pack to its saves and its print."""

import base64

import pytest

import boardkit
from boardkit import Answer, PackError, UnreadableAnswer
from boardkit.authoring.drafts import read_draft
from boardkit.authoring.workbook import workbook
from boardkit.loading import export_json, export_sheets
from boardkit.render import box_pdf
from boardkit.testing import assert_conforms
from support.pack_files import write_pack
from support.printed import text_of
from support.quizzes import CHEESE, METALS, RIVER, WAV, at_the_question, quiz, verdict, written

ENDS = {"turn": [{"challenge": "quiz"}, {"if": "winner", "then": "win"}]}


def asked(challenge):
    return at_the_question(boardkit.load_pack(quiz(challenge)))


def test_boxes_are_ticked_by_letter_number_or_text():
    game = asked(METALS)
    assert (game.decision.input, game.decision.details[:4]) == (
        "several",
        ["A. iron", "B. wood", "C. tin, pure", "D. glass"],
    )
    assert {verdict(game, one) for one in ("A C", "c, a", "ac", "1 and 3", "Tin, pure; iron")} == {"right"}
    assert {verdict(game, one) for one in ("A", "A B C", "B D", "iron, wood")} == {"wrong"}
    with pytest.raises(UnreadableAnswer, match="letters"):
        game.play(Answer("A Z"))


def test_options_that_are_numbers_or_letters_are_not_taken_for_their_keys():
    primes = asked(METALS | {"items": ["2", "3"], "wrong": ["1", "4"]})
    assert [verdict(primes, one) for one in ("2 3", "1 3", "A C")] == ["right", "wrong", "right"]
    vowels = asked(METALS | {"items": ["e", "a"], "wrong": ["c", "d"]})
    assert [verdict(vowels, one) for one in ("a, e", "A C", "a, c")] == ["right", "right", "wrong"]


def test_shuffled_boxes_do_not_tell_which_are_right():
    plain = {"kind": "several", "prompt": "Which?"}
    one, other = plain | {"items": [*"vw"], "wrong": [*"xyz"]}, plain | {"items": [*"zxv"], "wrong": [*"yw"]}
    assert asked(one).decision.details == asked(other).decision.details


def test_choices_that_keep_their_order_have_letters():
    moves = [move.to_dict() for move in asked(RIVER | {"shuffle": False, "positions": [2]}).decision.moves[:3]]
    assert [(move["letter"], move["label"]) for move in moves] == [("A", "Seine"), ("B", "Allier"), ("C", "Rhine")]


@pytest.mark.parametrize(
    ("change", "said"),
    [({"wrong": ["iron"]}, "different options"), ({"positions": [1, 5]}, "positions"), ({"shuffle": True}, "shuffle")],
)
def test_mistakes(change, said):
    with pytest.raises(PackError, match=said):
        boardkit.load_pack(quiz(METALS | change))


def test_typed_answers_with_wildcards_capitals_and_several_numbers():
    fire = {"answer": "fuel and air", "accept": ["*fuel*air*"], "wrong": ["*no *"], "wildcards": True}
    assert [verdict(asked(CHEESE | fire), one) for one in ("Fuel, some air", "no fuel or air")] == ["right", "wrong"]
    cobalt = asked(CHEESE | {"answer": "Co", "match_case": True})
    assert [verdict(cobalt, one) for one in ("Co", "CO")] == ["right", "wrong"]
    root = asked({"kind": "number", "prompt": "A root of 49?", "answer": 7, "accept": [-7]})
    assert [verdict(root, one) for one in ("7", "-7", "0")] == ["right", "right", "wrong"]


@pytest.fixture
def heard(tmp_path):
    """A pack in which two cards have the same sound, which is too long for one cell of a workbook."""
    cards = (METALS | {"sound": "a.wav"}, RIVER | {"sound": "a.wav", "shuffle": False, "positions": [3]})
    return write_pack(written(tmp_path / "pack", quiz(*cards, **ENDS)), {"a.wav": WAV + bytes(50_000)})


def test_sounds_and_positions_survive_every_export(heard, tmp_path):
    pack = boardkit.load_pack(heard)
    assert export_json(pack).count(base64.b64encode(WAV[:30]).decode()) == 1
    (tmp_path / "a.json").write_text(export_json(pack), encoding="utf-8")
    export_sheets(pack, tmp_path / "sheets", format="csv", lang="fr")
    assert (tmp_path / "sheets/sounds/q0.wav").read_bytes() == (heard / "a.wav").read_bytes()
    for suffix in (".xlsx", ".ods"):
        (tmp_path / f"a{suffix}").write_bytes(workbook(read_draft(heard), None, suffix, "en"))
    for name in ("a.json", "sheets", "a.xlsx", "a.ods"):
        assert boardkit.load_pack(tmp_path / name).data["decks"]["quiz"]["cards"] == pack.data["decks"]["quiz"]["cards"]


def test_they_conform_and_print(heard):
    pack = boardkit.load_pack(heard)
    assert_conforms(pack, games=2)
    printed = text_of(box_pdf(pack, parts=["cards"]))
    assert "Answer:A,C" in printed and "Needsitssound" in printed


@pytest.mark.parametrize(
    ("content", "said"), [(b"<html>", "not an MP3"), (WAV + bytes(2_000_000), "2 MB")], ids=["other", "large"]
)
def test_a_bad_sound_is_refused(heard, content, said):
    (heard / "a.wav").write_bytes(content)
    with pytest.raises(PackError, match=said):
        boardkit.load_pack(heard)
