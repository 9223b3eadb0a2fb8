"""A sample holds nothing that its seat could not know, fits all that it has seen, and can be played on."""

import random
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import boardkit
from boardkit.analysis import simulate
from boardkit.engine.runner import Runner
from boardkit.game.internals import compiled

pytestmark = pytest.mark.filterwarnings("error::boardkit.RuleWarning")

TWO = {"players": {"min": 2, "max": 2}}
NUMBERED = {"pile": {"secret": True, "fields": {"n": "number"}, "cards": {f"c{n}": {"n": n} for n in range(1, 9)}}}
THEIRS = "first(cards(next_player())).n"


def hand(game, seat):
    return game.view(seat)["players"][seat]["cards"]


def test_a_bot_cannot_read_a_number_taken_from_a_secret_card():
    turn = [
        {"set": {"theirs": THEIRS}},
        {"choose_number": {"from": 1, "to": 8}},
        {"if": "theirs == number", "then": "win", "else": "lose"},
    ]
    pack = boardkit.load_pack({**TWO, "decks": NUMBERED, "setup": {"draw": {"deck": "pile", "to": 1}}, "turn": turn})
    assert simulate(pack, ["greedy", "random"], 80, seed=1, workers=1).to_dict()["wins"][0] < 0.3


def test_a_guess_that_missed_stays_wrong_after_a_save_too():
    turn = [{"choose_number": {"from": 1, "to": 8}}, {"if": f"{THEIRS} == number", "then": "win"}]
    pack = boardkit.load_pack({**TWO, "decks": NUMBERED, "turn": turn})
    game = pack.new_game(2, 1, position={"cards": [["c1"], ["c8"]]})
    for guess in (2, 3, 3, 3, 4, 3, 5, 3):
        game.play(f"number:{guess}")
    for one in (game, boardkit.loads_game(game.dumps()), game.sample(0, 99)):
        dealt = Counter(hand(one.sample(0, seed), 1)[0] for seed in range(60))
        assert set(dealt) == {"pile/c6", "pile/c7", "pile/c8"}
        assert min(dealt.values()) >= 10


def test_a_move_that_was_played_stays_legal():
    play = {"if": "c1 in cards(me)", "do": {"choose_cards": {"where": "card == c1", "do": "win"}}}
    pack = boardkit.load_pack({**TWO, "decks": NUMBERED, "turn": {"choose": {"options": {"play": play, "wait": {}}}}})
    game = pack.new_game(2, 1, position={"cards": [["c1", "c2"], ["c3"]]})
    game.play("play")
    hands = {tuple(hand(game.sample(1, seed), 0)) for seed in range(40)}
    assert all("pile/c1" in cards for cards in hands)
    assert len(hands) > 3


def test_a_secret_total_that_follows_from_public_moves_stays_right():
    options = {"spend": {"if": "chips > 0", "do": {"add": {"chips": -1}}}, "wait": {}}
    setup = {"for_each": {"in": "players", "do": {"set": {"player.chips": 3}}}}
    variables = {"chips": {"secret": ["0..3"]}}
    pack = boardkit.load_pack({**TWO, "variables": variables, "setup": setup, "turn": {"choose": {"options": options}}})
    game = pack.new_game(2, 1)
    for move in ("spend", "wait", "spend", "wait"):
        game.play(move)
    assert {game.sample(1, seed).view(0)["players"][0]["variables"]["chips"] for seed in range(10)} == {1}


