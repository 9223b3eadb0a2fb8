"""Each check of the kit, proved by a pack or a plugin that breaks it."""

import random
import textwrap
from types import SimpleNamespace

import pytest

import boardkit
from boardkit.plugin import Prompt, Table, hookimpl, primitive
from boardkit.testing import CHECKS, assert_conforms, run_kit
from support.games import tiny_pack

QUIZ = {
    "choice": {"prompt": "Which?", "answer": "Oak", "wrong": ["Elm", "Ash"]},
    "text": {"prompt": "What?", "answer": "Granite"},
    "order": {"prompt": "Sort", "items": ["One", "Two", "Three"]},
    "list": {"prompt": "Name", "items": ["Red", "Blue"]},
    "mime": {"prompt": "Act", "secret": "A goose"},
}


def sound_pack(*effects, plugins=None, challenge="text", **sections):
    """A race with money, secret cards and a quiz, to which each turn adds some effects."""
    base = {
        "players": {"min": 2, "max": 3},
        "money": {"start": 50},
        "variables": {"note": {"per": "game"}},
        "decks": {
            "roles": {"secret": True, "cards": {f"role{n}": {"text": f"Role {n}", "price": n} for n in range(9)}},
            "quiz": {"cards": {"q": {"copies": 30, "challenge": {"kind": challenge, **QUIZ[challenge]}}}},
        },
        "board": {"length": 20},
        "setup": {"for_each": {"in": "players", "do": {"draw": {"deck": "roles", "to": "player", "count": 2}}}},
        "turn": ["roll", {"move": "roll"}, {"pay": 1}, *effects, {"if": "position == 20", "then": "win"}],
    }
    return tiny_pack(plugins, **base | sections)


@pytest.fixture(autouse=True)
def short_search_for_samples(monkeypatch):
    """No replay can fit a game with a broken primitive, and the full search would be made at each decision."""
    monkeypatch.setattr("boardkit.engine.resampling._MAX_INPUTS_TRIED", 500)


def failures_of(pack, **settings):
    return {failure.check: failure.text() for failure in run_kit(pack, **{"games": 4} | settings).failures}


def failures_with(build, *effects, reads=None, **sections):
    """The failures of the sound pack, with one more primitive in its turn."""
    plugins = {
        "odd": SimpleNamespace(boardkit_effects=hookimpl(lambda: [primitive("odd", reads=reads, changes=reads)(build)]))
    }
    return failures_of(sound_pack("odd", *effects, plugins=plugins, **sections), plugins=plugins)


def doing(action):
    return lambda effect: lambda table, _: action(table)


def test_the_sound_pack_passes_every_check():
    report = run_kit(sound_pack({"challenge": "quiz"}), games=4)
    assert (report.passed, report.games, report.skipped) == (True, 4, ())
    assert report.moves > 40


@pytest.mark.parametrize(
    "effects",
    [
        [{"read": {"card": "first(cards(me, roles))", "player": "next_player()"}}],
        [{"turn_over": "roles"}, {"say": "{card}"}, {"shuffle": "roles"}],
        [{"choose_cards": {"deck": "roles", "do": {"give": {"cards": "chosen", "to": "next_player()"}}}}],
        [{"choose_cards": {"deck": "roles", "do": [{"discard": "chosen"}, {"draw": "roles"}]}}],
    ],
    ids=["read to another", "turned over", "passed on", "discarded"],
)
def test_a_secret_that_the_rules_show_is_no_leak(effects):
    assert failures_of(sound_pack(*effects), games=2) == {}


def test_a_card_read_to_another_player_stays_where_it_is_in_their_samples():
    pack = sound_pack({"read": {"card": "first(cards(me, roles))", "player": "next_player()"}})
    game = pack.new_game(2, position={"cards": [["role4"], []]})
    game.play("roll")
    assert all(game.sample(1, seed).view(0)["players"][0]["cards"] == ["roles/role4"] for seed in range(10))


def test_a_rule_that_fails_is_named_and_the_other_checks_are_not_claimed():
    report = run_kit(sound_pack({"move": "1 / (roll - 3)"}))
    assert [failure.check for failure in report.failures] == ["rules"]
    assert "turn[4].move" in report.failures[0].text()
    assert set(report.skipped) == set(CHECKS) - {"rules"}


def test_a_move_that_is_not_declared():
    assert "effect.offers" in failures_with(doing(lambda table: table.ask(table.me, "odd", ("wave",))))["rules"]


def test_an_event_that_is_not_json():
    assert "JSON" in failures_with(doing(lambda table: table.emit({"type": "odd", "seats": {1}})))["rules"]


