"""In a browser, a player can tell what happened and why, what they need, and what each choice would do."""

import pytest
from playwright.sync_api import expect

from boardkit import Answer, Player, load_pack
from support.browsers import LAPTOP, PHONE, TABLET
from support.games import bundled, events_of, feed, rigged, tiny_pack
from support.quizzes import CHEESE, MIME, RIVER, quiz
from support.tables import PATIENCE
from support.terminal import landed_on

FAMILY = [Player("Léa", 9), Player("Papa", 40)]

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
def asked(serve):
    """A table at which the first player has just drawn a challenge."""

    def start(challenge, players=FAMILY):
        game = load_pack(quiz(challenge)).new_game(players, 1)
        game.play("roll")
        return serve(game=game)

    return start


def stage(screen):
    return screen.page.locator(".stage")


def test_a_childs_question_is_hers_alone_and_a_judge_sees_the_one_that_was_answered(asked, open_screen):
    table = asked(CHEESE | {"collective": True, "junior": RIVER})
    lea, papa = (open_screen(table.link(seat), PHONE) for seat in (0, 1))
    television = open_screen(table.url, LAPTOP)
    assert "Which river?" not in "".join(papa.received + television.received)
    lea.press("Allier")
    papa.decide(table.game.pending[-1].id, Answer("Zzyzx"))
    expect(lea.page.locator(".scene")).to_contain_text("Which blue cheese?")
    expect(television.page.locator(".scene")).to_contain_text("“Zzyzx”, is marked wrong. Does the table agree?")
    lea.press("No, overrule it")
    for told in ("The answer for Léa: Allier", "The answer for Papa: Fourme", "the first, counting from Léa"):
        expect(stage(television)).to_contain_text(told)


def test_each_page_has_its_own_hourglass_and_what_was_typed_counts(asked, open_screen):
    table = asked(CHEESE | {"collective": True, "timed": True, "junior": {"timed": False}})
    lea, papa = (open_screen(table.link(seat), PHONE) for seat in (0, 1))
    expect(papa.page.get_by_role("timer")).to_contain_text("60 s")
    expect(lea.page.get_by_role("timer")).to_have_count(0)
    papa.page.get_by_label("Your answer").fill("Fourme")
    papa.wait_until('received.some((text) => text.includes(\'"done","id":1\'))')
    papa.page.reload()
    expect(papa.page.get_by_label("Your answer")).to_have_value("Fourme")
    table.time += 1000
    expect(stage(lea)).to_contain_text("Time ran out for Papa.")
    lea.press("Give up")
    expect(stage(papa)).to_contain_text("Papa answers “Fourme”: right!")


def test_a_mime_on_one_screen_is_read_in_private_judged_when_time_is_up_and_then_told(asked, open_screen):
    table = asked(MIME | {"timed": True})
    tablet = open_screen(table.link("host"), TABLET)
    tablet.press("I am Léa: show me")
    expect(tablet.page.get_by_role("dialog")).to_contain_text("volcano")
    tablet.press("I have read it: hide it and start")
    expect(tablet.page.get_by_role("timer")).to_be_visible()
    assert "volcano" not in tablet.text()
    table.time += 1000
    expect(tablet.page.locator(".scene")).to_contain_text("It was: volcano")
    tablet.press("Yes, well done")
    expect(stage(tablet)).to_contain_text("Léa wins the challenge! The answer: volcano")


def test_a_reader_has_the_answer_folded_away_and_can_read_the_question_again(asked, open_screen):
    tablet = open_screen(asked(CHEESE | {"reader": True}).link("host"), TABLET)
    tablet.press("I am Papa: show me")
    expect(tablet.page.get_by_text("See the answer. Do not read it out")).to_be_visible()
    expect(tablet.page.get_by_text("Answer: Fourme")).to_be_hidden()
    tablet.press("Go on")
    expect(tablet.page.get_by_role("dialog")).to_have_count(0)
    tablet.press("Papa: see the question again")
    expect(tablet.page.get_by_role("dialog")).to_contain_text("Which blue cheese?")


def test_a_timed_question_waits_behind_the_curtain_with_every_button_in_sight(asked, open_screen):
    table = asked(CHEESE | {"collective": True, "timed": True}, ["Ana", "Bo", "Cy"])
    tablet = open_screen(table.link("host"), TABLET)
    assert tablet.shows_whole(".curtain button") and tablet.page.locator(".curtain button").count() == 3
    assert "Which blue cheese?" not in "".join(tablet.received)


