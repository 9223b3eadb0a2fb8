import random
from collections import Counter
from fractions import Fraction

import pytest

from boardkit import Deck, Dice, Graph, Track, Wallet
from boardkit.components.randomness import Stream, key_of, nth, pick


@pytest.mark.parametrize(
    ("overshoot", "start", "steps", "path", "backwards"),
    [
        ("stop", 2, 3, [3, 4, 5], False),
        ("stop", 8, 5, [9, 10], False),
        ("stop", 10, 2, [], False),
        ("stop", 2, -5, [1, 0], True),
        ("stay", 8, 3, [], False),
        ("stay", 8, 2, [9, 10], False),
        ("bounce", 8, 5, [9, 10, 9, 8, 7], True),
        ("bounce", 8, 2, [9, 10], False),
        ("wrap", 9, 3, [10, 0, 1], False),
        ("wrap", 1, -3, [0, 10, 9], True),
        ("wrap", 4, 0, [], False),
    ],
)
def test_a_track_walks(overshoot, start, steps, path, backwards):
    walk = Track(10, overshoot).walk(start, steps)
    assert (list(walk.path), walk.end, walk.backwards) == (path, path[-1] if path else start, backwards)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Track(0),
        lambda: Track(5, "fly"),
        lambda: Track(5).walk(6, 1),
        lambda: Dice(0),
        lambda: Dice(["a", "b"]).totals(),
        lambda: Wallet(-1),
        lambda: Wallet(5).pay(-1, Wallet()),
        lambda: Graph([("a", "a")]),
        lambda: Graph([("a", "b")]).neighbours("c"),
    ],
)
def test_nonsense_is_refused(make):
    with pytest.raises(ValueError):
        make()


def test_a_graph_keeps_a_heading():
    graph = Graph([("a", "b", "c", "d"), ("c", "e")])
    assert graph.exits("b") == ("a", "c")
    assert graph.exits("b", came_from="a") == graph.exits("b", came_from="a", u_turns=True) == ("c",)
    assert graph.exits("c", came_from="b") == ("d", "e")
    assert graph.exits("c", came_from="b", u_turns=True) == ("b", "d", "e")
    assert graph.exits("d", came_from="c") == ("c",)
    assert graph.ends("a", 3) == ("d", "e")
    assert graph.ends("a", 4) == ("c",)
    assert dict(graph.distances("a")) == {"a": 0, "b": 1, "c": 2, "d": 3, "e": 3}


def test_dice_know_their_odds():
    assert Dice(6, 2).totals()[7] == Fraction(1, 6)
    assert Dice([1, 1, 2]).totals() == {1: Fraction(2, 3), 2: Fraction(1, 3)}
    assert Dice(6, 3).roll(random.Random(1)) == Dice(6, 3).roll(random.Random(1))
    assert set(Dice("ab", 50).roll(random.Random(1))) == {"a", "b"}


def test_a_deck_deals_its_top_then_its_pool_then_its_bottom_then_its_discards():
    deck = Deck("abc", random.Random(3))
    deck.put_on_top("top")
    deck.put_under("under")
    deck.discard("old")
    assert (len(deck), deck.peek(), deck.draw()) == (5, "top", "top")
    assert sorted(deck.draw() for _ in range(3)) == ["a", "b", "c"]
    assert [deck.draw(), deck.draw(), deck.draw()] == ["under", "old", None]


def test_shuffling_takes_the_discards_in():
    deck = Deck([1])
    deck.discard(2)
    deck.shuffle()
    assert (len(deck), deck.discards) == (2, ())


def test_a_wallet_pays_what_it_has_in_whole_steps():
    purse, bank = Wallet(42, step=5), Wallet()
    assert [purse.pay(12, bank), purse.pay(100, bank)] == [10, 30]
    assert (purse.balance, bank.balance, purse.can_afford(3)) == (2, 40, False)


def test_luck_is_splitmix64():
    # The published first outputs for this seed. Saved games rest on this sequence.
    assert [nth(1234567, count) for count in range(2)] == [6457827717110365317, 3203168211198807973]


def test_luck_follows_its_odds():
    key = key_of(1, "die")
    faces = Counter(pick(key, count, 6) for count in range(60_000))
    assert sum((seen - 10_000) ** 2 / 10_000 for seen in faces.values()) < 20.5  # chi-squared, 5 degrees, p = 0.001
    weighted = Counter(pick(key, count, 3, (0.6, 0, 0.4)) for count in range(10_000))
    assert weighted[1] == 0
    assert 5_850 < weighted[0] < 6_150


def test_a_stream_serves_as_a_random_generator():
    one, other = Stream(5), Stream(5)
    assert one.sample(range(100), 5) == other.sample(range(100), 5) != Stream(6).sample(range(100), 5)
    assert one.getrandbits(100).bit_length() > 64
