import random
import time

import pytest
from rich.cells import cell_len

from boardkit import Player
from boardkit.apps.cli.terminal.prompts import Item, Menu
from support.games import bundled, events_of, tiny_pack
from support.terminal import any_reply, flowing, landed_on, run, transcript

BOT = Player(bot="greedy")


def quiz(players=1, **challenge):
    """A game whose every turn is this challenge."""
    cards = {"one": {"challenge": {"prompt": "Which?", **challenge}}}
    return tiny_pack(decks={"quiz": {"cards": cards}}, turn=[{"challenge": "quiz"}, "roll"]).new_game(players, seed=1)


def answers(game):
    return [(event["text"], event["right"]) for event in events_of(game, "answer")]


@pytest.mark.parametrize(
    ("pack", "players", "options", "lang"),
    [
        ("puydomoise", [Player("Léa", 9), "Papa", "Mamie", BOT], {}, "fr"),
        ("wine_cellar", ["Ana", BOT], {}, "en"),
        ("wine_cellar", ["Ana", "Bo", BOT], {"mode": "timed", "rounds": 8}, "fr"),
        ("docs/examples/pig", ["Ana", Player(bot="hold20")], {}, "en"),
        ("docs/examples/chutes_and_ladders", ["Ana", BOT], {}, "en"),
    ],
)
def test_whole_games_fit_80_columns(pack, players, options, lang, request):
    game = bundled(request.config.rootpath / pack if "/" in pack else pack).new_game(players, 2, options, lang=lang)
    rng = random.Random(1)
    shown = transcript(game, then=lambda shown: any_reply(shown, rng))
    assert game.over
    assert flowing(game.describe(game.log[-1])) in flowing(shown[-400:])
    assert max(map(cell_len, shown.splitlines())) <= 80
    assert "\x1b" not in shown


def test_names_and_texts_are_never_markup():
    text = "[bold]x[/bold] [/oops] :smile: <b>"
    pack = tiny_pack(
        name=text, rules=text, turn=[{"say": text}, "roll"], board={"length": 3, "squares": {1: {"text": text}}}
    )
    shown = transcript(pack.new_game(["[red]Ana[/]", "[/link]"]), "rules", "legend", "cards", "")
    assert flowing(shown).count(text) == 4
    assert "[red]Ana[/] rolls" in shown
    assert "[/link]’s turn" in shown


def test_what_is_typed_cannot_drive_the_terminal():
    game = quiz(kind="text", answer="Riom")
    shown = transcript(game, "/\x1b[2J", "\x1b]0;title\x07\x9b2J")
    assert len(answers(game)) == 1
    assert not set(shown) & {"\x1b", "\x07", "\x9b"}


def test_numbers_as_choices_are_keyed_by_letters():
    for typed in ("1", "2", "3"):
        game = quiz(kind="choice", answer="2", wrong=["3", "1"])
        assert "a. " in transcript(game, typed)
        assert answers(game) == [(typed, typed == "2")]


@pytest.mark.parametrize(
    ("labels", "typed", "found"),
    [
        (["Côte-Rôtie (45 €)", "Chablis"], "rotie", "Côte-Rôtie (45 €)"),
        (["Chablis", "Champagne"], "cha", None),
        (["Chablis", "Champagne"], "2.", "Champagne"),
        (["Chablis (5 €)", "Champagne"], "5", None),
        (["Chablis", "Champagne"], "²", None),
        (["1789", "1815"], "1815", "1815"),
        (["12 metres", "120 metres"], "12", "12 metres"),
        (["12 metres", "120 metres"], "1", None),
        (["12 metres", "120 metres"], "B", "120 metres"),
        (["-3", "3"], "-3", "-3"),
        (["Chablis", "Champagne"], "", None),
    ],
)
def test_menus(labels, typed, found):
    item = Menu([Item(label, label) for label in labels]).find(typed)
    assert (item and item.value) == found


def test_a_command_does_not_swallow_an_answer():
    game = quiz(kind="text", answer="légende")
    shown = transcript(game, "/help", "?", "Légende", "It is my answer")
    assert shown.count("take back the last choice") == 2
    assert answers(game) == [("Légende", True)]

    game = quiz(kind="choice", answer="Help", wrong=["Quit"])
    transcript(game, "help")
    assert answers(game) == [("Help", True)]


@pytest.mark.parametrize("typed", [["/quit"], ["quit", "1"], ["quit", "quit"]])
def test_quit_works_at_a_free_answer(typed):
    game = quiz(kind="text", answer="Riom")
    transcript(game, *typed, "Riom")
    assert game.decision.kind == "answer"


def test_an_unreadable_answer_costs_nothing_and_one_can_give_up():
    game = quiz(kind="number", answer="63")
    assert "in digits" in transcript(game, "many", "", "/halp", "give up")
    assert answers(game) == [(None, False)]


