"""Teams, losses, elimination and the order of play: who wins, in what ranking, and in which words."""

import pytest

import boardkit
from support.games import events_of, feed, rigged, tiny_pack

NAMES = ["Ana", "Bo", "Cy", "Di"]
TEAMS = {"team": "me.seat % 2"}


@pytest.mark.parametrize(
    ("ending", "sections", "ranking", "words"),
    [
        ("win", TEAMS, [[0, 2], [1, 3]], "Ana and Cy win the game together!"),
        ("lose", TEAMS, [[1, 3], [0, 2]], "Bo and Di win the game together!"),
        ("lose", {}, [[1, 2, 3], [0]], "A shared win: Bo, Cy, and Di!"),
        ({"win": "players"}, {}, [[0, 1, 2, 3]], "Everybody wins!"),
        ({"lose": "players"}, {}, [[0, 1, 2, 3]], "Everybody loses."),
        ("lose", {"team": 1}, [[0, 1, 2, 3]], "Everybody loses."),
        ("no_winner", {}, [[0, 1, 2, 3]], "The game ends in a draw."),
        ({"eliminate": "[2, 0, 3]"}, {}, [[1], [3], [0], [2]], "Bo wins the game!"),
        ({"eliminate": "[0, 2]"}, TEAMS, [[1, 3], [2], [0]], "Bo and Di win the game together!"),
        ({"rank": {"by": ["me.seat"], "lowest": True}}, {}, [[0], [1], [2], [3]], "Ana wins the game!"),
        ({"rank": {"by": ["[5, 3, 0, 3][me.seat]"]}}, TEAMS, [[1, 3], [0, 2]], "Bo and Di win the game together!"),
        ([{"eliminate": 3}, {"rank": {"by": ["me.seat"]}}], {}, [[2], [1], [0], [3]], "Cy wins the game!"),
    ],
)
def test_an_ending_has_its_ranking_and_its_words(ending, sections, ranking, words):
    game = feed(
        rigged(tiny_pack(turn=["roll", *(ending if isinstance(ending, list) else [ending])], **sections), NAMES), 1
    )
    [end] = events_of(game, "end")
    assert (game.ranking, end["ranking"], game.describe(end).replace(", and", " and")) == (
        ranking,
        ranking,
        words.replace(", and", " and"),
    )


def turns(rule, *rolls):
    game = rigged(tiny_pack(turn=["roll", {"if": "roll == 6", "then": rule}]), NAMES)
    for roll in rolls:
        game = boardkit.loads_game(feed(game, roll).dumps())
    return [event["seat"] for event in events_of(game, "turn")], game.round


@pytest.mark.parametrize(
    ("rule", "seats", "last_round"),
    [
        ("reverse_order", [0, 1, 0, 3, 2, 1], 2),
        ({"set_order": "[3, 1]"}, [0, 1, 3, 1, 0, 2], 2),
        ({"play_next": 3}, [0, 1, 3, 0, 1, 2], 2),
        (["extra_turn", {"play_next": 3}], [0, 1, 1, 3, 0, 1], 2),
        ("eliminate", [0, 1, 2, 3, 0, 2], 2),
        ({"eliminate": "next_player()"}, [0, 1, 3, 0, 1, 3], 2),
    ],
)
def test_rules_change_who_plays_next(rule, seats, last_round):
    assert turns(rule, 1, 6, 1, 1, 1) == (seats, last_round)


def test_an_eliminated_players_turn_ends_at_once():
    game = feed(rigged(tiny_pack(turn=["roll", "extra_turn", "eliminate", {"move": 3}]), NAMES), 1)
    view = game.view()
    assert (view["turn"], view["order"], view["players"][0]["out"], view["players"][0]["square"]) == (
        1,
        [1, 2, 3],
        True,
        "0",
    )
