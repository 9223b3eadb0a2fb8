"""Stopping and going on, and the lobby, in a browser."""

import pytest
from playwright.sync_api import expect

from boardkit import Player, SaveError, load_pack
from support.browsers import LAPTOP, PHONE
from support.games import events_of, tiny_pack
from support.quizzes import CHEESE, quiz, written
from support.tables import PATIENCE, wait_for

PAIR = [Player("Ana"), Player("Bo")]

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
def folder(tmp_path):
    options = {"minutes": {"name": "Minutes", "default": 5, "min": 1, "max": 99}}
    return written(tmp_path / "quiz", quiz(CHEESE | {"timed": True}, options=options))


@pytest.mark.parametrize("was_paused", [True, False])
def test_no_clock_runs_after_a_restart_until_somebody_goes_on(serve, open_screen, folder, was_paused):
    first = serve(folder, players=PAIR)
    first.join("host").do("start").play("roll").do("pause", paused=was_paused)
    first.stop()
    table = serve(folder, players=PAIR)
    assert table.link("host") == first.link("host")
    host = open_screen(table.link("host"), LAPTOP)
    expect(host.page.locator(".paused")).to_contain_text("paused" if was_paused else "clocks are stopped")
    table.time += 1000
    host.page.locator(".paused button").press("Enter")
    expect(host.page.locator(".paused")).to_have_count(0)
    assert table.game.decision.kind == "answer"
    table.time += 1000
    expect(host.page.locator(".stage")).to_contain_text("Time ran out for Ana.")


def test_the_host_stays_the_host_and_a_seat_that_it_tried_is_free_again(serve, open_screen, folder):
    table = serve(folder, players=PAIR)
    host = open_screen(table.link("host"), LAPTOP)
    tab = host.page.context.new_page()
    tab.goto(table.link(0))
    expect(host.page.get_by_text("On their own device")).to_be_visible()
    tab.close()
    expect(host.page.get_by_role("link", name="Ana’s link")).to_be_visible()
    host.page.goto("about:blank")
    host.page.goto(table.url)
    expect(host.page.get_by_role("button", name="Start the game")).to_be_visible()
    expect(open_screen(table.url, PHONE).page.get_by_role("status")).to_contain_text("You are watching")


def test_the_lobby_lists_the_terminals_game_and_a_result_outlives_a_restart(serve, open_screen, tmp_path, folder):
    tiny_pack(turn=["roll", "win"]).new_game(PAIR, 1).save(tmp_path / "from-the-terminal.jsonl")
    first = serve(folder)
    host = open_screen(first.link("host"), LAPTOP)
    host.page.locator(".saved", has_text="Ana and Bo").press("Enter")
    host.press("Roll")
    expect(host.page.get_by_role("heading", name="Ana wins!")).to_be_visible()
    host.page.goto("about:blank")
    first.stop()
    host.page.goto(serve(folder).url)
    expect(host.page.get_by_role("heading", name="Ana wins!")).to_be_visible()


def test_the_undo_dialog_names_its_move_and_lapses_with_it(serve, open_screen, folder):
    table = serve(game=load_pack(folder).new_game(PAIR, 1))
    ana, host, bo = table.join(0), open_screen(table.link("host"), LAPTOP), open_screen(table.link(1), PHONE)
    ana.play("roll")
    expect(host.page.locator(".scene")).to_be_visible()
    host.press("Undo")
    expect(host.page.get_by_role("dialog")).to_contain_text("Take back Ana’s last move?")
    ana.play("give_up")
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    assert events_of(table.saved(), "challenge")
    host.press("Undo")
    host.press("Yes, undo")
    expect(bo.page.locator(".stage")).to_contain_text("Ana’s last move was taken back.")


def test_an_edited_or_broken_pack_is_told_and_a_new_game_uses_the_edit(serve, open_screen, folder):
    first = serve(folder, players=PAIR)
    first.join("host").do("start")
    first.stop()
    written(folder, quiz(CHEESE, name="Second edition"))
    host = open_screen(serve(folder, players=PAIR).link("host"), LAPTOP)
    host.press("New game")
    expect(host.page.get_by_role("dialog").locator(".notice")).to_contain_text("has changed since this game began")
    host.press("Yes, leave it")
    expect(host.page.get_by_role("heading", name="Second edition")).to_be_visible()
    written(folder, quiz(CHEESE, turn=["rol"]))
    host.press("Start the game")
    expect(host.page.locator(".notice")).to_contain_text("rol")


def test_a_damaged_or_mistyped_save_says_what_to_do(serve, open_screen, folder, tmp_path):
    first = serve(folder, players=PAIR)
    first.join("host").do("start")
    first.stop()
    first.path.write_bytes(first.path.read_bytes().replace(b'{"type":"start"', b"{oops"))
    with pytest.raises(SaveError, match=r"jsonl:2: this line is damaged(.|\n)*--new"):
        serve(folder, players=PAIR)
    (tmp_path / "sunday.save").touch()
    host = open_screen(serve(folder, save=tmp_path / "sundy.save").link("host"), LAPTOP)
    expect(host.page.locator(".notice")).to_contain_text("Did you mean “sunday.save”?")


def test_the_lobby_keeps_what_is_being_typed_and_starts_on_no_mistake(serve, open_screen, folder):
    table = serve(folder, players=PAIR)
    host, phone = open_screen(table.link("host"), LAPTOP), open_screen(table.link(1), PHONE)
    start = host.page.get_by_role("button", name="Start the game")
    mistakes = [(phone, "Age", "9.5", "9", "Bo has a value"), (phone, "Name", "Ana", "Léa", "Two players are called")]
    for screen, label, wrong, right, told in [*mistakes, (host, "Minutes", "9999", "9", "Correct the value")]:
        screen.page.get_by_label(label, exact=True).fill(wrong)
        expect(host.page.locator(".settings")).to_contain_text(told)
        expect(start).to_be_disabled()
        screen.page.get_by_label(label, exact=True).fill(right)
        expect(start).to_be_enabled()
    host.page.get_by_role("button", name="Add a person").dblclick()
    expect(host.page.locator(".seat")).to_have_count(3)
    host.press("Start the game")
    wait_for(lambda: table.room.host)
    assert table.saved().players == (Player("Ana"), Player("Léa", 9), Player("Player 3"))


def test_the_table_speaks_the_browsers_language_or_the_packs_own(serve, open_screen, tmp_path):
    both = serve(written(tmp_path / "both", quiz(CHEESE, languages=["en", "fr"])))
    host = open_screen(both.link("host"), LAPTOP, locale="fr-FR")
    guest = open_screen(both.link(0), PHONE)
    expect(guest.page.get_by_role("heading", name="Voici votre place")).to_be_visible()
    host.page.get_by_label("Langue").select_option("en")
    expect(guest.page.get_by_role("heading", name="This is your seat")).to_be_visible()

    sheet = (
        "key,fr,oc\ninterface.web.page.start,Commencer la partie,Començar\ninterface.wording.move.roll,Lancer,Lançar\n"
    )
    occitan = written(tmp_path / "oc", quiz(CHEESE, languages=["oc", "fr"], translations={"oc": "oc.csv"}))
    (occitan / "oc.csv").write_text(sheet, encoding="utf-8")
    host = open_screen(serve(occitan).link("host"), LAPTOP, locale="en-GB")
    host.press("Començar")
    expect(host.page.get_by_role("button", name="Lançar")).to_be_visible()
    expect(host.page.get_by_role("heading", name="Le fil de la partie")).to_be_visible()