def test_a_player_who_did_not_follow_suit_has_none_of_it():
    cards = {f"{suit}{n}": {"suit": suit} for suit in "abc" for n in range(8)}
    follows = "not cards(trick) or card.suit == led or not any(c.suit == led for c in cards(me))"
    pack = boardkit.load_pack({
        "players": {"min": 3, "max": 3},
        "decks": {"pile": {"secret": True, "fields": {"suit": "word"}, "cards": cards}},
        "zones": {"trick": {}},
        "formulas": {"led": "first(cards(trick)).suit"},
        "setup": {"for_each": {"in": "players", "do": {"draw": {"deck": "pile", "count": 8, "to": "player"}}}},
        "turn": [
            {"choose_cards": {"where": follows, "do": {"give": {"cards": "chosen", "to": "trick"}}}},
            {"if": "count(cards(trick)) == 3", "then": {"discard": {"cards": "cards(trick)", "from": "trick"}}},
        ],
    })  # fmt: skip
    voids_seen = 0
    for seed in range(6):
        game, rng, played = pack.new_game(3, seed), random.Random(seed), []
        for _ in range(15):
            played.append(rng.choice(game.decision.moves).id)
            game.play(played[-1])
        suits = [move.removeprefix("card:pile/")[0] for move in played]
        voids = {(at % 3, suits[at - at % 3]) for at, suit in enumerate(suits) if suit != suits[at - at % 3]}
        voids_seen += len(voids)
        sample = game.sample(0, seed)
        assert sample.events(0) == game.events(0)
        assert not any(ref.startswith(f"pile/{suit}") for seat, suit in voids for ref in hand(sample, seat))
    assert voids_seen


def test_greedy_does_not_repeat_a_guess_that_missed():
    turn = [{"choose_number": {"from": 1, "to": 8}}, {"if": f"{THEIRS} == number", "then": "win"}]
    pack = boardkit.load_pack({**TWO, "decks": NUMBERED, "turn": turn})
    for seed in range(10):
        game = pack.new_game(2, seed=seed, position={"cards": [["c1"], ["c2"]]})
        for mine in (3, 4, 5):
            game.play(f"number:{mine}")
            game.play("number:8")
        assert game.bot_move("greedy") in ("number:2", "number:6", "number:7", "number:8")


def test_a_yaml_bot_that_reads_a_rivals_hand_gets_a_sample_that_fits_what_was_played():
    setup = [{"draw": {"deck": "pile", "count": 4, "to": seat}} for seat in (0, 1)]
    turn = [{"choose_cards": {"where": "card.n > 0", "do": {"discard": {"cards": "chosen", "face_up": True}}}}]
    rules = {**TWO, "decks": NUMBERED, "setup": setup, "turn": turn}
    own, nosy = (
        {"bots": {"bot": {"score": f"count(c for c in cards({who}) if c.n > 4)"}}} for who in ("me", "next_player()")
    )
    reads = [compiled(boardkit.load_pack(rules | bots)).program.reads_rivals_secrets for bots in (own, nosy)]
    assert reads == [False, True]


def test_greedy_replays_no_earlier_turn_where_players_read_only_their_own_hands(monkeypatch):
    setup = [{"draw": {"deck": "pile", "count": 4, "to": seat}} for seat in (0, 1)]
    turn = [{"choose_cards": {"where": "card.n > 0", "do": {"discard": {"cards": "chosen", "face_up": True}}}}]
    game = boardkit.load_pack({**TWO, "decks": NUMBERED, "setup": setup, "turn": turn}).new_game(2, seed=1)
    for _ in range(4):
        game.play(game.decision.moves[0])
    replayed, apply = [], Runner.apply
    monkeypatch.setattr(Runner, "apply", lambda runner, input: replayed.append(input) or apply(runner, input))
    game.bot_move("greedy")
    assert replayed == []
    game.sample(0, seed=1)
    assert len(replayed) >= 4


def test_a_pack_that_only_moves_secret_cards_is_sampled_without_a_replay():
    assert not any(boardkit.load_pack(name)._compiled.program.derives_from_secrets for name in ("wine_cellar", "rows"))


def warnings_of(**sections):
    faults = boardkit.check_pack({**TWO, "decks": NUMBERED, **sections})
    return [(fault.path, fault.text()) for fault in faults]


def test_check_warns_of_a_secret_stored_where_every_bot_can_read_it():
    turn = [{"draw": "pile"}, {"set": {"seen": "card.n"}}, {"set": {"best": "seen"}}, "roll", "win"]
    [(path, text)] = warnings_of(turn=turn, dice={"die": {}}, variables={"best": {}})
    assert path == ("turn", 2, "set", "best")
    assert "every bot can read" in text
    assert warnings_of(turn=turn, dice={"die": {}}, variables={"best": {"name": "Best card"}}) == []


