"""The studio and the published page, opened from a disk with the network off."""

import base64
import io
import json
import subprocess
import sysconfig
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from boardkit import Player, load_game, load_pack
from support.browsers import Hands
from support.games import bundled
from support.quizzes import WAV
from support.rehearsals import short_seed, turns
from support.studios import PATIENCE, Tab, offline, photo, run

QUIZ = Path(__file__).parents[2] / "docs" / "files" / "cantal.gift"
MARKUP = "</script></title></pre><img src=x id=made onerror=alert(1)><!--'\"&amp;"
expect.set_options(timeout=PATIENCE)


def play_on(page, moves):
    """Makes that many moves, or fewer if the game ends."""
    for _ in range(moves):
        page.wait_for_selector("main.result, [data-ticket] [data-move]:enabled")
        if page.locator("main.result").count():
            return
        form = page.locator("[data-ticket]").first
        ticket = form.get_attribute("data-ticket")
        form.locator("[data-move]:enabled").first.press("Enter")
        page.wait_for_selector(f'[data-ticket="{ticket}"]', state="detached")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("studio")


@pytest.fixture(scope="module")
def opened(browser, runtime, folder):
    """One studio for all, since Python is slow to start. It has the hostile pack among its games."""
    run("studio", hostile_pack(folder / "pack"), "-o", folder / "studio.html", "--runtime", runtime)
    with offline(browser) as context:
        yield Tab(context, folder / "studio.html")


@pytest.fixture
def studio(opened):
    """On its first screen."""
    if opened.button("My games").count():
        opened.press("My games")
    return opened


def test_the_studio_has_the_atlas_and_its_games_do_not(studio, tmp_path):
    studio.page.get_by_role("button", name="The Wine Cellar").click()
    studio.press("Start from a small sample")
    studio.step(3)
    expect(studio.page.locator(".town").first).to_be_visible()
    studio.step(5)
    assert studio.take("Download the page", tmp_path).stat().st_size < 15_000_000


