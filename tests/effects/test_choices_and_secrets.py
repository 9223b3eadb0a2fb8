"""Numbers, items and dice to choose; zones; secret variables; and everybody choosing at once."""

import pytest

import boardkit
from boardkit.apps.host.standings import open_goals
from boardkit.testing import assert_conforms
from support.games import events_of, feed, move_ids, rigged, tiny_pack

SECRET = {"d": {"secret": True, "cards": {name: {"copies": 2} for name in "abc"}}}
HANDS = ["rock", "paper", "scissors"]


def kept(game, seat=0):
    return game.view(seat)["players"][seat]["variables"]["kept"]


def choosing(*turn, **sections):
    return tiny_pack(turn=list(turn), variables={"kept": {"start": []}}, **sections)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("sorted([3, 1, 2])", [1, 2, 3]),
        ("sorted(['a', 'b'], [2, 1])", ["b", "a"]),
        ("reversed(numbers(1, 3))", [3, 2, 1]),
        ("[count([2, 5, 2], 2), last([7, 8]), [4, 6][-2]]", [2, 8, 4]),
        ("without([1, 1, 2, 3], [1, 3, 9])", [1, 2]),
        ("[kept, numbers(1, 5)[1:3]]", [2, 3]),
    ],
)
def test_a_list_is_worked_out_and_kept(formula, value):
    assert kept(feed(rigged(choosing("roll", {"set": {"kept": formula}})), 1)) == value


def test_a_number_is_chosen_among_the_multiples_that_pass():
    pack = choosing(
        {
            "choose_number": {
                "from": 1,
                "to": "round * 20",
                "step": 5,
                "where": "number != 10",
                "do": {"set": {"kept": "number"}},
            }
        }
    )
    game = rigged(pack)
    assert move_ids(game) == ["number:5", "number:15", "number:20"]
    assert kept(feed(game, "number:15")) == 15
    with pytest.raises(boardkit.RuleError, match=r"from 5 to 120\. Give it a “limit”"):
        rigged(pack, round=6)


def test_any_subset_of_items_is_chosen():
    game = rigged(
        choosing({"choose_items": {"among": "[4, 4, 6]", "count": 3, "at_least": 0, "do": {"set": {"kept": "chosen"}}}})
    )
    assert [move.label for move in game.decision.moves] == ["4", "6", "Done"]
    assert kept(feed(game, "item:2", "item:0", "done")) == [6, 4]


def test_dice_are_kept_in_one_decision():
    pack = tiny_pack(turn=[{"roll": {"count": 3}}, {"reroll": {"where": "kept"}}, {"move": "roll"}])
    game = feed(rigged(pack), 5, 1, 1)
    assert move_ids(game) == ["keep:all", "keep:5", "keep:1", "keep:1,5", "keep:1,1"]
    feed(game, "keep:1,1", 2)
    assert game.describe(events_of(game, "roll")[-1]) == "Player 1 keeps 1 1 and throws 2."
    assert game.view()["players"][0]["square"] == "4"


def test_actions_are_offered_beside_the_roll_until_it_is_made():
    actions = {"step": {"if": "position < 2", "do": {"move": 1}}, "rest": {"once": True}}
    game = rigged(tiny_pack(turn=[{"roll": {"actions": actions}}, {"move": "roll"}]))
    for move, left in (("rest", ["roll", "step"]), ("step", ["roll", "step"]), ("step", ["roll"])):
        game.play(move)
        assert move_ids(game) == left
    assert feed(game, 3).view()["players"][0]["square"] == "5"


@pytest.mark.parametrize(
    ("seen_by", "seen"), [("all", [True] * 3), ("owner", [True, False, False]), ("nobody", [False] * 3)]
)
def test_a_zone_keeps_its_order_and_is_seen_by_whom_it_says(seen_by, seen):
    pack = tiny_pack(decks=SECRET, zones={"tray": {"per": "player", "seen_by": seen_by}})
    game = rigged(pack, cards={"tray.0": ["c", "a"]})
    views = [game.view(seat)["zones"]["tray.0"]["cards"] for seat in (0, 1, None)]
    assert views == [["d/c", "d/a"] if sees else [None, None] for sees in seen]
    dealt = {game.sample(1, seed).key() for seed in range(20)}
    assert (len(dealt) == 1) == seen[1]


