"""In the terminal too, a player can tell what happened and what each choice would do."""

import re

from boardkit import Player, load_pack, translate
from support.games import bundled, events_of, feed, rigged, tiny_pack
from support.quizzes import CHEESE, quiz
from support.rehearsals import game_at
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


def test_a_long_legend_is_told_once():
    kinds = {"bog": {"name": "Bog", "legend": "Wade on through the mud, and mind your boots. " * 3}}
    game = tiny_pack(kinds=kinds, board={"length": 40, "default_kind": "bog"}).new_game(["Ana"], 1)
    shown = flowing(transcript(game, "", "", ""))
    assert (shown.count("Bog: Wade"), shown.count("Bog.")) == (1, 2)


def test_a_result_is_told_once_and_a_collective_challenge_is_announced():
    def shown(challenge):
        game = load_pack(quiz(challenge)).new_game(["Ana", Player("Hal", bot="random", skill=0)], 1)
        return flowing(transcript(game, "", "Fourme", pace=0))

    alone = shown(CHEESE)
    assert "“Fourme”: right!" in alone and "Ana wins the challenge" not in alone and "for everybody" not in alone
    assert "This challenge is for everybody." in shown(CHEESE | {"collective": True})


def test_a_plugins_verdict_is_told_after_a_challenge_and_so_is_a_shop_left_unused():
    bots = [Player(name, bot="random", skill=0) for name in ("Hal", "Max")]
    game = bundled("wine_cellar").new_game(bots, 1, {"mode": "timed", "rounds": 25})
    shown = flowing(transcript(game, pace=0))
    types = [event["type"] for event in game.events()]
    assert "unmask" in types[types.index("challenge") :]
    assert shown.count(" fails.") == len(events_of(game, "unmask"))
    assert "chooses not to buy." in shown


def test_a_drive_is_one_choice_and_the_map_names_where_the_pawns_are():
    def has_another_crossroads(game, decision):
        return len(decision.moves[0].to_dict().get("ends", ())) > 1

    game = game_at("wine_cellar", ["Ana", "Bo"], has_another_crossroads, {"mode": "challenge"})
    square, moves = game.decision.moves[0].to_dict()["ends"][0], len(events_of(game, "move"))
    on_the_map = [row for row in transcript(game.copy(), "board").splitlines() if re.search("[⠁-⣿]", row)]
    assert any("Start" in row[:45] for row in on_the_map)
    shown = transcript(game, "1")
    assert events_of(game, "move")[moves]["path"][-1] == square and "Which road?" not in shown


def test_the_end_of_a_race_ranks_everybody_and_gives_the_rule():
    cards = {0: ["riom/riom_01", "thiers/thiers_01", "ambert/ambert_01"]}
    game = feed(rigged(bundled("puydomoise"), ["Ana", "Bo", "Cy"], squares=["63", "20", "50"], cards=cards), 3)
    game.lang = "en"
    shown = flowing(transcript(game))
    assert "2 C Cy Decks: 0 of 3 · Square: 50 of 63 3 B Bo" in shown and "a 3 or a 6 wins" in shown


def test_full_cellars_leave_most_of_the_screen_to_the_game():
    pack = bundled("wine_cellar")
    wines = [ref for ref, card in pack.rules.cards.items() if card.deck == pack.card("chablis")["deck"]]
    position = {"cards": {seat: wines[seat::4] for seat in range(4)}}
    shown = transcript(pack.new_game(["Ana", "Bo", "Cy", "Di"], 1, {"mode": "timed"}, position=position)).splitlines()
    rule = max(at for at, row in enumerate(shown) if "turn. ──" in row)
    assert "Bottle ×14" in flowing(shown[rule + 1]) and len(shown) - rule <= 10


def test_a_tastings_clue_is_printed_once():
    game = landed_on("blind_tasting", ["Ana", Player("Hal", bot="greedy")])
    shown = flowing(transcript(game, then=lambda shown: None if events_of(game, "describe") else "1", pace=0))
    clue = translate(events_of(game, "describe")[0]["text"], "en")
    assert shown.count(clue[:40]) == 1


def test_a_forced_sale_says_what_each_square_would_bring():
    position = {"variables": {"owner": {"1": 0, "2": 0, "5": 1}}, "cash": {0: 0}, "squares": ["0", "0"]}
    game = feed(bundled("estates").new_game(["Ana", "Bo"], 1, position=position, manual_chance=True), 2, 3)
    assert "belongs to nobody now. Ana receives 50" in flowing(transcript(game, "", ""))


def test_a_square_that_came_to_nothing_says_so():
    well = {"name": "Well", "effects": [{"if": "roll > 6", "then": {"receive": 1}}]}
    board = {"length": 20, "default_kind": "well", "squares": {20: {"effects": "win"}}}
    game = tiny_pack(kinds={"well": well}, board=board, money={"start": 5}).new_game([Player(bot="random")] * 2, 1)
    assert "Nothing changes hands this time." in flowing(transcript(game, pace=0))
