"""Each surprise does what its text says."""

import pytest

from support.games import events_of, feed, move_ids, rigged
from support.wine import each, held, holder, pick, price, square_of, stop_on, turn_is_over, wine

CELLARS = {0: ["margaux", "chinon", "sancerre"], 1: ["tavel", "cahors"], 2: ["morgon"], "state_cellar": ["bandol"]}
CASH = {0: 200, 1: 300, 2: 100, "state_cellar": 100}
MINE = sorted(CELLARS[0])


def draw(card, *inputs, square="surprise", **position):
    position = {"cards": CELLARS, "cash": CASH} | position
    return feed(stop_on(square, decks={"surprises": {"top": [card]}}, **position), *inputs)


def holding(card, seat=0):
    return CELLARS | {seat: [*CELLARS[seat], card]}


def play(card, *inputs, **position):
    game = rigged(wine(), 3, cards=holding(card), cash=CASH, **position)
    return feed(game, f"card:surprises/{card}", *inputs)


def gains(game):
    return [holder(game, who)["cash"] - cash for who, cash in CASH.items()]


def landings(game):
    return [event["square"] for event in events_of(game, "land")]


def drive_on(game):
    while game.decision and game.decision.kind == "road" and game.decision.seat == 0:
        game.play(game.decision.moves[0])
    return game


MONEY = [
    ("tombola", [], [30, 0, 0, 0]),
    ("deposit", [], [15, 0, 0, 0]),
    ("grape_picking", [], [60, 0, 0, 0]),
    ("travel_diary", [], [20, 0, 0, 0]),
    ("under_the_seat", [4], [40, 0, 0, 0]),
    ("tax_refund", [], [50, 0, 0, -50]),
    ("guided_tour", [], [20, -10, -10, 0]),
    ("worried_aunt", [], [20, 0, 0, 0]),
    ("great_vintage", [], [20, 20, 20, 0]),
    ("film_star", [], [price("margaux"), 0, 0, 0]),
    ("speed_camera", [], [-30, 0, 0, 30]),
    ("flat_tyre", [], [-20, 0, 0, 0]),
    ("your_round", [], [-20, 10, 10, 0]),
    ("wealth_tax", [], [0, -40, 0, 40]),
    ("gadget", [], [-25, 0, 0, 0]),
    ("petanque", ["player:2", 5, 2], [30, 0, -30, 0]),
    ("petanque", ["player:2", 2, 5], [-30, 0, 30, 0]),
    ("petanque", ["player:2", 3, 3], [0, 0, 0, 0]),
    ("oven", [], [50, 0, 0, 0]),
]


@pytest.mark.parametrize(("card", "inputs", "expected"), MONEY)
def test_money(card, inputs, expected):
    game = draw(card, *inputs)
    assert (gains(game), held(game, 0)) == (expected, MINE)
    assert turn_is_over(game)


def test_sums_that_depend_on_the_position():
    everything = {0: list(dict.fromkeys(wine().rules.decks["bottles"].cards))}
    assert gains(draw("deposit", cards=everything))[0] == 50
    assert gains(draw("travel_diary", cards=everything))[0] == 60
    assert gains(draw("film_star", cards={}))[0] == 0
    assert each(draw("worried_aunt", cash=[100, 300, 100]), "cash") == [180, 300, 100]
    assert each(draw("wealth_tax", cash=[300, 300, 280]), "cash") == [260, 260, 280]


DELAYS = [
    ("grape_picking", [], [1, 0, 0]),
    ("flat_tyre", [], [1, 0, 0]),
    ("overheating", [], [1, 0, 0]),
    ("talkative_grower", ["player:2"], [0, 0, 1]),
]


@pytest.mark.parametrize(("card", "inputs", "skips"), DELAYS)
def test_missed_turns(card, inputs, skips):
    assert each(draw(card, *inputs), "skips") == skips


def test_espresso():
    assert (draw("espresso").decision.kind, draw("espresso").decision.seat) == ("roll", 0)


DRIVES = [("mistral", [], 3, False, True), ("forgotten_grandpa", [], 2, True, True), ("satnav", [5], 5, False, False)]