def test_from_a_quiz_and_a_photo_to_a_finished_game(studio, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(photo())
    studio.give("Choose a file", QUIZ)
    studio.give("Add a picture", tmp_path / "photo.jpg")
    expect(studio.page.locator("img.thumbnail")).to_be_visible()
    studio.field("Right answer").fill("")
    expect(studio.field("Right answer")).to_have_accessible_description("Give the right answer.")
    studio.press("Undo")
    expect(studio.field("Right answer")).to_have_value("The Plomb du Cantal")
    studio.step(3)
    studio.field("Last square").fill("10")
    studio.page.keyboard.press("Tab")
    studio.press("Shorten it")
    studio.field("Name of square 3").fill("Salers")
    studio.settle()
    drawn = studio.page.locator(".preview img").screenshot()
    studio.field("Name of square 3").fill("Aurillac")
    studio.settle()
    assert studio.page.locator(".preview img").screenshot() != drawn
    studio.step(5)
    published, printed = (studio.take(f"Download the {what}", tmp_path) for what in ("page", "PDF"))

    game = Tab(studio.page.context, published)
    expect(game.page.locator("main")).to_contain_text("anybody who has the file can read the answers")
    game.press("Start the game")
    play_on(game.page, 1)
    story = game.page.get_by_role("log").text_content()
    game.page.reload()
    expect(game.page.get_by_role("log")).to_have_text(story)
    play_on(game.page, 200)
    verdict = game.page.locator(".verdict h2").text_content()
    game.press("Saves")
    game.page.get_by_text("Licences of").click()
    expect(game.page.locator(".licences")).to_contain_text("Mozilla Public License")
    save = game.take("Download the save", tmp_path)
    game.page.close()

    command = [Path(sysconfig.get_path("scripts")) / "boardkit", "replay", save, "--lang", "en"]
    assert verdict.rstrip("!") in subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    rules = load_game(save).pack.rules
    assert (len(rules.cards), len(rules.squares), rules.squares["3"].name) == (4, 11, "Aurillac")
    picture = base64.b64decode(next(iter(rules.cards.values())).fields["picture"].partition(",")[2])
    assert Image.open(io.BytesIO(picture)).size == (1000, 667) and b"taken at home" not in picture
    pages = PdfReader(printed).pages
    assert any("Plomb" in page.extract_text() and page.images for page in pages)


def test_an_unfair_game_is_judged_by_several_workers_and_made_fair(studio, tmp_path):
    race = "name: Dash\ndice: {die: {}}\nboard: {length: 5, overshoot: stop}\n"
    (tmp_path / "dash.yaml").write_text(race + "turn: [roll, move: roll, {if: me.square == 5, then: win}]")
    studio.give("Choose a file", tmp_path / "dash.yaml")
    studio.settle()
    studio.step(4)
    studio.page.get_by_label("Players").select_option("2")
    studio.press("Have bots play")
    answer = studio.page.locator(".answer")
    expect(answer).to_contain_text("Not known yet")
    studio.step(1)
    studio.field("Title").fill("Typed while the bots play")
    studio.step(4)
    expect(answer).to_contain_text("No: player 1 wins")
    expect(studio.page.locator(".balance")).to_contain_text("A game for 2 takes about 1 minute.")
    studio.press("Make it fair")
    expect(studio.page.locator(".proposal li")).to_contain_text("head start")
    helpers = []
    studio.page.on("worker", lambda worker: helpers.append(worker))
    studio.press("Accept these changes")
    expect(answer).to_contain_text("Yes")
    assert len(helpers) >= 2
    expect(studio.page.locator("h1")).to_have_text("Typed while the bots play")


def test_maths_and_a_sound_go_from_the_studio_to_a_published_page(studio, tmp_path):
    (tmp_path / "q.gift").write_text(r"[markdown]Tick **every** $$\frac12$$. {~%50%half ~%50%0.5 ~two}", "utf-8")
    (tmp_path / "a.wav").write_bytes(WAV)
    studio.give("Choose a file", tmp_path / "q.gift")
    studio.give("Add a sound", tmp_path / "a.wav")
    expect(studio.page.locator("audio")).to_have_js_property("duration", 0.01)
    # The page picks its own seed, so make sure that any first roll meets a question.
    studio.step(3)
    for number in range(1, 7):
        studio.field(f"Kind of square {number}").select_option(label="Question")
        if number == 5:
            studio.press("Remove the arrow")
    studio.step(5)
    game = Tab(studio.page.context, studio.take("Download the page", tmp_path))
    game.press("Start the game")
    while not game.page.locator(".tick").count():
        play_on(game.page, 1)
        game.page.wait_for_selector(".decision[aria-busy=false]")
    expect(game.page.locator(".decision h3")).to_have_text("Tick every 1/2.")
    expect(game.page.locator("audio")).to_have_js_property("duration", 0.01)
    game.page.close()


@pytest.mark.parametrize("name", ["puydomoise", "wine_cellar"])
def test_a_bundled_game_is_played_to_its_end_in_a_published_page(browser, runtime, tmp_path, name):
    players = [Player("Ana", 9), Player("Hal", bot="greedy", skill=1)]
    game = bundled(name).new_game(players, short_seed(name, players, set(), 60), lang="en")
    # A page picks its own seed, so the rehearsed game is handed to it as a save of its first position.
    game.save(tmp_path / "start.jsonl")
    run("publish", name, "-o", tmp_path / "game.html", "--runtime", runtime, "--pace", 0, "--lang", "en")
    with offline(browser) as context:
        tab, hands = Tab(context, tmp_path / "game.html"), Hands()
        tab.press("Saves")
        tab.give("Open a save", tmp_path / "start.jsonl")
        for decision, move in turns(game):
            hands.decide(tab, game, decision, move)
        expect(tab.page.locator(".verdict h2")).to_contain_text(players[game.winners[0]].name)
        tab.press("Saves")
        assert load_game(tab.take("Download the save", tmp_path)).log == game.log


def hostile_pack(folder):
    words = dict.fromkeys(("name", "text", "info"), MARKUP)
    challenge = {"kind": "choice", "prompt": MARKUP, "answer": MARKUP, "wrong": [f"{MARKUP}2"]}
    pack = dict.fromkeys(("name", "description", "credits", "rules"), MARKUP) | {
        "languages": ["en"],
        "constants": {"word": MARKUP},
        "dice": {"die": {"name": MARKUP}},
        "regions": {"north": {"name": MARKUP}},
        "variables": {"points": {"name": MARKUP}},
        "decks": {"quiz": {"name": MARKUP, "symbol": MARKUP, "cards": [words | {"challenge": challenge}]}},
        "kinds": {"plain": {"name": MARKUP, "legend": MARKUP}},
        "board": {"squares": {one: {"name": MARKUP, "lat": at, "lon": at} for at, one in enumerate("ab")}},
        "turn": [{"say": MARKUP}, "roll", {"challenge": "quiz"}, {"if": "round > 5", "then": "win"}],
    }
    pack["board"] |= {"roads": [["a", "b"]], "start": "a"}
    folder.mkdir()
    (folder / "pack.yaml").write_text(json.dumps(pack))
    return folder


def stays_text(page):
    expect(page.locator("#app")).to_contain_text(MARKUP)
    assert page.locator("#made").count() == 0


def test_markup_stays_text_in_the_studio_and_bad_files_lose_nothing(studio, folder, tmp_path):
    hostile = studio.page.locator("button.project", has_text="onerror")
    with (tmp_path / "huge.zip").open("wb") as file:
        file.truncate(61_000_000)
    bad = {"cut.zip": b"PK\x03\x04cut", "cut.xlsx": b"PK\x03\x04cut", "cut.jpg": photo()[:20], "a.docx": b"?"}
    for name, content in bad.items():
        (tmp_path / name).write_bytes(content)
    hostile.click()
    for step in (1, 2, 3):
        studio.step(step)
        studio.settle()
        stays_text(studio.page)
    town = studio.page.locator(".town circle").first
    town.click()
    stays_text(studio.page)

    studio.step(2)
    studio.field("Question").fill("Typed before the bad files")
    for button, name, words in [
        ("Add a picture", "cut.jpg", "damaged"),
        ("Add a picture", "huge.zip", "the most is 60 MB"),
        ("Import", "huge.zip", "the most is 60 MB"),
        ("Import", "cut.xlsx", "could not be opened"),
    ]:
        studio.give(button, tmp_path / name)
        expect(studio.page.get_by_role("dialog")).to_contain_text(words)
        studio.press("Close")
    studio.press("Try this card")
    stays_text(studio.page.frame_locator("iframe"))
    studio.press("Back to the studio")
    studio.press("My games")
    for name, words in [("cut.zip", "damaged or cut short"), ("a.docx", "not a kind of file")]:
        studio.give("Choose a file", tmp_path / name)
        expect(studio.page.get_by_role("dialog")).to_contain_text(words)
        studio.press("Close")
    stays_text(studio.page)

    hostile.click()
    studio.step(5)
    zipped = studio.take("Download the backup", tmp_path)
    assert zipfile.ZipFile(zipped).read("pack/pack/pack.yaml") == (folder / "pack" / "pack.yaml").read_bytes()
    (card,) = load_pack(zipped).rules.cards.values()
    assert card.challenge.question.prompt == "Typed before the bad files"


def test_work_outlives_a_reload_and_two_tabs_keep_both_versions(studio, folder):
    studio.page.locator("button.project", has_text="onerror").click()
    studio.field("Credits").fill("Typed before the reload")
    expect(studio.page.locator(".kept")).to_have_text("Saved")
    studio.page.reload()
    expect(studio.field("Credits")).to_have_value("Typed before the reload")
    other = Tab(studio.page.context, folder / "studio.html")
    other.field("Title").fill("From the second tab")
    expect(other.page.locator(".kept")).to_have_text("Saved")
    other.page.close()
    studio.field("Title").fill("From the first tab")
    expect(studio.page.get_by_role("alert")).to_contain_text("goes on as a copy")
    studio.press("My games")
    expect(studio.page.locator(".project strong")).to_contain_text(["From the first tab (copy)", "From the second tab"])


def test_markup_stays_text_in_a_published_class_which_takes_the_terminals_saves(browser, runtime, tmp_path):
    pack = hostile_pack(tmp_path / "pack")
    run("publish", pack, "-o", tmp_path / "game.html", "--runtime", runtime, "--pace", 0)
    elsewhere = load_pack(pack).new_game([Player(bot="greedy"), "Ana"], seed=1)
    elsewhere.save(tmp_path / "elsewhere.jsonl")
    (tmp_path / "cut.jsonl").write_text(elsewhere.dumps()[:200])
    with offline(browser) as context:
        game = Tab(context, tmp_path / "game.html")
        assert game.page.title() == MARKUP
        game.page.get_by_label("Play as a class").click()
        for button in ("Start the game", "Roll", "Show the question"):
            game.press(button)
        game.page.locator('[data-stage="answering"] button[data-team="0"]').press("Enter")
        game.page.locator(".proxy").get_by_role("button", name=MARKUP, exact=True).press("Enter")
        expect(game.page.get_by_role("status")).to_contain_text("1 of 2")
        game.press("Show the answer")
        expect(game.page.locator(".team.right")).to_have_count(1)
        stays_text(game.page)

        game.press("Saves")
        game.give("Open a save", tmp_path / "cut.jsonl")
        expect(game.page.locator("dialog .notice")).to_contain_text("cut.jsonl")
        game.press("Close")
        for button in ("End the lesson", "Yes, show the results"):
            game.press(button)
        assert "onerror" in game.take("Download the sheet", tmp_path).read_text(encoding="utf-8")

        game.press("Saves")
        game.give("Open a save", tmp_path / "elsewhere.jsonl")
        expect(game.page.locator("main")).to_contain_text("Ana’s turn")  # The bot has played.
        stays_text(game.page)


def test_markup_stays_text_when_it_is_served(serve, open_screen, tmp_path):
    table = serve(hostile_pack(tmp_path / "pack"))
    screen = open_screen(f"{table.url}#{table.token('host')}", (1280, 760))
    for button in ("Start the game", "Roll", "Rules"):
        screen.press(button)
        stays_text(screen.page)


def test_a_page_that_is_damaged_says_so(browser, runtime, tmp_path):
    run("publish", "pig", "-o", file := tmp_path / "game.html", "--runtime", runtime, "--lang", "en")
    whole = file.read_text(encoding="utf-8")
    file.write_text(whole[:200_000] + whole[200_004:], encoding="utf-8")
    with offline(browser) as context:
        (page := context.new_page()).goto(file.as_uri())
        expect(page.locator("#starting")).to_contain_text("the file is damaged")


def test_a_browser_that_keeps_nothing_says_so_before_work_is_lost(browser, opened, folder):
    with offline(browser) as context:
        context.add_init_script("IDBFactory.prototype.open = () => { throw new Error('refused'); }")
        studio = Tab(context, folder / "studio.html")
        expect(studio.page.get_by_role("alert")).to_contain_text("refuses to keep your work")
        studio.press("My games")
        expect(studio.page.get_by_role("dialog")).to_contain_text("This game is not saved")
        studio.press("I have downloaded it")
        expect(studio.page.locator("main.home")).to_be_visible()