def test_a_game_that_never_ends():
    assert "after 30 rounds" in failures_of(sound_pack({"go_to": 0}), max_rounds=30)["ends"]


def test_a_round_that_never_ends():
    assert "Round 1 is not over" in failures_of(tiny_pack(turn=["roll", "extra_turn"]))["ends"]


def test_a_lost_card():
    def lose(table):
        table.state.hands[table.me] = table.state.hands[table.me][1:]

    assert "holds 0 of the card “roles/" in failures_with(doing(lose))["cards"]


def test_cards_that_move_with_no_event():
    def exchange(table):
        hands = table.state.hands
        hands[0], hands[1] = hands[1], hands[0]

    assert "`card` events" in failures_with(doing(exchange))["cards"]


@pytest.mark.parametrize(
    ("changes", "told", "words"),
    [({0: 5}, False, "changed by +5"), ({0: -5, 1: 5}, False, "`pay` events"), ({0: -99, 1: 99}, True, "less than")],
)
def test_money_that_is_made_moved_in_silence_or_owed(changes, told, words):
    def tamper(table):
        for seat, change in changes.items():
            table.state.cash[seat] += change
        if told:
            table.emit({"type": "pay", "from": 0, "to": 1, "amount": 99})

    assert words in failures_with(doing(tamper))["money"]


@pytest.mark.parametrize(
    "effects",
    [
        [{"say": "{me} holds {cards(me, roles)}"}],
        [{"say": "Worth {value(cards(me, roles))}"}],
        [{"draw": "roles"}, {"say": "Drawn for {card.price}"}],
        [{"set": {"note": "first(cards(me, roles))"}}],
        [{"choose": {"prompt": "Beat {value(cards(next_player(), roles))}?", "options": {"go": {}, "stay": {}}}}],
    ],
    ids=["named", "summed", "just drawn", "in a variable", "in a prompt"],
)
def test_rules_in_yaml_that_give_a_secret_card_away(effects):
    assert "secrets" in failures_of(sound_pack(*effects))


GUESS = "any(c.price == number for c in cards(next_player(), roles))"


@pytest.mark.parametrize(
    "effect",
    [
        {"choose_number": {"to": 8, "do": {"if": GUESS, "then": {"receive": 5}}}},
        {"choose_number": {"to": 8, "do": {"if": GUESS, "then": {"say": "Right"}, "else": {"say": "Wrong"}}}},
        {"choose_cards": {"deck": "roles", "where": "card.price > 6", "do": {"discard": "chosen"}}},
        {"receive": "value(cards(me, roles)) % 2"},
    ],
)
def test_a_rule_that_acts_on_a_secret_is_no_leak(effect):
    assert failures_of(sound_pack(effect), games=2) == {}


@pytest.mark.parametrize("peeks", [False, True])
def test_a_bot_that_peeks(peeks):
    def spy(situation):
        game = situation._game if peeks else situation.sample()
        rival = (situation.seat + 1) % len(game.players)
        return situation.moves[int(game.view(rival)["players"][rival]["cards"][0][-1]) % len(situation.moves)]

    plugins = {"spy": SimpleNamespace(boardkit_bots=hookimpl(lambda: {"spy": spy}))}
    failures = failures_of(sound_pack({"choose_number": {"to": 8}}, plugins=plugins), plugins=plugins, games=2)
    assert ["The bot “spy”" in text for text in failures.values()] == [True] * peeks


def test_a_leak_during_the_set_up():
    failures = failures_of(sound_pack(setup=[{"draw": "roles"}, {"say": "{card}"}]))
    assert "move 0" in failures["secrets"]


@pytest.mark.parametrize("tell", [False, True])
def test_a_sealed_choice_leaks_only_if_its_event_tells_it(tell):
    def build(effect):
        effect.offers(["rock", "paper"])

        @effect.step
        def sealed(table, _, move):
            table.hide("hand", move, [table.me], ["rock", "paper"])
            table.whisper({"type": "sealed", "hand": move}, [] if tell else ["hand"], [table.me])
            table.ask(table.me, "wait", ("rock",))

        return lambda table, _: table.ask(table.me, "seal", ("rock", "paper"), sealed)

    assert list(failures_with(build)) == ["secrets"] * tell


def test_an_event_that_tells_the_top_of_a_face_down_deck():
    def build(effect):
        peek = effect.step(lambda table, _, ref: table.emit({"type": "peek", "top": ref}))
        return lambda table, _: table.with_top("roles", peek)

    assert "top" in failures_with(build)["secrets"]