def test_check_warns_of_a_rule_that_samples_cannot_be_made_to_fit(monkeypatch):
    monkeypatch.setattr("boardkit.engine.resampling._MAX_INPUTS_TRIED", 300)
    decks = {"pile": {"secret": True, "fields": {"n": "number"}, "cards": {f"c{n}": {"n": 3**n} for n in range(24)}}}
    setup = {"for_each": {"in": "players", "do": {"draw": {"deck": "pile", "count": 6, "to": "player"}}}}
    turn = [{"say": "{sum(c.n for c in cards(me))}"}, "roll", {"if": "round == 2", "then": "win"}]
    [(path, text)] = warnings_of(decks=decks, setup=setup, turn=turn, dice={"die": {}})
    assert path[:2] == ("turn", 0)
    assert "no other deal was found" in text


MINE = "(first(cards(me)).n or 0)"
SECRET_EFFECTS = st.sampled_from([
    {"draw": "pile"},
    {"set": {"peek": f"({THEIRS} or 0)"}},
    {"set": {"mood": f"{MINE} % 3"}},
    {"set": {"mood": "(mood + 1) % 3"}},
    {"reveal": {"variable": "mood", "player": "me"}},
    {"if": f"{MINE} > 4", "then": {"say": "High"}},
    {"if": "mood == 1", "then": {"add": {"score": 1}}},
    {"if": "peek and peek % 2", "then": "roll"},
    {"choose_number": {"from": 1, "to": 3, "do": {"if": "number == peek", "then": {"add": {"score": 2}}}}},
    {"choose": {"options": {"boast": {"if": f"{MINE} > 2"}, "sulk": {"if": "mood"}, "wait": {}}}},
    {"choose_cards": {"do": {"give": {"cards": "chosen", "to": "next_player()"}}}},
    {"choose_cards": {"where": "card.n % 2", "do": {"discard": {"cards": "chosen", "face_up": True}}}},
    {"choose_cards": {"do": {"discard": "chosen"}}},
    {"choose_cards": {"at_once": "players", "do": {"give": {"cards": "chosen", "to": "row"}}}},
    {"if": "count(cards(row)) > 2", "then": {"new_hand": {"deal": {"draw": "pile"}}}},
])  # fmt: skip


@pytest.mark.parametrize("examples", [25, pytest.param(1500, marks=pytest.mark.slow)])
def test_samples_of_generated_packs_play_on_and_depend_only_on_what_their_seat_saw(examples):
    other_worlds = []

    @settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )
    @given(st.lists(SECRET_EFFECTS, min_size=2, max_size=5), st.integers(0, 99), st.integers(1, 10))
    def check(effects, seed, length):
        pack = boardkit.load_pack({
            "players": {"min": 3, "max": 3},
            "decks": NUMBERED,
            "dice": {"die": {}},
            "zones": {"row": {}},
            "variables": {"mood": {"secret": [0, 1, 2]}, "score": {"name": "Score"}},
            "setup": [
                {"set": {"peek": 0}},
                {"for_each": {"in": "players", "do": {"draw": {"deck": "pile", "count": 2, "to": "player"}}}},
            ],
            "turn": [{"roll": {"ask": True}}, *effects],
        })  # fmt: skip
        game, rng = pack.new_game(3, seed), random.Random(seed)
        for _ in range(length):
            game.play(rng.choice(game.decision.moves))
        seat = seed % 3
        # The twin is a real game in its own right: its history is a replay by the ordinary rules.
        twin = game.sample(seat, 1)
        assert (twin.view(seat), twin.events(seat)) == (game.view(seat), game.events(seat))
        other_worlds.append(twin.key() != game.key())
        sample = game.sample(seat, 2)
        assert (sample.key(), sample.log) == (twin.sample(seat, 2).key(), twin.sample(seat, 2).log)
        for decision in sample.pending:
            for move in decision.moves:
                sample.copy().play(move, seat=decision.seat)

    check()
    assert sum(other_worlds) > examples / 2
