"""Kuhn poker, Summit, backgammon and Outbid, against what is known of them."""

import random
from collections import Counter
from itertools import islice, product

import pytest

import boardkit
from support.classics import classic


def expected_payoff(game):
    """The first seat's, under random play."""
    if game.over:
        return game.payoffs[0]
    total = 0
    for choice, chance in (
        game.chance.outcomes.items() if game.chance else ((move, None) for move in game.decision.moves)
    ):
        after = game.copy()
        after.settle(choice) if chance else after.play(choice)
        total += (chance or 1 / len(game.decision.moves)) * expected_payoff(after)
    return total


def test_random_kuhn_poker_pays_the_first_player_an_eighth():
    assert expected_payoff(classic("kuhn").new_game(2, manual_chance=True)) == pytest.approx(1 / 8)


def throw(game, faces):
    game = game.copy(manual_chance=True)
    game.play("roll")
    for face in faces:
        game.settle(face)
    return game


def climbing(*squares, camps=()):
    """A game of Summit whose first throw finds the climbers on these squares."""
    return classic("summit").new_game(2, position={"pieces": {"climber": list(squares), "camp.0": list(camps)}})


@pytest.mark.parametrize(("squares", "usable"), [(["e1", "f1", "g1"], 1192), (["a1", "b1", "k1"], 568)])
def test_how_many_throws_summits_climbers_can_use(squares, usable):
    game, verdicts = climbing(*squares), {}
    for faces in product(range(1, 7), repeat=4):
        verdicts[faces] = verdicts.get(tuple(sorted(faces))) or throw(game, faces).decision.kind
    assert list(verdicts.values()).count("choose") == usable


@pytest.mark.parametrize(
    ("squares", "labels"),
    [
        ([], ["Climb 3, 7", "Climb 4, 6", "Climb 5, 5"]),
        (["a1", "k1"], ["Climb 3", "Climb 4", "Climb 5, 5", "Climb 6", "Climb 7"]),
        (["b1", "k1"], ["Climb 3, 7", "Climb 4", "Climb 5, 5", "Climb 6"]),
        (["b5", "e1", "k1"], ["Climb 6"]),
    ],
)
def test_both_sums_are_used_where_they_can_be(squares, labels):
    assert sorted(move.label for move in throw(climbing(*squares), (1, 2, 3, 4)).decision.moves) == labels


def test_stopping_moves_the_camps_up_and_the_third_summit_wins():
    game = throw(climbing(camps=["a3", "k3", "b3"]), (1, 2, 1, 2))
    game.play(next(move for move in game.decision.moves if move.label == "Climb 3, 3"))
    assert not game.over
    game.play("stop")
    assert game.winners == [0]


def test_a_match_of_outbid_has_six_hands_and_its_payoffs_cancel_out():
    game, rng = classic("outbid").new_game(3, 1), random.Random(1)
    while not game.over:
        assert not game.view()["players"][game.decision.seat].get("dropped")
        game.play(rng.choice(game.decision.moves))
    assert [event["type"] for event in game.log].count("new_hand") == 6
    assert sum(game.payoffs) == 0
    assert game.payoffs[game.winners[0]] == max(game.payoffs) > 0


def backgammon_at(white, black):
    """Each side is a list of how far its checkers have come: 0 is the bar, and 25 is off."""
    pack = classic("backgammon")
    routes = [list(spec.route.squares) for spec in pack.rules.board.routes.values()]
    pieces = {f"checker.{seat}": [routes[seat][at] for at in side] for seat, side in enumerate((white, black))}
    return pack.new_game(2, position={"pieces": pieces, "variables": {"started": True}})


def progress(game):
    routes = [spec.route.from_start for spec in game.pack.rules.board.routes.values()]
    pieces = game.view()["pieces"]
    return tuple(tuple(sorted(routes[seat][one["square"]] for one in pieces if one["seat"] == seat)) for seat in (0, 1))


def ends_of_turn(game, seen):
    if game.over or game.decision.kind == "roll":
        return {progress(game)}
    if game.key() in seen:
        return set()
    seen.add(game.key())
    ends = set()
    for move in game.decision.moves:
        after = game.copy()
        after.play(move)
        ends |= ends_of_turn(after, seen)
    return ends


def stated(state, label):
    return next(line for line in str(state).splitlines() if line.startswith(label)).removeprefix(label).strip()


def openspiel_progress(state, mover):
    """The mover's checkers, then the other's. OpenSpiel numbers the points from 0, from its first player's side."""
    sides = []
    for seat in (mover, 1 - mover):
        side = [0] * stated(state, "Bar:").count("xo"[seat])
        side += [24 - at if seat else at + 1 for at in range(24) for _ in range(state.board(seat, at))]
        sides.append(tuple(sorted(side + [25] * (15 - len(side)))))
    return tuple(sides)


def openspiel_ends(state, mover):
    """OpenSpiel plays a double as two moves in a row."""
    if state.is_terminal() or state.is_chance_node():
        return {openspiel_progress(state, mover)}
    return set().union(*(openspiel_ends(state.child(action), mover) for action in state.legal_actions()))


def turn_starts(pyspiel, rng):
    """About one position in five of OpenSpiel's random games, each just after a roll."""
    while True:
        state = pyspiel.load_game("backgammon").new_initial_state()
        while not state.is_terminal():
            was_a_roll = state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
            if was_a_roll and not state.is_chance_node() and rng.random() < 0.2:
                yield state.clone()


@pytest.mark.parametrize("positions", [50, pytest.param(2000, marks=pytest.mark.slow)])
def test_backgammon_allows_the_same_plays_as_openspiels(positions):
    met = Counter()
    for state in islice(turn_starts(pytest.importorskip("pyspiel"), random.Random(1)), positions):
        mover, dice = state.current_player(), tuple(map(int, stated(state, "Dice:")[:2]))
        sides = openspiel_progress(state, mover)
        ours = ends_of_turn(throw(backgammon_at(*sides), dice), set())
        assert ours == openspiel_ends(state, mover), (sides, dice)
        met.update(doubles=dice[0] == dice[1], bearing_off=sides[0][0] >= 19, on_the_bar=sides[0][0] == 0)
    print(met)
    assert min(met.values()) >= positions / 25


@pytest.mark.parametrize(("rearmost", "off", "stake"), [(0, 0, 3), (6, 0, 3), (7, 0, 2), (0, 1, 1)])
def test_a_gammon_pays_double_and_a_backgammon_triple(rearmost, off, stake):
    game = throw(backgammon_at([24] + [25] * 14, [rearmost] + [25] * off + [20] * (14 - off)), (1, 2))
    assert game.payoffs == [stake, -stake]


def test_backgammon_starts_from_the_usual_position():
    assert progress(boardkit.load_pack("backgammon").new_game(2, 1)) == ((1, 1, *[12] * 5, *[17] * 3, *[19] * 5),) * 2
