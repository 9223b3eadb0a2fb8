"""The answer to "Is it fair?", on games whose true shares are known."""

import pytest

from boardkit import load_pack
from boardkit.analysis import AnalysisError, balance
from boardkit.analysis.inquiries import BalanceInquiry, FairnessInquiry
from boardkit.analysis.tally import play_games
from boardkit.analysis.verdict import LOOKS

RACE = {
    "dice": {"die": {}},
    "board": {"length": 5, "overshoot": "stop"},
    "turn": ["roll", {"move": "roll"}, {"if": "me.square == 5", "then": "win"}],
}


def first_wins(faces, out_of):
    """The first player wins on that many faces of a die, and otherwise the second."""
    turn = ["roll", {"if": f"roll <= {faces} or me.seat == 1", "then": "win"}]
    return load_pack({"dice": {"die": {"faces": list(range(1, out_of + 1))}}, "turn": turn})


def answered(inquiry, workers=3, size=500):
    while not inquiry.is_done:
        inquiry.add([play_games(inquiry.spec, batch) for batch in inquiry.batches(workers, size)])
    return inquiry


@pytest.mark.parametrize(
    ("faces", "answer", "most_games"), [(10, "yes", 200), (11, "yes", 400), (14, "no", 600), (2, "no", 50)]
)
def test_it_plays_only_until_it_knows(faces, answer, most_games):
    inquiry = answered(FairnessInquiry(first_wins(faces, 20), 2))
    assert inquiry.verdict.answer == answer and inquiry.games <= most_games


def test_a_no_names_who_wins_most_and_least():
    text = answered(FairnessInquiry(first_wins(0, 6), 2)).verdict.text
    assert text.render("en") == "No: player 2 wins 100% of the time, and player 1 only 0%."
    assert text.render("fr").startswith("Non")


def test_a_few_even_games_prove_nothing():
    inquiry = FairnessInquiry(first_wins(3, 6), 2)
    inquiry.add([play_games(inquiry.spec, range(LOOKS[0]))])
    assert inquiry.verdict.answer == "unknown" and not inquiry.is_done and inquiry.batches(1, 99) == [range(25, 50)]


def test_a_game_on_the_limit_still_gets_an_answer():
    inquiry = answered(FairnessInquiry(first_wins(2, 5), 2))
    assert inquiry.verdict.answer in ("yes", "no") and inquiry.games >= 200


def test_the_verdict_does_not_depend_on_how_the_games_are_shared():
    one, other = (answered(FairnessInquiry(first_wins(14, 20), 2), *sharing) for sharing in ((1, 999), (6, 2)))
    assert one.run.wins == other.run.wins


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        ([{"if": "round > 999", "then": "win"}], "No: 100% of the games have still not ended after 300 rounds."),
        (["no_winner"], "No: nobody ever wins."),
        ([{"win": "players"}], "Yes: nobody plays against anybody, and 100% of the games are won."),
    ],
)
def test_games_without_a_contest(turn, words):
    pack = load_pack({"dice": {"die": {}}, "turn": ["roll", *turn]})
    assert answered(FairnessInquiry(pack, 2)).verdict.text.render("en") == words


def test_a_game_against_the_clock_is_refused():
    with pytest.raises(AnalysisError, match="ends by the clock"):
        FairnessInquiry(load_pack(RACE | {"clock": "60"}), 2)


def test_an_inquiry_finds_what_balance_does_and_gives_a_track_a_head_start():
    found = answered(BalanceInquiry(load_pack(RACE), 2)).result
    direct = balance(load_pack(RACE | {"tuning": [{"setting": "head_start.squares", "max": 4}]}), players=2, workers=1)
    assert found.changes and found.to_dict() == direct.to_dict()