@pytest.mark.parametrize(("card", "inputs", "steps", "backwards", "applies"), DRIVES)
def test_drives(card, inputs, steps, backwards, applies):
    game = drive_on(draw(card, *inputs))
    path = events_of(game, "move")[1]["path"]
    assert len(path) == steps
    assert (path[0] == wine().rules.graph.neighbours(square_of("surprise"))[0]) == backwards
    assert landings(game)[1:2] == [path[-1]] * applies


JUMPS = [
    ("oven", "start"),
    ("brass_band", "fair"),
    ("wrong_queue", "ferry"),
    ("roundabout", "police"),
    ("sneeze", "auction"),
]


@pytest.mark.parametrize(("card", "kind"), JUMPS)
def test_jumps_to_the_nearest_square_of_a_kind_from_anywhere(card, kind):
    rules = wine().rules
    for square in (square.id for square in rules.squares.values() if square.kind == "surprise"):
        distances = {to: steps for to, steps in rules.graph.distances(square).items() if rules.squares[to].kind == kind}
        nearest = {to for to, steps in distances.items() if steps == min(distances.values())}
        game = draw(card, square=square)
        if len(nearest) > 1:
            assert set(move_ids(game)) == {f"square:{to}" for to in nearest}
            game.play(game.decision.moves[0])
        assert landings(game)[1] in nearest
        assert each(game, "came_from")[0] is None


def test_balloon():
    game = draw("balloon")
    assert len(move_ids(game)) == 54
    assert move_ids(feed(game, "square:ajaccio")) == ["card:bottles/ajaccio", "done"]


def test_tow_rope():
    game = draw("tow_rope", "player:2", squares={2: "chinon"})
    assert (each(game, "square")[0], len(landings(game))) == ("chinon", 1)


def test_wrong_car():
    game = draw("wrong_car", squares={1: "chinon"})
    assert (each(game, "square")[:2], len(landings(game))) == (["chinon", square_of("surprise")], 1)


GIFTS = [
    ("corked", ["chinon"], [], {"state_cellar": ["bandol", "chinon"], 0: ["margaux", "sancerre"]}),
    ("speed_bump", ["margaux"], [], {"state_cellar": ["bandol", "margaux"], 0: ["chinon", "sancerre"]}),
    ("housewarming", ["chinon"], ["player:2"], {2: ["chinon", "morgon"]}),
    ("cat_sitting", ["tavel"], [], {0: [*MINE, "tavel"], 1: ["cahors"]}),
    ("lost_property", ["bandol"], [], {0: ["bandol", *MINE], "state_cellar": []}),
    ("regifting", ["margaux", "cahors", "morgon"], [], {1: ["margaux", "tavel"], 2: ["cahors"]}),
]


@pytest.mark.parametrize(("card", "bottles", "inputs", "cellars"), GIFTS)
def test_bottles_change_hands(card, bottles, inputs, cellars):
    game = feed(pick(draw(card), *bottles), *inputs)
    assert {who: held(game, who) for who in cellars} == cellars
    assert turn_is_over(game)


@pytest.mark.parametrize("card", [gift[0] for gift in GIFTS])
def test_nothing_happens_without_bottles(card):
    assert turn_is_over(draw(card, cards={}))


def test_who_chooses_and_among_what():
    assert move_ids(draw("corked")) == ["card:bottles/chinon"]
    assert draw("cat_sitting").decision.seat == 1