@pytest.mark.parametrize("kind", QUIZ)
def test_an_event_that_gives_an_open_answer_away(kind):
    def hint(table):
        question = table.rules.cards["quiz/q"].challenge.question
        table.emit({"type": "hint", "text": (question.secret or question.solution())[0]})

    failures = failures_with(doing(hint), {"challenge": "quiz"}, challenge=kind)
    assert "the answer to an open challenge" in failures["secrets"]


def test_a_refused_answer_that_is_remembered():
    def build(effect):
        refused = []
        effect.offers(["skip"])

        @effect.step
        def answered(table, _, move):
            if move != "skip":
                refused.append(move)
                raise boardkit.UnreadableAnswer("Type something.")
            table.pay(table.me, "bank", len(refused))

        return lambda table, _: table.ask(table.me, "riddle", ("skip",), answered, free=True)

    assert "refused move" in failures_with(build)["illegal_moves"]


def test_an_engine_that_takes_any_move(monkeypatch):
    play = boardkit.Game.play

    def lenient(game, move, **who):
        return play(game, game.decision.moves[0] if move == "?" else move, **who)

    monkeypatch.setattr(boardkit.Game, "play", lenient)
    assert "was accepted" in failures_of(sound_pack())["illegal_moves"]


def test_a_list_in_the_state():
    def remember(table):
        table.state.variables["note"] = table.state.variables["note"] or []
        table.state.variables["note"].append(table.me)

    assert "Use a tuple" in failures_with(doing(remember))["copies"]


def test_a_primitive_with_its_own_random_numbers():
    rng = random.Random(1)
    failures = failures_with(doing(lambda table: table.pay("bank", table.me, rng.randrange(1000))))
    assert "two copies" in failures["copies"]


def test_a_sample_that_offers_cards_that_it_has_dealt_elsewhere():
    def build(effect):
        effect.offers(f"card:{ref}" for ref in effect.rules.cards)
        return lambda table, _: table.ask(table.me, "pick", tuple(f"card:{ref}" for ref in table.cards_of(table.me)))

    failures = failures_with(build, reads=["cards"])
    assert list(failures) == ["samples"]
    assert "`again`" in failures["samples"]


def test_a_prompt_that_shows_the_seed():
    def build(effect):
        prompt = effect.step(lambda table, _, words: Prompt(f"Game {table.config.seed}"))
        return lambda table, _: table.ask(table.me, "wait", ("roll",), presenter=prompt)

    assert "decision.prompt" in failures_with(build)["samples"]


def test_a_value_that_a_save_cannot_hold():
    def build(effect):
        fees = {}

        def charge(table, _):
            if not table.state.round:
                fees[None] = 1
            table.pay(table.me, "bank", fees.get(None, 0))

        return effect.once("charge", lambda: charge)

    assert list(failures_with(build, setup="odd")) == ["saves"]


def test_a_plugin_that_goes_through_a_set(tmp_path, monkeypatch):
    source = """
        from boardkit.plugin import hookimpl, primitive

        @primitive("odd")
        def odd(effect):
            return lambda table, _: table.emit({"type": "odd", "words": list(set("abcdefghijklmnop"))})

        @hookimpl
        def boardkit_effects():
            return [odd]
    """
    (tmp_path / "unordered_plugin.py").write_text(textwrap.dedent(source), encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    plugins = {"odd": __import__("unordered_plugin")}
    assert list(failures_of(sound_pack("odd", plugins=plugins), games=1, plugins=plugins)) == ["repeatable"]


def test_a_failure_comes_again_from_its_seed_alone():
    pack = sound_pack({"if": "position == 7 and round == 2", "then": {"move": "1 / 0"}})
    (failure,) = run_kit(pack, games=200, seed=100).failures
    assert failure.seed >= 100
    with pytest.raises(AssertionError, match=f"rules: Seed {failure.seed}, move {failure.move} "):
        assert_conforms(pack, games=1, seed=failure.seed)
    assert failure.text("fr").startswith(f"Graine {failure.seed}, coup")


def test_every_choice_of_an_option_is_played_unless_it_is_fixed():
    options = {"mode": {"default": "a", "choices": {"a": "A", "b": "B", "c": "C"}}}
    pack = sound_pack({"if": "mode == 'c'", "then": {"move": "1 / 0"}}, options=options)
    assert "mode=c" in failures_of(pack, games=3)["rules"]
    assert failures_of(pack, games=3, options={"mode": "b"}) == {}
    with pytest.raises(boardkit.SetupError, match="mode"):
        run_kit(pack, options={"mode": "z"})


def test_an_engine_that_tells_secret_events_to_everybody(monkeypatch):
    monkeypatch.setattr(Table, "whisper", lambda table, event, fields, seats: table.emit(event))
    assert ".card is" in failures_of(sound_pack())["secrets"]
