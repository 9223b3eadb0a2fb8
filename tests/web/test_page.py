"""The page in Chromium, a moment at a time."""

import re
from pathlib import Path

from playwright.sync_api import expect

import boardkit
from boardkit import Player
from support.browsers import PHONE, TELEVISION
from support.games import bundled, events_of, tiny_pack
from support.rehearsals import game_at
from support.tables import PATIENCE

PIG = Path(__file__).parents[2] / "docs" / "examples" / "pig"
PAIR = ["Ana", "Bo"]

expect.set_options(timeout=PATIENCE * 1000)


def link(table, seat):
    return f"{table.url}#{table.token(seat)}"


def test_the_lobby_sets_up_a_game(serve, open_screen):
    table = serve(name="table.example")
    host = open_screen(link(table, "host"), TELEVISION)
    page = host.page
    assert page.url == table.url
    page.get_by_role("button", name="The Wine Cellar").press("Enter")
    page.get_by_label("Name").first.fill("Ana")
    page.get_by_label("Age").first.fill("41")
    host.press("Add a bot")
    page.get_by_label("Mode").select_option("timed")
    expect(page.get_by_alt_text("QR code for Ana’s seat")).to_be_visible()
    assert page.get_by_role("link", name="Ana’s link").get_attribute("href") == table.address.link(table.token(0))

    phone = open_screen(link(table, 1), PHONE)
    phone.page.get_by_label("Name").fill("Bo")
    phone.page.get_by_label("Name").press("Tab")
    expect(page.get_by_role("button", name="Free the seat of Bo")).to_be_visible()
    expect(page.locator(".seat .qr")).to_have_count(1)
    assert host.faults() == phone.faults() == []
    page.get_by_label("Language").select_option("fr")
    host.press("Commencer la partie")

    expect(phone.page.get_by_role("timer", name="Temps restant")).to_contain_text(re.compile(r"4[45]:\d\d"))
    assert table.saved().players == (Player("Ana", 41), Player("Bo"), Player("Robot 3", None, "greedy", 0.6))
    phone.press("EN (English)")
    expect(phone.page.get_by_role("heading", name="The story so far")).to_be_visible()
    page.reload()
    host.press("Places")
    host.press("Libérer la place (Bo)")
    expect(phone.page.locator(".revoked")).to_be_visible()
    expect(phone.page.locator(".goal, .decision")).to_have_count(0)


def test_a_road_is_chosen_on_the_map_and_the_pawn_walks_there(serve, open_screen):
    def is_last_choice(game, decision):
        return decision.kind == "road" and len(decision.moves[-1].to_dict()["ends"]) == 1

    game = game_at("wine_cellar", PAIR, is_last_choice)
    seat, road = game.decision.seat, game.decision.moves[-1].to_dict()
    table = serve(game=game)
    phone = open_screen(link(table, seat), PHONE, has_touch=True)
    television = open_screen(table.url, TELEVISION, motion="no-preference")
    phone.page.locator(f'[data-target="{road["id"]}"]').tap()
    game.play(road["id"])
    square = game.view()["players"][seat]["square"]
    expect(television.page.locator(f'[data-pawn="{seat}"]')).to_have_attribute("data-square", square)
    assert table.saved().log == game.log


def test_one_device_shows_a_secret_only_behind_the_curtain(serve, open_screen):
    game = game_at("wine_cellar", PAIR, lambda game, decision: decision.kind == "read")
    reader, solution = game.players[game.decision.seat].name, game.decision.details[-1]
    mission = game.pack.card(game.view(game.decision.seat)["goal"]["card"])["text"]
    table = serve(game=game)
    device = open_screen(link(table, "host"), PHONE)
    expect(device.page.locator(".curtain")).to_contain_text(reader)
    assert solution not in device.text()
    assert mission not in device.text()

    device.press(f"I am {reader}: show me")
    expect(device.page.get_by_role("dialog")).to_contain_text(solution)
    expect(device.page.get_by_role("dialog")).to_contain_text(mission)
    assert device.faults() == []
    device.page.keyboard.press("Enter")
    expect(device.page.locator('[data-kind="answer"]')).to_be_visible()
    assert solution not in device.text()
    assert mission not in device.text()

    device.press("Undo")
    expect(device.page.locator(".curtain")).to_contain_text(reader)
    # One step further back is before the question was seen.
    device.press("Undo")
    device.press("Yes, undo")
    game.undo()
    expect(device.form(game.decision.id)).to_be_visible()
    assert table.saved().log == game.log