def memory():
    flip = {"choose_place": {"in": "grid", "do": {"reveal": {"zone": "grid", "at": "place"}}}}
    pair = {
        "if": "card == one",
        "then": {"give": {"cards": "[one, card]", "from": "grid", "to": "won"}},
        "else": {"conceal": "grid"},
    }
    return tiny_pack(
        decks=SECRET,
        zones={"grid": {"seen_by": "nobody"}, "won": {"per": "player"}},
        setup={"draw": {"deck": "d", "count": 6, "to": "grid"}},
        turn=[
            flip,
            {"set": {"one": "card"}},
            flip,
            pair,
            {"if": "not cards(grid)", "then": {"rank": {"by": ["count(cards(won))"]}}},
        ],
    )


def test_one_copy_is_turned_over_and_back():
    game = feed(rigged(memory(), cards={"grid": list("abacbc")}), "place:2")
    assert game.view()["zones"]["grid"]["cards"] == [None, None, "d/a", None, None, None]
    assert "place:2" not in move_ids(game)
    assert feed(game.copy(), "place:1").view()["zones"]["grid"]["cards"] == [None] * 6
    assert feed(game, "place:0").view()["zones"]["won.0"]["cards"] == ["d/a", "d/a"]


def duel(*ending):
    options = {hand: {"do": {"set": {"hand": f"'{hand}'"}}} for hand in HANDS}
    beats = "any(p.hand == 'rock' for p in others) and hand == 'paper'"
    turn = [
        {"choose": {"at_once": "players", "options": options}},
        *ending,
        {"if": f"{beats} or round > 5", "then": "win"},
    ]
    return tiny_pack(players={"min": 2, "max": 3}, variables={"hand": {"name": "Hand", "secret": HANDS}}, turn=turn)


def test_nobody_learns_a_pick_before_all_have_picked():
    games = [rigged(duel()) for _ in HANDS]
    for game, hand in zip(games, HANDS, strict=True):
        assert [(one.seat, one.private) for one in game.pending] == [(0, True), (1, True)]
        game.play(hand, seat=1)
    assert (
        len({repr((game.view(0), game.events(0), game.sample(0, 1).key(), game.bot_move("greedy"))) for game in games})
        == 1
    )
    saved = boardkit.loads_game(games[0].dumps())
    assert feed(saved, "paper").winners == [0]
    assert events_of(saved, "all_picked") == [{"type": "all_picked", "moves": ["paper", "rock"]}]


def test_a_secret_variable_is_its_owners_until_it_is_revealed():
    show = {"choose": {"options": {"show": {"do": {"reveal": {"variable": "hand"}}}}}}
    turn = ["roll", {"set": {"hand": "roll"}}, show]
    game = feed(rigged(tiny_pack(variables={"hand": {"name": "Hand", "secret": ["1..6"]}}, turn=turn)), 4)
    assert [game.view(seat)["players"][0]["variables"]["hand"] for seat in (0, 1, None)] == [4, None, None]
    assert game.describe(game.events(1)[-1]) == "Hand of Player 1 is a secret."
    # Everybody saw the roll that it was set to.
    assert {game.sample(1, seed).view(0)["players"][0]["variables"]["hand"] for seed in range(10)} == {4}
    loaded = boardkit.loads_game(feed(game, "show").dumps())
    assert loaded.view(1)["players"][0]["variables"]["hand"] == 4


@pytest.mark.parametrize("pack", [memory, duel])
def test_the_kit_finds_no_leak(pack):
    assert_conforms(pack(), games=4)


def played_openly():
    play = {"choose_cards": {"do": [{"discard": {"cards": "chosen", "face_up": True}}, {"draw": "d"}]}}
    turn = [play, {"roll": {"ask": True}}, {"say": "That was {chosen}."}, {"if": "round == 3", "then": "win"}]
    return tiny_pack(
        decks=SECRET, setup={"for_each": {"in": "players", "do": {"draw": {"deck": "d", "to": "player"}}}}, turn=turn
    )