def test_the_hourglass_starts_after_the_reading_and_refuses_a_late_answer(monkeypatch):
    now = [0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    def play(*replies, **settings):
        def slowly(shown):
            seconds, typed = waiting.pop(0) if waiting else (0, None)
            now[0] += seconds
            return typed

        game, waiting = quiz(kind="text", answer="Riom", timed=True), list(replies)
        transcript(game, then=slowly, **settings)
        return answers(game)

    assert play((500, ""), (59, "Riom")) == [("Riom", True)]
    assert play((0, ""), (40, "/help"), (21, "Riom"), (0, "")) == [(None, False)]
    assert play((500, "Riom"), timer=False) == [("Riom", True)]


def test_the_clock_is_shown_kept_and_ends_the_game(monkeypatch):
    now, rng = [0], random.Random(1)
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    def wait_then_quit(shown):
        now[0] += 70
        return "quit"

    def reply(shown):
        now[0] += 20
        return any_reply(shown, rng)

    game = bundled("wine_cellar").new_game(["Ana", BOT], 1, {"mode": "timed", "minutes": 2})
    assert "[2:00]" in transcript(game, then=wait_then_quit)
    assert game.notes["clock"] == 70
    now[0] += 10_000
    shown = transcript(game, then=reply)
    assert "[0:50]" in shown
    assert game.over
    assert len(events_of(game, "time_up")) == 1


def test_undo_asks_the_table_only_past_a_secret():
    game = tiny_pack().new_game(2, seed=1)
    shown = transcript(game, "undo", "", "undo")
    assert "nothing to undo" in shown
    assert "whole table" not in shown
    assert not events_of(game, "roll")

    game = quiz(kind="number", answer="63")
    transcript(game, "12", "undo", "no")
    assert answers(game) == [("12", False)]
    transcript(game, "undo", "oui", "63")
    assert answers(game) == [("63", True)]


def mission(game, seat):
    return game.pack.card(game.view(seat)["goal"]["card"])["name"]


def test_a_lone_person_always_sees_their_mission_and_never_a_bots():
    game = bundled("wine_cellar").new_game(["Ana", BOT], seed=4)
    shown = flowing(transcript(game, "cards", "board", "mission"))
    missing = [game.pack.card(ref)["name"] for ref in game.view(0)["goal"]["missing"]]
    status = shown.partition(f"♥ {mission(game, 0)}")[2].partition(">")[0]
    assert all(name in status for name in missing)
    assert mission(game, 1) not in shown
    assert "Pass the keyboard" not in shown


def test_a_bid_is_typed_as_a_sum():
    game = landed_on("auction")
    shown = transcript(game, "52", "105", "-50", "50 €")
    assert shown.count("Type a sum from") == 4
    assert [event["amount"] for event in events_of(game, "bid")] == [50]
    assert "95" not in shown
    assert "♥ Chablis" in shown
    assert "The State cellar" in shown


def test_a_purchase_is_picked_by_group_then_by_card():
    game = landed_on("fair")
    shown = transcript(game, "Corsica", "back", "sancerre", "sancerre", "pay")
    assert "Sancerre (" not in shown.partition("> sancerre")[0]
    assert "bottles/sancerre" in game.view()["players"][0]["cards"]


def test_a_blind_tasting_is_guessed_from_a_list():
    game = landed_on("blind_tasting")
    shown = transcript(game, "", "tavel", "", "bandol", "bandol")
    assert shown.index("Pass the keyboard to Bo") < shown.index("Which other bottle")
    assert "bottles/tavel" in game.view()["players"][0]["cards"]


def test_a_bid_can_be_passed_by_name():
    game = landed_on("auction")
    game.lang = "fr"
    transcript(game, "passe")
    assert events_of(game, "pass") == [{"type": "pass", "seat": 1}]


def test_a_face_up_card_can_be_read_but_not_the_one_in_play():
    game = bundled("puydomoise").new_game(2, seed=3)
    top = game.view()["decks"]["riom"]["top"]
    assert flowing(top["info"]) in flowing(transcript(game, "read", top["name"], ""))
    while not game.view()["scene"] or game.view()["scene"]["stage"] != "question":
        game.play(game.decision.moves[0])
    menu = flowing(transcript(game, "/read")).partition("Which card")[2]
    assert "None" in menu
    assert game.view()["scene"]["title"] not in menu


@pytest.mark.parametrize(
    ("card_name", "listed"),
    [({"en": "Quest", "fr": "Quête"}, "quest"), ("Mission", "mission"), ("Carte", "goal"), ("★", "goal")],
)
def test_the_pack_names_the_command_for_its_secret_cards(card_name, listed):
    deck = {"secret": True, "card_name": card_name, "cards": {"one": {}}}
    shown = flowing(transcript(tiny_pack(decks={"aims": deck}).new_game(1, seed=1), listed))
    assert f"cards, {listed}, legend" in shown and "Just press Enter" not in shown
    assert ("mission" in shown) == (listed == "mission")


def test_a_player_can_look_again_at_a_secret_variable():
    pack = tiny_pack(variables={"role": {"name": "Role", "secret": ["wolf", "lamb"]}})
    game = pack.new_game(["Ana", "Bo"], position={"variables": {"role": ["wolf", "lamb"]}})
    shown = flowing(transcript(game, "secrets", "", "", ""))
    assert "Role: wolf" in shown
    assert "lamb" not in shown


def test_a_table_with_more_seats_than_missions_is_refused_and_a_house_rule_is_offered(tmp_path):
    gone = [card["id"] for card in bundled("wine_cellar").data["decks"]["missions"]["cards"][2:]]
    (tmp_path / "pack.yaml").write_text(
        f"extends: wine_cellar\ndecks: {{missions: {{cards: {{remove: {gone}}}}}}}\n"
        "house_rules: {toast: {name: The toast, text: Drink., optional: true, setup: {say: Cheers}}}"
    )
    refused = run("play", tmp_path, "--players", "3", "--lang", "en")
    assert refused.exit_code == 1 and "only 2 of the 3 players" in refused.output
    typed = ["@random, @random, @random", "", "0", "6", "", "", "0", ""]
    shown = flowing(run("play", tmp_path, "--lang", "en", "--pace", "0", typed=typed).output)
    assert "The toast: no" in shown and shown.index("only 2 of the 3 players") < shown.index("Cheers")
