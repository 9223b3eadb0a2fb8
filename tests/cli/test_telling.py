"""In the terminal too, a player can tell what happened and what each choice would do."""

from boardkit import load_pack
from support.games import bundled, events_of
from support.quizzes import CHEESE, quiz
from support.terminal import flowing, landed_on, transcript


def test_a_timed_game_ends_on_its_ranking_and_figures():
    game = bundled("wine_cellar").new_game(["Ana", "Bo"], 1, {"mode": "timed"}, position={"cards": {1: ["tavel"]}})
    game.time_up()
    while not game.over:
        game.play(game.bot_move("random"))
    (first,), _ = game.ranking
    _, wines, value = events_of(game, "rank")[0]["scores"][first]
    row = f"{game.players[first].name} Enough regions: no · Appellations: {wines} · Value (€): {value} 2 "
    assert row in flowing(transcript(game))


def test_a_bottle_says_what_it_is_worth_before_it_is_given_up_or_bought():
    wines = bundled("wine_cellar").card("first_cellar")["wines"]
    shown = flowing(transcript(landed_on("customs", cellar=[wines[0], wines[1], wines[1], wines[2]])))
    assert "(counts for your goal)" in shown and "(you hold 2)" in shown and "Bottle 1 of 3." in shown
    assert "in stock)" in flowing(transcript(landed_on("bottle"), "", ""))


def test_a_reader_is_warned_off_the_answer_and_a_judge_sees_the_question():
    game = load_pack(quiz(CHEESE | {"reader": True})).new_game(["Ana", "Bo"], 1)
    shown = flowing(transcript(game, "", "", "", "Zzyzx"))
    assert "Do not read out the next line. Answer: Fourme" in shown
    assert "Which blue cheese?" in shown.partition("Ana answers “Zzyzx”")[2]