def test_at_her_turn_a_player_is_told_what_the_bots_did_and_their_answers(serve, open_screen):
    bots = [Player(name, bot="random", skill=1) for name in ("Hal", "Max")]
    take = {"give": {"cards": "cards(opponent)", "from": "opponent", "to": "me"}}
    theft = {"choose_player": {"where": "cards(opponent)", "do": [take]}}
    pack = load_pack(quiz(*[CHEESE] * 3, turn=["roll", theft, {"challenge": "quiz"}]))
    game = pack.new_game([FAMILY[0], *bots], 1)
    game.play("roll"), game.play(Answer("Fourme")), game.play_bots()
    phone = open_screen(serve(game=game).link(0), PHONE)
    for told in ("Léa answers “Fourme”: right!", "to Hal.", "Hal wins the challenge! The answer: Fourme"):
        expect(phone.page.locator(".recap")).to_contain_text(told)


def test_every_die_of_a_turn_is_drawn_and_a_square_with_nothing_to_do_says_so(serve, open_screen):
    phone = open_screen(serve(game=feed(rigged(bundled("puydomoise")), 1, 1, "riom")).link(0), PHONE)
    expect(phone.page.locator(".die")).to_have_count(3)
    expect(phone.page.locator(".happenings")).to_contain_text("= 2")
    expect(phone.page.locator(".happenings")).to_contain_text("moves to 2")
    swap = next(square for square in bundled("puydomoise").rules.squares.values() if square.kind == "swap")
    game = feed(rigged(bundled("puydomoise"), squares=[str(swap.number - 2), "0"]), 1, 1)
    assert "No swap" in game.describe(events_of(game, "say")[-1])


def test_a_timed_game_ends_on_its_ranking_and_figures(serve, open_screen):
    cellars = {0: ["chablis"], 1: ["tavel", "bandol"]}
    game = bundled("wine_cellar").new_game(FAMILY, 1, {"mode": "timed"}, position={"cards": cellars})
    game.time_up()
    while not game.over:
        game.play(game.bot_move("random"))
    laptop = open_screen(serve(game=game).url, LAPTOP)
    expect(laptop.page.locator("thead")).to_contain_text("Enough regionsAppellationsValue")
    (first,), _ = game.ranking
    _, wines, value = events_of(game, "rank")[0]["scores"][first]
    expect(laptop.page.locator("tbody tr").first).to_contain_text(f"{FAMILY[first].name}no{wines}{value}")


def test_bottles_are_given_up_knowingly_and_a_pick_can_be_taken_back(serve, open_screen):
    cellar = bundled("wine_cellar").card("first_cellar")["wines"]
    game = landed_on("customs", cellar=[cellar[0], cellar[1], cellar[1], cellar[2]])
    table = serve(game=game)
    phone = open_screen(table.link(0), PHONE)
    needed, spare = (phone.page.locator(f'[data-move="card:{ref}"]') for ref in cellar[:2])
    expect(needed).to_contain_text("counts for your goal")
    expect(spare).to_contain_text("you have 2")
    expect(phone.page.locator(".decision")).to_contain_text("Bottle 1 of 3.")
    expect(phone.page.locator(".cause")).to_contain_text("Customs: Put three bottles")
    assert phone.shows_whole(".cause")
    order = phone.page.locator(".move").evaluate_all("all => all.map((one) => one.dataset.move)")
    expect(spare).to_contain_text("your goal needs one")
    needed.press("Enter")
    expect(needed).to_be_disabled()
    assert phone.page.locator(".move").evaluate_all("all => all.map((one) => one.dataset.move)") == order
    phone.page.locator(".picked").press("Enter")
    expect(phone.page.locator(".picked")).to_have_count(0)
    assert table.saved().log == game.log
    phone.pick(game.decision.id, [f"card:{ref}" for ref in (cellar[1], cellar[1], cellar[2])])
    expect(phone.form(game.decision.id)).to_have_count(0)
    assert table.saved().view()["players"][0]["cards"] == [cellar[0]]


