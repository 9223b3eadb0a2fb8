"""The material: W2, R1, R2 and R8, and what makes the map and the missions worth playing."""

import re
from collections import Counter
from itertools import combinations

from support.wine import wine


def cards(deck):
    return [card for card in wine().rules.cards.values() if card.deck == deck]


def test_w2_the_four_decks():
    sizes = {name: len(deck.cards) for name, deck in wine().rules.decks.items()}
    assert sizes == {"missions": 16, "bottles": 162, "surprises": 52, "questions": 46}
    assert Counter(card.fields["need"] for card in cards("missions")) == {12: 15, 15: 1}
    assert wine().card("first_cellar")["need"] == 15
    named = {"Ma première cave", "À boire", "Grands rouges", "Grands blancs", "Vins de fête et de dessert"}
    assert named <= {card.name["fr"] for card in cards("missions")}
    assert sum("keep" in card.fields for card in cards("surprises")) >= 10


def test_r1_r2_every_appellation_is_sold_somewhere_at_a_round_price():
    bottles = cards("bottles")
    assert [card.copies for card in bottles] == [3] * 54
    assert all(card.fields["price"] > 0 and card.fields["price"] % 5 == 0 for card in bottles)
    sold = {square.fields["card"] for square in wine().rules.squares.values() if square.kind == "bottle"}
    assert sold == {card.ref for card in bottles}


def test_questions_win_bottles_of_every_region():
    rules = wine().rules
    assert {rules.cards[card.fields["bottle"]].fields["region"] for card in cards("questions")} == set(rules.regions)


def test_r6_r8_the_roads_reach_every_square_but_the_state_cellar():
    rules = wine().rules
    assert 100 <= len(rules.squares) <= 130
    assert set(rules.squares) - set(rules.graph.distances(rules.start)) == {"state_cellar"}
    assert "effects" not in rules.squares["state_cellar"].fields
    assert {square.kind for square in rules.squares.values()} == set(rules.kinds) - {"plain"}


def test_missions_are_distinct_leave_a_choice_and_use_every_wine():
    lists = [set(card.fields["wines"]) for card in cards("missions")]
    assert all(len(one & other) <= 0.7 * len(one | other) for one, other in combinations(lists, 2))
    assert all(len(card.fields["wines"]) >= card.fields["need"] + 4 for card in cards("missions"))
    assert set().union(*lists) == {card.ref for card in cards("bottles")}


def test_both_languages_of_a_surprise_give_the_same_numbers_and_say_if_it_is_kept():
    for card in cards("surprises"):
        french, english = card.fields["text"]["fr"], card.fields["text"]["en"]
        assert re.findall(r"\d+", french) == re.findall(r"\d+", english), card.id
        assert ("À garder" in french) == ("Keep this" in english) == ("keep" in card.fields), card.id