def test_flea_market():
    game = pick(draw("flea_market"), "pauillac")
    assert (gains(game)[0], "pauillac" in held(game, 0)) == (-(price("pauillac") // 10 * 5), True)


def test_wedding_off():
    game = draw("wedding_off")
    assert {wine().card(move.removeprefix("card:"))["style"] for move in move_ids(game)[:-1]} == {"sparkling"}
    assert gains(pick(game, "champagne", "saumur"))[0] == -10
    assert turn_is_over(game)


def test_radio_quiz():
    game = draw("radio_quiz")
    assert (game.decision.kind, game.decision.seat) == ("read", 1)
    assert game.view()["scene"]["prize"].startswith("bottles/")


KEPT = [card.id for card in wine().rules.cards.values() if "keep" in card.fields]


@pytest.mark.parametrize("card", KEPT)
def test_a_kept_card_is_public_and_does_nothing_yet(card):
    game = draw(card)
    assert f"surprises/{card}" in game.view(1)["players"][0]["cards"]
    assert gains(game) == [0] * 4
    assert turn_is_over(game)


REPLIES = [
    ("designated_driver", "police", 0),
    ("lawyer", "police", 10),
    ("lawyer", "customs", 10),
    ("lawyer", "speed_camera", 10),
    ("paperwork", "customs", 0),
    ("toolbox", "flat_tyre", 0),
    ("toolbox", "overheating", 0),
    ("bubble_wrap", "speed_bump", 0),
]


@pytest.mark.parametrize(("card", "penalty", "fee"), REPLIES)
def test_replies(card, penalty, fee):
    position = {"cards": holding(card), "cash": CASH}
    game = stop_on(penalty, **position) if penalty in wine().rules.kinds else draw(penalty, **position)
    feed(game, f"card:surprises/{card}")
    assert (gains(game), each(game, "skips"), held(game, 0)) == ([-fee, 0, 0, 0], [0, 0, 0], MINE)
    assert held(game, 0, "surprises") == []
    assert turn_is_over(game)


def test_a_card_answers_only_the_penalties_that_it_names():
    assert gains(stop_on("police", cards=holding("paperwork"), cash=CASH))[0] == -70


def test_ripe_cheese():
    game = pick(feed(stop_on("customs", cards=holding("ripe_cheese")), "card:surprises/ripe_cheese"), "chinon")
    assert held(game, 0) == ["margaux", "sancerre"]
    assert turn_is_over(game)


def test_guard_goose():
    game = feed(stop_on("barter", cards=holding("guard_goose", 1)), "player:1", "card:surprises/guard_goose")
    assert held(game, 0) == MINE
    assert turn_is_over(game)


def test_early_start():
    start = square_of("start")
    game = play("early_start", 1, f"road:{start}", squares={0: wine().rules.graph.neighbours(start)[0]})
    assert [event["seat"] for event in events_of(game, "turn")] == [0, 0]


def test_local_guide():
    game = play("local_guide", squares={0: "chinon"})
    distances = wine().rules.graph.distances("chinon")
    assert set(move_ids(game)) == {f"square:{to}" for to, steps in distances.items() if 1 <= steps <= 6}
    assert "saumur" in held(pick(feed(game, "square:saumur"), "saumur"), 0)
    assert turn_is_over(game)
    assert not events_of(game, "roll")


def test_motorway():
    game = drive_on(play("motorway", 6, 5))
    path = events_of(game, "move")[0]["path"]
    assert (len(path), landings(game)[0]) == (11, path[-1])
    game = game.copy(manual_chance=False)
    while game.decision.kind != "roll":
        game.play(game.decision.moves[-1])
    assert len(events_of(game, "turn")) == 2


def test_mail_order():
    game = pick(play("mail_order"), "pauillac")
    assert gains(game)[0] == -price("pauillac") - 10
    assert (game.decision.kind, game.decision.seat) == ("roll", 0)


def test_three_point_turn():
    roads = wine().rules.graph.neighbours("sancerre")
    game = play("three_point_turn", 1, squares={0: "sancerre"}, came_from={0: roads[0]})
    assert (move_ids(game), landings(game)) == ([f"road:{road}" for road in roads], [])


def test_clear_nose():
    game = pick(play("clear_nose", "player:1"), "tavel", "cahors", "cahors")
    assert "tavel" in held(game, 0)
    assert (game.decision.kind, game.decision.seat) == ("roll", 0)


def test_every_surprise_is_tested():
    in_tables = {row[0] for table in (MONEY, DELAYS, DRIVES, JUMPS, GIFTS, REPLIES) for row in table}
    cards = (wine().rules.cards[ref].id for ref in wine().rules.decks["surprises"].cards)
    assert [card for card in cards if card not in in_tables and f"test_{card}" not in globals()] == []