def test_a_pack_with_no_board_is_played_with_tab_and_enter_alone(serve, open_screen):
    position = {"variables": {"score": [99, 99]}}
    games = (boardkit.load_pack(PIG).new_game(PAIR, seed, position=position) for seed in range(50))
    game = next(
        game for game in games if not (trial := game.copy()).play("hold") and not trial.play("roll") and trial.over
    )
    table = serve(game=game)
    device = open_screen(link(table, "host"), PHONE)
    expect(device.page.locator(".holder").first).to_contain_text("Score99")
    for tabs in (2, 1):
        expect(device.form(game.decision.id).locator("h3")).to_be_focused()
        for key in ["Tab"] * tabs + ["Enter"]:
            device.page.keyboard.press(key)
        game.play(game.decision.moves[tabs - 1])
    expect(device.page.get_by_role("heading", name=f"{game.players[1].name} wins!")).to_be_focused()


def test_a_double_tap_plays_once_and_a_reload_loses_nothing(serve, open_screen):
    table = serve(game=tiny_pack(board={"length": 60}).new_game(1, seed=1))
    phone = open_screen(link(table, 0), PHONE)
    # The second tap falls on the next turn's button, however slow the machine.
    phone.page.evaluate("""async () => {
      const button = () => document.querySelector("[data-move=roll]");
      const tap = () => {
        const click = new MouseEvent("click", { detail: 1, bubbles: true });
        button().dispatchEvent(Object.defineProperty(click, "timeStamp", { value: 5000 }));
      };
      const first = document.querySelector(".decision");
      tap();
      while (first.isConnected) await new Promise((done) => setTimeout(done, 5));
      tap();
    }""")
    phone.page.reload()
    expect(phone.page.get_by_role("log")).to_contain_text("Player 1 rolls")
    assert len(events_of(table.saved(), "roll")) == 1


def test_a_phone_that_wakes_catches_up(serve, open_screen):
    table = serve(game=bundled("puydomoise").new_game(PAIR, seed=1))
    phone = open_screen(link(table, 1), PHONE)
    # Its line goes dead without closing, as when a phone sleeps.
    (asleep,) = table.room.clients
    table.room.clients.remove(asleep)
    table.join(0).play("roll")
    assert "Ana rolls" not in phone.text()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.page.get_by_role("log")).to_contain_text("Ana rolls")


def test_an_unreadable_answer_is_explained_and_the_hourglass_runs_out(serve, open_screen):
    game = game_at("puydomoise", PAIR, lambda game, decision: decision.input == "order" and decision.seconds)
    table = serve(game=game)
    phone = open_screen(link(table, game.decision.seat), PHONE)
    expect(phone.page.get_by_role("timer", name="Hourglass")).to_contain_text("60 s")
    phone.decide(game.decision.id, boardkit.Answer("no idea"))
    expect(phone.page.locator(".refusal")).to_contain_text("letter")
    expect(phone.page.get_by_label("Your answer")).to_have_value("no idea")
    table.time += 1000
    expect(phone.form(game.decision.id)).to_have_count(0)


def test_names_and_a_packs_words_stay_text(serve, open_screen):
    markup = "<img src=x onerror=alert(1)>"
    pack = tiny_pack(
        name=markup,
        description=markup,
        rules=f"# {markup}\n- {markup}",
        variables={"score": {"name": markup}},
        kinds={"plain": {"name": markup, "legend": markup}},
        turn=[{"say": markup}, "roll", {"move": "roll"}],
    )
    table = serve(game=pack.new_game([markup], seed=1))
    screen = open_screen(link(table, "host"), TELEVISION)
    screen.press("Roll")
    expect(screen.page.get_by_role("log")).to_contain_text(f"{markup} rolls")
    screen.press("Rules")
    expect(screen.page.get_by_role("dialog").get_by_role("listitem")).to_have_text(markup)
    expect(screen.page.locator("img")).to_have_count(0)


def test_the_lobby_offers_a_house_rule_with_its_sentence(serve, open_screen, tmp_path):
    rule = "{name: The stork, text: 'On a double, play again.', optional: true}"
    (tmp_path / "pack.yaml").write_text(f"extends: puydomoise\nhouse_rules: {{stork: {rule}}}")
    page = open_screen(link(serve(str(tmp_path)), "host"), PHONE).page
    page.get_by_label("The stork On a double, play again.").check()
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_text("The stork (optional): On a double, play again.")).to_be_visible()
