import re
from collections import Counter
from statistics import median

import pytest

import boardkit
from boardkit.quiz.marking import mark
from boardkit.quiz.question import JUDGED, TYPED, other_wordings
from support.games import bundled, feed, play_randomly

LANGUAGES = ("fr", "en")


@pytest.fixture(scope="module")
def pack():
    return bundled("puydomoise")


@pytest.fixture(scope="module")
def challenges(pack):
    return [card.challenge for card in pack.rules.cards.values()]


def test_the_board_uses_every_kind_and_names_every_square(pack):
    squares = pack.data["board"]["squares"]
    assert {square["kind"] for square in squares} == set(pack.data["kinds"])
    assert len({square["name"] for square in squares}) == 64


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_lesson_is_its_own_two_to_four_sentences(pack, lang):
    lessons = [card.fields["info"][lang] for card in pack.rules.cards.values()]
    assert len(set(lessons)) == 130
    for lesson in lessons:
        assert 2 <= len(re.findall(r"(?<!J\.-C)[.!?…]\W*(?:\s+[A-ZÀ-Ý«“]|$)", lesson)) <= 4, lesson
    assert all(card.fields["commune"] for card in pack.rules.cards.values())


def test_the_challenges_are_varied(challenges):
    assert len({challenge.question.kind for challenge in challenges}) >= 6
    assert sum(challenge.collective for challenge in challenges) >= 20
    assert sum(challenge.reader for challenge in challenges) >= 25
    assert {challenge.question.timed for challenge in challenges} == {True, False}


def test_most_junior_lines_change_the_challenge(pack):
    juniors = [card.fields["challenge"]["junior"] for card in pack.rules.cards.values()]
    assert all("line" in junior for junior in juniors)
    assert sum(len(junior) > 1 for junior in juniors) >= 65


@pytest.mark.parametrize("lang", LANGUAGES)
def test_neither_place_nor_length_gives_a_choice_away(challenges, lang):
    questions = [one for both in challenges for one in (both.question, both.junior) if one.kind == "choice"]
    by_luck = sum(1 / len(question.choices) for question in questions)
    guesses = Counter()
    for question in questions:
        by_length = sorted(question.choices, key=lambda choice: len(boardkit.translate(choice, lang)))
        picks = {"first": question.choices[0], "second": question.choices[1], "last": question.choices[-1]}
        picks |= {"shortest": by_length[0], "longest": by_length[-1]}
        guesses.update(way for way, choice in picks.items() if choice == question.answer)
    assert max(guesses.values()) < 1.35 * by_luck, guesses


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_right_answer_is_marked_right_and_every_listed_wrong_one_wrong(pack, challenges, lang):
    for question in (one for both in challenges for one in (both.question, both.junior)):
        if question.kind in JUDGED or question.kind == "choice":
            continue
        items = [other_wordings(boardkit.translate(item, lang))[0] for item in question.items]
        typed = boardkit.translate(question.answer, lang) if not items else ", ".join(items[: question.needed])
        if question.kind == "order":
            typed = " ".join("ABCDEFGHI"[question.choices.index(item)] for item in question.items)
        assert mark(question, typed, pack.rules.lexicon).miss == 0, question
        for wrong in question.wrong if question.kind in TYPED else ():
            assert mark(question, boardkit.translate(wrong, lang), pack.rules.lexicon).miss is None, question


def test_challenges_are_the_heart_of_a_game(pack):
    bots = [boardkit.Player(bot="greedy", skill=0.6)] * 4
    games = [boardkit.playout(pack.new_game(bots, seed)) for seed in range(200)]
    assert median(sum(event["type"] == "challenge" for event in events) for _, events in games) >= 15
    assert 10 <= median(game.round for game, _ in games) <= 20


@pytest.mark.parametrize("games", [15, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("seats", range(2, 7))
def test_random_games_end_with_every_diploma_accounted_for(pack, seats, games):
    for seed in range(games):
        game = play_randomly(pack.new_game(seats, seed), seed)
        view = game.view()
        held = [ref for player in view["players"] for ref in player["cards"]]
        assert len(game.winners) == 1, seed
        assert len(set(held)) + sum(deck["count"] for deck in view["decks"].values()) == 130, seed


def test_greedy_takes_a_deck_that_it_lacks(pack):
    bonus = next(square.number for square in pack.rules.squares.values() if square.kind == "bonus")
    cards = [["clermont_01", "riom_01", "issoire_01", "ambert_01"]]
    game = pack.new_game(2, position={"squares": [bonus - 2, 0], "cards": cards}, manual_chance=True)
    assert feed(game, 1, 1).bot_move("greedy") == "deck:thiers"


def test_the_rules_and_the_legend_follow_a_variants_constants(pack):
    variant = boardkit.load_pack({"extends": "puydomoise", "constants": {"fallback_square": 50}})
    for one, number in ((pack, 45), (variant, 50)):
        assert f"square {number}" in one.data["kinds"]["finish"]["legend"]["en"]
        assert f"case {number}" in one.data["rules"]["fr"]