def test_the_fair_is_short_shows_the_stock_and_keeps_pay_in_sight(serve, open_screen):
    game = landed_on("fair")
    phone = open_screen(serve(game=game).link(0), PHONE)
    wanted = phone.page.get_by_role("group", name="On your list").locator(".move")
    expect(wanted.first).to_contain_text("in stock")
    for count in (1, 2, 3):
        wanted.nth(count).press("Enter")
        expect(phone.page.locator('[aria-busy="false"] .picked')).to_have_count(count)
    expect(phone.page.locator("[data-confirm]")).to_contain_text("Pay")
    assert phone.shows_whole("[data-confirm]")
    assert phone.page.locator("details.group:not([open])").count() > 5


def test_the_map_can_be_read_and_a_kept_card_opened_by_anybody(serve, open_screen):
    pack = bundled("wine_cellar")
    wine = pack.card("first_cellar")["wines"][0]
    kept = next(card.ref for card in pack.rules.cards.values() if card.is_kept and not card.before_roll)
    cards = {1: [wine] * pack.rules.cards[wine].copies + [kept]}
    game = pack.new_game(FAMILY, 1, {"mode": "challenge"}, position={"cards": cards})
    game.play("roll")
    phone = open_screen(serve(game=game).link(0), PHONE)
    assert phone.page.locator(".target").first.bounding_box()["width"] >= 40
    phone.press("Whole board")
    expect(phone.page.locator(".sold-out")).to_have_count(1)
    expect(phone.page.locator("text.wanted")).to_have_count(len(game.view(0)["goal"]["missing"]) - 1)
    phone.page.locator(".sold-out").click(force=True)
    expect(phone.page.locator(".map-tools p")).to_contain_text("sold out")
    phone.page.locator(".goal details .chip").last.press("Enter")
    expect(phone.page.locator(".map-tools b")).not_to_have_text(pack.card(wine)["name"])
    assert phone.shows_whole("circle.tapped")
    phone.page.locator(".chip.kept").press("Enter")
    expect(phone.page.get_by_role("dialog")).to_contain_text("Kept face up")
    phone.press("Close")
    phone.press("Key")
    expect(phone.page.get_by_role("dialog")).to_contain_text("Customs")


@pytest.mark.parametrize(("name", "options"), [("puydomoise", {}), ("wine_cellar", {"mode": "challenge"})])
def test_six_people_fit_on_a_laptop(serve, open_screen, name, options):
    names = ["Marie-Christine", "Jean-Baptiste", "Léa", "Bob", "Cleo", "Guillemette"]
    laptop = open_screen(serve(game=bundled(name).new_game(names, 5, options)).link("host"), LAPTOP)
    assert laptop.shows_whole(".holder[data-seat]")
    assert laptop.page.locator(".who h3").evaluate_all("all => all.every((one) => one.scrollWidth <= one.clientWidth)")
    expect(laptop.page.locator(".curtain, [aria-label$=secrets]")).to_have_count(0)
    expect(laptop.page.locator(".goal")).to_have_count(len(options))


def test_an_order_is_given_by_tapping(asked, open_screen):
    items = ["Milk", "Curd", "Cheese"]
    phone = open_screen(asked({"kind": "order", "prompt": "In order?", "items": items}).link(0), PHONE)
    for item in ("Cheese", "Milk", "Cheese", "Curd", "Cheese"):
        phone.page.locator(".lettered", has_text=item).click()
    expect(phone.page.locator(".lettered", has_text="Cheese").locator(".place")).to_have_text("3")
    phone.press("Send")
    expect(stage(phone)).to_contain_text("Léa wins the challenge!")


def test_a_turn_plays_by_itself_with_sounds_until_they_are_muted(serve, open_screen):
    table = serve(game=tiny_pack(board={"length": 60}).new_game(["Ana"], 1), pace=1)
    phone = open_screen(table.link(0), PHONE, staged=True)
    phone.page.evaluate("""() => {
      [window.notes, window.beats] = [0, []];
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;
      const note = () => beats.push(document.querySelector(".show")?.dataset.beat ?? "over");
      new MutationObserver(note).observe(document.querySelector(".stage"), { childList: true });
    }""")
    phone.press("Roll")
    phone.wait_until("beats.join() === 'dice,walk,over'")
    heard = phone.page.evaluate("notes")
    phone.press("Mute")
    phone.press("Roll")
    phone.wait_until("beats.length > 3")
    assert phone.page.evaluate("notes") == heard > 0