def test_a_card_played_face_up_is_known_to_all_and_the_one_drawn_after_it_is_not():
    game = feed(rigged(played_openly(), cards={0: ["a"]}, decks={"d": {"top": ["a"]}}), "card:d/a")
    assert [event["card"] for event in game.events(1) if event["type"] == "card"] == ["a", None]
    names = [game.sample(1, seed)._state.locals for seed in range(30)]
    assert ({one["chosen"] for one in names}, len({one["card"] for one in names})) == ({"d/a"}, 3)
    assert_conforms(played_openly(), games=4)


@pytest.mark.parametrize(("first", "second"), [("quit", "stay"), ("stay", "oust")])
def test_all_picks_are_carried_out_though_one_puts_out_the_player_whose_turn_it_is(first, second):
    score = {"add": {"points": 1}}
    options = {"quit": {"do": ["eliminate", score]}, "oust": {"do": [{"eliminate": "current"}, score]}}
    choice = {"choose": {"at_once": "players", "options": options | {"stay": {"do": score}}}}
    turn = [choice, {"add": {"points": 100}}]
    pack = tiny_pack(players={"min": 3, "max": 3}, variables={"points": {"name": "Points"}}, turn=turn)
    game = feed(rigged(pack, players=3), first, second, "stay")
    assert [(event["seat"], event["value"]) for event in events_of(game, "variable")] == [(0, 1), (1, 1), (2, 1)]
    assert [decision.seat for decision in game.pending] == [1, 2]


def test_an_option_chosen_at_once_may_be_called_card():
    game = rigged(tiny_pack(turn=[{"choose": {"at_once": "players", "options": {"card": {}, "coin": {}}}}]))
    assert events_of(feed(game, "card", "coin"), "all_picked")[0]["moves"] == ["card", "coin"]


def test_a_card_that_is_face_up_does_not_give_away_its_copy():
    pick = {"choose_cards": {"from": "grid", "count": 2, "at_least": 0}}
    pack = tiny_pack(decks=SECRET, zones={"grid": {"seen_by": "nobody"}}, turn=[pick])
    with_copy, without = (rigged(pack, cards={"grid": list(grid)}, turned=[["grid", 0]]) for grid in ("aab", "abb"))
    assert feed(with_copy, "card:d/a").view(0) == feed(without, "card:d/a").view(0)


@pytest.mark.parametrize(
    "reveal", [{"reveal": {"variable": "hand"}}, {"discard": {"cards": "cards(me)", "face_up": True}}]
)
def test_undo_knows_that_a_secret_was_brought_into_the_open(reveal):
    pack = tiny_pack(decks=SECRET, variables={"hand": {"secret": HANDS}}, turn=["roll", reveal])
    assert feed(rigged(pack, cards={0: ["a"]}, variables={"hand": ["rock"]}), 1).undo_passes_secret


@pytest.mark.parametrize(
    ("card", "position"),
    [("first(cards(me.brief))", {"cards": {"brief.0": ["m"]}}), ("m if role else none", {"variables": {"role": [1]}})],
)
def test_a_goal_that_rests_on_a_zone_or_a_variable_stays_off_the_shared_screen(card, position):
    pack = tiny_pack(
        decks={**SECRET, "goals": {"secret": True, "fields": {"wants": "cards"}, "cards": {"m": {"wants": ["a"]}}}},
        zones={"brief": {"per": "player", "seen_by": "owner"}},
        variables={"role": {"secret": [0, 1]}},
        goal={"card": card, "collect": "wants"},
    )
    assert open_goals(rigged(pack, **position)) == [1]


def test_a_secret_card_is_auctioned_as_one():
    sale = {"auction": {"cards": "cards(me)", "from": "me", "max_bid": 10}}
    game = rigged(tiny_pack(decks=SECRET, money={"start": 10}, turn=[sale]), cards={0: ["a"]})
    assert game.describe(events_of(game, "auction")[0]).endswith(": a secret card.")


def test_in_a_sample_a_card_picked_from_ones_own_hand_stays_itself_though_a_rival_has_a_copy():
    pick = {"choose_cards": {"count": 1, "do": [{"choose_number": {"to": 2}}, {"discard": "chosen"}]}}
    game = feed(rigged(tiny_pack(decks=SECRET, turn=pick), cards={0: ["a", "b"], 1: ["a"]}), "card:d/a")
    for seed in range(12):
        sample = game.sample(0, seed)
        sample.play(sample.decision.moves[0])
        assert sample.view(0)["players"][0]["cards"] == ["d/b"]
